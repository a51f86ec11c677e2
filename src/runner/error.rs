//! Why a program cannot be run.

use std::io;

use super::{Language, Place};
use crate::messages::{Lang, t};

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
    pub(crate) fn words(&self, lang: Lang) -> String {
        match self {
            Self::Compile(CompileError { lines, place }) => {
                let heading = match place {
                    Some(place) => t!(lang, "runner-compile-error-at", place = place),
                    None => t!(lang, "runner-compile-error"),
                };
                lines
                    .iter()
                    .take(12)
                    .fold(heading, |text, line| text + "\n  " + line)
            }
            Self::Unreadable { name, cause } if cause.kind() == io::ErrorKind::NotFound => {
                t!(lang, "runner-no-such-file", name = name)
            }
            Self::Unreadable { name, cause } => {
                t!(lang, "runner-unreadable", name = name, cause = cause)
            }
            Self::UnknownLanguage { name } => t!(lang, "runner-unknown-language", name = name),
            Self::MissingTool(language) => {
                t!(
                    lang,
                    "runner-missing-tool",
                    language = language.name(),
                    tools = language.tools().join(", ")
                )
            }
            Self::CannotStart { name, cause } if cause.kind() == io::ErrorKind::NotFound => {
                t!(lang, "runner-no-such-command", name = name)
            }
            Self::CannotStart { name, cause } => {
                t!(lang, "runner-cannot-start", name = name, cause = cause)
            }
            Self::Io(cause) => t!(lang, "io-failed", cause = cause),
        }
    }
}
