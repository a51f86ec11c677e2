//! `gridstep [FILE]`

use std::io::{self, IsTerminal};
use std::path::Path;

use super::place::{When, Which};
use super::{Context, Failure, Outcome};
use crate::compare::Comparison;
use crate::input::{FileCase, Source};
use crate::locale::t;
use crate::moment::Moment;
use crate::puzzle::Kind;
use crate::tui::{self, Colours, Launch, Look, Shelf};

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
    let (shelf, index) = if let Some(example) = args.which.example(context)? {
        Shelf::of_example(example)
    } else {
        let shelf = if args.which.file.is_none() && !stdin_has_input() {
            Shelf::of_examples(context.only.unwrap_or(Kind::Turret))
        } else {
            read(&Source::new(args.which.file.as_deref()), context)?
        };
        let index = context.case_index(args.which.case, shelf.cases().len())?;
        (shelf, index)
    };
    let at = args
        .when
        .moment(shelf.cases()[index].puzzle().kind(), context.locale)?
        .unwrap_or(Moment::Start);
    let launch = launch(shelf, index, at, context);
    let look = Look {
        colours: args.colors.unwrap_or(launch.look.colours),
        ascii: args.ascii,
    };
    open(Launch {
        look,
        playing: args.play,
        speed: args.speed.unwrap_or(launch.speed),
        ..launch
    })
}

/// Opens the viewer on a file's first case, at a moment.
pub(super) fn open_at(
    path: &Path,
    at: crate::puzzles::Moment,
    context: Context,
) -> Result<Outcome, Failure> {
    let shelf = read(&Source::new(Some(path)), context)?;
    let at = Moment::of(at, shelf.cases()[0].puzzle().kind());
    open(launch(shelf, 0, at, context))
}

/// Opens the viewer on a case, with the boards that the user's program printed beside it.
pub(super) fn open_beside(
    source: &Source,
    case: FileCase,
    comparison: Comparison,
    context: Context,
) -> Result<Outcome, Failure> {
    let at = Moment::of(comparison.focus().moment, case.puzzle().kind());
    let launch = launch(Shelf::of_case(source, case), 0, at, context);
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

fn read(source: &Source, context: Context) -> Result<Shelf, Failure> {
    // With nowhere to draw, waiting on standard input would only hide the real mistake.
    if *source == Source::Stdin {
        need_terminal(context)?;
    }
    Shelf::read(source, context.only).map_err(|error| Failure::input(source, error))
}

pub(super) fn need_terminal(context: Context) -> Result<(), Failure> {
    io::stdout()
        .is_terminal()
        .then_some(())
        .ok_or_else(|| Failure::Said(t!(context.locale, "no-terminal")))
}

fn launch(shelf: Shelf, index: usize, at: Moment, Context { locale, only }: Context) -> Launch {
    let look = Look {
        colours: Colours::detect(|name| std::env::var(name).unwrap_or_default()),
        ascii: false,
    };
    let folder = std::env::current_dir().unwrap_or_default();
    Launch {
        locale,
        only,
        look,
        shelf,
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
