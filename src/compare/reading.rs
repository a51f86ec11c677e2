//! Reads a log as the work of a program with one known fault.
//!
//! Early in a game the right boards say little about when a program prints, or about which grids are its boards.
//! A fault that gives the wrong boards too settles both.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use super::align::LOOKAHEAD;
use super::grids::{Found, Grids};
use super::likeness::Look;
use super::model::{Budget, Model};
use super::truth::{Print, Schedule, Truth};
use crate::mistakes::{Ending, Fault};
use crate::moment::Moment;
use crate::puzzle::{Kind, Puzzle};

/// A fault that has given this many boards has nothing left to prove.
const MOST_BOARDS: usize = 64;
const MOST_CELL_TURNS: usize = 1500;

/// How far a modelled program, printing on one schedule, gives the log.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub(super) schedule: Schedule,
    /// The grids that it prints, in order.
    pub(super) boards: Vec<usize>,
    /// How many of them differ from the one before.
    changes: usize,
    last: Print,
    /// How many of them come before the first change.
    stalls: usize,
    skips_idle: bool,
    /// The repeats of a board that it prints and the log lacks, and those that only the log has.
    lacking_repeats: usize,
    spare_repeats: usize,
    /// It has printed a board that the log does not have next.
    strayed: bool,
    /// It ends where the log does, and with the same answer.
    ends_alike: bool,
}

/// The faulty program that gives most of the log, if it gives enough, and more than a right one would.
/// `waves` says whether it may print after each wave.
pub(super) fn best(
    puzzle: &Puzzle,
    truth: &Truth,
    grids: &Grids,
    answer: Option<&str>,
    waves: bool,
) -> Option<Reading> {
    let budget = Budget::new();
    let mut boards = grids
        .found
        .iter()
        .filter(|grid| grid.look == Look::Board && grid.print != truth.start_print);
    let is_lone = boards
        .next()
        .is_none_or(|first| boards.all(|grid| grid.print == first.print));
    // A schedule that may print nothing for many turns would keep every fault playing.
    let schedules: Vec<Schedule> = (Schedule::all(truth.kind).into_iter())
        .filter(|&schedule| match schedule {
            Schedule::ONLY_AT_END => is_lone && is_quick(truth, truth.turns()),
            Schedule::LASER | Schedule::BOMB => false,
            Schedule::WAVE => waves,
            _ => true,
        })
        .collect();
    let read = |faults: &[Fault]| {
        let fresh = schedules
            .iter()
            .map(|&schedule| Reading::new(schedule, truth.start_print))
            .collect();
        read(
            &Model {
                puzzle,
                faults,
                budget: &budget,
            },
            fresh,
            &grids.found,
            answer,
        )
    };
    let right = read(&[]);
    let faulty = Fault::all(truth.kind)
        .iter()
        .flat_map(|&fault| read(&[fault]).into_iter().enumerate());
    // Of programs that give the same log, the one on the likeliest schedule is taken.
    let (_, best) = faulty.max_by_key(|(rank, it)| {
        let misfit = (it.lacking_repeats, it.spare_repeats);
        (
            it.changes,
            it.ends_alike,
            Reverse(misfit),
            it.schedule.ends_turns(),
            Reverse(*rank),
        )
    })?;

    let is_whole = best.ends_alike || best.changes > 1 && best.has_every_board(&grids.found);
    let is_needless = |it: &Reading| (it.changes, it.ends_alike) >= (best.changes, best.ends_alike);
    let is_convincing = is_whole || best.changes >= LOOKAHEAD;
    (is_convincing && !right.iter().any(is_needless) && !budget.is_spent()).then_some(best)
}

/// Whether every fault can be played for that many turns without a wait.
pub(super) fn is_quick(truth: &Truth, turns: u32) -> bool {
    turns as usize * truth.start.len() <= MOST_CELL_TURNS
}

/// Plays the game once for all the schedules.
fn read(
    model: &Model,
    mut readings: Vec<Reading>,
    grids: &[Found],
    answer: Option<&str>,
) -> Vec<Reading> {
    let ending = model.play(Schedule::EVERY_POINT, |moment, points, print| {
        for reading in readings.iter_mut().filter(|reading| !reading.strayed) {
            if moment == Moment::End
                && (reading.changes > 0 || reading.schedule == Schedule::ONLY_AT_END)
            {
                // Whether the last board is printed once more is up to the program.
                reading.take(grids, print);
            } else if reading.schedule.meets(points) {
                reading.follow(model.puzzle.kind(), grids, print);
            }
        }
        if readings
            .iter()
            .all(|it| it.strayed || it.changes >= MOST_BOARDS)
        {
            Break(())
        } else {
            Continue(())
        }
    });
    let answers_alike = match ending {
        Ending::Prints(ours) => answer.is_none_or(|theirs| theirs == ours.to_string()),
        Ending::Hangs | Ending::Undefined => answer.is_none(),
        Ending::Stopped => false,
    };
    for reading in &mut readings {
        reading.ends_alike = answers_alike && !reading.strayed && reading.has_every_board(grids);
    }
    readings
}

impl Reading {
    fn new(schedule: Schedule, last: Print) -> Self {
        Self {
            schedule,
            boards: Vec::new(),
            changes: 0,
            stalls: 0,
            skips_idle: false,
            last,
            lacking_repeats: 0,
            spare_repeats: 0,
            strayed: false,
            ends_alike: false,
        }
    }

    /// How many copies of the starting board were printed after a step that did nothing.
    pub(super) fn stalls(&self) -> usize {
        if self.skips_idle { 0 } else { self.stalls }
    }

    fn unread(&self) -> usize {
        self.boards.last().map_or(0, |last| last + 1)
    }

    fn has_every_board(&self, grids: &[Found]) -> bool {
        grids[self.unread()..]
            .iter()
            .all(|grid| grid.look != Look::Board || grid.print == self.last)
    }

    fn follow(&mut self, kind: Kind, grids: &[Found], print: Print) {
        let is_repeat = print == self.last;
        if !self.take(grids, print) {
            self.strayed = !is_repeat;
            // Programs differ over printing idle moves, but every phase is played in every turn.
            self.lacking_repeats += usize::from(is_repeat && kind == Kind::Turret);
            self.skips_idle |= is_repeat && !self.has_every_board(grids);
        }
    }

    /// Moves on to the board, if nothing but repeats and other grids come before it.
    fn take(&mut self, grids: &[Found], print: Print) -> bool {
        let mut passed = 0;
        for (index, grid) in grids.iter().enumerate().skip(self.unread()) {
            if grid.print == print {
                self.spare_repeats += if self.changes > 0 { passed } else { 0 };
                self.changes += usize::from(print != self.last);
                self.stalls += usize::from(self.changes == 0);
                self.last = print;
                self.boards.push(index);
                return true;
            } else if grid.print == self.last {
                passed += usize::from(grid.look != Look::Other);
            } else if grid.look == Look::Board {
                break;
            }
        }
        false
    }
}
