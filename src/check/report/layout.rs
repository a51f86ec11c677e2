//! Styled lines of a known width, wrapped and set side by side.

use std::fmt;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::text::width;

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const GOOD: Style = ink(AnsiColor::Green).bold();
pub(super) const BAD: Style = ink(AnsiColor::Red).bold();
pub(super) const DOUBT: Style = ink(AnsiColor::Yellow).bold();
pub(super) const LINK: Style = ink(AnsiColor::Cyan);

const fn ink(colour: AnsiColor) -> Style {
    Style::new().fg_color(Some(Color::Ansi(colour)))
}

/// Black on a colour of the 256, which reads the same on light and dark terminals.
pub(super) const fn block(colour: u8) -> Style {
    Style::new()
        .fg_color(Some(Color::Ansi256(Ansi256Color(16))))
        .bg_color(Some(Color::Ansi256(Ansi256Color(colour))))
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line(Vec<(Style, String)>);

impl Line {
    pub(super) fn of(style: Style, text: impl Into<String>) -> Self {
        Self::default().and(style, text)
    }

    pub(super) fn and(mut self, style: Style, text: impl Into<String>) -> Self {
        self.0.push((style, text.into()));
        self
    }

    pub(super) fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub(super) fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| width(text)).sum()
    }

    pub(super) fn padded(self, columns: usize) -> Self {
        let room = columns.saturating_sub(self.width());
        self.and(PLAIN, " ".repeat(room))
    }

    /// Breaks the line at spaces. The lines after the first begin `hang` columns in.
    pub(super) fn wrapped(self, columns: usize, hang: usize) -> Vec<Self> {
        let (mut lines, mut line) = (Vec::new(), Self::default());
        for (style, text) in self.0 {
            let mut run = String::new();
            for word in text.split_inclusive(' ') {
                let used = line.width() + width(&run);
                if used > hang && word != " " && used + width(word.trim_end()) > columns {
                    lines.push(line.and(style, std::mem::take(&mut run)));
                    line = Self::of(PLAIN, " ".repeat(hang));
                }
                run.push_str(word);
            }
            line = line.and(style, run);
        }
        lines.push(line);
        lines
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shows = |(style, text): &(Style, String)| {
            style.get_bg_color().is_some() || !text.trim().is_empty()
        };
        let count = self.0.iter().rposition(shows).map_or(0, |last| last + 1);
        for (index, (style, text)) in self.0[..count].iter().enumerate() {
            let text = if index + 1 == count && style.get_bg_color().is_none() {
                text.trim_end()
            } else {
                text
            };
            write!(f, "{style}{text}{style:#}")?;
        }
        Ok(())
    }
}

pub(super) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

pub(super) fn beside(left: Vec<Line>, gap: usize, right: Vec<Line>) -> Vec<Line> {
    let (columns, height) = (widest(&left) + gap, left.len().max(right.len()));
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    (0..height)
        .map(|_| {
            left.next()
                .unwrap_or_default()
                .padded(columns)
                .then(right.next().unwrap_or_default())
        })
        .collect()
}

pub(super) fn indented(lines: Vec<Line>, columns: usize) -> Vec<Line> {
    beside(Vec::new(), columns, lines)
}
