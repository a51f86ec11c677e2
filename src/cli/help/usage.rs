//! clap's usage errors, put into words again from their parts.

use std::error::Error;
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::messages::{Lang, t};

pub(super) fn words(lang: Lang, error: &clap::Error) -> String {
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
        ErrorKind::UnknownArgument => t!(lang, "usage-unknown", arg = arg),
        ErrorKind::InvalidSubcommand => t!(
            lang,
            "usage-unknown",
            arg = part(ContextKind::InvalidSubcommand)
        ),
        ErrorKind::MissingRequiredArgument => t!(lang, "usage-missing", arg = arg),
        ErrorKind::ArgumentConflict if arg == other => t!(lang, "usage-twice", arg = arg),
        ErrorKind::ArgumentConflict => t!(lang, "usage-conflict", arg = arg, other = other),
        ErrorKind::InvalidValue if value.is_empty() => t!(lang, "usage-no-value", arg = arg),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            t!(lang, "usage-bad-value", arg = arg, value = value)
        }
        ErrorKind::TooManyValues => t!(lang, "usage-extra-value", arg = arg, value = value),
        ErrorKind::InvalidUtf8 => t!(lang, "usage-not-text"),
        kind => t!(lang, "usage-other", cause = kind),
    }];
    lines.extend(error.source().map(|cause| number_wanted(lang, cause)));
    if !choices.is_empty() {
        lines.push(t!(lang, "usage-choices", choices = choices));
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
            .map(|guess| t!(lang, "usage-guess", guess = guess)),
    );
    if error.kind() == ErrorKind::UnknownArgument && !arg.starts_with('-') {
        lines.push(t!(lang, "usage-one-file"));
    }
    lines.join("\n  ")
}

/// Only numbers are parsed by clap, so whatever is no error of syntax is one of range.
fn number_wanted(lang: Lang, cause: &(dyn Error + 'static)) -> String {
    match cause
        .downcast_ref::<ParseIntError>()
        .map(ParseIntError::kind)
    {
        Some(IntErrorKind::Zero) => t!(lang, "usage-from-one"),
        Some(IntErrorKind::Empty | IntErrorKind::InvalidDigit) => t!(lang, "usage-whole-number"),
        None if cause.is::<ParseFloatError>() => t!(lang, "usage-number"),
        _ => t!(lang, "usage-out-of-range"),
    }
}
