//! `gridstep completions`

use std::io::{self, Write};

use clap_complete::Shell;

use super::{Context, Failure, Outcome, help};
use crate::examples;

#[derive(clap::Args)]
pub(super) struct Args {
    shell: Shell,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    // The generator panics if a write fails, so it is kept away from a pipe that may close.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::described(context.lang), "gridstep", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if args.shell == Shell::PowerShell {
        script = with_example_names(&script);
    }
    io::stdout().write_all(script.as_bytes())?;
    Ok(Outcome::Fine)
}

/// The generator's PowerShell script completes no values, so the examples go in before its last filter.
fn with_example_names(script: &str) -> String {
    const FILTER: &str = "    $completions.Where{";
    let names = crate::text::joined(examples::ALL.iter().map(|example| format!("'{}'", example.name)), ", ");
    let examples = format!(
        "    $before = @($commandElements.Where{{ $_.Extent.EndOffset -lt $cursorPosition }})[-1]
    if (\"$before\" -eq '--example') {{
        $completions = @({names}).ForEach{{ [CompletionResult]::new($_) }}
    }}
"
    );
    script.replacen(FILTER, &format!("{examples}\n{FILTER}"), 1)
}
