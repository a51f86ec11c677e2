//! The user's board beside the true one, and under them what happened.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::board::{self, Difference, Scene};
use super::{pane, panel, source};
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::document::Document;
use crate::tui::layout::Panes;
use crate::tui::pages;
use crate::tui::yours::YourStep;
use crate::view::{Block, FnBoard, Frame, Message, StepView, ToMessage, Tone, msg};

/// `scene` is the true board's.
pub(super) fn draw(
    buffer: &mut Buffer,
    panes: &Panes,
    app: &App,
    (timeline, view): (&Timeline, &StepView),
    scene: &Scene,
) {
    let (step, progress) = (app.your_step(timeline), app.animation.progress());
    let viewport = scene.viewport;
    let shifted = |area: Rect| Rect {
        x: area.x + panes.user_board.x - panes.board.x,
        ..area
    };
    let your_viewport = Viewport {
        area: shifted(viewport.area),
        room: shifted(viewport.room),
        ..viewport
    };
    let name = timeline.game().step_name(timeline.position().step);
    title(buffer, app, &viewport, msg!("yours-true"), Some(name));
    let (shown, count) = (viewport.shown.cols, viewport.geometry.size.cols);
    let cropped = (shown < count).then(|| msg!("yours-some-columns", shown, count));
    let status = step.as_ref().and_then(YourStep::status).or(cropped);
    title(buffer, app, &your_viewport, msg!("yours-title"), status);
    source::draw(buffer, panes.source, app, step.as_ref());
    words(buffer, panes.panel, app, timeline, view);
    let Some(step) = step else {
        board::draw(buffer, app, scene);
        let why = if app.is_running() {
            msg!("yours-waiting")
        } else {
            msg!("yours-no-board")
        };
        return pane::centred(buffer, your_viewport.area, app, &why.muted());
    };

    // What goes wrong in this step is marked once it has happened.
    let difference = |tone, cell| {
        let is_shown = step.differs(cell) && (progress >= 1.0 || !step.is_new(cell));
        let is_outlined = is_shown && progress >= 1.0 && step.is_outlined(cell, tone);
        is_shown.then_some(Difference { tone, is_outlined })
    };
    let true_scene = Scene {
        differences: &|cell| difference(Tone::Right, cell),
        ..*scene
    };
    board::draw(buffer, app, &true_scene);
    let tiles = step.tiles((view, scene.frame), progress);
    let tiles = FnBoard(viewport.geometry.size, tiles);
    let mut frame = Frame::still(&tiles);
    if step.is_right_turn() && progress >= 1.0 {
        frame.links.clone_from(&scene.frame.links);
    }
    let your_scene = Scene {
        cursor: scene.cursor,
        differences: &|cell| difference(Tone::Wrong, cell),
        ..Scene::new(&frame, your_viewport)
    };
    board::draw(buffer, app, &your_scene);
}

/// What the program did, and then the true game's reason if there is room for the whole of it.
fn words(buffer: &mut Buffer, area: Rect, app: &App, timeline: &Timeline, view: &StepView) {
    let faults = pages::your_faults(app, timeline, view);
    let mut reason = pages::reason(app, timeline, view);
    // It stands under the user's board too, which it may not describe.
    let differs = app
        .your_step(timeline)
        .is_some_and(|it| !it.is_right_turn());
    if let Some(Block::Text(title)) = reason.first_mut().filter(|_| differs) {
        let whose = "  ".to_message().then(msg!("yours-in-true-game"));
        *title = title.clone().then(whose.muted());
    }
    let mut all = [faults.clone(), reason].join(&Block::Gap);
    if timeline.position().step == 0 {
        all.extend([Block::Gap, Block::Text(pages::invitation())]);
    }
    let document = Document::new(app.styler(), &all, area.width).within(area.height);
    if document.height() > area.height && !faults.is_empty() {
        all = faults;
    }
    panel::blocks(buffer, area, 0, app, &all);
}

/// On the row above a board, starting with its first column if there is room.
fn title(buffer: &mut Buffer, app: &App, board: &Viewport, name: Message, rest: Option<Message>) {
    let rest = rest.map(|rest| "  ".to_message().then(rest).muted());
    let title = Message::list([name.strong()].into_iter().chain(rest), "");
    let (line, room) = (app.styler().line(&title), board.room);
    let latest = room.right().saturating_sub(line.width() as u16 + 1);
    let x = board.area.x.min(latest).max(room.x);
    let y = board.area.y.saturating_sub(2);
    line.render(Rect::new(x, y, room.right() - x, 1), buffer);
}
