//! What real solutions get wrong: a catalogue, and a plain model of each puzzle in which faults can be switched on.
//!
//! The model shares no rule with the engines, so with no fault on it is a second opinion on them.

mod catalogue;
pub(crate) mod expansion;
mod fault;
#[cfg(test)]
mod tests;
pub(crate) mod turret;

use std::ops::ControlFlow;

pub(crate) use catalogue::{Mistake, Rule};
pub(crate) use fault::Fault;

use crate::puzzle::{Answer, Puzzle};

/// How a modelled program ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ending {
    Prints(Answer),
    Hangs,
    /// It reads outside its arrays or uses a turret that it never found, so it may do anything.
    Undefined,
    /// The watcher stopped it.
    Stopped,
}

/// Plays a whole game as a program with these faults would. Faults of the other puzzle change nothing.
pub(crate) fn play(puzzle: &Puzzle, faults: &[Fault]) -> Ending {
    match puzzle {
        Puzzle::Turret(puzzle) => turret::play(puzzle, faults, |_, _| ControlFlow::Continue(())),
        Puzzle::Expansion(puzzle) => {
            expansion::play(puzzle, faults, |_, _| ControlFlow::Continue(()))
        }
    }
}

/// The value of the first fault that fits a pattern: `setting!(faults, Fault::SpeedCapped(cap) => cap)`.
macro_rules! setting {
    ($faults:expr, $pattern:pat => $value:expr) => {
        $faults.iter().find_map(|&fault| {
            if let $pattern = fault {
                Some($value)
            } else {
                None
            }
        })
    };
}
use setting;
