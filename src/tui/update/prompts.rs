//! The answers to prompts.

use crate::grid::Cell;
use crate::locale::t;
use crate::puzzles::Moment;
use crate::timeline::Seek;
use crate::tui::app::App;
use crate::tui::popup::{Popup, Question};

impl App {
    /// Acts on the answer to a prompt, or says what is wrong with it.
    pub(super) fn answer(&mut self, question: Question, answer: &str) -> Result<(), String> {
        match question {
            Question::GoTo => self.go_to(answer),
            Question::SavePath => self.save(&self.path_of(answer), None),
            Question::Size => self.resize(answer),
            Question::Numbers => {
                self.edit(|case| case.with_numbers(answer))?;
                if self.editor.is_none() {
                    self.say(t!(self.locale, "notice-edited"));
                }
                Ok(())
            }
        }
    }

    pub(super) fn ask_go_to(&mut self) {
        let tab = self.tab();
        let last = tab.timeline().map_or(0, |timeline| timeline.game().turns());
        let label = t!(
            self.locale,
            format!("ask-{}", tab.case().puzzle().info().turn_word),
            last
        );
        self.open(Popup::prompt(Question::GoTo, label, String::new()));
    }

    fn go_to(&mut self, answer: &str) -> Result<(), String> {
        let size = self.tab().case().size();
        if let Ok(turn) = answer.parse::<u64>() {
            self.seek(Seek::To(Moment::end_of_turn(
                turn.try_into().unwrap_or(u32::MAX),
            )));
        } else if let Some(cell) = self.locale.cell(answer).filter(|&cell| size.contains(cell)) {
            self.tab_mut().point_at(cell);
        } else {
            return Err(t!(
                self.locale,
                "complaint-go-to",
                first = Cell::default(),
                last = size.last()
            ));
        }
        Ok(())
    }
}
