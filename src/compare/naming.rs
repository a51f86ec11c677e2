//! Finds the catalogued mistakes that, played from the start, give the boards in a log.

use std::ops::ControlFlow::{self, Break, Continue};
use std::thread;

use super::truth::{self, Print, Schedule};
use crate::grid::Grid;
use crate::mistakes::{self, Ending, Fault, Mistake, Rule};
use crate::moment::Moment;
use crate::puzzle::{Kind, Puzzle};
use crate::turret::{self, Phase};

/// Cells times turns. Beyond it, playing every mistake would keep the user waiting for the report.
const MOST_WORK: usize = 1_000_000;
/// Some mistaken searches take time that grows with the square of the board.
const MOST_CELLS: usize = 10_000;

/// What a mistake has to reproduce.
pub(super) struct Evidence<'a> {
    pub(super) schedule: Schedule,
    /// The starting board, and each board that differs from the one before it.
    pub(super) prints: Vec<Print>,
    pub(super) then: Then<'a>,
    /// The turn in which the last board was due, if that board is the first wrong one.
    pub(super) turn: Option<u32>,
    /// About how many turns it takes to reach the last board.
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

pub(super) fn mistakes(puzzle: &Puzzle, evidence: &Evidence) -> Vec<Mistake> {
    if !is_affordable(puzzle, evidence.turn.unwrap_or(evidence.turns)) {
        return Vec::new();
    }
    let suspect = Suspect::new(puzzle, evidence);
    let size = puzzle.size();
    let is_possible = |fault: Fault| match fault.rule() {
        Rule::Shape => size.rows != size.cols,
        // After right boards to the end of every turn, only the ending is left to get wrong.
        rule if evidence.all_right && evidence.schedule.ends_turns() && puzzle.kind() == Kind::Turret => {
            rule == Rule::Stop
        }
        _ => suspect.as_ref().is_none_or(|turn| turn.allows(fault)),
    };
    let fits =
        |mistake: Mistake| mistake.forms().any(|fault| is_possible(fault) && reproduces(puzzle, fault, evidence));
    let all = Mistake::of(puzzle.kind());
    let share = all.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        let sift =
            |part: &'static [Mistake]| scope.spawn(|| part.iter().copied().filter(|&m| fits(m)).collect::<Vec<_>>());
        let parts: Vec<_> = all.chunks(share).map(sift).collect();
        parts
            .into_iter()
            .flat_map(|part| part.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

/// Whether any one fault, named or not, gives the boards.
pub(super) fn is_explained(puzzle: &Puzzle, evidence: &Evidence) -> bool {
    is_affordable(puzzle, evidence.turns) && Fault::all(puzzle.kind()).iter().any(|&f| reproduces(puzzle, f, evidence))
}

/// Whether the evidence rules out all those mistakes, and points to a fault that has no name.
pub(super) fn is_look_alike(puzzle: &Puzzle, evidence: &Evidence, named: &[Mistake]) -> bool {
    let fits = |fault| reproduces(puzzle, fault, evidence);
    let mut unnamed = Fault::all(puzzle.kind()).iter().copied().filter(|fault| fault.mistake().is_none());
    !named.iter().any(|mistake| mistake.forms().any(fits)) && unnamed.any(fits)
}

fn is_affordable(puzzle: &Puzzle, turns: u32) -> bool {
    puzzle.size().area() <= MOST_CELLS && puzzle.size().area() * turns as usize <= MOST_WORK
}

fn reproduces(puzzle: &Puzzle, fault: Fault, evidence: &Evidence) -> bool {
    let Evidence { schedule, ref prints, then, .. } = *evidence;
    let (mut seen, mut strayed) = (1, false);
    let ending = play(puzzle, fault, schedule, |moment, print| {
        if prints.get(seen) == Some(&print) {
            seen += 1;
        } else if print != prints[seen - 1] && !(moment == Moment::End && seen == prints.len()) {
            strayed = true;
        }
        if strayed || seen == prints.len() && matches!(then, Then::Anything) { Break(()) } else { Continue(()) }
    });
    seen == prints.len()
        && !strayed
        && match (then, ending) {
            (Then::Ends(Some(theirs)), Ending::Prints(answer)) => answer.to_string() == theirs,
            (Then::Ends(Some(_)), _) => false,
            _ => true,
        }
}

/// Shows the boards that a program with the fault prints, and its last.
fn play(
    puzzle: &Puzzle,
    fault: Fault,
    schedule: Schedule,
    mut watch: impl FnMut(Moment, Print) -> ControlFlow<()>,
) -> Ending {
    let is_printed = |moment, points: Option<Schedule>| {
        moment == Moment::End && !schedule.ends_turns() || points.is_some_and(|p| schedule.meets(p))
    };
    match puzzle {
        Puzzle::Turret(puzzle) => mistakes::turret::play(puzzle, &[fault], |moment, game| {
            let phase = if let Moment::Phase { phase, .. } = moment { Some(phase) } else { None };
            let points = phase.and_then(|phase| truth::phase_points(phase, game.by_laser));
            if is_printed(moment, points) { watch(moment, powers_print(&game.powers)) } else { Continue(()) }
        }),
        Puzzle::Expansion(puzzle) => mistakes::expansion::play(puzzle, &[fault], |moment, game| {
            let points = match moment {
                Moment::Wave { .. } => Some(Schedule::WAVE),
                Moment::Move { player, .. } if game.order.last() == Some(&player) => {
                    Some(Schedule::MOVE | Schedule::TURN)
                }
                Moment::Move { .. } => Some(Schedule::MOVE),
                _ => None,
            };
            let print = || Print::of(game.board.values().iter().map(|&land| truth::code(land)));
            if is_printed(moment, points) { watch(moment, print()) } else { Continue(()) }
        }),
    }
}

fn powers_print(powers: &Grid<i64>) -> Print {
    Print::of(powers.values().iter().map(|&power| power.clamp(0, i32::MAX.into()) as i32))
}

/// A turret turn that began on the right board and ended on a wrong one. Most faults can be ruled out on it alone,
/// which saves playing each of them through the hundreds of turns before.
struct Suspect {
    /// The turn as a game of its own, unless forgetting who attacked when changes its attacker or victim.
    alone: Option<Puzzle>,
    has_tie: bool,
    schedule: Schedule,
    wrong: Print,
}

impl Suspect {
    fn new(puzzle: &Puzzle, evidence: &Evidence) -> Option<Self> {
        let (Puzzle::Turret(puzzle), Then::Anything) = (puzzle, evidence.then) else { return None };
        // Otherwise a repair may have gone wrong unseen.
        evidence.schedule.ends_turns().then_some(())?;
        let mut engine = turret::Engine::new(puzzle);
        let turn = std::iter::from_fn(|| engine.step()).nth(evidence.turn?.checked_sub(1)? as usize)?;
        let print = |board: &Grid<u32>| Print::of(board.values().iter().map(|&power| power as i32));
        let (&wrong, earlier) = evidence.prints.split_last()?;
        // With a right board inside the turn it is enough that the turn's start is among the last few.
        earlier.iter().rev().take(Phase::ALL.len()).find(|&&seen| seen == print(&turn.before))?;

        let alone = turret::Puzzle::from_grid(turn.before.clone(), 1).ok().filter(|alone| {
            let again = turret::Engine::new(alone).step();
            again.is_some_and(|again| (again.attacker(), again.victim()) == (turn.attacker(), turn.victim()))
        });
        let has_tie = !(turn.weakest.tied.is_empty() && turn.strongest.tied.is_empty());
        Some(Self { alone: alone.map(Puzzle::Turret), has_tie, schedule: evidence.schedule, wrong })
    }

    fn allows(&self, fault: Fault) -> bool {
        match (fault.rule(), &self.alone) {
            (Rule::Attacker | Rule::Victim, _) => self.has_tie || matches!(fault, Fault::AttacksItself(_)),
            // These remember earlier turns.
            _ if matches!(fault, Fault::FlagsKept(_) | Fault::NegativeNotBroken { .. }) => true,
            (Rule::Boost | Rule::Laser | Rule::Bomb | Rule::Repair, Some(alone)) => {
                let stop_at_wrong = |_, print| if print == self.wrong { Break(()) } else { Continue(()) };
                play(alone, fault, self.schedule, stop_at_wrong) == Ending::Stopped
            }
            (Rule::Stop | Rule::Limits, _) => false,
            _ => true,
        }
    }
}
