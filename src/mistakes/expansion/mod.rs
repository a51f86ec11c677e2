//! The expansion game as a student writes it.

mod forms;
mod moves;

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

pub(crate) use forms::{Bound, Cap, Line, Metric, Pick};

use super::{Ending, Fault, setting};
use crate::grid::{Cell, Grid};
use crate::moment::Moment;
use crate::puzzle::Answer;
use crate::puzzles::expansion::{ExpansionCase, Land};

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
    /// With distances taken once, the cells that this player's search has been to, whoever claimed them.
    seen: Option<Grid<bool>>,
}

/// Plays as a program with these faults would.
///
/// `watch` sees the start, each wave that claims a cell, each move, and the end. Moves that claim nothing are shown
/// too, so the last round is an idle one. A move that is not breadth first has no waves.
pub(crate) fn play(
    puzzle: &ExpansionCase,
    faults: &[Fault],
    mut watch: impl FnMut(Moment, &Game) -> ControlFlow<()>,
) -> Ending {
    let mut game = Game::new(puzzle, faults);
    if let Break(ending) =
        game.run(&mut |moment, game| watch(moment, game).map_break(|()| Ending::Stopped))
    {
        return ending;
    }
    let mut castles = vec![0; game.players.len()];
    for land in game.board.values() {
        if let Land::Castle(player) = land {
            castles[usize::from(player - 1)] += 1;
        }
    }
    Ending::Prints(Answer(castles))
}

type Watch<'w> = dyn FnMut(Moment, &Game) -> ControlFlow<Ending> + 'w;

impl<'a> Game<'a> {
    fn new(puzzle: &ExpansionCase, faults: &'a [Fault]) -> Self {
        let (board, size) = (puzzle.board(), puzzle.size());
        let metric = setting!(faults, Fault::StaticDistances(metric) => metric);
        let player = |(number, &speed): (u8, &u64)| {
            let mut queue: Vec<Cell> = size
                .cells()
                .filter(|&cell| board[cell] == Land::Castle(number))
                .collect();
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
            Player {
                speed,
                queue,
                seen: metric.map(|_| Grid::from_fn(size, closed)),
            }
        };
        let players: Vec<Player> = (1..).zip(puzzle.speeds()).map(player).collect();
        let mut order: Vec<u8> = (1..=players.len() as u8).collect();
        for fault in faults {
            match fault {
                Fault::ScanOrder => {
                    order.sort_by_key(|&number| {
                        board
                            .values()
                            .iter()
                            .position(|&land| land == Land::Castle(number))
                    });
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

    fn run(&mut self, watch: &mut Watch) -> ControlFlow<Ending> {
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
            let is_spent =
                setting!(self.faults, Fault::EndsWhenSpent(whose) => whose).is_some_and(|whose| {
                    let spent: Vec<bool> = self
                        .players
                        .iter()
                        .map(|player| player.queue.is_empty())
                        .collect();
                    whose.map_or(spent.contains(&true), |pick| pick.of(&spent) == Some(true))
                });
            if !goes_on || is_spent || self.has(Fault::OneRound) {
                break;
            }
        }
        if self.has(Fault::WaitsForFullBoard) && self.board.values().contains(&Land::Empty) {
            return Break(Ending::Hangs);
        }
        watch(Moment::End, self)
    }

    /// Says for each move whether it got anywhere.
    fn play_round(&mut self, round: u32, watch: &mut Watch) -> ControlFlow<Ending, Vec<bool>> {
        let interleaved = self.has(Fault::WavesInterleaved).then(|| self.interleave());
        let mut moved = Vec::with_capacity(self.order.len());
        for index in 0..self.order.len() {
            let player = self.order[index];
            moved.push(match &interleaved {
                Some(moved) => moved[index],
                None => self.play_move(player, &mut |wave, game| {
                    watch(
                        Moment::Wave {
                            round,
                            player,
                            wave,
                        },
                        game,
                    )
                })?,
            });
            watch(Moment::Move { round, player }, self)?;
            if !moved[index] && self.has(Fault::EndsAtIdleMove) {
                break;
            }
        }
        Continue(moved)
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn player(&mut self, number: u8) -> &mut Player {
        &mut self.players[usize::from(number - 1)]
    }
}
