//! The true board beside the one that the user's program printed, with their differences marked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{board, centred};
use crate::compare::Board;
use crate::locale::t;
use crate::messages;
use crate::moment::Moment;
use crate::puzzles::expansion::Land;
use crate::scene::{Label, Role, Scene, Tile};
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::layout::{self, Panes};
use crate::tui::theirs::Theirs;
use crate::view::{self, Tone};

pub(super) fn draw(
    buffer: &mut Buffer,
    panes: &Panes,
    app: &App,
    timeline: &Timeline,
    scene: &Scene,
    theirs: &Theirs,
) {
    let (game, locale) = (timeline.game(), app.locale);
    let (viewport, title) = (
        app.viewport_of(timeline, scene),
        true_title(app, game.moment_at(timeline.position())),
    );
    let Some((printed, due_now)) = theirs.latest(game, timeline.position()) else {
        board::draw(buffer, panes.board, &title, app, scene, &viewport);
        super::style::pane(buffer, panes.theirs, &t!(locale, "theirs-yours"));
        return centred(
            buffer,
            layout::inside(panes.theirs),
            &t!(locale, "theirs-nothing-yet"),
        );
    };
    let marked =
        |tile: Tile, differs: bool, role| if differs { Tile { role, ..tile } } else { tile };
    let ours = Scene::of_tiles(game.size(), game.label_width(), |cell| {
        let mut tile = scene.tile(cell);
        // A printed power below 0 is shown as broken, so the true one must not look different.
        if let Label::Number(power) = &mut tile.label {
            *power = (*power).max(0);
        }
        marked(tile, due_now && printed.differs_at(cell), Role::Right)
    });
    board::draw(buffer, panes.board, &title, app, &ours, &viewport);

    let strongest = game.measures(timeline.position().step)[0];
    let tiles = printed.tiles();
    let yours = Scene::of_tiles(game.size(), game.label_width(), |cell| {
        let tile = match (tiles(cell).tone, tiles(cell).label) {
            (Tone::Team { team, .. }, _) => Tile::of_land(Land::Castle(team)),
            (Tone::Empty, _) => Tile::of_land(Land::Empty),
            (Tone::Obstacle, _) => Tile::of_land(Land::Wall),
            (_, view::Label::Number(power)) => Tile::of_power(power as u32, strongest),
            (_, view::Label::Glyph(_)) => Tile::of_power(0, strongest),
        };
        marked(tile, printed.differs_at(cell), Role::Wrong)
    });
    let beside = Rect {
        x: viewport.area.x + panes.theirs.x - panes.board.x,
        ..viewport.area
    };
    board::draw(
        buffer,
        panes.theirs,
        &their_title(app, printed, due_now),
        app,
        &yours,
        &Viewport {
            area: beside,
            ..viewport
        },
    );
}

/// Names the step, since a small screen has no side panel here.
fn true_title(App { locale, .. }: &App, moment: Moment) -> String {
    let step = match moment {
        Moment::Start => t!(locale, "trace-start"),
        Moment::Phase { turn, phase } => {
            format!(
                "{}, {}",
                t!(locale, "trace-turn", turn = turn),
                messages::turret::phase_name(*locale, phase)
            )
        }
        Moment::Move { round, player } | Moment::Wave { round, player, .. } => {
            t!(locale, "trace-move", round = round, player = player)
        }
        Moment::End => t!(locale, "answer"),
    };
    t!(locale, "theirs-true", step = step)
}

fn their_title(app: &App, printed: Board, due_now: bool) -> String {
    match (due_now, printed.differing().count()) {
        (false, _) => t!(app.locale, "theirs-earlier", line = printed.line),
        (true, 0) => t!(app.locale, "theirs-same", line = printed.line),
        (true, count) => t!(
            app.locale,
            "theirs-differs",
            line = printed.line,
            count = count
        ),
    }
}
