//! "What if" edits, and the answers to prompts.

use crate::edit::Edit;
use crate::grid::Cell;
use crate::limits::Limit;
use crate::locale::t;
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::Land;
use crate::puzzles::{expansion, turret};
use crate::text::joined;
use crate::timeline::{Seek, Way};
use crate::tui::app::App;
use crate::tui::popup::{Popup, Question};
use crate::tui::typed_path;

impl App {
    pub(super) fn ask_cell(&mut self) {
        let cell = self.cursor();
        self.open(Popup::prompt(Question::Cell(cell), String::new()));
    }

    pub(super) fn ask_numbers(&mut self) {
        let present = match self.tab().puzzle() {
            Puzzle::Turret(_) => String::new(),
            Puzzle::Expansion(puzzle) => joined(puzzle.speeds(), " "),
        };
        self.open(Popup::prompt(Question::Numbers, present));
    }

    /// Acts on the answer to a prompt, or says what is wrong with it.
    pub(super) fn answer(&mut self, question: Question, answer: &str) -> Result<(), String> {
        let edit = match question {
            Question::Turn => {
                let turn: u64 = answer
                    .parse()
                    .map_err(|_| t!(self.locale, "complaint-turn"))?;
                self.seek(Seek::To(Moment::end_of_turn(
                    turn.try_into().unwrap_or(u32::MAX),
                )));
                return Ok(());
            }
            Question::SavePath => return self.save(&self.folder.join(typed_path::parse(answer))),
            Question::Cell(cell) => self.cell_edit(cell, answer)?,
            Question::Numbers => self.numbers_edit(answer)?,
        };
        self.tab_mut()
            .draft
            .edit(&edit)
            .map_err(|invalid| invalid.to_string())?;
        self.tab_mut().replay();
        self.say(t!(self.locale, "notice-edited"));
        Ok(())
    }

    fn cell_edit(&self, cell: Cell, answer: &str) -> Result<Edit, String> {
        let Puzzle::Expansion(puzzle) = self.tab().puzzle() else {
            return Ok(Edit::Power(
                cell,
                self.number(answer, turret::POWER)? as u32,
            ));
        };
        let players = puzzle.speeds().len();
        let land = if let &[symbol] = answer.as_bytes() {
            Land::from_symbol(symbol)
        } else {
            None
        };
        let land = land
            .filter(|&land| !matches!(land, Land::Castle(player) if usize::from(player) > players));
        Ok(Edit::Land(
            cell,
            land.ok_or_else(|| t!(self.locale, "complaint-land", players = players))?,
        ))
    }

    fn numbers_edit(&self, answer: &str) -> Result<Edit, String> {
        let Puzzle::Expansion(puzzle) = self.tab().puzzle() else {
            return Ok(Edit::Turns(self.number(answer, turret::TURNS)? as u32));
        };
        let speeds = answer
            .split_whitespace()
            .map(|speed| self.number(speed, expansion::SPEED));
        let speeds: Vec<u64> = speeds.collect::<Result<_, _>>()?;
        if speeds.len() != puzzle.speeds().len() {
            return Err(t!(
                self.locale,
                "complaint-speeds",
                players = puzzle.speeds().len()
            ));
        }
        Ok(Edit::Speeds(speeds))
    }

    fn number(&self, text: &str, limit: Limit) -> Result<u64, String> {
        text.parse()
            .ok()
            .filter(|number| limit.check(*number).is_ok())
            .ok_or_else(|| {
                let (what, (low, high)) = (limit.noun(), limit.allowed);
                t!(
                    self.locale,
                    "complaint-number",
                    what = what,
                    low = low,
                    high = high
                )
            })
    }

    pub(super) fn undo(&mut self, way: Way) {
        let draft = &mut self.tab_mut().draft;
        match (
            way,
            if way == Way::Back {
                draft.undo()
            } else {
                draft.redo()
            },
        ) {
            (_, true) => self.tab_mut().replay(),
            (Way::Back, false) => self.say(t!(self.locale, "notice-nothing-to-undo")),
            (Way::On, false) => self.say(t!(self.locale, "notice-nothing-to-redo")),
        }
    }
}
