//! Blocks laid out for one width. The result knows its height, and can be drawn from any line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{self, Table, Widget};

use super::style::{self, Styler};
use crate::text;
use crate::view::{Block, Message, Rgb, Row};

pub(super) struct Document {
    width: u16,
    /// Each with its height.
    parts: Vec<(Part, u16)>,
}

enum Part {
    Text(Text<'static>),
    Pair(Line<'static>, Line<'static>),
    /// With the colour of each highlighted row.
    Table(Box<Table<'static>>, Vec<(u16, Rgb)>),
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
                Block::Table { rows, left } => {
                    (table(styler, rows, *left, width), rows.len() as u16)
                }
                Block::Gap if matches!(parts.last(), None | Some((Part::Gap, _))) => continue,
                Block::Gap => (Part::Gap, 1),
            });
        }
        parts.pop_if(|(part, _)| matches!(part, Part::Gap));
        Self { width, parts }
    }

    pub(super) fn height(&self) -> u16 {
        self.parts.iter().map(|(_, height)| height).sum()
    }

    /// The line and the colour of each highlighted row.
    pub(super) fn highlights(&self) -> Vec<(u16, Rgb)> {
        let (mut all, mut top) = (Vec::new(), 0);
        for (part, height) in &self.parts {
            if let Part::Table(_, highlights) = part {
                all.extend(
                    highlights
                        .iter()
                        .map(|&(line, colour)| (top + line, colour)),
                );
            }
            top += height;
        }
        all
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
                Part::Table(table, _) => table.as_ref().render(place, &mut page),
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
        Part::Table(Box::new(table.column_spacing(SPACING as u16)), Vec::new()),
        height as u16,
    )
}

/// Ends in dots if it is cut, so that part of a number is never taken for the whole.
fn clipped(mut line: Line<'static>, room: usize) -> Line<'static> {
    while line.width() > room
        && let Some(last) = line.spans.pop()
    {
        if let Some(left @ 1..) = room.checked_sub(line.width()) {
            line.push_span(Span::styled(text::clip(&last.content, left), last.style));
        } else if let Some(before) = line.spans.last_mut() {
            before.content.to_mut().push('…');
        }
    }
    line
}

fn table(styler: Styler, rows: &[Row], left: usize, width: u16) -> Part {
    /// A bar shorter than this says nothing.
    const BAR: std::ops::RangeInclusive<usize> = 4..=20;
    let width = usize::from(width);
    let (mut widths, mut lines) = (Vec::new(), vec![Vec::new(); rows.len()]);
    for column in 0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0) {
        let room = width.saturating_sub(widths.iter().map(|width| width + 1).sum());
        let line = |row: &Row| {
            row.cells
                .get(column)
                .map(|cell| styler.line_within(cell, room))
                .unwrap_or_default()
        };
        let cells: Vec<Line> = rows.iter().map(line).collect();
        let widest = cells.iter().map(Line::width).max().unwrap_or(0);
        if widest > room && column >= left {
            break;
        }
        widths.push(widest.min(room));
        for (row, cell) in lines.iter_mut().zip(cells) {
            row.push(if column < left {
                clipped(cell, room)
            } else {
                cell.right_aligned()
            });
        }
    }
    let taken = |spacing: usize| widths.iter().map(|width| width + spacing).sum::<usize>();
    let spacing = if taken(2) <= width + 2 { 2 } else { 1 };
    let room = width.saturating_sub(taken(spacing)).min(*BAR.end());
    if BAR.contains(&room) {
        widths.push(room);
        for (row, cells) in rows.iter().zip(&mut lines) {
            cells.extend(row.bar.map(|(tone, share)| {
                let bar = "━".repeat((share * room as f64).ceil() as usize);
                Line::from(Span::styled(bar, style::fg(styler.theme.hue(tone))))
            }));
        }
    }
    let highlight = |row: &Row| row.highlight.map(|tone| styler.theme.highlight(tone));
    let table_rows = rows
        .iter()
        .zip(lines)
        .map(|(row, cells)| match highlight(row) {
            Some(colour) => widgets::Row::new(cells).style(style::on(styler.theme.text, colour)),
            None => widgets::Row::new(cells),
        });
    let table = Table::new(
        table_rows,
        widths.iter().map(|&width| Constraint::Length(width as u16)),
    );
    let highlights = (0..)
        .zip(rows)
        .filter_map(|(line, row)| Some((line, highlight(row)?)));
    Part::Table(
        Box::new(table.column_spacing(spacing as u16)),
        highlights.collect(),
    )
}
