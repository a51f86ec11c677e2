//! Guesses the set of faults that explains most of the evidence, by hill climbing. It runs no case.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::Search;
use crate::check::trials::Trials;
use crate::puzzles::mistakes::{FaultRef, plus, without};

/// A larger set could fit almost any answers by chance.
const MAX_FAULTS: usize = 8;
/// The climb is tried again once for each fault, so with more than this it takes too long.
const MAX_FAULTS_TO_RETRY: usize = 3;
/// With more than one case in this many left over, the cause is an unknown fault, and trying again
/// finds nothing.
const CASES_PER_LEFT_OVER: usize = 5;

impl Search {
    /// One fault can half explain two others, and so stand in their way.
    /// If cases are left over, the climb is tried again without each fault in turn.
    pub(super) fn best_guess(&self, trials: &Trials) -> Vec<FaultRef> {
        let mut best = self.climb(&self.faults, &self.dismissed, trials);
        let answered = self
            .evidence(trials)
            .filter(|trial| trial.printed().is_some());
        let left_over = answered.count() - self.explained(&best, trials);
        let are_few = left_over * CASES_PER_LEFT_OVER <= self.evidence(trials).count();
        if left_over > 0 && are_few && best.len() <= MAX_FAULTS_TO_RETRY {
            let first = best.clone();
            for &fault in &first {
                let other = self.climb(&first, &[&self.dismissed[..], &[fault]].concat(), trials);
                if self.merit(&other, trials) > self.merit(&best, trials) {
                    best = other;
                }
            }
        }
        best
    }

    /// More cases explained is better, and then fewer faults.
    fn merit(&self, faults: &[FaultRef], trials: &Trials) -> (usize, Reverse<usize>) {
        (self.explained(faults, trials), Reverse(faults.len()))
    }

    /// Drops, adds, swaps or merges one fault at a time, for as long as that is better.
    fn climb(&self, start: &[FaultRef], barred: &[FaultRef], trials: &Trials) -> Vec<FaultRef> {
        let (mut faults, candidates) = (start.to_vec(), self.candidates(trials, barred));
        faults.retain(|fault| !barred.contains(fault));
        loop {
            let answered = self
                .evidence(trials)
                .filter(|trial| trial.printed().is_some());
            let left_over = answered.filter(|trial| !trial.fits(&faults)).collect_vec();
            let added_to = |bases: &[Vec<FaultRef>]| {
                let sets = iproduct!(&candidates, bases).map(|(&fault, base)| plus(base, fault));
                let helps = |set: &[FaultRef]| left_over.iter().any(|trial| trial.fits(set));
                sets.filter(|set| set.len() <= MAX_FAULTS && helps(set))
                    .collect_vec()
            };
            let better = |sets| self.better(sets, &faults, trials);
            let fewer = faults
                .iter()
                .map(|&fault| without(&faults, fault))
                .collect_vec();
            let next = better(fewer.clone())
                .or_else(|| better(added_to(std::slice::from_ref(&faults))))
                .or_else(|| better(added_to(&fewer)))
                .or_else(|| better(self.merged(&faults, &candidates, trials)));
            match next {
                Some(next) => faults = next,
                None => return faults,
            }
        }
    }

    /// The best of the sets, if it has more merit than `faults`. Of equally good ones the first is
    /// taken, which has the commoner form.
    fn better(
        &self,
        sets: Vec<Vec<FaultRef>>,
        faults: &[FaultRef],
        trials: &Trials,
    ) -> Option<Vec<FaultRef>> {
        // A set is given up on once it misses too many cases, so the likeliest misses come first.
        let answered = self.evidence(trials).filter(|it| it.printed().is_some());
        let cases = answered.sorted_by_cached_key(|it| (it.fits(faults), it.is_right()));
        let cases = cases.collect_vec();
        let cost = |set: &[FaultRef], most: usize| {
            let misses = cases.iter().filter(|trial| !trial.fits(set));
            (misses.take(most + 1).count(), set.len())
        };
        let (mut best, mut least) = (None, cost(faults, cases.len()));
        for set in sets {
            let cost = cost(&set, least.0);
            if cost < least {
                (best, least) = (Some(set), cost);
            }
        }
        best
    }

    /// The sets in which one fault replaces two, and explains every case that they did.
    fn merged(
        &self,
        faults: &[FaultRef],
        candidates: &[FaultRef],
        trials: &Trials,
    ) -> Vec<Vec<FaultRef>> {
        let mut sets = Vec::new();
        for (index, &one) in faults.iter().enumerate() {
            for &other in &faults[..index] {
                let rest = without(&without(faults, one), other);
                let explained = self.evidence(trials).filter(|trial| trial.fits(faults));
                let lost = explained.filter(|trial| !trial.fits(&rest)).collect_vec();
                let merged = candidates.iter().map(|&fault| plus(&rest, fault));
                sets.extend(merged.filter(|set| lost.iter().all(|trial| trial.fits(set))));
            }
        }
        sets
    }
}
