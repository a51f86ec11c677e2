//! Why a program cannot be run.

use std::io;

use super::{Language, Place};
use crate::locale::{Locale, t};

#[derive(Debug)]
pub(crate) enum Error {
    /// The user's fault, where every other error is bad usage or a lack of the machine.
    Compile(CompileError),
    Unreadable {
        name: String,
        cause: io::Error,
    },
    UnknownLanguage {
        name: String,
    },
    MissingTool(Language),
    CannotStart {
        name: String,
        cause: io::Error,
    },
    Io(io::Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CompileError {
    /// The compiler's own lines, from its first error on: printable, and with the user's name for the file.
    pub(crate) lines: Vec<String>,
    pub(crate) place: Option<Place>,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Error {
    /// One line, or for a compile error a heading and the compiler's first lines.
    pub(crate) fn words(&self, locale: Locale) -> String {
        match self {
            Self::Compile(CompileError { lines, place }) => {
                let heading = match place {
                    Some(place) => t!(locale, "runner-compile-error-at", place = place.to_string()),
                    None => t!(locale, "runner-compile-error"),
                };
                lines
                    .iter()
                    .take(12)
                    .fold(heading, |text, line| text + "\n  " + line)
            }
            Self::Unreadable { name, cause } if cause.kind() == io::ErrorKind::NotFound => {
                t!(locale, "runner-no-such-file", name = name)
            }
            Self::Unreadable { name, cause } => {
                t!(locale, "runner-unreadable", name = name, cause = cause)
            }
            Self::UnknownLanguage { name } => t!(locale, "runner-unknown-language", name = name),
            Self::MissingTool(language) => {
                t!(
                    locale,
                    "runner-missing-tool",
                    language = language.name(),
                    tools = language.tools().join(", ")
                )
            }
            Self::CannotStart { name, cause } if cause.kind() == io::ErrorKind::NotFound => {
                t!(locale, "runner-no-such-command", name = name)
            }
            Self::CannotStart { name, cause } => {
                t!(locale, "runner-cannot-start", name = name, cause = cause)
            }
            Self::Io(cause) => t!(locale, "io-failed", cause = cause),
        }
    }
}
