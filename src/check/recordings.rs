//! Records the program on some of the cases that it has answered, and sums up what it was seen to
//! do.
//!
//! A recording costs a second run, so only a few cases get one: the simplest failures of each sort,
//! and the edge cases, which test every rule many times. The choice never depends on the clock.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use itertools::Itertools;
use rayon::prelude::*;

use super::trial::Trial;
use super::trials::Trials;
use crate::puzzles::judge::{self, Status, Weight};
use crate::puzzles::mistakes::{FaultRef, RuleRef};
use crate::puzzles::testing::Suite;
use crate::puzzles::{CaseRef, Moment};
use crate::record::{Recorder, Recording, Unrecorded};
use crate::runner::Error;

/// Among each rule's probes, this many failures are recorded at a time.
const PROBES_PER_RULE: usize = 3;
/// And this many among the other cases.
const OTHER_FAILURES: usize = 6;
/// The copy takes up to a second to give up on a hang.
const MAX_HANGS: usize = 2;
/// A judge's work on a move grows with the board, and nobody reads a larger one.
const MAX_CELLS: usize = 400;
/// This many of the program's own boards are played anew, for a rule that was only seen broken after
/// another.
const OWN_BOARDS: usize = 6;
/// How many more square boards are tried, when a fault was seen only on oblong ones.
const SQUARE_BOARDS: usize = 24;

/// A trial, and the program's own game in it.
#[derive(Clone, Debug)]
pub(super) struct Recorded {
    pub(super) trial: Rc<Trial>,
    pub(super) recording: Rc<Recording>,
}

impl Recorded {
    pub(super) fn broken(&self) -> &[judge::Finding] {
        &self.recording.verdict.broken
    }

    /// Whether the recording says what went wrong.
    pub(super) fn is_explained(&self) -> bool {
        !self.broken().is_empty() || self.is_miscounted()
    }

    /// Whether the boards are right and the printed answer is not.
    pub(super) fn is_miscounted(&self) -> bool {
        self.recording.verdict.misprinted.is_some()
    }

    /// Whether the program's game had left the true one before it did this.
    pub(super) fn is_after_a_fault(&self, found: &judge::Finding) -> bool {
        self.recording.verdict.is_wrong_before(found.turn)
    }

    /// A fault in another rule, in the same turn and no later in it.
    pub(super) fn beside(&self, found: &judge::Finding) -> Option<&judge::Finding> {
        let mut until = self.broken().iter().rev();
        let last = until.position(|other| other.moment == found.moment)?;
        let mut earlier = self.broken().iter().dropping_back(last);
        earlier.find(|other| other.turn == found.turn && other.rule != found.rule)
    }

    /// A game of one turn on the program's own board as a turn began, if that is not the true one.
    pub(super) fn own_case(&self, turn: u32) -> Option<CaseRef> {
        let is_own = self.recording.verdict.is_wrong_before(turn);
        is_own.then(|| self.case_from(turn)).flatten()
    }

    fn case_from(&self, turn: u32) -> Option<CaseRef> {
        let judge = self.trial.case.puzzle().judge()?;
        judge.own_case(&self.recording.verdict, turn)
    }

    /// Whether the program ended on the very board that one with these faults would.
    pub(super) fn ends_as(&self, faults: &[FaultRef]) -> bool {
        let modelled = self.trial.case.model().map(|it| it.last_board(faults));
        modelled == Some(self.recording.verdict.board_at(Moment::End))
    }
}

pub(super) struct Recordings<'a> {
    pub(super) recorder: Result<&'a Recorder, Unrecorded>,
    /// In the order in which they were made.
    pub(super) all: Vec<Recorded>,
    /// Each case's place in `all`, or why it has none.
    places: HashMap<CaseRef, Result<usize, Unrecorded>>,
    hangs: usize,
}

impl<'a> Recordings<'a> {
    pub(super) fn new(recorder: Result<&'a Recorder, Unrecorded>) -> Self {
        Self {
            recorder,
            all: Vec::new(),
            places: HashMap::new(),
            hangs: 0,
        }
    }

    /// Why nothing was recorded, if nothing was.
    pub(super) fn obstacle(&self) -> Option<Unrecorded> {
        let mut causes = self.places.values();
        let cause = if causes.contains(&Err(Unrecorded::PrintsOtherwise)) {
            Unrecorded::PrintsOtherwise
        } else {
            Unrecorded::NoBoard
        };
        let cause = self.recorder.err().unwrap_or(cause);
        self.all.is_empty().then_some(cause)
    }

    pub(super) fn get(&self, trial: &Trial) -> Option<&Recorded> {
        Some(&self.all[self.places.get(&trial.case)?.ok()?])
    }

    pub(super) fn of(&mut self, trial: &Rc<Trial>, trials: &Trials) -> Option<Recorded> {
        self.hangs = 0;
        self.add([trial], 1, trials);
        self.get(trial).cloned()
    }

    /// On a larger board, the loop that reads it would be the busiest.
    pub(super) fn busiest_loop(&self, trial: &Trial) -> Option<judge::Origin> {
        let is_small = trial.case.size().area() <= MAX_CELLS;
        let recorder = self.recorder.ok().filter(|_| is_small)?;
        recorder.busiest_loop(&trial.case)
    }

    /// Records the first `count` of the candidates that are new.
    pub(super) fn add<'t>(
        &mut self,
        candidates: impl IntoIterator<Item = &'t Rc<Trial>>,
        count: usize,
        trials: &Trials,
    ) {
        let Some(recorder) = self.recorder.ok().filter(|it| it.has_board()) else {
            return;
        };
        let is_wanted = |trial: &&Rc<Trial>| {
            let is_new = !self.places.contains_key(&trial.case);
            let fits = is_new && trial.case.size().area() <= MAX_CELLS;
            self.hangs += usize::from(fits && trial.hung());
            fits && (!trial.hung() || self.hangs <= MAX_HANGS)
        };
        let candidates = candidates.into_iter().unique_by(|trial| &trial.case);
        let chosen = candidates.filter(is_wanted).take(count).collect_vec();
        let runs = chosen
            .iter()
            .map(|trial| (&trial.case, trial.reply.run.as_deref()));
        let runs = runs.collect_vec().into_par_iter().with_max_len(1);
        let made = runs.map(|(case, run)| recorder.record(case, run));
        let made: Vec<_> = trials.workers.install(|| made.collect());
        for (trial, recording) in chosen.into_iter().zip(made) {
            let place = recording.map(|recording| {
                let (trial, recording) = (Rc::clone(trial), Rc::new(recording));
                self.all.push(Recorded { trial, recording });
                self.all.len() - 1
            });
            self.places.insert(trial.case.clone(), place);
        }
    }

    /// Records a spread of the trials so far, and more wherever a rule is still in doubt.
    pub(super) fn survey(&mut self, trials: &mut Trials) -> Result<(), Error> {
        let rules = &trials.catalogue.rules;
        let failures = |rule| {
            let wrong = trials
                .all
                .iter()
                .filter(move |trial| trial.probe == rule && !trial.is_right());
            wrong.sorted_by_key(|trial| (trial.hung(), trial.case.complexity()))
        };
        let probes = rules
            .iter()
            .flat_map(|&rule| failures(Some(rule)).take(PROBES_PER_RULE));
        let edges: HashSet<_> = trials.puzzle.suite(Suite::Edges).collect();
        let edges = trials.all.iter().filter(|it| edges.contains(&it.case));
        let others = failures(None).take(OTHER_FAILURES).chain(edges);
        self.add(probes.chain(others), usize::MAX, trials);

        for &rule in rules.iter().filter(|&&rule| rule != RuleRef::LIMITS) {
            if !self.is_broken(rule) {
                self.add(failures(Some(rule)), PROBES_PER_RULE, trials);
            }
            if self.status(rule) == Status::Unknown {
                self.add(trials.of_rule(rule), PROBES_PER_RULE, trials);
            }
        }
        if self.has_doubts() {
            self.add(failures(None), OTHER_FAILURES, trials);
        }
        self.hangs = 0;
        for &rule in rules {
            let tried = trials.run(None, self.own_cases(rule))?;
            self.add(&tried, usize::MAX, trials);
        }
        if self.has_doubts() {
            let is_square = |case: &CaseRef| case.size().rows == case.size().cols;
            let random = trials.puzzle.suite(Suite::Random).filter(is_square);
            let squares = trials.run(None, random.take(SQUARE_BOARDS))?;
            self.add(&squares, usize::MAX, trials);
        }
        for Recorded { trial, recording } in &self.all {
            for found in recording.verdict.broken.iter().unique_by(|it| it.rule) {
                let (rule, turn, size) = (found.rule.0, found.turn, trial.case.size());
                let doubt = (found.or_rule, found.weight);
                log::trace!("seen: {rule} in turn {turn} on {size:?}, {doubt:?}");
            }
        }
        Ok(())
    }

    /// The boards on which the program broke a rule, if it did so only after another fault.
    fn own_cases(&self, rule: RuleRef) -> Vec<CaseRef> {
        let seen = self.all.iter().flat_map(|recorded| {
            let own = recorded.broken().iter().filter(move |it| it.rule == rule);
            own.map(move |found| (recorded, found))
        });
        let is_firsthand = |(recorded, found): (&Recorded, _)| !recorded.is_after_a_fault(found);
        if self.is_broken(rule) && seen.clone().any(is_firsthand) {
            return Vec::new();
        }
        let cases = seen.filter_map(|(recorded, found)| match found.weight {
            Weight::Secondhand => recorded.case_from(found.turn),
            _ => recorded.own_case(found.turn),
        });
        let cases = cases.filter(|case| case.unjudged().is_none()).unique();
        let simplest = cases.sorted_by_cached_key(CaseRef::complexity);
        simplest.take(OWN_BOARDS).collect()
    }

    /// Whether something was seen that is not enough to blame a rule.
    fn has_doubts(&self) -> bool {
        let seen = self.all.iter().flat_map(Recorded::broken);
        let mut seen = seen.unique_by(|found| found.rule);
        seen.any(|found| self.rule_of(found).is_none())
    }

    pub(super) fn status(&self, rule: RuleRef) -> Status<'_> {
        let verdicts = self.all.iter().map(|recorded| &recorded.recording.verdict);
        let fails_a_probe = |it: &Recorded| it.trial.probe == Some(rule) && !it.trial.is_right();
        match judge::status(rule, &verdicts.collect_vec()) {
            // One rare fault, met again in cases that were made from it, can look like a pattern.
            Status::Broken(found) if found.rule != rule && !self.all.iter().any(fails_a_probe) => {
                Status::Unknown
            }
            status => status,
        }
    }

    pub(super) fn is_broken(&self, rule: RuleRef) -> bool {
        matches!(self.status(rule), Status::Broken(..))
    }

    /// The rule to blame for one thing that was seen, given all the rest.
    pub(super) fn rule_of(&self, found: &judge::Finding) -> Option<RuleRef> {
        let mut rules = [found.rule].into_iter().chain(found.or_rule);
        rules.find(|&rule| found.is_certain() || self.is_broken(rule))
    }

    /// Whether a wrong answer is seen to begin with a fault in some other rule.
    pub(super) fn blames_another(&self, trial: &Trial, rule: RuleRef) -> bool {
        let recorded = self.get(trial).filter(|_| trial.finished());
        let blamed = recorded.and_then(|it| self.rule_of(it.broken().first()?));
        blamed.is_some_and(|blamed| blamed != rule)
    }

    /// The first thing in a recording that breaks the rule.
    pub(super) fn showing<'r>(
        &self,
        recorded: &'r Recorded,
        rule: RuleRef,
    ) -> Option<&'r judge::Finding> {
        let mut broken = recorded.broken().iter();
        broken.find(|found| {
            (found.rule == rule || found.or_rule == Some(rule))
                && !self.may_be_another_fault(found)
                && self.rule_of(found) == Some(rule)
        })
    }

    /// Such a finding is no example of its rule, even if others show that the rule is broken.
    fn may_be_another_fault(&self, found: &judge::Finding) -> bool {
        let mut verdicts = self.all.iter().map(|it| &it.recording.verdict);
        match found.weight {
            Weight::Unless(fault) => verdicts.any(|it| it.look_alikes.contains(&fault)),
            weight => weight == Weight::Secondhand,
        }
    }

    /// Whether a recording shows a rule broken on a board of the true game.
    pub(super) fn is_firsthand(&self, recorded: &Recorded, rule: RuleRef) -> bool {
        let found = self.showing(recorded, rule);
        found.is_some_and(|found| !recorded.is_after_a_fault(found))
    }

    /// The recordings that show a rule broken, the clearest first: a wrong answer and a precise
    /// sentence, with no other fault before or after it, on a small board.
    pub(super) fn examples(&self, rule: RuleRef) -> Vec<Recorded> {
        let ranked = self.all.iter().filter_map(|recorded| {
            let (found, all) = (self.showing(recorded, rule)?, recorded.broken());
            let is_mixed = all.iter().any(|other| other.rule != found.rule);
            let trial = &recorded.trial;
            let faults = (found.turn > all[0].turn, !trial.finished(), is_mixed);
            let size = (!trial.is_readable(), faults, trial.case.complexity());
            let is_muddled = recorded.beside(found).is_some();
            let is_vague = !found.is_clear_for(rule);
            let doubts = (recorded.is_after_a_fault(found), is_vague, is_muddled);
            Some(((trial.is_right(), doubts, size), recorded))
        });
        let ranked = ranked.sorted_by_key(|&(rank, _)| rank);
        ranked.map(|(_, recorded)| recorded.clone()).collect()
    }
}
