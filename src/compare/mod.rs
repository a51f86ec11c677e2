//! Finds the first wrong board in a program's debug output.
//!
//! Programs print in any style, at any moments, among other grids, and their labels are often off
//! by one. So labels are never trusted: the boards are matched against the true game by their
//! contents.
//!
//! Take this log of a 2×4 turret game:
//!
//! ```text
//! turn 0
//! [16, 492, 884, 0]
//! [0, 301, 0, 41]
//! 1 1 1 0
//! 0 0 0 0
//! turn 1
//! [22, 481, 862, 0]
//! [0, 303, 0, 42]
//! ```
//!
//! 1. [`expected`] plays the true game, and keeps a hash of the board after each step.
//! 2. [`tokens`] and [`rows`] find the six lines that have four cells.
//! 3. [`grids`] cuts them into three grids. The puzzle classes the second as flags, so it is set
//!    aside.
//! 4. [`schedule`] tries each set of moments at which a program may print. For each, [`align`]
//!    pairs the grids with the boards that are due. "After each turn" fits best: the first board is
//!    turn 1's. Where too few boards are right to tell, [`fault_match`] looks for a known fault
//!    that gives the whole log.
//! 5. The last grid is not the board of turn 2, so it is the first wrong one. [`answer`] finds no
//!    answer after it.
//! 6. [`naming`] plays each known mistake, and lists those that give both boards. [`report`] shows
//!    the result.
//!
//! A source file needs no log: [`program`] records its game, and [`recorded`] compares that.
//! [`history`] holds either kind of game for the viewer.
//!
//! What depends on the puzzle is behind [`LogRules`](crate::puzzles::logs::LogRules).
//! Each guess is logged under `RUST_LOG=debug`.

mod align;
mod answer;
mod comparison;
mod due;
mod expected;
mod fault_match;
mod grids;
mod history;
mod naming;
mod program;
mod recorded;
pub(crate) mod report;
mod rows;
mod schedule;
#[cfg(test)]
mod tests;
mod tokens;

use std::cmp::Reverse;

use align::Coverage;
pub(crate) use comparison::{Comparison, NoComparison, Verdict};
use expected::Expected;
use grids::Grids;
pub(crate) use history::History;
pub(crate) use program::{Attempt, UserProgram};
pub(crate) use recorded::RecordedGame;

use crate::input;
use crate::puzzles::CaseRef;
use crate::runner::{Run, Stream, Termination};

/// Compares the boards in a log, whose lines end in line feeds, with the true game.
pub(crate) fn compare(case: &CaseRef, log: &str) -> Result<Comparison, NoComparison> {
    let expected = Expected::of(case).ok_or(NoComparison::Unsupported)?;
    let mut grids = Grids::find(&expected, log);
    let answer = answer::find(log, &expected, &mut grids);
    let answer_text = answer.as_ref().map(|answer| answer.text.as_str());
    let Some(alignment) = schedule::choose(&expected, &mut grids, answer_text) else {
        let set_aside = grids.found.len();
        return Err(NoComparison::NoBoard { set_aside });
    };
    let verdict = match (alignment.coverage, expected.is_answer(answer_text)) {
        (Coverage::Differs, _) => Verdict::Differs,
        (Coverage::RunsOn, _) => Verdict::RunsOn,
        (Coverage::Complete, Some(false)) => Verdict::WrongAnswer,
        (Coverage::Complete, _) | (Coverage::AllButLast, Some(true)) => Verdict::Same,
        (Coverage::AllButLast | Coverage::StopsEarly, _) => Verdict::StopsEarly,
    };
    let mistakes = match verdict {
        Verdict::Same => Vec::new(),
        _ => naming::mistakes(&expected, &grids, &alignment, answer_text),
    };
    let mut comparison = Comparison::new(&expected, grids, &alignment, verdict);
    (comparison.mistakes, comparison.printed_answer) = (mistakes, answer);
    Ok(comparison)
}

/// Compares what a program printed on either stream. Run it with `Keep::Log`.
pub(crate) fn compare_run(case: &CaseRef, run: &Run) -> Result<Comparison, NoComparison> {
    let text = |stream: &Stream| {
        // A program that was stopped may be in the middle of a number, so only its whole lines are
        // read.
        let can_end = |&byte: &u8| byte == b'\n' || run.termination == Termination::Finished;
        let end = stream
            .bytes
            .iter()
            .rposition(can_end)
            .map_or(0, |last| last + 1);
        input::decode_lossy(&stream.bytes[..end]).into_owned()
    };
    let stdout = text(&run.stdout);
    let mut best = compare(case, &stdout);
    if !run.stderr.bytes.is_empty() {
        let answer = stdout.trim_end().lines().next_back().unwrap_or_default();
        let other = compare(case, &format!("{}\n{answer}", text(&run.stderr)));
        // The stream with the earliest wrong board is taken, and otherwise the one with most right
        // boards.
        let merit = |found: &Comparison| {
            (
                found.difference.as_ref().map(|wrong| Reverse(wrong.turn)),
                found.matched,
            )
        };
        if other.as_ref().ok().map(merit) > best.as_ref().ok().map(merit) {
            log::debug!("taking the boards from standard error");
            best = other;
        }
    }
    let mut comparison = best?;
    comparison.verdict = match (comparison.verdict, &run.termination) {
        (Verdict::Same, Termination::TimedOut | Termination::Flooded) => Verdict::RunsOn,
        (Verdict::Same, Termination::Crashed(_)) => Verdict::WrongAnswer,
        (verdict, _) => verdict,
    };
    Ok(comparison)
}
