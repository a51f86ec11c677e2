//! Changing a case from the viewer.

use super::{ExpansionCase, Land, PLAYERS, SPEED};
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::kit::{padded, typed_number};
use crate::puzzles::{CaseRef, Editable};
use crate::text::joined;
use crate::view::{Message, msg};

fn case(board: &Grid<Land>, speeds: &[u64]) -> Result<CaseRef, Message> {
    Ok(CaseRef::new(ExpansionCase::from_grid(board, speeds)?))
}

impl Editable for ExpansionCase {
    fn blank(&self) -> Result<CaseRef, Message> {
        case(&Grid::filled(Size::new(5, 5), Land::Empty), &[1, 1])
    }

    /// A castle of a player who is not there yet adds them, at speed 1.
    fn with_cell(&self, cell: Cell, text: &str) -> Result<CaseRef, Message> {
        let land = text
            .bytes()
            .next()
            .map_or(Some(Land::Empty), Land::from_symbol);
        let land = land.ok_or_else(|| msg!("complaint-land"))?;
        let mut speeds = self.speeds().to_vec();
        if let Land::Castle(player) = land {
            speeds.resize(speeds.len().max(player.into()), 1);
        }
        Ok(CaseRef::new(
            self.with_speeds(&speeds)?.with_land(cell, land)?,
        ))
    }

    fn resized(&self, size: Size) -> Result<CaseRef, Message> {
        case(&padded(&self.board(), size, Land::Empty), self.speeds())
    }

    fn numbers(&self) -> (Message, String) {
        (msg!("edit-speeds"), joined(self.speeds(), " "))
    }

    /// The number of speeds is the number of players.
    fn with_numbers(&self, text: &str) -> Result<CaseRef, Message> {
        let speeds = text
            .split_whitespace()
            .map(|speed| typed_number(speed, SPEED));
        let speeds: Vec<u64> = speeds.collect::<Result<_, _>>()?;
        let low = self
            .castles
            .iter()
            .rposition(|castles| !castles.is_empty())
            .unwrap_or(0)
            + 1;
        let edited = self
            .with_speeds(&speeds)
            .map_err(|_| msg!("complaint-speeds", low, high = PLAYERS.allowed.1));
        edited.map(CaseRef::new)
    }
}
