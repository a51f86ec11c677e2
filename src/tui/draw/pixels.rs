//! The ground of a board: square pixels, each a column wide and half a row high.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::tui::style;
use crate::view::Rgb;

/// Places are the screen's, but with `y` and heights in half rows. Whatever falls outside is cut off.
pub(super) struct Pixels {
    area: Rect,
    background: Rgb,
    colours: Vec<Rgb>,
}

/// An area of the screen, in pixels.
pub(super) fn in_pixels(area: Rect) -> Rect {
    Rect {
        y: area.y.saturating_mul(2),
        height: area.height.saturating_mul(2),
        ..area
    }
}

impl Pixels {
    pub(super) fn new(area: Rect, background: Rgb) -> Self {
        let area = in_pixels(area);
        Self {
            area,
            background,
            colours: vec![background; area.area() as usize],
        }
    }

    fn index(&self, at: Position) -> usize {
        usize::from(at.y - self.area.y) * usize::from(self.area.width)
            + usize::from(at.x - self.area.x)
    }

    pub(super) fn fill(&mut self, rect: Rect, colour: Rgb) {
        for at in rect.intersection(self.area).positions() {
            self.set(at, colour);
        }
    }

    pub(super) fn set(&mut self, at: Position, colour: Rgb) {
        if self.area.contains(at) {
            let index = self.index(at);
            self.colours[index] = colour;
        }
    }

    /// A line one pixel thick, just outside a rectangle.
    pub(super) fn outline(&mut self, rect: Rect, colour: Rgb) {
        let around = Rect::new(
            rect.x.saturating_sub(1),
            rect.y.saturating_sub(1),
            rect.width + 2,
            rect.height + 2,
        );
        for at in around.positions().filter(|&at| !rect.contains(at)) {
            self.set(at, colour);
        }
    }

    /// The left and the right of an outline.
    pub(super) fn sides(&mut self, rect: Rect, colour: Rgb) {
        for x in [rect.x.saturating_sub(1), rect.right()] {
            self.fill(
                Rect {
                    x,
                    width: 1,
                    ..rect
                },
                colour,
            );
        }
    }

    /// Without half blocks, a character whose halves differ is left as background.
    pub(super) fn draw(&self, buffer: &mut Buffer, half_blocks: bool) {
        for at in self.area.positions().filter(|at| at.y % 2 == 0) {
            let [top, bottom] =
                [at.y, at.y + 1].map(|y| self.colours[self.index(Position::new(at.x, y))]);
            let (glyph, bg) = match top == bottom {
                true => (' ', top),
                false if half_blocks => ('▀', bottom),
                false => (' ', self.background),
            };
            super::pane::put(
                buffer,
                Position::new(at.x, at.y / 2),
                glyph,
                style::on(top, bg),
            );
        }
    }
}
