//! Remarks on a file that still reads.

use super::error::Error;
use crate::locale::{Locale, t};
use crate::puzzles::PuzzleRef;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// The number above the first case is not the number of cases.
    CaseCount { said: u64, found: usize },
    /// Lines that may or may not have been meant as cases.
    Skipped { first: Error, more: usize },
    /// A board's last row may be the answer to a board that lacks it.
    UnsureRow { line: usize },
    /// Cases left out by `--puzzle`.
    OtherPuzzle { only: PuzzleRef, count: usize },
}

impl Note {
    pub(crate) fn words(&self, locale: Locale) -> String {
        match self {
            Self::CaseCount { said, found } => {
                t!(locale, "input-note-count", said = said, found = found)
            }
            Self::Skipped { first, more: 0 } => {
                t!(locale, "input-note-skipped", cause = first.summary(locale))
            }
            Self::Skipped { first, more } => {
                t!(
                    locale,
                    "input-note-skipped-many",
                    cause = first.summary(locale),
                    count = more + 1
                )
            }
            Self::UnsureRow { line } => t!(locale, "input-note-unsure-row", line = line),
            Self::OtherPuzzle { only, count } => {
                t!(
                    locale,
                    "input-note-other",
                    puzzle = only.id(),
                    count = count
                )
            }
        }
    }
}
