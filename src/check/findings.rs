//! Decides what may be said: for each broken rule its mistakes and one small case, and which other
//! rules hold.

use std::convert::Infallible;
use std::rc::Rc;

use itertools::Itertools;

use super::MIN_SUPPORT;
use super::blame::{Blame, Feature};
use super::contrast::{Contrast, is_triggered};
use super::diagnose::Diagnosis;
use super::shrink::shrink;
use super::trials::{Trial, simplest};
use crate::compare::Comparison;
use crate::puzzles::CaseRef;
use crate::puzzles::mistakes::{FaultRef, MistakeRef, RuleRef, without};
use crate::puzzles::testing::Trigger;
use crate::runner::Error;

/// A rule holds only if at most one of its probes in this many is unexplained. Other rules' faults
/// spoil a few.
const PROBES_PER_UNEXPLAINED: usize = 4;
/// This many random cases may go against a named fault, or as many as agree with it. Long games
/// show other faults too.
const TOLERATED_MISFITS: usize = 2;

/// What can be said about why a case fails.
#[derive(Clone, Debug)]
pub(super) enum Proof {
    /// The model with these faults prints the same answer. The first of them is named.
    SameAnswer(Vec<FaultRef>),
    /// This many cases with the trigger fail, and their twins pass.
    Twins(&'static Trigger, usize),
    /// Only where to look: at the step that this fault would change.
    Unproven(Option<FaultRef>),
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    /// Nothing when no rule can be singled out.
    pub(super) rule: Option<RuleRef>,
    pub(super) mistakes: Vec<MistakeRef>,
    /// The exact forms of those mistakes, where they are known.
    pub(super) forms: Vec<FaultRef>,
    pub(super) trial: Rc<Trial>,
    pub(super) proof: Proof,
    /// Where the boards that the program printed on this case first go wrong.
    pub(super) log: Option<Comparison>,
}

impl Finding {
    pub(super) fn new(rule: Option<RuleRef>, trial: Rc<Trial>, proof: Proof) -> Self {
        Self {
            rule,
            mistakes: Vec::new(),
            forms: Vec::new(),
            trial,
            proof,
            log: None,
        }
    }

    pub(super) fn of_contrast(contrast: &Contrast, trial: Rc<Trial>) -> Self {
        let (mistake, pairs) = (contrast.trigger.mistake, contrast.failures.len());
        let proof = Proof::Twins(contrast.trigger, pairs);
        let mut finding = Self::new(Some(mistake.rule), trial, proof);
        if pairs >= MIN_SUPPORT {
            finding.mistakes.push(mistake);
        }
        finding
    }

    /// The judge would accept the program in spite of this.
    pub(super) fn is_warning(&self) -> bool {
        matches!(self.proof, Proof::Twins(trigger, _) if trigger.is_warning())
    }
}

impl Diagnosis<'_> {
    /// One finding for each broken rule, in the rules' order. A warning is a finding of its own.
    pub(super) fn findings(&mut self) -> Result<Vec<Finding>, Error> {
        let (catalogue, mut all) = (self.trials.catalogue, Vec::new());
        if !self.is_nearly_all_wrong() {
            let place = |name| {
                catalogue
                    .mistakes
                    .iter()
                    .position(|&listed| Some(listed) == name)
            };
            let named = self.faults().iter().map(|&fault| (fault, self.name(fault)));
            for (fault, name) in named.sorted_by_key(|&(_, name)| (name.is_none(), place(name))) {
                all.extend(self.finding_of_fault(fault, name)?);
            }
            for contrast in self.contrasts.clone() {
                all.extend(self.finding_of_contrast(&contrast)?);
            }
            for blame in self.blames.clone() {
                let fails_the_rule =
                    |finding: &Finding| finding.rule == Some(blame.rule) && !finding.is_warning();
                if !all.iter().any(fails_the_rule) {
                    all.extend(self.finding_of_blame(&blame)?);
                }
            }
        }
        if all.iter().all(Finding::is_warning) {
            let mut wrong = self.trials.all.clone();
            wrong.retain(|trial| !trial.is_right() && !catalogue.is_untested(&trial.case));
            let unexplained = self.confirmed(&wrong)?;
            all.extend(unexplained.map(|trial| Finding::new(None, trial, Proof::Unproven(None))));
        }
        let place = |rule| {
            catalogue
                .rules
                .iter()
                .position(|&listed| Some(listed) == rule)
        };
        all.sort_by_key(|finding| {
            (
                place(finding.rule),
                finding.is_warning(),
                finding.mistakes.is_empty(),
            )
        });
        all.dedup_by(|later, first| {
            let is_same = (later.rule, later.is_warning()) == (first.rule, first.is_warning());
            if is_same {
                later
                    .mistakes
                    .retain(|mistake| !first.mistakes.contains(mistake));
                first.mistakes.append(&mut later.mistakes);
                first.forms.append(&mut later.forms);
            }
            is_same
        });
        Ok(all)
    }

    /// Whether a rule with no finding is known to hold, rather than hidden by another fault.
    pub(super) fn is_cleared(&self, rule: RuleRef) -> bool {
        let (trials, faults) = (&self.trials, self.faults());
        let untested = trials.catalogue.untested();
        let is_excused =
            |trial: &Trial| untested.is_some_and(|trigger| is_triggered(trigger, trial, faults));
        let unexplained = trials
            .of_rule(rule)
            .filter(|trial| !trial.fits(faults) && !is_excused(trial));
        let are_few = unexplained.count() * PROBES_PER_UNEXPLAINED <= trials.of_rule(rule).count();
        let mut mistakes = trials
            .catalogue
            .mistakes
            .iter()
            .filter(|mistake| mistake.rule == rule);
        are_few
            && mistakes.all(|&mistake| self.search.rules_out(mistake, trials))
            && !self.is_nearly_all_wrong()
    }

    /// A false name is worse than none, so any one doubt is enough to withhold it.
    fn name(&self, fault: FaultRef) -> Option<MistakeRef> {
        let (trials, faults, rest) = (&self.trials, self.faults(), without(self.faults(), fault));
        let (mistake, support) = (fault.mistake?, self.search.support(fault, trials));
        let random = trials
            .all
            .iter()
            .filter(|trial| trial.probe.is_none() && !trial.case.is_large());
        let affected = random.filter(|trial| trial.separates(faults, &rest));
        let fits = affected.clone().filter(|trial| trial.fits(faults)).count();
        let misfits = affected.filter(|trial| self.is_new_failure(trial) || trial.fits(&rest));
        let fails_its_probes =
            |blame: &Blame| blame.rule == fault.rule && blame.own_probes().next().is_some();
        let doubts = [
            (support.hits.len() < MIN_SUPPORT, "too few cases show it"),
            (support.refutations > 0, "a probe refutes it"),
            (
                misfits.count() > fits.max(TOLERATED_MISFITS),
                "random cases disagree",
            ),
            (
                self.blames.iter().any(fails_its_probes),
                "it leaves probes unexplained",
            ),
            (
                self.may_be_chance(fault),
                "an unknown fault may look like it",
            ),
            (
                !self.search.rivals(fault, trials).is_empty(),
                "another fits as well",
            ),
        ];
        let doubt = doubts.into_iter().find(|&(holds, _)| holds);
        doubt.inspect(|(_, reason)| log::debug!("not naming {}: {reason}", mistake.id));
        doubt.is_none().then_some(mistake)
    }

    fn finding_of_fault(
        &mut self,
        fault: FaultRef,
        name: Option<MistakeRef>,
    ) -> Result<Option<Finding>, Error> {
        let faults = self.faults().to_vec();
        let hits = self.search.support(fault, &self.trials).hits.into_iter();
        let wrong = hits.filter(|hit| !hit.is_right());
        let Some(hit) = wrong.min_by_key(|hit| (!hit.fits(&[fault]), hit.case.complexity())) else {
            return Ok(None);
        };
        // The shrinking is done on the model, and one run confirms it.
        let Ok(shrunk) = shrink(hit.case.clone(), |case| {
            let alone = case.predict(&[fault]);
            let shows_alone =
                alone.contradicts(&case.predict(&[])) && alone == case.predict(&faults);
            Ok::<_, Infallible>(Some(shows_alone && self.avoids_triggers(case)))
        });
        let shrunk = self.trials.run_one(&shrunk)?;
        let trial = if shrunk.fits(&faults) { shrunk } else { hit };
        let proof = match name {
            Some(_) if trial.fits(&[fault]) => Proof::SameAnswer(vec![fault]),
            Some(_) => Proof::SameAnswer([vec![fault], without(&faults, fault)].concat()),
            None => Proof::Unproven(Some(fault)),
        };
        let mut finding = Finding::new(Some(fault.rule), trial, proof);
        finding.mistakes.extend(name);
        finding.forms.extend(name.map(|_| fault));
        Ok(Some(finding))
    }

    fn finding_of_contrast(&mut self, contrast: &Contrast) -> Result<Option<Finding>, Error> {
        let faults = self.faults().to_vec();
        let trial = match self.confirmed(&contrast.failures)? {
            Some(trial) if trial.hung() => trial,
            Some(trial) => self.shrunk(&trial, |case| contrast.trigger.is_in(case, &faults))?,
            None => return Ok(None),
        };
        Ok(Some(Finding::of_contrast(contrast, trial)))
    }

    fn finding_of_blame(&mut self, blame: &Blame) -> Result<Option<Finding>, Error> {
        let Some(first) = simplest(blame.own_probes()).or_else(|| simplest(&blame.failures)) else {
            return Ok(None);
        };
        let nearest = match blame.feature {
            Feature::DependsOn(fault) => Some(fault),
            _ => None,
        };
        let faults = self.faults().to_vec();
        let has_feature =
            |case: &CaseRef| blame.feature.is_in(case, &faults, |set| case.predict(set));
        let shrunk = self.shrunk(&first, |case| nearest.is_none() || has_feature(case))?;
        let mut trial = self.confirmed(&[shrunk])?;
        if trial.is_none() {
            trial = self.confirmed(&blame.failures)?;
        }
        Ok(trial.map(|trial| Finding::new(Some(blame.rule), trial, Proof::Unproven(nearest))))
    }

    /// The simplest failure that is still one when it is given the whole time limit.
    fn confirmed(&mut self, failures: &[Rc<Trial>]) -> Result<Option<Rc<Trial>>, Error> {
        let failures = failures
            .iter()
            .sorted_by_key(|trial| trial.case.complexity());
        let confirmed = failures.map(|failure| self.trials.confirm(failure));
        confirmed
            .filter_ok(|trial| !trial.is_right())
            .next()
            .transpose()
    }
}
