//! Builds the user's program once, and runs it safely from any number of threads.
//!
//! A `Spec` says what to run, `Program::prepare` builds it, and `Program::run` gives it one input.
//! Dropping the `Program` removes its temporary folder. Ctrl-C, SIGTERM and dropping the
//! `ExitGuard` end every run, and remove the folder too.

mod build;
mod cancel;
mod capture;
mod cleanup;
mod error;
mod file_input;
mod java;
mod language;
mod limits;
mod os;
mod process;
mod runtime_error;
mod shared_jvm;
mod source;
#[cfg(test)]
mod tests;
mod tools;

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use build::Builds;
pub(crate) use cancel::Cancel;
pub(crate) use capture::{Keep, Stream};
pub(crate) use cleanup::ExitGuard;
use cleanup::Scratch;
pub(crate) use error::{CompileError, Error};
pub(crate) use language::Language;
use process::{Exit, Invocation, Output};
pub(crate) use runtime_error::RuntimeError;
pub(crate) use source::{Rewritten, SourceFile, SourceLine, Standards};

use crate::puzzles::{Puzzle, PuzzleRef};
use crate::text::{joined, printable};
use crate::view::Message;

/// A run that takes this many times as long in a shared JVM is waiting for input that never comes.
const SHARED_SLOWDOWN: u32 = 10;

/// What the user asked to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Spec {
    /// A source file or an executable. It runs in a scratch folder.
    File(PathBuf),
    /// Runs as it is, in the current folder, with no shell.
    Command {
        program: OsString,
        arguments: Vec<OsString>,
    },
}

impl Spec {
    /// The name to show.
    pub(crate) fn name(&self) -> String {
        printable(&joined(self.words().map(Path::display), " "))
    }

    /// The file, or the first word of the command that names a source file.
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Command { .. } => self
                .words()
                .find(|word| Language::of(word).is_some() && word.is_file()),
        }
    }

    fn words(&self) -> impl Iterator<Item = &Path> {
        let (first, rest) = match self {
            Self::File(path) => (path.as_path(), &[][..]),
            Self::Command { program, arguments } => (Path::new(program), &arguments[..]),
        };
        std::iter::once(first).chain(rest.iter().map(Path::new))
    }
}

/// Which build of a C or C++ source, or which JVM for Java. Every other program has only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Build {
    /// With the sanitizer and the library's assertions, as far as the compiler has them. Java
    /// shares a JVM with other runs, once `Program::try_sharing` has allowed it.
    Checked,
    /// Optimised as the judge builds it: the one to time.
    Plain,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// On Linux, time spent waiting for a free core is not counted, up to four times the limit.
    pub(crate) limit: Duration,
    pub(crate) build: Build,
    pub(crate) keep: Keep,
}

impl Options {
    pub(crate) fn new(limit: Duration, build: Build, keep: Keep) -> Self {
        Self { limit, build, keep }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Termination {
    /// It exited with status 0.
    Finished,
    /// Or it was stopped for using too much memory.
    Crashed(RuntimeError),
    TimedOut,
    /// It was stopped for printing more than `Keep` allows.
    Flooded,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) termination: Termination,
    pub(crate) stdout: Stream,
    pub(crate) stderr: Stream,
    /// Wall-clock time. On a trivial input, this is the program's start-up time.
    pub(crate) elapsed: Duration,
    /// The sanitizer's first complaint. The program runs on after one, so it may come however the
    /// run ends.
    pub(crate) undefined: Option<RuntimeError>,
}

/// A program that is ready to run.
#[derive(Debug)]
pub(crate) struct Program {
    builds: Builds,
    source: Option<SourceFile>,
    scratch: Scratch,
}

impl Program {
    /// With `Build::Checked` both builds are made, at the same time. With `Build::Plain` that one
    /// serves for both.
    pub(crate) fn prepare(spec: &Spec, build: Build) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        os::set_inherited_limits();
        let name = spec.name();
        let unreadable = |cause| Error::Unreadable { name, cause };
        let (builds, source) = match spec {
            Spec::Command { program, arguments } => {
                let source = spec
                    .path()
                    .and_then(|path| SourceFile::read(path).ok().flatten());
                (
                    Builds::only(Invocation::new(program).args(arguments)),
                    source,
                )
            }
            Spec::File(path) => match SourceFile::read(path).map_err(unreadable)? {
                Some(mut source) => {
                    let tools = tools::find(source.language);
                    (
                        build::build(&mut source, tools, &scratch, build)?,
                        Some(source),
                    )
                }
                None if os::is_executable(path) => (
                    Builds::only(
                        Invocation::new(std::path::absolute(path)?).inside(&scratch.work()),
                    ),
                    None,
                ),
                None => return Err(Error::UnknownLanguage { name: spec.name() }),
            },
        };
        Ok(Self {
            builds,
            source,
            scratch,
        })
    }

    /// Builds other text in place of the source's own, with no optimisation. Messages still quote
    /// the source.
    pub(crate) fn prepare_rewritten(
        mut source: SourceFile,
        copy: Rewritten,
    ) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        os::set_inherited_limits();
        source.rewritten = Some(copy);
        let tools = tools::find(source.language);
        Ok(Self {
            builds: build::build(&mut source, tools, &scratch, Build::Plain)?,
            source: Some(source),
            scratch,
        })
    }

    /// Runs the program on one input. An error means that it could not be started at all.
    pub(crate) fn run(&self, input: &[u8], options: Options) -> Result<Run, Error> {
        self.run_with(input, options, &[])
    }

    /// `run`, with more environment variables.
    pub(crate) fn run_with(
        &self,
        input: &[u8],
        options: Options,
        variables: &[(&'static str, String)],
    ) -> Result<Run, Error> {
        let shared = self.builds.shared.as_ref();
        if let Some(jvms) = shared.filter(|it| options.build == Build::Checked && it.is_trusted()) {
            let output = jvms.run(input, options, self.megabytes() << 20, variables)?;
            return self.run_of(output, input);
        }
        // A file, as judges give: nothing blocks on a program that never reads, and `/dev/stdin`
        // can be reopened.
        let mut stdin = tempfile::tempfile_in(self.scratch.path())?;
        stdin.write_all(input)?;
        stdin.rewind()?;

        let invocation = self.builds.of(options.build).clone().envs(variables);
        let invocation = invocation.with_memory_limit(self.megabytes() << 20);
        let output = invocation.run(stdin.into(), options.limit, options.keep)?;
        self.run_of(output, input)
    }

    /// Lets later runs share JVMs, if a run in one ends and prints as `alone` did in its own. It
    /// does not when the program goes round `System.in`, for example.
    pub(crate) fn try_sharing(
        &self,
        input: &[u8],
        options: Options,
        variables: &[(&'static str, String)],
        alone: &Run,
    ) -> Result<(), Error> {
        let has_ended = matches!(
            alone.termination,
            Termination::Finished | Termination::Crashed(_)
        );
        let shared = self.builds.shared.as_ref();
        if let Some(jvms) = shared.filter(|jvms| has_ended && !jvms.is_trusted()) {
            let limit = options.limit.min(alone.elapsed * SHARED_SLOWDOWN);
            let options = Options { limit, ..options };
            let output = jvms.run(input, options, self.megabytes() << 20, variables)?;
            let run = self.run_of(output, input)?;
            if run.termination == alone.termination && run.stdout.bytes == alone.stdout.bytes {
                jvms.trust();
            }
        }
        Ok(())
    }

    fn megabytes(&self) -> u64 {
        limits::megabytes(self.language())
    }

    fn run_of(&self, mut output: Output, input: &[u8]) -> Result<Run, Error> {
        if !matches!(output.exit, Exit::Status(_)) {
            output.stdout.keep_start(input);
            output.stderr.keep_start(input);
        }

        let (stderr, source) = (output.stderr.text(), self.source.as_ref());
        let undefined = RuntimeError::of_sanitizer(&stderr, source);
        let termination = match output.exit {
            Exit::Status(status) if status.success() => Termination::Finished,
            Exit::Status(status) => {
                if let Some(cause) =
                    runtime_error::load_failure(status, [&stderr, &output.stdout.text()])
                {
                    return Err(Error::CannotLoad(cause));
                }
                Termination::Crashed(RuntimeError::of_crash(status, &stderr, source))
            }
            Exit::OutOfMemory => {
                Termination::Crashed(RuntimeError::of_memory_limit(self.megabytes()))
            }
            Exit::TimedOut => Termination::TimedOut,
            Exit::Flooded => Termination::Flooded,
        };
        let header = String::from_utf8_lossy(
            input
                .split(|&byte| byte == b'\n')
                .next()
                .unwrap_or_default(),
        );
        log::trace!("{header:?}: {termination:?} after {:?}", output.elapsed);
        Ok(Run {
            termination,
            stdout: output.stdout,
            stderr: output.stderr,
            elapsed: output.elapsed,
            undefined,
        })
    }

    /// Whether `Build::Checked` is a build of its own.
    pub(crate) fn has_checked_build(&self) -> bool {
        self.builds.checked.is_some()
    }

    /// The language of the source, or of the source that a command names.
    pub(crate) fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|source| source.language)
    }

    /// A line of the source, from 1.
    pub(crate) fn source_line(&self, number: usize) -> Option<SourceLine> {
        self.source.as_ref()?.place(number)
    }

    /// The limit for a run when `--timeout` gives none.
    pub(crate) fn default_limit(&self) -> Duration {
        limits::time(self.language())
    }

    /// What to add to a report of too much time or memory, if the judge may allow more than we did.
    pub(crate) fn caveat(&self, puzzle: Option<PuzzleRef>, limit: Duration) -> Option<Message> {
        let are_published = puzzle.is_none_or(Puzzle::has_published_limits);
        let command = self.builds.of(Build::Plain).name();
        limits::caveat(self.language(), &command, limit, are_published)
    }

    /// The line on which the source opens a file for its input. This is a guess from the text,
    /// and the line may never run, so give it as the cause only once a run has failed.
    pub(crate) fn reads_file(&self) -> Option<SourceLine> {
        self.source.as_ref().and_then(file_input::find)
    }

    /// The same for the line on which it opens a file for its output.
    pub(crate) fn writes_file(&self) -> Option<SourceLine> {
        self.source.as_ref().and_then(file_input::find_output)
    }

    /// Whether the source has this character alone in quotes.
    pub(crate) fn quotes(&self, symbol: char) -> bool {
        let code = self.source.as_ref().map(|source| source.code(true));
        let quoted = [format!("'{symbol}'"), format!("\"{symbol}\"")];
        code.is_some_and(|code| quoted.iter().any(|quoted| code.contains(quoted)))
    }
}
