//! `gridstep trace`

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::{Context, Failure, Outcome};
use crate::input::Source;
use crate::locale::t;
use crate::trace::write_text;

#[derive(clap::Args)]
pub(super) struct Args {
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
}

pub(super) fn run(args: &Args, context: Context) -> Result<Outcome, Failure> {
    let source = Source::new(args.file.as_deref());
    let (cases, count) = if args.case.is_some() {
        let (case, count) = context.read_case_of(&source, args.case)?;
        (vec![case], count)
    } else {
        let cases = context.read(&source)?.cases;
        let count = cases.len();
        (cases, count)
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for found in cases {
        if args.case.is_none() {
            context.note_case(&source, &found);
        }
        let (case, number) = (found.case, found.number);
        if args.json {
            case.trace_json(number, &mut out)?;
        } else if count == 1 {
            write_text(&mut out, &*case, context.locale)?;
        } else {
            writeln!(
                out,
                "== {} ==",
                t!(context.locale, "trace-case", number = number, count = count)
            )?;
            write_text(&mut out, &*case, context.locale)?;
            writeln!(out)?;
        }
    }
    out.flush()?;
    Ok(Outcome::Fine)
}
