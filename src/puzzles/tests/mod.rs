//! What holds for every puzzle.

mod examples;
mod mistakes;
mod tiles;
