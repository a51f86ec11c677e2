//! The viewer. An input becomes an `Action`, `update` applies it to the `App`, and `draw` shows the result.

mod animation;
mod app;
mod autoplay;
mod camera;
mod capabilities;
mod document;
mod draft;
mod draw;
mod editor;
mod keymap;
mod keys;
mod layout;
mod open_cases;
mod pages;
mod picker;
mod popup;
mod scale;
mod style;
mod tab;
mod terminal;
mod turn_log;
mod typed_path;
mod update;
mod yours;

use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Instant;

pub(crate) use app::Launch;
pub(crate) use autoplay::Pace;
pub(crate) use capabilities::{Capabilities, Colours, ascii};
pub(crate) use open_cases::OpenCases;
pub(crate) use yours::{Runs, Yours};

use app::App;
use terminal::{Input, Screen};
use update::TerminalRequest;

/// Runs until the user quits, or the terminal goes away.
pub(crate) fn run(launch: Launch) -> io::Result<()> {
    let mut app = App::new(launch);
    let (mut screen, inputs) = terminal::open(app.capabilities)?;
    let mut changed = true;
    loop {
        let started = Instant::now();
        changed |= app.tick(started);
        if changed {
            app.area = screen.area()?;
            screen.draw(|frame| draw::draw(frame, &app))?;
        }
        let first = match app.next_tick(started) {
            // Drawing has used up some of the wait.
            Some(wait) => inputs.recv_timeout(wait.saturating_sub(started.elapsed())),
            None => inputs.recv().map_err(RecvTimeoutError::from),
        };
        if first == Err(RecvTimeoutError::Disconnected) {
            return Ok(());
        }
        changed = first.is_ok();
        // All that is waiting is handled before the next frame, so a held key builds no backlog.
        for input in first.into_iter().chain(inputs.try_iter()) {
            if !handle(&mut app, &mut screen, input)? {
                return Ok(());
            }
        }
    }
}

/// Says whether to go on.
fn handle(app: &mut App, screen: &mut Screen, input: Input) -> io::Result<bool> {
    match input {
        Input::Terminal(event) => match app.update(event) {
            None => {}
            Some(TerminalRequest::Quit) => return Ok(false),
            Some(TerminalRequest::Suspend) => screen.ask_to_suspend(),
            Some(TerminalRequest::Repaint) => screen.repaint()?,
            Some(TerminalRequest::Copy(text)) => screen.copy(&text)?,
        },
        #[cfg(unix)]
        Input::Suspend => screen.suspend()?,
        Input::End => return Ok(false),
    }
    Ok(true)
}

#[cfg(test)]
mod tests;
