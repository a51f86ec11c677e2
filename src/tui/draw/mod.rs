//! Drawing, a file for each pane. Nothing here changes the app.

mod board;
mod chart;
mod digits;
mod editor;
mod footer;
mod header;
mod pane;
mod panel;
mod picker;
mod pixels;
mod popups;
mod regions;
mod source;
mod tiles;
mod timeline;
mod turn_log;
mod verdict;
mod writes;
mod yours;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{LineGauge, Widget};

use super::app::App;
use super::layout::{self, MIN_ROOM, Panes};
use super::popup::Popup;
use super::style;
use crate::timeline::Timeline;
use crate::view::{Theme, msg};
use board::Scene;

pub(super) fn draw(frame: &mut Frame, app: &App) {
    let area = frame.area();
    let buffer = frame.buffer_mut();
    // Every cell gets both colours, so the terminal's own background never shows through.
    buffer.set_style(area, style::on(app.theme.text, app.theme.background));
    let mut text_cursor = None;
    // The size may have changed since the app measured it, and then a resize event is on its way.
    if layout::has_room(area) && area == app.area {
        let panes = app.panes();
        header::draw(buffer, panes.header, app);
        // A large pop-up has the screen to itself, so that no sliver of the game shows around it.
        let is_covered = !matches!(app.popup, None | Some(Popup::Prompt(_) | Popup::Confirm(_)));
        match app.tab().timeline() {
            _ if is_covered => {}
            _ if app.editor.is_some() => editor::draw(buffer, &panes, app),
            Some(timeline) => game(buffer, &panes, app, timeline),
            None => progress(buffer, panes.board, app),
        }
        if !is_covered {
            verdict::draw(buffer, panes.verdict, app);
        }
        if let Some(problem) = &app.tab().reload_problem {
            footer::banner(buffer, panes.reload_problem, app, problem);
        }
        text_cursor = footer::draw(buffer, &panes, app).or(popups::draw(buffer, app));
    } else if !layout::has_room(area) {
        let ask = msg!(
            "too-small",
            columns = MIN_ROOM.width,
            rows = MIN_ROOM.height
        );
        pane::centred(buffer, area, app, &ask);
    }
    app.capabilities.adapt(buffer, *app.theme == Theme::LIGHT);
    if let Some(position) = text_cursor {
        frame.set_cursor_position(position);
    }
}

fn game(buffer: &mut Buffer, panes: &Panes, app: &App, timeline: &Timeline) {
    let (view, cursor) = (timeline.view(), app.tab().cursor);
    let (frame, viewport) = (
        view.frame(app.animation.progress()),
        app.viewport_of(timeline, view.focus),
    );
    let route = cursor
        .map(|cell| timeline.game().route(timeline.position(), cell))
        .unwrap_or_default();
    let scene = Scene {
        cursor,
        route: &route,
        ..Scene::new(&frame, viewport)
    };
    if app.shows_both() {
        yours::draw(buffer, panes, app, (timeline, &view), &scene);
    } else {
        board::draw(buffer, app, &scene);
        board::note(buffer, panes.board_note, app, &viewport);
        panel::draw(buffer, panes.panel, app, timeline, &view);
    }
    timeline::draw(buffer, panes, app, timeline);
}

fn progress(buffer: &mut Buffer, area: Rect, app: &App) {
    let percent = app.tab().percent_loaded().unwrap_or(0).min(100);
    pane::centred(buffer, area, app, &msg!("loading", percent));
    let bar = area.centered(Constraint::Length(40), Constraint::Length(1));
    let gauge = LineGauge::default()
        .ratio(f64::from(percent) / 100.0)
        .label("")
        .filled_symbol("━");
    gauge.render(
        Rect {
            y: bar.y + 1,
            ..bar
        },
        buffer,
    );
}
