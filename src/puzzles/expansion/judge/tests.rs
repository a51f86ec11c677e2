//! Feeds the judge with the writes of right and faulty games, as the plain model plays them.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::super::mistakes::{self, Fault};
use super::*;
use crate::locale::Locale;
use crate::puzzles::judge::Origin;
use crate::puzzles::mistakes::{FaultRef, Prediction};
use crate::puzzles::{Moment, Puzzle, Request};
use crate::random::Random;

const OWNERS: Encoding = Encoding {
    blank: 0,
    offset: Some(0),
};
const VISITS: Encoding = Encoding {
    blank: 0,
    offset: None,
};

fn cases(count: u64) -> Vec<CaseRef> {
    let case = |seed| {
        let random = &mut Random::new(seed);
        let request = Request {
            rows: Some(random.count(2..=7)),
            cols: Some(random.count(2..=7)),
            ..Request::default()
        };
        Expansion.generate(&request, random).unwrap()
    };
    (0..count).map(case).collect()
}

fn play(case: &CaseRef, faults: &[FaultRef]) -> (Vec<Write>, End) {
    let case = case.downcast().unwrap();
    let (mut numbers, mut writes) = (board(case), Vec::new());
    let ending = mistakes::play(case, faults, |_, game| {
        for cell in numbers.size().cells() {
            if let Land::Castle(player) = game.board[cell]
                && numbers[cell] != i64::from(player)
            {
                let before = std::mem::replace(&mut numbers[cell], player.into());
                writes.push(Write {
                    cell,
                    before,
                    after: player.into(),
                    pass: 1,
                    is_fraction: false,
                    tally: None,
                    origin: Origin::default(),
                });
            }
        }
        ControlFlow::Continue(())
    });
    match ending {
        Prediction::Prints(answer) => (writes, End::Finished(Some(answer))),
        _ => (writes, End::Looping(Origin::default())),
    }
}

fn judge(case: &CaseRef, (writes, end): (Vec<Write>, End), encoding: Encoding) -> Option<Verdict> {
    Expansion.verdict(case, &Play::new(&writes, encoding, end))
}

#[test]
fn a_right_game_is_right_at_every_wave_with_or_without_owners() {
    for (case, encoding) in cases(80).into_iter().cartesian_product([OWNERS, VISITS]) {
        let verdict = judge(&case, play(&case, &[]), encoding).unwrap();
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

        let mut engine = Engine::new(case.downcast::<ExpansionCase>().unwrap().clone());
        let (mut board, mut boards) = (verdict.start.clone(), Vec::new());
        while let Some(played) = engine.step_watching(|wave| {
            wave.cells()
                .for_each(|cell| board[cell] = wave.player.into());
            boards.push(board.clone());
        }) {
            for (wave, board) in (1..).zip(boards.drain(..)) {
                let moment = Moment::Step {
                    turn: played.round,
                    part: played.player,
                    wave: Some(wave),
                };
                assert_eq!(verdict.board_at(moment), board, "{}", &*case);
            }
        }
    }
}

#[test]
fn a_log_that_is_cut_short_blames_nothing() {
    for (seed, case) in (0..).zip(cases(80)) {
        let (mut writes, _) = play(&case, &[]);
        writes.truncate(Random::new(seed).count(0..=writes.len()));
        assert_eq!(
            judge(&case, (writes, End::Interrupted), OWNERS)
                .unwrap()
                .broken,
            [],
            "{}",
            &*case
        );
    }
}

#[test]
fn a_fault_breaks_its_own_rule_and_no_other() {
    let (cases, mut blamed) = (cases(60), HashSet::new());
    // Of the many orders of directions, one will do.
    let kind = |fault: &&FaultRef| format!("{fault:?}").split('[').next().map(str::to_owned);
    // The model shows interleaved waves only once they are all played.
    let faults = Expansion
        .catalogue()
        .faults
        .iter()
        .filter(|&&fault| fault.downcast() != Some(Fault::WavesInterleaved));
    for (&fault, case) in faults.unique_by(kind).cartesian_product(&cases) {
        let played = play(case, &[fault]);
        for verdict in [OWNERS, VISITS]
            .into_iter()
            .filter_map(|encoding| judge(case, played.clone(), encoding))
        {
            assert_eq!(verdict.misprinted, None, "{fault:?}");
            for found in verdict.broken {
                let jumps = found.rule == Rule::Blocking.to_ref()
                    && format!("{fault:?}").contains("Crosses");
                assert!(found.rule == fault.rule || jumps, "{fault:?}: {found:?}");
                assert_ne!(
                    Locale::ENGLISH.say(&found.sentence),
                    Locale::KOREAN.say(&found.sentence)
                );
                blamed.insert(found.rule);
            }
        }
    }
    assert_eq!(
        blamed,
        [
            Rule::Order,
            Rule::Reach,
            Rule::Together,
            Rule::Blocking,
            Rule::End
        ]
        .map(Rule::to_ref)
        .into()
    );
}

#[test]
fn a_right_map_with_a_wrong_total_is_a_wrong_count() {
    let case = &cases(1)[0];
    let counts = case
        .clone()
        .solve()
        .0
        .iter()
        .map(|count| count + 1)
        .collect();
    let played = (play(case, &[]).0, End::Finished(Some(Answer(counts))));
    for encoding in [OWNERS, VISITS] {
        let verdict = judge(case, played.clone(), encoding).unwrap();
        assert!(verdict.broken.is_empty() && verdict.misprinted.is_some());
    }
}

#[test]
fn a_round_in_which_a_rival_claims_nothing_does_not_join_two_moves() {
    let case = crate::samples::case("2 4 2\n1 1\n1...\n.#.2\n");
    let claims = [
        (1, 1, 0, 1),
        (1, 1, 1, 0),
        (1, 2, 0, 3),
        (1, 2, 1, 2),
        (2, 2, 0, 2),
    ];
    let writes = claims.map(|(pass, after, row, col)| Write {
        cell: Cell::new(row, col),
        before: EMPTY,
        after,
        pass,
        is_fraction: false,
        tally: None,
        origin: Origin::default(),
    });
    let verdict = judge(&case, (writes.to_vec(), End::Finished(None)), OWNERS).unwrap();
    let rounds = verdict.writes.iter().map(|judged| judged.moment.turn());
    assert_eq!(rounds.flatten().collect_vec(), [1, 1, 1, 1, 2]);
    assert_eq!(verdict.broken, []);
}
