//! The turret puzzle: 포탑 부수기, "Destroy the Turret", on `CodeTree`.

mod case;
mod choice;
mod engine;
pub(crate) mod explain;
pub(crate) mod generate;
mod history;
mod laser;
pub(crate) mod tiles;
mod turn;

pub use case::TurretCase;
pub(crate) use case::{POWER, SIDE, TURNS};
pub(crate) use choice::{Choice, Key, Standing};
pub use engine::Engine;
pub(crate) use history::{Cause, Entry, History};
pub(crate) use laser::{Fork, Search};
pub use turn::Turn;
pub(crate) use turn::{Attack, Change, Phase};

use super::{CaseRef, Info, Puzzle, Request, TurnWord, catalogues};
use crate::random::Random;
use crate::view::Message;

pub(crate) struct Turret;

impl Puzzle for Turret {
    fn info(&self) -> &'static Info {
        &Info {
            id: "turret",
            turn_word: TurnWord::Turn,
            parts: <Phase as strum::VariantNames>::VARIANTS,
            generator: generate::GENERATOR,
            messages: catalogues!("turret/messages": "game" "input" "check"),
        }
    }

    fn generate(&self, request: &Request, random: &mut Random) -> Result<CaseRef, Message> {
        generate::generate(request, random)
    }
}
