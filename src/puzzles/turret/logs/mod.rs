//! The rules by which `compare` reads a turret program's debug output. A cell's value is its power.

mod faults;
mod grids;
mod steps;
mod wording;

use super::Phase;
use crate::puzzles::logs::Schedule;

const BOOST: Schedule = Schedule::own(0);
const LASER: Schedule = Schedule::own(1);
const BOMB: Schedule = Schedule::own(2);

/// The schedules that print after a phase. Gives nothing for a phase that changes no power.
fn points(phase: Phase, by_laser: bool) -> Option<Schedule> {
    match phase {
        Phase::Attacker => Some(BOOST),
        Phase::Attack => Some(if by_laser { LASER } else { BOMB }),
        Phase::Repair => Some(Schedule::TURN),
        Phase::Victim | Phase::Broken => None,
    }
}
