//! The top line: the puzzles, and the case that is open.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Tabs, Widget};

use crate::puzzles::Case;
use crate::text;
use crate::tui::app::App;
use crate::tui::style;
use crate::view::{Message, ToMessage, Tone, msg};

/// The size and the header's third number.
pub(super) fn measures(case: &dyn Case) -> String {
    let letter = case.puzzle().info().generator.third_letter;
    format!("{}  {letter}={}", case.size(), case.third_number())
}

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App) {
    let (area, tab, styler) = (area.inner(Margin::new(1, 0)), app.tab(), app.styler());
    let labels = app.tab_labels();
    let taken = text::width(&labels.concat());
    let tabs = Tabs::new(labels)
        .select(app.active)
        .padding("", "")
        .divider("");
    let tabs = tabs.highlight_style(styler.solid(app.theme.text));
    tabs.style(style::fg(app.theme.muted)).render(area, buffer);

    let (number, count) = tab.cases.number_of(tab.index);
    let edited = tab
        .is_edited()
        .then(|| " *".to_message().then(msg!("edited")).toned(Tone::Actor));
    let is_counted =
        tab.cases.example(tab.index).is_some() || tab.cases.failure(tab.index).is_some();
    let place = (count > 1 && !is_counted).then(|| format!("  {number}/{count}").to_message());
    let measures = format!("  {}", measures(&**tab.case())).to_message();
    let rest = Message::list(edited.into_iter().chain(place).chain([measures]), "");
    let room = usize::from(area.width).saturating_sub(taken + styler.line(&rest).width() + 1);
    let name = text::clip(&tab.cases.name(tab.index, app.locale), room);
    styler
        .line(&name.to_message().then(rest.muted()))
        .right_aligned()
        .render(area, buffer);
}
