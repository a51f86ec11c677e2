//! A board too large for tiles: half-block pixels, or where colour cannot tell teams apart, a character a block.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::pane;
use crate::grid::{Cell, Size};
use crate::tui::Capabilities;
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::style;
use crate::view::{Board, Obstacles, Patch, Tone, Window};

/// The cells that one pixel or character stands for.
pub(super) fn block(capabilities: Capabilities, cells: usize) -> Size {
    Size::new(
        if capabilities.has_pixels() {
            cells
        } else {
            2 * cells
        },
        cells,
    )
}

pub(super) fn draw(
    buffer: &mut Buffer,
    app: &App,
    board: &dyn Board,
    viewport: &Viewport,
    cells: usize,
    cursor: Option<Cell>,
) {
    let (
        Viewport {
            area,
            origin,
            shown,
            ..
        },
        block,
    ) = (*viewport, block(app.capabilities, cells));
    let blocks = Size::new(
        shown.rows.div_ceil(block.rows),
        shown.cols.div_ceil(block.cols),
    );
    let patches = board.patches(Window {
        origin,
        block,
        blocks,
    });
    for at @ Position { x, y } in area.positions() {
        let (row, col) = (usize::from(y - area.y), usize::from(x - area.x));
        if app.capabilities.has_pixels() {
            let [top, bottom] = [2 * row, 2 * row + 1].map(|row| {
                let pixel = Cell::new(row, col);
                if blocks.contains(pixel) {
                    app.theme.pixel(patches[pixel])
                } else {
                    app.theme.background
                }
            });
            pane::put(
                buffer,
                at,
                if top == bottom { ' ' } else { '▀' },
                style::on(top, bottom),
            );
        } else {
            let (glyph, tone) = character(patches[Cell::new(row, col)]);
            // The character has to name the team, so the edge's mark is a line under it.
            let on_edge = matches!(tone, Tone::Team { edge: true, .. });
            pane::put(
                buffer,
                at,
                glyph,
                if on_edge {
                    app.styler().tone(tone).underlined()
                } else {
                    app.styler().tone(tone)
                },
            );
        }
    }
    if let Some(place) = cursor.and_then(|cell| viewport.place(cell)) {
        pane::put(
            buffer,
            place.as_position(),
            '+',
            app.styler().solid(app.theme.strong).underlined(),
        );
    }
}

fn character(Patch { tone, obstacles }: Patch) -> (char, Tone) {
    let glyph = match (tone, obstacles) {
        (Tone::Obstacle, _) | (_, Obstacles::Marked | Obstacles::Sampled) => {
            return ('#', Tone::Obstacle);
        }
        (Tone::Team { team, .. }, _) => char::from(b'0' + team),
        (Tone::Unreachable, _) => '░',
        (Tone::Empty | Tone::Hole, _) => '∙',
        (Tone::Heat(_), _) => 'o',
        (Tone::Actor, _) => 'A',
        (Tone::Target, _) => 'V',
        _ => '+',
    };
    (glyph, tone)
}
