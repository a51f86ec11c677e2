//! Sends each frame in one write, so that it does not tear.

use std::fmt::Write as _;
use std::io::{self, Write};

/// A synchronized update: a terminal that knows these shows nothing between them until it has it all.
pub(super) const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
pub(super) const END_FRAME: &[u8] = b"\x1b[?2026l";

pub(super) struct FrameWriter {
    frame: Vec<u8>,
    sixteen_colours: bool,
}

impl FrameWriter {
    pub(super) fn new(sixteen_colours: bool) -> Self {
        Self {
            frame: Vec::new(),
            sixteen_colours,
        }
    }
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        // Ratatui flushes partway through a frame, to move or hide the cursor.
        if self.frame.starts_with(BEGIN_FRAME) && !self.frame.ends_with(END_FRAME) {
            return Ok(());
        }
        if self.sixteen_colours {
            self.frame = with_basic_codes(&String::from_utf8_lossy(&self.frame)).into_bytes();
        }
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.frame);
        self.frame.clear();
        written.and_then(|()| stdout.flush())
    }
}

/// Crossterm writes even the sixteen basic colours as `38;5;N`, which a terminal with only those does not know.
fn with_basic_codes(frame: &str) -> String {
    let mut sequences = frame.split("\x1b[");
    let mut basic = sequences.next().unwrap_or_default().to_owned();
    for sequence in sequences {
        let (codes, rest) = sequence.split_at(
            sequence
                .find(|c: char| c != ';' && !c.is_ascii_digit())
                .unwrap_or(0),
        );
        if !rest.starts_with('m') {
            let _ = write!(basic, "\x1b[{sequence}");
            continue;
        }
        let (mut codes, mut plain) = (codes.split(';').flat_map(str::parse::<u16>), Vec::new());
        while let Some(code) = codes.next() {
            plain.push(match code {
                38 | 48 => codes
                    .nth(1)
                    .map_or(0, |colour| code - 8 + colour % 8 + 60 * (colour / 8)),
                _ => code,
            });
        }
        let _ = write!(basic, "\x1b[{}{rest}", crate::text::joined(plain, ";"));
    }
    basic
}

#[cfg(test)]
mod tests {
    #[test]
    fn colours_are_rewritten_and_nothing_else() {
        let frame = "\x1b[38;5H\x1b[38;5;1;48;5;14m38;5;1m\x1b[1m\x1b[?25l";
        assert_eq!(
            super::with_basic_codes(frame),
            "\x1b[38;5H\x1b[31;106m38;5;1m\x1b[1m\x1b[?25l"
        );
    }
}
