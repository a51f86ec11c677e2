//! The theme's colours as terminal styles.

use anstyle::{Ansi256Color, Color, Style};

use crate::view::{Rgb, Theme, Tone};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = PLAIN.bold();
pub(crate) const DIM: Style = PLAIN.dimmed();
pub(crate) const GOOD: Style = hue(Theme::DARK.good).bold();
pub(crate) const BAD: Style = hue(Theme::DARK.bad).bold();
pub(crate) const WARNING: Style = hue(Theme::DARK.warning).bold();
pub(crate) const LINK: Style = hue(Theme::DARK.accent);

/// Words stand on the user's own background, which may be white. So they take the terminal's own
/// shade of a theme colour: one of its first eight, which have a bit each for red, green and blue.
const fn hue(Rgb(red, green, blue): Rgb) -> Style {
    const STRONG: u8 = 180;
    let index = (red > STRONG) as u8 + 2 * (green > STRONG) as u8 + 4 * (blue > STRONG) as u8;
    PLAIN.fg_color(Some(Color::Ansi256(Ansi256Color(index))))
}

/// A tile that plays no part in the step has no background, so that those that do stand out.
pub(super) fn of_tone(tone: Tone) -> Style {
    match tone {
        Tone::Heat(_) => PLAIN,
        Tone::Hole | Tone::Empty | Tone::Obstacle | Tone::Unreachable => DIM,
        _ => {
            let swatch = Theme::DARK.swatch(tone);
            let nearest = |colour: Rgb| Some(Ansi256Color(colour.to_256()).into());
            let weight = if swatch.emphasised { BOLD } else { PLAIN };
            weight
                .fg_color(nearest(swatch.fg))
                .bg_color(nearest(swatch.bg))
        }
    }
}
