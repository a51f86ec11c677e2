//! Finds which rule a program breaks, names the mistake, and shows it on a tiny board.
//!
//! `greeting` finds the puzzle. An `inquiry` then runs `probes` in a `lab` and explains the failures in three ways:
//! `fit` matches numbers to the model of mistakes, `contrast` sets boards against their twins, and `blame` finds the
//! rule behind what is left. `findings` decides what may be said, and `report` says it.

mod blame;
mod blast;
mod boards;
mod contrast;
mod extremes;
mod findings;
mod fit;
mod greeting;
mod inquiry;
mod lab;
mod probes;
mod report;
mod saved;
mod shrink;
mod story;
mod subject;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use findings::{Finding, Proof, Status};
use greeting::Greeting;
use indicatif::ProgressBar;
use inquiry::{Inquiry, Largest};
use lab::{Lab, Trial, smallest};
pub(crate) use report::{Report, Verdict};
use saved::Folder;

use crate::compare::{self, Comparison};
use crate::locale::{Locale, t};
use crate::mistakes::Rule;
use crate::puzzle::{Kind, Puzzle};
use crate::runner::{Build, Error, Keep, Options, Program, Spec};

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) locale: Locale,
    pub(crate) only: Option<crate::puzzles::PuzzleRef>,
    /// How long to try random boards.
    pub(crate) budget: Duration,
    pub(crate) timeout: Option<Duration>,
}

/// Checks a program and saves its failing cases. `early` gets the report before the largest boards are run.
pub(crate) fn check(
    spec: &Spec,
    settings: Settings,
    progress: &ProgressBar,
    early: impl FnOnce(&Report),
) -> Result<Report, Error> {
    let Settings {
        locale,
        only,
        budget,
        timeout,
    } = settings;
    let only = only.and_then(Kind::of);
    let mut report = Report::new(spec.name(), only);
    progress.set_message(t!(locale, "check-stage-build"));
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
    let (limit, folder) = (
        timeout.unwrap_or_else(|| program.default_limit()),
        Folder::of(spec),
    );
    report.language = program.language();

    progress.set_message(t!(locale, "check-stage-greet"));
    match greeting::greet(&program, only, limit)? {
        Greeting::Blocked {
            kind,
            obstacle,
            case,
        } => {
            (report.kind, report.obstacle) = (kind, Some(obstacle));
            report
                .findings
                .push(Finding::new(None, case, Proof::Near(None)));
            early(&report);
        }
        Greeting::Ready { kind, start_up } => {
            report.kind = Some(kind);
            let (large, small): (Vec<_>, Vec<_>) =
                folder.cases(kind).into_iter().partition(boards::is_large);
            let lab = Lab::new(&program, kind, limit, start_up, progress);
            let mut inquiry = examine(lab, small, budget, &mut report, |stage| {
                progress.set_message(stage(locale));
            })?;
            for finding in &mut report.findings {
                finding.log = first_wrong_board(&program, &finding.case, limit)?;
            }
            report.seconds.small = started.elapsed().as_secs_f64() - report.seconds.build;
            early(&report);
            progress.set_message(t!(locale, "check-stage-large"));
            let started = Instant::now();
            conclude(&mut inquiry, large, &mut report)?;
            report.seconds.large = started.elapsed().as_secs_f64();
        }
    }
    report.save_in(&folder);
    Ok(report)
}

/// Runs a failing case again, keeping all that it prints, if that may be boards.
fn first_wrong_board(
    program: &Program,
    case: &Trial,
    limit: Duration,
) -> Result<Option<Comparison>, Error> {
    if !case.reply.chatty || case.hung() {
        return Ok(None);
    }
    let run = program.run(
        case.puzzle.to_string().as_bytes(),
        Options {
            limit,
            build: Build::Plain,
            keep: Keep::Log,
        },
    )?;
    Ok(compare::compare_run(&case.puzzle.clone().into_ref(), &run)
        .ok()
        .filter(|found| found.verdict == compare::Verdict::Differs))
}

/// Everything but the largest boards.
fn examine<'a>(
    mut lab: Lab<'a>,
    saved: Vec<Puzzle>,
    budget: Duration,
    report: &mut Report,
    announce: impl Fn(fn(Locale) -> String),
) -> Result<Inquiry<'a>, Error> {
    announce(|locale| t!(locale, "check-stage-probes"));
    let saved = lab.run(saved.into_iter().map(|puzzle| (None, puzzle)))?;
    report.tried.saved = saved.len();
    report.tried.saved_passing = saved.iter().filter(|trial| trial.is_right()).count();
    // Set aside, so that the cases of one check do not steer the next to different ones.
    lab.forget(0, |_| true);
    let mut inquiry = Inquiry::open(lab)?;
    if !inquiry.is_hopeless() {
        announce(|locale| t!(locale, "check-stage-random"));
        inquiry.stress(budget)?;
        inquiry.revisit(&saved)?;
    }
    announce(|locale| t!(locale, "check-stage-shrink"));
    report.findings = inquiry.findings()?;
    let rules = Rule::of(inquiry.lab.kind).iter().copied();
    report.passed = rules
        .filter(|&rule| inquiry.status(rule) == Status::Passed)
        .collect();
    report.is_hopeless = inquiry.is_hopeless();

    let trials = &inquiry.lab.trials;
    report.noisy = smallest(
        trials
            .iter()
            .filter(|trial| trial.reply.extra.is_some() && trial.is_right()),
    );
    report.undefined = trials
        .iter()
        .filter(|trial| trial.is_right())
        .find_map(|trial| trial.reply.undefined.clone());
    (report.tried.probes, report.tried.random) = (inquiry.lab.probes().count(), inquiry.stressed);
    Ok(inquiry)
}

fn conclude(inquiry: &mut Inquiry, saved: Vec<Puzzle>, report: &mut Report) -> Result<(), Error> {
    report.tried.large = match inquiry.try_largest(saved)? {
        Largest::Passed { boards, slowest } => {
            report.slowest = Some(slowest);
            boards
        }
        Largest::Hidden { boards } => {
            report.passed.retain(|&rule| rule != Rule::Limits);
            boards
        }
        Largest::Failed {
            boards,
            case,
            contrast,
        } => {
            report.findings.push(match contrast {
                Some(contrast) => Finding::of_contrast(&contrast, case),
                None => Finding::new(Some(Rule::Limits), case, Proof::Near(None)),
            });
            boards
        }
    };
    Ok(())
}
