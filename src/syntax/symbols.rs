//! Maps: boards whose cells are single characters, such as `1..#`.

use super::number::Number;
use super::words::{half_width, words};

/// A word's cells are looked at up to here, which is twice the widest map.
const MAX_COUNTED: usize = 8000;
/// A heading such as `# 풀이` starts like a row up to this wide.
const MAX_HEADING_WIDTH: usize = 3;

/// A set of ASCII characters that cells are written with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbols(u128);

impl Symbols {
    pub(crate) const fn new(symbols: &str) -> Self {
        let (mut set, mut index) = (0, 0);
        while index < symbols.len() {
            set |= 1 << symbols.as_bytes()[index];
            index += 1;
        }
        Self(set)
    }

    pub(crate) fn has(self, c: char) -> bool {
        c.is_ascii() && self.0 >> u32::from(c) & 1 == 1
    }

    /// Whether a word is nothing but cells.
    pub(crate) fn spell(self, word: &str) -> bool {
        cells_in(word).take(MAX_COUNTED).all(|(_, c)| self.has(c))
    }

    /// Whether a word is cells that cannot be a number: `1..#`, but not `1122`.
    pub(crate) fn is_drawing(self, word: &str) -> bool {
        self.spell(word) && Number::parse(word).is_none()
    }

    /// Whether a text has a cell that is not a digit.
    pub(crate) fn drawn_in(self, text: &str) -> bool {
        cells_in(text).any(|(_, c)| self.has(c) && !c.is_ascii_digit())
    }

    /// Whether a row is written with a word for each cell: `1 . . #`.
    pub(crate) fn is_spaced(self, text: &str) -> bool {
        let mut words = words(text);
        words.next().is_some_and(is_one_cell) && words.next().is_some_and(|word| self.spell(word))
    }

    /// The width of a row, or `None` if the text is not meant as one. Up to half of its cells may be typos.
    pub(crate) fn row_width(self, text: &str) -> Option<usize> {
        let first = words(text).next()?;
        let row = words(text)
            .take_while(|word| is_one_cell(word))
            .chain(Some(first).filter(|first| !is_one_cell(first)));
        let (mut width, mut known) = (0, 0);
        for (_, c) in row.flat_map(cells_in).take(MAX_COUNTED) {
            (width, known) = (width + 1, known + usize::from(self.has(c)));
        }
        let is_prose = |word: &str| {
            let ends_in_cell = word.ends_with(|c| self.has(c));
            !is_one_cell(word) && word.starts_with(char::is_alphabetic) && !ends_in_cell
        };
        // Such as `# 풀이`, `1. 준비` or `1번`.
        let is_heading = width <= MAX_HEADING_WIDTH
            && (words(text).take(MAX_HEADING_WIDTH + 1).any(is_prose)
                || !first.is_ascii() && !self.spell(first) && known < 2);
        (known * 2 >= width && !is_heading).then_some(width)
    }
}

/// A word's cells and their offsets. Editors turn three dots into `…`, and Markdown writes `\#` and `\.`.
pub(super) fn cells_in(word: &str) -> impl Iterator<Item = (usize, char)> {
    word.char_indices().flat_map(|(index, c)| {
        let (symbol, times) = match c {
            '…' => ('.', 3),
            '\\' if word[index + 1..].starts_with(['#', '.']) => ('.', 0),
            c => (half_width(c), 1),
        };
        std::iter::repeat_n((index, symbol), times)
    })
}

fn is_one_cell(word: &str) -> bool {
    cells_in(word).nth(1).is_none()
}
