//! The state of a game at one position.

use super::game::{Game, History, Position, phase_of};
use crate::grid::Grid;
use crate::puzzles::expansion::{self, Incident, Move, Time};
use crate::puzzles::turret::{self, Phase, Turn};

pub(crate) enum Now<'a> {
    Turret(Box<TurretNow<'a>>),
    Expansion(ExpansionNow<'a>),
}

pub(crate) struct TurretNow<'a> {
    pub(crate) history: &'a turret::History,
    pub(crate) board: Grid<u32>,
    /// The turn being played and its latest phase. There is none at the start and at the end.
    pub(crate) playing: Option<(Turn, Phase)>,
    /// How far the laser's search has spread, between the victim phase and the attack.
    pub(crate) search_wave: Option<u16>,
    /// The game as this turn began.
    pub(crate) engine: turret::Engine,
    pub(crate) over: bool,
}

pub(crate) struct ExpansionNow<'a> {
    pub(crate) history: &'a expansion::History,
    /// The move being made. There is none at the start and at the end.
    pub(crate) playing: Option<Move>,
    /// When that move began.
    pub(crate) since: Time,
    pub(crate) time: Time,
    /// What came of the move, once it is finished.
    pub(crate) incidents: Vec<Incident>,
    pub(crate) over: bool,
}

impl<'a> Now<'a> {
    pub(super) fn new(game: &'a Game, position: Position) -> Self {
        let over = position.step == game.last_step();
        match &game.history {
            History::Turret(history) => {
                Self::Turret(Box::new(TurretNow::new(history, position, over)))
            }
            History::Expansion(history) => {
                Self::Expansion(ExpansionNow::new(history, position, over))
            }
        }
    }
}

impl<'a> TurretNow<'a> {
    fn new(history: &'a turret::History, Position { step, wave }: Position, over: bool) -> Self {
        let (turn, phase) = phase_of(step.max(1));
        let phase = if wave.is_some() { Phase::Victim } else { phase };
        let engine = history.engine_after(turn - 1);
        let playing = engine
            .clone()
            .step()
            .filter(|_| step > 0)
            .map(|turn| (turn, phase));
        let board = playing.as_ref().map_or_else(
            || engine.powers().clone(),
            |(turn, _)| turn.board_after(phase),
        );
        Self {
            history,
            board,
            playing,
            search_wave: wave.map(|wave| wave as u16),
            engine,
            over,
        }
    }

    /// The last turn that has reached the phase.
    pub(crate) fn turns_through(&self, phase: Phase) -> u32 {
        match &self.playing {
            Some((turn, latest)) => turn.number() - u32::from(*latest < phase),
            None if self.over => self.history.turns(),
            None => 0,
        }
    }

    pub(crate) fn live(&self) -> u32 {
        self.history.summary(self.turns_through(Phase::Broken)).live
    }

    pub(crate) fn strongest(&self) -> u32 {
        self.board.values().iter().copied().max().unwrap_or(0)
    }

    /// The lasers and the bombs so far.
    pub(crate) fn attacks(&self) -> (u32, u32) {
        let attacks = self.turns_through(Phase::Attack);
        let lasers = self.history.summary(attacks).lasers;
        (lasers, attacks - lasers)
    }
}

impl<'a> ExpansionNow<'a> {
    fn new(history: &'a expansion::History, Position { step, wave }: Position, over: bool) -> Self {
        let since = history.time_after(step.saturating_sub(1));
        let time = wave.map_or_else(
            || history.time_after(step.min(history.moves())),
            |wave| since + wave,
        );
        let all = history.incidents();
        let from_here = &all[all.partition_point(|&(at, _)| (at as usize) < step)..];
        let of_this_move = from_here
            .iter()
            .take_while(|&&(at, _)| at as usize == step && wave.is_none());
        let incidents = of_this_move.map(|&(_, incident)| incident).collect();
        Self {
            history,
            playing: history.get(step),
            since,
            time,
            incidents,
            over,
        }
    }

    /// The waves played so far, while the move is unfinished.
    pub(crate) fn partway(&self) -> Option<u32> {
        let waves = self.time - self.since;
        self.playing
            .and_then(|made| (waves < made.waves).then_some(waves))
    }
}
