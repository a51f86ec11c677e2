//! Decides which rules pass. A false tick sends the user to look in the wrong place, so any doubt
//! leaves a rule unknown.

use itertools::Itertools;

use super::contrast::{is_commonplace, is_triggered};
use super::diagnose::Diagnosis;
use super::recordings::Recorded;
use super::trial::Trial;
use crate::puzzles::judge::{self, Status};
use crate::puzzles::mistakes::{FaultRef, RuleRef};

/// A rule holds only if at most one of its probes in this many is unexplained. Other rules' faults
/// spoil a few.
const PROBES_PER_UNEXPLAINED: usize = 4;

impl Diagnosis<'_> {
    /// Whether a rule with no finding is known to hold, rather than hidden by another fault.
    pub(super) fn is_cleared(&self, rule: RuleRef) -> bool {
        let (trials, faults) = (&self.trials, self.faults());
        let is_obeyed = self.recordings.status(rule) == Status::Obeyed;
        let untested = trials.catalogue.untested();
        let has_other_cause = self.recordings.all.iter().any(Recorded::is_explained);
        let is_excused = |trial: &Trial| {
            is_obeyed && has_other_cause && trial.finished()
                || untested.is_some_and(|trigger| is_triggered(trigger, trial, faults))
        };
        let own = trials
            .of_rule(rule)
            .filter(|trial| !is_excused(trial) || trial.fits(faults));
        let unexplained = own.clone().filter(|trial| !trial.fits(faults));
        let are_few = unexplained.count() * PROBES_PER_UNEXPLAINED <= own.count();
        let is_guessed = faults.iter().any(|fault| fault.rule == rule);
        let mut mistakes = trials
            .catalogue
            .mistakes
            .iter()
            .filter(|it| it.rule == rule);
        let is_answered = !is_guessed
            && mistakes.all(|&mistake| self.search.rules_out(mistake, trials))
            && !self.is_nearly_all_wrong()
            && !self.keeps_hanging();
        are_few && !self.lacks_edges && !self.is_doubted(rule) && (is_obeyed || is_answered)
    }

    /// Whether something went wrong that may be this rule's fault, and is put down to none.
    fn is_doubted(&self, rule: RuleRef) -> bool {
        let is_side_effect = |it: &FaultRef| it.fault.also_breaks() == Some(rule);
        let mut recordings = self.recordings.all.iter();
        self.faults().iter().any(is_side_effect)
            || self.has_stray_trigger(rule)
            || self.needs_unequal_sides(rule)
            || self.hides_untested_state(rule)
            || recordings.any(|it| self.casts_doubt(it, rule))
    }

    /// Whether the probe that goes furthest into the untested state went wrong. Another fault may
    /// then have kept the program's game from getting that far.
    fn hides_untested_state(&self, rule: RuleRef) -> bool {
        let probes = self.trials.of_rule(rule);
        let untested = probes.filter(|it| self.trials.catalogue.is_untested(&it.case));
        let furthest = untested.max_by_key(|it| it.case.complexity());
        furthest.is_some_and(|it| !it.is_right())
    }

    /// Whether this is the rule for oblong boards, and some other is seen broken on those alone.
    fn needs_unequal_sides(&self, rule: RuleRef) -> bool {
        let sides = self.trials.catalogue.unequal_sides();
        let Some(sides) = sides.filter(|trigger| trigger.mistake.rule == rule) else {
            return false;
        };
        let seen = self.recordings.all.iter().flat_map(|it| {
            let is_oblong = sides.is_in(&it.trial.case, &[]);
            let firsthand = it
                .broken()
                .iter()
                .filter(|found| !it.is_after_a_fault(found));
            firsthand.map(move |found| (found.rule, is_oblong))
        });
        let by_rule = seen.into_group_map();
        by_rule.values().any(|oblong| !oblong.contains(&false))
    }

    /// Whether the program crashed or hung only where one of the rule's triggers is, too seldom
    /// to show it.
    fn has_stray_trigger(&self, rule: RuleRef) -> bool {
        let (trials, faults) = (&self.trials, self.faults());
        let triggers = trials.catalogue.triggers.iter();
        let own = triggers.filter(|it| it.mistake.rule == rule && rule != RuleRef::LIMITS);
        let unfinished = trials.all.iter().filter(|trial| !trial.finished());
        own.cartesian_product(unfinished).any(|(trigger, trial)| {
            is_triggered(trigger, trial, faults)
                && !self.is_known_trigger(trial)
                && !is_commonplace(trial, trials, faults)
        })
    }

    fn casts_doubt(&self, recorded: &Recorded, rule: RuleRef) -> bool {
        let (Recorded { trial, recording }, faults) = (recorded, self.faults());
        let may_break = |found: &judge::Finding| {
            let blamed = self.recordings.rule_of(found);
            found.rule == rule && blamed != Some(rule)
                || found.or_rule == Some(rule) && blamed.is_none()
        };
        let may_hide = |found: &judge::Finding| found.or_rule == Some(rule);
        let fails_its_probe = trial.probe == Some(rule)
            && trial.finished()
            && trial.is_unexplained(faults)
            && !self.trials.catalogue.is_untested(&trial.case);
        let has_known_cause = || {
            trial.fits(faults) && recorded.ends_as(faults)
                || !trial.finished() && self.is_known_trigger(trial)
        };
        fails_its_probe && (!recorded.is_explained() || recorded.broken().iter().any(may_hide))
            || recording.verdict.suspected.contains(&rule) && !has_known_cause()
            || recorded.broken().iter().any(may_break)
    }
}
