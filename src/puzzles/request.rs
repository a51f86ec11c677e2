//! What `gen` asks a puzzle for.

use crate::limits::Limit;

/// Given values are within the judge's limits. The puzzle chooses the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Request {
    /// A place in `Generator::shapes`.
    pub(crate) shape: Option<usize>,
    pub(crate) rows: Option<usize>,
    pub(crate) cols: Option<usize>,
    /// The header's third number.
    pub(crate) third: Option<usize>,
    /// Choose the judge's largest values rather than ones small enough to read.
    pub(crate) largest: bool,
}

/// The choices that a puzzle's generator offers.
pub(crate) struct Generator {
    pub(crate) shapes: &'static [&'static str],
    pub(crate) side: Limit,
    pub(crate) third: Limit,
    /// The flag that sets the third number, without its dashes.
    pub(crate) third_flag: &'static str,
    /// The letter that the statement gives the third number.
    pub(crate) third_letter: &'static str,
}
