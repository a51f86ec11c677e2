//! Boards that a program printed while it played the case above them. They are not cases.

use crate::grid::Cell;
use crate::puzzles::CaseRef;
use crate::syntax::{Header, Lines, Number, words};

/// Any few numbers could be a printout of a board with fewer cells than this.
const MIN_CELLS: usize = 9;
/// Enough rows to tell, and a bound on the time.
const MAX_ROWS: usize = 10;

/// Whether the next lines are a board that the case could become.
pub(super) fn is_at(case: Option<&CaseRef>, mut lines: Lines) -> bool {
    let Some(case) = case.filter(|case| case.size().area() >= MIN_CELLS) else {
        return false;
    };
    (0..case.size().rows.min(MAX_ROWS)).all(|row| {
        let mut cells = words(lines.next().map_or("", |line| line.text));
        let fits = |col| {
            let number = cells.next().and_then(Number::parse);
            number.is_some_and(|number| case.could_become(Cell { row, col }, number))
        };
        (0..case.size().cols).all(fits) && cells.next().is_none()
    })
}

/// Whether the program could have printed both the three numbers and the board under them.
pub(super) fn is_under(case: Option<&CaseRef>, numbers: &Header, lines: Lines) -> bool {
    let is_heading = |case: &&CaseRef| {
        let (named, size) = (numbers.size(), case.size());
        // A row, a column and a value, counted from 0 or from 1.
        let is_cell = |first| {
            (first..size.rows + first).contains(&named.rows)
                && (first..size.cols + first).contains(&named.cols)
        };
        named != size && (is_cell(0) || is_cell(1)) || case.could_print(numbers)
    };
    is_at(case.filter(is_heading), lines)
}
