//! What is shown while a check runs: its stage, and the worst failure so far.

use std::time::Duration;

use indicatif::ProgressBar;

use crate::grid::Size;
use crate::locale::Locale;
use crate::puzzles::Answer;
use crate::view::{Message, msg};

#[derive(Clone, Copy)]
pub(super) struct Progress<'a> {
    pub(super) bar: &'a ProgressBar,
    pub(super) locale: Locale,
}

impl Progress<'_> {
    pub(super) fn stage(self, stage: &Message) {
        self.bar.set_message(self.locale.say(stage));
    }

    /// Says what is being waited for, since the bar stands still meanwhile.
    pub(super) fn waiting<T>(self, size: Size, limit: Duration, run: impl FnOnce() -> T) -> T {
        let (stage, seconds) = (self.bar.message(), limit.as_secs_f64());
        self.stage(&msg!("check-stage-waiting", size, seconds));
        let result = run();
        self.bar.set_message(stage);
        result
    }

    /// Only the first is shown.
    pub(super) fn wrong_answer(self, size: Size, right: &Answer, yours: &Answer) {
        if self.bar.prefix().is_empty() {
            self.failure(&msg!("check-first-failure", size, right, yours));
        }
    }

    /// It takes a wrong answer's place, since it is also why the check is slow.
    pub(super) fn hang(self, size: Size) {
        self.failure(&msg!("check-first-hang", size));
    }

    fn failure(self, failure: &Message) {
        self.bar.set_prefix(self.locale.say(failure) + "  ");
    }
}
