//! Judges a program's writes to its map, or to its grid of owners or of visits.
//!
//! The numbers of a board are players, with 0 for an empty cell and -1 for a wall. A grid of visits
//! does not say who took a cell. The counter that goes up with each visit usually does, and failing
//! that the true owners are assumed. Either is believed only if it agrees with the printed answer,
//! and the true owners only in a game with no wrong claim.

mod game;
mod moves;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use itertools::Itertools;

use super::engine::Wave;
use super::mistakes::Rule;
use super::{Engine, Expansion, ExpansionCase, Land};
use crate::grid::{Cell, Direction, Grid};
use crate::puzzles::judge::{Encoding, End, Judge, Play, Verdict, Write};
use crate::puzzles::{Answer, CaseRef};
use game::Game;

const EMPTY: i64 = 0;
const WALL: i64 = -1;
/// Players count from 1 or from 0, as numbers or as characters.
const OFFSETS: [i64; 4] = [0, -1, b'0' as i64, b'0' as i64 - 1];

/// Each has three players. No castle is near the first cells, so a loop that only reads or clears
/// the board does not look like play. In the last, a wall keeps one player apart, so that two claim
/// something even if a move never stops.
const SAMPLES: [(&[&str], &[u64]); 3] = [
    (
        &["..#...", "#....2", "...#..", ".1....", "....#.", "#..3.."],
        &[2, 1, 1],
    ),
    (&[".....", "....3", ".....", "2..1.", "....."], &[1, 1, 1]),
    (&[".....", "....2", "1....", "#####", "...3."], &[1, 1, 1]),
];

impl Judge for Expansion {
    fn samples(&self) -> Vec<CaseRef> {
        let cases = SAMPLES
            .iter()
            .flat_map(|(rows, speeds)| ExpansionCase::new(rows, speeds));
        cases.map(CaseRef::new).collect()
    }

    fn recognise(&self, sample: &CaseRef, writes: &[Write]) -> Option<(Encoding, usize)> {
        let start = board(sample.downcast()?);
        let on_empty = writes
            .iter()
            .filter(|write| start[write.cell] == EMPTY && write.before != write.after);
        let last_changes = on_empty.rev().unique_by(|write| write.cell);
        let (_, blank) = last_changes
            .map(|write| write.before)
            .sorted()
            .dedup_with_count()
            .max()?;
        let first = loading(&start, writes, blank);
        let is_claim = |write: &Write| {
            start[write.cell] == EMPTY && write.before == blank && write.after != blank
        };
        let first = first + writes[first..].iter().position(is_claim)?;
        let claims: Vec<_> = writes[first..]
            .iter()
            .filter(|write| is_claim(write))
            .collect();

        // Whether the first claim and most others touch a castle of the same owner.
        let spreads = |owners: &[i64], mut board: Grid<i64>| {
            let touches = |(write, &owner): (&&Write, &i64)| {
                board[write.cell] = owner;
                around(&board, write.cell).any(|cell| board[cell] == owner)
            };
            let touching: Vec<_> = claims.iter().zip(owners).map(touches).collect();
            touching[0] && touching.iter().filter(|&&is| is).count() * 2 > claims.len()
        };
        let fits = |offset: &i64| {
            let owners: Vec<_> = claims.iter().map(|write| owner(write) - offset).collect();
            let are_players = owners.iter().all(|owner| (1..=3).contains(owner));
            are_players && !owners.iter().all_equal() && spreads(&owners, start.clone())
        };
        let offset = OFFSETS.into_iter().find(fits);
        let taken = Grid::from_fn(start.size(), |cell| start[cell].min(1));
        let is_board = claims.len() > 2 && spreads(&vec![1; claims.len()], taken);
        is_board.then_some((Encoding { blank, offset }, first))
    }

    fn verdict(&self, case: &CaseRef, play: &Play) -> Option<Verdict> {
        let case: &ExpansionCase = case.downcast()?;
        let (start, players) = (board(case), case.speeds().len() as i64);
        let (mut engine, mut true_board) = (Engine::new(case.clone()), start.clone());
        let mut build = |wave: Wave| {
            for cell in wave.cells() {
                true_board[cell] = wave.player.into();
            }
        };
        while engine.step_watching(&mut build).is_some() {}

        let claims = claims(start.clone(), players, play, &true_board);
        let game = Game::judge(start, case.speeds(), play, &claims);
        let (verdict, last_board) = (game.verdict, game.board);

        let answer = |board: &Grid<i64>| {
            let count = |player| {
                board
                    .values()
                    .iter()
                    .filter(|&&owner| owner == player)
                    .count() as u64
            };
            Answer((1..=players).map(count).collect())
        };
        let own = answer(&last_board);
        let played = || {
            play.writes
                .iter()
                .filter(|write| write.pass > 0 && write.before != write.after)
        };
        let is_clean = verdict
            .writes
            .iter()
            .all(|judged| judged.is_right == Some(true))
            && verdict
                .broken
                .iter()
                .all(|found| found.rule == Rule::End.to_ref())
            && played().all(|write| true_board[write.cell] > 0);
        let is_credible = match &play.end {
            // However the cells are shared out, a wrong total is a wrong count.
            End::Finished(Some(printed)) if *printed != own => {
                is_clean && total(printed) != total(&own)
            }
            End::Finished(Some(_)) => is_clean || play.encoding.offset.is_some(),
            _ => is_clean,
        };
        let has_owners =
            play.encoding.offset.is_some() && played().all(|write| write.tally.is_none());
        let verdict = Some(verdict).filter(|_| has_owners || is_credible)?;
        verdict.conclude(
            &play.end,
            &own,
            &answer(&true_board),
            last_board == true_board,
        )
    }
}

fn total(answer: &Answer) -> u128 {
    answer.0.iter().map(|&count| u128::from(count)).sum()
}

fn board(case: &ExpansionCase) -> Grid<i64> {
    Grid::from_fn(case.size(), |cell| number(case.land(cell)))
}

pub(super) fn number(land: Land) -> i64 {
    match land {
        Land::Empty => EMPTY,
        Land::Wall => WALL,
        Land::Castle(player) => player.into(),
    }
}

pub(super) fn land(number: i64) -> Land {
    match number {
        EMPTY => Land::Empty,
        WALL => Land::Wall,
        player => Land::Castle(player as u8),
    }
}

fn around(board: &Grid<i64>, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
    let size = board.size();
    Direction::ALL
        .into_iter()
        .filter_map(move |direction| size.neighbour(cell, direction))
}

/// The empty cells within some steps of the castles, and how many steps away each is.
fn reach(board: &Grid<i64>, castles: &[Cell], steps: u64) -> HashMap<Cell, u64> {
    let (mut reached, mut wave) = (HashMap::new(), castles.to_vec());
    for step in 1..=steps {
        let next = wave.iter().flat_map(|&cell| around(board, cell));
        wave = next
            .filter(|cell| board[*cell] == EMPTY && !reached.contains_key(cell))
            .unique()
            .collect();
        reached.extend(wave.iter().map(|&cell| (cell, step)));
        if wave.is_empty() {
            break;
        }
    }
    reached
}

/// How many writes there are up to the last that makes an empty cell blank.
fn loading(start: &Grid<i64>, writes: &[Write], blank: i64) -> usize {
    let blanks =
        |write: &Write| start[write.cell] == EMPTY && write.after == blank && write.before != blank;
    writes.iter().rposition(blanks).map_or(0, |last| last + 1)
}

/// The writes that give a cell a new owner, in the numbers of a board. `guesses` has an owner for
/// each cell.
fn claims(mut board: Grid<i64>, players: i64, play: &Play, guesses: &Grid<i64>) -> Vec<Write> {
    let (Encoding { blank, offset }, mut claims) = (play.encoding, Vec::new());
    for write in &play.writes[loading(&board, play.writes, blank)..] {
        let (cell, before) = (write.cell, board[write.cell]);
        let after = offset.map_or(guesses[cell], |offset| owner(write) - offset);
        // Walls and castles are also written as the input is read, and a search may mark them as
        // visited.
        let is_play = before == EMPTY || write.pass > 0 && write.tally.is_none();
        let is_change = write.after != blank && write.after != write.before && after != before;
        if is_play && is_change && (1..=players).contains(&after) {
            board[cell] = after;
            claims.push(Write {
                before,
                after,
                ..write.clone()
            });
        }
    }
    claims
}

fn owner(write: &Write) -> i64 {
    write.tally.unwrap_or(write.after)
}
