//! What a step of a game looks like, as plain data.
//!
//! Puzzles fill these types in. The viewer, pictures and text reports draw them, and so know no puzzle.
//! Nothing here depends on a terminal, on pixels or on a language.

#![allow(dead_code, unused_imports)]

mod message;
mod theme;
mod tile;

pub(crate) use message::{Message, ToMessage, msg};
pub(crate) use theme::{Rgb, Swatch, Theme};
pub(crate) use tile::{Label, Tile, Tone};
