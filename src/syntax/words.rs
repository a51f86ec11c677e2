//! The words of a line.

/// White space, and the punctuation of lists, tables and strings.
const SEPARATORS: [bool; 256] = byte_set(b" \t\n\r\x0c\x1a,;|[]{}\"'`");
/// The separators, and the first bytes of longer ones. Other bytes need no second look.
const MAY_END_WORD: [bool; 256] =
    byte_set(b" \t\n\r\x0c\x1a,;|[]{}\"'`\x1b&*/<\\+:=\xc2\xe2\xe3\xef");

/// How far to look for the end of an HTML tag, and of a colour code. A lone `<` must not cost a whole line.
const MAX_TAG_LENGTH: usize = 256;
const MAX_COLOUR_CODE_LENGTH: usize = 32;

pub(super) const fn byte_set(bytes: &[u8]) -> [bool; 256] {
    let (mut set, mut index) = ([false; 256], 0);
    while index < bytes.len() {
        set[bytes[index] as usize] = true;
        index += 1;
    }
    set
}

/// Each word is a slice of the file's text, so [`offset`] gives its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words<'a> {
    pub(crate) rest: &'a str,
}

pub(crate) fn words(text: &str) -> Words<'_> {
    Words { rest: text }
}

impl<'a> Words<'a> {
    pub(crate) fn peek(mut self) -> Option<&'a str> {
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
            if MAY_END_WORD[usize::from(bytes[end])] {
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
            byte if !MAY_END_WORD[byte] => break,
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
    let through = |limit, last: fn(&u8) -> bool| {
        let inside = bytes
            .iter()
            .take(limit)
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
        [b'<', b'/' | b'a'..=b'z', ..] => through(MAX_TAG_LENGTH, |&byte| byte == b'>'),
        [0x1b, b'[', ..] => through(MAX_COLOUR_CODE_LENGTH, u8::is_ascii_alphabetic),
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

pub(crate) fn is_invisible(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Turns a full-width character, such as `２` from a Korean keyboard, into ASCII.
pub(super) fn half_width(c: char) -> char {
    if ('！'..='～').contains(&c) {
        char::from((u32::from(c) - 0xfee0) as u8)
    } else {
        c
    }
}

/// Whether a word begins a remark after a row, as in `7 0 90 // the victim`.
pub(crate) fn opens_remark(word: &str) -> bool {
    word.starts_with(['#', '/', '<', '(', ')', '←', '→']) || word.starts_with("->")
}

/// Where a slice of the text starts.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
