//! The styles and small pieces that every pane uses.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::scene::Role;
use crate::scene::palette::{self, BACKGROUND, FAINT, MUTED, Rgb, Swatch, TEXT, WHITE};
use crate::text;

pub(super) fn colour(Rgb(r, g, b): Rgb) -> Color {
    Color::Rgb(r, g, b)
}

pub(super) fn ink(ink: Rgb) -> Style {
    Style::new().fg(colour(ink))
}

pub(super) fn on(text: Rgb, paper: Rgb) -> Style {
    ink(text).bg(colour(paper))
}

pub(super) fn of(Swatch { paper, ink, loud }: Swatch) -> Style {
    if loud {
        on(ink, paper).bold()
    } else {
        on(ink, paper)
    }
}

pub(super) fn role(role: Role) -> Style {
    of(palette::swatch(role))
}

/// Dark on bright, which becomes reversed where there is no colour.
pub(super) fn loud(paper: Rgb) -> Style {
    on(BACKGROUND, paper).bold()
}

pub(super) fn muted(text: impl Into<String>) -> Span<'static> {
    Span::styled(text.into(), ink(MUTED))
}

pub(super) fn strong(text: impl std::fmt::Display) -> Span<'static> {
    Span::styled(text.to_string(), ink(WHITE).bold())
}

/// Draws a border with a title, and gives the area inside it.
pub(super) fn pane(buffer: &mut Buffer, area: Rect, title: &str) -> Rect {
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(ink(FAINT));
    if !title.is_empty() {
        let title = text::clip(title, area.width.saturating_sub(4).into());
        block = block.title(Span::styled(format!(" {title} "), ink(TEXT).bold()));
    }
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

/// Writes on the right of a pane's bottom border.
pub(super) fn footnote(buffer: &mut Buffer, pane: Rect, note: &str) {
    let edge = Rect::new(
        pane.x + 1,
        pane.bottom().saturating_sub(1),
        pane.width.saturating_sub(3),
        1,
    );
    let note = text::clip(note, edge.width.saturating_sub(2).into());
    Line::from(muted(format!(" {note} ")))
        .right_aligned()
        .render(edge, buffer);
}

/// Lines break at spaces, so that Korean words stay whole.
pub(super) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.max(2).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// One line with some spans at its left and others at its right.
pub(super) fn spread(
    mut left: Vec<Span<'static>>,
    right: Vec<Span<'static>>,
    width: u16,
) -> Line<'static> {
    let used: usize = left.iter().chain(&right).map(Span::width).sum();
    left.push(Span::raw(
        " ".repeat(usize::from(width).saturating_sub(used).max(1)),
    ));
    left.extend(right);
    Line::from(left)
}

/// Items in as many equal columns as fit, read across.
pub(super) fn columns(items: &[Line<'static>], width: u16) -> Vec<Line<'static>> {
    let pitch = items.iter().map(Line::width).max().unwrap_or(0) + 2;
    let padded = |item: &Line<'static>| {
        item.spans
            .iter()
            .cloned()
            .chain([Span::raw(" ".repeat(pitch - item.width()))])
            .collect::<Vec<_>>()
    };
    let across = ((usize::from(width) + 2) / pitch).max(1);
    items
        .chunks(across)
        .map(|row| row.iter().flat_map(padded).collect())
        .collect()
}

pub(super) fn put(buffer: &mut Buffer, at: Position, glyph: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.set_char(glyph).set_style(style);
    }
}

/// A number in at most four columns or so: 9999, 10k, 499k, 16M, 1e9.
pub(super) fn short(number: u64) -> String {
    match number {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..1_000_000_000 => format!("{}M", number / 1_000_000),
        _ => format!(
            "{}e{}",
            number / 10_u64.pow(number.ilog10()),
            number.ilog10()
        ),
    }
}
