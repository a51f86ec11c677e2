//! The help: the puzzle's rules, what the colours mean, and every key.

use ratatui::text::{Line, Span};

use super::legend;
use super::style::{self, muted, strong};
use super::timeline::mark;
use super::why::Note;
use crate::locale::t;
use crate::messages;
use crate::scene::palette::{MUTED, SKY, TEXT};
use crate::text::{self, joined};
use crate::tui::app::App;
use crate::tui::keymap::{BINDINGS, Binding};

pub(super) fn note(app: &App, width: u16) -> Note {
    let locale = app.locale;
    let mut note = Note::new(t!(locale, "manual-title"), width);
    note.lines.push(strong(t!(locale, "manual-keys")).into());
    let keys = |binding: &Binding| joined(binding.keys(), " ");
    let key_line = |binding| {
        let keys = Span::styled(
            text::pad(&format!("{} ", keys(binding)), 10),
            style::ink(SKY).bold(),
        );
        Line::from(vec![keys, Span::raw(binding.help(locale))])
    };
    note.lines.extend(down_then_across(
        &BINDINGS.iter().map(key_line).collect::<Vec<_>>(),
        width,
    ));
    note.say(MUTED, [t!(locale, "manual-mouse")]);

    note.gap();
    note.lines.push(strong(t!(locale, "manual-legend")).into());
    note.lines
        .extend(style::columns(&legend::entries(locale, app.active), width));
    let events = app
        .tab()
        .timeline()
        .into_iter()
        .flat_map(|timeline| timeline.game().events().counts());
    let marks = events.flat_map(|(event, _)| {
        let (glyph, ink) = mark(event);
        [
            Span::styled(format!("  {glyph} "), style::ink(ink)),
            Span::raw(messages::event(locale, Some(event))),
        ]
    });
    note.lines.push(
        std::iter::once(muted(t!(locale, "manual-timeline")))
            .chain(marks)
            .collect(),
    );

    note.gap();
    note.lines.push(strong(t!(locale, "manual-rules")).into());
    note.say(
        TEXT,
        t!(locale, format!("manual-rules-{}", app.active.id()))
            .lines()
            .map(str::to_owned),
    );
    note
}

/// Columns that are read downward, so that related keys stay together.
fn down_then_across(items: &[Line<'static>], width: u16) -> Vec<Line<'static>> {
    let rows = style::columns(items, width).len();
    let across = items.len().div_ceil(rows);
    let at = |index: usize| {
        items
            .get(index % across * rows + index / across)
            .cloned()
            .unwrap_or_default()
    };
    let pitch = items.iter().map(Line::width).max().unwrap_or(0) + 2;
    style::columns(
        &(0..rows * across).map(at).collect::<Vec<_>>(),
        (across * pitch) as u16 - 2,
    )
}
