//! The editor: the starting board, and beside it the answer and the keys.

use ratatui::buffer::Buffer;

use super::board::{self, Scene};
use super::panel;
use crate::puzzles::Editable;
use crate::tui::app::App;
use crate::tui::keymap::{Binding, EDITOR};
use crate::tui::layout::Panes;
use crate::view::{Block, FnBoard, Frame, Label, Message, Row, Tile, ToMessage, Tone, msg};

pub(super) fn draw(buffer: &mut Buffer, panes: &Panes, app: &App) {
    let (tab, Some(viewport)) = (app.tab(), app.viewport()) else {
        return;
    };
    let case = tab.case();
    // A hole gets a tile, so that a blank board shows where to type. A team's few cells are bright.
    let start = FnBoard(case.size(), |cell| match case.tile(cell) {
        Tile {
            tone: Tone::Hole, ..
        } => Tile::new(Tone::Empty, Label::Glyph('∙')),
        tile @ Tile {
            tone: Tone::Team { team, .. },
            ..
        } => Tile {
            tone: Tone::Team {
                team,
                fresh: false,
                edge: true,
            },
            ..tile
        },
        tile => tile,
    });
    board::draw(
        buffer,
        app,
        &Scene {
            cursor: tab.cursor,
            ..Scene::new(&Frame::still(&start), viewport)
        },
    );
    board::note(buffer, panes.board_note, app, &viewport);

    let answer = tab.timeline().map_or('…'.to_message(), |timeline| {
        timeline.game().answer().to_message()
    });
    let numbers = case
        .editable()
        .map(Editable::numbers)
        .map(|(name, now)| name.then(" = ").then(now).muted());
    let mut blocks = vec![
        Block::Pair(
            msg!("edit-title").strong(),
            numbers.unwrap_or("".to_message()),
        ),
        Block::Gap,
        Block::Text(Message::answer(answer)),
    ];
    blocks.extend(your_answer(app).map(Block::Text));
    blocks.extend([
        Block::Gap,
        Block::Text(msg!(format!("edit-how-{}", case.puzzle().id())).key_words(Tone::Path)),
        Block::Gap,
    ]);
    let shared = ["edit-numbers", "undo", "blank"]
        .into_iter()
        .filter_map(Binding::named);
    let key = |binding: &Binding| {
        Row::of([
            binding.short_keys().to_message().toned(Tone::Path),
            binding.hint().muted(),
        ])
    };
    blocks.push(Block::Table {
        rows: EDITOR[1..EDITOR.len() - 1]
            .iter()
            .chain(shared)
            .map(key)
            .collect(),
        left: 2,
    });
    blocks.extend(
        case.unjudged()
            .into_iter()
            .flat_map(|note| [Block::Gap, Block::Text(note.toned(Tone::Actor))]),
    );
    panel::plain(buffer, panes.panel, app, &blocks);
}

/// What the program answers, to go under the true answer.
fn your_answer(app: &App) -> Option<Message> {
    let verdict = app.verdict().filter(|_| app.runs.is_some())?;
    let (tone, answer) = match verdict.answers {
        _ if app.is_running() => (Tone::Hole, '…'.to_message()),
        Some([right, yours]) if right == yours => (Tone::Right, yours),
        Some([_, yours]) => (Tone::Wrong, yours),
        None => (Tone::Hole, msg!("yours-none")),
    };
    let label = ' '.to_message().then(msg!("yours-answer")).then(' ');
    Some(label.badge(tone).then(' ').then(answer.strong()))
}
