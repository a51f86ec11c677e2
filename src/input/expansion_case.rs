//! The lines under a header, read as speeds and a map.

use super::fault::Fault;
use super::header::{Dress, Header};
use super::lines::Lines;
use super::reading::{Found, Problem, Reading, Weight, checked, measure, number, widths};
use super::words::{Number, Words, is_numberish, narrow, row_length, words};
use crate::expansion;
use crate::grid::Size;
use crate::limits::Quantity;
use crate::puzzle::{Kind, Puzzle};

pub(super) const MOST_ROWS: usize = *Quantity::ExpansionSide.allowed().end() as usize;

pub(super) fn read<'a>(header: &Header<'a>, lines: Lines<'a>) -> Reading<'a> {
    case(header, lines).map_or_else(|problem| weigh(header, lines, problem), Reading::Case)
}

fn case<'a>(header: &Header<'a>, mut lines: Lines<'a>) -> Result<Found<'a>, Problem<'a>> {
    checked(header.rows, Quantity::ExpansionSide)?;
    checked(header.cols, Quantity::ExpansionSide)?;
    checked(header.third, Quantity::Players)?;
    let (speeds, rest) = speeds(header, &mut lines)?;
    // The board grows as rows arrive, so a huge header on a small file allocates nothing.
    let mut board = Board { header, text: Vec::new() };
    let rest = if rest.peek().is_some_and(is_map) { board.flat(rest)? } else { board.by_rows(&mut lines)? };
    let slight = !board.text.iter().any(|symbol| b".#".contains(symbol));
    let puzzle = expansion::Puzzle::from_text(header.size(), board.text, &speeds);
    let puzzle = puzzle.map_err(|_| Problem::new(Fault::NoPuzzle, header.text()))?;
    Ok(Found { puzzle: Puzzle::Expansion(puzzle), slight, after: lines.from(rest) })
}

/// The speeds, and the rest of their line.
fn speeds<'a>(header: &Header<'a>, lines: &mut Lines<'a>) -> Result<(Vec<u64>, Words<'a>), Problem<'a>> {
    let expected = header.third.count();
    let count = |found, at| Problem::new(Fault::SpeedCount { found, expected }, at).against('P', header.third);
    let text = header.glued.or_else(|| lines.next().map(|line| line.text));
    let text = text.ok_or_else(|| Problem::new(Fault::SpeedCount { found: 0, expected }, header.text()))?;
    let (mut words, mut speeds) = (words(text), Vec::new());
    while speeds.len() < expected {
        match words.next() {
            Some(word) if Number::parse(word).is_some() || !is_map(word) => {
                speeds.push(checked(number(word)?, Quantity::Speed)?);
            }
            _ => return Err(count(speeds.len(), text)),
        }
    }
    // Digits after the speeds are more speeds, unless the whole case is on this line.
    let extra = words.take(10).take_while(|&word| Number::parse(word).is_some()).count();
    let map_follows = words.take(MOST_ROWS).take_while(|&word| is_map(word)).count() > extra;
    let is_remark = words.peek() == Some("#") && !words.take(10).all(is_map);
    match extra {
        0 if is_remark => Ok((speeds, super::words::words(&words.rest[..0]))),
        1.. if !map_follows && header.glued.is_none() => Err(count(expected + extra, text)),
        _ => Ok((speeds, words)),
    }
}

/// A word's cells. Editors turn three dots into an ellipsis, and Markdown escapes `#` and `.`.
fn symbols(word: &str) -> impl Iterator<Item = (usize, char)> {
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

fn is_map(word: &str) -> bool {
    symbols(word).take(MOST_ROWS + 1).all(|(_, c)| is_symbol(c))
}

/// The width of a row of a map, if the text is meant as one: one word or a word for each cell, mostly of symbols.
pub(super) fn row_width(text: &str) -> Option<usize> {
    let first = words(text).next()?;
    let single = |word: &&str| symbols(word).nth(1).is_none();
    let (mut width, mut known) = (0, 0);
    let cells = words(text).take_while(single).chain(Some(first).filter(|first| !single(first))).flat_map(symbols);
    for (_, c) in cells.take(2 * MOST_ROWS) {
        (width, known) = (width + 1, known + usize::from(is_symbol(c)));
    }
    // `# 풀이` is a heading, and `1. 준비` an item of a list.
    let prose = width <= 3 && words(text).take(4).any(|word| !single(&word) && word.starts_with(char::is_alphabetic));
    (known * 2 >= width && !prose).then_some(width)
}

struct Board<'h, 'a> {
    header: &'h Header<'a>,
    text: Vec<u8>,
}

impl<'a> Board<'_, 'a> {
    /// Gives the remark after the last row.
    fn by_rows(&mut self, lines: &mut Lines<'a>) -> Result<&'a str, Problem<'a>> {
        let Size { rows, cols } = self.header.size();
        let (mut last, mut spacing, mut rest) = (None, usize::MAX, "");
        let spaced = |text| cols > 1 && words(text).next().is_some_and(|word| symbols(word).nth(1).is_none());
        for found in 0..rows {
            let missing = || Problem::missing_rows(self.header, found, last);
            let line = lines.next().ok_or_else(missing)?;
            // An answer or the next header, under rows that have no spaces.
            if last.is_some_and(|last| spaced(line.text) && !spaced(last))
                && row_length(line.text).is_some_and(|length| {
                    length > 1 && words(line.text).take(length).all(|word| Number::parse(word).is_some())
                })
            {
                return Err(missing());
            }
            let (header, mut cells) = (self.header, words(line.text));
            match self.row(&mut cells, line.text, true) {
                Err(_) if row_width(line.text).is_none_or(|width| line.gap > spacing && width != cols) => {
                    return Err(Problem::missing_rows(header, found, last));
                }
                result => result?,
            }
            (last, spacing, rest) = (Some(line.text), line.gap, cells.rest);
        }
        // A line of digits alone may be the answer or the next header.
        if let Some(line) = lines.peek()
            && line.gap <= spacing
            && line.prefixed
            && row_width(line.text) == Some(cols)
            && last
                .is_some_and(|last| spaced(last) == spaced(line.text) && last.contains('[') == line.text.contains('['))
            && words(line.text).all(is_map)
            && (line.text.contains(['.', '#', '…']) || self.is_no_answer(line.text))
        {
            return Err(Problem::extra_row(self.header, line.text));
        }
        Ok(rest)
    }

    /// Digits that are too many for an answer or a header.
    fn is_no_answer(&self, text: &str) -> bool {
        let (size, players) = (self.header.size(), self.header.third.count());
        match words(text).count() {
            1 => {
                size.cols > 2 && (players > 1 || words(text).filter_map(Number::parse).any(|n| n.count() > size.area()))
            }
            count => count != players && count != 3,
        }
    }

    /// Every row on one line.
    fn flat(&mut self, mut cells: Words<'a>) -> Result<&'a str, Problem<'a>> {
        let whole = cells.rest;
        for found in 0..self.header.rows.count() {
            let next = cells.peek().ok_or_else(|| Problem::missing_rows(self.header, found, Some(whole)))?;
            self.row(&mut cells, next, false)?;
        }
        match cells.peek() {
            Some(word) if is_map(word) && !is_numberish(word) || is_map(word) && Number::parse(word).is_none() => {
                Err(Problem::extra_row(self.header, word))
            }
            _ if Header::parse(cells.rest).is_some_and(|next| next.glued.is_some()) => {
                Err(Problem::new(Fault::SharedLine, cells.rest))
            }
            _ => Ok(cells.rest),
        }
    }

    /// Takes one word, or a word for each cell. With `ends_line`, only a remark may follow.
    fn row(&mut self, cells: &mut Words<'a>, place: &'a str, ends_line: bool) -> Result<(), Problem<'a>> {
        let (expected, start) = (self.header.cols.count(), self.text.len());
        let mut taken = 0;
        while self.text.len() - start == taken && taken < expected {
            let Some(word) = cells.next() else { break };
            self.push(word)?;
            taken += 1;
        }
        let mut found = self.text.len() - start;
        if ends_line && (found != expected || Words::all(&mut { *cells }, is_map)) {
            found += (*cells).take_while(|&word| is_map(word)).flat_map(symbols).count();
        }
        if found != expected || self.text.len() - start != expected || (taken != 1 && taken != expected) {
            let fault = if found == expected {
                Fault::SplitRow
            } else {
                Fault::RowLength { kind: Kind::Expansion, found, expected }
            };
            let problem = Problem::new(fault, place);
            return Err(problem.against('M', self.header.cols));
        }
        self.text.push(b'\n');
        Ok(())
    }

    fn push(&mut self, word: &'a str) -> Result<(), Problem<'a>> {
        let last = b'0' + self.header.third.count() as u8;
        let fits = |symbol: u8| (symbol == b'.') | (symbol == b'#') | (b'1'..=last).contains(&symbol);
        // With no early exit this compiles to vector instructions.
        if word.bytes().fold(true, |all, symbol| all & fits(symbol)) {
            self.text.extend_from_slice(word.as_bytes());
            return Ok(());
        }
        for (index, symbol) in symbols(word) {
            let at = &word[index..word.ceil_char_boundary(index + 1)];
            match u8::try_from(symbol) {
                Ok(symbol) if fits(symbol) => self.text.push(symbol),
                Ok(symbol @ b'1'..=b'9') => {
                    let fault = Fault::Player { player: symbol - b'0', players: last - b'0' };
                    return Err(Problem::new(fault, at).against('P', self.header.third));
                }
                _ => return Err(Problem::new(Fault::Symbol, at)),
            }
        }
        Ok(())
    }
}

/// Judges whether lines that do not fit were meant to, by how much of the header they bear out.
fn weigh<'a>(header: &Header<'a>, lines: Lines<'a>, mut problem: Problem<'a>) -> Reading<'a> {
    let (size, players, mut map) = (header.size(), header.third.count(), lines);
    let is_marked =
        |word: &str| word.contains(['.', '#', '…']) && row_width(word).is_some() && Number::parse(word).is_none();
    let first = header.glued.or_else(|| lines.peek().map(|line| line.text)).unwrap_or_default();
    let speeds =
        words(first).take(12).take_while(|&word| is_numberish(word) && !(is_marked(word) && is_map(word))).count();
    let speeds = if words(first).nth(speeds).is_some_and(is_marked) { speeds } else { row_length(first).unwrap_or(0) };
    if speeds == players && words(first).nth(speeds).is_some_and(|word| is_marked(word) && word.len() > 1) {
        return Reading::Broken(if header.dress == Dress::Plain { Weight::Sure } else { Weight::Doubtful }, problem);
    }
    let has_speeds = speeds > 0 && !words(first).take(speeds).any(|word| is_marked(word) && is_map(word));
    if has_speeds && header.glued.is_none() {
        map.next();
    }
    // Digits alone are as likely to be anything else, unless they are one word as long as a row.
    let mut top = map.take(3).take_while(|line| row_width(line.text).is_some()).map(|line| line.text);
    let is_drawn = top.any(|text| {
        words(text).take(MOST_ROWS).any(is_marked)
            || size.cols > 2 && row_width(text) == Some(size.cols) && words(text).nth(1).is_none()
    });
    let block = if is_drawn { measure(widths(map, row_width), MOST_ROWS) } else { None };
    let weight = if is_drawn {
        let block = block.unwrap_or(Size::new(MOST_ROWS + 1, widths(map, row_width).next().unwrap_or(0)));
        let swapped = size.rows != size.cols && block == Size::new(size.cols, size.rows);
        if swapped && has_speeds {
            problem = Problem::new(Fault::Swapped(block), header.text());
        }
        let rows = widths(map, row_width).take(MOST_ROWS + 1).count();
        let met = [speeds == players, block.cols == size.cols || swapped, rows == size.rows || swapped];
        match met.into_iter().filter(|&met| met).count() {
            2.. if has_speeds || header.dress == Dress::Plain => Weight::Sure,
            _ if !has_speeds || header.glued.is_some() => Weight::Faint,
            // Three speeds may be a second answer, above a printed map.
            1 if speeds != 3 && header.dress == Dress::Plain => Weight::Sure,
            _ => Weight::Doubtful,
        }
    } else if has_speeds
        && speeds == players
        && header.glued.is_none()
        && !matches!(players, 1 | 3)
        && players != size.cols
    {
        if map.peek().is_none() { Weight::Sure } else { Weight::Doubtful }
    } else if has_speeds && speeds == players && header.glued.is_none() && players != size.cols {
        Weight::Faint
    } else {
        return Reading::Nothing;
    };
    if header.dress == Dress::Plain || is_drawn && weight == Weight::Sure {
        Reading::Broken(weight, problem)
    } else {
        Reading::Nothing
    }
}
