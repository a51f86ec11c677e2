//! The expansion game: 확장 게임, Baekjoon 16920.

mod engine;
mod front;
pub(crate) mod generate;
mod history;
mod puzzle;
mod recorder;

pub(crate) use engine::Stop;
pub use engine::{Engine, Move};
pub(crate) use history::{Fate, History, Incident, Time};
pub(crate) use puzzle::Land;
pub use puzzle::Puzzle;
