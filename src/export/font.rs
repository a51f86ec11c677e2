//! The embedded font: measuring, wrapping and the shapes of glyphs.

use std::collections::HashMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, point};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/captions.ttf"))
        .expect("every picture's test reads it")
});

/// The height of a digit, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.71;
/// A glyph starts on a quarter of a pixel, which keeps small text evenly spaced.
const SUBPIXELS: f32 = 4.0;

/// Glyph 0 is the font's box for a character that it lacks.
pub(super) fn glyph_id(c: char) -> GlyphId {
    FONT.glyph_id(match c {
        '▸' => '▶',
        '▾' => '▼',
        '◂' => '◀',
        '▴' => '▲',
        '∙' => '•',
        c => c,
    })
}

fn ems(units: f32) -> f32 {
    units / FONT.units_per_em().unwrap_or(1.0)
}

pub(super) fn advance(c: char, size: f32) -> f32 {
    ems(FONT.h_advance_unscaled(glyph_id(c))) * size
}

pub(super) fn measure(text: &str, size: f32) -> f32 {
    text.chars().map(|c| advance(c, size)).sum()
}

/// The size, or a smaller one at which the text is no wider than the room.
pub(super) fn fit(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / measure(text, 1.0))
}

/// How much of each pixel a glyph covers. `left` and `top` count from the pen on the baseline.
#[derive(Default)]
pub(super) struct Bitmap {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) coverage: Vec<f32>,
}

/// The glyphs drawn so far. An animation draws the same few digits many thousand times.
#[derive(Default)]
pub(super) struct GlyphCache(HashMap<(char, u32, u8), Bitmap>);

impl GlyphCache {
    /// `shift` is how far into its pixel the pen stands.
    pub(super) fn get(&mut self, c: char, size: f32, shift: f32) -> &Bitmap {
        let shift = (shift * SUBPIXELS) as u8;
        self.0.entry((c, size.to_bits(), shift)).or_insert_with(|| {
            let scale = size * ems(FONT.height_unscaled());
            let glyph = glyph_id(c)
                .with_scale_and_position(scale, point(f32::from(shift) / SUBPIXELS, 0.0));
            let Some(outline) = FONT.outline_glyph(glyph) else {
                return Bitmap::default();
            };
            let bounds = outline.px_bounds();
            let (width, height) = (bounds.width() as i32, bounds.height() as i32);
            let mut coverage = vec![0.0; (width * height) as usize];
            outline.draw(|x, y, share| coverage[(y * width as u32 + x) as usize] = share);
            Bitmap {
                left: bounds.min.x as i32,
                top: bounds.min.y as i32,
                width,
                height,
                coverage,
            }
        })
    }
}
