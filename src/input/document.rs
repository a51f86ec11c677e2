//! What a file holds, and how it is put together as the scan finds it.

use super::error::Error;
use crate::locale::Locale;
use crate::puzzles::{Answer, CaseRef, PuzzleRef};
use crate::syntax::{Mismatch, is_invisible, offset};
use crate::view::{Message, msg};

/// More notes on places than this would push the answers off the screen. The rest are counted.
const MAX_NOTES: usize = 5;

/// A case, and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileCase {
    pub(crate) case: CaseRef,
    /// What `--case` calls it, from 1. Broken cases count too.
    pub(crate) number: usize,
    /// The line of its header, from 1.
    pub(crate) line: usize,
    /// The answer written beside it, which may be stale.
    pub(crate) saved_answer: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BrokenCase {
    pub(crate) number: usize,
    pub(crate) error: Error,
}

/// A remark on a file that still reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note(Message);

impl Note {
    pub(crate) fn words(&self, locale: Locale) -> String {
        locale.say(&self.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Document {
    /// Never empty.
    pub(crate) cases: Vec<FileCase>,
    /// A note names the first of these. `input::read` refuses a file that has any.
    pub(crate) broken: Vec<BrokenCase>,
    /// A few at most, however many cases there are.
    pub(crate) notes: Vec<Note>,
    /// The file is one case and nothing else, so writing that case over it loses no other text.
    pub(crate) bare: bool,
}

impl Document {
    /// A file that is one case and nothing else.
    pub(super) fn of_bare(case: CaseRef, line: usize) -> Self {
        let found = FileCase {
            case,
            number: 1,
            line,
            saved_answer: None,
        };
        Self {
            cases: vec![found],
            bare: true,
            ..Self::default()
        }
    }
}

/// A document in the making. Its cases are of every puzzle until `finish`.
#[derive(Default)]
pub(super) struct Builder<'a> {
    pub(super) text: &'a str,
    pub(super) document: Document,
    /// The puzzle that each broken case seems to be of.
    broken_puzzles: Vec<Option<PuzzleRef>>,
    /// The header of the first case, and the number above it.
    first: Option<(&'a str, Option<u64>)>,
    /// How many notes on places there are, with those left out.
    places: usize,
    /// An offset and the line feeds before it, so that each is counted once.
    counted: (usize, usize),
}

impl<'a> Builder<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// How many cases there are so far, good or broken.
    pub(super) fn count(&self) -> usize {
        self.document.cases.len() + self.document.broken.len()
    }

    /// The line of a slice, from 1.
    pub(super) fn line_of(&mut self, part: &str) -> usize {
        let at = offset(self.text, part);
        let (from, before) = Some(self.counted)
            .filter(|&(from, _)| from <= at)
            .unwrap_or_default();
        let between = memchr::memchr_iter(b'\n', &self.text.as_bytes()[from..at]);
        self.counted = (at, before + between.count());
        self.counted.1 + 1
    }

    /// A number above the first header counts the cases, unless they are numbered 1, 2 and so on.
    pub(super) fn begin_case(&mut self, header: &'a str, number_above: Option<u64>) {
        match (&mut self.first, number_above) {
            (None, _) => self.first = Some((header, number_above)),
            (Some((_, count @ Some(1))), Some(2)) => *count = None,
            _ => {}
        }
    }

    pub(super) fn add_case(&mut self, case: CaseRef, header: &str) {
        let (number, line) = (self.count() + 1, self.line_of(header));
        log::debug!("line {line} begins a case of {:?}", case.puzzle());
        self.document.cases.push(FileCase {
            case,
            number,
            line,
            saved_answer: None,
        });
    }

    pub(super) fn add_broken(&mut self, puzzle: Option<PuzzleRef>, mismatch: &Mismatch) {
        let (number, error) = (self.count() + 1, Error::in_text(self.text, mismatch));
        self.document.broken.push(BrokenCase { number, error });
        self.broken_puzzles.push(puzzle);
    }

    /// Adds a note on a place, unless there are enough.
    pub(super) fn note(&mut self, message: impl FnOnce(&mut Self) -> Message) {
        self.places += 1;
        if self.places <= MAX_NOTES {
            let note = Note(message(self));
            self.document.notes.push(note);
        }
    }

    /// The file has at least one case, good or broken. With `only`, those of other puzzles are left out.
    pub(super) fn finish(mut self, only: Option<PuzzleRef>) -> Result<Document, Error> {
        let (found, (header, said)) = (self.count(), self.first.unwrap_or((self.text, None)));
        self.document.bare =
            matches!(&self.document.cases[..], [found] if is_bare(self.text, &found.case));
        if let Some(only) = only {
            self.keep_only(only);
        }
        let (left_out, puzzle) = (found - self.count(), only.map_or("", |only| only.id()));
        let mut document = self.document;
        let first_broken = document.broken.first();
        if document.cases.is_empty() {
            let other = Mismatch::new(header, msg!("input-other-puzzle", puzzle));
            return Err(first_broken.map_or_else(
                || Error::in_text(self.text, &other),
                |broken| broken.error.clone(),
            ));
        }
        let (more, count) = (self.places.saturating_sub(MAX_NOTES), document.broken.len());
        let notes = [
            (more > 0).then(|| msg!("more-notes", count = more)),
            said.filter(|&said| said != found as u64)
                .map(|said| msg!("input-note-count", said, found)),
            (left_out > 0).then(|| msg!("input-note-other", puzzle, count = left_out)),
            first_broken.map(|BrokenCase { number, error }| {
                msg!("input-note-broken", number, count, cause = error.message())
            }),
        ];
        document.notes.extend(notes.into_iter().flatten().map(Note));
        Ok(document)
    }

    /// Drops the cases of other puzzles, and numbers the rest again.
    fn keep_only(&mut self, only: PuzzleRef) {
        let Document { cases, broken, .. } = &mut self.document;
        cases.retain(|found| found.case.puzzle() == only);
        let mut puzzles = self.broken_puzzles.iter();
        broken.retain(|_| {
            puzzles
                .next()
                .is_some_and(|puzzle| puzzle.is_none_or(|puzzle| puzzle == only))
        });
        let numbers = cases.iter_mut().map(|found| &mut found.number);
        let numbers = itertools::merge(numbers, broken.iter_mut().map(|broken| &mut broken.number));
        numbers.zip(1..).for_each(|(number, new)| *number = new);
    }
}

/// Whether the text differs from the judge's format in nothing but spacing and commas.
fn is_bare(text: &str, case: &CaseRef) -> bool {
    let is_kept = |&c: &char| !is_invisible(c) && c != ',';
    text.chars()
        .filter(is_kept)
        .eq(case.to_string().chars().filter(is_kept))
}
