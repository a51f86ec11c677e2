//! Where each pane goes. Drawing and the mouse both ask here.
//!
//! ```text
//! header
//! ┌───────────────────────┐┌───────────┐
//! │ board                 ││ panel     │    In a narrow terminal the panel may go under the board.
//! └───────────────────────┘│           │
//! board_note               └───────────┘
//! reload_problem
//! timeline                        status
//! footer
//! ```

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size as Room};

use super::app::App;
use super::scale::{self, Scale};
use crate::timeline::Game;
use crate::view::{BoardKind, Geometry};

pub(super) const MIN_ROOM: Room = Room::new(64, 20);
/// A wide terminal may be this low, as an editor's terminal pane often is.
const MIN_ROOM_WHEN_WIDE: Room = Room::new(110, 16);
/// From this height there is a blank row above and below the board and the panel.
const TALL: u16 = 28;
const STATUS_WIDTH: u16 = 22;
const WIDEST_POPUP: u16 = 120;
pub(super) const PADDING: Margin = Margin::new(2, 1);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Panes {
    pub(super) header: Rect,
    pub(super) board: Rect,
    /// These three are empty unless the user's program is shown. See `beside_yours`.
    pub(super) verdict: Rect,
    pub(super) user_board: Rect,
    pub(super) source: Rect,
    /// A line for the legend or the scale. It is empty if there is nothing to say.
    pub(super) board_note: Rect,
    pub(super) panel: Rect,
    pub(super) reload_problem: Rect,
    pub(super) timeline: Rect,
    pub(super) status: Rect,
    pub(super) footer: Rect,
}

pub(super) fn has_room(area: Rect) -> bool {
    [MIN_ROOM, MIN_ROOM_WHEN_WIDE]
        .iter()
        .any(|least| area.width >= least.width && area.height >= least.height)
}

impl Panes {
    pub(super) fn new(app: &App) -> Self {
        use Constraint::{Fill, Length};
        let (area, tab) = (app.area, app.tab());
        let (air, problem) = (
            u16::from(area.height >= TALL),
            tab.reload_problem.is_some().into(),
        );
        let rows = [
            Length(1),
            Length(app.verdict_rows()),
            Length(air),
            Fill(1),
            Length(air),
            Length(problem),
            Length(1),
            Length(1),
        ];
        let [header, verdict, _, main, _, reload_problem, bar, footer] =
            Layout::vertical(rows).areas(area);
        let turns = tab.timeline().map_or(0, |timeline| timeline.game().turns());
        let status_width = STATUS_WIDTH + 2 * turns.max(1).ilog10() as u16;
        let [timeline, status] = Layout::horizontal([Fill(1), Length(status_width)])
            .horizontal_margin(1)
            .areas(bar);
        let mut panes = Self {
            header,
            verdict,
            reload_problem,
            timeline,
            status,
            footer,
            board: main,
            ..Self::default()
        };
        let Some(geometry) = app.geometry().filter(|_| has_room(area)) else {
            return panes;
        };

        if app.shows_both() {
            let (has_source, zoom) = (app.source().is_some(), tab.camera.zoom);
            let (mut boards, panel, source) = beside_yours(main, geometry, has_source, zoom);
            // An outline may reach one column past a board.
            boards.width -= 1;
            (panes.user_board, panes.board) = split_right(boards, boards.width / 2);
            (panes.user_board.width, panes.source) = (panes.board.width, source);
            panes.panel = panel.inner(Margin::new(2, 0));
            return panes;
        }
        let fit = || scale::fit(geometry, beside_or_below(main, geometry, 0).0.as_size());
        let is_zoomed = tab
            .camera
            .zoom
            .is_some_and(|zoom| zoom.order() > fit().order());
        // A row for the hidden state's legend is not worth smaller tiles.
        let with_note = |rows| {
            let board = beside_or_below(main, geometry, rows).0;
            scale::fit(geometry, Room::new(board.width, board.height - rows)).order()
        };
        let has_legend = app.show_hidden && (air > 0 || with_note(1) == with_note(0));
        let has_note = has_legend || geometry.kind == BoardKind::Regions || is_zoomed;
        // The note goes in the blank row, if there is one.
        let note_rows = u16::from(has_note && air == 0);
        (panes.board, panes.panel) = beside_or_below(main, geometry, note_rows);
        panes.panel.width -= air;
        panes.board.height -= note_rows;
        if has_note {
            panes.board_note = Rect {
                y: panes.board.bottom(),
                height: 1,
                ..panes.board
            };
        }
        panes
    }
}

/// The board, and the widest panel that does not make the board smaller or crowd it.
fn beside_or_below(main: Rect, geometry: Geometry, note_rows: u16) -> (Rect, Rect) {
    const ROWS_BELOW: u16 = 6;
    let fit = |board: Rect| {
        scale::fit(
            geometry,
            Room::new(board.width, board.height.saturating_sub(note_rows)),
        )
    };
    let has_margins = |board: Rect| {
        let used = fit(board).room_for(geometry.size).width + scale::gutter(geometry);
        main.width >= 100 && board.width >= used + 3
    };
    let narrowest = match (main.width, geometry.kind) {
        (100.., _) => 42,
        (_, BoardKind::Numbers) => 27,
        (_, BoardKind::Regions) => 32,
    };
    // A low panel has two columns.
    let widest = if main.height < 17 {
        main.width * 3 / 5
    } else {
        (main.width * 2 / 5 + 3).clamp(38, 56)
    };
    let splits = (narrowest..=widest.max(narrowest)).map(|width| split_right(main, width));
    let beside = splits
        .max_by_key(|&(board, _)| (scale::merit(geometry, fit(board)), has_margins(board)))
        .unwrap_or_default();
    let below = split_top(main, main.height - ROWS_BELOW);
    match (geometry.kind, fit(beside.0), fit(below.0)) {
        (BoardKind::Numbers, Scale::Reduced(_), Scale::Tiles(_)) => below,
        _ => beside,
    }
}

/// The two boards, the words under them, and the source. The source is at the right if that leaves
/// the boards whole, and otherwise at the bottom.
fn beside_yours(
    main: Rect,
    geometry: Geometry,
    has_source: bool,
    zoom: Option<Scale>,
) -> (Rect, Rect, Rect) {
    const WORDS_IN_NARROW: u16 = 3;
    let is_wide = main.width >= 100;
    // Gives the scale that shows a whole board, and the rows that it needs with its title.
    let fit = |area: Rect, rows_below: u16| {
        let most = area.height.saturating_sub(rows_below);
        let room = Room::new(area.width / 2 - 1, most.saturating_sub(1));
        let scale = scale::fit(geometry, room);
        let is_zoomed = zoom.is_some_and(|zoom| zoom.order() > scale.order());
        let is_whole = matches!(scale, Scale::Tiles(_)) && !is_zoomed;
        let used = scale.room_for(geometry.size).height;
        (scale, if is_whole { most.min(used + 3) } else { most })
    };
    let words = (main.height / 4).clamp(4, 10);
    if !has_source {
        let (boards, words) = split_top(main, fit(main, words).1);
        return (boards, words, Rect::default());
    }
    let (below_scale, below_rows) = fit(main, (main.height * 2 / 5).max(7));
    let beside = (42..=(main.width * 4 / 9).clamp(42, 72)).filter(|_| is_wide);
    let beside = beside.map(|width| split_right(main, width));
    // The source gives way only until the tiles are of a comfortable size.
    let merit = |scale| match scale {
        Scale::Tiles(pitch) => (pitch.height.min(3), pitch.width.min(geometry.digits + 3)),
        Scale::Reduced(_) => (0, 0),
    };
    let beside = beside.max_by_key(|&(left, _)| merit(fit(left, words).0));
    let is_good = |scale| merit(scale).0 >= merit(below_scale).0.min(2) || main.height < 17;
    if let Some((left, source)) = beside.filter(|&(left, _)| is_good(fit(left, words).0)) {
        let (boards, words) = split_top(left, fit(left, words).1);
        return (boards, words, source);
    }
    let (boards, rest) = split_top(main, below_rows);
    let (words, source) = if is_wide {
        split_right(rest, rest.width * 2 / 3)
    } else {
        split_top(rest, WORDS_IN_NARROW + u16::from(rest.height > 10))
    };
    (boards, words, source)
}

/// The most room that a pop-up takes: all but the header and the footer.
pub(super) fn popup(screen: Rect) -> Rect {
    screen
        .inner(Margin::new(0, 1))
        .centered_horizontally(Constraint::Max(WIDEST_POPUP))
}

/// A pop-up of text, which is hard to read in longer lines.
pub(super) fn page(screen: Rect) -> Rect {
    popup(screen).centered(Constraint::Max(84), Constraint::Max(38))
}

/// What is left of an area under its first rows.
pub(super) fn below(area: Rect, rows: u16) -> Rect {
    split_top(area, rows).1
}

pub(super) fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (
        Rect {
            height: rows,
            ..area
        },
        Rect {
            y: area.y + rows,
            height: area.height - rows,
            ..area
        },
    )
}

pub(super) fn split_right(area: Rect, columns: u16) -> (Rect, Rect) {
    let left = area.width.saturating_sub(columns);
    (
        Rect {
            width: left,
            ..area
        },
        Rect {
            x: area.x + left,
            width: area.width - left,
            ..area
        },
    )
}

/// Spreads a game's steps over the columns of the timeline or a chart.
#[derive(Clone, Copy, Debug)]
pub(super) struct TimeAxis {
    last_step: usize,
    last_column: usize,
}

impl TimeAxis {
    pub(super) fn new(game: &Game, columns: u16) -> Self {
        Self {
            last_step: game.last_step(),
            last_column: usize::from(columns.max(2)) - 1,
        }
    }

    pub(super) fn column_of(self, step: usize) -> u16 {
        (step as u64 * self.last_column as u64 / self.last_step as u64) as u16
    }

    /// The steps drawn in a column, which in a short game may be none.
    pub(super) fn steps_in(self, column: u16) -> std::ops::Range<usize> {
        let first = |column: u16| {
            (u64::from(column) * self.last_step as u64).div_ceil(self.last_column as u64) as usize
        };
        first(column)..first(column.saturating_add(1))
    }

    /// The first step in a column, or else the one before it.
    pub(super) fn step_at(self, column: u16) -> usize {
        let steps = self.steps_in(column);
        (steps.start - usize::from(steps.is_empty())).min(self.last_step)
    }
}
