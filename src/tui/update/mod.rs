//! Applies inputs to the app. A file for each group of actions.

mod editing;
mod mouse;
mod opening;
mod popups;
mod prompts;
mod saving;
mod viewing;
mod yours;

use crossterm::event::{Event, KeyEventKind};

use super::animation::Animation;
use super::app::{App, Notice};
use super::keymap::{self, Action};
use super::keys::Key;
use super::popup::{Confirmation, HelpPage, Page, Popup};
use super::tab::Tab;
use super::turn_log::TurnLog;
use crate::locale::t;
use crate::puzzles::Moment;
use crate::timeline::{Seek, Timeline, Way};
use crate::view::{Message, Theme, msg};

/// What only the real terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum TerminalRequest {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

impl App {
    pub(super) fn update(&mut self, event: Event) -> Option<TerminalRequest> {
        // Any input finishes the motion at once, and then acts.
        self.animation = Animation::Still;
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.notice = None;
                let key = Key::of(key);
                if self.popup.as_ref().is_some_and(Popup::takes_text) {
                    return self.press(key);
                }
                return key
                    .as_commands()
                    .into_iter()
                    .find_map(|key| self.press(key));
            }
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(columns, rows) => (self.area.width, self.area.height) = (columns, rows),
            _ => {}
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<TerminalRequest> {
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
            None if self.editor.is_none() => self.act(action?),
            None => {
                if let Key::Char(typed) = key
                    && self.type_in_cell(typed)
                {
                    return None;
                }
                self.end_stroke();
                self.act(keymap::action_in_editor(key)?)
            }
        }
    }

    fn act(&mut self, action: Action) -> Option<TerminalRequest> {
        match action {
            Action::Seek(Seek::Step(Way::Forward)) => self.step_forward(),
            Action::Seek(seek) => _ = self.seek(seek),
            Action::Log => self.open_log(false),
            Action::SearchLog => self.open_log(true),
            Action::ShowHidden => self.toggle_hidden(),
            Action::CountFromZero => self.toggle_base(),
            Action::OtherTheme => self.set_theme(if *self.theme == Theme::DARK {
                &Theme::LIGHT
            } else {
                &Theme::DARK
            }),
            Action::AskGoTo => self.ask_go_to(),
            Action::Play => self.toggle_play(),
            Action::Speed(way) => self.autoplay.change_pace(way),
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
                self.switch_to((self.active + 1) % self.tabs.len());
            }
            Action::Case(way) => self.next_case(way),
            Action::Open => self.open_picker(),
            Action::OpenEditor => self.open_editor(),
            Action::Blank => self.open_blank(),
            Action::Edit(action) => self.act_in_editor(action),
            Action::EditNumbers => self.ask_numbers(),
            Action::Undo => self.undo_or_redo(Way::Back),
            Action::Redo => self.undo_or_redo(Way::Forward),
            Action::Save => self.ask_save_path(),
            Action::Picture => self.save_picture(),
            Action::Help => self.open(Popup::reader(Page::Help(HelpPage::Rules))),
            Action::Close => self.tab_mut().cursor = None,
            Action::Copy => {
                self.say(t!(self.locale, "notice-copied"));
                return Some(TerminalRequest::Copy(self.tab().case().to_string()));
            }
            Action::Repaint => return Some(TerminalRequest::Repaint),
            Action::Suspend => {
                self.autoplay.set_playing(false);
                return Some(TerminalRequest::Suspend);
            }
            // A second Ctrl-C is a yes.
            Action::Quit if matches!(self.popup, Some(Popup::Confirm(Confirmation::Quit))) => {
                return Some(TerminalRequest::Quit);
            }
            Action::Quit if self.tabs.iter().any(Tab::is_edited) => {
                self.open(Popup::Confirm(Confirmation::Quit));
            }
            Action::Quit => return Some(TerminalRequest::Quit),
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

    pub(super) fn warn(&mut self, text: String) {
        self.notice = Some(Notice::Warning(text));
    }

    fn switch_to(&mut self, tab: usize) {
        self.autoplay.set_playing(false);
        (self.active, self.editor) = (tab, None);
    }

    /// Stepping by hand pauses the game.
    fn seek(&mut self, seek: Seek) -> bool {
        self.autoplay.set_playing(false);
        self.tab_mut().seek(seek)
    }

    /// Only a whole step moves. Going back and jumping are instant.
    fn step_forward(&mut self) {
        let is_whole = self
            .tab()
            .timeline()
            .is_some_and(|timeline| timeline.position().wave.is_none());
        if self.seek(Seek::Step(Way::Forward)) && is_whole && self.has_motion {
            self.animation = Animation::Wanted;
        }
    }

    fn open_log(&mut self, typing: bool) {
        let Some(timeline) = self.tab().timeline() else {
            return;
        };
        let (game, step) = (timeline.game(), timeline.position().step);
        self.open(Popup::Log(Box::new(TurnLog::new(
            game,
            game.turn_of(step),
            typing,
        ))));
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
            let kind = self.event_name();
            self.say(match way {
                Way::Forward => t!(self.locale, "notice-no-later-event", kind = kind),
                Way::Back => t!(self.locale, "notice-no-earlier-event", kind = kind),
            });
        }
    }

    fn choose_event(&mut self) {
        let Some(game) = self.tab().timeline().map(Timeline::game) else {
            return;
        };
        let next = self.tab().event.map_or(0, |kind| kind + 1);
        let kind = (next < game.events.len()).then_some(next);
        let count: usize = game
            .events_in(kind, 0..usize::MAX)
            .map(|(_, steps)| steps.len())
            .sum();
        self.tab_mut().event = kind;
        self.say(t!(
            self.locale,
            "notice-event-kind",
            kind = self.event_name(),
            count
        ));
    }

    /// The kind of event that `n` jumps to.
    fn event_name(&self) -> Message {
        let chosen = self.tab().timeline().zip(self.tab().event);
        chosen.map_or(msg!("event-any"), |(timeline, kind)| {
            timeline.game().events[kind].name.clone()
        })
    }
}
