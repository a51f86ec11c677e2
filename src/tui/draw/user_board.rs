//! The true board beside the one that the user's program printed, with their differences outlined.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::board::{self, Scene};
use super::pane;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::layout::Panes;
use crate::tui::user_boards::UserBoards;
use crate::view::{FnBoard, Frame, Message, Tone, msg};

pub(super) fn draw(
    buffer: &mut Buffer,
    panes: &Panes,
    app: &App,
    timeline: &Timeline,
    scene: &Scene,
    boards: &UserBoards,
) {
    let title = |buffer: &mut Buffer, area: Rect, title: Message| {
        app.styler()
            .line(&title.strong())
            .render(area.inner(Margin::new(2, 0)), buffer);
    };
    let (game, position) = (timeline.game(), timeline.position());
    title(
        buffer,
        panes.board,
        msg!("user-board-true", step = game.step_name(position.step)),
    );
    let Some((printed, due_now)) = boards.latest(game, position) else {
        board::draw(buffer, app, scene);
        title(buffer, panes.user_board, msg!("user-board-title"));
        return pane::centred(
            buffer,
            panes.user_board,
            app,
            &msg!("user-board-nothing-yet").muted(),
        );
    };
    let outlined = |cell| (due_now && printed.differs_at(cell)).then_some(Tone::Right);
    board::draw(
        buffer,
        app,
        &Scene {
            outlined: &outlined,
            ..*scene
        },
    );

    let line = printed.line;
    title(
        buffer,
        panes.user_board,
        match (due_now, printed.differing().count()) {
            (false, _) => msg!("user-board-earlier", line),
            (true, 0) => msg!("user-board-same", line),
            (true, count) => msg!("user-board-differs", line, count),
        },
    );
    let shifted = |area: Rect| Rect {
        x: area.x + panes.user_board.x - panes.board.x,
        ..area
    };
    let viewport = Viewport {
        area: shifted(scene.viewport.area),
        room: shifted(scene.viewport.room),
        ..scene.viewport
    };
    let tiles = FnBoard(viewport.geometry.size, printed.tiles());
    let (frame, outlined) = (Frame::still(&tiles), |cell| {
        printed.differs_at(cell).then_some(Tone::Wrong)
    });
    board::draw(
        buffer,
        app,
        &Scene {
            cursor: scene.cursor,
            outlined: &outlined,
            ..Scene::new(&frame, viewport)
        },
    );
}
