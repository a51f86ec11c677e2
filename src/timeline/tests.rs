use super::*;
use crate::grid::{Direction, Grid};
use crate::puzzles::expansion::{self, Incident, Land};
use crate::puzzles::turret::{self, Phase};
use crate::samples::{self, DETOUR, POCKET};

fn walk(timeline: &mut Timeline, seek: Seek) -> Vec<Position> {
    let mut positions = vec![timeline.position()];
    while timeline.seek(seek) {
        positions.push(timeline.position());
    }
    positions
}

#[test]
fn going_back_visits_what_going_on_did() {
    for puzzle in samples::puzzles(40) {
        let mut timeline = Timeline::of(puzzle);
        for seek in [Seek::Wave, Seek::Step, Seek::Turn] {
            let forward = walk(&mut timeline, seek(Way::On));
            assert!(timeline.at_end() && forward.is_sorted());
            assert!(
                walk(&mut timeline, seek(Way::Back))
                    .iter()
                    .eq(forward.iter().rev())
            );
        }
    }
}

#[test]
fn every_step_is_found_again_by_its_moment() {
    for puzzle in samples::puzzles(20) {
        let mut timeline = Timeline::of(puzzle);
        for position in walk(&mut timeline, Seek::Step(Way::On)) {
            assert_eq!(
                timeline
                    .game()
                    .position_of(timeline.game().moment_at(position)),
                position
            );
        }
    }
}

#[test]
fn a_turret_game_is_the_same_on_both_sides_of_a_checkpoint() {
    let puzzle = turret::TurretCase::new(
        &[[90_000, 80_000, 0], [70_000, 3, 60_000], [0, 50_000, 9]],
        300,
    )
    .unwrap();
    let (mut engine, mut timeline) = (
        turret::Engine::new(&puzzle),
        Timeline::of(Puzzle::Turret(puzzle)),
    );
    let mut played = 0;
    while let Some(turn) = engine.step() {
        timeline.seek(Seek::Turn(Way::On));
        let Now::Turret(now) = timeline.now() else {
            panic!("not a turret game")
        };
        assert_eq!((&now.board, now.live()), (engine.powers(), engine.live()));
        assert_eq!(now.playing, Some((turn, Phase::Repair)));
        played += 1;
    }
    assert!(played > 130, "{played}");
}

#[test]
fn a_turrets_ledger_adds_up_to_its_power_at_every_step() {
    for puzzle in samples::puzzles(20) {
        let mut timeline = Timeline::of(puzzle);
        while timeline.seek(Seek::Step(Way::On)) {
            let Now::Turret(now) = timeline.now() else {
                break;
            };
            let Some((turn, phase)) = &now.playing else {
                break;
            };
            for cell in now.board.size().cells() {
                let entries = now
                    .history
                    .ledger(cell)
                    .iter()
                    .filter_map(|entry| entry.up_to(turn.number(), *phase));
                let start = now.history.case().powers()[cell];
                assert_eq!(
                    entries.fold(start, |power, entry| power.saturating_add_signed(entry.by)),
                    now.board[cell]
                );
            }
        }
    }
}

fn touches(board: &Grid<Land>, cell: Cell, land: Land) -> bool {
    Direction::ALL
        .iter()
        .filter_map(|&way| board.size().neighbour(cell, way))
        .any(|next| board[next] == land)
}

fn castles(board: &Grid<Land>, player: u8) -> impl Iterator<Item = Cell> {
    board
        .size()
        .cells()
        .filter(move |&cell| board[cell] == Land::Castle(player))
}

fn frontier(board: &Grid<Land>, player: u8) -> usize {
    castles(board, player)
        .filter(|&cell| touches(board, cell, Land::Empty))
        .count()
}

#[test]
fn an_expansion_history_agrees_with_a_board_kept_wave_by_wave() {
    for puzzle in samples::puzzles(120) {
        let Puzzle::Expansion(start) = puzzle.clone() else {
            continue;
        };
        let (mut board, players) = (start.board(), 1..=start.speeds().len() as u8);
        let (mut engine, mut timeline) = (expansion::Engine::new(start), Timeline::of(puzzle));
        let mut before = board.clone();
        while let Some(made) = engine.step_watching(|wave| {
            wave.cells()
                .for_each(|cell| board[cell] = Land::Castle(wave.player));
            timeline.seek(Seek::Wave(Way::On));
            let Now::Expansion(now) = timeline.now() else {
                panic!("not an expansion")
            };
            for player in players.clone() {
                let standing = now.history.standing(player, now.time);
                assert_eq!(standing.castles as usize, castles(&board, player).count());
                assert_eq!(standing.frontier, frontier(&board, player));
            }
        }) {
            let Now::Expansion(now) = timeline.now() else {
                panic!("not an expansion")
            };
            assert_eq!(
                (
                    now.playing,
                    now.history.standing(made.player, now.time).gain
                ),
                (Some(made), made.gain)
            );
            for player in players.clone() {
                let out = frontier(&before, player) > 0 && frontier(&board, player) == 0;
                assert_eq!(now.incidents.contains(&Incident::Out(player)), out);
                let met = |board: &Grid<Land>| {
                    castles(board, made.player)
                        .any(|cell| touches(board, cell, Land::Castle(player)))
                };
                let meets = player != made.player && met(&board) && !met(&before);
                assert_eq!(
                    now.incidents.contains(&Incident::Meet(made.player, player)),
                    meets
                );
            }
            before = board.clone();
        }
    }
}

fn events(text: &str, kind: Event) -> Vec<Moment> {
    let mut timeline = Timeline::of(samples::parse(text));
    let positions = walk(&mut timeline, Seek::Event(Way::On, Some(kind)));
    positions[1..]
        .iter()
        .map(|&position| timeline.game().moment_at(position))
        .collect()
}

#[test]
fn events_are_at_the_steps_that_show_them() {
    let phase = |turn, phase| Moment::Phase { turn, phase };
    assert_eq!(events(DETOUR, Event::TieBreak), [phase(1, Phase::Attacker)]);
    assert_eq!(
        events(DETOUR, Event::Wrap),
        [phase(1, Phase::Attack), phase(2, Phase::Attack)]
    );
    assert_eq!(events(DETOUR, Event::Bomb), [phase(3, Phase::Attack)]);
    assert_eq!(
        events("1 2 5\n1 2\n", Event::Break),
        [phase(1, Phase::Broken)]
    );
    assert_eq!(
        events("1 9 2\n1 3\n1.......2\n", Event::Lead),
        [Moment::Move {
            round: 1,
            player: 2
        }]
    );
}

#[test]
fn a_cell_leads_to_the_wave_that_claimed_it() {
    let mut timeline = Timeline::of(samples::parse(POCKET));
    assert!(timeline.seek(Seek::Change(Way::On, Cell::new(0, 3))));
    assert_eq!(
        timeline.game().moment_at(timeline.position()),
        Moment::Wave {
            round: 2,
            player: 1,
            wave: 1
        }
    );
    assert!(!timeline.seek(Seek::Change(Way::On, Cell::new(0, 5))));
}

#[test]
fn a_recording_can_be_called_off() {
    let puzzle = turret::TurretCase::new(&[[1, 1_000_000, 1_000_000]], 1000).unwrap();
    assert!(Game::record(Puzzle::Turret(puzzle), |_| false).is_none());
}
