//! Runs the real binary.

use std::env;
use std::path::Path;
use std::process::Command;

/// `GRIDSTEP_BINARY` gives the full path of another build to test, such as an earlier release.
pub(crate) fn binary() -> String {
    env::var("GRIDSTEP_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_gridstep").into())
}

/// `gridstep` in a folder, without colour, logging or backtraces.
pub(crate) fn gridstep(folder: impl AsRef<Path>) -> Command {
    let mut command = Command::new(binary());
    command
        .current_dir(folder)
        .env("NO_COLOR", "1")
        .env_remove("RUST_LOG")
        .env_remove("RUST_BACKTRACE");
    command
}

pub(crate) struct Finished {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn run(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    Finished {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
