//! The parts that every puzzle's input is made of: lines, words, numbers, a header and rows of cells.
//!
//! A puzzle's parser is handed a [`Reader`] that stands just after a [`Header`]. It takes its board from the reader,
//! or fails with a [`Mismatch`]. All text stays a slice of the file, so any word can be pointed at in an error.

mod cells;
mod header;
mod lines;
mod mismatch;
mod near_miss;
mod number;
mod reader;
mod rows;
mod symbols;
mod words;

pub(crate) use cells::Cells;
pub(crate) use header::{Header, HeaderStyle, ends_in_case_word};
pub(crate) use lines::{Line, Lines, split_prefix};
pub(crate) use mismatch::{Mismatch, quoted};
pub(crate) use near_miss::{MAX_USUAL_SIDE, NearMiss};
pub(crate) use number::{Number, count_numbers, starts_like_number};
pub(crate) use reader::{Match, Reader};
pub(crate) use symbols::Symbols;
pub(crate) use words::{is_invisible, offset, words};
