//! The names of the events on the timeline.

use crate::locale::{Locale, t};
use crate::timeline::Event;

/// With no kind, every kind.
pub(crate) fn event(locale: Locale, kind: Option<Event>) -> String {
    match kind {
        None => t!(locale, "event-any"),
        Some(Event::Break) => t!(locale, "event-break"),
        Some(Event::Bomb) => t!(locale, "event-bomb"),
        Some(Event::TieBreak) => t!(locale, "event-tie-break"),
        Some(Event::Wrap) => t!(locale, "event-wrap"),
        Some(Event::Out) => t!(locale, "event-out"),
        Some(Event::Meet) => t!(locale, "event-meet"),
        Some(Event::Lead) => t!(locale, "event-lead"),
    }
}
