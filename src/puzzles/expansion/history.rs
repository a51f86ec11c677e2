//! A whole expansion game. A cell is claimed once, so the board at any time is a threshold on one number a cell.

use super::case::{self, Offset};
use super::{ExpansionCase, Move, Stop};
use crate::grid::{Cell, Direction, Hop, Size};

/// How many waves have been played, by all players together.
pub(crate) type Time = u32;

/// Who claims a cell, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ownership(u32);

impl Ownership {
    pub(crate) const WALL: Self = Self(0);
    pub(crate) const UNREACHED: Self = Self(!0xf);

    /// Starting castles are built at time 0.
    pub(super) fn castle(player: u8, time: Time) -> Self {
        Self(time << 4 | u32::from(player))
    }

    /// The player who has the cell in the end, or 0.
    pub(crate) fn owner(self) -> u8 {
        (self.0 & 0xf) as u8
    }

    pub(crate) fn time(self) -> Time {
        self.0 >> 4
    }

    pub(crate) fn is_empty_at(self, time: Time) -> bool {
        self.time() > time
    }
}

/// When a cell was claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    /// Which move, from 1.
    pub(crate) number: usize,
    pub(crate) round: u32,
    /// Which wave of that move, from 1.
    pub(crate) wave: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Incident {
    /// Castles of the two players touch for the first time.
    Meet(u8, u8),
    TakesLead(u8),
    Out(u8),
}

/// One player at one time.
#[derive(Clone, Debug)]
pub(crate) struct PlayerStats {
    pub(crate) player: u8,
    pub(crate) castles: u32,
    /// The castles that touch an empty cell.
    pub(crate) frontier: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub(super) round: u32,
    pub(super) end: Time,
    pub(super) castles: u32,
    pub(super) player: u8,
    pub(super) stop: Stop,
}

/// Moves are numbered from 1, so that move 0 is the starting board.
#[derive(Debug)]
pub(crate) struct History {
    pub(super) case: ExpansionCase,
    /// By offset. The padding is wall.
    pub(super) ownerships: Vec<Ownership>,
    /// Every claimed cell, in the order of claiming.
    pub(super) claimed: Vec<Offset>,
    /// How many cells are claimed by each time.
    pub(super) claimed_by: Vec<u32>,
    pub(super) records: Vec<Record>,
    /// Each player's last move.
    pub(super) last_moves: Vec<usize>,
    /// With the move of each, in order.
    pub(super) incidents: Vec<(u32, Incident)>,
    pub(super) open_cells: usize,
}

impl History {
    pub(crate) fn size(&self) -> Size {
        self.case.size()
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        1..=self.last_moves.len() as u8
    }

    pub(crate) fn speed(&self, player: u8) -> u64 {
        self.case.speeds[usize::from(player) - 1]
    }

    pub(crate) fn moves(&self) -> usize {
        self.records.len()
    }

    pub(crate) fn get(&self, number: usize) -> Option<Move> {
        let &Record {
            round,
            end,
            player,
            stop,
            ..
        } = self.records.get(number.checked_sub(1)?)?;
        let start = self.time_after(number - 1);
        Some(Move {
            round,
            player,
            waves: end - start,
            gain: self.claimed_between(start, end),
            stop,
        })
    }

    pub(crate) fn round_of(&self, number: usize) -> u32 {
        number
            .checked_sub(1)
            .map_or(0, |index| self.records[index].round)
    }

    pub(crate) fn time_after(&self, number: usize) -> Time {
        number
            .checked_sub(1)
            .map_or(0, |index| self.records[index].end)
    }

    /// How many moves are made once a player has had their go in a round.
    pub(crate) fn moves_until(&self, round: u32, player: u8) -> usize {
        self.records
            .partition_point(|record| (record.round, record.player) <= (round, player))
    }

    /// The move that plays the wave which ends at that time.
    pub(super) fn move_at(&self, time: Time) -> usize {
        if time == 0 {
            0
        } else {
            self.records.partition_point(|record| record.end < time) + 1
        }
    }

    pub(crate) fn ownership(&self, cell: Cell) -> Ownership {
        self.ownerships[case::offset(self.size(), cell) as usize]
    }

    pub(crate) fn ownerships_in_row(&self, row: usize) -> &[Ownership] {
        &self.ownerships[case::offset(self.size(), Cell::new(row, 0)) as usize..]
            [..self.size().cols]
    }

    /// Nothing for a cell that no move claims.
    pub(crate) fn claim(&self, cell: Cell) -> Option<Claim> {
        let ownership = self.ownership(cell);
        (ownership.owner() > 0 && ownership.time() > 0).then(|| {
            let number = self.move_at(ownership.time());
            Claim {
                number,
                round: self.round_of(number),
                wave: ownership.time() - self.time_after(number - 1),
            }
        })
    }

    /// The cells of the wave that ends at that time.
    pub(crate) fn wave(&self, time: Time) -> impl ExactSizeIterator<Item = Cell> {
        self.wave_offsets(time)
            .iter()
            .map(|&offset| case::cell(self.size(), offset))
    }

    pub(crate) fn claimed_between(&self, start: Time, end: Time) -> u32 {
        self.claimed_by[end as usize] - self.claimed_by[start as usize]
    }

    /// The cells that are not wall.
    pub(crate) fn open_cells(&self) -> usize {
        self.open_cells
    }

    /// The cells that stay empty to the end.
    pub(crate) fn unreached(&self) -> usize {
        self.open_cells - self.claimed.len() - self.case.castles.iter().map(Vec::len).sum::<usize>()
    }

    pub(crate) fn incidents(&self) -> &[(u32, Incident)] {
        &self.incidents
    }

    pub(crate) fn is_frontier(&self, cell: Cell, time: Time) -> bool {
        let ownership = self.ownership(cell);
        ownership.owner() > 0
            && !ownership.is_empty_at(time)
            && self.touches_empty(case::offset(self.size(), cell), time)
    }

    pub(crate) fn frontier(&self, player: u8, time: Time) -> impl Iterator<Item = Cell> {
        let offsets = self
            .newest(player, time)
            .iter()
            .filter(move |&&offset| self.touches_empty(offset, time));
        offsets.map(|&offset| case::cell(self.size(), offset))
    }

    pub(crate) fn castles(&self, player: u8, time: Time) -> u32 {
        match self.latest_move(player, time) {
            None => self.case.castles[usize::from(player) - 1].len() as u32,
            Some(number) => {
                let record = self.records[number - 1];
                record.castles - self.claimed_between(time.min(record.end), record.end)
            }
        }
    }

    pub(crate) fn player_stats(&self, player: u8, time: Time) -> PlayerStats {
        PlayerStats {
            player,
            castles: self.castles(player, time),
            frontier: self.frontier(player, time).count(),
        }
    }

    /// The way to a claimed cell from the castle that its move set out from.
    pub(crate) fn route(&self, cell: Cell) -> Vec<Hop> {
        let (mut route, mut to) = (Vec::new(), cell);
        for _ in 0..self.claim(cell).map_or(0, |claim| claim.wave) {
            let claimed = self.ownership(to);
            // Any older castle of the player beside a cell is one wave nearer, or it would have taken the cell sooner.
            let hop = Direction::ALL.into_iter().find_map(|direction| {
                let from = self.size().neighbour(to, direction.opposite())?;
                let older = self.ownership(from);
                let is_parent = older.owner() == claimed.owner() && older.time() < claimed.time();
                is_parent.then_some(Hop {
                    from,
                    direction,
                    to,
                    wraps: false,
                })
            });
            let Some(hop) = hop else { break };
            route.push(hop);
            to = hop.from;
        }
        route.reverse();
        route
    }

    /// A player claims in every round until they are out, so their latest move is their last or is within a round.
    fn latest_move(&self, player: u8, time: Time) -> Option<usize> {
        let newest = self
            .move_at(time)
            .min(self.last_moves[usize::from(player) - 1]);
        (1..=newest)
            .rev()
            .find(|&number| self.records[number - 1].player == player)
    }

    /// The castles that a player built last. Only these can touch an empty cell.
    pub(super) fn newest(&self, player: u8, time: Time) -> &[Offset] {
        match self.latest_move(player, time) {
            None => &self.case.castles[usize::from(player) - 1],
            Some(number) => self.wave_offsets(time.min(self.time_after(number))),
        }
    }

    fn wave_offsets(&self, time: Time) -> &[Offset] {
        let count = |time: Time| self.claimed_by[time as usize] as usize;
        &self.claimed[count(time.saturating_sub(1))..count(time)]
    }

    pub(super) fn ownerships_beside(&self, offset: Offset) -> [Ownership; 4] {
        case::beside(self.size(), offset).map(|offset| {
            self.ownerships
                .get(offset as usize)
                .copied()
                .unwrap_or(Ownership::WALL)
        })
    }

    fn touches_empty(&self, offset: Offset, time: Time) -> bool {
        self.ownerships_beside(offset)
            .iter()
            .any(|ownership| ownership.is_empty_at(time))
    }
}
