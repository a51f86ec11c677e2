//! The turret puzzle: 포탑 부수기, "Destroy the Turret", on `CodeTree`.

mod case;
mod choice;
mod engine;
pub(crate) mod generate;
mod history;
mod laser;
mod turn;

pub use case::TurretCase;
pub(crate) use case::{POWER, SIDE, TURNS};
pub(crate) use choice::{Choice, Key, Standing};
pub use engine::Engine;
pub(crate) use history::{Cause, Entry, History};
pub(crate) use laser::{Fork, Hop, Search};
pub use turn::Turn;
pub(crate) use turn::{Attack, Change, Phase};

use super::{Info, Puzzle, TurnWord, catalogues};

pub(crate) struct Turret;

impl Puzzle for Turret {
    fn info(&self) -> &'static Info {
        &Info {
            id: "turret",
            turn_word: TurnWord::Turn,
            parts: &["attacker", "victim", "attack", "broken", "repair"],
            messages: catalogues!("turret/messages": "game" "input" "check"),
        }
    }
}
