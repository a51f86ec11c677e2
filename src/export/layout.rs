//! How large a picture is, and where its cells are.

use super::canvas::Rect;
use crate::grid::{Cell, Size};
use crate::view::{BoardKind, Geometry};

/// Every length in this folder is given for a picture of this width, and scaled from there.
pub(super) const USUAL_WIDTH: i32 = 640;
const WIDEST_UNASKED: i32 = 1920;
/// Below this scale the captions would not be legible, so they wrap instead of shrinking.
const MIN_SCALE: f32 = 0.72;
const MARGIN: f32 = 22.0;
const HEADER: f32 = 92.0;
/// Room for row numbers, and for a path where it leaves the board.
const GUTTERS: (f32, f32) = (50.0, 28.0);
/// A board of one row or column is stretched to this.
const THINNEST_BOARD: f32 = 28.0;
/// Smaller cells are drawn as a mosaic, with no gaps.
const MIN_TILE: i32 = 7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) width: i32,
    pub(super) scale: f32,
    pub(super) kind: BoardKind,
    pub(super) size: Size,
    pub(super) board: Rect,
    /// The characters in the longest label of a cell.
    pub(super) digits: usize,
}

impl Layout {
    pub(super) fn new(Geometry { kind, size, digits }: Geometry, width: Option<u32>) -> Self {
        let digits = if kind == BoardKind::Numbers {
            digits.max(3).into()
        } else {
            1
        };
        let width = width.map_or_else(|| natural_width(size, digits), |width| width as i32);
        let scale = (width as f32 / USUAL_WIDTH as f32).max(MIN_SCALE);
        let px = |length: f32| (length * scale) as i32;
        let room = width - px(GUTTERS.0) - px(GUTTERS.1);
        let (rows, cols) = (size.rows as i32, size.cols as i32);
        // Cells of several digits are a little wide, as the numbers are.
        let (flatness, largest) = if digits > 1 {
            (0.82, 100.0)
        } else {
            (1.0, 54.0)
        };
        let across = (room as f32 / cols as f32)
            .min(room as f32 / rows as f32 / flatness)
            .min(largest * scale);
        let extent = |cells: i32, pitch: f32| {
            // Whole pixels to a cell are sharper, and worth a smaller board up to a point.
            let whole = pitch.floor() >= pitch * 0.8;
            ((cells as f32 * if whole { pitch.floor() } else { pitch }) as i32)
                .max(px(THINNEST_BOARD))
        };
        let (wide, high) = (extent(cols, across), extent(rows, across * flatness));
        let x = ((width - wide) / 2).max(px(GUTTERS.0));
        Self {
            width,
            scale,
            kind,
            size,
            board: Rect::new(x, px(HEADER), wide, high),
            digits,
        }
    }

    pub(super) fn px(&self, length: f32) -> i32 {
        (length * self.scale).round() as i32
    }

    /// A strip of the picture between its margins.
    pub(super) fn strip(&self, y: i32, height: f32) -> Rect {
        Rect::new(
            self.px(MARGIN),
            y,
            self.width - 2 * self.px(MARGIN),
            self.px(height),
        )
    }

    pub(super) fn cell(&self, cell: Cell) -> Rect {
        self.board.part(cell, self.size)
    }

    /// The width and height of a cell in whole pixels.
    pub(super) fn pitch(&self) -> (i32, i32) {
        (
            self.board.width / self.size.cols as i32,
            self.board.height / self.size.rows as i32,
        )
    }

    pub(super) fn is_mosaic(&self) -> bool {
        let (across, down) = self.pitch();
        across.min(down) < MIN_TILE
    }
}

/// The usual width, or more where that makes the numbers legible or gives each cell whole pixels.
fn natural_width(size: Size, digits: usize) -> i32 {
    let longer = size.rows.max(size.cols) as i32;
    let pitch = match (digits as i32, longer) {
        (1, ..=48) => 18,
        (1, ..=1200) => (960 / longer).max(1),
        (1, _) => return USUAL_WIDTH * 2,
        (digits, _) => 12 + 7 * digits,
    };
    let share = 1.0 - (GUTTERS.0 + GUTTERS.1) / USUAL_WIDTH as f32;
    (((longer * pitch) as f32 / share).ceil() as i32).clamp(USUAL_WIDTH, WIDEST_UNASKED)
}
