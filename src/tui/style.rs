//! Turns messages and tones into ratatui's styled text.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::locale::Locale;
use crate::text;
use crate::view::{Emphasis, Message, Rgb, Swatch, Theme, Tone};

pub(super) fn colour(Rgb(r, g, b): Rgb) -> Color {
    Color::Rgb(r, g, b)
}

pub(super) fn fg(text: Rgb) -> Style {
    Style::new().fg(colour(text))
}

pub(super) fn on(text: Rgb, bg: Rgb) -> Style {
    fg(text).bg(colour(bg))
}

pub(super) fn of(swatch: Swatch) -> Style {
    let style = on(swatch.fg, swatch.bg);
    if swatch.emphasised {
        style.bold()
    } else {
        style
    }
}

/// The language and the colours that text is written in.
#[derive(Clone, Copy)]
pub(super) struct Styler {
    pub(super) locale: Locale,
    pub(super) theme: &'static Theme,
}

impl Styler {
    pub(super) fn tone(self, tone: Tone) -> Style {
        of(self.theme.swatch(tone))
    }

    /// Dark on bright, which becomes reversed where there is no colour.
    pub(super) fn solid(self, bg: Rgb) -> Style {
        on(self.theme.background.readable_on(bg), bg).bold()
    }

    pub(super) fn muted(self, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), fg(self.theme.muted))
    }

    fn emphasis(self, emphasis: Option<Emphasis>) -> Style {
        let (text, bg) = self.theme.words(emphasis);
        let style = bg.map_or(fg(text), |bg| on(text, bg));
        match emphasis {
            Some(Emphasis::Strong | Emphasis::KeyWord(_) | Emphasis::Badge(_)) => style.bold(),
            Some(Emphasis::Tile(tone)) => self.tone(tone),
            _ => style,
        }
    }

    fn line_of(self, pieces: Vec<(Option<Emphasis>, String)>) -> Line<'static> {
        pieces
            .into_iter()
            .map(|(emphasis, text)| Span::styled(text, self.emphasis(emphasis)))
            .collect()
    }

    pub(super) fn line(self, message: &Message) -> Line<'static> {
        self.line_of(self.locale.pieces(message))
    }

    /// Leaves out the message's optional pieces if it is wider than the room.
    pub(super) fn line_within(self, message: &Message, room: usize) -> Line<'static> {
        let mut pieces = self.locale.pieces(message);
        let width = |pieces: &[(_, String)]| {
            pieces
                .iter()
                .map(|(_, text)| text::width(text))
                .sum::<usize>()
        };
        if width(&pieces) > room {
            pieces.retain(|(emphasis, _)| *emphasis != Some(Emphasis::Optional));
        }
        self.line_of(pieces)
    }

    pub(super) fn wrapped(self, message: &Message, width: u16) -> Vec<Line<'static>> {
        let lines = text::wrap_styled(
            &self.locale.pieces(message),
            width.max(2).into(),
            text::width,
        );
        lines
            .into_iter()
            .map(|pieces| self.line_of(pieces))
            .collect()
    }
}
