//! The board: tiles and what travels over them, or solid regions, and the rulers.

use super::canvas::{Rect, TextCanvas, TextStyle};
use super::font;
use super::layout::Layout;
use crate::grid::{Cell, Direction, Hop, Size};
use crate::view::{Board, BoardKind, Frame, Label, Tile, Tone, Window};

/// Smaller text is left out.
const MIN_TEXT: f32 = 7.0;

pub(super) fn draw(out: &mut TextCanvas, layout: &Layout, frame: &Frame) {
    rulers(out, layout);
    if layout.is_mosaic() {
        return mosaic(out, layout, frame.board());
    }
    let tiles = Tiles::new(layout);
    for cell in layout.size.cells() {
        tiles.draw(out, cell, &frame.board().tile(cell));
    }
    frame.links.iter().for_each(|&hop| tiles.link(out, hop));
    if let Some((row, col)) = frame.projectile {
        let (x, y) = layout.board.at(
            (col + 0.5) / layout.size.cols as f32,
            (row + 0.5) / layout.size.rows as f32,
        );
        let radius = (layout.pitch().1 / 4).max(3);
        let ball = Rect::new(x as i32 - radius, y as i32 - radius, 2 * radius, 2 * radius);
        out.canvas
            .rounded(ball, radius, out.theme.hue(Tone::Area { hit: true }));
    }
}

/// A tile without its text, on the board or in the legend.
pub(super) fn face(out: &mut TextCanvas, rect: Rect, tile: &Tile, radius: i32) {
    const PIECES: Size = Size::new(5, 6);
    let swatch = out.theme.tile(tile);
    out.canvas.rounded(rect, radius, swatch.bg);
    match tile.tone {
        Tone::Unreachable => out.canvas.hatch(rect, 6, out.theme.faint),
        Tone::Hole => out.mark(
            '•',
            rect.centre(),
            TextStyle {
                size: (rect.height as f32 * 0.3).max(14.0),
                colour: swatch.fg,
            },
        ),
        _ => {}
    }
    for piece in PIECES.cells().filter(|&piece| tile.has_lost(piece, PIECES)) {
        out.canvas
            .fill(rect.part(piece, PIECES), out.theme.background);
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
        // The gaps carry a path's arrows.
        let gap = if layout.kind == BoardKind::Numbers {
            (across.min(down) / 7).max(1)
        } else {
            0
        };
        let (wide, high) = ((across - gap) as f32, (down - gap) as f32);
        let roomy = high >= 34.0 && gap > 0;
        let (height, padding) = if roomy {
            (0.38, wide * 0.2)
        } else {
            (0.58, 2.0)
        };
        let text = font::fit(&"0".repeat(layout.digits), high * height, wide - padding);
        Self {
            layout,
            gap,
            text,
            roomy,
        }
    }

    fn rect(&self, cell: Cell) -> Rect {
        let (whole, gap) = (self.layout.cell(cell), self.gap);
        Rect::new(
            whole.x + gap / 2,
            whole.y + gap / 2,
            whole.width - gap,
            whole.height - gap,
        )
    }

    fn draw(&self, out: &mut TextCanvas, cell: Cell, tile: &Tile) {
        let (rect, swatch) = (self.rect(cell), out.theme.tile(tile));
        face(out, rect, tile, self.gap);
        let is_labelled = tile.always_labelled
            || self.layout.kind == BoardKind::Numbers && tile.tone != Tone::Hole;
        if self.text < MIN_TEXT || !is_labelled || !tile.is_readable() {
            return;
        }
        let (room, colour) = (rect.width as f32 * 0.9, swatch.fg);
        let small = (rect.height as f32 * 0.23).max(MIN_TEXT + 1.0);
        let detail = tile
            .detail_within((room / font::measure("0", small)) as usize)
            .filter(|_| self.roomy);
        if let Label::Glyph(glyph) = tile.label {
            out.mark(
                glyph,
                rect.centre(),
                TextStyle {
                    size: self.text,
                    colour,
                },
            );
        } else {
            let (label, height) = (
                tile.label.to_string(),
                if detail.is_some() { 0.42 } else { 0.5 },
            );
            let size = font::fit(&label, self.text, room);
            out.write_centred(&label, rect.at(0.5, height), TextStyle { size, colour });
        }
        if let Some(detail) = detail {
            out.write_centred(
                &detail,
                rect.at(0.5, 0.78),
                TextStyle {
                    size: small,
                    colour: swatch.detail,
                },
            );
        }
    }

    /// Joins a cell to the next on a path. Over an edge the ribbon runs out, and in again opposite.
    fn link(&self, out: &mut TextCanvas, hop: Hop) {
        let length = if hop.wraps {
            self.layout.px(13.0) + self.gap / 2
        } else {
            self.gap
        };
        let entry = hop.wraps.then_some((hop.to, hop.direction.opposite()));
        for (cell, side) in [(hop.from, hop.direction)].into_iter().chain(entry) {
            let (tile, swatch) = (self.rect(cell), out.theme.swatch(Tone::Path));
            let breadth = tile.height / 2;
            let (x, y) = (
                tile.x + (tile.width - breadth) / 2,
                tile.y + (tile.height - breadth) / 2,
            );
            let ribbon = match side {
                Direction::Right => Rect::new(tile.right(), y, length, breadth),
                Direction::Left => Rect::new(tile.x - length, y, length, breadth),
                Direction::Down => Rect::new(x, tile.bottom(), breadth, length),
                Direction::Up => Rect::new(x, tile.y - length, breadth, length),
            };
            out.canvas.fill(ribbon, swatch.bg);
            let size = (breadth as f32 * 0.56).max(MIN_TEXT);
            out.mark(
                hop.direction.arrow(),
                ribbon.centre(),
                TextStyle {
                    size,
                    colour: swatch.detail,
                },
            );
        }
    }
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
    let mut last = None;
    let mut colour_of = |patch| {
        last.insert(
            last.filter(|&(known, _)| known == patch)
                .unwrap_or_else(|| (patch, out.theme.pixel(patch))),
        )
        .1
    };
    let columns: Vec<usize> = (0..wide).map(|x| x * blocks.cols / wide).collect();
    for y in 0..high {
        let pixels = out.canvas.span(board.y + y as i32, board.x, board.right());
        for (pixel, &col) in pixels.iter_mut().zip(&columns) {
            *pixel = colour_of(patches[Cell::new(y * blocks.rows / high, col)]);
        }
    }
}

fn rulers(out: &mut TextCanvas, layout: &Layout) {
    let (board, Size { rows, cols }, locale) = (layout.board, layout.size, out.locale);
    let style = TextStyle {
        size: 11.5 * layout.scale,
        colour: out.theme.muted,
    };
    let clearance = layout.px(if layout.kind == BoardKind::Numbers {
        17.0
    } else {
        7.0
    }) as f32;
    // All of the numbers, or the first and round ones that are well apart.
    let numbered = |cells: usize, pixels: i32, label: f32| {
        let pitch = pixels as f32 / cells as f32;
        let is_apart =
            |&every: &usize| every as f32 * pitch >= if every == 1 { label } else { label * 1.5 };
        let every = [1, 5, 10, 20, 50, 100, 200, 500, 1000]
            .into_iter()
            .find(is_apart)
            .unwrap_or(cells);
        (0..cells)
            .filter(move |&at| at == 0 || locale.index(at) % every == 0)
            .map(move |at| (at, locale.index(at).to_string()))
    };
    for (col, text) in numbered(
        cols,
        board.width,
        font::measure(&cols.to_string(), style.size) * 1.5,
    ) {
        let x = layout.cell(Cell::new(0, col)).centre().0;
        out.write_centred(
            &text,
            (x, board.y as f32 - clearance - style.size / 2.0),
            style,
        );
    }
    for (row, text) in numbered(rows, board.height, style.size * 1.3) {
        let x = board.x as f32 - clearance - font::measure(&text, style.size);
        out.write(&text, (x, layout.cell(Cell::new(row, 0)).centre().1), style);
    }
}
