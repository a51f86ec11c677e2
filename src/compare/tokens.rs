//! One line of a log, as numbers, symbols, words and brackets.

use std::ops::Range;

/// What a cell is printed as, where that is no number. All are negative, and below every number that is read.
pub(super) const DOT: i32 = i32::MIN;
pub(super) const HASH: i32 = i32::MIN + 1;
/// `True`, `None`, `inf`: a cell of some grid, but never of a board.
pub(super) const WORD: i32 = i32::MIN + 2;
const LARGEST: i64 = 2_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `glued` is for a bracket straight after a value, as in `9(1,0)`.
    Open {
        round: bool,
        glued: bool,
    },
    Close,
    /// Could be one cell, or a whole row such as `#1..`, or either. The range is its place in the line.
    Value {
        cell: Option<i32>,
        text: Range<usize>,
        quoted: bool,
    },
    Word(Range<usize>),
    /// `:` or `=`, which ends a label.
    Colon,
}

fn ends_word(byte: u8) -> bool {
    matches!(
        byte,
        0..=b' ' | b'[' | b']' | b'(' | b')' | b'{' | b'}' | b':' | b'='
    ) || matches!(byte, b',' | b';' | b'|' | b'\'' | b'"' | b'<' | b'>' | b'*')
}

pub(super) fn read(line: &str, tokens: &mut Vec<Token>) {
    tokens.clear();
    let (bytes, mut at) = (line.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        match byte {
            b'[' | b'(' | b'{' => {
                let glued =
                    matches!(tokens.last(), Some(Token::Value { text, .. }) if text.end == start);
                tokens.push(Token::Open {
                    round: byte == b'(',
                    glued,
                });
            }
            b']' | b')' | b'}' => tokens.push(Token::Close),
            b':' | b'=' => tokens.push(Token::Colon),
            // A colour code runs to its first letter.
            0x1b => {
                at += bytes[at..]
                    .iter()
                    .position(u8::is_ascii_alphabetic)
                    .map_or(0, |letter| letter + 1);
            }
            _ if ends_word(byte) => {}
            _ => {
                at += bytes[at..]
                    .iter()
                    .take_while(|&&byte| !ends_word(byte))
                    .count();
                let (word, quoted) = (
                    &line[start..at],
                    start > 0 && matches!(bytes[start - 1], b'\'' | b'"'),
                );
                let cell = cell(word);
                if cell.is_some()
                    || word
                        .bytes()
                        .all(|byte| matches!(byte, b'.' | b'#' | b'0'..=b'9'))
                {
                    tokens.push(Token::Value {
                        cell,
                        text: start..at,
                        quoted,
                    });
                } else if word.chars().any(char::is_alphanumeric) {
                    tokens.push(Token::Word(start..at));
                }
            }
        }
    }
}

fn cell(word: &str) -> Option<i32> {
    match leading_number(word) {
        Some((number, rest)) => {
            // numpy writes `9.`, and `9/1` is a power with something else. Matching "" with those would be a
            // `memcmp` for nearly every word, which takes as long as all the rest of a comparison.
            (rest.is_empty() || matches!(rest, "." | ".0") || rest.starts_with('/'))
                .then_some(number)
        }
        None => match word {
            "." | "_" | "·" => Some(DOT),
            "#" | "x" | "X" => Some(HASH),
            "True" | "False" | "true" | "false" | "T" | "F" | "O" | "None" | "null" | "inf"
            | "INF" => Some(WORD),
            _ => None,
        },
    }
}

/// The number that a word starts with, and what follows it.
pub(super) fn leading_number(word: &str) -> Option<(i32, &str)> {
    let (sign, unsigned) = word.strip_prefix('-').map_or((1, word), |rest| (-1, rest));
    let (digits, rest) = unsigned.split_at(unsigned.bytes().take_while(u8::is_ascii_digit).count());
    let size = digits.bytes().fold(0, |size: i64, digit| {
        (size * 10 + i64::from(digit - b'0')).min(LARGEST)
    });
    (!digits.is_empty()).then_some((sign * size as i32, rest))
}
