//! The lines under a header, read as a turret board.

use super::fault::Fault;
use super::header::{Dress, Header};
use super::lines::Lines;
use super::reading::{Found, Problem, Reading, Weight, checked, measure, number, widths};
use super::words::{Number, is_numberish, row_length, words};
use crate::grid::{Grid, Size};
use crate::limits::Quantity;
use crate::puzzle::{Kind, Puzzle};
use crate::turret;

pub(super) const MOST_ROWS: usize = *Quantity::TurretSide.allowed().end() as usize;
/// How many rows are weighed. A fixed number keeps reading linear.
const WEIGHED: usize = 6;

/// What the lines around say about a header.
#[derive(Clone, Copy)]
pub(super) struct Setting<'s, 'a> {
    /// The case before, whose board people print while debugging.
    pub(super) previous: Option<&'s Puzzle>,
    /// Tells the next case's header from a row of three powers.
    pub(super) starts_case: &'s dyn Fn(Lines<'a>) -> bool,
}

pub(super) fn read<'a>(header: &Header<'a>, lines: Lines<'a>, setting: Setting<'_, 'a>) -> Reading<'a> {
    let size = header.size();
    if let Some(cells) = header.glued {
        return read_one_line(header, cells, lines, setting);
    }
    let mut after = lines;
    let holds_every_cell =
        |text| size.rows > 1 && size.cols > 1 && row_length(text) == size.rows.checked_mul(size.cols);
    let found = match after.next() {
        Some(line) if holds_every_cell(line.text) && row_length(line.text).is_some() => flat(header, line.text, after),
        _ => by_rows(header, lines, setting),
    };
    found.map_or_else(|problem| weigh(header, lines, setting, problem), Reading::Case)
}

fn by_rows<'a>(header: &Header<'a>, mut lines: Lines<'a>, setting: Setting<'_, 'a>) -> Result<Found<'a>, Problem<'a>> {
    let size = checked_size(header)?;
    let (mut powers, mut last, mut spacing, mut rest, mut remarks) = (Vec::new(), None, usize::MAX, "", false);
    for found in 0..size.rows {
        let here = lines;
        let missing = || Problem::missing_rows(header, found, last);
        let line = lines.next().ok_or_else(missing)?;
        let (length, apart) = (row_length(line.text), line.gap > spacing);
        if length == Some(3)
            && (size.cols != 3 || apart || found + 1 == size.rows)
            && found > 0
            && (setting.starts_case)(here)
        {
            return Err(missing());
        }
        rest = match row(header, line.text, size.cols, &mut powers) {
            Err(_)
                if length.is_none() && !words(line.text).any(|word| Number::parse(word).is_some() && size.cols < 3) =>
            {
                return Err(missing());
            }
            Err(_) if apart && length != Some(size.cols) => return Err(missing()),
            rest => rest?,
        };
        remarks |= words(rest).next().is_some();
        (last, spacing) = (Some(line.text), line.gap);
    }
    // One number after a board one wide is its answer, and rows in another style are the program's own output.
    let listed = |text: &str| text.contains('[');
    if let Some(line) = lines.peek()
        && line.gap <= spacing
        && line.prefixed
        && last.is_some_and(|last| listed(last) == listed(line.text))
        && words(line.text).map(Number::parse).take(size.cols + 1).map(|n| n.is_some()).eq((0..size.cols).map(|_| true))
        && (size.cols > 1 || widths(lines, row_length).take(3).eq([1; 3]))
        && !(setting.starts_case)(lines)
    {
        return Err(Problem::extra_row(header, line.text));
    }
    if remarks && size.cols == 1 && size.rows == 1 && !rest.trim_start().starts_with(|c: char| c.is_ascii_punctuation())
    {
        return Err(Problem::missing_rows(header, 0, None));
    }
    finish(header, &powers, lines.from(rest))
}

/// Every cell on one line.
fn flat<'a>(header: &Header<'a>, cells: &'a str, lines: Lines<'a>) -> Result<Found<'a>, Problem<'a>> {
    let (expected, mut powers) = (checked_size(header)?.area(), Vec::new());
    match row(header, cells, expected, &mut powers) {
        Err(Problem { fault: Fault::RowLength { found, .. }, .. }) => {
            Err(Problem::new(Fault::CellCount { found, expected }, cells))
        }
        Ok(rest) if Header::parse(rest).is_some_and(|next| next.glued.is_some()) => {
            Err(Problem::new(Fault::SharedLine, rest))
        }
        rest => finish(header, &powers, lines.from(rest?)),
    }
}

/// Any wide row of numbers could be such a case, so it must fit to count and be long to be broken.
fn read_one_line<'a>(header: &Header<'a>, cells: &'a str, lines: Lines<'a>, setting: Setting<'_, 'a>) -> Reading<'a> {
    let Size { rows, cols } = header.size();
    flat(header, cells, lines).map_or_else(
        |problem| {
            let length = 3 + words(cells).take(2000).take_while(|&word| is_numberish(word)).count();
            let printed =
                setting.previous.is_some_and(|puzzle| [puzzle.size().area(), puzzle.size().cols].contains(&length));
            let in_a_grid = lines.peek().is_some_and(|next| row_length(next.text) == Some(length));
            let long = rows.min(cols) >= 3 && rows.max(cols) <= MOST_ROWS && length > (rows * cols / 2).max(10);
            match header.dress {
                _ if printed || in_a_grid => Reading::Nothing,
                Dress::Plain if long => Reading::Broken(Weight::Sure, problem),
                Dress::Labelled if long => Reading::Broken(Weight::Doubtful, problem),
                Dress::Plain if length > 5 => Reading::Broken(Weight::Faint, problem),
                _ => Reading::Nothing,
            }
        },
        Reading::Case,
    )
}

fn checked_size<'a>(header: &Header<'a>) -> Result<Size, Problem<'a>> {
    checked(header.rows, Quantity::TurretSide)?;
    checked(header.cols, Quantity::TurretSide)?;
    checked(header.third, Quantity::Turns)?;
    Ok(header.size())
}

/// Adds a row's powers, and gives the remark after them.
fn row<'a>(header: &Header<'a>, text: &'a str, expected: usize, powers: &mut Vec<u32>) -> Result<&'a str, Problem<'a>> {
    let wrong_length =
        |found| Problem::new(Fault::RowLength { kind: Kind::Turret, found, expected }, text).against('M', header.cols);
    let mut words = words(text);
    for found in 0..expected {
        let word = words.next().ok_or_else(|| wrong_length(found))?;
        powers.push(checked(number(word)?, Quantity::Power)? as u32);
    }
    match words.take_while(|&word| is_numberish(word)).count() {
        0 => Ok(words.rest),
        extra => Err(wrong_length(expected + extra)),
    }
}

fn finish<'a>(header: &Header<'a>, powers: &[u32], after: Lines<'a>) -> Result<Found<'a>, Problem<'a>> {
    let size = header.size();
    let board = Grid::from_fn(size, |cell| powers[cell.row * size.cols + cell.col]);
    let puzzle = turret::Puzzle::from_grid(board, header.third.magnitude as u32);
    let puzzle = puzzle.map_err(|_| Problem::new(Fault::NoPuzzle, header.text()))?;
    Ok(Found { puzzle: Puzzle::Turret(puzzle), slight: size.rows.min(size.cols) < 3, after })
}

/// Judges whether lines that do not fit were meant to, by how much of the header they bear out.
fn weigh<'a>(header: &Header<'a>, lines: Lines<'a>, setting: Setting<'_, 'a>, mut problem: Problem<'a>) -> Reading<'a> {
    let Size { rows, cols } = header.size();
    let seen: Vec<usize> = widths(lines, row_length).take(WEIGHED).collect();
    let all = |width: usize| !seen.is_empty() && seen.iter().all(|&seen| seen == width);
    let as_many = |count: usize| seen.len() == count.min(WEIGHED);
    let exact = seen.iter().filter(|&&width| width == cols).count();
    let near = !seen.is_empty() && seen.iter().all(|width| width.abs_diff(cols) <= 1);
    let even = seen.len() >= 2 && seen[0] >= 2 && all(seen[0]);
    let swapped = rows != cols
        && even
        && all(rows)
        && measure(widths(lines, row_length), MOST_ROWS) == Some(Size::new(cols, rows));
    if swapped {
        problem = Problem::new(Fault::Swapped(Size::new(cols, rows)), header.text());
    }
    let previous = setting.previous.map(Puzzle::size);
    let whole =
        as_many(rows) && all(cols) && !matches!(problem.fault, Fault::ExtraRow { .. } | Fault::MissingRows { .. });
    let one_off = rows.min(WEIGHED).abs_diff(seen.len()) <= 1;
    let weight = if whole {
        Weight::Sure
    } else if all(3) {
        // The header may be the first row of a table three wide.
        match previous {
            Some(size) if size.cols == 3 && as_many(size.rows - 1) && (rows, cols) != (size.rows, 3) => Weight::Faint,
            _ if even && (swapped || one_off && cols == 3 || as_many(rows) && near) => Weight::Sure,
            _ if cols == 3 && rows <= 10 => Weight::Doubtful,
            _ => Weight::Faint,
        }
    } else if previous.is_some_and(|size| all(size.cols) && as_many(size.rows)) {
        // The board of the case before, printed under an attacker's place and power or under an answer.
        let after_turrets = setting.previous.is_some_and(|puzzle| puzzle.kind() == Kind::Turret);
        match rows.min(cols) {
            4.. if after_turrets && header.dress == Dress::Plain && (swapped || one_off && near) => Weight::Sure,
            _ if after_turrets && previous.is_some_and(|size| rows > size.rows || cols > size.cols) => Weight::Doubtful,
            _ => Weight::Faint,
        }
    } else if swapped
        || cols >= 2 && (exact >= 2 || exact == 1 && (cols >= 4 || as_many(rows)))
        || as_many(rows) && (even && rows >= 3 || near && rows >= 2)
    {
        Weight::Sure
    } else if cols >= 2 && exact == 1 || even && seen.len() >= 3 || near && cols >= 4 {
        Weight::Doubtful
    } else {
        Weight::Faint
    };
    match header.dress {
        Dress::Plain => Reading::Broken(weight, problem),
        _ if weight == Weight::Sure && rows.min(cols) >= 3 => Reading::Broken(weight, problem),
        _ => Reading::Nothing,
    }
}
