//! Either puzzle's history as one run of steps. Step 0 is the starting board, and the last step is the answer.

use std::cmp::Ordering;

use super::events::Events;
use crate::grid::{Cell, Size};
use crate::moment::Moment;
use crate::puzzle::{Answer, Kind, Puzzle};
use crate::puzzles::turret::Phase;
use crate::puzzles::{expansion, turret};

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

#[derive(Debug)]
pub(super) enum History {
    Turret(turret::History),
    Expansion(expansion::History),
}

#[derive(Debug)]
pub(crate) struct Game {
    pub(super) history: History,
    events: Events,
}

pub(super) fn step_of(turn: u32, phase: Phase) -> usize {
    (turn as usize - 1) * Phase::ALL.len() + phase as usize + 1
}

/// The turn and phase of a step after the start.
pub(super) fn phase_of(step: usize) -> (u32, Phase) {
    (
        ((step - 1) / Phase::ALL.len()) as u32 + 1,
        Phase::ALL[(step - 1) % Phase::ALL.len()],
    )
}

impl Game {
    /// Plays the whole game. `go_on` hears the share that is done, and may call the recording off.
    pub(crate) fn record(puzzle: Puzzle, go_on: impl FnMut(f32) -> bool) -> Option<Self> {
        let history = match puzzle {
            Puzzle::Turret(puzzle) => History::Turret(turret::History::record(puzzle, go_on)?),
            Puzzle::Expansion(puzzle) => {
                History::Expansion(expansion::History::record(puzzle, go_on)?)
            }
        };
        Some(Self {
            events: Events::of(&history),
            history,
        })
    }

    pub(crate) fn kind(&self) -> Kind {
        match self.history {
            History::Turret(_) => Kind::Turret,
            History::Expansion(_) => Kind::Expansion,
        }
    }

    pub(crate) fn size(&self) -> Size {
        match &self.history {
            History::Turret(history) => history.case().size(),
            History::Expansion(history) => history.size(),
        }
    }

    /// The digits of the widest number that a cell ever shows.
    pub(crate) fn label_width(&self) -> u16 {
        match &self.history {
            History::Turret(history) => history.digits(),
            History::Expansion(_) => 1,
        }
    }

    pub(crate) fn answer(&self) -> Answer {
        Answer(match &self.history {
            History::Turret(history) => vec![history.answer().into()],
            History::Expansion(history) => history.answer().map(u64::from).collect(),
        })
    }

    pub(crate) fn events(&self) -> &Events {
        &self.events
    }

    /// The turns or rounds that are played.
    pub(crate) fn turns(&self) -> u32 {
        match &self.history {
            History::Turret(history) => history.turns(),
            History::Expansion(history) => history.round_of(history.moves()),
        }
    }

    pub(crate) fn last_step(&self) -> usize {
        self.end_of_turn(self.turns()) + 1
    }

    /// The last step of a turn or round. Turn 0 is the start.
    pub(crate) fn end_of_turn(&self, turn: u32) -> usize {
        match &self.history {
            History::Turret(history) => turn.min(history.turns()) as usize * Phase::ALL.len(),
            History::Expansion(history) => history.moves_until(turn, u8::MAX),
        }
    }

    pub(crate) fn turn_of(&self, step: usize) -> u32 {
        let step = step.min(self.last_step() - 1);
        match &self.history {
            History::Turret(_) => step.div_ceil(Phase::ALL.len()) as u32,
            History::Expansion(history) => history.round_of(step),
        }
    }

    /// How many places a step has to stop at before it is done.
    pub(super) fn inner_waves(&self, step: usize) -> u32 {
        if step == 0 || step >= self.last_step() {
            return 0;
        }
        match &self.history {
            History::Turret(history) => match phase_of(step) {
                (turn, Phase::Attack) => history.summary(turn).search_waves.into(),
                _ => 0,
            },
            History::Expansion(history) => {
                history.time_after(step) - history.time_after(step - 1) - 1
            }
        }
    }

    pub(super) fn partway(&self, step: usize, wave: u32) -> Position {
        Position {
            step,
            wave: (1..=self.inner_waves(step)).contains(&wave).then_some(wave),
        }
    }

    /// A moment past the end is the end, and one of the other puzzle is the end of that turn.
    pub(crate) fn position_of(&self, moment: Moment) -> Position {
        let turn = match moment {
            Moment::Start => 0,
            Moment::Phase { turn, .. }
            | Moment::Move { round: turn, .. }
            | Moment::Wave { round: turn, .. } => turn,
            Moment::End => u32::MAX,
        };
        Position::at(match (&self.history, moment) {
            _ if turn == 0 => 0,
            _ if turn > self.turns() => self.last_step(),
            (History::Turret(_), Moment::Phase { phase, .. }) => step_of(turn, phase),
            (History::Expansion(history), Moment::Move { player, .. }) => {
                history.moves_until(turn, player)
            }
            (History::Expansion(history), Moment::Wave { player, wave, .. }) => {
                let step = history.moves_until(turn, player);
                let moved = history
                    .get(step)
                    .is_some_and(|made| (made.round, made.player) == (turn, player));
                return self.partway(step, if moved { wave } else { 0 });
            }
            _ => self.end_of_turn(turn),
        })
    }

    pub(crate) fn moment_at(&self, Position { step, wave }: Position) -> Moment {
        match &self.history {
            _ if step >= self.last_step() => Moment::End,
            _ if step == 0 => Moment::Start,
            History::Turret(_) => {
                let (turn, phase) = phase_of(step);
                Moment::Phase { turn, phase }
            }
            History::Expansion(history) => history.get(step).map_or(Moment::End, |made| {
                let (round, player) = (made.round, made.player);
                wave.map_or(Moment::Move { round, player }, |wave| Moment::Wave {
                    round,
                    player,
                    wave,
                })
            }),
        }
    }

    /// The positions at which a cell changes, in order. A run of repairs counts once, at its start.
    pub(super) fn changes_of(&self, cell: Cell) -> impl Iterator<Item = Position> {
        let positions: Vec<Position> = match &self.history {
            History::Turret(history) => {
                let step = |entry: &turret::Entry| step_of(entry.first_turn, entry.cause.phase());
                history
                    .ledger(cell)
                    .iter()
                    .map(step)
                    .map(Position::at)
                    .collect()
            }
            History::Expansion(history) => history
                .claim(cell)
                .map(|claim| self.partway(claim.number, claim.wave))
                .into_iter()
                .collect(),
        };
        positions.into_iter()
    }

    /// What the chart plots at a step: the strongest power and the live turrets, or each player's castles.
    pub(crate) fn measures(&self, step: usize) -> Vec<u32> {
        match &self.history {
            History::Turret(history) => {
                let summary = history.summary(self.turn_of(step));
                vec![summary.strongest, summary.live]
            }
            History::Expansion(history) => {
                let time = history.time_after(step.min(history.moves()));
                history
                    .players()
                    .map(|player| history.castles(player, time))
                    .collect()
            }
        }
    }
}
