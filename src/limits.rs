//! What gridstep refuses to play, and what the judges would never give.

use std::fmt;
use std::ops::RangeInclusive;

/// A number in a puzzle's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    TurretSide,
    Turns,
    Power,
    ExpansionSide,
    Players,
    Speed,
}

impl Quantity {
    /// The values that gridstep plays.
    pub(crate) const fn allowed(self) -> RangeInclusive<u64> {
        match self {
            Self::TurretSide => 1..=40,
            Self::Turns => 0..=100_000,
            Self::Power => 0..=1_000_000,
            Self::ExpansionSide => 1..=4000,
            Self::Players => 1..=9,
            Self::Speed => 1..=1_000_000_000_000_000_000,
        }
    }

    /// The values that the judge gives.
    pub(crate) const fn judged(self) -> RangeInclusive<u64> {
        match self {
            Self::TurretSide => 4..=10,
            Self::Turns | Self::ExpansionSide => 1..=1000,
            Self::Power => 0..=5000,
            Self::Players => 1..=9,
            Self::Speed => 1..=1_000_000_000,
        }
    }

    pub(crate) fn check(self, value: u64) -> Result<(), Invalid> {
        if self.allowed().contains(&value) {
            Ok(())
        } else {
            Err(Invalid(Flaw::OutOfRange(self)))
        }
    }

    pub(crate) fn unjudged(self, value: u64) -> Option<Unjudged> {
        (!self.judged().contains(&value)).then_some(Unjudged::Value(self, value))
    }
}

/// Why the judge would not give a puzzle that still plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unjudged {
    Value(Quantity, u64),
    FewerThanTwoTurrets,
    NoCastle { player: u8 },
}

/// Why some values do not make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invalid(pub(crate) Flaw);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    OutOfRange(Quantity),
    UnevenRows,
    UnknownSymbol,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Flaw::OutOfRange(quantity) => {
                write!(f, "{quantity:?} must be within {:?}", quantity.allowed())
            }
            Flaw::UnevenRows => f.write_str("the rows differ in length"),
            Flaw::UnknownSymbol => f.write_str("a cell is not `.`, `#` or the digit of a player"),
        }
    }
}

impl std::error::Error for Invalid {}
