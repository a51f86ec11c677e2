//! Clicks, drags and the wheel.

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::grid::Cell;
use crate::text;
use crate::timeline::{Seek, Way};
use crate::tui::app::App;
use crate::tui::keys::Key;
use crate::tui::layout;
use crate::tui::popup::Popup;
use crate::view::BoardKind;

impl App {
    pub(super) fn mouse(
        &mut self,
        MouseEvent {
            kind, column, row, ..
        }: MouseEvent,
    ) {
        let at = Position::new(column, row);
        match (kind, &self.popup) {
            _ if !layout::has_room(self.area) => {}
            (
                MouseEventKind::ScrollUp,
                Some(Popup::Reader { .. } | Popup::Picker(_) | Popup::Log(_)),
            ) => {
                self.press(Key::Named(KeyCode::Up));
            }
            (
                MouseEventKind::ScrollDown,
                Some(Popup::Reader { .. } | Popup::Picker(_) | Popup::Log(_)),
            ) => {
                self.press(Key::Named(KeyCode::Down));
            }
            (MouseEventKind::ScrollUp, None) => {
                self.zoom(
                    Way::Forward,
                    self.viewport().and_then(|view| view.cell_at(at)),
                );
            }
            (MouseEventKind::ScrollDown, None) => self.zoom(Way::Back, None),
            (MouseEventKind::Down(_) | MouseEventKind::Drag(_), None)
                if self.editor.is_some() && row > 0 =>
            {
                self.paint(kind, at);
            }
            (MouseEventKind::Down(MouseButton::Left), None) => self.click(at),
            (MouseEventKind::Drag(MouseButton::Left), None) if self.scrubbing => self.scrub(column),
            _ => {}
        }
    }

    /// The left button paints with the brush, and any other clears. A click on a number only chooses it.
    fn paint(&mut self, kind: MouseEventKind, at: Position) {
        if let MouseEventKind::Down(_) = kind {
            self.notice = None;
            self.end_stroke();
        }
        let Some(viewport) = self.viewport() else {
            return;
        };
        let (Some(cell), brush) = (viewport.cell_at(at), self.brush()) else {
            return;
        };
        let only_chooses = viewport.geometry.kind == BoardKind::Numbers || brush.is_empty();
        // A quick drag skips cells. A hand that slips within the cell that it chose paints nothing.
        let cells = match (kind, self.tab().cursor) {
            (MouseEventKind::Drag(_), Some(from)) => line(from, cell).collect(),
            _ => vec![cell],
        };
        for cell in cells {
            self.tab_mut().cursor = Some(cell);
            match kind {
                MouseEventKind::Down(MouseButton::Left) if only_chooses => {}
                MouseEventKind::Down(MouseButton::Left)
                | MouseEventKind::Drag(MouseButton::Left) => {
                    self.put(cell, brush.clone());
                }
                _ => _ = self.edit(|case| case.with_cell(cell, "")),
            }
        }
    }

    fn click(&mut self, at: Position) {
        let panes = self.panes();
        self.notice = None;
        self.scrubbing = panes.timeline.contains(at);
        if self.scrubbing {
            self.scrub(at.x);
        } else if panes.status.contains(at) {
            self.toggle_play();
        } else if let Some(tab) = self.tab_at(at) {
            self.switch_to(tab);
        } else if let Some(cell) = self.viewport().and_then(|viewport| viewport.cell_at(at)) {
            self.tab_mut().cursor = Some(cell);
        }
    }

    fn tab_at(&self, at: Position) -> Option<usize> {
        let mut right = 1;
        self.tab_labels()
            .iter()
            .filter(|_| at.y == 0)
            .position(|label| {
                right += text::width(label);
                usize::from(at.x) < right
            })
    }

    fn scrub(&mut self, column: u16) {
        let bar = self.panes().timeline;
        let Some(timeline) = self.tab().timeline() else {
            return;
        };
        let axis = layout::TimeAxis::new(timeline.game(), bar.width);
        self.seek(Seek::ToStep(axis.step_at(column.saturating_sub(bar.x))));
    }
}

/// The cells on a straight line, without the first.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    (1..=steps).map(move |step| {
        let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
        Cell::new(between(from.row, to.row), between(from.col, to.col))
    })
}
