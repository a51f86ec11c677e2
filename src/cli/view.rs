//! `gridstep [FILE]`

use std::io::{self, IsTerminal};
use std::path::Path;

use super::place::{When, Which};
use super::{Context, Failure, Outcome};
use crate::compare::Comparison;
use crate::input::{FileCase, Source};
use crate::locale::t;
use crate::puzzles::{self, Moment};
use crate::tui::{self, Capabilities, Colours, Launch, OpenCases};

const FIRST_SPEED: u32 = 4;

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
    #[arg(long)]
    ascii: bool,
    #[arg(long, value_name = "DEPTH")]
    colors: Option<Colours>,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let (cases, index) = if let Some(example) = args.which.example(context)? {
        (OpenCases::of_examples(example.puzzle), example.index)
    } else {
        let with_examples = context
            .only
            .filter(|puzzle| !puzzle.info().examples.is_empty());
        let cases = if args.which.file.is_none() && !stdin_has_input() {
            OpenCases::of_examples(with_examples.unwrap_or(puzzles::ALL[0]))
        } else {
            read(&Source::new(args.which.file.as_deref()), context)?
        };
        let index = context.case_index(args.which.case, cases.all.len())?;
        (cases, index)
    };
    let at = args
        .when
        .moment(cases.all[index].case.puzzle(), context.locale)?
        .unwrap_or(Moment::Start);
    let launch = launch(cases, index, at, context);
    let capabilities = Capabilities {
        colours: args.colors.unwrap_or(launch.capabilities.colours),
        ascii: args.ascii,
    };
    open(Launch {
        capabilities,
        playing: args.play,
        speed: args.speed.unwrap_or(launch.speed),
        ..launch
    })
}

/// Opens the viewer on a file's first case, at a moment.
pub(super) fn open_at(path: &Path, at: Moment, context: Context) -> Result<Outcome, Failure> {
    open(launch(
        read(&Source::new(Some(path)), context)?,
        0,
        at,
        context,
    ))
}

/// Opens the viewer on a case, with the boards that the user's program printed beside it.
pub(super) fn open_beside(
    source: &Source,
    case: FileCase,
    comparison: Comparison,
    context: Context,
) -> Result<Outcome, Failure> {
    let launch = launch(
        OpenCases::of_case(source, case.case),
        0,
        comparison.focus().moment,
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

fn launch(cases: OpenCases, index: usize, at: Moment, Context { locale, only }: Context) -> Launch {
    let capabilities = Capabilities {
        colours: Colours::detect(|name| std::env::var(name).unwrap_or_default()),
        ascii: false,
    };
    let folder = std::env::current_dir().unwrap_or_default();
    Launch {
        locale,
        only,
        capabilities,
        cases,
        index,
        at,
        comparison: None,
        playing: false,
        speed: FIRST_SPEED,
        folder,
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
