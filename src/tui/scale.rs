//! The sizes that a board can be drawn at, from many cells a pixel up to large tiles.

use ratatui::layout::Size as Room;

use crate::grid::Size;
use crate::view::{BoardKind, Geometry};

/// The columns and rows from one cell to the next. A tile with a number leaves a column and half a row of that
/// empty, which look equally wide. A region has no gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pitch {
    pub(super) width: u16,
    pub(super) height: u16,
}

impl Pitch {
    /// How many half rows a stroke of a large digit takes, if the tile has room for large digits.
    pub(super) fn digit_size(self, digits: u16) -> Option<u16> {
        // A digit is 3 strokes wide with 1 after it, and 5 high. A row is kept for the detail.
        let size = (self.width.saturating_sub(2) / (4 * digits))
            .min((2 * self.height).saturating_sub(5) / 5);
        (size > 0).then_some(size)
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
                (room.height / pitch.height).into(),
                (room.width / pitch.width).into(),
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
                (cells.cols as u16).saturating_mul(pitch.width),
                (cells.rows as u16).saturating_mul(pitch.height),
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

    /// What is left of a room once the row and column numbers have theirs.
    pub(super) fn inside(self, geometry: Geometry, room: Room) -> Room {
        // A tall tile has its gap at the top, so the last row needs one below it for a path or the cursor.
        let has_foot = geometry.kind == BoardKind::Numbers && self.order() >= 3;
        Room::new(
            room.width.saturating_sub(gutter(geometry)),
            room.height.saturating_sub(1 + u16::from(has_foot)),
        )
    }
}

/// The columns that the row numbers take.
pub(super) fn gutter(geometry: Geometry) -> u16 {
    geometry.size.rows.ilog10() as u16 + 2
}

/// The tiles that can show a board, smallest first. Each height comes in several widths, from tight to roomy.
pub(super) fn tiles(
    Geometry { kind, digits, .. }: Geometry,
) -> impl DoubleEndedIterator<Item = Pitch> {
    let tallest = if kind == BoardKind::Numbers { 9 } else { 5 };
    (1..=tallest).flat_map(move |height: u16| {
        let square = 2 * height;
        let widths = match kind {
            BoardKind::Regions => square..=square,
            BoardKind::Numbers => {
                let for_large_digits = if height >= 5 {
                    (4 * digits + 2).min(4 * height)
                } else {
                    0
                };
                let roomy = (square + 2)
                    .max(digits + 2 + height.min(3))
                    .max(for_large_digits);
                (digits + 1).max(square).max(3)..=roomy
            }
        };
        widths.map(move |width| Pitch { width, height })
    })
}

/// The largest scale that shows the whole board.
pub(super) fn fit(geometry: Geometry, room: Room) -> Scale {
    let board = geometry.size;
    let fits = |scale: &Scale| {
        let shown = scale.cells_in(scale.inside(geometry, room));
        shown.rows >= board.rows && shown.cols >= board.cols
    };
    let fitting = tiles(geometry).map(Scale::Tiles).filter(fits);
    fitting
        .max_by_key(|&scale| merit(geometry, scale))
        .unwrap_or_else(|| {
            let pixels = Scale::Reduced(1).cells_in(Scale::Reduced(1).inside(geometry, room));
            Scale::Reduced(
                board
                    .rows
                    .div_ceil(pixels.rows.max(1))
                    .max(board.cols.div_ceil(pixels.cols.max(1))),
            )
        })
}

/// Large digits count for more than tall tiles, and those for more than a space on each side of a number.
pub(super) fn merit(geometry: Geometry, scale: Scale) -> impl Ord {
    match (geometry.kind, scale) {
        (BoardKind::Numbers, Scale::Tiles(pitch)) => {
            let is_padded = pitch.width >= geometry.digits + 3;
            (pitch.digit_size(geometry.digits), scale.order(), is_padded)
        }
        _ => (None, scale.order(), false),
    }
}

/// The roomiest tiles of a height. An edit may have made a board's numbers longer since the user zoomed in.
pub(super) fn of_height(geometry: Geometry, height: isize) -> Option<Scale> {
    tiles(geometry)
        .map(Scale::Tiles)
        .rfind(|scale| scale.order() == height)
}

pub(super) fn larger(geometry: Geometry, scale: Scale) -> Scale {
    match scale {
        Scale::Reduced(cells @ 2..) => Scale::Reduced(cells / 2),
        _ => of_height(geometry, scale.order().max(0) + 1).unwrap_or(scale),
    }
}

pub(super) fn smaller(geometry: Geometry, scale: Scale) -> Scale {
    match scale {
        Scale::Reduced(cells) => Scale::Reduced(cells * 2),
        Scale::Tiles(_) => of_height(geometry, scale.order() - 1).unwrap_or(Scale::Reduced(1)),
    }
}
