//! One breadth-first wave: every empty cell beside a player's newest castles is claimed.
//!
//! Nearly all of `solve`'s time is spent here, so there are two ways to do it. They claim the same cells in the same order.

use std::mem;

use super::case::{EMPTY, Offset, WALL, beside};
use crate::grid::Size;

/// In the open or in a corridor, a wave differs from the last by no more cells than this.
const STEADY: usize = 4;

/// The castles that a player built last. Older ones have already claimed all that they touch.
#[derive(Clone, Debug)]
pub(super) struct Frontier {
    newest: Vec<Offset>,
    /// The wave before, whose memory the next one takes.
    spare: Vec<Offset>,
}

impl Frontier {
    pub(super) fn new(castles: Vec<Offset>) -> Self {
        Self {
            newest: castles,
            spare: Vec::new(),
        }
    }

    /// Gives the cells claimed. Only whether a cell is empty matters to the rules, so they become wall in `land`.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "a corridor has half a million waves of one cell"
    )]
    pub(super) fn advance(&mut self, size: Size, land: &mut [u8]) -> &[Offset] {
        if let [castle] = self.newest[..] {
            self.newest.clear();
            claim(size, land, castle, &mut self.newest);
            return &self.newest;
        }
        let steady = self.newest.len().abs_diff(self.spare.len()) <= STEADY;
        mem::swap(&mut self.newest, &mut self.spare);
        if steady {
            self.newest.clear();
            self.spare
                .iter()
                .for_each(|&castle| claim(size, land, castle, &mut self.newest));
        } else {
            claim_without_branches(size, land, &self.spare, &mut self.newest);
        }
        &self.newest
    }
}

/// Fastest when the processor can guess which cells are empty.
#[inline]
fn claim(size: Size, land: &mut [u8], castle: Offset, claimed: &mut Vec<Offset>) {
    for offset in beside(size, castle) {
        if let Some(cell @ &mut EMPTY) = land.get_mut(offset as usize) {
            *cell = WALL;
            claimed.push(offset);
        }
    }
}

/// Several times faster among scattered walls, where it cannot: every offset is written down, and kept if it was empty.
#[inline(never)]
fn claim_without_branches(
    size: Size,
    land: &mut [u8],
    castles: &[Offset],
    claimed: &mut Vec<Offset>,
) {
    claimed.resize(castles.len() * 4, 0);
    let (slots, mut kept) = (&mut claimed[..], 0);
    for &castle in castles {
        for offset in beside(size, castle) {
            if let Some(cell) = land.get_mut(offset as usize) {
                slots[kept] = offset;
                kept += usize::from(mem::replace(cell, WALL) == EMPTY);
            }
        }
    }
    claimed.truncate(kept);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn both_ways_claim_the_same_cells_in_the_same_order() {
        let (size, random) = (Size::new(9, 7), &mut Random::new(1));
        for _ in 0..100 {
            let symbol = |offset| {
                if offset % 8 == 7 {
                    b'\n'
                } else {
                    random.pick(b"...#1")
                }
            };
            let mut land: Vec<u8> = (0..9 * 8).map(symbol).collect();
            let castles: Vec<Offset> = (0..9 * 8)
                .filter(|&offset| land[offset as usize] == b'1')
                .collect();
            let (mut other_land, mut plain, mut branchless) =
                (land.clone(), Vec::new(), vec![5; 3]);
            for &castle in &castles {
                claim(size, &mut land, castle, &mut plain);
            }
            claim_without_branches(size, &mut other_land, &castles, &mut branchless);
            assert_eq!(plain, branchless);
            assert!(
                land.iter()
                    .zip(&other_land)
                    .all(|(&a, &b)| (a == EMPTY) == (b == EMPTY))
            );
        }
    }
}
