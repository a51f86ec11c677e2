//! What opens over the game: text to read, the large chart, and questions.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};

use super::{chart, pane, picker};
use crate::locale::t;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::document::Document;
use crate::tui::layout::{self, PADDING};
use crate::tui::pages;
use crate::tui::popup::{Confirmation, Page, Popup};
use crate::view::{Block, Tone, msg};

/// Gives where the text cursor goes, if something is being typed.
pub(super) fn draw(buffer: &mut Buffer, app: &App) -> Option<Position> {
    match app.popup.as_ref()? {
        Popup::Reader { page, scroll } => reader(buffer, app, page, *scroll),
        Popup::Chart => large_chart(buffer, app, app.tab().timeline()?),
        Popup::Picker(open) => return Some(picker::draw(buffer, app, open)),
        Popup::Confirm(confirmation) => confirm(buffer, app, confirmation),
        Popup::Prompt(_) => {}
    }
    None
}

fn reader(buffer: &mut Buffer, app: &App, page: &Page, scroll: u16) {
    let (title, document) = pages::of(app, page);
    let total = document.height();
    let area = layout::popup(app.area).centered_vertically(Constraint::Max(total.max(20) + 2));
    let inside = area.inner(PADDING);
    let scroll = scroll.min(total.saturating_sub(inside.height));
    let hint = match total.min(scroll + inside.height) {
        last if last - scroll < total => t!(app.locale, "reader-scroll", last, total),
        _ => t!(app.locale, "reader-close"),
    };
    pane::window(buffer, area, app, &app.locale.say(&title), &hint);
    document.draw(buffer, inside, scroll);
}

fn large_chart(buffer: &mut Buffer, app: &App, timeline: &Timeline) {
    let (area, game) = (
        layout::popup(app.area).centered_vertically(Constraint::Max(30)),
        timeline.game(),
    );
    let (chart, plot) = (game.chart(), area.inner(PADDING));
    pane::window(
        buffer,
        area,
        app,
        &app.locale.say(&chart.title),
        &t!(app.locale, "reader-close"),
    );
    let counts = game.measures(timeline.position().step.min(game.steps()));
    let named = chart
        .series
        .into_iter()
        .zip(counts)
        .filter(|_| chart.stacked);
    let named = named.map(|((name, _), count)| name.then(' ').then(count));
    let key = Document::new(app.styler(), &[Block::Items(named.collect())], plot.width);
    key.draw(buffer, plot, 0);
    chart::draw(buffer, layout::below(plot, key.height()), app, timeline);
}

fn confirm(buffer: &mut Buffer, app: &App, confirmation: &Confirmation) {
    const WIDTH: u16 = 52;
    let question = match confirmation {
        Confirmation::Quit => msg!("confirm-quit"),
        Confirmation::Open(..) => msg!("confirm-open"),
        Confirmation::Replace { path, newer: true } => {
            msg!("confirm-replace-newer", name = app.shown(path))
        }
        Confirmation::Replace { path, .. } => msg!("confirm-replace", name = app.shown(path)),
    };
    let blocks = [
        Block::Text(question.toned(Tone::Actor)),
        Block::Gap,
        Block::Text(msg!("confirm-keys")),
    ];
    let document = Document::new(app.styler(), &blocks, WIDTH);
    let area: Rect = layout::popup(app.area).centered(
        Constraint::Length(WIDTH + 4),
        Constraint::Max(document.height() + 2),
    );
    pane::window(buffer, area, app, &t!(app.locale, "confirm-title"), "");
    document.draw(buffer, area.inner(PADDING), 0);
}
