//! Finds the cases in a file, among whatever else people keep there. It knows no puzzle, only [`puzzles::ALL`].
//!
//! Take this file:
//!
//! ```text
//! 1  Failed 3 times on 2023 4 9
//! 2  // 2 4 2
//! 3  // 2 1
//! 4  // 1.#.
//! 5  // ...2
//! 6  answer: 4 3
//! ```
//!
//! `decode` turns its bytes into text, and `scan` tries each line that has three numbers side by side as a header.
//! In `reading`, every puzzle reads the lines under the header, and **the reading that explains most lines wins**.
//!
//! - Line 1 asks for 2023 rows of 4 cells. No line agrees, so `verdict` calls these stray numbers.
//! - Line 2, read as turrets, asks for 2 rows of 4 numbers and explains no line. Read as expansion it explains
//!   lines 3 to 5, so that is the case. `answer` then takes line 6 for its saved answer.
//!
//! If line 5 were `..2`, expansion would fail but still explain most lines. Its mismatch, "this row has 3 cells",
//! would then be the error, which `report` shows with the lines around it.
//!
//! These are guesses, and `RUST_LOG=debug` logs each one. They fail on text that is not a case but nearly fits a header,
//! and on a case so damaged that no line agrees with its header.

mod answer;
mod companion;
mod decode;
mod error;
mod headerless;
mod note;
mod printout;
mod reading;
mod report;
mod scan;
mod source;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use decode::{decode, decode_lossy};
pub(crate) use error::Error;
pub(crate) use note::Note;
pub(crate) use source::{Source, Stamp, stamp};

use crate::puzzles::{self, Answer, CaseRef, PuzzleRef};

/// A case, and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileCase {
    pub(crate) case: CaseRef,
    /// The line of its header, from 1.
    pub(crate) line: usize,
    /// The answer written beside it, which may be stale.
    pub(crate) saved_answer: Option<Answer>,
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Document {
    /// Never empty.
    pub(crate) cases: Vec<FileCase>,
    /// One of each sort at most, however many cases there are.
    pub(crate) notes: Vec<Note>,
    /// The file is one case and nothing else, so writing that case over it loses no other text.
    pub(crate) bare: bool,
}

/// Finds every case. With `only`, cases of other puzzles are left out.
pub(crate) fn read(mut bytes: Vec<u8>, only: Option<PuzzleRef>) -> Result<Document, Error> {
    for &puzzle in puzzles::ALL
        .iter()
        .filter(|&&puzzle| only.is_none_or(|only| only == puzzle))
    {
        match puzzle.fast_path(bytes) {
            Err(returned) => bytes = returned,
            Ok(case) => {
                log::debug!("the file is in exactly the format of {puzzle:?}");
                let cases = vec![FileCase {
                    case,
                    line: 1,
                    saved_answer: None,
                }];
                return Ok(Document {
                    cases,
                    notes: Vec::new(),
                    bare: true,
                });
            }
        }
    }
    scan::read(&decode(&bytes)?, only)
}
