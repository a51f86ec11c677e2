use std::ops::ControlFlow::{Break, Continue};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::expansion::{Cap, Line, Metric, Pick};
use super::*;
use crate::grid::Grid;
use crate::locale::Locale;
use crate::moment::Moment;
use crate::puzzle::Kind;
use crate::puzzles::expansion::Land;
use crate::puzzles::turret::Phase;

fn turret_puzzles() -> impl Strategy<Value = crate::puzzles::turret::TurretCase> {
    let highest = prop_oneof![Just(2u32), Just(30), Just(5000)];
    (1..=7usize, 1..=7usize, highest, 0.0..0.8, 0..40u32).prop_flat_map(
        |(rows, cols, highest, broken, turns)| {
            let power = (prop::bool::weighted(broken), 1..=highest)
                .prop_map(|(zero, power)| if zero { 0 } else { power });
            vec(vec(power, cols), rows).prop_map(move |rows| {
                crate::puzzles::turret::TurretCase::new(&rows, turns).unwrap()
            })
        },
    )
}

fn expansion_puzzles() -> impl Strategy<Value = crate::puzzles::expansion::ExpansionCase> {
    (1..=9usize, 1..=9usize, 1..=9u8, 0..12u32).prop_flat_map(|(rows, cols, players, walls)| {
        let symbol = prop_oneof![20 => Just(b'.'), walls + 1 => Just(b'#'), 3 => b'1'..=b'0' + players];
        let speed = prop_oneof![6 => 1..4u64, 1 => Just(1_000_000_000), 1 => Just(1_000_000_000_000_000_000)];
        (vec(vec(symbol, cols), rows), vec(speed, usize::from(players)))
            .prop_map(|(rows, speeds)| crate::puzzles::expansion::ExpansionCase::new(&rows, &speeds).unwrap())
    })
}

fn faults(kind: Kind) -> impl Strategy<Value = Vec<Fault>> {
    vec(prop::sample::select(Fault::all(kind)), 1..5)
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_turret_engine_agrees_with_the_model_at_every_phase(puzzle in turret_puzzles()) {
        let mut engine = crate::puzzles::turret::Engine::new(&puzzle);
        let mut current = None;
        let ending = turret::play(&puzzle, &[], |moment, game| {
            let Moment::Phase { turn: number, phase } = moment else { return Continue(()) };
            if phase == Phase::Attacker {
                current = engine.step();
            }
            let turn = current.as_ref().expect("the engine stopped early");
            let board = Grid::from_fn(puzzle.size(), |cell| game.powers[cell].max(0) as u32);
            assert_eq!((turn.number, turn.board_after(phase)), (number, board), "{phase:?}");
            if phase == Phase::Attack {
                assert_eq!((turn.attacker(), turn.victim(), turn.is_laser()), (game.attacker, game.victim, game.by_laser));
                assert_eq!(turn.splashes.iter().map(|hit| hit.cell).collect::<Vec<_>>(), game.splashed);
            }
            Continue(())
        });
        prop_assert_eq!(engine.step(), None);
        prop_assert_eq!(ending, Ending::Prints(Puzzle::Turret(puzzle).solve()));
    }

    #[test]
    fn the_expansion_engine_agrees_with_the_model_at_every_wave(puzzle in expansion_puzzles()) {
        let (mut engine, mut board) = (crate::puzzles::expansion::Engine::new(puzzle.clone()), puzzle.board());
        let mut played = Vec::new();
        loop {
            let mut boards = Vec::new();
            let Some(step) = engine.step_watching(|wave| {
                wave.cells().for_each(|cell| board[cell] = Land::Castle(wave.player));
                boards.push(board.clone());
            }) else { break };
            let (round, player) = (step.round, step.player);
            played.extend((1..).zip(boards).map(|(wave, board)| (Moment::Wave { round, player, wave }, board)));
            played.push((Moment::Move { round, player }, board.clone()));
        }
        let mut modelled = Vec::new();
        let ending = expansion::play(&puzzle, &[], |moment, game| {
            let after_a_wave = matches!(modelled.last(), Some((Moment::Wave { .. }, _)));
            if after_a_wave || matches!(moment, Moment::Wave { .. }) {
                modelled.push((moment, game.board.clone()));
            }
            Continue(())
        });
        prop_assert_eq!(played, modelled);
        prop_assert_eq!(ending, Ending::Prints(Puzzle::Expansion(puzzle).solve()));
    }

    #[test]
    fn any_turret_faults_play_to_an_end(puzzle in turret_puzzles(), faults in faults(Kind::Turret)) {
        prop_assert!(matches!(play(&Puzzle::Turret(puzzle), &faults), Ending::Prints(_) | Ending::Undefined));
    }

    #[test]
    fn any_expansion_faults_play_to_an_end(puzzle in expansion_puzzles(), faults in faults(Kind::Expansion)) {
        prop_assert!(matches!(play(&Puzzle::Expansion(puzzle), &faults), Ending::Prints(_) | Ending::Hangs));
    }
}

#[test]
fn expansion_faults_give_the_answers_seen_in_real_programs() {
    let prints = |castles: &[u64]| Ending::Prints(Answer(castles.to_vec()));
    let cases: [(Fault, &[u64], &[&str], Ending); 7] = [
        (Fault::ScanOrder, &[1, 2], &["2.1"], prints(&[1, 2])),
        (
            Fault::StraightLines(Line::CrossesAll),
            &[2],
            &["1#."],
            prints(&[2]),
        ),
        (
            Fault::SpeedCapped(Cap::LongerSide),
            &[4, 1],
            &["12.", "..."],
            prints(&[4, 2]),
        ),
        (
            Fault::CastleByCastle { rescanned: false },
            &[2, 1],
            &["1.2", "1.."],
            prints(&[4, 2]),
        ),
        (Fault::OneCastle(Pick::Last), &[1], &[".11"], prints(&[2])),
        (
            Fault::StaticDistances(Metric::RoundCastles),
            &[1, 2],
            &["2..", ".1."],
            prints(&[4, 2]),
        ),
        (Fault::WaitsForFullBoard, &[1], &["1#."], Ending::Hangs),
    ];
    for (fault, speeds, rows, wrong) in cases {
        let puzzle =
            Puzzle::Expansion(crate::puzzles::expansion::ExpansionCase::new(rows, speeds).unwrap());
        assert_ne!(play(&puzzle, &[]), wrong, "{fault:?}");
        assert_eq!(play(&puzzle, &[fault]), wrong, "{fault:?}");
    }
}

#[test]
fn a_watcher_stops_the_game() {
    let puzzle = crate::puzzles::turret::TurretCase::new(&[[1, 500, 600]], 9).unwrap();
    let mut seen = 0;
    let ending = turret::play(&puzzle, &[], |moment, _| {
        seen += 1;
        if moment
            == (Moment::Phase {
                turn: 2,
                phase: Phase::Victim,
            })
        {
            Break(())
        } else {
            Continue(())
        }
    });
    assert_eq!((ending, seen), (Ending::Stopped, 8));
}

#[test]
fn every_mistake_has_words_and_all_but_the_slow_have_forms() {
    let slow = [
        Mistake::PathSearchTooSlow,
        Mistake::LoopsSTimes,
        Mistake::RescansBoard,
    ];
    for kind in Kind::ALL {
        for &mistake in Mistake::of(kind) {
            assert!(Rule::of(kind).contains(&mistake.rule()));
            assert_eq!(
                mistake.forms().next().is_none(),
                slow.contains(&mistake),
                "{mistake:?}"
            );
            assert_ne!(mistake.words(Locale::En), mistake.words(Locale::Ko));
            assert_ne!(
                mistake.rule().words(Locale::En),
                mistake.rule().words(Locale::Ko)
            );
        }
    }
}
