//! Each example teaches what its name says.

use crate::grid::{Cell, Direction, Size};
use crate::locale::Locale;
use crate::puzzles::expansion::{self, Incident, Ownership, Stop};
use crate::puzzles::turret::{self, Attack, Key, Phase, Turn};
use crate::text::width;
use crate::{examples, samples};

fn turns(name: &str) -> Vec<Turn> {
    let mut engine = turret::Engine::new(samples::example(name).downcast().unwrap());
    std::iter::from_fn(|| engine.step()).collect()
}

fn history(name: &str) -> expansion::History {
    expansion::History::record(samples::example(name).downcast().cloned().unwrap(), |_| {
        true
    })
    .unwrap()
}

#[test]
fn every_example_is_as_the_judge_would_give_it() {
    for example in examples::all() {
        let (case, name) = (example.case(), example.get().name);
        assert_eq!(
            (case.puzzle(), case.unjudged()),
            (example.puzzle, None),
            "{name}"
        );
        assert_eq!(case.to_string(), example.get().text, "{name}");
        assert_eq!(samples::example(name), case);
    }
}

#[test]
fn every_lesson_fits_a_line() {
    for lesson in examples::all().flat_map(|example| {
        [Locale::ENGLISH, Locale::KOREAN].map(|locale| locale.say(&example.get().lesson()))
    }) {
        assert!(width(&lesson) <= 70, "{lesson}");
    }
}

#[test]
fn each_tie_is_settled_by_the_key_in_its_name_and_the_next_key_disagrees() {
    for (suffix, key, next) in [
        ("recency", Key::LastAttack, Some(Key::Sum)),
        ("sum", Key::Sum, Some(Key::Column)),
        ("column", Key::Column, None),
    ] {
        let weakest = turns(&format!("attacker-{suffix}")).pop().unwrap().weakest;
        let strongest = turns(&format!("victim-{suffix}")).pop().unwrap().strongest;
        assert_eq!(
            [weakest.deciding_key(), strongest.deciding_key()],
            [Some(key); 2]
        );
        if let Some(next) = next {
            assert!(
                weakest.runners_up[0].value(next) > weakest.chosen.value(next),
                "{suffix}"
            );
            assert!(
                strongest.runners_up[0].value(next) < strongest.chosen.value(next),
                "{suffix}"
            );
        }
    }
}

#[test]
fn direction_order_takes_right_before_down() {
    let Attack::Laser { forks, .. } = &turns("direction-order")[0].attack else {
        panic!("a bomb")
    };
    let choices: Vec<_> = forks
        .iter()
        .map(|fork| (fork.taken.direction, fork.passed_over.clone()))
        .collect();
    assert_eq!(choices, vec![(Direction::Right, vec![Direction::Down]); 2]);
}

#[test]
fn the_wrapping_laser_crosses_two_edges() {
    assert_eq!(turns("wrapping-laser")[0].attack.wraps(), 2);
}

#[test]
fn the_corner_bomb_hits_all_four_corners() {
    let turn = &turns("corner-bomb")[0];
    assert!(!turn.is_laser());
    for corner in [
        Cell::new(0, 0),
        Cell::new(0, 4),
        Cell::new(4, 0),
        Cell::new(4, 4),
    ] {
        assert!(turn.hits().any(|hit| hit.cell == corner), "{corner}");
    }
}

#[test]
fn the_attacker_is_spared_inside_its_blast() {
    let turn = &turns("attacker-spared")[0];
    assert!(matches!(&turn.attack, Attack::Bomb { blast } if blast.contains(&turn.attacker())));
    assert_eq!(
        turn.board_after(Phase::Repair)[turn.attacker()],
        turn.damage()
    );
}

#[test]
fn the_last_turret_ends_the_game_early() {
    let turns = turns("last-turret");
    assert_eq!(turns.len(), 2);
    assert_eq!(
        turns[1]
            .board_after(Phase::Repair)
            .values()
            .iter()
            .filter(|&&power| power > 0)
            .count(),
        1
    );
}

#[test]
fn the_siege_opens_with_a_long_wrapping_laser_and_goes_on_to_bombs_and_breaks() {
    let turns = turns("long-siege");
    assert!((30..=50).contains(&turns.len()));
    assert!(turns[0].splashes.len() >= 12 && turns[0].attack.wraps() >= 2);
    assert!(turns.iter().filter(|turn| !turn.is_laser()).count() >= 8);
    assert!(turns.iter().flat_map(Turn::breaks).count() >= 8);
    assert!(turns.iter().all(|turn| {
        turn.board_after(Phase::Repair)
            .values()
            .iter()
            .all(|&power| power < 1000)
    }));
}

#[test]
fn the_citadel_has_a_pocket_and_changes_of_lead() {
    let game = history("citadel");
    assert_eq!(game.size(), Size::new(19, 19));
    assert!((12..=25).contains(&game.round_of(game.moves())));
    assert!(game.unreached() > 0);
    assert!(
        game.incidents()
            .iter()
            .filter(|(_, incident)| matches!(incident, Incident::TakesLead(_)))
            .count()
            >= 4
    );
}

#[test]
fn the_first_to_move_wins_the_race_for_the_gap() {
    let game = history("race-for-the-gap");
    assert_eq!(game.speed(1), game.speed(2));
    assert!(
        game.size()
            .cells()
            .filter(|cell| cell.col > 5)
            .all(|cell| game.ownership(cell).owner() == 1)
    );
}

#[test]
fn the_pocket_stays_empty() {
    let game = history("walled-off-pocket");
    assert_eq!(
        (game.unreached(), game.ownership(Cell::new(3, 4))),
        (5, Ownership::UNREACHED)
    );
}

#[test]
fn all_castles_spread_in_the_first_wave() {
    let game = history("all-castles-at-once");
    let wave: Vec<Cell> = game.wave(1).collect();
    assert_eq!(game.frontier(1, 0).count(), 4);
    for castle in game.frontier(1, 0) {
        assert!(
            wave.iter()
                .any(|cell| cell.row.abs_diff(castle.row) + cell.col.abs_diff(castle.col) == 1)
        );
    }
}

#[test]
fn one_move_goes_round_the_corner_but_not_through_the_wall() {
    let game = history("round-the-corner");
    let [bent, behind_wall] =
        [Cell::new(4, 3), Cell::new(0, 2)].map(|cell| game.claim(cell).unwrap());
    assert_eq!((bent.number, bent.wave), (1, 7));
    assert!(behind_wall.round > 1);
}

#[test]
fn a_huge_speed_stops_when_there_is_nowhere_left() {
    let game = history("huge-speed");
    let made = game.get(2).unwrap();
    assert_eq!(
        (game.speed(made.player), made.stop),
        (1_000_000_000, Stop::NowhereLeft)
    );
    assert!(made.waves > 20);
}

#[test]
fn nine_players_move_in_order_and_the_earlier_wins_a_tie() {
    let game = history("nine-players");
    assert!((1..=9).all(|player| game.get(player.into()).unwrap().player == player));
    assert_eq!(
        [(0, 2), (2, 2), (6, 6)].map(|(row, col)| game.ownership(Cell::new(row, col)).owner()),
        [1, 1, 5]
    );
}
