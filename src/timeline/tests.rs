use super::*;
use crate::grid::{Direction, Grid};
use crate::puzzles::expansion::{self, History, Incident, Land};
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
    for case in samples::cases(40) {
        let mut timeline = Timeline::of(&*case);
        for seek in [Seek::Wave, Seek::Step, Seek::Turn] {
            let forward = walk(&mut timeline, seek(Way::Forward));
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
    for case in samples::cases(20) {
        let mut timeline = Timeline::of(&*case);
        for position in walk(&mut timeline, Seek::Step(Way::Forward)) {
            assert_eq!(
                timeline
                    .game()
                    .position_of(timeline.game().moment_at(position)),
                position
            );
        }
    }
}

fn numbers(timeline: &Timeline) -> Grid<u32> {
    let board = timeline.view().board;
    Grid::from_fn(board.size(), |cell| {
        board.tile(cell).label.to_string().parse().unwrap_or(0)
    })
}

#[test]
fn a_turret_game_is_the_same_on_both_sides_of_a_checkpoint() {
    let rows = [[90_000, 80_000, 0], [70_000, 3, 60_000], [0, 50_000, 9]];
    let case = turret::TurretCase::new(&rows, 300).unwrap();
    let (mut engine, mut timeline) = (turret::Engine::new(&case), Timeline::of(&case));
    let mut played = 0;
    while let Some(turn) = engine.step() {
        timeline.seek(Seek::Turn(Way::Forward));
        assert_eq!(&numbers(&timeline), engine.powers());
        assert_eq!(
            timeline.game().measures(timeline.position().step),
            [*engine.powers().values().iter().max().unwrap()]
        );
        assert_eq!(timeline.moment(), Moment::after(turn.number(), 5));
        played += 1;
    }
    assert!(played > 130, "{played}");
}

#[test]
fn a_turrets_entries_add_up_to_its_power_at_every_step() {
    let cases: Vec<_> = samples::cases(20).collect();
    for case in cases
        .iter()
        .filter_map(|case| case.downcast::<turret::TurretCase>())
    {
        let history = turret::History::record(case.clone(), |_| true).unwrap();
        let mut timeline = Timeline::of(case);
        while timeline.seek(Seek::Step(Way::Forward)) {
            let Moment::Step { turn, part, .. } = timeline.moment() else {
                break;
            };
            let (phase, powers) = (Phase::ALL[usize::from(part) - 1], numbers(&timeline));
            for cell in powers.size().cells() {
                let entries = history
                    .entries(cell)
                    .iter()
                    .filter_map(|entry| entry.up_to(turn, phase));
                let sum = entries.fold(case.powers()[cell], |power, entry| {
                    power.saturating_add_signed(entry.by)
                });
                assert_eq!(sum, powers[cell]);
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
    let cases: Vec<_> = samples::cases(120).collect();
    for start in cases
        .iter()
        .filter_map(|case| case.downcast::<expansion::ExpansionCase>())
    {
        let (mut board, players) = (start.board(), 1..=start.speeds().len() as u8);
        let history = History::record(start.clone(), |_| true).unwrap();
        let (mut engine, mut timeline) =
            (expansion::Engine::new(start.clone()), Timeline::of(start));
        let (mut before, mut time) = (board.clone(), 0);
        while let Some(made) = engine.step_watching(|wave| {
            wave.cells()
                .for_each(|cell| board[cell] = Land::Castle(wave.player));
            time += 1;
            timeline.seek(Seek::Wave(Way::Forward));
            let shown = timeline.view().board;
let is_of = |player, cell| matches!(shown.tile(cell).tone, crate::view::Tone::Team { team, .. } if team == player);
 for player in players.clone() {
                let stats = history.player_stats(player, time);
                assert!(
                    castles(&board, player).eq(shown
                        .size()
                        .cells()
                        .filter(|&cell| is_of(player, cell)))
                );
                assert_eq!(stats.castles as usize, castles(&board, player).count());
                assert_eq!(stats.frontier, frontier(&board, player));
            }
        }) {
            let step = timeline.position().step;
            assert_eq!(history.get(step), Some(made));
            let happened = |incident| history.incidents().contains(&(step as u32, incident));
            for player in players.clone() {
                let out = frontier(&before, player) > 0 && frontier(&board, player) == 0;
                assert_eq!(happened(Incident::Out(player)), out);
                let met = |board: &Grid<Land>| {
                    castles(board, made.player)
                        .any(|cell| touches(board, cell, Land::Castle(player)))
                };
                let meets = player != made.player && met(&board) && !met(&before);
                assert_eq!(happened(Incident::Meet(made.player, player)), meets);
            }
            before = board.clone();
        }
    }
}

fn events(text: &str, name: &str) -> Vec<Moment> {
    let mut timeline = Timeline::of(&*samples::case(text));
    let name = crate::view::msg!(format!("event-{name}"));
    let kind = timeline
        .game()
        .events
        .iter()
        .position(|events| events.name == name)
        .unwrap();
    let positions = walk(&mut timeline, Seek::Event(Way::Forward, Some(kind)));
    positions[1..]
        .iter()
        .map(|&position| timeline.game().moment_at(position))
        .collect()
}

#[test]
fn events_are_at_the_steps_that_show_them() {
    let phase = |turn, phase: Phase| Moment::after(turn, phase as u8 + 1);
    assert_eq!(events(DETOUR, "tie-break"), [phase(1, Phase::Attacker)]);
    assert_eq!(
        events(DETOUR, "wrap"),
        [1, 2, 3].map(|turn| phase(turn, Phase::Attack))
    );
    assert_eq!(events(DETOUR, "bomb"), [phase(3, Phase::Attack)]);
    assert_eq!(events("1 2 5\n1 2\n", "break"), [phase(1, Phase::Broken)]);
    assert_eq!(
        events("1 9 2\n1 3\n1.......2\n", "lead"),
        [Moment::after(1, 2)]
    );
}

#[test]
fn a_cell_leads_to_the_wave_that_claimed_it() {
    let mut timeline = Timeline::of(&*samples::case(POCKET));
    assert!(timeline.seek(Seek::Change(Way::Forward, Cell::new(0, 3))));
    assert_eq!(
        timeline.game().moment_at(timeline.position()),
        Moment::Step {
            turn: 2,
            part: 1,
            wave: Some(1)
        }
    );
    assert!(!timeline.seek(Seek::Change(Way::Forward, Cell::new(0, 5))));
}

#[test]
fn playing_a_game_through_can_be_cancelled() {
    let puzzle = turret::TurretCase::new(&[[1, 1_000_000, 1_000_000]], 1000).unwrap();
    assert!(Game::play(&puzzle, &mut |_| false).is_none());
}
