//! The lines under a header, read as a turret board.

use super::fault::Fault;
use super::header::Header;
use super::lines::{Line, Lines};
use super::reading::{Fit, Found, Problem, checked, number};
use super::words::{Number, is_numberish, row_length, words};
use crate::grid::{Grid, Size};
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::turret;

/// How well a case that starts at the next line fits. It tells a header from a row of three powers.
pub(super) type NextCase<'s, 'a> = &'s dyn Fn(Lines<'a>) -> Option<Fit>;

pub(super) fn read<'a>(
    header: &Header<'a>,
    lines: Lines<'a>,
    next_case: NextCase<'_, 'a>,
) -> Result<Found<'a>, Problem<'a>> {
    checked(header.rows, turret::SIDE)?;
    checked(header.cols, turret::SIDE)?;
    checked(header.third, turret::TURNS)?;
    let (size, mut powers) = (header.size(), Vec::new());
    let holds_every_cell =
        |text: &&str| size.rows > 1 && size.cols > 1 && row_length(text) == Some(size.area());
    let (rest, unsure_row) = match header
        .glued
        .or_else(|| lines.peek().map(|line| line.text).filter(holds_every_cell))
    {
        Some(cells) => (flat(header, cells, &mut powers)?, None),
        None => by_rows(header, lines, next_case, &mut powers)?,
    };
    let board = Grid::from_fn(size, |cell| powers[cell.row * size.cols + cell.col]);
    let puzzle = turret::TurretCase::from_grid(board, header.third.magnitude as u32);
    let puzzle = puzzle.map_err(|_| Problem::new(Fault::NoPuzzle, header.text()))?;
    let fit = if size.rows.min(size.cols) < 3 {
        Fit::Slight
    } else {
        Fit::Firm
    };
    Ok(Found {
        puzzle: Puzzle::Turret(puzzle),
        fit,
        unsure_row,
        after: lines.from(rest),
    })
}

/// Gives the remark after the last row, and that row if it looks like an answer.
fn by_rows<'a>(
    header: &Header<'a>,
    mut lines: Lines<'a>,
    next_case: NextCase<'_, 'a>,
    powers: &mut Vec<u32>,
) -> Result<(&'a str, Option<&'a str>), Problem<'a>> {
    let Size { rows, cols } = header.size();
    let (mut last, mut rest): (Option<Line>, _) = (None, "");
    let mut unsure_row = None;
    for found in 0..rows {
        let here = lines;
        let missing = || Problem::missing_rows(header, found, last);
        let line = Problem::next_line(&mut lines, header, found, last)?;
        let length = row_length(line.text);
        let apart = last.is_some_and(|last| line.gap > last.gap);
        let may_be_header =
            length == Some(3) && found > 0 && (cols != 3 || apart || found + 1 == rows);
        if may_be_header && next_case(here) == Some(Fit::Firm) {
            return Err(missing());
        }
        rest = match row(header, line.text, cols, powers) {
            // A sentence may start with a number.
            Ok(rest)
                if cols == 1
                    && words(rest)
                        .peek()
                        .is_some_and(|word| word.starts_with(char::is_alphabetic)) =>
            {
                return Err(missing());
            }
            Err(_) if length.is_none() || apart && length != Some(cols) => return Err(missing()),
            rest => rest?,
        };
        unsure_row = Some(line.text).filter(|_| cols == 1 && apart);
        last = Some(line);
    }
    match (lines.peek(), last) {
        // One number under a board one wide is its answer.
        (Some(line), Some(last))
            if cols > 1
                && line.continues(last)
                && is_row(line.text, cols)
                && (cols != 3 || next_case(lines).is_none()) =>
        {
            Err(Problem::extra_row(header, line.text))
        }
        _ => Ok((rest, unsure_row)),
    }
}

fn is_row(text: &str, cols: usize) -> bool {
    row_length(text) == Some(cols)
        && words(text)
            .take(cols)
            .all(|word| Number::parse(word).is_some())
}

/// Every cell on one line.
fn flat<'a>(
    header: &Header<'a>,
    cells: &'a str,
    powers: &mut Vec<u32>,
) -> Result<&'a str, Problem<'a>> {
    match row(header, cells, header.size().area(), powers) {
        Err(Problem {
            fault: Fault::RowLength {
                found, expected, ..
            },
            ..
        }) => Err(Problem::new(Fault::CellCount { found, expected }, cells)),
        rest => rest.and_then(Problem::unless_shared),
    }
}

/// In a row that spaces part, `1,000` was meant as one number, and must not be read as two.
fn with_thousands_comma(text: &str) -> Option<&str> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = |part: &&str| {
        part.split_once(',')
            .is_some_and(|(high, low)| is_digits(high) && is_digits(low) && low.len() == 3)
    };
    text.split_whitespace().find(is_grouped).filter(|_| {
        text.split_whitespace()
            .filter(|part| is_numberish(part))
            .count()
            > 1
    })
}

/// Adds a row's powers, and gives the remark after them.
fn row<'a>(
    header: &Header<'a>,
    text: &'a str,
    expected: usize,
    powers: &mut Vec<u32>,
) -> Result<&'a str, Problem<'a>> {
    let wrong_length = |found| {
        Problem::new(
            Fault::RowLength {
                kind: Kind::Turret,
                found,
                expected,
            },
            text,
        )
        .against('M', header.cols)
    };
    let mut words = words(text);
    for found in 0..expected {
        let word = words.next().ok_or_else(|| wrong_length(found))?;
        powers.push(checked(number(word)?, turret::POWER)? as u32);
    }
    if let Some(word) = with_thousands_comma(&text[..text.len() - words.rest.len()]) {
        return Err(Problem::new(Fault::NotANumber, word));
    }
    match words.take_while(|&word| is_numberish(word)).count() {
        0 => Ok(words.rest),
        extra => Err(wrong_length(expected + extra)),
    }
}
