//! Any puzzle's replay, with the arithmetic of steps, turns and events.

use std::ops::{Deref, Range};

use crate::puzzles::{Case, Events, Moment, OnProgress, Position, PuzzleRef, Replay};
use crate::view::{Message, msg};

pub(crate) struct Game {
    pub(crate) puzzle: PuzzleRef,
    replay: Box<dyn Replay>,
    pub(crate) events: Vec<Events>,
}

impl Deref for Game {
    type Target = dyn Replay;

    fn deref(&self) -> &Self::Target {
        &*self.replay
    }
}

impl Game {
    /// Plays the whole game, unless `on_progress` cancels it.
    pub(crate) fn play(case: &dyn Case, on_progress: OnProgress) -> Option<Self> {
        let replay = case.replay(on_progress)?;
        Some(Self {
            puzzle: case.puzzle(),
            events: replay.events(),
            replay,
        })
    }

    /// The turns that are played.
    pub(crate) fn turns(&self) -> u32 {
        self.turn_of(self.steps())
    }

    /// The step that shows the answer.
    pub(crate) fn last_step(&self) -> usize {
        self.steps() + 1
    }

    /// The start is in turn 0, and the answer in the last turn.
    pub(crate) fn turn_of(&self, step: usize) -> u32 {
        match step.min(self.steps()) {
            0 => 0,
            step => self.turn_and_part(step).0,
        }
    }

    pub(crate) fn end_of_turn(&self, turn: u32) -> usize {
        self.steps_until(turn, u8::MAX)
    }

    /// How many steps are played once a part of a turn is over.
    fn steps_until(&self, turn: u32, part: u8) -> usize {
        let (mut low, mut high) = (0, self.steps());
        while low < high {
            let middle = (low + high).div_ceil(2);
            if self.turn_and_part(middle) <= (turn, part) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    /// At how many waves a step can be paused before it is over.
    pub(crate) fn inner_waves(&self, step: usize) -> u32 {
        if (1..=self.steps()).contains(&step) {
            self.waves(step)
        } else {
            0
        }
    }

    /// A wave that the step does not have is the end of the step.
    pub(crate) fn partway(&self, step: usize, wave: u32) -> Position {
        Position {
            step,
            wave: (1..=self.inner_waves(step)).contains(&wave).then_some(wave),
        }
    }

    /// A moment past the last turn is the end.
    pub(crate) fn position_of(&self, moment: Moment) -> Position {
        match moment {
            Moment::Start => Position::at(0),
            Moment::Step { turn, part, wave } if turn <= self.turns() => {
                let step = self.steps_until(turn, part);
                let is_played = step > 0 && self.turn_and_part(step) == (turn, part);
                self.partway(step, wave.filter(|_| is_played).unwrap_or(0))
            }
            Moment::Step { .. } | Moment::End => Position::at(self.last_step()),
        }
    }

    pub(crate) fn moment_at(&self, Position { step, wave }: Position) -> Moment {
        match step {
            0 => Moment::Start,
            _ if step > self.steps() => Moment::End,
            _ => {
                let (turn, part) = self.turn_and_part(step);
                Moment::Step { turn, part, wave }
            }
        }
    }

    pub(crate) fn step_name(&self, step: usize) -> Message {
        match step {
            0 => msg!("trace-start"),
            _ if step > self.steps() => msg!("answer"),
            _ => self.name(step),
        }
    }

    /// Each kind of event that happens in a range of steps, with its steps there. `only` is a place in `events`.
    pub(crate) fn events_in(
        &self,
        only: Option<usize>,
        range: Range<usize>,
    ) -> impl Iterator<Item = (&Events, &[u32])> {
        let wanted = self
            .events
            .iter()
            .enumerate()
            .filter(move |&(kind, _)| only.is_none_or(|only| only == kind));
        wanted.filter_map(move |(_, events)| {
            let before = |end: usize| events.steps.partition_point(|&step| (step as usize) < end);
            let steps = events.steps.get(before(range.start)..before(range.end))?;
            (!steps.is_empty()).then_some((events, steps))
        })
    }
}
