//! `gridstep solve`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::{Context, Failure, Outcome};
use crate::input::Source;
use crate::locale::t;

/// More notes than this would push the answers off the screen.
const MAX_NOTES: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    file: Option<PathBuf>,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let (source, locale) = (Source::new(args.file.as_deref()), context.locale);
    let cases = context.read(&source)?.cases;
    let (mut out, mut notes) = (BufWriter::new(io::stdout().lock()), 0);
    for case in cases {
        let unjudged = case.case.unjudged().map(|reason| locale.say(&reason));
        let answer = case.case.solve();
        let saved = case.saved_answer.filter(|saved| *saved != answer);
        let stale = saved.map(|saved| t!(context.locale, "stale-answer", saved, ours = answer));
        for note in unjudged.into_iter().chain(stale) {
            notes += 1;
            if notes <= MAX_NOTES {
                context.note_at(&source, case.line, &note);
            }
        }
        writeln!(out, "{answer}")?;
    }
    if notes > MAX_NOTES {
        context.note(&t!(locale, "more-notes", count = notes - MAX_NOTES));
    }
    out.flush()?;
    Ok(Outcome::Fine)
}
