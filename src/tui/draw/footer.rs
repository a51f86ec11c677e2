//! The bottom line: the main keys, or else a prompt or a notice.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tui_input::Input;

use crate::text;
use crate::tui::app::{App, Notice};
use crate::tui::layout::Panes;
use crate::tui::pages;
use crate::tui::popup::Popup;
use crate::tui::style;
use crate::view::Message;

/// Gives where the text cursor goes, if something is being typed.
pub(super) fn draw(buffer: &mut Buffer, panes: &Panes, app: &App) -> Option<Position> {
    let area = panes.footer;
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
            return Some(typing(buffer, area, app, &prompt.label, &prompt.answer, ""));
        }
        (_, Some(Notice::Plain(notice))) => {
            Line::styled(
                text::clip(notice, area.width.into()),
                style::fg(app.theme.warning.readable_on(app.theme.background)),
            )
            .render(area, buffer);
        }
        (_, Some(Notice::Warning(warning))) => {
            banner(buffer, Rect { y: area.y, ..above }, app, warning);
        }
        // A pop-up names its own keys.
        (Some(_), None) => {}
        (None, None) => keys(buffer, area, app, panes),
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
    placeholder: &str,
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
        Span::styled(
            label + " ",
            style::fg(app.theme.accent.readable_on(app.theme.background)).bold(),
        ),
        Span::styled(shown, style::fg(app.theme.strong)),
        app.styler().muted(if input.value().is_empty() {
            placeholder
        } else {
            ""
        }),
    ])
    .render(area, buffer);
    Position::new(area.x + cursor as u16, area.y)
}

/// The few keys that matter most now, and then what the timeline's marks mean.
fn keys(buffer: &mut Buffer, area: Rect, app: &App, panes: &Panes) {
    const BESIDE_HELP: usize = 5;
    let (tab, timeline) = (app.tab(), app.tab().timeline());
    let groups: [(bool, &[&str]); 12] = [
        (
            app.editor.is_some(),
            &["edit-done", "edit-move", "undo", "save", "quit"],
        ),
        (
            timeline.is_none_or(|timeline| timeline.position().step == 0)
                && tab.cursor.is_none()
                && !tab.is_edited()
                && app.verdict().is_none(),
            &["step", "play", "open", "puzzle", "quit"],
        ),
        (app.autoplay.is_playing(), &["play", "speed"]),
        (true, &["step"]),
        (tab.cases.failure(tab.index).is_some(), &["case"]),
        (app.shows_both(), &["difference"]),
        (app.runs.is_some(), &["edit-cell"]),
        (tab.is_edited(), &["save", "undo"]),
        (
            tab.cursor.is_some(),
            &["cursor", "last-change", "edit-cell", "close"],
        ),
        (
            app.viewport().is_some_and(|viewport| viewport.is_zoomed),
            &["pan", "zoom"],
        ),
        (
            timeline.is_some_and(crate::timeline::Timeline::at_end),
            &["log", "open", "quit"],
        ),
        (true, &["turn", "play", "log", "quit"]),
    ];
    let wanted = groups
        .iter()
        .filter(|(applies, _)| *applies)
        .flat_map(|(_, ids)| *ids);
    let turn_word = tab.case().puzzle().info().turn_word.to_string();
    let hint = |id: &str| match id {
        "turn" => pages::key_hint(id, Some(&turn_word)),
        "case" => pages::key_hint(id, Some("failure")),
        "play" if app.autoplay.is_playing() => pages::key_hint(id, Some("pause")),
        _ => pages::key_hint(id, None),
    };
    let hints: Vec<Message> = wanted
        .unique()
        .take(BESIDE_HELP)
        .map(|id| hint(id))
        .collect();
    let line = |count: usize, gap| {
        app.styler().line(&Message::list(
            hints[..count].iter().chain([&hint("help")]),
            gap,
        ))
    };
    let key = timeline
        .filter(|_| app.editor.is_none())
        .and_then(|timeline| super::timeline::key(app, timeline, panes));
    let key = key
        .map(|key| app.styler().line(&key).right_aligned())
        .unwrap_or_default();
    let mut lines = (0..=hints.len())
        .rev()
        .flat_map(|count| [line(count, "   "), line(count, "  ")]);
    lines
        .find(|line| line.width() + key.width() + 1 < area.width.into())
        .unwrap_or_default()
        .render(area, buffer);
    key.render(area, buffer);
}
