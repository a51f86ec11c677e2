//! The game at one position.

use super::{History, Incident, Move, Time};
use crate::puzzles::Position;

#[derive(Clone, Copy)]
pub(super) struct State<'a> {
    pub(super) history: &'a History,
    pub(super) position: Position,
    /// The move being made. There is none at the start and at the end.
    pub(super) playing: Option<Move>,
    /// When that move began. Cells claimed since then are fresh.
    pub(super) since: Time,
    pub(super) time: Time,
    /// During motion, how much of the newest wave has yet to appear, out of 255.
    pub(super) newest_fade: Option<u8>,
}

impl<'a> State<'a> {
    pub(super) fn new(history: &'a History, position: Position) -> Self {
        let since = history.time_after(position.step.saturating_sub(1));
        let finished = history.time_after(position.step.min(history.moves()));
        let time = position.wave.map_or(finished, |wave| since + wave);
        Self {
            history,
            position,
            playing: history.get(position.step),
            since,
            time,
            newest_fade: None,
        }
    }

    pub(super) fn is_over(self) -> bool {
        self.position.step > self.history.moves()
    }

    /// What came of the move, once it is finished.
    pub(super) fn incidents(self) -> impl Iterator<Item = Incident> {
        let all = self.history.incidents().iter();
        let here = all.filter(move |&&(step, _)| Position::at(step as usize) == self.position);
        here.map(|&(_, incident)| incident)
    }
}
