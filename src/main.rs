//! The `gridstep` command.

fn main() -> std::process::ExitCode {
    gridstep::run()
}
