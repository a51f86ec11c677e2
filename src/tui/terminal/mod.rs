//! The real terminal, and the threads that listen to it.

mod frame_writer;
mod inputs;
mod paste;
mod screen;

use std::io;
use std::sync::mpsc::{self, Receiver};

pub(super) use inputs::Input;
pub(super) use screen::Screen;

use super::Capabilities;

pub(super) fn open(capabilities: Capabilities) -> io::Result<(Screen, Receiver<Input>)> {
    let (sender, receiver) = mpsc::channel();
    // Signals come first, so that none can end the process with the terminal half taken over.
    #[cfg(unix)]
    inputs::listen_for_signals(sender.clone())?;
    let screen = Screen::open(capabilities)?;
    inputs::listen_to_terminal(sender);
    Ok((screen, receiver))
}
