//! What each turret's cell shows.

use crate::view::{Label, Tile, Tone};

/// A turret with no part in the step.
pub(crate) fn of_power(power: u32, strongest: u32) -> Tile {
    if power == 0 {
        return Tile::new(Tone::Hole, Label::Glyph('∙'));
    }
    let heat = u64::from(power) * 255 / u64::from(strongest.max(power));
    Tile::number(Tone::Heat(heat as u8), power)
}
