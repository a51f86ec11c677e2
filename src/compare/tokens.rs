//! One line of a log, as numbers, symbols, words and brackets.

use std::ops::Range;

use crate::puzzles::logs::{DOT, HASH, WORD};

/// Larger numbers are read as this, which fits an `i32` and is on no true board.
const MAX_NUMBER: i64 = 2_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `glued` is for a bracket straight after a value, as in `9(1,0)`.
    Open {
        round: bool,
        glued: bool,
    },
    Close,
    /// Could be one cell, or a whole row such as `#1..`, or either. The range is its place in the
    /// line.
    Value {
        cell: Option<i32>,
        text: Range<usize>,
        quoted: bool,
    },
    Word(Range<usize>),
    /// `:` or `=`, which ends a label.
    Colon,
}

impl Token {
    /// The cell, if this is a value that can be one.
    pub(super) fn cell(&self) -> Option<i32> {
        match self {
            Self::Value { cell, .. } => *cell,
            _ => None,
        }
    }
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
                let round = byte == b'(';
                tokens.push(Token::Open { round, glued });
            }
            b']' | b')' | b'}' => tokens.push(Token::Close),
            b':' | b'=' => tokens.push(Token::Colon),
            // A colour code runs to its first letter.
            0x1b => {
                let letter = bytes[at..].iter().position(u8::is_ascii_alphabetic);
                at += letter.map_or(0, |letter| letter + 1);
            }
            _ if ends_word(byte) => {}
            _ => {
                at += bytes[at..]
                    .iter()
                    .take_while(|&&next| !ends_word(next))
                    .count();
                let (word, text) = (&line[start..at], start..at);
                let quoted = start > 0 && matches!(bytes[start - 1], b'\'' | b'"');
                let is_symbol = |byte| matches!(byte, b'.' | b'#' | b'0'..=b'9');
                let cell = cell(word);
                if cell.is_some() || word.bytes().all(is_symbol) {
                    tokens.push(Token::Value { cell, text, quoted });
                } else if word.chars().any(char::is_alphanumeric) {
                    tokens.push(Token::Word(text));
                }
            }
        }
    }
}

fn cell(word: &str) -> Option<i32> {
    match leading_number(word) {
        Some((number, rest)) => {
            // numpy writes `9.`, and `9/1` is a value with something else. The empty case is tested
            // apart: inside `matches!` it is a `memcmp` for nearly every word, which doubles the
            // time of a comparison.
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
        (size * 10 + i64::from(digit - b'0')).min(MAX_NUMBER)
    });
    (!digits.is_empty()).then_some((sign * size as i32, rest))
}
