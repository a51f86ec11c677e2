//! The cases that come with gridstep, each named for the one thing that it teaches.

use crate::view::{Message, msg};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Example {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

impl Example {
    pub(crate) fn title(&self) -> Message {
        msg!(format!("example-{}", self.name))
    }

    /// What to watch for, in at most 70 columns.
    pub(crate) fn lesson(&self) -> Message {
        msg!(format!("lesson-{}", self.name))
    }
}

/// The examples of these names in a puzzle's folder of `assets`.
macro_rules! examples {
    ($folder:literal: $($name:literal)*) => {
        &[$($crate::puzzles::Example {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/examples/", $name, ".txt")),
        }),*]
    };
}
pub(super) use examples;
