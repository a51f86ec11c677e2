//! What the terminal can show. Panes draw in full colour and Unicode, and the finished frame is adapted here.

use std::collections::HashMap;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::view::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Colours {
    #[value(name = "24bit")]
    True,
    #[value(name = "256")]
    Indexed,
    #[value(name = "16")]
    Basic,
    None,
}

impl Colours {
    /// Reads the environment through `variable`, which gives an empty string for one that is not set.
    pub(crate) fn detect(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") {
            Self::None
        } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || !variable("WT_SESSION").is_empty()
            // Every console since Windows 10. With `TERM` set, the terminal is another program's.
            || variable("OS") == "Windows_NT" && term.is_empty()
        {
            Self::True
        } else if ["linux", "ansi"].contains(&&*term)
            || ["-16color", "-color"].iter().any(|end| term.ends_with(end))
        {
            Self::Basic
        } else {
            Self::Indexed
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capabilities {
    pub(crate) colours: Colours,
    pub(crate) ascii: bool,
}

impl Capabilities {
    /// Half blocks tell teams apart by colour alone, so they need a colour for each.
    pub(super) fn has_pixels(self) -> bool {
        !self.ascii && !self.has_weak_colours()
    }

    /// Then symbols say what colour cannot.
    pub(super) fn has_weak_colours(self) -> bool {
        matches!(self.colours, Colours::Basic | Colours::None)
    }

    pub(super) fn adapt(self, frame: &mut Buffer, is_light: bool) {
        let mut nearest = HashMap::new();
        let mut indexed =
            |colour| Color::Indexed(*nearest.entry(colour).or_insert_with(|| Rgb::to_256(colour)));
        let mut last = None;
        for cell in &mut frame.content {
            if let Some(plain) = cell
                .symbol()
                .chars()
                .next()
                .filter(|_| self.ascii)
                .and_then(ascii)
            {
                cell.set_char(plain);
            }
            let (Color::Rgb(r, g, b), Color::Rgb(bg_r, bg_g, bg_b)) = (cell.fg, cell.bg) else {
                continue;
            };
            let pair @ (fg, bg) = (Rgb(r, g, b), Rgb(bg_r, bg_g, bg_b));
            (cell.fg, cell.bg) = match (self.colours, last) {
                (Colours::True, _) => continue,
                (Colours::None, _) => without_colour(cell, fg, bg),
                (_, Some((same, adapted))) if same == pair => adapted,
                (Colours::Indexed, _) => (indexed(fg), indexed(bg)),
                (Colours::Basic, _) => basic(fg, bg, is_light),
            };
            last = Some((pair, (cell.fg, cell.bg)));
        }
    }
}

/// Emphasised cells, which are bold and dark on bright, become reversed.
fn without_colour(cell: &mut Cell, fg: Rgb, bg: Rgb) -> (Color, Color) {
    if cell.modifier.contains(Modifier::BOLD) && fg.luma() < bg.luma() {
        cell.modifier.insert(Modifier::REVERSED);
    }
    (Color::Reset, Color::Reset)
}

/// Keeps the hue, where the nearest of sixteen colours would turn most of the palette grey.
fn basic(fg: Rgb, bg: Rgb, is_light: bool) -> (Color, Color) {
    // None of them is quiet enough for a dark tint, so the text takes its hue instead.
    if let Some(colour) = hue(bg).filter(|_| bg.0.max(bg.1).max(bg.2) < 100) {
        return (Color::Indexed(colour | 8), Color::Indexed(0));
    }
    // Nor for a pale one. Yellow cannot be read on white.
    let on_white = |colour: u8| Some(colour & 7).filter(|&colour| colour != 3).unwrap_or(0);
    if let Some(colour) = hue(bg).filter(|_| is_light && bg.0.min(bg.1).min(bg.2) > 171) {
        return (Color::Indexed(on_white(colour)), Color::Indexed(15));
    }
    let bg = match (hue(bg), bg.luma()) {
        (Some(colour), _) => colour,
        (None, 0..85) => 0,
        (None, 85..170) => 8,
        (None, _) => 15,
    };
    let fg = match (bg, fg.luma()) {
        (0, 0..100) => hue(fg).map_or(8, |colour| colour | 8),
        (0, _) => hue(fg).map_or(7, |colour| colour | 8),
        (15, 150..) => hue(fg).map_or(8, on_white),
        (15, _) => hue(fg).map_or(0, on_white),
        (1 | 4 | 5 | 8, _) => 15,
        _ => 0,
    };
    (Color::Indexed(fg), Color::Indexed(bg))
}

fn hue(Rgb(r, g, b): Rgb) -> Option<u8> {
    let (low, high) = (r.min(g).min(b), r.max(g).max(b));
    // The eye calls a wide range of colours green, so a second channel has to be strong to change that.
    let beside_green = if g > r.max(b) { 80 } else { 45 };
    let lit = |channel: u8, percent: u32| {
        u8::from(u32::from(channel - low) * 100 > u32::from(high - low) * percent)
    };
    let colour = lit(r, beside_green) | lit(g, 60) << 1 | lit(b, beside_green) << 2;
    (!Rgb(r, g, b).is_grey()).then(|| colour | u8::from(high > 215) << 3)
}

/// What stands for a glyph under `--ascii`.
pub(crate) fn ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '–' | '−' => '-',
        '━' => '=',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '▸' | '→' => '>',
        '◂' | '←' => '<',
        '▴' | '↑' => '^',
        '▾' | '↓' => 'v',
        '∙' | '…' | '▁' | '▂' => '.',
        '░' | '▃' | '▄' | '▅' => ':',
        '┃' | '▆' | '▇' | '█' => '#',
        '✓' => '*',
        '✗' | '×' => 'x',
        '◉' => 'O',
        '◆' => '!',
        '\u{fffd}' => '?',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detected(variables: &[(&str, &str)]) -> Colours {
        Colours::detect(|name| {
            variables
                .iter()
                .find(|(set, _)| *set == name)
                .map_or("", |(_, value)| value)
                .to_owned()
        })
    }

    #[test]
    fn six_players_keep_a_hue_each_in_sixteen_colours() {
        use crate::view::{Theme, Tone};
        for (fresh, frontier) in [(false, false), (false, true), (true, false), (true, true)] {
            let hue = |player| {
                hue(Theme::DARK
                    .swatch(Tone::Team {
                        team: player,
                        fresh,
                        edge: frontier,
                    })
                    .bg)
                .map(|hue| hue & 7)
            };
            assert_eq!([1, 2, 3, 4, 5, 6].map(hue), [4, 1, 2, 5, 3, 6].map(Some));
        }
    }

    #[test]
    fn the_environment_chooses_the_colours() {
        assert_eq!(detected(&[("TERM", "xterm")]), Colours::Indexed);
        assert_eq!(
            detected(&[("TERM", "xterm"), ("COLORTERM", "truecolor")]),
            Colours::True
        );
        assert_eq!(detected(&[("TERM", "linux")]), Colours::Basic);
        assert_eq!(detected(&[("OS", "Windows_NT")]), Colours::True);
        assert_eq!(
            detected(&[("OS", "Windows_NT"), ("TERM", "xterm")]),
            Colours::Indexed
        );
        assert_eq!(
            detected(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]),
            Colours::None
        );
        assert_eq!(detected(&[("NO_COLOR", "")]), Colours::Indexed);
    }
}
