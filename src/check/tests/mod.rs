//! The whole diagnosis, with the model standing in for the user's program.

mod evidence;
mod no_catalogue;
mod probe_search;
mod probes;
mod progress;

use std::collections::BTreeSet;

use super::report::Status;
use super::solution::{Behaviour, Reply, Solution};
use super::*;
use crate::puzzles::expansion::mistakes::fault::Pick;
use crate::puzzles::expansion::mistakes::{Fault as ExpansionFault, Mistake as ExpansionMistake};
use crate::puzzles::mistakes::{FaultRef, MistakeRef, Prediction};
use crate::puzzles::testing::ProbeStage;
use crate::puzzles::turret::mistakes::fault::{Alone, Blast, Role, Tie, Weapon};
use crate::puzzles::turret::mistakes::{Fault, Mistake, Rule};
use crate::puzzles::{Answer, READABLE_CELLS};
use crate::random::Random;
use crate::runner::RuntimeError;
use crate::samples::{self, EXPANSION, TURRET, fault};

const BOTH: [PuzzleRef; 2] = [TURRET, EXPANSION];

struct Modelled<F>(F);

impl<F: Fn(&CaseRef) -> Prediction + Sync> Solution for Modelled<F> {
    fn reply(&self, case: &CaseRef, limit: Duration, _: Build) -> Result<Reply, Error> {
        let behaviour = match self.0(case) {
            Prediction::Prints(answer) => Behaviour::Printed(answer),
            Prediction::Hangs => Behaviour::TimedOut(limit),
            Prediction::Undefined | Prediction::Stopped => {
                Behaviour::Crashed(RuntimeError::of_status(1))
            }
        };
        Ok(Reply {
            behaviour,
            extra: None,
            may_hold_boards: false,
            undefined: None,
            elapsed: Duration::ZERO,
            run: None,
        })
    }
}

/// A model has no source, so these tests show what is said with no recording.
fn plan(saved: Vec<CaseRef>, built: &OnceLock<Result<Recorder, Unrecorded>>) -> Plan<'_> {
    let build = &|| Err(Unrecorded::Unsupported);
    let settings = Settings {
        locale: Locale::ENGLISH,
        only: None,
        cases: &[],
        budget: Some(Duration::ZERO),
        timeout: None,
    };
    Plan {
        settings,
        saved,
        easy_hang: None,
        recorder: LazyRecorder { built, build },
        language: None,
    }
}

fn in_english(bar: &ProgressBar) -> Progress<'_> {
    let locale = Locale::ENGLISH;
    Progress { bar, locale }
}

fn examined(puzzle: PuzzleRef, program: impl Fn(&CaseRef) -> Prediction + Sync) -> Report {
    examined_after(puzzle, Vec::new(), program)
}

fn examined_after(
    puzzle: PuzzleRef,
    saved: Vec<CaseRef>,
    program: impl Fn(&CaseRef) -> Prediction + Sync,
) -> Report {
    let (solution, bar) = (Modelled(program), ProgressBar::hidden());
    let limit = Duration::from_secs(2);
    let trials = Trials::new(&solution, puzzle, limit, Duration::ZERO, in_english(&bar)).unwrap();
    let mut report = Report::new("model".to_owned(), Some(puzzle));
    plan(saved, &OnceLock::new())
        .run(trials, &mut report)
        .unwrap();
    for finding in &report.findings {
        assert!(!finding.trial.is_right() && finding.trial.case.unjudged().is_none());
    }
    report
}

fn with_faults(puzzle: PuzzleRef, faults: &[FaultRef]) -> Report {
    examined(puzzle, |case| case.predict(faults))
}

fn with_turret_faults(faults: &[Fault]) -> Report {
    with_faults(
        TURRET,
        &faults.iter().copied().map(fault).collect::<Vec<_>>(),
    )
}

type Ids = BTreeSet<&'static str>;

fn ids(names: impl IntoIterator<Item = impl Into<&'static str>>) -> Ids {
    names.into_iter().map(Into::into).collect()
}

fn mistakes_of(faults: &[FaultRef]) -> Ids {
    ids(faults.iter().filter_map(|fault| Some(fault.mistake?.id)))
}

fn text(report: &Report, locale: Locale) -> String {
    let page = || crate::report::Page::new(locale, 80);
    anstream::adapter::strip_str(&(report.opening(page()) + &report.close(page()))).to_string()
}

fn broken(report: &Report) -> Ids {
    ids(report.findings.iter().filter_map(|it| Some(it.rule?.0)))
}

fn named(report: &Report) -> Ids {
    let mistakes = report.findings.iter().flat_map(|it| &it.mistakes);
    ids(mistakes.map(|mistake| mistake.id))
}

/// Says what is amiss in the diagnosis of one fault. A report that shows a crash beside a wrong
/// answer has two boards, and may be `spare_lines` taller than one screen.
fn misdiagnosis(puzzle: PuzzleRef, fault: FaultRef, spare_lines: usize) -> Option<String> {
    let report = with_faults(puzzle, &[fault]);
    let crashes = |finding: &Finding| finding.trial.reply.error().is_some();
    let has_both = report.findings.iter().any(crashes) && !report.findings.iter().all(crashes);
    let height = if has_both { 22 + spare_lines } else { 22 };
    for locale in [Locale::ENGLISH, Locale::KOREAN] {
        let text = text(&report, locale);
        if text.lines().count() > height || text.lines().any(|line| crate::text::width(line) > 80) {
            return Some(format!("{fault:?} does not fit one screen:\n{text}"));
        }
    }
    let is_small = report
        .findings
        .iter()
        .all(|finding| finding.trial.case.size().area() <= READABLE_CELLS);
    let found = (broken(&report), named(&report), is_small);
    let wanted = (ids([fault.rule.0]), mistakes_of(&[fault]), true);
    (found != wanted).then(|| format!("{fault:?}: {found:?}"))
}

fn mix(puzzle: PuzzleRef, count: usize, random: &mut Random) -> Vec<FaultRef> {
    let mut mistakes = puzzle.catalogue().mistakes.clone();
    mistakes.retain(|mistake| mistake.rule != RuleRef::LIMITS);
    random.shuffle(&mut mistakes);
    let mut rules = BTreeSet::new();
    mistakes.retain(|mistake| rules.insert(mistake.rule.0));
    let form = |mistake: &MistakeRef| {
        let forms = puzzle
            .catalogue()
            .probed()
            .filter(|form| form.mistake == Some(*mistake));
        random.pick(&forms.collect::<Vec<_>>())
    };
    mistakes[..count].iter().map(form).collect()
}

/// Asserts that no name is false, and gives the share of the mixes' rules that were found.
fn share_found(puzzle: PuzzleRef, mixes: usize) -> f64 {
    let (mut random, mut found, mut all, mut false_names) = (Random::new(3), 0, 0, Vec::new());
    for index in 0..mixes {
        let faults = mix(puzzle, 2 + index % 2, &mut random);
        let report = with_faults(puzzle, &faults);
        let made = mistakes_of(&faults);
        if !named(&report).is_subset(&made) || report.verdict() == Verdict::Passed {
            false_names.push(format!("{faults:?}: {:?}", named(&report)));
        }
        found += faults
            .iter()
            .filter(|fault| broken(&report).contains(fault.rule.0))
            .count();
        all += faults.len();
    }
    assert!(false_names.is_empty(), "{false_names:#?}");
    found as f64 / all as f64
}

#[test]
fn a_right_program_passes_every_rule() {
    for puzzle in BOTH {
        let report = with_faults(puzzle, &[]);
        assert_eq!(
            (report.verdict(), report.passed.as_slice()),
            (Verdict::Passed, &puzzle.catalogue().rules[..])
        );
    }
}

#[test]
fn each_mistake_alone_fails_its_own_rule_by_name_on_one_screen() {
    let forms = BOTH.into_iter().flat_map(|puzzle| {
        let catalogue = puzzle.catalogue();
        let first_form = move |&mistake| Some((puzzle, catalogue.forms(mistake).next()?));
        catalogue.mistakes.iter().filter_map(first_form)
    });
    let amiss: Vec<String> = forms
        .filter_map(|(puzzle, form)| misdiagnosis(puzzle, form, 0))
        .collect();
    assert!(amiss.is_empty(), "{}", amiss.join("\n"));
}

#[test]
fn mixed_faults_get_no_false_name() {
    for puzzle in BOTH {
        assert!(share_found(puzzle, 4) >= 0.8);
    }
}

#[test]
#[ignore = "takes a minute in a release build"]
fn every_form_and_many_mixes() {
    let faults = BOTH.into_iter().flat_map(|puzzle| {
        puzzle
            .catalogue()
            .probed()
            .map(move |fault| (puzzle, fault))
    });
    let amiss: Vec<String> = faults
        .filter_map(|(puzzle, fault)| misdiagnosis(puzzle, fault, 1))
        .collect();
    assert!(amiss.is_empty(), "{}", amiss.join("\n"));
    for puzzle in BOTH {
        assert!(dbg!(share_found(puzzle, 200)) >= 0.8);
    }
}

fn cases(report: &Report) -> Vec<CaseRef> {
    report
        .findings
        .iter()
        .map(|finding| finding.trial.case.clone())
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
    let first = cases(&with_turret_faults(&faults));
    assert_eq!(
        cases(&examined_after(TURRET, first.clone(), |case| case
            .predict(&faults.map(fault)))),
        first
    );
}

#[test]
fn a_saved_case_that_alone_fails_is_reported_and_drawn() {
    let saved = vec![samples::case(&format!(
        "6 6 1\n{}",
        "77 77 77 77 77 77\n".repeat(6)
    ))];
    let program = |case: &CaseRef| {
        if *case == saved[0] {
            Prediction::Prints(Answer(vec![1]))
        } else {
            case.predict(&[])
        }
    };
    let report = examined_after(TURRET, saved.clone(), program);
    assert_eq!(cases(&report), saved);
    assert!(text(&report, Locale::ENGLISH).matches("77").count() >= 36);
}

#[test]
fn a_rule_that_only_the_largest_cases_fail_has_its_tick_taken_back() {
    let is_said = |report: &Report| text(report, Locale::ENGLISH).contains("that passed above");
    let faults = [fault(Fault::FullSplash(Weapon::Laser))];
    let mut report = examined(TURRET, |case| case.predict(&faults));
    report.has_late_finding = true;
    assert!(!is_said(&report));
    report.passed.extend(report.findings[0].rule);
    assert!(is_said(&report));
}
