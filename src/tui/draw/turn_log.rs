//! The turn log: a line for each turn that passes the filter.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position};
use ratatui::widgets::Widget;

use super::{footer, pane};
use crate::locale::t;
use crate::timeline::Game;
use crate::tui::app::App;
use crate::tui::document::Document;
use crate::tui::layout::{self, PADDING};
use crate::tui::turn_log::TurnLog;
use crate::view::{Block, Row, ToMessage, Tone, msg};

/// Gives where the text cursor goes, if the filter is being typed.
pub(super) fn draw(buffer: &mut Buffer, app: &App, game: &Game, log: &TurnLog) -> Option<Position> {
    let (area, word) = (layout::page(app.area), game.puzzle.info().turn_word);
    let keys = if log.typing {
        t!(app.locale, "log-keys-typing")
    } else {
        t!(app.locale, "log-keys")
    };
    pane::window(
        buffer,
        area,
        app,
        &t!(app.locale, format!("log-title-{word}")),
        &keys,
    );
    let (query, list) = layout::split_top(area.inner(PADDING), 2);
    let (count, selected, height) = (log.len(), log.selected(), usize::from(list.height));
    let first = selected
        .saturating_sub(height / 2)
        .min(count.saturating_sub(height));
    let digits = game.turns().to_string().len();
    let row = |index: usize| {
        let turn = log.turn_at(index)?;
        let number = format!(
            "{} {turn:>digits$}",
            if index == selected { '▸' } else { ' ' }
        )
        .to_message();
        let number = if index == selected {
            number.strong()
        } else {
            number.muted()
        };
        Some(Row {
            highlight: (index == selected).then_some(Tone::Path),
            ..Row::of([number].into_iter().chain(game.log_line(turn)))
        })
    };
    let lines = match (first..first + height).map_while(row).collect::<Vec<_>>() {
        rows if rows.is_empty() && log.is_searching() => Block::Text(msg!("log-searching").muted()),
        rows if rows.is_empty() => Block::Text(msg!("picker-no-match").muted()),
        rows => Block::Table {
            rows,
            left: usize::MAX,
        },
    };
    Document::new(app.styler(), &[lines], list.width).draw(buffer, list, 0);
    pane::scrollbar(
        buffer,
        area.inner(Margin::new(0, 1)),
        app,
        first,
        height,
        count,
    );

    let total = format!(
        "{count}{} / {}",
        if log.is_searching() { "…" } else { "" },
        game.turns()
    );
    app.styler()
        .line(&total.to_message().muted())
        .right_aligned()
        .render(query, buffer);
    let hint = t!(app.locale, format!("log-hint-{}", game.puzzle.id()));
    let field = layout::split_right(query, total.len() as u16 + 1).0;
    Some(footer::typing(buffer, field, app, "/", &log.filter, &hint)).filter(|_| log.typing)
}
