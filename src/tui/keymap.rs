//! The one table of keys. The footer, the help and the manual's key table all come from it.

use crossterm::event::KeyCode::{
    BackTab, Backspace, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab,
    Up,
};

use super::editor::EditAction;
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
    OpenEditor,
    Blank,
    Edit(EditAction),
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
        bind("edit-cell", &[(Char('r'), Action::OpenEditor)]),
        bind("blank", &[(Char('b'), Action::Blank)]),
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

/// In the editor these come first, after the characters that cells are written with.
#[rustfmt::skip]
pub(super) const EDITOR: &[Binding] = {
    use Action::Edit;
    use EditAction::{AskSize, Clear, Done, Move, NextCell, Paint, Resize};
    &[
        bind("edit-move", &[
            (Named(Left), Edit(Move(Direction::Left))), (Named(Down), Edit(Move(Direction::Down))),
            (Named(Up), Edit(Move(Direction::Up))), (Named(Right), Edit(Move(Direction::Right))),
        ]),
        bind("edit-next", &[(Char(' '), Edit(NextCell))]),
        bind("edit-paint", &[
            (Char('H'), Edit(Paint(Direction::Left))), (Char('J'), Edit(Paint(Direction::Down))),
            (Char('K'), Edit(Paint(Direction::Up))), (Char('L'), Edit(Paint(Direction::Right))),
        ]),
        bind("edit-clear", &[(Named(Delete), Edit(Clear))]),
        bind("edit-rows", &[(Char('-'), Edit(Resize(Direction::Up))), (Char('+'), Edit(Resize(Direction::Down)))]),
        bind("edit-cols", &[(Char('<'), Edit(Resize(Direction::Left))), (Char('>'), Edit(Resize(Direction::Right)))]),
        bind("edit-size", &[(Char('s'), Edit(AskSize))]),
        bind("edit-done", &[(Named(Enter), Edit(Done))]),
    ]
};

const EDITOR_ALIASES: &[(Key, Action)] = &[
    (Named(Tab), Action::Edit(EditAction::NextCell)),
    (Named(Backspace), Action::Edit(EditAction::Backspace)),
    (Ctrl('h'), Action::Edit(EditAction::Backspace)),
    (Char('='), Action::Edit(EditAction::Resize(Direction::Down))),
    (Named(Esc), Action::Edit(EditAction::Done)),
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
    all_keys()
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action)
}

/// The editor shows no game, so the keys that move through one do nothing there.
pub(super) fn action_in_editor(key: Key) -> Option<Action> {
    use Action::{
        AskGoTo, Blank, Copy, CountFromZero, Cursor, EditNumbers, Help, Open, OtherTheme, Quit,
        Redo, Repaint, Save, Suspend, Undo, Zoom,
    };
    let mut own = EDITOR
        .iter()
        .flat_map(|binding| binding.keys)
        .chain(EDITOR_ALIASES);
    let own = own
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action);
    let is_shared = |action: &Action| {
        matches!(
            action,
            AskGoTo
                | Blank
                | Copy
                | CountFromZero
                | Cursor(_)
                | EditNumbers
                | Help
                | Open
                | OtherTheme
                | Quit
                | Redo
                | Repaint
                | Suspend
                | Save
                | Undo
                | Zoom(_)
        )
    };
    own.or_else(|| action(key).filter(is_shared))
}

impl Binding {
    pub(super) fn named(id: &str) -> Option<&'static Self> {
        bindings().chain(EDITOR).find(|binding| binding.id == id)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().map(|&(key, _)| key)
    }

    pub(super) fn help(&self) -> Message {
        msg!(format!("key-{}", self.id))
    }

    /// A word or two for what it does.
    pub(super) fn hint(&self) -> Message {
        msg!(format!("hint-{}", self.id))
    }

    /// The keys for the footer, where Ctrl keys are left out for room.
    pub(super) fn short_keys(&self) -> String {
        joined(self.keys().filter(|key| !matches!(key, Ctrl(_))), "")
    }
}
