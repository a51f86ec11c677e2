//! The text that the viewer adds to a puzzle's own: the opening, the help and the legend.

use super::app::App;
use super::document::Document;
use super::keymap::{BINDINGS, Binding};
use super::layout;
use super::popup::Page;
use crate::grid::Cell;
use crate::puzzles::PuzzleRef;
use crate::text::{self, joined};
use crate::timeline::Timeline;
use crate::view::{Block, Message, Section, ToMessage, Tone, msg};

/// The reasons for the present step. The start and the end also say what is known of the case.
pub(super) fn why(app: &App, timeline: &Timeline, of_step: Option<Section>) -> Section {
    let (tab, id) = (app.tab(), timeline.game().puzzle.id());
    let Some(mut section) = of_step else {
        let lesson = tab
            .example()
            .map(|example| example.lesson().toned(Tone::Path));
        let mut section = Section::of_text(
            msg!(format!("opening-title-{id}")),
            remarks(app, timeline).chain(lesson),
        );
        let paragraphs = [msg!(format!("opening-{id}")), msg!("opening-keys").muted()];
        section.blocks.extend(
            paragraphs
                .into_iter()
                .flat_map(|text| [Block::Gap, Block::Text(text)]),
        );
        return section;
    };
    if timeline.at_end() {
        section.blocks.push(Block::Gap);
        section
            .blocks
            .extend(remarks(app, timeline).map(Block::Text));
    }
    section
}

/// What is worth knowing about the case and its file.
fn remarks(app: &App, timeline: &Timeline) -> impl Iterator<Item = Message> {
    let (tab, ours) = (app.tab(), timeline.game().answer());
    let saved = tab
        .opened()
        .saved_answer
        .as_ref()
        .filter(|_| !tab.is_edited())
        .map(|saved| {
            if *saved == ours {
                "✓ "
                    .to_message()
                    .then(msg!("saved-answer-agrees", saved))
                    .toned(Tone::Answer)
            } else {
                "✗ "
                    .to_message()
                    .then(msg!("stale-answer", saved, ours))
                    .toned(Tone::Actor)
            }
        });
    let notes = tab
        .cases
        .notes
        .iter()
        .map(|note| note.words(app.locale).to_message());
    saved.into_iter().chain(
        tab.case()
            .unjudged()
            .into_iter()
            .chain(notes)
            .map(|note| note.toned(Tone::Actor)),
    )
}

pub(super) fn inspector(timeline: &Timeline, cell: Cell) -> Section {
    Section {
        title: msg!("inspect-title", cell),
        blocks: timeline.game().inspect(timeline.position(), cell),
    }
}

pub(super) fn legend(puzzle: PuzzleRef) -> Block {
    let entries = puzzle.legend().into_iter().map(|entry| {
        let sample = format!(
            "{}{:>2}",
            entry.sample.mark.unwrap_or(' '),
            entry.sample.label
        );
        sample
            .to_message()
            .tile(entry.sample.tone)
            .then(' ')
            .then(entry.meaning.muted())
    });
    Block::Items(entries.collect())
}

fn help(app: &App) -> Section {
    let puzzle = app.tab().case().puzzle();
    let key = |binding: &Binding| {
        let keys = text::pad(&(joined(binding.keys(), " ") + " "), 10);
        keys.to_message().toned(Tone::Path).then(binding.help())
    };
    let events = app
        .tab()
        .timeline()
        .into_iter()
        .flat_map(|timeline| &timeline.game().events);
    let marks = events.map(|events| {
        events
            .mark
            .to_message()
            .toned(events.tone)
            .then(' ')
            .then(&events.name)
    });
    let mut blocks = vec![
        Block::Text(msg!("manual-keys").strong()),
        Block::Items(BINDINGS.iter().map(key).collect()),
        Block::Text(msg!("manual-mouse").muted()),
        Block::Gap,
        Block::Text(msg!("manual-legend").strong()),
        legend(puzzle),
        Block::Text(Message::list(
            [msg!("manual-timeline").muted()].into_iter().chain(marks),
            "  ",
        )),
        Block::Gap,
        Block::Text(msg!("manual-rules").strong()),
    ];
    blocks.push(Block::Text(msg!(format!("manual-rules-{}", puzzle.id()))));
    Section {
        title: msg!("manual-title"),
        blocks,
    }
}

/// A pop-up's title and text.
pub(super) fn of(app: &App, page: &Page) -> (Message, Document) {
    let width = layout::page(app.area).width;
    let Section { title, blocks } = match (page, app.tab().timeline()) {
        (Page::Help, _) | (Page::Explanation, None) => help(app),
        (Page::Explanation, Some(timeline)) => {
            let mut section = why(app, timeline, timeline.view().why);
            if let Some(cell) = app.tab().cursor {
                let Section { title, blocks } = inspector(timeline, cell);
                section.blocks.extend(
                    [Block::Gap, Block::Text(title.strong())]
                        .into_iter()
                        .chain(blocks),
                );
            }
            section
        }
        (Page::Unreadable { name, error }, _) => {
            let report = error.report(app.locale, name, width.into(), false);
            let lines = report.lines().enumerate().map(|(index, line)| match index {
                0 => line.to_message().toned(Tone::Wrong),
                _ => line.to_message(),
            });
            let kept = ["".to_message(), msg!("unreadable-kept").muted()];
            Section::of_text(msg!("unreadable-title"), lines.chain(kept))
        }
    };
    (title, Document::new(app.styler(), &blocks, width))
}
