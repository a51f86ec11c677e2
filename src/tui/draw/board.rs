//! The board pane: its border, its row and column numbers, and where the view is when zoomed in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::{pane, reduced, tiles};
use crate::grid::Cell;
use crate::locale::t;
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::scale::{Pitch, Scale};
use crate::tui::style;
use crate::view::{Board, Effect};

pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    title: &str,
    app: &App,
    board: &dyn Board,
    effects: &[Effect],
    viewport: &Viewport,
) {
    let hints = [scale_hint(app, viewport), position_hint(app, viewport)];
    pane::border(
        buffer,
        area,
        app,
        title,
        &crate::text::joined(hints.iter().flatten(), "  "),
    );
    if title.is_empty() {
        scrollbars(buffer, area, app, viewport);
    }
    cells(buffer, app, board, effects, viewport, app.tab().cursor);
}

pub(super) fn cells(
    buffer: &mut Buffer,
    app: &App,
    board: &dyn Board,
    effects: &[Effect],
    viewport: &Viewport,
    cursor: Option<Cell>,
) {
    match viewport.scale {
        Scale::Tiles(pitch) => {
            if viewport.numbered {
                numbers(buffer, app, viewport, pitch, cursor);
            }
            tiles::draw(buffer, app, board, effects, viewport, pitch, cursor);
        }
        Scale::Reduced(cells) => reduced::draw(buffer, app, board, viewport, cells, cursor),
    }
}

fn scale_hint(app: &App, viewport: &Viewport) -> Option<String> {
    let Scale::Reduced(cells) = viewport.scale else {
        return None;
    };
    let block = reduced::block(app.capabilities, cells);
    (block.area() > 1).then(|| t!(app.locale, "scale-hint", block))
}

fn position_hint(app: &App, viewport: &Viewport) -> Option<String> {
    let (first, last) = (viewport.origin, viewport.last()?);
    (viewport.shown != viewport.geometry.size).then(|| t!(app.locale, "position-hint", first, last))
}

/// Marks the part in view on the top and right borders.
fn scrollbars(buffer: &mut Buffer, area: Rect, app: &App, viewport: &Viewport) {
    let (origin, shown, size) = (viewport.origin, viewport.shown, viewport.geometry.size);
    let sides = [
        (
            ScrollbarOrientation::HorizontalTop,
            "━",
            Margin::new(1, 0),
            [origin.col, shown.cols, size.cols],
        ),
        (
            ScrollbarOrientation::VerticalRight,
            "┃",
            Margin::new(0, 1),
            [origin.row, shown.rows, size.rows],
        ),
    ];
    for (side, thumb, corners, [start, shown, whole]) in sides
        .into_iter()
        .filter(|(.., [_, shown, whole])| shown < whole)
    {
        let bar = Scrollbar::new(side)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None);
        let mut state = ScrollbarState::new(whole - shown + 1)
            .position(start)
            .viewport_content_length(shown);
        bar.thumb_symbol(thumb)
            .thumb_style(style::fg(app.theme.accent))
            .render(area.inner(corners), buffer, &mut state);
    }
}

fn numbers(
    buffer: &mut Buffer,
    app: &App,
    viewport: &Viewport,
    pitch: Pitch,
    cursor: Option<Cell>,
) {
    let Viewport {
        area,
        origin,
        shown,
        ..
    } = *viewport;
    let mut write = |number: usize, end: u16, y: u16, under_cursor: bool| {
        let (text, colour) = (
            number.to_string(),
            if under_cursor {
                style::fg(app.theme.strong).bold()
            } else {
                style::fg(app.theme.muted)
            },
        );
        buffer.set_string(end.saturating_sub(text.len() as u16), y, text, colour);
    };
    let label = tiles::label_place(pitch, viewport.geometry.digits);
    for row in origin.row..origin.row + shown.rows {
        let y = area.y + (row - origin.row) as u16 * pitch.height + label.y;
        write(
            row + 1,
            area.x - 1,
            y,
            cursor.is_some_and(|cursor| cursor.row == row),
        );
    }
    let digits = (origin.col + shown.cols).max(1).ilog10() as u16 + 1;
    let every = [1, 2, 5]
        .into_iter()
        .find(|every| every * pitch.width > digits)
        .unwrap_or(5);
    for col in
        (origin.col..origin.col + shown.cols).filter(|col| (col + 1) % usize::from(every) == 0)
    {
        let end = area.x + (col - origin.col) as u16 * pitch.width + label.right();
        write(
            col + 1,
            end,
            area.y - 1,
            cursor.is_some_and(|cursor| cursor.col == col),
        );
    }
}
