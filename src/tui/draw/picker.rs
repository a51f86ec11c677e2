//! The picker: what was typed, the examples and files that match, and a preview.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::style::{self, muted};
use super::why::Note;
use super::{board, footer, header, popups};
use crate::locale::t;
use crate::scene::Scene;
use crate::scene::palette::{MUTED, RED, SKY, TEXT};
use crate::text;
use crate::tui::app::App;
use crate::tui::camera::Camera;
use crate::tui::picker::{Entry, Picker, Preview, Target};

/// Gives where the text cursor goes.
pub(super) fn draw(buffer: &mut Buffer, app: &App, picker: &Picker) -> Position {
    use Constraint::{Fill, Length, Max};
    let area = popups::stage(app).centered_vertically(Max(34));
    let folder = text::printable(&picker.folder().to_string_lossy());
    let inside = popups::window(
        buffer,
        area,
        &t!(app.locale, "picker-title", folder = folder),
    )
    .inner(Margin::new(1, 0));
    let (number, count) = (
        picker.entries.len().min(picker.selected + 1),
        picker.entries.len(),
    );
    style::footnote(
        buffer,
        area,
        &format!("{number}/{count}  {}", t!(app.locale, "picker-keys")),
    );
    let [query, body] = Layout::vertical([Length(1), Fill(1)])
        .spacing(1)
        .areas(inside);
    let [list, preview] = Layout::horizontal([Length((inside.width * 2 / 5).max(32)), Fill(1)])
        .spacing(2)
        .areas(body);

    let first = picker.selected.saturating_sub(usize::from(list.height) / 2);
    let first = first.min(picker.entries.len().saturating_sub(list.height.into()));
    let rows = picker
        .entries
        .iter()
        .enumerate()
        .skip(first)
        .take(list.height.into());
    let mut lines: Vec<Line> = rows
        .map(|(index, entry)| row(app, entry, index == picker.selected, list.width))
        .collect();
    if lines.is_empty() {
        lines = style::wrapped(
            &t!(app.locale, "picker-no-match"),
            list.width,
            style::ink(MUTED),
        );
    }
    Text::from(lines).render(list, buffer);
    draw_preview(buffer, preview, app, picker);

    let cursor = footer::typing(buffer, query, "▸", &picker.query);
    if picker.query.value().is_empty() {
        muted(t!(app.locale, "picker-placeholder")).render(
            Rect {
                x: query.x + 2,
                width: query.width - 2,
                ..query
            },
            buffer,
        );
    }
    cursor
}

fn row(app: &App, Entry { name, target }: &Entry, selected: bool, width: u16) -> Line<'static> {
    let (name, tag, ink) = match target {
        Target::Example(example) => (
            name.clone(),
            t!(app.locale, format!("picker-tag-{}", example.kind.id())),
            TEXT,
        ),
        Target::Folder(_) => (format!("{name}/"), String::new(), SKY),
        Target::File(_) => (name.clone(), String::new(), TEXT),
    };
    let name = format!(
        " {}",
        text::clip(
            &name,
            usize::from(width).saturating_sub(text::width(&tag) + 3)
        )
    );
    if selected {
        style::spread(vec![Span::raw(name)], vec![Span::raw(tag + " ")], width)
            .style(style::loud(SKY))
    } else {
        style::spread(
            vec![Span::styled(name, style::ink(ink))],
            vec![muted(tag + " ")],
            width,
        )
    }
}

fn draw_preview(buffer: &mut Buffer, area: Rect, app: &App, picker: &Picker) {
    let (locale, mut note) = (app.locale, Note::new(String::new(), area.width));
    match &picker.preview {
        Some(Preview::Board {
            puzzle,
            start,
            cases,
        }) => {
            let name = t!(locale, format!("puzzle-{}", puzzle.kind().id()));
            let more = if *cases > 1 {
                t!(locale, "picker-cases", count = cases)
            } else {
                String::new()
            };
            note.say(
                TEXT,
                [format!("{name}  {}  {more}", header::measures(puzzle))],
            );
            if let Target::Example(example) = picker.choice() {
                note.say(SKY, [example.lesson(locale)]);
            }
            let [_, room] = Layout::vertical([
                Constraint::Length(note.lines.len() as u16),
                Constraint::Fill(1),
            ])
            .areas(area);
            let viewport = Camera::default().viewport(start.game(), room, None);
            board::cells(buffer, app.look, &Scene::new(&start.now()), &viewport, None);
        }
        Some(Preview::Unreadable(error)) => note.say(RED, [error.summary(locale)]),
        Some(Preview::TooLarge) => note.say(MUTED, [t!(locale, "picker-too-large")]),
        Some(Preview::Nothing) | None => {}
    }
    Text::from(note.lines).render(area, buffer);
}
