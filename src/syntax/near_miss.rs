//! Whether lines that do not fit a header were meant to.
//!
//! `4 5 3` above four rows of six numbers is a case with a wrong M. `2023 4 9` above a sentence is a date.

use super::cells::{Cells, even_size};
use super::header::Header;
use super::number::count_numbers;
use super::reader::Reader;
use crate::grid::Size;

/// The longest side of the boards that people type and programs print.
pub(crate) const MAX_USUAL_SIDE: usize = 10;
/// Any two lines may be as wide as each other. So a count of rows alone agrees with N only from here on.
const MIN_TELLING_ROWS: usize = 3;
/// This many rows of the right width agree with a header, however many it asks for.
const ENOUGH_ROWS: usize = 5;

/// How near the lines under a header come to being its case.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NearMiss {
    /// How many lines agree with the header. With none, the header is taken for stray numbers.
    pub(crate) lines: usize,
    /// The board has M rows of N cells.
    pub(crate) is_swapped: bool,
}

impl Reader<'_, '_> {
    /// Rows agree with the header if they have its width, or its height, or both the other way round.
    pub(crate) fn near_miss(&self) -> NearMiss {
        let (size, mut near) = (self.header.size(), NearMiss::default());
        let is_distinctive = self.cells.is_distinctive(size, self.taken.after);
        if let Some(rest) = self.rest {
            near.lines = usize::from(is_distinctive && self.is_most_of_board(rest));
            return near;
        }
        let Some((board, widths)) = self.board_ahead() else {
            return near;
        };
        // Answers, counts and other headers have up to three numbers, so rows that narrow must nearly fit both sides.
        let is_wide = |cols| cols > Header::LENGTH;
        let is_tall = size.rows >= MIN_TELLING_ROWS;
        let nearly_as_tall = is_tall && widths.len() >= ENOUGH_ROWS.min(size.rows - 1);
        let nearly_as_wide = board.cols.abs_diff(size.cols) <= 1;
        let height_agrees =
            is_tall && board.rows == size.rows && (is_wide(board.cols) || nearly_as_wide);
        near.is_swapped = board == Size::new(size.cols, size.rows)
            && board != size
            && board.rows.min(board.cols) > 1;
        // Three numbers among words are common in prose and code, so they need more of a board.
        if !self.header.is_bare() && (!is_distinctive || widths.len() == 1) {
            near.lines = 0;
        } else if board == size || height_agrees || near.is_swapped {
            near.lines = board.rows;
        } else if is_wide(size.cols) || nearly_as_tall && size.cols > 1 {
            let rows = widths.iter().take(size.rows + 1);
            near.lines = rows.filter(|&&width| width == size.cols).count();
        }
        near
    }

    /// The size of the even rows ahead, and the widths of all rows up to the header of the next case.
    pub(crate) fn board_ahead(&self) -> Option<(Size, Vec<usize>)> {
        let mut widths = Vec::new();
        // One row more than either side is enough to tell that the board is too tall.
        let Size { rows, cols } = self.header.size();
        let ahead = self.cells.widths(self.taken.after);
        for (width, here) in ahead.take(rows.max(cols).max(ENOUGH_ROWS) + 1) {
            // Trying every row of a table three wide would cost too much.
            let next = || count_numbers(here.take(2).last()?.text);
            let is_inner = || widths.last() == Some(&width) && next() == Some(width);
            if width == Header::LENGTH && !is_inner() && self.begins_case(here) {
                break;
            }
            widths.push(width);
        }
        Some((even_size(widths.iter().copied())?, widths))
    }

    /// Whether the rest of the header's own line is numbers for most of the cells, and not a row of a wide table.
    fn is_most_of_board(&self, rest: &str) -> bool {
        let width = Header::LENGTH + count_numbers(rest).unwrap_or(0);
        let next = self.taken.after.peek();
        matches!(self.cells, Cells::Numbers)
            && self.header.is_bare()
            && width > MAX_USUAL_SIDE.max(self.header.size().area() / 2)
            && next.and_then(|next| count_numbers(next.text)) != Some(width)
    }
}
