//! The Fluent catalogues in `assets/messages`, and the choice between them.

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::text::printable;

/// A message in a language: `t!(lang, "key", name = value)`.
macro_rules! t {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.say(&$key, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*])
    };
}
pub(crate) use t;

macro_rules! catalogue {
    ($lang:literal) => {
        catalogue!($lang: "common" "input" "game" "viewer" "runner" "mistakes" "check" "compare" "gen" "export" "examples" "help")
    };
    ($lang:literal: $($part:literal)*) => {
        concat!($(include_str!(concat!("../../assets/messages/", $lang, "/", $part, ".ftl")), "\n"),*)
    };
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("en", catalogue!("en")));
static KOREAN: LazyLock<FluentBundle<FluentResource>> =
    LazyLock::new(|| bundle("ko", catalogue!("ko")));

fn bundle(code: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
    // Terminals draw the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable),
    );
    bundle
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Lang {
    En,
    Ko,
}

impl Lang {
    pub(crate) fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    fn of_locale(locale: &str) -> Self {
        if locale.split(['-', '_', '.']).next() == Some("ko") {
            Self::Ko
        } else {
            Self::En
        }
    }

    /// Use `t!`. Values are made printable, so a file's text can be passed as it is.
    pub(crate) fn say(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let bundle = match self {
            Self::En => &*ENGLISH,
            Self::Ko => &*KOREAN,
        };
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message for {key}");
        let Some(pattern) = pattern else {
            return key.to_owned();
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in values {
            // Fluent's numbers are floats, which would round a large speed. Only 1 needs to be one, to select `[one]`.
            let text = printable(&value.to_string());
            arguments.set(
                *name,
                if text == "1" {
                    FluentValue::from(1)
                } else {
                    text.into()
                },
            );
        }
        let mut errors = Vec::new();
        let message = bundle
            .format_pattern(pattern, Some(&arguments), &mut errors)
            .into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        message
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_locales_choose_korean() {
        assert_eq!(
            ["ko", "ko-KR", "ko_KR.UTF-8"].map(Lang::of_locale),
            [Lang::Ko; 3]
        );
        assert_eq!(
            ["", "C", "en-US", "kok-IN"].map(Lang::of_locale),
            [Lang::En; 4]
        );
    }

    #[test]
    fn values_stay_text() {
        assert_eq!(
            t!(Lang::En, "io-failed", cause = "\x1b[2J"),
            "cannot read or write: \u{fffd}[2J"
        );
    }
}
