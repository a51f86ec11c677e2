//! The course of a check on small cases: the probes, then random cases, then the saved ones.

use std::rc::Rc;

use itertools::Itertools;

use super::contrast::{self, Contrast, is_triggered};
use super::recordings::Recordings;
use super::search::Search;
use super::shrink::shrink_failure;
use super::trial::{Trial, simplest};
use super::trials::Trials;
use crate::puzzles::CaseRef;
use crate::puzzles::mistakes::FaultRef;
use crate::puzzles::testing::{Trigger, TriggerKind};
use crate::record::Unrecorded;
use crate::runner::Error;

/// Cases come in batches of this many, so that a program which keeps hanging is soon given up on.
pub(super) const BATCH: usize = 16;
/// After this many hangs with no known cause, no more probes or random cases are run.
const MAX_HANGS: usize = 6;
/// If fewer than one probe in this many is explained, the fault is in the input or the output.
const PROBES_PER_EXPLAINED: usize = 12;
/// A program with no more different answers than this, to all the probes, does not compute them.
const MAX_CONSTANT_ANSWERS: usize = 2;

/// What is known of a program so far.
pub(super) struct Diagnosis<'a> {
    pub(super) trials: Trials<'a>,
    pub(super) search: Search,
    pub(super) contrasts: Vec<Contrast>,
    pub(super) recordings: Recordings<'a>,
    /// It hung so often that edge cases were lost, or left out.
    pub(super) lacks_edges: bool,
}

impl<'a> Diagnosis<'a> {
    /// Runs the opening probes, and whatever more they call for. `on_batch` sees them as they come.
    pub(super) fn of_probes(
        trials: Trials<'a>,
        mut on_batch: impl FnMut(&[Rc<Trial>]),
    ) -> Result<Self, Error> {
        // Each rule's first probe comes before any rule's second.
        let opening = trials.probes.opening();
        let by_rule = opening.chunk_by(|one, other| one.0 == other.0);
        let numbered = by_rule.flat_map(|probes| probes.iter().cloned().enumerate());
        let opening = numbered
            .sorted_by_key(|&(place, _)| place)
            .map(|(_, probe)| probe);
        let mut diagnosis = Self {
            trials,
            search: Search::default(),
            contrasts: Vec::new(),
            recordings: Recordings::new(Err(Unrecorded::Unsupported)),
            lacks_edges: false,
        };
        for batch in opening.collect_vec().chunks(BATCH) {
            if !diagnosis.keeps_hanging() {
                on_batch(&diagnosis.trials.run_each(batch)?);
            }
        }
        diagnosis.update()?;
        Ok(diagnosis)
    }

    pub(super) fn keeps_hanging(&self) -> bool {
        let triggers = self.trials.catalogue.triggers.iter();
        let avoidable = triggers.filter(|it| !matches!(it.kind, TriggerKind::UnequalSides));
        let hangs = self.trials.all.iter().filter(|trial| {
            let is_cause = |trigger| is_triggered(trigger, trial, self.faults());
            trial.hung() && !avoidable.clone().any(is_cause)
        });
        hangs.count() >= MAX_HANGS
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

    /// Explains the trials so far: by known faults, and then by triggers.
    fn update(&mut self) -> Result<(), Error> {
        if self.keeps_hanging() || self.prints_a_constant() {
            return Ok(());
        }
        self.search.settle(&mut self.trials)?;
        for trigger in &self.trials.catalogue.triggers {
            if !self.has(trigger) && !self.is_nearly_all_wrong() {
                let contrast = contrast::test(trigger, &mut self.trials, &self.search.faults)?;
                self.contrasts.extend(contrast);
            }
        }
        Ok(())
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

    /// Whether a case failed in a way that no known fault or trigger could cause.
    pub(super) fn is_new_failure(&self, trial: &Trial) -> bool {
        trial.is_unexplained(self.faults()) && !self.is_known_trigger(trial)
    }

    /// Runs those of the cases that can show something new, and gives how many that was.
    pub(super) fn try_cases(
        &mut self,
        cases: impl Iterator<Item = CaseRef>,
    ) -> Result<usize, Error> {
        let before = self.trials.all.len();
        for batch in &cases.chunks(BATCH) {
            if self.keeps_hanging() {
                break;
            }
            let is_fair =
                |case: &CaseRef| self.avoids_triggers(case) && !self.trials.catalogue.is_rare(case);
            let batch = batch.filter(is_fair).collect_vec();
            self.trials.run(None, batch)?;
        }
        Ok(self.trials.all.len() - before)
    }

    /// Looks for a name for the simplest failure that is not a probe. While a probe is unexplained
    /// the program has a fault that the model lacks, and no search would find it.
    pub(super) fn follow_up(&mut self) -> Result<(), Error> {
        let examined = self.trials.of_probes().chain(&self.search.leads);
        if !examined.into_iter().any(|trial| self.is_new_failure(trial)) {
            let is_lead = |trial: &&Rc<Trial>| {
                self.is_new_failure(trial) && trial.is_unaffected(self.faults()) && !trial.hung()
            };
            if let Some(lead) = simplest(self.trials.all.iter().filter(is_lead)) {
                self.follow(&lead)?;
            }
        }
        if self.search.add_leads_to_other_forms(&self.trials) {
            self.update()?;
        }
        Ok(())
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
        let fails = |trial: &Rc<Trial>, _: &Trials| {
            trial.is_unexplained(faults) && (was_affected || trial.is_unaffected(faults))
        };
        shrink_failure(&mut self.trials, failure, allowed, fails)
    }
}
