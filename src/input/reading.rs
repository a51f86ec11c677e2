//! Lets each puzzle read the lines under a header. The reading that explains most lines wins.

use std::cmp::Reverse;

use itertools::Itertools;

use super::answer::plain_numbers;
use crate::limits::Limit;
use crate::puzzles::{self, CaseRef, Format, PuzzleRef};
use crate::syntax::{Header, Lines, Match, Mismatch, NearMiss, Number, Reader};
use crate::view::msg;

/// To tell a header from a row of three numbers, the case under it is read, and so on for this many cases.
const MAX_LOOKAHEAD: u8 = 2;

/// A case with a mistake in it.
pub(super) struct Broken<'a> {
    pub(super) puzzle: PuzzleRef,
    pub(super) mismatch: Mismatch<'a>,
    /// How many lines under its header are its own.
    pub(super) lines: usize,
}

/// One puzzle's attempt at the lines under a header.
pub(super) struct Reading<'a> {
    pub(super) puzzle: PuzzleRef,
    pub(super) header: Header<'a>,
    pub(super) result: Result<CaseRef, Mismatch<'a>>,
    /// As far as the parser got.
    pub(super) taken: Match<'a>,
    /// The lines that it explains. For a case, they are its own and an answer right under it.
    pub(super) explained: NearMiss,
    /// For a broken case, how many lines under the header are its own, whether they agree with it or not.
    pub(super) own_lines: usize,
}

impl<'a> Reading<'a> {
    fn new(puzzle: PuzzleRef, header: Header<'a>, below: Lines<'a>) -> Self {
        let cells = puzzle.format().cells;
        let mut start = Reader::new(header, cells, below.under(header.line), &case_at);
        let (mut reader, mut explained) = (start, NearMiss::default());
        let mut result = parse(puzzle, &mut reader);
        if let Ok(case) = &result {
            let (next, length) = (reader.taken.after.peek(), case.answer_length());
            let answer = next.and_then(|line| plain_numbers(line.text, length));
            let has_answer = answer.is_some_and(|answer| answer.0.len() == length);
            explained.lines = reader.taken.lines + usize::from(has_answer);
        } else {
            explained = puzzle.near_miss(&mut start);
        }
        let is_broken = result.is_err() && explained.lines > 0;
        let rows = is_broken.then(|| start.board_ahead()).flatten();
        let rows = rows.map_or(0, |(_, widths)| widths.len().min(header.rows.count() + 1));
        let own_lines = explained
            .lines
            .max(rows + usize::from(is_broken) * puzzle.format().lines_above_board);
        if explained.is_swapped {
            let (rows, cols) = (header.cols.value, header.rows.value);
            result = Err(start.refuse(msg!("input-swapped", rows, cols)));
        }
        log::debug!("{:?} as {puzzle:?}: {explained:?}", header.text());
        Self {
            puzzle,
            header,
            result,
            taken: reader.taken,
            explained,
            own_lines,
        }
    }

    pub(super) fn is_distinctive(&self) -> bool {
        self.result.is_ok() && self.taken.is_distinctive
    }

    /// Whether the judge could give this case or, after a mismatch, a case with this header.
    fn is_judged(&self) -> bool {
        match &self.result {
            Ok(case) => case.unjudged().is_none(),
            Err(_) => limits(self.puzzle, self.header)
                .all(|(number, limit)| limit.is_judged(number.value)),
        }
    }
}

/// The reading that explains most lines. If two puzzles tie and either has a case, it is a mismatch that says so.
pub(super) fn best<'a>(
    headers: impl Iterator<Item = Header<'a>>,
    below: Lines<'a>,
    only: Option<PuzzleRef>,
) -> Option<Reading<'a>> {
    let readings = headers.cartesian_product(puzzles::ALL);
    let readings = readings.map(|(header, &puzzle)| Reading::new(puzzle, header, below));
    // A case of the puzzle that `--puzzle` names comes first.
    // A tie goes to a distinctive case, and then to what a judge could give.
    let rank = |reading: &Reading| {
        let is_chosen = reading.result.is_ok() && only == Some(reading.puzzle);
        let lines = reading.explained.lines;
        let is_judged = lines > 0 && reading.is_judged();
        (is_chosen, lines, reading.is_distinctive(), is_judged)
    };
    // Among equal mismatches, the one that got furthest is shown.
    let mut readings = readings.sorted_by_cached_key(|reading| {
        let is_named = only == Some(reading.puzzle);
        let header_end = reading.header.line.as_bytes().as_ptr_range().end;
        let progress = |why: &Mismatch| (reading.taken.lines, why.at.as_ptr() > header_end);
        let progress = reading.result.as_ref().err().map(progress);
        Reverse((rank(reading), is_named, progress))
    });
    let mut best = readings.next()?;
    if let Some(next) = readings.next()
        && rank(&best) == rank(&next)
        && (best.result.is_ok() || next.result.is_ok())
        && (best.header.is_bare() && next.header.is_bare())
        && only != Some(best.puzzle)
    {
        let (first, second) = (best.puzzle.id(), next.puzzle.id());
        let [one, other] = [first, second].map(|id| msg!(format!("puzzle-{id}")));
        let cause = msg!("input-ambiguous", one, other, first, second);
        best.result = Err(Mismatch::new(best.header.text(), cause));
    }
    Some(best)
}

/// The case, of any puzzle, that has the next line for its header.
pub(super) fn case_at(lines: Lines) -> Option<Match> {
    look_ahead(lines, MAX_LOOKAHEAD)
}

fn look_ahead(lines: Lines, depth: u8) -> Option<Match> {
    // Past the depth, a case may begin here.
    let Some(depth) = depth.checked_sub(1) else {
        return Some(Match::empty(lines));
    };
    let mut lines = lines.starting_at(lines.peek()?.whole);
    let header = Header::parse(lines.next()?.text).filter(|header| header.rest.is_none())?;
    case_under(header, lines.under(header.line), depth)
}

/// The case, of any puzzle, that these lines make under a header. `depth` is how many cases ahead it may look.
pub(super) fn case_under<'a>(header: Header<'a>, lines: Lines<'a>, depth: u8) -> Option<Match<'a>> {
    let case_at = |lines| look_ahead(lines, depth);
    let cases = puzzles::ALL.iter().filter_map(|&puzzle| {
        let mut reader = Reader::new(header, puzzle.format().cells, lines, &case_at);
        parse(puzzle, &mut reader).ok().map(|_| reader.taken)
    });
    cases.max_by_key(|case| case.is_distinctive)
}

fn parse<'a>(puzzle: PuzzleRef, reader: &mut Reader<'_, 'a>) -> Result<CaseRef, Mismatch<'a>> {
    for (number, limit) in limits(puzzle, reader.header) {
        Mismatch::check(number.word, limit)?;
    }
    if reader.header.rest.is_none() {
        reader.skip_remark(reader.header.tail());
    }
    puzzle.parse(reader)
}

fn limits(puzzle: PuzzleRef, header: Header<'_>) -> impl Iterator<Item = (Number<'_>, Limit)> {
    let Format { side, third, .. } = puzzle.format();
    let numbers = [header.rows, header.cols, header.third];
    numbers.into_iter().zip([side, side, third.1])
}
