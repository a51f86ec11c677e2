//! Finds the faults with which the model prints what the program prints, and tests each against its rivals.

use std::cmp::Reverse;
use std::mem::discriminant;
use std::rc::Rc;

use super::boards::is_square;
use super::lab::{Lab, Trial};
use super::{blast, probes};
use crate::mistakes::turret::{Alone, Blast};
use crate::mistakes::{Ending, Fault, Mistake, Rule, play};
use crate::puzzle::{Kind, Puzzle};
use crate::runner::Error;

/// How many separate boards must bear a fault out.
pub(super) const ENOUGH: usize = 3;
const MOST_FAULTS: usize = 8;
const MOST_ROUNDS: usize = 10;

/// The faults that explain the program's numbers.
#[derive(Clone, Debug, Default)]
pub(super) struct Fit {
    pub(super) faults: Vec<Fault>,
    /// What the nine boards measured, if they were run and agree on a shape.
    pub(super) blast: Option<Blast>,
    /// Faults that fitted by chance, and that more boards did not bear out.
    dismissed: Vec<Fault>,
    /// Small failures found after the probes.
    leads: Vec<Rc<Trial>>,
}

/// What the boards on which a fault changes the answer say about it.
pub(super) struct Support {
    /// The program printed the fault's number.
    pub(super) hits: Vec<Rc<Trial>>,
    /// It printed the number that it would without the fault.
    pub(super) refutations: usize,
    pub(super) others: usize,
}

pub(super) fn without(faults: &[Fault], fault: Fault) -> Vec<Fault> {
    faults
        .iter()
        .copied()
        .filter(|&other| other != fault)
        .collect()
}

/// Adds a fault, in place of any other form of the same thing.
pub(super) fn plus(faults: &[Fault], fault: Fault) -> Vec<Fault> {
    let family = |fault: Fault| (discriminant(&fault), fault.mistake(), fault.rule());
    faults
        .iter()
        .copied()
        .filter(|&other| family(other) != family(fault))
        .chain([fault])
        .collect()
}

/// Whether both print a number, and not the same one.
pub(super) fn differ(one: &Ending, other: &Ending) -> bool {
    matches!((one, other), (Ending::Prints(one), Ending::Prints(other)) if one != other)
}

/// The faults that give a number to match. The others are named by contrast.
fn suspects(kind: Kind) -> impl Iterator<Item = Fault> {
    probes::targets(kind).filter(|fault| {
        !matches!(
            fault,
            Fault::WrongSide(_)
                | Fault::NoStop(Alone::Crashes)
                | Fault::MinimumStartsAt5000
                | Fault::WaitsForFullBoard
        )
    })
}

impl Fit {
    pub(super) fn add_lead(&mut self, trial: Rc<Trial>) {
        self.leads.push(trial);
    }

    pub(super) fn dismiss(&mut self, faults: &[Fault]) {
        self.faults.retain(|fault| !faults.contains(fault));
        self.dismissed.extend(faults);
    }

    /// Takes up the random boards that another form of a known mistake would explain, and says if there were any.
    pub(super) fn refine(&mut self, lab: &Lab) -> bool {
        let is_known = |form: &Fault| {
            form.mistake().is_some() && self.faults.iter().any(|it| it.mistake() == form.mistake())
        };
        let forms: Vec<Vec<Fault>> = suspects(lab.kind)
            .filter(is_known)
            .map(|form| plus(&self.faults, form))
            .collect();
        let telling = lab.trials.iter().filter(|trial| {
            trial.probe.is_none()
                && !trial.follows(&self.faults)
                && forms.iter().any(|form| trial.follows(form))
        });
        let before = self.leads.len();
        self.leads.extend(telling.take(2 * ENOUGH).cloned());
        self.leads.len() > before
    }

    /// Guesses, runs the boards that would show the guess to be wrong, and guesses again, until nothing changes.
    pub(super) fn settle(&mut self, lab: &mut Lab) -> Result<(), Error> {
        for _ in 0..MOST_ROUNDS {
            self.faults = self.best(lab);
            if self.blast.is_none() && blast::is_in_doubt(lab, &self.faults) {
                self.blast = blast::measure(lab, &self.faults)?;
                self.faults = self.best(lab);
            }
            let mut boards: Vec<_> = self
                .faults
                .iter()
                .flat_map(|&fault| self.tests_of(fault, lab))
                .collect();
            if boards.is_empty() {
                let weak = self.weak(lab);
                if !weak.is_empty() {
                    self.dismissed.extend(weak);
                    continue;
                }
                boards = self.tests_of_the_hidden(lab);
            }
            if boards.is_empty() {
                break;
            }
            lab.run(
                boards
                    .into_iter()
                    .map(|(rule, puzzle)| (Some(rule), puzzle)),
            )?;
        }
        while let Some(&weak) = self.weak(lab).last() {
            self.faults = without(&self.faults, weak);
        }
        Ok(())
    }

    pub(super) fn support(&self, fault: Fault, lab: &Lab) -> Support {
        let rest = without(&self.faults, fault);
        let mut support = Support {
            hits: Vec::new(),
            refutations: 0,
            others: 0,
        };
        for trial in self.evidence(lab) {
            if !differ(&trial.predicted(&self.faults), &trial.predicted(&rest)) {
                continue;
            }
            if trial.follows(&self.faults) {
                support.hits.push(Rc::clone(trial));
            } else if trial.follows(&rest) {
                support.refutations += 1;
            } else {
                support.others += 1;
            }
        }
        support
    }

    /// The other mistakes that would explain the program as well as this fault does.
    pub(super) fn rivals(&self, fault: Fault, lab: &Lab) -> Vec<Vec<Fault>> {
        let (rest, hits) = (without(&self.faults, fault), self.support(fault, lab).hits);
        let score = self.score(&self.faults, lab);
        let others = self.candidates(lab.kind).filter(|other| {
            !self.faults.contains(other)
                && (other.mistake(), other.rule()) != (fault.mistake(), fault.rule())
        });
        let is_as_good = |rival: &Vec<Fault>| {
            hits.iter().all(|hit| hit.follows(rival)) && self.score(rival, lab) >= score
        };
        others
            .map(|other| plus(&rest, other))
            .filter(is_as_good)
            .collect()
    }

    /// Whether a board shows that the program does not make a mistake.
    pub(super) fn rules_out(&self, mistake: Mistake, lab: &Lab) -> bool {
        let mut forms = suspects(lab.kind)
            .filter(|form| form.mistake() == Some(mistake))
            .peekable();
        forms.peek().is_none()
            || forms.any(|form| {
                self.showing(form, lab)
                    .any(|trial| trial.follows(&self.faults))
            })
    }

    fn showing<'a>(&'a self, fault: Fault, lab: &'a Lab) -> impl Iterator<Item = &'a Rc<Trial>> {
        let with = plus(&self.faults, fault);
        let own = self
            .evidence(lab)
            .filter(move |trial| trial.probe == Some(fault.rule()));
        own.filter(move |trial| differ(&trial.predicted(&self.faults), &trial.predicted(&with)))
    }

    /// Boards with N ≠ M are left out, since no model says what mixing up the sides does to them.
    fn evidence<'a>(&'a self, lab: &'a Lab) -> impl Iterator<Item = &'a Rc<Trial>> {
        let trials = lab
            .probes()
            .filter(|trial| trial.probe != Some(Rule::Limits))
            .chain(&self.leads);
        trials.filter(|trial| lab.kind == Kind::Expansion || is_square(&trial.puzzle))
    }

    fn candidates(&self, kind: Kind) -> impl Iterator<Item = Fault> {
        let measured = self
            .blast
            .filter(|&blast| blast != Blast::TRUE)
            .map(Fault::Splash);
        let detours = self
            .faults
            .iter()
            .any(|fault| fault.picks_another_path())
            .then(Fault::detours);
        measured
            .into_iter()
            .chain(suspects(kind))
            .chain(detours.into_iter().flatten())
    }

    fn score(&self, faults: &[Fault], lab: &Lab) -> usize {
        self.evidence(lab)
            .filter(|trial| trial.follows(faults))
            .count()
    }

    /// More boards explained is better, and then fewer faults.
    fn worth(&self, faults: &[Fault], lab: &Lab) -> (usize, Reverse<usize>) {
        (self.score(faults, lab), Reverse(faults.len()))
    }

    /// One fault can half explain two, and so stand in their way: if boards are left over, tries without each in turn.
    fn best(&self, lab: &Lab) -> Vec<Fault> {
        let first = self.climb(&self.faults, &self.dismissed, lab);
        let left = self
            .evidence(lab)
            .filter(|trial| trial.printed().is_some() && !trial.follows(&first))
            .count();
        // With many left over the cause is an unknown fault, and the search would be long and find nothing.
        if left == 0 || first.len() > 3 || left * 5 > self.evidence(lab).count() {
            return first;
        }
        let others = first
            .iter()
            .map(|&fault| self.climb(&first, &[&self.dismissed[..], &[fault]].concat(), lab));
        others.fold(first.clone(), |best, other| {
            if self.worth(&other, lab) > self.worth(&best, lab) {
                other
            } else {
                best
            }
        })
    }

    /// Adds, swaps or drops one fault at a time, for as long as that is better.
    fn climb(&self, start: &[Fault], barred: &[Fault], lab: &Lab) -> Vec<Fault> {
        let worth = |faults: &[Fault]| self.worth(faults, lab);
        let mut faults: Vec<Fault> = start
            .iter()
            .copied()
            .filter(|fault| !barred.contains(fault))
            .collect();
        loop {
            let open: Vec<&Rc<Trial>> = self
                .evidence(lab)
                .filter(|trial| trial.printed().is_some() && !trial.follows(&faults))
                .collect();
            let fewer: Vec<Vec<Fault>> = faults
                .iter()
                .map(|&fault| without(&faults, fault))
                .collect();
            let added_to = |bases: &[Vec<Fault>]| -> Vec<Vec<Fault>> {
                let allowed = self
                    .candidates(lab.kind)
                    .filter(|fault| !barred.contains(fault));
                let sets =
                    allowed.flat_map(|fault| bases.iter().map(move |base| plus(base, fault)));
                sets.filter(|set| {
                    set.len() <= MOST_FAULTS && open.iter().any(|trial| trial.follows(set))
                })
                .collect()
            };
            let now = worth(&faults);
            // Of equals the first wins, which is the commoner form.
            let better = |sets: Vec<Vec<Fault>>| {
                sets.into_iter()
                    .rev()
                    .max_by_key(|set| worth(set))
                    .filter(|set| worth(set) > now)
            };
            let next =
                better(fewer.clone()).or_else(|| better(added_to(std::slice::from_ref(&faults))));
            match next
                .or_else(|| better(added_to(&fewer)))
                .or_else(|| better(self.merged(&faults, barred, lab)))
            {
                Some(next) => faults = next,
                None => return faults,
            }
        }
    }

    /// The sets in which one fault stands for two, as never storing attacks does for two skipped tie-breaks.
    fn merged(&self, faults: &[Fault], barred: &[Fault], lab: &Lab) -> Vec<Vec<Fault>> {
        let mut sets = Vec::new();
        for (index, &one) in faults.iter().enumerate() {
            for &other in &faults[..index] {
                let rest = without(&without(faults, one), other);
                let lost: Vec<_> = self
                    .evidence(lab)
                    .filter(|trial| trial.follows(faults) && !trial.follows(&rest))
                    .collect();
                let allowed = self
                    .candidates(lab.kind)
                    .filter(|fault| !barred.contains(fault));
                sets.extend(
                    allowed
                        .map(|fault| plus(&rest, fault))
                        .filter(|set| lost.iter().all(|trial| trial.follows(set))),
                );
            }
        }
        sets
    }

    fn weak(&self, lab: &Lab) -> Vec<Fault> {
        let is_weak = |&fault: &Fault| {
            let Support {
                hits, refutations, ..
            } = self.support(fault, lab);
            hits.len() < ENOUGH || refutations * ENOUGH > hits.len()
        };
        self.faults.iter().copied().filter(is_weak).collect()
    }

    /// New boards on which a fault has a number of its own, and ones that tell it from each rival.
    fn tests_of(&self, fault: Fault, lab: &Lab) -> Vec<(Rule, Puzzle)> {
        let Support {
            hits,
            refutations,
            others,
        } = self.support(fault, lab);
        let gave_up = refutations >= 2 || others >= 2 * ENOUGH + hits.len();
        let own = hits
            .iter()
            .filter(|hit| hit.probe == Some(fault.rule()))
            .count();
        let wanted = if gave_up {
            0
        } else {
            (ENOUGH + 2).saturating_sub(own)
        };
        let mut boards = self.separating(fault.rule(), &without(&self.faults, fault), wanted, lab);
        if boards.is_empty() && !gave_up && fault.picks_another_path() {
            boards = self.tests_of_shortness(fault, lab);
        }
        if boards.is_empty() && !gave_up {
            for rival in self.rivals(fault, lab).iter().take(4) {
                let mut rules = [fault.rule()]
                    .into_iter()
                    .chain(rival.last().map(|other| other.rule()));
                let found = rules.find_map(|rule| {
                    Some(self.separating(rule, rival, 2, lab)).filter(|found| !found.is_empty())
                });
                boards.extend(found.unwrap_or_default());
            }
        }
        boards
    }

    /// New boards on which a path that is not a shortest one would show. The probes are too sparse for that.
    fn tests_of_shortness(&self, fault: Fault, lab: &Lab) -> Vec<(Rule, Puzzle)> {
        let rest = without(&self.faults, fault);
        let is_telling = |puzzle: &Puzzle| {
            let ours = play(puzzle, &self.faults);
            Fault::detours()
                .filter(|&detour| differ(&ours, &play(puzzle, &plus(&rest, detour))))
                .count()
                >= 12
        };
        let boards = probes::roomy().filter(is_telling).take(ENOUGH + 1);
        boards
            .filter(|puzzle| !lab.has_tried(puzzle))
            .map(|puzzle| (Rule::Laser, puzzle))
            .collect()
    }

    /// New boards for the mistakes that the faults found so far keep off their usual probes.
    fn tests_of_the_hidden(&self, lab: &Lab) -> Vec<(Rule, Puzzle)> {
        let tests = |&mistake: &Mistake| {
            let forms: Vec<Fault> = suspects(lab.kind)
                .filter(|form| form.mistake() == Some(mistake))
                .collect();
            let is_seen = |form: &Fault| {
                self.faults.contains(form) || self.showing(*form, lab).next().is_some()
            };
            let form = forms.first().filter(|_| !forms.iter().any(is_seen))?;
            Some(self.separating(form.rule(), &plus(&self.faults, *form), 2, lab))
        };
        Mistake::of(lab.kind)
            .iter()
            .filter_map(tests)
            .flatten()
            .collect()
    }

    /// Untried boards on which these faults and the others give different numbers.
    fn separating(
        &self,
        rule: Rule,
        others: &[Fault],
        count: usize,
        lab: &Lab,
    ) -> Vec<(Rule, Puzzle)> {
        // A board that ends early or leaves a pocket may stop the program for another reason.
        let trap = if lab.kind == Kind::Turret {
            Fault::NoStop(Alone::Crashes)
        } else {
            Fault::WaitsForFullBoard
        };
        let is_trapped = lab
            .probes()
            .any(|trial| trial.probe == Some(trap.rule()) && !trial.finished());
        let ours = if is_trapped && rule != trap.rule() {
            plus(&self.faults, trap)
        } else {
            self.faults.clone()
        };
        let separates = |puzzle: &Puzzle| {
            !lab.has_tried(puzzle) && differ(&play(puzzle, &ours), &play(puzzle, others))
        };
        probes::find(lab.kind, rule, separates)
            .take(count)
            .map(|puzzle| (rule, puzzle))
            .collect()
    }
}
