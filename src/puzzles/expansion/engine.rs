//! The expansion game's rules.

use super::ExpansionCase;
use super::case::{self, Offset};
use super::frontier::Frontier;
use crate::grid::{Cell, Size};

/// Why a move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    SpeedSpent,
    NowhereLeft,
}

/// One player's move that claimed something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(crate) round: u32,
    pub(crate) player: u8,
    pub(crate) waves: u32,
    pub(crate) gain: u32,
    pub(crate) stop: Stop,
}

impl Move {
    /// The round, from 1.
    #[must_use]
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The player, from 1.
    #[must_use]
    pub fn player(&self) -> u8 {
        self.player
    }

    /// How many cells the player claimed.
    #[must_use]
    pub fn gain(&self) -> u32 {
        self.gain
    }
}

/// The cells claimed by one breadth-first wave.
#[derive(Clone, Copy)]
pub(crate) struct Wave<'a> {
    size: Size,
    pub(crate) player: u8,
    pub(super) offsets: &'a [Offset],
}

impl Wave<'_> {
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.offsets
            .iter()
            .map(|&offset| case::cell(self.size, offset))
    }
}

#[derive(Clone, Debug)]
struct Player {
    number: u8,
    speed: u64,
    frontier: Frontier,
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Engine {
    size: Size,
    land: Vec<u8>,
    /// The players who may still claim a cell, in order.
    playing: Vec<Player>,
    up_next: usize,
    round: u32,
    castles: Vec<u32>,
}

impl Engine {
    /// The game before its first move.
    #[must_use]
    pub fn new(case: ExpansionCase) -> Self {
        let size = case.size();
        let castles = case
            .castles
            .iter()
            .map(|offsets| offsets.len() as u32)
            .collect();
        let players = (1..).zip(case.speeds).zip(case.castles);
        let playing = players
            .map(|((number, speed), offsets)| Player {
                number,
                speed,
                frontier: Frontier::new(offsets),
            })
            .collect();
        Self {
            size,
            land: case.text,
            playing,
            up_next: 0,
            round: 1,
            castles,
        }
    }

    /// Plays the next move that claims anything, unless the game is over.
    pub fn step(&mut self) -> Option<Move> {
        self.step_watching(|_| {})
    }

    /// Plays to the end and gives the judge's answer: each player's number of castles.
    #[must_use]
    pub fn solve(mut self) -> Vec<u32> {
        while self.step_watching(|_| {}).is_some() {}
        self.castles
    }

    /// Each player's number of castles, from player 1.
    #[must_use]
    pub fn castles(&self) -> &[u32] {
        &self.castles
    }

    /// Plays a move as `step` does, and shows each of its waves to `watch`.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "a corridor has half a million moves of one cell"
    )]
    pub(crate) fn step_watching(&mut self, mut watch: impl FnMut(Wave)) -> Option<Move> {
        while !self.playing.is_empty() {
            if self.up_next == self.playing.len() {
                (self.up_next, self.round) = (0, self.round + 1);
            }
            let player = &mut self.playing[self.up_next];
            let (number, mut waves, mut gain) = (player.number, 0, 0);
            let stop = loop {
                if u64::from(waves) == player.speed {
                    break Stop::SpeedSpent;
                }
                let offsets = player.frontier.advance(self.size, &mut self.land);
                if offsets.is_empty() {
                    break Stop::NowhereLeft;
                }
                watch(Wave {
                    size: self.size,
                    player: number,
                    offsets,
                });
                waves += 1;
                gain += offsets.len() as u32;
            };
            match stop {
                Stop::SpeedSpent => self.up_next += 1,
                Stop::NowhereLeft => drop(self.playing.remove(self.up_next)),
            }
            if gain > 0 {
                self.castles[usize::from(number) - 1] += gain;
                return Some(Move {
                    round: self.round,
                    player: number,
                    waves,
                    gain,
                    stop,
                });
            }
        }
        None
    }
}
