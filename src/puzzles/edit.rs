//! Changing a case from the viewer, to ask "what if" or to build a counterexample.

use super::CaseRef;
use crate::grid::{Cell, Size};
use crate::view::Message;

/// Each change gives the new case, or says what is wrong with what was typed.
pub(crate) trait Editable {
    /// A small case of the same puzzle, with nothing on its board.
    fn blank(&self) -> Result<CaseRef, Message>;

    /// An empty text clears the cell.
    fn with_cell(&self, cell: Cell, text: &str) -> Result<CaseRef, Message>;

    /// The top left corner stays, and new cells are clear. The size is within the format's limit.
    fn resized(&self, size: Size) -> Result<CaseRef, Message>;

    /// The name of the numbers above the board other than its size, and their text.
    fn numbers(&self) -> (Message, String);

    fn with_numbers(&self, text: &str) -> Result<CaseRef, Message>;
}
