//! Everything that gridstep says, in English or Korean.

pub(crate) mod expansion;
pub(crate) mod turret;

mod event;
mod notes;

pub(crate) use event::event;
pub(crate) use notes::stale_answer;
