//! A board whose tiles are made on demand, so that 4000×4000 costs only what is visible.

use super::{Tile, Tone};
use crate::grid::{Cell, Grid, Size};

/// What a board's cells hold, which decides how they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardKind {
    /// Each cell is a piece with a number to read.
    Numbers,
    /// Cells of one colour make up a region.
    Regions,
}

/// All that is needed to lay a board out. It stays the same for a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub(crate) kind: BoardKind,
    pub(crate) size: Size,
    /// The length of the longest label.
    pub(crate) digits: u16,
}

impl Geometry {
    /// For one board that is shown alone.
    pub(crate) fn of(kind: BoardKind, board: &dyn Board) -> Self {
        let size = board.size();
        let numbered = size.cells().take_while(|_| kind == BoardKind::Numbers);
        let digits = numbered
            .map(|cell| board.tile(cell).label.to_string().chars().count())
            .max();
        Self {
            kind,
            size,
            digits: digits.unwrap_or(1) as u16,
        }
    }
}

pub(crate) trait Board {
    fn size(&self) -> Size;

    fn tile(&self, cell: Cell) -> Tile;

    /// The board part of the way through a spread, after that many waves.
    fn partway(&self, _waves: f32) -> Option<Box<dyn Board + '_>> {
        None
    }

    /// The board scaled down. By default, each block shows its most important tone.
    fn patches(&self, window: Window) -> Grid<Patch> {
        Grid::from_fn(window.blocks, |block| {
            let top = window.origin.row + block.row * window.block.rows;
            let left = window.origin.col + block.col * window.block.cols;
            let cells = window
                .block
                .cells()
                .map(|at| Cell::new(top + at.row, left + at.col));
            let tones = cells
                .filter(|&cell| self.size().contains(cell))
                .map(|cell| self.tile(cell).tone);
            Patch::plain(
                tones
                    .max_by_key(|&tone| importance(tone))
                    .unwrap_or(Tone::Hole),
            )
        })
    }
}

fn importance(tone: Tone) -> u16 {
    match tone {
        Tone::Hole | Tone::Obstacle => 0,
        Tone::Empty | Tone::Unreachable => 1,
        Tone::Heat(heat) => 1 + u16::from(heat),
        Tone::Gain
        | Tone::Candidate
        | Tone::Searched { newest: false }
        | Tone::Area { hit: false } => 300,
        Tone::Actor | Tone::Target => 500,
        Tone::Wrong | Tone::Right => 600,
        _ => 400,
    }
}

impl Board for Grid<Tile> {
    fn size(&self) -> Size {
        self.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self[cell].clone()
    }
}

/// A board given by its size and a function from a cell to its tile.
pub(crate) struct FnBoard<F>(pub(crate) Size, pub(crate) F);

impl<F: Fn(Cell) -> Tile> Board for FnBoard<F> {
    fn size(&self) -> Size {
        self.0
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.1(cell)
    }
}

/// A block of cells shown as one pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    /// The most important tone in the block.
    pub(crate) tone: Tone,
    /// The share of its cells that are obstacles, out of 255.
    pub(crate) obstacles: u8,
}

impl Patch {
    pub(crate) const fn plain(tone: Tone) -> Self {
        Self { tone, obstacles: 0 }
    }
}

/// A rectangle of equal blocks of cells. Every block holds at least one cell of the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) origin: Cell,
    /// The cells in one block.
    pub(crate) block: Size,
    /// The number of blocks.
    pub(crate) blocks: Size,
}

impl Window {
    pub(crate) fn block_of(&self, cell: Cell) -> Option<Cell> {
        let down = cell.row.checked_sub(self.origin.row)? / self.block.rows;
        let right = cell.col.checked_sub(self.origin.col)? / self.block.cols;
        Some(Cell::new(down, right)).filter(|&block| self.blocks.contains(block))
    }
}
