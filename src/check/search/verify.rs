//! Chooses the next probes: those that would show the guess to be wrong.

use super::{Search, matchable_forms};
use crate::check::MIN_SUPPORT;
use crate::check::trials::Trials;
use crate::puzzles::CaseRef;
use crate::puzzles::mistakes::{FaultRef, RuleRef, plus, without};
use crate::puzzles::testing::TriggerKind;

/// A fault is tried on this many probes of its rule, so that it can still be named if two are
/// spoiled by other faults.
const WANTED_HITS: usize = MIN_SUPPORT + 2;
/// One refutation may come from another fault that cancels this one. After a second, no more runs
/// are spent on it.
const MAX_REFUTATIONS: usize = 1;
/// Nor are they once the answers that fit neither way outnumber the hits by this many.
const MAX_SURPLUS_OTHERS: usize = 2 * MIN_SUPPORT;
/// The rivals that are tested in one round. A probe for one often rules out the rest too.
const RIVALS_PER_ROUND: usize = 4;
/// The probes that tell one set of faults from another. The second is in case the first is spoiled.
const PROBES_PER_QUESTION: usize = 2;

/// Cases to run, each as a probe of its rule.
type Tests = Vec<(Option<RuleRef>, CaseRef)>;

impl Search {
    /// Probes on which a fault gives an answer of its own, or else ones that tell it from similar
    /// faults.
    pub(super) fn tests_of(&self, fault: FaultRef, trials: &Trials) -> Tests {
        let (support, rest) = (self.support(fault, trials), without(&self.faults, fault));
        let is_swamped = support.others >= support.hits.len() + MAX_SURPLUS_OTHERS;
        if support.refutations > MAX_REFUTATIONS || is_swamped {
            return Vec::new();
        }
        let own_hits = support
            .hits
            .iter()
            .filter(|hit| hit.probe == Some(fault.rule));
        let wanted = WANTED_HITS.saturating_sub(own_hits.count());
        let mut tests = self.separating(fault.rule, &rest, wanted, trials);
        if tests.is_empty() {
            tests = self.tests_of_look_alikes(fault, trials);
        }
        if tests.is_empty() {
            for rival in self.rivals(fault, trials).iter().take(RIVALS_PER_ROUND) {
                let of = |tested: &FaultRef| {
                    self.separating(tested.rule, rival, PROBES_PER_QUESTION, trials)
                };
                let mut found = [&fault].into_iter().chain(rival.last()).map(of);
                tests.extend(found.find(|tests| !tests.is_empty()).unwrap_or_default());
            }
        }
        tests
    }

    /// Reserve probes that each tell a fault from at least half of its look-alikes.
    fn tests_of_look_alikes(&self, fault: FaultRef, trials: &Trials) -> Tests {
        let (rest, look_alikes) = (without(&self.faults, fault), fault.fault.look_alikes());
        let tells_apart = |case: &CaseRef| {
            let guessed = case.predict(&self.faults);
            let others = look_alikes
                .iter()
                .map(|&other| case.predict(&plus(&rest, other)));
            2 * others.filter(|other| guessed.contradicts(other)).count() >= look_alikes.len()
        };
        let reserve = trials
            .probes
            .of_rule(fault.rule, true)
            .filter(|_| !look_alikes.is_empty());
        let cases = reserve.filter(tells_apart).take(MIN_SUPPORT + 1);
        let untried = cases.filter(|case| !trials.has_tried(case));
        untried.map(|case| (Some(fault.rule), case)).collect()
    }

    /// Probes for each mistake that would not show on its usual ones, because of the guessed
    /// faults.
    pub(super) fn tests_of_hidden_mistakes(&self, trials: &Trials) -> Tests {
        let is_seen = |&form: &FaultRef| {
            self.faults.contains(&form) || self.showing(form, trials).next().is_some()
        };
        let mut tests = Vec::new();
        for &mistake in &trials.catalogue.mistakes {
            let forms = matchable_forms(mistake, trials);
            if let Some(&form) = forms.first().filter(|_| !forms.iter().any(is_seen)) {
                let with = plus(&self.faults, form);
                tests.extend(self.separating(form.rule, &with, PROBES_PER_QUESTION, trials));
            }
        }
        tests
    }

    /// Untried probes of a rule on which the guess and the `others` give different answers.
    fn separating(
        &self,
        rule: RuleRef,
        others: &[FaultRef],
        count: usize,
        trials: &Trials,
    ) -> Tests {
        let mut guess = self.faults.clone();
        // If an unusual ending stops the program, cases with that ending can say nothing of other
        // rules.
        for trigger in &trials.catalogue.triggers {
            if let TriggerKind::Ending(fault) = trigger.kind
                && rule != fault.rule
                && trials.of_rule(fault.rule).any(|trial| !trial.finished())
            {
                guess = plus(&guess, fault);
            }
        }
        let separates = |case: &CaseRef| {
            !trials.has_tried(case) && case.predict(&guess).contradicts(&case.predict(others))
        };
        let cases = trials.probes.find(rule, separates).take(count);
        cases.map(|case| (Some(rule), case)).collect()
    }
}
