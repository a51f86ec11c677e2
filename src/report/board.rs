//! A board of tiles, drawn in text.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::line::Line;
use super::style;
use crate::grid::{Cell, Size};
use crate::view::{Label, Tile, Tone};

/// A wider map has no room for brackets: at three columns a cell, two would not fit side by side.
const MAX_SPACED_COLS: usize = 12;

/// A size, and the tile of each cell. Tiles are made on demand, so a board may be of any size.
#[derive(Clone, Copy)]
pub(crate) struct TextBoard<'a> {
    pub(super) size: Size,
    pub(super) tile: &'a dyn Fn(Cell) -> Tile,
}

impl<'a> TextBoard<'a> {
    pub(crate) fn new(size: Size, tile: &'a dyn Fn(Cell) -> Tile) -> Self {
        Self { size, tile }
    }

    /// Writes the labels alone, with no colour: numbers in columns, or a map as the judge writes
    /// it.
    ///
    /// ```text
    ///    0 38 18        1..#
    ///   49  0  7        .#22
    /// ```
    pub(crate) fn write_plain(self, out: &mut impl Write, indent: &str) -> io::Result<()> {
        let digits = (!self.is_map()).then(|| self.label_width(self.size.cells()));
        let mut text = String::new();
        for row in 0..self.size.rows {
            text.clear();
            for col in 0..self.size.cols {
                match (text_label(&(self.tile)(Cell::new(row, col))), digits) {
                    // A map may have a million cells, which is too many to format one by one.
                    (Label::Glyph(glyph), None) => text.push(glyph),
                    (Label::Number(team), None) => text.push(char::from(b'0' + team as u8)),
                    (label, Some(digits)) => {
                        write!(text, "{label:>digits$} ").map_err(io::Error::other)?;
                    }
                }
            }
            writeln!(out, "{indent}{}", text.trim_end())?;
        }
        Ok(())
    }

    /// The board in colour. A tile's mark comes before its label, and a detail of one column after.
    /// The `bracketed` cells have brackets instead.
    ///
    /// ```text
    ///   0 *38 A18        1  1 [2]
    ///   0 V49  34        .  #  2
    /// ```
    pub(crate) fn lines(self, bracketed: &[Cell]) -> Vec<Line> {
        let digits = self.label_width(self.size.cells());
        let is_packed = self.is_map() && self.size.cols > MAX_SPACED_COLS;
        let draw = |cell| {
            let tile = (self.tile)(cell);
            let (label, mark) = (text_label(&tile), tile.mark.unwrap_or(' '));
            let text = match tile.detail.unwrap_or_default() {
                _ if is_packed => label.to_string(),
                _ if bracketed.contains(&cell) => format!("[{label:>digits$}]"),
                detail => format!("{mark}{label:>digits$}{detail:1.1}"),
            };
            Line::of(style::of_tone(tile.tone), text)
        };
        let row = |row| (0..self.size.cols).map(move |col| draw(Cell::new(row, col)));
        (0..self.size.rows).map(|at| row(at).collect()).collect()
    }

    pub(super) fn label_width(self, cells: impl Iterator<Item = Cell>) -> usize {
        let width = |cell| match text_label(&(self.tile)(cell)) {
            Label::Number(number) => number.to_string().len(),
            Label::Glyph(_) => 1,
        };
        cells.map(width).max().unwrap_or(1)
    }

    /// On a map every cell is one symbol: a glyph, or a team's digit. So the first cell tells.
    fn is_map(self) -> bool {
        let tile = (self.tile)(Cell::default());
        matches!(text_label(&tile), Label::Glyph(_)) || matches!(tile.tone, Tone::Team { .. })
    }
}

/// Where the viewer draws a dot or a shade, text has what the judge's input has.
pub(crate) fn text_label(tile: &Tile) -> Label {
    match (tile.tone, tile.label) {
        (Tone::Hole, _) => Label::Number(0),
        (Tone::Empty | Tone::Unreachable, Label::Glyph('\u{80}'..)) => Label::Glyph('.'),
        (_, label) => label,
    }
}
