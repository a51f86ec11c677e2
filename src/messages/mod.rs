//! Everything that gridstep says, in English or Korean.

pub(crate) mod expansion;
pub(crate) mod turret;

mod catalogue;
mod event;
mod notes;

pub(crate) use catalogue::{Lang, t};
pub(crate) use event::event;
pub(crate) use notes::{quantity, stale_answer, unjudged};
