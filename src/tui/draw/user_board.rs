//! The true board beside the one that the user's program printed, with their differences marked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{board, pane};
use crate::locale::t;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::layout::Panes;
use crate::tui::user_boards::UserBoards;
use crate::view::{FnBoard, Label, StepView, Tile, Tone, msg};

pub(super) fn draw(
    buffer: &mut Buffer,
    panes: &Panes,
    app: &App,
    timeline: &Timeline,
    view: &StepView,
    boards: &UserBoards,
) {
    let (game, locale, size) = (timeline.game(), app.locale, view.board.size());
    let viewport = app.viewport_of(timeline, view.focus);
    // The title names the step, since a small screen has no side panel here.
    let title = t!(
        locale,
        "user-board-true",
        step = game.step_name(timeline.position().step)
    );
    let Some((printed, due_now)) = boards.latest(game, timeline.position()) else {
        board::draw(
            buffer,
            panes.board,
            &title,
            app,
            &*view.board,
            &view.effects,
            &viewport,
        );
        let inside = pane::border(
            buffer,
            panes.user_board,
            app,
            &t!(locale, "user-board-title"),
            "",
        );
        return pane::centred(buffer, inside, app, &msg!("user-board-nothing-yet"));
    };
    let true_board = FnBoard(size, |cell| {
        let mut tile = view.board.tile(cell);
        // A printed number below 0 is shown as 0, so the true one must not look different.
        if let Label::Number(number) = &mut tile.label {
            *number = (*number).max(0);
        }
        if due_now && printed.differs_at(cell) {
            Tile {
                tone: Tone::Right,
                ..tile.marked('✓')
            }
        } else {
            tile
        }
    });
    board::draw(
        buffer,
        panes.board,
        &title,
        app,
        &true_board,
        &view.effects,
        &viewport,
    );

    let tiles = printed.tiles();
    let user_board = FnBoard(size, |cell| match tiles(cell) {
        tile if printed.differs_at(cell) => Tile {
            tone: Tone::Wrong,
            ..tile.marked('✗')
        },
        tile => tile,
    });
    let line = printed.line;
    let title = match (due_now, printed.differing().count()) {
        (false, _) => t!(locale, "user-board-earlier", line),
        (true, 0) => t!(locale, "user-board-same", line),
        (true, count) => t!(locale, "user-board-differs", line, count),
    };
    let area = Rect {
        x: viewport.area.x + panes.user_board.x - panes.board.x,
        ..viewport.area
    };
    board::draw(
        buffer,
        panes.user_board,
        &title,
        app,
        &user_board,
        &[],
        &Viewport { area, ..viewport },
    );
}
