//! Finds the known mistakes that, played from the start, give the boards in a log.
//!
//! A false name is worse than none. So none is given if there is no time to try them all, or if the
//! boards after the first wrong one point to a fault that has no name.

use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;
use rayon::prelude::*;

use super::align::{Alignment, Coverage, LOOKAHEAD, Pair};
use super::expected::Expected;
use super::grids::Grids;
use crate::puzzles::logs::{BoardHash, Budget, Evidence, Schedule};
use crate::puzzles::mistakes::{FaultRef, MistakeRef};

pub(super) fn mistakes(
    expected: &Expected,
    grids: &Grids,
    alignment: &Alignment,
    answer: Option<&str>,
) -> Vec<MistakeRef> {
    let hash = |pair: &Pair| grids.found[pair.grid].hash;
    let (right, rest) = alignment.pairs.split_at(alignment.right);
    let start = [expected.start_hash].into_iter();
    let mut hashes = start.chain(right.iter().map(hash)).dedup().collect_vec();
    // If the wrong board only repeats the one before, it takes the next to tell one mistake from
    // another.
    let first_new = rest
        .iter()
        .position(|pair| hashes.last() != Some(&hash(pair)));
    hashes.extend(first_new.map(|at| hash(&rest[at])));
    let wrong = rest.first().filter(|_| first_new == Some(0));
    let evidence = Evidence {
        schedule: alignment.schedule,
        hashes,
        is_whole_log: first_new.is_none(),
        answer,
        wrong: wrong.and_then(|wrong| Some((wrong.moment.turn()?, grids.cells_of(wrong.grid)))),
        turns: expected.turns(),
        all_right: alignment.coverage != Coverage::Differs,
    };
    named(expected, evidence, rest.iter().map(hash))
}

/// `later` are the boards from the first wrong one on.
pub(super) fn named(
    expected: &Expected,
    mut evidence: Evidence,
    later: impl Iterator<Item = BoardHash>,
) -> Vec<MistakeRef> {
    let is_only_cut_short =
        evidence.all_right && evidence.is_whole_log && evidence.answer.is_none();
    let named = (!is_only_cut_short).then(|| matching(expected, &evidence));
    let named = named.flatten().unwrap_or_default();
    if !named.is_empty() && evidence.wrong.is_some() {
        evidence.hashes.extend(later.take(LOOKAHEAD));
        evidence.hashes.dedup();
        if is_look_alike(expected, &evidence, &named) {
            log::debug!("not naming {named:?}: later boards fit a fault that has no name");
            return Vec::new();
        }
    }
    named
}

/// Gives nothing if there is no time to try every mistake.
fn matching(expected: &Expected, evidence: &Evidence) -> Option<Vec<MistakeRef>> {
    let (catalogue, budget) = (expected.case.puzzle().catalogue(), Budget::default());
    let is_possible = expected.rules.fault_filter(evidence, &budget)?;
    let fits = |fault| is_possible(fault) && reproduces(expected, fault, evidence, &budget);
    // One mistake a task, since a few take nearly all the time.
    let mistakes = catalogue.mistakes.par_iter().with_max_len(1).copied();
    let found = mistakes
        .filter(|&mistake| catalogue.forms(mistake).any(fits))
        .collect();
    log::debug!("these fit: {found:?}; out of time: {}", budget.is_spent());
    (!budget.is_spent()).then_some(found)
}

/// Whether the evidence rules out all those mistakes, and fits a fault that has no name.
fn is_look_alike(expected: &Expected, evidence: &Evidence, named: &[MistakeRef]) -> bool {
    let (catalogue, budget) = (expected.case.puzzle().catalogue(), Budget::default());
    let fits = |fault| reproduces(expected, fault, evidence, &budget);
    let mut unnamed = catalogue
        .faults
        .iter()
        .copied()
        .filter(|fault| fault.mistake.is_none());
    !named
        .iter()
        .any(|&mistake| catalogue.forms(mistake).any(fits))
        && unnamed.any(fits)
}

fn reproduces(expected: &Expected, fault: FaultRef, evidence: &Evidence, budget: &Budget) -> bool {
    let (hashes, mut seen, mut has_diverged) = (&evidence.hashes, 1, false);
    let watch = &mut |points, hash| {
        // A program need not print the game's last board.
        let is_unprinted_end = points == Schedule::ONLY_AT_END && seen == hashes.len();
        if hashes.get(seen) == Some(&hash) {
            seen += 1;
        } else if hash != hashes[seen - 1] && !is_unprinted_end {
            has_diverged = true;
        }
        let has_seen_enough = seen == hashes.len() && !evidence.is_whole_log;
        if has_diverged || has_seen_enough {
            Break(())
        } else {
            Continue(())
        }
    };
    let prediction = expected.print(&[fault], evidence.schedule, budget, watch);
    let answer = evidence.answer.filter(|_| evidence.is_whole_log);
    let answers_alike = answer.is_none_or(|printed| {
        prediction
            .answer()
            .is_some_and(|own| own.to_string() == printed)
    });
    seen == hashes.len() && !has_diverged && answers_alike
}
