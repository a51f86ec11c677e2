//! Reads the lines under a header, and finds where the board ends. `rows` reads the cells.

use super::cells::Cells;
use super::header::Header;
use super::lines::{Line, Lines, MAX_ROW_BYTES};
use super::mismatch::Mismatch;
use super::number::{Number, count_numbers};
use super::words::{opens_remark, words};
use crate::view::{Message, msg};

/// How much of the text a case takes up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Match<'a> {
    /// How many lines its board, and whatever else it has under the header, take up.
    pub(crate) lines: usize,
    /// What follows the last cell.
    pub(crate) after: Lines<'a>,
    /// It is large enough, or enough like a map, not to fit by chance.
    pub(crate) is_distinctive: bool,
    /// The last row, if it may be the answer to a board that lacks a row.
    pub(crate) unsure_row: Option<&'a str>,
    /// The first text after a line's values that has a number and is not marked as a remark, as in `1 * 10^9`.
    pub(crate) unread: Option<&'a str>,
}

impl<'a> Match<'a> {
    pub(crate) fn empty(after: Lines<'a>) -> Self {
        Self {
            lines: 0,
            after,
            is_distinctive: false,
            unsure_row: None,
            unread: None,
        }
    }
}

/// A place in the text of one case.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'s, 'a> {
    /// Its numbers are within the puzzle's limits by the time a parser sees it.
    pub(crate) header: Header<'a>,
    pub(crate) cells: Cells,
    /// What has been read so far.
    pub(crate) taken: Match<'a>,
    /// The rest of the last line that was read, if the case goes on there.
    pub(crate) rest: Option<&'a str>,
    /// The last row that was read, and whether it is written like the one above.
    pub(crate) last_row: Option<(Line<'a>, bool)>,
    /// Reads a case from a line on. It tells the next header from a row of three numbers.
    pub(super) case_at: &'s dyn Fn(Lines<'a>) -> Option<Match<'a>>,
}

impl<'s, 'a> Reader<'s, 'a> {
    pub(crate) fn new(
        header: Header<'a>,
        cells: Cells,
        lines: Lines<'a>,
        case_at: &'s dyn Fn(Lines<'a>) -> Option<Match<'a>>,
    ) -> Self {
        Self {
            header,
            cells,
            taken: Match::empty(lines),
            rest: header.rest,
            last_row: None,
            case_at,
        }
    }

    /// Takes the next line, after `found` rows of the board.
    pub(crate) fn line(&mut self, found: usize) -> Result<Line<'a>, Mismatch<'a>> {
        let line = self.taken.after.next();
        line.ok_or_else(|| match self.taken.after.too_long() {
            Some(start) => Mismatch::new(start, msg!("input-long-row", max = MAX_ROW_BYTES >> 10)),
            None => self.missing_rows(found),
        })
    }

    /// Passes over what follows the values on a line.
    pub(crate) fn skip_remark(&mut self, text: &'a str) {
        let is_marked = words(text)
            .peek()
            .is_none_or(|word| opens_remark(word) && word != "/");
        if !is_marked && words(text).any(|word| word.contains(|c: char| c.is_ascii_digit())) {
            self.taken.unread.get_or_insert(text);
        }
    }

    /// A mismatch that points at the header.
    pub(crate) fn refuse(&self, cause: Message) -> Mismatch<'a> {
        Mismatch::new(self.header.text(), cause)
    }

    pub(super) fn begins_case(&self, lines: Lines<'a>) -> bool {
        (self.case_at)(lines).is_some_and(|case| case.is_distinctive)
    }

    /// Reads a row from each of N lines. `read_row` gives the remark after a row's cells.
    pub(super) fn rows(
        &mut self,
        mut read_row: impl FnMut(&'a str) -> Result<&'a str, Mismatch<'a>>,
    ) -> Result<&'a str, Mismatch<'a>> {
        let (size, mut remark) = (self.header.size(), "");
        for found in 0..size.rows {
            let (here, line) = (self.taken.after, self.line(found)?);
            let above = self.last_row.map(|(above, _)| above);
            let is_apart = above.is_some_and(|above| line.gap > above.gap);
            // Trying every row of a board three wide would cost too much.
            let is_likely_end = size.cols != Header::LENGTH || is_apart || found + 1 == size.rows;
            let is_next_header = || {
                let may_be = is_likely_end && count_numbers(line.text) == Some(Header::LENGTH);
                may_be && self.begins_case(here)
            };
            let is_title =
                || self.is_next_title(here) && self.cells.row_width(line.text) != Some(size.cols);
            if is_title()
                || above.is_some_and(|above| self.is_past_map(line, above) || is_next_header())
            {
                return Err(self.missing_rows(found));
            }
            remark =
                read_row(line.text).map_err(|mismatch| match self.cells.row_width(line.text) {
                    Some(width) if !is_apart || width == size.cols => mismatch,
                    _ => self.missing_rows(found),
                })?;
            self.skip_remark(remark);
            self.last_row = Some((line, above.is_none_or(|above| line.continues(above))));
            self.taken.lines += 1;
        }
        Ok(remark)
    }

    /// Whether the next line is a title such as `#2` above another case. It looks like a row of a map.
    fn is_next_title(&self, mut lines: Lines<'a>) -> bool {
        let number = lines
            .next()
            .and_then(|line| line.text.trim().strip_prefix('#'));
        number.and_then(Number::parse).is_some() && self.begins_case(lines)
    }

    /// Numbers with spaces, under a map without, are an answer or the next header.
    fn is_past_map(&self, line: Line, above: Line) -> bool {
        matches!(self.cells, Cells::Symbols(symbols) if !symbols.is_spaced(above.text))
            && words(line.text).nth(1).is_some()
            && words(line.text).all(|word| Number::parse(word).is_some())
    }

    /// The line after the board, if it is written like the last row and as wide.
    pub(super) fn extra_row(&self) -> Option<&'a str> {
        let (line, (last, _)) = (self.taken.after.peek()?, self.last_row?);
        let is_as_wide = self.cells.row_width(line.text) == Some(self.header.cols.count());
        (line.continues(last) && is_as_wide && !self.is_next_title(self.taken.after))
            .then_some(line.text)
    }

    /// Ends the case before a remark on its last line.
    pub(super) fn finish(&mut self, remark: &'a str) -> Result<(), Mismatch<'a>> {
        if self.last_row.is_none() {
            self.taken.lines += 1;
            if Header::parse(remark).is_some_and(|next| next.rest.is_some()) {
                return Err(Mismatch::new(remark, msg!("input-shared-line")));
            }
        }
        self.skip_remark(remark);
        self.taken.after = self.taken.after.starting_at(remark);
        Ok(())
    }

    pub(crate) fn missing_rows(&self, found: usize) -> Mismatch<'a> {
        let cause = msg!(
            "input-missing-rows",
            found,
            expected = self.header.rows.value
        );
        match self.last_row {
            Some((last, _)) => Mismatch::new(last.text, cause).against('N', self.header.rows),
            None => self.refuse(msg!("input-no-board")),
        }
    }

    pub(super) fn too_many_rows(&self, at: &'a str) -> Mismatch<'a> {
        let expected = self.header.rows.value;
        let cause = msg!("input-extra-row", row = expected + 1, expected);
        Mismatch::new(at, cause).against('N', self.header.rows)
    }
}
