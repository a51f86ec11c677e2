//! Reads a board's cells: a row on each line, or all of them on one.

use super::header::Header;
use super::mismatch::{Mismatch, quoted};
use super::number::{Number, count_numbers, starts_like_number};
use super::reader::Reader;
use super::symbols::{Symbols, cells_in};
use super::words::{Words, words};
use crate::grid::{Grid, Size};
use crate::view::msg;

impl<'a> Reader<'_, 'a> {
    /// Reads N rows of M numbers. `cell` turns a word into a value, usually with [`Mismatch::check`].
    pub(crate) fn numbers<T: Copy>(
        &mut self,
        cell: impl Fn(&'a str) -> Result<T, Mismatch<'a>>,
    ) -> Result<Grid<T>, Mismatch<'a>> {
        let (header, size, mut values) = (self.header, self.header.size(), Vec::new());
        let mut read = |text: &'a str, expected: usize, key: &str| {
            let mut words = words(text);
            let mut found = 0;
            for word in words.by_ref().take(expected) {
                values.push(cell(word)?);
                found += 1;
            }
            if let Some(word) = with_thousands_comma(&text[..text.len() - words.rest.len()]) {
                return Err(Mismatch::not_a_number(word));
            }
            found += words.take_while(|word| starts_like_number(word)).count();
            let wrong =
                || Mismatch::new(text, msg!(key, found, expected)).against('M', header.cols);
            (found == expected).then_some(words.rest).ok_or_else(wrong)
        };
        let remark = match self.one_line(|text| count_numbers(text) == Some(size.area())) {
            Some(text) => read(text, size.area(), "input-cell-count")?,
            None => self.rows(|text| {
                let remark = read(text, size.cols, "input-row-numbers")?;
                // A sentence may start with a number, and so look like a row one wide.
                match words(remark).peek() {
                    Some(word) if size.cols == 1 && word.starts_with(char::is_alphabetic) => {
                        Err(Mismatch::not_a_number(word))
                    }
                    _ => Ok(remark),
                }
            })?,
        };
        // One number under a board is its answer, and three may be the next header.
        if let Some(row) = self.extra_row().filter(|_| size.cols > 1)
            && words(row).take(size.cols).all(is_number)
            && (size.cols != Header::LENGTH || (self.case_at)(self.taken.after).is_none())
        {
            return Err(self.too_many_rows(row));
        }
        let may_be_answer = self
            .last_row
            .filter(|&(_, continues)| size.cols == 1 && !continues);
        self.taken.unsure_row = may_be_answer.map(|(row, _)| row.text);
        self.taken.is_distinctive = self.cells.is_distinctive(size, self.taken.after);
        self.finish(remark)?;
        Ok(Grid::from_fn(size, |cell| {
            values[cell.row * size.cols + cell.col]
        }))
    }

    /// Reads N rows of M characters, and gives them with a line feed after each row.
    ///
    /// `allowed` are the `symbols` that this case may use. A line of `answer_length` numbers may follow the map.
    pub(crate) fn map(
        &mut self,
        symbols: Symbols,
        allowed: &str,
        answer_length: usize,
    ) -> Result<Vec<u8>, Mismatch<'a>> {
        let (header, Size { rows, cols }) = (self.header, self.header.size());
        // The text grows as rows arrive, so a huge header on a small file allocates nothing.
        let mut map = MapText {
            symbols,
            allowed: (Symbols::new(allowed), allowed),
            header,
            text: Vec::new(),
        };
        self.taken.after = self.taken.after.past_assignment(header.line);
        let is_row = |word: &&str| word.len() == cols && symbols.is_drawing(word);
        let has_all_rows =
            |text| !symbols.is_spaced(text) && words(text).filter(is_row).count() == rows;
        let remark = if let Some(text) = self.one_line(has_all_rows) {
            let mut cells = words(text);
            for found in 0..rows {
                if cells.peek().is_none() {
                    let cause = msg!("input-missing-rows", found, expected = rows);
                    return Err(Mismatch::new(text, cause));
                }
                cells = map.row(cells, None)?;
            }
            if let Some(word) = cells.peek().filter(|word| symbols.is_drawing(word)) {
                return Err(self.too_many_rows(word));
            }
            cells.rest
        } else {
            self.rows(|text| Ok(map.row(words(text), Some(text))?.rest))?
        };
        if let (Some(row), Some((last, _))) = (self.extra_row(), self.last_row)
            && symbols.is_spaced(row) == symbols.is_spaced(last.text)
            && words(row).all(|word| symbols.spell(word))
            && !may_follow_map(row, header.size(), answer_length)
        {
            return Err(self.too_many_rows(row));
        }
        let is_drawn = |&cell: &u8| !cell.is_ascii_digit() && cell != b'\n';
        self.taken.is_distinctive = map.text.iter().any(is_drawn);
        self.finish(remark)?;
        Ok(map.text)
    }

    /// The line that holds the whole board, if there is one.
    fn one_line(&self, has_all_cells: impl Fn(&'a str) -> bool) -> Option<&'a str> {
        let Size { rows, cols } = self.header.size();
        let next = || self.taken.after.peek().map(|line| line.text);
        let holds_board = |text: &&'a str| rows > 1 && cols > 1 && has_all_cells(text);
        self.rest.or_else(|| next().filter(holds_board))
    }
}

fn is_number(word: &str) -> bool {
    Number::parse(word).is_some()
}

/// In a row with spaces between its numbers, `1,000` was meant as one number and must not be read as two.
fn with_thousands_comma(text: &str) -> Option<&str> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = |part: &&str| {
        part.split_once(',')
            .is_some_and(|(high, low)| is_digits(high) && is_digits(low) && low.len() == 3)
    };
    let parts = || text.split_whitespace();
    let has_spaces = || parts().filter(|part| starts_like_number(part)).count() > 1;
    parts().find(is_grouped).filter(|_| has_spaces())
}

/// Whether a line as wide as the map is more likely its answer, or the next header, than a row too many.
fn may_follow_map(text: &str, size: Size, answer_length: usize) -> bool {
    /// A count of cases has at most this many digits.
    const MAX_COUNT_DIGITS: usize = 2;
    let numbers: Option<Vec<Number>> = words(text).map(Number::parse).collect();
    numbers.is_some_and(|numbers| match numbers[..] {
        [only] => {
            size.cols <= MAX_COUNT_DIGITS || answer_length == 1 && only.count() <= size.area()
        }
        _ => [answer_length, Header::LENGTH].contains(&numbers.len()),
    })
}

/// The rows of a map that have been read so far.
struct MapText<'s, 'a> {
    symbols: Symbols,
    /// As a set, and as written in a message.
    allowed: (Symbols, &'s str),
    header: Header<'a>,
    text: Vec<u8>,
}

impl<'a> MapText<'_, 'a> {
    /// Takes one word, or a word for each cell, and gives the rest. If the row has its own `line`, only a remark may follow.
    fn row(
        &mut self,
        mut cells: Words<'a>,
        line: Option<&'a str>,
    ) -> Result<Words<'a>, Mismatch<'a>> {
        let (expected, start) = (self.header.cols.count(), self.text.len());
        let (mut taken, mut latest) = (0, cells.rest);
        while self.text.len() - start == taken && taken < expected {
            let Some(word) = cells.next() else { break };
            self.push(word)?;
            (taken, latest) = (taken + 1, word);
        }
        let filled = self.text.len() - start;
        let mut beyond = if line.is_some() { cells } else { words("") };
        let more = beyond.take_while(|word| self.symbols.spell(word));
        let is_remark = filled == expected && !beyond.all(|word| self.symbols.spell(word));
        let found = filled
            + if is_remark {
                0
            } else {
                more.flat_map(cells_in).count()
            };
        let at = line.unwrap_or(latest);
        if found != expected {
            let cause = msg!("input-row-cells", found, expected);
            return Err(Mismatch::new(at, cause).against('M', self.header.cols));
        } else if filled != expected || taken != 1 && taken != expected {
            return Err(Mismatch::new(at, msg!("input-split-row")));
        }
        self.text.push(b'\n');
        Ok(cells)
    }

    fn push(&mut self, word: &'a str) -> Result<(), Mismatch<'a>> {
        let allowed = self.allowed.0;
        if word.bytes().all(|byte| allowed.has(byte.into())) {
            self.text.extend_from_slice(word.as_bytes());
            return Ok(());
        }
        for (index, cell) in cells_in(word) {
            if !allowed.has(cell) {
                let at = &word[index..word.ceil_char_boundary(index + 1)];
                let cause = msg!("input-symbol", word = quoted(at), allowed = self.allowed.1);
                return Err(Mismatch {
                    is_cell: true,
                    ..Mismatch::new(at, cause)
                });
            }
            self.text.push(cell as u8);
        }
        Ok(())
    }
}
