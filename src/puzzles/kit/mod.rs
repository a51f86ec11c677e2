//! What puzzles share.

mod checkpoints;
mod resize;

use std::io::{self, Write};

pub(crate) use checkpoints::Checkpoints;
use itertools::Itertools;
pub(crate) use resize::{Cut, judged, mapped, padded, with};

use crate::grid::{Cell, Direction, Size};
use crate::limits::Limit;
use crate::random::Random;
use crate::view::{Message, msg};

/// Reads a number that the user typed into a prompt.
pub(crate) fn typed_number(text: &str, limit: Limit) -> Result<u64, Message> {
    let (what, (low, high)) = (limit.noun(), limit.allowed);
    let number = text
        .parse()
        .ok()
        .filter(|&number| limit.check(number).is_ok());
    number.ok_or_else(|| msg!("complaint-number", what, low, high))
}

pub(crate) fn any_cell(size: Size, random: &mut Random) -> Cell {
    let row = random.count(0..=size.rows - 1);
    Cell::new(row, random.count(0..=size.cols - 1))
}

/// All 24 orders in which a search can try the four directions, beginning with `Direction::ALL`.
pub(crate) fn direction_orders() -> impl Iterator<Item = [Direction; 4]> {
    let orders = Direction::ALL.into_iter().permutations(4);
    orders.filter_map(|order| order.try_into().ok())
}

pub(crate) fn write_json_line(out: &mut dyn Write, line: &impl serde::Serialize) -> io::Result<()> {
    // Writing a line whole is several times faster than many small calls through `dyn Write`.
    let mut bytes = serde_json::to_vec(line)?;
    bytes.push(b'\n');
    out.write_all(&bytes)
}
