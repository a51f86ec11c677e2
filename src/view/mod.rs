//! What a step of a game looks like, as plain data.
//!
//! Puzzles fill these types in. The viewer, pictures and text reports draw them, and so know no puzzle.
//! Nothing here depends on a terminal, on pixels or on a language.

mod board;
mod colour;
mod message;
mod motion;
mod step;
mod theme;
mod tile;

pub(crate) use board::{Board, BoardKind, FnBoard, Geometry, Patch, Window};
pub(crate) use colour::Rgb;
pub(crate) use message::{Emphasis, Message, ToMessage, msg};
pub(crate) use motion::{Effect, Frame, MOVING_SHARE};
pub(crate) use step::{Block, Chart, LegendEntry, Row, Section, StepView};
pub(crate) use theme::{Swatch, Theme, ThemeName};
pub(crate) use tile::{Label, Tile, Tone};

#[cfg(test)]
mod tests;
