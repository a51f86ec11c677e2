//! Starts a process, and keeps each of its runs within the limits.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::{Capture, End, Runs};
use super::cleanup::Group;
use super::{Error, Keep, Stream, cancel, os};

/// A process closes its pipes as it exits, which is noticed at once. This is for one whose child
/// holds them open, and for watching its memory.
const SLOW_POLL: Duration = Duration::from_millis(20);
const FIRST_POLL: Duration = Duration::from_micros(30);
/// How long to wait for the pipes to close once the whole group is dead.
const GRACE: Duration = Duration::from_secs(1);
const TOOL_LIMIT: Duration = Duration::from_mins(3);
/// Set for a program that should not buffer its output. Python reads it, and so does our addition
/// to C and C++.
pub(super) const UNBUFFERED: &str = "PYTHONUNBUFFERED";

/// A command that can be run many times.
#[derive(Clone, Debug)]
pub(super) struct Invocation {
    program: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(OsString, OsString)>,
    folder: Option<PathBuf>,
    max_bytes: u64,
}

pub(super) enum Exit {
    Status(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
}

pub(super) struct Output {
    pub(super) exit: Exit,
    pub(super) stdout: Stream,
    pub(super) stderr: Stream,
    pub(super) elapsed: Duration,
}

impl Output {
    pub(super) fn succeeded(&self) -> bool {
        matches!(self.exit, Exit::Status(status) if status.success())
    }
}

impl Invocation {
    pub(super) fn new(program: impl Into<OsString>) -> Self {
        Self {
            program: program.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            folder: None,
            max_bytes: u64::MAX,
        }
    }

    pub(super) fn name(&self) -> String {
        self.program.to_string_lossy().into_owned()
    }

    pub(super) fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub(super) fn args(mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arguments.extend(
            arguments
                .into_iter()
                .map(|argument| argument.as_ref().to_owned()),
        );
        self
    }

    pub(super) fn envs(mut self, variables: &[(impl AsRef<OsStr>, impl AsRef<OsStr>)]) -> Self {
        let owned = variables
            .iter()
            .map(|(name, value)| (name.into(), value.into()));
        self.variables.extend(owned);
        self
    }

    /// Works in that folder, and keeps its temporary files there.
    pub(super) fn inside(self, folder: &Path) -> Self {
        Self {
            folder: Some(folder.to_owned()),
            ..self
        }
    }

    pub(super) fn with_memory_limit(self, max_bytes: u64) -> Self {
        Self { max_bytes, ..self }
    }

    /// Runs a compiler or the like: with no input, and ample time.
    pub(super) fn run_tool(&self) -> Result<Output, Error> {
        self.run(Stdio::null(), TOOL_LIMIT, Keep::Tail)
    }

    pub(super) fn run(&self, stdin: Stdio, limit: Duration, keep: Keep) -> Result<Output, Error> {
        let process = self.start(stdin, keep, Runs::One)?;
        Ok(process.wait(limit, self.max_bytes)?.0)
    }

    pub(super) fn start(&self, stdin: Stdio, keep: Keep, runs: Runs) -> Result<Process, Error> {
        let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
        let mut command = self.command(keep);
        command.stdin(stdin).stdout(stdout_end).stderr(stderr_end);
        let group = Group::spawn(command).map_err(|cause| Error::CannotStart {
            name: self.name(),
            cause,
        })?;
        let (done, ends) = mpsc::channel();
        Ok(Process {
            group,
            stdout: Capture::start(stdout, keep, runs, done.clone())?,
            stderr: Capture::start(stderr, keep, runs, done)?,
            ends,
            waits: os::Waits::default(),
        })
    }

    fn command(&self, keep: Keep) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.variables.clone());
        command.envs([
            ("PYTHONIOENCODING", "utf-8"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("NO_COLOR", "1"),
        ]);
        command.env("RUST_BACKTRACE", "0").env_remove("FORCE_COLOR");
        match keep {
            Keep::Log => command.env(UNBUFFERED, "1"),
            Keep::Tail => command.env_remove(UNBUFFERED),
        };
        if let Some(folder) = &self.folder {
            command
                .current_dir(folder)
                .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        command
    }
}

/// A process that has been started. Dropping it kills it.
#[derive(Debug)]
pub(super) struct Process {
    group: Group,
    stdout: Capture,
    stderr: Capture,
    ends: Receiver<End>,
    /// As its last run ended.
    waits: os::Waits,
}

impl Process {
    pub(super) fn is_alive(&self) -> bool {
        matches!(self.group.try_wait(), Ok(None))
    }

    pub(super) fn peak_memory(&self) -> u64 {
        self.group.peak_memory()
    }

    /// Waits for one run to end. A process that marked the end is given back for the next.
    pub(super) fn wait(
        mut self,
        limit: Duration,
        max_bytes: u64,
    ) -> io::Result<(Output, Option<Self>)> {
        let (started, mut ends) = (Instant::now(), Vec::new());
        let exit = self.supervise(&mut ends, started, limit, max_bytes)?;
        // A run that ends late was kept waiting for a core.
        let elapsed = started.elapsed().min(limit);
        let output = |exit| Output {
            exit,
            stdout: self.stdout.take(),
            stderr: self.stderr.take(),
            elapsed,
        };
        if marked_status(&ends).is_some() {
            self.waits = os::Waits::of(self.group.id());
            return Ok((output(exit), Some(self)));
        }
        drop(self.group);
        while ends.len() < 2
            && let Ok(end) = self.ends.recv_timeout(GRACE)
        {
            ends.push(end);
        }
        let is_flooded = ends.contains(&End::Flooded);
        Ok((output(if is_flooded { Exit::Flooded } else { exit }), None))
    }

    /// `ends` gets those of the two streams as they come.
    fn supervise(
        &self,
        ends: &mut Vec<End>,
        started: Instant,
        limit: Duration,
        max_bytes: u64,
    ) -> io::Result<Exit> {
        let (mut allowed, mut pause) = (limit, FIRST_POLL);
        loop {
            cancel::ensure_wanted()?;
            if ends.len() < 2 {
                let left = allowed.saturating_sub(started.elapsed());
                ends.extend(self.ends.recv_timeout(left.clamp(FIRST_POLL, SLOW_POLL)));
            } else {
                thread::sleep(pause);
                pause = (pause + pause / 4).min(SLOW_POLL);
            }
            if ends.contains(&End::Flooded) {
                return Ok(Exit::Flooded);
            }
            // Most runs end before this, and so are not slowed by it.
            if started.elapsed() >= SLOW_POLL && self.peak_memory() > max_bytes {
                return Ok(Exit::OutOfMemory);
            }
            if let Some(status) = self.group.try_wait()?.or(marked_status(ends)) {
                return Ok(Exit::Status(status));
            }
            if started.elapsed() >= allowed {
                let waited = os::Waits::of(self.group.id()).longest_since(&self.waits);
                allowed = limit.saturating_add(waited.min(limit.saturating_mul(4)));
                if started.elapsed() >= allowed {
                    return Ok(Exit::TimedOut);
                }
            }
        }
    }
}

fn marked_status(ends: &[End]) -> Option<ExitStatus> {
    match *ends {
        [End::Marked(code), End::Marked(_)] => Some(os::exit_status(code)),
        _ => None,
    }
}
