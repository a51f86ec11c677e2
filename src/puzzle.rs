//! The puzzles as enums, for the code that does not yet use the traits in `puzzles`.

#![allow(dead_code)]

use std::fmt;

use crate::grid::Size;
pub(crate) use crate::puzzles::Answer;
use crate::puzzles::{Case as _, CaseRef, PuzzleRef};
use crate::puzzles::{expansion, turret};
use crate::view::Message;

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
    Turret(turret::TurretCase),
    Expansion(expansion::ExpansionCase),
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
    pub(crate) fn unjudged(&self) -> Option<Message> {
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

impl Kind {
    pub(crate) fn of(puzzle: PuzzleRef) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == puzzle.id())
    }

    pub(crate) fn to_ref(self) -> PuzzleRef {
        crate::puzzles::ALL[self as usize]
    }
}

impl Puzzle {
    pub(crate) fn of(case: &CaseRef) -> Option<Self> {
        let turret = case.downcast().cloned().map(Self::Turret);
        turret.or_else(|| case.downcast().cloned().map(Self::Expansion))
    }

    pub(crate) fn into_ref(self) -> CaseRef {
        match self {
            Self::Turret(case) => CaseRef::new(case),
            Self::Expansion(case) => CaseRef::new(case),
        }
    }
}

impl crate::input::FileCase {
    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::of(&self.case).expect("each puzzle has a variant")
    }
}
