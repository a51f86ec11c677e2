//! How a puzzle reads its own input.
//!
//! `input` finds the lines that may be headers, and offers each to every puzzle. A puzzle needs only
//! [`Parse::format`] and [`Parse::parse`]; the turret puzzle's are the short example.

use super::CaseRef;
use crate::limits::Limit;
use crate::syntax::{Cells, Mismatch, NearMiss, Reader};

/// The outline of a puzzle's input: a header of N, M and a third number, and N rows of M cells.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// The limit of N and of M.
    pub(crate) side: Limit,
    /// The third number's letter and limit.
    pub(crate) third: (char, Limit),
    /// How many lines of numbers stand between the header and the board.
    pub(crate) lines_above_board: usize,
    pub(crate) cells: Cells,
}

pub(crate) trait Parse {
    fn format(&self) -> Format;

    /// Reads the lines under a header that is within the format's limits.
    fn parse<'a>(&self, reader: &mut Reader<'_, 'a>) -> Result<CaseRef, Mismatch<'a>>;

    /// After `parse` has failed: how many of the lines under the header agree with it all the same.
    /// The reader is back at the header. The default suits a puzzle whose board comes right under its header.
    fn near_miss(&self, reader: &mut Reader) -> NearMiss {
        reader.near_miss()
    }

    /// Reads a whole file in exactly the judge's format, faster than `parse`. Any other file is given back.
    fn fast_path(&self, bytes: Vec<u8>) -> Result<CaseRef, Vec<u8>> {
        Err(bytes)
    }

    /// A small input, shown when a file has no case. Beside a line may stand the key of a message that explains it.
    fn sample(&self) -> &'static [(&'static str, Option<&'static str>)] {
        &[]
    }
}
