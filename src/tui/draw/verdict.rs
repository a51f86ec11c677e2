//! The verdict on the user's program, pinned under the header.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use crate::text;
use crate::tui::app::App;
use crate::tui::layout::split_top;
use crate::tui::style;
use crate::tui::yours::Standing;
use crate::view::{Message, ToMessage, Tone, msg};

/// The least that the verdict's own words get.
const TEXT_COLUMNS: usize = 24;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App) {
    let Some(verdict) = app.verdict().filter(|_| !area.is_empty()) else {
        return;
    };
    let (styler, (row, note_row)) = (app.styler(), split_top(area, 1));
    let (tone, sign) = match verdict.standing {
        Standing::Right => (Tone::Right, '✓'),
        Standing::Wrong => (Tone::Wrong, '✗'),
        Standing::Unknown => (Tone::Hole, '…'),
    };
    buffer.set_style(row, style::on(app.theme.text, app.theme.highlight(tone)));
    let row = row.inner(Margin::new(1, 0));
    let label = verdict
        .label
        .map(|label| ' '.to_message().then(label).then(' '));
    let label = Message::list([sign.to_message()].into_iter().chain(label), "");
    let label = styler.line(&label.then(' ').toned(tone));

    let answers = verdict.answers.map(|[right, yours]| {
        let tone = if right == yours {
            Tone::Right
        } else {
            Tone::Wrong
        };
        let (right, yours) = (right.strong(), yours.toned(tone));
        msg!("yours-answers", right, yours).muted()
    });
    let again = app.is_running() && verdict.standing != Standing::Unknown;
    let answers = again.then(|| msg!("yours-again").muted()).or(answers);
    let failure = app.tab().cases.failure(app.tab().index);
    let [long, short] = failure.map_or([None, None], |both| both.map(Some));
    let room = usize::from(row.width).saturating_sub(label.width());
    let ends = [[&answers, &long], [&answers, &short], [&None, &short]];
    let [long, short, least] =
        ends.map(|parts| styler.line(&Message::list(parts.into_iter().flatten(), "   ")));
    let whole = text::width(&app.locale.say(&verdict.text)) + 2;
    let choices = [(long, whole), (short, TEXT_COLUMNS), (least, TEXT_COLUMNS)];
    let end = choices
        .into_iter()
        .find(|(end, text)| end.width() + text <= room);
    let end = end.unwrap_or_default().0.right_aligned();

    let say = |message: &Message, room| text::clip(&app.locale.say(message), room).to_message();
    let text = say(&verdict.text, room.saturating_sub(end.width() + 2));
    let mut line = label;
    line.spans.extend(styler.line(&text.strong()));
    line.render(row, buffer);
    end.render(row, buffer);
    if let Some(note) = &verdict.note {
        let note_row = note_row.inner(Margin::new(3, 0));
        let note = say(note, note_row.width.into());
        styler.line(&note).render(note_row, buffer);
    }
}
