//! Boards that a program printed while it played the case above them.

use super::lines::Lines;
use super::words::{Number, words};
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::Land;

/// Whether the next lines are numbers that the puzzle's board could become: what is broken or built stays so.
pub(super) fn is_of(puzzle: &Puzzle, mut lines: Lines) -> bool {
    // Enough to tell, and a bound on the time.
    const MOST_ROWS: usize = 10;
    let size = puzzle.size();
    let could_become = |cell: Cell, number: Number| match puzzle {
        Puzzle::Turret(puzzle) => {
            puzzle.powers()[cell] > 0 || number.negative || number.magnitude == 0
        }
        Puzzle::Expansion(puzzle) => match puzzle.land(cell) {
            Land::Castle(player) => number.magnitude == u64::from(player),
            Land::Empty | Land::Wall => number.magnitude <= 10,
        },
    };
    (0..size.rows.min(MOST_ROWS)).all(|row| {
        let mut cells = words(lines.next().map_or("", |line| line.text));
        let mut fits = |col| {
            cells
                .next()
                .and_then(Number::parse)
                .is_some_and(|number| could_become(Cell { row, col }, number))
        };
        (0..size.cols).all(&mut fits) && cells.next().is_none()
    })
}
