//! A recorded game as a run of steps: five phases for each turn.

use super::state::{State, phase_of, step_of};
use super::{Entry, History, Phase, Summary, explain, inspect, view};
use crate::grid::Cell;
use crate::puzzles::{Answer, Events, Position, Replay};
use crate::view::{Block, BoardKind, Chart, Geometry, Message, StepView, Tone, msg};

impl Replay for History {
    fn geometry(&self) -> Geometry {
        Geometry {
            kind: BoardKind::Numbers,
            size: self.case().size(),
            digits: self.digits(),
        }
    }

    fn steps(&self) -> usize {
        self.turns() as usize * Phase::ALL.len()
    }

    fn turn_and_part(&self, step: usize) -> (u32, u8) {
        let (turn, phase) = phase_of(step);
        (turn, phase as u8 + 1)
    }

    fn name(&self, step: usize) -> Message {
        let (turn, phase) = phase_of(step);
        Message::list([msg!("trace-turn", turn), explain::phase_name(phase)], ", ")
    }

    fn parts(&self) -> u8 {
        Phase::ALL.len() as u8
    }

    fn waves(&self, step: usize) -> u32 {
        match phase_of(step) {
            (turn, Phase::Attack) => self.summary(turn).search_waves.into(),
            _ => 0,
        }
    }

    fn answer(&self) -> Answer {
        Answer(vec![self.summary(self.turns()).strongest.into()])
    }

    fn view(&self, position: Position) -> StepView<'_> {
        view::view(&State::new(self, position))
    }

    fn inspect(&self, position: Position, cell: Cell) -> Vec<Block> {
        inspect::inspect(&State::new(self, position), cell)
    }

    /// A run of repairs counts once, at its start.
    fn changes(&self, cell: Cell) -> Vec<Position> {
        let step = |entry: &Entry| step_of(entry.first_turn, entry.cause.phase());
        self.entries(cell)
            .iter()
            .map(step)
            .map(Position::at)
            .collect()
    }

    fn events(&self) -> Vec<Events> {
        // Each test sees the summaries before and after a turn.
        let steps = |phase, happens: fn(Summary, Summary) -> bool| {
            let turns = (1..=self.turns())
                .filter(move |&turn| happens(self.summary(turn - 1), self.summary(turn)));
            turns.map(move |turn| step_of(turn, phase) as u32)
        };
        let breaks = steps(Phase::Broken, |before, after| after.live < before.live);
        let bombs = steps(Phase::Attack, |before, after| after.lasers == before.lasers);
        let ties = itertools::merge(
            steps(Phase::Attacker, |_, after| after.tie_breaks[0]),
            steps(Phase::Victim, |_, after| after.tie_breaks[1]),
        );
        let wraps = steps(Phase::Attack, |_, after| after.wrapped);
        vec![
            Events::new(msg!("event-break"), Tone::Target, '✗', breaks),
            Events::new(msg!("event-bomb"), Tone::Area { hit: true }, '*', bombs),
            Events::new(msg!("event-tie-break"), Tone::Actor, '=', ties),
            Events::new(msg!("event-wrap"), Tone::Path, '~', wraps),
        ]
    }

    fn chart(&self) -> Chart {
        let series = vec![
            (msg!("panel-strongest"), Tone::Target),
            (msg!("panel-live"), Tone::Gain),
        ];
        Chart {
            title: msg!("chart-title-turret"),
            series,
            stacked: false,
        }
    }

    fn measures(&self, step: usize) -> Vec<u32> {
        let summary = self.summary(step.div_ceil(Phase::ALL.len()) as u32);
        vec![summary.strongest, summary.live]
    }
}
