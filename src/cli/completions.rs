//! `gridstep completions`

use std::io::{self, Write};

use clap_complete::Shell;
use itertools::Itertools;

use super::{Context, Failure, Outcome, help};
use crate::examples;
use crate::text::joined;

#[derive(clap::Args)]
pub(super) struct Args {
    shell: Shell,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    // The generator panics if a write fails, so it is kept away from a pipe that may close.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut help::described(context.locale),
        "gridstep",
        &mut script,
    );
    let script = String::from_utf8_lossy(&script).into_owned();
    let script = match args.shell {
        Shell::Zsh => with_command_or_file(&script),
        // The script gives up on a flag of the viewer whose value is still to be typed.
        Shell::Fish => script.replacen("or return\n", "or return 0\n", 1),
        Shell::PowerShell => in_ascii(&with_example_names(&script)),
        _ => script,
    };
    io::stdout().write_all(script.as_bytes())?;
    Ok(Outcome::Fine)
}

/// The generator's zsh script wants the viewer's FILE before a command, where the first word is one or the other.
fn with_command_or_file(script: &str) -> String {
    const COMMANDS: &str = "_describe -t commands 'gridstep commands' commands \"$@\"";
    let file = script
        .split_inclusive('\n')
        .find(|line| line.starts_with("'::file"))
        .unwrap_or_default();
    script
        .replacen(file, "", 1)
        .replace("$line[2]", "$line[1]")
        .replacen(COMMANDS, &format!("{COMMANDS}\n    _files"), 1)
}

/// The generator's PowerShell script completes no values, so the examples go in before its last filter.
fn with_example_names(script: &str) -> String {
    const FILTER: &str = "    $completions.Where{";
    let names = joined(
        examples::all().map(|example| format!("'{}'", example.get().name)),
        ", ",
    );
    let examples = format!(
        "    $before = @($commandElements.Where{{ $_.Extent.EndOffset -lt $cursorPosition }})[-1]
    if (\"$before\" -eq '--example') {{
        $completions = @({names}).ForEach{{ [CompletionResult]::new($_) }}
    }}
"
    );
    script.replacen(FILTER, &format!("{examples}\n{FILTER}"), 1)
}

/// PowerShell reads a command's output in the console's code page, such as 949, where UTF-8 turns into stray quotes.
/// Text that is not ASCII stands only in quoted descriptions, so each run of it becomes an expression that gives it.
fn in_ascii(script: &str) -> String {
    let runs = script.chars().chunk_by(char::is_ascii);
    let runs = runs.into_iter().map(|(is_ascii, run)| {
        let run: String = run.collect();
        if is_ascii {
            return run;
        }
        let escapes = run.encode_utf16().map(|unit| format!("\\u{unit:04X}"));
        format!("' + [regex]::Unescape('{}') + '", joined(escapes, ""))
    });
    runs.collect()
}
