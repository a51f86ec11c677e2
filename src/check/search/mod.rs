//! Finds the faults with which the model prints what the program prints.
//!
//! The search guesses the set that explains most probes ([`guess`]), runs new probes that would
//! show the guess to be wrong ([`verify`]), and guesses again. It fails on a fault that the model
//! lacks: that is then left unexplained, or taken for a similar fault until a probe tells them
//! apart.

mod guess;
mod verify;

use std::rc::Rc;

use itertools::Itertools;

use super::MIN_SUPPORT;
use super::trial::Trial;
use super::trials::Trials;
use crate::puzzles::mistakes::{FaultRef, MistakeRef, RuleRef, plus, without};
use crate::runner::Error;

/// The search settles in a few rounds. This stops one that swaps look-alikes
/// for ever.
const MAX_ROUNDS: usize = 10;
/// Once the search's own probes hang, each round may cost a time limit, and no name is worth that.
const MAX_ROUNDS_AFTER_A_HANG: usize = 2;
/// Games of the model, a few seconds of them. A search that needs more is fitting faults by chance to
/// one that the model lacks.
const MAX_PLAYS: usize = 150_000;
/// Enough random cases to support two forms. Every later guess is played on each of them.
const MAX_NEW_LEADS: usize = 2 * MIN_SUPPORT;

#[derive(Default)]
pub(super) struct Search {
    /// The best guess so far.
    pub(super) faults: Vec<FaultRef>,
    /// Small failures that were found after the probes, and count as probes do.
    pub(super) leads: Vec<Rc<Trial>>,
    /// What the puzzle's measurement gave, once it has succeeded.
    measured: Option<Vec<FaultRef>>,
    /// Faults that fitted by chance, and that more cases did not support.
    dismissed: Vec<FaultRef>,
}

/// The cases on which one of the guessed faults changes the answer, by what the program printed.
#[derive(Default)]
pub(super) struct Support {
    /// The answer with the fault.
    pub(super) hits: Vec<Rc<Trial>>,
    /// The answer without it.
    pub(super) refutations: usize,
    /// Neither.
    pub(super) others: usize,
}

impl Search {
    /// Guesses and verifies until nothing changes.
    pub(super) fn settle(&mut self, trials: &mut Trials) -> Result<(), Error> {
        let mut has_hung = false;
        for round in 0..MAX_ROUNDS {
            let plays: usize = self.evidence(trials).map(|trial| trial.plays()).sum();
            if plays > MAX_PLAYS {
                log::debug!("giving up the search after {plays} games of the model");
                break;
            }
            self.faults = self.best_guess(trials);
            if self.measure(trials)? {
                self.faults = self.best_guess(trials);
            }
            log::debug!("guessing the faults {:?}", self.faults);
            if has_hung && round >= MAX_ROUNDS_AFTER_A_HANG {
                break;
            }
            let tests = self
                .faults
                .iter()
                .flat_map(|&fault| self.tests_of(fault, trials));
            let (mut cases, weak) = (tests.collect_vec(), self.weak(trials));
            if cases.is_empty() && !weak.is_empty() {
                log::debug!("too few cases support {weak:?}");
                self.dismissed.extend(weak);
                continue;
            } else if cases.is_empty() {
                cases = self.tests_of_hidden_mistakes(trials);
            }
            let tried = trials.run_each(&cases)?;
            if tried.is_empty() {
                break;
            }
            has_hung |= tried.iter().any(|trial| trial.hung());
        }
        while let Some(&weak) = self.weak(trials).last() {
            self.faults = without(&self.faults, weak);
        }
        Ok(())
    }

    /// Takes as leads the random cases that another form of a guessed mistake explains. Says
    /// whether there were any.
    pub(super) fn add_leads_to_other_forms(&mut self, trials: &Trials) -> bool {
        let mistakes = self
            .faults
            .iter()
            .filter_map(|fault| fault.mistake)
            .collect_vec();
        let is_form = |fault: &FaultRef| {
            fault
                .mistake
                .is_some_and(|mistake| mistakes.contains(&mistake))
        };
        let forms = trials.catalogue.matchable().filter(is_form);
        let sets = forms.map(|form| plus(&self.faults, form)).collect_vec();
        let is_lead = |trial: &&Rc<Trial>| {
            let is_left_over = trial.probe.is_none() && !trial.fits(&self.faults);
            is_left_over && sets.iter().any(|set| trial.fits(set))
        };
        let before = self.leads.len();
        let leads = trials.all.iter().filter(is_lead).take(MAX_NEW_LEADS);
        self.leads.extend(leads.cloned());
        self.leads.len() > before
    }

    pub(super) fn support(&self, fault: FaultRef, trials: &Trials) -> Support {
        let (rest, mut support) = (without(&self.faults, fault), Support::default());
        for trial in self
            .evidence(trials)
            .filter(|trial| trial.separates(&self.faults, &rest))
        {
            if trial.fits(&self.faults) {
                support.hits.push(Rc::clone(trial));
            } else if trial.fits(&rest) {
                support.refutations += 1;
            } else {
                support.others += 1;
            }
        }
        support
    }

    /// The sets that explain the program as well as the guess, with another mistake in this fault's
    /// place.
    pub(super) fn rivals(&self, fault: FaultRef, trials: &Trials) -> Vec<Vec<FaultRef>> {
        let (rest, hits) = (
            without(&self.faults, fault),
            self.support(fault, trials).hits,
        );
        let explained = self.explained(&self.faults, trials);
        let mut others = self.candidates(trials, &self.faults);
        others.retain(|other| (other.mistake, other.rule) != (fault.mistake, fault.rule));
        let is_as_good = |rival: &Vec<FaultRef>| {
            hits.iter().all(|hit| hit.fits(rival)) && self.explained(rival, trials) >= explained
        };
        let rivals = others.into_iter().map(|other| plus(&rest, other));
        rivals.filter(is_as_good).collect()
    }

    /// Whether a probe shows that the program does not make a mistake.
    pub(super) fn rules_out(&self, mistake: MistakeRef, trials: &Trials) -> bool {
        let forms = matchable_forms(mistake, trials);
        let mut showing = forms.iter().flat_map(|&form| self.showing(form, trials));
        forms.is_empty() || showing.any(|trial| trial.fits(&self.faults))
    }

    /// The probes of a fault's rule on which adding it to the guess changes the answer.
    fn showing<'a>(
        &'a self,
        fault: FaultRef,
        trials: &'a Trials,
    ) -> impl Iterator<Item = &'a Rc<Trial>> {
        let with = plus(&self.faults, fault);
        let own = self
            .evidence(trials)
            .filter(|trial| trial.probe == Some(fault.rule));
        own.filter(move |trial| trial.separates(&self.faults, &with))
    }

    /// The trials that a guess must explain. Where N and M can be mixed up, the model cannot say
    /// what that does, so cases with N ≠ M are left out.
    fn evidence<'a>(&'a self, trials: &'a Trials) -> impl Iterator<Item = &'a Rc<Trial>> {
        let probes = trials
            .of_probes()
            .filter(|trial| trial.probe != Some(RuleRef::LIMITS));
        let sides = trials.catalogue.unequal_sides();
        let is_modelled =
            move |trial: &&Rc<Trial>| sides.is_none_or(|trigger| !trigger.is_in(&trial.case, &[]));
        probes.chain(&self.leads).filter(is_modelled)
    }

    fn explained(&self, faults: &[FaultRef], trials: &Trials) -> usize {
        self.evidence(trials)
            .filter(|trial| trial.fits(faults))
            .count()
    }

    /// The faults that may be guessed, the likeliest first.
    fn candidates(&self, trials: &Trials, barred: &[FaultRef]) -> Vec<FaultRef> {
        let look_alikes = self
            .faults
            .iter()
            .flat_map(|fault| fault.fault.look_alikes());
        let measured = self.measured.iter().flatten().copied();
        let all = measured
            .chain(trials.catalogue.matchable())
            .chain(look_alikes.copied());
        all.unique()
            .filter(|fault| !barred.contains(fault))
            .collect()
    }

    /// The guessed faults with too few hits, or more than one refutation for every `MIN_SUPPORT`
    /// hits.
    fn weak(&self, trials: &Trials) -> Vec<FaultRef> {
        let is_weak = |&fault: &FaultRef| {
            let support = self.support(fault, trials);
            support.hits.len() < MIN_SUPPORT * support.refutations.max(1)
        };
        self.faults.iter().copied().filter(is_weak).collect()
    }

    /// Runs the puzzle's measurement if its mistake is in doubt. Says whether it did.
    fn measure(&mut self, trials: &mut Trials) -> Result<bool, Error> {
        let (Some(measurement), None) = (&trials.catalogue.measurement, &self.measured) else {
            return Ok(false);
        };
        let (mistake, rule) = (Some(measurement.mistake), measurement.mistake.rule);
        let is_guessed = self.faults.iter().any(|fault| fault.mistake == mistake);
        if !is_guessed
            && !trials
                .of_rule(rule)
                .any(|trial| trial.is_unexplained(&self.faults))
        {
            return Ok(false);
        }
        let runs = trials.run(Some(rule), (measurement.cases)())?;
        let answers: Option<Vec<_>> = runs.iter().map(|trial| trial.printed()).collect();
        self.measured = answers.and_then(|answers| (measurement.read)(&answers, &self.faults));
        log::debug!("measured {:?}", self.measured);
        Ok(true)
    }
}

fn matchable_forms(mistake: MistakeRef, trials: &Trials) -> Vec<FaultRef> {
    let faults = trials.catalogue.matchable();
    faults
        .filter(|fault| fault.mistake == Some(mistake))
        .collect()
}
