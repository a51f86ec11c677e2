//! Steps as PNG, and games as GIF.

mod animation;
mod board;
mod canvas;
mod colours;
mod font;
mod frame_plan;
mod layout;
mod painter;

use std::io;
use std::ops::RangeInclusive;

pub(crate) use animation::{Animation, Progress, gif};

use crate::locale::Locale;
use crate::timeline::Timeline;
use crate::view::Theme;
use painter::{Extra, Painter};

/// The widths that a picture may have, in pixels.
pub(crate) const WIDTHS: RangeInclusive<u32> = 300..=4000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub(crate) locale: Locale,
    pub(crate) theme: &'static Theme,
    /// One of `WIDTHS`. Without it, the board chooses.
    pub(crate) width: Option<u32>,
}

/// The present position as a PNG.
pub(crate) fn still(timeline: &Timeline, options: Options) -> io::Result<Vec<u8>> {
    let canvas = Painter::new(timeline, options, Extra::Reason).paint(timeline, 1.0);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(
        &canvas
            .pixels()
            .iter()
            .flat_map(|rgb| [rgb.0, rgb.1, rgb.2])
            .collect::<Vec<_>>(),
    )?;
    writer.finish()?;
    Ok(bytes)
}

#[cfg(test)]
pub(crate) mod tests;
