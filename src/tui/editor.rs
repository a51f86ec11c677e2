//! Editing the starting board in place. The cell being edited is the tab's cursor.

use crate::grid::Direction;
use crate::puzzles::Case;
use crate::view::{FnBoard, Geometry};

#[derive(Debug, Default)]
pub(super) struct Editor {
    /// What was last put in a cell. The mouse and the capital cursor keys paint with it.
    pub(super) brush: String,
    /// The last key typed a digit here, so the next one adds to it.
    pub(super) is_typing: bool,
    /// The present stroke of the mouse, or the number being typed, has made an edit. The rest of it joins that edit,
    /// so that one undo takes it all back.
    pub(super) is_continuing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditAction {
    Move(Direction),
    Paint(Direction),
    NextCell,
    Backspace,
    Clear,
    /// Moves the bottom edge or the right edge by one cell.
    Resize(Direction),
    AskSize,
    Done,
}

/// Tiles have room for the judge's usual numbers, so that they keep their size while one is typed.
pub(super) fn geometry(case: &dyn Case) -> Geometry {
    let geometry = Geometry::of(
        case.puzzle().info().board,
        &FnBoard(case.size(), |cell| case.tile(cell)),
    );
    Geometry {
        digits: geometry.digits.max(3),
        ..geometry
    }
}
