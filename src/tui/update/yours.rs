//! Taking in the results of the user's program, and going to where it differs.

use crate::locale::t;
use crate::timeline::{Seek, Way};
use crate::tui::app::App;

impl App {
    /// Says whether the screen changed. A game that the user has not moved through goes to the
    /// first difference, and so does one that is being edited.
    pub(in crate::tui) fn take_result(&mut self) -> bool {
        let case = self.tab().case().clone();
        let result = self.runs.as_mut().and_then(|runs| runs.poll(&case));
        let is_new = result.is_some();
        if is_new {
            self.latest = result;
            self.tabs[self.active].is_placed &= self.editor.is_none();
        }
        let timeline = self.tab().timeline().filter(|_| !self.tab().is_placed);
        let Some((yours, timeline)) = self.yours().zip(timeline) else {
            return is_new;
        };
        match yours.next_difference(timeline.game(), None, Way::Forward) {
            Some(step) => self.tab_mut().seek(Seek::ToStep(step)) || is_new,
            None => is_new,
        }
    }

    pub(super) fn seek_difference(&mut self, way: Way) {
        let Some((yours, timeline)) = self.yours().zip(self.tab().timeline()) else {
            let is_on_its_way = self.is_running();
            return self.say(if is_on_its_way {
                t!(self.locale, "yours-waiting")
            } else {
                t!(self.locale, "notice-not-comparing")
            });
        };
        match yours.next_difference(timeline.game(), Some(timeline.position()), way) {
            Some(step) => _ = self.seek(Seek::ToStep(step)),
            None => self.say(t!(self.locale, "notice-no-difference")),
        }
    }
}
