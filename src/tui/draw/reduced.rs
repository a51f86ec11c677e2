//! A board too large for tiles: half-block pixels, or where colour cannot tell players apart, a character a block.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::style;
use crate::grid::{Cell, Size};
use crate::scene::palette::{self, BACKGROUND, WHITE};
use crate::scene::{Patch, Role, Scene, Walls, Window};
use crate::tui::Look;
use crate::tui::camera::Viewport;

/// The cells that one pixel or character stands for.
pub(super) fn block(look: Look, cells: usize) -> Size {
    Size::new(if look.has_pixels() { cells } else { 2 * cells }, cells)
}

pub(super) fn draw(
    buffer: &mut Buffer,
    look: Look,
    scene: &Scene,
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
    ) = (*viewport, block(look, cells));
    let blocks = Size::new(
        shown.rows.div_ceil(block.rows),
        shown.cols.div_ceil(block.cols),
    );
    let patches = scene.patches(Window {
        origin,
        block,
        blocks,
    });
    for at @ Position { x, y } in area.positions() {
        let (row, col) = (usize::from(y - area.y), usize::from(x - area.x));
        if look.has_pixels() {
            let [top, bottom] = [2 * row, 2 * row + 1].map(|row| {
                let pixel = Cell::new(row, col);
                if blocks.contains(pixel) {
                    palette::pixel(patches[pixel])
                } else {
                    BACKGROUND
                }
            });
            style::put(
                buffer,
                at,
                if top == bottom { ' ' } else { '▀' },
                style::on(top, bottom),
            );
        } else {
            let (glyph, role) = character(patches[Cell::new(row, col)]);
            // The character has to name the player, so the frontier's mark is a line under it.
            let on_frontier = matches!(role, Role::Castle { frontier: true, .. });
            style::put(
                buffer,
                at,
                glyph,
                if on_frontier {
                    style::role(role).underlined()
                } else {
                    style::role(role)
                },
            );
        }
    }
    if let Some(place) = cursor.and_then(|cell| viewport.place(cell)) {
        style::put(
            buffer,
            place.as_position(),
            '+',
            style::loud(WHITE).underlined(),
        );
    }
}

fn character(Patch { role, walls }: Patch) -> (char, Role) {
    let glyph = match (role, walls) {
        (Role::Wall, _) | (_, Walls::Marked | Walls::Sampled) => return ('#', Role::Wall),
        (Role::Castle { player, .. }, _) => char::from(b'0' + player),
        (Role::Unreachable, _) => '░',
        (Role::Empty | Role::Rubble, _) => '∙',
        (Role::Path, _) => '+',
        (role, _) => role.symbol().unwrap_or('o'),
    };
    (glyph, role)
}
