//! Finds which rule a program breaks, says what it did, and shows that on a tiny case.
//!
//! Answers come from the unmodified program. What it did comes from recordings of its own board.
//! Names come from a model of known faults, and a false name is worse than none.
//!
//! Take a turret program whose bomb also hits the attacker:
//!
//! 1. [`detect`] runs three easy cases of each puzzle. The turret answers are right, so that is the
//!    puzzle. The copy that records the program was built beside it.
//! 2. [`diagnose`] runs the opening [`probes`]: about a hundred tiny cases, each of which tests one
//!    rule. Two of those for the bomb fail. [`trials`] keeps every result, so no case is run twice.
//! 3. [`search`] plays the puzzle's model with each known fault. With "splash hits attacker" the
//!    model prints the same two wrong answers. More probes are run to tell this fault from any that
//!    fits as well, and they agree.
//! 4. A fixed number of random cases are run, so that every check of one program ends alike.
//! 5. [`recordings`] records the failures and the edge cases. The bomb is seen to hurt the
//!    attacker, and every other rule is seen obeyed.
//! 6. [`naming`] finds that the model ends on the recorded boards too, so [`findings`] names the
//!    mistake, and [`shrink`] reduces a failing case to two turrets on a 4×4 board. [`passing`]
//!    finds no doubt about the other rules.
//! 7. [`largest`] times the judge's largest inputs, [`saved`] keeps the case, and [`report`] shows
//!    it.
//!
//! [`contrast`] names a crash or a hang from pairs of cases that differ in one way.
//!
//! A puzzle with no catalogue of mistakes has no probes. Its random cases are run, and a failure is
//! shrunk.
//!
//! Each guess is logged under `RUST_LOG=debug`.

mod contrast;
mod detect;
mod diagnose;
mod findings;
mod largest;
mod naming;
mod passing;
mod probes;
mod progress;
mod recordings;
mod report;
mod ruleless;
mod saved;
mod search;
mod seen;
mod shrink;
mod small;
mod solution;
#[cfg(test)]
mod tests;
mod trial;
mod trials;

use std::sync::{LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use detect::{Detection, Obstacle, detect_puzzle};
use diagnose::Diagnosis;
use findings::{Finding, Proof};
use indicatif::ProgressBar;
use largest::Largest;
use progress::Progress;
use rayon::prelude::*;
use report::OwnResult;
pub(crate) use report::{Report, Verdict};
use saved::Folder;
use seen::Seen;
use small::{LazyRecorder, Plan};
use solution::Solution;
use trial::Trial;
use trials::Trials;

use crate::compare::{self, Comparison};
use crate::locale::Locale;
use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::record::{CrashFinder, LoggingCopy, Recorder, Unrecorded};
use crate::runner::{Build, Cancel, Error, Keep, Options, Program, Spec, Standards};
use crate::view::msg;

/// How many separate cases must support a name. Two can agree by chance, as small answers often do.
const MIN_SUPPORT: usize = 3;

/// For a run that someone waits on before the viewer opens.
const BRIEF_LIMIT: Duration = Duration::from_millis(1500);

/// A case that the user gave on the command line.
#[derive(Clone, Debug)]
pub(crate) struct OwnCase {
    pub(crate) file: String,
    /// The line of its header.
    pub(crate) line: usize,
    pub(crate) case: CaseRef,
}

#[derive(Clone, Copy)]
pub(crate) struct Settings<'a> {
    pub(crate) locale: Locale,
    pub(crate) only: Option<PuzzleRef>,
    pub(crate) cases: &'a [OwnCase],
    /// How long to go on trying random cases. With none, only the usual number are tried.
    pub(crate) budget: Option<Duration>,
    pub(crate) timeout: Option<Duration>,
}

/// Checks a program and saves its failing cases. `early` gets the report before the largest cases
/// are run.
pub(crate) fn check(
    spec: &Spec,
    settings: Settings,
    bar: &ProgressBar,
    early: impl FnOnce(&Report),
) -> Result<Report, Error> {
    let path = spec.path().ok_or(Unrecorded::Unsupported);
    let copy = LazyLock::new(|| LoggingCopy::build(path?, Standards::Usual));
    let recorder = |puzzle| match &*copy {
        Ok(copy) => Recorder::of_copy(copy, puzzle),
        Err(_) => Recorder::build(path?, puzzle),
    };
    let cancel = Cancel::default();
    thread::scope(|scope| {
        // It is built beside the program itself, or every other core would wait for it later.
        scope.spawn(|| cancel.applied_to(|| copy.is_ok()));
        let report = check_with(spec, settings, bar, &recorder, early);
        cancel.request();
        report
    })
}

fn check_with(
    spec: &Spec,
    settings: Settings,
    bar: &ProgressBar,
    recorder: &(impl Fn(PuzzleRef) -> Result<Recorder, Unrecorded> + Sync),
    early: impl FnOnce(&Report),
) -> Result<Report, Error> {
    let locale = settings.locale;
    let progress = Progress { bar, locale };
    let (mut report, folder) = (Report::new(spec.name(), settings.only), Folder::of(spec));
    progress.stage(&msg!("check-stage-build"));
    let started = Instant::now();
    let prepared = Program::prepare(spec, Build::Checked);
    report.seconds.build = started.elapsed().as_secs_f64();
    let program = match prepared {
        Err(Error::Compile(error)) => {
            report.compile_error = Some(error);
            early(&report);
            return Ok(report);
        }
        program => program?,
    };
    let limit = settings.timeout.unwrap_or(program.default_limit());
    report.language = program.language();

    progress.stage(&msg!("check-stage-detect"));
    let crashes = CrashFinder::new(spec.path());
    match detect_puzzle(&program, settings.only, limit)? {
        Detection::Blocked(puzzle, obstacle, trial) => {
            let mut finding = Finding::new(None, trial, Proof::Unproven);
            // A copy of a program that fills the memory would only fill it again.
            if obstacle == Obstacle::NeverFinishes && finding.trial.reply.error().is_none() {
                let (case, recorder) = (&finding.trial.case, recorder(finding.trial.case.puzzle()));
                let endless = recorder.ok().and_then(|recorder| recorder.find_loop(case));
                finding.seen = endless.as_ref().map(Seen::looping);
                report.own_cases = own_results(&program, settings.cases, limit.min(BRIEF_LIMIT))?;
            }
            (report.puzzle, report.obstacle) = (puzzle, Some(obstacle));
            report.findings = vec![finding];
            report.quote(&program, &crashes);
            early(&report);
        }
        Detection::Ready {
            puzzle,
            start_up,
            easy_hang,
        } => {
            report.puzzle = Some(puzzle);
            let build = || recorder(puzzle);
            let recorder = LazyRecorder {
                built: &OnceLock::new(),
                build: &build,
            };
            let mut saved = folder.cases(puzzle);
            // It is run last in any case. As a saved one, its warning would become a failure.
            let slow = puzzle.catalogue().rare_slow_case();
            saved.retain(|case| Some(case) != slow.as_ref());
            let own = settings.cases.iter().map(|own| own.case.clone());
            let own = own.filter(|case| case.puzzle() == puzzle && case.unjudged().is_none());
            let large = own
                .filter(|case| case.is_large())
                .chain(saved.extract_if(.., |case| case.is_large()));
            let large = large.collect();
            let plan = Plan {
                settings,
                saved,
                easy_hang,
                recorder,
                language: program.language(),
            };
            let trials = Trials::new(&program, puzzle, limit, start_up, progress)?;
            let diagnosis = thread::scope(|scope| {
                scope.spawn(|| recorder.wait().is_ok());
                plan.run(trials, &mut report)
            })?;
            for finding in &mut report.findings {
                finding.log = first_wrong_board(&program, &finding.trial, limit)?;
            }
            report.seconds.small = started.elapsed().as_secs_f64() - report.seconds.build;
            report.quote(&program, &crashes);
            early(&report);
            progress.stage(&msg!("check-stage-large"));
            let started = Instant::now();
            run_largest(diagnosis, large, &mut report)?;
            report.seconds.large = started.elapsed().as_secs_f64();
            report.quote(&program, &crashes);
        }
    }
    report.caveat = program.caveat(report.puzzle, limit);
    report.save_in(&folder);
    Ok(report)
}

/// Runs the user's cases on a program that no rule can be tested on.
fn own_results(
    program: &Program,
    cases: &[OwnCase],
    limit: Duration,
) -> Result<Vec<OwnResult>, Error> {
    let reply = |own: &OwnCase| program.reply(&own.case, limit, Build::Plain);
    let replies: Vec<_> = cases.par_iter().map(reply).collect::<Result<_, _>>()?;
    let results = cases.iter().zip(replies).map(|(own, reply)| OwnResult {
        own: own.clone(),
        trial: Some(Trial::new(own.case.clone(), reply, None).into()),
        seen: None,
    });
    Ok(results.collect())
}

/// The puzzle that a program solves, if a few easy cases tell.
pub(crate) fn puzzle_of(spec: &Spec) -> Result<Option<PuzzleRef>, Error> {
    let program = Program::prepare(spec, Build::Plain)?;
    Ok(match detect_puzzle(&program, None, BRIEF_LIMIT)? {
        Detection::Ready { puzzle, .. } => Some(puzzle),
        Detection::Blocked(puzzle, ..) => puzzle,
    })
}

fn run_largest(
    mut diagnosis: Diagnosis,
    saved: Vec<CaseRef>,
    report: &mut Report,
) -> Result<(), Error> {
    let (count, largest) = diagnosis.try_largest(saved, &report.findings)?;
    report.tried.large = count;
    match largest {
        Largest::Passed { slowest } => report.slowest = Some(slowest),
        Largest::Hidden => report.passed.retain(|&rule| rule != RuleRef::LIMITS),
        Largest::Failed(finding) => {
            let (doubted, passed) = (report.passed.iter())
                .filter(|&&rule| rule != RuleRef::LIMITS)
                .partition(|&&rule| finding.may_break(rule));
            (report.doubted, report.passed) = (doubted, passed);
            report.findings.push(*finding);
            report.has_late_finding = true;
        }
    }
    Ok(())
}

/// Runs a failing case again and keeps all that it prints, if that may hold boards.
fn first_wrong_board(
    program: &Program,
    trial: &Trial,
    limit: Duration,
) -> Result<Option<Comparison>, Error> {
    if !trial.reply.may_hold_boards || trial.hung() {
        return Ok(None);
    }
    let options = Options::new(limit, Build::Plain, Keep::Log);
    let run = program.run(trial.case.to_string().as_bytes(), options)?;
    let comparison = compare::compare_run(&trial.case, &run).ok();
    Ok(comparison.filter(|found| found.verdict == compare::Verdict::Differs))
}
