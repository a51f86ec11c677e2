use super::{Context, Failure, Outcome};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: &Args, _context: Context) -> Result<Outcome, Failure> {
    Err(Failure::Said("this command is not built yet".to_owned()))
}

/// Opens the viewer on a file's first case, at a moment.
pub(super) fn open_at(
    _path: &std::path::Path,
    _at: crate::moment::Moment,
    context: Context,
) -> Result<Outcome, Failure> {
    run(&Args {}, context)
}
