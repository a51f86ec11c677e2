//! The bottom line: the main keys, or else a prompt or a notice.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tui_input::Input;

use crate::text;
use crate::tui::app::{App, Notice};
use crate::tui::keymap::Binding;
use crate::tui::popup::Popup;
use crate::tui::style;
use crate::view::msg;

/// Gives where the text cursor goes, if something is being typed.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App) -> Option<Position> {
    let above = Rect {
        y: area.y - 1,
        ..area
    };
    let area = area.inner(Margin::new(1, 0));
    match (&app.popup, &app.notice) {
        (Some(Popup::Prompt(prompt)), _) => {
            if let Some(complaint) = &prompt.complaint {
                banner(buffer, above, app, complaint);
            }
            return Some(typing(buffer, area, app, &prompt.label, &prompt.answer));
        }
        (_, Some(Notice::Plain(notice))) => {
            Line::styled(
                text::clip(notice, area.width.into()),
                style::fg(app.theme.warning),
            )
            .render(area, buffer);
        }
        (_, Some(Notice::Warning(warning))) => {
            banner(buffer, Rect { y: area.y, ..above }, app, warning);
        }
        // A pop-up names its own keys.
        (Some(_), None) => {}
        (None, None) => hints(app, area.width).render(area, buffer),
    }
    None
}

pub(super) fn banner(buffer: &mut Buffer, area: Rect, app: &App, text: &str) {
    let text = text::clip(&format!(" ✗ {text}"), area.width.into());
    Line::styled(
        text::pad(&text, area.width.into()),
        app.styler().solid(app.theme.bad),
    )
    .render(area, buffer);
}

/// A label and the text being typed after it, scrolled to keep the cursor in view.
pub(super) fn typing(
    buffer: &mut Buffer,
    area: Rect,
    app: &App,
    label: &str,
    input: &Input,
) -> Position {
    let label = text::clip(label, area.width.saturating_sub(10).into());
    let room = usize::from(area.width).saturating_sub(text::width(&label) + 2);
    let scroll = input.visual_scroll(room);
    let mut skipped = 0;
    let hidden = |c: &char| {
        skipped += text::width(c.encode_utf8(&mut [0; 4]));
        skipped <= scroll
    };
    let shown = text::printable(&input.value().chars().skip_while(hidden).collect::<String>());
    let cursor = text::width(&label) + 1 + input.visual_cursor().saturating_sub(scroll);
    Line::from(vec![
        Span::styled(label + " ", style::fg(app.theme.accent).bold()),
        Span::styled(shown, style::fg(app.theme.strong)),
    ])
    .render(area, buffer);
    Position::new(area.x + cursor as u16, area.y)
}

/// As many of the keys that matter now as fit, and always help and quit.
fn hints(app: &App, width: u16) -> Line<'static> {
    let tab = app.tab();
    let mut wanted = vec!["step"];
    if tab.user_boards().is_some() {
        wanted.push("difference");
    }
    if tab.cursor.is_some() {
        wanted.extend(["cursor", "last-change", "edit-cell", "close", "change"]);
    }
    if tab.is_edited() {
        wanted.extend(["save", "undo"]);
    }
    wanted.extend(["turn", "play"]);
    if app.autoplay.is_playing() {
        wanted.push("speed");
    }
    if tab.camera.zoom.is_some() {
        wanted.extend(["pan", "zoom"]);
    }
    wanted.extend(["open", "puzzle"]);
    if tab.cases.all.len() > 1 {
        wanted.push("case");
    }
    wanted.extend(["wave", "event", "speed", "go", "cursor", "zoom"]);

    let hint = |id: &str| {
        let keys = Binding::named(id)
            .map(Binding::short_keys)
            .unwrap_or_default();
        let turn_word = tab.case().puzzle().info().turn_word.to_string();
        let word = app.locale.say(&msg!(format!(
            "hint-{}",
            if id == "turn" { &turn_word } else { id }
        )));
        [
            Span::styled(keys, style::fg(app.theme.accent).bold()),
            app.styler().muted(format!(" {word}  ")),
        ]
    };
    let always = ["help", "quit"].map(hint);
    let mut room = usize::from(width) + 2 - always.iter().flatten().map(Span::width).sum::<usize>();
    let mut spans = Vec::new();
    for (index, id) in wanted.iter().enumerate() {
        let hint = hint(id);
        if let Some(left) = room
            .checked_sub(hint.iter().map(Span::width).sum())
            .filter(|_| !wanted[..index].contains(id))
        {
            room = left;
            spans.extend(hint);
        }
    }
    spans
        .into_iter()
        .chain(always.into_iter().flatten())
        .collect()
}
