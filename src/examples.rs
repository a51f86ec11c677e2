//! The puzzles that come with gridstep, each named for the one thing it teaches.

use crate::input;
use crate::locale::{Locale, t};
use crate::puzzle::{Kind, Puzzle};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Example {
    pub(crate) name: &'static str,
    pub(crate) kind: Kind,
    text: &'static str,
}

macro_rules! examples {
    ($($kind:ident in $folder:literal: $($name:literal)*;)*) => {
        &[$($(Example {
            name: $name,
            kind: Kind::$kind,
            text: include_str!(concat!("../assets/", $folder, "/examples/", $name, ".txt")),
        },)*)*]
    };
}

/// Each puzzle's showpiece is the first of its own.
pub(crate) static ALL: &[Example] = examples! {
    Turret in "turret":
        "long-siege"
        "attacker-recency" "attacker-sum" "attacker-column"
        "victim-recency" "victim-sum" "victim-column"
        "direction-order" "wrapping-laser" "corner-bomb" "attacker-spared" "last-turret";
    Expansion in "expansion":
        "citadel"
        "race-for-the-gap" "walled-off-pocket" "all-castles-at-once" "round-the-corner" "huge-speed" "nine-players";
};

impl Example {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|example| example.name == name)
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        let document = input::read(self.text.into(), Some(self.kind.to_ref()));
        document
            .expect("a test reads every example")
            .cases
            .swap_remove(0)
            .puzzle()
    }

    /// What to watch for, in at most 70 columns.
    pub(crate) fn lesson(&self, locale: Locale) -> String {
        t!(locale, format!("lesson-{}", self.name))
    }
}

#[cfg(test)]
mod tests;
