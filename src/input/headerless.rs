//! Boards whose header is damaged or missing.

use std::ops::RangeInclusive;

use super::reading::Broken;
use crate::grid::Size;
use crate::puzzles::{self, PuzzleRef};
use crate::syntax::{
    Header, Lines, Mismatch, Number, count_numbers, split_prefix, starts_like_number, words,
};
use crate::view::msg;

/// How many words a damaged header has: it lacks one number, or has up to two too many.
const DAMAGED_LENGTHS: RangeInclusive<usize> = 2..=5;
/// Above a board may stand N, M and the third number on a line each, and a list.
const MAX_LINES_ABOVE_BOARD: usize = 4;

/// The size of a puzzle's board at the next line, if it is unlikely to be there by chance.
fn board_at(puzzle: PuzzleRef, lines: Lines) -> Option<Size> {
    let cells = puzzle.format().cells;
    let size = cells.measure(lines)?;
    cells.is_distinctive(size, lines).then_some(size)
}

/// A line that is not three numbers, such as `4 4` or `4 4 1O`, above a board of the very size that it names.
pub(super) fn damaged_header<'a>(line: &'a str, below: Lines<'a>) -> Option<Broken<'a>> {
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
    let (puzzle, lines) = puzzles::ALL.iter().find_map(|&puzzle| {
        let (mut lines, above) = (below.under(line), puzzle.format().lines_above_board);
        for _ in 0..above {
            Number::parse(words(lines.next()?.text).peek()?)?;
        }
        // Most lines leave before the costly measuring.
        let width = puzzle.format().cells.row_width(lines.peek()?.text)?;
        (0..starts).find(|&at| is(parts[at + 1], width))?;
        let size = board_at(puzzle, lines).filter(|&size| is_named(size))?;
        Some((puzzle, size.rows + above))
    })?;
    log::debug!("{body:?} names the size of the board under it, so it is a damaged header");
    let cause = msg!(
        "input-header-length",
        found,
        third = puzzle.format().third.0
    );
    let mismatch = word.map_or(Mismatch::new(body, cause), Mismatch::not_a_number);
    Some(Broken {
        puzzle,
        mismatch,
        lines,
    })
}

/// Points at the board among the next lines, and says which header it needs.
pub(super) fn missing_header(lines: Lines<'_>) -> Option<Mismatch<'_>> {
    let (mut lines, mut above) = (lines.under(lines.peek()?.text), None);
    for _ in 0..=MAX_LINES_ABOVE_BOARD {
        let first_row = lines.peek()?.text;
        for &puzzle in puzzles::ALL {
            let (format, size) = (puzzle.format(), board_at(puzzle, lines));
            let Some(Size { rows, cols }) = size else {
                continue;
            };
            let listed = above.and_then(count_numbers);
            if listed == Some(Header::LENGTH) && format.lines_above_board == 0 {
                // It has a header, though one that does not fit.
                return None;
            }
            // A line of numbers above a board is taken for a list that the third number counts.
            let listed = listed.filter(|_| format.lines_above_board > 0);
            let third = listed.map_or(format.third.0.to_string(), |count| count.to_string());
            return Some(Mismatch::new(
                first_row,
                msg!("input-no-header", rows, cols, third),
            ));
        }
        above = lines.next().map(|line| line.text);
    }
    None
}
