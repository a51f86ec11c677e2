//! clap's usage errors, put into words again from their parts.

use std::error::Error;
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::locale::{Locale, t};

pub(super) fn words(locale: Locale, error: &clap::Error) -> String {
    let part = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => text.clone(),
        Some(ContextValue::Strings(texts)) => texts.join(", "),
        _ => String::new(),
    };
    let [arg, value, choices, other] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::ValidValue,
        ContextKind::PriorArg,
    ]
    .map(part);
    let mut lines = vec![match error.kind() {
        ErrorKind::UnknownArgument => t!(locale, "usage-unknown", arg = arg),
        ErrorKind::InvalidSubcommand => t!(
            locale,
            "usage-unknown",
            arg = part(ContextKind::InvalidSubcommand)
        ),
        ErrorKind::MissingRequiredArgument => t!(locale, "usage-missing", arg = arg),
        ErrorKind::ArgumentConflict if arg == other => t!(locale, "usage-twice", arg = arg),
        ErrorKind::ArgumentConflict => t!(locale, "usage-conflict", arg = arg, other = other),
        ErrorKind::InvalidValue if value.is_empty() => t!(locale, "usage-no-value", arg = arg),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            t!(locale, "usage-bad-value", arg = arg, value = value)
        }
        ErrorKind::TooManyValues => t!(locale, "usage-extra-value", arg = arg, value = value),
        ErrorKind::InvalidUtf8 => t!(locale, "usage-not-text"),
        kind => t!(locale, "usage-other", cause = kind.to_string()),
    }];
    lines.extend(error.source().map(|cause| number_wanted(locale, cause)));
    if !choices.is_empty() {
        lines.push(t!(locale, "usage-choices", choices = choices));
    }
    let guesses = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
        ContextKind::SuggestedSubcommand,
    ]
    .map(part);
    lines.extend(
        guesses
            .iter()
            .filter(|guess| !guess.is_empty())
            .map(|guess| t!(locale, "usage-guess", guess = guess)),
    );
    if error.kind() == ErrorKind::UnknownArgument && !arg.starts_with('-') {
        lines.push(t!(locale, "usage-one-file"));
    }
    lines.join("\n  ")
}

/// Only numbers are parsed by clap, so whatever is no error of syntax is one of range.
fn number_wanted(locale: Locale, cause: &(dyn Error + 'static)) -> String {
    match cause
        .downcast_ref::<ParseIntError>()
        .map(ParseIntError::kind)
    {
        Some(IntErrorKind::Zero) => t!(locale, "usage-from-one"),
        Some(IntErrorKind::Empty | IntErrorKind::InvalidDigit) => t!(locale, "usage-whole-number"),
        None if cause.is::<ParseFloatError>() => t!(locale, "usage-number"),
        _ => t!(locale, "usage-out-of-range"),
    }
}
