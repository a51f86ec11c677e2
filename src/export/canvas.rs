//! Pixels, with smooth boxes and text.

use super::font::{self, Bitmap, CAP_HEIGHT, GlyphCache};
use crate::grid::{Cell, Size};
use crate::locale::Locale;
use crate::view::{Rgb, Theme};

/// The shades of a smooth edge. More would cost bytes and a GIF's few colours, and look no better.
const SHADES: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rect {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Rect {
    pub(super) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub(super) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The point at those shares of the width and of the height.
    pub(super) fn at(self, across: f32, down: f32) -> (f32, f32) {
        (
            self.x as f32 + self.width as f32 * across,
            self.y as f32 + self.height as f32 * down,
        )
    }

    /// One of the equal parts that it is cut into.
    pub(super) fn part(self, Cell { row, col }: Cell, parts: Size) -> Self {
        let x = |col: usize| self.x + (col * self.width as usize / parts.cols) as i32;
        let y = |row: usize| self.y + (row * self.height as usize / parts.rows) as i32;
        Self::new(x(col), y(row), x(col + 1) - x(col), y(row + 1) - y(row))
    }

    pub(super) fn centre(self) -> (f32, f32) {
        self.at(0.5, 0.5)
    }
}

#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    /// Pixels to the em.
    pub(super) size: f32,
    pub(super) colour: Rgb,
}

/// Whatever falls outside is cut off.
pub(super) struct Canvas {
    width: i32,
    pixels: Vec<Rgb>,
}

impl Canvas {
    pub(super) fn new(width: i32, height: i32, colour: Rgb) -> Self {
        Self {
            width,
            pixels: vec![colour; (width * height) as usize],
        }
    }

    pub(super) fn width(&self) -> i32 {
        self.width
    }

    pub(super) fn height(&self) -> i32 {
        self.pixels.len() as i32 / self.width
    }

    pub(super) fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }

    /// The pixels of a row from `left` up to `right`.
    pub(super) fn span(&mut self, y: i32, left: i32, right: i32) -> &mut [Rgb] {
        let left = left.clamp(0, self.width);
        let span = y * self.width + left..y * self.width + right.clamp(left, self.width);
        if y < 0 {
            &mut []
        } else {
            self.pixels
                .get_mut(span.start as usize..span.end as usize)
                .unwrap_or_default()
        }
    }

    pub(super) fn fill(&mut self, rect: Rect, colour: Rgb) {
        for y in rect.y..rect.bottom() {
            self.span(y, rect.x, rect.right()).fill(colour);
        }
    }

    pub(super) fn rounded(&mut self, rect: Rect, radius: i32, colour: Rgb) {
        let radius = radius.min(rect.width / 2).min(rect.height / 2);
        self.fill(
            Rect {
                y: rect.y + radius,
                height: rect.height - 2 * radius,
                ..rect
            },
            colour,
        );
        let from_centre = |inset: i32| (radius - inset) as f32 - 0.5;
        for down in 0..radius {
            for y in [rect.y + down, rect.bottom() - 1 - down] {
                self.span(y, rect.x + radius, rect.right() - radius)
                    .fill(colour);
                for across in 0..radius {
                    let share = radius as f32 + 0.5 - from_centre(across).hypot(from_centre(down));
                    self.blend(rect.x + across, y, colour, share);
                    self.blend(rect.right() - 1 - across, y, colour, share);
                }
            }
        }
    }

    /// Diagonal stripes, `period` pixels apart.
    pub(super) fn hatch(&mut self, rect: Rect, period: i32, colour: Rgb) {
        for y in rect.y..rect.bottom() {
            for x in (rect.x..rect.right()).filter(|x| (x + y) % period <= period / 8) {
                self.blend(x, y, colour, 1.0);
            }
        }
    }

    pub(super) fn blend(&mut self, x: i32, y: i32, colour: Rgb, cover: f32) {
        let shade = (cover.min(1.0) * f32::from(SHADES) + 0.5) as u8;
        if shade > 0 {
            for pixel in self.span(y, x, x + 1) {
                *pixel = pixel.toward(colour, shade * (u8::MAX / SHADES));
            }
        }
    }

    fn bitmap(&mut self, bitmap: &Bitmap, left: i32, top: i32, colour: Rgb) {
        for (y, row) in (top..).zip(bitmap.coverage.chunks(bitmap.width.max(1) as usize)) {
            for (x, &share) in (left..).zip(row) {
                self.blend(x, y, colour, share);
            }
        }
    }
}

/// A canvas that can be written on.
pub(super) struct TextCanvas<'a> {
    pub(super) canvas: Canvas,
    pub(super) theme: &'static Theme,
    pub(super) locale: Locale,
    pub(super) glyphs: &'a mut GlyphCache,
}

impl TextCanvas<'_> {
    /// Writes from `x`, with the middle of a digit at `y`, and gives the place where the text ends.
    pub(super) fn write(&mut self, text: &str, (mut x, y): (f32, f32), style: TextStyle) -> f32 {
        let baseline = (y + style.size * CAP_HEIGHT / 2.0).round() as i32;
        for c in text.chars() {
            let bitmap = self.glyphs.get(c, style.size, x.fract());
            self.canvas.bitmap(
                bitmap,
                x as i32 + bitmap.left,
                baseline + bitmap.top,
                style.colour,
            );
            x += font::advance(c, style.size);
        }
        x
    }

    pub(super) fn write_centred(&mut self, text: &str, (x, y): (f32, f32), style: TextStyle) {
        self.write(text, (x - font::measure(text, style.size) / 2.0, y), style);
    }

    /// A symbol centred on its own outline, wherever it would sit in a line of text.
    pub(super) fn mark(&mut self, symbol: char, (x, y): (f32, f32), style: TextStyle) {
        let bitmap = self.glyphs.get(symbol, style.size, 0.0);
        let corner = |centre: f32, extent: i32| (centre - extent as f32 / 2.0).round() as i32;
        self.canvas.bitmap(
            bitmap,
            corner(x, bitmap.width),
            corner(y, bitmap.height),
            style.colour,
        );
    }
}
