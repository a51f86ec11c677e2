//! The cells in the words of an expansion map.

use super::words::{Number, narrow, words};
use crate::puzzles::expansion;

pub(super) const LONGEST_SIDE: usize = expansion::SIDE.allowed.1 as usize;

/// A word's cells and their offsets. Editors turn three dots into an ellipsis, and Markdown escapes `#` and `.`.
pub(super) fn symbols(word: &str) -> impl Iterator<Item = (usize, char)> {
    word.char_indices().flat_map(|(index, c)| {
        let (symbol, times) = match c {
            '…' => ('.', 3),
            '\\' if word[index + 1..].starts_with(['#', '.']) => ('.', 0),
            c => (narrow(c), 1),
        };
        std::iter::repeat_n((index, symbol), times)
    })
}

fn is_symbol(c: char) -> bool {
    matches!(c, '.' | '#' | '0'..='9')
}

fn is_one_cell(word: &str) -> bool {
    symbols(word).nth(1).is_none()
}

pub(super) fn is_map(word: &str) -> bool {
    symbols(word).take(LONGEST_SIDE).all(|(_, c)| is_symbol(c))
}

/// Cells that cannot be a number.
pub(super) fn is_drawing(word: &str) -> bool {
    is_map(word) && Number::parse(word).is_none()
}

/// Whether a row is written with a word for each cell.
pub(super) fn is_spaced(text: &str) -> bool {
    let mut words = words(text);
    words.next().is_some_and(is_one_cell) && words.next().is_some_and(is_map)
}

/// The width of a row of a map, if the text is meant as one: one word or a word for each cell, mostly of symbols.
pub(super) fn row_width(text: &str) -> Option<usize> {
    let first = words(text).next()?;
    let row = words(text)
        .take_while(|word| is_one_cell(word))
        .chain(Some(first).filter(|first| !is_one_cell(first)));
    let (mut width, mut known) = (0, 0);
    for (_, c) in row.flat_map(symbols).take(2 * LONGEST_SIDE) {
        (width, known) = (width + 1, known + usize::from(is_symbol(c)));
    }
    // `# 풀이` is a heading, and `1. 준비` an item of a list.
    let is_prose = |word: &str| {
        !is_one_cell(word) && word.starts_with(char::is_alphabetic) && !word.ends_with(is_symbol)
    };
    let prose = width <= 3
        && (words(text).take(4).any(is_prose) || !first.is_ascii() && !is_map(first) && known < 2);
    (known * 2 >= width && !prose).then_some(width)
}
