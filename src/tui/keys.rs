//! Key presses as the keymap wants them, whatever the system or the input method made of them.

use std::fmt;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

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

    /// The key that was pressed, for when it is a command and not text.
    pub(super) fn as_command(self) -> Self {
        if let Self::Char(c) = self {
            Self::Char(latin(c))
        } else {
            self
        }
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

/// The text of a burst of keys, if it is too long and varied to be typing or a held key.
pub(super) fn pasted(burst: &[Event]) -> Option<String> {
    let character = |event: &Event| match event.as_key_event()?.code {
        KeyCode::Char(c) => Some(c),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    let text: String = burst.iter().map(character).collect::<Option<_>>()?;
    let first = text.chars().next()?;
    (burst.len() >= 8 && text.chars().any(|c| c != first)).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn burst(text: &str) -> Vec<Event> {
        text.chars()
            .map(|c| {
                Event::Key(
                    if c == '\n' {
                        KeyCode::Enter
                    } else {
                        KeyCode::Char(c)
                    }
                    .into(),
                )
            })
            .collect()
    }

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
    fn only_a_long_varied_burst_is_a_paste() {
        assert_eq!(
            pasted(&burst("1 2 1\n1\n1.\n")).as_deref(),
            Some("1 2 1\n1\n1.\n")
        );
        assert_eq!(pasted(&burst("g12\n")), None);
        assert_eq!(pasted(&burst("............")), None);
    }
}
