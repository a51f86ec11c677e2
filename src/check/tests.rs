//! The whole diagnosis, with the model standing in for the user's program.

use std::collections::BTreeSet;

use super::boards::{MOST_DRAWN, has_huge_speed};
use super::subject::{Outcome, Reply, Subject};
use super::*;
use crate::mistakes::expansion::Pick;
use crate::mistakes::turret::{Alone, Blast, Role, Tie, Weapon};
use crate::mistakes::{Ending, Fault, Mistake, play};
use crate::puzzle::Answer;
use crate::random::Random;

struct Modelled<F>(F);

impl<F: Fn(&Puzzle) -> Ending + Sync> Subject for Modelled<F> {
    fn reply(&self, puzzle: &Puzzle, limit: Duration, _: Build) -> Result<Reply, Error> {
        let outcome = match self.0(puzzle) {
            Ending::Prints(answer) => Outcome::Printed(answer),
            Ending::Hangs => Outcome::Stalled(limit),
            Ending::Undefined | Ending::Stopped => {
                Outcome::Crashed(crate::runner::RuntimeError::of_status(1))
            }
        };
        Ok(Reply {
            outcome,
            extra: None,
            chatty: false,
            undefined: None,
            elapsed: Duration::ZERO,
        })
    }
}

fn examined(kind: Kind, program: impl Fn(&Puzzle) -> Ending + Sync) -> Report {
    examined_after(kind, Vec::new(), program)
}

fn examined_after(
    kind: Kind,
    saved: Vec<Puzzle>,
    program: impl Fn(&Puzzle) -> Ending + Sync,
) -> Report {
    let (subject, progress) = (Modelled(program), ProgressBar::hidden());
    let lab = Lab::new(
        &subject,
        kind,
        Duration::from_secs(2),
        Duration::ZERO,
        &progress,
    );
    let mut report = Report::new("model".to_owned(), Some(kind));
    examine(lab, saved, Duration::ZERO, &mut report, |_| {}).unwrap();
    for finding in &report.findings {
        assert!(!finding.case.is_right() && finding.case.puzzle.unjudged().is_none());
    }
    report
}

fn with_faults(kind: Kind, faults: &[Fault]) -> Report {
    examined(kind, |puzzle| play(puzzle, faults))
}

fn text(report: &Report, locale: Locale) -> String {
    let page = || crate::report::Page::new(locale, 80);
    anstream::adapter::strip_str(&(report.opening(page()) + &report.close(page()))).to_string()
}

fn broken(report: &Report) -> BTreeSet<Rule> {
    report
        .findings
        .iter()
        .filter_map(|finding| finding.rule)
        .collect()
}

fn named(report: &Report) -> BTreeSet<Mistake> {
    report
        .findings
        .iter()
        .flat_map(|finding| finding.mistakes.clone())
        .collect()
}

/// Says what is amiss in the diagnosis of one fault.
fn misdiagnosis(kind: Kind, fault: Fault) -> Option<String> {
    let report = with_faults(kind, &[fault]);
    for locale in [Locale::En, Locale::Ko] {
        let text = text(&report, locale);
        assert!(
            text.lines().count() <= 22 && text.lines().all(|line| crate::text::width(line) <= 80),
            "{text}"
        );
    }
    let is_small = report
        .findings
        .iter()
        .all(|finding| finding.case.puzzle.size().area() <= MOST_DRAWN);
    let found = (broken(&report), named(&report), is_small);
    (found
        != (
            [fault.rule()].into(),
            fault.mistake().into_iter().collect(),
            true,
        ))
        .then(|| format!("{fault:?}: {found:?}"))
}

fn mix(kind: Kind, count: usize, random: &mut Random) -> Vec<Fault> {
    let mut mistakes = Mistake::of(kind).to_vec();
    mistakes.retain(|mistake| mistake.rule() != Rule::Limits);
    random.shuffle(&mut mistakes);
    let mut rules = BTreeSet::new();
    mistakes.retain(|mistake| rules.insert(mistake.rule()));
    let form = |mistake: &Mistake| {
        random.pick(
            &probes::targets(kind)
                .filter(|form| form.mistake() == Some(*mistake))
                .collect::<Vec<_>>(),
        )
    };
    mistakes[..count].iter().map(form).collect()
}

/// Asserts that no name is false, and gives the share of the mixes' rules that were found.
fn share_found(kind: Kind, mixes: usize) -> f64 {
    let (mut random, mut found, mut all, mut false_names) = (Random::new(3), 0, 0, Vec::new());
    for index in 0..mixes {
        let faults = mix(kind, 2 + index % 2, &mut random);
        let report = with_faults(kind, &faults);
        let made: BTreeSet<Mistake> = faults.iter().filter_map(|fault| fault.mistake()).collect();
        if !named(&report).is_subset(&made) || report.verdict() == Verdict::Passed {
            false_names.push(format!("{faults:?}: {:?}", named(&report)));
        }
        found += faults
            .iter()
            .filter(|fault| broken(&report).contains(&fault.rule()))
            .count();
        all += faults.len();
    }
    assert!(false_names.is_empty(), "{false_names:#?}");
    found as f64 / all as f64
}

#[test]
fn a_right_program_passes_every_rule() {
    for kind in Kind::ALL {
        let report = with_faults(kind, &[]);
        assert_eq!(
            (report.verdict(), report.passed.as_slice()),
            (Verdict::Passed, Rule::of(kind))
        );
    }
}

#[test]
fn each_mistake_alone_fails_its_own_rule_by_name_on_one_screen() {
    let forms = Kind::ALL
        .into_iter()
        .flat_map(Mistake::of)
        .filter_map(|mistake| Some((mistake.kind(), mistake.forms().next()?)));
    let amiss: Vec<String> = forms
        .filter_map(|(kind, form)| misdiagnosis(kind, form))
        .collect();
    assert!(amiss.is_empty(), "{amiss:#?}");
}

#[test]
fn mixed_faults_get_no_false_name() {
    for kind in Kind::ALL {
        assert!(share_found(kind, 4) >= 0.8);
    }
}

#[test]
#[ignore = "takes a minute in a release build"]
fn every_form_and_many_mixes() {
    let faults = Kind::ALL
        .into_iter()
        .flat_map(|kind| probes::targets(kind).map(move |fault| (kind, fault)));
    let amiss: Vec<String> = faults
        .filter_map(|(kind, fault)| misdiagnosis(kind, fault))
        .collect();
    assert!(amiss.is_empty(), "{amiss:#?}");
    for kind in Kind::ALL {
        assert!(dbg!(share_found(kind, 200)) >= 0.8);
    }
}

#[test]
fn a_blast_that_no_list_holds_is_measured() {
    let blast = Blast([2, 1, 0, 1, 0, 1, 0, 1, 1]);
    let report = with_faults(Kind::Turret, &[Fault::Splash(blast)]);
    assert_eq!(
        (named(&report), report.findings[0].blast),
        ([Mistake::SplashShape].into(), Some(blast))
    );
}

#[test]
fn a_program_that_prints_a_constant_is_given_no_name_and_no_rule() {
    for constant in [0, 50] {
        let report = examined(Kind::Turret, |_| Ending::Prints(Answer(vec![constant])));
        assert_eq!(
            (report.verdict(), broken(&report).len(), report.passed.len()),
            (Verdict::WrongAnswer, 0, 0)
        );
    }
}

#[test]
fn a_rule_that_another_fault_hides_is_unknown() {
    let report = with_faults(Kind::Turret, &[Fault::RecencyNotKept]);
    let statuses = [Rule::Attacker, Rule::Victim, Rule::Laser].map(|rule| report.status(rule));
    assert_eq!(statuses, [Status::Failed, Status::Unknown, Status::Passed]);
}

#[test]
fn failing_only_past_5000_is_a_warning() {
    let report = with_faults(Kind::Turret, &[Fault::MinimumStartsAt5000]);
    assert_eq!(
        (report.verdict(), report.status(Rule::Limits)),
        (Verdict::Passed, Status::Warning)
    );
}

#[test]
fn a_hang_on_huge_speeds_is_named_by_contrast() {
    let report = examined(Kind::Expansion, |puzzle| {
        if has_huge_speed(puzzle) {
            Ending::Hangs
        } else {
            play(puzzle, &[])
        }
    });
    assert_eq!(
        (report.verdict(), named(&report)),
        (Verdict::Timeout, [Mistake::LoopsSTimes].into())
    );
}

#[test]
fn one_crash_names_nothing() {
    let only = probes::stored(Kind::Turret)
        .iter()
        .find(|probe| probe.opening && probe.rule == Rule::Shape)
        .unwrap();
    let report = examined(Kind::Turret, |puzzle| {
        if *puzzle == only.puzzle {
            Ending::Undefined
        } else {
            play(puzzle, &[])
        }
    });
    assert_eq!(
        (report.verdict(), named(&report).len()),
        (Verdict::Crash, 0)
    );
}

#[test]
fn a_fault_that_the_model_lacks_fails_its_rule_with_no_name() {
    // A laser that goes wrong by one whenever it crosses an edge.
    let report = examined(Kind::Turret, |puzzle| match play(puzzle, &[]) {
        Ending::Prints(right)
            if play(puzzle, &[Fault::LaserDoesNotWrap]) != Ending::Prints(right.clone()) =>
        {
            Ending::Prints(Answer(vec![right.0[0] + 1000]))
        }
        right => right,
    });
    assert_eq!(
        (broken(&report), named(&report).len()),
        ([Rule::Laser].into(), 0)
    );
}

#[test]
fn an_unknown_fault_that_is_off_by_one_gets_no_other_rules_name() {
    for (near, by) in [(Fault::RepairMissing, 2), (Fault::AlwaysBombs, 1)] {
        let report = examined(Kind::Turret, |puzzle| match play(puzzle, &[]) {
            Ending::Prints(right) if play(puzzle, &[near]) != play(puzzle, &[]) => {
                Ending::Prints(Answer(vec![right.0[0] + by]))
            }
            right => right,
        });
        assert_eq!(named(&report), [].into(), "{near:?} {by}");
    }
}

#[test]
fn any_wrong_choice_of_victim_fails_that_rule() {
    let report = with_faults(
        Kind::Turret,
        &[Fault::RunnerUp {
            role: Role::Victim,
            place: 1,
            turn: Some(1),
        }],
    );
    assert_eq!(
        (broken(&report), named(&report).len()),
        ([Rule::Victim].into(), 0)
    );
}

#[test]
fn a_tie_break_reversed_in_a_shared_comparator_is_named_for_both_choices() {
    for tie in Tie::ALL {
        let faults = [Role::Attacker, Role::Victim].map(|role| Fault::TieReversed(role, tie));
        assert_eq!(
            named(&with_faults(Kind::Turret, &faults)),
            faults.iter().filter_map(|it| it.mistake()).collect()
        );
    }
}

#[test]
fn a_laser_search_with_a_stack_is_not_a_direction_order() {
    for fault in Fault::detours().step_by(7) {
        let report = with_faults(Kind::Turret, &[fault]);
        assert_eq!(
            (broken(&report), named(&report)),
            ([Rule::Laser].into(), [].into()),
            "{fault:?}"
        );
    }
}

#[test]
fn failing_with_only_some_turrets_past_5000_is_no_warning() {
    let report = examined(Kind::Turret, |puzzle| {
        Ending::Prints(Answer(vec![puzzle.clone().solve().0[0].min(5000)]))
    });
    assert_eq!(
        (report.verdict(), named(&report)),
        (Verdict::WrongAnswer, [].into())
    );
    assert!(!report.findings.iter().any(Finding::is_warning));
}

#[test]
fn a_wrong_half_fails_both_weapons_and_nothing_else() {
    for half in [Fault::HalfBeforeBoost, Fault::HalfRoundedToEven] {
        let report = with_faults(Kind::Turret, &[Weapon::Laser, Weapon::Bomb].map(half));
        assert_eq!(
            (broken(&report), named(&report)),
            ([Rule::Laser, Rule::Bomb].into(), [].into())
        );
    }
}

#[test]
fn ending_with_the_last_players_queue_fails_only_that_rule() {
    assert_eq!(
        misdiagnosis(Kind::Expansion, Fault::EndsWhenSpent(Some(Pick::Last))),
        None
    );
}

#[test]
fn marks_of_a_later_turn_say_that_the_numbers_are_not() {
    let says =
        |fault| text(&with_faults(Kind::Turret, &[fault]), Locale::En).contains("starting powers");
    assert_eq!(
        [Fault::FirstAttackForgotten, Fault::BoostMissing].map(says),
        [true, false]
    );
}

fn cases(report: &Report) -> Vec<Puzzle> {
    report
        .findings
        .iter()
        .map(|finding| finding.case.puzzle.clone())
        .collect()
}

#[test]
fn a_second_check_shows_the_same_cases() {
    let careless = Fault::SplashHitsAttacker {
        only_across_edge: false,
    };
    let faults = [
        Fault::FirstAttackForgotten,
        careless,
        Fault::NoStop(Alone::HitsItself),
    ];
    let first = cases(&with_faults(Kind::Turret, &faults));
    assert_eq!(
        cases(&examined_after(Kind::Turret, first.clone(), |puzzle| play(
            puzzle, &faults
        ))),
        first
    );
}

#[test]
fn a_saved_case_that_alone_fails_is_reported_and_drawn() {
    let powers = crate::grid::Grid::filled(crate::grid::Size::new(6, 6), 77);
    let saved = vec![boards::turrets(powers, 1).unwrap()];
    let program = |puzzle: &Puzzle| {
        if *puzzle == saved[0] {
            Ending::Prints(Answer(vec![1]))
        } else {
            play(puzzle, &[])
        }
    };
    let report = examined_after(Kind::Turret, saved.clone(), program);
    assert_eq!(cases(&report), saved);
    assert!(text(&report, Locale::En).matches("77").count() >= 36);
}
