//! The bar along the bottom: where the present is, where the events are, and whether the game is playing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::style::{self, muted, short};
use crate::locale::t;
use crate::scene::palette::{FAINT, GREEN, RED, Rgb, SKY, TEXT, VIOLET, WHITE, YELLOW};
use crate::timeline::{Event, Timeline};
use crate::tui::app::App;
use crate::tui::layout::{Panes, Ruler};

pub(super) fn mark(event: Event) -> (char, Rgb) {
    match event {
        Event::Break | Event::Out => ('✗', RED),
        Event::Bomb => ('*', VIOLET),
        Event::TieBreak => ('=', YELLOW),
        Event::Wrap => ('~', SKY),
        Event::Meet => ('+', SKY),
        Event::Lead => ('▴', YELLOW),
    }
}

/// The marks have a row of their own where there are two, and otherwise sit on the bar.
pub(super) fn draw(buffer: &mut Buffer, panes: &Panes, app: &App, timeline: &Timeline) {
    let (area, events) = (panes.timeline, timeline.game().events());
    let ruler = Ruler::new(timeline.game(), area.width);
    let (present, bar_y) = (ruler.column_of(timeline.position().step), area.bottom() - 1);
    let count_of = |event| {
        events
            .counts()
            .find(|&(kind, _)| kind == event)
            .map_or(0, |(_, count)| count)
    };
    for column in 0..area.width {
        let (bar, ink) = if column < present {
            ('━', TEXT)
        } else {
            ('─', FAINT)
        };
        style::put(
            buffer,
            Position::new(area.x + column, bar_y),
            bar,
            style::ink(ink),
        );
        // Where several kinds share a column, the rarest is the news.
        let here = events
            .within(app.tab().event, ruler.steps_in(column))
            .map(|(_, event)| event);
        let Some(event) = here.min_by_key(|&event| count_of(event)) else {
            continue;
        };
        let (glyph, ink) = mark(event);
        // A kind that happens all the time would bury the bar under its marks, so it only tints it.
        let common = app.tab().event.is_none() && count_of(event) > usize::from(area.width) / 2;
        let (y, glyph) = if common {
            (bar_y, bar)
        } else {
            (area.y, glyph)
        };
        style::put(
            buffer,
            Position::new(area.x + column, y),
            glyph,
            style::ink(ink),
        );
    }
    style::put(
        buffer,
        Position::new(area.x + present, bar_y),
        '◉',
        style::ink(WHITE).bold(),
    );

    let state = if app.autoplay.is_playing() {
        Span::styled(t!(app.locale, "status-playing"), style::ink(GREEN).bold())
    } else {
        muted(t!(app.locale, "status-paused"))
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
