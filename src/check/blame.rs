//! Finds the rule behind failures that no fault explains.
//!
//! A board leans on a fault if that fault would change its answer. An unknown fault is taken to lie in the same rule
//! as the known one whose boards are most nearly the boards that fail.

use std::collections::HashMap;
use std::rc::Rc;

use super::boards::{MOST_DRAWN, bulk, has_huge_speed, is_large, is_square};
use super::fit::{plus, without};
use super::lab::{Lab, Trial};
use super::probes;
use crate::mistakes::turret::Role;
use crate::mistakes::{Ending, Fault, Rule, play};
use crate::puzzle::{Kind, Puzzle};

/// Beside the probes, how many of the latest boards are weighed.
const MOST_OTHERS: usize = 120;

/// Something that a board has or lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    LeansOn(Fault),
    UnequalSides,
    ManyCells,
    /// Many turns or many players.
    Long,
    HugeSpeed,
}

impl Feature {
    fn all(kind: Kind) -> impl Iterator<Item = Self> {
        let faults = probes::targets(kind).filter(|&fault| fault != Fault::MinimumStartsAt5000);
        let any_choice = wrong_choices(kind).filter(|fault| {
            matches!(
                fault,
                Fault::RunnerUp {
                    place: 1,
                    turn: None,
                    ..
                }
            )
        });
        faults.chain(any_choice).map(Self::LeansOn).chain([
            Self::UnequalSides,
            Self::ManyCells,
            Self::Long,
            Self::HugeSpeed,
        ])
    }

    fn rule(self, kind: Kind) -> Rule {
        match self {
            Self::LeansOn(fault) => fault.rule(),
            Self::UnequalSides if kind == Kind::Turret => Rule::Shape,
            _ => Rule::Limits,
        }
    }

    pub(super) fn is_in(self, puzzle: &Puzzle, faults: &[Fault]) -> bool {
        self.holds(puzzle, faults, |faults| play(puzzle, faults))
    }

    fn is_in_trial(self, trial: &Trial, faults: &[Fault]) -> bool {
        self.holds(&trial.puzzle, faults, |faults| trial.predicted(faults))
    }

    fn holds(self, puzzle: &Puzzle, faults: &[Fault], play: impl Fn(&[Fault]) -> Ending) -> bool {
        match self {
            Self::LeansOn(fault) if faults.contains(&fault) => {
                play(faults) != play(&without(faults, fault))
            }
            Self::LeansOn(fault) => play(faults) != play(&plus(faults, fault)),
            Self::UnequalSides => !is_square(puzzle),
            Self::ManyCells => puzzle.size().area() > MOST_DRAWN,
            Self::Long => bulk(puzzle)[1] > 8,
            Self::HugeSpeed => has_huge_speed(puzzle),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Blame {
    pub(super) rule: Rule,
    pub(super) feature: Feature,
    /// The failures with that feature: never empty.
    pub(super) failures: Vec<Rc<Trial>>,
}

impl Blame {
    /// Whether this unknown fault could be why a board failed as it did.
    pub(super) fn excuses(&self, trial: &Trial, faults: &[Fault]) -> bool {
        let kind = trial.puzzle.kind();
        let of_the_rule = probes::targets(kind)
            .filter(|fault| fault.rule() == self.rule)
            .map(Feature::LeansOn);
        let mut features = [self.feature].into_iter().chain(of_the_rule);
        (trial.finished() || self.failures.iter().any(|failure| !failure.finished()))
            && features.any(|feature| feature.is_in_trial(trial, faults))
    }
}

fn wrong_choices(kind: Kind) -> impl Iterator<Item = Fault> {
    let roles = [Role::Attacker, Role::Victim]
        .into_iter()
        .filter(move |_| kind == Kind::Turret);
    let turns = roles.flat_map(|role| [None, Some(1), Some(2), Some(3)].map(|turn| (role, turn)));
    turns.flat_map(|(role, turn)| [1, 2].map(|place| Fault::RunnerUp { role, place, turn }))
}

/// The share of the failures whose very number comes from some slip in a rule, not always the same one.
fn share_mimicked(rule: Rule, failed: &[&Rc<Trial>], faults: &[Fault], kind: Kind) -> f64 {
    let slips = probes::targets(kind)
        .chain(wrong_choices(kind))
        .filter(|fault| fault.rule() == rule);
    let slips: Vec<Vec<Fault>> = slips.map(|slip| plus(faults, slip)).collect();
    let mimicked = failed
        .iter()
        .filter(|trial| slips.iter().any(|slip| trial.follows(slip)));
    mimicked.count() as f64 / failed.len().max(1) as f64
}

/// Blames a rule at a time, until the failures that are left are too few to point anywhere.
pub(super) fn blame(
    lab: &Lab,
    faults: &[Fault],
    accounted_for: impl Fn(&Trial) -> bool,
) -> Vec<Blame> {
    let is_untouched = |trial: &Trial| trial.predicted(faults) == trial.predicted(&[]);
    // On a long game, a known fault in a form that the model lacks would pass for an unknown one.
    let fails = |trial: &Trial| {
        trial.is_unexplained(faults) && (trial.probe.is_some() || is_untouched(trial))
    };
    let weighed = lab.trials.iter().filter(|trial| !is_large(&trial.puzzle));
    let mut failed: Vec<&Rc<Trial>> = weighed
        .clone()
        .filter(|trial| fails(trial) && !accounted_for(trial))
        .collect();
    if failed.is_empty() {
        return Vec::new();
    }
    let others = weighed
        .rev()
        .filter(|trial| trial.probe.is_none())
        .take(MOST_OTHERS);
    let passed: Vec<&Rc<Trial>> = lab
        .probes()
        .chain(others)
        .filter(|trial| trial.follows(faults))
        .collect();

    let mut blames: Vec<Blame> = Vec::new();
    loop {
        let mimicked: HashMap<Rule, f64> = Rule::of(lab.kind)
            .iter()
            .map(|&rule| (rule, share_mimicked(rule, &failed, faults, lab.kind)))
            .collect();
        let weigh = |feature: Feature| {
            let rule = feature.rule(lab.kind);
            let has_it = |trial: &&&Rc<Trial>| feature.is_in_trial(trial, faults);
            let failures: Vec<Rc<Trial>> = failed
                .iter()
                .filter(has_it)
                .map(|&trial| Rc::clone(trial))
                .collect();
            if failures.is_empty() {
                return None;
            }
            let count = failures.len() as f64;
            let precision = count / (count + passed.iter().filter(has_it).count() as f64);
            let own = failures
                .iter()
                .filter(|trial| trial.probe == Some(rule))
                .count() as f64;
            let stands_alone =
                blames.is_empty() && failures.iter().any(|trial| is_untouched(trial));
            let convincing = stands_alone || (count >= 2.0 && precision >= 0.5);
            // The Ochiai coefficient of fault localisation, raised where the rule's own probes fail or its slips fit.
            let score = (precision * count / failed.len() as f64).sqrt()
                * (1.0 + own / count / 2.0)
                + mimicked[&rule] / 2.0;
            // One fault in a form that the model lacks is likelier than two.
            let score = score
                + if faults.iter().any(|fault| fault.rule() == rule) {
                    0.25
                } else {
                    0.0
                };
            convincing.then_some((
                score,
                Blame {
                    rule,
                    feature,
                    failures,
                },
            ))
        };
        let best = Feature::all(lab.kind)
            .filter_map(weigh)
            .reduce(|best, next| if next.0 > best.0 { next } else { best });
        let Some((_, blame)) = best else {
            return blames;
        };
        failed.retain(|trial| !blame.excuses(trial, faults));
        blames.push(blame);
    }
}
