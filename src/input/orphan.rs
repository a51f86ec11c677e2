//! Boards that no header claimed, under text that names their size in some other way.

use super::fault::Fault;
use super::lines::{Line, Lines, marks};
use super::reading::Problem;
use super::symbols::{LONGEST_SIDE, is_drawing};
use super::words::{row_length, words};
use super::{evidence, printout};
use crate::grid::Size;
use crate::puzzle::Puzzle;

/// N, M, P and the speeds may have a line each.
const REMEMBERED: usize = 4;
/// Longer lines are prose or code.
const LONGEST: usize = 200;
/// Bounds the time on a file of nothing but numbers.
const MOST_LOOKS: usize = 25_000;

#[derive(Default)]
pub(super) struct Watch<'a> {
    /// The latest lines, oldest first. Those without a digit are `None`.
    above: [Option<&'a str>; REMEMBERED],
    looks: usize,
}

impl<'a> Watch<'a> {
    /// The lines so far are accounted for.
    pub(super) fn forget(&mut self) {
        self.above = [None; REMEMBERED];
    }

    /// Takes each line in turn, with the place after it.
    pub(super) fn see(
        &mut self,
        line: Line<'a>,
        has_digit: bool,
        below: Lines<'a>,
        previous: Option<&Puzzle>,
    ) -> Option<Problem<'a>> {
        if self.looks == MOST_LOOKS {
            return None;
        }
        let problem = self
            .above
            .iter()
            .any(Option::is_some)
            .then(|| self.look(line.text, below, previous))
            .flatten();
        self.above.rotate_left(1);
        self.above[REMEMBERED - 1] =
            Some(line.text).filter(|text| has_digit && text.len() <= LONGEST);
        problem.inspect(|_| self.forget())
    }

    fn look(
        &mut self,
        line: &'a str,
        below: Lines<'a>,
        previous: Option<&Puzzle>,
    ) -> Option<Problem<'a>> {
        self.looks += 1;
        let first_row = line.split_once('=').map_or(line, |(_, list)| list);
        let is_map = words(first_row)
            .take(3)
            .any(|word| is_drawing(word) && word != "#");
        let is_powers = row_length(marks(first_row).1).is_some_and(|length| length >= 3);
        if !is_map && !is_powers {
            return None;
        }
        let numbers: Vec<(&str, usize)> = self
            .above
            .iter()
            .flatten()
            .flat_map(|text| numbers(text))
            .collect();
        let board = below.from(first_row);
        let names = |at: usize, size: Size| Size::new(numbers[at].1, numbers[at + 1].1) == size;
        let starts = || 0..numbers.len().saturating_sub(2);
        let of_powers = || {
            let board = board.under(line);
            let size =
                evidence::measure_powers(board).filter(|size| is_powers && size.rows >= 3)?;
            let is_printout = previous.is_some_and(|puzzle| printout::is_of(puzzle, board));
            starts().find(|&at| {
                !is_printout
                    && (names(at, size)
                        || is_numbered(board) && names(at, Size::new(size.rows, size.cols - 1)))
            })
        };
        let of_map = || {
            let has_speeds = |at: usize| {
                (1..=9).contains(&numbers[at + 2].1) && numbers[at + 2].1 == numbers.len() - at - 3
            };
            let at =
                starts().find(|&at| is_map && has_speeds(at) && numbers[at].1 <= LONGEST_SIDE)?;
            let size = evidence::measure_map(
                board.under(self.above.iter().flatten().next_back()?),
                numbers[at].1,
            )?;
            // One row may be a rule of `#` in a comment.
            (size.rows > 1 && names(at, size)).then_some(at)
        };
        of_powers()
            .or_else(of_map)
            .map(|at| Problem::new(Fault::LooseHeader, numbers[at].0))
    }
}

/// Whether the rows start with line numbers, copied from an editor or a blog.
fn is_numbered(board: Lines) -> bool {
    let starts: Vec<usize> = board
        .take(3)
        .filter_map(|line| Some(numbers(line.text).next()?.1))
        .collect();
    starts
        .windows(2)
        .all(|two| two[1].checked_sub(two[0]) == Some(1))
}

/// Each run of digits, whatever it touches.
fn numbers(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| Some((digits, digits.parse().ok()?)))
}
