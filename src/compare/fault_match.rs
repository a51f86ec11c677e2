//! Matches a log against what a program with one known fault would print.
//!
//! Early in a game the right boards say little about when a program prints, or about which grids
//! are its boards. A fault that gives the wrong boards too settles both.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;

use super::align::LOOKAHEAD;
use super::expected::Expected;
use super::grids::{Grids, LogGrid};
use crate::puzzles::logs::{BoardHash, Budget, GridClass, Schedule};
use crate::puzzles::mistakes::{FaultRef, Prediction};

/// A fault that has given this many boards is not played further: no other will do so by chance.
const MAX_BOARDS: usize = 64;
/// Every fault can be played for this many turns times cells without a noticeable wait.
const MAX_CELL_TURNS: usize = 1500;

/// How far a modelled program, printing on one schedule, gives the log.
#[derive(Clone, Debug, Default)]
pub(super) struct FaultMatch {
    pub(super) schedule: Schedule,
    /// The grids that it prints, in order.
    pub(super) boards: Vec<usize>,
    /// How many of them differ from the one before.
    changes: usize,
    last: BoardHash,
    /// How many of them come before the first change.
    starts: usize,
    skips_idle: bool,
    /// The repeats of a board that it prints and the log lacks, and those that only the log has.
    lacking_repeats: usize,
    spare_repeats: usize,
    /// It has printed a board that the log does not have next.
    has_diverged: bool,
    /// It ends where the log does, and with the same answer.
    ends_alike: bool,
}

/// The faulty program that gives most of the log, if it gives enough, and more than a right one
/// would. `allow_waves` says whether it may print after each wave.
pub(super) fn best(
    expected: &Expected,
    grids: &Grids,
    answer: Option<&str>,
    allow_waves: bool,
) -> Option<FaultMatch> {
    let sure = grids
        .found
        .iter()
        .filter(|grid| grid.class == GridClass::Board);
    let mut later = sure
        .map(|grid| grid.hash)
        .filter(|&hash| hash != expected.start_hash);
    let may_be_only_at_end = later.all_equal() && is_quick(expected, expected.turns());
    let mut schedules = expected.rules.schedules();
    // A schedule that may print nothing for many turns would keep every fault playing.
    schedules.retain(|&schedule| match schedule {
        Schedule::ONLY_AT_END => may_be_only_at_end,
        Schedule::WAVE => allow_waves,
        _ => !(expected.rules.is_conditional(schedule) && schedule.has_one_point()),
    });
    let budget = Budget::default();
    let play =
        |faults: &[FaultRef]| play(expected, faults, &schedules, &budget, &grids.found, answer);
    let right = play(&[]);
    let faults = expected.case.puzzle().catalogue().faults.iter();
    let faulty = faults.flat_map(|&fault| play(&[fault]).into_iter().enumerate());
    // Of programs that give the same log, the one on the likeliest schedule is taken.
    let (_, best) = faulty.max_by_key(|(rank, found)| {
        let misfit = Reverse((found.lacking_repeats, found.spare_repeats));
        let is_usual = found.schedule.shows_every_turn();
        (found.reach(), misfit, is_usual, Reverse(*rank))
    })?;

    let is_whole = best.ends_alike || best.changes > 1 && best.has_every_board(&grids.found);
    let is_convincing = is_whole || best.changes >= LOOKAHEAD;
    let needs_a_fault = right.iter().all(|found| found.reach() < best.reach());
    let best = (is_convincing && needs_a_fault && !budget.is_spent()).then_some(best)?;
    log::debug!(
        "a known fault gives {} of the boards, which settles the schedule",
        best.changes
    );
    Some(best)
}

pub(super) fn is_quick(expected: &Expected, turns: u32) -> bool {
    turns as usize * expected.size.area() <= MAX_CELL_TURNS
}

/// Plays the game once for all the schedules.
fn play(
    expected: &Expected,
    faults: &[FaultRef],
    schedules: &[Schedule],
    budget: &Budget,
    grids: &[LogGrid],
    answer: Option<&str>,
) -> Vec<FaultMatch> {
    let mut matches = vec![FaultMatch::default(); schedules.len()];
    for (found, &schedule) in matches.iter_mut().zip(schedules) {
        (found.schedule, found.last) = (schedule, expected.start_hash);
    }
    let may_idle = expected.rules.parts_that_may_idle().is_some();
    let watch = &mut |points, hash| {
        for found in matches.iter_mut().filter(|found| !found.has_diverged) {
            let may_print_the_end = found.changes > 0 || found.schedule == Schedule::ONLY_AT_END;
            if points == Schedule::ONLY_AT_END && may_print_the_end {
                // Whether the last board is printed once more is up to the program.
                found.advance(grids, hash);
            } else if found.schedule.overlaps(points) && !found.advance(grids, hash) {
                let is_repeat = hash == found.last;
                found.has_diverged = !is_repeat;
                found.lacking_repeats += usize::from(is_repeat && !may_idle);
                found.skips_idle |= is_repeat && !found.has_every_board(grids);
            }
        }
        let is_done = |found: &FaultMatch| found.has_diverged || found.changes >= MAX_BOARDS;
        if matches.iter().all(is_done) {
            Break(())
        } else {
            Continue(())
        }
    };
    let answers_alike = match expected.print(faults, Schedule::EVERY_POINT, budget, watch) {
        Prediction::Prints(modelled) => {
            answer.is_none_or(|printed| printed == modelled.to_string())
        }
        Prediction::Hangs | Prediction::Undefined => answer.is_none(),
        Prediction::Stopped => false,
    };
    for found in &mut matches {
        found.ends_alike = answers_alike && !found.has_diverged && found.has_every_board(grids);
    }
    matches
}

impl FaultMatch {
    /// How many copies of the starting board were printed after a step that did nothing.
    pub(super) fn idle_starts(&self) -> usize {
        if self.skips_idle { 0 } else { self.starts }
    }

    fn reach(&self) -> (usize, bool) {
        (self.changes, self.ends_alike)
    }

    fn unread(&self) -> usize {
        self.boards.last().map_or(0, |last| last + 1)
    }

    fn has_every_board(&self, grids: &[LogGrid]) -> bool {
        let mut unread = grids[self.unread()..].iter();
        unread.all(|grid| grid.class != GridClass::Board || grid.hash == self.last)
    }

    /// Moves on to the board, if nothing but repeats and other grids come before it.
    fn advance(&mut self, grids: &[LogGrid], hash: BoardHash) -> bool {
        let mut repeats = 0;
        for (index, grid) in grids.iter().enumerate().skip(self.unread()) {
            if grid.hash == hash {
                self.spare_repeats += if self.changes > 0 { repeats } else { 0 };
                self.changes += usize::from(hash != self.last);
                self.starts += usize::from(self.changes == 0);
                self.last = hash;
                self.boards.push(index);
                return true;
            } else if grid.hash == self.last {
                repeats += usize::from(grid.class != GridClass::Other);
            } else if grid.class == GridClass::Board {
                break;
            }
        }
        false
    }
}
