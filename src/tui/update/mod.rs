//! Applies inputs to the app. A file for each group of actions.

mod editing;
mod looking;
mod mouse;
mod opening;
mod popups;
mod saving;

use crossterm::event::{Event, KeyEventKind};

use super::app::{App, Notice};
use super::keymap::{self, Action};
use super::keys::Key;
use super::popup::{Page, Popup, Question, Risk};
use super::tab::Tab;
use crate::locale::t;
use crate::messages;
use crate::moment::Moment;
use crate::puzzle::Kind;
use crate::timeline::{Seek, Timeline, Way};

/// What only the real terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

impl App {
    pub(super) fn update(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.notice = None;
                return self.press(Key::of(key));
            }
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(columns, rows) => (self.area.width, self.area.height) = (columns, rows),
            _ => {}
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<Effect> {
        let action = keymap::action(key);
        let everywhere = matches!(
            (key, action),
            (
                Key::Ctrl(_),
                Some(Action::Quit | Action::Suspend | Action::Repaint)
            )
        );
        match self.popup.take_if(|_| !everywhere) {
            Some(popup) => self.press_in(popup, key),
            None => self.act(action?),
        }
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Seek(seek) => _ = self.seek(seek),
            Action::AskTurn => self.open(Popup::prompt(Question::Turn, String::new())),
            Action::Play => self.toggle_play(),
            Action::Speed(way) => self.autoplay.change_speed(way),
            Action::Event(way) => self.seek_event(way),
            Action::ChooseEvent => self.choose_event(),
            Action::Cursor(direction) => self.move_cursor(direction),
            Action::Change(way) => self.seek_change(way),
            Action::LastChange => self.seek_last_change(),
            Action::Difference(way) => self.seek_difference(way),
            Action::Pan(direction) => self.pan(direction),
            Action::Zoom(way) => self.zoom(way, None),
            Action::Fit => self.tab_mut().camera = super::camera::Camera::default(),
            Action::Follow => self.toggle_follow(),
            Action::Explain => self.open(Popup::reader(Page::Explanation)),
            Action::Chart => self.popup = Some(Popup::Chart),
            Action::OtherPuzzle => {
                self.switch_to(Kind::ALL[(self.active as usize + 1) % Kind::ALL.len()]);
            }
            Action::Case(way) => self.next_case(way),
            Action::Open => self.open_picker(),
            Action::EditCell => self.ask_cell(),
            Action::EditNumbers => self.ask_numbers(),
            Action::Undo => self.undo(Way::Back),
            Action::Redo => self.undo(Way::On),
            Action::Save => self.ask_save_path(),
            Action::Picture => self.save_picture(),
            Action::Help => self.open(Popup::reader(Page::Help)),
            Action::Close => self.tab_mut().cursor = None,
            Action::Copy => {
                self.say(t!(self.locale, "notice-copied"));
                return Some(Effect::Copy(self.tab().puzzle().to_string()));
            }
            Action::Repaint => return Some(Effect::Repaint),
            Action::Suspend => {
                self.autoplay.set_playing(false);
                return Some(Effect::Suspend);
            }
            // A second Ctrl-C is a yes.
            Action::Quit if matches!(self.popup, Some(Popup::Confirm(Risk::Quit))) => {
                return Some(Effect::Quit);
            }
            Action::Quit if self.tabs.iter().any(Tab::is_edited) => {
                self.open(Popup::Confirm(Risk::Quit));
            }
            Action::Quit => return Some(Effect::Quit),
        }
        None
    }

    fn open(&mut self, popup: Popup) {
        self.autoplay.set_playing(false);
        self.popup = Some(popup);
    }

    fn say(&mut self, text: String) {
        self.notice = Some(Notice::Plain(text));
    }

    fn warn(&mut self, text: String) {
        self.notice = Some(Notice::Warning(text));
    }

    fn switch_to(&mut self, kind: Kind) {
        self.autoplay.set_playing(false);
        self.active = kind;
    }

    /// Stepping by hand pauses the game.
    fn seek(&mut self, seek: Seek) -> bool {
        self.autoplay.set_playing(false);
        self.tab_mut().seek(seek)
    }

    fn toggle_play(&mut self) {
        let playing = !self.autoplay.is_playing();
        if playing && self.tab().timeline().is_some_and(Timeline::at_end) {
            self.seek(Seek::To(Moment::Start));
        }
        self.autoplay.set_playing(playing);
    }

    fn seek_event(&mut self, way: Way) {
        let kind = self.tab().event;
        if !self.seek(Seek::Event(way, kind)) {
            let kind = messages::event(self.locale, kind);
            self.say(match way {
                Way::On => t!(self.locale, "notice-no-later-event", kind = kind),
                Way::Back => t!(self.locale, "notice-no-earlier-event", kind = kind),
            });
        }
    }

    fn seek_difference(&mut self, way: Way) {
        let (Some(theirs), Some(timeline)) = (self.tab().theirs(), self.tab().timeline()) else {
            return self.say(t!(self.locale, "notice-not-comparing"));
        };
        match theirs
            .next_difference(timeline.game(), timeline.position(), way)
            .map(|board| board.due)
        {
            Some(moment) => _ = self.seek(Seek::To(moment)),
            None => self.say(t!(self.locale, "notice-no-difference")),
        }
    }

    fn choose_event(&mut self) {
        let (Some(timeline), chosen) = (self.tab().timeline(), self.tab().event) else {
            return;
        };
        let counts: Vec<_> = timeline.game().events().counts().collect();
        let next = counts.get(
            counts
                .iter()
                .position(|&(kind, _)| Some(kind) == chosen)
                .map_or(0, |at| at + 1),
        );
        let count = next.map_or_else(
            || counts.iter().map(|&(_, count)| count).sum(),
            |&(_, count)| count,
        );
        let kind = next.map(|&(kind, _)| kind);
        self.tab_mut().event = kind;
        self.say(t!(
            self.locale,
            "notice-event-kind",
            kind = messages::event(self.locale, kind),
            count = count
        ));
    }
}
