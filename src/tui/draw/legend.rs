//! What the colours and symbols on the board mean.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::style;
use crate::locale::{Locale, t};
use crate::puzzle::Kind;
use crate::scene::Role;

/// Fills the foot of a pane, if it fits with a line to spare.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, locale: Locale, kind: Kind) {
    let lines = style::columns(&entries(locale, kind), area.width);
    let rows = lines.len() as u16;
    if rows < area.height {
        Text::from(lines).render(
            Rect {
                y: area.bottom() - rows,
                height: rows,
                ..area
            },
            buffer,
        );
    }
}

pub(super) fn entries(locale: Locale, kind: Kind) -> Vec<Line<'static>> {
    let castle = |fresh, frontier| Role::Castle {
        player: 1,
        fresh,
        frontier,
    };
    let entries = match kind {
        Kind::Turret => vec![
            (Role::Attacker, "12", t!(locale, "legend-attacker")),
            (Role::Victim, "52", t!(locale, "legend-victim")),
            (Role::Tied, "12", t!(locale, "legend-tied")),
            (Role::Path, "30", t!(locale, "legend-path")),
            (Role::Blast { hit: true }, "30", t!(locale, "legend-blast")),
            (
                Role::Searched { newest: false },
                " 2",
                t!(locale, "legend-searched"),
            ),
            (Role::Breaking, " 0", t!(locale, "legend-breaking")),
            (Role::Repaired, "31", t!(locale, "legend-repaired")),
            (Role::Strongest, "52", t!(locale, "legend-strongest")),
            (
                Role::Bystander { heat: 200 },
                "40",
                t!(locale, "legend-bystander"),
            ),
            (Role::Rubble, " ∙", t!(locale, "legend-rubble")),
        ],
        Kind::Expansion => vec![
            (castle(false, false), "1", t!(locale, "legend-castle")),
            (castle(false, true), "1", t!(locale, "legend-frontier")),
            (castle(true, false), "1", t!(locale, "legend-fresh")),
            (castle(true, true), "1", t!(locale, "legend-fresh-frontier")),
            (castle(true, false), "~2", t!(locale, "legend-wave")),
            (Role::Empty, "∙", t!(locale, "legend-empty")),
            (Role::Wall, "##", t!(locale, "legend-wall")),
            (Role::Unreachable, "░░", t!(locale, "legend-unreachable")),
        ],
    };
    let line = |(role, text, meaning): (Role, &str, String)| {
        let fills_tile = kind == Kind::Expansion && text.chars().count() == 2;
        let symbol = role
            .symbol()
            .unwrap_or(if role == Role::Path { '▸' } else { ' ' });
        let sample = if fills_tile {
            text.to_owned()
        } else {
            format!("{symbol}{text}")
        };
        Line::from(vec![
            Span::styled(sample, style::role(role)),
            style::muted(format!(" {meaning}")),
        ])
    };
    entries.into_iter().map(line).collect()
}
