//! The expansion game: 확장 게임, Baekjoon 16920.

mod case;
mod edit;
mod engine;
mod explain;
mod frontier;
pub(crate) mod generate;
mod history;
mod judge;
mod logs;
pub(crate) mod mistakes;
mod parse;
mod playthrough;
mod replay;
mod smaller;
mod state;
mod tiles;
mod trace;
mod view;

pub use case::ExpansionCase;
pub(crate) use case::Land;
pub(crate) use case::{PLAYERS, SIDE, SPEED};
pub(crate) use engine::Stop;
pub use engine::{Engine, Move};
pub(crate) use history::{History, Incident, Ownership, PlayerStats, Time};

use super::{
    CaseRef, Cases, Catalogue, Info, Puzzle, Request, Suite, TurnWord, catalogues, examples,
};
use crate::random::Random;
use crate::view::{BoardKind, LegendEntry, Message};

pub(crate) struct Expansion;

impl Puzzle for Expansion {
    fn info(&self) -> &'static Info {
        &Info {
            id: "expansion",
            turn_word: TurnWord::Round,
            parts: &["1", "2", "3", "4", "5", "6", "7", "8", "9"],
            main_part: u8::MAX,
            hidden_state: None,
            board: BoardKind::Regions,
            examples: examples!("expansion":
                "citadel" "race-for-the-gap" "walled-off-pocket" "all-castles-at-once"
                "round-the-corner" "huge-speed" "nine-players"
            ),
            generator: generate::GENERATOR,
            messages: catalogues!("expansion/messages": "game" "input" "check" "record"),
        }
    }

    fn legend(&self) -> Vec<LegendEntry> {
        tiles::legend()
    }

    fn generate(&self, request: &Request, random: &mut Random) -> Result<CaseRef, Message> {
        generate::generate(request, random)
    }

    fn suite(&self, suite: Suite) -> Cases<'_> {
        mistakes::suite(suite)
    }

    fn catalogue(&self) -> &'static Catalogue {
        &mistakes::CATALOGUE
    }

    fn has_published_limits(&self) -> bool {
        true
    }

    fn judge(&self) -> Option<&'static dyn super::judge::Judge> {
        Some(&Self)
    }
}
