//! Lines with three numbers, any of which may begin a case.

use super::lines::marks;
use super::words::{Number, offset, opens_remark, words};
use crate::grid::Size;

const CASE_WORDS: &str =
    "case test tc input sample example ex 케이스 테스트 테케 입력 예제 예시 반례";

/// What else is on the header's line. The more there is, the more the board must prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dress {
    /// A comment prefix at most.
    Plain,
    Labelled,
    /// The numbers open a list, as in code.
    Listed,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Header<'a> {
    pub(super) line: &'a str,
    pub(super) rows: Number<'a>,
    pub(super) cols: Number<'a>,
    /// K or P.
    pub(super) third: Number<'a>,
    pub(super) dress: Dress,
    /// The rest of the line, if more numbers follow the three.
    pub(super) glued: Option<&'a str>,
}

/// The ways to read one line as a header.
#[derive(Clone, Copy, Debug)]
pub(super) struct Headers<'a> {
    pub(super) whole: Option<Header<'a>>,
    pub(super) tagged: Option<Header<'a>>,
}

impl<'a> Headers<'a> {
    pub(super) fn of(line: &'a str) -> Self {
        Self {
            whole: Header::parse(line),
            tagged: Header::after_tag(line),
        }
    }
}

impl<'a> Header<'a> {
    /// Finds three numbers side by side or, as in `N=4 M=5 K=3`, the only three.
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let body = marks(line).1;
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
            if in_a_row == 3
                && words
                    .peek()
                    .is_some_and(|next| Number::parse(next).is_some() || opens_remark(next))
            {
                break;
            }
        }
        let ([Some(rows), Some(cols), Some(third)], after, together) = found? else {
            return None;
        };
        if !together && (in_all > 3 || !body.contains([':', '='])) {
            return None;
        }
        let glued = after.peek().and_then(Number::parse).map(|_| after.rest);
        let alone =
            together && offset(body, rows.word) == 0 && (glued.is_some() || after.peek().is_none());
        let dress = if line[..offset(line, rows.word)]
            .trim_end()
            .ends_with(['[', '{'])
        {
            Dress::Listed
        } else if alone {
            Dress::Plain
        } else {
            Dress::Labelled
        };
        Some(Self {
            line,
            rows,
            cols,
            third,
            dress,
            glued,
        })
    }

    /// The header after a tag that `parse` would run into it: `Case 1`, `#1`, `[3:12]` or `ex)`.
    fn after_tag(line: &'a str) -> Option<Self> {
        const LONGEST_TAG: usize = 80;
        // Most lines of prose and code leave here.
        line.bytes().filter(u8::is_ascii_digit).nth(2)?;
        let start = &line[..line.floor_char_boundary(LONGEST_TAG)];
        let bracket = || {
            start
                .rfind([']', ')'])
                .filter(|&at| !start[..at].contains(','))
                .map(|at| at + 1)
        };
        let number = || {
            let (label, rest) = start.split_at(start.find(|c: char| c.is_ascii_digit())?);
            let lower = label.trim_end().to_lowercase();
            let counts_cases =
                label.ends_with('#') || CASE_WORDS.split(' ').any(|word| lower.ends_with(word));
            rest.find(|c: char| !c.is_ascii_digit())
                .filter(|_| counts_cases)
                .map(|end| label.len() + end)
        };
        let after = |end: usize| {
            Self::parse(&line[end..])
                .filter(|header| line[end..].trim_start().starts_with(header.text()))
        };
        let header = bracket()
            .and_then(after)
            .or_else(|| number().and_then(after))?;
        Some(Self {
            line,
            dress: Dress::Labelled,
            ..header
        })
    }

    /// The size that it claims, which may be past the limits.
    pub(super) fn size(&self) -> Size {
        Size::new(self.rows.count(), self.cols.count())
    }

    /// Whether its label is a word for the attacker or the victim.
    pub(super) fn names_a_turret(&self) -> bool {
        let label = self.line[..offset(self.line, self.rows.word)].to_lowercase();
        "공격 대상 약한 강한 attack victim target weak strong"
            .split(' ')
            .any(|word| label.contains(word))
    }

    /// From the first number to the third.
    pub(super) fn text(&self) -> &'a str {
        &self.line[offset(self.line, self.rows.word)
            ..offset(self.line, self.third.word) + self.third.word.len()]
    }
}
