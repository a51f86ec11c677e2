//! Random small changes to a probe.

use crate::check::boards::{Cut, lands, turrets, with, without_player};
use crate::grid::{Cell, Grid, Size};
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::{self, Land};
use crate::puzzles::turret;
use crate::random::Random;

/// One to three changes. A turret board keeps its size. Gives nothing if a change leaves the judge's limits.
pub(in crate::check) fn varied(puzzle: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    (0..random.count(1..=3)).try_fold(puzzle.clone(), |puzzle, _| match &puzzle {
        Puzzle::Turret(puzzle) => vary_turrets(puzzle, random),
        Puzzle::Expansion(puzzle) => vary_lands(puzzle, random),
    })
}

fn any_cell(size: Size, random: &mut Random) -> Cell {
    Cell::new(
        random.count(0..=size.rows - 1),
        random.count(0..=size.cols - 1),
    )
}

fn vary_turrets(puzzle: &turret::TurretCase, random: &mut Random) -> Option<Puzzle> {
    let (powers, size, turns) = (puzzle.powers(), puzzle.size(), puzzle.turns());
    let live: Vec<Cell> = size.cells().filter(|&cell| powers[cell] > 0).collect();
    let (one, other, anywhere) = (
        random.pick(&live),
        random.pick(&live),
        any_cell(size, random),
    );
    // These differences make ties after a boost or a repair.
    let boost = (size.rows + size.cols) as i32;
    let nudge = random.pick(&[0, 1, 2, 3, boost - 1, boost, boost + 1, 2 * boost, 25])
        * random.pick(&[1, -1]);
    let nudged = |power: u32| power.saturating_add_signed(nudge);
    let where_live = |changes: &dyn Fn(u32) -> bool| {
        let power = |cell| {
            if powers[cell] > 0 && changes(powers[cell]) {
                nudged(powers[cell])
            } else {
                powers[cell]
            }
        };
        Grid::from_fn(size, power)
    };
    let powers = match random.count(0..=8) {
        0 => with(powers, one, 0),
        1 => with(powers, one, nudged(powers[one])),
        2 => with(powers, one, nudged(powers[other])),
        3 => with(powers, anywhere, nudged(powers[other])),
        4 => with(&with(powers, one, powers[anywhere]), anywhere, powers[one]),
        5 => where_live(&|power| power == powers[one]),
        6 => where_live(&|power| power >= powers[one]),
        7 => {
            let shift = random.pick(&[(0, 1), (1, 0), (0, -1), (-1, 0)]);
            Grid::from_fn(size, |cell| powers[size.wrapped(cell, shift)])
        }
        _ => {
            return turrets(
                powers.clone(),
                turns.saturating_add_signed(random.pick(&[1, -1])),
            );
        }
    };
    turrets(powers, turns)
}

fn vary_lands(puzzle: &expansion::ExpansionCase, random: &mut Random) -> Option<Puzzle> {
    let (board, size, mut speeds) = (puzzle.board(), puzzle.size(), puzzle.speeds().to_vec());
    let (one, other) = (any_cell(size, random), any_cell(size, random));
    let player = random.count(1..=speeds.len());
    let board = match random.count(0..=7) {
        0 => with(&board, one, Land::Empty),
        1 => with(&board, one, Land::Wall),
        2 => with(&board, one, Land::Castle(player as u8)),
        3 => with(&with(&board, one, board[other]), other, board[one]),
        4 if size.area() > 1 => random.pick(&Cut::all(size)).of(&board),
        5 => return without_player(puzzle, player as u8, Land::Wall),
        6 if size.area() <= 20 => {
            let grown = random.pick(&[
                Size::new(size.rows + 1, size.cols),
                Size::new(size.rows, size.cols + 1),
            ]);
            Grid::from_fn(grown, |cell| {
                if size.contains(cell) {
                    board[cell]
                } else {
                    Land::Empty
                }
            })
        }
        _ => {
            speeds[player - 1] =
                speeds[player - 1].saturating_add_signed(random.pick(&[1, -1, 2, -2]));
            board
        }
    };
    lands(&board, &speeds)
}
