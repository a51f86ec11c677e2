//! Reads a file in exactly the judge's format with no copy: its buffer becomes the map.

use memchr::memchr;

use crate::grid::Size;
use crate::puzzles::expansion::ExpansionCase;

/// Nine speeds of 19 digits fit in a line this long.
const MAX_LINE_BYTES: usize = 256;

/// Gives back any other file, changed in nothing but its line endings.
pub(super) fn read(mut bytes: Vec<u8>) -> Result<ExpansionCase, Vec<u8>> {
    let Some((size, speeds, start)) = header(&bytes) else {
        return Err(bytes);
    };
    let head: Vec<u8> = bytes.drain(..start).collect();
    if bytes.get(size.cols) == Some(&b'\r') {
        drop_carriage_returns(&mut bytes, size.cols);
    }
    if bytes.len() + 1 == size.rows * (size.cols + 1) {
        bytes.push(b'\n');
    }
    ExpansionCase::from_text(size, bytes, &speeds).map_err(|(_, mut bytes)| {
        bytes.splice(..0, head);
        bytes
    })
}

/// The size, the speeds and where the board starts.
fn header(bytes: &[u8]) -> Option<(Size, Vec<u64>, usize)> {
    let (sizes, first) = numbers(bytes)?;
    let (speeds, second) = numbers(&bytes[first..])?;
    let [rows, cols, players] = sizes[..] else {
        return None;
    };
    // A map of one row or one column may fit another puzzle too, so the general reader decides.
    let side = |side| {
        u16::try_from(side)
            .ok()
            .filter(|&side| side > 1)
            .map(usize::from)
    };
    (speeds.len() as u64 == players).then_some((
        Size::new(side(rows)?, side(cols)?),
        speeds,
        first + second,
    ))
}

/// The numbers on the first line, and its length.
fn numbers(bytes: &[u8]) -> Option<(Vec<u64>, usize)> {
    let end = memchr(b'\n', &bytes[..bytes.len().min(MAX_LINE_BYTES)])?;
    let words = str::from_utf8(&bytes[..end])
        .ok()?
        .trim_end_matches([' ', '\r'])
        .split(' ');
    Some((
        words
            .map(|word| word.parse().ok().filter(|_| !word.starts_with(['0', '+'])))
            .collect::<Option<_>>()?,
        end + 1,
    ))
}

/// Closes up rows of that width for as long as they end in CR LF.
fn drop_carriage_returns(bytes: &mut Vec<u8>, cols: usize) {
    let (mut from, mut to) = (0, 0);
    while bytes.get(from + cols..from + cols + 2) == Some(b"\r\n")
        && bytes[from + cols - 1] != b'\r'
    {
        bytes.copy_within(from..from + cols, to);
        bytes[to + cols] = b'\n';
        (from, to) = (from + cols + 2, to + cols + 1);
    }
    bytes.drain(to..from);
}
