//! What holds for every puzzle.

mod examples;
mod tiles;
