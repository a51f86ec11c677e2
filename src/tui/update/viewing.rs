//! The cursor, zoom and pan.

use crate::grid::{Cell, Direction};
use crate::locale::t;
use crate::timeline::{Seek, Way};
use crate::tui::app::App;
use crate::tui::camera::Camera;
use crate::tui::scale::{self, Scale};

impl App {
    /// The cursor's cell. A new cursor starts where the action is, or else at the top left of the view.
    pub(super) fn cursor(&mut self) -> Cell {
        self.tab_mut().load();
        let cell = self.tab().cursor.or_else(|| {
            let viewport = self.viewport()?;
            let action = self.tab().timeline()?.view().focus;
            action
                .filter(|&cell| viewport.place(cell).is_some())
                .or(Some(viewport.origin))
        });
        *self.tab_mut().cursor.insert(cell.unwrap_or_default())
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let (had_cursor, from) = (self.tab().cursor.is_some(), self.cursor());
        let Some(viewport) = self.viewport().filter(|_| had_cursor) else {
            return;
        };
        // A cell at a time would not be seen to move on a reduced board.
        let stride = if let Scale::Reduced(cells) = viewport.scale {
            cells
        } else {
            1
        };
        let to = self.moved(from, direction, stride);
        self.tab_mut().cursor = Some(to);
        if viewport.place(to).is_none() {
            let scrolled = self.moved(viewport.centre(), direction, stride);
            self.tab_mut().camera.centre = Some(if viewport.place(from).is_some() {
                scrolled
            } else {
                to
            });
        }
    }

    fn moved(&self, from: Cell, direction: Direction, stride: usize) -> Cell {
        let ((down, right), size) = (direction.offset(), self.tab().case().size());
        let along = |at: usize, by: isize, side: usize| {
            at.saturating_add_signed(by * stride as isize).min(side - 1)
        };
        Cell::new(
            along(from.row, down, size.rows),
            along(from.col, right, size.cols),
        )
    }

    pub(super) fn pan(&mut self, direction: Direction) {
        let Some(viewport) = self.viewport() else {
            return;
        };
        if viewport.shown == self.tab().case().size() {
            return self.say(t!(self.locale, "notice-nothing-to-pan"));
        }
        let span = if direction.offset().0 == 0 {
            viewport.shown.cols
        } else {
            viewport.shown.rows
        };
        self.tab_mut().camera.centre =
            Some(self.moved(viewport.centre(), direction, (span / 4).max(1)));
    }

    /// Zooms toward a cell, or else the cursor, or else whatever the camera is on.
    pub(super) fn zoom(&mut self, way: Way, toward: Option<Cell>) {
        let Some(viewport) = self.viewport() else {
            return;
        };
        let zoom = Some(match way {
            Way::Forward => scale::larger(viewport.geometry, viewport.scale),
            Way::Back => scale::smaller(viewport.geometry, viewport.scale),
        });
        let tab = self.tab_mut();
        tab.camera = Camera {
            zoom,
            centre: toward.or(tab.cursor).or(tab.camera.centre),
        };
        if self
            .viewport()
            .is_some_and(|after| after.shown == self.tab().case().size() && way == Way::Back)
            && !self.shows_both()
        {
            self.tab_mut().camera = Camera::default();
        }
    }

    pub(super) fn toggle_hidden(&mut self) {
        if let Some(legend) = self.tab().case().puzzle().info().hidden_state {
            self.show_hidden = !self.show_hidden;
            if self.show_hidden && self.panes().board_note.is_empty() {
                self.say(t!(self.locale, legend));
            }
        } else {
            self.say(t!(self.locale, "notice-nothing-hidden"));
        }
    }

    pub(super) fn toggle_base(&mut self) {
        self.locale.zero_based = !self.locale.zero_based;
        self.say(t!(self.locale, "notice-base", first = self.locale.index(0)));
    }

    pub(super) fn toggle_follow(&mut self) {
        let following = self.tab().camera.centre.is_none();
        self.tab_mut().camera.centre = self
            .viewport()
            .filter(|_| following)
            .map(|viewport| viewport.centre());
        self.say(if following {
            t!(self.locale, "notice-follow-off")
        } else {
            t!(self.locale, "notice-follow-on")
        });
    }

    pub(super) fn seek_change(&mut self, way: Way) {
        let cell = self.cursor();
        if !self.seek(Seek::Change(way, cell)) {
            self.say(t!(self.locale, "notice-no-change", cell = cell));
        }
    }

    /// Goes to the step that made the cell what it is, or failing that to the one that will change it.
    pub(super) fn seek_last_change(&mut self) {
        let Some(cell) = self.tab().cursor else {
            self.cursor();
            return;
        };
        if !self.seek(Seek::Change(Way::Back, cell)) {
            self.seek_change(Way::Forward);
        }
    }
}
