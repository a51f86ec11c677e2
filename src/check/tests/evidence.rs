//! Programs whose answers could lead to a false row or name.

use super::*;

#[test]
fn a_blast_that_no_list_holds_is_measured() {
    let blast = Blast([2, 1, 0, 1, 0, 1, 0, 1, 1]);
    let report = with_turret_faults(&[Fault::Splash(blast)]);
    assert_eq!(
        (named(&report), report.findings[0].forms[0].downcast()),
        (ids([Mistake::SplashShape]), Some(Fault::Splash(blast)))
    );
}

#[test]
fn a_program_that_prints_a_constant_is_given_no_name_and_no_rule() {
    for constant in [0, 50] {
        let report = examined(TURRET, |_| Prediction::Prints(Answer(vec![constant])));
        assert_eq!(
            (report.verdict(), broken(&report).len(), report.passed.len()),
            (Verdict::WrongAnswer, 0, 0)
        );
    }
}

#[test]
fn a_rule_that_another_fault_hides_is_unknown() {
    let report = with_turret_faults(&[Fault::RecencyNotKept]);
    let statuses =
        [Rule::Attacker, Rule::Victim, Rule::Laser].map(|rule| report.status(rule.to_ref()));
    assert_eq!(statuses, [Status::Failed, Status::Unknown, Status::Passed]);
}

#[test]
fn failing_only_past_5000_is_a_warning() {
    let report = with_turret_faults(&[Fault::MinimumStartsAt5000]);
    assert_eq!(
        (report.verdict(), report.status(RuleRef::LIMITS)),
        (Verdict::Passed, Status::Warning)
    );
}

#[test]
fn a_hang_on_huge_speeds_is_named_by_contrast() {
    let report = examined(EXPANSION, |case| {
        if case.has_huge_count() {
            Prediction::Hangs
        } else {
            case.predict(&[])
        }
    });
    assert_eq!(
        (report.verdict(), named(&report)),
        (Verdict::Timeout, ids([ExpansionMistake::LoopsSTimes]))
    );
}

#[test]
fn one_crash_names_nothing() {
    let only = crate::check::probes::Probes::of(TURRET.catalogue())
        .stored
        .into_iter()
        .find(|probe| probe.stage == ProbeStage::Opening && probe.rule == Rule::Shape.to_ref())
        .unwrap();
    let report = examined(TURRET, |case| {
        if *case == only.case {
            Prediction::Undefined
        } else {
            case.predict(&[])
        }
    });
    assert_eq!(
        (report.verdict(), named(&report).len()),
        (Verdict::Crash, 0)
    );
}

#[test]
fn a_fault_that_the_model_lacks_leaves_its_rule_unknown() {
    // A laser that goes wrong by one whenever it crosses an edge.
    let report = examined(TURRET, |case| match case.predict(&[]) {
        Prediction::Prints(right)
            if case.predict(&[fault(Fault::LaserDoesNotWrap)])
                != Prediction::Prints(right.clone()) =>
        {
            Prediction::Prints(Answer(vec![right.0[0] + 1000]))
        }
        right => right,
    });
    assert_eq!(
        (
            report.verdict(),
            broken(&report),
            report.status(Rule::Laser.to_ref())
        ),
        (Verdict::WrongAnswer, [].into(), Status::Unknown)
    );
}

#[test]
fn an_unknown_fault_that_is_off_by_one_gets_no_other_rules_name() {
    for (near, by) in [(Fault::RepairMissing, 2), (Fault::AlwaysBombs, 1)] {
        let report = examined(TURRET, |case| match case.predict(&[]) {
            Prediction::Prints(right) if case.predict(&[fault(near)]) != case.predict(&[]) => {
                Prediction::Prints(Answer(vec![right.0[0] + by]))
            }
            right => right,
        });
        assert_eq!(named(&report), [].into(), "{near:?} {by}");
    }
}

#[test]
fn a_tie_break_reversed_in_a_shared_comparator_is_named_for_both_choices() {
    for tie in Tie::ALL {
        let faults = [Role::Attacker, Role::Victim].map(|role| Fault::TieReversed(role, tie));
        assert_eq!(
            named(&with_turret_faults(&faults)),
            mistakes_of(&faults.map(fault))
        );
    }
}

#[test]
fn a_laser_search_with_a_stack_is_not_a_direction_order() {
    let detours = fault(Fault::PathBackwards(crate::grid::Direction::ALL))
        .fault
        .look_alikes();
    assert_eq!(detours.len(), 24);
    for &fault in detours.iter().step_by(7) {
        let report = with_faults(TURRET, &[fault]);
        assert_eq!(
            (broken(&report), named(&report)),
            (ids([Rule::Laser]), [].into()),
            "{fault:?}"
        );
    }
}

#[test]
fn failing_with_only_some_turrets_past_5000_is_no_warning() {
    let report = examined(TURRET, |case| {
        Prediction::Prints(Answer(vec![case.clone().solve().0[0].min(5000)]))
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
        let report = with_turret_faults(&[Weapon::Laser, Weapon::Bomb].map(half));
        assert_eq!(
            (broken(&report), named(&report)),
            (ids([Rule::Laser, Rule::Bomb]), [].into())
        );
    }
}

#[test]
fn ending_with_the_last_players_queue_fails_only_that_rule() {
    assert_eq!(
        misdiagnosis(
            EXPANSION,
            fault(ExpansionFault::EndsWhenSpent(Some(Pick::Last))),
            0
        ),
        None
    );
}

#[test]
fn marks_of_a_later_turn_say_that_the_numbers_are_not() {
    let says =
        |fault| text(&with_turret_faults(&[fault]), Locale::ENGLISH).contains("starting powers");
    assert_eq!(
        [Fault::FirstAttackForgotten, Fault::BoostMissing].map(says),
        [true, false]
    );
}
