//! Tells a board, even a wrong one, from the other grids of its shape.

use std::ops::RangeInclusive;

use super::tokens::{DOT, HASH, WORD};
use super::truth::{EMPTY, Truth, WALL};
use crate::grid::{Cell, Direction, Size};
use crate::puzzle::Kind;

/// The most turrets that one bomb breaks.
const MOST_BOMBED: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    /// Flags, distances, times.
    Other,
    /// Its numbers are like those, but a board only if it stands just where boards have stood.
    Unlikely,
    /// A board only where one is due and no better one comes.
    Doubtful,
    /// Never set aside.
    Board,
}

/// What is known when a grid is met.
pub(super) struct Setting<'a> {
    pub(super) truth: &'a Truth,
    pub(super) size: Size,
    /// The last grid that was surely a board, or the starting board.
    pub(super) previous: &'a [i32],
    /// The turns that the program may have reached.
    pub(super) turns: RangeInclusive<u32>,
    /// Several turns have gone by with no other grid.
    pub(super) only_boards: bool,
}

impl Setting<'_> {
    /// Writes the cells as `truth` numbers them, and says whether they can be.
    pub(super) fn normalise(&self, printed: &[i32], cells: &mut Vec<i32>) -> bool {
        cells.clear();
        match self.truth.kind {
            _ if printed.contains(&WORD) => return false,
            Kind::Turret => cells.extend(printed.iter().map(|&power| power.max(0))),
            Kind::Expansion => return lands(printed, self.truth, cells).is_some(),
        }
        true
    }

    /// `is_true` says that the true game has this board at some moment.
    pub(super) fn look(&self, printed: &[i32], cells: &[i32], is_true: bool) -> Look {
        match self.truth.kind {
            Kind::Turret => self.turret_look(cells, is_true),
            Kind::Expansion => self.expansion_look(printed, cells),
        }
    }

    /// How many cells follow from the previous board. It picks the best of overlapping grids.
    pub(super) fn agreement(&self, cells: &[i32]) -> usize {
        let agrees = |(&before, &now): (&i32, &i32)| match self.truth.kind {
            Kind::Turret => (before == 0) == (now == 0) && self.follows(before, now),
            Kind::Expansion => before == now || before == EMPTY && now != WALL,
        };
        self.previous
            .iter()
            .zip(cells)
            .filter(|&pair| agrees(pair))
            .count()
    }

    /// A turret that was not hit is repaired or boosted, give or take a wrong repair.
    fn follows(&self, before: i32, now: i32) -> bool {
        let boosted = before.saturating_add((self.size.rows + self.size.cols) as i32);
        before.abs_diff(now) <= 1 || before > 0 && boosted.abs_diff(now) <= 1
    }

    fn turret_look(&self, cells: &[i32], is_true: bool) -> Look {
        let highest = cells.iter().copied().max().unwrap_or(0);
        if is_true && highest as usize > self.size.area() + *self.turns.end() as usize + 1 {
            return Look::Board;
        }
        let count = |test: &dyn Fn(i32, i32) -> bool| {
            self.previous
                .iter()
                .zip(cells)
                .filter(|&(&before, &now)| test(before, now))
                .count()
        };
        let live = count(&|before, now| before > 0 || now > 0);
        let revives = count(&|before, now| before == 0 && now > 1) > 0;
        // An attacker has more than N + M, where flags, directions and coordinates have less.
        let is_small = highest <= self.size.rows.max(self.size.cols) as i32;
        let is_one_attack =
            !revives && count(&|before, now| before > 0 && now == 0) <= MOST_BOMBED.max(live / 2);
        let keeps_attacker = is_one_attack
            && count(&|before, now| {
                now > (self.size.rows + self.size.cols) as i32 && self.follows(before, now)
            }) > 0;
        if !(is_small || self.is_times(cells, highest) || self.is_distances(cells, highest)) {
            let near = count(&|before, now| now > 0 && self.follows(before, now));
            let is_sure = is_true
                || keeps_attacker
                || is_one_attack && self.shows_strike(cells)
                || near >= 3 && 2 * near > live;
            return if is_sure { Look::Board } else { Look::Doubtful };
        }
        if highest == 0 && live == 1 && self.only_boards {
            // The last turret has attacked itself.
            return Look::Board;
        }
        let kept = count(&|before, now| before > 0 && now > 1 && (0..=1).contains(&(now - before)));
        let is_mostly_kept = kept > 0 && (2 * kept >= live || kept == count(&|_, now| now > 0));
        let is_possible =
            is_true || keeps_attacker || !revives && (is_mostly_kept || self.shows_strike(cells));
        match (is_possible, highest != 1 && !revives) {
            (true, _) => Look::Doubtful,
            (false, true) => Look::Unlikely,
            (false, false) => Look::Other,
        }
    }

    /// Whether the strongest turret has lost just what another could take from it, and still lives.
    fn shows_strike(&self, cells: &[i32]) -> bool {
        let boost = (self.size.rows + self.size.cols) as i32;
        let strongest = self.previous.iter().max();
        let mut struck = self
            .previous
            .iter()
            .zip(cells)
            .filter(|&(before, &now)| Some(before) == strongest && now > 0);
        struck.any(|(before, now)| {
            let loss = before - now;
            loss > boost
                && self
                    .previous
                    .iter()
                    .any(|&power| power > 0 && (power == loss || power == loss - boost))
        })
    }

    /// Last-attack times differ from each other, and the latest is now.
    fn is_times(&self, cells: &[i32], highest: i32) -> bool {
        if !(self.turns.start().saturating_sub(1)..=self.turns.end() + 1)
            .contains(&(highest as u32))
        {
            return false;
        }
        let mut times: Vec<i32> = cells.iter().copied().filter(|&time| time > 0).collect();
        times.sort_unstable();
        times.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// Each distance has one less beside it, apart from a large number that stands for "not reached".
    fn is_distances(&self, cells: &[i32], highest: i32) -> bool {
        // No search reaches a broken turret, and no power grows there.
        let has_infinity = self
            .previous
            .iter()
            .zip(cells)
            .any(|(&before, &now)| before == 0 && now == highest);
        let at = |cell: Cell| cells[cell.row * self.size.cols + cell.col];
        let is_next = |cell| {
            Direction::ALL
                .iter()
                .any(|way| at(self.size.wrapped(cell, way.offset())) == at(cell) - 1)
        };
        self.size
            .cells()
            .all(|cell| at(cell) <= 1 || has_infinity && at(cell) == highest || is_next(cell))
    }

    /// Walls and starting castles are on every board, whatever else a program gets wrong.
    fn expansion_look(&self, printed: &[i32], cells: &[i32]) -> Look {
        let pairs = || self.truth.start.iter().copied().zip(cells.iter().copied());
        let has_symbols = printed.iter().any(|&cell| cell == DOT || cell == HASH);
        let shrinks = self
            .previous
            .iter()
            .zip(cells)
            .any(|(&before, &now)| before > 0 && now <= 0);
        if pairs().any(|(start, now)| start > 0 && now <= 0) {
            Look::Other
        } else if has_symbols
            || !shrinks && pairs().all(|(start, now)| start == EMPTY || start == now)
        {
            Look::Board
        } else if self.truth.players > 1 && is_flags(printed) && !self.only_boards {
            Look::Other
        } else {
            Look::Doubtful
        }
    }
}

/// How many cells change as no turn changes them: a castle is lost, or a turret other than the attacker leaps up.
pub(super) fn leaps(kind: Kind, before: &[i32], after: &[i32]) -> usize {
    let pairs = before.iter().zip(after);
    match kind {
        Kind::Turret => pairs
            .filter(|&(before, after)| after - before > 2)
            .count()
            .saturating_sub(1),
        Kind::Expansion => pairs
            .filter(|&(&before, &after)| before > 0 && before != after)
            .count(),
    }
}

pub(super) fn is_flags(printed: &[i32]) -> bool {
    printed.iter().all(|cell| (0..=1).contains(cell))
}

/// Works out what a grid's numbers stand for from the walls and the starting castles.
fn lands(printed: &[i32], truth: &Truth, cells: &mut Vec<i32>) -> Option<()> {
    let pairs = || truth.start.iter().copied().zip(printed.iter().copied());
    let counts_from =
        |first: i32| pairs().all(|(start, cell)| start <= 0 || cell == start - 1 + first);
    let has_rivals = || truth.start.iter().any(|&start| start > 1) && truth.start.contains(&1);
    let first = match () {
        () if counts_from(1) => 1,
        () if counts_from(b'1'.into()) => b'1'.into(),
        () if counts_from(0) && has_rivals() => 0,
        () => 1,
    };
    let players = first..first + truth.players as i32;
    let wall = pairs()
        .find(|(start, cell)| *start == WALL && !players.contains(cell))
        .map(|(_, cell)| cell);
    let mut empty = None;
    for (start, cell) in pairs() {
        cells.push(match cell {
            HASH => WALL,
            DOT => EMPTY,
            _ if players.contains(&cell) => cell - first + 1,
            // An array of owners shows walls and empty cells alike.
            _ if start == WALL => (wall == Some(cell)).then_some(WALL)?,
            1..=9 => return None,
            _ => (*empty.get_or_insert(cell) == cell).then_some(EMPTY)?,
        });
    }
    Some(())
}
