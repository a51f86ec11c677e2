//! The search through a whole text for its cases.

use super::answer::{AnswerSearch, plain_numbers};
use super::headerless::LooseHeaders;
use super::verdict::{Surroundings, Verdict};
use super::{Document, Error, FileCase, Note, companion};
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::syntax::{
    Cells, Header, Lines, Match, Mismatch, count_numbers, is_invisible, offset, split_prefix,
};
use crate::view::msg;

/// Bounds the memory for cases.
const MAX_CASES: usize = 100_000;
/// Bounds the time spent under lines that only look like headers.
pub(super) const MAX_STRAYS: usize = 25_000;
/// Bounds the time spent on reading a file a second time, as one line.
const MAX_JOINED_BYTES: usize = 1 << 16;
/// A shorter row of a table cannot hold a header and a board worth reading.
const MIN_ONE_LINE_CASE: usize = 9;

pub(super) fn read(text: &str, only: Option<PuzzleRef>) -> Result<Document, Error> {
    if text.chars().all(is_invisible) {
        return Err(Error::of_file(msg!("input-empty")));
    }
    let mut scan = Scan {
        text,
        only,
        ..Scan::default()
    };
    match companion::tests(text) {
        Some(tests) => tests.iter().try_for_each(|test| scan.test(test)),
        None => scan.part(text),
    }
    .map_err(|mismatch| Error::in_text(text, &mismatch))?;
    if scan.cases.is_empty()
        && let Some(document) = read_as_one_line(text, only)
    {
        return Ok(document);
    }
    scan.finish()
}

/// A short file of nothing but one case's values, with line breaks anywhere, as `cin` would take it.
fn read_as_one_line(text: &str, only: Option<PuzzleRef>) -> Option<Document> {
    let is_short = text.len() <= MAX_JOINED_BYTES && text.contains('\n');
    let line = is_short.then(|| text.replace('\n', " "))?;
    let mut document = read(&line, only).ok().filter(|document| document.bare)?;
    let found = document.cases.first_mut()?;
    // Any few numbers on lines of their own would make a smaller board.
    let size = found.case.size();
    if !Cells::Numbers.is_distinctive(size, Lines::new(text)) {
        return None;
    }
    log::debug!("no line is a header, so the file is read as one line");
    found.line += text[..offset(text, text.trim_start())]
        .matches('\n')
        .count();
    Some(document)
}

/// A line of numbers that is no part of a case.
#[derive(Clone, Copy)]
struct NumberRow<'a> {
    text: &'a str,
    width: usize,
    is_in_table: bool,
}

fn surroundings(only: Option<PuzzleRef>, cases: &[FileCase]) -> Surroundings<'_> {
    Surroundings {
        only,
        previous: cases.last().map(|found| &found.case),
        ..Surroundings::default()
    }
}

#[derive(Default)]
struct Scan<'a> {
    text: &'a str,
    only: Option<PuzzleRef>,
    cases: Vec<FileCase>,
    /// The header of the first case, and the number above it.
    first: Option<(&'a str, Option<u64>)>,
    /// How many lines were tried as headers and began no case.
    strays: usize,
    /// The places that may be cases.
    skipped: Vec<Mismatch<'a>>,
    /// Why the first stray header is no case.
    first_stray: Option<Mismatch<'a>>,
    /// The line of the first last row that may be an answer.
    unsure_row: Option<usize>,
    loose: LooseHeaders<'a>,
    /// An offset and the line feeds before it, so that each is counted once.
    counted: (usize, usize),
}

impl<'a> Scan<'a> {
    /// A test's input is meant to be a case, so what would be a note elsewhere is an error.
    fn test(&mut self, test: &companion::Test<'a>) -> Result<(), Mismatch<'a>> {
        let before = self.cases.len();
        self.first_stray = None;
        self.loose.forget();
        self.part(test.input())?;
        if let Some(mismatch) = self.skipped.first() {
            return Err(mismatch.clone());
        } else if self.cases.len() == before {
            let nothing = Mismatch::new(test.input(), msg!("input-no-puzzle"));
            return Err(self.first_stray.take().unwrap_or(nothing));
        } else if let [found] = &mut self.cases[before..] {
            let output = test.output().and_then(|output| Lines::new(output).next());
            let answer =
                output.and_then(|line| plain_numbers(line.text, found.case.answer_length()));
            found.saved_answer = answer.or(found.saved_answer.take());
        }
        Ok(())
    }

    fn part(&mut self, text: &'a str) -> Result<(), Mismatch<'a>> {
        let (mut lines, mut above) = (Lines::new(text), None::<NumberRow>);
        let mut is_first_line = true;
        while let Some(line) = lines.next() {
            // Full-width digits start with 0xEF.
            let has_digit = line
                .text
                .bytes()
                .any(|byte| byte.is_ascii_digit() || byte == 0xef);
            let width = has_digit
                .then(|| count_numbers(split_prefix(line.text).1))
                .flatten();
            let is_in_table = line.gap == 0 && above.is_some_and(|row| Some(row.width) == width);
            let count = above.filter(|row| row.width == 1 && !row.is_in_table);
            above = width.map(|width| NumberRow {
                text: line.text,
                width,
                is_in_table,
            });
            let surroundings = Surroundings {
                is_first_line: std::mem::take(&mut is_first_line),
                is_in_table,
                ..surroundings(self.only, &self.cases)
            };
            if is_in_table && width >= Some(Header::LENGTH) {
                self.loose.forget();
            } else if let Some(mismatch) =
                self.loose
                    .see(line.text, has_digit, lines, surroundings.previous)
            {
                self.skipped.push(mismatch);
            }
            let may_be_header = match width {
                Some(width) if is_in_table => width == Header::LENGTH || width >= MIN_ONE_LINE_CASE,
                Some(width) => width > 1 || Header::parse(line.text).is_some(),
                None => has_digit && Header::all_in(line.text).iter().any(Option::is_some),
            };
            if !may_be_header {
                continue;
            }
            if self.strays == MAX_STRAYS {
                return Err(Mismatch::new(
                    line.text,
                    msg!("input-too-many-headers", max = MAX_STRAYS),
                ));
            }
            self.strays += 1;
            match surroundings.verdict(line.text, lines) {
                Verdict::Case(..) if self.cases.len() == MAX_CASES => {
                    return Err(Mismatch::new(
                        line.text,
                        msg!("input-too-many-cases", max = MAX_CASES),
                    ));
                }
                Verdict::Case(case, header, taken) => {
                    let number = count
                        .and_then(|row| plain_numbers(row.text, 1))
                        .map(|count| count.0[0]);
                    self.note_count(&header, number);
                    (lines, above) = (self.keep(case, &header, number, taken), None);
                    self.strays -= 1;
                    self.loose.forget();
                }
                Verdict::Broken(mismatch) => return Err(mismatch),
                Verdict::Suspect(mismatch) => {
                    log::debug!("skipping {:?}, which may be a case", line.text);
                    self.skipped.push(mismatch);
                    self.loose.forget();
                }
                Verdict::Stray(Some(mismatch)) => {
                    self.first_stray.get_or_insert(mismatch);
                    self.loose.forget();
                }
                Verdict::Stray(None) => {}
            }
        }
        Ok(())
    }

    /// A number above the first header counts the cases, unless they are numbered 1, 2 and so on.
    fn note_count(&mut self, header: &Header<'a>, number: Option<u64>) {
        match (&mut self.first, number) {
            (None, _) => self.first = Some((header.text(), number)),
            (Some((_, count @ Some(1))), Some(2)) => *count = None,
            _ => {}
        }
    }

    /// The line of a slice, from 1. Slices must come in order.
    fn line_of(&mut self, part: &str) -> usize {
        let (at, (from, before)) = (offset(self.text, part), self.counted);
        let between = memchr::memchr_iter(b'\n', &self.text.as_bytes()[from..at]);
        self.counted = (at, before + between.count());
        self.counted.1 + 1
    }

    /// Keeps a case with its answer, and gives the place to go on from. `number` is the lone number above its header.
    fn keep(
        &mut self,
        case: CaseRef,
        header: &Header<'a>,
        number: Option<u64>,
        taken: Match<'a>,
    ) -> Lines<'a> {
        let (line, length) = (self.line_of(header.line), case.answer_length());
        log::debug!("line {line} begins a case of {:?}", case.puzzle());
        self.cases.push(FileCase {
            case,
            line,
            saved_answer: None,
        });
        let surroundings = surroundings(self.only, &self.cases);
        let begins_case =
            |lines, is_called_answer| surroundings.begins_case(lines, is_called_answer);
        let cases = self.cases.len();
        let search = AnswerSearch {
            length,
            cases,
            numbered: number == Some(cases as u64),
            begins_case: &begins_case,
        };
        let Some(saved) = search.run(taken.after) else {
            let line = taken.unsure_row.map(|row| self.line_of(row));
            self.unsure_row = self.unsure_row.or(line);
            return taken.after;
        };
        log::debug!("the answers saved under it are {:?}", saved.answers);
        let start = self.cases.len() - saved.answers.len();
        for (case, answer) in self.cases[start..].iter_mut().zip(saved.answers) {
            if answer.0.len() == case.case.answer_length() {
                case.saved_answer.get_or_insert(answer);
            }
        }
        saved.after
    }

    fn finish(mut self) -> Result<Document, Error> {
        let Some((first_header, count)) = self.first else {
            return Err(match self.skipped.first().or(self.first_stray.as_ref()) {
                Some(mismatch) => Error::in_text(self.text, mismatch),
                None => Error::of_file(msg!("input-no-puzzle")),
            });
        };
        let (mut notes, found) = (Vec::new(), self.cases.len());
        if let Some(said) = count.filter(|&said| said != found as u64) {
            notes.push(Note::CaseCount { said, found });
        }
        if let [first, more @ ..] = &self.skipped[..] {
            notes.push(Note::Skipped {
                first: Error::in_text(self.text, first),
                more: more.len(),
            });
        }
        notes.extend(self.unsure_row.map(|line| Note::UnsureRow { line }));
        let bare = matches!(&self.cases[..], [case] if is_bare(self.text, case));
        if let Some(only) = self.only {
            self.cases.retain(|case| case.case.puzzle() == only);
            if self.cases.is_empty() {
                return Err(Error::in_text(
                    self.text,
                    &Mismatch::new(first_header, msg!("input-other-puzzle", puzzle = only.id())),
                ));
            } else if self.cases.len() < found {
                notes.push(Note::OtherPuzzle {
                    only,
                    count: found - self.cases.len(),
                });
            }
        }
        Ok(Document {
            cases: self.cases,
            notes,
            bare,
        })
    }
}

/// Whether the text differs from the judge's format in nothing but spacing and commas.
fn is_bare(text: &str, case: &FileCase) -> bool {
    let is_kept = |&c: &char| !is_invisible(c) && c != ',';
    text.chars()
        .filter(is_kept)
        .eq(case.case.to_string().chars().filter(is_kept))
}
