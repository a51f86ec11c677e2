//! Tests that act, draw and compare.

mod editing;
mod files;
mod finding;
mod manual;
mod monkey;
mod motion;
mod readme;
mod screens;
mod terminals;
mod travel;
mod yours;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;
use tempfile::TempDir;

use super::open_cases::Origin;
use super::*;
use crate::input::{self, Source};
use crate::locale::Locale;
use crate::text;
use crate::view::{Rgb, Theme, Tone};

/// The app with a folder of its own, and a clock that moves only when told to.
struct Viewer {
    app: App,
    folder: TempDir,
    clock: Instant,
    effects: Vec<TerminalRequest>,
}

impl Viewer {
    fn of(text: &str) -> Self {
        let cases = OpenCases::of_document(Origin::Stdin, input::read(text.into(), None).unwrap());
        Self::start(cases, TempDir::new().unwrap())
    }

    fn of_file(name: &str, text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        Self::start(OpenCases::read(&Source::File(path), None).unwrap(), folder)
    }

    fn start(cases: OpenCases, folder: TempDir) -> Self {
        let launch = Launch {
            locale: Locale::ENGLISH,
            only: None,
            capabilities: Capabilities {
                colours: Colours::True,
                ascii: false,
            },
            cases,
            index: 0,
            at: None,
            yours: None,
            runs: None,
            playing: false,
            pace: Pace::Natural(1.0),
            has_motion: false,
            theme: &Theme::DARK,
            cell: None,
            folder: folder.path().to_owned(),
        };
        let mut viewer = Self {
            app: App::new(launch),
            folder,
            clock: Instant::now(),
            effects: Vec::new(),
        };
        viewer.send(Event::Resize(80, 24));
        viewer
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.effects.extend(self.app.update(event));
        self.pass(Duration::ZERO)
    }

    fn pass(&mut self, time: Duration) -> &mut Self {
        self.clock += time;
        self.app.tick(self.clock);
        while self.app.tab().timeline().is_none() {
            std::thread::yield_now();
            self.app.tick(self.clock);
        }
        self
    }

    /// Words that name a key press it, `C-x` is Ctrl with x, and any other word is typed.
    fn keys(&mut self, keys: &str) -> &mut Self {
        use KeyCode::{
            Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, Right, Tab, Up,
        };
        for word in keys.split_whitespace() {
            let named = [
                Left, Right, Up, Down, Home, End, Enter, Esc, Tab, PageDown, Backspace, Delete,
            ]
            .into_iter()
            .find(|code| format!("{code:?}") == word);
            let (held, typed) = word
                .strip_prefix("C-")
                .map_or((KeyModifiers::NONE, word), |key| {
                    (KeyModifiers::CONTROL, key)
                });
            let typed = if word == "Space" { " " } else { typed };
            for code in named.map_or_else(|| typed.chars().map(Char).collect(), |code| vec![code]) {
                self.send(Event::Key(KeyEvent::new(code, held)));
            }
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    fn buffer(&self) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.app.area.width, self.app.area.height)).unwrap();
        terminal
            .draw(|frame| draw::draw(frame, &self.app))
            .unwrap()
            .buffer
            .clone()
    }

    fn text(&self) -> String {
        let buffer = self.buffer();
        let line = |row: &[Cell]| {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                // A wide character covers the cell after it.
                if text::width(&line) == column {
                    line += cell.symbol();
                }
            }
            line.trim_end().to_owned() + "\n"
        };
        buffer
            .content
            .chunks(buffer.area.width.max(1).into())
            .map(line)
            .collect()
    }

    /// Where some text first appears.
    #[track_caller]
    fn find(&self, wanted: &str) -> (u16, u16) {
        let screen = self.text();
        let place = |(row, line): (usize, &str)| {
            Some((text::width(&line[..line.find(wanted)?]) as u16, row as u16))
        };
        screen
            .lines()
            .enumerate()
            .find_map(place)
            .unwrap_or_else(|| panic!("no {wanted:?} in\n{screen}"))
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) -> &mut Self {
        self.find(wanted);
        self
    }

    /// Looks for a sentence in the panel, wherever its lines break.
    #[track_caller]
    fn says(&mut self, wanted: &str) -> &mut Self {
        let (buffer, panel) = (self.buffer(), self.app.panes().panel);
        let line = |row: ratatui::layout::Rect| {
            row.positions()
                .map(|at| buffer[at].symbol())
                .collect::<String>()
                .trim()
                .to_owned()
        };
        assert!(
            text::joined(panel.rows().map(line), " ").contains(wanted),
            "no {wanted:?} in\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    fn lacks(&mut self, unwanted: &str) -> &mut Self {
        assert!(
            !self.text().contains(unwanted),
            "{unwanted:?} in\n{}",
            self.text()
        );
        self
    }

    /// The first word written on a tone's colour.
    fn label_on(&self, tone: Tone) -> String {
        let (buffer, bg) = (self.buffer(), style::colour(Theme::DARK.swatch(tone).bg));
        let symbols = buffer
            .content
            .iter()
            .map(|cell| if cell.bg == bg { cell.symbol() } else { " " });
        let text = symbols
            .collect::<String>()
            .replace(['▀', '▸', '▾', '◂', '▴'], " ");
        text.split_whitespace()
            .next()
            .unwrap_or_default()
            .to_owned()
    }

    #[track_caller]
    fn shows_as(&mut self, wanted: &str, tone: Tone) -> &mut Self {
        let Rgb(r, g, b) = Theme::DARK.swatch(tone).bg;
        assert_eq!(
            self.buffer()[self.find(wanted)].bg,
            Color::Rgb(r, g, b),
            "{wanted:?} in\n{}",
            self.text()
        );
        self
    }
}

/// A board of one player in an open field.
fn field(side: usize) -> String {
    let row = ".".repeat(side) + "\n";
    format!("{side} {side} 1\n1\n1{}{}", &row[1..], row.repeat(side - 1))
}

/// The judge's largest board, with the most rounds: open rows, each joined to the next at alternate ends.
fn corridor() -> String {
    let (open, wall) = (".".repeat(1000), "#".repeat(999));
    let board = format!("{open}\n{wall}.\n{open}\n.{wall}\n").repeat(250);
    format!("1000 1000 1\n1\n1{}", &board[1..])
}
