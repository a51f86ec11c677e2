//! Text that is safe to show, measured in terminal columns.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// One line that a terminal shows and never obeys. Hangul is composed, since macOS names files in NFD.
pub(crate) fn printable(text: &str) -> String {
    text.nfc()
        .map(|c| match c {
            '\t' => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}' => {
                '\u{fffd}'
            }
            c if c.is_control() => '\u{fffd}',
            c => c,
        })
        .collect()
}

pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// The text with spaces after it, to fill the columns.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The text, cut short with an ellipsis if it is wider than the columns.
pub(crate) fn clip(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < columns
    };
    text.chars()
        .take_while(fits)
        .chain((columns > 0).then_some('…'))
        .collect()
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_become_plain_text() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}b\tc\n\u{202e}"),
            "a\u{fffd}[2J\u{fffd}b c\u{fffd}\u{fffd}"
        );
    }

    #[test]
    fn decomposed_hangul_is_composed() {
        assert_eq!(
            printable("\u{1111}\u{1169}\u{1110}\u{1161}\u{11b8}"),
            "포탑"
        );
    }

    #[test]
    fn wide_characters_count_twice() {
        assert_eq!(pad("포탑", 6), "포탑  ");
        assert_eq!(clip("포탑 부수기", 7), "포탑 …");
        assert_eq!(clip("포탑", 4), "포탑");
    }
}
