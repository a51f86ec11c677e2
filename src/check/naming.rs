//! Decides which of the guessed faults the evidence is firm for. A false name is worse than none,
//! so any one doubt is enough to withhold it.

use std::rc::Rc;

use itertools::Itertools;

use super::MIN_SUPPORT;
use super::contrast::{Contrast, is_commonplace};
use super::diagnose::Diagnosis;
use super::trial::Trial;
use crate::puzzles::mistakes::{FaultRef, without};

/// This many random cases may go against a fault, or as many as agree with it. Long games show
/// other faults too.
const TOLERATED_MISFITS: usize = 2;
/// Many faults move an answer by no more than this, so such an answer says little about which it
/// was.
const MAX_COMMON_ERROR: u64 = 2;

impl Diagnosis<'_> {
    pub(super) fn is_firm(&mut self, fault: FaultRef) -> bool {
        let support = self.search.support(fault, &self.trials);
        let hits = support
            .hits
            .iter()
            .sorted_by_key(|hit| hit.case.complexity());
        self.recordings
            .add(hits.take(MIN_SUPPORT), usize::MAX, &self.trials);

        let (trials, faults, rest) = (&self.trials, self.faults(), without(self.faults(), fault));
        let recorded = support
            .hits
            .iter()
            .filter_map(|hit| self.recordings.get(hit))
            .collect_vec();
        let same_boards = recorded.iter().filter(|it| it.ends_as(faults)).count();
        let is_otherwise_explained =
            !self.recordings.is_broken(fault.rule) && recorded.iter().any(|it| it.is_explained());

        let random = trials
            .all
            .iter()
            .filter(|trial| trial.probe.is_none() && !trial.case.is_large());
        let affected = random.filter(|trial| trial.separates(faults, &rest));
        let fits = affected.clone().filter(|trial| trial.fits(faults)).count();
        let is_unknown = |trial: &Rc<Trial>| trial.finished() && self.is_new_failure(trial);
        // A recording may put a failure down to another rule.
        let is_against = |trial: &Rc<Trial>| {
            let recorded = self.recordings.get(trial).filter(|it| it.is_explained());
            let mut others = recorded.iter().flat_map(|it| it.broken());
            is_unknown(trial) && others.all(|found| found.rule == fault.rule)
        };
        let misfits = affected.filter(|trial| is_against(trial) || trial.fits(&rest));
        let telling = support
            .hits
            .iter()
            .filter(|hit| !is_close(hit, faults, &rest));
        let may_be_chance = recorded.is_empty()
            && trials.of_probes().any(is_unknown)
            && telling.count() < MIN_SUPPORT;
        let doubts = [
            (support.hits.len() < MIN_SUPPORT, "too few cases show it"),
            (support.refutations > 0, "a probe refutes it"),
            (
                2 * same_boards < recorded.len(),
                "the recorded boards differ",
            ),
            (
                self.is_seen_otherwise(fault),
                "a recorded turn goes against it",
            ),
            (is_otherwise_explained, "the recordings show another cause"),
            (
                misfits.count() > fits.max(TOLERATED_MISFITS),
                "random cases disagree",
            ),
            (
                trials.of_rule(fault.rule).any(is_against),
                "it leaves probes unexplained",
            ),
            (
                rest.iter().any(|&other| fault.fault.is_reshaped_by(other)),
                "it only adjusts another fault",
            ),
            (may_be_chance, "an unknown fault may look like it"),
            (
                !self.search.rivals(fault, trials).is_empty(),
                "another fits as well",
            ),
        ];
        let doubt = doubts.into_iter().find(|&(holds, _)| holds);
        doubt.inspect(|(_, reason)| log::debug!("not sure of {fault:?}: {reason}"));
        doubt.is_none()
    }

    /// Whether a recorded turn goes against the fault. Either the model goes wrong there and the
    /// program does not, or the program breaks this rule there and the model does not. Turns are
    /// compared because other faults can hide the difference in the final answer.
    fn is_seen_otherwise(&self, fault: FaultRef) -> bool {
        let is_of_rule =
            |it: &FaultRef| it.rule == fault.rule || it.fault.also_breaks() == Some(fault.rule);
        let of_rule = self
            .faults()
            .iter()
            .copied()
            .filter(is_of_rule)
            .collect_vec();
        self.recordings.all.iter().any(|recorded| {
            let (verdict, model) = (&recorded.recording.verdict, recorded.trial.case.model());
            let modelled = |faults: &[FaultRef]| model?.first_wrong_turn(faults);
            let is_spared = modelled(&[fault]).is_some_and(|turn| {
                verdict.is_right_through(turn) && modelled(self.faults()) == Some(turn)
            });
            let is_unforeseen = recorded.broken().iter().any(|found| {
                found.rule == fault.rule
                    && found.is_certain()
                    && recorded.beside(found).is_none()
                    && verdict.first_wrong_turn == Some(found.turn)
                    && modelled(&of_rule).is_none_or(|turn| turn > found.turn)
            });
            is_spared || is_unforeseen && !fault.fault.is_seen_directly()
        })
    }

    /// Whether the trigger is still the best explanation, after the cases that were run since.
    pub(super) fn is_firm_contrast(&mut self, contrast: &Contrast) -> bool {
        let (rule, failures) = (contrast.trigger.mistake.rule, &contrast.failures);
        self.recordings.add(
            failures.iter().filter(|trial| trial.finished()),
            MIN_SUPPORT,
            &self.trials,
        );
        let is_warning = contrast.trigger.is_warning();
        let has_other_cause = |trial: &&Rc<Trial>| {
            self.recordings.blames_another(trial, rule)
                || !is_warning && is_commonplace(trial, &self.trials, self.faults())
        };
        2 * failures.iter().filter(has_other_cause).count() < failures.len()
    }
}

/// Whether the two sets of faults give nearly the same answer.
fn is_close(trial: &Trial, one: &[FaultRef], other: &[FaultRef]) -> bool {
    let (one, other) = (trial.predicted(one), trial.predicted(other));
    let numbers = one.answer().zip(other.answer());
    numbers.is_some_and(|(a, b)| {
        a.0.iter()
            .zip(&b.0)
            .all(|(a, b)| a.abs_diff(*b) <= MAX_COMMON_ERROR)
    })
}
