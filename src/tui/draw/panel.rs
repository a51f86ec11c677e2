//! The one panel beside the board: where the game is, why, and the chart.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::chart;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::document::Document;
use crate::tui::layout::{below, split_right, split_top};
use crate::tui::{pages, style};
use crate::view::{Block, StepView, msg};

const CHART_ROWS: std::ops::RangeInclusive<u16> = 6..=14;

pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    app: &App,
    timeline: &Timeline,
    view: &StepView,
) {
    let inside = surface(buffer, area, app);
    let (stats, reason) = (
        pages::stats(app, timeline, view),
        pages::reason(app, timeline, view),
    );
    if inside.height < 17 && inside.width >= 60 {
        let (left, right) = split_right(inside, inside.width / 2);
        blocks(
            buffer,
            Rect {
                width: left.width - 2,
                ..left
            },
            1,
            app,
            &stats,
        );
        blocks(buffer, right, 0, app, &reason);
        return;
    }
    let used = blocks(buffer, inside, inside.x - area.x, app, &stats);
    let rest = below(inside, used + u16::from(inside.height >= 19));
    // A game's chart is of no use before it starts, and a cell's story may need all the room.
    let has_chart =
        timeline.position().step > 0 && timeline.game().turns() > 2 && app.tab().cursor.is_none();
    // Half of the room is kept for the reason, so that the chart holds still unless a reason is very long.
    let kept = (blocks(buffer, rest, 0, app, &reason) + 1).max(rest.height / 2);
    let rows = rest.height.saturating_sub(kept).min(*CHART_ROWS.end());
    if has_chart && CHART_ROWS.contains(&rows) {
        chart::draw(buffer, below(rest, rest.height - rows), app, timeline);
    }
}

/// A panel with nothing but text.
pub(super) fn plain(buffer: &mut Buffer, area: Rect, app: &App, text: &[Block]) {
    let inside = surface(buffer, area, app);
    let document = Document::new(app.styler(), text, inside.width).within(inside.height);
    document.draw(buffer, inside, 0);
}

/// Paints a panel's ground, and gives what is inside its margins.
pub(super) fn surface(buffer: &mut Buffer, area: Rect, app: &App) -> Rect {
    buffer.set_style(area, style::on(app.theme.text, app.theme.surface));
    let inside = area.inner(Margin::new(
        1 + u16::from(area.width >= 40),
        (area.height >= 23).into(),
    ));
    below(inside, (21..23).contains(&area.height).into())
}

/// Gives the rows used. A highlighted row reaches `bleed` columns into the margins.
pub(super) fn blocks(
    buffer: &mut Buffer,
    area: Rect,
    bleed: u16,
    app: &App,
    blocks: &[Block],
) -> u16 {
    let document = Document::new(app.styler(), blocks, area.width).within(area.height);
    let is_cut = document.height() > area.height;
    let (shown, last_row) = split_top(area, area.height.saturating_sub(is_cut.into()));
    document.draw(buffer, shown, 0);
    for &(line, colour) in document
        .highlights()
        .iter()
        .filter(|(line, _)| *line < shown.height)
    {
        for x in [area.x - bleed, area.right()] {
            buffer.set_style(
                Rect::new(x, area.y + line, bleed, 1),
                style::on(app.theme.text, colour),
            );
        }
    }
    if is_cut {
        let more = [Block::Pair(
            msg!("cut-short").muted(),
            pages::key_hint("explain", None),
        )];
        Document::new(app.styler(), &more, area.width).draw(buffer, last_row, 0);
    }
    document.height().min(area.height)
}
