//! Keys and signals, each read on a thread of its own. The threads are never joined: one may be stuck in a read.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyEventKind, MouseEventKind};

use super::paste;

#[derive(Debug, PartialEq, Eq)]
pub(in crate::tui) enum Input {
    Terminal(Event),
    #[cfg(unix)]
    Suspend,
    /// The terminal closed, or a signal asks the viewer to end.
    End,
}

pub(super) fn listen_to_terminal(sender: Sender<Input>) {
    thread::spawn(move || {
        while let Ok(events) = read() {
            if events
                .into_iter()
                .any(|event| sender.send(Input::Terminal(event)).is_err())
            {
                return;
            }
        }
        let _ = sender.send(Input::End);
    });
}

fn read() -> io::Result<Vec<Event>> {
    let event = event::read()?;
    if is_noise(&event) {
        Ok(Vec::new())
    } else if cfg!(windows) {
        paste::gather(event, read_within)
    } else {
        Ok(vec![event])
    }
}

fn read_within(time: Duration) -> io::Result<Option<Event>> {
    let started = Instant::now();
    while event::poll(time.saturating_sub(started.elapsed()))? {
        let event = event::read()?;
        if !is_noise(&event) {
            return Ok(Some(event));
        }
    }
    Ok(None)
}

fn is_noise(event: &Event) -> bool {
    match event {
        Event::Key(key) => key.kind == KeyEventKind::Release,
        Event::Mouse(mouse) => mouse.kind == MouseEventKind::Moved,
        _ => false,
    }
}

#[cfg(unix)]
pub(super) fn listen_for_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let hang_up = sender.clone();
    thread::spawn(move || {
        let mut inputs = signals.forever().map(|signal| {
            if signal == SIGTSTP {
                Input::Suspend
            } else {
                Input::End
            }
        });
        inputs.try_for_each(|input| sender.send(input))
    });
    thread::spawn(move || terminal_closes().then(|| hang_up.send(Input::End)));
    Ok(())
}

/// Waits for the terminal to close, since no SIGHUP comes when the shell that started the viewer ignores its own.
#[cfg(unix)]
fn terminal_closes() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().contains(PollFlags::HUP)
}
