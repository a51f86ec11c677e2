//! The course of a check on small cases: the probes, then random cases, then the saved ones.

use std::rc::Rc;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::MIN_SUPPORT;
use super::blame::{Blame, blame};
use super::contrast::{self, Contrast, is_triggered};
use super::search::Search;
use super::shrink::shrink_failure;
use super::trials::{Trial, Trials, simplest};
use crate::puzzles::CaseRef;
use crate::puzzles::mistakes::{FaultRef, without};
use crate::puzzles::testing::{Suite, Trigger};
use crate::runner::Error;

/// How many random failures are shrunk and diagnosed. Each takes dozens of runs.
const MAX_LEADS: usize = 3;
/// Past this many trials, random cases that show nothing new are only counted, to bound the memory.
const MAX_KEPT_TRIALS: usize = 600;
/// Random cases come in batches of this many for each worker, so that a batch takes a moment.
const CASES_PER_WORKER: usize = 4;
/// If fewer than one probe in this many is explained, the fault is in the input or the output.
const PROBES_PER_EXPLAINED: usize = 12;
/// A program with no more different answers than this, to all the probes, does not compute them.
const MAX_CONSTANT_ANSWERS: usize = 2;
/// Many faults move an answer by no more than this, so such an answer says little about which it
/// was.
const MAX_COMMON_ERROR: u64 = 2;

/// What is known of a program so far.
pub(super) struct Diagnosis<'a> {
    pub(super) trials: Trials<'a>,
    pub(super) search: Search,
    pub(super) contrasts: Vec<Contrast>,
    pub(super) blames: Vec<Blame>,
}

impl<'a> Diagnosis<'a> {
    /// Runs the opening probes, and whatever more they call for.
    pub(super) fn of_probes(mut trials: Trials<'a>) -> Result<Self, Error> {
        trials.run_each(&trials.probes.opening())?;
        let mut diagnosis = Self {
            trials,
            search: Search::default(),
            contrasts: Vec::new(),
            blames: Vec::new(),
        };
        diagnosis.update()?;
        Ok(diagnosis)
    }

    pub(super) fn faults(&self) -> &[FaultRef] {
        &self.search.faults
    }

    /// So few probes are explained that no rule can be told from another.
    pub(super) fn is_nearly_all_wrong(&self) -> bool {
        let probes = self.trials.of_probes().count();
        let explained = self
            .trials
            .of_probes()
            .filter(|trial| trial.fits(self.faults()));
        probes > 0
            && (explained.count() * PROBES_PER_EXPLAINED < probes || self.prints_a_constant())
    }

    fn prints_a_constant(&self) -> bool {
        let answers = self.trials.of_probes().filter_map(|trial| trial.printed());
        answers.unique().count() <= MAX_CONSTANT_ANSWERS
    }

    /// Whether a contrast has shown the trigger's mistake.
    pub(super) fn has(&self, trigger: &Trigger) -> bool {
        self.contrasts
            .iter()
            .any(|contrast| contrast.trigger.mistake == trigger.mistake)
    }

    /// Explains the trials so far: by known faults, then by triggers, and the rest by blaming
    /// rules.
    fn update(&mut self) -> Result<(), Error> {
        if !self.prints_a_constant() {
            self.search.settle(&mut self.trials)?;
        }
        let catalogue = self.trials.catalogue;
        if catalogue.rules.is_empty() || self.is_nearly_all_wrong() {
            log::debug!("no rule can be singled out");
            return Ok(());
        }
        let (faults, triggers) = (&self.search.faults[..], &catalogue.triggers);
        let has_any_trigger = |trial: &Trial| {
            triggers
                .iter()
                .any(|trigger| is_triggered(trigger, trial, faults))
        };
        let blames = blame(&self.trials, faults, has_any_trigger);
        for trigger in triggers {
            if !self.has(trigger) {
                let contrast = contrast::test(trigger, &mut self.trials, faults, &blames)?;
                self.contrasts.extend(contrast);
            }
        }
        self.blames = blame(&self.trials, faults, |trial| self.is_known_trigger(trial));
        let mut chance = faults.to_vec();
        chance.retain(|&fault| {
            self.may_be_chance(fault) && self.search.support(fault, &self.trials).others > 0
        });
        // There is no new search: beside an unknown fault, one look-alike would only give way to
        // the next.
        if !chance.is_empty() {
            log::debug!("an unknown fault may only look like {chance:?}");
            self.search.dismiss(&chance);
            self.blames = blame(&self.trials, self.faults(), |trial| {
                self.is_known_trigger(trial)
            });
        }
        Ok(())
    }

    /// Whether a fault's hits could come from an unknown fault in another rule, which is off by as
    /// little.
    pub(super) fn may_be_chance(&self, fault: FaultRef) -> bool {
        let (faults, rest) = (self.faults(), without(self.faults(), fault));
        let others = || self.blames.iter().filter(|blame| blame.rule != fault.rule);
        let is_doubtful = |hit: &Trial| {
            let (with, without) = (hit.predicted(faults), hit.predicted(&rest));
            let numbers = with
                .answer()
                .zip(without.answer())
                .map(|(a, b)| a.0.iter().zip(&b.0));
            let is_close = numbers
                .is_some_and(|mut pairs| pairs.all(|(a, b)| a.abs_diff(*b) <= MAX_COMMON_ERROR));
            is_close
                && others()
                    .any(|blame| blame.may_explain(hit, faults) || blame.may_explain(hit, &rest))
        };
        let hits = self.search.support(fault, &self.trials).hits;
        others().next().is_some()
            && hits.iter().filter(|hit| !is_doubtful(hit)).count() < MIN_SUPPORT
    }

    /// The triggers that are known to fail, and any that the judge never tests.
    fn known_triggers(&self) -> impl Iterator<Item = &'static Trigger> {
        let shown = self.contrasts.iter().map(|contrast| contrast.trigger);
        shown.chain(self.trials.catalogue.untested())
    }

    pub(super) fn is_known_trigger(&self, trial: &Trial) -> bool {
        self.known_triggers()
            .any(|trigger| is_triggered(trigger, trial, self.faults()))
    }

    /// Whether a case is free of the triggers that are known to fail.
    pub(super) fn avoids_triggers(&self, case: &CaseRef) -> bool {
        !self
            .contrasts
            .iter()
            .any(|contrast| contrast.trigger.is_in(case, self.faults()))
    }

    /// Whether a case failed in a way that nothing found so far could cause.
    pub(super) fn is_new_failure(&self, trial: &Trial) -> bool {
        let is_blamed = || {
            self.blames
                .iter()
                .any(|blame| blame.may_explain(trial, self.faults()))
        };
        trial.is_unexplained(self.faults()) && !self.is_known_trigger(trial) && !is_blamed()
    }

    /// Tries the edge cases, and then random ones until the budget is spent. Gives how many were
    /// run.
    pub(super) fn try_random(&mut self, budget: Duration) -> Result<usize, Error> {
        let mut cases = self.trials.puzzle.suite(Suite::Edges).collect_vec();
        let mut random = self.trials.puzzle.suite(Suite::Random);
        let (mut spent, mut count, mut leads, mut examined) = (Duration::ZERO, 0, 0, 0);
        loop {
            let (started, before) = (Instant::now(), self.trials.all.len());
            cases.retain(|case| self.avoids_triggers(case));
            self.trials.run(None, cases)?;
            count += self.trials.all.len() - before;
            spent += started.elapsed();

            let latest = self.trials.all[examined..]
                .iter()
                .filter(|trial| trial.probe.is_none());
            let unaffected = latest.filter(|trial| trial.is_unaffected(self.faults()));
            if let Some(lead) = simplest(unaffected.filter(|trial| self.is_new_failure(trial))) {
                self.follow(&lead)?;
                leads += 1;
            } else if before > MAX_KEPT_TRIALS {
                // The report needs one example of extra output or of undefined behaviour.
                let is_example =
                    |trial: &Trial| trial.reply.extra.is_some() || trial.reply.undefined.is_some();
                let has_example = self.trials.all[..before]
                    .iter()
                    .any(|trial| is_example(trial));
                self.trials
                    .forget(before, |trial| has_example || !is_example(trial));
            }
            examined = self.trials.all.len();
            if spent >= budget || leads == MAX_LEADS {
                break;
            }
            let batch = CASES_PER_WORKER * self.trials.workers.current_num_threads();
            cases = random.by_ref().take(batch).collect();
        }
        if self.search.add_leads_to_other_forms(&self.trials) {
            self.update()?;
        }
        Ok(count)
    }

    /// Follows up the saved cases that fail in a way that nothing else has shown.
    pub(super) fn revisit(&mut self, saved: &[Rc<Trial>]) -> Result<(), Error> {
        let new = saved
            .iter()
            .filter(|trial| self.is_new_failure(trial))
            .collect_vec();
        for trial in &new {
            self.trials.restore(trial);
        }
        let unaffected = new
            .into_iter()
            .filter(|trial| trial.is_unaffected(self.faults()));
        simplest(unaffected).map_or(Ok(()), |lead| self.follow(&lead))
    }

    /// Shrinks a new failure, and diagnoses the program again with it.
    fn follow(&mut self, lead: &Rc<Trial>) -> Result<(), Error> {
        let shrunk = self.shrunk(lead, |_| true)?;
        log::debug!("following a new failure:\n{}", shrunk.case);
        // The search leaves out cases with N ≠ M, so it is given the square twin too.
        let sides = self
            .trials
            .catalogue
            .unequal_sides()
            .filter(|trigger| trigger.is_in(&shrunk.case, &[]));
        let twin = sides.and_then(|trigger| (trigger.twin)(&shrunk.case, self.faults()));
        self.search.leads.extend(self.trials.run(None, twin)?);
        self.search.leads.push(shrunk);
        self.update()
    }

    /// Shrinks a failure that no fault explains, among the cases that are `allowed` and bring in no
    /// known cause.
    pub(super) fn shrunk(
        &mut self,
        failure: &Rc<Trial>,
        allowed: impl Fn(&CaseRef) -> bool,
    ) -> Result<Rc<Trial>, Error> {
        let faults = &self.search.faults;
        let mut absent = self.known_triggers().collect_vec();
        absent.retain(|trigger| !trigger.is_in(&failure.case, faults));
        let allowed = |case: &CaseRef| {
            allowed(case) && !absent.iter().any(|trigger| trigger.is_in(case, faults))
        };
        let was_affected = !failure.is_unaffected(faults);
        let fails = |trial: &Trial| {
            trial.is_unexplained(faults) && (was_affected || trial.is_unaffected(faults))
        };
        shrink_failure(&mut self.trials, failure, allowed, fails)
    }
}
