//! Finds, for each broken rule, its mistakes and one small case.
//!
//! A rule fails if the program was seen to break it, or if the evidence for a fault is firm.

use std::convert::Infallible;
use std::rc::Rc;

use itertools::Itertools;

use super::MIN_SUPPORT;
use super::contrast::{Contrast, is_triggered};
use super::diagnose::{BATCH, Diagnosis};
use super::probes::varied;
use super::recordings::{Recorded, Recordings};
use super::ruleless::Lead;
use super::seen::{OwnStep, Seen};
use super::shrink::{shrink, shrink_failure};
use super::trial::Trial;
use super::trials::Trials;
use crate::compare::Comparison;
use crate::puzzles::CaseRef;
use crate::puzzles::mistakes::{FaultRef, MistakeRef, RuleRef, without};
use crate::puzzles::testing::Trigger;
use crate::random::Random;
use crate::record::{Ending, Recording};
use crate::runner::Error;

/// How many batches of variations are tried, to make a wrong board give a wrong answer.
const MAX_VARIED_BATCHES: usize = 3;

/// What can be said about why a case fails.
#[derive(Clone, Debug)]
pub(super) enum Proof {
    /// The model with these faults prints the same answer. The first of them is named.
    SameAnswer(Vec<FaultRef>),
    /// This many cases with the trigger fail, and their twins pass.
    Twins(&'static Trigger, usize),
    /// The case is one of the puzzle's rare ones.
    Rare,
    /// A rule was seen broken, but no case was found whose answer that changes.
    RightAnswer,
    /// Nothing more than a recording shows.
    Unproven,
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    /// Nothing when no rule can be singled out.
    pub(super) rule: Option<RuleRef>,
    /// With no rule: the failed one that it is shown after, since the cause may be the same.
    pub(super) follows: Option<Lead>,
    pub(super) mistakes: Vec<MistakeRef>,
    /// The exact forms of those mistakes, where they are known.
    pub(super) forms: Vec<FaultRef>,
    pub(super) trial: Rc<Trial>,
    pub(super) proof: Proof,
    pub(super) seen: Option<Seen>,
    /// The step of the program's own game that `seen` tells of, or in which it crashed or hung.
    pub(super) step: Option<OwnStep>,
    /// Where the boards that the program printed on this case first go wrong.
    pub(super) log: Option<Comparison>,
}

impl Finding {
    pub(super) fn new(rule: Option<RuleRef>, trial: Rc<Trial>, proof: Proof) -> Self {
        Self {
            rule,
            follows: None,
            mistakes: Vec::new(),
            forms: Vec::new(),
            trial,
            proof,
            seen: None,
            step: None,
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

    /// Tells of the crash or the first wrong cell, if nothing more was seen. A crash that is under no
    /// rule, or under the limits, is already printed beside its case.
    pub(super) fn add_sentence(&mut self) {
        let has_rule = self.rule.is_some_and(|rule| rule != RuleRef::LIMITS);
        let crash = self.trial.reply.error();
        let crash = crash.filter(|_| has_rule && !self.trial.finished());
        if let (None, Some(step)) = (&self.seen, &mut self.step) {
            self.seen = step.take_sentence(crash);
        }
    }

    /// The judge would accept the program in spite of this.
    pub(super) fn is_warning(&self) -> bool {
        match self.proof {
            Proof::Twins(trigger, _) => trigger.is_warning(),
            Proof::Rare | Proof::RightAnswer => true,
            Proof::SameAnswer(_) | Proof::Unproven => false,
        }
    }

    /// Whether a large case was seen to hang in one turn, which more time would not mend.
    pub(super) fn is_endless(&self) -> bool {
        self.trial.hung() && self.trial.case.is_large() && self.step.is_some()
    }

    /// Whether it is under no rule, but what was seen could be this rule's fault.
    pub(super) fn may_break(&self, rule: RuleRef) -> bool {
        let broken = self.seen.as_ref().and_then(|seen| seen.broken.as_ref());
        self.rule.is_none() && broken.is_some_and(|it| it.rule == rule || it.or_rule == Some(rule))
    }

    /// The judge is reported to accept every mistake that is named.
    pub(super) fn is_tolerated(&self) -> bool {
        let tolerated = &self.trial.case.puzzle().catalogue().tolerated;
        !self.mistakes.is_empty() && self.mistakes.iter().all(|it| tolerated.contains(it))
    }
}

impl Diagnosis<'_> {
    /// One finding for each broken rule, in the rules' order, after any that has no rule. A warning
    /// is a finding of its own.
    pub(super) fn findings(&mut self) -> Result<Vec<Finding>, Error> {
        let (catalogue, mut all) = (self.trials.catalogue, Vec::new());
        if !self.is_nearly_all_wrong() {
            let mut firm = self.faults().to_vec();
            firm.retain(|&fault| self.is_firm(fault));
            let place = |name| {
                catalogue
                    .mistakes
                    .iter()
                    .position(|&listed| Some(listed) == name)
            };
            firm.sort_by_key(|fault| (fault.mistake.is_none(), place(fault.mistake)));
            for fault in firm {
                all.extend(self.finding_of_fault(fault)?);
            }
            let mut contrasts = self.contrasts.clone();
            contrasts.retain(|contrast| self.is_firm_contrast(contrast));
            for contrast in &contrasts {
                all.extend(self.finding_of_contrast(contrast)?);
            }
            self.contrasts = contrasts;
        }
        self.complete(&mut all)?;
        Ok(all)
    }

    /// Adds whatever the recordings and the trials show that these findings do not.
    pub(super) fn complete(&mut self, all: &mut Vec<Finding>) -> Result<(), Error> {
        let catalogue = self.trials.catalogue;
        for finding in all.iter_mut() {
            self.look_at(finding);
        }
        for &rule in &catalogue.rules {
            let is_shown = |finding: &Finding| {
                let is_told = finding.seen.is_some() || !finding.trial.finished();
                finding.rule == Some(rule) && !finding.is_warning() && is_told
            };
            if !all.iter().any(is_shown) && self.recordings.is_broken(rule) {
                all.extend(self.finding_of_recordings(rule)?);
            }
        }
        self.add_ruleless(all)?;

        let place = |rule| {
            catalogue
                .rules
                .iter()
                .position(|&listed| Some(listed) == rule)
        };
        all.sort_by_key(|it| {
            (
                place(it.rule),
                it.is_warning(),
                it.seen.is_none(),
                it.mistakes.is_empty(),
            )
        });
        all.dedup_by(|later, first| {
            let is_same = (later.rule, later.is_warning()) == (first.rule, first.is_warning());
            let is_needless = later.rule == first.rule && matches!(later.proof, Proof::RightAnswer);
            if is_same && later.rule.is_some() {
                later
                    .mistakes
                    .retain(|mistake| !first.mistakes.contains(mistake));
                first.mistakes.append(&mut later.mistakes);
                first.forms.append(&mut later.forms);
            }
            (is_same || is_needless) && later.rule.is_some()
        });
        // Two findings of one rule became one, which may have dropped a crash.
        self.add_ruleless(all)?;
        let failures = all.iter().filter(|it| !it.is_warning());
        let failed = failures.filter_map(|it| it.rule).collect_vec();
        for finding in all.iter_mut().filter(|it| it.rule.is_none()) {
            finding.follows = self.likely_cause(finding, &failed);
        }
        all.sort_by_key(|it| {
            (
                place(it.rule.or(it.follows.map(Lead::rule))),
                it.rule.is_none(),
            )
        });
        Ok(())
    }

    /// Adds what the program was seen to do on the finding's case.
    pub(super) fn look_at(&mut self, finding: &mut Finding) {
        let trial = &finding.trial;
        if finding.seen.is_some() {
            return;
        }
        let recorded = self.recordings.of(trial, &self.trials);
        let seen = recorded.as_ref().and_then(|recorded| match finding.rule {
            Some(_) if recorded.is_miscounted() => Seen::first(recorded),
            Some(rule) => Some(Seen::breaking(
                recorded,
                self.recordings.showing(recorded, rule)?,
            )),
            None if trial.finished() => Seen::first(recorded),
            None => None,
        });
        // One turn that fills a whole log is not merely slow.
        let is_endless = |it: &Recording| it.is_cut_short && it.verdict.unfinished.is_some();
        let endless_loop = match recorded.as_ref().map(|it| &*it.recording) {
            _ if !trial.hung() => None,
            // With no writes in its log, any large case spends the steps.
            Some(it) if trial.case.is_large() && it.is_cut_short && !is_endless(it) => None,
            None if trial.case.is_large() => None,
            Some(recording) => match &recording.ending {
                Ending::Looping(origin) => Some(origin.clone()),
                _ => None,
            },
            None => (self.recordings.recorder.ok()).and_then(|it| it.find_loop(&trial.case)),
        };
        let looping = endless_loop.as_ref().map(Seen::looping);
        finding.seen = seen.into_iter().chain(looping).reduce(Seen::then);
        // A slow program gets further than the copy that is stopped.
        let is_slow = trial.hung()
            && (trial.case.is_large() || finding.rule == Some(RuleRef::LIMITS))
            && !recorded
                .as_ref()
                .is_some_and(|it| is_endless(&it.recording));
        let is_unplaced = finding.seen.is_none() && recorded.is_some() && !trial.case.is_large();
        let is_of_limits = finding.seen.is_none() && finding.rule == Some(RuleRef::LIMITS);
        if trial.hung() && (is_of_limits || is_unplaced) {
            finding.seen = self.recordings.busiest_loop(trial).as_ref().map(Seen::busy);
        }
        let recorded = recorded.filter(|_| !is_slow);
        let seen = finding.seen.as_ref();
        finding.step = recorded.and_then(|it| OwnStep::of(&it, seen, &self.recordings));
    }

    fn finding_of_recordings(&mut self, rule: RuleRef) -> Result<Option<Finding>, Error> {
        let mut random = Random::new(0);
        for _ in 0..MAX_VARIED_BATCHES {
            let mut examples = self.recordings.examples(rule);
            let is_firsthand = |it: &Recorded| self.recordings.is_firsthand(it, rule);
            if examples.iter().any(is_firsthand) {
                examples.retain(is_firsthand);
            }
            if examples.iter().all(|example| example.trial.is_right()) {
                let seeds = examples.iter().cycle().take(2 * BATCH);
                let cases = seeds.filter_map(|seed| varied(seed.trial.case.clone(), &mut random));
                let cases = cases
                    .filter(|case| self.is_fair(case))
                    .take(BATCH)
                    .collect_vec();
                let tried = self.trials.run(None, cases)?;
                let wrong = tried.iter().filter(|trial| !trial.is_right());
                self.recordings
                    .add(wrong.filter(|trial| !trial.hung()), BATCH, &self.trials);
                if tried.iter().any(|trial| trial.hung()) {
                    break;
                }
            }
        }
        let examples = self.recordings.examples(rule).into_iter();
        let Some(mut example) = examples.min_by_key(|it| !self.trials.is_confirmed(&it.trial))
        else {
            return Ok(None);
        };
        if !self.trials.is_confirmed(&example.trial) {
            example.trial = self.trials.confirm(&example.trial)?;
            if !example.trial.hung() {
                return Ok(None);
            }
        }
        let is_vague = self
            .recordings
            .showing(&example, rule)
            .is_some_and(|it| !it.is_clear_for(rule));
        let found = self.recordings.showing(&example, rule);
        let is_muddled = found.is_some_and(|found| example.beside(found).is_some());
        let is_firsthand = self.recordings.is_firsthand(&example, rule);
        if !is_firsthand {
            log::debug!("{} is only seen broken after another fault", rule.0);
        }
        let mut trial = example.trial;
        if !trial.is_readable() && !trial.hung() {
            trial = self.shrunk_showing(&trial, |recordings, recorded| {
                recordings.showing(recorded, rule).is_some_and(|found| {
                    (is_vague || found.is_clear_for(rule))
                        && (is_muddled || recorded.beside(found).is_none())
                        && !(is_firsthand && recorded.is_after_a_fault(found))
                })
            })?;
        }
        let proof = if trial.is_right() {
            Proof::RightAnswer
        } else {
            Proof::Unproven
        };
        let mut finding = Finding::new(Some(rule), trial, proof);
        self.look_at(&mut finding);
        Ok(Some(finding))
    }

    /// Shrinks a case for as long as its recording shows something. A wrong answer stays wrong.
    pub(super) fn shrunk_showing(
        &mut self,
        first: &Rc<Trial>,
        shows: impl Fn(&Recordings, &Recorded) -> bool,
    ) -> Result<Rc<Trial>, Error> {
        let (recordings, catalogue) = (&mut self.recordings, self.trials.catalogue);
        let is_kept = |trial: &Rc<Trial>, trials: &Trials| {
            let is_alike = first.is_right() || !trial.is_right();
            let recorded = is_alike.then(|| recordings.of(trial, trials)).flatten();
            recorded.is_some_and(|recorded| shows(recordings, &recorded))
        };
        let allowed = |case: &CaseRef| !catalogue.is_untested(case);
        shrink_failure(&mut self.trials, first, allowed, is_kept)
    }

    fn is_fair(&self, case: &CaseRef) -> bool {
        let catalogue = self.trials.catalogue;
        self.avoids_triggers(case) && !catalogue.is_untested(case) && !catalogue.is_rare(case)
    }

    /// The warning for a rule that holds on all but the puzzle's rare cases. `more` are the user's.
    pub(super) fn finding_of_rare(
        &mut self,
        more: Vec<CaseRef>,
        findings: &[Finding],
    ) -> Result<Option<Finding>, Error> {
        let Some(rare) = &self.trials.catalogue.rare else {
            return Ok(None);
        };
        let has_faults = !findings.iter().all(Finding::is_warning);
        let has_failed = findings.iter().any(|it| it.rule == Some(rare.rule));
        if has_faults && (has_failed || !self.is_cleared(rare.rule)) {
            return Ok(None);
        }
        for case in (rare.cases)().into_iter().chain(more) {
            let trial = self.trials.run_aside(&case)?;
            if !trial.is_right() && !trial.hung() {
                let mut finding = Finding::new(Some(rare.rule), trial, Proof::Rare);
                self.look_at(&mut finding);
                // Beside other faults, only a recording can tell that this one is new.
                if !has_faults || finding.seen.is_some() {
                    return Ok(Some(finding));
                }
            }
        }
        Ok(None)
    }

    fn finding_of_fault(&mut self, fault: FaultRef) -> Result<Option<Finding>, Error> {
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
        let others = without(&faults, fault)
            .into_iter()
            .filter(|_| !trial.fits(&[fault]));
        let proof = Proof::SameAnswer([fault].into_iter().chain(others).collect());
        let mut finding = Finding::new(Some(fault.rule), trial, proof);
        finding.mistakes.extend(fault.mistake);
        finding.forms.extend(fault.mistake.map(|_| fault));
        Ok(Some(finding))
    }

    fn finding_of_contrast(&mut self, contrast: &Contrast) -> Result<Option<Finding>, Error> {
        let faults = self.faults().to_vec();
        let rank = |trial: &&Rc<Trial>| (!self.trials.is_confirmed(trial), trial.case.complexity());
        // A hang that was given the whole limit need not be one of the pairs.
        let is_alike =
            |trial: &&Rc<Trial>| trial.hung() && is_triggered(contrast.trigger, trial, &faults);
        let hangs = self
            .trials
            .all
            .iter()
            .filter(is_alike)
            .filter(|_| contrast.failures[0].hung());
        let failures = contrast.failures.iter().chain(hangs).sorted_by_key(rank);
        for failure in failures.cloned().collect_vec() {
            let trial = match self.trials.confirm(&failure)? {
                trial if trial.is_right() => continue,
                trial if trial.hung() || trial.is_readable() => trial,
                trial => self.shrunk(&trial, |case| contrast.trigger.is_in(case, &faults))?,
            };
            // Shrinking may have led to another fault.
            self.recordings.of(&trial, &self.trials);
            let rule = contrast.trigger.mistake.rule;
            let is_other = self.recordings.blames_another(&trial, rule);
            let trial = if is_other { failure } else { trial };
            return Ok(Some(Finding::of_contrast(contrast, trial)));
        }
        Ok(None)
    }
}
