//! Measures of puzzles, and small edits to them.

use std::ops::ControlFlow::Continue;

use crate::grid::{Cell, Grid, Size};
use crate::mistakes::{self, Ending, Fault};
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::{self, Land};
use crate::puzzles::turret;

/// The most cells that a case should have.
pub(super) const MOST_DRAWN: usize = 30;

/// Gives nothing for a board that the judge would not give.
pub(super) fn turrets(powers: Grid<u32>, turns: u32) -> Option<Puzzle> {
    turret::TurretCase::from_grid(powers, turns)
        .ok()
        .map(Puzzle::Turret)
        .filter(|puzzle| puzzle.unjudged().is_none())
}

/// Gives nothing for a board that the judge would not give.
pub(super) fn lands(board: &Grid<Land>, speeds: &[u64]) -> Option<Puzzle> {
    expansion::ExpansionCase::from_grid(board, speeds)
        .ok()
        .map(Puzzle::Expansion)
        .filter(|puzzle| puzzle.unjudged().is_none())
}

/// Orders puzzles from the easiest to read: by cells, turns or players, what stands on the board, and its numbers.
pub(super) fn bulk(puzzle: &Puzzle) -> [u64; 4] {
    let area = puzzle.size().area() as u64;
    match puzzle {
        Puzzle::Turret(puzzle) => {
            let live = puzzle
                .powers()
                .values()
                .iter()
                .filter(|&&power| power > 0)
                .map(|&power| u64::from(power));
            [
                area,
                puzzle.turns().into(),
                live.clone().count() as u64,
                live.sum(),
            ]
        }
        Puzzle::Expansion(puzzle) => {
            let taken = puzzle
                .size()
                .cells()
                .filter(|&cell| puzzle.land(cell) != Land::Empty)
                .count();
            [
                area,
                puzzle.speeds().len() as u64,
                taken as u64,
                puzzle.speeds().iter().sum(),
            ]
        }
    }
}

/// A case that would not shrink is drawn all the same, if it is no larger than a turret board.
pub(super) fn is_drawn(puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    size.area() <= MOST_DRAWN || size.rows.max(size.cols) <= 10
}

/// Whether a right program needs more than an instant.
pub(super) fn is_large(puzzle: &Puzzle) -> bool {
    match puzzle {
        Puzzle::Turret(puzzle) => puzzle.turns() > 100,
        Puzzle::Expansion(puzzle) => puzzle.size().area() > 2500,
    }
}

pub(super) fn has_huge_speed(puzzle: &Puzzle) -> bool {
    matches!(puzzle, Puzzle::Expansion(puzzle) if puzzle.speeds().iter().any(|&speed| speed > 1_000_000))
}

pub(super) fn is_square(puzzle: &Puzzle) -> bool {
    puzzle.size().rows == puzzle.size().cols
}

/// Whether a turn begins with no turret under 5000, which the judge's tests never reach.
pub(super) fn is_past_the_judge(puzzle: &Puzzle, faults: &[Fault]) -> bool {
    let reaches = |faults: &[Fault]| {
        mistakes::play(puzzle, &[faults, &[Fault::MinimumStartsAt5000]].concat())
            == Ending::Undefined
    };
    // A faulty game may get there when the true one does not.
    matches!(puzzle, Puzzle::Turret(_))
        && (reaches(&[])
            || (reaches(faults) && mistakes::play(puzzle, faults) != Ending::Undefined))
}

pub(super) fn turns_played(puzzle: &turret::TurretCase, faults: &[Fault]) -> u32 {
    let mut played = 0;
    mistakes::turret::play(puzzle, faults, |moment, _| {
        if let Moment::Phase { turn, .. } = moment {
            played = turn;
        }
        Continue(())
    });
    played
}

pub(super) fn last_board(puzzle: &expansion::ExpansionCase, faults: &[Fault]) -> Grid<Land> {
    let mut board = puzzle.board();
    mistakes::expansion::play(puzzle, faults, |moment, game| {
        if moment == Moment::End {
            board.clone_from(&game.board);
        }
        Continue(())
    });
    board
}

pub(super) fn with<T: Clone>(grid: &Grid<T>, cell: Cell, value: T) -> Grid<T> {
    let mut grid = grid.clone();
    grid[cell] = value;
    grid
}

pub(super) fn mapped<T: Copy>(grid: &Grid<T>, change: impl Fn(T) -> T) -> Grid<T> {
    Grid::from_fn(grid.size(), |cell| change(grid[cell]))
}

pub(super) fn transposed<T: Copy>(grid: &Grid<T>) -> Grid<T> {
    Grid::from_fn(Size::new(grid.size().cols, grid.size().rows), |cell| {
        grid[Cell::new(cell.col, cell.row)]
    })
}

/// Rows or columns to take out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    rows: bool,
    from: usize,
    count: usize,
}

impl Cut {
    /// The widest first. Wide cuts are made only at the ends and in the middle, to keep their number down.
    pub(super) fn all(size: Size) -> Vec<Self> {
        let mut cuts = Vec::new();
        for (rows, side) in [(true, size.rows), (false, size.cols)] {
            let counts = std::iter::successors(Some(side / 2), |count| Some(count / 2))
                .take_while(|&count| count > 0);
            for count in counts {
                let last = side - count;
                let places = if count == 1 && side <= 12 {
                    (0..=last).rev().collect()
                } else {
                    vec![last, 0, last / 2]
                };
                cuts.extend(places.into_iter().map(|from| Self { rows, from, count }));
            }
        }
        cuts.sort_by_key(|cut| {
            std::cmp::Reverse(cut.count * if cut.rows { size.cols } else { size.rows })
        });
        cuts
    }

    /// Each row with each column, which leaves a square board square.
    pub(super) fn crosses(size: Size) -> impl Iterator<Item = [Self; 2]> {
        let line = |rows, from| Self {
            rows,
            from,
            count: 1,
        };
        size.cells()
            .map(move |cell| [line(true, cell.row), line(false, cell.col)])
    }

    pub(super) fn of<T: Copy>(self, grid: &Grid<T>) -> Grid<T> {
        let Size { rows, cols } = grid.size();
        let past = |at: usize| if at < self.from { at } else { at + self.count };
        if self.rows {
            Grid::from_fn(Size::new(rows - self.count, cols), |cell| {
                grid[Cell::new(past(cell.row), cell.col)]
            })
        } else {
            Grid::from_fn(Size::new(rows, cols - self.count), |cell| {
                grid[Cell::new(cell.row, past(cell.col))]
            })
        }
    }
}

/// The game without one player, whose castles become `left`.
pub(super) fn without_player(
    puzzle: &expansion::ExpansionCase,
    gone: u8,
    left: Land,
) -> Option<Puzzle> {
    let board = mapped(&puzzle.board(), |land| match land {
        Land::Castle(player) if player == gone => left,
        Land::Castle(player) if player > gone => Land::Castle(player - 1),
        land => land,
    });
    let mut speeds = puzzle.speeds().to_vec();
    speeds.remove(usize::from(gone - 1));
    lands(&board, &speeds)
}

/// The game with walls on the cells that nobody claims.
pub(super) fn without_pockets(
    puzzle: &expansion::ExpansionCase,
    faults: &[Fault],
) -> Option<Puzzle> {
    let last = last_board(puzzle, faults);
    let walled = |cell| {
        if last[cell] == Land::Empty {
            Land::Wall
        } else {
            puzzle.land(cell)
        }
    };
    lands(&Grid::from_fn(puzzle.size(), walled), puzzle.speeds())
}
