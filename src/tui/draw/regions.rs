//! A board as solid regions: a square for each cell, or a pixel for each block of cells where they do not fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::board::{self, Scene};
use super::pane;
use super::pixels::{Pixels, in_pixels};
use crate::grid::{Cell, Size};
use crate::text;
use crate::tui::app::App;
use crate::tui::{Capabilities, style};
use crate::view::{Patch, Tile, Tone, Window};

pub(super) fn draw_cells(buffer: &mut Buffer, app: &App, scene: &Scene) {
    let (viewport, has_pixels) = (scene.viewport, app.capabilities.has_pixels());
    let placed = || {
        viewport
            .cells()
            .filter_map(|cell| Some((cell, viewport.place(cell)?)))
    };
    let tiles: Vec<_> = placed()
        .map(|(cell, area)| (cell, area, scene.frame.board().tile(cell)))
        .collect();
    let mut pixels = Pixels::new(scene.surroundings(), app.theme.background);
    let fill = |pixels: &mut Pixels, (cell, area, tile): &(Cell, Rect, Tile)| {
        // A faint chequer lets empty cells be counted.
        let is_lighter = tile.tone == Tone::Empty && (cell.row + cell.col) % 2 == 1;
        pixels.fill(
            in_pixels(*area),
            app.theme
                .tile(tile)
                .bg
                .toward(app.theme.strong, if is_lighter { 6 } else { 0 }),
        );
    };
    for tile in &tiles {
        fill(&mut pixels, tile);
    }
    let outlines = || placed().filter_map(|(cell, area)| Some((area, scene.outline(app, cell)?)));
    for (area, colour) in outlines().filter(|_| has_pixels) {
        pixels.outline(in_pixels(area), colour);
    }
    // Cells that differ side by side share one outline, which would otherwise cover them.
    let differing = || (tiles.iter()).filter_map(|it| Some((it, (scene.differences)(it.0)?)));
    differing().for_each(|(tile, _)| fill(&mut pixels, tile));
    pixels.draw(buffer, has_pixels);
    board::rulers(buffer, app, scene);
    for (_, area, tile) in &tiles {
        write(buffer, app, *area, tile, viewport.is_zoomed);
    }
    for ((_, area, tile), difference) in differing() {
        let (row, swatch) = (middle_row(*area), app.theme.tile(tile));
        let is_labelled = tile.always_labelled || app.capabilities.has_weak_colours();
        let x = row.x + if is_labelled { 0 } else { row.width / 2 };
        let style = style::on(app.theme.strong.readable_on(swatch.bg), swatch.bg);
        pane::put(buffer, Position::new(x, row.y), difference.sign(), style);
    }
    // The first cell keeps its label, and the last has the cursor.
    for (hop, area) in scene
        .route
        .iter()
        .filter_map(|hop| Some((hop, viewport.place(hop.from)?)))
    {
        let row = middle_row(area);
        let (x, tile) = (
            row.x + (row.width - 1) / 2,
            scene.frame.board().tile(hop.from),
        );
        pane::put(
            buffer,
            Position::new(x, row.y),
            hop.direction.arrow(),
            style::of(app.theme.tile(&tile)).bold(),
        );
    }
    for (area, colour) in outlines().filter(|_| !has_pixels) {
        pane::brackets(
            buffer,
            middle_row(area),
            style::on(colour, app.theme.background).bold(),
        );
    }
}

fn middle_row(area: Rect) -> Rect {
    Rect {
        y: area.y + (area.height - 1) / 2,
        height: 1,
        ..area
    }
}

/// Symbols are only for where colour is weak. Zoomed in, a cell shows its detail.
fn write(buffer: &mut Buffer, app: &App, area: Rect, tile: &Tile, is_zoomed: bool) {
    let is_weak = app.capabilities.has_weak_colours();
    let text = match (&tile.detail, tile.tone) {
        (Some(detail), _) if is_zoomed && !is_weak => detail.clone(),
        (_, Tone::Obstacle | Tone::Unreachable) if is_weak => {
            tile.label.to_string().repeat(area.width.into())
        }
        _ if is_weak => tile.mark.into_iter().collect::<String>() + &tile.label.to_string(),
        _ if tile.always_labelled => tile.label.to_string(),
        _ => return,
    };
    let (swatch, row) = (app.theme.tile(tile), middle_row(area));
    // What does not fit loses its start: a mark before a number, and then the number's first digits.
    let text: String = text
        .chars()
        .skip(text.chars().count().saturating_sub(row.width.into()))
        .collect();
    let x = row.x + (row.width - text::width(&text) as u16).div_ceil(2);
    if is_weak {
        buffer.set_style(area, style::of(swatch));
    }
    let style = style::of(swatch);
    buffer.set_string(x, row.y, text, if is_weak { style } else { style.bold() });
}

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

pub(super) fn draw_blocks(buffer: &mut Buffer, app: &App, scene: &Scene, cells: usize) {
    let (viewport, block) = (scene.viewport, block(app.capabilities, cells));
    let blocks = Size::new(
        viewport.shown.rows.div_ceil(block.rows),
        viewport.shown.cols.div_ceil(block.cols),
    );
    let window = Window {
        origin: viewport.origin,
        block,
        blocks,
    };
    let mut patches = scene.frame.board().patches(window);
    for block in scene
        .route
        .iter()
        .filter_map(|hop| window.block_of(hop.from))
    {
        patches[block] = Patch::plain(Tone::Actor);
    }
    let place = |area: Rect, block: Cell| {
        Rect::new(area.x + block.col as u16, area.y + block.row as u16, 1, 1)
    };
    let cursor = scene.cursor.and_then(|cell| window.block_of(cell));
    if app.capabilities.has_pixels() {
        let (area, mut pixels) = (
            in_pixels(viewport.area),
            Pixels::new(scene.surroundings(), app.theme.background),
        );
        blocks
            .cells()
            .for_each(|block| pixels.fill(place(area, block), app.theme.pixel(patches[block])));
        if let Some(block) = cursor {
            pixels.outline(place(area, block), app.theme.strong);
        }
        pixels.draw(buffer, true);
    } else {
        for block in blocks.cells() {
            let style = app.styler().tone(patches[block].tone);
            // The character has to name the team, so an edge's mark is a line under it.
            let is_edge = matches!(patches[block].tone, Tone::Team { edge: true, .. });
            let at = place(viewport.area, block).as_position();
            pane::put(
                buffer,
                at,
                character(patches[block]),
                if is_edge { style.underlined() } else { style },
            );
        }
        if let Some(block) = cursor {
            pane::brackets(
                buffer,
                place(viewport.area, block),
                app.styler().solid(app.theme.strong),
            );
        }
    }
    board::rulers(buffer, app, scene);
}

fn character(Patch { tone, obstacles }: Patch) -> char {
    match tone {
        Tone::Team { team, .. } => char::from(b'0' + team),
        Tone::Obstacle => '#',
        Tone::Unreachable => '░',
        Tone::Empty if obstacles > 0 => ':',
        Tone::Empty | Tone::Hole => '∙',
        Tone::Heat(_) => 'o',
        Tone::Actor => 'A',
        Tone::Target => 'V',
        _ => '+',
    }
}
