//! `gridstep gen`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, IsTerminal, Write};

use clap::ValueEnum;

use super::{Context, Failure, Outcome};
use crate::limits::Quantity;
use crate::messages::{Lang, t};
use crate::puzzle::{Kind, Puzzle};
use crate::random::Random;
use crate::text::joined;
use crate::{expansion, turret};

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
    let lang = context.lang;
    // The standard library seeds its hashers from the system. Nine digits are few enough to type again.
    let seed = args
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let random = &mut Random::new(seed);
    let puzzle = match (args.kind.or(context.only), context.only) {
        (Some(Kind::Turret), None | Some(Kind::Turret)) => {
            args.turret(lang)?.generate(random).map(Puzzle::Turret)
        }
        (Some(Kind::Expansion), None | Some(Kind::Expansion)) => args
            .expansion(lang)?
            .generate(random)
            .map(Puzzle::Expansion),
        _ => return Err(Failure::Said(t!(lang, "gen-one-puzzle"))),
    };
    let puzzle = puzzle.map_err(|invalid| Failure::Said(invalid.to_string()))?;
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{puzzle}")?;
    out.flush()?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        context.note(&t!(lang, "gen-seed", seed = seed));
    }
    Ok(Outcome::Fine)
}

impl Args {
    fn turret(&self, lang: Lang) -> Result<turret::generate::Request, Failure> {
        absent(lang, "--players", self.players, Kind::Expansion)?;
        let request = turret::generate::Request {
            shape: self.shape(lang, Kind::Turret)?,
            rows: judged(lang, "--rows", self.rows, Quantity::TurretSide)?,
            cols: judged(lang, "--cols", self.cols, Quantity::TurretSide)?,
            turns: judged(lang, "--turns", self.turns, Quantity::Turns)?.map(|turns| turns as u32),
            largest: self.largest,
        };
        if request.shape == Some(turret::generate::Shape::NonSquare)
            && self.rows.is_some()
            && self.rows == self.cols
        {
            return Err(Failure::Said(t!(lang, "gen-square")));
        }
        Ok(request)
    }

    fn expansion(&self, lang: Lang) -> Result<expansion::generate::Request, Failure> {
        absent(lang, "--turns", self.turns, Kind::Turret)?;
        let request = expansion::generate::Request {
            shape: self.shape(lang, Kind::Expansion)?,
            rows: judged(lang, "--rows", self.rows, Quantity::ExpansionSide)?,
            cols: judged(lang, "--cols", self.cols, Quantity::ExpansionSide)?,
            players: judged(lang, "--players", self.players, Quantity::Players)?,
            largest: self.largest,
        };
        match (request.rows, request.cols, request.players) {
            (Some(rows), Some(cols), Some(players)) if players > rows * cols => {
                Err(Failure::Said(t!(
                    lang,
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
    fn shape<Shape: ValueEnum>(&self, lang: Lang, kind: Kind) -> Result<Option<Shape>, Failure> {
        let Some(name) = &self.shape else {
            return Ok(None);
        };
        Shape::from_str(name, true).map(Some).map_err(|_| {
            let shapes = Shape::value_variants()
                .iter()
                .filter_map(Shape::to_possible_value);
            let shapes = joined(shapes.map(|shape| shape.get_name().to_owned()), ", ");
            Failure::Said(t!(
                lang,
                "gen-no-such-shape",
                puzzle = kind.id(),
                name = name,
                shapes = shapes
            ))
        })
    }
}

fn judged(
    lang: Lang,
    flag: &str,
    value: Option<u64>,
    quantity: Quantity,
) -> Result<Option<usize>, Failure> {
    match value {
        Some(value) if quantity.unjudged(value).is_some() => {
            let (low, high) = quantity.judged().into_inner();
            Err(Failure::Said(t!(
                lang,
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

fn absent(lang: Lang, flag: &str, value: Option<u64>, owner: Kind) -> Result<(), Failure> {
    value.map_or(Ok(()), |_| {
        Err(Failure::Said(t!(
            lang,
            "gen-other-puzzle",
            flag = flag,
            puzzle = owner.id()
        )))
    })
}
