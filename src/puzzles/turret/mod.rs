//! The turret puzzle: 포탑 부수기, "Destroy the Turret", on `CodeTree`.

mod case;
mod choice;
mod edit;
mod engine;
mod explain;
pub(crate) mod generate;
mod history;
mod inspect;
mod judge;
mod laser;
mod logs;
pub(crate) mod mistakes;
mod parse;
mod replay;
mod smaller;
mod state;
mod tiles;
mod trace;
mod turn;
mod view;

pub use case::TurretCase;
pub(crate) use case::{POWER, SIDE, TURNS};
pub(crate) use choice::{Candidate, Choice, Key};
pub use engine::Engine;
pub(crate) use history::{Cause, Entry, History, Summary};
pub(crate) use laser::{Fork, Search};
pub use turn::Turn;
pub(crate) use turn::{Attack, Change, Phase};

use super::{
    CaseRef, Cases, Catalogue, Info, Puzzle, Request, Suite, TurnWord, catalogues, examples,
};
use crate::random::Random;
use crate::view::{BoardKind, LegendEntry, Message};

pub(crate) struct Turret;

impl Puzzle for Turret {
    fn info(&self) -> &'static Info {
        &Info {
            id: "turret",
            turn_word: TurnWord::Turn,
            parts: <Phase as strum::VariantNames>::VARIANTS,
            main_part: Phase::Attack as u8 + 1,
            hidden_state: Some("legend-last-fired"),
            board: BoardKind::Numbers,
            examples: examples!("turret":
                "long-siege"
                "attacker-recency" "attacker-sum" "attacker-column"
                "victim-recency" "victim-sum" "victim-column"
                "direction-order" "wrapping-laser" "corner-bomb" "attacker-spared" "last-turret"
            ),
            generator: generate::GENERATOR,
            messages: catalogues!("turret/messages": "game" "input" "check" "record"),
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

    fn judge(&self) -> Option<&'static dyn super::judge::Judge> {
        Some(&Self)
    }
}
