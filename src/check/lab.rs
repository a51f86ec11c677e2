//! Runs boards on the program in parallel, once each, and keeps the results.

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;

use super::boards::{bulk, has_huge_speed, is_large};
use super::subject::{Outcome, Reply, Subject};
use crate::mistakes::{self, Ending, Fault, Rule};
use crate::puzzle::{Answer, Kind, Puzzle};
use crate::runner::{Build, Error};

/// The least that a small board is given before it counts as stalled.
const LEAST_PATIENCE: Duration = Duration::from_millis(300);

/// One board, and what the program did with it.
#[derive(Debug)]
pub(crate) struct Trial {
    pub(crate) puzzle: Puzzle,
    pub(crate) right: Answer,
    pub(crate) reply: Reply,
    /// The rule that the board was chosen to test.
    pub(super) probe: Option<Rule>,
    /// The search for faults asks the model the same questions many times.
    predictions: RefCell<HashMap<Vec<Fault>, Ending>>,
}

impl Trial {
    pub(super) fn new(puzzle: Puzzle, reply: Reply, probe: Option<Rule>) -> Rc<Self> {
        Rc::new(Self {
            right: puzzle.clone().solve(),
            puzzle,
            reply,
            probe,
            predictions: RefCell::default(),
        })
    }

    pub(super) fn printed(&self) -> Option<&Answer> {
        if let Outcome::Printed(answer) = &self.reply.outcome {
            Some(answer)
        } else {
            None
        }
    }

    pub(super) fn is_right(&self) -> bool {
        self.printed() == Some(&self.right)
    }

    pub(super) fn hung(&self) -> bool {
        matches!(self.reply.outcome, Outcome::Stalled(_) | Outcome::Flooded)
    }

    pub(super) fn finished(&self) -> bool {
        matches!(
            self.reply.outcome,
            Outcome::Printed(_) | Outcome::Garbled(_)
        )
    }

    pub(super) fn predicted(&self, faults: &[Fault]) -> Ending {
        if faults.is_empty() {
            return Ending::Prints(self.right.clone());
        }
        let mut predictions = self.predictions.borrow_mut();
        predictions
            .entry(faults.to_vec())
            .or_insert_with(|| mistakes::play(&self.puzzle, faults))
            .clone()
    }

    /// It printed exactly what a program with these faults would.
    pub(super) fn follows(&self, faults: &[Fault]) -> bool {
        self.printed()
            .is_some_and(|printed| matches!(self.predicted(faults), Ending::Prints(answer) if answer == *printed))
    }

    /// It is wrong, and these faults do not say why.
    pub(super) fn is_unexplained(&self, faults: &[Fault]) -> bool {
        !self.is_right()
            && matches!(self.predicted(faults), Ending::Prints(answer) if self.printed() != Some(&answer))
    }
}

pub(super) fn smallest<'a>(trials: impl IntoIterator<Item = &'a Rc<Trial>>) -> Option<Rc<Trial>> {
    trials
        .into_iter()
        .min_by_key(|trial| bulk(&trial.puzzle))
        .cloned()
}

pub(super) struct Lab<'a> {
    pub(super) kind: Kind,
    pub(super) limit: Duration,
    /// In the order in which they were run.
    pub(super) trials: Vec<Rc<Trial>>,
    subject: &'a dyn Subject,
    progress: &'a ProgressBar,
    places: HashMap<Puzzle, usize>,
    /// How long a small board is given at first, so that a program that hangs on many does not take minutes.
    patience: Duration,
    /// A board has outlasted the whole limit, so a stall is no longer put down to a slow machine.
    hangs: bool,
}

impl<'a> Lab<'a> {
    /// `start_up` is how long the program took on a trivial board.
    pub(super) fn new(
        subject: &'a dyn Subject,
        kind: Kind,
        limit: Duration,
        start_up: Duration,
        progress: &'a ProgressBar,
    ) -> Self {
        let patience = (LEAST_PATIENCE + start_up * 5).min(limit);
        Self {
            kind,
            limit,
            trials: Vec::new(),
            subject,
            progress,
            places: HashMap::new(),
            patience,
            hangs: false,
        }
    }

    pub(super) fn workers() -> usize {
        thread::available_parallelism()
            .map_or(1, NonZeroUsize::get)
            .min(8)
    }

    pub(super) fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.places.contains_key(puzzle)
    }

    pub(super) fn probes(&self) -> impl Iterator<Item = &Rc<Trial>> {
        self.trials.iter().filter(|trial| trial.probe.is_some())
    }

    pub(super) fn run_one(&mut self, puzzle: &Puzzle) -> Result<Rc<Trial>, Error> {
        self.run([(None, puzzle.clone())])?;
        Ok(Rc::clone(&self.trials[self.places[puzzle]]))
    }

    /// Runs the boards that are new, and gives every board's trial. A board with a rule is a probe.
    pub(super) fn run(
        &mut self,
        boards: impl IntoIterator<Item = (Option<Rule>, Puzzle)>,
    ) -> Result<Vec<Rc<Trial>>, Error> {
        let boards: Vec<(Option<Rule>, Puzzle)> = boards.into_iter().collect();
        let mut fresh: Vec<&(Option<Rule>, Puzzle)> = Vec::new();
        for board @ (probe, puzzle) in &boards {
            match self.places.get(puzzle) {
                // A saved case is often a probe as well.
                Some(&place) if probe.is_some() && self.trials[place].probe.is_none() => {
                    self.trials[place] =
                        Trial::new(puzzle.clone(), self.trials[place].reply.clone(), *probe);
                }
                None if fresh.iter().all(|(_, other)| other != puzzle) => fresh.push(board),
                _ => {}
            }
        }
        let replies = self.replies(&fresh.iter().map(|(_, puzzle)| puzzle).collect::<Vec<_>>())?;
        let first = self.trials.len();
        for ((probe, puzzle), reply) in fresh.into_iter().zip(replies) {
            self.places.insert(puzzle.clone(), self.trials.len());
            self.trials.push(Trial::new(puzzle.clone(), reply, *probe));
        }
        let mut stalled: Vec<Rc<Trial>> = self.trials[first..]
            .iter()
            .filter(|trial| trial.hung())
            .cloned()
            .collect();
        stalled.sort_by_key(|trial| bulk(&trial.puzzle));
        for trial in stalled {
            if !self.hangs {
                self.confirm(&trial)?;
            }
        }
        Ok(boards
            .iter()
            .map(|(_, puzzle)| Rc::clone(&self.trials[self.places[puzzle]]))
            .collect())
    }

    /// Gives a board that stalled the whole limit, with nothing else running and as the judge would build it.
    pub(super) fn confirm(&mut self, trial: &Rc<Trial>) -> Result<Rc<Trial>, Error> {
        let place = self.places[&trial.puzzle];
        if matches!(self.trials[place].reply.outcome, Outcome::Stalled(time) if time < self.limit) {
            let reply = self
                .subject
                .reply(&trial.puzzle, self.limit, Build::Plain)?;
            self.trials[place] = Trial::new(trial.puzzle.clone(), reply, trial.probe);
            if self.trials[place].finished() {
                self.patience = self
                    .patience
                    .max(self.trials[place].reply.elapsed * 2)
                    .min(self.limit);
            }
        }
        self.hangs |= self.trials[place].hung();
        Ok(Rc::clone(&self.trials[place]))
    }

    /// Runs a board alone and keeps no record, for a time that is only compared with another.
    pub(super) fn time(
        &self,
        puzzle: &Puzzle,
        limit: Duration,
        build: Build,
    ) -> Result<Rc<Trial>, Error> {
        Ok(Trial::new(
            puzzle.clone(),
            self.subject.reply(puzzle, limit.min(self.limit), build)?,
            None,
        ))
    }

    /// Drops the latest trials that are of no interest, so that a long budget does not fill the memory.
    pub(super) fn forget(&mut self, since: usize, dull: impl Fn(&Trial) -> bool) {
        for trial in self.trials.split_off(since) {
            if dull(&trial) {
                self.places.remove(&trial.puzzle);
            } else {
                self.places.insert(trial.puzzle.clone(), self.trials.len());
                self.trials.push(trial);
            }
        }
    }

    /// Takes back a trial that was forgotten.
    pub(super) fn recall(&mut self, trial: &Rc<Trial>) {
        let place = *self
            .places
            .entry(trial.puzzle.clone())
            .or_insert(self.trials.len());
        match self.trials.get_mut(place) {
            Some(known) if known.is_right() => *known = Rc::clone(trial),
            Some(_) => {}
            None => self.trials.push(Rc::clone(trial)),
        }
    }

    fn replies(&self, puzzles: &[&Puzzle]) -> Result<Vec<Reply>, Error> {
        let (subject, progress, next) = (self.subject, self.progress, AtomicUsize::new(0));
        // Short of the limit, so that `confirm` always runs a stalled board again alone.
        let (limit, patience) = (self.limit, self.patience.min(self.limit.mul_f32(0.9)));
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let reply = |index: usize| {
                let puzzle = puzzles.get(index)?;
                let build = if is_large(puzzle) || has_huge_speed(puzzle) {
                    Build::Plain
                } else {
                    Build::Checked
                };
                let reply = subject.reply(
                    puzzle,
                    if is_large(puzzle) { limit } else { patience },
                    build,
                );
                progress.inc(1);
                Some((index, reply))
            };
            indices.map_while(reply).collect::<Vec<_>>()
        };
        progress.set_length(progress.position() + puzzles.len() as u64);
        let mut replies: Vec<_> = thread::scope(|scope| {
            let helpers: Vec<_> = (1..Self::workers().min(puzzles.len()))
                .map(|_| scope.spawn(work))
                .collect();
            let own = work();
            let joined = helpers.into_iter().map(|helper| {
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            joined.flatten().chain(own).collect()
        });
        replies.sort_by_key(|&(index, _)| index);
        replies.into_iter().map(|(_, reply)| reply).collect()
    }
}
