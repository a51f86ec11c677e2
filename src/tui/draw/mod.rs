//! Drawing, a file for each pane. Nothing here changes the app.

mod board;
mod chart;
mod expansion_panel;
mod expansion_why;
mod footer;
mod header;
mod help;
mod inspector;
mod legend;
mod picker;
mod popups;
mod reduced;
mod style;
mod theirs;
mod tiles;
mod timeline;
mod turret_panel;
mod turret_why;
mod why;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

pub(super) use header::tab_at;
pub(super) use popups::reader_extent;

use super::app::App;
use super::layout::{self, LEAST_ROOM, Panes};
use crate::locale::t;
use crate::scene::Scene;
use crate::scene::palette::{BACKGROUND, TEXT};
use crate::timeline::{Now, Timeline};

pub(super) fn draw(frame: &mut Frame, app: &App) {
    let area = frame.area();
    let buffer = frame.buffer_mut();
    // Every cell gets both colours, so the terminal's own background never shows through.
    buffer.set_style(area, style::on(TEXT, BACKGROUND));
    let mut text_cursor = None;
    // The size may have changed since the app measured it, and then a resize event is on its way.
    if layout::has_room(area) && area == app.area {
        let panes = app.panes();
        header::draw(buffer, panes.header, app);
        match app.tab().timeline() {
            Some(timeline) => game(buffer, &panes, app, timeline),
            None => progress(buffer, panes.board.union(panes.why), app),
        }
        footer::trouble(buffer, panes.trouble, app);
        text_cursor = footer::draw(buffer, panes.footer, app).or(popups::draw(buffer, app));
    } else if !layout::has_room(area) {
        let ask = t!(
            app.locale,
            "too-small",
            columns = LEAST_ROOM.width,
            rows = LEAST_ROOM.height
        );
        centred(buffer, area, &ask);
    }
    app.look.adapt(buffer);
    if let Some(position) = text_cursor {
        frame.set_cursor_position(position);
    }
}

fn game(buffer: &mut Buffer, panes: &Panes, app: &App, timeline: &Timeline) {
    let now = timeline.now();
    let scene = Scene::new(&now);
    match app.tab().theirs() {
        Some(printed) => theirs::draw(buffer, panes, app, timeline, &scene, printed),
        None => board::draw(
            buffer,
            panes.board,
            "",
            app,
            &scene,
            &app.viewport_of(timeline, &scene),
        ),
    }
    if !panes.panel.is_empty() {
        let spare = match &now {
            Now::Turret(now) => turret_panel::draw(buffer, panes.panel, app.locale, now),
            Now::Expansion(now) => expansion_panel::draw(buffer, panes.panel, app.locale, now),
        };
        chart::draw(buffer, spare, app, timeline, &now);
    }
    let inspector = if panes.inspector.is_empty() {
        panes.why
    } else {
        panes.inspector
    };
    if let Some(cell) = app.tab().cursor {
        why::draw(buffer, inspector, app.locale, |width| {
            inspector::note(app.locale, &now, cell, width)
        });
    }
    if app.tab().cursor.is_none() || inspector != panes.why {
        let spare = why::draw(buffer, panes.why, app.locale, |width| {
            why::note(app, &now, width)
        });
        legend::draw(buffer, spare, app.locale, app.active);
    }
    timeline::draw(buffer, panes, app, timeline);
}

fn progress(buffer: &mut Buffer, area: Rect, app: &App) {
    let percent = usize::from(app.tab().percent_recorded().unwrap_or(0).min(100));
    let bar = "━".repeat(percent * 2 / 5) + &"─".repeat(40 - percent * 2 / 5);
    centred(
        buffer,
        area,
        &format!("{}\n{bar}", t!(app.locale, "recording", percent = percent)),
    );
}

fn centred(buffer: &mut Buffer, area: Rect, text: &str) {
    let lines = style::wrapped(text, area.width, style::ink(TEXT));
    let area = area.centered_vertically(Constraint::Length(lines.len() as u16));
    Text::from(lines).centered().render(area, buffer);
}
