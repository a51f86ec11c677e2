//! A refusal, with as much of the text as it takes to show it.

use super::fault::Fault;
use super::reading::Problem;
use super::words::{is_invisible, offset};
use crate::locale::{Locale, t};
use crate::text::{clip, printable};

/// How many characters of a line are kept on each side of a place, and within it.
const KEPT: usize = 200;
/// How many lines between a header and a fault are shown, and how many are folded before the header is left out.
const MOST_SHOWN: usize = 8;
const MOST_FOLDED: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Error {
    pub(super) fault: Fault,
    pub(super) places: Option<Box<Places>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Places {
    pub(super) at: Place,
    pub(super) against: Option<Against>,
}

/// The number that is not met, in a header on an earlier line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Against {
    pub(super) letter: char,
    pub(super) place: Place,
    /// The lines down to the fault, unless they are too many to show.
    pub(super) between: Option<Vec<String>>,
}

/// A marked part of a line, made printable. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) before: String,
    pub(super) marked: String,
    pub(super) after: String,
}

impl Place {
    fn new(text: &str, part: &str) -> Self {
        let trimmed = part.trim_matches(is_invisible);
        let (head, rest) = text.split_at(offset(text, trimmed));
        let before = &head[head.rfind('\n').map_or(0, |end| end + 1)..];
        let line = &rest[..rest.find('\n').unwrap_or(rest.len())];
        let (marked, after) = line.split_at(trimmed.len().min(line.len()));
        Self {
            line: memchr::memchr_iter(b'\n', head.as_bytes()).count() + 1,
            column: before.chars().count() + 1,
            before: printable(
                &before[before.char_indices().nth_back(KEPT).map_or(0, |(at, _)| at)..],
            ),
            marked: start(marked),
            after: start(after),
        }
    }
}

fn start(text: &str) -> String {
    printable(
        &text[..text
            .char_indices()
            .nth(KEPT)
            .map_or(text.len(), |(at, _)| at)],
    )
}

impl Error {
    pub(super) fn of_file(fault: Fault) -> Self {
        Self {
            fault,
            places: None,
        }
    }

    pub(super) fn in_text(text: &str, problem: &Problem) -> Self {
        let at = Place::new(text, problem.at);
        let against = problem.against.and_then(|(letter, word)| {
            let place = Place::new(text, word);
            let count = at
                .line
                .checked_sub(place.line + 1)
                .filter(|&count| count <= MOST_FOLDED)?;
            let below = text[offset(text, word)..].split('\n').skip(1);
            let between = (count <= MOST_SHOWN).then(|| below.take(count).map(start).collect());
            Some(Against {
                letter,
                place,
                between,
            })
        });
        let places = Places { at, against };
        Self {
            fault: problem.fault.clone(),
            places: Some(Box::new(places)),
        }
    }

    /// One line with the place and the cause.
    pub(crate) fn summary(&self, locale: Locale) -> String {
        let cause = self.cause(locale);
        match (&self.places, &self.fault) {
            (None, _) => cause,
            (Some(places), Fault::Symbol | Fault::Player { .. }) => {
                t!(
                    locale,
                    "input-at-column",
                    line = places.at.line,
                    column = places.at.column,
                    cause = cause
                )
            }
            (Some(places), _) => t!(
                locale,
                "input-at-line",
                line = places.at.line,
                cause = cause
            ),
        }
    }

    fn cause(&self, locale: Locale) -> String {
        self.fault.cause(
            locale,
            &clip(
                self.places.as_ref().map_or("", |places| &places.at.marked),
                24,
            ),
        )
    }
}
