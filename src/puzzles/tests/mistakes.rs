//! The models of mistakes, against the engines and against real programs.

use std::ops::ControlFlow::{Break, Continue};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::grid::Grid;
use crate::locale::Locale;
use crate::puzzles::expansion::mistakes::fault::{Cap, Fault, Metric, Pick, Ray};
use crate::puzzles::expansion::{Land, mistakes as expansion};
use crate::puzzles::mistakes::{FaultRef, Prediction};
use crate::puzzles::turret::{Phase, mistakes as turret};
use crate::puzzles::{Answer, CaseRef, Moment, PuzzleRef};
use crate::samples::{self, EXPANSION, TURRET};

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

fn faults(puzzle: PuzzleRef) -> impl Strategy<Value = Vec<FaultRef>> {
    vec(prop::sample::select(&puzzle.catalogue().faults[..]), 1..5)
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_turret_engine_agrees_with_the_model_at_every_phase(puzzle in turret_puzzles()) {
        let mut engine = crate::puzzles::turret::Engine::new(&puzzle);
        let mut current = None;
        let ending = turret::play(&puzzle, &[], |moment, game| {
            let Some((number, phase)) = Phase::at(moment) else { return Continue(()) };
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
        prop_assert_eq!(ending, Prediction::Prints(CaseRef::new(puzzle).solve()));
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
            played.extend((1..).zip(boards).map(|(wave, board)| (Moment::mid_part(round, player, wave), board)));
            played.push((Moment::after(round, player), board.clone()));
        }
        let mut modelled = Vec::new();
        let ending = expansion::play(&puzzle, &[], |moment, game| {
            let after_a_wave = matches!(modelled.last(), Some((Moment::Step { wave: Some(_), .. }, _)));
            if after_a_wave || matches!(moment, Moment::Step { wave: Some(_), .. }) {
                modelled.push((moment, game.board.clone()));
            }
            Continue(())
        });
        prop_assert_eq!(played, modelled);
        prop_assert_eq!(ending, Prediction::Prints(CaseRef::new(puzzle).solve()));
    }

    #[test]
    fn any_turret_faults_play_to_an_end(puzzle in turret_puzzles(), faults in faults(TURRET)) {
        prop_assert!(matches!(CaseRef::new(puzzle).predict(&faults), Prediction::Prints(_) | Prediction::Undefined));
    }

    #[test]
    fn any_expansion_faults_play_to_an_end(puzzle in expansion_puzzles(), faults in faults(EXPANSION)) {
        prop_assert!(matches!(CaseRef::new(puzzle).predict(&faults), Prediction::Prints(_) | Prediction::Hangs));
    }
}

#[test]
fn expansion_faults_give_the_answers_seen_in_real_programs() {
    let prints = |castles: &[u64]| Prediction::Prints(Answer(castles.to_vec()));
    let cases: [(Fault, &[u64], &[&str], Prediction); 7] = [
        (Fault::ScanOrder, &[1, 2], &["2.1"], prints(&[1, 2])),
        (
            Fault::StraightLines(Ray::CrossesAll),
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
        (Fault::WaitsForFullBoard, &[1], &["1#."], Prediction::Hangs),
    ];
    for (fault, speeds, rows, wrong) in cases {
        let puzzle =
            CaseRef::new(crate::puzzles::expansion::ExpansionCase::new(rows, speeds).unwrap());
        assert_ne!(puzzle.predict(&[]), wrong, "{fault:?}");
        assert_eq!(puzzle.predict(&[samples::fault(fault)]), wrong, "{fault:?}");
    }
}

#[test]
fn a_watcher_stops_the_game() {
    let puzzle = crate::puzzles::turret::TurretCase::new(&[[1, 500, 600]], 9).unwrap();
    let mut seen = 0;
    let ending = turret::play(&puzzle, &[], |moment, _| {
        seen += 1;
        if moment == Phase::Victim.of_turn(2) {
            Break(())
        } else {
            Continue(())
        }
    });
    assert_eq!((ending, seen), (Prediction::Stopped, 8));
}

#[test]
fn every_mistake_has_words_and_all_but_the_slow_have_forms() {
    let slow = ["path-search-too-slow", "loops-s-times", "rescans-board"];
    for catalogue in [TURRET.catalogue(), EXPANSION.catalogue()] {
        for &mistake in &catalogue.mistakes {
            assert!(catalogue.rules.contains(&mistake.rule));
            let has_no_form = catalogue.forms(mistake).next().is_none();
            assert_eq!(has_no_form, slow.contains(&mistake.id), "{mistake:?}");
            for message in [mistake.summary(), mistake.rule.summary()] {
                assert_ne!(Locale::ENGLISH.say(&message), Locale::KOREAN.say(&message));
            }
        }
    }
}
