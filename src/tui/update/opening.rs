//! Opening examples, files and pasted text, moving between cases, and reloading.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::popups::type_into;
use crate::examples::ExampleRef;
use crate::input::{self, Source};
use crate::locale::t;
use crate::puzzles::{Moment, PuzzleRef};
use crate::timeline::Way;
use crate::tui::app::App;
use crate::tui::keys::Key;
use crate::tui::open_cases::{OpenCases, Origin};
use crate::tui::picker::{Examples, Picker};
use crate::tui::popup::{Confirmation, Page, Popup};
use crate::tui::tab::Tab;
use crate::tui::typed_path;

/// Longer than any path, so pasted text past this is not put in a prompt.
const LONGEST_TYPED: usize = 4096;

impl App {
    /// Shows a case. If another puzzle has cases among these too, its tab gets the first of them.
    pub(in crate::tui) fn show(&mut self, cases: &Rc<OpenCases>, index: usize, at: Option<Moment>) {
        let at = at.unwrap_or(cases.all[index].opens_at);
        let place = self
            .tab_of(cases.puzzle_of(index))
            .unwrap_or(self.tabs.len());
        self.tabs.splice(
            place..self.tabs.len().min(place + 1),
            [Tab::new(Rc::clone(cases), index, at)],
        );
        self.switch_to(place);
        if cases.origin == Origin::Blank {
            return self.open_editor();
        }
        for tab in self
            .tabs
            .iter_mut()
            .filter(|tab| !Rc::ptr_eq(&tab.cases, cases) && !tab.is_edited())
        {
            let puzzle = tab.case().puzzle();
            if let Some(first) = cases
                .all
                .iter()
                .position(|open| open.case.puzzle() == puzzle)
            {
                *tab = Tab::new(Rc::clone(cases), first, Moment::Start);
            }
        }
    }

    fn tab_of(&self, puzzle: PuzzleRef) -> Option<usize> {
        self.tabs
            .iter()
            .position(|tab| tab.case().puzzle() == puzzle)
    }

    pub(super) fn show_or_ask(&mut self, cases: Rc<OpenCases>, index: usize) {
        if self
            .tab_of(cases.puzzle_of(index))
            .is_some_and(|tab| self.tabs[tab].is_edited())
        {
            self.open(Popup::Confirm(Confirmation::Open(cases, index)));
        } else {
            self.show(&cases, index, None);
        }
    }

    fn show_or_explain(&mut self, name: String, read: Result<OpenCases, input::Error>) {
        match read {
            Ok(cases) => self.show_or_ask(Rc::new(cases), 0),
            Err(error) => self.open(Popup::reader(Page::Unreadable { name, error })),
        }
    }

    pub(super) fn next_case(&mut self, way: Way) {
        let (cases, index) = (Rc::clone(&self.tab().cases), self.tab().index);
        match (cases.all.len(), way) {
            (1, _) => self.say(t!(self.locale, "notice-only-case")),
            (count, Way::Forward) => self.show_or_ask(cases, (index + 1) % count),
            (count, Way::Back) => self.show_or_ask(cases, (index + count - 1) % count),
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

    pub(super) fn open_example(&mut self, example: ExampleRef) {
        self.show_or_ask(
            Rc::new(OpenCases::of_examples(example.puzzle)),
            example.index,
        );
    }

    pub(super) fn open_file(&mut self, path: PathBuf) {
        let name = self.shown(&path);
        // Reading a pipe or a device could wait for ever.
        if path.exists() && !path.is_file() {
            return self.warn(t!(self.locale, "notice-not-a-file", name = name));
        }
        self.show_or_explain(name, OpenCases::read(&Source::File(path), self.only));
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
                let read = input::read_good_cases(text.as_bytes().to_vec(), self.only);
                let cases = read.map(|document| OpenCases::of_document(Origin::Pasted, document));
                self.show_or_explain(t!(self.locale, "name-pasted"), cases);
            }
        }
    }

    /// Follows the open file, and says whether the screen changed.
    pub(in crate::tui) fn reload(&mut self) -> bool {
        let (locale, tab) = (self.locale, self.tab());
        // A prompt or the log is about the board that was shown when it opened.
        let asking = matches!(
            self.popup,
            Some(Popup::Prompt(_) | Popup::Confirm(_) | Popup::Log(_))
        );
        let Some(path) = tab.watched().filter(|_| !asking) else {
            return false;
        };
        let stamp = input::stamp(path);
        if stamp == tab.seen {
            return false;
        }
        if tab.is_edited() {
            let reload_problem = Some(t!(locale, "reload-edited"));
            return std::mem::replace(&mut self.tab_mut().reload_problem, reload_problem.clone())
                != reload_problem;
        }
        let read = stamp.map(|_| OpenCases::read(&Source::File(path.to_owned()), self.only));
        // While a case is half edited, the screen stays as it is and shows the error.
        let is_new = |broken: &&input::BrokenCase| {
            !tab.cases
                .broken
                .iter()
                .any(|old| old.number == broken.number)
        };
        let check = |cases: OpenCases| match cases.broken.iter().find(is_new) {
            Some(broken) => Err(broken.error.clone()),
            None => Ok(cases),
        };
        let read = read.map(|read| read.and_then(check));
        self.tab_mut().seen = stamp;
        match read {
            None => self.tab_mut().reload_problem = Some(t!(locale, "reload-gone")),
            Some(Err(error)) => {
                self.tab_mut().reload_problem =
                    Some(t!(locale, "reload-broken", cause = error.summary(locale)));
            }
            Some(Ok(cases)) => self.take_reloaded(Rc::new(cases)),
        }
        true
    }

    fn take_reloaded(&mut self, cases: Rc<OpenCases>) {
        let tab = self.tab();
        let same_puzzle =
            (0..cases.all.len()).filter(|&index| cases.puzzle_of(index) == tab.case().puzzle());
        // Cases may have been added above this one, so the same input wins over the same place.
        let nearest = |&index: &usize| {
            (
                cases.all[index].case != *tab.case(),
                index.abs_diff(tab.index),
            )
        };
        let in_place = cases.all.len() == tab.cases.all.len()
            && cases.puzzle_of(tab.index) == tab.case().puzzle();
        match if in_place {
            Some(tab.index)
        } else {
            same_puzzle.min_by_key(nearest)
        } {
            Some(index) => *self.tab_mut() = tab.reloaded(cases, index),
            None => self.show_or_ask(cases, 0),
        }
        self.say(t!(self.locale, "notice-reloaded"));
    }
}
