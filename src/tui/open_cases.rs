//! The cases that were opened together, and where they came from.

use std::path::{Path, PathBuf};

use crate::examples::{self, ExampleRef};
use crate::input::{self, BrokenCase, Document, Note, Source, Stamp, stamp};
use crate::locale::{Locale, t};
use crate::puzzles::{Answer, CaseRef, Example, Moment, PuzzleRef};
use crate::text::printable;
use crate::view::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Examples(PuzzleRef),
    File {
        path: PathBuf,
        stamp: Stamp,
    },
    /// The cases that `check` saved, a file each.
    Failures(Vec<PathBuf>),
    Stdin,
    Pasted,
    /// Made in the editor.
    Blank,
}

pub(crate) struct OpenCase {
    pub(crate) case: CaseRef,
    pub(super) saved_answer: Option<Answer>,
    pub(super) opens_at: Moment,
}

pub(crate) struct OpenCases {
    pub(super) origin: Origin,
    /// Never empty.
    pub(crate) all: Vec<OpenCase>,
    /// The cases of the file that are left out of `all`.
    pub(crate) broken: Vec<BrokenCase>,
    pub(super) notes: Vec<Note>,
    /// The file is one case and nothing else.
    pub(super) bare: bool,
}

impl OpenCases {
    pub(super) fn of_cases(origin: Origin, cases: impl IntoIterator<Item = CaseRef>) -> Self {
        let all = cases
            .into_iter()
            .map(|case| OpenCase {
                case,
                saved_answer: None,
                opens_at: Moment::Start,
            })
            .collect();
        Self {
            origin,
            all,
            broken: Vec::new(),
            notes: Vec::new(),
            bare: false,
        }
    }

    pub(super) fn of_document(origin: Origin, document: Document) -> Self {
        let all = document.cases.into_iter().map(|found| OpenCase {
            case: found.case,
            saved_answer: found.saved_answer,
            opens_at: Moment::Start,
        });
        Self {
            origin,
            all: all.collect(),
            broken: document.broken,
            notes: document.notes,
            bare: document.bare,
        }
    }

    /// The puzzle has at least one example.
    pub(crate) fn of_examples(puzzle: PuzzleRef) -> Self {
        let cases = examples::of(puzzle).map(ExampleRef::case);
        Self::of_cases(Origin::Examples(puzzle), cases)
    }

    /// A case that has been read already. Its file is not followed, since a log is about this version of it.
    pub(crate) fn of_case(source: &Source, case: CaseRef) -> Self {
        let origin = match source {
            Source::Stdin => Origin::Stdin,
            Source::File(path) => Origin::File {
                path: path.clone(),
                stamp: None,
            },
        };
        Self::of_cases(origin, [case])
    }

    /// Each with its file, and the step at which the true game shows its rule. There is at least one.
    pub(crate) fn of_failures(failures: Vec<(PathBuf, CaseRef, Moment)>) -> Self {
        let (paths, cases, moments): (_, Vec<_>, Vec<_>) = failures.into_iter().collect();
        let mut opened = Self::of_cases(Origin::Failures(paths), cases);
        for (case, moment) in opened.all.iter_mut().zip(moments) {
            case.opens_at = moment;
        }
        opened
    }

    /// Which of several failures a case is: in words, and as a fraction.
    pub(super) fn failure(&self, index: usize) -> Option<[Message; 2]> {
        let Origin::Failures(paths) = &self.origin else {
            return None;
        };
        let (number, count) = (index + 1, paths.len());
        let fraction = Message::Plain(format!("{number}/{count}"));
        (count > 1).then(|| [msg!("yours-failure", number, count), fraction])
    }

    pub(crate) fn read(source: &Source, only: Option<PuzzleRef>) -> Result<Self, input::Error> {
        // Stamped before reading, so that a change in between is noticed.
        let origin = match source {
            Source::Stdin => Origin::Stdin,
            Source::File(path) => Origin::File {
                path: path.clone(),
                stamp: stamp(path),
            },
        };
        Ok(Self::of_document(
            origin,
            input::read_good_cases(source.bytes()?, only)?,
        ))
    }

    /// What `--case` calls a case, and how many the file has. Broken cases count too.
    pub(super) fn number_of(&self, index: usize) -> (usize, usize) {
        let skip = |number, broken: &BrokenCase| number + usize::from(broken.number <= number);
        let number = self.broken.iter().fold(index + 1, skip);
        (number, self.all.len() + self.broken.len())
    }

    pub(super) fn puzzle_of(&self, index: usize) -> PuzzleRef {
        self.all[index].case.puzzle()
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File { path, .. } => Some(path),
            _ => None,
        }
    }

    /// The version of the file that was read.
    pub(super) fn stamp(&self) -> Stamp {
        match self.origin {
            Origin::File { stamp, .. } => stamp,
            _ => None,
        }
    }

    pub(super) fn example(&self, index: usize) -> Option<&'static Example> {
        match self.origin {
            Origin::Examples(puzzle) => puzzle.info().examples.get(index),
            _ => None,
        }
    }

    /// What to call a case in the header.
    pub(super) fn name(&self, index: usize, locale: Locale) -> String {
        let file_name = |path: &Path| {
            let name = path.file_name().unwrap_or(path.as_os_str());
            printable(&name.to_string_lossy())
        };
        match &self.origin {
            Origin::Examples(puzzle) => locale.say(&puzzle.info().examples[index].title()),
            Origin::File { path, .. } => file_name(path),
            Origin::Failures(paths) => file_name(&paths[index]),
            Origin::Stdin => Source::Stdin.name(),
            Origin::Pasted => t!(locale, "name-pasted"),
            Origin::Blank => t!(locale, "name-blank"),
        }
    }

    /// The start of a name for a file made from a case.
    pub(super) fn stem(&self, index: usize) -> String {
        let fallback = self
            .example(index)
            .map_or(self.puzzle_of(index).id(), |example| example.name);
        let of_file = self.path().and_then(Path::file_stem);
        printable(&of_file.map_or(fallback.into(), |stem| stem.to_string_lossy()))
    }
}
