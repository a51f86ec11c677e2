//! `gridstep gen`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, IsTerminal, Write};

use clap::ValueEnum;

use super::{Context, Failure, Outcome};
use crate::limits::Limit;
use crate::locale::{Locale, t};
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::{expansion, turret};
use crate::random::Random;
use crate::text::joined;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "PUZZLE")]
    kind: Option<Kind>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    shape: Option<String>,
    #[arg(long, value_name = "N")]
    rows: Option<u64>,
    #[arg(long, value_name = "M")]
    cols: Option<u64>,
    #[arg(long, value_name = "K")]
    turns: Option<u64>,
    #[arg(long, value_name = "P")]
    players: Option<u64>,
    #[arg(long)]
    largest: bool,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let locale = context.locale;
    // The standard library seeds its hashers from the system. Nine digits are few enough to type again.
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let random = &mut Random::new(seed);
    let puzzle = match (args.kind.or(context.only), context.only) {
        (Some(Kind::Turret), None | Some(Kind::Turret)) => {
            args.turret(locale)?.generate(random).map(Puzzle::Turret)
        }
        (Some(Kind::Expansion), None | Some(Kind::Expansion)) => args
            .expansion(locale)?
            .generate(random)
            .map(Puzzle::Expansion),
        _ => return Err(Failure::Said(t!(locale, "gen-one-puzzle"))),
    };
    let puzzle = puzzle.map_err(|invalid| Failure::Said(invalid.to_string()))?;
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{puzzle}")?;
    out.flush()?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        context.note(&t!(locale, "gen-seed", seed = seed));
    }
    Ok(Outcome::Fine)
}

impl Args {
    fn turret(&self, locale: Locale) -> Result<turret::generate::Request, Failure> {
        absent(locale, "--players", self.players, Kind::Expansion)?;
        let request = turret::generate::Request {
            shape: self.shape(locale, Kind::Turret)?,
            rows: judged(locale, "--rows", self.rows, turret::SIDE)?,
            cols: judged(locale, "--cols", self.cols, turret::SIDE)?,
            turns: judged(locale, "--turns", self.turns, turret::TURNS)?.map(|turns| turns as u32),
            largest: self.largest,
        };
        if request.shape == Some(turret::generate::Shape::NonSquare)
            && self.rows.is_some()
            && self.rows == self.cols
        {
            return Err(Failure::Said(t!(locale, "gen-square")));
        }
        Ok(request)
    }

    fn expansion(&self, locale: Locale) -> Result<expansion::generate::Request, Failure> {
        absent(locale, "--turns", self.turns, Kind::Turret)?;
        let request = expansion::generate::Request {
            shape: self.shape(locale, Kind::Expansion)?,
            rows: judged(locale, "--rows", self.rows, expansion::SIDE)?,
            cols: judged(locale, "--cols", self.cols, expansion::SIDE)?,
            players: judged(locale, "--players", self.players, expansion::PLAYERS)?,
            largest: self.largest,
        };
        match (request.rows, request.cols, request.players) {
            (Some(rows), Some(cols), Some(players)) if players > rows * cols => {
                Err(Failure::Said(t!(
                    locale,
                    "gen-no-room",
                    rows = rows,
                    cols = cols,
                    players = players
                )))
            }
            _ => Ok(request),
        }
    }

    /// Each puzzle has shapes of its own, so clap cannot check the name.
    fn shape<Shape: ValueEnum>(
        &self,
        locale: Locale,
        kind: Kind,
    ) -> Result<Option<Shape>, Failure> {
        let Some(name) = &self.shape else {
            return Ok(None);
        };
        Shape::from_str(name, true).map(Some).map_err(|_| {
            let shapes = Shape::value_variants()
                .iter()
                .filter_map(Shape::to_possible_value);
            let shapes = joined(shapes.map(|shape| shape.get_name().to_owned()), ", ");
            Failure::Said(t!(
                locale,
                "gen-no-such-shape",
                puzzle = kind.id(),
                name = name,
                shapes = shapes
            ))
        })
    }
}

fn judged(
    locale: Locale,
    flag: &str,
    value: Option<u64>,
    limit: Limit,
) -> Result<Option<usize>, Failure> {
    match value {
        Some(value) if !limit.is_judged(value) => {
            let (low, high) = limit.judged;
            Err(Failure::Said(t!(
                locale,
                "gen-unjudged",
                flag = flag,
                value = value,
                low = low,
                high = high
            )))
        }
        _ => Ok(value.map(|value| value as usize)),
    }
}

fn absent(locale: Locale, flag: &str, value: Option<u64>, owner: Kind) -> Result<(), Failure> {
    value.map_or(Ok(()), |_| {
        Err(Failure::Said(t!(
            locale,
            "gen-other-puzzle",
            flag = flag,
            puzzle = owner.id()
        )))
    })
}
