//! Changing a case from the viewer.

use super::{POWER, TURNS, TurretCase};
use crate::puzzles::kit::typed_number;
use crate::puzzles::{CaseRef, Editable, Field};
use crate::view::{Message, msg};

impl Editable for TurretCase {
    fn question(&self, field: Field) -> (Message, String) {
        let question = match field {
            Field::Cell(cell) => msg!("ask-power", cell, now = self.powers()[cell]),
            Field::Numbers => msg!("ask-turns", now = self.turns()),
        };
        (question, String::new())
    }

    fn edited(&self, field: Field, text: &str) -> Result<CaseRef, Message> {
        let (mut powers, mut turns) = (self.powers().clone(), self.turns());
        match field {
            Field::Cell(cell) => powers[cell] = typed_number(text, POWER)? as u32,
            Field::Numbers => turns = typed_number(text, TURNS)? as u32,
        }
        Ok(CaseRef::new(Self::from_grid(powers, turns)?))
    }
}
