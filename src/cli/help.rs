//! `--help` and usage errors.

use std::process::ExitCode;

pub(super) fn explain(error: &clap::Error) -> ExitCode {
    let _ = error.print();
    ExitCode::from(error.exit_code() as u8)
}
