//! Where each pane goes. Drawing and the mouse both ask here.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size as Room};

use super::scale;
use super::tab::Tab;
use crate::timeline::Game;
use crate::view::BoardKind;

pub(super) const MIN_ROOM: Room = Room::new(64, 20);
/// A wide terminal may be this low, as an editor's terminal pane often is.
const MIN_ROWS_WHEN_WIDE: u16 = 16;
/// From here on there is room for a wide panel and spacing.
const WIDE: u16 = 110;
const TALL: u16 = 32;
const NUMBERS_PANEL: Room = Room::new(25, 13);
const WIDEST_POPUP: u16 = 124;
pub(super) const PADDING: Margin = Margin::new(2, 1);
const STATUS_WIDTH: u16 = 19;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Panes {
    pub(super) header: Rect,
    pub(super) board: Rect,
    /// The board that the user's program printed.
    pub(super) user_board: Rect,
    pub(super) panel: Rect,
    pub(super) why: Rect,
    /// Empty where the inspector has to take the place of the why pane.
    pub(super) inspector: Rect,
    pub(super) reload_problem: Rect,
    pub(super) timeline: Rect,
    pub(super) status: Rect,
    pub(super) footer: Rect,
}

pub(super) fn has_room(area: Rect) -> bool {
    area.width >= MIN_ROOM.width
        && area.height
            >= if area.width >= WIDE {
                MIN_ROWS_WHEN_WIDE
            } else {
                MIN_ROOM.height
            }
}

/// A pane less its border.
pub(super) fn inside(pane: Rect) -> Rect {
    pane.inner(Margin::new(1, 1))
}

impl Panes {
    pub(super) fn new(area: Rect, tab: &Tab) -> Self {
        use Constraint::{Fill, Length};
        let bar_rows = 1 + u16::from(area.height >= TALL);
        let rows = [
            Length(1),
            Fill(1),
            Length(tab.reload_problem.is_some().into()),
            Length(bar_rows),
            Length(1),
        ];
        let [header, main, reload_problem, bar, footer] = Layout::vertical(rows).areas(area);
        let [timeline, status] = Layout::horizontal([Fill(1), Length(STATUS_WIDTH)])
            .horizontal_margin(1)
            .areas(bar);
        let mut panes = Self {
            header,
            reload_problem,
            timeline,
            status,
            footer,
            ..Self::default()
        };
        if tab.user_boards().is_some() {
            panes.compare(main, tab);
        } else if area.width >= WIDE && area.height < 24 {
            panes.in_a_row(main, tab);
        } else if tab.case().puzzle().info().board == BoardKind::Numbers && area.width < WIDE {
            panes.why_below(main, tab);
        } else {
            panes.why_beside(main, tab);
        }
        panes
    }

    fn in_a_row(&mut self, main: Rect, tab: &Tab) {
        use Constraint::{Fill, Length, Min};
        let (board, panel) = if tab.case().puzzle().info().board == BoardKind::Numbers {
            (55, NUMBERS_PANEL.width)
        } else {
            (32, 38)
        };
        [self.board, self.panel, self.why] =
            Layout::horizontal([Min(board), Length(panel), Fill(1)]).areas(main);
    }

    fn why_beside(&mut self, main: Rect, tab: &Tab) {
        let width = if main.width < WIDE {
            38
        } else {
            (main.width * 3 / 10).clamp(44, 54)
        };
        let (board, side) = split_right(main, width);
        let answer = tab
            .timeline()
            .filter(|timeline| timeline.at_end())
            .map_or(0, |end| end.game().answer().to_string().len() as u16);
        // The word "Answer", the borders and a number that does not fit take about 18 columns of each line.
        let stats = panel_rows(tab) + answer.saturating_sub(7) / (width - 18);
        let spare = side.height.saturating_sub(stats + 8);
        let chart = match tab.case().puzzle().info().board {
            BoardKind::Numbers => (spare / 3).clamp(2, 10),
            BoardKind::Regions => (spare / 2).clamp(5, 14).min(spare),
        };
        let (panel, rest) = split_top(
            side,
            if stats + chart + 3 > side.height {
                side.height
            } else {
                stats + chart
            },
        );
        let both_fit = rest.height
            >= if tab.case().puzzle().info().board == BoardKind::Numbers {
                16
            } else {
                11
            };
        let inspector_rows = if tab.cursor.is_some() && both_fit {
            rest.height * 4 / 9
        } else {
            0
        };
        let (why, inspector) = split_top(rest, rest.height - inspector_rows);
        (self.board, self.panel, self.why, self.inspector) = (board, panel, why, inspector);
    }

    /// The why pane takes the rows that the board's best scale leaves.
    fn why_below(&mut self, main: Rect, tab: &Tab) {
        let most = main
            .height
            .saturating_sub(7)
            .max(NUMBERS_PANEL.height.min(main.height.saturating_sub(3)));
        let room = Room::new(
            main.width.saturating_sub(NUMBERS_PANEL.width + 2),
            most.saturating_sub(2),
        );
        let wanted = tab
            .timeline()
            .map(|timeline| timeline.game().geometry())
            .map_or(most, |geometry| {
                scale::fit(geometry, room).room_for(geometry.size).height + 3
            });
        let (top, why) = split_top(
            main,
            wanted
                .max(NUMBERS_PANEL.height)
                .max(main.height.saturating_sub(10))
                .min(most),
        );
        let (board, panel) = split_right(top, NUMBERS_PANEL.width);
        (self.board, self.panel, self.why) = (board, panel, why);
    }

    fn compare(&mut self, main: Rect, tab: &Tab) {
        let lower_rows = if main.height < TALL {
            7
        } else {
            panel_rows(tab) + 4
        };
        let (top, lower) = split_top(main, main.height.saturating_sub(lower_rows));
        (self.user_board, self.board) = split_right(top, top.width / 2);
        self.user_board.width = self.board.width;
        (self.why, self.panel) = split_right(
            lower,
            if main.height < TALL || main.width < WIDE {
                0
            } else {
                44
            },
        );
    }
}

/// The rows of the side panel without its chart. A board of regions has a row for each team.
fn panel_rows(tab: &Tab) -> u16 {
    match tab.case().puzzle().info().board {
        BoardKind::Numbers => NUMBERS_PANEL.height - 2,
        BoardKind::Regions => {
            tab.timeline()
                .map_or(0, |timeline| timeline.game().parts().into())
                + 4
        }
    }
}

/// The most room that a pop-up takes: all but the header and the footer.
pub(super) fn popup(screen: Rect) -> Rect {
    screen
        .inner(Margin::new(0, 1))
        .centered_horizontally(Constraint::Max(WIDEST_POPUP))
}

/// The room for a pop-up's text.
pub(super) fn page(screen: Rect) -> Rect {
    popup(screen).inner(PADDING)
}

/// What is left of an area under its first rows.
pub(super) fn below(area: Rect, rows: u16) -> Rect {
    Rect {
        y: area.y + rows,
        ..area
    }
    .intersection(area)
}

fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)])
        .areas(area)
        .into()
}

fn split_right(area: Rect, columns: u16) -> (Rect, Rect) {
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(columns)])
        .areas(area)
        .into()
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
