//! Keys while something is open over the game.

use crate::timeline::Seek;
use crate::tui::turn_log::TurnLog;
use crossterm::event::KeyCode;
use strum::VariantArray;
use tui_input::{Input, InputRequest};

use super::TerminalRequest;
use crate::puzzles::Moment;
use crate::tui::app::App;
use crate::tui::keymap::{self, Action};
use crate::tui::keys::Key;
use crate::tui::picker::{Picker, Target};
use crate::tui::popup::{Confirmation, HelpPage, Page, Popup, Prompt};
use crate::tui::{layout, pages};

const ENTER: Key = Key::Named(KeyCode::Enter);

impl App {
    /// The pop-up has been taken out of the app, and stays closed unless it is put back.
    pub(super) fn press_in(&mut self, popup: Popup, key: Key) -> Option<TerminalRequest> {
        match popup {
            _ if key == Key::Named(KeyCode::Esc) => {}
            Popup::Reader { page, scroll } => self.press_in_reader(page, scroll, key),
            Popup::Picker(picker) => self.press_in_picker(picker, key),
            Popup::Log(log) => self.press_in_log(log, key),
            Popup::Prompt(prompt) => self.press_in_prompt(prompt, key),
            Popup::Chart => {
                if let Some(
                    action @ (Action::Seek(_) | Action::Play | Action::Speed(_) | Action::Event(_)),
                ) = keymap::action(key)
                {
                    self.popup = Some(Popup::Chart);
                    return self.act(action);
                }
            }
            Popup::Confirm(confirmation) => match (key, confirmation) {
                (Key::Char('y' | 'Y'), Confirmation::Quit) => return Some(TerminalRequest::Quit),
                (Key::Char('y' | 'Y'), Confirmation::Open(cases, index)) => {
                    self.show(&cases, index, None);
                }
                (Key::Char('y' | 'Y'), Confirmation::Replace { path, old, .. }) => {
                    self.save(&path, Some(&old))
                        .unwrap_or_else(|complaint| self.warn(complaint));
                }
                (Key::Char('n' | 'N') | ENTER, _) => {}
                (_, confirmation) => self.popup = Some(Popup::Confirm(confirmation)),
            },
        }
        None
    }

    fn press_in_reader(&mut self, page: Page, scroll: u16, key: Key) {
        let rows = layout::page(self.area).inner(layout::PADDING).height;
        let limit = pages::of(self, &page).height().saturating_sub(rows);
        let scroll = scroll.min(limit);
        if let (
            Page::Help(present),
            Key::Named(code @ (KeyCode::Left | KeyCode::Right | KeyCode::Tab)),
        ) = (&page, key)
        {
            let pages = HelpPage::VARIANTS;
            let next = *present as usize
                + if code == KeyCode::Left {
                    pages.len() - 1
                } else {
                    1
                };
            return self.open(Popup::reader(Page::Help(pages[next % pages.len()])));
        }
        let scroll = match key {
            Key::Char('q' | '?' | 'm') | ENTER => return,
            Key::Char('j') | Key::Named(KeyCode::Down) => scroll + 1,
            Key::Char('k') | Key::Named(KeyCode::Up) => scroll.saturating_sub(1),
            Key::Char(' ' | 'f') | Key::Named(KeyCode::PageDown | KeyCode::Right) => scroll + rows,
            Key::Char('b') | Key::Named(KeyCode::PageUp | KeyCode::Left) => {
                scroll.saturating_sub(rows)
            }
            Key::Char('g') | Key::Named(KeyCode::Home) => 0,
            Key::Char('G') | Key::Named(KeyCode::End) => limit,
            Key::Char('o') => return self.open_picker(),
            _ => scroll,
        };
        self.popup = Some(Popup::Reader {
            page,
            scroll: scroll.min(limit),
        });
    }

    fn press_in_picker(&mut self, mut picker: Box<Picker>, key: Key) {
        match (key, picker.choice()) {
            (ENTER | Key::Named(KeyCode::Tab), Target::Folder(folder)) => picker.enter(&folder),
            (ENTER, Target::Example(example)) => return self.open_example(example),
            (ENTER, Target::File(path)) => return self.open_file(self.folder.join(path)),
            (Key::Named(KeyCode::Down) | Key::Ctrl('n'), _) => picker.select(1),
            (Key::Named(KeyCode::Up) | Key::Ctrl('p'), _) => picker.select(-1),
            (Key::Named(KeyCode::PageDown), _) => picker.select(10),
            (Key::Named(KeyCode::PageUp), _) => picker.select(-10),
            _ if type_into(&mut picker.query, key) => picker.filter(),
            _ => {}
        }
        self.popup = Some(Popup::Picker(picker));
    }

    fn press_in_log(&mut self, mut log: Box<TurnLog>, key: Key) {
        let (page, Some(timeline)) = (
            layout::page(self.area).height as isize / 2,
            self.tab().timeline(),
        ) else {
            return;
        };
        match key {
            ENTER => {
                // Typed quickly, Enter may come before the first match.
                while log.len() == 0 && log.search_on(timeline.game(), self.locale) {}
                if let Some(turn) = log.turn_at(log.selected()) {
                    let moment = Moment::after(turn, timeline.game().puzzle.info().main_part);
                    self.seek(Seek::To(moment));
                    return;
                }
            }
            Key::Named(KeyCode::Down) => log.select(1),
            Key::Named(KeyCode::Up) => log.select(-1),
            Key::Named(KeyCode::PageDown) => log.select(page),
            Key::Named(KeyCode::PageUp) => log.select(-page),
            _ if log.typing && type_into(&mut log.filter, key) => {
                log.refilter();
            }
            Key::Char('j') => log.select(1),
            Key::Char('k') => log.select(-1),
            Key::Char('g') | Key::Named(KeyCode::Home) => log.select(isize::MIN),
            Key::Char('G') | Key::Named(KeyCode::End) => log.select(isize::MAX),
            Key::Char('/') => log.typing = true,
            Key::Char('q' | 't') => return,
            _ => {}
        }
        self.popup = Some(Popup::Log(log));
    }

    fn press_in_prompt(&mut self, mut prompt: Prompt, key: Key) {
        prompt.complaint = None;
        if key == ENTER {
            let answer = prompt.answer.value().trim();
            let outcome = if answer.is_empty() {
                Ok(())
            } else {
                self.answer(prompt.question, answer)
            };
            let Err(complaint) = outcome else { return };
            prompt.complaint = Some(complaint);
        } else {
            type_into(&mut prompt.answer, key);
        }
        self.popup = Some(Popup::Prompt(prompt));
    }
}

/// Says whether the text changed.
pub(super) fn type_into(input: &mut Input, key: Key) -> bool {
    let request = match key {
        Key::Char(c) if !c.is_control() => InputRequest::InsertChar(c),
        Key::Named(KeyCode::Backspace) | Key::Ctrl('h') => InputRequest::DeletePrevChar,
        Key::Named(KeyCode::Delete) => InputRequest::DeleteNextChar,
        Key::Named(KeyCode::Left) => InputRequest::GoToPrevChar,
        Key::Named(KeyCode::Right) => InputRequest::GoToNextChar,
        Key::Named(KeyCode::Home) | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::Named(KeyCode::End) | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        _ => return false,
    };
    input.handle(request).is_some_and(|changed| changed.value)
}
