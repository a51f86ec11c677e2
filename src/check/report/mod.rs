//! The result of a check, and its two forms: a page to read and JSON.

mod case;
mod json;
mod page;
mod picture;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::boards::bulk;
use super::findings::{Finding, Proof, Status};
use super::greeting::Obstacle;
use super::lab::Trial;
use super::saved::Folder;
use super::story::Story;
use super::subject::Outcome;
use crate::compare::Comparison;
use crate::mistakes::{Mistake, Rule};
use crate::moment::Moment;
use crate::puzzle::Kind;
use crate::runner::{self, CompileError, Language};
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Passed,
    ExtraOutput,
    WrongAnswer,
    Timeout,
    Crash,
    CompileError,
}

impl Verdict {
    fn of(case: &Trial) -> Self {
        match case.reply.outcome {
            _ if case.is_right() => Self::ExtraOutput,
            Outcome::Crashed(_) => Self::Crash,
            Outcome::Stalled(_) | Outcome::Flooded => Self::Timeout,
            _ if case.reply.undefined.is_some() => Self::Crash,
            Outcome::Printed(_) | Outcome::Garbled(_) => Self::WrongAnswer,
        }
    }

    /// The name in JSON and message keys.
    fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::ExtraOutput => "extra-output",
            Self::WrongAnswer => "wrong-answer",
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::CompileError => "compile-error",
        }
    }
}

/// How many boards of each sort were run.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(super) struct Tried {
    pub(super) saved: usize,
    pub(super) saved_passing: usize,
    pub(super) probes: usize,
    pub(super) random: usize,
    pub(super) large: usize,
}

/// How long each stage took.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(super) struct Seconds {
    pub(super) build: f64,
    pub(super) small: f64,
    pub(super) large: f64,
}

/// A finding's case on disk.
#[derive(Debug)]
struct Saved {
    case: Rc<Trial>,
    path: PathBuf,
    moment: Moment,
}

impl Saved {
    /// The command that opens the case at the step that matters.
    fn command(&self) -> String {
        // The folder's name is made of characters that no shell reads, and every shell takes `/`.
        let path = printable(&self.path.to_string_lossy().replace('\\', "/"));
        match self.moment {
            Moment::Phase { turn, phase } => {
                format!("gridstep {path} --turn {turn} --step {}", phase.id())
            }
            Moment::Move { round, player } => {
                format!("gridstep {path} --turn {round} --step {player}")
            }
            Moment::Start | Moment::Wave { .. } | Moment::End => format!("gridstep {path}"),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    name: String,
    pub(super) kind: Option<Kind>,
    pub(super) language: Option<Language>,

    pub(super) compile_error: Option<CompileError>,
    pub(super) obstacle: Option<Obstacle>,
    /// Nearly every board is wrong.
    pub(super) is_hopeless: bool,
    pub(super) findings: Vec<Finding>,
    /// The rules that hold, unless they have a finding.
    pub(super) passed: Vec<Rule>,
    /// A right answer with other text before it.
    pub(super) noisy: Option<Rc<Trial>>,
    /// What the sanitizer said on a board whose answer was right all the same.
    pub(super) undefined: Option<runner::RuntimeError>,
    pub(super) tried: Tried,
    pub(super) seconds: Seconds,
    /// The longest that one of the largest boards took, if all passed.
    pub(super) slowest: Option<Duration>,
    saved: Vec<Saved>,
    /// The folder that could not be written, and why.
    unsaved: Option<(PathBuf, io::Error)>,
}

impl Report {
    pub(super) fn new(name: String, kind: Option<Kind>) -> Self {
        Self {
            name,
            kind,
            ..Self::default()
        }
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let worst = self
            .failures()
            .iter()
            .map(|finding| Verdict::of(&finding.case))
            .max();
        if self.compile_error.is_some() {
            Verdict::CompileError
        } else {
            worst.unwrap_or(Verdict::Passed)
        }
    }

    /// The first saved case, the step to open it at, and the program's own boards if it printed wrong ones.
    pub(crate) fn first_case(
        &self,
    ) -> Option<(&Path, crate::puzzles::Moment, Option<&Comparison>)> {
        self.saved.first().map(|saved| {
            (
                saved.path.as_path(),
                saved.moment.into(),
                self.findings[0].log.as_ref(),
            )
        })
    }

    pub(super) fn status(&self, rule: Rule) -> Status {
        match self.findings_of(rule).map(Finding::is_warning).min() {
            Some(false) => Status::Failed,
            Some(true) => Status::Warning,
            None if self.passed.contains(&rule) => Status::Passed,
            None => Status::Unknown,
        }
    }

    pub(super) fn mistakes(&self, rule: Rule) -> Vec<Mistake> {
        self.findings_of(rule)
            .flat_map(|finding| finding.mistakes.iter().copied())
            .collect()
    }

    fn findings_of(&self, rule: Rule) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(move |finding| finding.rule == Some(rule))
    }

    fn rules(&self) -> &'static [Rule] {
        self.kind.map_or(&[], Rule::of)
    }

    /// What the judge would reject, the smallest first. Extra output is listed only when nothing else is wrong.
    fn failures(&self) -> Vec<Finding> {
        let mut failures: Vec<Finding> = self
            .findings
            .iter()
            .filter(|finding| !finding.is_warning())
            .cloned()
            .collect();
        failures.sort_by_key(|finding| bulk(&finding.case.puzzle));
        let noisy = self.noisy.clone().filter(|_| failures.is_empty());
        failures.extend(noisy.map(|case| Finding::new(None, case, Proof::Near(None))));
        failures
    }

    pub(super) fn save_in(&mut self, folder: &Folder) {
        // A case that shows only that the input was never read is not worth keeping.
        let findings = self
            .findings
            .iter()
            .filter(|_| matches!(self.obstacle, None | Some(Obstacle::NeverFinishes)));
        for finding in findings.filter(|_| self.kind.is_some()) {
            // A guess at the step gives way to what the program printed.
            let printed = finding
                .log
                .as_ref()
                .filter(|_| !matches!(finding.proof, Proof::Arithmetic(_)));
            let printed = printed
                .map(|log| log.focus().due)
                .filter(|moment| matches!(moment, Moment::Phase { .. } | Moment::Move { .. }));
            let moment = printed.unwrap_or_else(|| Story::of(finding).moment);
            match folder.save(finding.rule.map_or("case", Rule::id), &finding.case) {
                Ok(path) => self.saved.push(Saved {
                    case: Rc::clone(&finding.case),
                    path,
                    moment,
                }),
                Err(cause) => {
                    self.unsaved = Some((folder.path().to_owned(), cause));
                    break;
                }
            }
        }
        if !self.saved.is_empty() {
            folder.prune(
                &self
                    .saved
                    .iter()
                    .map(|saved| saved.path.clone())
                    .collect::<Vec<_>>(),
            );
        }
    }
}

/// What the program said as it crashed, or else what the sanitizer said.
fn complaint(case: &Trial) -> Option<&runner::RuntimeError> {
    if let Outcome::Crashed(fault) = &case.reply.outcome {
        Some(fault)
    } else {
        case.reply.undefined.as_ref()
    }
}
