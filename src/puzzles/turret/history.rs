//! A whole turret game, kept as checkpoints to replay from and a few numbers a turn.

use super::{Change, Engine, Key, Phase, Turn, TurretCase};
use crate::grid::{Cell, Grid};

/// At the largest board and K this keeps 10 MB of checkpoints, and a replay stays within a frame.
const TURNS_A_CHECKPOINT: u32 = 128;

/// What charts and events need of a turn, without replaying it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    pub(crate) strongest: u32,
    pub(crate) live: u32,
    /// Counted from the start of the game.
    pub(crate) lasers: u32,
    pub(crate) search_waves: u16,
    pub(crate) wrapped: bool,
    /// Whether the attacker, and the victim, were chosen by a key other than power.
    pub(crate) tie_breaks: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Boost,
    Strike,
    Splash,
    Repair,
}

impl Cause {
    pub(crate) fn phase(self) -> Phase {
        match self {
            Self::Boost => Phase::Attacker,
            Self::Strike | Self::Splash => Phase::Attack,
            Self::Repair => Phase::Repair,
        }
    }
}

/// A line in one turret's history. Repairs in consecutive turns share a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) cause: Cause,
    pub(crate) first_turn: u32,
    pub(crate) last_turn: u32,
    pub(crate) before: u32,
    pub(crate) by: i32,
}

impl Entry {
    /// As much of the entry as has happened by the end of a phase.
    pub(crate) fn up_to(self, turn: u32, phase: Phase) -> Option<Self> {
        let last_turn = self
            .last_turn
            .min(turn.checked_sub(u32::from(phase < self.cause.phase()))?);
        let by = self.by - (self.last_turn - last_turn) as i32;
        (last_turn >= self.first_turn).then_some(Self {
            last_turn,
            by,
            ..self
        })
    }
}

#[derive(Debug)]
pub(crate) struct History {
    case: TurretCase,
    checkpoints: Vec<Engine>,
    /// The starting board's comes first.
    summaries: Vec<Summary>,
    ledgers: Grid<Vec<Entry>>,
    peak_power: u32,
}

impl History {
    /// Plays the whole game. `go_on` hears the share that is done, and may call the recording off.
    pub(crate) fn record(case: TurretCase, mut go_on: impl FnMut(f32) -> bool) -> Option<Self> {
        let mut engine = Engine::new(&case);
        let start = Summary {
            strongest: engine.highest_power(),
            live: engine.live(),
            ..Summary::default()
        };
        let mut history = Self {
            checkpoints: vec![engine.clone()],
            summaries: vec![start],
            ledgers: Grid::filled(case.size(), Vec::new()),
            peak_power: start.strongest,
            case,
        };
        while let Some(turn) = engine.step() {
            history.add(&turn, &engine);
            if turn.number % TURNS_A_CHECKPOINT == 0 {
                history.checkpoints.push(engine.clone());
                go_on(turn.number as f32 / history.case.turns() as f32).then_some(())?;
            }
        }
        Some(history)
    }

    fn add(&mut self, turn: &Turn, after: &Engine) {
        let summary = Summary {
            strongest: after.highest_power(),
            live: after.live(),
            lasers: self.summary(turn.number - 1).lasers + u32::from(turn.is_laser()),
            search_waves: turn.search.waves(),
            wrapped: turn.attack.wraps() > 0,
            tie_breaks: [&turn.weakest, &turn.strongest]
                .map(|by| by.deciding_key().is_some_and(|key| key != Key::Power)),
        };
        self.summaries.push(summary);
        self.peak_power = self.peak_power.max(summary.strongest);
        let causes: [(Cause, &[Change]); 4] = [
            (Cause::Boost, &[turn.boost]),
            (Cause::Strike, &[turn.strike]),
            (Cause::Splash, &turn.splashes),
            (Cause::Repair, &turn.repairs),
        ];
        for (cause, changes) in causes {
            for &Change { cell, before, by } in changes {
                let ledger = &mut self.ledgers[cell];
                match ledger.last_mut() {
                    Some(run) if cause == Cause::Repair && run.cause == cause => {
                        (run.last_turn, run.by) = (turn.number, run.by + by);
                    }
                    _ => ledger.push(Entry {
                        cause,
                        first_turn: turn.number,
                        last_turn: turn.number,
                        before,
                        by,
                    }),
                }
            }
        }
    }

    pub(crate) fn case(&self) -> &TurretCase {
        &self.case
    }

    /// The turns played, which is under K if the game stopped early.
    pub(crate) fn turns(&self) -> u32 {
        self.summaries.len() as u32 - 1
    }

    /// Turn 0 is the starting board.
    pub(crate) fn summary(&self, turn: u32) -> Summary {
        self.summaries[turn as usize]
    }

    pub(crate) fn engine_after(&self, turn: u32) -> Engine {
        let mut engine = self.checkpoints[(turn / TURNS_A_CHECKPOINT) as usize].clone();
        for _ in 0..turn % TURNS_A_CHECKPOINT {
            engine.step();
        }
        engine
    }

    /// Everything that happens to one turret, in order.
    pub(crate) fn ledger(&self, cell: Cell) -> &[Entry] {
        &self.ledgers[cell]
    }

    /// The digits of the highest power at any time, or of the longest distance if that has more.
    pub(crate) fn digits(&self) -> u16 {
        self.peak_power
            .max(self.case.size().area() as u32 - 1)
            .max(1)
            .ilog10() as u16
            + 1
    }

    pub(crate) fn answer(&self) -> u32 {
        self.summary(self.turns()).strongest
    }
}
