//! Guesses the rule behind failures that no known fault explains.
//!
//! A case *depends on* a fault if that fault would change its answer. If the cases that fail are
//! mostly those that depend on one known fault, the unknown fault is taken to be in the same rule.
//! This can be wrong where two rules act on the same cases, so it never gives a name.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;

use super::trials::{Trial, Trials};
use crate::puzzles::mistakes::{FaultRef, Prediction, RuleRef, plus, without};
use crate::puzzles::testing::Catalogue;
use crate::puzzles::{CaseRef, READABLE_CELLS};

/// Beside the probes, only this many of the latest cases count as passes. Each is played with every
/// fault.
const MAX_OTHER_PASSES: usize = 120;
/// No probe has a larger third number, such as K.
const MAX_PROBED_THIRD: usize = 8;
/// Beside other faults, a rule is blamed only for this many failures, and if at least this share of
/// the cases with its feature fail.
const MIN_FAILURES: usize = 2;
const MIN_PRECISION: f64 = 0.5;
/// What raises a score, which is otherwise from 0 to 1. The first two are scaled by a share of the
/// failures.
const OWN_PROBES_BONUS: f64 = 0.5;
const SAME_ANSWERS_BONUS: f64 = 0.5;
/// One fault in a form that the model lacks is likelier than two faults.
const KNOWN_RULE_BONUS: f64 = 0.25;

/// Something that a case has or lacks.
#[derive(Clone, Copy, Debug)]
pub(super) enum Feature {
    DependsOn(FaultRef),
    UnequalSides,
    ManyCells,
    LargeThirdNumber,
    HugeCount,
}

impl Feature {
    /// Each with the rule that it points to.
    fn all(catalogue: &Catalogue) -> Vec<(Self, RuleRef)> {
        let untested = catalogue.untested().map(|trigger| trigger.mistake);
        let tested = catalogue
            .probed()
            .filter(|fault| untested.is_none() || fault.mistake != untested);
        let faults = tested.chain(
            catalogue
                .stand_ins
                .iter()
                .copied()
                .unique_by(|fault| fault.rule),
        );
        let mut all = faults
            .map(|fault| (Self::DependsOn(fault), fault.rule))
            .collect_vec();
        let sides = catalogue
            .unequal_sides()
            .map(|trigger| trigger.mistake.rule);
        all.push((Self::UnequalSides, sides.unwrap_or(RuleRef::LIMITS)));
        let sizes = [Self::ManyCells, Self::LargeThirdNumber, Self::HugeCount];
        all.extend(sizes.map(|feature| (feature, RuleRef::LIMITS)));
        all
    }

    /// `predict` plays the case with some faults.
    pub(super) fn is_in(
        self,
        case: &CaseRef,
        faults: &[FaultRef],
        predict: impl Fn(&[FaultRef]) -> Prediction,
    ) -> bool {
        match self {
            Self::DependsOn(fault) if faults.contains(&fault) => {
                predict(faults) != predict(&without(faults, fault))
            }
            Self::DependsOn(fault) => predict(faults) != predict(&plus(faults, fault)),
            Self::UnequalSides => case.size().rows != case.size().cols,
            Self::ManyCells => case.size().area() > READABLE_CELLS,
            Self::LargeThirdNumber => case.third_number() > MAX_PROBED_THIRD,
            Self::HugeCount => case.has_huge_count(),
        }
    }

    fn is_in_trial(self, trial: &Trial, faults: &[FaultRef]) -> bool {
        self.is_in(&trial.case, faults, |faults| trial.predicted(faults))
    }
}

/// An unknown fault in a rule.
#[derive(Clone)]
pub(super) struct Blame {
    pub(super) rule: RuleRef,
    pub(super) feature: Feature,
    /// The failures with that feature: never empty.
    pub(super) failures: Vec<Rc<Trial>>,
}

impl Blame {
    /// Whether this unknown fault could be why a case failed as it did.
    pub(super) fn may_explain(&self, trial: &Trial, faults: &[FaultRef]) -> bool {
        let probed = trial.case.puzzle().catalogue().probed();
        let of_rule = probed
            .filter(|fault| fault.rule == self.rule)
            .map(Feature::DependsOn);
        let mut features = [self.feature].into_iter().chain(of_rule);
        let fails_alike =
            trial.finished() || self.failures.iter().any(|failure| !failure.finished());
        fails_alike && features.any(|feature| feature.is_in_trial(trial, faults))
    }

    /// The failures that are probes of the blamed rule.
    pub(super) fn own_probes(&self) -> impl Iterator<Item = &Rc<Trial>> {
        self.failures
            .iter()
            .filter(|trial| trial.probe == Some(self.rule))
    }
}

/// Blames one rule at a time, until the failures that are left are too few to point anywhere.
pub(super) fn blame(
    trials: &Trials,
    faults: &[FaultRef],
    is_explained: impl Fn(&Trial) -> bool,
) -> Vec<Blame> {
    let small = trials.all.iter().filter(|trial| !trial.case.is_large());
    // On a long game, a known fault in a form that the model lacks would look like an unknown one.
    let is_fair = |trial: &Trial| trial.probe.is_some() || trial.is_unaffected(faults);
    let is_failure =
        |trial: &&Rc<Trial>| trial.is_unexplained(faults) && is_fair(trial) && !is_explained(trial);
    let mut failed = small.clone().filter(is_failure).cloned().collect_vec();
    if failed.is_empty() {
        return Vec::new();
    }
    let others = small.rev().filter(|trial| trial.probe.is_none());
    let passed = trials.of_probes().chain(others.take(MAX_OTHER_PASSES));
    let passed = passed.filter(|trial| trial.fits(faults)).collect_vec();

    let mut blames: Vec<Blame> = Vec::new();
    loop {
        let mut shares = HashMap::new();
        let weigh = |(feature, rule): (Feature, RuleRef)| {
            let has_it = |trial: &&Rc<Trial>| feature.is_in_trial(trial, faults);
            let failures = failed.iter().filter(has_it).cloned().collect_vec();
            let count = (!failures.is_empty()).then_some(failures.len() as f64)?;
            let precision = count / (count + passed.iter().copied().filter(has_it).count() as f64);
            let is_only_cause =
                blames.is_empty() && failures.iter().any(|trial| trial.is_unaffected(faults));
            let is_convincing =
                is_only_cause || failures.len() >= MIN_FAILURES && precision >= MIN_PRECISION;
            let blame = Blame {
                rule,
                feature,
                failures,
            };
            // The Ochiai coefficient, as used in fault localisation.
            let mut score = (precision * count / failed.len() as f64).sqrt();
            score *= 1.0 + OWN_PROBES_BONUS * (blame.own_probes().count() as f64 / count);
            let share = || share_with_known_answers(rule, &failed, faults, trials.catalogue);
            score += SAME_ANSWERS_BONUS * *shares.entry(rule).or_insert_with(share);
            if faults.iter().any(|fault| fault.rule == rule) {
                score += KNOWN_RULE_BONUS;
            }
            is_convincing.then_some((score, blame))
        };
        let scored = Feature::all(trials.catalogue).into_iter().filter_map(weigh);
        let Some((score, blame)) = scored.min_by(|one, other| other.0.total_cmp(&one.0)) else {
            return blames;
        };
        log::debug!(
            "blaming {:?} by {:?}, with a score of {score:.2}",
            blame.rule,
            blame.feature
        );
        failed.retain(|trial| !blame.may_explain(trial, faults));
        blames.push(blame);
    }
}

/// The share of the failures whose exact answer comes from some fault of a rule, not always the
/// same one.
fn share_with_known_answers(
    rule: RuleRef,
    failed: &[Rc<Trial>],
    faults: &[FaultRef],
    catalogue: &Catalogue,
) -> f64 {
    let all = catalogue.probed().chain(catalogue.stand_ins.clone());
    let of_rule = all.filter(|fault| fault.rule == rule);
    let sets = of_rule.map(|fault| plus(faults, fault)).collect_vec();
    let matched = failed
        .iter()
        .filter(|trial| sets.iter().any(|set| trial.fits(set)));
    matched.count() as f64 / failed.len() as f64
}
