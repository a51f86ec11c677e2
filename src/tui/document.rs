//! Blocks laid out for one width. The result knows its height, and can be drawn from any line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{self, Table, Widget};

use super::style::{self, Styler};
use crate::view::{Block, Message, Row};

pub(super) struct Document {
    width: u16,
    /// Each with its height.
    parts: Vec<(Part, u16)>,
}

enum Part {
    Text(Text<'static>),
    Pair(Line<'static>, Line<'static>),
    Table(Box<Table<'static>>),
    Gap,
}

impl Document {
    pub(super) fn new(styler: Styler, blocks: &[Block], width: u16) -> Self {
        let mut parts = Vec::new();
        for block in blocks {
            parts.push(match block {
                Block::Text(message) => {
                    let lines = styler.wrapped(message, width);
                    let height = lines.len() as u16;
                    (Part::Text(lines.into()), height)
                }
                Block::Pair(left, right) => {
                    let left = styler.line(left);
                    let right = styler
                        .line_within(right, usize::from(width).saturating_sub(left.width() + 1));
                    (Part::Pair(left, right.right_aligned()), 1)
                }
                Block::Items(items) => columns(styler, items, width),
                Block::Table(rows) => (table(styler, rows, width), rows.len() as u16),
                Block::Gap if matches!(parts.last(), None | Some((Part::Gap, _))) => continue,
                Block::Gap => (Part::Gap, 1),
            });
        }
        Self { width, parts }
    }

    pub(super) fn height(&self) -> u16 {
        self.parts.iter().map(|(_, height)| height).sum()
    }

    /// Drops the blank lines if it is taller than the room.
    pub(super) fn within(mut self, rows: u16) -> Self {
        if self.height() > rows {
            self.parts.retain(|(part, _)| !matches!(part, Part::Gap));
        }
        self
    }

    /// Draws from a line on. Widgets cannot start above their area, so they are drawn aside and copied.
    pub(super) fn draw(&self, buffer: &mut Buffer, area: Rect, first_line: u16) {
        let rows = area.height.min(self.height().saturating_sub(first_line));
        let area = Rect {
            height: rows,
            width: self.width.min(area.width),
            ..area
        };
        let Some(ground) = buffer.cell(area.as_position()) else {
            return;
        };
        let mut page = Buffer::filled(
            Rect::new(0, 0, area.width, first_line + rows),
            ground.clone(),
        );
        let mut y = 0;
        for (part, height) in &self.parts {
            let place = Rect::new(0, y, area.width, *height).intersection(page.area);
            match part {
                Part::Text(text) => text.render(place, &mut page),
                Part::Pair(left, right) => [left, right]
                    .iter()
                    .for_each(|line| (*line).render(place, &mut page)),
                Part::Table(table) => table.as_ref().render(place, &mut page),
                Part::Gap => {}
            }
            y += height;
        }
        for at in area.positions() {
            buffer[at] = page[(at.x - area.x, at.y - area.y + first_line)].clone();
        }
    }
}

/// Items in as many equal columns as fit, read downward so that related items stay together.
fn columns(styler: Styler, items: &[Message], width: u16) -> (Part, u16) {
    const SPACING: usize = 2;
    let lines: Vec<Line> = items.iter().map(|item| styler.line(item)).collect();
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let across = ((usize::from(width) + SPACING) / (widest + SPACING)).max(1);
    let height = lines.len().div_ceil(across);
    let rows = (0..height).map(|row| {
        lines
            .iter()
            .skip(row)
            .step_by(height)
            .cloned()
            .collect::<widgets::Row>()
    });
    let table = Table::new(rows, vec![Constraint::Length(widest as u16); across]);
    (
        Part::Table(Box::new(table.column_spacing(SPACING as u16))),
        height as u16,
    )
}

fn table(styler: Styler, rows: &[Row], width: u16) -> Part {
    let line = |(column, cell)| {
        let line = styler.line(cell);
        if column == 0 {
            line
        } else {
            line.right_aligned()
        }
    };
    let mut lines: Vec<Vec<Line>> = rows
        .iter()
        .map(|row| row.cells.iter().enumerate().map(line).collect())
        .collect();
    let widest = |column| {
        lines
            .iter()
            .filter_map(|row| row.get(column))
            .map(Line::width)
            .max()
    };
    let mut widths: Vec<usize> = (0..).map_while(widest).collect();
    let room = usize::from(width).saturating_sub(widths.iter().map(|width| width + 1).sum());
    for (row, cells) in rows.iter().zip(&mut lines) {
        cells.extend(row.bar.map(|(tone, share)| {
            let filled = ((share * room as f64).ceil() as usize).min(room);
            let bar = Span::styled("━".repeat(filled), style::fg(styler.theme.colour(tone)));
            bar + Span::styled("─".repeat(room - filled), style::fg(styler.theme.faint))
        }));
    }
    widths.extend((room > 0).then_some(room));
    let widths = widths
        .into_iter()
        .map(|width| Constraint::Length(width as u16));
    Part::Table(Box::new(Table::new(
        lines.into_iter().map(widgets::Row::new),
        widths,
    )))
}
