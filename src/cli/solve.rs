//! `gridstep solve`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::{Context, Failure, Outcome};
use crate::input::Source;
use crate::messages;

#[derive(clap::Args)]
pub(super) struct Args {
    file: Option<PathBuf>,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let source = Source::new(args.file.as_deref());
    let cases = context.read(&source)?.cases;
    let mut out = BufWriter::new(io::stdout().lock());
    for case in cases {
        context.note_unjudged(&source, &case);
        let answer = case.puzzle.solve();
        if let Some(note) = messages::stale_answer(context.lang, case.saved_answer.as_ref(), &answer) {
            context.note_at(&source, case.line, &note);
        }
        writeln!(out, "{answer}")?;
    }
    out.flush()?;
    Ok(Outcome::Fine)
}
