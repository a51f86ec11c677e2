//! Reads the message and the source line of a crash from standard error.

use std::process::ExitStatus;

use super::os;
use super::source::{SourceFile, SourceLine};
use crate::locale::Locale;
use crate::text::{clip, printable};
use crate::view::{Message, ToMessage, msg};

/// A message may quote a whole board.
const MAX_MESSAGE_COLUMNS: usize = 200;

/// The sanitizer's complaints about arithmetic, which a program always outlives.
const ONLY_WRONG_NUMBERS: [&str; 3] = ["integer overflow", "negation of", "shift "];

/// What a system or a virtual machine says when it cannot load a program.
const LOAD_FAILURES: [&str; 10] = [
    "DLL_NOT_FOUND",
    "ENTRYPOINT_NOT_FOUND",
    "INVALID_IMAGE_FORMAT",
    "error while loading shared libraries",
    "not found (required by",
    "Library not loaded",
    "UnsupportedClassVersionError",
    "Could not find or load main class",
    "during initialization of VM",
    "Python was not found",
];
/// They come before the program's own output, after at most a few lines of notices.
const LOAD_FAILURE_LINES: usize = 5;

/// Why a program that failed never began, if that is so.
pub(super) fn load_failure(status: ExitStatus, streams: [&str; 2]) -> Option<String> {
    let lines = streams
        .into_iter()
        .flat_map(|text| text.lines().take(LOAD_FAILURE_LINES));
    let mut lines = os::signal_name(status).into_iter().chain(lines);
    let line = lines.find(|line| LOAD_FAILURES.iter().any(|sign| line.contains(sign)))?;
    Some(clip(&printable(line.trim()), MAX_MESSAGE_COLUMNS))
}

/// A crash, or undefined behaviour that the sanitizer saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuntimeError {
    cause: Cause,
    pub(crate) place: Option<SourceLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    /// The program's own.
    Message(String),
    /// A signal, or the Windows exception like it.
    Signal(&'static str),
    Status(i32),
    /// It was stopped for using more than this many megabytes.
    Memory(u64),
}

impl RuntimeError {
    pub(super) fn of_crash(status: ExitStatus, stderr: &str, source: Option<&SourceFile>) -> Self {
        let lines: Vec<&str> = stderr.lines().collect();
        let known = python(&lines)
            .or_else(|| exception(&lines))
            .or_else(|| panic(&lines));
        if let Some((message, trace)) = known {
            return Self::of_message(&message, &trace, source);
        }
        // The sanitizer's complaint has a line. The program outlived the earlier ones, so the last is
        // the likeliest to have led to the abort or the signal.
        let is_harmless = |line: &str| ONLY_WRONG_NUMBERS.iter().any(|sign| line.contains(sign));
        let mut complaints = lines.iter().rev().filter(|line| !is_harmless(line));
        if let Some(error) = complaints.find_map(|line| Self::of_sanitizer(line, source)) {
            return error;
        }
        if let Some((message, trace)) = old_mingw_assertion(&lines).or_else(|| abort(&lines)) {
            return Self::of_message(&message, &trace, source);
        }
        let last_line = lines.iter().rfind(|line| !line.trim().is_empty());
        let cause = match (os::signal_name(status), last_line) {
            (Some(name), _) => Cause::Signal(name),
            (None, Some(last)) if last.chars().any(char::is_alphabetic) => {
                return Self::of_message(last, &[last], source);
            }
            (None, _) => Cause::Status(status.code().unwrap_or(-1)),
        };
        Self { cause, place: None }
    }

    pub(super) fn of_sanitizer(stderr: &str, source: Option<&SourceFile>) -> Option<Self> {
        let (before, after) = stderr.split_once(": runtime error: ")?;
        let (message, place) = (after.lines().next()?, before.lines().next_back()?);
        Some(Self::of_message(message, &[place], source))
    }

    pub(super) fn of_memory_limit(megabytes: u64) -> Self {
        Self {
            cause: Cause::Memory(megabytes),
            place: None,
        }
    }

    pub(crate) fn is_memory_limit(&self) -> bool {
        matches!(self.cause, Cause::Memory(_))
    }

    /// Whether the program, its library or the sanitizer said what was wrong.
    pub(crate) fn is_message(&self) -> bool {
        matches!(self.cause, Cause::Message(_))
    }

    /// Whether the two are at one line, or have one cause where a line is missing.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (&self.place, &other.place) {
            (Some(one), Some(other)) => one == other,
            _ => self.cause == other.cause,
        }
    }

    #[cfg(test)]
    pub(crate) fn of_status(status: i32) -> Self {
        Self {
            cause: Cause::Status(status),
            place: None,
        }
    }

    /// `trace` has the innermost call first.
    fn of_message(message: &str, trace: &[&str], source: Option<&SourceFile>) -> Self {
        let message = source.map_or_else(|| message.to_owned(), |source| source.renamed(message));
        let place = source.and_then(|source| trace.iter().find_map(|line| source.place_in(line)));
        Self {
            cause: Cause::Message(clip(&printable(message.trim()), MAX_MESSAGE_COLUMNS)),
            place,
        }
    }

    /// For JSON, which is never translated.
    pub(crate) fn english(&self) -> String {
        Locale::ENGLISH.say(&self.to_message())
    }
}

/// One line, without the place: the program's own message if it gave one.
impl ToMessage for RuntimeError {
    fn to_message(&self) -> Message {
        match self.cause {
            Cause::Message(ref message) => message.to_message(),
            Cause::Signal(signal) => match signal {
                "SIGSEGV" | "SIGBUS" | "ACCESS_VIOLATION" => msg!("runner-bad-memory", signal),
                "STACK_OVERFLOW" => msg!("runner-stack-overflow", signal),
                "SIGFPE" | "INTEGER_DIVIDE_BY_ZERO" => msg!("runner-division", signal),
                _ => msg!("runner-signal", signal),
            },
            Cause::Status(status) => msg!("runner-status", status),
            Cause::Memory(megabytes) => msg!("runner-memory", megabytes),
        }
    }
}

/// A message, and the lines that may hold its place.
type Traceback<'a> = Option<(String, Vec<&'a str>)>;

fn python<'a>(lines: &[&'a str]) -> Traceback<'a> {
    let frame = lines
        .iter()
        .rposition(|line| line.starts_with("  File \""))?;
    let message = lines[frame..]
        .iter()
        .find(|line| !line.is_empty() && !line.starts_with(' '))?;
    let trace = lines[..=frame].iter().rev().copied().collect();
    Some(((*message).to_owned(), trace))
}

/// Java and Node give the message, then a line a call that starts with `at`.
fn exception<'a>(lines: &[&'a str]) -> Traceback<'a> {
    let is_frame = |line: &&str| line.starts_with("\tat ") || line.starts_with("    at ");
    let first = lines.iter().position(is_frame)?;
    let is_message = |line: &&&str| line.contains("Error") || line.contains("Exception");
    let message = lines[..first].iter().rev().take(5).find(is_message)?;
    let message = message
        .split_once("in thread \"")
        .and_then(|(_, rest)| rest.split_once("\" "))
        .map_or(*message, |s| s.1);
    let message = message.trim_start_matches("java.lang.");
    Some((message.to_owned(), lines[first..].to_vec()))
}

fn panic<'a>(lines: &[&'a str]) -> Traceback<'a> {
    let at = lines
        .iter()
        .position(|line| line.contains(" panicked at "))?;
    Some(((*lines.get(at + 1)?).to_owned(), vec![lines[at]]))
}

/// It has a line for the file, and another for the expression.
fn old_mingw_assertion<'a>(lines: &[&'a str]) -> Traceback<'a> {
    let lines = &lines[lines
        .iter()
        .rposition(|line| line.ends_with("Assertion failed!"))?..];
    let expression = lines
        .iter()
        .find_map(|line| line.strip_prefix("Expression: "))?;
    Some((format!("Assertion failed: {expression}"), lines.to_vec()))
}

/// A failed assertion, an uncaught C++ exception, a spoiled heap or stack, a Rust stack overflow, or a
/// Java class with no `main`.
fn abort<'a>(lines: &[&'a str]) -> Traceback<'a> {
    let signs = [
        "Assertion",
        "assertion",
        "terminate called",
        "terminating due to",
        "stack overflow",
        "stack smashing",
        "free(): ",
        "malloc(): ",
        "realloc(): ",
        "munmap_chunk(): ",
        "double free",
        "corrupted ",
        "Main method ",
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
    // The library's assertions name only its own variables, so say which container's function it
    // was.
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
