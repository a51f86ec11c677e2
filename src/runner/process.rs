//! One run of one process, within its limits.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::{Capture, Closed};
use super::cleanup::Group;
use super::{Error, Keep, Stream, os};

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
        let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
        let mut command = self.command(keep);
        command.stdin(stdin).stdout(stdout_end).stderr(stderr_end);
        let group = Group::spawn(command).map_err(|cause| Error::CannotStart {
            name: self.name(),
            cause,
        })?;
        let started = Instant::now();

        let (done, closed) = mpsc::channel();
        let (stdout, stderr) = (
            Capture::start(stdout, keep, done.clone())?,
            Capture::start(stderr, keep, done)?,
        );
        let mut pipes = Pipes {
            closed,
            open: 2,
            flooded: false,
        };
        let exit = supervise(&group, &mut pipes, started, limit, self.max_bytes)?;
        let elapsed = started.elapsed();
        drop(group);
        while pipes.open > 0 && pipes.wait(GRACE) {}
        let exit = if pipes.flooded { Exit::Flooded } else { exit };
        Ok(Output {
            exit,
            stdout: stdout.take(),
            stderr: stderr.take(),
            elapsed,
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

struct Pipes {
    closed: Receiver<Closed>,
    open: u8,
    flooded: bool,
}

impl Pipes {
    /// Says whether a pipe closed in that time.
    fn wait(&mut self, time: Duration) -> bool {
        let Ok(closed) = self.closed.recv_timeout(time) else {
            return false;
        };
        self.open -= 1;
        self.flooded |= closed == Closed::Flooded;
        true
    }
}

fn supervise(
    group: &Group,
    pipes: &mut Pipes,
    started: Instant,
    limit: Duration,
    max_bytes: u64,
) -> io::Result<Exit> {
    let (mut allowed, mut pause) = (limit, FIRST_POLL);
    loop {
        if pipes.open > 0 {
            pipes.wait(
                allowed
                    .saturating_sub(started.elapsed())
                    .clamp(FIRST_POLL, SLOW_POLL),
            );
        } else {
            thread::sleep(pause);
            pause = (pause + pause / 4).min(SLOW_POLL);
        }
        if pipes.flooded {
            return Ok(Exit::Flooded);
        }
        // Most runs end before this, and so are not slowed by it.
        if started.elapsed() >= SLOW_POLL && group.peak_memory() > max_bytes {
            return Ok(Exit::OutOfMemory);
        }
        if let Some(status) = group.try_wait()? {
            return Ok(Exit::Status(status));
        }
        if started.elapsed() >= allowed {
            allowed = limit
                .saturating_add(os::time_kept_waiting(group.id()).min(limit.saturating_mul(4)));
            if started.elapsed() >= allowed {
                return Ok(Exit::TimedOut);
            }
        }
    }
}
