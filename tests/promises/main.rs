//! What release 0.1.0 promised: its library, commands, flags, exit codes, random inputs and saved cases keep working.
//!
//! A test here may grow, but must not change. The fields of the JSON are pinned here, and its values in `tests/reports`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/solution.rs"]
mod solution;
#[path = "../terminal/mod.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
mod terminal;

mod commands;
mod json;
mod library;
mod random_inputs;
mod saved_cases;

use std::path::Path;

use terminal::Terminal;

/// `gridstep` in English, in a pseudo-terminal.
fn in_terminal(folder: impl AsRef<Path>, arguments: &str) -> Terminal {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    let mut command = terminal::command(&common::binary(), &["--lang", "en"]);
    command.args(arguments);
    command.cwd(folder.as_ref());
    Terminal::start(command, terminal::size(120, 30))
}
