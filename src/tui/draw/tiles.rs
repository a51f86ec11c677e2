//! The board as tiles, each with room for its number.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::style;
use crate::grid::{Cell, Direction};
use crate::scene::palette::{self, SKY, WHITE};
use crate::scene::{Arrow, Detail, Label, Role, Scene, Tile};
use crate::text;
use crate::tui::camera::Viewport;
use crate::tui::scale::Pitch;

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
    scene: &Scene,
    viewport: &Viewport,
    pitch: Pitch,
    cursor: Option<Cell>,
) {
    let label = label_place(pitch, scene.label_width());
    let mut arrows = Vec::new();
    for (cell, body) in viewport
        .cells()
        .filter_map(|cell| Some((cell, viewport.place(cell)?)))
    {
        let tile = scene.tile(cell);
        let swatch = if pitch.gap().height > 0 {
            palette::swatch(tile.role)
        } else {
            palette::chequered(tile.role, cell)
        };
        let look = if cursor == Some(cell) {
            style::loud(WHITE).underlined()
        } else {
            style::of(swatch)
        };
        buffer.set_style(body, look);
        write(buffer, body, label, &tile, scene.is_mid_move());
        arrows.extend(tile.arrow.map(|arrow| (cell, body, arrow)));
    }
    for (cell, body, arrow) in arrows {
        draw_arrow(buffer, viewport, pitch, cell, body, arrow);
    }
}

fn write(buffer: &mut Buffer, body: Rect, label: Rect, tile: &Tile, mid_move: bool) {
    if tile.role == Role::Unreachable || (tile.role == Role::Wall && body.height == 1) {
        for at in body.positions() {
            buffer[at].set_symbol(&tile.label.to_string());
        }
        return;
    }
    let text = match (tile.label, tile.detail) {
        (_, Some(Detail::Wave(wave @ ..100))) if mid_move && body.height == 1 => wave.to_string(),
        // A hit can take a power far below 0, and a tile has no column to spare for the sign.
        (Label::Number(sum @ ..0), _) if sum.to_string().len() >= usize::from(label.right()) => {
            "0".to_owned()
        }
        (label, _) => text::clip(&label.to_string(), body.width.into()),
    };
    let y = body.y + label.y;
    if let Some(symbol) = tile.symbol() {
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
    if let Some(detail) = tile.detail.filter(|_| body.height > 1) {
        ending_with_label(&detail.to_string(), y + 1);
    }
}

/// Joins a tile to the next across the gap. Where the laser wraps, it is drawn leaving one edge and entering the other.
fn draw_arrow(
    buffer: &mut Buffer,
    viewport: &Viewport,
    pitch: Pitch,
    cell: Cell,
    body: Rect,
    arrow: Arrow,
) {
    let Arrow {
        direction,
        wraps_to,
    } = arrow;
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
            style::put(buffer, at, glyph, style::loud(SKY));
        }
    };
    if let Some(entry) = wraps_to {
        bridge(body, direction, 1);
        viewport
            .place(entry)
            .into_iter()
            .for_each(|entry| bridge(entry, opposite, 1));
    } else if gapped && next_in_view(viewport, cell, direction) {
        bridge(body, direction, pitch.gap().width);
    } else if body.height > 1 && buffer[body.as_position()].symbol() == "A" {
        // The attacker's letter takes the place where other tiles have their arrow.
        buffer[(body.x, body.y + 1)].set_char(direction.arrow());
    }
}

fn next_in_view(viewport: &Viewport, cell: Cell, direction: Direction) -> bool {
    let within = Cell::new(
        cell.row - viewport.origin.row,
        cell.col - viewport.origin.col,
    );
    viewport.shown.neighbour(within, direction).is_some()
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
