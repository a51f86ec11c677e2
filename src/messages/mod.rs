//! Everything that gridstep says, in English or Korean.

mod catalogue;
mod notes;

pub(crate) use catalogue::{Lang, t};
pub(crate) use notes::{quantity, stale_answer, unjudged};
