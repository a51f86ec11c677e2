//! Why some text is not a case.

use super::number::Number;
use crate::limits::Limit;
use crate::text::{clip, printable};
use crate::view::{Message, msg};

/// A longer word would push the cause off a message's first line.
const MAX_QUOTED_COLUMNS: usize = 24;

/// A cause, and the slices of the file that show it.
#[derive(Clone, Debug)]
pub(crate) struct Mismatch<'a> {
    /// The catalogues also hold what to do about it, under the same key with `advice-` in front.
    pub(crate) cause: Message,
    pub(crate) at: &'a str,
    /// `at` is one cell of a row, so the message gives its column too.
    pub(crate) is_cell: bool,
    /// The header's number that the text disagrees with, and its letter.
    pub(crate) against: Option<(char, &'a str)>,
}

impl<'a> Mismatch<'a> {
    pub(crate) fn new(at: &'a str, cause: Message) -> Self {
        Self {
            cause,
            at,
            is_cell: false,
            against: None,
        }
    }

    pub(crate) fn against(mut self, letter: char, number: Number<'a>) -> Self {
        self.against = Some((letter, number.word));
        self
    }

    /// Whether the cause is the message with this key.
    pub(crate) fn is(&self, key: &str) -> bool {
        matches!(&self.cause, Message::Keyed(own, _) if own == key)
    }

    pub(crate) fn not_a_number(word: &'a str) -> Self {
        Self::new(word, msg!("input-not-a-number", word = quoted(word)))
    }

    /// Reads a word as a number within a limit.
    pub(crate) fn check(word: &'a str, limit: Limit) -> Result<u64, Self> {
        let number = Number::parse(word).ok_or_else(|| Self::not_a_number(word))?;
        // Where a dot groups thousands, `3.000` is three thousand.
        if word.ends_with(".000") {
            return Err(Self::new(
                word,
                msg!("input-dot-thousands", word = quoted(word)),
            ));
        }
        let key = match limit.check(number.value) {
            _ if number.negative => "input-negative",
            Ok(()) => return Ok(number.value),
            Err(_) => "input-out-of-range",
        };
        let (what, (min, max), (low, high)) = (limit.noun(), limit.allowed, limit.judged);
        let cause = msg!(key, what, word = quoted(word), min, max, low, high);
        Err(Self::new(word, cause))
    }
}

/// A word of the file, short enough to quote in a message.
pub(crate) fn quoted(word: &str) -> String {
    clip(&printable(word), MAX_QUOTED_COLUMNS)
}
