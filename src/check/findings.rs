//! What an inquiry has shown: for each broken rule its names and one small case, and for each other rule its status.

use std::convert::Infallible;
use std::rc::Rc;

use super::blame::{Blame, Feature};
use super::boards::{bulk, is_large};
use super::contrast::{Contrast, Trigger};
use super::fit::{ENOUGH, differ, without};
use super::inquiry::Inquiry;
use super::lab::{Trial, smallest};
use super::shrink::shrink;
use crate::compare::Comparison;
use crate::mistakes::turret::Blast;
use crate::mistakes::{Fault, Mistake, Rule, play};
use crate::puzzle::Puzzle;
use crate::runner::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Passed,
    Failed,
    Warning,
    Unknown,
}

/// What can be said about why a case fails.
#[derive(Clone, Debug)]
pub(super) enum Proof {
    /// The model with these faults prints the same, and the first is named.
    Arithmetic(Vec<Fault>),
    /// This many boards with the trigger fail, and their twins pass.
    Twins(Trigger, usize),
    /// Only where to look: at the step that this fault would change.
    Near(Option<Fault>),
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    /// Nothing when no rule can be singled out.
    pub(super) rule: Option<Rule>,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) case: Rc<Trial>,
    pub(super) proof: Proof,
    /// The measured blast, if that is the mistake.
    pub(super) blast: Option<Blast>,
    /// Where the boards that the program printed on this case first go wrong.
    pub(super) log: Option<Comparison>,
}

impl Finding {
    pub(super) fn new(rule: Option<Rule>, case: Rc<Trial>, proof: Proof) -> Self {
        Self {
            rule,
            mistakes: Vec::new(),
            case,
            proof,
            blast: None,
            log: None,
        }
    }

    pub(super) fn of_contrast(contrast: &Contrast, case: Rc<Trial>) -> Self {
        let Contrast { trigger, failures } = contrast;
        let finding = Self::new(
            Some(trigger.mistake().rule()),
            case,
            Proof::Twins(*trigger, failures.len()),
        );
        Self {
            mistakes: contrast.name().into_iter().collect(),
            ..finding
        }
    }

    /// The judge would accept the program in spite of this.
    pub(super) fn is_warning(&self) -> bool {
        matches!(self.proof, Proof::Twins(Trigger::PastTheJudge, _))
    }
}

impl Inquiry<'_> {
    /// One finding for each broken rule, in the rules' order. A warning is a finding of its own.
    pub(super) fn findings(&mut self) -> Result<Vec<Finding>, Error> {
        let mut all = Vec::new();
        if !self.is_hopeless() {
            let mut faults: Vec<_> = self
                .fit
                .faults
                .iter()
                .map(|&fault| (fault, self.name(fault)))
                .collect();
            faults.sort_by_key(|&(_, name)| (name.is_none(), name));
            for (fault, name) in faults {
                all.extend(self.of_fault(fault, name)?);
            }
            for contrast in self.contrasts.clone() {
                all.extend(self.of_contrast(&contrast)?);
            }
            for blame in self.blames.clone() {
                if all
                    .iter()
                    .all(|found: &Finding| found.rule != Some(blame.rule) || found.is_warning())
                {
                    all.extend(self.of_blame(&blame)?);
                }
            }
        }
        if all.iter().all(Finding::is_warning) {
            let is_wrong = |trial: &&Rc<Trial>| {
                !trial.is_right() && !Trigger::PastTheJudge.is_in(&trial.puzzle, &[])
            };
            let wrong: Vec<_> = self.lab.trials.iter().filter(is_wrong).cloned().collect();
            all.extend(
                self.confirmed(wrong)?
                    .map(|case| Finding::new(None, case, Proof::Near(None))),
            );
        }
        all.sort_by_key(|finding| {
            (
                finding.rule,
                finding.is_warning(),
                finding.mistakes.is_empty(),
            )
        });
        all.dedup_by(|later, first| {
            let same = (later.rule, later.is_warning()) == (first.rule, first.is_warning());
            if same {
                later
                    .mistakes
                    .retain(|mistake| !first.mistakes.contains(mistake));
                first.mistakes.append(&mut later.mistakes);
                first.blast = first.blast.or(later.blast);
            }
            same
        });
        Ok(all)
    }

    /// The status of a rule that has no finding.
    pub(super) fn status(&self, rule: Rule) -> Status {
        let own: Vec<_> = self
            .lab
            .probes()
            .filter(|trial| trial.probe == Some(rule))
            .collect();
        let is_astray = |trial: &Trial| {
            !trial.follows(&self.fit.faults)
                && !Trigger::PastTheJudge.accounts_for(trial, &self.fit.faults)
        };
        let astray = own.iter().filter(|trial| is_astray(trial)).count();
        let mut mistakes = Mistake::of(self.lab.kind)
            .iter()
            .filter(|mistake| mistake.rule() == rule);
        let is_clear = astray * 4 <= own.len()
            && mistakes.all(|&mistake| self.fit.rules_out(mistake, &self.lab));
        if is_clear && !self.is_hopeless() {
            Status::Passed
        } else {
            Status::Unknown
        }
    }

    /// A false name is worse than none, so each of these doubts is enough to withhold one.
    fn name(&self, fault: Fault) -> Option<Mistake> {
        let (faults, rest) = (&self.fit.faults, without(&self.fit.faults, fault));
        let support = self.fit.support(fault, &self.lab);
        let fails_own_probes = |blame: &Blame| {
            blame.rule == fault.rule()
                && blame
                    .failures
                    .iter()
                    .any(|trial| trial.probe == Some(blame.rule))
        };
        let others = self
            .lab
            .trials
            .iter()
            .filter(|trial| trial.probe.is_none() && !is_large(&trial.puzzle));
        let touched =
            others.filter(|trial| differ(&trial.predicted(faults), &trial.predicted(&rest)));
        let (mut exact, mut astray) = (0, 0);
        for trial in touched {
            exact += usize::from(trial.follows(faults));
            astray += usize::from(self.is_news(trial) || trial.follows(&rest));
        }
        let is_sure = support.hits.len() >= ENOUGH
            && support.refutations == 0
            && astray <= exact.max(2)
            && !self.blames.iter().any(fails_own_probes)
            && !self.may_be_chance(fault)
            && self.fit.rivals(fault, &self.lab).is_empty();
        fault.mistake().filter(|_| is_sure)
    }

    fn of_fault(&mut self, fault: Fault, name: Option<Mistake>) -> Result<Option<Finding>, Error> {
        let faults = self.fit.faults.clone();
        let hits = self.fit.support(fault, &self.lab).hits;
        let wrong = hits.iter().filter(|hit| !hit.is_right());
        let Some(mut case) = wrong
            .min_by_key(|hit| (!hit.follows(&[fault]), bulk(&hit.puzzle)))
            .cloned()
        else {
            return Ok(None);
        };
        // The model can do the shrinking, and one run confirms it.
        let shows_alone = |puzzle: &Puzzle| {
            let wrong = play(puzzle, &[fault]);
            let is_clear = self
                .contrasts
                .iter()
                .all(|contrast| !contrast.trigger.is_in(puzzle, &faults));
            is_clear && differ(&wrong, &play(puzzle, &[])) && wrong == play(puzzle, &faults)
        };
        let Ok(shrunk) = shrink(case.puzzle.clone(), |puzzle| {
            Ok::<_, Infallible>(Some(shows_alone(puzzle)))
        });
        let shrunk = self.lab.run_one(&shrunk)?;
        if shrunk.follows(&faults) {
            case = shrunk;
        }
        let others = if case.follows(&[fault]) {
            Vec::new()
        } else {
            without(&faults, fault)
        };
        let proof = match name {
            Some(_) => Proof::Arithmetic([fault].into_iter().chain(others).collect()),
            None => Proof::Near(Some(fault)),
        };
        let blast = if let (Fault::Splash(blast), Some(_)) = (fault, name) {
            Some(blast)
        } else {
            None
        };
        Ok(Some(Finding {
            mistakes: name.into_iter().collect(),
            blast,
            ..Finding::new(Some(fault.rule()), case, proof)
        }))
    }

    fn of_contrast(&mut self, contrast: &Contrast) -> Result<Option<Finding>, Error> {
        let (trigger, faults) = (contrast.trigger, self.fit.faults.clone());
        let Some(mut case) = self.confirmed(contrast.failures.clone())? else {
            return Ok(None);
        };
        if !case.hung() {
            case = self.shrunk(&case, |puzzle| trigger.is_in(puzzle, &faults))?;
        }
        Ok(Some(Finding::of_contrast(contrast, case)))
    }

    fn of_blame(&mut self, blame: &Blame) -> Result<Option<Finding>, Error> {
        let faults = self.fit.faults.clone();
        let own: Vec<_> = blame
            .failures
            .iter()
            .filter(|trial| trial.probe == Some(blame.rule))
            .collect();
        let Some(first) = smallest(own).or_else(|| smallest(&blame.failures)) else {
            return Ok(None);
        };
        let near = if let Feature::LeansOn(fault) = blame.feature {
            Some(fault)
        } else {
            None
        };
        let shrunk = self.shrunk(&first, |puzzle| {
            near.is_none() || blame.feature.is_in(puzzle, &faults)
        })?;
        let mut case = self.confirmed(vec![shrunk])?;
        if case.is_none() {
            case = self.confirmed(blame.failures.clone())?;
        }
        Ok(case.map(|case| Finding::new(Some(blame.rule), case, Proof::Near(near))))
    }

    /// The smallest failure that is still one when it is given the whole time limit.
    fn confirmed(&mut self, mut failures: Vec<Rc<Trial>>) -> Result<Option<Rc<Trial>>, Error> {
        failures.sort_by_key(|trial| bulk(&trial.puzzle));
        for failure in failures {
            let trial = self.lab.confirm(&failure)?;
            if !trial.is_right() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }
}
