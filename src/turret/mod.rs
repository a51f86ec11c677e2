//! The turret puzzle: 포탑 부수기, "Destroy the Turret", on `CodeTree`.

mod choice;
mod engine;
pub(crate) mod generate;
mod history;
mod laser;
mod puzzle;
mod turn;

pub(crate) use choice::{Choice, Key, Standing};
pub use engine::Engine;
pub(crate) use history::{Cause, Entry, History};
pub(crate) use laser::{Fork, Hop, Search};
pub use puzzle::Puzzle;
pub use turn::Turn;
pub(crate) use turn::{Attack, Change, Phase};
