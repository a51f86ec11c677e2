//! The cases that were opened together, and where they came from.

use std::path::{Path, PathBuf};

use crate::examples::{self, Example};
use crate::input::{self, Document, FileCase, Source, Stamp, stamp};
use crate::locale::{Locale, t};
use crate::puzzle::Kind;
use crate::text::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Examples(Kind),
    File { path: PathBuf, stamp: Stamp },
    Stdin,
    Pasted,
}

#[derive(Debug)]
pub(crate) struct Shelf {
    pub(super) origin: Origin,
    pub(super) document: Document,
}

fn examples_of(kind: Kind) -> impl Iterator<Item = &'static Example> {
    examples::ALL
        .iter()
        .filter(move |example| example.kind == kind)
}

impl Shelf {
    /// The examples of an example's puzzle, and its place among them.
    pub(crate) fn of_example(example: &Example) -> (Self, usize) {
        let index = examples_of(example.kind).position(|other| other.name == example.name);
        (Self::of_examples(example.kind), index.unwrap_or(0))
    }

    pub(crate) fn of_examples(kind: Kind) -> Self {
        let cases = examples_of(kind).map(|example| FileCase {
            case: example.puzzle().into_ref(),
            line: 1,
            saved_answer: None,
        });
        let document = Document {
            cases: cases.collect(),
            notes: Vec::new(),
            bare: false,
        };
        Self {
            origin: Origin::Examples(kind),
            document,
        }
    }

    /// A case that has been read already. Its file is not followed, since a log is about this version of it.
    pub(crate) fn of_case(source: &Source, case: FileCase) -> Self {
        let origin = match source {
            Source::Stdin => Origin::Stdin,
            Source::File(path) => Origin::File {
                path: path.clone(),
                stamp: None,
            },
        };
        Self {
            origin,
            document: Document {
                cases: vec![case],
                notes: Vec::new(),
                bare: false,
            },
        }
    }

    pub(crate) fn read(source: &Source, only: Option<Kind>) -> Result<Self, input::Error> {
        // Stamped before reading, so that a change in between is noticed.
        let origin = match source {
            Source::Stdin => Origin::Stdin,
            Source::File(path) => Origin::File {
                path: path.clone(),
                stamp: stamp(path),
            },
        };
        Ok(Self {
            origin,
            document: input::read(source.bytes()?, only.map(Kind::to_ref))?,
        })
    }

    pub(crate) fn cases(&self) -> &[FileCase] {
        &self.document.cases
    }

    pub(super) fn kind_of(&self, index: usize) -> Kind {
        Kind::of(self.cases()[index].case.puzzle()).unwrap_or(Kind::Turret)
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Origin::File { path, .. } = &self.origin {
            Some(path)
        } else {
            None
        }
    }

    /// The version of the file that was read.
    pub(super) fn stamp(&self) -> Stamp {
        if let Origin::File { stamp, .. } = self.origin {
            stamp
        } else {
            None
        }
    }

    pub(super) fn example(&self, index: usize) -> Option<&'static Example> {
        if let Origin::Examples(kind) = self.origin {
            examples_of(kind).nth(index)
        } else {
            None
        }
    }

    /// What to call a case in the header.
    pub(super) fn name(&self, index: usize, locale: Locale) -> String {
        match &self.origin {
            Origin::Examples(_) => self
                .example(index)
                .map_or("", |example| example.name)
                .to_owned(),
            Origin::File { path, .. } => printable(
                &path
                    .file_name()
                    .unwrap_or(path.as_os_str())
                    .to_string_lossy(),
            ),
            Origin::Stdin => Source::Stdin.name(),
            Origin::Pasted => t!(locale, "name-pasted"),
        }
    }

    /// The start of a name for a file made from a case.
    pub(super) fn stem(&self, index: usize) -> String {
        let of_file = self
            .path()
            .and_then(Path::file_stem)
            .map(|stem| printable(&stem.to_string_lossy()));
        of_file.unwrap_or_else(|| {
            self.example(index)
                .map_or(self.kind_of(index).id(), |example| example.name)
                .to_owned()
        })
    }
}
