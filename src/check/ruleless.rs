//! The failures that are shown though no rule is blamed for them.

use std::rc::Rc;

use itertools::Itertools;

use super::contrast::is_triggered;
use super::diagnose::Diagnosis;
use super::findings::{Finding, Proof};
use super::recordings::Recorded;
use super::trial::Trial;
use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::testing::TriggerKind;
use crate::runner::Error;

/// Each crash that is shown takes a case of its own.
const MAX_CRASHES: usize = 3;

/// What ties a failure that has no rule to a failed one.
#[derive(Clone, Copy, Debug)]
pub(super) enum Lead {
    /// The case has what that rule's fault needs.
    Perhaps(RuleRef),
    /// The rule was broken earlier in the same game, which often has nothing to do with it.
    After(RuleRef),
}

impl Lead {
    pub(super) fn rule(self) -> RuleRef {
        let (Self::Perhaps(rule) | Self::After(rule)) = self;
        rule
    }
}

impl Diagnosis<'_> {
    /// A crash, a hang and a wrong count are always shown, and so is some failure if there is one.
    pub(super) fn add_ruleless(&mut self, all: &mut Vec<Finding>) -> Result<(), Error> {
        let catalogue = self.trials.catalogue;
        let mut wrong = self.trials.all.clone();
        wrong.retain(|trial| !trial.is_right() && !catalogue.is_untested(&trial.case));
        wrong.sort_by_key(|trial| (!self.trials.is_confirmed(trial), trial.case.complexity()));
        let is_miscounted = |trial: &Trial, this: &Self| {
            let recorded = this.recordings.get(trial);
            recorded.is_some_and(Recorded::is_miscounted)
        };
        let explained = wrong.iter().filter(|trial| {
            self.recordings
                .get(trial)
                .is_some_and(Recorded::is_explained)
        });
        let explained = explained.cloned().collect_vec();
        let unfinished = wrong.iter().filter(|trial| !trial.finished());
        for trial in unfinished.chain(&explained).chain(&wrong) {
            let mut failures = all.iter().filter(|it| !it.is_warning()).map(|it| &it.trial);
            let is_wanted = if !trial.finished() {
                let crashes = failures.clone().filter(|shown| !shown.finished()).count();
                (trial.hung() || crashes < MAX_CRASHES)
                    && !failures.any(|shown| shown.fails_like(trial))
            } else if is_miscounted(trial, self) {
                !failures.any(|shown| is_miscounted(shown, self))
            } else {
                // A fault that may be either of two rules' is still worth its sentence.
                let first = self
                    .recordings
                    .get(trial)
                    .and_then(|it| it.broken().first());
                let rule = first.and_then(|found| self.recordings.rule_of(found));
                let is_repeat =
                    rule.is_some() && all.iter().any(|it| it.rule == rule && it.seen.is_some());
                let is_told = !is_repeat && explained.iter().any(|told| Rc::ptr_eq(told, trial));
                !failures.any(|shown| shown.finished() || !is_told)
            };
            if !is_wanted {
                continue;
            }
            let mut trial = self.trials.confirm(trial)?;
            if trial.is_right() {
                continue;
            }
            if is_miscounted(&trial, self) && !trial.is_readable() {
                trial = self.shrunk_showing(&trial, |_, recorded| recorded.is_miscounted())?;
            } else if !trial.is_readable() && !trial.hung() {
                trial = self.shrunk(&trial, |_| true)?;
            }
            let rule = self.is_only_slow(&trial)?.then_some(RuleRef::LIMITS);
            let mut finding = Finding::new(rule, trial, Proof::Unproven);
            self.look_at(&mut finding);
            all.push(finding);
        }
        Ok(())
    }

    /// Whether a hang is a slow method's: it comes only where there is much to do.
    fn is_only_slow(&mut self, hang: &Trial) -> Result<bool, Error> {
        let (faults, triggers) = (self.faults().to_vec(), &self.trials.catalogue.triggers);
        for trigger in triggers
            .iter()
            .filter(|it| matches!(it.kind, TriggerKind::Slow(..)))
        {
            let mut hangs = self.trials.all.iter().filter(|trial| trial.hung());
            if hang.hung() && hangs.all(|trial| is_triggered(trigger, trial, &faults)) {
                let twins = self.trials.run(None, (trigger.twin)(&hang.case, &faults))?;
                return Ok(twins.iter().any(|twin| twin.finished()));
            }
        }
        Ok(false)
    }

    /// The failed rule that a failure may be one more effect of.
    pub(super) fn likely_cause(&self, finding: &Finding, failed: &[RuleRef]) -> Option<Lead> {
        let trial = &finding.trial;
        let is_failed = |rule: &RuleRef| *rule != RuleRef::LIMITS && failed.contains(rule);
        if trial.finished() {
            let other = finding.seen.as_ref()?.broken.as_ref()?.or_rule;
            return other.filter(is_failed).map(Lead::Perhaps);
        }
        let triggers = self.trials.catalogue.triggers.iter();
        let triggered = triggers.filter(|it| is_triggered(it, trial, self.faults()));
        let triggered = triggered.map(|it| it.mistake.rule).find(is_failed);
        triggered.map(Lead::Perhaps).or_else(|| {
            let last = self.recordings.get(trial)?.broken().last();
            let rule = self
                .recordings
                .rule_of(last.filter(|it| it.or_rule.is_none())?);
            rule.filter(is_failed).map(Lead::After)
        })
    }
}
