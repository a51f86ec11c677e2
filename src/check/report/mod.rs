//! The result of a check, and its two forms: text and JSON.

mod case;
mod checklist;
mod json;
mod text;
mod troubles;

use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

use super::OwnCase;
use super::detect::Obstacle;
use super::findings::{Finding, Proof};
use super::saved::Folder;
use super::seen::Seen;
use super::solution::Behaviour;
use super::trial::Trial;
use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::{Answer, CaseRef, Moment, PuzzleRef};
use crate::record::{CrashFinder, Unrecorded};
use crate::runner::{CompileError, Language, Program, RuntimeError};
use crate::text::printable;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verdict {
    Passed,
    ExtraOutput,
    WrongAnswer,
    Timeout,
    Crash,
    CompileError,
}

impl Verdict {
    fn of_failure(trial: &Trial) -> Self {
        match trial.reply.behaviour {
            _ if trial.is_right() => Self::ExtraOutput,
            Behaviour::TimedOut(_) | Behaviour::Flooded => Self::Timeout,
            _ if trial.reply.error().is_some() => Self::Crash,
            _ => Self::WrongAnswer,
        }
    }
}

/// One rule's row in the checklist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Status {
    Passed,
    Failed,
    Warning,
    Unknown,
}

/// How many cases of each sort were run.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(super) struct Tried {
    pub(super) saved: usize,
    pub(super) saved_passing: usize,
    pub(super) probes: usize,
    pub(super) random: usize,
    pub(super) large: usize,
    /// How many of them were recorded too.
    pub(super) recorded: usize,
}

/// How the program did on one of the user's own cases.
#[derive(Debug)]
pub(super) struct OwnResult {
    pub(super) own: OwnCase,
    /// There is none for a case of another puzzle.
    pub(super) trial: Option<Rc<Trial>>,
    pub(super) seen: Option<Seen>,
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
struct SavedCase {
    trial: Rc<Trial>,
    path: PathBuf,
    moment: Moment,
}

impl SavedCase {
    /// The command that opens the case at the step that matters.
    fn command(&self) -> String {
        // The folder's name is made of characters that no shell reads, and every shell takes `/`.
        let path = printable(&self.path.to_string_lossy().replace('\\', "/"));
        let Moment::Step { turn, part, .. } = self.moment else {
            return format!("gridstep {path}");
        };
        let step = self.trial.case.puzzle().info().parts[usize::from(part) - 1];
        format!("gridstep {path} --turn {turn} --step {step}")
    }
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    name: String,
    pub(super) puzzle: Option<PuzzleRef>,
    pub(super) language: Option<Language>,
    pub(super) compile_error: Option<CompileError>,
    pub(super) obstacle: Option<Obstacle>,
    pub(super) is_nearly_all_wrong: bool,
    /// What it printed for every probe, if that never changed.
    pub(super) constant: Option<Answer>,
    pub(super) unrecorded: Option<Unrecorded>,
    pub(super) own_cases: Vec<OwnResult>,
    pub(super) findings: Vec<Finding>,
    /// The last finding came from the largest cases, after the opening was printed.
    pub(super) has_late_finding: bool,
    /// The rules that hold, unless they have a finding.
    pub(super) passed: Vec<RuleRef>,
    /// Those that had passed when the opening was printed, and that the last finding may break.
    pub(super) doubted: Vec<RuleRef>,
    /// A right answer that the judge would reject for what is printed with it.
    pub(super) extra_output: Option<Rc<Trial>>,
    /// A case with undefined behaviour, whose answer was right all the same.
    pub(super) undefined: Option<Rc<Trial>>,
    pub(super) tried: Tried,
    pub(super) seconds: Seconds,
    /// The longest that one of the largest cases took, if all passed.
    pub(super) slowest: Option<Duration>,
    /// The longest that any small case was waited for in vain. One that is shown may have had less.
    pub(super) longest_wait: Duration,
    /// Why the judge may allow more time or memory.
    pub(super) caveat: Option<crate::view::Message>,
    saved: Vec<SavedCase>,
    /// The folder that could not be written, and why.
    unsaved: Option<(PathBuf, io::Error)>,
}

impl Report {
    pub(super) fn new(name: String, puzzle: Option<PuzzleRef>) -> Self {
        Self {
            name,
            puzzle,
            ..Self::default()
        }
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let failures = self.failures().into_iter();
        let verdicts = failures.map(|finding| Verdict::of_failure(&finding.trial));
        let compile_error = self.compile_error.as_ref().map(|_| Verdict::CompileError);
        verdicts
            .chain(compile_error)
            .fold(Verdict::Passed, Ord::max)
    }

    /// Each saved case: its file, and the step that shows its rule.
    pub(crate) fn failing_cases(&self) -> Vec<(PathBuf, CaseRef, Moment)> {
        let case = |saved: &SavedCase| (saved.path.clone(), saved.trial.case.clone(), saved.moment);
        self.saved.iter().map(case).collect()
    }

    /// Fetches the text of each source line that a recording points at, and finds each crash's.
    pub(super) fn quote(&mut self, program: &Program, crashes: &CrashFinder) {
        let failed = self.findings.iter_mut().map(|finding| &mut finding.trial);
        for trial in failed.chain(&mut self.undefined) {
            if let Some(placed) = trial.placed(crashes) {
                *trial = Rc::new(placed);
            }
        }
        self.findings.iter_mut().for_each(Finding::add_sentence);
        let own = self.own_cases.iter_mut().map(|own| &mut own.seen);
        for seen in self
            .findings
            .iter_mut()
            .map(|it| &mut it.seen)
            .chain(own)
            .flatten()
        {
            seen.code = seen
                .lines
                .iter()
                .filter_map(|&line| program.source_line(line))
                .collect();
        }
    }

    fn undefined(&self) -> Option<&RuntimeError> {
        self.undefined.as_ref()?.reply.error()
    }

    pub(super) fn status(&self, rule: RuleRef) -> Status {
        match self.findings_of(rule).map(Finding::is_warning).min() {
            Some(false) => Status::Failed,
            Some(true) => Status::Warning,
            None if self.passed.contains(&rule) => Status::Passed,
            None => Status::Unknown,
        }
    }

    fn findings_of(&self, rule: RuleRef) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(move |finding| finding.rule == Some(rule))
    }

    fn rules(&self) -> &'static [RuleRef] {
        self.puzzle.map_or(&[], |puzzle| &puzzle.catalogue().rules)
    }

    /// What the judge would reject, the simplest first. Extra output is listed only when nothing
    /// else is wrong.
    fn failures(&self) -> Vec<Finding> {
        let failures = self
            .findings
            .iter()
            .filter(|finding| !finding.is_warning())
            .cloned();
        let mut failures = failures
            .sorted_by_key(|finding| finding.trial.case.complexity())
            .collect_vec();
        let extra = self.extra_output.clone().filter(|_| failures.is_empty());
        failures.extend(extra.map(|trial| Finding::new(None, trial, Proof::Unproven)));
        failures
    }

    pub(super) fn save_in(&mut self, folder: &Folder) {
        // A case that shows only that the input was never read is not worth keeping.
        let has_read = matches!(self.obstacle, None | Some(Obstacle::NeverFinishes));
        for finding in self
            .findings
            .iter()
            .filter(|_| has_read && self.puzzle.is_some())
        {
            let (trial, moment) = (Rc::clone(&finding.trial), finding.moment());
            match folder.save(finding.rule.map_or("case", |rule| rule.0), &trial) {
                Ok(path) => self.saved.push(SavedCase {
                    trial,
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
                    .collect_vec(),
            );
        }
    }
}

/// Two decimal places, or three where two would give 0.
fn seconds(time: Duration) -> String {
    let places = if time.as_millis() < 10 { 3 } else { 2 };
    let text = format!("{:.places$}", time.as_secs_f64());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
