//! Saving the input and pictures, without ever losing a file.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;

use crate::export;
use crate::input::{self, Source};
use crate::locale::t;
use crate::save::{Replace, write_atomically};
use crate::tui::app::App;
use crate::tui::open_cases::{OpenCases, Origin};
use crate::tui::popup::{Confirmation, Popup, Question};

impl App {
    pub(super) fn ask_save_path(&mut self) {
        let tab = self.tab();
        let suggestion = match tab.watched().filter(|_| tab.cases.bare) {
            Some(path) => self.shown(path),
            None => format!("{}-case.txt", tab.cases.stem(tab.index)),
        };
        self.open(Popup::prompt(
            Question::SavePath,
            t!(self.locale, "ask-save"),
            suggestion,
        ));
    }

    pub(super) fn save(&mut self, path: &Path) -> Result<(), String> {
        if self.holds_more_than_a_case(path) {
            return Err(t!(
                self.locale,
                "complaint-protected",
                name = self.shown(path)
            ));
        }
        match self.write(path, Replace::Never) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists && path.is_file() => {
                let is_open = self
                    .tab()
                    .watched()
                    .is_some_and(|open| same_file(open, path));
                let newer = is_open && input::stamp(path) != self.tab().cases.stamp();
                self.open(Popup::Confirm(Confirmation::Replace {
                    path: path.to_owned(),
                    newer,
                }));
                Ok(())
            }
            written => written.map_err(|error| self.not_saved(path, &error)),
        }
    }

    /// The user has said yes. The file is looked at again, since it may have changed while they thought.
    pub(super) fn replace(&mut self, path: &Path) {
        if self.holds_more_than_a_case(path) {
            self.warn(t!(
                self.locale,
                "complaint-protected",
                name = self.shown(path)
            ));
        } else if let Err(error) = self.write(path, Replace::Allowed) {
            self.warn(self.not_saved(path, &error));
        }
    }

    /// Whether a case was found in a file among other things: code, prose, more cases or an answer.
    fn holds_more_than_a_case(&self, path: &Path) -> bool {
        let cluttered = |cases: &OpenCases| !cases.bare;
        let is_this = |cases: &OpenCases| cases.path().is_some_and(|open| same_file(open, path));
        let on_disk = || {
            OpenCases::read(&Source::File(path.to_owned()), None)
                .is_ok_and(|cases| cluttered(&cases))
        };
        path.is_file()
            && (self
                .tabs
                .iter()
                .any(|tab| cluttered(&tab.cases) && is_this(&tab.cases))
                || on_disk())
    }

    /// The tab then shows the saved file, and keeps its place and its undo.
    fn write(&mut self, path: &Path, replace: Replace) -> io::Result<()> {
        let case = self.tab().case().clone();
        write_atomically(path, case.to_string().as_bytes(), replace)?;
        let stamp = input::stamp(path);
        let name = self.shown(path);
        self.say(
            if self
                .tab()
                .watched()
                .is_some_and(|open| same_file(open, path))
            {
                t!(self.locale, "notice-saved", name = name)
            } else {
                t!(self.locale, "notice-saved-as", name = name)
            },
        );
        let tab = self.tab_mut();
        tab.cases = Rc::new(OpenCases {
            bare: true,
            ..OpenCases::of_cases(
                Origin::File {
                    path: path.to_owned(),
                    stamp,
                },
                [case],
            )
        });
        (tab.index, tab.seen, tab.reload_problem) = (0, stamp, None);
        Ok(())
    }

    pub(super) fn save_picture(&mut self) {
        let tab = self.tab();
        let Some(timeline) = tab.timeline() else {
            return;
        };
        let stem = format!(
            "{}-turn{}",
            tab.cases.stem(tab.index),
            timeline.game().turn_of(timeline.position().step)
        );
        let names = (1..1000).map(|copy| {
            if copy == 1 {
                format!("{stem}.png")
            } else {
                format!("{stem}-{copy}.png")
            }
        });
        let free = names
            .map(|name| self.folder.join(name))
            .find(|path| !path.exists());
        let path = free.unwrap_or_else(|| self.folder.join(format!("{stem}.png")));
        match export::still(
            timeline,
            export::Options {
                locale: self.locale,
                theme: self.theme,
                width: None,
            },
        )
        .and_then(|bytes| write_atomically(&path, &bytes, Replace::Never))
        {
            Ok(()) => self.say(t!(self.locale, "notice-saved", name = self.shown(&path))),
            Err(error) => self.warn(self.not_saved(&path, &error)),
        }
    }

    fn not_saved(&self, path: &Path, error: &io::Error) -> String {
        t!(
            self.locale,
            "complaint-not-saved",
            name = self.shown(path),
            cause = error
        )
    }

    pub(in crate::tui) fn shown(&self, path: &Path) -> String {
        Source::File(path.strip_prefix(&self.folder).unwrap_or(path).to_owned()).name()
    }
}

fn same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize()
        .is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
