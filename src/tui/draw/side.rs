//! The panes beside the board: the figures and their chart, the reasons, and the inspector.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::{chart, pane};
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::document::Document;
use crate::tui::keymap::Binding;
use crate::tui::layout::{Panes, below};
use crate::tui::pages;
use crate::view::{Section, StepView};

/// From this width the panel has margins.
const ROOMY: u16 = 44;
const MIN_CHART_ROWS: u16 = 5;

pub(super) fn draw(
    buffer: &mut Buffer,
    panes: &Panes,
    app: &App,
    timeline: &Timeline,
    view: StepView,
) {
    if !panes.panel.is_empty() {
        let inside = pane::border(
            buffer,
            panes.panel,
            app,
            &app.locale.say(&view.headline),
            "",
        );
        let inside = inside.inner(Margin::new(u16::from(panes.panel.width >= ROOMY), 0));
        let stats = Document::new(app.styler(), &view.stats, inside.width);
        let stats = stats.within(inside.height.saturating_sub(MIN_CHART_ROWS));
        stats.draw(buffer, inside, 0);
        chart::draw(buffer, below(inside, stats.height()), app, timeline);
    }
    let inspector = if panes.inspector.is_empty() {
        panes.why
    } else {
        panes.inspector
    };
    if let Some(cell) = app.tab().cursor {
        section(buffer, inspector, app, &pages::inspector(timeline, cell));
    }
    if app.tab().cursor.is_none() || inspector != panes.why {
        let spare = section(buffer, panes.why, app, &pages::why(app, timeline, view.why));
        let legend = Document::new(
            app.styler(),
            &[pages::legend(timeline.game().puzzle)],
            spare.width,
        );
        if legend.height() < spare.height {
            legend.draw(buffer, below(spare, spare.height - legend.height()), 0);
        }
    }
}

/// Gives the room that the section leaves.
fn section(buffer: &mut Buffer, area: Rect, app: &App, section: &Section) -> Rect {
    let inside = area.inner(Margin::new(2, 1));
    let document = Document::new(app.styler(), &section.blocks, inside.width).within(inside.height);
    let more = Binding::named("explain").filter(|_| document.height() > inside.height);
    let more = more.map(|binding| {
        format!(
            "{} {}",
            binding.short_keys(),
            app.locale.say(&binding.hint())
        )
    });
    pane::border(
        buffer,
        area,
        app,
        &app.locale.say(&section.title),
        &more.unwrap_or_default(),
    );
    document.draw(buffer, inside, 0);
    below(inside, document.height())
}
