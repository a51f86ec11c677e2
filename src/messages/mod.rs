//! Everything that gridstep says, in English or Korean.

mod notes;

pub(crate) use notes::stale_answer;
