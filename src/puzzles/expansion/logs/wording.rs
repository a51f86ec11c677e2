//! What `compare` says of an expansion game.

use crate::grid::Cell;
use crate::puzzles::Moment;
use crate::puzzles::expansion::{ExpansionCase, History, Move, Ownership, explain};
use crate::puzzles::logs::{BoardExplanation, Schedule, Wording, WrongBoard};
use crate::view::{Message, msg};

/// Of more moves than this, only those of the players in the wrong cells are told.
const MAX_MOVES: usize = 3;

impl Wording for ExpansionCase {
    fn describe_step(&self, round: u32, player: u8, wave: Option<u32>) -> Message {
        match wave {
            Some(wave) => msg!("compare-at-wave", round, player, wave),
            None => msg!("compare-at-move", round, player),
        }
    }

    fn describe_points(&self, schedule: Schedule) -> Vec<Message> {
        match schedule {
            Schedule::WAVE => vec![msg!("compare-point-wave")],
            Schedule::PART => vec![msg!("compare-point-move")],
            _ => Vec::new(),
        }
    }

    fn explain_board(&self, wrong: &WrongBoard) -> Option<BoardExplanation> {
        let history = History::record(self.clone(), |_| true)?;
        let why = |made: Move| (None, explain::why(made, history.speed(made.player)));
        let steps = match wrong.moment.turn() {
            Some(_) => moves(&history, wrong).into_iter().map(why).collect(),
            None => vec![(None, vec![explain::ending(history.unreached())])],
        };
        let cause = Box::new(move |cell| Some(cause(&history, cell)));
        Some(BoardExplanation { cause, steps })
    }
}

/// The moves since the last right board, or else the one that is still being played.
fn moves(history: &History, wrong: &WrongBoard) -> Vec<Move> {
    let [since, last] = [wrong.since, wrong.moment].map(|moment| match moment {
        Moment::Step { turn, part, .. } => history.moves_until(turn, part),
        Moment::Start | Moment::End => 0,
    });
    let numbers = (since + 1).min(last)..=last;
    let mut moves: Vec<Move> = numbers.filter_map(|number| history.get(number)).collect();
    let is_involved = |made: &Move| {
        let owns = |cell| history.ownership(cell).owner() == made.player;
        wrong
            .cells
            .iter()
            .any(|&(cell, printed)| owns(cell) || printed == i32::from(made.player))
    };
    if moves.len() > MAX_MOVES && moves.iter().any(is_involved) {
        moves.retain(is_involved);
    }
    moves
}

fn cause(history: &History, cell: Cell) -> Message {
    let ownership = history.ownership(cell);
    match history.claim(cell).map(|claim| (claim.round, claim.wave)) {
        Some((round, wave)) => msg!(
            "compare-cause-claimed",
            player = ownership.owner(),
            round,
            wave
        ),
        None if ownership == Ownership::UNREACHED => msg!("compare-cause-unreached"),
        None => msg!("compare-cause-fixed"),
    }
}
