//! The one guard that takes the terminal over and gives it back: on exit, on a panic, on a signal and on Ctrl-Z.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::{cursor, execute, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal};

use super::frame_writer::{BEGIN_FRAME, END_FRAME, FrameWriter};
use crate::tui::{Capabilities, Colours};

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

pub(in crate::tui) struct Screen {
    /// Dropping it would panic on a terminal that has closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<FrameWriter>>>,
}

impl Screen {
    pub(super) fn open(capabilities: Capabilities) -> io::Result<Self> {
        // `Capabilities` drops the colours itself. Crossterm's way of doing so cancels reverse and bold too.
        crossterm::style::force_color_output(true);
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
            std::process::exit(101);
        }));
        let backend =
            CrosstermBackend::new(FrameWriter::new(capabilities.colours == Colours::Basic));
        let screen = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
        };
        take_over()?;
        Ok(screen)
    }

    pub(in crate::tui) fn area(&self) -> io::Result<Rect> {
        Ok(self.terminal.size()?.into())
    }

    pub(in crate::tui) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if TAKEN_OVER.load(Ordering::SeqCst) {
            self.terminal.backend_mut().write_all(BEGIN_FRAME)?;
            self.terminal.draw(draw)?;
            self.terminal.backend_mut().write_all(END_FRAME)?;
            self.terminal.backend_mut().flush()?;
        }
        Ok(())
    }

    /// Makes the next frame draw every cell. `Terminal::clear` would ask for the cursor, and race the input thread.
    pub(in crate::tui) fn repaint(&mut self) -> io::Result<()> {
        let area = self.area()?;
        self.terminal.resize(area)
    }

    pub(in crate::tui) fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(
            self.terminal.backend_mut(),
            CopyToClipboard::to_clipboard_from(text)
        )
    }

    /// Does what Ctrl-Z does outside raw mode, so that a script which started the viewer stops with it.
    pub(in crate::tui) fn ask_to_suspend(&mut self) {
        #[cfg(unix)]
        {
            give_back();
            let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
        }
        let _ = self.terminal.backend_mut().flush();
    }

    /// Returns when the shell brings the viewer back.
    #[cfg(unix)]
    pub(in crate::tui) fn suspend(&mut self) -> io::Result<()> {
        give_back();
        signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        take_over()?;
        self.repaint()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    TAKEN_OVER.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    // An old Windows console refuses these, and the keys work without them.
    let _ = execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste);
    Ok(())
}

/// Each part is tried even if the one before it fails.
fn give_back() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
        let _ = execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        if std::env::var_os("PANIC_ON_SCREEN").is_some() {
            let _screen = Screen::open(Capabilities {
                colours: Colours::None,
                ascii: false,
            })
            .unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env("PANIC_ON_SCREEN", "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut written = String::new();
        pair.master
            .try_clone_reader()
            .unwrap()
            .read_to_string(&mut written)
            .unwrap();
        let order = ["\x1b[?1049h", "\x1b[?1049l", "on purpose\r\n"]
            .map(|text| written.find(text).expect(text));
        assert!(order.is_sorted(), "{written:?}");
        assert_eq!(child.wait().unwrap().exit_code(), 101);
    }
}
