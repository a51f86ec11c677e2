//! The turret puzzle's input.

use std::fmt;

use crate::grid::{Grid, Size};
use crate::limits::{Flaw, Invalid, Quantity, Unjudged};
use crate::text::joined;

/// A starting board and a number of turns. `Display` writes the judge's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    powers: Grid<u32>,
    turns: u32,
}

impl Puzzle {
    /// Makes a puzzle from rows of powers, where 0 is a broken turret, and K.
    ///
    /// # Errors
    /// The rows differ in length, a side is outside 1–40, K is over 100,000 or a power is over 1,000,000.
    pub fn new(rows: &[impl AsRef<[u32]>], turns: u32) -> Result<Self, Invalid> {
        let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.as_ref().len()));
        if rows.iter().any(|row| row.as_ref().len() != size.cols) {
            return Err(Invalid(Flaw::UnevenRows));
        }
        Self::from_grid(
            Grid::from_fn(size, |cell| rows[cell.row].as_ref()[cell.col]),
            turns,
        )
    }

    pub(crate) fn from_grid(powers: Grid<u32>, turns: u32) -> Result<Self, Invalid> {
        let puzzle = Self { powers, turns };
        puzzle
            .quantities()
            .try_for_each(|(quantity, value)| quantity.check(value))?;
        Ok(puzzle)
    }

    pub(crate) fn size(&self) -> Size {
        self.powers.size()
    }

    pub(crate) fn powers(&self) -> &Grid<u32> {
        &self.powers
    }

    pub(crate) fn turns(&self) -> u32 {
        self.turns
    }

    pub(crate) fn unjudged(&self) -> Option<Unjudged> {
        let live = self
            .powers
            .values()
            .iter()
            .filter(|&&power| power > 0)
            .count();
        let value = self
            .quantities()
            .find_map(|(quantity, value)| quantity.unjudged(value));
        value.or((live < 2).then_some(Unjudged::FewerThanTwoTurrets))
    }

    fn quantities(&self) -> impl Iterator<Item = (Quantity, u64)> {
        let Size { rows, cols } = self.size();
        let sides = [rows, cols].map(|side| (Quantity::TurretSide, side as u64));
        let powers = self
            .powers
            .values()
            .iter()
            .map(|&power| (Quantity::Power, power.into()));
        sides
            .into_iter()
            .chain([(Quantity::Turns, self.turns.into())])
            .chain(powers)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} {} {}",
            self.size().rows,
            self.size().cols,
            self.turns
        )?;
        self.powers
            .rows()
            .try_for_each(|row| writeln!(f, "{}", joined(row, " ")))
    }
}
