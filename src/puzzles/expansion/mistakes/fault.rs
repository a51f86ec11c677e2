//! Each exact way in which the model can break a rule of the expansion game.

use crate::grid::{Direction, Size};

/// The order in which a search tries the four directions.
type Order = [Direction; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum Fault {
    ScanOrder,
    ReverseOrder,
    FastestFirst,
    /// The players take turns wave by wave within a round.
    WavesInterleaved,
    StraightLines(Ray),
    DepthFirst(Bound),
    SpeedCapped(Cap),
    SpeedIgnored,
    ExtraSteps(i8),
    Diagonals,
    EdgesWrap,
    CastleByCastle {
        rescanned: bool,
    },
    OneCastle(Pick),
    StaticDistances(Metric),
    ThroughCastles,
    ThroughWalls,
    WallsClaimed,
    WaitsForFullBoard,
    /// The game ends after a round in which this player, or with none any player, claimed nothing.
    EndsWhenStuck(Option<Pick>),
    /// The same, but as soon as the player's queue is empty, which can be a round sooner.
    EndsWhenSpent(Option<Pick>),
    /// The game ends in the middle of a round, at the first move that claims nothing.
    EndsAtIdleMove,
    RoundsCapped(Cap),
    OneRound,
}

/// What a straight line does at a cell that is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Ray {
    Stops,
    CrossesOwn,
    CrossesCastles,
    CrossesAll,
}

/// What ends a depth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Depth(Order),
    Manhattan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// What blocks a search whose distances are taken once, before the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Metric {
    RoundCastles,
    RoundWalls,
}
