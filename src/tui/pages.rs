//! The text that the viewer puts around a puzzle's own: the panel's heading, the opening, and the help.

use itertools::Itertools;

use super::app::App;
use super::document::Document;
use super::keymap::{Binding, GROUPS};
use super::layout::{self, PADDING};
use super::popup::{HelpPage, Page};
use crate::text::{self, joined};
use crate::timeline::Timeline;
use crate::view::{
    Block, BoardKind, LegendEntry, Message, Section, StepView, ToMessage, Tone, msg,
};

/// The top of the panel.
pub(super) fn stats(app: &App, timeline: &Timeline, view: &StepView) -> Vec<Block> {
    let (game, step) = (timeline.game(), timeline.position().step);
    let (id, word) = (game.puzzle.id(), game.puzzle.info().turn_word);
    let heading = |title: Message| Block::Pair(title.strong(), view.figures.clone().muted());
    let mut blocks = if step == 0 {
        let paragraphs = [
            msg!(format!("opening-title-{id}")).strong(),
            msg!(format!("opening-{id}")),
            invitation(),
        ];
        paragraphs
            .into_iter()
            .flat_map(|text| [Block::Text(text), Block::Gap])
            .collect()
    } else if timeline.at_end() {
        vec![
            heading(msg!("game-over")),
            Block::Gap,
            Block::Text(Message::answer(game.answer())),
            Block::Gap,
        ]
    } else {
        vec![
            heading(msg!(format!("heading-{word}"), turn = game.turn_of(step))),
            Block::Gap,
        ]
    };
    if step > 0 || app.tab().cursor.is_none() && app.area.height >= 40 {
        blocks.extend(view.stats.iter().cloned());
    }
    blocks
}

pub(super) fn invitation() -> Message {
    msg!("opening-key", key = " → ".to_message().badge(Tone::Path)).strong()
}

/// The rest of the panel: all about the cell under the cursor, or else the reason for the step.
pub(super) fn reason(app: &App, timeline: &Timeline, view: &StepView) -> Vec<Block> {
    inspector(app, timeline).unwrap_or_else(|| why(app, timeline, view))
}

/// What the user's program broke in this step, and what it has under the cursor or in a cell that went wrong.
pub(super) fn your_faults(app: &App, timeline: &Timeline, view: &StepView) -> Vec<Block> {
    let Some(step) = app.your_step(timeline) else {
        return Vec::new();
    };
    let unexplained = step.focus().filter(|_| step.findings().next().is_none());
    let pointed = app.tab().cursor.or(unexplained);
    let pointed = pointed.filter(|_| step.is_current).map(|cell| {
        let [yours, right] = [step.label(cell), view.board.tile(cell).label]
            .map(|label| label.to_string().to_message().strong());
        if step.differs(cell) {
            msg!("yours-cell-differs", cell, yours, right)
        } else {
            msg!("yours-cell", cell, yours)
        }
    });
    let sign = "✗ ".to_message().toned(Tone::Wrong);
    let sentences = step.findings().unique_by(|found| found.rule);
    let sentences = sentences.map(|found| sign.clone().then(found.sentence.clone()));
    let paragraphs = pointed.into_iter().chain(sentences);
    paragraphs.map(Block::Text).collect()
}

fn titled(Section { title, blocks }: Section) -> Vec<Block> {
    [Block::Text(title.strong())]
        .into_iter()
        .chain(blocks)
        .collect()
}

fn inspector(app: &App, timeline: &Timeline) -> Option<Vec<Block>> {
    let cell = app.tab().cursor?;
    Some(titled(Section {
        title: msg!("inspect-title", cell),
        blocks: timeline.game().inspect(timeline.position(), cell),
    }))
}

/// The start and the end also say what is known of the case.
fn why(app: &App, timeline: &Timeline, view: &StepView) -> Vec<Block> {
    let lesson = app
        .tab()
        .example()
        .map(|example| Section::of_text(example.title(), [example.lesson().muted()]));
    let mut blocks = view.why.clone().or(lesson).map(titled).unwrap_or_default();
    if timeline.position().step == 0 || timeline.at_end() {
        blocks.extend(remarks(app, timeline).flat_map(|remark| [Block::Gap, Block::Text(remark)]));
    }
    blocks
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

/// A binding's keys and a word for what they do. `word` is the key of another word than its own.
pub(super) fn key_hint(id: &str, word: Option<&str>) -> Message {
    let keys = Binding::named(id)
        .map(Binding::short_keys)
        .unwrap_or_default();
    keys.to_message()
        .strong()
        .then(' ')
        .then(msg!(format!("hint-{}", word.unwrap_or(id))).muted())
}

pub(super) fn legend_entry(
    app: &App,
    LegendEntry {
        sample, meaning, ..
    }: &LegendEntry,
) -> Message {
    let text = match (
        app.tab().case().puzzle().info().board,
        sample.mark.unwrap_or(' '),
    ) {
        (BoardKind::Regions, _) if !app.capabilities.has_weak_colours() => "  ".to_owned(),
        (BoardKind::Regions, mark) => format!("{mark}{}", sample.label),
        (BoardKind::Numbers, mark) => format!("{mark}{:>3} ", sample.label),
    };
    text.to_message()
        .tile(sample.tone)
        .then(' ')
        .then(meaning.clone().muted())
}

fn help(app: &App, page: HelpPage) -> Vec<Block> {
    /// Each key takes this many columns, so that the groups line up.
    const KEY_COLUMNS: usize = 37;
    let puzzle = app.tab().case().puzzle();
    match page {
        HelpPage::Rules => {
            let mut blocks = vec![
                Block::Text(msg!(format!("opening-title-{}", puzzle.id())).strong()),
                Block::Gap,
            ];
            blocks.push(Block::Text(
                msg!(format!("manual-rules-{}", puzzle.id())).key_words(Tone::Path),
            ));
            blocks
        }
        HelpPage::Keys => {
            let key = |binding: &Binding| {
                let keys = text::pad(&(joined(binding.keys(), " ") + " "), 10);
                let help = text::pad(&app.locale.say(&binding.help()), KEY_COLUMNS - 10);
                keys.to_message().toned(Tone::Path).then(help)
            };
            let group = |(name, bindings): &(&str, &[Binding])| {
                [
                    Block::Text(msg!(format!("keys-{name}")).strong()),
                    Block::Items(bindings.iter().map(key).collect()),
                    Block::Gap,
                ]
            };
            GROUPS
                .iter()
                .flat_map(group)
                .chain([Block::Text(msg!("manual-mouse").muted())])
                .collect()
        }
        HelpPage::Colours => {
            let entries = puzzle
                .legend()
                .into_iter()
                .map(|entry| Block::Text(legend_entry(app, &entry)));
            let signs = [('✗', Tone::Wrong, "wrong"), ('✓', Tone::Right, "right")];
            let signs = signs.into_iter().filter(|_| app.shows_both());
            let entries = entries.chain(signs.map(|(sign, tone, id)| {
                let meaning = msg!(format!("yours-legend-{id}")).muted();
                Block::Text(sign.to_message().badge(tone).then(' ').then(meaning))
            }));
            entries.flat_map(|entry| [entry, Block::Gap]).collect()
        }
    }
}

/// The text of a pop-up.
pub(super) fn of(app: &App, page: &Page) -> Document {
    let room = layout::page(app.area).inner(PADDING);
    let blocks = match (page, app.tab().timeline()) {
        (Page::Help(page), _) => help(app, *page),
        (Page::Explanation, None) => Vec::new(),
        (Page::Explanation, Some(timeline)) => {
            let (view, inspector) = (
                timeline.view(),
                inspector(app, timeline).unwrap_or_default(),
            );
            [
                your_faults(app, timeline, &view),
                stats(app, timeline, &view),
                why(app, timeline, &view),
                inspector,
            ]
            .join(&Block::Gap)
        }
        (Page::Unreadable { name, error }, _) => {
            let report = error.report(app.locale, name, room.width.into(), false);
            let lines = report.lines().enumerate().map(|(index, line)| match index {
                0 => line.to_message().toned(Tone::Wrong),
                _ => line.to_message(),
            });
            lines
                .chain(["".to_message(), msg!("unreadable-kept").muted()])
                .map(Block::Text)
                .collect()
        }
    };
    let document = Document::new(app.styler(), &blocks, room.width);
    if matches!(page, Page::Help(HelpPage::Colours)) {
        document.within(room.height)
    } else {
        document
    }
}
