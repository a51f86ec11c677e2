//! `gridstep compare`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::{Context, Failure, Outcome, context, program, view};
use crate::compare::{self, Comparison, NoComparison, UserProgram, Verdict, report};
use crate::input::{self, Source};
use crate::locale::t;
use crate::puzzles::CaseRef;
use crate::record::Unrecorded;
use crate::report::Page;
use crate::runner::{Language, SourceLine, Spec, Termination};
use crate::tui::OpenCases;
use crate::view::ToMessage;

/// The width of a report that goes to a file or a pipe.
const PIPED_COLUMNS: usize = 120;

#[derive(clap::Args)]
pub(super) struct Args {
    file: PathBuf,
    log: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE")]
    run: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    view: bool,
    #[command(flatten)]
    screen: view::ScreenArgs,
    #[command(flatten)]
    program: program::Args,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let locale = context.locale;
    let (source, log) = (
        Source::new(Some(&args.file)),
        Source::new(args.log.as_deref()),
    );
    let spec = args.program.spec(args.run.as_deref(), context)?;
    match (&spec, &args.log) {
        (Some(_), Some(_)) => return Err(Failure::Said(t!(locale, "compare-log-and-program"))),
        (None, None) if io::stdin().is_terminal() => {
            return Err(Failure::Said(t!(locale, "compare-needs-log")));
        }
        (None, _) if source == Source::Stdin && log == Source::Stdin => {
            return Err(Failure::Said(t!(locale, "compare-both-stdin")));
        }
        (None, Some(path)) if Language::of(path).is_some() => {
            return Err(Failure::Said(t!(
                locale,
                "compare-log-is-source",
                name = log.name()
            )));
        }
        _ => {}
    }
    if args.view {
        view::need_terminal(context)?;
    }
    let case = context.read_case(&source, args.case)?;
    let puzzle = &case.case;
    let comparison = match &spec {
        Some(spec) => compare_program(puzzle, spec, &args.program, context)?,
        None => compare_log(puzzle, &log, context)?,
    };

    args.screen.print(&if args.json {
        format!("{}\n", report::json(&comparison))
    } else {
        let columns = context::columns(&io::stdout()).unwrap_or(PIPED_COLUMNS);
        report::text(&comparison, Page::new(locale, columns))
    })?;
    let outcome = if comparison.verdict == Verdict::Same {
        Outcome::Fine
    } else {
        Outcome::Wrong
    };
    if args.view {
        match spec {
            Some(spec) => {
                let cases = OpenCases::of_case(&source, case.case);
                let program = (spec, args.program.timeout(context)?);
                view::open_with_program(cases, program, args.screen, context)?
            }
            None => view::open_with_log(&source, &comparison, args.screen, context)?,
        };
    }
    Ok(outcome)
}

fn compare_log(puzzle: &CaseRef, log: &Source, context: Context) -> Result<Comparison, Failure> {
    let bytes = log.bytes().map_err(|error| Failure::input(log, error))?;
    let text = input::decode(&bytes).map_err(|error| Failure::input(log, error))?;
    compare::compare(puzzle, &text).map_err(|why| no_comparison(puzzle, why, &log.name(), context))
}

fn compare_program(
    puzzle: &CaseRef,
    spec: &Spec,
    args: &program::Args,
    context: Context,
) -> Result<Comparison, Failure> {
    let (locale, timeout) = (context.locale, args.timeout(context)?);
    let failure = |error| program::failure(&error, context);
    let program = UserProgram::build(spec, puzzle.puzzle(), timeout).map_err(failure)?;
    let attempt = program.attempt(puzzle).map_err(failure)?;
    let (found, limit) = (program.compare(puzzle, &attempt), program.limit);
    match &attempt.game {
        Ok(game) if game.is_cut_short => context.note(&t!(locale, "yours-cut-short")),
        Err(why) if *why != Unrecorded::Unsupported => context.note(&locale.say(&why.to_message())),
        _ => {}
    }

    match &attempt.run.termination {
        Termination::Finished => {}
        Termination::TimedOut => {
            let seconds = limit.as_secs_f64();
            context.note(&t!(locale, "compare-timed-out", seconds));
        }
        Termination::Flooded => context.note(&t!(locale, "compare-flooded")),
        Termination::Crashed(fault) => {
            let place = quoted(fault.place.as_ref());
            context.note(&(t!(locale, "compare-crashed", cause = fault) + &place));
        }
    }
    if let Some(line) = attempt.loop_line {
        let place = quoted(program.program.source_line(line).as_ref());
        context.note(&(t!(locale, "seen-looping", line) + &place));
    }
    if let Some(place) = program
        .program
        .reads_file()
        .filter(|_| attempt.game.is_err() && !found.as_ref().is_ok_and(|found| found.matched > 0))
    {
        context.note(&(t!(locale, "compare-reads-file") + &quoted(Some(&place))));
    }
    let name = t!(locale, "compare-output-of", name = spec.name());
    found.map_err(|why| match attempt.loop_line {
        // Prints would not help: the loop has to be mended first.
        Some(_) => Failure::Said(t!(locale, "compare-no-board", name, size = puzzle.size())),
        None => no_comparison(puzzle, why, &name, context),
    })
}

/// A source line, to go under a note.
fn quoted(place: Option<&SourceLine>) -> String {
    place.map_or_else(String::new, |place| format!("\n  {place}: {}", place.code))
}

fn no_comparison(puzzle: &CaseRef, why: NoComparison, name: &str, context: Context) -> Failure {
    Failure::Said(report::no_comparison(puzzle, why, name, context.locale))
}
