//! What holds for every puzzle.

mod examples;
pub(super) mod life;
mod mistakes;
mod tiles;
