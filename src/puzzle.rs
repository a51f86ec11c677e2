//! The register of puzzles: what every command needs from either one.

use std::fmt;

use crate::grid::Size;
use crate::limits::Unjudged;
use crate::text::joined;
use crate::{expansion, turret};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub(crate) enum Kind {
    Turret,
    Expansion,
}

impl Kind {
    pub(crate) const ALL: [Self; 2] = [Self::Turret, Self::Expansion];

    /// The name in flags, JSON and message keys.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Turret => "turret",
            Self::Expansion => "expansion",
        }
    }
}

/// One input of either puzzle. `Display` writes the judge's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Puzzle {
    Turret(turret::Puzzle),
    Expansion(expansion::Puzzle),
}

impl Puzzle {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Turret(_) => Kind::Turret,
            Self::Expansion(_) => Kind::Expansion,
        }
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Turret(puzzle) => puzzle.size(),
            Self::Expansion(puzzle) => puzzle.size(),
        }
    }

    /// The first reason that the judge would not give this input.
    pub(crate) fn unjudged(&self) -> Option<Unjudged> {
        match self {
            Self::Turret(puzzle) => puzzle.unjudged(),
            Self::Expansion(puzzle) => puzzle.unjudged(),
        }
    }

    /// Takes the puzzle, so that a large board is played in place.
    pub(crate) fn solve(self) -> Answer {
        Answer(match self {
            Self::Turret(puzzle) => vec![turret::Engine::new(&puzzle).solve().into()],
            Self::Expansion(puzzle) => expansion::Engine::new(puzzle)
                .solve()
                .into_iter()
                .map(u64::from)
                .collect(),
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turret(puzzle) => puzzle.fmt(f),
            Self::Expansion(puzzle) => puzzle.fmt(f),
        }
    }
}

/// The numbers on the judge's one line of output.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Answer(pub(crate) Vec<u64>);

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}
