//! Text that is safe to show, measured in terminal columns.

use std::fmt::Display;
use std::ops::Range;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// One line that a terminal shows and never obeys. Hangul is composed, since macOS names files in NFD.
pub(crate) fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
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
    match columns.checked_sub(1) {
        _ if width(text) <= columns => text.to_owned(),
        Some(room) => format!("{}…", text.unicode_truncate(room).0),
        None => String::new(),
    }
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().join(separator)
}

/// A number in about four columns: 9999, 10k, 499k, 16M, 1e9.
pub(crate) fn short(number: u64) -> String {
    match number {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..1_000_000_000 => format!("{}M", number / 1_000_000),
        _ => format!(
            "{}e{}",
            number / 10_u64.pow(number.ilog10()),
            number.ilog10()
        ),
    }
}

/// Breaks text into lines no wider than `room`, and gives each line's place in the text.
///
/// Lines break at spaces, so that Korean words stay whole. Only a word wider than the room is split.
/// `measure` gives the width of a piece of text: `width` for a terminal, or pixels for a picture.
pub(crate) fn wrap(text: &str, room: usize, measure: impl Fn(&str) -> usize) -> Vec<Range<usize>> {
    let (mut lines, mut line) = (Vec::new(), 0..0);
    let mut start = 0;
    for word in text.split_inclusive([' ', '\n']) {
        let word_end = start + word.trim_end().len();
        let ends: Vec<usize> = if measure(word.trim_end()) > room {
            (start + 1..=word_end)
                .filter(|&end| text.is_char_boundary(end))
                .collect()
        } else {
            vec![word_end]
        };
        let mut from = start;
        for end in ends.into_iter().filter(|&end| end > start) {
            if !line.is_empty() && measure(&text[line.start..end]) > room {
                lines.push(std::mem::replace(&mut line, from..from));
            }
            (line.end, from) = (end, end);
        }
        start += word.len();
        if word.ends_with('\n') {
            lines.push(std::mem::replace(&mut line, start..start));
        }
    }
    lines.push(line);
    lines
}

/// Wraps styled pieces of text as one paragraph.
pub(crate) fn wrap_styled<S: Clone>(
    pieces: &[(S, String)],
    room: usize,
    measure: impl Fn(&str) -> usize,
) -> Vec<Vec<(S, String)>> {
    let text = joined(pieces.iter().map(|(_, text)| text), "");
    let pieces_in = |line: Range<usize>| {
        let mut end = 0;
        let part = |(style, piece): &(S, String)| {
            let start = end;
            end += piece.len();
            let shared = start.max(line.start)..end.min(line.end);
            (!shared.is_empty()).then(|| (style.clone(), text[shared].to_owned()))
        };
        pieces.iter().filter_map(part).collect()
    };
    wrap(&text, room, measure)
        .into_iter()
        .map(pieces_in)
        .collect()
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

    fn lines(text: &str, columns: usize) -> Vec<&str> {
        wrap(text, columns, width)
            .into_iter()
            .map(|line| &text[line])
            .collect()
    }

    #[test]
    fn lines_break_at_spaces_and_only_a_long_word_is_split() {
        assert_eq!(
            lines("가장 약한 포탑이 공격", 9),
            ["가장 약한", "포탑이", "공격"]
        );
        assert_eq!(
            lines("  a  b\n\ncdefgh i", 6),
            ["  a  b", "", "cdefgh", "i"]
        );
        assert_eq!(lines("abcdefgh", 3), ["abc", "def", "gh"]);
        assert_eq!(lines("", 3), [""]);
    }

    #[test]
    fn a_style_carries_over_a_line_break() {
        let pieces = [(1, "one ".to_owned()), (2, "two three".to_owned())];
        let expected = [
            vec![(1, "one ".to_owned()), (2, "two".to_owned())],
            vec![(2, "three".to_owned())],
        ];
        assert_eq!(wrap_styled(&pieces, 8, width), expected);
    }
}
