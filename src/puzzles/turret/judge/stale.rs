//! A choice that was made from a second copy of the powers, which the repairs do not reach.
//!
//! Missed hits and boosts are not looked for. A search that keeps its best from the turn before
//! would fit those too, and is the commoner fault.

use itertools::Itertools;

use super::super::mistakes::Rule;
use super::super::{Candidate, Phase};
use super::turn::{Turn, phase};
use crate::grid::Cell;
use crate::puzzles::judge::LookAlike;

/// Such a program's choices and damage look wrong from turn 2 on, though their code is right.
pub(super) const READS_STALE_POWERS: LookAlike = LookAlike("reads powers that missed a repair");

/// The line of the repairs, if the choice is right once they are all undone.
pub(super) fn missed_repairs(
    turn: &Turn,
    rule: Rule,
    chosen: Cell,
    candidates: &[Candidate],
) -> Option<usize> {
    let repairs = || turn.earlier().filter(|it| phase(it) == Phase::Repair);
    let gains = repairs().map(|write| (write.cell, write.after - write.before));
    let gains = gains.into_grouping_map().sum();
    let stale = candidates.iter().map(|&live| {
        let power = i64::from(live.power) - gains.get(&live.cell).unwrap_or(&0);
        let power = power.max(0) as u32;
        Candidate { power, ..live }
    });
    let choice = match rule {
        Rule::Victim => stale.max()?,
        _ => stale.min()?,
    };
    (choice.cell == chosen).then_some(repairs().next_back()?.origin.line)
}
