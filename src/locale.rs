//! Puts messages into English or Korean.
//!
//! The words are Fluent catalogues: the common ones in `assets/messages`, and each puzzle's own.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::puzzles::{self, catalogues};
use crate::text::{joined, printable};
use crate::view::{Emphasis, Message};

/// A message in words: `t!(locale, "key", name = value)`.
macro_rules! t {
    ($locale:expr, $($message:tt)*) => {
        $locale.say(&$crate::view::msg!($($message)*))
    };
}
pub(crate) use t;

const COMMON: [&str; 2] = catalogues!(
    "messages": "common" "input" "game" "viewer" "runner" "check" "compare" "gen" "export" "examples" "help"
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
pub(crate) enum Locale {
    En,
    Ko,
}

impl Locale {
    pub(crate) fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    fn of_locale(name: &str) -> Self {
        match name.split(['-', '_', '.']).next() {
            Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }

    /// Plain text is made printable, so a file's text can be passed as it is.
    pub(crate) fn say(self, message: &Message) -> String {
        match message {
            Message::Plain(text) => printable(text),
            Message::Cell(cell) => cell.to_string(),
            Message::Joined(parts, separator) => {
                joined(parts.iter().map(|part| self.say(part)), separator)
            }
            Message::Keyed(key, values) => self.translate(
                key,
                values.iter().map(|(name, value)| (*name, self.say(value))),
            ),
            Message::Styled(_, message) => self.say(message),
        }
    }

    /// The words of `say`, in pieces that each have their emphasis.
    pub(crate) fn pieces(self, message: &Message) -> Vec<(Option<Emphasis>, String)> {
        match message {
            Message::Plain(_) | Message::Cell(_) => vec![(None, self.say(message))],
            Message::Styled(outer, message) => {
                let pieces = self.pieces(message).into_iter();
                pieces
                    .map(|(inner, text)| (inner.or(Some(*outer)), text))
                    .collect()
            }
            Message::Joined(parts, separator) => {
                let parts: Vec<_> = parts.iter().map(|part| self.pieces(part)).collect();
                parts.join(&(None, (*separator).to_owned()))
            }
            Message::Keyed(key, values) => {
                // A styled value goes through Fluent as its number between two NULs, which no printable text holds.
                let placeholders =
                    values
                        .iter()
                        .enumerate()
                        .map(|(index, (name, value))| match value {
                            Message::Plain(_) | Message::Cell(_) => (*name, self.say(value)),
                            _ => (*name, format!("\0{index}\0")),
                        });
                let words = self.translate(key, placeholders);
                let piece = |(place, text): (usize, &str)| match text.parse::<usize>() {
                    Ok(index) if place % 2 == 1 => self.pieces(&values[index].1),
                    _ => vec![(None, text.to_owned())],
                };
                words.split('\0').enumerate().flat_map(piece).collect()
            }
        }
    }

    fn translate<'a>(self, key: &str, values: impl Iterator<Item = (&'a str, String)>) -> String {
        let bundle = &*BUNDLES[self as usize];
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
            ["ko", "ko-KR", "ko_KR.UTF-8"].map(Locale::of_locale),
            [Locale::Ko; 3]
        );
        assert_eq!(
            ["", "C", "en-US", "kok-IN"].map(Locale::of_locale),
            [Locale::En; 4]
        );
    }

    #[test]
    fn values_stay_text() {
        assert_eq!(
            t!(Locale::En, "io-failed", cause = "\x1b[2J"),
            "cannot read or write: \u{fffd}[2J"
        );
    }
}
