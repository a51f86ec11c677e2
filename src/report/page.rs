//! A report's lines, wrapped to the width of the terminal.

use std::fmt;

use anstyle::Style;

use super::line::Line;
use crate::locale::Locale;
use crate::view::Message;

/// Text beside a long label may run past the edge, rather than shrink to a word a line.
const MIN_TEXT_COLUMNS: usize = 20;

/// `Display` writes the lines, with colour codes.
pub(crate) struct Page {
    pub(crate) locale: Locale,
    pub(crate) columns: usize,
    pub(crate) lines: Vec<Line>,
}

impl Page {
    pub(crate) fn new(locale: Locale, columns: usize) -> Self {
        Self {
            locale,
            columns,
            lines: Vec::new(),
        }
    }

    /// A message in the page's language. It is not yet on the page.
    pub(crate) fn text(&self, style: Style, message: &Message) -> Line {
        Line::of(style, self.locale.say(message))
    }

    /// Adds a paragraph.
    pub(crate) fn say(&mut self, style: Style, message: &Message) {
        self.hang(Line::default(), self.text(style, message));
    }

    /// Adds an indented paragraph.
    pub(crate) fn indent(&mut self, style: Style, message: &Message) {
        self.hang(Line::default().padded(2), self.text(style, message));
    }

    /// Adds indented paragraphs, each beside its label.
    pub(crate) fn table(&mut self, rows: Vec<(Line, Line)>) {
        let width = rows.iter().map(|row| row.0.width()).max().unwrap_or(0);
        for (label, text) in rows {
            self.hang(
                Line::default().padded(2).then(label.padded(width + 2)),
                text,
            );
        }
    }

    /// Adds a paragraph beside a label. Its later lines begin under its first.
    pub(crate) fn hang(&mut self, mut label: Line, text: Line) {
        let indent = label.width();
        let room = self.columns.saturating_sub(indent).max(MIN_TEXT_COLUMNS);
        for line in text.wrapped(room) {
            let lead = std::mem::take(&mut label).padded(indent);
            self.lines.push(lead.then(line));
        }
    }

    /// Adds a blank line, unless the page is empty or ends in one.
    pub(crate) fn gap(&mut self) {
        if self.lines.last().is_some_and(|last| last.width() > 0) {
            self.lines.push(Line::default());
        }
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
