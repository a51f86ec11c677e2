//! Why a program cannot be run.

use std::io;

use super::language::Language;
use super::source::SourceLine;
use super::tools;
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
    /// The program does not compile, but neither does one that is known to be right.
    UnfitTool {
        tool: String,
        language: Language,
        error: CompileError,
    },
    /// It was started, but its first line never ran.
    CannotLoad(String),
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
    fn under(&self, heading: Message) -> Message {
        let lines = self.lines.iter().take(MAX_QUOTED_LINES);
        let lines = lines.map(ToMessage::to_message);
        Message::list([heading].into_iter().chain(lines), "\n  ")
    }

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
            Self::Compile(error) => error.under(error.heading()),
            Self::UnfitTool {
                tool,
                language,
                error,
            } => {
                let advice = advice(*language);
                error.under(msg!("runner-unfit-tool", tool, advice))
            }
            Self::CannotLoad(cause) => msg!("runner-cannot-load", cause),
            Self::Unreadable { name, cause } if cause.kind() == io::ErrorKind::NotFound => {
                msg!("runner-no-such-file", name)
            }
            Self::Unreadable { name, cause } => msg!("runner-unreadable", name, cause),
            Self::UnknownLanguage { name } => msg!("runner-unknown-language", name),
            Self::MissingTool(language) => {
                let (tools, advice) = (tools::names(*language).join(", "), advice(*language));
                msg!(
                    "runner-missing-tool",
                    language = language.to_string(),
                    tools,
                    advice
                )
            }
            Self::CannotStart { name, cause } if cause.kind() == io::ErrorKind::NotFound => {
                msg!("runner-no-such-command", name)
            }
            Self::CannotStart { name, cause } => msg!("runner-cannot-start", name, cause),
            Self::Io(cause) => msg!("io-failed", cause),
        }
    }
}

/// What to install.
fn advice(language: Language) -> Message {
    match language {
        Language::C | Language::Cpp => msg!("runner-install-gcc"),
        Language::Python => msg!("runner-install-python"),
        Language::Java => msg!("runner-install-java"),
        Language::JavaScript => msg!("runner-install-node"),
        Language::Rust => msg!("runner-install-rust"),
    }
}
