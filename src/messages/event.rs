//! The names of the events on the timeline.

use super::{Lang, t};
use crate::timeline::Event;

/// With no kind, every kind.
pub(crate) fn event(lang: Lang, kind: Option<Event>) -> String {
    match kind {
        None => t!(lang, "event-any"),
        Some(Event::Break) => t!(lang, "event-break"),
        Some(Event::Bomb) => t!(lang, "event-bomb"),
        Some(Event::TieBreak) => t!(lang, "event-tie-break"),
        Some(Event::Wrap) => t!(lang, "event-wrap"),
        Some(Event::Out) => t!(lang, "event-out"),
        Some(Event::Meet) => t!(lang, "event-meet"),
        Some(Event::Lead) => t!(lang, "event-lead"),
    }
}
