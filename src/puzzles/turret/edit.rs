//! Changing a case from the viewer.

use super::{POWER, SIDE, TURNS, TurretCase};
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::kit::{padded, typed_number, with};
use crate::puzzles::{CaseRef, Editable};
use crate::view::Message;

fn case(powers: Grid<u32>, turns: u32) -> Result<CaseRef, Message> {
    Ok(CaseRef::new(TurretCase::from_grid(powers, turns)?))
}

impl Editable for TurretCase {
    fn blank(&self) -> Result<CaseRef, Message> {
        let side = SIDE.judged.0 as usize;
        case(Grid::filled(Size::new(side, side), 0), 1)
    }

    fn with_cell(&self, cell: Cell, text: &str) -> Result<CaseRef, Message> {
        let power = if text.is_empty() {
            0
        } else {
            typed_number(text, POWER)?
        };
        case(with(self.powers(), cell, power as u32), self.turns())
    }

    fn resized(&self, size: Size) -> Result<CaseRef, Message> {
        case(padded(self.powers(), size, 0), self.turns())
    }

    fn numbers(&self) -> (Message, String) {
        (TURNS.noun(), self.turns().to_string())
    }

    fn with_numbers(&self, text: &str) -> Result<CaseRef, Message> {
        case(self.powers().clone(), typed_number(text, TURNS)? as u32)
    }
}
