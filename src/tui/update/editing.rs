//! "What if" edits, and the answers to prompts.

use crate::edit::Edit;
use crate::expansion::Land;
use crate::grid::Cell;
use crate::limits::Quantity;
use crate::messages::{self, t};
use crate::moment::Moment;
use crate::puzzle::Puzzle;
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
                    .map_err(|_| t!(self.lang, "complaint-turn"))?;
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
        self.say(t!(self.lang, "notice-edited"));
        Ok(())
    }

    fn cell_edit(&self, cell: Cell, answer: &str) -> Result<Edit, String> {
        let Puzzle::Expansion(puzzle) = self.tab().puzzle() else {
            return Ok(Edit::Power(
                cell,
                self.number(answer, Quantity::Power)? as u32,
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
            land.ok_or_else(|| t!(self.lang, "complaint-land", players = players))?,
        ))
    }

    fn numbers_edit(&self, answer: &str) -> Result<Edit, String> {
        let Puzzle::Expansion(puzzle) = self.tab().puzzle() else {
            return Ok(Edit::Turns(self.number(answer, Quantity::Turns)? as u32));
        };
        let speeds = answer
            .split_whitespace()
            .map(|speed| self.number(speed, Quantity::Speed));
        let speeds: Vec<u64> = speeds.collect::<Result<_, _>>()?;
        if speeds.len() != puzzle.speeds().len() {
            return Err(t!(
                self.lang,
                "complaint-speeds",
                players = puzzle.speeds().len()
            ));
        }
        Ok(Edit::Speeds(speeds))
    }

    fn number(&self, text: &str, quantity: Quantity) -> Result<u64, String> {
        text.parse()
            .ok()
            .filter(|number| quantity.allowed().contains(number))
            .ok_or_else(|| {
                let (what, (low, high)) = (
                    messages::quantity(self.lang, quantity),
                    quantity.allowed().into_inner(),
                );
                t!(
                    self.lang,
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
            (Way::Back, false) => self.say(t!(self.lang, "notice-nothing-to-undo")),
            (Way::On, false) => self.say(t!(self.lang, "notice-nothing-to-redo")),
        }
    }
}
