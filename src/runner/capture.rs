//! Drains a program's output, in bounded memory.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::{io, thread};

use super::cleanup::lock;

const MIB: usize = 1 << 20;
/// A log costs time and ten times its size in memory to read, which endless output is not worth.
/// So only this much of it is kept, and room for a few boards however large they are.
const ENDLESS_BYTES: usize = 2 * MIB;
const ENDLESS_BOARDS: usize = 8;
const MARK: &[u8] = b"\0gridstep status ";

/// How much of each stream to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    /// At least the last MiB, where an answer or a crash is. The program is stopped after 256 MiB.
    Tail,
    /// Everything, or only the start if the program had to be stopped, as it is after 64 MiB.
    /// It is asked not to buffer, so that a crash loses nothing.
    Log,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Stream {
    pub(crate) bytes: Vec<u8>,
    /// How many bytes came before those kept.
    pub(crate) dropped: usize,
}

impl Stream {
    pub(crate) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// For the output of a program that had to be stopped.
    pub(super) fn keep_start(&mut self, input: &[u8]) {
        self.bytes
            .truncate(ENDLESS_BYTES + ENDLESS_BOARDS * input.len());
        self.bytes.shrink_to_fit();
    }

    /// Removes a mark from the end, and gives its exit status.
    fn take_mark(&mut self) -> Option<u8> {
        let (&digit, rest) = self.bytes.split_last()?;
        self.bytes.truncate(rest.strip_suffix(MARK)?.len());
        Some(digit.wrapping_sub(b'0'))
    }

    /// Says whether there is room for more.
    fn push(&mut self, chunk: &[u8], keep: Keep) -> bool {
        self.bytes.extend_from_slice(chunk);
        match keep {
            Keep::Log => self.bytes.len() <= 64 * MIB,
            Keep::Tail => {
                if self.bytes.len() > 2 * MIB {
                    self.dropped += self.bytes.drain(..MIB).len();
                }
                self.dropped + self.bytes.len() <= 256 * MIB
            }
        }
    }
}

/// How many runs one process makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Runs {
    One,
    /// After each it writes `MARK` and a digit for the exit status, and waits.
    Many,
}

/// How one run's part of a stream ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Closed,
    Flooded,
    Marked(u8),
}

/// A stream that a thread is reading. The thread is never joined: a stray process could hold its
/// pipe open for ever.
#[derive(Debug)]
pub(super) struct Capture(Arc<Mutex<Stream>>);

impl Capture {
    pub(super) fn start(
        mut pipe: impl Read + Send + 'static,
        keep: Keep,
        runs: Runs,
        done: Sender<End>,
    ) -> io::Result<Self> {
        let stream = Arc::new(Mutex::new(Stream::default()));
        let shared = Arc::clone(&stream);
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            // Nobody listens once the process is dropped.
            let report = |end| done.send(end).unwrap_or_default();
            loop {
                match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => return report(End::Closed),
                    Ok(count) => {
                        let mut stream = lock(&shared);
                        if !stream.push(&chunk[..count], keep) {
                            return report(End::Flooded);
                        } else if runs == Runs::Many
                            && let Some(code) = stream.take_mark()
                        {
                            report(End::Marked(code));
                        }
                    }
                }
            }
        })?;
        Ok(Self(stream))
    }

    pub(super) fn take(&self) -> Stream {
        std::mem::take(&mut lock(&self.0))
    }
}
