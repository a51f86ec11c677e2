//! `gridstep gen`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, IsTerminal, Write};

use clap::{Arg, ArgMatches, Command, value_parser};
use itertools::Itertools;

use super::{Context, Failure, Outcome, puzzle_parser};
use crate::limits::Limit;
use crate::locale::{Locale, t};
use crate::puzzles::{self, PuzzleRef, Request};
use crate::random::Random;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "PUZZLE", value_parser = puzzle_parser())]
    kind: Option<PuzzleRef>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    shape: Option<String>,
    #[arg(long, value_name = "N")]
    rows: Option<u64>,
    #[arg(long, value_name = "M")]
    cols: Option<u64>,
    #[command(flatten)]
    third: ThirdNumber,
    #[arg(long)]
    largest: bool,
}

/// Each puzzle names its own flag for the header's third number. These are the ones given.
struct ThirdNumber(Vec<(PuzzleRef, u64)>);

impl clap::Args for ThirdNumber {
    fn augment_args(command: Command) -> Command {
        let generators = puzzles::ALL.iter().map(|puzzle| &puzzle.info().generator);
        let flags = generators.unique_by(|generator| generator.third_flag);
        command.args(flags.map(|generator| {
            let flag = Arg::new(generator.third_flag).long(generator.third_flag);
            flag.value_name(generator.third_letter)
                .value_parser(value_parser!(u64))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ThirdNumber {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |&puzzle: &PuzzleRef| Some((puzzle, *matches.get_one(flag_of(puzzle))?));
        Ok(Self(puzzles::ALL.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}

fn flag_of(puzzle: PuzzleRef) -> &'static str {
    puzzle.info().generator.third_flag
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let locale = context.locale;
    let Ok(puzzle) = args.kind.into_iter().chain(context.only).all_equal_value() else {
        return Err(Failure::Said(t!(locale, "gen-one-puzzle")));
    };
    // The standard library seeds its hashers from the system. Nine digits are few enough to type again.
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let request = args.request(puzzle, locale).map_err(Failure::Said)?;
    let case = puzzle.generate(&request, &mut Random::new(seed));
    let case = case.map_err(|reason| Failure::Said(locale.say(&reason)))?;
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{}", &*case)?;
    out.flush()?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        context.note(&t!(locale, "gen-seed", seed));
    }
    Ok(Outcome::Fine)
}

impl Args {
    fn request(&self, puzzle: PuzzleRef, locale: Locale) -> Result<Request, String> {
        let (generator, given) = (&puzzle.info().generator, &self.third.0);
        if let Some(&(other, _)) = given
            .iter()
            .find(|given| flag_of(given.0) != flag_of(puzzle))
        {
            let flag = format!("--{}", flag_of(other));
            return Err(t!(locale, "gen-other-puzzle", flag, puzzle = other.id()));
        }
        // Each puzzle has shapes of its own, so clap cannot check the name.
        let shape = self.shape.as_ref().map(|name| {
            let shapes = generator.shapes.join(", ");
            let found = generator
                .shapes
                .iter()
                .position(|shape| shape.eq_ignore_ascii_case(name));
            found.ok_or_else(|| {
                t!(
                    locale,
                    "gen-no-such-shape",
                    puzzle = puzzle.id(),
                    name,
                    shapes
                )
            })
        });
        let judged = |flag: &str, value: Option<u64>, limit: Limit| match value {
            Some(value) if !limit.is_judged(value) => {
                let (flag, (low, high)) = (format!("--{flag}"), limit.judged);
                Err(t!(locale, "gen-unjudged", flag, value, low, high))
            }
            _ => Ok(value.map(|value| value as usize)),
        };
        let third = given.first().map(|&(_, value)| value);
        Ok(Request {
            shape: shape.transpose()?,
            rows: judged("rows", self.rows, generator.side)?,
            cols: judged("cols", self.cols, generator.side)?,
            third: judged(generator.third_flag, third, generator.third)?,
            largest: self.largest,
        })
    }
}
