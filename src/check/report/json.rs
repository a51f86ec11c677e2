//! The report as JSON, which is never translated.

use std::rc::Rc;

use serde_json::{Value, json};

use super::{Report, Verdict, complaint};
use crate::check::findings::{Finding, Status};
use crate::check::greeting::Obstacle;
use crate::check::subject::{Extra, Outcome};
use crate::compare;
use crate::mistakes::{Mistake, Rule};
use crate::puzzle::Kind;
use crate::runner::{self, SourceLine};

impl Report {
    pub(crate) fn json(&self) -> Value {
        let rule = |&rule: &Rule| {
            let status = match self.status(rule) {
                Status::Passed => "passed",
                Status::Failed => "failed",
                Status::Warning => "warning",
                Status::Unknown => "unknown",
            };
            json!({ "rule": rule.id(), "status": status, "mistakes": ids(&self.mistakes(rule)) })
        };
        let failures = self.failures();
        let warnings = self.findings.iter().filter(|finding| finding.is_warning());
        let compile_error = self
            .compile_error
            .as_ref()
            .map(|error| message(&error.lines.join("\n"), error.place.as_ref()));
        let obstacle = self.obstacle.as_ref().map(|obstacle| match obstacle {
            Obstacle::ReadsFile(_) => "reads-file",
            Obstacle::ExpectsCount => "expects-case-count",
            Obstacle::UnknownPuzzle => "unknown-puzzle",
            Obstacle::NeverFinishes => "never-finishes",
        });
        without_nulls(
            json!({
                "puzzle": self.kind.map(Kind::id),
                "verdict": self.verdict().id(),
                "rules": self.rules().iter().map(rule).collect::<Vec<_>>(),
                "failures": failures.iter().map(|finding| self.case(finding)).collect::<Vec<_>>(),
                "warnings": warnings.map(|finding| self.case(finding)).collect::<Vec<_>>(),
                "error": compile_error.or_else(|| failures.iter().find_map(|finding| complaint(&finding.case)).map(fault)),
                "undefined": self.undefined.as_ref().map(fault),
                "obstacle": obstacle,
                "tried": self.tried,
                "seconds": self.seconds,
            }),
            "puzzle",
        )
    }

    fn case(&self, finding: &Finding) -> Value {
        let case = &finding.case;
        let actual = match (&case.reply.outcome, &case.reply.extra) {
            (Outcome::Printed(_), Some(Extra::Text(extra) | Extra::Form(extra)))
                if case.is_right() =>
            {
                extra.clone()
            }
            (Outcome::Printed(answer), _) => answer.to_string(),
            (Outcome::Garbled(line), _) => line.clone(),
            (Outcome::Crashed(_) | Outcome::Stalled(_) | Outcome::Flooded, _) => String::new(),
        };
        let saved = self
            .saved
            .iter()
            .find(|saved| Rc::ptr_eq(&saved.case, case));
        without_nulls(
            json!({
                "input": case.puzzle.to_string(),
                "expected": case.right.to_string(),
                "actual": actual,
                "verdict": Verdict::of(case).id(),
                "rule": finding.rule.map(Rule::id),
                "mistakes": ids(&finding.mistakes),
                "blast": finding.blast.map(|blast| json!(blast.0.chunks(3).collect::<Vec<_>>())),
                "error": complaint(case).map(fault),
                "compare": finding.log.as_ref().map(compare::report::json),
                "file": saved.map(|saved| saved.path.to_string_lossy()),
                "view": saved.map(super::Saved::command),
            }),
            "rule",
        )
    }
}

fn ids(mistakes: &[Mistake]) -> Vec<&'static str> {
    mistakes.iter().map(|mistake| mistake.id()).collect()
}

fn fault(fault: &runner::RuntimeError) -> Value {
    message(&fault.english(), fault.place.as_ref())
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
