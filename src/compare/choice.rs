//! Works out when a program prints, by trying every schedule.

use super::align::{Alignment, LOOKAHEAD, Outcome, Pair};
use super::grids::Grids;
use super::likeness::Look;
use super::naming::{self, Evidence, Then};
use super::truth::{self, Print, Schedule, Truth};
use crate::grid::{Cell, Direction};
use crate::puzzle::{Kind, Puzzle};

/// Schedules tie only until each of their points has been seen, which takes a turn or two.
const EARLY_TURNS: u32 = 3;

/// The schedules come likeliest first.
pub(super) fn likeliest(
    puzzle: &Puzzle,
    truth: &Truth,
    grids: &Grids,
    schedules: impl Iterator<Item = Schedule>,
    answer_is_right: Option<bool>,
) -> Option<Alignment> {
    let answered = answer_is_right.is_some();
    let alignments = schedules.map(|schedule| Alignment::new(truth, grids, schedule));
    let mut left: Vec<Alignment> = alignments.filter(|alignment| !alignment.pairs.is_empty()).collect();
    let mut narrow = |merit: &dyn Fn(&Alignment) -> i64| {
        if left.len() > 1 {
            let merits: Vec<i64> = left.iter().map(merit).collect();
            let mut is_best = merits.iter().map(|merit| Some(merit) == merits.iter().max());
            left.retain(|_| is_best.next() == Some(true));
        }
    };
    let mut boards: Vec<usize> = (0..grids.found.len()).filter(|&at| grids.found[at].look >= Look::Doubtful).collect();
    boards.retain(|&at| grids.found[at].print != truth.start_print);
    boards.dedup_by_key(|at| grids.found[*at].print);
    let only_at_end = matches!(boards[..], [only] if is_ending(truth, grids.cells_of(only), answered));

    let lacks_end =
        |alignment: &Alignment| alignment.pairs.last().is_some_and(|last| last.due + 1 < alignment.dues.len());

    narrow(&|alignment| matched_dues(alignment, grids) as i64);
    narrow(&|alignment| match alignment.outcome {
        // The wrong answer comes from a last board that this schedule has no place for.
        Outcome::Complete if answer_is_right == Some(false) && lacks_end(alignment) => 1,
        Outcome::Complete => 3,
        Outcome::AllButLast => 2,
        Outcome::Differs | Outcome::RunsOn => 1,
        Outcome::StopsEarly => 0,
    });
    narrow(&|alignment| (alignment.schedule != Schedule::ONLY_AT_END || boards.len() == 1).into());
    narrow(&|alignment| (!alignment.schedule.is_lopsided()).into());
    let is_lone = answered && boards == [grids.found.len().saturating_sub(1)];
    narrow(&|alignment| match alignment.schedule {
        Schedule::ONLY_AT_END => only_at_end.into(),
        // Even a lone last board is better compared with the first turn, if a faulty game is over by then.
        _ if is_explained(puzzle, truth, grids, alignment, is_lone) => 2,
        _ => (!only_at_end).into(),
    });
    narrow(&|alignment| (alignment.schedule != Schedule::WAVE || goes_wave_by_wave(puzzle, grids, alignment)).into());
    // With no evidence, a program prints at the end of each turn.
    narrow(&|alignment| (alignment.schedule.ends_turns() || matched_dues(alignment, grids) > 0).into());
    narrow(&|alignment| -i64::from(alignment.misfit));
    left.into_iter().next()
}

/// How many of the schedule's boards are in the log, each in its place. The starting board is evidence for none.
fn matched_dues(alignment: &Alignment, grids: &Grids) -> usize {
    let places = alignment.pairs.chunk_by(|a, b| a.due == b.due);
    places.filter(|pairs| pairs[0].due > 0 && alignment.matches(pairs[0], grids)).count()
}

/// Whether one fault, printed on this schedule, gives the first wrong board and the few after it.
fn is_explained(puzzle: &Puzzle, truth: &Truth, grids: &Grids, alignment: &Alignment, ends: bool) -> bool {
    let Some(wrong) = alignment.first_wrong() else { return false };
    let turn = truth::turn_of(alignment.due(wrong).1);
    let Some(turn) = turn.filter(|&turn| turn <= EARLY_TURNS) else { return false };
    // The same boards are asked of every schedule, whichever of them it has paired.
    let boards = grids.found.iter().enumerate().filter(|&(at, grid)| grid.look == Look::Board || at == wrong.grid);
    let mut prints: Vec<Print> = [truth.start_print].into_iter().chain(boards.map(|(_, grid)| grid.print)).collect();
    prints.dedup();
    let sure = grids.found[wrong.grid + 1..].iter().take_while(|grid| grid.look != Look::Doubtful);
    prints.truncate(wrong.due + 1 + sure.filter(|grid| grid.look == Look::Board).count().min(LOOKAHEAD));
    let turns = turn + LOOKAHEAD as u32;
    let then = if ends { Then::Ends(None) } else { Then::Anything };
    let evidence = Evidence { schedule: alignment.schedule, prints, then, turn: None, turns, all_right: false };
    naming::is_explained(puzzle, &evidence)
}

/// Whether each of the first wrong boards adds only cells that touch a castle of the board before.
fn goes_wave_by_wave(puzzle: &Puzzle, grids: &Grids, alignment: &Alignment) -> bool {
    let size = puzzle.size();
    let at = |pair: Pair, cell: Cell| grids.cells_of(pair.grid)[cell.row * size.cols + cell.col];
    alignment.pairs[alignment.right.saturating_sub(1)..].windows(2).take(LOOKAHEAD).all(|step| {
        size.cells().filter(|&cell| at(step[0], cell) != at(step[1], cell)).all(|cell| {
            let mut beside = Direction::ALL.into_iter().filter_map(|way| size.neighbour(cell, way));
            beside.any(|next| at(step[0], next) == at(step[1], cell))
        })
    })
}

/// Whether a log's only board is the game's last rather than its first.
fn is_ending(truth: &Truth, board: &[i32], answered: bool) -> bool {
    let (open, moved): (usize, usize) = truth.start.iter().zip(board).fold((0, 0), |(open, moved), (&start, &now)| {
        let (is_open, has_moved) = match truth.kind {
            Kind::Turret => (start > 0, start.abs_diff(now) > 1),
            Kind::Expansion => (start == truth::EMPTY, start != now),
        };
        (open + usize::from(is_open), moved + usize::from(has_moved))
    });
    truth.turns() > 1 && (answered || 4 * moved > 3 * open)
}
