//! Changing a case from the viewer.

use super::{ExpansionCase, Land, SPEED};
use crate::puzzles::kit::typed_number;
use crate::puzzles::{CaseRef, Editable, Field};
use crate::text::joined;
use crate::view::{Message, msg};

impl Editable for ExpansionCase {
    fn question(&self, field: Field) -> (Message, String) {
        let Field::Cell(cell) = field else {
            return (msg!("ask-speeds"), joined(self.speeds(), " "));
        };
        let (now, players) = (char::from(self.land(cell).symbol()), self.speeds().len());
        (msg!("ask-land", cell, now, players), String::new())
    }

    fn edited(&self, field: Field, text: &str) -> Result<CaseRef, Message> {
        let players = self.speeds().len();
        let edited = if let Field::Cell(cell) = field {
            let symbol = <[u8; 1]>::try_from(text.as_bytes()).ok();
            let land = symbol.and_then(|[symbol]| Land::from_symbol(symbol));
            let edited = land.and_then(|land| self.with_land(cell, land).ok());
            edited.ok_or_else(|| msg!("complaint-land", players))?
        } else {
            let speeds = text
                .split_whitespace()
                .map(|speed| typed_number(speed, SPEED));
            let speeds: Vec<u64> = speeds.collect::<Result<_, _>>()?;
            if speeds.len() != players {
                return Err(msg!("complaint-speeds", players));
            }
            self.with_speeds(&speeds)?
        };
        Ok(CaseRef::new(edited))
    }
}
