//! Finds which rule a program breaks, names the mistake, and shows it on a tiny case.
//!
//! `check` sees only the answers that a program prints. So it chooses cases on which each known
//! fault gives an answer of its own. A false name is worse than none, so a name needs several such
//! cases.
//!
//! Take a turret program whose bomb also hits the attacker:
//!
//! 1. [`detect`] runs three easy cases of each puzzle. The turret answers are right, so that is the
//!    puzzle.
//! 2. [`diagnose`] runs the opening [`probes`]: about a hundred tiny cases, each of which tests one
//!    rule. Two of those for the bomb fail. [`trials`] keeps every result, so no case is run twice.
//! 3. [`search`] plays the puzzle's model with each known fault. With "splash hits attacker" the
//!    model prints the same two wrong answers. More probes are run to tell this fault from any that
//!    fits as well, and they agree.
//! 4. Random cases are run until the budget is spent. The fault explains each that fails.
//! 5. [`findings`] names the mistake, and [`shrink`] reduces a failing case to two turrets on a 4×4
//!    board.
//! 6. [`largest`] times the judge's largest inputs, [`saved`] keeps the case, and [`report`] shows
//!    it.
//!
//! Two more methods handle failures that no known fault explains. [`contrast`] names a crash or a
//! hang from pairs of cases that differ in one way. [`blame`] guesses only the rule, from which
//! cases fail.
//!
//! A puzzle with no catalogue of mistakes has no probes. Its random cases are run, and a failure is
//! shrunk.
//!
//! Each guess is logged under `RUST_LOG=debug`.

mod blame;
mod contrast;
mod detect;
mod diagnose;
mod findings;
mod largest;
mod probes;
mod report;
mod saved;
mod search;
mod shrink;
mod solution;
#[cfg(test)]
mod tests;
mod trials;

use std::time::{Duration, Instant};

use detect::{Detection, detect_puzzle};
use diagnose::Diagnosis;
use findings::{Finding, Proof};
use indicatif::ProgressBar;
use largest::Largest;
pub(crate) use report::{Report, Verdict};
use saved::Folder;
use trials::{Trial, Trials, simplest};

use crate::compare::{self, Comparison};
use crate::locale::Locale;
use crate::puzzles::mistakes::RuleRef;
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::runner::{Build, Error, Keep, Options, Program, Spec};
use crate::view::{Message, msg};

/// How many separate cases must support a name. Two can agree by chance, as small answers often do.
const MIN_SUPPORT: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) locale: Locale,
    pub(crate) only: Option<PuzzleRef>,
    /// How long to try random cases.
    pub(crate) budget: Duration,
    pub(crate) timeout: Option<Duration>,
}

/// Checks a program and saves its failing cases. `early` gets the report before the largest cases
/// are run.
pub(crate) fn check(
    spec: &Spec,
    settings: Settings,
    progress: &ProgressBar,
    early: impl FnOnce(&Report),
) -> Result<Report, Error> {
    let on_stage = |stage: Message| progress.set_message(settings.locale.say(&stage));
    let (mut report, folder) = (Report::new(spec.name(), settings.only), Folder::of(spec));
    on_stage(msg!("check-stage-build"));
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

    on_stage(msg!("check-stage-detect"));
    match detect_puzzle(&program, settings.only, limit)? {
        Detection::Blocked(puzzle, obstacle, trial) => {
            (report.puzzle, report.obstacle) = (puzzle, Some(obstacle));
            report.findings = vec![Finding::new(None, trial, Proof::Unproven(None))];
            early(&report);
        }
        Detection::Ready { puzzle, start_up } => {
            report.puzzle = Some(puzzle);
            let saved = folder.cases(puzzle).into_iter();
            let (large, small) = saved.partition(|case| case.is_large());
            let trials = Trials::new(&program, puzzle, limit, start_up, progress)?;
            let diagnosis = run_small(trials, small, settings.budget, &mut report, on_stage)?;
            for finding in &mut report.findings {
                finding.log = first_wrong_board(&program, &finding.trial, limit)?;
            }
            report.seconds.small = started.elapsed().as_secs_f64() - report.seconds.build;
            early(&report);
            on_stage(msg!("check-stage-large"));
            let started = Instant::now();
            run_largest(diagnosis, large, &mut report)?;
            report.seconds.large = started.elapsed().as_secs_f64();
        }
    }
    report.caveat = program.caveat(report.puzzle, limit);
    report.save_in(&folder);
    Ok(report)
}

/// Runs all but the largest cases, and fills in the report.
fn run_small<'a>(
    mut trials: Trials<'a>,
    saved: Vec<CaseRef>,
    budget: Duration,
    report: &mut Report,
    on_stage: impl Fn(Message),
) -> Result<Diagnosis<'a>, Error> {
    on_stage(msg!("check-stage-probes"));
    let saved = trials.run(None, saved)?;
    report.tried.saved = saved.len();
    report.tried.saved_passing = saved.iter().filter(|trial| trial.is_right()).count();
    // Saved cases are looked at last, so that a second check finds the same cases as the first.
    trials.forget(0, |_| true);
    let mut diagnosis = Diagnosis::of_probes(trials)?;
    if !diagnosis.is_nearly_all_wrong() {
        on_stage(msg!("check-stage-random"));
        report.tried.random = diagnosis.try_random(budget)?;
        diagnosis.revisit(&saved)?;
    }
    on_stage(msg!("check-stage-shrink"));
    report.findings = diagnosis.findings()?;
    report.passed.clone_from(&diagnosis.trials.catalogue.rules);
    report.passed.retain(|&rule| diagnosis.is_cleared(rule));
    report.is_nearly_all_wrong = diagnosis.is_nearly_all_wrong();
    report.tried.probes = diagnosis.trials.of_probes().count();

    let mut right = diagnosis.trials.all.iter().filter(|trial| trial.is_right());
    report.extra_output = simplest(right.clone().filter(|trial| trial.reply.extra.is_some()));
    report.undefined = right.find_map(|trial| trial.reply.undefined.clone());
    Ok(diagnosis)
}

fn run_largest(
    mut diagnosis: Diagnosis,
    saved: Vec<CaseRef>,
    report: &mut Report,
) -> Result<(), Error> {
    let (count, largest) = diagnosis.try_largest(saved)?;
    report.tried.large = count;
    match largest {
        Largest::Passed { slowest } => report.slowest = Some(slowest),
        Largest::Hidden => report.passed.retain(|&rule| rule != RuleRef::LIMITS),
        Largest::Failed(finding) => report.findings.push(*finding),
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
