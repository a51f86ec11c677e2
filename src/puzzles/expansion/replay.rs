//! A recorded game as a run of steps: one for each move that claims a cell.

use super::state::State;
use super::{History, Incident, Ownership, view};
use crate::grid::Cell;
use crate::puzzles::{Answer, Events, Position, Replay};
use crate::view::{Block, BoardKind, Chart, Geometry, Message, StepView, Tone, msg};

impl Replay for History {
    fn geometry(&self) -> Geometry {
        Geometry {
            kind: BoardKind::Regions,
            size: self.size(),
            digits: 1,
        }
    }

    fn steps(&self) -> usize {
        self.moves()
    }

    fn turn_and_part(&self, step: usize) -> (u32, u8) {
        (self.records[step - 1].round, self.records[step - 1].player)
    }

    fn name(&self, step: usize) -> Message {
        let (round, player) = self.turn_and_part(step);
        msg!("trace-move", round, player)
    }

    fn parts(&self) -> u8 {
        self.players().count() as u8
    }

    fn waves(&self, step: usize) -> u32 {
        self.time_after(step) - self.time_after(step - 1) - 1
    }

    fn answer(&self) -> Answer {
        Answer(
            self.measures(self.moves())
                .into_iter()
                .map(u64::from)
                .collect(),
        )
    }

    fn view(&self, position: Position) -> StepView<'_> {
        view::view(State::new(self, position))
    }

    fn inspect(&self, position: Position, cell: Cell) -> Vec<Block> {
        let (ownership, time) = (self.ownership(cell), State::new(self, position).time);
        let player = ownership.owner();
        let what = match (
            ownership,
            self.claim(cell).map(|claim| (claim.round, claim.wave)),
        ) {
            (Ownership::WALL, _) => msg!("inspect-wall"),
            (Ownership::UNREACHED, _) => msg!("inspect-unreachable"),
            (_, None) => msg!("inspect-first-castle", player),
            (_, Some((round, wave))) if ownership.is_empty_at(time) => {
                msg!("inspect-to-be-claimed", player, round, wave)
            }
            (_, Some((round, wave))) => msg!("inspect-claimed", player, round, wave),
        };
        let frontier = self
            .is_frontier(cell, time)
            .then(|| msg!("inspect-frontier").muted());
        [what]
            .into_iter()
            .chain(frontier)
            .map(Block::Text)
            .collect()
    }

    fn changes(&self, cell: Cell) -> Vec<Position> {
        let position = self.claim(cell).map(|claim| Position {
            step: claim.number,
            wave: Some(claim.wave).filter(|&wave| wave <= self.waves(claim.number)),
        });
        position.into_iter().collect()
    }

    fn events(&self) -> Vec<Events> {
        let steps = |is_wanted: fn(&Incident) -> bool| {
            let wanted = self
                .incidents()
                .iter()
                .filter(move |(_, incident)| is_wanted(incident));
            wanted.map(|&(step, _)| step)
        };
        vec![
            Events::new(
                msg!("event-out"),
                Tone::Target,
                '✗',
                steps(|it| matches!(it, Incident::Out(_))),
            ),
            Events::new(
                msg!("event-meet"),
                Tone::Path,
                '+',
                steps(|it| matches!(it, Incident::Meet(..))),
            ),
            Events::new(
                msg!("event-lead"),
                Tone::Actor,
                '▴',
                steps(|it| matches!(it, Incident::TakesLead(_))),
            ),
        ]
    }

    fn chart(&self) -> Chart {
        let series = self
            .players()
            .map(|player| (view::badge(player), Tone::team(player)));
        Chart {
            title: msg!("chart-title-expansion"),
            series: series.collect(),
            stacked: true,
        }
    }

    fn measures(&self, step: usize) -> Vec<u32> {
        let time = self.time_after(step);
        self.players()
            .map(|player| self.castles(player, time))
            .collect()
    }
}
