//! Changes to a board, for making a failing case smaller.

use std::cmp::Reverse;
use std::iter::successors;

use crate::grid::{Cell, Grid, Size};
use crate::limits::Invalid;
use crate::puzzles::{Case, CaseRef};

/// On a longer side, single lines too are cut only at the ends and in the middle.
const MAX_SIDE_CUT_EVERYWHERE: usize = 12;

/// Gives nothing for a case that the judge would not give.
pub(crate) fn judged(case: Result<impl Case, Invalid>) -> Option<CaseRef> {
    let case = case.ok().filter(|case| case.unjudged().is_none());
    case.map(CaseRef::new)
}

pub(crate) fn with<T: Clone>(grid: &Grid<T>, cell: Cell, value: T) -> Grid<T> {
    let mut grid = grid.clone();
    grid[cell] = value;
    grid
}

pub(crate) fn mapped<T: Copy, U>(grid: &Grid<T>, change: impl Fn(T) -> U) -> Grid<U> {
    Grid::from_fn(grid.size(), |cell| change(grid[cell]))
}

/// The grid in the top left corner of one of another size.
pub(crate) fn padded<T: Copy>(grid: &Grid<T>, size: Size, padding: T) -> Grid<T> {
    let value = |cell| grid.size().contains(cell).then(|| grid[cell]);
    Grid::from_fn(size, |cell| value(cell).unwrap_or(padding))
}

/// Rows or columns to take out: the first, and how many.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cut {
    Rows(usize, usize),
    Cols(usize, usize),
}

impl Cut {
    /// The largest first. Wide cuts are made only at the ends and in the middle, to keep their
    /// number down.
    pub(crate) fn all(size: Size) -> Vec<Self> {
        let mut cuts = Vec::new();
        let kinds: [fn(_, _) -> _; 2] = [Self::Rows, Self::Cols];
        for (cut, side) in kinds.into_iter().zip([size.rows, size.cols]) {
            let halves = successors(Some(side / 2), |count| Some(count / 2));
            for count in halves.take_while(|&count| count > 0) {
                let last = side - count;
                if count == 1 && side <= MAX_SIDE_CUT_EVERYWHERE {
                    cuts.extend((0..=last).rev().map(|first| cut(first, 1)));
                } else {
                    cuts.extend([last, 0, last / 2].map(|first| cut(first, count)));
                }
            }
        }
        cuts.sort_by_key(|&cut| match cut {
            Self::Rows(_, count) => Reverse(count * size.cols),
            Self::Cols(_, count) => Reverse(count * size.rows),
        });
        cuts
    }

    pub(crate) fn apply<T: Copy>(self, grid: &Grid<T>) -> Grid<T> {
        let ((top, rows), (left, cols)) = match self {
            Self::Rows(first, count) => ((first, count), (0, 0)),
            Self::Cols(first, count) => ((0, 0), (first, count)),
        };
        let skip = |at, first, count| if at < first { at } else { at + count };
        let source = |Cell { row, col }| Cell::new(skip(row, top, rows), skip(col, left, cols));
        let size = Size::new(grid.size().rows - rows, grid.size().cols - cols);
        Grid::from_fn(size, |cell| grid[source(cell)])
    }
}
