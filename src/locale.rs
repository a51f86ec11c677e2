//! Puts messages into English or Korean.
//!
//! The words are Fluent catalogues: the common ones in `assets/messages`, and each puzzle's own.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use itertools::Itertools;

use crate::grid::Cell;
use crate::puzzles::{self, catalogues};
use crate::text::printable;
use crate::view::{Emphasis, Message};

/// A message in words: `t!(locale, "key", name = value)`.
macro_rules! t {
    ($locale:expr, $($message:tt)*) => {
        $locale.say(&$crate::view::msg!($($message)*))
    };
}
pub(crate) use t;

const COMMON: [&str; 2] = catalogues!(
    "messages": "common" "input" "game" "viewer" "runner" "record" "check" "compare" "gen" "export" "examples" "help"
);

type Bundle = FluentBundle<FluentResource>;

/// Each is parsed on first use, so that a run which says nothing pays nothing.
static BUNDLES: [LazyLock<Bundle>; 2] = [
    LazyLock::new(|| bundle(0, "en")),
    LazyLock::new(|| bundle(1, "ko")),
];

fn bundle(index: usize, code: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
    // Terminals draw the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    let of_puzzles = puzzles::ALL.iter().map(|puzzle| puzzle.info().messages);
    for sources in of_puzzles.chain([COMMON]) {
        let parsed = FluentResource::try_new(sources[index].to_owned());
        bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Lang {
    En,
    Ko,
}

impl Lang {
    pub(crate) fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    fn of_locale(name: &str) -> Self {
        match name.split(['-', '_', '.']).next() {
            Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }
}

/// How the user reads: their language, and where they start counting rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locale {
    pub(crate) lang: Lang,
    pub(crate) zero_based: bool,
}

/// Some words that have one emphasis.
pub(crate) type Piece = (Option<Emphasis>, String);

impl Locale {
    pub(crate) const ENGLISH: Self = Self::of(Lang::En);
    #[cfg(test)]
    pub(crate) const KOREAN: Self = Self::of(Lang::Ko);

    pub(crate) const fn of(lang: Lang) -> Self {
        Self {
            lang,
            zero_based: false,
        }
    }

    /// The number to show for a row or a column.
    pub(crate) fn index(self, from_zero: usize) -> usize {
        from_zero + usize::from(!self.zero_based)
    }

    /// Reads a cell as it is shown, such as `5,7` or `(5, 7)`.
    pub(crate) fn cell(self, text: &str) -> Option<Cell> {
        let numbers = text
            .split([',', ' ', '(', ')'])
            .filter(|part| !part.is_empty());
        let (row, col) = numbers
            .map(|part| part.parse::<usize>().ok()?.checked_sub(self.index(0)))
            .collect_tuple()?;
        Some(Cell::new(row?, col?))
    }

    /// Plain text is made printable, so a file's text can be passed as it is.
    pub(crate) fn say(self, message: &Message) -> String {
        self.pieces(message)
            .into_iter()
            .map(|(_, text)| text)
            .collect()
    }

    /// The words of `say`, in pieces that each have their emphasis.
    pub(crate) fn pieces(self, message: &Message) -> Vec<Piece> {
        let mut pieces = Vec::new();
        self.push(message, &mut pieces);
        pieces
    }

    fn push(self, message: &Message, pieces: &mut Vec<Piece>) {
        match message {
            Message::Plain(text) => pieces.push((None, printable(text))),
            Message::Cell(cell) => pieces.push((
                None,
                format!("({},{})", self.index(cell.row), self.index(cell.col)),
            )),
            Message::Indices(sum, count) => {
                pieces.push((None, (sum + count * self.index(0)).to_string()));
            }
            Message::Styled(emphasis, message) => self.push_styled(*emphasis, message, pieces),
            Message::Joined(parts, separator) => {
                for (index, part) in parts.iter().enumerate() {
                    pieces.extend(
                        (index > 0 && !separator.is_empty())
                            .then(|| (None, (*separator).to_owned())),
                    );
                    self.push(part, pieces);
                }
            }
            Message::Keyed(key, values) => self.push_translated(key, values, pieces),
        }
    }

    fn push_styled(self, outer: Emphasis, message: &Message, pieces: &mut Vec<Piece>) {
        let first = pieces.len();
        self.push(message, pieces);
        for (inner, _) in &mut pieces[first..] {
            *inner = match (*inner, outer) {
                (Some(Emphasis::KeyWord(None)), Emphasis::KeyWords(tone)) => {
                    Some(Emphasis::KeyWord(Some(tone)))
                }
                (None, Emphasis::KeyWords(_)) => None,
                (inner, outer) => inner.or(Some(outer)),
            };
        }
    }

    fn push_translated(self, key: &str, values: &[(&str, Message)], pieces: &mut Vec<Piece>) {
        // Fluent selects on numbers and ids, so it is given those. Any other value goes through it as its place
        // between two NULs. So the value keeps its styles, and the `**` in a file's name marks no key word.
        let is_id = |text: &str| {
            text.bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        };
        let given = values
            .iter()
            .enumerate()
            .map(|(index, (name, value))| match value {
                Message::Plain(text) if is_id(text) => (*name, text.clone()),
                _ => (*name, format!("\0{index}\0")),
            });
        for (place, part) in self.translate(key, given).split("**").enumerate() {
            let first = pieces.len();
            for (place, text) in part.split('\0').enumerate() {
                match text.parse::<usize>() {
                    Ok(index) if place % 2 == 1 => self.push(&values[index].1, pieces),
                    _ => pieces.push((None, text.to_owned())),
                }
            }
            for (emphasis, _) in pieces[first..].iter_mut().filter(|_| place % 2 == 1) {
                emphasis.get_or_insert(Emphasis::KeyWord(None));
            }
        }
    }

    fn translate<'a>(self, key: &str, values: impl Iterator<Item = (&'a str, String)>) -> String {
        let bundle = &*BUNDLES[self.lang as usize];
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message for {key}");
        let Some(pattern) = pattern else {
            return key.to_owned();
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in values {
            // Fluent's numbers are floats, which would round a large number.
            // Only 1 needs to be a number, to select the singular.
            arguments.set(
                name,
                if value == "1" {
                    FluentValue::from(1)
                } else {
                    value.into()
                },
            );
        }
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        words.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_locales_choose_korean() {
        assert_eq!(
            ["ko", "ko-KR", "ko_KR.UTF-8"].map(Lang::of_locale),
            [Lang::Ko; 3]
        );
        assert_eq!(
            ["", "C", "en-US", "kok-IN"].map(Lang::of_locale),
            [Lang::En; 4]
        );
    }

    #[test]
    fn values_stay_text() {
        assert_eq!(
            t!(Locale::ENGLISH, "io-failed", cause = "\x1b[2J"),
            "cannot read or write: \u{fffd}[2J"
        );
    }
}
