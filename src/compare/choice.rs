//! Works out when a program prints, by trying every schedule.

use super::align::{Alignment, LOOKAHEAD, Outcome, Pair};
use super::grids::Grids;
use super::likeness::Look;
use super::reading;
use super::truth::{self, Motion, Schedule, Truth};
use crate::grid::{Cell, Direction};
use crate::moment::Moment;
use crate::puzzle::{Kind, Puzzle};

/// Schedules tie only until each of their points has been seen, which takes a turn or two.
const EARLY_TURNS: u32 = 3;

/// Also settles which of the doubtful grids are boards, if a known fault can tell.
pub(super) fn choose(
    puzzle: &Puzzle,
    truth: &Truth,
    grids: &mut Grids,
    answer: Option<&str>,
) -> Option<Alignment> {
    let answer_is_right = answer.map(|theirs| theirs == truth.answer.to_string());
    let likeliest = likeliest(puzzle, truth, grids, answer_is_right);
    // Idle moves come between moves. Within a move, a repeat suggests that its "waves" are moves that fell short.
    let idles_in_move = likeliest.as_ref().is_some_and(|alignment| {
        let mut places = alignment.pairs[..alignment.right].chunk_by(|a, b| a.due == b.due);
        places.any(|pairs| pairs.len() > 1 && matches!(pairs[0].moment, Moment::Wave { .. }))
    });
    let is_open = likeliest.as_ref().is_none_or(|alignment| {
        let unread = &grids.found[alignment.pairs.last().map_or(0, |pair| pair.grid + 1)..];
        let is_right = matches!(alignment.outcome, Outcome::Complete | Outcome::AllButLast)
            && unread.iter().all(|grid| grid.look < Look::Doubtful);
        let right_moments = alignment.pairs[..alignment.right]
            .iter()
            .map(|pair| pair.moment);
        let turn = right_moments.rev().find_map(truth::turn_of).unwrap_or(0);
        let has_doubts = grids.found.iter().any(|grid| grid.look != Look::Board);
        let is_unsure = turn <= EARLY_TURNS || has_doubts && reading::is_quick(truth, turn);
        idles_in_move || is_unsure && (!is_right || answer_is_right == Some(false))
    });
    let Some(reading) = is_open
        .then(|| reading::best(puzzle, truth, grids, answer, !idles_in_move))
        .flatten()
    else {
        return likeliest;
    };
    grids.settle(&reading.boards);
    Some(Alignment::new(
        truth,
        grids,
        reading.schedule,
        reading.stalls(),
    ))
}

fn likeliest(
    puzzle: &Puzzle,
    truth: &Truth,
    grids: &Grids,
    answer_is_right: Option<bool>,
) -> Option<Alignment> {
    let answered = answer_is_right.is_some();
    let alignments = Schedule::all(truth.kind)
        .into_iter()
        .map(|schedule| Alignment::new(truth, grids, schedule, 0));
    let mut left: Vec<Alignment> = alignments
        .filter(|alignment| !alignment.pairs.is_empty())
        .collect();
    let mut narrow = |merit: &dyn Fn(&Alignment) -> i64| {
        if left.len() > 1 {
            let merits: Vec<i64> = left.iter().map(merit).collect();
            let mut is_best = merits
                .iter()
                .map(|merit| Some(merit) == merits.iter().max());
            left.retain(|_| is_best.next() == Some(true));
        }
    };
    let mut boards: Vec<usize> = (0..grids.found.len())
        .filter(|&at| grids.found[at].look >= Look::Doubtful)
        .collect();
    boards.retain(|&at| grids.found[at].print != truth.start_print);
    // A board that comes again was printed in a loop.
    let is_repeated = boards
        .iter()
        .filter(|&&at| grids.found[at].look == Look::Board)
        .count()
        > 1;
    boards.dedup_by_key(|at| grids.found[*at].print);
    let only_at_end = !is_repeated
        && matches!(boards[..], [only] if is_ending(truth, grids.cells_of(only), answered));
    let by_moves = goes_by_moves(truth, grids);

    let lacks_end = |alignment: &Alignment| {
        alignment
            .pairs
            .last()
            .is_some_and(|last| last.due + 1 < alignment.dues.len())
    };

    narrow(&|alignment| {
        let is_early = alignment
            .first_wrong()
            .is_some_and(|wrong| truth::turn_of(wrong.moment) == Some(1));
        (!is_early || by_moves != Some(!alignment.schedule.meets(Schedule::MOVE | Schedule::WAVE)))
            .into()
    });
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
    narrow(&|alignment| ((alignment.schedule == Schedule::ONLY_AT_END) == only_at_end).into());
    narrow(&|alignment| {
        (alignment.schedule != Schedule::WAVE || goes_wave_by_wave(puzzle, truth, grids, alignment))
            .into()
    });
    // With no evidence, a program prints at the end of each turn.
    narrow(&|alignment| {
        (alignment.schedule.ends_turns() || matched_dues(alignment, grids) > 0).into()
    });
    narrow(&|alignment| -i64::from(alignment.misfit));
    left.into_iter().next()
}

/// How many of the schedule's boards are in the log, each in its place. The starting board is evidence for none.
fn matched_dues(alignment: &Alignment, grids: &Grids) -> usize {
    let places = alignment.pairs.chunk_by(|a, b| a.due == b.due);
    // Any schedule can be followed by the last board, so after a wrong one that is no evidence either.
    let is_evidence = |pair: Pair| {
        pair.due > 0 && (pair.moment != Moment::End || alignment.first_wrong().is_none())
    };
    places
        .filter(|pairs| is_evidence(pairs[0]) && alignment.matches(pairs[0], grids))
        .count()
}

/// Whether the first few boards show the players growing one after another, or several at once.
fn goes_by_moves(truth: &Truth, grids: &Grids) -> Option<bool> {
    let sure = (0..grids.found.len())
        .filter(|&at| grids.found[at].look == Look::Board)
        .map(|at| grids.cells_of(at));
    let boards: Vec<&[i32]> = [&truth.start[..]]
        .into_iter()
        .chain(sure.take(2 * LOOKAHEAD))
        .collect();
    let motions: Vec<Motion> = boards
        .windows(2)
        .map(|step| Motion::between(truth.kind, step[0], step[1]))
        .collect();
    let all = motions
        .iter()
        .fold(Motion::default(), |all, &motion| all | motion);
    (all.players() > 1).then(|| motions.iter().all(|motion| motion.players() <= 1))
}

/// Whether each of the first wrong boards adds only cells that touch a castle of the board before.
fn goes_wave_by_wave(puzzle: &Puzzle, truth: &Truth, grids: &Grids, alignment: &Alignment) -> bool {
    let size = puzzle.size();
    let at = |board: &[i32], cell: Cell| board[cell.row * size.cols + cell.col];
    let boards = [&truth.start[..]]
        .into_iter()
        .chain(alignment.pairs.iter().map(|pair| grids.cells_of(pair.grid)));
    boards
        .skip(alignment.right)
        .take(LOOKAHEAD + 1)
        .collect::<Vec<_>>()
        .windows(2)
        .all(|step| {
            size.cells()
                .filter(|&cell| at(step[0], cell) != at(step[1], cell))
                .all(|cell| {
                    let mut beside = Direction::ALL
                        .into_iter()
                        .filter_map(|way| size.neighbour(cell, way));
                    beside.any(|next| at(step[0], next) == at(step[1], cell))
                })
        })
}

/// Whether a log's only board is the game's last rather than its first.
fn is_ending(truth: &Truth, board: &[i32], answered: bool) -> bool {
    let (open, moved): (usize, usize) =
        truth
            .start
            .iter()
            .zip(board)
            .fold((0, 0), |(open, moved), (&start, &now)| {
                let (is_open, has_moved) = match truth.kind {
                    Kind::Turret => (start > 0, start.abs_diff(now) > 1),
                    Kind::Expansion => (start == truth::EMPTY, start != now),
                };
                (open + usize::from(is_open), moved + usize::from(has_moved))
            });
    truth.turns() > 1 && (answered || 4 * moved > 3 * open)
}
