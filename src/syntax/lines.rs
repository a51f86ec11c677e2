//! The lines of a text, without blank lines or comment prefixes.
//!
//! A line also ends at `\n` in a string, at `<br>` in HTML, and between the rows of a nested list.

use super::number::starts_like_number;
use super::words::{byte_set, offset, skip_separators};

const MAY_BREAK: [bool; 256] = byte_set(b"\n\\<]}");
/// Room for 4000 cells, however they are spaced. The lines under a header are read several times, so they need a limit.
pub(crate) const MAX_ROW_BYTES: usize = 1 << 17;
/// A longer run of marks is a ruler or a row of a board, not a prefix.
const MAX_PREFIX_MARKS: usize = 8;
/// How many empty comment lines under a header are passed to find the prefix of its rows.
const MAX_EMPTY_COMMENTS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// It has at least one word.
    pub(crate) text: &'a str,
    /// The line with its prefix.
    pub(crate) whole: &'a str,
    /// The blank lines before it.
    pub(crate) gap: usize,
    /// It starts with the same prefix as the first line under the header.
    prefixed: bool,
}

impl Line<'_> {
    /// Whether it is written like the row above. A program's output under a board has a gap or another style.
    pub(crate) fn continues(self, above: Self) -> bool {
        self.gap <= above.gap
            && self.prefixed
            && self.text.contains('[') == above.text.contains('[')
    }
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines<'a> {
    text: &'a str,
    at: usize,
    prefix: &'a str,
    /// The lines end early at one that, with the blank lines before it, is longer than this.
    max_bytes: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            prefix: "",
            max_bytes: usize::MAX,
        }
    }

    pub(crate) fn peek(mut self) -> Option<Line<'a>> {
        self.next()
    }

    /// After the lines have ended early: the first character of the line that was too long.
    pub(crate) fn too_long(self) -> Option<&'a str> {
        let rest = &self.text[self.at..];
        let rest = &rest[rest
            .bytes()
            .take(MAX_ROW_BYTES)
            .take_while(|&byte| byte == b'\n')
            .count()..];
        rest.chars().next().map(|first| &rest[..first.len_utf8()])
    }

    /// The lines from the start of a slice of the text. No prefix is removed from them.
    pub(crate) fn starting_at(self, part: &str) -> Self {
        Self {
            at: offset(self.text, part),
            ..Self::new(self.text)
        }
    }

    /// Treats these as the lines under a header, and removes their comment prefix.
    ///
    /// A mark such as `#` or `-` can also be a cell. So the first line's marks are the prefix only if a number follows
    /// them, and `#` only if the header has one too. Otherwise the prefix is the header's own.
    pub(crate) fn under(mut self, header: &'a str) -> Self {
        self.max_bytes = MAX_ROW_BYTES;
        self = self.past_assignment(header);
        let own = split_prefix(header).0;
        let first = self
            .take(MAX_EMPTY_COMMENTS)
            .map(|line| split_prefix(line.text))
            .find(|(_, rest)| !rest.is_empty());
        let is_prefix = |&(marks, rest): &(&str, &str)| {
            marks.is_empty()
                || starts_like_number(rest) && (own.contains('#') || !marks.contains('#'))
        };
        self.prefix = first.map_or("", |first| if is_prefix(&first) { first.0 } else { own });
        self
    }

    /// Under a header in code, such as `n, m, k = 4, 4, 6`, skips the `board =` before a list.
    pub(crate) fn past_assignment(self, header: &str) -> Self {
        let value = header
            .contains('=')
            .then(|| self.peek()?.text.split_once('='))
            .flatten()
            .map(|(_, value)| value);
        let list = value.filter(|value| value.trim_start().starts_with(['[', '{']));
        list.map_or(self, |list| Self {
            at: offset(self.text, list),
            ..self
        })
    }

    fn without_prefix(&self, mut line: &'a str) -> Option<&'a str> {
        let mut prefix = skip_separators(self.prefix);
        while let Some(mark) = prefix.chars().next() {
            line = skip_separators(line).strip_prefix(mark)?;
            prefix = skip_separators(&prefix[mark.len_utf8()..]);
        }
        Some(line)
    }
}

#[expect(clippy::copy_iterator, reason = "a copy is how the readers look ahead")]
impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut gap = 0;
        let limit = self
            .text
            .floor_char_boundary(self.at.saturating_add(self.max_bytes));
        while self.at < limit {
            let rest = &self.text[self.at..limit];
            let empty = rest.bytes().take_while(|&byte| byte == b'\n').count();
            let (end, next) = line_break(&rest.as_bytes()[empty..]);
            if empty + end == rest.len() && limit < self.text.len() {
                break;
            }
            let whole = &rest[empty..empty + end];
            (self.at, gap) = (self.at + empty + next, gap + empty);
            let bare = self.without_prefix(whole);
            let text = bare.unwrap_or(whole);
            let first = skip_separators(text);
            let is_table_rule =
                || text.starts_with('|') && first.bytes().all(|byte| b"|-: ".contains(&byte));
            if !first.is_empty() && !is_table_rule() {
                return Some(Line {
                    text,
                    whole,
                    gap,
                    prefixed: bare.is_some(),
                });
            }
            gap += 1;
        }
        None
    }
}

/// Where the first line ends, and where the next starts.
fn line_break(bytes: &[u8]) -> (usize, usize) {
    const TAGS: [&[u8]; 8] = [
        b"<br>", b"<br/>", b"<br />", b"</p>", b"</div>", b"</tr>", b"</li>", b"</pre>",
    ];
    for (at, _) in bytes
        .iter()
        .enumerate()
        .filter(|&(_, &byte)| MAY_BREAK[usize::from(byte)])
    {
        match &bytes[at..] {
            [b'\n', ..] => return (at, at + 1),
            [b'\\', b'n', ..] => return (at, at + 2),
            // The rows of a nested list.
            [b']' | b'}', b',', b'[' | b'{', ..] | [b']' | b'}', b',', b' ', b'[' | b'{', ..] => {
                return (at + 1, at + 1);
            }
            rest @ [b'<', b'b' | b'/', ..] => {
                if let Some(tag) = TAGS.iter().find(|tag| rest.starts_with(tag)) {
                    return (at, at + tag.len());
                }
            }
            _ => {}
        }
    }
    (bytes.len(), bytes.len())
}

/// Splits a line after the marks that start a comment, a quotation or an item of a list: `// 4 4 6` gives `//` and `4 4 6`.
pub(crate) fn split_prefix(line: &str) -> (&str, &str) {
    let (mut rest, mut end) = (skip_separators(line), 0);
    for _ in 0..MAX_PREFIX_MARKS {
        match rest.as_bytes() {
            [b'#' | b'/' | b'*' | b'>' | b'%' | b'!', ..]
            | [b'-']
            | [b'-', b'-' | b' ' | b'\t', ..] => {
                end = offset(line, rest) + 1;
                rest = skip_separators(&rest[1..]);
            }
            _ => break,
        }
    }
    (&line[..end], rest)
}
