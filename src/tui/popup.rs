//! What can be open over the game. It takes the keys until it closes.

use std::path::PathBuf;
use std::rc::Rc;

use tui_input::Input;

use super::open_cases::OpenCases;
use super::picker::Picker;
use super::turn_log::TurnLog;
use crate::input;
use crate::puzzles::CaseRef;

pub(super) enum Popup {
    Reader { page: Page, scroll: u16 },
    Chart,
    Log(Box<TurnLog>),
    Picker(Box<Picker>),
    Prompt(Prompt),
    Confirm(Confirmation),
}

/// Text to scroll through.
pub(super) enum Page {
    Help(HelpPage),
    /// All of the panel and the inspector, which may be cut short on the main screen.
    Explanation,
    Unreadable {
        name: String,
        error: input::Error,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum HelpPage {
    Rules,
    Keys,
    Colours,
}

pub(super) struct Prompt {
    pub(super) question: Question,
    pub(super) label: String,
    pub(super) answer: Input,
    /// What was wrong with the last answer.
    pub(super) complaint: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// A turn, or a cell.
    GoTo,
    /// The numbers above the board, other than its size.
    Numbers,
    Size,
    SavePath,
}

/// Something that loses the user's work, and so waits for a yes.
pub(super) enum Confirmation {
    Quit,
    Open(Rc<OpenCases>, usize),
    Replace {
        path: PathBuf,
        /// All that the file holds. The answer is only about this.
        old: CaseRef,
        /// It has changed since the user last saw it.
        newer: bool,
    },
}

impl Popup {
    pub(super) fn reader(page: Page) -> Self {
        Self::Reader { page, scroll: 0 }
    }

    pub(super) fn takes_text(&self) -> bool {
        match self {
            Self::Log(log) => log.typing,
            Self::Picker(_) | Self::Prompt(_) => true,
            Self::Reader { .. } | Self::Chart | Self::Confirm(_) => false,
        }
    }

    pub(super) fn prompt(question: Question, label: String, suggestion: String) -> Self {
        Self::Prompt(Prompt {
            question,
            label,
            answer: Input::new(suggestion),
            complaint: None,
        })
    }
}
