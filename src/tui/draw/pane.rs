//! Borders, and other small pieces that several panes use.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::text;
use crate::tui::app::App;
use crate::tui::style;
use crate::view::Message;

/// Draws a border with a title at its top and a note at its foot, and gives the area inside it.
pub(super) fn border(buffer: &mut Buffer, area: Rect, app: &App, title: &str, note: &str) -> Rect {
    let spaced = |text: &str| match text::clip(text, area.width.saturating_sub(5).into()) {
        text if text.is_empty() => text,
        text => format!(" {text} "),
    };
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(style::fg(app.theme.faint))
        .title(Span::styled(
            spaced(title),
            style::fg(app.theme.text).bold(),
        ))
        .title_bottom(Line::from(app.styler().muted(spaced(note))).right_aligned());
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

/// Blanks an area and draws its border.
pub(super) fn window(buffer: &mut Buffer, area: Rect, app: &App, title: &str, note: &str) -> Rect {
    Clear.render(area, buffer);
    buffer.set_style(area, style::on(app.theme.text, app.theme.background));
    // A wide character just left of the window would cover its border.
    for y in (area.top()..area.bottom()).filter(|_| area.x > 0) {
        if text::width(buffer[(area.x - 1, y)].symbol()) > 1 {
            buffer[(area.x - 1, y)].set_char(' ');
        }
    }
    border(buffer, area, app, title, note)
}

pub(super) fn centred(buffer: &mut Buffer, area: Rect, app: &App, message: &Message) {
    let lines = app.styler().wrapped(message, area.width);
    let area = area.centered_vertically(Constraint::Length(lines.len() as u16));
    Text::from(lines).centered().render(area, buffer);
}

pub(super) fn put(buffer: &mut Buffer, at: Position, glyph: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(at) {
        cell.set_char(glyph).set_style(style);
    }
}
