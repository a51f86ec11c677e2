//! What a puzzle's rows look like, and how large a board is whatever its header says.

use super::lines::Lines;
use super::number::count_numbers;
use super::symbols::Symbols;
use crate::grid::Size;

/// Stray numbers, such as an answer above a count of cases, can fit a board with a shorter side.
const MIN_DISTINCTIVE_SIDE: usize = 3;
/// A map is expected to show a cell that is not a digit within this many rows.
const MAX_ROWS_UNDRAWN: usize = 3;
/// Rows are measured up to here, which is just past the tallest board of each sort. It keeps reading linear.
const MAX_NUMBER_ROWS: usize = 41;
const MAX_MAP_ROWS: usize = 4001;

/// How a puzzle writes its cells.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cells {
    Numbers,
    /// The characters that make a line look like a row, whether or not a given case allows them all.
    Symbols(Symbols),
}

impl Cells {
    /// The width of a row, or `None` if the text is not meant as one.
    pub(crate) fn row_width(self, text: &str) -> Option<usize> {
        match self {
            Self::Numbers => count_numbers(text),
            Self::Symbols(symbols) => symbols.row_width(text),
        }
    }

    /// The widths of the next rows. They end at a line of another sort, or at a wider gap.
    pub(super) fn widths(self, lines: Lines) -> impl Iterator<Item = (usize, Lines)> {
        let (max_rows, symbols) = match self {
            Self::Numbers => (MAX_NUMBER_ROWS, None),
            Self::Symbols(symbols) => (MAX_MAP_ROWS, Some(symbols)),
        };
        let (mut lines, mut above) = (lines, None);
        let rows = std::iter::from_fn(move || {
            let (here, line) = (lines, lines.next()?);
            let spaced = symbols.is_some_and(|symbols| symbols.is_spaced(line.text));
            let (max_gap, same) = above
                .replace((line.gap, spaced))
                .unwrap_or((line.gap, spaced));
            let width = self.row_width(line.text)?;
            (line.gap <= max_gap && spaced == same).then_some((width, here))
        });
        rows.take(max_rows)
    }

    /// The size of the next rows, for as long as they are as wide as the first.
    pub(crate) fn measure(self, lines: Lines) -> Option<Size> {
        even_size(self.widths(lines).map(|(width, _)| width))
    }

    /// Whether a board of this size at these lines is unlikely to be there by chance.
    pub(crate) fn is_distinctive(self, size: Size, lines: Lines) -> bool {
        let Self::Symbols(symbols) = self else {
            return size.rows.min(size.cols) >= MIN_DISTINCTIVE_SIDE;
        };
        // `2023. 4. 9.` has dots, but it is a date.
        let is_date = |text| count_numbers(text) > Some(1) && !symbols.is_spaced(text);
        let top = lines
            .take(MAX_ROWS_UNDRAWN.min(size.rows))
            .map(|line| line.text);
        top.take_while(|text| symbols.row_width(text).is_some())
            .any(|text| symbols.drawn_in(text) && !is_date(text))
    }
}

pub(super) fn even_size(mut widths: impl Iterator<Item = usize>) -> Option<Size> {
    let cols = widths.next()?;
    let rows = 1 + widths.take_while(|&width| width == cols).count();
    Some(Size::new(rows, cols))
}
