//! The board: tiles and the laser's ribbon, or a mosaic where cells are tiny, and the rulers.

use super::canvas::{Pen, Rect, Sheet};
use super::font;
use super::layout::Layout;
use crate::grid::{Cell, Direction, Size};
use crate::scene::palette::{self, BACKGROUND, MUTED};
use crate::scene::{Arrow, Label, Role, Scene, Tile, Window};

/// Smaller text is left out.
const LEAST_TEXT: f32 = 7.0;

pub(super) fn draw(sheet: &mut Sheet, layout: &Layout, scene: &Scene) {
    rulers(sheet, layout);
    if layout.is_mosaic() {
        return mosaic(sheet, layout, scene);
    }
    let tiles = Tiles::new(layout);
    let mut arrows = Vec::new();
    for cell in layout.size.cells() {
        let tile = scene.tile(cell);
        tiles.draw(sheet, cell, &tile);
        arrows.extend(tile.arrow.map(|arrow| (cell, arrow)));
    }
    for (cell, arrow) in arrows {
        tiles.link(sheet, cell, arrow);
    }
}

/// A role's colour and texture, on the board or in the legend.
pub(super) fn face(sheet: &mut Sheet, rect: Rect, role: Role) {
    let (swatch, side) = (palette::swatch(role), rect.width.min(rect.height));
    sheet.canvas.rounded(rect, side / 7, swatch.paper);
    if role == Role::Unreachable {
        sheet.canvas.hatch(rect, (side / 4).max(4), swatch.ink);
    }
}

struct Tiles<'a> {
    layout: &'a Layout,
    gap: i32,
    /// The size of a label.
    text: f32,
    /// There is room for a detail under the label.
    roomy: bool,
}

impl<'a> Tiles<'a> {
    fn new(layout: &'a Layout) -> Self {
        let (across, down) = layout.pitch();
        // Wide gaps carry the laser's arrows.
        let gap = (across.min(down) / if layout.digits > 1 { 7 } else { 13 }).max(1);
        let (wide, high) = ((across - gap) as f32, (down - gap) as f32);
        let roomy = high >= 34.0;
        let padding = if roomy { wide * 0.2 } else { 2.0 };
        let text = font::fit(
            &"0".repeat(layout.digits),
            high * if roomy { 0.38 } else { 0.58 },
            wide - padding,
        );
        Self {
            layout,
            gap,
            text,
            roomy,
        }
    }

    fn rect(&self, cell: Cell) -> Rect {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.layout.cell(cell);
        Rect::new(
            x + self.gap / 2,
            y + self.gap / 2,
            width - self.gap,
            height - self.gap,
        )
    }

    fn draw(&self, sheet: &mut Sheet, cell: Cell, tile: &Tile) {
        let (rect, ink) = (self.rect(cell), palette::swatch(tile.role).ink);
        face(sheet, rect, tile.role);
        if self.text < LEAST_TEXT || tile.role == Role::Unreachable {
            return;
        }
        let detail = tile.detail.filter(|_| self.roomy);
        let symbol = tile.role.symbol().filter(|_| rect.height >= 18);
        // The label makes way for the detail, or in a small cell for the symbol.
        let height = match (detail, symbol) {
            (Some(_), _) => 0.46,
            (None, Some(_)) if !self.roomy => 0.6,
            _ => 0.5,
        };
        match tile.label {
            Label::Glyph(glyph) => sheet.mark(
                glyph,
                rect.centre(),
                Pen {
                    size: self.text * 0.8,
                    ink,
                },
            ),
            Label::Number(_) => {
                let label = tile.label.to_string();
                let size = font::fit(&label, self.text, rect.width as f32 * 0.9);
                sheet.write_centred(&label, rect.at(0.5, height), Pen { size, ink });
            }
        }
        let small = Pen {
            size: (rect.height as f32 * 0.23).max(LEAST_TEXT + 1.0),
            ink,
        };
        if let Some(detail) = detail.map(|detail| detail.to_string()) {
            let size = font::fit(&detail, small.size, rect.width as f32 * 0.9);
            sheet.write_centred(&detail, rect.at(0.5, 0.79), Pen { size, ink });
        }
        if let Some(symbol) = symbol {
            let inset = small.size * 0.66;
            sheet.mark(
                symbol,
                (rect.x as f32 + inset, rect.y as f32 + inset),
                small,
            );
        }
    }

    /// Joins a cell to the next on the laser's path. Over an edge the ribbon runs out, and in again opposite.
    fn link(
        &self,
        sheet: &mut Sheet,
        cell: Cell,
        Arrow {
            direction,
            wraps_to,
        }: Arrow,
    ) {
        let (down, right) = direction.offset();
        let out = (down as i32, right as i32);
        match wraps_to {
            None => ribbon(sheet, self.rect(cell), out, self.gap, direction),
            Some(entry) => {
                let length = self.layout.px(13.0) + self.gap / 2;
                ribbon(sheet, self.rect(cell), out, length, direction);
                ribbon(sheet, self.rect(entry), (-out.0, -out.1), length, direction);
            }
        }
    }
}

/// A piece of the laser that sticks out from one edge of a tile.
fn ribbon(sheet: &mut Sheet, tile: Rect, edge: (i32, i32), length: i32, heading: Direction) {
    let breadth = tile.height / 2;
    let (x, y) = (
        tile.x + (tile.width - breadth) / 2,
        tile.y + (tile.height - breadth) / 2,
    );
    let rect = match edge {
        (0, 1) => Rect::new(tile.right(), y, length, breadth),
        (0, _) => Rect::new(tile.x - length, y, length, breadth),
        (1, _) => Rect::new(x, tile.bottom(), breadth, length),
        _ => Rect::new(x, tile.y - length, breadth, length),
    };
    let swatch = palette::swatch(Role::Path);
    sheet.canvas.fill(rect, swatch.paper);
    let size = (breadth as f32 * 0.56).max(LEAST_TEXT);
    sheet.mark(
        heading.arrow(),
        rect.centre(),
        Pen {
            size,
            ink: swatch.ink,
        },
    );
}

fn mosaic(sheet: &mut Sheet, layout: &Layout, scene: &Scene) {
    let (board, Size { rows, cols }) = (layout.board, layout.size);
    let (wide, high) = (board.width as usize, board.height as usize);
    let block = Size::new(rows.div_ceil(high), cols.div_ceil(wide));
    let blocks = Size::new(rows.div_ceil(block.rows), cols.div_ceil(block.cols));
    let patches = scene.patches(Window {
        origin: Cell::default(),
        block,
        blocks,
    });
    let columns: Vec<usize> = (0..wide).map(|x| x * blocks.cols / wide).collect();
    for y in 0..high {
        let row = y * blocks.rows / high;
        for (pixel, &col) in sheet
            .canvas
            .span(board.y + y as i32, board.x, board.right())
            .iter_mut()
            .zip(&columns)
        {
            *pixel = palette::pixel(patches[Cell::new(row, col)]);
        }
    }
}

fn rulers(sheet: &mut Sheet, layout: &Layout) {
    let (board, Size { rows, cols }) = (layout.board, layout.size);
    let ink = MUTED.toward(BACKGROUND, 40);
    let pen = Pen {
        size: 11.5 * layout.scale,
        ink,
    };
    let clearance = layout.px(if layout.digits > 1 { 17.0 } else { 7.0 }) as f32;
    for number in ticks(
        cols,
        board.width,
        font::measure(&cols.to_string(), pen.size) * 1.5,
    ) {
        let x = layout.cell(Cell::new(0, number - 1)).centre().0;
        sheet.write_centred(
            &number.to_string(),
            (x, board.y as f32 - clearance - pen.size / 2.0),
            pen,
        );
    }
    for number in ticks(rows, board.height, pen.size * 1.3) {
        let (text, y) = (
            number.to_string(),
            layout.cell(Cell::new(number - 1, 0)).centre().1,
        );
        sheet.write(
            &text,
            (
                board.x as f32 - clearance - font::measure(&text, pen.size),
                y,
            ),
            pen,
        );
    }
}

/// The numbers to write along a side: all of them, or 1 and round ones that are well apart.
fn ticks(cells: usize, pixels: i32, label: f32) -> impl Iterator<Item = usize> {
    let pitch = pixels as f32 / cells as f32;
    let apart =
        |every: &usize| *every as f32 * pitch >= if *every == 1 { label } else { label * 1.5 };
    let every = [1, 5, 10, 20, 50, 100, 200, 500, 1000]
        .into_iter()
        .find(apart)
        .unwrap_or(cells);
    (1..=cells).filter(move |number| *number == 1 || number % every == 0)
}
