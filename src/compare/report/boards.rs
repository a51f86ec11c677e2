//! The user's board beside the true one.

use std::ops::Range;

use anstyle::Style;

use super::{BOLD, DIM, Page, RIGHT, WRONG};
use crate::compare::{Board, Comparison, Difference, Value};
use crate::grid::{Cell, Size};
use crate::locale::t;
use crate::puzzles::expansion::Land;
use crate::text::{pad, width};

const MOST_ROWS: usize = 12;
const MOST_COLS: usize = 24;
const GUTTER: &str = "   ";

pub(super) fn side_by_side(page: &mut Page, comparison: &Comparison, difference: &Difference) {
    let (locale, size, board) = (page.locale, comparison.size, comparison.focus());
    let truly = |cell: Cell| {
        Value::new(
            comparison.kind,
            difference.expected[cell.row * size.cols + cell.col],
        )
    };
    let first = board.differing().next().unwrap_or_default();
    let rows = window(size.rows, MOST_ROWS, board.differing().map(|cell| cell.row));
    let in_rows = || {
        rows.clone()
            .flat_map(|row| (0..size.cols).map(move |col| Cell::new(row, col)))
    };
    let digits = in_rows()
        .flat_map(|cell| [board.value(cell), truly(cell)])
        .map(|value| value.to_string().len())
        .max();
    let (digits, margin) = (digits.unwrap_or(1), rows.end.to_string().len() + 2);

    // Neighbours share the column between them, which holds a bracket or a space.
    let fitting = |room: usize| room.saturating_sub(margin + 2) / (digits + 1);
    let beside = fitting(page.columns.saturating_sub(GUTTER.len()) / 2);
    // A board of the judge's size is shown whole, one above the other if need be.
    let stacks = beside < size.cols && size.cols <= fitting(page.columns).min(MOST_ROWS);
    let most = if stacks {
        size.cols
    } else {
        beside.clamp(3, MOST_COLS)
    };
    let near = board
        .differing()
        .filter(|cell| rows.contains(&cell.row) && cell.col.abs_diff(first.col) < most);
    let cols = window(size.cols, most, near.map(|cell| cell.col));

    let frame = Frame {
        board,
        rows,
        cols,
        digits,
        margin,
    };
    let theirs = frame.draw(
        &t!(locale, "compare-yours", line = board.line),
        WRONG,
        |cell| board.value(cell),
    );
    let ours = frame.draw(&t!(locale, "compare-true"), RIGHT, truly);
    if stacks {
        page.lines
            .extend(theirs.into_iter().chain(ours).map(|line| line.text));
    } else {
        let widest = theirs.iter().map(|line| line.width).max().unwrap_or(0);
        let join = |(left, right): (Line, Line)| {
            left.text + &pad("", widest - left.width) + GUTTER + &right.text
        };
        page.lines.extend(theirs.into_iter().zip(ours).map(join));
    }
    if Size::new(frame.rows.len(), frame.cols.len()) != size {
        let [rows, cols] =
            [&frame.rows, &frame.cols].map(|shown| format!("{}-{}", shown.start + 1, shown.end));
        let is_shown =
            |cell: &Cell| frame.rows.contains(&cell.row) && frame.cols.contains(&cell.col);
        let hidden = board.differing().filter(|cell| !is_shown(cell)).count();
        let mut note = t!(
            locale,
            "compare-window",
            rows = rows,
            cols = cols,
            size = size
        );
        if hidden > 0 {
            note = format!(
                "{note} {}",
                t!(locale, "compare-outside-window", count = hidden)
            );
        }
        page.hang("  ", DIM, &note, DIM);
    }
}

/// At most that many places of a side, centred on the first places that differ and always holding the very first.
fn window(side: usize, most: usize, mut places: impl Iterator<Item = usize>) -> Range<usize> {
    let first = places.next().unwrap_or(0);
    let (low, high) = places.fold((first, first), |(low, high), place| {
        if high.max(place) - low.min(place) + 2 < most {
            (low.min(place), high.max(place))
        } else {
            (low, high)
        }
    });
    let start = (low + high)
        .div_ceil(2)
        .saturating_sub(most / 2)
        .min(side.saturating_sub(most));
    start..side.min(start + most)
}

#[derive(Default)]
struct Line {
    text: String,
    width: usize,
}

impl Line {
    fn push(&mut self, style: Style, text: &str) {
        self.text
            .extend([&style.to_string(), text, &format!("{style:#}")]);
        self.width += width(text);
    }
}

struct Frame<'a> {
    board: Board<'a>,
    rows: Range<usize>,
    cols: Range<usize>,
    digits: usize,
    margin: usize,
}

impl Frame<'_> {
    fn draw(&self, title: &str, mark: Style, value: impl Fn(Cell) -> Value) -> Vec<Line> {
        let Self { digits, margin, .. } = *self;
        let (mut heading, mut ruler) = (Line::default(), Line::default());
        heading.push(BOLD, &format!("  {title}"));
        ruler.push(DIM, &format!("{:margin$} {}", "", self.ruler()));
        let mut lines = vec![heading, ruler];
        for row in self.rows.clone() {
            let mut line = Line::default();
            line.push(DIM, &format!("{:>margin$} ", row + 1));
            let mut was_marked = false;
            for cell in self.cols.clone().map(|col| Cell::new(row, col)) {
                let (is_marked, value) = (self.board.differs_at(cell), value(cell));
                match (was_marked, is_marked) {
                    (false, false) => line.push(Style::new(), " "),
                    (false, true) => line.push(mark, "["),
                    (true, true) => line.push(mark, "|"),
                    (true, false) => line.push(mark, "]"),
                }
                let recedes = matches!(
                    value,
                    Value::Power(0) | Value::Land(Land::Empty | Land::Wall)
                );
                let style = [(is_marked, mark), (recedes, DIM)]
                    .into_iter()
                    .find(|&(applies, _)| applies);
                line.push(
                    style.map_or(Style::new(), |(_, style)| style),
                    &format!("{value:>digits$}"),
                );
                was_marked = is_marked;
            }
            line.push(mark, if was_marked { "]" } else { "" });
            lines.push(line);
        }
        lines
    }

    /// Column numbers, each ending over its column. Those with no room are left out.
    fn ruler(&self) -> String {
        let mut ruler = String::new();
        for (place, col) in (1..).zip(self.cols.clone()) {
            let (number, room) = (
                (col + 1).to_string(),
                place * (self.digits + 1) - ruler.len(),
            );
            if number.len() < room {
                ruler.extend([" ".repeat(room - number.len()), number]);
            }
        }
        ruler
    }
}
