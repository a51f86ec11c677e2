//! The sizes that a board can be drawn at, from many cells a pixel up to large tiles.

use ratatui::layout::Size as Room;

use crate::grid::Size;
use crate::view::{BoardKind, Geometry};

const TALLEST_TILE: u16 = 9;

/// The columns and rows from one cell to the next, the gap between them included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pitch {
    pub(super) width: u16,
    pub(super) height: u16,
}

impl Pitch {
    /// Two columns look as wide as a row is high.
    pub(super) fn gap(self) -> Room {
        if self.height >= 3 {
            Room::new(2, 1)
        } else {
            Room::ZERO
        }
    }

    pub(super) fn body(self) -> Room {
        Room::new(
            self.width - self.gap().width,
            self.height - self.gap().height,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Tiles(Pitch),
    /// A character is this many cells wide, and twice as many high.
    Reduced(usize),
}

impl Scale {
    /// How many cells a room shows.
    pub(super) fn cells_in(self, room: Room) -> Size {
        match self {
            Self::Tiles(pitch) => Size::new(
                ((room.height + pitch.gap().height) / pitch.height).into(),
                ((room.width + pitch.gap().width) / pitch.width).into(),
            ),
            Self::Reduced(cells) => Size::new(
                usize::from(room.height) * 2 * cells,
                usize::from(room.width) * cells,
            ),
        }
    }

    /// The room that some cells take.
    pub(super) fn room_for(self, cells: Size) -> Room {
        match self {
            Self::Tiles(pitch) => Room::new(
                (cells.cols as u16)
                    .saturating_mul(pitch.width)
                    .saturating_sub(pitch.gap().width),
                (cells.rows as u16)
                    .saturating_mul(pitch.height)
                    .saturating_sub(pitch.gap().height),
            ),
            Self::Reduced(each) => Room::new(
                cells.cols.div_ceil(each) as u16,
                cells.rows.div_ceil(2 * each) as u16,
            ),
        }
    }

    /// Grows with the size of a cell. Tiles of one height count as the same size.
    pub(super) fn order(self) -> isize {
        match self {
            Self::Tiles(pitch) => pitch.height as isize,
            Self::Reduced(cells) => -(cells as isize),
        }
    }
}

/// The tiles that can show a game's numbers, smallest first.
pub(super) fn tiles(geometry: Geometry) -> impl DoubleEndedIterator<Item = Pitch> {
    let (digits, kind) = (geometry.digits, geometry.kind);
    (1..=TALLEST_TILE).flat_map(move |height| {
        let widths = match (kind, height) {
            (BoardKind::Regions, _) => [2 * height; 2],
            (BoardKind::Numbers, 1) => [digits + 1, digits + 3],
            (BoardKind::Numbers, 2) => [digits + 2, digits + 4],
            (BoardKind::Numbers, _) => [
                (digits + 4).max(2 * height),
                (digits + 6).max(2 * height + 2),
            ],
        };
        widths.map(|width| Pitch { width, height })
    })
}

/// The room for row and column numbers, which a board of numbers always has.
pub(super) fn gutter(board: Size) -> Room {
    Room::new(board.rows.ilog10() as u16 + 2, 1)
}

pub(super) fn less(room: Room, taken: Room) -> Room {
    Room::new(
        room.width.saturating_sub(taken.width),
        room.height.saturating_sub(taken.height),
    )
}

/// The largest scale that shows the whole board.
pub(super) fn fit(geometry: Geometry, room: Room) -> Scale {
    let board = geometry.size;
    let fits = |&scale: &Scale| {
        // A board of regions gives up its row and column numbers sooner than its wave numbers.
        let numbered = geometry.kind == BoardKind::Numbers || scale.order() > 2;
        let shown = scale.cells_in(if numbered {
            less(room, gutter(board))
        } else {
            room
        });
        shown.rows >= board.rows && shown.cols >= board.cols
    };
    tiles(geometry)
        .rev()
        .map(Scale::Tiles)
        .find(fits)
        .unwrap_or_else(|| {
            let pixels = Scale::Reduced(1).cells_in(room);
            Scale::Reduced(
                board
                    .rows
                    .div_ceil(pixels.rows.max(1))
                    .max(board.cols.div_ceil(pixels.cols.max(1))),
            )
        })
}

/// The scale with tiles wide enough for this game, whose numbers an edit may have made longer.
pub(super) fn resized(geometry: Geometry, scale: Scale) -> Scale {
    tiles(geometry)
        .map(Scale::Tiles)
        .find(|tile| tile.order() == scale.order())
        .unwrap_or(scale)
}

pub(super) fn larger(geometry: Geometry, scale: Scale) -> Scale {
    match scale {
        Scale::Reduced(cells @ 2..) => Scale::Reduced(cells / 2),
        _ => tiles(geometry)
            .map(Scale::Tiles)
            .find(|next| next.order() > scale.order())
            .unwrap_or(scale),
    }
}

pub(super) fn smaller(geometry: Geometry, scale: Scale) -> Scale {
    match scale {
        Scale::Reduced(cells) => Scale::Reduced(cells * 2),
        Scale::Tiles(pitch) => tiles(geometry)
            .find(|next| next.height + 1 == pitch.height)
            .map_or(Scale::Reduced(1), Scale::Tiles),
    }
}
