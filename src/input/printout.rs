//! Boards that a program printed while it played the case above them. They are not cases.

use itertools::Itertools;

use crate::grid::{Cell, Size};
use crate::puzzles::CaseRef;
use crate::syntax::{Header, Lines, count_numbers, split_prefix, words};

/// Any few numbers could be a printout of a board with fewer cells than this.
const MIN_CELLS: usize = 9;
/// Enough rows to tell, and a bound on the time.
const MAX_ROWS: usize = 10;
/// Another case of the same size rarely agrees in this many cells that cannot change freely.
const MIN_FIXED_CELLS: usize = 4;
/// A value that only a freely changing cell could have.
const ANY_VALUE: &str = "1000";

fn top(case: &CaseRef) -> Size {
    Size::new(case.size().rows.min(MAX_ROWS), case.size().cols)
}

/// Whether the next lines are a board that the case could become.
pub(super) fn is_at(case: Option<&CaseRef>, mut lines: Lines) -> bool {
    let Some(case) = case.filter(|case| case.size().area() >= MIN_CELLS) else {
        return false;
    };
    let Size { rows, cols } = top(case);
    (0..rows).all(|row| {
        let mut cells = words(lines.next().map_or("", |line| line.text))
            .take(cols + 1)
            .collect_vec();
        // A map is printed without spaces.
        if let [word] = cells[..]
            && word.len() == cols
        {
            cells = word.split_inclusive(|_| true).collect();
        }
        let fits = |(col, text)| case.could_become(Cell { row, col }, text);
        cells.len() == cols && cells.into_iter().enumerate().all(fits)
    })
}

/// As `is_at`, and the board has enough in common with the case to be passed over in silence. `line` is its first row.
pub(super) fn is_surely_at(case: &CaseRef, lines: Lines, line: &str) -> bool {
    let mut fixed = top(case)
        .cells()
        .filter(|&cell| !case.could_become(cell, ANY_VALUE));
    // A `#` at the start may be a cell or a comment.
    (is_at(Some(case), lines) || is_at(Some(case), lines.under(line)))
        && fixed.nth(MIN_FIXED_CELLS - 1).is_some()
}

/// Whether the program could have printed both the three numbers and the board under them.
pub(super) fn is_under(case: Option<&CaseRef>, numbers: &Header, lines: Lines) -> bool {
    let is_heading = |case: &&CaseRef| {
        let named = numbers.size();
        let is_cell = [0, 1]
            .iter()
            .any(|&first| cell_named(case, numbers, first).is_some());
        is_cell && named != case.size() || case.could_print(numbers)
    };
    is_at(case.filter(is_heading), lines)
}

/// Whether a line above a printed board is surely the program's too: a turn, an answer, or a cell and its value.
pub(super) fn is_caption(case: &CaseRef, line: &str, board: Lines) -> bool {
    let is_cell = |numbers: Header| {
        let has_value = |cell: Cell| {
            let row = { board }.nth(cell.row);
            row.and_then(|row| words(row.text).nth(cell.col)) == Some(numbers.third.word)
        };
        // A header with a typo still has one of the board's sides.
        let (named, size) = (numbers.size(), case.size());
        let is_unlike_header = named.rows != size.rows && named.cols != size.cols;
        let mut cells = [0, 1]
            .into_iter()
            .filter_map(|first| cell_named(case, &numbers, first));
        cells.any(|cell| is_unlike_header || has_value(cell))
    };
    let width = count_numbers(split_prefix(line).1);
    width == Some(1)
        || width == Some(case.answer_length())
        || width == Some(Header::LENGTH) && Header::parse(line).is_some_and(is_cell)
}

/// The cell that the first two numbers name, if rows and columns count from `first`.
fn cell_named(case: &CaseRef, numbers: &Header, first: usize) -> Option<Cell> {
    let Size { rows, cols } = numbers.size();
    let cell = Cell::new(rows.checked_sub(first)?, cols.checked_sub(first)?);
    case.size().contains(cell).then_some(cell)
}
