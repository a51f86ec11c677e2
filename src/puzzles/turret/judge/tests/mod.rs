//! Feeds the judge with the writes of right and faulty games, as the plain model plays them.

mod wording;
mod written;

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::super::mistakes::{self, Fault};
use super::*;
use crate::locale::Locale;
use crate::puzzles::judge::{End, Origin, Status, status};
use crate::puzzles::mistakes::{FaultRef, Prediction, RuleRef};
use crate::puzzles::{Puzzle, Request};
use crate::random::Random;

/// Every rule but the last, which is about time.
fn all_rules() -> impl Iterator<Item = RuleRef> {
    Turret.catalogue().rules.iter().copied().dropping_back(1)
}

fn cases(count: u64) -> Vec<CaseRef> {
    let case = |seed| {
        let side = (seed % 2 == 0).then_some(4 + seed as usize / 2 % 2);
        let request = Request {
            rows: side,
            cols: side,
            ..Request::default()
        };
        Turret.generate(&request, &mut Random::new(seed)).unwrap()
    };
    (0..count).map(case).collect()
}

/// The line of a write is the number of its phase.
fn play(case: &CaseRef, faults: &[FaultRef]) -> (Vec<Write>, End) {
    let case = case.downcast().unwrap();
    let (mut board, mut writes) = (powers(case), Vec::new());
    let ending = mistakes::play(case, faults, |moment, game| {
        if let Moment::Step { turn, part, .. } = moment {
            for cell in board
                .size()
                .cells()
                .filter(|&cell| board[cell] != game.powers[cell])
            {
                let origin = Origin {
                    line: part.into(),
                    ..Origin::default()
                };
                writes.push(Write {
                    cell,
                    before: board[cell],
                    after: game.powers[cell],
                    pass: turn,
                    is_fraction: false,
                    tally: None,
                    origin,
                });
            }
            board = game.powers.clone();
        }
        ControlFlow::Continue(())
    });
    match ending {
        Prediction::Prints(answer) => (writes, End::Finished(Some(answer))),
        _ => (writes, End::Interrupted),
    }
}

fn judge(case: &CaseRef, (writes, end): (Vec<Write>, End)) -> Option<Verdict> {
    let encoding = Encoding {
        blank: 0,
        offset: Some(0),
    };
    Turret.verdict(case, &Play::new(&writes, encoding, end))
}

/// The rules that a fault breaks.
fn rules(fault: FaultRef) -> Vec<RuleRef> {
    let also: &[Rule] = match format!("{fault:?}") {
        // Both choices read the same history.
        name if name.contains("Recency") && !name.starts_with("Tie") => &[Rule::Victim],
        name if name.contains("Forgotten") || name.starts_with("HitCounts") => &[Rule::Victim],
        name if name.contains("Both") && name.starts_with("Half") || name == "FullSplash(Both)" => {
            &[Rule::Bomb]
        }
        name if name.contains("Both") => &[Rule::Victim],
        // The model sets a turret at 0 to 1, which is what a repair does.
        name if name == "ZeroNotBroken" => &[Rule::Repair],
        _ => &[],
    };
    also.iter()
        .map(|rule| rule.to_ref())
        .chain([fault.rule])
        .collect()
}

#[test]
fn a_right_game_is_right_in_any_order_of_its_writes() {
    for (seed, case) in (0..).zip(cases(60)) {
        let (mut writes, end) = play(&case, &[]);
        // Only a cell's own writes keep their order.
        let mut places: Vec<_> = case.size().cells().collect();
        Random::new(seed).shuffle(&mut places);
        writes.sort_by_key(|write| {
            (
                write.pass,
                places.iter().position(|&cell| cell == write.cell),
            )
        });
        let verdict = judge(&case, (writes, end)).unwrap();
        assert!(
            verdict.broken.is_empty() && verdict.misprinted.is_none(),
            "{verdict:?}"
        );
        assert!(
            verdict
                .writes
                .iter()
                .all(|judged| judged.is_right == Some(true)),
            "{}",
            &*case
        );

        let mut engine = Engine::new(case.downcast().unwrap());
        while let Some(turn) = engine.step() {
            for (part, phase) in (1..).zip(Phase::ALL) {
                let board = turn.board_after(phase);
                let board = Grid::from_fn(board.size(), |cell| i64::from(board[cell]));
                assert_eq!(
                    verdict.board_at(Moment::after(turn.number(), part)),
                    board,
                    "{}",
                    &*case
                );
            }
        }
    }
}

#[test]
fn a_log_that_is_cut_short_blames_nothing() {
    for (seed, case) in (0..).zip(cases(60)) {
        let (mut writes, _) = play(&case, &[]);
        writes.truncate(Random::new(seed).count(0..=writes.len()));
        assert_eq!(
            judge(&case, (writes, End::Interrupted)).unwrap().broken,
            [],
            "{}",
            &*case
        );
    }
}

#[test]
fn right_boards_with_a_wrong_answer_are_just_that() {
    let case = &cases(1)[0];
    let verdict = judge(
        case,
        (play(case, &[]).0, End::Finished(Some(Answer(vec![0])))),
    )
    .unwrap();
    assert!(verdict.broken.is_empty());
    assert!(
        Locale::ENGLISH
            .say(&verdict.misprinted.unwrap())
            .contains("right, but it printed 0;")
    );
}

#[test]
fn a_fault_breaks_its_own_rule_and_no_other() {
    let (cases, mut blamed) = (cases(36), HashSet::new());
    // Of the many orders of directions, one will do.
    let kind = |fault: &&FaultRef| format!("{fault:?}").split('[').next().map(str::to_owned);
    for &fault in Turret.catalogue().faults.iter().unique_by(kind) {
        let verdicts: Vec<_> = cases
            .iter()
            .filter_map(|case| judge(case, play(case, &[fault])))
            .collect();
        let own = rules(fault);
        for found in verdicts.iter().flat_map(|verdict| &verdict.broken) {
            let is_own =
                own.contains(&found.rule) || found.or_rule.is_some_and(|rule| own.contains(&rule));
            assert!(is_own, "{fault:?}: {found:?}");
            assert_ne!(
                Locale::ENGLISH.say(&found.sentence),
                Locale::KOREAN.say(&found.sentence)
            );
        }
        let verdicts: Vec<_> = verdicts.iter().collect();
        for rule in
            all_rules().filter(|rule| matches!(status(*rule, &verdicts), Status::Broken(..)))
        {
            assert!(own.contains(&rule), "{fault:?}: {rule:?}");
            blamed.insert(rule);
        }
    }
    assert_eq!(blamed, all_rules().collect());
}

#[test]
fn one_fault_does_not_hide_another() {
    let faults = [
        Fault::LaserDoesNotWrap,
        Fault::VictimRepaired,
        Fault::BoostOffBy(1),
    ]
    .map(crate::samples::fault);
    let verdicts: Vec<_> = cases(24)
        .iter()
        .filter_map(|case| judge(case, play(case, &faults)))
        .collect();
    let verdicts: Vec<_> = verdicts.iter().collect();
    let broken = all_rules().filter(|rule| matches!(status(*rule, &verdicts), Status::Broken(..)));
    assert_eq!(
        broken.collect_vec(),
        [Rule::Boost, Rule::Laser, Rule::Repair].map(Rule::to_ref)
    );
    assert_eq!(
        [Rule::Attacker, Rule::Victim, Rule::Bomb].map(|rule| status(rule.to_ref(), &verdicts)),
        [Status::Obeyed; 3]
    );
}
