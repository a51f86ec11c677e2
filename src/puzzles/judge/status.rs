//! Sums up one program's verdicts on several cases, rule by rule.

use itertools::Itertools;

use super::{Finding, Verdict, Weight};
use crate::puzzles::mistakes::RuleRef;

/// What several cases show of one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status<'a> {
    /// The first finding that shows it.
    Broken(&'a Finding),
    Obeyed,
    Unknown,
}

/// A pattern that is less likely than this is not chance.
const BY_CHANCE: f64 = 0.02;

/// It sees only writes: a crash or a hang counts against no rule.
pub(crate) fn status<'a>(rule: RuleRef, verdicts: &[&'a Verdict]) -> Status<'a> {
    let all = || verdicts.iter().flat_map(|verdict| &verdict.broken);
    let seen = all()
        .map(|found| (found.rule, found.weight))
        .unique()
        .collect_vec();
    let is_shown = |fault| verdicts.iter().any(|it| it.look_alikes.contains(&fault));
    let is_direct = |weight| match weight {
        Weight::Unless(fault) => !is_shown(fault),
        _ => weight == Weight::Firm,
    };
    let counts = |found: &&Finding| match found.weight {
        Weight::After(earlier, look_alike) => {
            let is_after_another = |&(rule, weight): &(RuleRef, Weight)| {
                rule == found.rule && matches!(weight, Weight::After(other, _) if other != earlier)
            };
            !seen
                .iter()
                .any(|&(rule, weight)| rule == earlier && is_direct(weight))
                || seen.iter().any(is_after_another)
                || look_alike.is_some_and(|fault| !is_shown(fault))
        }
        weight => is_direct(weight),
    };
    let findings = || all().filter(counts);
    let certain = |rule| findings().find(|found| found.rule == rule && found.or_rule.is_none());
    if let Some(found) = certain(rule) {
        return Status::Broken(found);
    }
    let obeys = |verdict: &Verdict, rule| verdict.obeyed.iter().any(|obeyed| obeyed.1 == rule);
    // Whether a rule fails on oblong boards alone, too often for that to be chance.
    let needs_oblong = |rule| {
        let breaks = |it: &Verdict| it.broken.iter().filter(counts).any(|it| it.rule == rule);
        let tests = || verdicts.iter().filter(|it| obeys(it, rule) || breaks(it));
        let oblong = tests().filter(|it| it.start.size().rows != it.start.size().cols);
        let share = oblong.count() as f64 / tests().count() as f64;
        share.powi(tests().filter(|it| breaks(it)).count() as i32) < BY_CHANCE
    };
    let (of_shape, doubtful): (Vec<_>, Vec<_>) = findings()
        .unique_by(|found| found.rule)
        .filter(|found| found.rule == rule || found.or_rule == Some(rule))
        .filter(|found| certain(found.rule).is_none())
        .partition(|found| needs_oblong(found.rule));
    let is_unconfirmed = of_shape.is_empty() && all().any(|it| it.rule == rule && !counts(&it));
    match of_shape.into_iter().find(|found| found.rule != rule) {
        Some(found) => Status::Broken(found),
        None if is_unconfirmed || !doubtful.is_empty() => Status::Unknown,
        None if verdicts.iter().any(|verdict| obeys(verdict, rule)) => Status::Obeyed,
        None => Status::Unknown,
    }
}
