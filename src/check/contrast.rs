//! Names the mistakes that give no answer to match: cases with a trigger fail, and their twins
//! without it pass.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use super::MIN_SUPPORT;
use super::trial::Trial;
use super::trials::Trials;
use crate::puzzles::CaseRef;
use crate::puzzles::mistakes::{FaultRef, Prediction, plus};
use crate::puzzles::testing::{Trigger, TriggerKind};
use crate::runner::Error;

/// At most this many failed probes are paired with twins, and as many new cases. Each may cost a
/// timeout.
const MAX_CASES: usize = 16;
/// With fewer pairs than this a rule is not failed. It takes `MIN_SUPPORT` to name the mistake as
/// well.
const MIN_PAIRS: usize = 2;
/// A twin that fails too points to another cause. Each must be outweighed by this many that pass.
const PAIRS_PER_FAILED_TWIN: usize = 2;

#[derive(Clone)]
pub(super) struct Contrast {
    pub(super) trigger: &'static Trigger,
    /// Cases that fail, each with a twin that passes: never empty.
    pub(super) failures: Vec<Rc<Trial>>,
}

/// Whether a case has the trigger, and failed as the trigger would make it fail.
pub(super) fn is_triggered(trigger: &Trigger, trial: &Trial, faults: &[FaultRef]) -> bool {
    let fails_so = match trigger.kind {
        TriggerKind::UnequalSides | TriggerKind::Untested(..) => trial.is_unexplained(faults),
        TriggerKind::Ending(fault) if !trial.finished() => {
            trial.hung() || trial.predicted(&plus(faults, fault)) != Prediction::Hangs
        }
        TriggerKind::Slow(..) => trial.hung(),
        TriggerKind::Ending(_) | TriggerKind::SlowWhenLarge(_) => false,
    };
    fails_so && trigger.is_in(&trial.case, faults)
}

/// Whether a case with no trigger at all failed in the same way, so that this failure says nothing
/// of its trigger.
pub(super) fn is_commonplace(failure: &Trial, trials: &Trials, faults: &[FaultRef]) -> bool {
    let triggers = &trials.catalogue.triggers;
    trials.all.iter().any(|other| {
        let has_trigger = |trigger| is_triggered(trigger, other, faults);
        other.fails_like(failure)
            && other.is_unexplained(faults)
            && !triggers.iter().any(has_trigger)
    })
}

/// Once a case with the trigger has failed, tries more of them and their twins.
pub(super) fn test(
    trigger: &'static Trigger,
    trials: &mut Trials,
    faults: &[FaultRef],
) -> Result<Option<Contrast>, Error> {
    let has_failed = |trial: &&Rc<Trial>| is_triggered(trigger, trial, faults);
    let is_telling =
        |trial: &Rc<Trial>| trigger.is_warning() || !is_commonplace(trial, trials, faults);
    if !trials.all.iter().filter(has_failed).any(is_telling) {
        return Ok(None);
    }
    if let TriggerKind::Untested(_, tested_cases) = trigger.kind {
        let controls = trials.run(None, tested_cases())?;
        if controls.iter().any(|trial| trial.is_unexplained(faults)) {
            log::debug!(
                "not {}: it also fails what the judge tests",
                trigger.mistake.id
            );
            return Ok(None);
        }
    }
    // Only probes count: the cases that were met while shrinking one failure are not separate
    // evidence.
    let failed = trials.of_probes().filter(has_failed);
    let failed = failed.map(|trial| trial.case.clone()).collect_vec();
    let more = cases_with(trigger, &failed, trials, faults).into_iter();
    let more = more.filter(|case| !trials.has_tried(case)).take(MAX_CASES);
    let simplest = failed.into_iter().sorted_by_key(CaseRef::complexity);
    let cases = simplest.take(MAX_CASES).chain(more).collect_vec();

    let (mut failures, mut failed_twins) = (Vec::new(), 0);
    for batch in cases.chunks(MIN_SUPPORT) {
        let mut failed = trials.run(Some(trigger.mistake.rule), batch.to_vec())?;
        failed.retain(|trial| {
            has_failed(&trial) && (trigger.is_warning() || !is_commonplace(trial, trials, faults))
        });
        let pair = |trial: Rc<Trial>| Some(((trigger.twin)(&trial.case, faults)?, trial));
        let (twins, failed): (Vec<_>, Vec<_>) = failed.into_iter().filter_map(pair).unzip();
        for (twin, trial) in trials.run(None, twins)?.iter().zip(failed) {
            // Against a crash or a hang any answer is a pass, since another fault may have made it
            // wrong.
            if twin.fits(faults) || twin.finished() && !trial.finished() {
                failures.push(trial);
            } else if twin.finished() == trial.finished() {
                failed_twins += 1;
            }
        }
        if failures.len() >= MIN_SUPPORT.max(PAIRS_PER_FAILED_TWIN * failed_twins) {
            break;
        }
    }
    let (id, pairs) = (trigger.mistake.id, failures.len());
    log::debug!("{id}: {pairs} twins pass and {failed_twins} fail");
    // A warning accuses the program of nothing, so one pair is enough for it.
    let least = if trigger.is_warning() { 1 } else { MIN_PAIRS };
    let is_shown = pairs >= least.max(PAIRS_PER_FAILED_TWIN * failed_twins);
    Ok(is_shown.then_some(Contrast { trigger, failures }))
}

/// Cases with the trigger, the likeliest to fail first.
fn cases_with(
    trigger: &Trigger,
    failed: &[CaseRef],
    trials: &Trials,
    faults: &[FaultRef],
) -> Vec<CaseRef> {
    let rule = trigger.mistake.rule;
    match trigger.kind {
        TriggerKind::Slow(_, cases) | TriggerKind::SlowWhenLarge(cases) => cases(),
        TriggerKind::UnequalSides => {
            // A case is like one that failed if it has the same size, and the same forms of the
            // mistake show on it.
            let forms_shown = |case: &CaseRef| {
                let (right, forms) = (case.predict(&[]), trials.catalogue.forms(trigger.mistake));
                forms
                    .map(|form| case.predict(&[form]) != right)
                    .collect_vec()
            };
            let failed = failed
                .iter()
                .map(|case| (case.size(), forms_shown(case)))
                .collect_vec();
            let similarity = |case: &CaseRef| {
                let own = forms_shown(case);
                let shared = |other: &[bool]| own.iter().zip(other).filter(|(a, b)| a == b).count();
                let alike = failed.iter().filter(|(size, _)| *size == case.size());
                Reverse(alike.map(|(_, forms)| shared(forms)).max())
            };
            let cases = trials.probes.of_rule(rule, false);
            cases.sorted_by_cached_key(similarity).collect()
        }
        TriggerKind::Ending(_) | TriggerKind::Untested(..) => {
            let cases = trials.probes.find(rule, |case| trigger.is_in(case, faults));
            cases.take(MAX_CASES / 2).collect()
        }
    }
}
