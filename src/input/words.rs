//! The words of a line, and the numbers among them.

/// What parts words, besides white space: the punctuation of lists, tables and strings.
const SEPARATORS: [bool; 256] = byte_set(b" \t\n\r\x0c\0\x1a,;|[]{}\"'`");
/// Bytes that may end a word.
const SUSPECTS: [bool; 256] =
    byte_set(b" \t\n\r\x0c\0\x1a,;|[]{}\"'`\x1b&*/<\\+:=\xc2\xe2\xe3\xef");

pub(super) const fn byte_set(bytes: &[u8]) -> [bool; 256] {
    let (mut set, mut index) = ([false; 256], 0);
    while index < bytes.len() {
        set[bytes[index] as usize] = true;
        index += 1;
    }
    set
}

/// Every word is a slice of the file's text, and so knows its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Words<'a> {
    pub(super) rest: &'a str,
}

pub(super) fn words(text: &str) -> Words<'_> {
    Words { rest: text }
}

impl<'a> Words<'a> {
    pub(super) fn peek(mut self) -> Option<&'a str> {
        self.next()
    }
}

#[expect(clippy::copy_iterator, reason = "a copy is how the readers look ahead")]
impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = skip_separators(self.rest);
        let bytes = text.as_bytes();
        let mut end = 0;
        while end < bytes.len() {
            if SUSPECTS[usize::from(bytes[end])] {
                // A label ends at its colon, and a comment may start with no space before it.
                if matches!(bytes[end], b':' | b'=') {
                    end += 1;
                    break;
                } else if end > 0
                    && (separator(&text[end..]) > 0 || bytes[end..].starts_with(b"//"))
                {
                    break;
                }
            }
            end += 1;
        }
        let word;
        (word, self.rest) = text.split_at(end);
        (end > 0).then_some(word)
    }
}

pub(super) fn skip_separators(text: &str) -> &str {
    let (bytes, mut start) = (text.as_bytes(), 0);
    while let Some(&byte) = bytes.get(start) {
        start += match usize::from(byte) {
            byte if SEPARATORS[byte] => 1,
            byte if !SUSPECTS[byte] => break,
            _ => match separator(&text[start..]) {
                0 => break,
                length => length,
            },
        };
    }
    &text[start..]
}

/// The length of the separator that the text starts with, or 0.
fn separator(text: &str) -> usize {
    let bytes = text.as_bytes();
    let through = |most, last: fn(&u8) -> bool| {
        let inside = bytes
            .iter()
            .take(most)
            .skip(1)
            .take_while(|&&byte| byte != bytes[0]);
        inside
            .enumerate()
            .find(|&(_, byte)| last(byte))
            .map_or(0, |(index, _)| index + 2)
    };
    match bytes {
        [byte, ..] if SEPARATORS[usize::from(*byte)] => 1,
        // Bold text, a block comment's ends, and white space written as an escape.
        [b'*', b'*', b'/', ..] => 3,
        [b'*', b'*' | b'/', ..] | [b'/', b'*', ..] | [b'\\', b't' | b'r', ..] => 2,
        // What joins strings and continues lines.
        [b'+' | b'\\'] | [b'+' | b'\\', b' ' | b'"' | b'\'', ..] => 1,
        // An HTML tag, and a terminal's colour code.
        [b'<', b'/' | b'a'..=b'z', ..] => through(256, |&byte| byte == b'>'),
        [0x1b, b'[', ..] => through(32, u8::is_ascii_alphabetic),
        [b'&' | b'\\', ..] => {
            let spaces = ["&nbsp;", "&#160;", "\\u00a0", "\\u00A0", "\\u200b"];
            spaces
                .iter()
                .find(|&space| text.starts_with(space))
                .map_or(0, |space| space.len())
        }
        _ => text
            .chars()
            .next()
            .filter(|&c| is_invisible(c) || "“”‘’，│".contains(c))
            .map_or(0, char::len_utf8),
    }
}

pub(super) fn is_invisible(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// A full-width character as its ASCII twin, which is what a Korean or Japanese keyboard meant.
pub(super) fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) {
        char::from((u32::from(c) - 0xfee0) as u8)
    } else {
        c
    }
}

/// A whole number as written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number<'a> {
    pub(super) word: &'a str,
    /// Stops at the largest `u64`, which is past every limit.
    pub(super) magnitude: u64,
    pub(super) negative: bool,
}

impl<'a> Number<'a> {
    pub(super) fn parse(word: &'a str) -> Option<Self> {
        let unsigned = word.strip_prefix(['-', '−', '+']).unwrap_or(word);
        let magnitude = digits(unsigned).or_else(|| whole_decimal(unsigned))?;
        Some(Self {
            word,
            magnitude,
            negative: magnitude > 0 && word.starts_with(['-', '−']),
        })
    }

    /// As a count of rows, cells or speeds.
    pub(super) fn count(self) -> usize {
        self.magnitude.min(u64::from(u32::MAX / 2)) as usize
    }
}

fn digits(text: &str) -> Option<u64> {
    let append = |value: u64, c| {
        Some(
            value
                .saturating_mul(10)
                .saturating_add(narrow(c).to_digit(10)?.into()),
        )
    };
    text.chars()
        .try_fold(0, append)
        .filter(|_| !text.is_empty())
}

/// A whole number as a spreadsheet or a programmer writes it: `12.0`, `4.0E+01`, `1e9`.
fn whole_decimal(text: &str) -> Option<u64> {
    if text.len() > 32 || !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let fraction = digits(fraction).map(|_| fraction.trim_end_matches('0'))?;
    let shift = exponent
        .parse::<u32>()
        .ok()?
        .checked_sub(fraction.len() as u32)?;
    Some(digits(&format!("{whole}{fraction}"))?.saturating_mul(10u64.saturating_pow(shift)))
}

/// A number, or a slip of the hand for one, such as `4O`.
pub(super) fn is_numberish(word: &str) -> bool {
    word.strip_prefix(['-', '−', '+'])
        .unwrap_or(word)
        .starts_with(|c| narrow(c).is_ascii_digit())
}

pub(super) fn opens_remark(word: &str) -> bool {
    word.starts_with(['#', '/', '<', '(', ')', '←', '→']) || word.starts_with("->")
}

/// How many words a row of numbers has, if the text is meant as one. A remark after it is not counted.
pub(super) fn row_length(text: &str) -> Option<usize> {
    // More than any board of numbers holds.
    const ENOUGH: usize = 2000;
    let (mut numbers, mut others, mut length) = (0, 0, 0);
    for word in words(text).take(ENOUGH) {
        if numbers > 0 && opens_remark(word) || word.starts_with("->") {
            break;
        } else if word.ends_with([':', '='])
            || numbers == 0 && word.bytes().all(|byte| b"#/*>%!-".contains(&byte))
            || others > numbers + 2
        {
            return None;
        } else if is_numberish(word) {
            numbers += 1;
            length = numbers + others;
        } else {
            others += 1;
        }
    }
    (numbers > others).then_some(length)
}

/// Where a slice of the text starts.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
