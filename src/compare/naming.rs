//! Finds the catalogued mistakes that, played from the start, give the boards in a log.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::model::{Budget, Model};
use super::truth::{Print, Schedule};
use crate::grid::{Cell, Grid};
use crate::mistakes::turret::Side;
use crate::mistakes::{Ending, Fault, Mistake, Rule};
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::puzzles::turret::{self, Phase};

/// What a mistake has to reproduce.
pub(super) struct Evidence<'a> {
    pub(super) schedule: Schedule,
    /// The starting board, and each board that differs from the one before it.
    pub(super) prints: Vec<Print>,
    pub(super) then: Then<'a>,
    /// The turn in which the last board was due, and its cells, if that board is the first wrong one.
    pub(super) wrong: Option<(u32, &'a [i32])>,
    /// The turns of the true game.
    pub(super) turns: u32,
    /// No board within the true game is wrong.
    pub(super) all_right: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Then<'a> {
    Anything,
    /// No other board, and this answer if one is given.
    Ends(Option<&'a str>),
}

/// None is named if there is no time to try them all, since the right one may be among the rest.
pub(super) fn mistakes(puzzle: &Puzzle, evidence: &Evidence) -> Vec<Mistake> {
    let size = puzzle.size();
    // With no board on the way, no replay can be stopped early.
    let plays_out =
        matches!(puzzle, Puzzle::Turret(_)) && evidence.schedule == Schedule::ONLY_AT_END;
    if plays_out && !Budget::covers_every_fault(size.area(), evidence.turns) {
        return Vec::new();
    }
    let (suspect, budget) = (Suspect::new(puzzle, evidence), Budget::new());
    let is_possible = |fault: Fault| match puzzle {
        _ if fault.rule() == Rule::Shape && size.rows == size.cols => false,
        // After right boards to the end of every turn, only the ending is left to get wrong.
        Puzzle::Turret(puzzle) if evidence.all_right && evidence.schedule.ends_turns() => {
            fault == Fault::WrongSide(Side::Answer)
                || fault.rule() == Rule::Stop && evidence.turns < puzzle.turns()
        }
        _ => suspect
            .as_ref()
            .is_none_or(|turn| turn.allows(fault, &budget)),
    };
    let fits = |mistake: &Mistake| {
        mistake
            .forms()
            .any(|fault| is_possible(fault) && reproduces(puzzle, fault, evidence, &budget))
    };
    // A few mistakes take nearly all the time, so each thread takes the next as it comes free.
    let (all, next) = (Mistake::of(puzzle.kind()), AtomicUsize::new(0));
    let sift = || {
        std::iter::from_fn(|| all.get(next.fetch_add(1, Relaxed)).copied())
            .filter(fits)
            .collect::<Vec<_>>()
    };
    let found: Vec<Mistake> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores.min(all.len()))
            .map(|_| scope.spawn(sift))
            .collect();
        threads
            .into_iter()
            .flat_map(|it| {
                it.join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });
    all.iter()
        .copied()
        .filter(|mistake| found.contains(mistake) && !budget.is_spent())
        .collect()
}

/// Whether the evidence rules out all those mistakes, and points to a fault that has no name.
pub(super) fn is_look_alike(puzzle: &Puzzle, evidence: &Evidence, named: &[Mistake]) -> bool {
    let budget = Budget::new();
    let fits = |fault| reproduces(puzzle, fault, evidence, &budget);
    let mut unnamed = Fault::all(puzzle.kind())
        .iter()
        .copied()
        .filter(|fault| fault.mistake().is_none());
    !named.iter().any(|mistake| mistake.forms().any(fits)) && unnamed.any(fits)
}

fn reproduces(puzzle: &Puzzle, fault: Fault, evidence: &Evidence, budget: &Budget) -> bool {
    let Evidence {
        schedule,
        ref prints,
        then,
        ..
    } = *evidence;
    let (mut seen, mut strayed) = (1, false);
    let ending = Model {
        puzzle,
        faults: &[fault],
        budget,
    }
    .play(schedule, |moment, _, print| {
        if prints.get(seen) == Some(&print) {
            seen += 1;
        } else if print != prints[seen - 1] && !(moment == Moment::End && seen == prints.len()) {
            strayed = true;
        }
        if strayed || seen == prints.len() && matches!(then, Then::Anything) {
            Break(())
        } else {
            Continue(())
        }
    });
    seen == prints.len()
        && !strayed
        && match (then, ending) {
            (Then::Ends(Some(theirs)), Ending::Prints(answer)) => answer.to_string() == theirs,
            (Then::Ends(Some(_)), _) => false,
            _ => true,
        }
}

/// A turret turn that began on the right board and ended on a wrong one. Most faults can be ruled out on it alone,
/// which saves playing each of them through the hundreds of turns before.
struct Suspect {
    /// The turn as a game of its own, unless forgetting who attacked when changes its attacker or victim.
    alone: Option<Puzzle>,
    /// There was a tie, and the wrong board does not show the true attacker hitting the true victim.
    may_choose_wrongly: bool,
    has_broken: bool,
    schedule: Schedule,
    wrong: Print,
}

impl Suspect {
    fn new(puzzle: &Puzzle, evidence: &Evidence) -> Option<Self> {
        let (Puzzle::Turret(puzzle), Then::Anything) = (puzzle, evidence.then) else {
            return None;
        };
        // Otherwise a repair may have gone wrong unseen.
        evidence.schedule.ends_turns().then_some(())?;
        let ((number, cells), mut engine) = (evidence.wrong?, turret::Engine::new(puzzle));
        let turn = std::iter::from_fn(|| engine.step()).nth(number.checked_sub(1)? as usize)?;
        let print = |board: &Grid<u32>| Print::of(board.values().iter().map(|&power| power as i32));
        let (&wrong, earlier) = evidence.prints.split_last()?;
        // With a right board inside the turn it is enough that the turn's start is among the last few.
        earlier
            .iter()
            .rev()
            .take(Phase::ALL.len())
            .find(|&&seen| seen == print(&turn.before))?;

        let alone = turret::TurretCase::from_grid(turn.before.clone(), 1)
            .ok()
            .filter(|alone| {
                let again = turret::Engine::new(alone).step();
                again.is_some_and(|again| {
                    (again.attacker(), again.victim()) == (turn.attacker(), turn.victim())
                })
            });
        let has_tie = !(turn.weakest.tied.is_empty() && turn.strongest.tied.is_empty());
        let size = puzzle.size();
        let theirs = |cell: Cell| i64::from(cells[cell.row * size.cols + cell.col]);
        let damage = i64::from(turn.before[turn.attacker()]) + (size.rows + size.cols) as i64;
        let left = i64::from(turn.before[turn.victim()]) - damage;
        let shows_choice =
            theirs(turn.attacker()) == damage && left > 0 && theirs(turn.victim()) == left;
        let has_broken = turn.before.values().contains(&0) || cells.contains(&0) || left <= 0;
        Some(Self {
            alone: alone.map(Puzzle::Turret),
            may_choose_wrongly: has_tie && !shows_choice,
            has_broken,
            schedule: evidence.schedule,
            wrong,
        })
    }

    fn allows(&self, fault: Fault, budget: &Budget) -> bool {
        match (fault.rule(), &self.alone) {
            (Rule::Attacker | Rule::Victim, _) => {
                self.may_choose_wrongly || matches!(fault, Fault::AttacksItself(_))
            }
            // These remember earlier turns.
            _ if matches!(fault, Fault::NegativeNotBroken { .. }) => self.has_broken,
            _ if matches!(
                fault,
                Fault::FlagsKept(_) | Fault::WrongSide(Side::Scan | Side::Clear)
            ) =>
            {
                true
            }
            (Rule::Shape | Rule::Boost | Rule::Laser | Rule::Bomb | Rule::Repair, Some(puzzle)) => {
                let stop_at_wrong = |_, _, print| {
                    if print == self.wrong {
                        Break(())
                    } else {
                        Continue(())
                    }
                };
                Model {
                    puzzle,
                    faults: &[fault],
                    budget,
                }
                .play(self.schedule, stop_at_wrong)
                    == Ending::Stopped
            }
            (Rule::Stop | Rule::Limits, _) => false,
            _ => true,
        }
    }
}
