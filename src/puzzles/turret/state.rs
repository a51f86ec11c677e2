//! The game at one position.

use super::{Engine, History, Phase, Turn};
use crate::grid::Grid;
use crate::puzzles::Position;

pub(super) struct State<'a> {
    pub(super) history: &'a History,
    pub(super) board: Grid<u32>,
    /// The turn being played and its latest phase. There is none at the start and at the end.
    pub(super) playing: Option<(Turn, Phase)>,
    /// How far the laser's search has spread, between the victim phase and the attack.
    pub(super) search_wave: Option<u16>,
    /// The game as this turn began.
    pub(super) engine: Engine,
    pub(super) over: bool,
}

pub(super) fn step_of(turn: u32, phase: Phase) -> usize {
    (turn as usize - 1) * Phase::ALL.len() + phase as usize + 1
}

/// The turn and phase of a step after the start.
pub(super) fn phase_of(step: usize) -> (u32, Phase) {
    let phases = Phase::ALL.len();
    (
        ((step - 1) / phases) as u32 + 1,
        Phase::ALL[(step - 1) % phases],
    )
}

impl<'a> State<'a> {
    pub(super) fn new(history: &'a History, Position { step, wave }: Position) -> Self {
        let (turn, phase) = phase_of(step.max(1));
        let phase = if wave.is_some() { Phase::Victim } else { phase };
        let engine = history.engine_after(turn - 1);
        let playing = engine
            .clone()
            .step()
            .filter(|_| step > 0)
            .map(|turn| (turn, phase));
        let board = playing.as_ref().map(|(turn, _)| turn.board_after(phase));
        Self {
            history,
            board: board.unwrap_or_else(|| engine.powers().clone()),
            playing,
            search_wave: wave.map(|wave| wave as u16),
            engine,
            over: step > history.turns() as usize * Phase::ALL.len(),
        }
    }

    /// The last turn that has reached the phase.
    pub(super) fn turns_through(&self, phase: Phase) -> u32 {
        match &self.playing {
            Some((turn, latest)) => turn.number() - u32::from(*latest < phase),
            None if self.over => self.history.turns(),
            None => 0,
        }
    }

    pub(super) fn live(&self) -> u16 {
        self.history.summary(self.turns_through(Phase::Broken)).live
    }

    pub(super) fn strongest(&self) -> u32 {
        self.board.values().iter().copied().max().unwrap_or(0)
    }
}
