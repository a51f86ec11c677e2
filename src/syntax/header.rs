//! The first line of a case: N, M and a third number.

use super::lines::split_prefix;
use super::number::Number;
use super::words::{offset, opens_remark, words};
use crate::grid::Size;

/// Words that a case's own number follows, as in `Case 1`.
const CASE_WORDS: &str =
    "case test tc input sample example ex 케이스 테스트 테케 입력 예제 예시 반례";
/// Room for a name and a time copied from a chat, in bytes.
const MAX_TAG_LENGTH: usize = 80;

/// What else is on a header's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeaderStyle {
    /// Nothing but a comment prefix, or more of the case: `// 4 4 6`.
    Bare,
    /// Words: `input: 4 4 6`.
    Labelled,
    /// The numbers open a list in code: `{4, 4, 6}`.
    InList,
}

/// Three numbers that may begin a case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header<'a> {
    pub(crate) line: &'a str,
    pub(crate) rows: Number<'a>,
    pub(crate) cols: Number<'a>,
    pub(crate) third: Number<'a>,
    pub(crate) style: HeaderStyle,
    /// The rest of the line, if more numbers follow the three.
    pub(crate) rest: Option<&'a str>,
}

impl<'a> Header<'a> {
    /// How many numbers a header has.
    pub(crate) const LENGTH: usize = 3;

    /// The ways to read a line as a header. `Case 1 4 4 6` gives `4 4 6` and then `1 4 4`.
    pub(crate) fn all_in(line: &'a str) -> [Option<Self>; 2] {
        [Self::after_tag(line), Self::parse(line)]
    }

    /// Finds three numbers side by side or, as in `N=4 M=5 K=3`, the only three.
    pub(crate) fn parse(line: &'a str) -> Option<Self> {
        let body = split_prefix(line).1;
        let mut words = words(body);
        let (mut latest, mut in_a_row, mut in_all, mut found) = ([None; 3], 0, 0, None);
        while let Some(word) = words.next() {
            let Some(number) = Number::parse(word) else {
                in_a_row = 0;
                continue;
            };
            latest = [latest[1], latest[2], Some(number)];
            (in_a_row, in_all) = (in_a_row + 1, in_all + 1);
            if in_a_row == 3 || in_all == 3 {
                found = Some((latest, words, in_a_row == 3));
            }
            let ends_search = |next| Number::parse(next).is_some() || opens_remark(next);
            if in_a_row == 3 && words.peek().is_some_and(ends_search) {
                break;
            }
        }
        let ([Some(rows), Some(cols), Some(third)], after, together) = found? else {
            return None;
        };
        if !together && (in_all > 3 || !body.contains([':', '='])) {
            return None;
        }
        let rest = after.peek().and_then(Number::parse).map(|_| after.rest);
        let before = line[..offset(line, rows.word)].trim_end();
        let has_words_after = rest.is_none() && after.peek().is_some();
        let style = if before.ends_with(['[', '{']) {
            HeaderStyle::InList
        } else if together && offset(body, rows.word) == 0 && !has_words_after {
            HeaderStyle::Bare
        } else {
            HeaderStyle::Labelled
        };
        Some(Self {
            line,
            rows,
            cols,
            third,
            style,
            rest,
        })
    }

    /// The header after a tag that `parse` would take for part of it: `Case 1`, `#1`, `[3:12]` or `ex)`.
    fn after_tag(line: &'a str) -> Option<Self> {
        // Most lines of prose and code leave here.
        line.bytes().filter(u8::is_ascii_digit).nth(2)?;
        let start = &line[..line.floor_char_boundary(MAX_TAG_LENGTH)];
        let bracket = start.rfind([']', ')']);
        let bracket = bracket.filter(|&at| !start[..at].contains(','));
        let case_number = || {
            let (label, rest) = start.split_at(start.find(|c: char| c.is_ascii_digit())?);
            let counts_cases = label.ends_with('#') || ends_in_case_word(label);
            let digits = rest.find(|c: char| !c.is_ascii_digit())?;
            counts_cases.then_some(label.len() + digits)
        };
        let after = |end: usize| {
            Self::parse(&line[end..])
                .filter(|header| line[end..].trim_start().starts_with(header.text()))
        };
        let header = bracket.and_then(|at| after(at + 1));
        Some(Self {
            line,
            style: HeaderStyle::Labelled,
            ..header.or_else(|| after(case_number()?))?
        })
    }

    pub(crate) fn is_bare(&self) -> bool {
        self.style == HeaderStyle::Bare
    }

    /// Whether its label ends in a word such as "input" or "case", or is `N=`.
    pub(crate) fn is_announced(&self) -> bool {
        let label = self.label().trim_matches(|c: char| !c.is_alphabetic());
        ends_in_case_word(label) || label == "N"
    }

    /// The size that it claims, which may be past the limits.
    pub(crate) fn size(&self) -> Size {
        Size::new(self.rows.count(), self.cols.count())
    }

    /// What stands before the first number.
    pub(crate) fn label(&self) -> &'a str {
        &self.line[..offset(self.line, self.rows.word)]
    }

    /// What stands after the third number.
    pub(crate) fn tail(&self) -> &'a str {
        &self.line[self.label().len() + self.text().len()..]
    }

    /// From the first number to the third.
    pub(crate) fn text(&self) -> &'a str {
        &self.line[self.label().len()..offset(self.line, self.third.word) + self.third.word.len()]
    }
}

/// Whether the last word of a text is one such as "input" or "example".
pub(crate) fn ends_in_case_word(text: &str) -> bool {
    let lower = text.trim_end().to_lowercase();
    CASE_WORDS.split(' ').any(|word| lower.ends_with(word))
}
