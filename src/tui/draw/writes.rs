//! The list of the writes that the user's program made in this step.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::source::sign;
use crate::puzzles::judge::JudgedWrite;
use crate::tui::app::App;
use crate::tui::document::Document;
use crate::view::{Block, Emphasis, Message, Row, ToMessage, msg};

/// As many as fit, in their order. The chosen one is kept first, and then the wrong ones.
pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    app: &App,
    writes: &[JudgedWrite],
    chosen: Option<&JudgedWrite>,
) {
    let is_chosen = |judged: &JudgedWrite| chosen.is_some_and(|it| std::ptr::eq(it, judged));
    let (rows, rules) = (usize::from(area.height), app.tab().case().log_rules());
    let row = |judged: &JudgedWrite| {
        let (write, emphasis) = (&judged.write, is_chosen(judged).then_some(Emphasis::Strong));
        let [before, after] = [write.before, write.after]
            .map(|value| rules.map_or(value.to_string(), |rules| rules.written(value)));
        let emphasised = |message: Message| match emphasis {
            Some(_) => message.strong(),
            None => message,
        };
        Row::of([
            sign(judged.is_right)
                .then(' ')
                .then(msg!("source-line", line = write.origin.line).muted()),
            emphasised(write.cell.to_message()),
            emphasised(format!("{before} → {after}").to_message()),
        ])
    };
    let is_cut = writes.len() > rows && rows > 1;
    let chosen_at = writes.iter().position(is_chosen).unwrap_or(0);
    let rank = |&at: &usize| {
        let JudgedWrite {
            write, is_right, ..
        } = &writes[at];
        let is_idle = write.before <= 0 && write.after <= 0;
        (
            at != chosen_at,
            *is_right != Some(false),
            is_idle,
            at.abs_diff(chosen_at),
        )
    };
    let shown = (0..writes.len()).k_smallest_by_key(rows - usize::from(is_cut), rank);
    let shown = shown.sorted().map(|at| row(&writes[at])).collect_vec();
    let more = is_cut.then(|| msg!("yours-more-writes", count = writes.len() - shown.len()));
    let mut blocks = vec![Block::Table {
        rows: shown,
        left: 3,
    }];
    blocks.extend(more.map(|more| Block::Text(more.muted())));
    Document::new(app.styler(), &blocks, area.width).draw(buffer, area, 0);
}
