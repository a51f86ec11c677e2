//! Saving the input and pictures, without ever losing a file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::export;
use crate::input::{self, Source};
use crate::locale::t;
use crate::puzzles::{self, CaseRef};
use crate::save::{self, Replace, write_atomically};
use crate::tui::app::App;
use crate::tui::open_cases::{OpenCases, Origin};
use crate::tui::popup::{Confirmation, Popup, Question};
use crate::tui::typed_path;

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

    /// The open file's name may not be text, so what is shown of it means that very file.
    pub(super) fn path_of(&self, answer: &str) -> PathBuf {
        let open = self
            .tab()
            .watched()
            .filter(|&open| self.shown(open).trim() == answer);
        open.map_or_else(
            || self.folder.join(typed_path::parse(answer)),
            Path::to_owned,
        )
    }

    /// A file is replaced only while it holds nothing but `agreed`: the case that the user agreed to lose.
    pub(super) fn save(&mut self, path: &Path, agreed: Option<&CaseRef>) -> Result<(), String> {
        let case = self.tab().case().clone();
        let (text, name) = (case.to_string(), self.shown(path));
        let written = match agreed.filter(|_| path.exists()) {
            Some(old) => save::replace_if(path, text.as_bytes(), || {
                lone_case(path).as_ref() == Some(old)
            }),
            None => write_atomically(path, text.as_bytes(), Replace::Never),
        };
        match written {
            Ok(()) => self.adopt(path, case),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                let old =
                    lone_case(path).ok_or_else(|| t!(self.locale, "complaint-protected", name))?;
                let newer =
                    agreed.is_some() || self.is_open(path) && old != self.tab().opened().case;
                self.open(Popup::Confirm(Confirmation::Replace {
                    path: path.to_owned(),
                    old,
                    newer,
                }));
            }
            Err(error) => return Err(self.not_saved(path, &error)),
        }
        Ok(())
    }

    fn is_open(&self, path: &Path) -> bool {
        let open = self
            .tab()
            .watched()
            .and_then(|open| open.canonicalize().ok());
        open.is_some() && open == path.canonicalize().ok()
    }

    /// The tab then shows the saved file, and keeps its place and its undo.
    fn adopt(&mut self, path: &Path, case: CaseRef) {
        let stamp = input::stamp(path);
        let name = self.shown(path);
        self.say(if self.is_open(path) {
            t!(self.locale, "notice-saved", name = name)
        } else {
            t!(self.locale, "notice-saved-as", name = name)
        });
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
            cause = crate::save::cause(error)
        )
    }

    pub(in crate::tui) fn shown(&self, path: &Path) -> String {
        Source::File(path.strip_prefix(&self.folder).unwrap_or(path).to_owned()).name()
    }
}

/// The case in a file that is known to hold that and nothing else.
fn lone_case(path: &Path) -> Option<CaseRef> {
    // Reading a pipe or a device could wait for ever.
    let bytes = path
        .is_file()
        .then(|| Source::File(path.to_owned()).bytes().ok())??;
    // A tiny case may fit two puzzles, so each is tried by name.
    let mut documents = puzzles::ALL
        .iter()
        .filter_map(|&puzzle| input::read(bytes.clone(), Some(puzzle)).ok());
    Some(documents.find(|document| document.bare)?.cases.pop()?.case)
}
