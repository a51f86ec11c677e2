//! A game written out step by step, as text or as lines of JSON. No history is kept.

mod json;
mod text;

pub(crate) use json::write_json;
pub(crate) use text::write_text;
