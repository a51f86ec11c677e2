//! The turret puzzle's input.

use std::fmt;
use std::sync::Arc;

use super::{Engine, History, Turret, tiles, trace};
use std::io::{self, Write};

use crate::grid::{Cell, Grid, Size};
use crate::limits::{self, Invalid, Limit};
use crate::puzzles::{Answer, Case, Editable, OnProgress, PuzzleRef, Replay, Trace};
use crate::puzzles::{LogRules, Model, Reduction};
use crate::syntax::{Header, Number};
use crate::text::joined;
use crate::view::{Message, Tile, msg};

pub(crate) const SIDE: Limit = Limit {
    name: "TurretSide",
    noun: "quantity-side",
    allowed: (1, 40),
    judged: (4, 10),
};
pub(crate) const TURNS: Limit = Limit {
    name: "Turns",
    noun: "quantity-turns",
    allowed: (0, 100_000),
    judged: (1, 1000),
};
pub(crate) const POWER: Limit = Limit {
    name: "Power",
    noun: "quantity-power",
    allowed: (0, 1_000_000),
    judged: (0, 5000),
};

/// Even a slow language plays this many turns at once.
const MAX_QUICK_TURNS: u32 = 100;

/// A starting board and a number of turns. `Display` writes the judge's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TurretCase {
    powers: Grid<u32>,
    turns: u32,
}

impl TurretCase {
    /// Makes a puzzle from rows of powers, where 0 is a broken turret, and K.
    ///
    /// # Errors
    /// The rows differ in length, a side is outside 1–40, K is over 100,000 or a power is over 1,000,000.
    pub fn new(rows: &[impl AsRef<[u32]>], turns: u32) -> Result<Self, Invalid> {
        let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.as_ref().len()));
        if rows.iter().any(|row| row.as_ref().len() != size.cols) {
            return Err(Invalid::UNEVEN_ROWS);
        }
        Self::from_grid(
            Grid::from_fn(size, |cell| rows[cell.row].as_ref()[cell.col]),
            turns,
        )
    }

    pub(crate) fn from_grid(powers: Grid<u32>, turns: u32) -> Result<Self, Invalid> {
        let case = Self { powers, turns };
        case.numbers()
            .try_for_each(|(limit, value)| limit.check(value))?;
        Ok(case)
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

    fn numbers(&self) -> impl Iterator<Item = (Limit, u64)> {
        let Size { rows, cols } = self.size();
        let sides = [rows, cols].map(|side| (SIDE, side as u64));
        let powers = self
            .powers
            .values()
            .iter()
            .map(|&power| (POWER, power.into()));
        sides
            .into_iter()
            .chain([(TURNS, self.turns.into())])
            .chain(powers)
    }
}

impl Case for TurretCase {
    fn puzzle(&self) -> PuzzleRef {
        &Turret
    }

    fn size(&self) -> Size {
        self.powers.size()
    }

    fn third_number(&self) -> usize {
        self.turns as usize
    }

    fn tile(&self, cell: Cell) -> Tile {
        let strongest = self.powers.values().iter().max();
        tiles::of_power(self.powers[cell], strongest.copied().unwrap_or(0))
    }

    fn unjudged(&self) -> Option<Message> {
        let live = self.powers.values().iter().filter(|&&power| power > 0);
        let too_few = (live.count() < 2).then(|| msg!("unjudged-few-turrets"));
        limits::unjudged(self.numbers(), too_few)
    }

    /// A broken turret stays broken.
    fn could_become(&self, cell: Cell, text: &str) -> bool {
        Number::parse(text)
            .is_some_and(|number| self.powers[cell] > 0 || number.negative || number.value == 0)
    }

    /// The place and power of the attacker or the victim.
    fn could_print(&self, numbers: &Header) -> bool {
        const LABELS: &str = "공격 대상 약한 강한 attack victim target weak strong";
        let label = numbers.label().to_lowercase();
        LABELS.split(' ').any(|word| label.contains(word))
    }

    fn solve(self: Arc<Self>) -> Answer {
        Answer(vec![Engine::new(&self).solve().into()])
    }

    fn replay(&self, on_progress: OnProgress) -> Option<Box<dyn Replay>> {
        Some(Box::new(History::record(self.clone(), on_progress)?))
    }

    fn trace(&self, out: &mut dyn Trace) -> io::Result<()> {
        trace::text(self, out)
    }

    fn trace_json(&self, number: usize, out: &mut dyn Write) -> io::Result<()> {
        trace::json(self, number, out)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(self)
    }

    fn smaller(&self) -> Vec<Reduction<'_>> {
        super::smaller::reductions(self)
    }

    fn contents(&self) -> [u64; 2] {
        let live = self.powers.values().iter().filter(|&&power| power > 0);
        let powers = live.map(|&power| u64::from(power));
        [powers.clone().count() as u64, powers.sum()]
    }

    fn is_large(&self) -> bool {
        self.turns > MAX_QUICK_TURNS
    }

    fn model(&self) -> Option<&dyn Model> {
        Some(self)
    }

    fn log_rules(&self) -> Option<&dyn LogRules> {
        Some(self)
    }
}

impl fmt::Display for TurretCase {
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
