//! Lines as their writer sees them: without blank ones, a comment prefix or the way a line break is spelled.

use super::words::{byte_set, offset, skip_separators};

const MAY_BREAK: [bool; 256] = byte_set(b"\n\\<]}");
/// Room for 4000 cells, however they are spaced. Lines under a header are read several times, so no more is looked at.
pub(super) const LONGEST_ROW: usize = 1 << 17;

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Holds a word at least.
    pub(super) text: &'a str,
    /// The blank lines before it.
    pub(super) gap: usize,
    /// It starts with the prefix in force.
    prefixed: bool,
}

impl Line<'_> {
    /// Whether it is set out like the row above. A program's own output has a gap above it, or another style.
    pub(super) fn continues(self, above: Self) -> bool {
        self.gap <= above.gap
            && self.prefixed
            && self.text.contains('[') == above.text.contains('[')
    }
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines<'a> {
    text: &'a str,
    at: usize,
    prefix: &'a str,
    /// The text ends, for this reader, at a line that with the blanks before it is longer than this.
    reach: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            prefix: "",
            reach: usize::MAX,
        }
    }

    pub(super) fn peek(mut self) -> Option<Line<'a>> {
        self.next()
    }

    /// Once the lines have ended: the first character of the one that was too long, if the text goes on.
    pub(super) fn out_of_reach(self) -> Option<&'a str> {
        let rest = &self.text[self.at..];
        let rest = &rest[rest
            .bytes()
            .take(LONGEST_ROW)
            .take_while(|&byte| byte == b'\n')
            .count()..];
        rest.chars().next().map(|first| &rest[..first.len_utf8()])
    }

    /// The same text from the start of a slice of it, with no prefix in force.
    pub(super) fn from(self, part: &str) -> Self {
        Self {
            at: offset(self.text, part),
            ..Self::new(self.text)
        }
    }

    /// Goes on under the comment prefix of the next line, which holds numbers in either puzzle.
    /// A `#` is also a wall, so it is a prefix only if the header has one too.
    pub(super) fn under(mut self, header: &str) -> Self {
        self.reach = LONGEST_ROW;
        self = self.past_assignment(header);
        let hashes = marks(header).0.contains('#');
        let prefix = self
            .take(8)
            .map(|line| marks(line.text))
            .find(|(_, rest)| !rest.is_empty());
        let prefix = prefix
            .map(|(prefix, _)| prefix)
            .filter(|prefix| hashes || !prefix.contains('#'));
        Self {
            prefix: prefix.unwrap_or_default(),
            ..self
        }
    }

    /// Where code assigns the header, as in `n, m, k = 4, 4, 6`, a list that it assigns next is the case's too.
    pub(super) fn past_assignment(self, header: &str) -> Self {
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
            .floor_char_boundary(self.at.saturating_add(self.reach));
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

/// Splits a line after the marks that start a comment, a quotation or an item of a list.
pub(super) fn marks(line: &str) -> (&str, &str) {
    // Longer runs are rules and walls.
    const MOST: usize = 8;
    let (mut rest, mut end) = (skip_separators(line), 0);
    for _ in 0..MOST {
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
