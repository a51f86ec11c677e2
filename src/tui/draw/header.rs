//! The top line: the two puzzles, and the case that is open.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::style;
use crate::locale::{Locale, t};
use crate::puzzle::{Kind, Puzzle};
use crate::scene::palette::{MUTED, SKY, YELLOW};
use crate::text;
use crate::tui::app::App;

fn label(locale: Locale, kind: Kind) -> String {
    format!(" {} ", t!(locale, format!("puzzle-{}", kind.id())))
}

pub(in crate::tui) fn tab_at(app: &App, at: Position) -> Option<Kind> {
    let mut right = 1;
    Kind::ALL.into_iter().filter(|_| at.y == 0).find(|&kind| {
        right += text::width(&label(app.locale, kind));
        usize::from(at.x) < right
    })
}

/// The size and the header's third number.
pub(super) fn measures(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Turret(turrets) => format!("{}  K={}", puzzle.size(), turrets.turns()),
        Puzzle::Expansion(expansion) => {
            format!("{}  P={}", puzzle.size(), expansion.speeds().len())
        }
    }
}

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App) {
    let (locale, tab) = (app.locale, app.tab());
    let mut left = vec![Span::raw(" ")];
    left.extend(Kind::ALL.map(|kind| {
        Span::styled(
            label(locale, kind),
            if kind == app.active {
                style::loud(SKY)
            } else {
                style::ink(MUTED)
            },
        )
    }));

    let mut right = Vec::new();
    if tab.is_edited() {
        right.push(Span::styled(
            format!(" *{}", t!(locale, "edited")),
            style::ink(YELLOW),
        ));
    }
    if tab.shelf.cases().len() > 1 {
        right.push(style::muted(format!(
            " [{}/{}]",
            tab.index + 1,
            tab.shelf.cases().len()
        )));
    }
    right.push(style::muted(format!("  {} ", measures(tab.puzzle()))));
    let taken: usize = left.iter().chain(&right).map(Span::width).sum();
    let name = text::clip(
        &tab.shelf.name(tab.index, locale),
        usize::from(area.width).saturating_sub(taken + 1),
    );
    right.insert(0, style::strong(name));
    style::spread(left, right, area.width).render(area, buffer);
}
