//! Everything that gridstep says, in English or Korean.

#![allow(dead_code)]

pub(crate) mod expansion;
pub(crate) mod turret;

mod notes;

pub(crate) use notes::stale_answer;
