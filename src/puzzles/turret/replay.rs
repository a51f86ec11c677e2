//! A recorded game as a run of steps: five phases for each turn.

use super::state::{State, phase_of, step_of};
use super::{Entry, History, Phase, Summary, explain, inspect, view};
use crate::grid::Cell;
use crate::puzzles::{Answer, Events, Position, Replay};
use crate::view::{Block, BoardKind, Chart, Geometry, Message, StepView, ToMessage, Tone, msg};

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

    fn seconds(&self, step: usize) -> f32 {
        let (turn, phase) = phase_of(step);
        let (before, after) = (self.summary(turn - 1), self.summary(turn));
        let if_so = |holds: bool, seconds| if holds { seconds } else { 0.0 };
        match phase {
            Phase::Attacker => 0.8 + if_so(after.tie_breaks[0], 0.8),
            Phase::Victim => 0.6 + if_so(after.tie_breaks[1], 0.8),
            Phase::Attack if after.by_laser => {
                (0.8 + 0.07 * f32::from(after.search_waves)).min(2.0)
            }
            Phase::Attack => 1.8,
            Phase::Broken => if_so(after.live < before.live, 0.9),
            Phase::Repair => if_so(after.repairs_any, 0.5),
        }
    }

    fn log_line(&self, turn: u32) -> Vec<Message> {
        let (summary, broken) = (
            self.summary(turn),
            self.summary(turn - 1).live - self.summary(turn).live,
        );
        let [attacker, victim] = summary
            .cells
            .map(|[row, col]| Cell::new(row.into(), col.into()));
        let attack = if summary.by_laser {
            msg!("log-laser").toned(Tone::Path)
        } else {
            msg!("log-bomb").toned(Tone::Area { hit: true })
        };
        let notes = [
            (broken > 0).then(|| msg!("log-broken", count = broken).toned(Tone::Removed)),
            summary
                .tie_breaks
                .contains(&true)
                .then(|| msg!("log-tie").toned(Tone::Candidate)),
            summary.wrapped.then(|| msg!("log-wraps").muted()),
        ];
        let cells = attacker
            .to_message()
            .then(" → ".to_message().muted())
            .then(victim);
        vec![
            cells,
            attack.then(' ').then(summary.damage),
            Message::list(notes.iter().flatten(), "  "),
        ]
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
        let bombs = steps(Phase::Attack, |_, after| !after.by_laser);
        let ties = itertools::merge(
            steps(Phase::Attacker, |_, after| after.tie_breaks[0]),
            steps(Phase::Victim, |_, after| after.tie_breaks[1]),
        );
        let wraps = steps(Phase::Attack, |_, after| after.wrapped);
        vec![
            Events::new(msg!("event-break"), Tone::Target, breaks),
            Events::new(msg!("event-bomb"), Tone::Area { hit: true }, bombs),
            Events::new(msg!("event-tie-break"), Tone::Actor, ties),
            Events::new(msg!("event-wrap"), Tone::Path, wraps),
        ]
    }

    fn chart(&self) -> Chart {
        Chart {
            title: msg!("chart-title-turret"),
            series: vec![Tone::Target],
        }
    }

    fn measures(&self, step: usize) -> Vec<u32> {
        vec![
            self.summary(step.div_ceil(Phase::ALL.len()) as u32)
                .strongest,
        ]
    }
}
