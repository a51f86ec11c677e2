//! The one table of keys. The footer, the help and the manual's key table all come from it.

use crossterm::event::KeyCode::{
    BackTab, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
};

use super::keys::Key::{self, Char, Ctrl, Named};
use crate::grid::Direction;
use crate::puzzles::Moment;
use crate::text::joined;
use crate::timeline::Seek;
use crate::timeline::Way::{self, Back, Forward};
use crate::view::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Seek(Seek),
    AskGoTo,
    Log,
    SearchLog,
    ShowHidden,
    CountFromZero,
    OtherTheme,
    Play,
    Speed(Way),
    Event(Way),
    ChooseEvent,
    Cursor(Direction),
    Change(Way),
    LastChange,
    Difference(Way),
    Pan(Direction),
    Zoom(Way),
    Fit,
    Follow,
    Explain,
    Chart,
    OtherPuzzle,
    Case(Way),
    Open,
    EditCell,
    EditNumbers,
    Undo,
    Redo,
    Save,
    Copy,
    Picture,
    Help,
    Close,
    Repaint,
    Suspend,
    Quit,
}

/// A line of the help.
pub(super) struct Binding {
    /// Names its words in the catalogue.
    pub(super) id: &'static str,
    keys: &'static [(Key, Action)],
}

const fn bind(id: &'static str, keys: &'static [(Key, Action)]) -> Binding {
    Binding { id, keys }
}

/// The bindings, grouped by job.
#[rustfmt::skip]
pub(super) const GROUPS: &[(&str, &[Binding])] = &[
    ("play", &[
        bind("step", &[(Named(Left), Action::Seek(Seek::Step(Back))), (Named(Right), Action::Seek(Seek::Step(Forward)))]),
        bind("turn", &[(Named(Up), Action::Seek(Seek::Turn(Back))), (Named(Down), Action::Seek(Seek::Turn(Forward)))]),
        bind("wave", &[(Char(','), Action::Seek(Seek::Wave(Back))), (Char('.'), Action::Seek(Seek::Wave(Forward)))]),
        bind("play", &[(Char(' '), Action::Play)]),
        bind("speed", &[(Char('+'), Action::Speed(Forward)), (Char('-'), Action::Speed(Back))]),
        bind("ends", &[(Named(Home), Action::Seek(Seek::To(Moment::Start))), (Named(End), Action::Seek(Seek::To(Moment::End)))]),
        bind("leap", &[(Named(PageUp), Action::Seek(Seek::Leap(Back))), (Named(PageDown), Action::Seek(Seek::Leap(Forward)))]),
    ]),
    ("find", &[
        bind("log", &[(Char('t'), Action::Log)]),
        bind("search", &[(Char('/'), Action::SearchLog)]),
        bind("go", &[(Char('g'), Action::AskGoTo)]),
        bind("event", &[(Char('n'), Action::Event(Forward)), (Char('N'), Action::Event(Back))]),
        bind("event-kind", &[(Char('e'), Action::ChooseEvent)]),
        bind("difference", &[(Char('d'), Action::Difference(Forward)), (Char('D'), Action::Difference(Back))]),
    ]),
    ("inspect", &[
        bind("cursor", &[
            (Char('h'), Action::Cursor(Direction::Left)), (Char('j'), Action::Cursor(Direction::Down)),
            (Char('k'), Action::Cursor(Direction::Up)), (Char('l'), Action::Cursor(Direction::Right)),
        ]),
        bind("last-change", &[(Named(Enter), Action::LastChange)]),
        bind("change", &[(Char('{'), Action::Change(Back)), (Char('}'), Action::Change(Forward))]),
        bind("hidden", &[(Char('a'), Action::ShowHidden)]),
        bind("explain", &[(Char('m'), Action::Explain)]),
        bind("chart", &[(Char('c'), Action::Chart)]),
    ]),
    ("view", &[
        bind("zoom", &[(Char('z'), Action::Zoom(Forward)), (Char('x'), Action::Zoom(Back)), (Char('0'), Action::Fit)]),
        bind("pan", &[
            (Char('H'), Action::Pan(Direction::Left)), (Char('J'), Action::Pan(Direction::Down)),
            (Char('K'), Action::Pan(Direction::Up)), (Char('L'), Action::Pan(Direction::Right)),
        ]),
        bind("follow", &[(Char('f'), Action::Follow)]),
        bind("base", &[(Char('i'), Action::CountFromZero)]),
        bind("theme", &[(Char('T'), Action::OtherTheme)]),
        bind("picture", &[(Char('s'), Action::Picture)]),
    ]),
    ("cases", &[
        bind("open", &[(Char('o'), Action::Open)]),
        bind("case", &[(Char('['), Action::Case(Back)), (Char(']'), Action::Case(Forward))]),
        bind("puzzle", &[(Named(Tab), Action::OtherPuzzle)]),
        bind("edit-cell", &[(Char('r'), Action::EditCell)]),
        bind("edit-numbers", &[(Char('p'), Action::EditNumbers)]),
        bind("undo", &[(Char('u'), Action::Undo), (Ctrl('r'), Action::Redo)]),
        bind("save", &[(Char('w'), Action::Save)]),
        bind("copy", &[(Char('y'), Action::Copy)]),
    ]),
    ("other", &[
        bind("help", &[(Char('?'), Action::Help)]),
        bind("close", &[(Named(Esc), Action::Close)]),
        bind("repaint", &[(Ctrl('l'), Action::Repaint)]),
        bind("suspend", &[(Ctrl('z'), Action::Suspend)]),
        bind("quit", &[(Char('q'), Action::Quit), (Ctrl('c'), Action::Quit)]),
    ]),
];

/// Other keys that people often try. The help leaves these out.
const ALIASES: &[(Key, Action)] = &[
    (Char('='), Action::Speed(Forward)),
    (Char('_'), Action::Speed(Back)),
    (Char('G'), Action::Seek(Seek::To(Moment::End))),
    (Char('Z'), Action::Zoom(Back)),
    (Named(BackTab), Action::OtherPuzzle),
    (Named(F(1)), Action::Help),
    (Ctrl('s'), Action::Save),
];

pub(super) fn bindings() -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|(_, bindings)| *bindings)
}

pub(super) fn all_keys() -> impl Iterator<Item = &'static (Key, Action)> {
    bindings().flat_map(|binding| binding.keys).chain(ALIASES)
}

pub(super) fn action(key: Key) -> Option<Action> {
    let key = key.as_command();
    all_keys()
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action)
}

impl Binding {
    pub(super) fn named(id: &str) -> Option<&'static Self> {
        bindings().find(|binding| binding.id == id)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().map(|&(key, _)| key)
    }

    pub(super) fn help(&self) -> Message {
        msg!(format!("key-{}", self.id))
    }

    /// The keys for the footer, where Ctrl keys are left out for room.
    pub(super) fn short_keys(&self) -> String {
        joined(self.keys().filter(|key| !matches!(key, Ctrl(_))), "")
    }
}
