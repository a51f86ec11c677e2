//! Borders, and other small pieces that several panes use.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{
    Block, BorderType, Clear, Scrollbar, ScrollbarState, StatefulWidget, Widget,
};

use crate::text;
use crate::tui::app::App;
use crate::tui::style;
use crate::view::Message;

/// Blanks an area and draws its border, with a title at its top and its keys at its foot. Gives the area inside.
pub(super) fn window(buffer: &mut Buffer, area: Rect, app: &App, title: &str, keys: &str) -> Rect {
    Clear.render(area, buffer);
    // A wide character just left of the window would cover its border.
    for y in (area.top()..area.bottom()).filter(|_| area.x > 0) {
        if text::width(buffer[(area.x - 1, y)].symbol()) > 1 {
            buffer[(area.x - 1, y)].set_char(' ');
        }
    }
    let spaced = |text: &str| match text::clip(text, area.width.saturating_sub(5).into()) {
        text if text.is_empty() => text,
        text => format!(" {text} "),
    };
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .style(style::on(app.theme.text, app.theme.background))
        .border_style(style::fg(app.theme.faint))
        .title(Span::styled(
            spaced(title),
            style::fg(app.theme.strong).bold(),
        ))
        .title_bottom(Line::from(app.styler().muted(spaced(keys))).right_aligned());
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

/// Shows, on the right border, which of some lines are in view.
pub(super) fn scrollbar(
    buffer: &mut Buffer,
    area: Rect,
    app: &App,
    first: usize,
    shown: usize,
    lines: usize,
) {
    let Some(hidden @ 1..) = lines.checked_sub(shown) else {
        return;
    };
    let bar = Scrollbar::default()
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(None)
        .thumb_symbol("┃");
    let mut state = ScrollbarState::new(hidden + 1)
        .position(first)
        .viewport_content_length(shown);
    StatefulWidget::render(
        bar.thumb_style(style::fg(app.theme.accent)),
        area,
        buffer,
        &mut state,
    );
}

/// What stands for an outline where there are no half blocks.
pub(super) fn brackets(buffer: &mut Buffer, row: Rect, style: Style) {
    put(
        buffer,
        Position::new(row.x.saturating_sub(1), row.y),
        '[',
        style,
    );
    put(buffer, Position::new(row.right(), row.y), ']', style);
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
