//! Why a file is refused, with a copy of the text that shows it.

use crate::locale::Locale;
use crate::syntax::{Mismatch, is_invisible, offset};
use crate::text::printable;
use crate::view::{Message, msg};

/// How many characters are kept before a place, within it and after it. No terminal shows more.
const MAX_KEPT_CHARS: usize = 200;
/// More lines than this between a header and a place are folded away.
const MAX_SHOWN_LINES: usize = 8;
/// The renderer is given an empty line for each folded one, so a header further away is left out.
const MAX_FOLDED_LINES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Error {
    cause: Message,
    pub(super) places: Option<Box<Places>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Places {
    pub(super) at: Place,
    is_cell: bool,
    pub(super) against: Option<Against>,
}

/// The header's number that the text disagrees with, on an earlier line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Against {
    pub(super) letter: char,
    pub(super) place: Place,
    /// The lines down to the place, unless they are too many to show.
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
                &before[before
                    .char_indices()
                    .nth_back(MAX_KEPT_CHARS)
                    .map_or(0, |(at, _)| at)..],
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
            .nth(MAX_KEPT_CHARS)
            .map_or(text.len(), |(at, _)| at)],
    )
}

impl Error {
    pub(super) fn of_file(cause: Message) -> Self {
        Self {
            cause,
            places: None,
        }
    }

    pub(super) fn in_text(text: &str, mismatch: &Mismatch) -> Self {
        let at = Place::new(text, mismatch.at);
        let against = mismatch.against.and_then(|(letter, word)| {
            let place = Place::new(text, word);
            let count = at
                .line
                .checked_sub(place.line + 1)
                .filter(|&count| count <= MAX_FOLDED_LINES)?;
            let below = text[offset(text, word)..].split('\n').skip(1);
            let between =
                (count <= MAX_SHOWN_LINES).then(|| below.take(count).map(start).collect());
            Some(Against {
                letter,
                place,
                between,
            })
        });
        let is_cell = mismatch.is_cell;
        Self {
            cause: mismatch.cause.clone(),
            places: Some(Box::new(Places {
                at,
                is_cell,
                against,
            })),
        }
    }

    /// One line with the place and the cause.
    pub(crate) fn summary(&self, locale: Locale) -> String {
        locale.say(&self.message())
    }

    pub(super) fn message(&self) -> Message {
        let Some(places) = &self.places else {
            return self.cause.clone();
        };
        let Place { line, column, .. } = places.at;
        if places.is_cell {
            return msg!("input-at-column", line, column, cause = self.cause);
        }
        msg!("input-at-line", line, cause = self.cause)
    }

    /// The key of the cause's message.
    pub(super) fn key(&self) -> &str {
        match &self.cause {
            Message::Keyed(key, _) => key,
            _ => "",
        }
    }

    /// What to do about it.
    pub(super) fn advice(&self) -> Message {
        match &self.cause {
            Message::Keyed(key, values) => Message::Keyed(format!("advice-{key}"), values.clone()),
            other => other.clone(),
        }
    }
}
