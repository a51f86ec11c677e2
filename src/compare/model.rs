//! Plays a faulty program for the boards that it would print, within a bound on the work.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::truth::{self, Print, Schedule};
use crate::mistakes::{self, Ending, Fault};
use crate::moment::Moment;
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::turret::Phase;

/// Some mistaken searches take time that grows with the square of the board.
const MOST_CELLS: usize = 10_000;
/// The work of playing a turret turn, for each cell. Hashing a cell is 1.
const TURN_WORK: usize = 40;
/// Five of the judge's longest turret games.
const MOST_WORK: usize = 5 * 1000 * 100 * TURN_WORK;

/// The work that the replays for one question share. It is counted, not timed, so every machine gives the same report.
pub(super) struct Budget(AtomicUsize);

impl Budget {
    pub(super) fn new() -> Self {
        Self(AtomicUsize::new(0))
    }

    /// Whether there is room to play every turret fault for that many turns.
    pub(super) fn covers_every_fault(area: usize, turns: u32) -> bool {
        turns as usize <= MOST_WORK / (Fault::all(Kind::Turret).len() * area * TURN_WORK)
    }

    /// If so, some replays were cut short.
    pub(super) fn is_spent(&self) -> bool {
        self.0.load(Relaxed) > MOST_WORK
    }

    fn spend(&self, work: usize) -> ControlFlow<()> {
        if self.0.fetch_add(work, Relaxed) + work > MOST_WORK {
            Break(())
        } else {
            Continue(())
        }
    }
}

pub(super) struct Model<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) faults: &'a [Fault],
    pub(super) budget: &'a Budget,
}

impl Model<'_> {
    /// Shows each board that the schedule prints, with the schedules that print it, and then the game's last.
    pub(super) fn play(
        &self,
        schedule: Schedule,
        mut watch: impl FnMut(Moment, Schedule, Print) -> ControlFlow<()>,
    ) -> Ending {
        let area = self.puzzle.size().area();
        if area > MOST_CELLS || self.budget.is_spent() {
            return Ending::Stopped;
        }
        let printed = |moment, points: Option<Schedule>| match moment {
            Moment::End => Some(Schedule::ONLY_AT_END),
            _ => points.filter(|&points| schedule.meets(points)),
        };
        match self.puzzle {
            Puzzle::Turret(puzzle) => {
                mistakes::turret::play(puzzle, self.faults, |moment, game| {
                    let phase = if let Moment::Phase { phase, .. } = moment {
                        Some(phase)
                    } else {
                        None
                    };
                    if phase == Some(Phase::Attacker) {
                        self.budget.spend(area * TURN_WORK)?;
                    }
                    let points = phase.and_then(|phase| truth::phase_points(phase, game.by_laser));
                    let powers = game
                        .powers
                        .values()
                        .iter()
                        .map(|&power| power.clamp(0, i32::MAX.into()) as i32);
                    printed(moment, points).map_or(Continue(()), |points| {
                        watch(moment, points, Print::of(powers))
                    })
                })
            }
            Puzzle::Expansion(puzzle) => {
                mistakes::expansion::play(puzzle, self.faults, |moment, game| {
                    let points = match moment {
                        Moment::Wave { .. } => Some(Schedule::WAVE),
                        Moment::Move { player, .. } if game.order.last() == Some(&player) => {
                            Some(Schedule::MOVE | Schedule::TURN)
                        }
                        Moment::Move { .. } => Some(Schedule::MOVE),
                        _ => None,
                    };
                    let Some(points) = printed(moment, points) else {
                        return Continue(());
                    };
                    self.budget.spend(area)?;
                    watch(
                        moment,
                        points,
                        Print::of(game.board.values().iter().map(|&land| truth::code(land))),
                    )
                })
            }
        }
    }
}
