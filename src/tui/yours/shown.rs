//! How much of the user's program the screen shows now.

use super::{Listing, Standing, Verdict, YourStep, Yours};
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::view::msg;

impl App {
    /// What is known of the program on the case as it is now.
    pub(in crate::tui) fn yours(&self) -> Option<&Yours> {
        let latest = self.latest.as_ref();
        latest.filter(|yours| yours.case == *self.tab().case())
    }

    pub(in crate::tui) fn your_step(&self, timeline: &Timeline) -> Option<YourStep<'_>> {
        YourStep::new(self.yours()?, timeline)
    }

    pub(in crate::tui) fn is_running(&self) -> bool {
        let runs = self.runs.as_ref();
        runs.is_some_and(|runs| runs.is_waiting_for(self.tab().case()))
    }

    pub(in crate::tui) fn verdict(&self) -> Option<Verdict> {
        let unknown = |text| Some(Verdict::new(Standing::Unknown, text));
        match (self.yours(), &self.runs, &self.latest) {
            (Some(yours), ..) => Some(yours.verdict.clone()),
            (None, Some(runs), _) if self.is_running() => {
                unknown(msg!("yours-running", name = runs.spec.name()))
            }
            (None, None, Some(log)) if log.case == self.tab().opened().case => {
                unknown(msg!("yours-log-outdated"))
            }
            _ => None,
        }
    }

    /// While a run is under way the layout follows the last result, so that it holds still.
    fn laid_out(&self) -> Option<&Yours> {
        let last = self.latest.as_ref().filter(|_| self.is_running());
        self.yours().or(last)
    }

    pub(in crate::tui) fn source(&self) -> Option<&Listing> {
        match self.laid_out() {
            Some(yours) => yours.shown_source(),
            None => self.runs.as_ref().filter(|_| self.is_running())?.source(),
        }
    }

    /// Whether the user's board stands beside the true one.
    pub(in crate::tui) fn shows_both(&self) -> bool {
        let has_boards = self.laid_out().is_some_and(|yours| yours.boards.is_some());
        self.editor.is_none() && (has_boards || self.source().is_some())
    }

    /// The rows that the verdict takes.
    pub(in crate::tui) fn verdict_rows(&self) -> u16 {
        let note = self
            .laid_out()
            .and_then(|yours| yours.verdict.note.as_ref());
        self.verdict().map_or(0, |_| 1 + u16::from(note.is_some()))
    }
}
