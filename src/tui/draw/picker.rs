//! The picker: what was typed, the examples and files that match, and a preview.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::{board, footer, header, pane};
use crate::locale::t;
use crate::text;
use crate::tui::app::App;
use crate::tui::camera::Camera;
use crate::tui::document::Document;
use crate::tui::picker::{Entry, Picker, Preview, Target};
use crate::tui::{layout, style};
use crate::view::{Block, FnBoard, Frame, Geometry, Message, ToMessage, Tone, msg};

/// Gives where the text cursor goes.
pub(super) fn draw(buffer: &mut Buffer, app: &App, picker: &Picker) -> Position {
    use Constraint::{Fill, Length, Max};
    let (area, styler) = (
        layout::popup(app.area).centered_vertically(Max(34)),
        app.styler(),
    );
    let title = t!(
        app.locale,
        "picker-title",
        folder = picker.folder().display()
    );
    let count = picker.entries.len();
    let note = format!(
        "{}/{count}  {}",
        count.min(picker.selected + 1),
        t!(app.locale, "picker-keys")
    );
    let inside = pane::window(buffer, area, app, &title, &note).inner(Margin::new(1, 0));
    let [query, body] = Layout::vertical([Length(1), Fill(1)])
        .spacing(1)
        .areas(inside);
    let [list, preview] = Layout::horizontal([Length((inside.width / 3).max(32)), Fill(1)])
        .spacing(2)
        .areas(body);

    // Only the rows in view are made, since a folder may hold thousands of files.
    let first = picker.selected.saturating_sub(usize::from(list.height) / 2);
    let first = first.min(count.saturating_sub(list.height.into()));
    let rows = picker.entries[first..].iter().take(list.height.into());
    let rows = List::new(rows.map(|entry| row(app, entry, list.width)));
    let mut state = ListState::default().with_selected(Some(picker.selected - first));
    StatefulWidget::render(
        rows.highlight_style(styler.solid(app.theme.accent)),
        list,
        buffer,
        &mut state,
    );
    if count == 0 {
        Text::from(styler.wrapped(&msg!("picker-no-match").muted(), list.width))
            .render(list, buffer);
    }
    draw_preview(buffer, preview, app, picker);
    footer::typing(
        buffer,
        query,
        app,
        "▸",
        &picker.query,
        &t!(app.locale, "picker-placeholder"),
    )
}

fn row(app: &App, Entry { name, target }: &Entry, width: u16) -> Line<'static> {
    let (name, tag, colour) = match target {
        Target::Example(example) => (
            app.locale.say(&example.get().title()),
            t!(app.locale, format!("picker-tag-{}", example.puzzle.id())),
            app.theme.text,
        ),
        Target::Folder(_) => (format!("{name}/"), String::new(), app.theme.accent),
        Target::File(_) => (name.clone(), String::new(), app.theme.text),
    };
    let room = usize::from(width).saturating_sub(text::width(&tag) + 3);
    let name = format!(" {} ", text::pad(&text::clip(&name, room), room));
    Span::styled(name, style::fg(colour)) + app.styler().muted(tag)
}

fn draw_preview(buffer: &mut Buffer, area: Rect, app: &App, picker: &Picker) {
    let paragraphs = match &picker.preview {
        Some(Preview::Board { case, count }) => {
            let about = [
                msg!(format!("puzzle-{}", case.puzzle().id())),
                header::measures(&**case).to_message(),
            ];
            let more = (*count > 1).then(|| msg!("picker-cases", count));
            let mut paragraphs = vec![Message::list(about.into_iter().chain(more), "  ")];
            if let Target::Example(example) = picker.choice() {
                let title = example
                    .get()
                    .title()
                    .strong()
                    .then("  ")
                    .then(example.get().name.to_message().muted());
                paragraphs = vec![title, example.get().lesson()];
            }
            paragraphs
        }
        Some(Preview::Unreadable(error)) => {
            vec![error.summary(app.locale).to_message().toned(Tone::Wrong)]
        }
        Some(Preview::TooLarge) => vec![msg!("picker-too-large").muted()],
        Some(Preview::Nothing) | None => Vec::new(),
    };
    let blocks: Vec<Block> = paragraphs.into_iter().map(Block::Text).collect();
    let document = Document::new(app.styler(), &blocks, area.width);
    document.draw(buffer, area, 0);
    if let Some(Preview::Board { case, .. }) = &picker.preview {
        let start = FnBoard(case.size(), |cell| case.tile(cell));
        let geometry = Geometry::of(case.puzzle().info().board, &start);
        let viewport =
            Camera::default().viewport(geometry, layout::below(area, document.height() + 1), None);
        board::draw(
            buffer,
            app,
            &board::Scene::new(&Frame::still(&start), viewport),
        );
    }
}
