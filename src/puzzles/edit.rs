//! Changing a case from the viewer, to ask "what if".

use super::CaseRef;
use crate::grid::Cell;
use crate::view::Message;

pub(crate) trait Editable {
    /// What to ask, and the text to begin the answer with.
    fn question(&self, field: Field) -> (Message, String);

    /// The case with the answer in that field, or what is wrong with the answer.
    fn edited(&self, field: Field, text: &str) -> Result<CaseRef, Message>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Cell(Cell),
    /// The numbers above the board, other than its size.
    Numbers,
}
