//! `gridstep check`

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::context::columns;
use super::{Context, Failure, Outcome, program, view};
use crate::check::{self, OwnCase, Report, Settings, Verdict};
use crate::input::{Source, stamp};
use crate::locale::t;
use crate::report::Page;
use crate::runner::{Language, Spec};
use crate::tui::OpenCases;

const WATCH_POLL: Duration = Duration::from_millis(150);

#[derive(clap::Args)]
pub(super) struct Args {
    source: Option<PathBuf>,
    cases: Vec<PathBuf>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    budget: Option<String>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with_all = ["json", "watch"])]
    view: bool,
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    screen: super::view::ScreenArgs,
    #[command(flatten)]
    program: program::Args,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let Context { locale, only, .. } = context;
    let is_command = matches!(args.program.spec(None, context), Ok(Some(_)));
    let mut files: Vec<&PathBuf> = args.source.iter().chain(&args.cases).collect();
    // The source is known by its language, wherever it stands. An executable has to come first.
    let source = files.iter().position(|path| Language::of(path).is_some());
    let source = source.or((!is_command && !files.is_empty()).then_some(0));
    let source = source.map(|at| files.remove(at).as_path());
    let spec = args.program.spec(source, context)?;
    let spec = spec.ok_or_else(|| Failure::Said(t!(locale, "check-no-program")))?;
    let budget = args
        .budget
        .as_ref()
        .map(|text| program::seconds("--budget", text, context));
    let budget = budget.transpose()?;
    let cases = own_cases(files.into_iter(), context)?;
    let settings = Settings {
        locale,
        only,
        cases: &cases,
        budget,
        timeout: args.program.timeout(context)?,
    };
    if args.view {
        view::need_terminal(context)?;
    }
    if args.watch {
        return watch(&spec, settings, args, context);
    }
    let (report, _) = check_once(&spec, settings, args, context)?;
    let failures = report.failing_cases();
    if args.view && !failures.is_empty() {
        let (cases, program) = (OpenCases::of_failures(failures), (spec, settings.timeout));
        view::open_with_program(cases, program, args.screen, context)?;
    }
    Ok(outcome(&report))
}

fn own_cases<'a>(
    paths: impl Iterator<Item = &'a PathBuf>,
    context: Context,
) -> Result<Vec<OwnCase>, Failure> {
    let mut cases = Vec::new();
    for path in paths {
        let source = Source::new(Some(path));
        for found in context.read(&source)?.cases {
            context.note_case(&source, &found);
            cases.push(OwnCase {
                file: source.name(),
                line: found.line,
                case: found.case,
            });
        }
    }
    Ok(cases)
}

fn outcome(report: &Report) -> Outcome {
    if report.verdict() == Verdict::Passed {
        Outcome::Fine
    } else {
        Outcome::Wrong
    }
}

/// Also says whether anyone still reads the output.
fn check_once(
    spec: &Spec,
    settings: Settings,
    &Args {
        json, screen, view, ..
    }: &Args,
    context: Context,
) -> Result<(Report, bool), Failure> {
    let page = || Page::new(context.locale, columns(&io::stdout()).unwrap_or(80));
    let progress = ProgressBar::new(0);
    if let Ok(style) = ProgressStyle::with_template(
        "{spinner:.cyan} {bar:20.cyan/dim} {pos:>3} {prefix:.red}{wide_msg}",
    ) {
        progress.set_style(style.progress_chars("━━─"));
    }
    progress.enable_steady_tick(Duration::from_millis(100));
    let mut printed = Ok(true);
    let report = check::check(spec, settings, &progress, |report| {
        if !json {
            printed = progress.suspend(|| screen.print(&report.opening(page())));
        }
    });
    progress.finish_and_clear();
    let report = report.map_err(|error| program::failure(&error, context))?;
    printed?;
    let is_read = screen.print(&if json {
        format!("{}\n", report.json())
    } else if view {
        report.close(page())
    } else {
        report.close(page()) + &report.view_hint(page())
    })?;
    Ok((report, is_read))
}

/// Checks again each time the source is saved, until Ctrl-C or until nobody reads the reports.
fn watch(
    spec: &Spec,
    settings: Settings,
    args: &Args,
    context: Context,
) -> Result<Outcome, Failure> {
    let path = spec
        .path()
        .ok_or_else(|| Failure::Said(t!(context.locale, "check-nothing-to-watch")))?;
    let mut checked = stamp(path);
    let (mut report, mut is_read) = check_once(spec, settings, args, context)?;
    while is_read {
        context.note(&t!(context.locale, "check-watching", name = path.display()));
        // An editor may remove the file and write it in pieces, so wait until it is there and has stopped changing.
        let mut seen = checked;
        checked = loop {
            thread::sleep(WATCH_POLL);
            let now = stamp(path);
            if now.is_some() && now != checked && now == seen {
                break now;
            }
            seen = now;
        };
        if !args.json && io::stdout().is_terminal() {
            let (top, clear) = (
                crossterm::cursor::MoveTo(0, 0),
                crossterm::terminal::ClearType::All,
            );
            crossterm::execute!(io::stdout(), crossterm::terminal::Clear(clear), top)?;
        }
        match check_once(spec, settings, args, context) {
            Err(Failure::Said(trouble)) => context.note(&trouble),
            result => (report, is_read) = result?,
        }
    }
    Ok(outcome(&report))
}
