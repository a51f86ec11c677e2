//! Which part of the board is shown, and where on the screen each cell is.

use ratatui::layout::{Position, Rect};

use super::scale::{self, Scale};
use crate::grid::{Cell, Size};
use crate::view::Geometry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Camera {
    /// With none, the whole board is fitted.
    pub(super) zoom: Option<Scale>,
    /// With none, the camera follows the action.
    pub(super) centre: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Viewport {
    pub(super) geometry: Geometry,
    pub(super) scale: Scale,
    /// The screen area that the cells cover.
    pub(super) area: Rect,
    /// The top left cell shown.
    pub(super) origin: Cell,
    pub(super) shown: Size,
    /// It is closer than it takes to show the whole board.
    pub(super) is_zoomed: bool,
    /// All that the board may draw on. Its row and column numbers are left of the area and above it.
    pub(super) room: Rect,
}

impl Camera {
    /// Depends on nothing but its arguments, so that going back to a step shows the very same screen.
    pub(super) fn viewport(self, geometry: Geometry, room: Rect, action: Option<Cell>) -> Viewport {
        let zoom = self
            .zoom
            .map(|zoom| scale::of_height(geometry, zoom.order()).unwrap_or(zoom));
        Self { zoom, ..self }.exactly(geometry, room, action)
    }

    /// The same, but tiles have the very width that the zoom gives.
    pub(super) fn exactly(self, geometry: Geometry, room: Rect, action: Option<Cell>) -> Viewport {
        let (board, fit) = (geometry.size, scale::fit(geometry, room.as_size()));
        let zoom = self.zoom.filter(|zoom| zoom.order() > fit.order());
        let scale = zoom.unwrap_or(fit);
        let free = scale.inside(geometry, room.as_size());
        let most = scale.cells_in(free);
        let shown = Size::new(most.rows.min(board.rows), most.cols.min(board.cols));
        let used = scale.room_for(shown);
        let corner = Position::new(
            room.x + scale::gutter(geometry) + (free.width - used.width) / 2,
            room.y + 1 + (free.height - used.height) / 2,
        );

        // Following moves in strides, since a view that shifts with every step is hard to read.
        let stride = |at: usize, span: usize| at - at % (span / 2).max(1) + span / 4;
        let followed = action
            .map(|cell| Cell::new(stride(cell.row, shown.rows), stride(cell.col, shown.cols)));
        let centre = self
            .centre
            .or(followed)
            .unwrap_or(Cell::new(board.rows / 2, board.cols / 2));
        let start = |centre: usize, shown: usize, side: usize| {
            centre.saturating_sub(shown / 2).min(side - shown)
        };
        let origin = Cell::new(
            start(centre.row, shown.rows, board.rows),
            start(centre.col, shown.cols, board.cols),
        );
        Viewport {
            geometry,
            scale,
            area: (corner, used).into(),
            origin,
            shown,
            room,
            is_zoomed: zoom.is_some(),
        }
    }
}

impl Viewport {
    pub(super) fn centre(&self) -> Cell {
        Cell::new(
            self.origin.row + self.shown.rows / 2,
            self.origin.col + self.shown.cols / 2,
        )
    }

    /// The bottom right cell shown.
    pub(super) fn last(&self) -> Option<Cell> {
        let (rows, cols) = (
            self.shown.rows.checked_sub(1)?,
            self.shown.cols.checked_sub(1)?,
        );
        Some(Cell::new(self.origin.row + rows, self.origin.col + cols))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.shown
            .cells()
            .map(|at| Cell::new(self.origin.row + at.row, self.origin.col + at.col))
    }

    /// Where a cell is drawn, if it is in view.
    pub(super) fn place(&self, cell: Cell) -> Option<Rect> {
        let at = Cell::new(
            cell.row.checked_sub(self.origin.row)?,
            cell.col.checked_sub(self.origin.col)?,
        );
        let Rect { x, y, .. } = self.area;
        self.shown.contains(at).then(|| match self.scale {
            Scale::Tiles(pitch) => (
                Position::new(
                    x + at.col as u16 * pitch.width,
                    y + at.row as u16 * pitch.height,
                ),
                ratatui::layout::Size::new(pitch.width, pitch.height),
            )
                .into(),
            Scale::Reduced(cells) => Rect::new(
                x + (at.col / cells) as u16,
                y + (at.row / cells / 2) as u16,
                1,
                1,
            ),
        })
    }

    pub(super) fn cell_at(&self, position: Position) -> Option<Cell> {
        self.area.contains(position).then(|| {
            let (right, down) = (position.x - self.area.x, position.y - self.area.y);
            let (row, col) = match self.scale {
                Scale::Tiles(pitch) => ((down / pitch.height).into(), (right / pitch.width).into()),
                Scale::Reduced(cells) => {
                    (usize::from(down) * 2 * cells, usize::from(right) * cells)
                }
            };
            Cell::new(self.origin.row + row, self.origin.col + col)
        })
    }
}
