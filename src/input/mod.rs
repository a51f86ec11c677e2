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
//! These are guesses, and `RUST_LOG=debug` logs each one. A case can be so damaged that no line agrees with its
//! header. So a second rule holds: **numbers or map rows in or beside a case are used, or else reported with their
//! line**. `unused` sees every line that is left over.

mod answer;
mod companion;
mod decode;
mod document;
mod error;
mod headerless;
mod printout;
mod reading;
mod report;
mod scan;
mod source;
#[cfg(test)]
mod tests;
mod unused;
mod verdict;

pub(crate) use decode::{decode, decode_lossy};
pub(crate) use document::{BrokenCase, Document, FileCase, Note};
pub(crate) use error::Error;
pub(crate) use source::{Source, Stamp, stamp};

use crate::puzzles::{self, PuzzleRef};

/// Finds every case, and refuses the file if one is broken. With `only`, cases of other puzzles are left out.
pub(crate) fn read(bytes: Vec<u8>, only: Option<PuzzleRef>) -> Result<Document, Error> {
    let document = read_good_cases(bytes, only)?;
    match document.broken.first() {
        Some(broken) => Err(broken.error.clone()),
        None => Ok(document),
    }
}

/// As `read`, but broken cases are set aside as long as one case is good.
pub(crate) fn read_good_cases(
    mut bytes: Vec<u8>,
    only: Option<PuzzleRef>,
) -> Result<Document, Error> {
    let is_wanted = |&&puzzle: &&PuzzleRef| only.is_none_or(|only| only == puzzle);
    for puzzle in puzzles::ALL.iter().filter(is_wanted) {
        match puzzle.fast_path(bytes) {
            Err(returned) => bytes = returned,
            Ok(case) => {
                log::debug!("the file is in exactly the format of {puzzle:?}");
                return Ok(Document::of_bare(case, 1));
            }
        }
    }
    scan::read(&decode(&bytes)?, only)
}
