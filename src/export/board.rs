//! The board: tiles and a path's ribbon, or a mosaic where cells are tiny, and the rulers.

use super::canvas::{Rect, TextCanvas, TextStyle};
use super::font;
use super::layout::Layout;
use crate::grid::{Cell, Direction, Hop, Size};
use crate::view::{Board, Effect, Label, StepView, Tile, Tone, Window};

/// Smaller text is left out.
const MIN_TEXT: f32 = 7.0;

pub(super) fn draw(out: &mut TextCanvas, layout: &Layout, view: &StepView) {
    rulers(out, layout);
    if layout.is_mosaic() {
        return mosaic(out, layout, &*view.board);
    }
    let tiles = Tiles::new(layout);
    for cell in layout.size.cells() {
        tiles.draw(out, cell, &view.board.tile(cell));
    }
    Effect::hops(&view.effects).for_each(|hop| tiles.link(out, hop));
}

/// A tone's colour and texture, on the board or in the legend.
pub(super) fn face(out: &mut TextCanvas, rect: Rect, tone: Tone) {
    let (swatch, side) = (out.theme.swatch(tone), rect.width.min(rect.height));
    out.canvas.rounded(rect, side / 7, swatch.bg);
    if tone == Tone::Unreachable {
        out.canvas.hatch(rect, (side / 4).max(4), swatch.fg);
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
        // Wide gaps carry a path's arrows.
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

    fn draw(&self, out: &mut TextCanvas, cell: Cell, tile: &Tile) {
        let (rect, colour) = (self.rect(cell), out.theme.swatch(tile.tone).fg);
        face(out, rect, tile.tone);
        if self.text < MIN_TEXT || tile.tone == Tone::Unreachable {
            return;
        }
        let detail = tile.detail.as_ref().filter(|_| self.roomy);
        let symbol = tile.mark.filter(|_| rect.height >= 18);
        // The label makes way for the detail, or in a small cell for the symbol.
        let height = match (detail, symbol) {
            (Some(_), _) => 0.46,
            (None, Some(_)) if !self.roomy => 0.6,
            _ => 0.5,
        };
        match tile.label {
            Label::Glyph(glyph) => out.mark(
                glyph,
                rect.centre(),
                TextStyle {
                    size: self.text * 0.8,
                    colour,
                },
            ),
            Label::Number(_) => {
                let label = tile.label.to_string();
                let size = font::fit(&label, self.text, rect.width as f32 * 0.9);
                out.write_centred(&label, rect.at(0.5, height), TextStyle { size, colour });
            }
        }
        let small = TextStyle {
            size: (rect.height as f32 * 0.23).max(MIN_TEXT + 1.0),
            colour,
        };
        if let Some(detail) = detail {
            let size = font::fit(detail, small.size, rect.width as f32 * 0.9);
            out.write_centred(detail, rect.at(0.5, 0.79), TextStyle { size, colour });
        }
        if let Some(symbol) = symbol {
            let inset = small.size * 0.66;
            out.mark(
                symbol,
                (rect.x as f32 + inset, rect.y as f32 + inset),
                small,
            );
        }
    }

    /// Joins a cell to the next on a path. Over an edge the ribbon runs out, and in again opposite.
    fn link(&self, out: &mut TextCanvas, hop: Hop) {
        let (down, right) = hop.direction.offset();
        let (down, right) = (down as i32, right as i32);
        let length = if hop.wraps {
            self.layout.px(13.0) + self.gap / 2
        } else {
            self.gap
        };
        ribbon(
            out,
            self.rect(hop.from),
            (down, right),
            length,
            hop.direction,
        );
        if hop.wraps {
            ribbon(
                out,
                self.rect(hop.to),
                (-down, -right),
                length,
                hop.direction,
            );
        }
    }
}

/// A piece of a path that sticks out from one edge of a tile.
fn ribbon(out: &mut TextCanvas, tile: Rect, edge: (i32, i32), length: i32, heading: Direction) {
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
    let swatch = out.theme.swatch(Tone::Path);
    out.canvas.fill(rect, swatch.bg);
    let size = (breadth as f32 * 0.56).max(MIN_TEXT);
    out.mark(
        heading.arrow(),
        rect.centre(),
        TextStyle {
            size,
            colour: swatch.fg,
        },
    );
}

fn mosaic(out: &mut TextCanvas, layout: &Layout, cells: &dyn Board) {
    let (board, Size { rows, cols }) = (layout.board, layout.size);
    let (wide, high) = (board.width as usize, board.height as usize);
    let block = Size::new(rows.div_ceil(high), cols.div_ceil(wide));
    let blocks = Size::new(rows.div_ceil(block.rows), cols.div_ceil(block.cols));
    let patches = cells.patches(Window {
        origin: Cell::default(),
        block,
        blocks,
    });
    let theme = out.theme;
    let columns: Vec<usize> = (0..wide).map(|x| x * blocks.cols / wide).collect();
    for y in 0..high {
        let row = y * blocks.rows / high;
        for (pixel, &col) in out
            .canvas
            .span(board.y + y as i32, board.x, board.right())
            .iter_mut()
            .zip(&columns)
        {
            *pixel = theme.pixel(patches[Cell::new(row, col)]);
        }
    }
}

fn rulers(out: &mut TextCanvas, layout: &Layout) {
    let (board, Size { rows, cols }) = (layout.board, layout.size);
    let colour = out.theme.muted.toward(out.theme.background, 40);
    let style = TextStyle {
        size: 11.5 * layout.scale,
        colour,
    };
    let clearance = layout.px(if layout.digits > 1 { 17.0 } else { 7.0 }) as f32;
    for number in ticks(
        cols,
        board.width,
        font::measure(&cols.to_string(), style.size) * 1.5,
    ) {
        let x = layout.cell(Cell::new(0, number - 1)).centre().0;
        out.write_centred(
            &number.to_string(),
            (x, board.y as f32 - clearance - style.size / 2.0),
            style,
        );
    }
    for number in ticks(rows, board.height, style.size * 1.3) {
        let (text, y) = (
            number.to_string(),
            layout.cell(Cell::new(number - 1, 0)).centre().1,
        );
        out.write(
            &text,
            (
                board.x as f32 - clearance - font::measure(&text, style.size),
                y,
            ),
            style,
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
