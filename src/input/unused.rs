//! Numbers and map rows that no case has used.
//!
//! Such lines next to each other make a block; blank lines and rulers do not end it, and text does. A block is reported
//! if it touches a case, or if it is large enough to be a case that lost its header. A program's printouts are not.

use itertools::Itertools;

use super::answer::is_output_label;
use super::printout;
use crate::grid::Size;
use crate::puzzles::{self, CaseRef};
use crate::syntax::{
    Cells, Header, Line, Lines, Number, count_numbers, split_prefix, starts_like_number, words,
};

/// Away from any case, an even table with at most this many rows and columns is an illustration.
const MAX_ILLUSTRATION_SIDE: usize = 3;
/// Of a longer block, lines in the middle are not kept.
const MAX_KEPT_LINES: usize = 8;

/// Unused lines that must be reported.
pub(super) struct Block<'a> {
    pub(super) first: &'a str,
    pub(super) last: &'a str,
}

/// Follows the scan, and gives each block when it ends.
#[derive(Default)]
pub(super) struct Unused<'a> {
    lines: Vec<&'a str>,
    touches_case: bool,
    /// The lines go on from one that has an error or a note already.
    is_reported: bool,
    /// The text right above, which may be a label for an answer.
    text_above: Option<&'a str>,
    /// A printout is right above, so an answer may follow.
    is_after_printout: bool,
    /// How many rows of a printout are still to come.
    printed_rows: usize,
}

impl<'a> Unused<'a> {
    /// Takes a line that begins no case. `below` is the place after it.
    pub(super) fn see(
        &mut self,
        line: Line<'a>,
        below: Lines<'a>,
        previous: Option<&CaseRef>,
    ) -> Option<Block<'a>> {
        self.is_reported &= line.gap == 0;
        if let Some(rows) = self.printed_rows.checked_sub(1) {
            self.printed_rows = rows;
            return None;
        }
        // Under other unused lines, what looks like a printout may be the board of a damaged case.
        let here = below.starting_at(line.text);
        if let Some(case) = previous
            && self.lines.len() <= 1
            && printout::is_surely_at(case, here, line.text)
            && self
                .lines
                .iter()
                .all(|above| printout::is_caption(case, above, here.under(line.text)))
        {
            self.lines.clear();
            self.end(true);
            (self.printed_rows, self.is_after_printout) = (case.size().rows - 1, true);
            return None;
        }
        match sort_of(line.text) {
            Sort::Ruler => {}
            Sort::Text => {
                let block = self.end(false);
                self.text_above = Some(line.text);
                return block;
            }
            Sort::Values => {
                let is_labelled = self.text_above.take().is_some_and(is_output_label);
                let is_output = (std::mem::take(&mut self.is_after_printout) || is_labelled)
                    && count_numbers(split_prefix(line.text).1)
                        == previous.map(|case| case.answer_length());
                if self.is_reported || is_output {
                    return None;
                } else if self.lines.len() == MAX_KEPT_LINES {
                    self.lines.remove(MAX_KEPT_LINES / 2);
                }
                self.lines.push(line.text);
            }
        }
        None
    }

    /// A case begins, with the given number. A count of cases or that number may stand above it.
    pub(super) fn end_at_case(&mut self, number: usize) -> Option<Block<'a>> {
        let lone_number = |line: &str| {
            let word = words(split_prefix(line).1).exactly_one().ok()?;
            Number::parse(word.strip_suffix('.').unwrap_or(word)).map(Number::count)
        };
        let is_title = |line: &str| line.contains('#') || lone_number(line) == Some(number);
        self.lines
            .pop_if(|line| lone_number(line).is_some() && is_title(line));
        self.lines
            .pop_if(|line| lone_number(line).is_some() && number == 1);
        self.end(true)
    }

    /// The line just reached has an error or a note, which also stands for the lines right under it.
    pub(super) fn mark_reported(&mut self) {
        self.is_reported = true;
    }

    /// Ends the block, at a case or at something else.
    pub(super) fn end(&mut self, is_at_case: bool) -> Option<Block<'a>> {
        let next = Self {
            touches_case: is_at_case,
            ..Self::default()
        };
        let ended = std::mem::replace(self, next);
        let (first, last) = (*ended.lines.first()?, *ended.lines.last()?);
        let width = |line| count_numbers(split_prefix(line).1).filter(|_| !is_map_row(line));
        let is_illustration = ended.lines.len() <= MAX_ILLUSTRATION_SIDE
            && width(first).is_some_and(|width| width <= MAX_ILLUSTRATION_SIDE)
            && ended.lines.iter().all(|line| width(line) == width(first));
        let is_several = ended.lines.len() > 1;
        let is_reported = is_at_case || ended.touches_case || is_several && !is_illustration;
        log::debug!("{first:?} to {last:?} are not used; reported: {is_reported}");
        is_reported.then_some(Block { first, last })
    }
}

enum Sort {
    /// Numbers, a row of a map, or a header after a word such as "input".
    Values,
    /// One mark repeated, such as `####` or `...`. It may be a row, or decoration.
    Ruler,
    Text,
}

fn sort_of(line: &str) -> Sort {
    let body = split_prefix(line).1;
    let mut marks = words(body).flat_map(str::chars);
    let first = marks.next();
    if first.is_none_or(|first| first.is_ascii_punctuation() && marks.all(|mark| mark == first)) {
        return Sort::Ruler;
    }
    let is_numbers = count_numbers(body).is_some_and(|width| {
        // Lists such as `{1, 1, 0, 5}` and `[0, -1]` are code.
        let is_code = line.contains('{') || line.contains('[') && width <= Header::LENGTH;
        let mut values = words(body).take(width);
        !is_code
            && values
                .clone()
                .all(|word| starts_like_number(word) || word.len() == 1)
            && values.any(|word| Number::parse(word).is_some())
    });
    let is_header = || {
        Header::all_in(line)
            .iter()
            .flatten()
            .any(Header::is_announced)
    };
    if is_numbers || is_map_row(line) || is_header() {
        Sort::Values
    } else {
        Sort::Text
    }
}

fn is_map_row(line: &str) -> bool {
    let body = split_prefix(line).1;
    puzzles::ALL
        .iter()
        .map(|puzzle| puzzle.format().cells)
        .any(|cells| {
            matches!(cells, Cells::Symbols(symbols) if words(body).all(|word| symbols.spell(word)))
                && cells.is_distinctive(Size::new(1, 1), Lines::new(body))
        })
}
