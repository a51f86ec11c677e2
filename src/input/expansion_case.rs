//! The lines under a header, read as speeds and a map.

use super::answer::plain_numbers;
use super::fault::Fault;
use super::header::Header;
use super::lines::{Line, Lines};
use super::reading::{Fit, Found, Problem, checked, number};
use super::symbols::{is_drawing, is_map, is_spaced, row_width, symbols};
use super::words::{Number, Words, words};
use crate::grid::Size;
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::expansion;

pub(super) fn read<'a>(
    header: &Header<'a>,
    mut lines: Lines<'a>,
) -> Result<Found<'a>, Problem<'a>> {
    checked(header.rows, expansion::SIDE)?;
    checked(header.cols, expansion::SIDE)?;
    checked(header.third, expansion::PLAYERS)?;
    let (speeds, cells) = speeds(header, &mut lines)?;
    // The board grows as rows arrive, so a huge header on a small file allocates nothing.
    let mut board = Board {
        header,
        text: Vec::new(),
        unsure_row: None,
    };
    lines = lines.past_assignment(header.line);
    let Size { rows, cols } = header.size();
    let is_whole_map = |text: &&str| {
        rows > 1
            && cols > 1
            && !is_spaced(text)
            && words(text)
                .filter(|word| is_drawing(word) && word.len() == cols)
                .count()
                == rows
    };
    let rest = match cells.or_else(|| {
        lines
            .peek()
            .map(|line| line.text)
            .filter(is_whole_map)
            .map(words)
    }) {
        Some(cells) => board.flat(cells)?,
        None => board.by_rows(lines)?,
    };
    let fit = if memchr::memchr2(b'.', b'#', &board.text).is_some() {
        Fit::Firm
    } else {
        Fit::Slight
    };
    let puzzle = expansion::ExpansionCase::from_text(header.size(), board.text, &speeds);
    let puzzle = puzzle.map_err(|_| Problem::new(Fault::NoPuzzle, header.text()))?;
    Ok(Found {
        puzzle: Puzzle::Expansion(puzzle),
        fit,
        unsure_row: board.unsure_row,
        after: lines.from(rest),
    })
}

/// The speeds, and the map if it is on their line too.
fn speeds<'a>(
    header: &Header<'a>,
    lines: &mut Lines<'a>,
) -> Result<(Vec<u64>, Option<Words<'a>>), Problem<'a>> {
    let expected = header.third.count();
    let wrong_count = |found, at| {
        Problem::new(Fault::SpeedCount { found, expected }, at).against('P', header.third)
    };
    let text = header.glued.map_or_else(
        || Problem::next_line(lines, header, 0, None).map(|line| line.text),
        Ok,
    )?;
    let is_speed = |text| {
        words(text).nth(1).is_none() && words(text).all(|word| Number::parse(word).is_some())
    };
    let one_a_line = is_speed(text)
        && lines
            .take(expected - 1)
            .filter(|line| is_speed(line.text))
            .count()
            == expected - 1;
    let (mut words, mut speeds) = (words(text), Vec::new());
    while speeds.len() < expected {
        // The speeds may have a line each.
        if words.peek().is_none()
            && one_a_line
            && let Some(line) = lines.next()
        {
            words.rest = line.text;
        }
        let word = words
            .next()
            .filter(|word| !is_drawing(word))
            .ok_or_else(|| wrong_count(speeds.len(), text))?;
        speeds.push(checked(number(word)?, expansion::SPEED)?);
    }
    let extra = words
        .take(100)
        .take_while(|word| Number::parse(word).is_some())
        .count();
    let is_remark = words
        .peek()
        .is_none_or(|word| !is_map(word) || word == "#" && !words.take(10).all(is_map));
    match extra {
        0 if is_remark => Ok((speeds, None)),
        1.. if header.glued.is_none() && !words.take(100).any(is_drawing) => {
            Err(wrong_count(expected + extra, text))
        }
        _ => Ok((speeds, Some(words))),
    }
}

struct Board<'h, 'a> {
    header: &'h Header<'a>,
    text: Vec<u8>,
    unsure_row: Option<&'a str>,
}

impl<'a> Board<'_, 'a> {
    /// Gives the remark after the last row.
    fn by_rows(&mut self, mut lines: Lines<'a>) -> Result<&'a str, Problem<'a>> {
        let (header, Size { rows, cols }) = (self.header, self.header.size());
        let (mut last, mut rest): (Option<Line>, _) = (None, "");
        for found in 0..rows {
            let missing = || Problem::missing_rows(header, found, last);
            let line = Problem::next_line(&mut lines, header, found, last)?;
            if found + 1 == rows && last.is_some_and(|last| self.may_be_answer(line, last)) {
                self.unsure_row = Some(line.text);
            }
            let mut cells = words(line.text);
            // An answer or the next header, under rows that have no spaces.
            let is_numbers =
                || cells.count() > 1 && cells.take(10).all(|word| Number::parse(word).is_some());
            if last.is_some_and(|last| !is_spaced(last.text))
                && words(line.text).nth(1).is_some()
                && is_numbers()
            {
                return Err(missing());
            }
            let apart = last.is_some_and(|last| line.gap > last.gap);
            match self.row(&mut cells, Some(line.text)) {
                Err(_) if row_width(line.text).is_none_or(|width| apart && width != cols) => {
                    return Err(missing());
                }
                result => result?,
            }
            (last, rest) = (Some(line), cells.rest);
        }
        match (lines.peek(), last) {
            (Some(line), Some(last))
                if line.continues(last) && self.is_another_row(line.text, last.text) =>
            {
                Err(Problem::extra_row(header, line.text))
            }
            _ => Ok(rest),
        }
    }

    /// Whether a line has a number for each player, and is set apart or shares out the cells of the rows so far.
    fn may_be_answer(&self, line: Line, last: Line) -> bool {
        let players = self.header.third.count();
        let Some(answer) =
            plain_numbers(line.text, players).filter(|answer| answer.0.len() == players)
        else {
            return false;
        };
        let castles = answer
            .0
            .iter()
            .fold(0, |sum: u64, &count| sum.saturating_add(count));
        let open = self
            .text
            .iter()
            .filter(|symbol| !b"#\n".contains(symbol))
            .count() as u64;
        let adds_up = is_spaced(line.text) && castles == open && self.text.contains(&b'.');
        adds_up || castles <= open && !line.continues(last)
    }

    fn is_another_row(&self, text: &str, last: &str) -> bool {
        let (size, players) = (self.header.size(), self.header.third.count());
        let may_be_answer_or_header =
            || match words(text).filter_map(Number::parse).collect::<Vec<_>>()[..] {
                [only] => size.cols <= 2 || players == 1 && only.count() <= size.area(),
                ref all => all.len() == players || all.len() == 3,
            };
        row_width(text) == Some(size.cols)
            && is_spaced(text) == is_spaced(last)
            && words(text).all(is_map)
            && (words(text).any(is_drawing) || !may_be_answer_or_header())
    }

    /// Every row on one line.
    fn flat(&mut self, mut cells: Words<'a>) -> Result<&'a str, Problem<'a>> {
        let whole = cells.rest;
        for found in 0..self.header.rows.count() {
            if cells.peek().is_none() {
                let fault = Fault::MissingRows {
                    found,
                    expected: self.header.rows.count(),
                };
                return Err(Problem::new(fault, whole));
            }
            self.row(&mut cells, None)?;
        }
        match cells.peek() {
            Some(word) if is_drawing(word) => Err(Problem::extra_row(self.header, word)),
            _ => Problem::unless_shared(cells.rest),
        }
    }

    /// Takes one word, or a word for each cell. If the row has a line of its own, only a remark may follow.
    fn row(&mut self, cells: &mut Words<'a>, line: Option<&'a str>) -> Result<(), Problem<'a>> {
        let (expected, start) = (self.header.cols.count(), self.text.len());
        let (mut taken, mut latest) = (0, cells.rest);
        while self.text.len() - start == taken && taken < expected {
            let Some(word) = cells.next() else { break };
            self.push(word)?;
            (taken, latest) = (taken + 1, word);
        }
        let filled = self.text.len() - start;
        let mut beyond = if line.is_some() { *cells } else { words("") };
        let more = beyond
            .take_while(|word| is_map(word))
            .flat_map(symbols)
            .count();
        let is_remark = filled == expected && !beyond.all(is_map);
        let found = if is_remark { filled } else { filled + more };
        let place = line.unwrap_or(latest);
        if found != expected {
            let fault = Fault::RowLength {
                kind: Kind::Expansion,
                found,
                expected,
            };
            return Err(Problem::new(fault, place).against('M', self.header.cols));
        } else if filled != expected || taken != 1 && taken != expected {
            return Err(Problem::new(Fault::SplitRow, place));
        }
        self.text.push(b'\n');
        Ok(())
    }

    fn push(&mut self, word: &'a str) -> Result<(), Problem<'a>> {
        let last = b'0' + self.header.third.count() as u8;
        let fits = |symbol: u8| matches!(symbol, b'.' | b'#') || (b'1'..=last).contains(&symbol);
        // With no early exit, the compiler is free to use vector instructions.
        if word.bytes().fold(true, |all, symbol| all & fits(symbol)) {
            self.text.extend_from_slice(word.as_bytes());
            return Ok(());
        }
        for (index, symbol) in symbols(word) {
            let at = || &word[index..word.ceil_char_boundary(index + 1)];
            match u8::try_from(symbol) {
                Ok(symbol) if fits(symbol) => self.text.push(symbol),
                Ok(symbol @ b'1'..=b'9') => {
                    let fault = Fault::Player {
                        player: symbol - b'0',
                        players: last - b'0',
                    };
                    return Err(Problem::new(fault, at()).against('P', self.header.third));
                }
                _ => return Err(Problem::new(Fault::Symbol, at())),
            }
        }
        Ok(())
    }
}
