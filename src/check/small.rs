//! Runs all but the largest cases, and fills in the report.
//!
//! The checklist is settled on cases that do not depend on the clock. A budget only adds to it.

use std::rc::Rc;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Settings;
use super::diagnose::{BATCH, Diagnosis};
use super::findings::Finding;
use super::recordings::Recordings;
use super::report::{OwnResult, Report};
use super::ruleless::Lead;
use super::seen::Seen;
use super::solution::ExtraOutput;
use super::trial::{Trial, simplest};
use super::trials::Trials;
use crate::puzzles::CaseRef;
use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::testing::{Cases, Suite};
use crate::record::{Recorder, Unrecorded};
use crate::runner::{Error, Language};
use crate::view::msg;

/// Within a budget, this many failures of each batch are recorded.
const RECORDED_PER_BATCH: usize = 2;
/// Past this many recordings a budget adds no more, to bound the memory.
const MAX_RECORDINGS: usize = 400;

/// A recorder that is built on another thread while the first cases run.
#[derive(Clone, Copy)]
pub(super) struct LazyRecorder<'a> {
    pub(super) built: &'a OnceLock<Result<Recorder, Unrecorded>>,
    pub(super) build: &'a (dyn Fn() -> Result<Recorder, Unrecorded> + Sync),
}

impl<'a> LazyRecorder<'a> {
    pub(super) fn wait(self) -> Result<&'a Recorder, Unrecorded> {
        self.built
            .get_or_init(self.build)
            .as_ref()
            .map_err(|&cause| cause)
    }
}

pub(super) struct Plan<'a> {
    pub(super) settings: Settings<'a>,
    pub(super) saved: Vec<CaseRef>,
    /// An easy case that outlasted the whole limit while the puzzle was being found.
    pub(super) easy_hang: Option<Rc<Trial>>,
    pub(super) recorder: LazyRecorder<'a>,
    pub(super) language: Option<Language>,
}

impl<'a> Plan<'a> {
    pub(super) fn run(
        &self,
        mut trials: Trials<'a>,
        report: &mut Report,
    ) -> Result<Diagnosis<'a>, Error> {
        let (progress, catalogue) = (trials.progress, trials.catalogue);
        let on_batch = |batch: &[Rc<Trial>]| {
            let answered = batch
                .iter()
                .filter_map(|trial| Some((trial, trial.printed()?)));
            let mut wrong = answered
                .filter(|(trial, _)| !trial.is_right() && !catalogue.is_untested(&trial.case));
            if let Some((trial, yours)) = wrong.next() {
                progress.wrong_answer(trial.case.size(), &trial.expected, yours);
            }
        };
        progress.stage(&msg!("check-stage-probes"));
        let mut earlier = self.run_own_cases(&mut trials, report)?;
        on_batch(&earlier);
        earlier.extend(self.easy_hang.clone());
        // These are looked at last, so that a second check finds the same cases as the first.
        trials.restart(&earlier)?;
        earlier.extend(trials.run_ahead(&self.saved)?);
        let mut diagnosis = Diagnosis::of_probes(trials, on_batch)?;

        progress.stage(&msg!("check-stage-random"));
        let (puzzle, started) = (diagnosis.trials.puzzle, Instant::now());
        let mut random = puzzle.suite(Suite::Random);
        // Even if every answer is wrong, the recordings need these to pass a rule.
        report.tried.random = diagnosis.try_cases(puzzle.suite(Suite::Edges))?;
        diagnosis.lacks_edges = diagnosis.keeps_hanging();
        if !diagnosis.is_nearly_all_wrong() {
            report.tried.random += diagnosis.try_cases(random.by_ref().take(self.usual_count()))?;
            diagnosis.follow_up()?;
        }
        let budget = self
            .settings
            .budget
            .unwrap_or_default()
            .saturating_sub(started.elapsed());

        progress.stage(&msg!("check-stage-record"));
        diagnosis.recordings = Recordings::new(self.recorder.wait());
        diagnosis.recordings.survey(&mut diagnosis.trials)?;
        progress.stage(&msg!("check-stage-shrink"));
        let mut findings = diagnosis.findings()?;

        earlier.retain(|trial| !trial.is_right());
        let rare = earlier.extract_if(.., |trial| !trial.hung() && catalogue.is_rare(&trial.case));
        let rare = rare.map(|trial| trial.case.clone()).collect_vec();
        let earlier = diagnosis.trials.restore(&earlier)?;
        let fails = |case| rare.contains(case) || earlier.iter().any(|it| it.case == *case);
        report.tried.saved = self.saved.len();
        report.tried.saved_passing = self.saved.iter().filter(|case| !fails(case)).count();
        diagnosis.take_in(&earlier, earlier.len(), &mut findings)?;
        progress.stage(&msg!("check-stage-random"));
        report.tried.random += diagnosis.spend(budget, &mut random, &mut findings)?;
        let rare = diagnosis.finding_of_rare(rare, &findings)?;
        findings.extend(rare);
        diagnosis.fill_in(findings, report);
        Ok(diagnosis)
    }

    /// How many random cases every check tries: fewer where a program is slow to start.
    fn usual_count(&self) -> usize {
        match self.language {
            _ if self.settings.budget == Some(Duration::ZERO) => 0,
            Some(Language::C | Language::Cpp | Language::Rust) => 100,
            Some(Language::Java | Language::JavaScript) => 8,
            Some(Language::Python) | None => 16,
        }
    }

    /// Gives the trials that count towards the verdict here. A large case is run again later.
    fn run_own_cases(
        &self,
        trials: &mut Trials,
        report: &mut Report,
    ) -> Result<Vec<Rc<Trial>>, Error> {
        let mut counted = Vec::new();
        for own in self.settings.cases {
            let is_ours = own.case.puzzle() == trials.puzzle;
            let trial = is_ours.then(|| trials.run_one(&own.case)).transpose()?;
            let is_counted = own.case.unjudged().is_none() && !own.case.is_large();
            counted.extend(trial.clone().filter(|_| is_counted));
            report.own_cases.push(OwnResult {
                own: own.clone(),
                trial,
                seen: None,
            });
        }
        Ok(counted)
    }
}

impl Diagnosis<'_> {
    /// Adds to the findings whatever more these failures show. It takes nothing away.
    fn take_in(
        &mut self,
        failures: &[Rc<Trial>],
        recorded: usize,
        findings: &mut Vec<Finding>,
    ) -> Result<(), Error> {
        if failures.is_empty() {
            return Ok(());
        }
        self.recordings.add(failures, recorded, &self.trials);
        if findings.iter().all(Finding::is_warning)
            && failures.iter().any(|it| self.is_new_failure(it))
        {
            self.follow_up()?;
            self.recordings.survey(&mut self.trials)?;
            *findings = self.findings()?;
            return Ok(());
        }
        self.complete(findings)
    }

    /// Tries random cases for this long, and gives how many.
    fn spend(
        &mut self,
        budget: Duration,
        random: &mut Cases,
        findings: &mut Vec<Finding>,
    ) -> Result<usize, Error> {
        let (started, mut count) = (Instant::now(), 0);
        while started.elapsed() < budget && !self.keeps_hanging() && !self.is_nearly_all_wrong() {
            let before = self.trials.all.len();
            count += self.try_cases(random.by_ref().take(BATCH))?;
            let new = self.trials.all[before..]
                .iter()
                .filter(|trial| self.is_new_failure(trial));
            let new = new
                .cloned()
                .sorted_by_key(|trial| trial.case.complexity())
                .collect_vec();
            let room = MAX_RECORDINGS.saturating_sub(self.recordings.all.len());
            self.take_in(&new, RECORDED_PER_BATCH.min(room), findings)?;
            // The report needs one example of extra output or of undefined behaviour.
            let is_example =
                |trial: &Trial| trial.reply.extra.is_some() || trial.reply.undefined.is_some();
            let has_example = self.trials.all[..before]
                .iter()
                .any(|trial| is_example(trial));
            let is_needed = |trial: &Trial| {
                trial.hung()
                    || trial.probe.is_some()
                    || self.recordings.get(trial).is_some()
                    || !has_example && is_example(trial)
            };
            self.trials.forget(before, |trial| !is_needed(trial));
        }
        Ok(count)
    }

    fn fill_in(&mut self, findings: Vec<Finding>, report: &mut Report) {
        for own in &mut report.own_cases {
            let wrong = own.trial.as_ref().filter(|trial| !trial.is_right());
            let recorded = wrong.and_then(|trial| self.recordings.of(trial, &self.trials));
            own.seen = recorded.as_ref().and_then(Seen::first);
        }
        report.passed.clone_from(&self.trials.catalogue.rules);
        report.passed.retain(|&rule| self.is_cleared(rule));
        // A wrong answer that nothing explains breaks some rule, so they cannot all hold. With no
        // recording, nothing tells which.
        let is_unexplained =
            |it: &Finding| it.trial.finished() && it.seen.is_none() && it.rule.is_none();
        let mut rules = self
            .trials
            .catalogue
            .rules
            .iter()
            .filter(|&&rule| rule != RuleRef::LIMITS);
        let may_be_any =
            self.recordings.all.is_empty() || rules.all(|rule| report.passed.contains(rule));
        if findings.iter().any(is_unexplained) && may_be_any {
            report.passed.clear();
        }
        // A crash that no failed rule accounts for may come from the size of a number.
        let is_stray = |it: &Finding| {
            it.rule.is_none()
                && !matches!(it.follows, Some(Lead::Perhaps(_)))
                && !it.trial.finished()
        };
        if findings.iter().any(is_stray) {
            report.passed.retain(|&rule| rule != RuleRef::LIMITS);
        }
        let is_told = findings.iter().any(|it| it.seen.is_some());
        report.is_nearly_all_wrong = self.is_nearly_all_wrong() && !is_told;
        let mut answers = self.trials.of_probes().map(|trial| trial.printed());
        report.constant = answers.all_equal_value().ok().flatten().cloned();
        report.findings = findings;
        report.tried.probes = self.trials.of_probes().count();
        report.tried.recorded = self.recordings.all.len();
        report.longest_wait = self.trials.longest_wait();
        report.unrecorded = self.recordings.obstacle();

        let mut right = self.trials.all.iter().filter(|trial| trial.is_right());
        let extra = simplest(right.clone().filter(|trial| trial.reply.extra.is_some()));
        // Debug text after the answer makes every answer look wrong.
        let has_text = |trial: &&Rc<Trial>| matches!(trial.reply.extra, Some(ExtraOutput::Text(_)));
        let shown = report.findings.iter().filter(|it| !it.is_warning());
        report.extra_output =
            extra.or_else(|| simplest(shown.map(|it| &it.trial).filter(has_text)));
        report.undefined = right.find(|trial| trial.reply.undefined.is_some()).cloned();
    }
}
