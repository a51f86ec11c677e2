//! Why a move of the expansion game went as it did.

use super::why::Note;
use crate::locale::{Locale, t};
use crate::messages;
use crate::scene::palette::{MUTED, TEXT, YELLOW};
use crate::timeline::ExpansionNow;

/// There is none at the start and at the end.
pub(super) fn note(locale: Locale, now: &ExpansionNow, width: u16) -> Option<Note> {
    let made = now.playing?;
    let (player, speed) = (made.player(), now.history.speed(made.player()));
    if let Some(wave) = now.partway() {
        let mut note = Note::new(
            t!(locale, "title-wave", wave = wave, player = player),
            width,
        );
        note.say(
            TEXT,
            [t!(
                locale,
                "why-wave",
                wave = wave,
                count = now.history.wave(now.time).len(),
                speed = speed
            )],
        );
        note.gap();
        note.say(MUTED, [t!(locale, "why-wave-numbers")]);
        return Some(note);
    }
    let mut note = Note::new(t!(locale, "title-move", player = player), width);
    note.say(TEXT, messages::expansion::why(locale, made, speed));
    note.gap();
    note.say(
        YELLOW,
        now.incidents
            .iter()
            .map(|&incident| messages::expansion::incident(locale, incident)),
    );
    Some(note)
}
