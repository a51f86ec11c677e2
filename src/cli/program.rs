//! What `check` and `compare` share: the program to run, and its time limit.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::{Context, Failure};
use crate::locale::t;
use crate::runner::{self, Spec};
use crate::view::ToMessage;

/// A day. A longer time is surely a typing mistake.
const MAX_SECONDS: f64 = 86_400.0;

// The source is a positional argument of `check` and an option of `compare`, so each declares its own.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    timeout: Option<String>,
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Args {
    /// The source or the command, unless neither is given.
    pub(super) fn spec(
        &self,
        source: Option<&Path>,
        context: Context,
    ) -> Result<Option<Spec>, Failure> {
        match (source, self.command.split_first()) {
            (Some(_), Some(_)) => Err(Failure::Said(t!(
                context.locale,
                "runner-source-and-command"
            ))),
            (Some(source), None) => Ok(Some(Spec::File(source.to_owned()))),
            (None, Some((program, rest))) => Ok(Some(Spec::Command {
                program: program.clone(),
                arguments: rest.to_vec(),
            })),
            (None, None) => Ok(None),
        }
    }

    /// The limit that `--timeout` gives. Without one, use `Program::default_limit`.
    pub(super) fn timeout(&self, context: Context) -> Result<Option<Duration>, Failure> {
        let Some(text) = &self.timeout else {
            return Ok(None);
        };
        match seconds("--timeout", text, context)? {
            Duration::ZERO => Err(Failure::Said(t!(context.locale, "runner-zero-timeout"))),
            limit => Ok(Some(limit)),
        }
    }
}

/// Reads a flag's value: from 0 to a day, in seconds that may be fractional.
pub(super) fn seconds(flag: &str, text: &str, context: Context) -> Result<Duration, Failure> {
    let number = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let time = number
        .filter(|number| (0.0..=MAX_SECONDS).contains(number))
        .map(Duration::try_from_secs_f64);
    time.and_then(Result::ok).ok_or_else(|| {
        Failure::Said(t!(
            context.locale,
            "runner-bad-seconds",
            flag = flag,
            value = text,
            most = MAX_SECONDS
        ))
    })
}

pub(super) fn failure(error: &runner::Error, context: Context) -> Failure {
    Failure::Said(context.locale.say(&error.to_message()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Locale;

    #[test]
    fn only_sensible_seconds_are_taken() {
        let read = |text| {
            seconds(
                "--budget",
                text,
                Context {
                    locale: Locale::ENGLISH,
                    only: None,
                },
            )
            .ok()
        };
        assert_eq!(
            ["0", "0.25", "2s"].map(read),
            [0, 250, 2000].map(|ms| Some(Duration::from_millis(ms)))
        );
        assert_eq!(
            ["", "-1", "nan", "inf", "1e300", "1,5", "soon"].map(read),
            [None; 7]
        );
    }
}
