//! A wrong board beside the right one, with rulers. A large board is cut to a window.
//!
//! ```text
//!   Yours              True
//!       1  2  3            1  2  3
//!   1   0[ 9] 0        1   0[18] 0
//! ```

use std::ops::Range;

use itertools::iproduct;

use super::board::{TextBoard, text_label};
use super::line::{Line, beside};
use super::page::Page;
use super::style::{self, BOLD, DIM, PLAIN};
use crate::grid::Cell;
use crate::view::{Message, Tone, msg};

/// The largest window. With the words under it, it fits a terminal of 24 rows.
const MAX_ROWS: usize = 12;
const MAX_COLS: usize = 24;
/// A wrong cell is shown with a neighbour on each side, however narrow the page is.
const MIN_COLS: usize = 3;
const GAP: usize = 3;

pub(crate) struct Diff<'a> {
    /// The wrong board's first, and then the right one's.
    pub(crate) titles: [Message; 2],
    pub(crate) boards: [TextBoard<'a>; 2],
    /// The cells in which they differ, in reading order.
    pub(crate) cells: &'a [Cell],
}

/// The part of a board that is shown.
struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
    /// The columns that a label takes, and those that a row's number takes.
    digits: usize,
    margin: usize,
    /// The number of the board's first row and column.
    base: usize,
}

impl Diff<'_> {
    pub(crate) fn draw(&self, page: &mut Page) {
        let size = self.boards[0].size;
        let (window, is_stacked) = self.window(page.columns, page.locale.index(0));
        let [wrong, right] = [(0, Tone::Wrong), (1, Tone::Right)].map(|(side, tone)| {
            let title = Line::of(PLAIN, "  ").then(page.text(BOLD, &self.titles[side]));
            let rows = window.rows.clone();
            let rows = rows.map(|row| self.row(self.boards[side], &window, row, tone));
            [title, window.ruler()].into_iter().chain(rows).collect()
        });
        page.lines.extend(if is_stacked {
            [wrong, right].concat()
        } else {
            beside(wrong, GAP, right)
        });
        if window.rows.len() * window.cols.len() < size.area() {
            let is_shown = |c: &Cell| window.rows.contains(&c.row) && window.cols.contains(&c.col);
            let count = self.cells.iter().filter(|cell| !is_shown(cell)).count();
            let [rows, cols] = [window.rows, window.cols].map(|side| {
                format!(
                    "{}-{}",
                    side.start + window.base,
                    side.end - 1 + window.base
                )
            });
            let mut note = vec![msg!("compare-window", rows, cols, size)];
            note.extend((count > 0).then(|| msg!("compare-outside-window", count)));
            page.indent(DIM, &Message::Joined(note, " "));
        }
    }

    /// Also says whether the boards go one above the other, which lets a small board be shown
    /// whole.
    fn window(&self, columns: usize, base: usize) -> (Window, bool) {
        let size = self.boards[0].size;
        let rows = around(size.rows, MAX_ROWS, self.cells.iter().map(|cell| cell.row));
        let cells = iproduct!(rows.clone(), 0..size.cols).map(|(row, col)| Cell::new(row, col));
        let [wrong, right] = self.boards.map(|board| board.label_width(cells.clone()));
        let (digits, margin) = (wrong.max(right), rows.end.to_string().len() + 2);

        // Neighbours share the column between them, which holds a bracket or a space.
        let cols_in = |room: usize| room.saturating_sub(margin + 2) / (digits + 1);
        let beside = cols_in(columns.saturating_sub(GAP) / 2);
        let is_stacked = beside < size.cols && size.cols <= cols_in(columns).min(MAX_ROWS);
        let wanted = if is_stacked { size.cols } else { beside };
        let most = wanted.clamp(MIN_COLS, MAX_COLS);
        let first = self.cells.first().map_or(0, |cell| cell.col);
        let is_near = |cell: &&Cell| rows.contains(&cell.row) && cell.col.abs_diff(first) < most;
        let near = self.cells.iter().filter(is_near).map(|cell| cell.col);
        let window = Window {
            cols: around(size.cols, most, near),
            rows,
            digits,
            margin,
            base,
        };
        (window, is_stacked)
    }

    /// Only the cells that differ have a colour.
    fn row(&self, board: TextBoard, window: &Window, row: usize, tone: Tone) -> Line {
        let (digits, margin, marked) = (window.digits, window.margin, style::of_tone(tone));
        let (mut line, mut was_marked) = (
            Line::of(DIM, format!("{:>margin$} ", row + window.base)),
            false,
        );
        for cell in window.cols.clone().map(|col| Cell::new(row, col)) {
            let (tile, is_marked) = ((board.tile)(cell), self.cells.binary_search(&cell).is_ok());
            line = match (was_marked, is_marked) {
                (false, false) => line.and(PLAIN, " "),
                (false, true) => line.and(marked, "["),
                (true, true) => line.and(marked, "|"),
                (true, false) => line.and(marked, "]"),
            };
            let unmarked = style::of_tone(tile.tone).fg_color(None).bg_color(None);
            let style = if is_marked { marked } else { unmarked };
            line = line.and(style, format!("{:>digits$}", text_label(&tile)));
            was_marked = is_marked;
        }
        line.and(marked, if was_marked { "]" } else { "" })
    }
}

impl Window {
    /// Column numbers, each ending over its column. Those with no room are left out.
    fn ruler(&self) -> Line {
        let mut ruler = String::new();
        for (place, col) in (1..).zip(self.cols.clone()) {
            let number = (col + self.base).to_string();
            let room = place * (self.digits + 1) - ruler.len();
            if number.len() < room {
                ruler.extend([" ".repeat(room - number.len()), number]);
            }
        }
        Line::of(DIM, " ".repeat(self.margin + 1) + &ruler)
    }
}

/// At most `most` rows or columns of a side. They hold the first place, and as many others as fit.
fn around(side: usize, most: usize, mut places: impl Iterator<Item = usize>) -> Range<usize> {
    let first = places.next().unwrap_or(0);
    let (mut low, mut high) = (first, first);
    for place in places {
        let leaves_a_border = high.max(place) - low.min(place) + 2 < most;
        if leaves_a_border {
            (low, high) = (low.min(place), high.max(place));
        }
    }
    let centred = (low + high).div_ceil(2).saturating_sub(most / 2);
    let start = centred.min(side.saturating_sub(most));
    start..side.min(start + most)
}
