//! Remarks on a file that still reads.

use super::Error;
use crate::messages::{Lang, t};
use crate::puzzle::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// The number above the first case is not the number of cases.
    CaseCount { said: u64, found: usize },
    /// Lines that may or may not have been meant as cases.
    Skipped { first: Error, more: usize },
    /// A board's last row may be the answer to a board that lacks it.
    UnsureRow { line: usize },
    /// Cases left out by `--puzzle`.
    OtherPuzzle { only: Kind, count: usize },
}

impl Note {
    pub(crate) fn words(&self, lang: Lang) -> String {
        match self {
            Self::CaseCount { said, found } => {
                t!(lang, "input-note-count", said = said, found = found)
            }
            Self::Skipped { first, more: 0 } => {
                t!(lang, "input-note-skipped", cause = first.summary(lang))
            }
            Self::Skipped { first, more } => {
                t!(
                    lang,
                    "input-note-skipped-many",
                    cause = first.summary(lang),
                    count = more + 1
                )
            }
            Self::UnsureRow { line } => t!(lang, "input-note-unsure-row", line = line),
            Self::OtherPuzzle { only, count } => {
                t!(lang, "input-note-other", puzzle = only.id(), count = count)
            }
        }
    }
}
