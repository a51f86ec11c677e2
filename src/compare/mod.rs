//! Finds the first wrong board in a program's debug output.
//!
//! Lines become `rows`, rows become `grids`, and `align` pairs the grids that are boards with the `truth`.

mod align;
mod answer;
mod choice;
mod grids;
mod likeness;
mod model;
mod naming;
mod outcome;
mod reading;
pub(crate) mod report;
mod rows;
#[cfg(test)]
mod tests;
mod tokens;
mod truth;

use std::ops::ControlFlow;

use align::{Alignment, Outcome};
use grids::Grids;
use naming::{Evidence, Then};
use outcome::Value;
pub(crate) use outcome::{Board, Comparison, Difference, NoBoard, Verdict};
use truth::Truth;

use crate::input;
use crate::mistakes::Mistake;
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::puzzles::CaseRef;
use crate::runner::{Run, Stream, Termination};

/// Compares the boards in a log, whose lines end in line feeds, with the true game.
pub(crate) fn compare(case: &CaseRef, log: &str) -> Result<Comparison, NoBoard> {
    compare_puzzle(&Puzzle::of(case).ok_or(NoBoard { set_aside: 0 })?, log)
}

fn compare_puzzle(puzzle: &Puzzle, log: &str) -> Result<Comparison, NoBoard> {
    let truth = Truth::of(puzzle);
    let mut grids = Grids::find(puzzle, &truth, log);
    let answer = answer::find(log, &truth, &mut grids);
    let their_answer = answer.as_ref().map(|answer| answer.text.as_str());
    let answer_is_right = their_answer.map(|theirs| theirs == truth.answer.to_string());
    let alignment = choice::choose(puzzle, &truth, &mut grids, their_answer);
    let alignment = alignment.ok_or(NoBoard {
        set_aside: grids.found.len(),
    })?;
    let verdict = verdict(&alignment, answer_is_right);
    let evidence = evidence(&truth, &grids, &alignment, verdict, their_answer);
    let mistakes = evidence
        .map(|evidence| name(puzzle, &grids, &alignment, evidence))
        .unwrap_or_default();
    Ok(Comparison {
        mistakes,
        their_answer: answer,
        ..assemble(puzzle, &truth, grids, &alignment, verdict)
    })
}

/// Compares what a program printed on either stream. Run it with `Keep::Log`.
pub(crate) fn compare_run(case: &CaseRef, run: &Run) -> Result<Comparison, NoBoard> {
    let text = |stream: &Stream| {
        // A program that was stopped may be in the middle of a number.
        let whole_lines = stream
            .bytes
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        let bytes = if run.termination == Termination::Finished {
            &stream.bytes
        } else {
            &stream.bytes[..whole_lines]
        };
        input::decode_lossy(bytes).into_owned()
    };
    let stdout = text(&run.stdout);
    let mut best = compare(case, &stdout);
    if !run.stderr.bytes.is_empty() {
        let answer = stdout.trim_end().lines().next_back().unwrap_or_default();
        let other = compare(case, &format!("{}\n{answer}", text(&run.stderr)));
        // The earliest fault wins, and then the most boards.
        let weight = |found: &Result<Comparison, NoBoard>| {
            let found = found.as_ref().ok()?;
            Some((
                found.difference.as_ref().map(|wrong| u32::MAX - wrong.turn),
                found.matched,
            ))
        };
        if weight(&other) > weight(&best) {
            best = other;
        }
    }
    best.map(|mut comparison| {
        comparison.verdict = match (comparison.verdict, &run.termination) {
            (Verdict::Same, Termination::TimedOut | Termination::Flooded) => Verdict::RunsOn,
            (Verdict::Same, Termination::Crashed(_)) => Verdict::WrongAnswer,
            (verdict, _) => verdict,
        };
        comparison
    })
}

fn verdict(alignment: &Alignment, answer_is_right: Option<bool>) -> Verdict {
    match (alignment.outcome, answer_is_right) {
        (Outcome::Differs, _) => Verdict::Differs,
        (Outcome::RunsOn, _) => Verdict::RunsOn,
        (Outcome::Complete, Some(false)) => Verdict::WrongAnswer,
        (Outcome::Complete, _) | (Outcome::AllButLast, Some(true)) => Verdict::Same,
        (Outcome::AllButLast | Outcome::StopsEarly, _) => Verdict::StopsEarly,
    }
}

fn evidence<'a>(
    truth: &Truth,
    grids: &'a Grids,
    alignment: &Alignment,
    verdict: Verdict,
    answer: Option<&'a str>,
) -> Option<Evidence<'a>> {
    let print = |pair: &align::Pair| grids.found[pair.grid].print;
    let (right, rest) = alignment.pairs.split_at(alignment.right);
    let mut prints: Vec<_> = [truth.start_print]
        .into_iter()
        .chain(right.iter().map(print))
        .collect();
    prints.dedup();
    // Where the wrong board only repeats the one before, it takes the next to tell one mistake from another.
    let telling = rest.iter().find(|pair| prints.last() != Some(&print(pair)));
    prints.extend(telling.map(print));
    let then = match (verdict, telling) {
        (Verdict::Same, _) => return None,
        (_, Some(_)) => Then::Anything,
        (Verdict::Differs, None) => Then::Ends(answer),
        // A log that was merely cut short is no sign of any mistake.
        (_, None) => Then::Ends(Some(answer?)),
    };
    let wrong = rest
        .first()
        .filter(|&wrong| telling.map(print) == Some(print(wrong)));
    let wrong =
        wrong.and_then(|wrong| Some((truth::turn_of(wrong.moment)?, grids.cells_of(wrong.grid))));
    Some(Evidence {
        schedule: alignment.schedule,
        prints,
        then,
        wrong,
        turns: truth.turns(),
        all_right: verdict != Verdict::Differs,
    })
}

/// A false name is worse than none, so a name is dropped where the next few boards show another fault at work.
fn name(
    puzzle: &Puzzle,
    grids: &Grids,
    alignment: &Alignment,
    mut evidence: Evidence,
) -> Vec<Mistake> {
    let named = naming::mistakes(puzzle, &evidence);
    if named.is_empty() || evidence.wrong.is_none() {
        return named;
    }
    let later = alignment.pairs[alignment.right..]
        .iter()
        .take(align::LOOKAHEAD);
    evidence
        .prints
        .extend(later.map(|pair| grids.found[pair.grid].print));
    evidence.prints.dedup();
    if naming::is_look_alike(puzzle, &evidence, &named) {
        Vec::new()
    } else {
        named
    }
}

fn assemble(
    puzzle: &Puzzle,
    truth: &Truth,
    grids: Grids,
    alignment: &Alignment,
    verdict: Verdict,
) -> Comparison {
    let Alignment { pairs, right, .. } = alignment;
    let due = |pair: &align::Pair| alignment.due(*pair);
    let entry = |pair: &align::Pair| {
        let (grid, moment) = (grids.found[pair.grid], due(pair).1);
        outcome::Entry {
            moment,
            line: grid.line,
            start: grid.start,
        }
    };
    let entries = pairs.iter().map(entry).collect();

    let (mut differs, mut expected) = (vec![false; grids.cells.len()], Vec::new());
    let (mut waiting, mut played) = (pairs[*right..].iter().peekable(), 0);
    if waiting.peek().is_some() {
        truth::replay(puzzle, |board| {
            while let Some(pair) =
                waiting.next_if(|pair| due(pair).0.min(truth.steps.len()) <= played)
            {
                let marks = &mut differs[grids.found[pair.grid].start..];
                for (mark, (theirs, ours)) in marks
                    .iter_mut()
                    .zip(grids.cells_of(pair.grid).iter().zip(board))
                {
                    *mark = theirs != ours;
                }
                if expected.is_empty() {
                    expected = board.to_vec();
                }
            }
            played += 1;
            if waiting.peek().is_some() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    }
    let difference = pairs.get(*right).map(|pair| {
        let (moment, print) = (due(pair).1, grids.found[pair.grid].print);
        let start = (print == truth.start_print).then_some(Moment::Start);
        Difference {
            board: *right,
            turn: truth::turn_of(moment).unwrap_or(truth.turns()),
            since: pairs[..*right]
                .last()
                .map_or(Moment::Start, |pair| due(pair).1),
            equals: start.or_else(|| {
                truth
                    .steps
                    .iter()
                    .find(|step| step.print == print)
                    .map(|step| step.moment)
            }),
            expected,
        }
    });
    Comparison {
        verdict,
        matched: pairs
            .iter()
            .filter(|&&pair| alignment.matches(pair, &grids))
            .count(),
        set_aside: grids.found.len() - pairs.len(),
        difference,
        mistakes: Vec::new(),
        their_answer: None,
        true_answer: truth.answer.clone(),
        turns: truth.turns(),
        lacks_last: alignment.outcome == Outcome::AllButLast,
        schedule: alignment.schedule,
        kind: truth.kind,
        size: puzzle.size(),
        entries,
        cells: grids.cells,
        differs,
    }
}
