//! The course of a check: probes, then random boards, then the largest.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::blame::{Blame, blame};
use super::boards::{is_large, is_square};
use super::contrast::{self, Contrast, Trigger};
use super::extremes;
use super::fit::{ENOUGH, Fit, without};
use super::lab::{Lab, Trial, smallest};
use super::shrink::shrink_failure;
use crate::mistakes::{Ending, Fault};
use crate::puzzle::{Kind, Puzzle};
use crate::random::Random;
use crate::runner::{Build, Error};

/// How many failures of the random boards are followed up.
const MOST_LEADS: usize = 3;
/// Past this many trials, random boards that pass are only counted.
const MOST_KEPT: usize = 600;

pub(super) struct Inquiry<'a> {
    pub(super) lab: Lab<'a>,
    pub(super) fit: Fit,
    pub(super) contrasts: Vec<Contrast>,
    pub(super) blames: Vec<Blame>,
    /// Random and extreme boards.
    pub(super) stressed: usize,
}

/// How the largest boards went.
pub(super) enum Largest {
    Passed {
        boards: usize,
        slowest: Duration,
    },
    /// Another fault fails them too.
    Hidden {
        boards: usize,
    },
    Failed {
        boards: usize,
        case: Rc<Trial>,
        contrast: Option<Contrast>,
    },
}

impl<'a> Inquiry<'a> {
    /// Runs the probes, and whatever more they call for.
    pub(super) fn open(mut lab: Lab<'a>) -> Result<Self, Error> {
        lab.run(contrast::opening(lab.kind))?;
        let mut inquiry = Self {
            lab,
            fit: Fit::default(),
            contrasts: Vec::new(),
            blames: Vec::new(),
            stressed: 0,
        };
        inquiry.weigh()?;
        Ok(inquiry)
    }

    /// So few boards come out right that no rule can be told from another: the input or the output is at fault.
    pub(super) fn is_hopeless(&self) -> bool {
        let sound = self
            .lab
            .probes()
            .filter(|trial| trial.follows(&self.fit.faults))
            .count();
        sound * 12 < self.lab.probes().count() || self.prints_a_constant()
    }

    fn prints_a_constant(&self) -> bool {
        self.lab
            .probes()
            .filter_map(|trial| trial.printed())
            .collect::<HashSet<_>>()
            .len()
            <= 2
    }

    pub(super) fn has(&self, trigger: Trigger) -> bool {
        self.contrasts
            .iter()
            .any(|contrast| contrast.trigger == trigger)
    }

    fn weigh(&mut self) -> Result<(), Error> {
        if !self.prints_a_constant() {
            self.fit.settle(&mut self.lab)?;
        }
        if self.is_hopeless() {
            return Ok(());
        }
        let (faults, triggers) = (&self.fit.faults, Trigger::of(self.lab.kind));
        let untriggered = blame(&self.lab, faults, |trial| {
            triggers.iter().any(|it| it.accounts_for(trial, faults))
        });
        for trigger in triggers {
            if !self.has(*trigger) {
                self.contrasts
                    .extend(trigger.test(&mut self.lab, faults, &untriggered)?);
            }
        }
        self.blames = blame(&self.lab, faults, |trial| self.has_a_trigger_for(trial));
        // Dropped with no new search: beside an unknown fault, each look-alike would only give way to the next.
        let is_chance = |&fault: &Fault| {
            self.may_be_chance(fault) && self.fit.support(fault, &self.lab).others > 0
        };
        let chance: Vec<Fault> = faults.iter().copied().filter(is_chance).collect();
        if !chance.is_empty() {
            self.fit.dismiss(&chance);
            self.blames = blame(&self.lab, &self.fit.faults, |trial| {
                self.has_a_trigger_for(trial)
            });
        }
        Ok(())
    }

    /// An unknown fault that is off by one gives the numbers of many others, on boards where they are off by one too.
    pub(super) fn may_be_chance(&self, fault: Fault) -> bool {
        let (faults, rest) = (&self.fit.faults, without(&self.fit.faults, fault));
        let others: Vec<&Blame> = self
            .blames
            .iter()
            .filter(|blame| blame.rule != fault.rule())
            .collect();
        let is_solid = |hit: &&Rc<Trial>| {
            let (Some(printed), Ending::Prints(unchanged)) = (hit.printed(), hit.predicted(&rest))
            else {
                return true;
            };
            let is_far = printed
                .0
                .iter()
                .zip(&unchanged.0)
                .any(|(one, other)| one.abs_diff(*other) > 2);
            is_far
                || !others
                    .iter()
                    .any(|blame| blame.excuses(hit, faults) || blame.excuses(hit, &rest))
        };
        !others.is_empty()
            && self
                .fit
                .support(fault, &self.lab)
                .hits
                .iter()
                .filter(is_solid)
                .count()
                < ENOUGH
    }

    pub(super) fn has_a_trigger_for(&self, trial: &Trial) -> bool {
        let triggers = self
            .contrasts
            .iter()
            .map(|contrast| contrast.trigger)
            .chain([Trigger::PastTheJudge]);
        triggers
            .into_iter()
            .any(|trigger| trigger.accounts_for(trial, &self.fit.faults))
    }

    /// Whether a board failed in a way that nothing found so far could cause.
    pub(super) fn is_news(&self, trial: &Trial) -> bool {
        let faults = &self.fit.faults;
        trial.is_unexplained(faults)
            && !self.has_a_trigger_for(trial)
            && !self.blames.iter().any(|blame| blame.excuses(trial, faults))
    }

    /// Whether a board is free of the triggers that are known to fail.
    fn is_worth_running(&self, puzzle: &Puzzle) -> bool {
        self.contrasts
            .iter()
            .all(|contrast| !contrast.trigger.is_in(puzzle, &self.fit.faults))
    }

    /// Tries the extreme boards, and random ones until the budget is spent. A new failure is shrunk and weighed.
    pub(super) fn stress(&mut self, budget: Duration) -> Result<(), Error> {
        let (mut random, mut spent, mut leads) = (Random::new(0), Duration::ZERO, 0);
        let (mut boards, mut examined) = (extremes::edges(self.lab.kind), 0);
        loop {
            let (started, before) = (Instant::now(), self.lab.trials.len());
            boards.retain(|puzzle| self.is_worth_running(puzzle));
            self.lab
                .run(boards.into_iter().map(|puzzle| (None, puzzle)))?;
            self.stressed += self.lab.trials.len() - before;
            spent += started.elapsed();

            let faults = &self.fit.faults;
            let is_lead = |trial: &&Rc<Trial>| {
                trial.probe.is_none()
                    && trial.predicted(faults) == trial.predicted(&[])
                    && self.is_news(trial)
            };
            if let Some(lead) = smallest(self.lab.trials[examined..].iter().filter(is_lead)) {
                self.follow(&lead)?;
                leads += 1;
            } else if before > MOST_KEPT {
                let is_plain =
                    |trial: &Trial| trial.reply.extra.is_none() && trial.reply.undefined.is_none();
                let has_remark = !self.lab.trials[..before]
                    .iter()
                    .all(|trial| is_plain(trial));
                self.lab
                    .forget(before, |trial| has_remark || is_plain(trial));
            }
            examined = self.lab.trials.len();
            if spent >= budget || leads == MOST_LEADS {
                return if self.fit.refine(&self.lab) {
                    self.weigh()
                } else {
                    Ok(())
                };
            }
            let (kind, square) = (self.lab.kind, self.has(Trigger::UnequalSides));
            boards = (0..4 * Lab::workers())
                .filter_map(|_| extremes::random(kind, square, &mut random))
                .collect();
        }
    }

    /// Follows up the saved cases that fail in a way that nothing else has shown.
    pub(super) fn revisit(&mut self, saved: &[Rc<Trial>]) -> Result<(), Error> {
        let news: Vec<&Rc<Trial>> = saved.iter().filter(|trial| self.is_news(trial)).collect();
        for trial in &news {
            self.lab.recall(trial);
        }
        let is_untouched =
            |trial: &&Rc<Trial>| trial.predicted(&self.fit.faults) == trial.predicted(&[]);
        smallest(news.into_iter().filter(is_untouched)).map_or(Ok(()), |lead| self.follow(&lead))
    }

    fn follow(&mut self, lead: &Rc<Trial>) -> Result<(), Error> {
        let shrunk = self.shrunk(lead, |_| true)?;
        if self.lab.kind == Kind::Turret && !is_square(&shrunk.puzzle) {
            // Whether the shape is the point.
            let twin = Trigger::UnequalSides.twin(&shrunk.puzzle, &self.fit.faults);
            self.lab
                .run(twin.map(|twin| (None, twin)))?
                .into_iter()
                .for_each(|twin| self.fit.add_lead(twin));
        }
        self.fit.add_lead(shrunk);
        self.weigh()
    }

    /// Shrinks a failure that no fault explains, among the boards that are `alike` and free of known triggers.
    pub(super) fn shrunk(
        &mut self,
        failure: &Rc<Trial>,
        alike: impl Fn(&Puzzle) -> bool,
    ) -> Result<Rc<Trial>, Error> {
        let faults = &self.fit.faults;
        let mut known: Vec<Trigger> = self
            .contrasts
            .iter()
            .map(|contrast| contrast.trigger)
            .collect();
        known.push(Trigger::PastTheJudge);
        known.retain(|trigger| !trigger.is_in(&failure.puzzle, faults));
        let is_untouched = |trial: &Trial| trial.predicted(faults) == trial.predicted(&[]);
        let worth = |puzzle: &Puzzle| {
            alike(puzzle) && known.iter().all(|trigger| !trigger.is_in(puzzle, faults))
        };
        let fails = |trial: &Trial| {
            trial.is_unexplained(faults) && (is_untouched(trial) || !is_untouched(failure))
        };
        shrink_failure(&mut self.lab, failure, worth, fails)
    }

    /// Runs the largest boards one at a time, so that each is timed fairly, up to the first that fails.
    pub(super) fn try_largest(&mut self, saved: Vec<Puzzle>) -> Result<Largest, Error> {
        let mut failures = self.blames.iter().flat_map(|blame| &blame.failures);
        if self.is_hopeless() || self.has(Trigger::OpenBoard) || failures.any(|trial| trial.hung())
        {
            return Ok(Largest::Hidden { boards: 0 });
        }
        let faults = self.fit.faults.clone();
        let (mut boards, mut slowest, mut hidden) = (0, Duration::ZERO, false);
        for mut puzzle in saved.into_iter().chain(extremes::largest(self.lab.kind)) {
            // With a wrong search, one long move says nothing new and may take minutes.
            if !faults.is_empty()
                && matches!(&puzzle, Puzzle::Expansion(game) if game.speeds().iter().any(|&speed| speed > 1000))
            {
                continue;
            }
            for trigger in [Trigger::LastTurret, Trigger::Pocket] {
                if self.has(trigger) && trigger.is_in(&puzzle, &faults) {
                    puzzle = trigger.twin(&puzzle, &faults).unwrap_or(puzzle);
                }
            }
            let trial = self.lab.run_one(&puzzle)?;
            let trial = self.lab.confirm(&trial)?;
            (boards, slowest) = (boards + 1, slowest.max(trial.reply.elapsed));
            if trial.is_right() || trial.follows(&faults) {
                continue;
            }
            let has_other_faults =
                !(faults.is_empty() && self.blames.is_empty()) || self.has(Trigger::UnequalSides);
            let crashes_anyway = self
                .blames
                .iter()
                .flat_map(|blame| &blame.failures)
                .any(|trial| !trial.finished());
            if self.has_a_trigger_for(&trial)
                || (has_other_faults && (trial.finished() || crashes_anyway))
            {
                hidden |= !Trigger::PastTheJudge.accounts_for(&trial, &faults);
            } else if trial.hung() {
                return Ok(Largest::Failed {
                    boards,
                    contrast: self.time_twins(&trial)?,
                    case: trial,
                });
            } else {
                let case = self.shrunk(&trial, |_| true)?;
                return Ok(Largest::Failed {
                    boards,
                    case: self.with_sanitizer(case)?,
                    contrast: None,
                });
            }
        }
        Ok(if hidden {
            Largest::Hidden { boards }
        } else {
            Largest::Passed { boards, slowest }
        })
    }

    /// A large board is run on the plain build, but the checked one may know the line.
    fn with_sanitizer(&self, case: Rc<Trial>) -> Result<Rc<Trial>, Error> {
        if !is_large(&case.puzzle) {
            return Ok(case);
        }
        let checked = self
            .lab
            .time(&case.puzzle, self.lab.limit, Build::Checked)?;
        Ok(if checked.is_right() || checked.hung() {
            case
        } else {
            checked
        })
    }

    /// After a timeout, looks for several boards that take far longer than their twins.
    fn time_twins(&self, slow: &Rc<Trial>) -> Result<Option<Contrast>, Error> {
        let (trigger, boards): (_, Vec<Puzzle>) = match self.lab.kind {
            Kind::Turret => (
                Trigger::OpenBoard,
                extremes::open_boards(1000)
                    .into_iter()
                    .filter(is_large)
                    .collect(),
            ),
            Kind::Expansion => (
                Trigger::ManyRounds,
                [500, 550, 600]
                    .into_iter()
                    .filter_map(extremes::corridor)
                    .collect(),
            ),
        };
        let mut failures = vec![Rc::clone(slow)];
        for puzzle in boards
            .iter()
            .filter(|&puzzle| *puzzle != slow.puzzle)
            .take(ENOUGH)
        {
            let Some(twin) = trigger.twin(puzzle, &self.fit.faults) else {
                return Ok(None);
            };
            let twin = self.lab.time(&twin, self.lab.limit, Build::Plain)?;
            let trial = self.lab.time(
                puzzle,
                Duration::from_millis(300) + twin.reply.elapsed * 8,
                Build::Plain,
            )?;
            if !twin.finished() || !trial.hung() {
                return Ok(None);
            }
            failures.push(trial);
        }
        Ok(Some(Contrast { trigger, failures }))
    }
}
