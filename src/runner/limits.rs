//! The time and memory that a run may take.
//!
//! Baekjoon publishes 2 s and 512 MB for its puzzle, and a formula that gives slower languages
//! more. No limits are published for the other puzzle, so the same ones stand in.

use std::time::Duration;

use super::Language;
use crate::view::{Message, msg};

const SECONDS: u64 = 2;
const MEGABYTES: u64 = 512;

pub(super) fn time(language: Option<Language>) -> Duration {
    Duration::from_secs(match language {
        Some(Language::Java) => 2 * SECONDS + 1,
        Some(Language::Python | Language::JavaScript) => 3 * SECONDS + 2,
        _ => SECONDS,
    })
}

/// Of resident memory, as judges count it: an array costs nothing until it is used.
pub(super) fn megabytes(language: Option<Language>) -> u64 {
    match language {
        Some(Language::Java) => 2 * MEGABYTES + 16,
        // This is the allowance of PyPy. A source does not say which Python it is meant for.
        Some(Language::Python) => 2 * MEGABYTES + 128,
        Some(Language::JavaScript) => 2 * MEGABYTES,
        _ => MEGABYTES,
    }
}

/// Why the judge may accept a program that went over a limit here. `timeout` is the time that it was
/// given.
pub(super) fn caveat(
    language: Option<Language>,
    command: &str,
    timeout: Duration,
    are_published: bool,
) -> Option<Message> {
    let seconds = time(language).as_secs();
    match language {
        _ if !are_published => Some(msg!("runner-limits-unpublished")),
        _ if timeout < time(language) => Some(msg!("runner-limits-shorter", seconds)),
        None => Some(msg!("runner-limits-unknown-language")),
        Some(Language::Python) if !command.contains("pypy") => Some(msg!("runner-limits-pypy")),
        Some(_) => None,
    }
}
