//! The user's source, cut into pieces to colour.

use std::path::Path;

use itertools::{Itertools, izip};

use crate::runner::SourceFile;
use crate::text::printable;

/// Of all the languages at once, since a word of one is seldom a name in another.
const KEYWORDS: &str = "and auto bool boolean break case char class const continue def do elif \
    else false False fn for function global if import in int let long new None not null or \
    private public return static struct switch true True void while";
const TAB: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Syntax {
    Plain,
    Keyword,
    Number,
    Quoted,
    Comment,
}

pub(in crate::tui) struct Listing {
    pub(in crate::tui) name: String,
    pub(in crate::tui) lines: Vec<CodeLine>,
}

pub(in crate::tui) struct CodeLine {
    /// In columns.
    pub(in crate::tui) indent: usize,
    /// Printable, and with spaces for tabs.
    pub(in crate::tui) pieces: Vec<(Syntax, String)>,
}

impl Listing {
    pub(super) fn read(path: &Path) -> Option<Self> {
        let source = SourceFile::read(path).ok()??;
        let (bare, with_strings) = (source.code(false), source.code(true));
        let lines = izip!(source.text.lines(), bare.lines(), with_strings.lines());
        Some(Self {
            name: printable(&path.file_name()?.to_string_lossy()),
            lines: lines.map(code_line).collect(),
        })
    }
}

/// Takes a line as it is, with blanks for comments and strings, and with blanks for comments only.
fn code_line((text, bare, with_strings): (&str, &str, &str)) -> CodeLine {
    let (text, indent) = (
        text.trim_end(),
        text.chars().take_while(|c| c.is_whitespace()),
    );
    let characters = izip!(text.chars(), bare.chars(), with_strings.chars());
    let runs = characters
        .skip(indent.clone().count())
        .chunk_by(|&(own, bare, with_strings)| match own {
            _ if own != with_strings => (Syntax::Comment, false),
            _ if own != bare => (Syntax::Quoted, false),
            _ => (Syntax::Plain, own.is_alphanumeric() || own == '_'),
        });
    let mut pieces = Vec::new();
    for ((syntax, is_word), run) in &runs {
        let text: String = run.map(|(own, ..)| own).collect();
        let syntax = match text.as_str() {
            word if is_word && word.starts_with(|c: char| c.is_ascii_digit()) => Syntax::Number,
            word if is_word && KEYWORDS.split(' ').contains(&word) => Syntax::Keyword,
            _ => syntax,
        };
        pieces.push((syntax, printable(&text.replace('\t', TAB))));
    }
    let indent = indent.map(|c| if c == '\t' { TAB.len() } else { 1 }).sum();
    CodeLine { indent, pieces }
}
