//! Tells a board of powers from the flags, distances, last-attack times and turret numbers that
//! programs also print.
//!
//! This is a guess. It fails on a wrong board of a few very weak turrets, which can look like
//! distances.

use itertools::{Itertools, iproduct};

use crate::grid::{Cell, Direction, Size};
use crate::puzzles::logs::{GridClass, GridRules, PrintedGrid};
use crate::puzzles::turret::{TurretCase, tiles};
use crate::view::Tile;

/// The most turrets that one bomb breaks.
const MAX_BOMBED: usize = 9;
/// One or two cells may keep their values by chance.
const MIN_UNHIT: usize = 3;

impl GridRules for TurretCase {
    fn start(&self) -> Vec<i32> {
        let powers = self.powers().values().iter();
        powers.map(|&power| power as i32).collect()
    }

    fn tile_of(&self, power: i32, strongest: i32) -> Tile {
        tiles::of_power(power as u32, strongest as u32)
    }

    fn changed_tile(&self, plain: Tile, powers: &[i32], is_new: bool) -> Tile {
        tiles::of_changes(plain, powers, is_new)
    }

    /// Any negative number or symbol is a broken turret.
    fn read_cells(&self, printed: &[i32], _: &[i32], cells: &mut Vec<i32>) -> bool {
        cells.extend(printed.iter().map(|&power| power.max(0)));
        true
    }

    fn classify(&self, grid: &PrintedGrid) -> GridClass {
        let (size, boost) = (self.size(), boost(self.size()));
        let highest = grid.cells.iter().copied().max().unwrap_or(0);
        let is_above_any_count = highest as usize > size.area() + *grid.turns.end() as usize + 1;
        if grid.is_true && is_above_any_count {
            return GridClass::Board;
        }
        if !grid.is_true && is_numbering(grid) {
            return GridClass::Other;
        }
        let live = grid.count(|before, now| before > 0 || now > 0);
        let revives = grid.count(|before, now| before == 0 && now > 1) > 0;
        let broken = grid.count(|before, now| before > 0 && now == 0);
        let is_one_attack = !revives && broken <= MAX_BOMBED.max(live / 2);
        // An attacker has at least N + M, even if its boost is one short. Flags, directions and
        // coordinates have less.
        let is_attacker = |before, now| now >= boost && is_unhit(size, before, now);
        let is_known = grid.is_true || is_one_attack && grid.count(is_attacker) > 0;

        let is_small = highest <= size.rows.max(size.cols) as i32;
        if !(is_small || is_times(grid, highest) || is_distances(grid, size, highest)) {
            let unhit = grid.count(|before, now| now > 0 && is_unhit(size, before, now));
            let is_mostly_unhit = unhit >= MIN_UNHIT && 2 * unhit > live;
            if is_known || is_mostly_unhit || is_one_attack && shows_strike(grid, boost) {
                return GridClass::Board;
            }
            return GridClass::Doubtful;
        }
        let last_attacked_itself = highest == 0 && live == 1 && grid.only_boards;
        let is_kept = |before, now| before > 0 && now > 1 && (0..=1).contains(&(now - before));
        let (kept, standing) = (grid.count(is_kept), grid.count(|_, now| now > 0));
        let is_mostly_kept = kept > 0 && (2 * kept >= live || kept == standing);
        if last_attacked_itself {
            GridClass::Board
        } else if is_known || !revives && (is_mostly_kept || shows_strike(grid, boost)) {
            GridClass::Doubtful
        } else if revives || highest == 1 {
            GridClass::Other
        } else {
            GridClass::Unlikely
        }
    }

    fn agreement(&self, grid: &PrintedGrid) -> usize {
        let size = self.size();
        grid.count(|before, now| (before == 0) == (now == 0) && is_unhit(size, before, now))
    }

    /// Only the attacker gains more than a repair, or than a repair that is made twice.
    fn impossible_changes(&self, before: &[i32], after: &[i32]) -> usize {
        let gains = after.iter().zip(before).map(|(new, old)| new - old);
        gains.filter(|&gain| gain > 2).count().saturating_sub(1)
    }
}

fn boost(size: Size) -> i32 {
    (size.rows + size.cols) as i32
}

/// A turret that was not hit is repaired or boosted, give or take a wrong repair.
fn is_unhit(size: Size, before: i32, now: i32) -> bool {
    let boosted = before.saturating_add(boost(size));
    before.abs_diff(now) <= 1 || before > 0 && boosted.abs_diff(now) <= 1
}

/// Whether the strongest turret has lost just what another could take from it, and still lives.
fn shows_strike(grid: &PrintedGrid, boost: i32) -> bool {
    let strongest = grid.previous.iter().copied().max();
    let could_deal =
        |loss| grid.previous.contains(&loss) || grid.previous.contains(&(loss - boost));
    let is_struck = |before, now| now > 0 && before - now > boost && could_deal(before - now);
    grid.count(|before, now| Some(before) == strongest && is_struck(before, now)) > 0
}

/// Each turret has its place in reading order, from 0 or from 1: among the turrets of the start,
/// among those that are left, or among all cells.
fn is_numbering(grid: &PrintedGrid) -> bool {
    let numbers = |counted: &dyn Fn(usize) -> bool, first: i32| {
        let places = (0..grid.cells.len()).filter(|&at| counted(at)).zip(first..);
        let numbered = places.filter(|&(at, place)| place > 0 && grid.cells[at] == place);
        numbered.count()
    };
    let turrets = grid.count(|_, now| now > 0);
    let ways: [&dyn Fn(usize) -> bool; 3] =
        [&|at| grid.start[at] > 0, &|at| grid.cells[at] > 0, &|_| {
            true
        }];
    turrets >= MIN_UNHIT
        && iproduct!(ways, [0, 1]).any(|(way, first)| numbers(way, first) == turrets)
}

/// Last-attack times all differ, and the latest is the present turn, counted from 0 or from 1.
fn is_times(grid: &PrintedGrid, highest: i32) -> bool {
    let present = grid.turns.start().saturating_sub(1)..=grid.turns.end() + 1;
    let mut times = grid.cells.iter().filter(|&&time| time > 0);
    present.contains(&(highest as u32)) && times.all_unique()
}

/// Each distance has one less beside it, apart from a large number that stands for "not reached".
fn is_distances(grid: &PrintedGrid, size: Size, highest: i32) -> bool {
    // No search reaches a broken turret, and no power grows there.
    let has_infinity = grid.count(|before, now| before == 0 && now == highest) > 0;
    let at = |cell: Cell| grid.cells[cell.row * size.cols + cell.col];
    size.cells().all(|cell| {
        let is_nearer = |way: &Direction| at(size.wrapped(cell, way.offset())) == at(cell) - 1;
        let is_unreached = has_infinity && at(cell) == highest;
        at(cell) <= 1 || is_unreached || Direction::ALL.iter().any(is_nearer)
    })
}
