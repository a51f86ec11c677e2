//! The model: the expansion game as a student writes it, with faults that can be switched on.

mod moves;

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use super::fault::{Fault, Metric, Pick};
use crate::grid::{Cell, Grid};
use crate::puzzles::expansion::{ExpansionCase, Land};
use crate::puzzles::mistakes::{FaultRef, Prediction, setting};
use crate::puzzles::{Answer, Moment};

/// A modelled game in progress.
pub(crate) struct Game<'a> {
    pub(crate) board: Grid<Land>,
    /// The players in the order in which they move: a round ends with the last one's move.
    pub(crate) order: Vec<u8>,
    faults: &'a [Fault],
    players: Vec<Player>,
}

struct Player {
    speed: u64,
    /// Where the next search starts.
    queue: Vec<Cell>,
    /// With distances taken once, the cells that this player's search has been to, whoever claimed
    /// them.
    seen: Option<Grid<bool>>,
}

/// Plays as a program with these faults would.
///
/// `watch` sees the start, each wave that claims a cell, each move, and the end. Moves that claim
/// nothing are shown too, so nothing is claimed in the last round. A move that is not breadth first
/// has no waves.
pub(crate) fn play(
    case: &ExpansionCase,
    faults: &[FaultRef],
    mut watch: impl FnMut(Moment, &Game) -> ControlFlow<()>,
) -> Prediction {
    let faults: Vec<Fault> = faults.iter().filter_map(|fault| fault.downcast()).collect();
    let mut game = Game::new(case, &faults);
    let watch = &mut |moment, game: &Game| watch(moment, game).map_break(|()| Prediction::Stopped);
    if let Break(prediction) = game.run(watch) {
        return prediction;
    }
    let castles = (1..=game.players.len() as u8).map(|player| game.castles(player));
    Prediction::Prints(Answer(castles.collect()))
}

/// The starting board, if the game never ends.
pub(super) fn last_board(case: &ExpansionCase, faults: &[FaultRef]) -> Grid<Land> {
    let mut board = None;
    play(case, faults, |moment, game| {
        board = (moment == Moment::End).then(|| game.board.clone());
        Continue(())
    });
    board.unwrap_or_else(|| case.board())
}

type Watch<'w> = dyn FnMut(Moment, &Game) -> ControlFlow<Prediction> + 'w;

impl<'a> Game<'a> {
    fn new(case: &ExpansionCase, faults: &'a [Fault]) -> Self {
        let (board, size) = (case.board(), case.size());
        let metric = setting!(faults, Fault::StaticDistances(metric) => metric);
        let player = |(number, &speed): (u8, &u64)| {
            let is_own = |&cell: &Cell| board[cell] == Land::Castle(number);
            let mut queue: Vec<Cell> = size.cells().filter(is_own).collect();
            if let Some(pick) = setting!(faults, Fault::OneCastle(pick) => pick) {
                queue = pick.of(&queue).into_iter().collect();
            }
            let closed = |cell| match board[cell] {
                Land::Empty => false,
                Land::Wall => true,
                Land::Castle(owner) => owner == number || metric == Some(Metric::RoundCastles),
            };
            let speed = faults.iter().fold(speed, |speed, fault| match *fault {
                Fault::SpeedCapped(cap) => speed.min(cap.on(size)),
                Fault::SpeedIgnored => 1,
                Fault::ExtraSteps(extra) => speed.saturating_add_signed(extra.into()),
                _ => speed,
            });
            let seen = metric.map(|_| Grid::from_fn(size, closed));
            Player { speed, queue, seen }
        };
        let players: Vec<Player> = (1..).zip(case.speeds()).map(player).collect();
        let mut order: Vec<u8> = (1..=players.len() as u8).collect();
        for fault in faults {
            match fault {
                Fault::ScanOrder => {
                    let first = |number| {
                        size.cells()
                            .find(|&cell| board[cell] == Land::Castle(number))
                    };
                    order.sort_by_key(|&number| first(number));
                }
                Fault::ReverseOrder => order.reverse(),
                Fault::FastestFirst => {
                    order.sort_by_key(|&number| Reverse(players[usize::from(number - 1)].speed));
                }
                _ => {}
            }
        }
        Self {
            board,
            order,
            faults,
            players,
        }
    }

    fn run(&mut self, watch: &mut Watch) -> ControlFlow<Prediction> {
        watch(Moment::Start, self)?;
        let last_round =
            setting!(self.faults, Fault::RoundsCapped(cap) => cap.on(self.board.size()) as u32);
        for round in 1..=last_round.unwrap_or(u32::MAX) {
            let moved = self.play_round(round, watch)?;
            let goes_on = match setting!(self.faults, Fault::EndsWhenStuck(whose) => whose) {
                Some(Some(pick)) => pick.of(&moved) == Some(true),
                Some(None) => !moved.contains(&false),
                None => {
                    moved.contains(&true)
                        && !(moved.contains(&false) && self.has(Fault::EndsAtIdleMove))
                }
            };
            let is_spent = |whose: Option<Pick>| {
                let spent: Vec<bool> = self
                    .players
                    .iter()
                    .map(|player| player.queue.is_empty())
                    .collect();
                whose.map_or(spent.contains(&true), |pick| pick.of(&spent) == Some(true))
            };
            let is_spent =
                setting!(self.faults, Fault::EndsWhenSpent(whose) => is_spent(whose)) == Some(true);
            if !goes_on || is_spent || self.has(Fault::OneRound) {
                break;
            }
        }
        if self.has(Fault::WaitsForFullBoard) && self.board.values().contains(&Land::Empty) {
            return Break(Prediction::Hangs);
        }
        watch(Moment::End, self)
    }

    /// Says for each move whether it reached any cell.
    fn play_round(&mut self, round: u32, watch: &mut Watch) -> ControlFlow<Prediction, Vec<bool>> {
        let interleaved = self.has(Fault::WavesInterleaved).then(|| self.interleave());
        let mut moved = Vec::with_capacity(self.order.len());
        for index in 0..self.order.len() {
            let player = self.order[index];
            moved.push(match &interleaved {
                Some(moved) => moved[index],
                None => self.play_move(player, &mut |wave, game| {
                    watch(Moment::mid_part(round, player, wave), game)
                })?,
            });
            watch(Moment::after(round, player), self)?;
            if !moved[index] && self.has(Fault::EndsAtIdleMove) {
                break;
            }
        }
        Continue(moved)
    }

    pub(super) fn castles(&self, player: u8) -> u64 {
        let lands = self.board.values().iter();
        lands.filter(|&&land| land == Land::Castle(player)).count() as u64
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn player(&mut self, number: u8) -> &mut Player {
        &mut self.players[usize::from(number - 1)]
    }
}
