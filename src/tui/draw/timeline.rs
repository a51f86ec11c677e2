//! The bar along the bottom: where the present is, where one kind of event happens, and the pace.

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::widgets::Widget;

use super::pane;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::layout::{Panes, TimeAxis};
use crate::tui::style;
use crate::tui::yours::Yours;
use crate::view::{Message, ToMessage, Tone, msg};

const MARK: char = '◆';
const FAULT: char = '✗';

/// The kind of event to mark: the one that the user chose, or else the first that is rare.
fn marked(app: &App, timeline: &Timeline, columns: u16) -> Option<usize> {
    let rare = 1..=usize::from(columns) / 5;
    app.tab().event.or_else(|| {
        timeline
            .game()
            .events
            .iter()
            .position(|events| rare.contains(&events.steps.len()))
    })
}

/// Beside the user's game the marks are its faults, unless the user chose a kind of event.
fn faults(app: &App) -> Option<&Yours> {
    app.yours()
        .filter(|_| app.shows_both() && app.tab().event.is_none())
}

/// What the marks mean.
pub(super) fn key(app: &App, timeline: &Timeline, panes: &Panes) -> Option<Message> {
    if let Some(yours) = faults(app) {
        let key = FAULT.to_message().toned(Tone::Wrong).then(' ');
        let key = key.then(msg!("yours-mark")).muted();
        return yours.wrong_steps(timeline.game()).next().map(|_| key);
    }
    let events = &timeline.game().events[marked(app, timeline, panes.timeline.width)?];
    Some(
        MARK.to_message()
            .toned(events.tone)
            .then(' ')
            .then(&events.name)
            .muted(),
    )
}

pub(super) fn draw(buffer: &mut Buffer, panes: &Panes, app: &App, timeline: &Timeline) {
    let (area, game, theme) = (panes.timeline, timeline.game(), app.theme);
    let axis = TimeAxis::new(game, area.width);
    let (present, kind) = (
        axis.column_of(timeline.position().step),
        marked(app, timeline, area.width).filter(|_| faults(app).is_none()),
    );
    let wrong = faults(app)
        .into_iter()
        .flat_map(|yours| yours.wrong_steps(game));
    let wrong: HashSet<u16> = wrong.map(|step| axis.column_of(step)).collect();
    for column in 0..area.width {
        let event = kind.and_then(|kind| game.events_in(Some(kind), axis.steps_in(column)).next());
        let (glyph, colour) = match event {
            _ if column == present => ('◉', theme.strong),
            _ if wrong.contains(&column) => (FAULT, theme.bad),
            Some((events, _)) => (MARK, theme.hue(events.tone)),
            None if column < present => ('━', theme.accent),
            None => ('─', theme.faint),
        };
        pane::put(
            buffer,
            Position::new(area.x + column, area.y),
            glyph,
            style::fg(colour),
        );
    }
    let (turn, turns) = (game.turn_of(timeline.position().step), game.turns());
    let place = msg!(
        format!("status-{}", game.puzzle.info().turn_word),
        turn,
        turns
    )
    .muted();
    let pace = app.autoplay.pace.name();
    let pace = if app.autoplay.is_playing() {
        "▸ ".to_message().then(pace).toned(Tone::Gain)
    } else {
        "  ".to_message().then(pace).muted()
    };
    app.styler()
        .line(&place.then(' ').then(pace))
        .right_aligned()
        .render(panes.status, buffer);
}
