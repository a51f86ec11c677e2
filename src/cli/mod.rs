//! The command line: a thin file for each command.

mod check;
mod compare;
mod completions;
mod context;
mod export;
mod generate;
mod help;
mod place;
mod program;
mod solve;
mod trace;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::locale::{Lang, Locale, t};
use crate::puzzles::{self, PuzzleRef};
use context::{Context, Failure, Outcome};

// Help text is in the catalogues, under `help-COMMAND`, `help-COMMAND-ARGUMENT` and `help-COMMAND-example`.
#[derive(Parser)]
#[command(name = "gridstep", version, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: view::Args,
    #[arg(long, global = true, value_parser = puzzle_parser())]
    puzzle: Option<PuzzleRef>,
    #[arg(long, global = true)]
    lang: Option<Lang>,
    #[arg(long, global = true)]
    zero_based: bool,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Gen(generate::Args),
    Check(check::Args),
    Compare(compare::Args),
    Export(export::Args),
    Completions(completions::Args),
}

fn puzzle_parser() -> impl TypedValueParser<Value = PuzzleRef> {
    let ids = PossibleValuesParser::new(puzzles::ALL.iter().map(|puzzle| puzzle.id()));
    ids.try_map(|id| {
        puzzles::ALL
            .iter()
            .copied()
            .find(|puzzle| puzzle.id() == id)
            .ok_or(id)
    })
}

/// Runs the `gridstep` command on this process's arguments.
///
/// The status is 0 when all is fine, 1 when the user's program or log is wrong, and 2 for bad usage or input.
#[must_use]
pub fn run() -> ExitCode {
    run_on(std::env::args_os())
}

pub(crate) fn run_on(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    env_logger::Builder::from_env(env_logger::Env::new().default_filter_or("off")).init();
    let cli = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(error) => return help::explain(&error),
    };
    let context = Context {
        locale: Locale {
            lang: cli.lang.unwrap_or_else(Lang::of_system),
            zero_based: cli.zero_based,
        },
        only: cli.puzzle,
    };
    // Another thread may still be running a program when the command ends.
    let _guard = crate::runner::ExitGuard;
    let result = match cli.command {
        None => view::run(&cli.view, context),
        Some(_) if cli.view != view::Args::default() => {
            Err(Failure::Said(t!(context.locale, "command-comes-first")))
        }
        Some(Command::Solve(args)) => solve::run(&args, context),
        Some(Command::Trace(args)) => trace::run(&args, context),
        Some(Command::Gen(args)) => generate::run(&args, context),
        Some(Command::Check(args)) => check::run(&args, context),
        Some(Command::Compare(args)) => compare::run(&args, context),
        Some(Command::Export(args)) => export::run(&args, context),
        Some(Command::Completions(args)) => completions::run(&args, context),
    };
    context.exit_code(result)
}

#[cfg(test)]
mod tests;
