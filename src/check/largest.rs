//! Runs the judge's largest inputs, one at a time so that each is timed fairly.

use std::rc::Rc;
use std::time::Duration;

use super::MIN_SUPPORT;
use super::contrast::{Contrast, is_triggered};
use super::diagnose::Diagnosis;
use super::findings::{Finding, Proof};
use super::trial::Trial;
use crate::puzzles::CaseRef;
use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::testing::{Suite, Trigger, TriggerKind};
use crate::runner::{Build, Error};

/// A case counts as slow if it takes this many times as long as its twin, plus a margin for a busy
/// machine.
const SLOW_FACTOR: u32 = 8;
const SLOW_MARGIN: Duration = Duration::from_millis(300);
/// A twin must end within this part of the limit. It has less of everything, so a program that is slow
/// for any reason is two or three times as quick on it.
const TWIN_SHARE: u32 = 4;

pub(super) enum Largest {
    Passed {
        slowest: Duration,
    },
    /// Another fault fails them too, or would.
    Hidden,
    Failed(Box<Finding>),
}

impl Diagnosis<'_> {
    /// Stops at the first failure that has no known cause. Also gives how many cases were run.
    pub(super) fn try_largest(
        &mut self,
        saved: Vec<CaseRef>,
        findings: &[Finding],
    ) -> Result<(usize, Largest), Error> {
        let failures: Vec<_> = findings.iter().filter(|it| !it.is_warning()).collect();
        if self.would_fail_anyway(&failures) {
            return Ok((0, Largest::Hidden));
        }
        let (faults, catalogue) = (self.faults().to_vec(), self.trials.catalogue);
        let largest = self.trials.puzzle.suite(Suite::Largest);
        let cases = saved
            .into_iter()
            .chain(largest.filter(|case| !catalogue.is_untested(case)));
        let (mut count, mut slowest, mut is_hidden) = (0, Duration::ZERO, false);
        // With a wrong search, a huge count shows nothing new and may take minutes.
        let is_wrong = failures.iter().any(|failure| failure.trial.finished());
        for mut case in cases {
            if is_wrong && case.has_huge_count() {
                is_hidden = true;
                continue;
            }
            for Contrast { trigger, .. } in &self.contrasts {
                if matches!(trigger.kind, TriggerKind::Ending(_)) && trigger.is_in(&case, &faults) {
                    case = (trigger.twin)(&case, &faults).unwrap_or(case);
                }
            }
            let trial = self.trials.run_one(&case)?;
            let trial = self.trials.confirm(&trial)?;
            (count, slowest) = (count + 1, slowest.max(trial.reply.elapsed));
            let is_untested = |trigger| is_triggered(trigger, &trial, &faults);
            if trial.is_right()
                || trial.fits(&faults)
                || !trial.hung() && catalogue.is_rare(&case)
                || catalogue.untested().is_some_and(is_untested)
            {
                continue;
            }
            let is_alike = failures.iter().any(|it| it.trial.fails_like(&trial));
            if !is_alike && !self.is_known_trigger(&trial) {
                let mut finding = self.finding_of_large(trial, failures.is_empty())?;
                // Beside another fault, the size may not be the cause of a crash or a hang.
                if !failures.is_empty() && matches!(finding.proof, Proof::Unproven) {
                    finding.rule = finding.rule.filter(|&rule| rule != RuleRef::LIMITS);
                }
                if !failures
                    .iter()
                    .any(|it| it.trial.fails_like(&finding.trial))
                {
                    return Ok((count, Largest::Failed(finding.into())));
                }
            }
            log::debug!("a large case fails, but perhaps by a fault that is already known");
            is_hidden = true;
        }
        if is_hidden {
            return Ok((count, Largest::Hidden));
        }
        let slow = self.try_rare_slow_case(!failures.is_empty())?;
        Ok((count, slow.unwrap_or(Largest::Passed { slowest })))
    }

    /// Gives nothing if the program gets through it in time.
    fn try_rare_slow_case(&mut self, has_faults: bool) -> Result<Option<Largest>, Error> {
        let Some(case) = self.trials.catalogue.rare_slow_case() else {
            return Ok(None);
        };
        // Beside a fault, a timeout only takes the tick away, which is not worth the whole limit.
        let limit = self.trials.limit / if has_faults { 4 } else { 1 };
        let trial = self.trials.time(&case, limit, Build::Plain)?;
        if !trial.hung() || has_faults {
            return Ok(trial.hung().then_some(Largest::Hidden));
        }
        let mut finding = Finding::new(Some(RuleRef::LIMITS), Rc::new(trial), Proof::Rare);
        self.look_at(&mut finding);
        Ok(Some(Largest::Failed(finding.into())))
    }

    /// The trigger to test after a timeout, and its cases.
    fn slow_trigger(&self) -> Option<(&'static Trigger, impl Fn() -> Vec<CaseRef> + use<>)> {
        self.trials
            .catalogue
            .triggers
            .iter()
            .find_map(|trigger| match trigger.kind {
                TriggerKind::SlowWhenLarge(cases) => Some((trigger, cases)),
                _ => None,
            })
    }

    fn would_fail_anyway(&self, failures: &[&Finding]) -> bool {
        // A hang costs the whole limit, and only one at the game's end can be avoided.
        let hangs = failures.iter().any(|failure| {
            let is_avoidable = matches!(failure.proof, Proof::Twins(trigger, _)
                if matches!(trigger.kind, TriggerKind::Ending(_)));
            failure.trial.hung() && !is_avoidable
        });
        // With no rules to tell failures apart by, one failure is all that can be shown.
        let has_its_failure = self.trials.catalogue.rules.is_empty() && !failures.is_empty();
        hangs || has_its_failure || self.is_nearly_all_wrong()
    }

    fn finding_of_large(&mut self, mut trial: Rc<Trial>, is_first: bool) -> Result<Finding, Error> {
        if !trial.hung() {
            // Beside other cases, a crash's line says enough, and shrinking may take many seconds.
            if is_first || trial.finished() {
                trial = self.shrunk(&trial, |_| true)?;
            }
        } else if let Some(contrast) = self.time_twins(&trial)? {
            let mut finding = Finding::of_contrast(&contrast, trial);
            self.look_at(&mut finding);
            return Ok(finding);
        }
        if !trial.hung() && trial.case.is_large() {
            // A large case is run on the plain build, but the checked one may give the source line.
            let checked = self
                .trials
                .time(&trial.case, self.trials.limit, Build::Checked)?;
            if !checked.is_right() && !checked.hung() {
                trial = Rc::new(checked);
            }
        }
        // A long game can break an ordinary rule.
        let recorded = trial
            .finished()
            .then(|| self.recordings.of(&trial, &self.trials))
            .flatten();
        let seen = recorded.as_ref().and_then(|it| it.broken().first());
        let rule = seen.map_or(Some(RuleRef::LIMITS), |it| self.recordings.rule_of(it));
        let mut finding = Finding::new(rule, trial, Proof::Unproven);
        self.look_at(&mut finding);
        finding.rule = rule.filter(|_| !finding.is_endless());
        Ok(finding)
    }

    /// After a timeout, looks for several cases that take far longer than their twins.
    fn time_twins(&self, slow: &Rc<Trial>) -> Result<Option<Contrast>, Error> {
        let Some((trigger, cases)) = self.slow_trigger() else {
            return Ok(None);
        };
        let mut failures = vec![Rc::clone(slow)];
        let others = cases()
            .into_iter()
            .filter(|case| case.is_large() && *case != slow.case);
        for case in others.take(MIN_SUPPORT) {
            let Some(twin) = (trigger.twin)(&case, self.faults()) else {
                return Ok(None);
            };
            let limit = self.trials.limit / TWIN_SHARE;
            let twin = self.trials.time(&twin, limit, Build::Plain)?;
            let limit = twin.reply.elapsed * SLOW_FACTOR + SLOW_MARGIN;
            let trial = twin
                .finished()
                .then(|| self.trials.time(&case, limit, Build::Plain));
            let Some(trial) = trial.transpose()?.filter(Trial::hung) else {
                log::debug!("not {}: a twin is no quicker", trigger.mistake.id);
                return Ok(None);
            };
            failures.push(Rc::new(trial));
        }
        Ok(Some(Contrast { trigger, failures }))
    }
}
