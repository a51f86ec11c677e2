//! Reads `N M P`, a line of P speeds and a map of N rows of M cells.

mod fast_path;

use super::case::{EMPTY, WALL};
use super::{Expansion, ExpansionCase, PLAYERS, SIDE, SPEED};
use crate::grid::Size;
use crate::puzzles::{CaseRef, Format, Parse};
use crate::syntax::{
    Cells, Header, Mismatch, NearMiss, Number, Reader, Symbols, count_numbers, starts_like_number,
    words,
};
use crate::view::msg;

/// A `0` is never a cell, but a line that has some is still meant as a row.
const SYMBOLS: Symbols = Symbols::new(".#1234567890");
/// With P players, the first P + 2 of these are allowed.
const CELLS: &str = ".#123456789";

impl Parse for Expansion {
    fn format(&self) -> Format {
        Format {
            side: SIDE,
            third: ('P', PLAYERS),
            lines_above_board: 1,
            cells: Cells::Symbols(SYMBOLS),
        }
    }

    fn parse<'a>(&self, reader: &mut Reader<'_, 'a>) -> Result<CaseRef, Mismatch<'a>> {
        let (header, speeds) = (reader.header, speeds(reader)?);
        let map = reader.map(SYMBOLS, &CELLS[..speeds.len() + 2], speeds.len());
        let map = map.map_err(|mismatch| explain_cell(mismatch, header.third))?;
        reader.taken.unsure_row = row_like_answer(reader, &map);
        let case = ExpansionCase::from_text(header.size(), map, &speeds);
        case.map(CaseRef::new)
            .map_err(|_| reader.refuse(msg!("input-no-puzzle")))
    }

    /// The speeds, the map's width and its height can each agree with the header. Two are enough, or one
    /// under a line that can only be speeds.
    fn near_miss(&self, reader: &mut Reader) -> NearMiss {
        let (header, size, mut near) = (reader.header, reader.header.size(), NearMiss::default());
        let (players, mut below) = (header.third.count(), reader.taken.after);
        let first = reader.rest.or_else(|| Some(below.next()?.text));
        let Some(speeds) = count_speeds(first.unwrap_or_default(), &header) else {
            near.lines = usize::from(header.is_bare());
            return near;
        };
        if speeds > 0 {
            reader.taken.after = below;
        }
        let map = reader.taken.after;
        let has_speeds = speeds > 0 && reader.rest.is_none();
        // A line of three numbers may be another header, so it needs more to back it up.
        let has_clear_speeds = has_speeds && header.is_bare() && speeds != Header::LENGTH;
        // Digits alone could be anything, unless they are one word as long as a row.
        let is_full_row =
            |text| words(text).count() == 1 && SYMBOLS.row_width(text) == Some(size.cols);
        let is_full = speeds == players
            && size.cols > 1
            && map.peek().is_some_and(|row| is_full_row(row.text));
        let is_drawn = |size| is_full || reader.cells.is_distinctive(size, map);
        let tall = Size::new(usize::MAX, size.cols);
        // Without a line of speeds, one row may be a heading such as `#2`.
        let is_map = |(board, widths): &(Size, Vec<usize>)| {
            (has_speeds || widths.len() > 1) && is_drawn(*board)
        };
        let ahead = is_drawn(tall).then(|| reader.board_ahead()).flatten();
        let Some((board, widths)) = ahead.filter(is_map) else {
            // The file ends after the speeds. One number would more likely be an answer or a count.
            let is_list =
                has_clear_speeds && speeds == players && speeds > 1 && speeds != size.cols;
            near.lines = usize::from(is_list && map.peek().is_none());
            return near;
        };
        near.is_swapped = board == Size::new(size.cols, size.rows) && board != size;
        let agreeing = usize::from(speeds == players)
            + usize::from(near.is_swapped || board.cols == size.cols)
            + usize::from(near.is_swapped || [board.rows, widths.len()].contains(&size.rows));
        let is_backed = speeds == players || has_speeds || header.is_bare() && size.rows > 1;
        if agreeing >= 2 && is_backed || agreeing == 1 && has_clear_speeds {
            near.lines = 1 + size.rows.min(widths.len());
        }
        near
    }

    fn fast_path(&self, bytes: Vec<u8>) -> Result<CaseRef, Vec<u8>> {
        fast_path::read(bytes).map(CaseRef::new)
    }

    fn sample(&self) -> &'static [(&'static str, Option<&'static str>)] {
        &[
            ("2 4 2", None),
            ("2 1", Some("input-format-speeds")),
            ("1.#.", Some("input-format-map")),
            ("...2", None),
        ]
    }
}

/// Reads the speeds: from the header's line, from the next line, or from a line each.
fn speeds<'a>(reader: &mut Reader<'_, 'a>) -> Result<Vec<u64>, Mismatch<'a>> {
    let (players, expected) = (reader.header.third, reader.header.third.count());
    let text = match reader.rest.take() {
        Some(rest) => rest,
        None => reader.line(0)?.text,
    };
    // One letter is a typo. Any other word is text where the speeds should be.
    let is_text = |word: &str| {
        (word.len() > 1 || !word.contains(char::is_alphabetic))
            && !starts_like_number(word)
            && !SYMBOLS.is_drawing(word)
    };
    if words(text).peek().is_some_and(is_text) {
        return Err(reader.missing_rows(0));
    }
    let wrong_count = |found: usize| {
        Mismatch::new(text, msg!("input-speed-count", found, expected)).against('P', players)
    };
    let is_number = |word| Number::parse(word).is_some();
    let is_one_speed = |text| words(text).nth(1).is_none() && words(text).all(is_number);
    let below = reader.taken.after.take(expected - 1);
    let a_line_each = reader.header.rest.is_none()
        && is_one_speed(text)
        && below.filter(|line| is_one_speed(line.text)).count() == expected - 1;
    let (mut rest, mut speeds) = (words(text), Vec::new());
    while speeds.len() < expected {
        if a_line_each && !speeds.is_empty() {
            rest = words(reader.line(0)?.text);
        }
        let word = rest.next().filter(|word| !SYMBOLS.is_drawing(word));
        speeds.push(Mismatch::check(
            word.ok_or_else(|| wrong_count(speeds.len()))?,
            SPEED,
        )?);
    }
    reader.taken.lines += 1;
    let extra = rest.take_while(|word| is_number(word)).count();
    if extra > 0 && reader.header.rest.is_none() && !{ rest }.any(|word| SYMBOLS.is_drawing(word)) {
        return Err(wrong_count(expected + extra));
    }
    // What follows the speeds is the map, or a remark such as `# speeds`.
    let is_map =
        |word| SYMBOLS.spell(word) && (word != "#" || { rest }.all(|word| SYMBOLS.spell(word)));
    reader.rest = Some(rest.rest).filter(|_| extra > 0 || rest.peek().is_some_and(is_map));
    if reader.rest.is_none() {
        reader.skip_remark(rest.rest);
    }
    Ok(speeds)
}

/// How many speeds a line has: 0 if it is a row of the map, and `None` if the map starts after all of them.
fn count_speeds(text: &str, header: &Header) -> Option<usize> {
    let is_speed = |word: &&str| starts_like_number(word) && !SYMBOLS.is_drawing(word);
    let leading = words(text).take_while(is_speed).count();
    let drawing = words(text)
        .nth(leading)
        .filter(|word| SYMBOLS.is_drawing(word));
    let is_row = SYMBOLS.row_width(text) == Some(header.cols.count());
    match drawing {
        Some(row) if leading > 0 && leading == header.third.count() && row.len() > 1 => None,
        // A lone `#` after numbers begins a remark, unless the line is a whole row.
        Some(row) if leading == 0 || row != "#" || is_row => Some(0),
        _ => Some(count_numbers(text).unwrap_or(0)),
    }
}

/// Puts a cell that is not allowed into this puzzle's terms.
fn explain_cell<'a>(mut mismatch: Mismatch<'a>, players: Number<'a>) -> Mismatch<'a> {
    if !mismatch.is_cell {
        return mismatch;
    }
    let word = mismatch.at;
    mismatch.cause = msg!("input-map-symbol", word);
    if let Some(player @ 1..) = Number::parse(word).map(|number| number.value) {
        mismatch.cause = msg!("input-player", player, players = players.value);
        return mismatch.against('P', players);
    }
    mismatch
}

/// The last row, if it has a number for each player, and is set apart or adds up to the open cells above it.
fn row_like_answer<'a>(reader: &Reader<'_, 'a>, map: &[u8]) -> Option<&'a str> {
    let ((row, continues), header) = (reader.last_row?, reader.header);
    let answer = words(row.text).map(|word| Some(Number::parse(word)?.count()));
    let answer: Vec<usize> = answer.collect::<Option<_>>()?;
    if header.rows.value == 1 || answer.len() != header.third.count() {
        return None;
    }
    let above = &map[..map.len() - header.cols.count() - 1];
    let open = above
        .iter()
        .filter(|cell| ![WALL, b'\n'].contains(cell))
        .count();
    let castles: usize = answer.iter().sum();
    let adds_up = SYMBOLS.is_spaced(row.text) && castles == open && above.contains(&EMPTY);
    (adds_up || castles <= open && !continues).then_some(row.text)
}
