//! Decides what a line begins: a case, a broken case or nothing.
//!
//! The best reading of the lines under it decides. A mismatch that explains any line is an error, and one that
//! explains none was stray numbers. The exceptions are the things that people keep beside a case and that look like
//! one: a program's printout, an answer of three numbers, a table.

use std::ops::RangeInclusive;

use super::answer::{is_output_label, plain_numbers};
use super::headerless::damaged_header;
use super::printout;
use super::reading::{self, Broken, Reading, case_at, case_under};
use crate::grid::Size;
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::syntax::{
    Header, HeaderStyle, Lines, MAX_USUAL_SIDE, Match, Mismatch, count_numbers, split_prefix, words,
};
use crate::view::msg;

/// How many lines of text may stand between a header and a board that is still taken for its own.
const MAX_INTERRUPTION: usize = 3;
/// The sides of the cases that people type. Three stray numbers rarely start with two of these.
const USUAL_SIDES: RangeInclusive<usize> = 2..=MAX_USUAL_SIDE;

/// What a line begins.
pub(super) enum Verdict<'a> {
    Case(CaseRef, Header<'a>, Match<'a>),
    /// A case with a mistake in it: an error.
    Broken(Broken<'a>),
    /// It may be a case, or be there by chance: skipped with a note.
    Suspect(Mismatch<'a>),
    /// Stray numbers, and why they are no header.
    Stray(Option<Mismatch<'a>>),
}

/// What is known about a line from the text above it.
#[derive(Clone, Copy, Default)]
pub(super) struct Surroundings<'s, 'a> {
    /// The `--puzzle` flag.
    pub(super) only: Option<PuzzleRef>,
    pub(super) previous: Option<&'s CaseRef>,
    /// The line above, unless it is part of a case or its answer.
    pub(super) above: Option<&'a str>,
    pub(super) is_first_line: bool,
    /// The line right above has as many numbers, and is no part of a case.
    pub(super) is_in_table: bool,
}

impl<'a> Surroundings<'_, 'a> {
    /// Reads from a line on. `below` is the place after the line.
    pub(super) fn verdict(self, line: &'a str, below: Lines<'a>) -> Verdict<'a> {
        let [tagged, whole] = Header::all_in(line);
        let tagged = tagged.filter(|_| !self.is_in_table && !is_in_hash_comment(line, below));
        let best = reading::best(tagged.into_iter().chain(whole), below, self.only);
        let mut verdict = best.map_or(Verdict::Stray(None), |best| self.verdict_on(best, below));
        if matches!(verdict, Verdict::Suspect(_) | Verdict::Stray(_)) && !self.is_in_table {
            verdict = damaged_header(line, below).map_or(verdict, Verdict::Broken);
        }
        let names_previous =
            whole.map(|header| header.size()) == self.previous.map(|case| case.size());
        match verdict {
            // The line may be the first row of a board that a program printed.
            Verdict::Broken(Broken { mismatch, .. }) | Verdict::Suspect(mismatch)
                if printout::is_at(self.previous, below.starting_at(line).under(line)) =>
            {
                log::debug!("{line:?} begins a printout of the last case");
                Some(mismatch)
                    .filter(|_| names_previous)
                    .map_or(Verdict::Stray(None), Verdict::Suspect)
            }
            verdict => verdict,
        }
    }

    /// Whether the next line is a header rather than an answer. If it is called an answer, only a distinctive case counts.
    pub(super) fn begins_case(self, mut lines: Lines<'a>, is_called_answer: bool) -> bool {
        let Some(line) = lines.next() else {
            return false;
        };
        let may_be_header = match self.verdict(line.text, lines) {
            Verdict::Case(_, _, taken) if taken.is_distinctive => return true,
            Verdict::Case(_, _, taken) if taken.lines > 1 => return !is_called_answer,
            Verdict::Case(..) | Verdict::Broken(_) => true,
            Verdict::Suspect(why) | Verdict::Stray(Some(why)) => why.is("input-unsure"),
            Verdict::Stray(None) => false,
        };
        // The right answer is an answer, whatever else it looks like. Solving is slow, so this is asked last.
        let is_right = |case: &CaseRef| {
            let numbers = plain_numbers(line.text, case.answer_length());
            numbers.is_some_and(|numbers| {
                numbers.0.len() == case.answer_length() && numbers == case.clone().solve()
            })
        };
        may_be_header && !is_called_answer && !self.previous.is_some_and(is_right)
    }

    fn verdict_on(self, best: Reading<'a>, below: Lines<'a>) -> Verdict<'a> {
        let (header, lines) = (best.header, below.under(best.header.line));
        // An answer of three numbers would take the real header under it for a first row.
        let is_above_case = || case_at(lines).is_some_and(|case| case.is_distinctive);
        if header.rest.is_none() && !best.is_distinctive() && is_above_case() {
            log::debug!("{:?} stands right above another case", header.text());
            return Verdict::Stray(None);
        }
        let (puzzle, count) = (best.puzzle, best.own_lines);
        let broken = |mismatch, lines| {
            Verdict::Broken(Broken {
                puzzle,
                mismatch,
                lines,
            })
        };
        let mismatch = match (best.result, self.real_header(&header, lines)) {
            (Ok(case), None) => return self.on_match(case, header, best.taken, lines),
            (Ok(_), Some(real)) => {
                let cause = msg!(
                    "input-two-headers",
                    real = real.text(),
                    commented = header.text()
                );
                let mismatch = Mismatch::new(header.text(), cause);
                return broken(mismatch.against(puzzle.format().third.0, real.third), count);
            }
            (Err(mismatch), _) => mismatch,
        };
        let Size { rows, cols } = header.size();
        if self.is_in_table && (count == 0 || cols == Header::LENGTH) {
            return Verdict::Stray(None);
        } else if header.rest.is_none() && printout::is_under(self.previous, &header, lines) {
            log::debug!("{:?} stands above a printout", header.text());
            return Verdict::Stray(None);
        } else if count > 0 {
            return broken(mismatch, count);
        } else if header.rest.is_some() || !header.is_bare() && !header.is_announced() {
            // A little more on the line makes it a row of a board, not a case on one line.
            let is_one_line =
                header.is_bare() && header.rest.and_then(count_numbers) >= Some(Header::LENGTH);
            return Verdict::Stray(is_one_line.then_some(mismatch));
        } else if let Some((text, count)) = self.interruption(header, lines) {
            return broken(Mismatch::new(text, msg!("input-interrupted")), count);
        }
        // No line agrees with it, but it may be all that is left of a case.
        let is_usual = [rows, cols].iter().all(|side| USUAL_SIDES.contains(side));
        let is_likely =
            header.is_announced() || is_usual && !self.above.is_some_and(is_output_label);
        let could_be_other =
            self.expects_three_numbers() || !header.is_bare() || rows.min(cols) < Header::LENGTH;
        if !is_likely && !mismatch.is("input-long-row") {
            Verdict::Stray(Some(mismatch))
        } else if !is_likely || could_be_other || lines.peek().is_some() {
            Verdict::Suspect(mismatch)
        } else {
            // The file was cut off after the header.
            broken(mismatch, 0)
        }
    }

    /// If a header is commented out, the one right above it that fits the same lines.
    fn real_header(self, header: &Header<'a>, lines: Lines<'a>) -> Option<Header<'a>> {
        let marks = |line| {
            split_prefix(line)
                .0
                .split_whitespace()
                .collect::<String>()
                .len()
        };
        let above = self
            .above
            .filter(|above| marks(above) < marks(header.line))?;
        let differs =
            |real: &Header| real.rest.is_none() && !words(real.text()).eq(words(header.text()));
        let mut headers = Header::all_in(above).into_iter().flatten().filter(differs);
        headers.find(|&real| case_under(real, lines, 0).is_some())
    }

    /// A case that could fit by chance counts only under a bare header, or on one line as the whole file.
    fn on_match(
        self,
        case: CaseRef,
        header: Header<'a>,
        taken: Match<'a>,
        lines: Lines<'a>,
    ) -> Verdict<'a> {
        let is_one_line = header.rest.is_some();
        let is_whole_file = self.is_first_line && taken.after.peek().is_none();
        let is_embedded = is_one_line || self.is_in_table || header.style == HeaderStyle::InList;
        let is_two_answers =
            self.expects_three_numbers() && taken.lines == 1 && case.size().cols == Header::LENGTH;
        let is_set_out =
            header.is_bare() && (is_one_line && is_whole_file || !is_embedded && !is_two_answers);
        let printer = self
            .previous
            .filter(|previous| !is_one_line && previous.could_print(&header));
        let unsure = || Mismatch::new(header.text(), msg!("input-unsure"));
        if printout::is_at(printer, lines) {
            Verdict::Suspect(unsure())
        } else if taken.is_distinctive || is_set_out {
            Verdict::Case(case, header, taken)
        } else if is_embedded || case.size().area() == 1 {
            Verdict::Stray((!is_embedded).then(unsure))
        } else {
            Verdict::Suspect(unsure())
        }
    }

    /// The text under a header, if the header's board comes right after it, and how many lines both take.
    fn interruption(self, header: Header<'a>, mut lines: Lines<'a>) -> Option<(&'a str, usize)> {
        let first = lines.peek().filter(|_| header.is_bare())?.text;
        let is_text = |text| count_numbers(text).is_none() && Header::parse(text).is_none();
        for skipped in 1..=MAX_INTERRUPTION {
            lines.next().filter(|line| is_text(line.text))?;
            let is_answer = self.expects_three_numbers() && printout::is_at(self.previous, lines);
            if let Some(case) =
                case_under(header, lines, 0).filter(|case| case.is_distinctive && !is_answer)
            {
                return Some((first, skipped + case.lines));
            }
        }
        None
    }

    /// Whether the last case's answer looks like a header.
    fn expects_three_numbers(self) -> bool {
        self.previous
            .is_some_and(|case| case.answer_length() == Header::LENGTH)
    }
}

/// In a comment whose lines all start with `#`, `#4` is a prefix and a number, not a case's number.
fn is_in_hash_comment(line: &str, below: Lines) -> bool {
    let prefix = split_prefix(line).0;
    prefix.ends_with('#')
        && line[prefix.len()..].starts_with(char::is_numeric)
        && below
            .peek()
            .is_some_and(|next| split_prefix(next.text).0 == prefix)
}
