//! `gridstep [FILE]`

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::place::{StyleArgs, When, Which};
use super::{Context, Failure, Outcome, program};
use crate::check;
use crate::compare::Comparison;
use crate::grid::Cell;
use crate::input::Source;
use crate::locale::t;
use crate::puzzles::{self, PuzzleRef};
use crate::runner::{Error, Spec};
use crate::tui::{self, Capabilities, Colours, Launch, OpenCases, Pace, Runs, Yours};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Args {
    #[command(flatten)]
    which: Which,
    #[command(flatten)]
    when: When,
    #[arg(long, value_name = "SOURCE")]
    run: Option<PathBuf>,
    #[arg(long)]
    play: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    speed: Option<u32>,
    #[arg(long, value_name = "R,C")]
    cell: Option<String>,
    #[command(flatten)]
    screen: ScreenArgs,
}

/// How the viewer and reports look, whichever command shows them.
#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
#[group(skip)]
pub(super) struct ScreenArgs {
    #[command(flatten)]
    style: StyleArgs,
    #[arg(long)]
    ascii: bool,
    #[arg(long, value_name = "DEPTH")]
    colors: Option<Colours>,
}

impl ScreenArgs {
    /// Prints a report, and says whether anyone still reads it. A closed pipe is no error, so that the exit status
    /// still gives the verdict.
    pub(super) fn print(self, report: &str) -> io::Result<bool> {
        let plain = |glyph| tui::ascii(glyph).filter(|_| self.ascii).unwrap_or(glyph);
        let report: String = report.chars().map(plain).collect();
        let mut out = anstream::stdout().lock();
        match out.write_all(report.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
            written => written.map(|()| true),
        }
    }
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let spec = args.run.clone().map(Spec::File);
    if let Some((spec, Err(cause))) = spec.as_ref().zip(args.run.as_ref().map(fs::metadata)) {
        let name = spec.name();
        return Err(program::failure(
            &Error::Unreadable { name, cause },
            context,
        ));
    }
    let (cases, index) = if let Some(example) = args.which.example(context)? {
        (OpenCases::of_examples(example.puzzle), example.index)
    } else {
        let source = Source::new(args.which.file.as_deref());
        let cases = if args.which.file.is_none() && !stdin_has_input() {
            OpenCases::of_examples(puzzle_without_a_file(spec.as_ref(), context)?)
        } else {
            read(&source, context)?
        };
        let index = context.case_index(&source, args.which.case, cases.all.len(), &cases.broken)?;
        (cases, index)
    };
    let puzzle = cases.all[index].case.puzzle();
    let at = args.when.moment(puzzle, context.locale)?;
    let (locale, size) = (context.locale, cases.all[index].case.size());
    let cell = args.cell.as_ref().map(|text| {
        let complaint = || {
            t!(
                locale,
                "no-such-cell",
                text,
                first = Cell::default(),
                last = size.last()
            )
        };
        locale
            .cell(text)
            .filter(|&cell| size.contains(cell))
            .ok_or_else(|| Failure::Said(complaint()))
    });
    let launch = launch(cases, index, args.screen, context);
    let pace = args.speed.map_or(launch.pace, Pace::Steps);
    open(Launch {
        at,
        runs: spec.map(|spec| Runs::new(spec, puzzle, None)),
        playing: args.play,
        pace,
        cell: cell.transpose()?,
        ..launch
    })
}

/// Whose examples to open: the puzzle that is asked for, or else the one that the program solves.
fn puzzle_without_a_file(spec: Option<&Spec>, context: Context) -> Result<PuzzleRef, Failure> {
    let has_examples = |puzzle: &PuzzleRef| !puzzle.info().examples.is_empty();
    let puzzle = match (context.only.filter(has_examples), spec) {
        (Some(puzzle), _) => Some(puzzle),
        (None, None) => Some(puzzles::ALL[0]),
        (None, Some(spec)) => {
            need_terminal(context)?;
            context.note(&t!(context.locale, "run-detecting", name = spec.name()));
            check::puzzle_of(spec).map_err(|error| program::failure(&error, context))?
        }
    };
    let unknown = || Failure::Said(t!(context.locale, "run-needs-case"));
    puzzle.filter(has_examples).ok_or_else(unknown)
}

/// Opens the viewer on the first of some cases, and runs the user's program beside each.
pub(super) fn open_with_program(
    cases: OpenCases,
    (spec, timeout): (Spec, Option<Duration>),
    screen: ScreenArgs,
    context: Context,
) -> Result<Outcome, Failure> {
    let runs = Some(Runs::new(spec, cases.all[0].case.puzzle(), timeout));
    open(Launch {
        runs,
        ..launch(cases, 0, screen, context)
    })
}

/// Opens the viewer on a case, with the boards of its log beside it.
pub(super) fn open_with_log(
    source: &Source,
    comparison: &Comparison,
    screen: ScreenArgs,
    context: Context,
) -> Result<Outcome, Failure> {
    let cases = OpenCases::of_case(source, comparison.case.clone());
    open(Launch {
        yours: Some(Yours::of_log(comparison)),
        ..launch(cases, 0, screen, context)
    })
}

/// A pipe or a file is input. A terminal is not, nor is the null device that launchers leave there.
fn stdin_has_input() -> bool {
    #[cfg(unix)]
    if let Ok(status) = rustix::fs::fstat(io::stdin()) {
        return rustix::fs::FileType::from_raw_mode(status.st_mode)
            != rustix::fs::FileType::CharacterDevice;
    }
    !io::stdin().is_terminal()
}

fn read(source: &Source, context: Context) -> Result<OpenCases, Failure> {
    // With nowhere to draw, waiting on standard input would only hide the real mistake.
    if *source == Source::Stdin {
        need_terminal(context)?;
    }
    OpenCases::read(source, context.only).map_err(|error| Failure::input(source, error))
}

pub(super) fn need_terminal(context: Context) -> Result<(), Failure> {
    io::stdout()
        .is_terminal()
        .then_some(())
        .ok_or_else(|| Failure::Said(t!(context.locale, "no-terminal")))
}

fn launch(cases: OpenCases, index: usize, screen: ScreenArgs, context: Context) -> Launch {
    let detected = || Colours::detect(|name| std::env::var(name).unwrap_or_default());
    Launch {
        locale: context.locale,
        only: context.only,
        capabilities: Capabilities {
            colours: screen.colors.unwrap_or_else(detected),
            ascii: screen.ascii,
        },
        theme: screen.style.theme(),
        has_motion: !screen.style.no_motion,
        cases,
        index,
        at: None,
        cell: None,
        yours: None,
        runs: None,
        playing: false,
        pace: Pace::Natural(1.0),
        folder: std::env::current_dir().unwrap_or_default(),
    }
}

fn open(launch: Launch) -> Result<Outcome, Failure> {
    need_terminal(Context {
        locale: launch.locale,
        only: launch.only,
    })?;
    tui::run(launch)?;
    Ok(Outcome::Fine)
}
