//! Key presses as the keymap wants them, whatever the system or the input method made of them.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Ctrl(char),
    Named(KeyCode),
}

impl Key {
    /// Ignores SHIFT, which Windows adds to symbols. Ctrl with Alt is how it sends `AltGr`, which types a character.
    pub(super) fn of(event: KeyEvent) -> Self {
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        match event.code {
            KeyCode::Char(c) if held == KeyModifiers::CONTROL => {
                Self::Ctrl(latin(c).to_ascii_lowercase())
            }
            KeyCode::Char(c) => Self::Char(c),
            code => Self::Named(code),
        }
    }

    /// The keys that were pressed, for when they are commands and not text. An input method joins as many as five into
    /// one syllable.
    pub(super) fn as_commands(self) -> Vec<Self> {
        let Self::Char(typed) = self else {
            return vec![self];
        };
        let jamo = jamo_of(typed).unwrap_or_else(|| vec![typed]);
        let parts = jamo.into_iter().flat_map(simple_parts);
        parts.map(|part| Self::Char(latin(part))).collect()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => c.fmt(f),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Named(KeyCode::Left) => f.write_str("←"),
            Self::Named(KeyCode::Right) => f.write_str("→"),
            Self::Named(KeyCode::Up) => f.write_str("↑"),
            Self::Named(KeyCode::Down) => f.write_str("↓"),
            Self::Named(KeyCode::Delete) => f.write_str("Del"),
            Self::Named(KeyCode::PageUp) => f.write_str("PgUp"),
            Self::Named(KeyCode::PageDown) => f.write_str("PgDn"),
            Self::Named(code) => write!(f, "{code:?}"),
        }
    }
}

/// The key that types a jamo on the two-set Hangul keyboard.
fn latin(typed: char) -> char {
    const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    const KEYS: &str = "qwertyuiopasdfghjklzxcvbnmQWERTOP";
    JAMO.chars()
        .zip(KEYS.chars())
        .find(|&(jamo, _)| jamo == typed)
        .map_or(typed, |(_, key)| key)
}

/// The first consonant, the vowel and any last consonant of a syllable. Unicode numbers the syllables in that order.
fn jamo_of(syllable: char) -> Option<Vec<char>> {
    const FIRST: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    const LAST: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    let number = (syllable as usize).checked_sub('가' as usize)?;
    let first = FIRST.chars().nth(number / 28 / 21)?;
    let vowel = ('ㅏ'..='ㅣ').nth(number / 28 % 21)?;
    let last = (number % 28).checked_sub(1);
    let last = last.and_then(|index| LAST.chars().nth(index));
    Some([first, vowel].into_iter().chain(last).collect())
}

/// The two jamo that a compound one is typed as, or else the jamo itself.
fn simple_parts(jamo: char) -> Vec<char> {
    const COMPOUNDS: &str = "ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ \
        ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ";
    let parts = COMPOUNDS
        .split(' ')
        .find_map(|entry| entry.strip_prefix(jamo));
    parts.map_or_else(|| vec![jamo], |parts| parts.chars().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shift_and_altgr_do_not_change_a_symbol() {
        for held in [
            KeyModifiers::SHIFT,
            KeyModifiers::CONTROL | KeyModifiers::ALT,
        ] {
            assert_eq!(
                Key::of(KeyEvent::new(KeyCode::Char('?'), held)),
                Key::Char('?')
            );
        }
    }

    #[test]
    fn jamo_are_their_keys() {
        assert_eq!(
            ['ㅂ', 'ㅐ', 'ㅎ', 'ㅡ', 'ㅖ'].map(latin),
            ['q', 'o', 'g', 'm', 'P']
        );
    }

    #[test]
    fn syllables_and_compound_jamo_are_their_keys_in_order() {
        let keys = |typed| {
            let keys = Key::Char(typed).as_commands();
            crate::text::joined(keys, "")
        };
        assert_eq!(
            ['가', '힣', '괋', '뀨', 'ㅚ', 'ㅄ', 'ㅂ', 'q', '漢', '😀'].map(keys),
            ["rk", "glg", "rhkfg", "Rb", "hl", "qt", "q", "q", "漢", "😀"]
        );
    }

    #[test]
    fn no_two_syllables_have_the_same_keys_and_all_are_letters() {
        let mut seen = std::collections::HashSet::new();
        for syllable in '가'..='힣' {
            let keys = crate::text::joined(Key::Char(syllable).as_commands(), "");
            assert!(keys.is_ascii() && seen.insert(keys), "{syllable}");
        }
    }
}
