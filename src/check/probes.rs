//! Chooses probes: tiny cases that each test one rule.
//!
//! A puzzle's stored probes were found by searching its model (see `tests/probe_search.rs`).
//! Where they do not tell two sets of faults apart, new ones are made by small random changes.

use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::testing::{Catalogue, Probe, ProbeStage, TriggerKind};
use crate::puzzles::{CaseRef, READABLE_CELLS};
use crate::random::Random;

/// How many varied probes are tried on the model, before giving up on finding one.
const MAX_VARIATIONS: usize = 1200;
/// With more changes, little would be left of what made the probe test its rule.
const MAX_CHANGES: usize = 3;
/// How many of a slow trigger's cases every program is given. Each may cost a timeout.
const SLOW_OPENING_CASES: usize = 2;

pub(super) struct Probes {
    catalogue: &'static Catalogue,
    /// By rule, and within a rule those that the fewest faults disturb first.
    pub(super) stored: Vec<Probe>,
}

impl Probes {
    pub(super) fn of(catalogue: &'static Catalogue) -> Self {
        let stored = catalogue.probes.map_or(Vec::new(), |probes| probes());
        Self { catalogue, stored }
    }

    /// The probes that every program is given.
    pub(super) fn opening(&self) -> Vec<(Option<RuleRef>, CaseRef)> {
        let stored = self
            .stored
            .iter()
            .filter(|probe| probe.stage == ProbeStage::Opening);
        let mut cases: Vec<_> = stored
            .map(|probe| (Some(probe.rule), probe.case.clone()))
            .collect();
        for trigger in &self.catalogue.triggers {
            if let TriggerKind::Slow(_, slow) = trigger.kind {
                let slow = slow().into_iter().take(SLOW_OPENING_CASES);
                cases.extend(slow.map(|case| (Some(trigger.mistake.rule), case)));
            }
        }
        cases
    }

    /// A rule's stored probes: either those in reserve, or the rest.
    pub(super) fn of_rule(
        &self,
        rule: RuleRef,
        in_reserve: bool,
    ) -> impl Iterator<Item = CaseRef> + Clone {
        let is_wanted = move |probe: &&Probe| {
            probe.rule == rule && (probe.stage == ProbeStage::Reserve) == in_reserve
        };
        self.stored
            .iter()
            .filter(is_wanted)
            .map(|probe| probe.case.clone())
    }

    /// A rule's probes that are `wanted`: the stored ones, then variations of them, then the
    /// reserve.
    pub(super) fn find(
        &self,
        rule: RuleRef,
        wanted: impl Fn(&CaseRef) -> bool,
    ) -> impl Iterator<Item = CaseRef> {
        let (stored, mut random) = (self.of_rule(rule, false), Random::new(0));
        let seeds = stored.clone().cycle().take(MAX_VARIATIONS);
        let made = seeds.filter_map(move |case| varied(case, &mut random));
        let made = made.filter(|case| case.size().area() <= READABLE_CELLS);
        let is_fair =
            move |case: &CaseRef| rule == RuleRef::LIMITS || !self.catalogue.is_untested(case);
        let all = stored.chain(made).chain(self.of_rule(rule, true));
        all.filter(move |case| wanted(case) && is_fair(case))
    }
}

/// Gives nothing if a change leaves the judge's limits.
pub(super) fn varied(case: CaseRef, random: &mut Random) -> Option<CaseRef> {
    (0..random.count(1..=MAX_CHANGES)).try_fold(case, |case, _| case.model()?.varied(random))
}
