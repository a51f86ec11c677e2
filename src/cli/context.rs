//! What every command shares: the global flags, reading cases, notes, errors and the exit status.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::input::{self, BrokenCase, Document, FileCase, Source};
use crate::locale::{Locale, t};
use crate::puzzles::PuzzleRef;
use crate::view::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Fine,
    /// The user's program or log is wrong.
    Wrong,
}

/// Bad usage or input.
#[derive(Debug)]
pub(super) enum Failure {
    Said(String),
    Input { name: String, error: input::Error },
    Io(io::Error),
}

impl Failure {
    pub(super) fn input(source: &Source, error: input::Error) -> Self {
        Self::Input {
            name: source.name(),
            error,
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Context {
    pub(super) locale: Locale,
    /// The `--puzzle` flag.
    pub(super) only: Option<PuzzleRef>,
}

impl Context {
    /// Reads every case, and prints the notes on the file. A broken case is an error.
    pub(super) fn read(self, source: &Source) -> Result<Document, Failure> {
        let document = source
            .bytes()
            .and_then(|bytes| input::read(bytes, self.only));
        let document = document.map_err(|error| Failure::input(source, error))?;
        self.note_file(source, &document);
        Ok(document)
    }

    /// Reads the case that `--case` names, or the first, and prints the notes on it.
    pub(super) fn read_case(
        self,
        source: &Source,
        number: Option<NonZeroUsize>,
    ) -> Result<FileCase, Failure> {
        Ok(self.read_case_of(source, number)?.0)
    }

    /// As `read_case`, and also gives how many cases the file has. With `--case`, other cases may be broken.
    pub(super) fn read_case_of(
        self,
        source: &Source,
        number: Option<NonZeroUsize>,
    ) -> Result<(FileCase, usize), Failure> {
        let read = if number.is_some() {
            input::read_good_cases
        } else {
            input::read
        };
        let document = source.bytes().and_then(|bytes| read(bytes, self.only));
        let mut document = document.map_err(|error| Failure::input(source, error))?;
        let count = document.cases.len() + document.broken.len();
        let index = self.case_index(source, number, document.cases.len(), &document.broken)?;
        self.note_file(source, &document);
        if number.is_none() && count > 1 {
            self.note(&t!(
                self.locale,
                "first-of-cases",
                name = source.name(),
                count
            ));
        }
        let case = document.cases.swap_remove(index);
        self.note_case(source, &case);
        Ok((case, count))
    }

    /// Where the case that `--case` names is among the good ones, or else the first of them.
    pub(super) fn case_index(
        self,
        source: &Source,
        number: Option<NonZeroUsize>,
        good: usize,
        broken: &[BrokenCase],
    ) -> Result<usize, Failure> {
        let Some(number) = number.map(NonZeroUsize::get) else {
            return Ok(0);
        };
        let count = good + broken.len();
        match broken.binary_search_by_key(&number, |case| case.number) {
            Ok(index) => Err(Failure::input(source, broken[index].error.clone())),
            Err(before) if number <= count => Ok(number - 1 - before),
            Err(_) => Err(Failure::Said(t!(
                self.locale,
                "no-such-case",
                number,
                count
            ))),
        }
    }

    fn note_file(self, source: &Source, document: &Document) {
        for note in &document.notes {
            self.note(&format!("{}: {}", source.name(), note.words(self.locale)));
        }
    }

    /// Says if the case is outside the judge's limits, or its saved answer is not the right one.
    pub(super) fn note_case(self, source: &Source, case: &FileCase) {
        let stale = case.saved_answer.as_ref().and_then(|saved| {
            let ours = case.case.clone().solve();
            (*saved != ours).then(|| msg!("stale-answer", saved, ours))
        });
        for note in case.case.unjudged().into_iter().chain(stale) {
            self.note_at(source, case.line, &self.locale.say(&note));
        }
    }

    pub(super) fn note_at(self, source: &Source, line: usize, text: &str) {
        self.note(&format!("{}:{line}: {text}", source.name()));
    }

    pub(super) fn note(self, text: &str) {
        tell(AnsiColor::Cyan, &t!(self.locale, "label-note"), text);
    }

    pub(super) fn exit_code(self, result: Result<Outcome, Failure>) -> ExitCode {
        let error = |text: &str| tell(AnsiColor::Red, &t!(self.locale, "label-error"), text);
        match result {
            Ok(Outcome::Fine) => return ExitCode::SUCCESS,
            Ok(Outcome::Wrong) => return ExitCode::from(1),
            Err(Failure::Io(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Err(Failure::Io(cause)) => error(&t!(self.locale, "io-failed", cause = cause)),
            Err(Failure::Said(text)) => error(&text),
            Err(Failure::Input { name, error }) => {
                to_stderr(&error.report(
                    self.locale,
                    &name,
                    columns(&io::stderr()).unwrap_or(100),
                    true,
                ));
            }
        }
        ExitCode::from(2)
    }
}

/// How wide to write on a stream, if it is a terminal. Prose is hard to read past the upper limit.
pub(super) fn columns(stream: &impl IsTerminal) -> Option<usize> {
    let (columns, _) = stream.is_terminal().then(crossterm::terminal::size)?.ok()?;
    (columns > 0).then(|| usize::from(columns).clamp(40, 110))
}

fn tell(colour: AnsiColor, label: &str, text: &str) {
    let style = Style::new().fg_color(Some(colour.into())).bold();
    to_stderr(&format!("{style}{label}{style:#}: {text}"));
}

fn to_stderr(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}
