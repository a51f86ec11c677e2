//! Something to say, in no language yet. `Locale::say` puts it into words.

use crate::grid::{Cell, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    /// A number, a name or other text that is the same in every language.
    Plain(String),
    Cell(Cell),
    /// A key in the catalogues, and the values of its variables.
    Keyed(String, Vec<(&'static str, Message)>),
    /// Several messages with a separator between them.
    Joined(Vec<Message>, &'static str),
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
