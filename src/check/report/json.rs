//! The report as JSON, which is never translated.

use std::rc::Rc;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{OwnResult, Report, SavedCase, Verdict};
use crate::check::findings::{Finding, Proof};
use crate::check::seen::Seen;
use crate::check::solution::{Behaviour, ExtraOutput};
use crate::compare;
use crate::locale::Locale;
use crate::puzzles::Puzzle;
use crate::puzzles::mistakes::RuleRef;
use crate::runner::{RuntimeError, SourceLine};

impl Report {
    pub(crate) fn json(&self) -> Value {
        let rule = |&rule: &RuleRef| {
            let mistakes = self.findings_of(rule).flat_map(mistake_ids).collect_vec();
            json!({ "rule": rule.0, "status": self.status(rule).to_string(), "mistakes": mistakes })
        };
        let failures = self.failures();
        let warnings = self.findings.iter().filter(|finding| finding.is_warning());
        let error = match &self.compile_error {
            Some(error) => Some(message(&error.lines.join("\n"), error.place.as_ref())),
            None => failures
                .iter()
                .find_map(|finding| finding.trial.reply.error().map(runtime_error)),
        };
        let own_cases = self.own_cases.iter().map(own_case).collect_vec();
        let report = json!({
            "puzzle": self.puzzle.map(Puzzle::id),
            "verdict": self.verdict().to_string(),
            "rules": self.rules().iter().map(rule).collect_vec(),
            "failures": failures.iter().map(|finding| self.case(finding)).collect_vec(),
            "warnings": warnings.map(|finding| self.case(finding)).collect_vec(),
            "error": error,
            "undefined": self.undefined().map(runtime_error),
            "obstacle": self.obstacle.as_ref().map(<&str>::from),
            "recorded": self.tried.recorded > 0,
            "unrecorded": self.unrecorded.map(<&str>::from),
            "cases": (!own_cases.is_empty()).then_some(own_cases),
            "tried": self.tried,
            "seconds": self.seconds,
        });
        without_nulls(report, "puzzle")
    }

    fn case(&self, finding: &Finding) -> Value {
        let trial = &finding.trial;
        let actual = match (&trial.reply.behaviour, &trial.reply.extra) {
            (_, Some(ExtraOutput::Text(output) | ExtraOutput::Form(output)))
                if trial.is_right() =>
            {
                output.clone()
            }
            (Behaviour::Printed(answer), _) => answer.to_string(),
            (Behaviour::NoAnswer(line), _) => line.clone(),
            _ => String::new(),
        };
        let saved = self
            .saved
            .iter()
            .find(|saved| Rc::ptr_eq(&saved.trial, trial));
        let own_field = finding
            .forms
            .iter()
            .find_map(|form| form.fault.json_field());
        let (own_key, own_value) = own_field.unwrap_or_default();
        let verdict = match finding.proof {
            Proof::RightAnswer => Verdict::Passed,
            _ => Verdict::of_failure(trial),
        };
        let case = json!({
            "input": trial.case.to_string(),
            "expected": trial.expected.to_string(),
            "actual": actual,
            "verdict": verdict.to_string(),
            "rule": finding.rule.map(|rule| rule.0),
            "mistakes": mistake_ids(finding),
            own_key: own_value,
            "error": trial.reply.error().map(runtime_error),
            "recorded": finding.seen.as_ref().map(|seen| recorded(seen, finding.rule)),
            "judge_may_accept": finding.is_tolerated().then_some(true),
            "compare": finding.log.as_ref().map(compare::report::json),
            "file": saved.map(|saved| saved.path.to_string_lossy()),
            "view": saved.map(SavedCase::command),
        });
        without_nulls(case, "rule")
    }
}

fn own_case(OwnResult { own, trial, seen }: &OwnResult) -> Value {
    let verdict = trial.as_ref().map(|trial| match trial.reply.extra {
        None if trial.is_right() => Verdict::Passed,
        _ => Verdict::of_failure(trial),
    });
    let case = json!({
        "file": own.file,
        "line": own.line,
        "verdict": verdict.map(|verdict| verdict.to_string()),
        "expected": trial.as_ref().map(|trial| trial.expected.to_string()),
        "actual": trial.as_ref().and_then(|trial| trial.printed()).map(ToString::to_string),
        "recorded": seen.as_ref().map(|seen| recorded(seen, None)),
    });
    without_nulls(case, "verdict")
}

fn recorded(seen: &Seen, rule: Option<RuleRef>) -> Value {
    let broken = seen.broken.as_ref();
    let cells = seen.cells.iter().map(|cell| [cell.row + 1, cell.col + 1]);
    json!({
        "turn": seen.turn,
        "rule": rule.or(broken.map(|found| found.rule)).map(|rule| rule.0),
        "cells": cells.collect_vec(),
        "source_line": seen.lines.first(),
        "message": Locale::ENGLISH.say(&seen.sentence),
    })
}

fn mistake_ids(finding: &Finding) -> Vec<&'static str> {
    finding.mistakes.iter().map(|mistake| mistake.id).collect()
}

fn runtime_error(error: &RuntimeError) -> Value {
    message(&error.english(), error.place.as_ref())
}

fn message(text: &str, place: Option<&SourceLine>) -> Value {
    json!({ "message": text, "line": place.map(|place| place.line) })
}

/// Leaves out the fields that do not apply, but for one that is always there.
fn without_nulls(mut value: Value, kept: &str) -> Value {
    if let Some(object) = value.as_object_mut() {
        object.retain(|key, value| key == kept || !value.is_null());
    }
    value
}
