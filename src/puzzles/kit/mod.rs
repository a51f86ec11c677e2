//! What puzzles share.

mod checkpoints;

use std::io::{self, Write};

pub(crate) use checkpoints::Checkpoints;

use crate::limits::Limit;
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

pub(crate) fn write_json_line(out: &mut dyn Write, line: &impl serde::Serialize) -> io::Result<()> {
    // Writing a line whole is several times faster than many small calls through `dyn Write`.
    let mut bytes = serde_json::to_vec(line)?;
    bytes.push(b'\n');
    out.write_all(&bytes)
}
