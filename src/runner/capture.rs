//! Drains a program's output, in bounded memory.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::{io, thread};

const MIB: usize = 1 << 20;
/// A log costs time and ten times its size in memory to read, which endless output is not worth.
/// So only this much of it is kept, and room for a few boards however large they are.
const ENDLESS_BYTES: usize = 2 * MIB;
const ENDLESS_BOARDS: usize = 8;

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

/// Why a stream is no longer read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Closed {
    AtEnd,
    Flooded,
}

/// A stream that a thread is reading. The thread is never joined: a stray process could hold its
/// pipe open for ever.
pub(super) struct Capture(Arc<Mutex<Stream>>);

impl Capture {
    pub(super) fn start(
        mut pipe: impl Read + Send + 'static,
        keep: Keep,
        done: Sender<Closed>,
    ) -> io::Result<Self> {
        let stream = Arc::new(Mutex::new(Stream::default()));
        let shared = Arc::clone(&stream);
        thread::Builder::new().spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            let closed = loop {
                match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break Closed::AtEnd,
                    Ok(count) => {
                        if !shared
                            .lock()
                            .unwrap_or_else(PoisonError::into_inner)
                            .push(&chunk[..count], keep)
                        {
                            break Closed::Flooded;
                        }
                    }
                }
            };
            // Nobody listens once the run is over.
            let _ = done.send(closed);
        })?;
        Ok(Self(stream))
    }

    pub(super) fn take(self) -> Stream {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
