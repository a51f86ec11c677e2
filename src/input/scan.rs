//! The search through a whole text for its cases.

use super::answer::{Search, plain_numbers};
use super::detect::{Above, Detector, answer_length};
use super::fault::Fault;
use super::header::{Header, Headers};
use super::lines::{Lines, marks};
use super::orphan::Watch;
use super::reading::{Found, Problem, Reading, Weight};
use super::words::{is_invisible, offset, row_length};
use super::{Document, Error, FileCase, Note, companion};
use crate::puzzle::Kind;

/// These bound the memory for cases, and the time spent under lines that only look like headers.
const MOST_CASES: usize = 100_000;
pub(super) const MOST_STRAYS: usize = 25_000;

pub(super) fn read(text: &str, only: Option<Kind>) -> Result<Document, Error> {
    if text.chars().all(is_invisible) {
        return Err(Error::of_file(Fault::Empty));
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
    .map_err(|problem| Error::in_text(text, &problem))?;
    if scan.cases.is_empty()
        && let Some(document) = read_as_judged(text, only)
    {
        return Ok(document);
    }
    scan.finish()
}

/// A short file of nothing but one case's values, with line breaks anywhere, as `cin` would take it.
fn read_as_judged(text: &str, only: Option<Kind>) -> Option<Document> {
    const LONGEST: usize = 1 << 16;
    let line = (text.len() <= LONGEST && text.contains('\n')).then(|| text.replace('\n', " "))?;
    let mut document = read(&line, only).ok().filter(|document| document.bare)?;
    let case = document
        .cases
        .first_mut()
        .filter(|case| case.case.size().rows.min(case.case.size().cols) >= 3)?;
    case.line += text[..text.len() - text.trim_start().len()]
        .matches('\n')
        .count();
    Some(document)
}

#[derive(Default)]
struct Scan<'a> {
    text: &'a str,
    only: Option<Kind>,
    cases: Vec<FileCase>,
    previous: Option<crate::puzzle::Puzzle>,
    /// The header of the first case, and the number above it.
    first: Option<(&'a str, Option<u64>)>,
    /// The lines tried as headers, those of cases included.
    headers: usize,
    /// The first of the weightiest near misses.
    near_miss: Option<(Weight, Problem<'a>)>,
    doubts: usize,
    /// The line of the first last row that may be an answer.
    unsure_row: Option<usize>,
    watch: Watch<'a>,
    /// An offset and the line feeds before it, so that each is counted once.
    counted: (usize, usize),
}

impl<'a> Scan<'a> {
    /// A test says that it is a case, so anything less is an error.
    fn test(&mut self, test: &companion::Test<'a>) -> Result<(), Problem<'a>> {
        let before = self.cases.len();
        self.near_miss = None;
        self.watch.forget();
        self.part(test.input())?;
        match (&mut self.cases[before..], self.near_miss.take()) {
            (_, Some((Weight::Doubtful, problem))) | ([], Some((_, problem))) => {
                return Err(problem);
            }
            ([], None) => return Err(Problem::new(Fault::NoPuzzle, test.input())),
            ([case], _) => {
                let numbers = test.output().and_then(|output| {
                    plain_numbers(Lines::new(output).next()?.text, case.case.answer_length())
                });
                case.saved_answer = numbers.or(case.saved_answer.take());
            }
            _ => {}
        }
        Ok(())
    }

    fn part(&mut self, text: &'a str) -> Result<(), Problem<'a>> {
        let mut lines = Lines::new(text);
        // The line above if it is a row of numbers: its text, its length, and what is above it.
        let mut row: Option<(&str, usize, Above)> = None;
        let mut otherwise = Above::Nothing;
        while let Some(line) = lines.next() {
            // Full-width digits start with 0xEF.
            let has_digit = line
                .text
                .bytes()
                .any(|byte| byte.is_ascii_digit() || byte == 0xef);
            let length = match line.text.len() {
                _ if !has_digit => None,
                ..3 => Some(1),
                _ => row_length(marks(line.text).1),
            };
            let in_a_grid = line.gap == 0 && row.is_some_and(|(_, above, _)| Some(above) == length);
            let above = if in_a_grid { Above::Grid } else { otherwise };
            let count = row
                .filter(|&(_, length, above)| length == 1 && above != Above::Grid)
                .map(|(text, ..)| text);
            (row, otherwise) = (
                length.map(|length| (line.text, length, above)),
                Above::Other,
            );
            if in_a_grid && length >= Some(3) {
                self.watch.forget();
            } else if let Some(problem) =
                self.watch
                    .see(line, has_digit, lines, self.previous.as_ref())
            {
                self.miss(Weight::Doubtful, problem);
            }
            // Inside a grid only a row of three, or a whole case on a line, can begin anything.
            let is_inner_row = in_a_grid && length.is_some_and(|length| length != 3 && length < 9);
            if !has_digit || is_inner_row || line.text.len() < 3 {
                continue;
            }
            let headers = Headers::of(line.text);
            if headers.whole.or(headers.tagged).is_none()
                && length.is_none_or(|length| !(2..=5).contains(&length))
            {
                continue;
            }
            if self.headers - self.cases.len() == MOST_STRAYS {
                return Err(Problem::new(
                    Fault::TooManyHeaders { most: MOST_STRAYS },
                    line.text,
                ));
            }
            self.headers += 1;
            let (header, reading) = self.detector().read(line.text, &headers, lines, above);
            if matches!(
                reading,
                Reading::Case(_) | Reading::Broken(Weight::Doubtful, _)
            ) {
                self.watch.forget();
            }
            match (reading, header) {
                (Reading::Case(_), _) if self.cases.len() == MOST_CASES => {
                    return Err(Problem::new(
                        Fault::TooManyCases { most: MOST_CASES },
                        line.text,
                    ));
                }
                (Reading::Case(found), Some(header)) => {
                    let number = count
                        .and_then(|text| plain_numbers(text, 1))
                        .map(|count| count.0[0]);
                    self.note_count(&header, number);
                    (lines, row) = (self.keep(&header, number, found), None);
                }
                (Reading::Broken(Weight::Sure, problem), _) => return Err(problem),
                (Reading::Broken(weight, problem), _) => self.miss(weight, problem),
                _ => {}
            }
        }
        Ok(())
    }

    fn miss(&mut self, weight: Weight, problem: Problem<'a>) {
        self.doubts += usize::from(weight == Weight::Doubtful);
        if self
            .near_miss
            .as_ref()
            .is_none_or(|(best, _)| weight > *best)
        {
            self.near_miss = Some((weight, problem));
        }
    }

    /// A number above the first header counts the cases, unless they are numbered 1, 2 and so on.
    fn note_count(&mut self, header: &Header<'a>, number: Option<u64>) {
        match (&mut self.first, number) {
            (None, _) => self.first = Some((header.text(), number)),
            (Some((_, count @ Some(1))), Some(2)) => *count = None,
            _ => {}
        }
    }

    fn detector(&self) -> Detector<'_> {
        Detector {
            only: self.only,
            previous: self.previous.as_ref(),
        }
    }

    /// Keeps a case with its answer, and gives the place to go on from.
    fn keep(&mut self, header: &Header<'a>, number: Option<u64>, found: Found<'a>) -> Lines<'a> {
        let at = offset(self.text, header.line);
        let (from, before) = self.counted;
        self.counted = (
            at,
            before + memchr::memchr_iter(b'\n', &self.text.as_bytes()[from..at]).count(),
        );
        let length = answer_length(&found.puzzle);
        self.previous = Some(found.puzzle.clone());
        self.cases.push(FileCase {
            case: found.puzzle.into_ref(),
            line: self.counted.1 + 1,
            saved_answer: None,
        });

        let detector = self.detector();
        let begins_case = |lines, called_answer| detector.begins_case(lines, called_answer);
        let cases = self.cases.len();
        let search = Search {
            length,
            cases,
            numbered: number == Some(cases as u64),
            begins_case: &begins_case,
        };
        let Some(saved) = search.run(found.after) else {
            if let (None, Some(row)) = (self.unsure_row, found.unsure_row) {
                self.unsure_row =
                    Some(self.text[..offset(self.text, row)].matches('\n').count() + 1);
            }
            return found.after;
        };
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
            return Err(self
                .near_miss
                .map_or(Error::of_file(Fault::NoPuzzle), |(_, problem)| {
                    Error::in_text(self.text, &problem)
                }));
        };
        let (mut notes, found) = (Vec::new(), self.cases.len());
        if let Some(said) = count.filter(|&said| said != found as u64) {
            notes.push(Note::CaseCount { said, found });
        }
        if let Some((Weight::Doubtful, problem)) = &self.near_miss {
            notes.push(Note::Skipped {
                first: Error::in_text(self.text, problem),
                more: self.doubts - 1,
            });
        }
        notes.extend(self.unsure_row.map(|line| Note::UnsureRow { line }));
        let bare = matches!(&self.cases[..], [case] if is_bare(self.text, case));
        if let Some(only) = self.only {
            self.cases
                .retain(|case| case.case.puzzle() == only.to_ref());
            if self.cases.is_empty() {
                return Err(Error::in_text(
                    self.text,
                    &Problem::new(Fault::OtherPuzzle(only), first_header),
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
    let ink = |&c: &char| !is_invisible(c) && c != ',';
    text.chars()
        .filter(ink)
        .eq(case.case.to_string().chars().filter(ink))
}
