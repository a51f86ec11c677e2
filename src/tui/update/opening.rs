//! Opening examples, files and pasted text, moving between cases, and reloading.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::popups::type_into;
use crate::examples::Example;
use crate::input::{self, Source};
use crate::locale::t;
use crate::moment::Moment;
use crate::puzzle::Kind;
use crate::timeline::Way;
use crate::tui::app::App;
use crate::tui::keys::Key;
use crate::tui::picker::{Examples, Picker};
use crate::tui::popup::{Page, Popup, Risk};
use crate::tui::shelf::{Origin, Shelf};
use crate::tui::tab::Tab;
use crate::tui::typed_path;

/// Longer than any path, so pasted text past this is not put in a prompt.
const LONGEST_TYPED: usize = 4096;

impl App {
    /// Shows a case. If the other puzzle has cases on the shelf too, its tab gets the first of them.
    pub(in crate::tui) fn show(&mut self, shelf: &Rc<Shelf>, index: usize, at: Moment) {
        self.switch_to(shelf.kind_of(index));
        *self.tab_mut() = Tab::new(Rc::clone(shelf), index, at);
        for (kind, tab) in Kind::ALL.into_iter().zip(&mut self.tabs) {
            if Rc::ptr_eq(&tab.shelf, shelf) || tab.is_edited() {
                continue;
            }
            if let Some(first) = shelf
                .cases()
                .iter()
                .position(|case| case.puzzle().kind() == kind)
            {
                *tab = Tab::new(Rc::clone(shelf), first, Moment::Start);
            }
        }
    }

    fn show_or_ask(&mut self, shelf: Rc<Shelf>, index: usize) {
        if self.tabs[shelf.kind_of(index) as usize].is_edited() {
            self.open(Popup::Confirm(Risk::Open(shelf, index)));
        } else {
            self.show(&shelf, index, Moment::Start);
        }
    }

    fn show_or_explain(&mut self, name: String, read: Result<Shelf, input::Error>) {
        match read {
            Ok(shelf) => self.show_or_ask(Rc::new(shelf), 0),
            Err(error) => self.open(Popup::reader(Page::Unreadable { name, error })),
        }
    }

    pub(super) fn next_case(&mut self, way: Way) {
        let (shelf, index) = (Rc::clone(&self.tab().shelf), self.tab().index);
        match (shelf.cases().len(), way) {
            (1, _) => self.say(t!(self.locale, "notice-only-case")),
            (count, Way::On) => self.show_or_ask(shelf, (index + 1) % count),
            (count, Way::Back) => self.show_or_ask(shelf, (index + count - 1) % count),
        }
    }

    pub(super) fn open_picker(&mut self) {
        let picker = match self
            .tab()
            .watched()
            .and_then(|path| self.folder.join(path).parent().map(Path::to_owned))
        {
            Some(folder) => Picker::new(folder, Examples::Last, self.locale),
            None => Picker::new(self.folder.clone(), Examples::First, self.locale),
        };
        self.open(Popup::Picker(Box::new(picker)));
    }

    pub(super) fn open_example(&mut self, example: &Example) {
        let (shelf, index) = Shelf::of_example(example);
        self.show_or_ask(Rc::new(shelf), index);
    }

    pub(super) fn open_file(&mut self, path: PathBuf) {
        let name = self.shown(&path);
        // Reading a pipe or a device could wait for ever.
        if path.exists() && !path.is_file() {
            return self.warn(t!(self.locale, "notice-not-a-file", name = name));
        }
        self.show_or_explain(name, Shelf::read(&Source::File(path), self.only));
    }

    /// Text goes into an open prompt. Otherwise it is a dropped file's path, or a puzzle.
    pub(super) fn paste(&mut self, text: &str) {
        let line = Some(text.trim())
            .filter(|text| text.len() <= LONGEST_TYPED && !text.contains(['\n', '\r']));
        let mut keys = line.unwrap_or_default().chars().map(Key::Char);
        self.notice = None;
        match (&mut self.popup, line) {
            (Some(Popup::Prompt(prompt)), _) => {
                keys.for_each(|key| _ = type_into(&mut prompt.answer, key));
            }
            (Some(Popup::Picker(picker)), Some(_)) => {
                keys.by_ref()
                    .for_each(|key| _ = type_into(&mut picker.query, key));
                picker.filter();
            }
            (Some(Popup::Confirm(_)), _) => {}
            _ => {
                self.popup = None;
                if let Some(path) = line
                    .map(|line| self.folder.join(typed_path::parse(line)))
                    .filter(|path| path.is_file())
                {
                    return self.open_file(path);
                }
                let read = input::read(text.as_bytes().to_vec(), self.only.map(Kind::to_ref));
                let shelf = read.map(|document| Shelf {
                    origin: Origin::Pasted,
                    document,
                });
                self.show_or_explain(t!(self.locale, "name-pasted"), shelf);
            }
        }
    }

    /// Follows the open file, and says whether the screen changed.
    pub(in crate::tui) fn reload(&mut self) -> bool {
        let (locale, tab) = (self.locale, self.tab());
        // A prompt is about the board that was shown when it opened.
        let asking = matches!(self.popup, Some(Popup::Prompt(_) | Popup::Confirm(_)));
        let Some(path) = tab.watched().filter(|_| !asking) else {
            return false;
        };
        let stamp = input::stamp(path);
        if stamp == tab.seen {
            return false;
        }
        if tab.is_edited() {
            let trouble = Some(t!(locale, "trouble-edited"));
            return std::mem::replace(&mut self.tab_mut().trouble, trouble.clone()) != trouble;
        }
        let read = stamp.map(|_| Shelf::read(&Source::File(path.to_owned()), self.only));
        self.tab_mut().seen = stamp;
        match read {
            None => self.tab_mut().trouble = Some(t!(locale, "trouble-gone")),
            Some(Err(error)) => {
                self.tab_mut().trouble =
                    Some(t!(locale, "trouble-broken", cause = error.summary(locale)));
            }
            Some(Ok(shelf)) => self.take_reloaded(Rc::new(shelf)),
        }
        true
    }

    fn take_reloaded(&mut self, shelf: Rc<Shelf>) {
        let tab = self.tab();
        let same_puzzle =
            (0..shelf.cases().len()).filter(|&index| shelf.kind_of(index) == self.active);
        // Cases may have been added above this one, so the same input wins over the same place.
        let nearest = |&index: &usize| {
            (
                shelf.cases()[index].puzzle() != *tab.puzzle(),
                index.abs_diff(tab.index),
            )
        };
        let in_place = shelf.cases().len() == tab.shelf.cases().len()
            && shelf.kind_of(tab.index) == self.active;
        match if in_place {
            Some(tab.index)
        } else {
            same_puzzle.min_by_key(nearest)
        } {
            Some(index) => *self.tab_mut() = tab.reloaded(shelf, index),
            None => self.show_or_ask(shelf, 0),
        }
        self.say(t!(self.locale, "notice-reloaded"));
    }
}
