//! The bar along the bottom: where the present is, where the events are, and whether the game is playing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pane;
use crate::locale::t;
use crate::text::short;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::layout::{Panes, TimeAxis};
use crate::tui::style;

/// The marks have a row of their own where there are two, and otherwise sit on the bar.
pub(super) fn draw(buffer: &mut Buffer, panes: &Panes, app: &App, timeline: &Timeline) {
    let area = panes.timeline;
    let axis = TimeAxis::new(timeline.game(), area.width);
    let (present, bar_y) = (axis.column_of(timeline.position().step), area.bottom() - 1);
    for column in 0..area.width {
        let (bar, colour) = if column < present {
            ('━', app.theme.text)
        } else {
            ('─', app.theme.faint)
        };
        pane::put(
            buffer,
            Position::new(area.x + column, bar_y),
            bar,
            style::fg(colour),
        );
        // Where several kinds share a column, the rarest is shown.
        let here = timeline
            .game()
            .events_in(app.tab().event, axis.steps_in(column));
        let Some((events, _)) = here.min_by_key(|(events, _)| events.steps.len()) else {
            continue;
        };
        let (glyph, colour) = (events.mark, app.theme.colour(events.tone));
        // A kind that happens all the time would bury the bar under its marks, so it only tints it.
        let common = app.tab().event.is_none() && events.steps.len() > usize::from(area.width) / 2;
        let (y, glyph) = if common {
            (bar_y, bar)
        } else {
            (area.y, glyph)
        };
        pane::put(
            buffer,
            Position::new(area.x + column, y),
            glyph,
            style::fg(colour),
        );
    }
    pane::put(
        buffer,
        Position::new(area.x + present, bar_y),
        '◉',
        style::fg(app.theme.strong).bold(),
    );

    let state = if app.autoplay.is_playing() {
        Span::styled(
            t!(app.locale, "status-playing"),
            style::fg(app.theme.good).bold(),
        )
    } else {
        app.styler().muted(t!(app.locale, "status-paused"))
    };
    let speed = t!(
        app.locale,
        "status-speed",
        speed = short(app.autoplay.speed().into())
    );
    let status = Line::from(vec![state, Span::raw(format!(" {speed}"))]).right_aligned();
    status.render(
        Rect {
            y: bar_y,
            height: 1,
            ..panes.status
        },
        buffer,
    );
}
