//! Cells, directions and rectangular grids.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on a board. The fields count from 0; `Display` counts from 1, as the statements do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub col: usize,
}

impl Cell {
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Row and column counted from 1, as JSON gives them.
    pub(crate) fn one_based(self) -> [usize; 2] {
        [self.row + 1, self.col + 1]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = self.one_based();
        write!(f, "({row},{col})")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// Clockwise from the right.
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// These triangles are one column wide in Korean terminals too, unlike the usual arrows.
    pub(crate) fn arrow(self) -> char {
        match self {
            Self::Right => '▸',
            Self::Down => '▾',
            Self::Left => '◂',
            Self::Up => '▴',
        }
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The change of row and of column.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
        }
    }
}

/// One move along a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hop {
    pub(crate) from: Cell,
    pub(crate) direction: Direction,
    pub(crate) to: Cell,
    /// The move leaves by one edge and comes in at the opposite one.
    pub(crate) wraps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Size {
    pub(crate) const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The bottom right cell.
    pub(crate) fn last(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// The next cell that way, unless that leaves the board.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = direction.offset();
        let next = Cell::new(
            cell.row.checked_add_signed(down)?,
            cell.col.checked_add_signed(right)?,
        );
        self.contains(next).then_some(next)
    }

    /// The cell at most one row and one column away, on a board whose edges wrap.
    pub(crate) fn wrapped(self, cell: Cell, (down, right): (isize, isize)) -> Cell {
        let wrap = |at: usize, by: isize, side: usize| match at.checked_add_signed(by) {
            None => side - 1,
            Some(next) if next == side => 0,
            Some(next) => next,
        };
        Cell::new(
            wrap(cell.row, down, self.rows),
            wrap(cell.col, right, self.cols),
        )
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self {
            size,
            values: size.cells().map(value).collect(),
        }
    }

    pub(crate) fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            values: vec![value; size.area()],
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Every value, in reading order.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.cols.max(1))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.row * self.size.cols + cell.col]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.row * self.size.cols + cell.col]
    }
}
