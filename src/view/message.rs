//! Something to say, in no language yet. `Locale::say` puts it into words.

use super::Tone;
use crate::grid::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    /// A number, a name or other text that is the same in every language.
    Plain(String),
    Cell(Cell),
    /// A row, a column or a sum of them, counted from 0, and how many were added up.
    Indices(usize, usize),
    /// A key in the catalogues, and the values of its variables.
    Keyed(String, Vec<(&'static str, Message)>),
    /// Several messages with a separator between them.
    Joined(Vec<Message>, &'static str),
    /// An emphasis inside the message wins over this one.
    Styled(Emphasis, Box<Message>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Strong,
    Muted,
    /// Muted, and left out of a line that is too narrow for it.
    Optional,
    /// In the tone's colour.
    Toned(Tone),
    /// On the tone's colour.
    Badge(Tone),
    /// In the colours of a tile.
    Tile(Tone),
    /// Colours only the key words inside: those that the catalogue puts between `**` and `**`.
    KeyWords(Tone),
    /// One such word, and its colour if it has been given one.
    KeyWord(Option<Tone>),
}

/// A message from the catalogues: `msg!("key", name = value)`. A lone `name` is short for `name = name`.
macro_rules! msg {
    (@value $value:expr $(, $unused:ident)?) => {
        $crate::view::ToMessage::to_message(&$value)
    };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::view::Message::Keyed(
            $key.to_string(),
            vec![$((stringify!($name), $crate::view::msg!(@value $($value,)? $name))),*],
        )
    };
}
pub(crate) use msg;

impl Message {
    /// The word "Answer" and the answer.
    pub(crate) fn answer(answer: impl ToMessage) -> Self {
        let label = ' '.to_message().then(msg!("answer")).then(' ');
        label
            .badge(Tone::Answer)
            .then(' ')
            .then(answer.to_message().strong())
    }

    /// Empty if it is not straight from the catalogues.
    pub(crate) fn key(&self) -> &str {
        match self {
            Self::Keyed(key, _) => key,
            _ => "",
        }
    }

    pub(crate) fn then(self, next: impl ToMessage) -> Self {
        Self::Joined(vec![self, next.to_message()], "")
    }

    pub(crate) fn strong(self) -> Self {
        Self::Styled(Emphasis::Strong, Box::new(self))
    }

    pub(crate) fn muted(self) -> Self {
        Self::Styled(Emphasis::Muted, Box::new(self))
    }

    pub(crate) fn optional(self) -> Self {
        Self::Styled(Emphasis::Optional, Box::new(self))
    }

    pub(crate) fn toned(self, tone: Tone) -> Self {
        Self::Styled(Emphasis::Toned(tone), Box::new(self))
    }

    pub(crate) fn key_words(self, tone: Tone) -> Self {
        Self::Styled(Emphasis::KeyWords(tone), Box::new(self))
    }

    pub(crate) fn tile(self, tone: Tone) -> Self {
        Self::Styled(Emphasis::Tile(tone), Box::new(self))
    }

    pub(crate) fn badge(self, tone: Tone) -> Self {
        Self::Styled(Emphasis::Badge(tone), Box::new(self))
    }

    pub(crate) fn list(
        items: impl IntoIterator<Item = impl ToMessage>,
        separator: &'static str,
    ) -> Self {
        Self::Joined(
            items.into_iter().map(|item| item.to_message()).collect(),
            separator,
        )
    }
}

/// What can be the value of a message's variable.
pub(crate) trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl ToMessage for Cell {
    fn to_message(&self) -> Message {
        Message::Cell(*self)
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        (**self).to_message()
    }
}

macro_rules! as_plain_text {
    ($($type:ty),*) => {
        $(impl ToMessage for $type {
            fn to_message(&self) -> Message {
                Message::Plain(self.to_string())
            }
        })*
    };
}

as_plain_text!(
    u8, u16, u32, u64, usize, i32, i64, f64, char, str, String, Size
);
as_plain_text!(std::io::Error, std::path::Display<'_>);
