//! Numbers drawn in pixels, large enough for the back of a room.

use ratatui::layout::Rect;

use super::pixels::Pixels;
use crate::view::Rgb;

/// Each digit as five rows of three pixels. An octal figure is a row, from the top.
const SHAPES: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
pub(super) const HEIGHT: u16 = 5;

/// Centres a number across a tile. `size` is the side of one pixel of a digit.
pub(super) fn draw(pixels: &mut Pixels, number: u64, tile: Rect, top: u16, size: u16, colour: Rgb) {
    let digits = number.to_string();
    let left = tile.x
        + tile
            .width
            .saturating_sub((4 * digits.len() as u16 - 1) * size)
            / 2;
    for (place, digit) in (0..).zip(digits.bytes()) {
        let shape = SHAPES[usize::from(digit - b'0')];
        for bit in (0..3 * HEIGHT).filter(|bit| shape >> (3 * HEIGHT - 1 - bit) & 1 == 1) {
            let (x, y) = (left + (4 * place + bit % 3) * size, top + bit / 3 * size);
            pixels.fill(Rect::new(x, y, size, size).intersection(tile), colour);
        }
    }
}
