//! Sets a report of `check` against the faults that the program is known to have.

use std::collections::BTreeSet;
use std::fmt;

use serde::Deserialize;

use crate::programs::Program;

#[derive(Deserialize)]
pub(crate) struct Report {
    pub(crate) verdict: String,
    pub(crate) seconds: Seconds,
    rules: Vec<Rule>,
    failures: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
pub(crate) struct Seconds {
    pub(crate) build: f64,
    pub(crate) small: f64,
    pub(crate) large: f64,
}

#[derive(Deserialize)]
struct Rule {
    #[serde(rename = "rule")]
    id: String,
    status: String,
    mistakes: Vec<String>,
}

/// One way in which a report falls short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss<'a> {
    /// A faulty program passes with no warning, or a right one does not.
    Verdict,
    /// The program does not make the mistake that is named.
    FalseName(&'a str),
    /// A broken rule is not reported.
    Rule(&'a str),
    /// A catalogued mistake is not named.
    Name(&'a str),
    /// A rule is reported that none of the faults belongs to, and that was not seen broken.
    /// One fault can break two rules, as a comparator that both choices share does.
    OtherRule(&'a str),
}

pub(crate) fn misses<'a>(program: &'a Program, report: &'a Report) -> Vec<Miss<'a>> {
    let faults = &program.faults;
    let reported: Vec<&Rule> = (report.rules.iter())
        .filter(|rule| matches!(rule.status.as_str(), "failed" | "warning"))
        .collect();
    let named: BTreeSet<&String> = reported.iter().flat_map(|rule| &rule.mistakes).collect();
    let made: BTreeSet<&String> = (faults.iter())
        .flat_map(|fault| fault.also.iter().chain([&fault.id]))
        .collect();

    let mut misses = Vec::new();
    let is_caught = report.verdict != "passed" || !reported.is_empty();
    if is_caught == faults.is_empty() {
        misses.push(Miss::Verdict);
    }
    misses.extend(named.difference(&made).map(|name| Miss::FalseName(name)));
    for fault in faults {
        if reported.iter().all(|rule| rule.id != fault.rule) {
            misses.push(Miss::Rule(&fault.rule));
        }
        if fault.catalogued && !named.contains(&fault.id) {
            misses.push(Miss::Name(&fault.id));
        }
    }
    for rule in reported {
        let is_broken = faults.iter().any(|fault| fault.rule == rule.id)
            || rule.mistakes.iter().any(|name| made.contains(name));
        let mut seen = report.failures.iter().map(|case| &case["recorded"]["rule"]);
        if !is_broken && !seen.any(|seen| *seen == *rule.id) {
            misses.push(Miss::OtherRule(&rule.id));
        }
    }
    misses
}

/// A row of the table that a run prints.
#[derive(Default)]
pub(crate) struct Tally {
    programs: usize,
    caught: usize,
    faults: usize,
    rules_found: usize,
    catalogued: usize,
    named: usize,
    false_names: usize,
    pub(crate) other_rules: usize,
}

impl Tally {
    pub(crate) fn unnamed(&self) -> usize {
        self.catalogued - self.named
    }

    pub(crate) fn add(&mut self, program: &Program, misses: &[Miss]) {
        let count = |is: fn(&Miss) -> bool| misses.iter().filter(|miss| is(miss)).count();
        let faults = &program.faults;
        let catalogued = faults.iter().filter(|fault| fault.catalogued).count();
        self.programs += 1;
        self.caught += usize::from(misses.contains(&Miss::Verdict) == faults.is_empty());
        self.faults += faults.len();
        self.rules_found += faults.len() - count(|miss| matches!(miss, Miss::Rule(_)));
        self.catalogued += catalogued;
        self.named += catalogued - count(|miss| matches!(miss, Miss::Name(_)));
        self.false_names += count(|miss| matches!(miss, Miss::FalseName(_)));
        self.other_rules += count(|miss| matches!(miss, Miss::OtherRule(_)));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (part, whole) in [
            (self.caught, self.programs),
            (self.rules_found, self.faults),
            (self.named, self.catalogued),
        ] {
            match whole {
                0 => write!(f, "| – ")?,
                _ => write!(f, "| {part}/{whole} ")?,
            }
        }
        write!(f, "| {} | {} |", self.false_names, self.other_rules)
    }
}
