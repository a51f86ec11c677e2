//! The why pane, and the titled notes that it and the inspector show.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{expansion_why, style, turret_why};
use crate::locale::{Locale, t};
use crate::messages;
use crate::scene::palette::{GREEN, MUTED, Rgb, SKY, TEXT, YELLOW};
use crate::timeline::Now;
use crate::tui::app::App;
use crate::tui::keymap::Binding;

pub(super) struct Note {
    pub(super) title: String,
    pub(super) lines: Vec<Line<'static>>,
    pub(super) width: u16,
}

impl Note {
    pub(super) fn new(title: String, width: u16) -> Self {
        Self {
            title,
            lines: Vec::new(),
            width,
        }
    }

    pub(super) fn say(&mut self, ink: Rgb, sentences: impl IntoIterator<Item = String>) {
        for sentence in sentences {
            self.lines
                .extend(style::wrapped(&sentence, self.width, style::ink(ink)));
        }
    }

    /// A blank line, which is dropped where room is short.
    pub(super) fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| line.width() > 0) {
            self.lines.push(Line::default());
        }
    }
}

/// Gives the room that the note leaves.
pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    locale: Locale,
    note: impl FnOnce(u16) -> Note,
) -> Rect {
    if area.is_empty() {
        return area;
    }
    let inside = area.inner(Margin::new(2, 1));
    let Note {
        title, mut lines, ..
    } = note(inside.width);
    style::pane(buffer, area, &title);
    if lines.len() > inside.height.into() {
        lines.retain(|line| line.width() > 0);
    }
    if let Some((key, word)) = Binding::named("explain")
        .filter(|_| lines.len() > inside.height.into())
        .map(|key| key.hint(locale))
    {
        style::footnote(buffer, area, &format!("{key} {word}"));
    }
    let used = lines.len().min(inside.height.into()) as u16;
    Text::from(lines).render(inside, buffer);
    Rect {
        y: inside.y + used,
        height: inside.height - used,
        ..inside
    }
}

pub(super) fn note(app: &App, now: &Now, width: u16) -> Note {
    let (step, over) = match now {
        Now::Turret(now) => (turret_why::note(app.locale, now, width), now.over),
        Now::Expansion(now) => (expansion_why::note(app.locale, now, width), now.over),
    };
    step.unwrap_or_else(|| {
        if over {
            ending(app, now, width)
        } else {
            opening(app, width)
        }
    })
}

fn opening(app: &App, width: u16) -> Note {
    let (locale, tab) = (app.locale, app.tab());
    let mut note = Note::new(
        t!(locale, format!("opening-title-{}", app.active.id())),
        width,
    );
    remarks(app, &mut note);
    note.say(
        SKY,
        tab.shelf
            .example(tab.index)
            .filter(|_| !tab.is_edited())
            .map(|example| example.lesson(locale)),
    );
    note.gap();
    note.say(TEXT, [t!(locale, format!("opening-{}", app.active.id()))]);
    note.gap();
    note.say(MUTED, [t!(locale, "opening-keys")]);
    note
}

fn ending(app: &App, now: &Now, width: u16) -> Note {
    let locale = app.locale;
    let mut note = Note::new(t!(locale, "ending-title"), width);
    note.say(
        TEXT,
        match now {
            Now::Turret(now) => [
                messages::turret::ending(locale, now.history.turns(), now.history.case().turns()),
                t!(locale, "ending-turret", answer = now.history.answer()),
            ],
            Now::Expansion(now) => [
                messages::expansion::ending(locale, now.history.unreached()),
                t!(locale, "ending-expansion"),
            ],
        },
    );
    note.gap();
    remarks(app, &mut note);
    note
}

/// What is worth knowing about the case and its file.
fn remarks(app: &App, note: &mut Note) {
    let (locale, tab) = (app.locale, app.tab());
    if let (Some(saved), Some(timeline), false) =
        (&tab.case().saved_answer, tab.timeline(), tab.is_edited())
    {
        match messages::stale_answer(locale, Some(saved), &timeline.game().answer()) {
            Some(stale) => note.say(YELLOW, [format!("✗ {stale}")]),
            None => note.say(
                GREEN,
                [format!(
                    "✓ {}",
                    t!(locale, "saved-answer-agrees", saved = saved)
                )],
            ),
        }
    }
    note.say(
        YELLOW,
        tab.puzzle().unjudged().map(|reason| locale.say(&reason)),
    );
    note.say(
        YELLOW,
        tab.shelf
            .document
            .notes
            .iter()
            .map(|remark| remark.words(locale)),
    );
}
