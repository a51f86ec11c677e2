//! A point in a game, named as a person would name it.

#![allow(dead_code)]

use crate::puzzles::turret::Phase;

/// Each names the board just after the thing happened. Turns, rounds, players and waves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Start,
    Phase {
        turn: u32,
        phase: Phase,
    },
    /// A move that claims nothing leaves the board of the move before it.
    Move {
        round: u32,
        player: u8,
    },
    Wave {
        round: u32,
        player: u8,
        wave: u32,
    },
    End,
}

impl From<Moment> for crate::puzzles::Moment {
    fn from(moment: Moment) -> Self {
        match moment {
            Moment::Start => Self::Start,
            Moment::Phase { turn, phase } => Self::after(turn, phase as u8 + 1),
            Moment::Move { round, player } => Self::after(round, player),
            Moment::Wave {
                round,
                player,
                wave,
            } => Self::Step {
                turn: round,
                part: player,
                wave: Some(wave),
            },
            Moment::End => Self::End,
        }
    }
}

impl Moment {
    pub(crate) fn of(moment: crate::puzzles::Moment, kind: crate::puzzle::Kind) -> Self {
        match moment {
            crate::puzzles::Moment::Start => Self::Start,
            crate::puzzles::Moment::Step { turn, part, .. }
                if kind == crate::puzzle::Kind::Turret =>
            {
                let phase = Phase::ALL[usize::from(part).clamp(1, Phase::ALL.len()) - 1];
                Self::Phase { turn, phase }
            }
            crate::puzzles::Moment::Step {
                turn,
                part,
                wave: Some(wave),
            } => Self::Wave {
                round: turn,
                player: part,
                wave,
            },
            crate::puzzles::Moment::Step { turn, part, .. } => Self::Move {
                round: turn,
                player: part,
            },
            crate::puzzles::Moment::End => Self::End,
        }
    }

    /// The end of a turn or a round, in either puzzle.
    pub(crate) fn end_of_turn(turn: u32) -> Self {
        Self::Move {
            round: turn,
            player: u8::MAX,
        }
    }
}
