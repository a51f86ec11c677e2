//! Boards whose size is written above them, but not as a header.

use std::ops::RangeInclusive;

use super::printout;
use crate::grid::Size;
use crate::puzzles::{self, CaseRef, PuzzleRef};
use crate::syntax::{Header, Lines, Mismatch, Number, split_prefix, starts_like_number, words};
use crate::view::msg;

/// How many words a damaged header has: it lacks one number, or has up to two too many.
const DAMAGED_LENGTHS: RangeInclusive<usize> = 2..=5;
/// A header's numbers and one more line, such as speeds, may have a line each.
const REMEMBERED_LINES: usize = 4;
/// Longer lines are prose or code.
const MAX_LINE_BYTES: usize = 200;
/// The search stops after this many rows, to bound the time on a file of nothing but boards.
const MAX_LOOKED_AT: usize = 100_000;

/// The size of a puzzle's board at the next line, if it is unlikely to be there by chance.
fn board_at(puzzle: PuzzleRef, lines: Lines) -> Option<Size> {
    let cells = puzzle.format().cells;
    // Most lines leave before the costly measuring.
    let width = cells.row_width(lines.peek()?.text)?;
    let is_likely = cells.is_distinctive(Size::new(usize::MAX, width), lines);
    let size = is_likely.then(|| cells.measure(lines))??;
    cells.is_distinctive(size, lines).then_some(size)
}

/// A line that is not three numbers, such as `4 4` or `4 4 1O`, above a board of the very size that it names.
pub(super) fn damaged_header<'a>(line: &'a str, below: Lines<'a>) -> Option<Mismatch<'a>> {
    let body = split_prefix(line).1;
    let parts: Vec<&str> = words(body).take(DAMAGED_LENGTHS.end() + 1).collect();
    let typos: Vec<&str> = parts
        .iter()
        .copied()
        .filter(|part| Number::parse(part).is_none())
        .collect();
    let (found, word) = match (parts.len(), &typos[..]) {
        (found, []) if found != Header::LENGTH && DAMAGED_LENGTHS.contains(&found) => (found, None),
        (found @ Header::LENGTH, &[typo])
            if starts_like_number(typo) || typo.len() == 1 || typo == parts[2] =>
        {
            (found, Some(typo))
        }
        _ => return None,
    };
    let is = |part, side| Number::parse(part).is_none_or(|number| number.count() == side);
    // The numbers too many may stand first or last.
    let starts = found.saturating_sub(Header::LENGTH) + 1;
    let is_named =
        |size: Size| (0..starts).any(|at| is(parts[at], size.rows) && is(parts[at + 1], size.cols));
    let puzzle = puzzles::ALL.iter().find(|&&puzzle| {
        let mut lines = below.under(line);
        let mut above = lines.by_ref().take(puzzle.format().lines_above_board);
        above.all(|line| words(line.text).peek().and_then(Number::parse).is_some())
            && board_at(puzzle, lines).is_some_and(is_named)
    })?;
    log::debug!("{body:?} names the size of the board under it, so it is a damaged header");
    let cause = msg!(
        "input-header-length",
        found,
        third = puzzle.format().third.0
    );
    Some(word.map_or(Mismatch::new(body, cause), Mismatch::not_a_number))
}

/// Watches for a board under text such as `4x5, K=3`, or under a header with a line for each number.
#[derive(Default)]
pub(super) struct LooseHeaders<'a> {
    /// The latest lines, oldest first. Those without a digit are `None`.
    above: [Option<&'a str>; REMEMBERED_LINES],
    looked_at: usize,
}

impl<'a> LooseHeaders<'a> {
    /// The lines so far are explained.
    pub(super) fn forget(&mut self) {
        self.above = [None; REMEMBERED_LINES];
    }

    /// Takes each line in turn, with the place after it.
    pub(super) fn see(
        &mut self,
        line: &'a str,
        has_digit: bool,
        below: Lines<'a>,
        previous: Option<&CaseRef>,
    ) -> Option<Mismatch<'a>> {
        let mut found = None;
        if let Some(&Some(nearest)) = self.above.iter().rfind(|line| line.is_some())
            && self.looked_at < MAX_LOOKED_AT
        {
            let first_row = line.split_once('=').map_or(line, |(_, list)| list);
            let board = below.starting_at(first_row).under(nearest);
            found = puzzles::ALL
                .iter()
                .find_map(|&puzzle| self.size_above(puzzle, board));
            found.take_if(|_| printout::is_at(previous, board));
        }
        self.above.rotate_left(1);
        self.above[REMEMBERED_LINES - 1] =
            Some(line).filter(|line| has_digit && line.len() <= MAX_LINE_BYTES);
        found.inspect(|_| self.forget())
    }

    fn size_above(&mut self, puzzle: PuzzleRef, board: Lines<'a>) -> Option<Mismatch<'a>> {
        let size = board_at(puzzle, board);
        self.looked_at += size.map_or(1, |size| size.rows);
        // One row may be a ruler of `#` in a comment.
        let size = size.filter(|size| size.rows > 1)?;
        let above = self.above.iter().flatten();
        let numbers: Vec<_> = above.flat_map(|text| digit_runs(text)).collect();
        let widths = [size.cols, size.cols - usize::from(has_line_numbers(board))];
        let mut headers = numbers.windows(Header::LENGTH + puzzle.format().lines_above_board);
        let header = headers.find(|next| next[0].1 == size.rows && widths.contains(&next[1].1))?;
        Some(Mismatch::new(header[0].0, msg!("input-loose-header")))
    }
}

/// Whether the rows start with line numbers, copied from an editor or a blog.
fn has_line_numbers(board: Lines) -> bool {
    let starts = board
        .take(3)
        .filter_map(|line| Some(digit_runs(line.text).next()?.1));
    starts.is_sorted_by(|above, below| below.checked_sub(*above) == Some(1))
}

/// Each run of digits with its value, whatever it touches.
fn digit_runs(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| Some((digits, digits.parse().ok()?)))
}
