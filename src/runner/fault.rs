//! What a program said as it crashed.

use std::process::ExitStatus;

use super::{Place, SourceFile, os};
use crate::locale::{Locale, t};
use crate::text::{clip, printable};

const LONGEST_MESSAGE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    cause: Cause,
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Said(String),
    /// A signal, or the Windows exception like it.
    Signal(&'static str),
    Status(i32),
}

impl Fault {
    pub(super) fn of_crash(status: ExitStatus, stderr: &str, source: Option<&SourceFile>) -> Self {
        let lines: Vec<&str> = stderr.lines().collect();
        let known = python(&lines)
            .or_else(|| exception(&lines))
            .or_else(|| panic(&lines));
        if let Some((message, trace)) = known {
            return Self::said(&message, &trace, source);
        }
        // The sanitizer's complaint has a line, and comes before the abort or the signal that it leads to.
        let fault = Self::of_sanitizer(stderr, source);
        let fault = fault
            .or_else(|| abort(&lines).map(|(message, trace)| Self::said(&message, &trace, source)));
        fault.unwrap_or_else(|| {
            match (
                os::signal_name(status),
                lines.iter().rfind(|line| !line.trim().is_empty()),
            ) {
                (Some(name), _) => Self {
                    cause: Cause::Signal(name),
                    place: None,
                },
                (None, Some(last)) if last.chars().any(char::is_alphabetic) => {
                    Self::said(last, &[last], source)
                }
                (None, _) => Self {
                    cause: Cause::Status(status.code().unwrap_or(-1)),
                    place: None,
                },
            }
        })
    }

    pub(super) fn of_sanitizer(stderr: &str, source: Option<&SourceFile>) -> Option<Self> {
        let (before, after) = stderr.split_once(": runtime error: ")?;
        Some(Self::said(
            after.lines().next()?,
            &[before.lines().next_back()?],
            source,
        ))
    }

    #[cfg(test)]
    pub(crate) fn of_status(status: i32) -> Self {
        Self {
            cause: Cause::Status(status),
            place: None,
        }
    }

    /// `trace` has the innermost call first.
    fn said(message: &str, trace: &[&str], source: Option<&SourceFile>) -> Self {
        let message = source.map_or_else(|| message.to_owned(), |source| source.renamed(message));
        let place = source.and_then(|source| trace.iter().find_map(|line| source.place_in(line)));
        Self {
            cause: Cause::Said(clip(&printable(message.trim()), LONGEST_MESSAGE)),
            place,
        }
    }

    /// One line, without the place: the program's own message if it gave one.
    pub(crate) fn words(&self, locale: Locale) -> String {
        match self.cause {
            Cause::Said(ref message) => message.clone(),
            Cause::Signal(
                name @ ("SIGSEGV" | "SIGBUS" | "ACCESS_VIOLATION" | "STACK_OVERFLOW"),
            ) => {
                t!(locale, "runner-bad-memory", signal = name)
            }
            Cause::Signal(name @ ("SIGFPE" | "INTEGER_DIVIDE_BY_ZERO")) => {
                t!(locale, "runner-division", signal = name)
            }
            Cause::Signal(name) => t!(locale, "runner-signal", signal = name),
            Cause::Status(status) => t!(locale, "runner-status", status = status),
        }
    }
}

/// A message, and the lines that may hold its place.
type Found<'a> = Option<(String, Vec<&'a str>)>;

fn python<'a>(lines: &[&'a str]) -> Found<'a> {
    let frame = lines
        .iter()
        .rposition(|line| line.starts_with("  File \""))?;
    let message = lines[frame..]
        .iter()
        .find(|line| !line.is_empty() && !line.starts_with(' '))?;
    Some((
        (*message).to_owned(),
        lines[..=frame].iter().rev().copied().collect(),
    ))
}

/// Java and Node give the message, then a line a call that starts with `at`.
fn exception<'a>(lines: &[&'a str]) -> Found<'a> {
    let is_frame = |line: &&str| line.starts_with("\tat ") || line.starts_with("    at ");
    let first = lines.iter().position(is_frame)?;
    let is_message = |line: &&&str| line.contains("Error") || line.contains("Exception");
    let message = lines[..first].iter().rev().take(5).find(is_message)?;
    let message = message
        .split_once("in thread \"")
        .and_then(|(_, rest)| rest.split_once("\" "))
        .map_or(*message, |s| s.1);
    Some((
        message.trim_start_matches("java.locale.").to_owned(),
        lines[first..].to_vec(),
    ))
}

fn panic<'a>(lines: &[&'a str]) -> Found<'a> {
    let at = lines
        .iter()
        .position(|line| line.contains(" panicked at "))?;
    Some(((*lines.get(at + 1)?).to_owned(), vec![lines[at]]))
}

/// A failed assertion, an uncaught C++ exception, or a Rust stack overflow.
fn abort<'a>(lines: &[&'a str]) -> Found<'a> {
    let signs = [
        "Assertion",
        "assertion",
        "terminate called",
        "terminating due to",
        "stack overflow",
    ];
    let (at, start) = (lines.iter().enumerate().rev())
        .find_map(|(at, line)| Some((at, signs.iter().find_map(|sign| line.find(sign))?)))?;
    let mut message =
        lines[at][start..].replace("terminate called after throwing an instance of ", "");
    if let Some(what) = lines
        .get(at + 1)
        .and_then(|line| line.trim().strip_prefix("what():"))
    {
        message = format!("{message}: {}", what.trim());
    }
    // The library's assertions name only its own variables, so say which container's function it was.
    if let Some(function) = library_function(&lines[at][..start]) {
        message = format!("{function}: {message}");
    }
    Some((message, vec![lines[at]]))
}

/// `vector::operator[]` from `… std::vector<_Tp, _Alloc>::operator[](size_type) [with …`.
fn library_function(signature: &str) -> Option<String> {
    let (class, function) = signature.split_once('(')?.0.rsplit_once(">::")?;
    let class = class.rsplit_once('<')?.0.rsplit("::").next()?;
    Some(format!("{class}::{function}"))
}
