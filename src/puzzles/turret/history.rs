//! A whole turret game, kept as checkpoints to replay from and a few numbers a turn.

use super::{Change, Engine, Key, Phase, Turn, TurretCase};
use crate::grid::{Cell, Grid};
use crate::puzzles::kit::Checkpoints;

/// What the chart, the log and the events need of a turn, without replaying it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    pub(crate) strongest: u32,
    pub(crate) damage: u32,
    pub(crate) live: u16,
    pub(crate) search_waves: u16,
    /// The row and column of the attacker, and of the victim. A side is at most 40.
    pub(crate) cells: [[u8; 2]; 2],
    pub(crate) by_laser: bool,
    /// The laser or the blast crossed an edge.
    pub(crate) wrapped: bool,
    /// Whether the attacker, and the victim, were chosen by a key other than power.
    pub(crate) tie_breaks: [bool; 2],
    pub(crate) repairs_any: bool,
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
    checkpoints: Checkpoints<Engine>,
    /// The starting board's comes first.
    summaries: Vec<Summary>,
    entries: Grid<Vec<Entry>>,
    peak_power: u32,
}

impl History {
    /// Plays the whole game. `on_progress` hears how much is done, from 0 to 1; returning false cancels.
    pub(crate) fn record(
        case: TurretCase,
        mut on_progress: impl FnMut(f32) -> bool,
    ) -> Option<Self> {
        let mut engine = Engine::new(&case);
        let start = Summary {
            strongest: engine.highest_power(),
            live: engine.live() as u16,
            ..Summary::default()
        };
        let mut history = Self {
            checkpoints: Checkpoints::new(&engine),
            summaries: vec![start],
            entries: Grid::filled(case.size(), Vec::new()),
            peak_power: start.strongest,
            case,
        };
        while let Some(turn) = engine.step() {
            history.add(&turn, &engine);
            if history.checkpoints.offer(turn.number, &engine) {
                on_progress(turn.number as f32 / history.case.turns() as f32).then_some(())?;
            }
        }
        Some(history)
    }

    fn add(&mut self, turn: &Turn, after: &Engine) {
        let summary = Summary {
            strongest: after.highest_power(),
            live: after.live() as u16,
            by_laser: turn.is_laser(),
            damage: turn.damage(),
            cells: [turn.attacker(), turn.victim()].map(|cell| [cell.row as u8, cell.col as u8]),
            repairs_any: !turn.repairs.is_empty(),
            search_waves: turn.search.waves(),
            wrapped: turn.attack.wraps() > 0 || turn.blast_wraps(),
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
                let entries = &mut self.entries[cell];
                match entries.last_mut() {
                    Some(run) if cause == Cause::Repair && run.cause == cause => {
                        (run.last_turn, run.by) = (turn.number, run.by + by);
                    }
                    _ => entries.push(Entry {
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
        self.checkpoints.after(turn, |engine| drop(engine.step()))
    }

    /// Everything that happens to one turret, in order.
    pub(crate) fn entries(&self, cell: Cell) -> &[Entry] {
        &self.entries[cell]
    }

    /// The digits of the highest power at any time, or of the longest distance if that has more.
    pub(crate) fn digits(&self) -> u16 {
        self.peak_power
            .max(self.case.size().area() as u32 - 1)
            .max(1)
            .ilog10() as u16
            + 1
    }
}
