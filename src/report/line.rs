//! A line of styled text, and blocks of lines set side by side.

use std::fmt;

use anstyle::Style;
use itertools::Itertools;

use super::style::PLAIN;
use crate::text::{width, wrap_styled};

#[derive(Clone, Debug, Default)]
pub(crate) struct Line(Vec<(Style, String)>);

impl Line {
    pub(crate) fn of(style: Style, text: impl Into<String>) -> Self {
        Self(vec![(style, text.into())])
    }

    pub(crate) fn and(self, style: Style, text: impl Into<String>) -> Self {
        self.then(Self::of(style, text))
    }

    pub(crate) fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub(crate) fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| width(text)).sum()
    }

    pub(crate) fn padded(self, columns: usize) -> Self {
        let missing = columns.saturating_sub(self.width());
        self.and(PLAIN, " ".repeat(missing))
    }

    /// Without the spaces at its end. Those with a background are part of a tile, and stay.
    pub(crate) fn trimmed(mut self) -> Self {
        for (style, text) in self.0.iter_mut().rev() {
            if style.get_bg_color().is_none() {
                text.truncate(text.trim_end().len());
            }
            if !text.is_empty() {
                break;
            }
        }
        self
    }

    pub(super) fn wrapped(self, columns: usize) -> impl Iterator<Item = Self> {
        wrap_styled(&self.0, columns, width).into_iter().map(Self)
    }
}

impl FromIterator<Self> for Line {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::then)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces = self.0.iter().filter(|(_, text)| !text.is_empty());
        pieces.try_for_each(|(style, text)| write!(f, "{style}{text}{style:#}"))
    }
}

pub(crate) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Two blocks of lines, with `gap` columns between them.
pub(crate) fn beside(left: Vec<Line>, gap: usize, right: Vec<Line>) -> Vec<Line> {
    let columns = widest(&left) + gap;
    let join = |(left, right): (Line, Line)| left.padded(columns).then(right).trimmed();
    let rows = left.into_iter().zip_longest(right);
    rows.map(|row| join(row.or_default())).collect()
}

pub(crate) fn indented(lines: Vec<Line>, columns: usize) -> Vec<Line> {
    beside(Vec::new(), columns, lines)
}
