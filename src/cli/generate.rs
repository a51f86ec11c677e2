use super::{Context, Failure, Outcome};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: &Args, _context: Context) -> Result<Outcome, Failure> {
    Err(Failure::Said("this command is not built yet".to_owned()))
}
