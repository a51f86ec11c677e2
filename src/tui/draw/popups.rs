//! What opens over the game: text to read, the large chart, and questions.

use crate::tui::style;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::widgets::{Tabs, Widget};
use strum::VariantArray;

use super::{chart, pane, picker, turn_log};
use crate::locale::t;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::document::Document;
use crate::tui::layout::{self, PADDING};
use crate::tui::pages;
use crate::tui::popup::{Confirmation, HelpPage, Page, Popup};
use crate::view::{Block, Message, ToMessage, Tone, msg};

/// Gives where the text cursor goes, if something is being typed.
pub(super) fn draw(buffer: &mut Buffer, app: &App) -> Option<Position> {
    match app.popup.as_ref()? {
        Popup::Reader { page, scroll } => reader(buffer, app, page, *scroll),
        Popup::Chart => large_chart(buffer, app, app.tab().timeline()?),
        Popup::Picker(open) => return Some(picker::draw(buffer, app, open)),
        Popup::Log(log) => return turn_log::draw(buffer, app, app.tab().timeline()?.game(), log),
        Popup::Confirm(confirmation) => confirm(buffer, app, confirmation),
        Popup::Prompt(_) => {}
    }
    None
}

fn reader(buffer: &mut Buffer, app: &App, page: &Page, scroll: u16) {
    let (document, area) = (pages::of(app, page), layout::page(app.area));
    let (inside, total) = (area.inner(PADDING), document.height());
    let scroll = scroll.min(total.saturating_sub(inside.height));
    let (title, turn) = match page {
        Page::Help(_) => (String::new(), Some(msg!("reader-pages"))),
        Page::Explanation => (String::new(), None),
        Page::Unreadable { .. } => (t!(app.locale, "unreadable-title"), None),
    };
    let keys = [
        turn,
        (total > inside.height).then(|| msg!("reader-scroll")),
        Some(msg!("reader-close")),
    ];
    pane::window(
        buffer,
        area,
        app,
        &title,
        &app.locale.say(&Message::list(keys.iter().flatten(), "   ")),
    );
    if let Page::Help(present) = page {
        let names = HelpPage::VARIANTS
            .iter()
            .map(|page| format!(" {} ", t!(app.locale, format!("manual-{page}"))));
        let names = names.map(|name| ratatui::text::Span::styled(name, style::fg(app.theme.muted)));
        let tabs = Tabs::new(names)
            .select(*present as usize)
            .padding("", "")
            .divider("");
        tabs.highlight_style(app.styler().solid(app.theme.accent))
            .render(area.inner(Margin::new(2, 0)), buffer);
    }
    document.draw(buffer, inside, scroll);
    pane::scrollbar(
        buffer,
        area.inner(Margin::new(0, 1)),
        app,
        scroll.into(),
        inside.height.into(),
        total.into(),
    );
}

fn large_chart(buffer: &mut Buffer, app: &App, timeline: &Timeline) {
    let (area, game) = (
        layout::popup(app.area).centered_vertically(Constraint::Max(30)),
        timeline.game(),
    );
    let title = app.locale.say(&game.step_name(timeline.position().step));
    let inside = pane::window(buffer, area, app, &title, &t!(app.locale, "reader-close"));
    buffer.set_style(inside, style::on(app.theme.text, app.theme.surface));
    let (plot, counts) = (
        inside.inner(PADDING),
        game.measures(timeline.position().step.min(game.steps())),
    );
    let values = game
        .chart()
        .series
        .into_iter()
        .zip(counts)
        .map(|(tone, count)| match tone {
            Tone::Team { team, .. } => format!(" {team} ")
                .to_message()
                .badge(tone)
                .then(' ')
                .then(count),
            _ => count.to_message().strong(),
        });
    chart::draw(buffer, plot, app, timeline);
    app.styler()
        .line(&Message::list(values, "  "))
        .right_aligned()
        .render(inside.inner(Margin::new(2, 0)), buffer);
}

fn confirm(buffer: &mut Buffer, app: &App, confirmation: &Confirmation) {
    const WIDTH: u16 = 52;
    let question = match confirmation {
        Confirmation::Quit => msg!("confirm-quit"),
        Confirmation::Open(..) => msg!("confirm-open"),
        Confirmation::Replace {
            path, newer: true, ..
        } => {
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
