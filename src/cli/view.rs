//! `gridstep [FILE]`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::place::{StyleArgs, When, Which};
use super::{Context, Failure, Outcome};
use crate::compare::Comparison;
use crate::grid::Cell;
use crate::input::{FileCase, Source};
use crate::locale::t;
use crate::puzzles::{self, Moment};
use crate::tui::{self, Capabilities, Colours, Launch, OpenCases, Pace};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Args {
    #[command(flatten)]
    which: Which,
    #[command(flatten)]
    when: When,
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
    let (cases, index) = if let Some(example) = args.which.example(context)? {
        (OpenCases::of_examples(example.puzzle), example.index)
    } else {
        let with_examples = context
            .only
            .filter(|puzzle| !puzzle.info().examples.is_empty());
        let source = Source::new(args.which.file.as_deref());
        let cases = if args.which.file.is_none() && !stdin_has_input() {
            OpenCases::of_examples(with_examples.unwrap_or(puzzles::ALL[0]))
        } else {
            read(&source, context)?
        };
        let index = context.case_index(&source, args.which.case, cases.all.len(), &cases.broken)?;
        (cases, index)
    };
    let at = args
        .when
        .moment(cases.all[index].case.puzzle(), context.locale)?
        .unwrap_or(Moment::Start);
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
    let launch = launch(cases, index, at, args.screen, context);
    let pace = args.speed.map_or(launch.pace, Pace::Steps);
    open(Launch {
        playing: args.play,
        pace,
        cell: cell.transpose()?,
        ..launch
    })
}

/// Opens the viewer on a file's first case, at a moment.
pub(super) fn open_at(
    path: &Path,
    at: Moment,
    screen: ScreenArgs,
    context: Context,
) -> Result<Outcome, Failure> {
    open(launch(
        read(&Source::new(Some(path)), context)?,
        0,
        at,
        screen,
        context,
    ))
}

/// Opens the viewer on a case, with the boards that the user's program printed beside it.
pub(super) fn open_beside(
    source: &Source,
    case: FileCase,
    comparison: Comparison,
    screen: ScreenArgs,
    context: Context,
) -> Result<Outcome, Failure> {
    let launch = launch(
        OpenCases::of_case(source, case.case),
        0,
        comparison.focus().moment,
        screen,
        context,
    );
    open(Launch {
        comparison: Some(comparison),
        ..launch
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

fn launch(
    cases: OpenCases,
    index: usize,
    at: Moment,
    screen: ScreenArgs,
    context: Context,
) -> Launch {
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
        at,
        cell: None,
        comparison: None,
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
