//! The help: the puzzle's rules, what the colours mean, and every key.

use ratatui::text::{Line, Span};

use super::style::{self, muted, strong};
use super::timeline::mark;
use super::why::Note;
use crate::messages::{self, Lang, t};
use crate::puzzle::Kind;
use crate::scene::Role;
use crate::scene::palette::{SKY, TEXT};
use crate::text::{self, joined};
use crate::tui::app::App;
use crate::tui::keymap::BINDINGS;

pub(super) fn note(app: &App, width: u16) -> Note {
    let lang = app.lang;
    let mut note = Note::new(t!(lang, "manual-title"), width);
    note.lines.push(strong(t!(lang, "manual-keys")).into());
    let keys = |binding: &crate::tui::keymap::Binding| joined(binding.keys(), " ");
    let key_line = |binding| {
        let keys = Span::styled(text::pad(&format!("{} ", keys(binding)), 10), style::ink(SKY).bold());
        Line::from(vec![keys, Span::raw(binding.help(lang))])
    };
    note.lines.extend(down_then_across(BINDINGS.iter().map(key_line).collect(), width));
    note.say(crate::scene::palette::MUTED, [t!(lang, "manual-mouse")]);

    note.gap();
    note.lines.push(strong(t!(lang, "manual-legend")).into());
    note.lines.extend(style::columns(legend(lang, app.active), width));
    let events = app.tab().timeline().into_iter().flat_map(|timeline| timeline.game().events().counts());
    let marks = events.flat_map(|(event, _)| {
        let (glyph, ink) = mark(event);
        [Span::styled(format!("  {glyph} "), style::ink(ink)), Span::raw(messages::event(lang, Some(event)))]
    });
    note.lines.push(std::iter::once(muted(t!(lang, "manual-timeline"))).chain(marks).collect());

    note.gap();
    note.lines.push(strong(t!(lang, "manual-rules")).into());
    note.say(TEXT, t!(lang, format!("manual-rules-{}", app.active.id())).lines().map(str::to_owned));
    note
}

/// Columns that are read downward, so that related keys stay together.
fn down_then_across(items: Vec<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let rows = style::columns(items.clone(), width).len();
    let across = items.len().div_ceil(rows);
    let at = |index: usize| items.get(index % across * rows + index / across).cloned().unwrap_or_default();
    let pitch = items.iter().map(Line::width).max().unwrap_or(0) + 2;
    style::columns((0..rows * across).map(at).collect(), (across * pitch) as u16 - 2)
}

fn legend(lang: Lang, kind: Kind) -> Vec<Line<'static>> {
    let castle = |fresh, frontier| Role::Castle { player: 1, fresh, frontier };
    let entries = match kind {
        Kind::Turret => vec![
            (Role::Attacker, "12", t!(lang, "legend-attacker")),
            (Role::Victim, "52", t!(lang, "legend-victim")),
            (Role::Tied, "12", t!(lang, "legend-tied")),
            (Role::Path, "30", t!(lang, "legend-path")),
            (Role::Blast { hit: true }, "30", t!(lang, "legend-blast")),
            (Role::Searched { newest: false }, " 2", t!(lang, "legend-searched")),
            (Role::Breaking, " 0", t!(lang, "legend-breaking")),
            (Role::Repaired, "31", t!(lang, "legend-repaired")),
            (Role::Strongest, "52", t!(lang, "legend-strongest")),
            (Role::Bystander { heat: 200 }, "40", t!(lang, "legend-bystander")),
            (Role::Rubble, " ∙", t!(lang, "legend-rubble")),
        ],
        Kind::Expansion => vec![
            (castle(false, false), "1", t!(lang, "legend-castle")),
            (castle(false, true), "1", t!(lang, "legend-frontier")),
            (castle(true, false), "1", t!(lang, "legend-fresh")),
            (castle(true, true), "1", t!(lang, "legend-fresh-frontier")),
            (castle(true, false), "~2", t!(lang, "legend-wave")),
            (Role::Empty, "∙", t!(lang, "legend-empty")),
            (Role::Wall, "##", t!(lang, "legend-wall")),
            (Role::Unreachable, "░░", t!(lang, "legend-unreachable")),
        ],
    };
    let line = |(role, text, meaning): (Role, &str, String)| {
        let fills_tile = kind == Kind::Expansion && text.chars().count() == 2;
        let symbol = role.symbol().unwrap_or(if role == Role::Path { '▸' } else { ' ' });
        let sample = if fills_tile { text.to_owned() } else { format!("{symbol}{text}") };
        Line::from(vec![Span::styled(sample, style::role(role)), Span::raw(format!(" {meaning}"))])
    };
    entries.into_iter().map(line).collect()
}
