//! The details in which programs with the same expansion mistake differ.

use crate::grid::Size;
use crate::mistakes::fault::Order;

/// What a straight line does at a cell that is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Line {
    Stops,
    CrossesOwn,
    CrossesCastles,
    CrossesAll,
}

/// What ends a depth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bound {
    Depth(Order),
    Manhattan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cap {
    LongerSide,
    BothSides,
}

impl Cap {
    pub(super) fn on(self, size: Size) -> u64 {
        match self {
            Self::LongerSide => size.rows.max(size.cols) as u64,
            Self::BothSides => (size.rows + size.cols) as u64,
        }
    }
}

/// One of several castles in reading order, or one of the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pick {
    First,
    Last,
}

impl Pick {
    pub(super) fn of<T: Copy>(self, items: &[T]) -> Option<T> {
        match self {
            Self::First => items.first().copied(),
            Self::Last => items.last().copied(),
        }
    }
}

/// What distances that are taken once go round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Metric {
    RoundCastles,
    RoundWalls,
}
