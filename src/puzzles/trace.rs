//! A game written out as it is played, so that no history is kept.

use std::io;

use super::Answer;
use crate::view::{Board, Message};

/// Where a puzzle writes its game as text.
pub(crate) trait Trace {
    /// Begins a turn or a step.
    fn heading(&mut self, heading: &Message) -> io::Result<()>;

    /// Lines about a step. If the parts of a turn have `labels`, the lines stand beside label number `part`.
    fn lines(&mut self, labels: &[Message], part: usize, lines: &[Message]) -> io::Result<()>;

    fn board(&mut self, board: &dyn Board) -> io::Result<()>;

    fn end(&mut self, why: &Message, answer: &Answer) -> io::Result<()>;
}
