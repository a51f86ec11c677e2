//! The board as tiles, each with room for its number.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::pane;
use crate::grid::{Cell, Direction, Hop};
use crate::text;
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::scale::Pitch;
use crate::tui::style;
use crate::view::{Board, Effect, Label, Tile, Tone};

/// Where labels go within a tile: in the middle, but with a column to their left for the symbol.
pub(super) fn label_place(pitch: Pitch, label_width: u16) -> Rect {
    let body = pitch.body();
    Rect::new(
        body.width.saturating_sub(label_width).div_ceil(2).max(1),
        (body.height - 1) / 2,
        label_width,
        1,
    )
}

pub(super) fn draw(
    buffer: &mut Buffer,
    app: &App,
    board: &dyn Board,
    effects: &[Effect],
    viewport: &Viewport,
    pitch: Pitch,
    cursor: Option<Cell>,
) {
    let label = label_place(pitch, viewport.geometry.digits);
    for (cell, body) in viewport
        .cells()
        .filter_map(|cell| Some((cell, viewport.place(cell)?)))
    {
        let mut tile = board.tile(cell);
        let hop = Effect::hops(effects).find(|hop| hop.from == cell);
        tile.mark = tile.mark.or(hop.map(|hop| hop.direction.arrow()));
        let mut swatch = app.theme.swatch(tile.tone);
        // With no gaps between tiles, every other quiet one is a little lighter, so that they can be counted.
        if pitch.gap().height == 0
            && (cell.row + cell.col) % 2 == 1
            && matches!(tile.tone, Tone::Empty | Tone::Heat(_))
        {
            swatch.bg = swatch.bg.toward(app.theme.strong, 11);
        }
        let under_cursor = app.styler().solid(app.theme.strong).underlined();
        buffer.set_style(
            body,
            if cursor == Some(cell) {
                under_cursor
            } else {
                style::of(swatch)
            },
        );
        write(
            buffer,
            body,
            label,
            &tile,
            effects.contains(&Effect::Spread),
        );
    }
    for (hop, body) in
        Effect::hops(effects).filter_map(|hop| Some((hop, viewport.place(hop.from)?)))
    {
        draw_arrow(buffer, app, viewport, pitch, body, hop);
    }
}

fn write(buffer: &mut Buffer, body: Rect, label: Rect, tile: &Tile, mid_move: bool) {
    if tile.tone == Tone::Unreachable || (tile.tone == Tone::Obstacle && body.height == 1) {
        for at in body.positions() {
            buffer[at].set_symbol(&tile.label.to_string());
        }
        return;
    }
    let text = match (tile.label, tile.detail.as_deref()) {
        (_, Some(wave)) if mid_move && body.height == 1 && wave.len() <= 3 => {
            wave.trim_start_matches('~').to_owned()
        }
        // A hit can take a power far below 0, and a tile has no column to spare for the sign.
        (Label::Number(sum @ ..0), _) if sum.to_string().len() >= usize::from(label.right()) => {
            "0".to_owned()
        }
        (label, _) => text::clip(&label.to_string(), body.width.into()),
    };
    let y = body.y + label.y;
    if let Some(symbol) = tile.mark {
        let corner = if body.height >= 3 {
            Position::new(body.x + 1, body.y)
        } else {
            Position::new(body.x, y)
        };
        buffer[corner].set_char(symbol);
    }
    let mut ending_with_label = |text: &str, y: u16| {
        let columns = text.chars().count() as u16;
        if columns <= body.width {
            buffer.set_string(
                body.x + label.right().saturating_sub(columns),
                y,
                text,
                Style::new(),
            );
        }
    };
    ending_with_label(&text, y);
    if let Some(detail) = tile.detail.as_ref().filter(|_| body.height > 1) {
        ending_with_label(detail, y + 1);
    }
}

/// Joins a tile to the next across the gap. Where the path wraps, it is drawn leaving one edge and entering the other.
fn draw_arrow(
    buffer: &mut Buffer,
    app: &App,
    viewport: &Viewport,
    pitch: Pitch,
    body: Rect,
    hop: Hop,
) {
    let direction = hop.direction;
    let opposite = Direction::ALL[(direction as usize + 2) % 4];
    let gapped = pitch.gap().height > 0;
    let mut bridge = |body: Rect, side: Direction, length: u16| {
        let mut area = beside(body, side, length, gapped).intersection(buffer.area);
        // Above the board it keeps clear of the column's number.
        while area.x > body.x
            && area
                .positions()
                .any(|at| buffer[at].symbol().starts_with(char::is_numeric))
        {
            area.x -= 1;
        }
        for at in area.positions() {
            let glyph = if at == area.as_position() {
                direction.arrow()
            } else {
                ' '
            };
            pane::put(buffer, at, glyph, app.styler().solid(app.theme.accent));
        }
    };
    if hop.wraps {
        bridge(body, direction, 1);
        viewport
            .place(hop.to)
            .into_iter()
            .for_each(|entry| bridge(entry, opposite, 1));
    } else if gapped && viewport.place(hop.to).is_some() {
        bridge(body, direction, pitch.gap().width);
    } else if body.height > 1 && buffer[body.as_position()].symbol() == "A" {
        // The actor's letter takes the place where other tiles have their arrow.
        buffer[(body.x, body.y + 1)].set_char(direction.arrow());
    }
}

/// A short strip that touches one side of a tile. With no gaps between tiles, it lines up with their arrows.
fn beside(body: Rect, side: Direction, length: u16, gapped: bool) -> Rect {
    let (x, width) = if gapped {
        (body.x + body.width / 2 - 1, 2)
    } else {
        (body.x, 1)
    };
    let y = body.y + (body.height - 1) / 2;
    match side {
        Direction::Right => Rect::new(body.right(), y, length, 1),
        Direction::Left => Rect::new(body.x.saturating_sub(length), y, length, 1),
        Direction::Down => Rect::new(x, body.bottom(), width, 1),
        Direction::Up => Rect::new(x, body.y.saturating_sub(1), width, 1),
    }
}
