//! What the colours and symbols on the board mean.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::style;
use crate::messages::{Lang, t};
use crate::puzzle::Kind;
use crate::scene::Role;

/// Fills the foot of a pane, if it fits with a line to spare.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, lang: Lang, kind: Kind) {
    let lines = style::columns(&entries(lang, kind), area.width);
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

pub(super) fn entries(lang: Lang, kind: Kind) -> Vec<Line<'static>> {
    let castle = |fresh, frontier| Role::Castle {
        player: 1,
        fresh,
        frontier,
    };
    let entries = match kind {
        Kind::Turret => vec![
            (Role::Attacker, "12", t!(lang, "legend-attacker")),
            (Role::Victim, "52", t!(lang, "legend-victim")),
            (Role::Tied, "12", t!(lang, "legend-tied")),
            (Role::Path, "30", t!(lang, "legend-path")),
            (Role::Blast { hit: true }, "30", t!(lang, "legend-blast")),
            (
                Role::Searched { newest: false },
                " 2",
                t!(lang, "legend-searched"),
            ),
            (Role::Breaking, " 0", t!(lang, "legend-breaking")),
            (Role::Repaired, "31", t!(lang, "legend-repaired")),
            (Role::Strongest, "52", t!(lang, "legend-strongest")),
            (
                Role::Bystander { heat: 200 },
                "40",
                t!(lang, "legend-bystander"),
            ),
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
