//! The search through a whole text for its cases. Each line goes to a case, to its answer, or to `unused`.

use super::answer::{AnswerSearch, is_output_label, numbered_answers, plain_numbers};
use super::companion::{self, Test};
use super::document::{Builder, Document};
use super::error::Error;
use super::headerless::missing_header;
use super::unused::{Block, Unused};
use super::verdict::{Surroundings, Verdict};
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::syntax::{
    Cells, Header, Lines, Match, Mismatch, count_numbers, is_invisible, offset, quoted,
    split_prefix,
};
use crate::view::msg;

/// Bounds the memory for cases.
const MAX_CASES: usize = 100_000;
/// Bounds the time spent under lines that only look like headers.
pub(super) const MAX_STRAYS: usize = 25_000;
/// Each error costs a pass over the text, so a file with more broken cases is refused as a whole.
const MAX_BROKEN: usize = 100;
/// Bounds the time spent on reading a file a second time, as one line.
const MAX_JOINED_BYTES: usize = 1 << 16;
/// A shorter row of a table cannot hold a header and a board worth reading.
const MIN_ONE_LINE_CASE: usize = 9;

pub(super) fn read(text: &str, only: Option<PuzzleRef>) -> Result<Document, Error> {
    if text.chars().all(is_invisible) {
        return Err(Error::of_file(msg!("input-empty")));
    }
    let mut scan = Scan {
        found: Builder::new(text),
        only,
        ..Scan::default()
    };
    match companion::tests(text) {
        Some(tests) => tests.iter().try_for_each(|test| scan.test(test))?,
        None => scan.part(text)?,
    }
    if scan.found.count() > 0 {
        return scan.found.finish(only);
    }
    read_as_one_line(text, only).ok_or_else(|| match scan.why_no_case() {
        Some(mismatch) => Error::in_text(text, &mismatch),
        None => Error::of_file(msg!("input-no-puzzle")),
    })
}

/// A short file of nothing but one case's values, with line breaks anywhere, as `cin` would take it.
fn read_as_one_line(text: &str, only: Option<PuzzleRef>) -> Option<Document> {
    let is_short = text.len() <= MAX_JOINED_BYTES && text.contains('\n');
    let line = is_short.then(|| text.replace('\n', " "))?;
    let mut document = read(&line, only).ok().filter(|document| document.bare)?;
    let case = document.cases.pop()?.case;
    log::debug!("no line is a header, but the file reads as one line");
    let above = &text[..offset(text, text.trim_start())];
    // Any few numbers on lines of their own would make a smaller board.
    let is_large = Cells::Numbers.is_distinctive(case.size(), Lines::new(text));
    is_large.then(|| Document::of_bare(case, above.matches('\n').count() + 1))
}

/// A line that is no part of a case.
#[derive(Clone, Copy)]
struct LooseLine<'a> {
    text: &'a str,
    /// How many numbers it has, if it is a row of them.
    width: Option<usize>,
    is_in_table: bool,
}

impl<'a> LooseLine<'a> {
    /// `above` is the line right above, with no blank line between.
    fn new(text: &'a str, above: Option<Self>) -> Self {
        let width = count_numbers(split_prefix(text).1);
        let is_in_table = width.is_some() && above.is_some_and(|above| above.width == width);
        Self {
            text,
            width,
            is_in_table,
        }
    }

    fn may_be_header(self) -> bool {
        // Full-width digits start with 0xEF.
        let has_digit = || {
            self.text
                .bytes()
                .any(|byte| byte.is_ascii_digit() || byte == 0xef)
        };
        match self.width {
            Some(width) if self.is_in_table => {
                width == Header::LENGTH || width >= MIN_ONE_LINE_CASE
            }
            Some(2..) => true,
            _ => has_digit() && Header::all_in(self.text).iter().any(Option::is_some),
        }
    }

    /// Its value, if it is a lone number. A title such as `#1` is one even under a count of cases.
    fn number(self) -> Option<u64> {
        let is_lone = self.width == Some(1) && (!self.is_in_table || self.text.contains('#'));
        Some(plain_numbers(self.text, 1).filter(|_| is_lone)?.0[0])
    }
}

#[derive(Default)]
struct Scan<'a> {
    found: Builder<'a>,
    only: Option<PuzzleRef>,
    unused: Unused<'a>,
    /// How many lines were tried as headers and began no case.
    strays: usize,
    /// The first line that was reported as unused.
    first_unused: Option<&'a str>,
    /// Why the first suspect header is no case, and why the first stray one is none.
    first_suspect: Option<Mismatch<'a>>,
    first_stray: Option<Mismatch<'a>>,
}

impl<'a> Scan<'a> {
    /// A test's input is meant to be a case, so it is a broken one if it holds none.
    fn test(&mut self, test: &Test<'a>) -> Result<(), Error> {
        let (before, good) = (self.found.count(), self.found.document.cases.len());
        (self.first_unused, self.first_suspect, self.first_stray) = (None, None, None);
        self.part(test.input())?;
        if self.found.count() == before {
            let nothing = Mismatch::new(test.input(), msg!("input-no-puzzle"));
            let mismatch = self.why_no_case().unwrap_or(nothing);
            self.add_broken(None, &mismatch)?;
        } else if let [found] = &mut self.found.document.cases[good..] {
            let output = test.output().and_then(|output| Lines::new(output).next());
            let answer =
                output.and_then(|line| plain_numbers(line.text, found.case.answer_length()));
            found.saved_answer = answer.or(found.saved_answer.take());
        }
        Ok(())
    }

    fn part(&mut self, text: &'a str) -> Result<(), Error> {
        let (mut lines, mut above) = (Lines::new(text), None::<LooseLine>);
        // The lines of a broken case that are still to come. Only a distinctive case with a line for its header ends them early.
        let (mut broken_lines, mut is_first_line) = (0_usize, true);
        while let Some(line) = lines.next() {
            let this = LooseLine::new(line.text, above.filter(|_| line.gap == 0));
            let surroundings = Surroundings {
                above: above.map(|above| above.text),
                is_first_line: std::mem::take(&mut is_first_line),
                is_in_table: this.is_in_table,
                ..self.surroundings()
            };
            let number = above.replace(this).and_then(LooseLine::number);
            let verdict = this
                .may_be_header()
                .then(|| surroundings.verdict(line.text, lines));
            self.count_try(verdict.as_ref(), line.text)?;
            let is_next_case = matches!(verdict, Some(Verdict::Case(_, header, taken)) if taken.is_distinctive && header.rest.is_none());
            if broken_lines > 0 && !is_next_case {
                broken_lines -= 1;
                continue;
            }
            match verdict.unwrap_or(Verdict::Stray(None)) {
                Verdict::Case(case, header, taken) => {
                    self.begin_case(header.text(), number);
                    lines = self.add_case(case, &header, number, taken);
                    (above, broken_lines) = (None, 0);
                }
                Verdict::Broken(broken) => {
                    self.begin_case(line.text, number);
                    self.add_broken(Some(broken.puzzle), &broken.mismatch)?;
                    self.unused.mark_reported();
                    broken_lines = broken.lines;
                }
                Verdict::Suspect(mismatch) => {
                    let block = self.unused.end_at_case(self.found.count() + 1);
                    self.report(block);
                    self.report_suspect(line.text, mismatch);
                    self.unused.mark_reported();
                }
                Verdict::Stray(mismatch) => {
                    self.first_stray = self.first_stray.take().or(mismatch);
                    let previous = self.found.document.cases.last().map(|found| &found.case);
                    let block = self.unused.see(line, lines, previous);
                    self.report(block);
                }
            }
        }
        let block = self.unused.end(false);
        self.report(block);
        Ok(())
    }

    fn surroundings(&self) -> Surroundings<'_, 'a> {
        let previous = self.found.document.cases.last().map(|found| &found.case);
        Surroundings {
            only: self.only,
            previous,
            ..Surroundings::default()
        }
    }

    /// Counts a line that was tried as a header against the limits.
    fn count_try(&mut self, verdict: Option<&Verdict>, line: &str) -> Result<(), Error> {
        let is_case = matches!(verdict, Some(Verdict::Case(..)));
        self.strays += usize::from(verdict.is_some() && !is_case);
        let cause = if self.strays > MAX_STRAYS {
            msg!("input-too-many-headers", max = MAX_STRAYS)
        } else if is_case && self.found.count() >= MAX_CASES {
            msg!("input-too-many-cases", max = MAX_CASES)
        } else {
            return Ok(());
        };
        Err(Error::in_text(self.found.text, &Mismatch::new(line, cause)))
    }

    fn begin_case(&mut self, header: &'a str, number_above: Option<u64>) {
        let block = self.unused.end_at_case(self.found.count() + 1);
        self.report(block);
        self.found.begin_case(header, number_above);
    }

    fn add_broken(&mut self, puzzle: Option<PuzzleRef>, mismatch: &Mismatch) -> Result<(), Error> {
        self.found.add_broken(puzzle, mismatch);
        match &self.found.document.broken[..] {
            [first, rest @ ..] if rest.len() == MAX_BROKEN => Err(first.error.clone()),
            _ => Ok(()),
        }
    }

    /// Adds a case with its answer, and gives the place to go on from.
    fn add_case(
        &mut self,
        case: CaseRef,
        header: &Header<'a>,
        number_above: Option<u64>,
        taken: Match<'a>,
    ) -> Lines<'a> {
        self.found.add_case(case, header.line);
        // After the last row may come its answer, or the next case.
        let is_unused = |text: &&str| !is_output_label(text) && Header::parse(text).is_none();
        if let Some(text) = taken.unread.filter(is_unused) {
            let word = quoted(text.trim());
            self.found
                .note(|found| msg!("input-note-unread", line = found.line_of(text), word));
        }
        if let Some(after) = numbered_answers(&mut self.found.document.cases, taken.after) {
            return after;
        }
        let surroundings = self.surroundings();
        let search = AnswerSearch {
            cases: &self.found.document.cases,
            numbered: number_above == Some(self.found.count() as u64),
            begins_case: &|lines, is_called_answer| {
                surroundings.begins_case(lines, is_called_answer)
            },
        };
        let Some(saved) = search.run(taken.after) else {
            if let Some(row) = taken.unsure_row {
                self.found
                    .note(|found| msg!("input-note-unsure-row", line = found.line_of(row)));
            }
            return taken.after;
        };
        log::debug!("the answers saved under it are {:?}", saved.answers);
        let answered = self.found.document.cases.iter_mut().rev();
        for (found, answer) in answered.zip(saved.answers.into_iter().rev()) {
            found.saved_answer.get_or_insert(answer);
        }
        saved.after
    }

    fn report(&mut self, block: Option<Block<'a>>) {
        let Some(block) = block else { return };
        self.found.note(|found| {
            let (first, last) = (found.line_of(block.first), found.line_of(block.last));
            msg!("input-note-unused", first, last, count = last - first + 1)
        });
        self.first_unused.get_or_insert(block.first);
    }

    fn report_suspect(&mut self, header: &'a str, why: Mismatch<'a>) {
        self.found.note(|found| {
            let (line, cause) = (
                found.line_of(header),
                Error::in_text(found.text, &why).message(),
            );
            if found.line_of(why.at) == line {
                return msg!("input-note-skipped", cause);
            }
            msg!("input-note-skipped-from", line, cause)
        });
        self.first_suspect.get_or_insert(why);
    }

    /// The most useful thing to say about text that has no case.
    fn why_no_case(&mut self) -> Option<Mismatch<'a>> {
        let (lines, unused) = (Lines::new(self.found.text), self.first_unused);
        let headerless = unused.and_then(|first| missing_header(lines.starting_at(first)));
        let any = unused.map(|first| Mismatch::new(first, msg!("input-no-puzzle")));
        let suspect = self.first_suspect.take();
        suspect.or(headerless).or(self.first_stray.take()).or(any)
    }
}
