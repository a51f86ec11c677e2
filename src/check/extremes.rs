//! Boards at the edges of the judge's limits, and random ones.

use super::boards::{is_past_the_judge, lands, turns_played, turrets, without_pockets};
use crate::grid::{Cell, Grid, Size};
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::expansion::{self, Land};
use crate::puzzles::turret;
use crate::random::Random;

const FASTEST: u64 = 1_000_000_000;

fn drawn(rows: &[&str], speeds: &[u64]) -> Option<Puzzle> {
    expansion::ExpansionCase::new(rows, speeds)
        .ok()
        .map(Puzzle::Expansion)
}

/// Boards with no broken turret, on which the weakest starts far from the strongest and the game runs all its turns.
pub(super) fn open_boards(turns: u32) -> Vec<Puzzle> {
    let board = |(seed, side): (u64, usize)| {
        let mut random = Random::new(seed);
        let mut powers = Grid::from_fn(Size::new(side, side), |_| random.range(2000..=4000) as u32);
        powers[Cell::new(0, 0)] = 1;
        powers[Cell::new(side / 2, side / 2)] = 4500;
        let played = turns_played(
            &turret::TurretCase::from_grid(powers.clone(), turns).ok()?,
            &[],
        );
        turrets(powers, if side == 10 { played } else { 1 })
    };
    (0..).zip([10, 5, 10, 10, 10]).filter_map(board).collect()
}

/// Games in which some turrets pass 5000, by repair or by the boost, while another stays below it.
pub(super) fn partly_past_5000() -> Vec<Puzzle> {
    let board = |([a, b, c, d], turns): ([u32; 4], u32)| {
        turret::TurretCase::new(&[[a, 0, b, 0], [0; 4], [c, 0, d, 0], [0; 4]], turns)
            .ok()
            .map(Puzzle::Turret)
    };
    let games = [
        ([5000, 4999, 4998, 1], 3),
        ([5000, 5000, 5000, 1], 2),
        ([5000, 0, 4996, 4995], 1),
    ];
    games.into_iter().filter_map(board).collect()
}

/// Players with huge speeds and nowhere to go. On most, a slow player keeps the game going for many rounds.
pub(super) fn huge_speeds() -> Vec<Puzzle> {
    let all_but = |slow: usize| {
        (1..=9)
            .map(|player| if player == slow { 1 } else { FASTEST })
            .collect::<Vec<_>>()
    };
    let boards = [
        drawn(&["12345678#9...................."], &all_but(9)),
        drawn(&["1."], &[FASTEST]),
        drawn(&["23456789#1", "#########.", ".........."], &all_but(1)),
        drawn(
            &["12346", "789##", "###5.", "####.", ".....", ".####"],
            &all_but(5),
        ),
    ];
    boards.into_iter().flatten().collect()
}

/// One winding passage, which the last player walks a cell a round.
pub(super) fn corridor(side: usize) -> Option<Puzzle> {
    let (shape, rows, cols) = (
        Some(expansion::generate::Shape::Corridor),
        Some(side),
        Some(side),
    );
    let request = expansion::generate::Request {
        shape,
        rows,
        cols,
        players: Some(2),
        largest: false,
    };
    request
        .generate(&mut Random::new(0))
        .ok()
        .map(Puzzle::Expansion)
}

/// Quick boards at the limits, which every program is given.
pub(super) fn edges(kind: Kind) -> Vec<Puzzle> {
    let mut random = Random::new(1);
    match kind {
        Kind::Turret => {
            let even = [(4, 1, 3), (10, 5000, 2)].map(|(side, power, turns)| {
                turrets(Grid::filled(Size::new(side, side), power), turns)
            });
            let sized =
                [(4, 10, 12), (10, 4, 12), (10, 10, 30), (4, 4, 100)].map(|(rows, cols, turns)| {
                    turrets(
                        Grid::from_fn(Size::new(rows, cols), |_| {
                            (random.range(0..=2).min(1) * random.range(1..=900)) as u32
                        }),
                        turns,
                    )
                });
            even.into_iter().chain(sized).flatten().collect()
        }
        Kind::Expansion => {
            let tiny = [
                drawn(&["1"], &[1]),
                drawn(&["123", "456", "789"], &[1; 9]),
                drawn(&["1#", "#2"], &[3, 3]),
            ];
            let sized = [(1, 1000, 2), (1000, 1, 2), (4, 7, 9), (40, 40, 9)].map(
                |(rows, cols, players)| {
                    let (shape, rows, cols) = (
                        Some(expansion::generate::Shape::Plain),
                        Some(rows),
                        Some(cols),
                    );
                    let request = expansion::generate::Request {
                        shape,
                        rows,
                        cols,
                        players: Some(players),
                        largest: false,
                    };
                    without_pockets(&request.generate(&mut random).ok()?, &[])
                },
            );
            tiny.into_iter().chain(sized).flatten().collect()
        }
    }
}

/// `square` is for a program that is already known to fail when N ≠ M.
pub(super) fn random(kind: Kind, square: bool, random: &mut Random) -> Option<Puzzle> {
    let roomy = random.chance(15);
    match kind {
        Kind::Turret => {
            let rows = random.count(4..=if roomy { 10 } else { 5 });
            let cols = if square {
                rows
            } else {
                random.count(4..=if roomy { 10 } else { 6 })
            };
            let turns = roomy.then(|| random.range(1..=60) as u32);
            let request = turret::generate::Request {
                rows: Some(rows),
                cols: Some(cols),
                turns,
                ..Default::default()
            };
            request.generate(random).ok().map(Puzzle::Turret)
        }
        Kind::Expansion => {
            let [rows, cols] =
                [5, 6].map(|side| Some(random.count(2..=if roomy { 20 } else { side })));
            expansion::generate::Request {
                rows,
                cols,
                ..Default::default()
            }
            .generate(random)
            .ok()
            .map(Puzzle::Expansion)
        }
    }
}

/// The judge's largest inputs, each made when it is needed.
pub(super) fn largest(kind: Kind) -> Box<dyn Iterator<Item = Puzzle>> {
    let mut random = Random::new(2);
    match kind {
        Kind::Turret => {
            let shapes = [
                turret::generate::Shape::Plain,
                turret::generate::Shape::Ties,
                turret::generate::Shape::Sparse,
            ];
            let boards = shapes.into_iter().filter_map(move |shape| {
                let request = turret::generate::Request {
                    shape: Some(shape),
                    largest: true,
                    ..Default::default()
                };
                request.generate(&mut random).ok().map(Puzzle::Turret)
            });
            Box::new(
                open_boards(1000)
                    .into_iter()
                    .take(1)
                    .chain(boards)
                    .filter(|puzzle| !is_past_the_judge(puzzle, &[])),
            )
        }
        Kind::Expansion => {
            // One move takes the whole corridor, a path far longer than any cap on the speed but the right one.
            let in_one_move = || match corridor(1000)? {
                Puzzle::Expansion(puzzle) => {
                    let mut board = puzzle.board();
                    board[Cell::new(0, 1)] = Land::Empty;
                    board[Cell::new(998, 0)] = Land::Castle(2);
                    lands(&board, &[1_000_000, 1])
                }
                Puzzle::Turret(_) => None,
            };
            let open = move || {
                let shape = Some(expansion::generate::Shape::Plain);
                without_pockets(
                    &expansion::generate::Request {
                        shape,
                        largest: true,
                        ..Default::default()
                    }
                    .generate(&mut random)
                    .ok()?,
                    &[],
                )
            };
            let boards = std::iter::once_with(|| corridor(1000)).chain(std::iter::once_with(open));
            Box::new(boards.chain(std::iter::once_with(in_one_move)).flatten())
        }
    }
}
