//! The expansion game: 확장 게임, Baekjoon 16920.

mod case;
mod engine;
pub(crate) mod explain;
mod frontier;
pub(crate) mod generate;
mod history;
mod recorder;

pub use case::ExpansionCase;
pub(crate) use case::Land;
pub(crate) use case::{PLAYERS, SIDE, SPEED};
pub(crate) use engine::Stop;
pub use engine::{Engine, Move};
pub(crate) use history::{Fate, History, Incident, Time};

use super::{CaseRef, Info, Puzzle, Request, TurnWord, catalogues};
use crate::random::Random;
use crate::view::Message;

pub(crate) struct Expansion;

impl Puzzle for Expansion {
    fn info(&self) -> &'static Info {
        &Info {
            id: "expansion",
            turn_word: TurnWord::Round,
            parts: &["1", "2", "3", "4", "5", "6", "7", "8", "9"],
            generator: generate::GENERATOR,
            messages: catalogues!("expansion/messages": "game" "input" "check"),
        }
    }

    fn generate(&self, request: &Request, random: &mut Random) -> Result<CaseRef, Message> {
        generate::generate(request, random)
    }
}
