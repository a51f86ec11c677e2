//! What comes of reading the lines under a header as one of the puzzles.

use super::fault::Fault;
use super::header::Header;
use super::lines::{Line, Lines};
use super::words::Number;
use crate::limits::Limit;
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub(super) enum Reading<'a> {
    Case(Found<'a>),
    Broken(Weight, Problem<'a>),
    Nothing,
}

#[derive(Debug)]
pub(super) struct Found<'a> {
    pub(super) puzzle: Puzzle,
    pub(super) fit: Fit,
    /// The last row, if it looks like an answer.
    pub(super) unsure_row: Option<&'a str>,
    /// What follows the last cell.
    pub(super) after: Lines<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// So small, or so unlike a map, that stray numbers could fit by chance.
    Slight,
    Firm,
}

/// How much the text looks like a case that somebody meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// Worth a word only when the file has no case.
    Faint,
    /// Worth a note beside the cases that do read.
    Doubtful,
    /// An error.
    Sure,
}

/// A fault, and the slices of the text that show it.
#[derive(Clone, Debug)]
pub(super) struct Problem<'a> {
    pub(super) fault: Fault,
    pub(super) at: &'a str,
    /// The header's number that is not met, and its letter.
    pub(super) against: Option<(char, &'a str)>,
}

impl<'a> Problem<'a> {
    pub(super) fn new(fault: Fault, at: &'a str) -> Self {
        Self {
            fault,
            at,
            against: None,
        }
    }

    pub(super) fn against(self, letter: char, number: Number<'a>) -> Self {
        Self {
            against: Some((letter, number.word)),
            ..self
        }
    }

    pub(super) fn missing_rows(header: &Header<'a>, found: usize, last: Option<Line<'a>>) -> Self {
        let fault = Fault::MissingRows {
            found,
            expected: header.rows.count(),
        };
        last.map_or(Self::new(fault.clone(), header.text()), |last| {
            Self::new(fault, last.text).against('N', header.rows)
        })
    }

    /// The next line under a header, after `found` rows.
    pub(super) fn next_line(
        lines: &mut Lines<'a>,
        header: &Header<'a>,
        found: usize,
        last: Option<Line<'a>>,
    ) -> Result<Line<'a>, Self> {
        lines.next().ok_or_else(|| match lines.out_of_reach() {
            Some(start) => Self::new(Fault::LongRow, start),
            None => Self::missing_rows(header, found, last),
        })
    }

    /// The rest of a line after a whole case, unless it holds another.
    pub(super) fn unless_shared(rest: &'a str) -> Result<&'a str, Self> {
        let is_shared = Header::parse(rest).is_some_and(|next| next.glued.is_some());
        if is_shared {
            Err(Self::new(Fault::SharedLine, rest))
        } else {
            Ok(rest)
        }
    }

    pub(super) fn extra_row(header: &Header<'a>, row: &'a str) -> Self {
        Self::new(
            Fault::ExtraRow {
                expected: header.rows.count(),
            },
            row,
        )
        .against('N', header.rows)
    }
}

/// The value of a number within the limits.
pub(super) fn checked(number: Number<'_>, limit: Limit) -> Result<u64, Problem<'_>> {
    match limit.check(number.magnitude) {
        _ if number.negative => Err(Problem::new(Fault::Negative(limit), number.word)),
        Ok(()) => Ok(number.magnitude),
        Err(_) => Err(Problem::new(Fault::OutOfRange(limit), number.word)),
    }
}

pub(super) fn number(word: &str) -> Result<Number<'_>, Problem<'_>> {
    Number::parse(word).ok_or_else(|| Problem::new(Fault::NotANumber, word))
}
