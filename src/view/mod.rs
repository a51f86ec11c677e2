//! What a step of a game looks like, as plain data.
//!
//! Puzzles fill these types in. The viewer, pictures and text reports draw them, and so know no puzzle.
//! Nothing here depends on a terminal, on pixels or on a language.

mod board;
mod message;
mod step;
mod theme;
mod tile;

pub(crate) use board::{Board, BoardKind, FnBoard, Geometry, Obstacles, Patch, Window};
pub(crate) use message::{Emphasis, Message, ToMessage, msg};
pub(crate) use step::{Block, Caption, Card, Chart, Effect, LegendEntry, Row, Section, StepView};
pub(crate) use theme::{Rgb, Swatch, Theme};
pub(crate) use tile::{Label, Tile, Tone};
