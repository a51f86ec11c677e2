//! Drawing, a file for each pane. Nothing here changes the app.

mod board;
mod chart;
mod footer;
mod header;
mod pane;
mod picker;
mod popups;
mod reduced;
mod side;
mod tiles;
mod timeline;
mod user_board;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{LineGauge, Widget};

use super::app::App;
use super::layout::{self, MIN_ROOM, Panes};
use super::style;
use crate::timeline::Timeline;
use crate::view::msg;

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
        match app.tab().timeline() {
            Some(timeline) => game(buffer, &panes, app, timeline),
            None => progress(buffer, panes.board.union(panes.why), app),
        }
        if let Some(problem) = &app.tab().reload_problem {
            footer::banner(buffer, panes.reload_problem, app, problem);
        }
        text_cursor = footer::draw(buffer, panes.footer, app).or(popups::draw(buffer, app));
    } else if !layout::has_room(area) {
        let ask = msg!(
            "too-small",
            columns = MIN_ROOM.width,
            rows = MIN_ROOM.height
        );
        pane::centred(buffer, area, app, &ask);
    }
    app.capabilities.adapt(buffer);
    if let Some(position) = text_cursor {
        frame.set_cursor_position(position);
    }
}

fn game(buffer: &mut Buffer, panes: &Panes, app: &App, timeline: &Timeline) {
    let view = timeline.view();
    let viewport = app.viewport_of(timeline, view.focus);
    match app.tab().user_boards() {
        Some(printed) => user_board::draw(buffer, panes, app, timeline, &view, printed),
        None => board::draw(
            buffer,
            panes.board,
            "",
            app,
            &*view.board,
            &view.effects,
            &viewport,
        ),
    }
    side::draw(buffer, panes, app, timeline, view);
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
