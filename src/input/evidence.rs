//! Whether lines that do not fit a header were meant to, judged by how much of it they bear out.

use super::fault::Fault;
use super::header::{Dress, Header};
use super::lines::{Lines, marks};
use super::reading::{Fit, Problem, Reading, Weight};
use super::symbols::{LONGEST_SIDE, is_drawing, is_spaced, row_width};
use super::turret_case::NextCase;
use super::words::{Number, is_numberish, row_length, words};
use crate::grid::Size;
use crate::puzzles::turret;

const MOST_TURRET_ROWS: usize = turret::SIDE.allowed.1 as usize;
/// How many rows of powers are weighed. A fixed number keeps reading linear.
const WEIGHED: usize = 6;

/// The widths of the rows in a block, which ends at a line of another sort or where the lines spread out.
fn widths<'a>(
    mut lines: Lines<'a>,
    width: impl Fn(&'a str, Lines<'a>) -> Option<usize>,
) -> impl Iterator<Item = usize> {
    let mut spacing = usize::MAX;
    std::iter::from_fn(move || {
        let here = lines;
        let line = lines.next().filter(|line| line.gap <= spacing)?;
        spacing = line.gap;
        width(line.text, here)
    })
}

/// The size of the rows that are as wide as the first, counted up to one more than `most`.
fn measure(mut widths: impl Iterator<Item = usize>, most: usize) -> Option<Size> {
    let cols = widths.next()?;
    Some(Size::new(
        1 + widths.take(most).take_while(|&width| width == cols).count(),
        cols,
    ))
}

pub(super) fn measure_powers(lines: Lines) -> Option<Size> {
    measure(widths(lines, |text, _| row_length(text)), MOST_TURRET_ROWS)
}

pub(super) fn measure_map(lines: Lines, most: usize) -> Option<Size> {
    measure(map_widths(lines), most)
}

/// The rows written like the first, with or without spaces.
fn map_widths(lines: Lines<'_>) -> impl Iterator<Item = usize> {
    let spaced = lines.peek().is_some_and(|line| is_spaced(line.text));
    widths(lines, move |text, _| {
        row_width(text).filter(|_| is_spaced(text) == spaced)
    })
}

pub(super) fn of_turrets<'a>(
    header: &Header<'a>,
    lines: Lines<'a>,
    next_case: NextCase<'_, 'a>,
    mut problem: Problem<'a>,
) -> Reading<'a> {
    if let Some(cells) = header.glued {
        return of_one_line(header, cells, lines, problem);
    }
    let Size { rows, cols } = header.size();
    let width = |text, here| {
        row_length(text).filter(|&length| length != 3 || next_case(here) != Some(Fit::Firm))
    };
    let mut seen: Vec<usize> = widths(lines, width).take(WEIGHED).collect();
    // What follows some even rows is an answer, or at least says nothing against them.
    if let Some(even @ 3..) = seen.iter().position(|&width| width != seen[0]) {
        seen.truncate(even);
    }
    let exact = seen.iter().filter(|&&width| width == cols).count();
    let near = !seen.is_empty() && seen.iter().all(|width| width.abs_diff(cols) <= 1);
    let even = seen.len() >= 2 && seen[0] >= 2 && seen.iter().all(|&width| width == seen[0]);
    let rows_met = seen.len() == rows.min(WEIGHED);
    let swapped = rows != cols
        && even
        && seen[0] == rows
        && (seen.len() == cols && cols < WEIGHED
            || measure_powers(lines) == Some(Size::new(cols, rows)));
    if swapped {
        problem = Problem::new(Fault::Swapped(Size::new(cols, rows)), header.text());
    }
    let shape_met = rows_met && rows > 0 && exact == seen.len();
    // The header may be the first row of a table three wide, so such rows must bear out both sides.
    let (sure, doubtful) = if seen.iter().all(|&width| width == 3) {
        let rows_near = cols == 3 && rows >= 3 && seen.len() + 1 >= rows.min(WEIGHED);
        (
            even && (rows_near || rows_met && near),
            cols == 3 && exact > 0 && (2..=10).contains(&rows),
        )
    } else {
        let cols_met = cols >= 2 && (exact >= 2 || exact == 1 && (cols >= 4 || rows_met));
        let some_board = even && seen.len() >= 3 || near && cols >= 4;
        (
            cols_met || rows_met && (even && rows >= 3 || near && rows >= 2),
            cols >= 2 && exact == 1 || some_board,
        )
    };
    match (header.dress, sure || swapped || shape_met, doubtful) {
        (Dress::Plain, true, _) => Reading::Broken(Weight::Sure, problem),
        (_, true, _) if rows.min(cols) >= 3 && seen.len() >= 2 => {
            Reading::Broken(Weight::Sure, problem)
        }
        (Dress::Plain, false, true) => Reading::Broken(Weight::Doubtful, problem),
        (Dress::Plain, false, false) => Reading::Broken(Weight::Faint, problem),
        _ => Reading::Nothing,
    }
}

/// Any wide row of numbers starts like a case on one line, so it must be long and stand alone.
fn of_one_line<'a>(
    header: &Header<'a>,
    cells: &'a str,
    lines: Lines<'a>,
    problem: Problem<'a>,
) -> Reading<'a> {
    let Size { rows, cols } = header.size();
    let length = 3 + words(cells)
        .take(2000)
        .take_while(|word| is_numberish(word))
        .count();
    let long = rows.min(cols) >= 3
        && rows.max(cols) <= MOST_TURRET_ROWS
        && length > (rows * cols / 2).max(10);
    match header.dress {
        _ if length <= 5
            || lines
                .peek()
                .is_some_and(|next| row_length(next.text) == Some(length)) =>
        {
            Reading::Nothing
        }
        Dress::Plain => Reading::Broken(if long { Weight::Sure } else { Weight::Faint }, problem),
        Dress::Labelled if long => Reading::Broken(Weight::Doubtful, problem),
        _ => Reading::Nothing,
    }
}

pub(super) fn of_expansion<'a>(
    header: &Header<'a>,
    lines: Lines<'a>,
    mut problem: Problem<'a>,
) -> Reading<'a> {
    let (size, players, plain) = (
        header.size(),
        header.third.count(),
        header.dress == Dress::Plain,
    );
    let first = header
        .glued
        .or_else(|| lines.peek().map(|line| line.text))
        .unwrap_or_default();
    let leading = words(first)
        .take(12)
        .take_while(|word| is_numberish(word) && !is_drawing(word))
        .count();
    let speeds = match words(first).nth(leading).filter(|word| is_drawing(word)) {
        // The map starts on the line of the speeds.
        Some(word) if leading > 0 && leading == players && word.len() > 1 => {
            return Reading::Broken(
                if plain {
                    Weight::Sure
                } else {
                    Weight::Doubtful
                },
                problem,
            );
        }
        Some(word) if leading == 0 || word != "#" || row_width(first) == Some(size.cols) => 0,
        _ => row_length(first).unwrap_or(0),
    };
    let mut map = lines;
    if speeds > 0 && header.glued.is_none() {
        map.next();
    }
    // Digits alone could be anything, unless they are one word as long as a row.
    let full_row = |text| {
        size.cols > 1
            && speeds == players
            && words(text).nth(1).is_none()
            && row_width(text) == Some(size.cols)
    };
    let mut top = map
        .take(3)
        .map(|line| line.text)
        .take_while(|text| row_width(text).is_some());
    let drawn = top.any(|text| {
        text.contains(['.', '#', '…'])
            && row_length(text).is_none_or(|length| length == 1 || is_spaced(text))
            || full_row(text)
    });
    let Some(block) = drawn.then(|| measure_map(map, LONGEST_SIDE)).flatten() else {
        return match players {
            _ if !plain
                || header.glued.is_some()
                || speeds == 0
                || speeds != players
                || players == size.cols =>
            {
                Reading::Nothing
            }
            // One number is more likely an answer or a count, and three another header.
            1 | 3 => Reading::Broken(Weight::Faint, problem),
            _ => Reading::Broken(
                if map.peek().is_none() {
                    Weight::Sure
                } else {
                    Weight::Doubtful
                },
                problem,
            ),
        };
    };
    let swapped = size.rows != size.cols && block == Size::new(size.cols, size.rows);
    if swapped && speeds > 0 {
        problem = Problem::new(Fault::Swapped(block), header.text());
    }
    let rows_met = block.rows == size.rows
        || map_widths(map)
            .take(size.rows.min(LONGEST_SIDE) + 1)
            .count()
            == size.rows;
    let met = [
        speeds == players,
        swapped || block.cols == size.cols,
        swapped || rows_met,
    ];
    match met.into_iter().filter(|&met| met).count() {
        2.. if plain || speeds > 0 => Reading::Broken(Weight::Sure, problem),
        _ if !plain => Reading::Nothing,
        _ if speeds == 0 || header.glued.is_some() => Reading::Broken(Weight::Faint, problem),
        // Three speeds may be a second answer, above a printed map.
        1 if speeds != 3 => Reading::Broken(Weight::Sure, problem),
        _ => Reading::Broken(Weight::Doubtful, problem),
    }
}

/// A line that is not three numbers, above a board of the very size that it names.
pub(super) fn of_damaged_header<'a>(line: &'a str, below: Lines<'a>) -> Option<Problem<'a>> {
    let body = marks(line).1;
    let parts: Vec<&str> = words(body).take(6).collect();
    let slips: Vec<&str> = parts
        .iter()
        .copied()
        .filter(|part| Number::parse(part).is_none())
        .collect();
    let problem = match (parts.len(), &slips[..]) {
        (found @ (2 | 4 | 5), []) => Problem::new(Fault::HeaderLength { found }, body),
        (3, &[slip]) if is_numberish(slip) || slip.len() == 1 || slip == parts[2] => {
            Problem::new(Fault::NotANumber, slip)
        }
        _ => return None,
    };
    let is = |part, side| Number::parse(part).is_none_or(|number| number.count() == side);
    // A stray number may stand first or last.
    let names = |size: Size| {
        parts
            .windows(2)
            .take(parts.len().max(3) - 2)
            .any(|two| is(two[0], size.rows) && is(two[1], size.cols))
    };
    let mut lines = below.under(line);
    let first = row_length(lines.peek()?.text)?;
    let has_powers = first >= 3
        && parts.iter().any(|part| is(part, first))
        && measure_powers(lines).is_some_and(|size| size.rows >= 3 && names(size));
    lines.next();
    let has_map = || {
        lines
            .peek()
            .is_some_and(|row| row.text.contains(['.', '#']))
            && measure_map(lines, LONGEST_SIDE).is_some_and(names)
    };
    (has_powers || has_map()).then_some(problem)
}
