//! Tells a paste from typing, for Windows, which has no paste event and sends the text as keys.
//!
//! The console sends them all at once, and an editor's terminal sends one every 10 to 15 ms. Nobody types that fast,
//! but a held key comes close, so a paste must also be varied.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use itertools::Itertools;

use crate::tui::keys::Key;

/// How long a typed character waits for a next one. It is too short to notice.
const GAP: Duration = Duration::from_millis(30);
/// A paste that is under way may stall.
const GAP_IN_PASTE: Duration = Duration::from_millis(150);
/// A held key must not keep the viewer waiting until it is let go.
const GAP_AFTER_REPEATS: Duration = Duration::from_millis(2);
const REPEATS: usize = 4;
const MIN_CHARACTERS: usize = 8;
/// A run is one character, perhaps repeated.
const MIN_RUNS: usize = 4;

/// Gives `first` and the keys that closely follow it, as one paste if they look like one. `next` waits that long for
/// an event.
pub(super) fn gather(
    first: Event,
    mut next: impl FnMut(Duration) -> io::Result<Option<Event>>,
) -> io::Result<Vec<Event>> {
    let (mut keys, mut text, mut last) = (Vec::new(), Vec::new(), Some(first));
    while let Some(typed) = last.as_ref().and_then(character) {
        keys.extend(last);
        text.push(typed);
        last = next(match text.last_chunk::<REPEATS>() {
            _ if is_varied(&text) => GAP_IN_PASTE,
            Some(latest) if latest.iter().all_equal() => GAP_AFTER_REPEATS,
            _ => GAP,
        })?;
    }
    if text.len() >= MIN_CHARACTERS && is_varied(&text) {
        keys = vec![Event::Paste(text.into_iter().collect())];
    }
    keys.extend(last);
    Ok(keys)
}

fn is_varied(text: &[char]) -> bool {
    text.iter().dedup().nth(MIN_RUNS - 1).is_some()
}

fn character(event: &Event) -> Option<char> {
    match Key::of(event.as_key_event()?) {
        Key::Char(c) => Some(c),
        Key::Named(KeyCode::Enter) => Some('\n'),
        Key::Named(KeyCode::Tab) => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CASE: &str = "11 2 1\n1\n1.\n..\n";

    fn key(typed: char) -> Event {
        Event::Key(match typed {
            '\n' => KeyCode::Enter.into(),
            '→' => KeyCode::Right.into(),
            _ => KeyCode::Char(typed).into(),
        })
    }

    /// What the viewer gets, batch by batch. `gap` gives the milliseconds before each character.
    fn batches(text: &str, gap: impl Fn(usize) -> u64) -> Vec<Vec<Event>> {
        let mut keys = text.chars().map(key).enumerate().peekable();
        let mut batches = Vec::new();
        while let Some((_, first)) = keys.next() {
            let next = |wait| {
                let in_time = keys.next_if(|&(at, _)| Duration::from_millis(gap(at)) <= wait);
                Ok(in_time.map(|(_, key)| key))
            };
            batches.push(gather(first, next).unwrap());
        }
        batches
    }

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(key).collect()
    }

    #[test]
    fn a_paste_arrives_whole_at_any_terminals_pace() {
        let paste = [[Event::Paste(CASE.to_owned())]];
        for gap in [0, 10, 15, 25] {
            assert_eq!(batches(CASE, |_| gap), paste, "{gap} ms");
        }
        assert_eq!(batches(CASE, |at| if at == 9 { 120 } else { 15 }), paste);
        let banner = "#".repeat(80) + "\n" + CASE;
        assert_eq!(batches(&banner, |_| 0), [[Event::Paste(banner)]]);
    }

    #[test]
    fn quick_typing_stays_keys() {
        assert_eq!(batches(CASE, |_| 50).concat(), keys(CASE));
        assert_eq!(batches("g12\n", |_| 0), [keys("g12\n")]);
    }

    #[test]
    fn held_keys_stay_keys_and_keep_coming() {
        let held = ".".repeat(30) + &",".repeat(30);
        let batches = batches(&held, |_| 20);
        assert!(batches.iter().all(|batch| batch.len() < 2 * REPEATS));
        assert_eq!(batches.concat(), keys(&held));
    }

    #[test]
    fn an_arrow_waits_for_nothing_and_ends_a_paste() {
        assert_eq!(gather(key('→'), |_| unreachable!()).unwrap(), keys("→"));
        assert_eq!(
            batches(&format!("{CASE}→"), |_| 0),
            [[Event::Paste(CASE.to_owned()), key('→')]]
        );
    }
}
