//! Why a program cannot be run.

use std::io;

use super::language::Language;
use super::source::SourceLine;
use crate::view::{Message, ToMessage, msg};

/// Enough for the first error and its context. Later errors often follow from the first.
const MAX_QUOTED_LINES: usize = 12;

#[derive(Debug)]
pub(crate) enum Error {
    /// A verdict on the program. Every other error is about the command line or the machine.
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
    /// The compiler's own lines, from its first error on: printable, and with the user's name for
    /// the file.
    pub(crate) lines: Vec<String>,
    pub(crate) place: Option<SourceLine>,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl CompileError {
    pub(crate) fn heading(&self) -> Message {
        match &self.place {
            Some(place) => msg!("runner-compile-error-at", place = place.to_string()),
            None => msg!("runner-compile-error"),
        }
    }
}

/// One line, or for a compile error a heading and the compiler's first lines.
impl ToMessage for Error {
    fn to_message(&self) -> Message {
        match self {
            Self::Compile(error) => {
                let lines = error.lines.iter().take(MAX_QUOTED_LINES);
                let lines = lines.map(ToMessage::to_message);
                Message::list([error.heading()].into_iter().chain(lines), "\n  ")
            }
            Self::Unreadable { name, cause } if cause.kind() == io::ErrorKind::NotFound => {
                msg!("runner-no-such-file", name)
            }
            Self::Unreadable { name, cause } => msg!("runner-unreadable", name, cause),
            Self::UnknownLanguage { name } => msg!("runner-unknown-language", name),
            Self::MissingTool(language) => {
                let (language, tools) = (language.to_string(), language.tools().join(", "));
                msg!("runner-missing-tool", language, tools)
            }
            Self::CannotStart { name, cause } if cause.kind() == io::ErrorKind::NotFound => {
                msg!("runner-no-such-command", name)
            }
            Self::CannotStart { name, cause } => msg!("runner-cannot-start", name, cause),
            Self::Io(cause) => msg!("io-failed", cause),
        }
    }
}
