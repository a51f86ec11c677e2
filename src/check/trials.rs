//! Runs cases on the program in parallel, once each, and keeps the results.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;
use std::{io, thread};

use itertools::Itertools;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::probes::Probes;
use super::progress::Progress;
use super::solution::{Behaviour, Reply, Solution};
use super::trial::Trial;
use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::testing::Catalogue;
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::runner::{Build, Error};

/// A small case is first given this long, plus `START_UPS` times the program's start-up time.
/// So a program that hangs on many cases does not take minutes.
const MIN_SHORT_LIMIT: Duration = Duration::from_millis(300);
const START_UPS: u32 = 5;
/// Once a program is known to hang, the next hangs are given up on sooner.
const MIN_LIMIT_AFTER_A_HANG: Duration = Duration::from_millis(100);
const START_UPS_AFTER_A_HANG: u32 = 3;
const LATER_LIMIT: Duration = Duration::from_secs(1);
/// More programs at once would compete for memory, and slow each other into timeouts.
const MAX_WORKERS: usize = 8;

pub(super) struct Trials<'a> {
    pub(super) puzzle: PuzzleRef,
    pub(super) catalogue: &'static Catalogue,
    pub(super) probes: Probes,
    pub(super) limit: Duration,
    /// In the order in which they were run.
    pub(super) all: Vec<Rc<Trial>>,
    pub(super) workers: ThreadPool,
    solution: &'a dyn Solution,
    pub(super) progress: Progress<'a>,
    /// Each case's place in `all`.
    places: HashMap<CaseRef, usize>,
    start_up: Duration,
    short_limit: Duration,
    /// A case has outlasted the whole limit. From then on a timeout is believed without a second
    /// run.
    has_hung: bool,
}

impl<'a> Trials<'a> {
    pub(super) fn new(
        solution: &'a dyn Solution,
        puzzle: PuzzleRef,
        limit: Duration,
        start_up: Duration,
        progress: Progress<'a>,
    ) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = ThreadPoolBuilder::new().num_threads(cores.min(MAX_WORKERS));
        Ok(Self {
            puzzle,
            catalogue: puzzle.catalogue(),
            probes: Probes::of(puzzle.catalogue()),
            limit,
            all: Vec::new(),
            workers: workers.build().map_err(io::Error::other)?,
            solution,
            progress,
            places: HashMap::new(),
            start_up,
            short_limit: MIN_SHORT_LIMIT + start_up * START_UPS,
            has_hung: false,
        })
    }

    pub(super) fn has_tried(&self, case: &CaseRef) -> bool {
        self.places.contains_key(case)
    }

    pub(super) fn of_probes(&self) -> impl Iterator<Item = &Rc<Trial>> {
        self.all.iter().filter(|trial| trial.probe.is_some())
    }

    pub(super) fn of_rule(&self, rule: RuleRef) -> impl Iterator<Item = &Rc<Trial>> + Clone {
        self.all
            .iter()
            .filter(move |trial| trial.probe == Some(rule))
    }

    pub(super) fn run_one(&mut self, case: &CaseRef) -> Result<Rc<Trial>, Error> {
        Ok(self.run(None, [case.clone()])?.remove(0))
    }

    /// Runs the cases that are new, and gives every case's trial. With a rule, they are its probes.
    pub(super) fn run(
        &mut self,
        rule: Option<RuleRef>,
        cases: impl IntoIterator<Item = CaseRef>,
    ) -> Result<Vec<Rc<Trial>>, Error> {
        self.run_each(&cases.into_iter().map(|case| (rule, case)).collect_vec())
    }

    /// As `run`, with a rule for each case.
    pub(super) fn run_each(
        &mut self,
        cases: &[(Option<RuleRef>, CaseRef)],
    ) -> Result<Vec<Rc<Trial>>, Error> {
        let new = self.run_briefly(cases)?;
        self.confirm_a_hang(&new)?;
        Ok(cases.iter().map(|(_, case)| self.trial(case)).collect())
    }

    /// Runs the cases that are new, and gives their trials. No timeout is confirmed.
    fn run_briefly(
        &mut self,
        cases: &[(Option<RuleRef>, CaseRef)],
    ) -> Result<Vec<Rc<Trial>>, Error> {
        let (known, new): (Vec<_>, Vec<_>) = cases
            .iter()
            .unique_by(|(_, case)| case)
            .partition(|(_, case)| self.has_tried(case));
        for (rule, case) in known {
            // A case that was met while shrinking may turn out to be a probe.
            let trial = self.trial(case);
            if rule.is_some() && trial.probe.is_none() {
                self.keep(Rc::new(Trial::new(
                    case.clone(),
                    trial.reply.clone(),
                    *rule,
                )));
            }
        }
        let replies = self.replies(&new.iter().map(|(_, case)| case).collect_vec())?;
        for ((rule, case), reply) in new.iter().copied().zip(replies) {
            self.keep(Rc::new(Trial::new(case.clone(), reply, *rule)));
        }
        Ok(new.iter().map(|(_, case)| self.trial(case)).collect())
    }

    /// Gives these timeouts the whole limit, the simplest first, until some case has outlasted it.
    fn confirm_a_hang(&mut self, trials: &[Rc<Trial>]) -> Result<(), Error> {
        let hangs = trials.iter().filter(|trial| self.is_deciding_hang(trial));
        for trial in hangs.sorted_by_key(|trial| trial.case.complexity()) {
            if !self.has_hung {
                self.confirm(trial)?;
            }
        }
        Ok(())
    }

    /// The whole limit is spent once, so it goes to a case that decides the verdict.
    fn is_deciding_hang(&self, trial: &Trial) -> bool {
        trial.hung() && !self.catalogue.is_untested(&trial.case)
    }

    /// Gives a case that timed out early the whole limit, with nothing else running and as the
    /// judge would build it. Once one has outlasted that, the others get a second.
    pub(super) fn confirm(&mut self, trial: &Rc<Trial>) -> Result<Rc<Trial>, Error> {
        if !self.has_tried(&trial.case) {
            self.keep(Rc::clone(trial));
        }
        let mut latest = self.trial(&trial.case);
        let limit = if self.has_hung {
            LATER_LIMIT.min(self.limit)
        } else {
            self.limit
        };
        if matches!(latest.reply.behaviour, Behaviour::TimedOut(time) if time < limit) {
            let run = || self.time(&trial.case, limit, Build::Plain);
            let mut again = self.progress.waiting(trial.case.size(), limit, run)?;
            if again.finished() {
                log::debug!(
                    "a timeout was only a slow run, of {:?}",
                    again.reply.elapsed
                );
                self.short_limit = self.short_limit.max(again.reply.elapsed * 2);
            }
            again.probe = trial.probe;
            latest = Rc::new(again);
            self.keep(Rc::clone(&latest));
        }
        if latest.hung() && !trial.case.is_large() && !self.has_hung {
            self.short_limit = MIN_LIMIT_AFTER_A_HANG + self.start_up * START_UPS_AFTER_A_HANG;
            self.progress.hang(trial.case.size());
        }
        self.has_hung |= self.is_deciding_hang(&latest);
        Ok(latest)
    }

    /// Runs a case alone, and keeps no record of it.
    pub(super) fn time(
        &self,
        case: &CaseRef,
        limit: Duration,
        build: Build,
    ) -> Result<Trial, Error> {
        let reply = self.solution.reply(case, limit.min(self.limit), build)?;
        Ok(Trial::new(case.clone(), reply, None))
    }

    /// Runs a case that is no evidence for the search.
    pub(super) fn run_aside(&mut self, case: &CaseRef) -> Result<Rc<Trial>, Error> {
        let (before, trial) = (self.all.len(), self.run_one(case)?);
        self.forget(before, |_| true);
        Ok(trial)
    }

    /// Runs cases that are to be restored later. Until then they are no evidence, and take no long wait.
    pub(super) fn run_ahead(&mut self, cases: &[CaseRef]) -> Result<Vec<Rc<Trial>>, Error> {
        let before = self.all.len();
        self.run_briefly(&cases.iter().map(|case| (None, case.clone())).collect_vec())?;
        let trials = cases.iter().map(|case| self.trial(case)).collect();
        self.forget(before, |_| true);
        Ok(trials)
    }

    /// Goes on as if no case had been run but a hang that has had the whole limit, which is not
    /// waited out twice.
    pub(super) fn restart(&mut self, earlier: &[Rc<Trial>]) -> Result<(), Error> {
        self.forget(0, |_| true);
        self.has_hung = false;
        let is_kept = |it: &&Rc<Trial>| self.is_deciding_hang(it) && self.is_confirmed(it);
        if let Some(hang) = earlier.iter().find(is_kept) {
            self.confirm(hang)?;
        }
        Ok(())
    }

    /// Drops the `unwanted` among the trials from a place on.
    pub(super) fn forget(&mut self, since: usize, unwanted: impl Fn(&Trial) -> bool) {
        for trial in self.all.split_off(since) {
            self.places.remove(&trial.case);
            if !unwanted(&trial) {
                self.keep(trial);
            }
        }
    }

    /// Takes back failures that were forgotten, unless their cases have failed again since. Gives
    /// those that still fail.
    pub(super) fn restore(&mut self, failures: &[Rc<Trial>]) -> Result<Vec<Rc<Trial>>, Error> {
        for trial in failures {
            if !self.has_tried(&trial.case) || self.trial(&trial.case).is_right() {
                self.keep(Rc::clone(trial));
            }
        }
        self.confirm_a_hang(failures)?;
        let latest = failures.iter().map(|trial| self.trial(&trial.case));
        Ok(latest.filter(|trial| !trial.is_right()).collect())
    }

    pub(super) fn longest_wait(&self) -> Duration {
        let waits = self.all.iter().filter_map(|it| match it.reply.behaviour {
            Behaviour::TimedOut(time) => Some(time),
            _ => None,
        });
        waits.max().unwrap_or_default()
    }

    /// Whether a timeout has been confirmed with the whole limit.
    pub(super) fn is_confirmed(&self, trial: &Trial) -> bool {
        !matches!(trial.reply.behaviour, Behaviour::TimedOut(time) if time < self.limit)
    }

    fn trial(&self, case: &CaseRef) -> Rc<Trial> {
        Rc::clone(&self.all[self.places[case]])
    }

    /// Replaces any earlier trial of the same case.
    fn keep(&mut self, trial: Rc<Trial>) {
        let end = self.all.len();
        match *self.places.entry(trial.case.clone()).or_insert(end) {
            place if place < end => self.all[place] = trial,
            _ => self.all.push(trial),
        }
    }

    fn replies(&self, cases: &[&CaseRef]) -> Result<Vec<Reply>, Error> {
        let (solution, progress, limit) = (self.solution, self.progress.bar, self.limit);
        // It stays below the limit, so that `confirm` always runs a timeout again alone.
        let short_limit = self.short_limit.min(limit.mul_f32(0.9));
        let reply = |case: &&CaseRef| {
            // The sanitizer would make a long loop look slower than it is on the judge.
            let reply = match (case.is_large(), case.has_huge_count()) {
                (true, _) => solution.reply(case, limit, Build::Plain),
                (false, true) => solution.reply(case, short_limit, Build::Plain),
                (false, false) => solution.reply(case, short_limit, Build::Checked),
            };
            progress.inc(1);
            reply
        };
        progress.set_length(progress.position() + cases.len() as u64);
        // One case a task, since a few may take far longer than the rest.
        let replies = cases.par_iter().with_max_len(1).map(reply);
        self.workers.install(|| replies.collect())
    }
}
