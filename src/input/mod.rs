//! Bytes to cases.
//!
//! A clean expansion file takes the short way through `clean`. Any other is decoded, cut into `lines` and `words`, and
//! searched by `scan`, which asks `detect` what each `header` begins.

mod answer;
mod clean;
mod companion;
mod decode;
mod detect;
mod error;
mod evidence;
mod expansion_case;
mod fault;
mod header;
mod lines;
mod note;
mod orphan;
mod printout;
mod reading;
mod report;
mod scan;
mod source;
mod symbols;
#[cfg(test)]
mod tests;
mod turret_case;
mod words;

pub(crate) use decode::{decode, decode_lossy};
pub(crate) use error::Error;
pub(crate) use note::Note;
pub(crate) use source::{Source, Stamp, stamp};

use crate::puzzle::Kind;
use crate::puzzles::{Answer, CaseRef, PuzzleRef};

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
    /// Four at most, however many cases there are.
    pub(crate) notes: Vec<Note>,
    /// The file is one case and nothing else, so writing that case over it loses no other text.
    pub(crate) bare: bool,
}

/// Finds every case. `only` overrides detection.
pub(crate) fn read(bytes: Vec<u8>, only: Option<PuzzleRef>) -> Result<Document, Error> {
    let only = only.and_then(Kind::of);
    let clean = if only == Some(Kind::Turret) {
        Err(bytes)
    } else {
        clean::read(bytes)
    };
    match clean {
        Ok(puzzle) => {
            let case = FileCase {
                case: CaseRef::new(puzzle),
                line: 1,
                saved_answer: None,
            };
            Ok(Document {
                cases: vec![case],
                notes: Vec::new(),
                bare: true,
            })
        }
        Err(bytes) => scan::read(&decode(&bytes)?, only),
    }
}
