//! What opens over the game: text to read, the large chart, and questions.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::expansion_panel::badge;
use super::why::Note;
use super::{chart, help, inspector, picker, style, why};
use crate::locale::t;
use crate::scene::palette::{BACKGROUND, MUTED, RED, TEXT, YELLOW};
use crate::text;
use crate::timeline::{Now, Timeline};
use crate::tui::app::App;
use crate::tui::popup::{Page, Popup, Risk};

const WIDEST: u16 = 124;
const PADDING: Margin = Margin::new(2, 1);

/// Gives where the text cursor goes, if something is being typed.
pub(super) fn draw(buffer: &mut Buffer, app: &App) -> Option<Position> {
    match app.popup.as_ref()? {
        Popup::Reader { page, scroll } => reader(buffer, app, page, *scroll),
        Popup::Chart => large_chart(buffer, app, app.tab().timeline()?),
        Popup::Picker(open) => return Some(picker::draw(buffer, app, open)),
        Popup::Confirm(risk) => confirm(buffer, app, risk),
        Popup::Prompt(_) => {}
    }
    None
}

/// The most room that a pop-up takes: all but the header and the footer.
pub(super) fn stage(app: &App) -> Rect {
    app.area
        .inner(Margin::new(0, 1))
        .centered_horizontally(Constraint::Max(WIDEST))
}

/// Blanks an area and draws its border.
pub(super) fn window(buffer: &mut Buffer, area: Rect, title: &str) -> Rect {
    for at in area.positions() {
        buffer[at].reset();
    }
    buffer.set_style(area, style::on(TEXT, BACKGROUND));
    // A wide character just left of the window would cover its border.
    for y in (area.top()..area.bottom()).filter(|_| area.x > 0) {
        if text::width(buffer[(area.x - 1, y)].symbol()) > 1 {
            buffer[(area.x - 1, y)].set_char(' ');
        }
    }
    style::pane(buffer, area, title)
}

fn page_note(app: &App, page: &Page) -> Note {
    let width = stage(app).inner(PADDING).width;
    match page {
        Page::Help => help::note(app, width),
        Page::Explanation => {
            let Some(now) = app.tab().timeline().map(Timeline::now) else {
                return Note::new(String::new(), width);
            };
            let mut note = why::note(app, &now, width);
            if let Some(cell) = app.tab().cursor {
                let Note { title, lines, .. } = inspector::note(app.locale, &now, cell, width);
                note.gap();
                note.lines
                    .extend([style::strong(title).into()].into_iter().chain(lines));
            }
            note
        }
        Page::Unreadable { name, error } => {
            let mut note = Note::new(t!(app.locale, "unreadable-title"), width);
            for (index, line) in error
                .report(app.locale, name, width.into(), false)
                .lines()
                .enumerate()
            {
                note.say(if index == 0 { RED } else { TEXT }, [line.to_owned()]);
            }
            note.gap();
            note.say(MUTED, [t!(app.locale, "unreadable-kept")]);
            note
        }
    }
}

/// The rows that a page shows at once, and the furthest that it scrolls.
pub(in crate::tui) fn reader_extent(app: &App, page: &Page) -> (usize, usize) {
    let rows = stage(app).inner(PADDING).height.into();
    (rows, page_note(app, page).lines.len().saturating_sub(rows))
}

fn reader(buffer: &mut Buffer, app: &App, page: &Page, scroll: usize) {
    let Note { title, lines, .. } = page_note(app, page);
    let area =
        stage(app).centered_vertically(Constraint::Max(lines.len().clamp(20, 1000) as u16 + 2));
    window(buffer, area, &title);
    let (inside, total) = (area.inner(PADDING), lines.len());
    let scroll = scroll.min(total.saturating_sub(inside.height.into()));
    let last = total.min(scroll + usize::from(inside.height));
    let hint = if last - scroll < total {
        t!(app.locale, "reader-scroll", last = last, total = total)
    } else {
        t!(app.locale, "reader-close")
    };
    style::footnote(buffer, area, &hint);
    lines
        .into_iter()
        .skip(scroll)
        .collect::<Text>()
        .render(inside, buffer);
}

fn large_chart(buffer: &mut Buffer, app: &App, timeline: &Timeline) {
    let area = stage(app).centered_vertically(Constraint::Max(30));
    window(
        buffer,
        area,
        &t!(app.locale, format!("chart-title-{}", app.active.id())),
    );
    style::footnote(buffer, area, &t!(app.locale, "reader-close"));
    let (now, mut plot) = (timeline.now(), area.inner(PADDING));
    if let Now::Expansion(now) = &now {
        let entry = |player| {
            Line::from(vec![
                badge(player),
                format!(" {}", now.history.castles(player, now.time)).into(),
            ])
        };
        let legend = style::columns(
            &now.history.players().map(entry).collect::<Vec<_>>(),
            plot.width,
        );
        let rows = legend.len() as u16;
        Text::from(legend).render(plot, buffer);
        plot = Rect {
            y: plot.y + rows,
            height: plot.height.saturating_sub(rows),
            ..plot
        };
    }
    chart::draw(buffer, plot, app, timeline, &now);
}

fn confirm(buffer: &mut Buffer, app: &App, risk: &Risk) {
    let mut note = Note::new(t!(app.locale, "confirm-title"), 52);
    note.say(
        YELLOW,
        [match risk {
            Risk::Quit => t!(app.locale, "confirm-quit"),
            Risk::Open(..) => t!(app.locale, "confirm-open"),
            Risk::Replace { path, newer: true } => {
                t!(app.locale, "confirm-replace-newer", name = app.shown(path))
            }
            Risk::Replace { path, .. } => t!(app.locale, "confirm-replace", name = app.shown(path)),
        }],
    );
    note.gap();
    note.say(TEXT, [t!(app.locale, "confirm-keys")]);
    let area = stage(app).centered(
        Constraint::Length(note.width + 4),
        Constraint::Max(note.lines.len() as u16 + 2),
    );
    window(buffer, area, &note.title);
    Text::from(note.lines).render(area.inner(PADDING), buffer);
}
