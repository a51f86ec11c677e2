//! The user's source text, and places in it.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::language::Language;
use crate::input;
use crate::text::printable;

/// A line of the user's source. `Display` writes `name:line`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub(crate) name: String,
    pub(crate) line: usize,
    /// The text of the line, trimmed and printable.
    pub(crate) code: String,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.line)
    }
}

/// What to build in place of a source. Its lines must keep their numbers.
#[derive(Debug)]
pub(crate) struct Rewritten {
    pub(crate) text: String,
    /// Files to put beside it, by name. Those with the source's extension are compiled with it.
    pub(crate) files: Vec<(&'static str, String)>,
    pub(crate) standards: Standards,
}

/// Which standards of C++ a rewritten source is tried with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standards {
    /// For while the source itself may not compile.
    Usual,
    All,
}

#[derive(Debug)]
pub(crate) struct SourceFile {
    pub(crate) language: Language,
    pub(super) path: PathBuf,
    pub(crate) text: String,
    /// The file that the compiler or interpreter is given, and so names in its messages.
    pub(super) staged: PathBuf,
    pub(super) rewritten: Option<Rewritten>,
}

impl SourceFile {
    /// Gives nothing for a file that is there but in no known language.
    pub(crate) fn read(path: &Path) -> io::Result<Option<Self>> {
        let Some(language) = Language::of(path) else {
            return path.metadata().map(|_| None);
        };
        let bytes = fs::read(path)?;
        let text = input::decode_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        Ok(Some(Self::new(language, path, text)))
    }

    pub(super) fn new(language: Language, path: &Path, text: &str) -> Self {
        Self {
            language,
            path: path.to_owned(),
            text: text.to_owned(),
            staged: path.to_owned(),
            rewritten: None,
        }
    }

    pub(super) fn place(&self, line: usize) -> Option<SourceLine> {
        let code = self.text.lines().nth(line.checked_sub(1)?)?;
        Some(SourceLine {
            name: printable(&self.path.to_string_lossy()),
            line,
            code: printable(code.trim()),
        })
    }

    /// The place that one line of a tool's message points at: `FILE:12`, `FILE(12)` or `FILE", line 12`.
    pub(super) fn place_in(&self, message: &str) -> Option<SourceLine> {
        message
            .split(&*self.staged_name())
            .skip(1)
            .find_map(|after| {
                let number = [":", "(", "\", line ", ", line ", ", Line "]
                    .iter()
                    .find_map(|lead| after.strip_prefix(lead))?;
                self.place(
                    number
                        .split(|c: char| !c.is_ascii_digit())
                        .next()?
                        .parse()
                        .ok()?,
                )
            })
    }

    /// A tool's message, with the user's own name for the file.
    pub(super) fn renamed(&self, message: &str) -> String {
        if self.staged == self.path {
            return message.to_owned();
        }
        let name = self.staged_name();
        message
            .replace(&*self.staged.to_string_lossy(), &name)
            .replace(&*name, &self.path.to_string_lossy())
    }

    fn staged_name(&self) -> std::borrow::Cow<'_, str> {
        self.staged
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
    }

    /// The text with comments blanked, and the insides of strings too unless `keep_strings`. Lines
    /// keep their numbers.
    pub(crate) fn code(&self, keep_strings: bool) -> String {
        let spans: &[(&str, &str, bool)] = match self.language {
            Language::Python => &[
                ("#", "\n", false),
                ("\"\"\"", "\"\"\"", false),
                ("'''", "'''", false),
                QUOTED,
                SINGLE_QUOTED,
            ],
            // A lifetime opens a quotation that never closes.
            Language::Rust => &[LINE_COMMENT, BLOCK_COMMENT, QUOTED],
            _ => &[LINE_COMMENT, BLOCK_COMMENT, QUOTED, SINGLE_QUOTED],
        };
        let (mut code, mut rest) = (String::new(), self.text.as_str());
        while let Some(next) = rest.chars().next() {
            // The mark in `1'000` opens nothing.
            let is_in_number = next == '\'' && code.ends_with(|c: char| c.is_ascii_digit());
            let Some(&(open, close, is_string)) = spans
                .iter()
                .find(|span| rest.starts_with(span.0) && !is_in_number)
            else {
                code.push(next);
                rest = &rest[next.len_utf8()..];
                continue;
            };
            let (span, after) =
                rest.split_at(open.len() + span_length(&rest[open.len()..], close, is_string));
            if is_string && keep_strings {
                code.push_str(span);
            } else {
                code.extend(span.chars().map(|c| if c == '\n' { c } else { ' ' }));
            }
            rest = after;
        }
        code
    }
}

/// What opens a span, what closes it, and whether it is a string.
type Span = (&'static str, &'static str, bool);
const LINE_COMMENT: Span = ("//", "\n", false);
const BLOCK_COMMENT: Span = ("/*", "*/", false);
const QUOTED: Span = ("\"", "\"", true);
const SINGLE_QUOTED: Span = ("'", "'", true);

/// The bytes up to and including `close`. A string ends with its line at the latest.
fn span_length(text: &str, close: &str, is_string: bool) -> usize {
    let mut escaped = false;
    for (at, c) in text.char_indices() {
        if !escaped && (text[at..].starts_with(close) || is_string && c == '\n') {
            return at + close.len();
        }
        escaped = is_string && !escaped && c == '\\';
    }
    text.len()
}
