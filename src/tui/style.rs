//! Turns messages and tones into ratatui's styled text.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::locale::Locale;
use crate::text;
use crate::view::{Emphasis, Message, Rgb, Swatch, Theme, Tone};

pub(super) fn fg(Rgb(r, g, b): Rgb) -> Style {
    Style::new().fg(Color::Rgb(r, g, b))
}

pub(super) fn on(text: Rgb, Rgb(r, g, b): Rgb) -> Style {
    fg(text).bg(Color::Rgb(r, g, b))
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
        on(self.theme.background, bg).bold()
    }

    pub(super) fn muted(self, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), fg(self.theme.muted))
    }

    fn emphasis(self, emphasis: Option<Emphasis>) -> Style {
        match emphasis {
            None => Style::new(),
            Some(Emphasis::Strong) => fg(self.theme.strong).bold(),
            Some(Emphasis::Muted | Emphasis::Optional) => fg(self.theme.muted),
            Some(Emphasis::Toned(tone)) => fg(self.theme.colour(tone)),
            Some(Emphasis::Tile(tone)) => self.tone(tone),
            Some(Emphasis::Badge(tone)) => self.solid(self.theme.colour(tone)),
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
        if pieces
            .iter()
            .map(|(_, text)| text::width(text))
            .sum::<usize>()
            > room
        {
            pieces.retain(|(emphasis, _)| *emphasis != Some(Emphasis::Optional));
        }
        self.line_of(pieces)
    }

    pub(super) fn wrapped(self, message: &Message, width: u16) -> Vec<Line<'static>> {
        let lines = text::wrap_styled(&self.locale.pieces(message), width.max(2).into());
        lines
            .into_iter()
            .map(|pieces| self.line_of(pieces))
            .collect()
    }
}
