//! A recorded game as a run of steps: one for each move that claims a cell.

use super::state::State;
use super::{History, Incident, Ownership, view};
use crate::grid::{Cell, Hop};
use crate::puzzles::{Answer, Events, Position, Replay};
use crate::view::{Block, BoardKind, Chart, Geometry, Message, StepView, ToMessage, Tone, msg};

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

    fn seconds(&self, step: usize) -> f32 {
        /// A game of more moves than this takes no longer: its single moves are too small to follow.
        const READABLE_MOVES: f32 = 80.0;
        let seconds = (0.55 + 0.1 * (self.waves(step) + 1) as f32).min(3.0);
        seconds * (READABLE_MOVES / self.moves() as f32).min(1.0)
    }

    fn log_line(&self, round: u32) -> Vec<Message> {
        let steps = self.moves_until(round - 1, u8::MAX) + 1..=self.moves_until(round, u8::MAX);
        let gains = steps.clone().filter_map(|step| self.get(step)).map(|made| {
            format!("P{}", made.player)
                .to_message()
                .toned(Tone::team(made.player))
                .then(format!(" +{}", made.gain))
        });
        let first = self
            .incidents()
            .partition_point(|&(step, _)| (step as usize) < *steps.start());
        let incidents = self.incidents()[first..]
            .iter()
            .take_while(|&&(step, _)| steps.contains(&(step as usize)));
        let incidents = incidents.map(|&(_, incident)| match incident {
            Incident::Out(player) => msg!("log-out", player).toned(Tone::Target),
            Incident::TakesLead(player) => msg!("log-lead", player).toned(Tone::Actor),
            Incident::Meet(player, other) => msg!("log-meet", player, other).muted(),
        });
        vec![Message::list(gains.chain(incidents), "  ")]
    }

    fn route(&self, position: Position, cell: Cell) -> Vec<Hop> {
        let is_claimed = !self
            .ownership(cell)
            .is_empty_at(State::new(self, position).time);
        if is_claimed {
            History::route(self, cell)
        } else {
            Vec::new()
        }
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
            (_, Some((round, wave))) => {
                let castle = History::route(self, cell)
                    .first()
                    .map_or(cell, |hop| hop.from);
                msg!("inspect-claimed", player, round, wave, castle).key_words(Tone::team(player))
            }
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
                steps(|it| matches!(it, Incident::Out(_))),
            ),
            Events::new(
                msg!("event-meet"),
                Tone::Path,
                steps(|it| matches!(it, Incident::Meet(..))),
            ),
            Events::new(
                msg!("event-lead"),
                Tone::Actor,
                steps(|it| matches!(it, Incident::TakesLead(_))),
            ),
        ]
    }

    fn chart(&self) -> Chart {
        Chart {
            title: msg!("chart-title-expansion"),
            series: self.players().map(Tone::team).collect(),
        }
    }

    fn measures(&self, step: usize) -> Vec<u32> {
        let time = self.time_after(step);
        self.players()
            .map(|player| self.castles(player, time))
            .collect()
    }
}
