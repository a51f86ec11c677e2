//! The board pane: its border, its row and column numbers, and where the view is when zoomed in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{reduced, style, tiles};
use crate::grid::{Cell, Size};
use crate::locale::{Locale, t};
use crate::scene::Scene;
use crate::scene::palette::{MUTED, SKY, WHITE};
use crate::tui::Look;
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::scale::{Pitch, Scale};

pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    title: &str,
    app: &App,
    scene: &Scene,
    viewport: &Viewport,
) {
    let size = app.tab().puzzle().size();
    style::pane(buffer, area, title);
    let hints = [
        scale_hint(app.locale, app.look, viewport),
        position_hint(app.locale, size, viewport),
    ];
    let hints: Vec<String> = hints.into_iter().flatten().collect();
    if !hints.is_empty() {
        style::footnote(buffer, area, &hints.join("  "));
    }
    if title.is_empty() {
        thumbs(buffer, area, size, viewport);
    }
    cells(buffer, app.look, scene, viewport, app.tab().cursor);
}

pub(super) fn cells(
    buffer: &mut Buffer,
    look: Look,
    scene: &Scene,
    viewport: &Viewport,
    cursor: Option<Cell>,
) {
    match viewport.scale {
        Scale::Tiles(pitch) => {
            if viewport.numbered {
                numbers(buffer, viewport, pitch, scene.label_width(), cursor);
            }
            tiles::draw(buffer, scene, viewport, pitch, cursor);
        }
        Scale::Reduced(cells) => reduced::draw(buffer, look, scene, viewport, cells, cursor),
    }
}

fn scale_hint(locale: Locale, look: Look, viewport: &Viewport) -> Option<String> {
    let Scale::Reduced(cells) = viewport.scale else {
        return None;
    };
    let block = reduced::block(look, cells);
    (block.area() > 1).then(|| t!(locale, "scale-hint", block = block))
}

fn position_hint(
    locale: Locale,
    size: Size,
    Viewport { origin, shown, .. }: &Viewport,
) -> Option<String> {
    let last = Cell::new(
        (origin.row + shown.rows).checked_sub(1)?,
        (origin.col + shown.cols).checked_sub(1)?,
    );
    (*shown != size).then(|| t!(locale, "position-hint", first = origin, last = last))
}

/// Marks the part in view on the top and right borders.
fn thumbs(buffer: &mut Buffer, area: Rect, size: Size, Viewport { origin, shown, .. }: &Viewport) {
    let span = |start: usize, shown: usize, side: usize, edge: u16| {
        let track = usize::from(edge.saturating_sub(2));
        let marked = start * track / side..((start + shown) * track).div_ceil(side);
        marked.filter(move |_| shown < side).map(|at| at as u16 + 1)
    };
    for x in span(origin.col, shown.cols, size.cols, area.width) {
        style::put(
            buffer,
            Position::new(area.x + x, area.y),
            '━',
            style::ink(SKY),
        );
    }
    for y in span(origin.row, shown.rows, size.rows, area.height) {
        style::put(
            buffer,
            Position::new(area.right() - 1, area.y + y),
            '┃',
            style::ink(SKY),
        );
    }
}

fn numbers(
    buffer: &mut Buffer,
    viewport: &Viewport,
    pitch: Pitch,
    label_width: u16,
    cursor: Option<Cell>,
) {
    let Viewport {
        area,
        origin,
        shown,
        ..
    } = *viewport;
    let mut write = |number: usize, end: u16, y: u16, under_cursor: bool| {
        let (text, ink) = (
            number.to_string(),
            if under_cursor {
                style::ink(WHITE).bold()
            } else {
                style::ink(MUTED)
            },
        );
        buffer.set_string(end.saturating_sub(text.len() as u16), y, text, ink);
    };
    let label = tiles::label_place(pitch, label_width);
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
