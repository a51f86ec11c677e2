//! Text reports: the one styled page and the one text board, for `check`, `compare` and `trace`.
//!
//! A [`Page`] is a list of styled [`Line`]s of a known width. A [`TextBoard`] draws tiles as such
//! lines. Both always write colour codes, which `anstream` removes where the output is not a
//! terminal.

mod board;
mod diff;
mod line;
mod page;
pub(crate) mod style;
#[cfg(test)]
mod tests;

pub(crate) use board::{TextBoard, text_label};
pub(crate) use diff::Diff;
pub(crate) use line::{Line, beside, indented, widest};
pub(crate) use page::Page;
