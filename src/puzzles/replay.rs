//! A game that has been played to its end, and can be looked at from any step.

use std::cmp::Ordering;

use super::Answer;
use crate::grid::{Cell, Hop};
use crate::view::{Block, Chart, Geometry, Message, StepView, Tone};

/// Steps count from 1. Step 0 is the starting board, and the step after the last shows the answer.
pub(crate) trait Replay: Send + Sync {
    fn geometry(&self) -> Geometry;

    /// How many steps are played.
    fn steps(&self) -> usize;

    /// The turn of a step that is played, and its part in that turn. Both count from 1.
    fn turn_and_part(&self, step: usize) -> (u32, u8);

    /// What to call a step that is played, such as "Turn 3, attack".
    fn name(&self, step: usize) -> Message;

    /// How many parts a turn has.
    fn parts(&self) -> u8;

    /// At how many waves a step that is played can be paused before it is over.
    fn waves(&self, _step: usize) -> u32 {
        0
    }

    /// How long autoplay shows a step that is played. A step in which nothing happens gets 0, and is passed over.
    fn seconds(&self, _step: usize) -> f32 {
        0.6
    }

    /// What happened in a turn, as the columns of its line in the log.
    fn log_line(&self, turn: u32) -> Vec<Message>;

    fn answer(&self) -> Answer;

    fn view(&self, position: Position) -> StepView<'_>;

    /// All about one cell.
    fn inspect(&self, position: Position, cell: Cell) -> Vec<Block>;

    /// The way by which a cell was reached, which the inspector draws.
    fn route(&self, _position: Position, _cell: Cell) -> Vec<Hop> {
        Vec::new()
    }

    /// The positions at which a cell changes, in order.
    fn changes(&self, cell: Cell) -> Vec<Position>;

    /// The kinds to mark on the timeline come first.
    fn events(&self) -> Vec<Events> {
        Vec::new()
    }

    fn chart(&self) -> Chart;

    /// The value of each of the chart's series after a step.
    fn measures(&self, step: usize) -> Vec<u32>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) step: usize,
    /// The waves played so far, when the step is only partly done.
    pub(crate) wave: Option<u32>,
}

impl Position {
    pub(crate) const fn at(step: usize) -> Self {
        Self { step, wave: None }
    }
}

impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |position: &Self| (position.step, position.wave.unwrap_or(u32::MAX));
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// One kind of step that is worth jumping to, and each time that it happens.
#[derive(Clone, Debug)]
pub(crate) struct Events {
    pub(crate) name: Message,
    pub(crate) tone: Tone,
    /// In order.
    pub(crate) steps: Vec<u32>,
}

impl Events {
    pub(crate) fn new(name: Message, tone: Tone, steps: impl Iterator<Item = u32>) -> Self {
        Self {
            name,
            tone,
            steps: steps.collect(),
        }
    }
}

/// Hears how much of a game is played, from 0 to 1. Returning false cancels the replay.
pub(crate) type OnProgress<'a> = &'a mut dyn FnMut(f32) -> bool;
