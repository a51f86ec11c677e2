//! Works out when a program prints, by trying every schedule.

use std::cmp::Reverse;

use itertools::Itertools;

use super::align::{Alignment, Coverage, LOOKAHEAD};
use super::expected::Expected;
use super::fault_match;
use super::grids::{Grids, LogGrid};
use crate::puzzles::Moment;
use crate::puzzles::logs::{GridClass, Schedule};

/// Schedules tie only until each of their points has been seen, which takes a turn or two.
const EARLY_TURNS: u32 = 3;

/// Gives nothing if no grid is a board. Also settles which of the doubtful grids are boards, if a
/// known fault can tell.
pub(super) fn choose(
    expected: &Expected,
    grids: &mut Grids,
    answer: Option<&str>,
) -> Option<Alignment> {
    let answer_is_right = expected.is_answer(answer);
    let likeliest = likeliest(expected, grids, answer_is_right);
    // A board can repeat between parts, but not within one. There, the "waves" are really whole
    // parts that fell short.
    let repeats_mid_part = likeliest.as_ref().is_some_and(|alignment| {
        let mut groups = alignment.right_pairs().chunk_by(|a, b| a.due == b.due);
        groups.any(|pairs| pairs.len() > 1 && pairs[0].moment.is_mid_part())
    });
    let is_in_doubt = |alignment| is_in_doubt(alignment, expected, grids, answer_is_right);
    if !repeats_mid_part && !likeliest.as_ref().is_none_or(is_in_doubt) {
        return likeliest;
    }
    let Some(found) = fault_match::best(expected, grids, answer, !repeats_mid_part) else {
        return likeliest;
    };
    grids.settle(&found.boards);
    let alignment = Alignment::new(expected, grids, found.schedule, found.idle_starts());
    // A faulty program may give the log's answer and print no board at all.
    (!alignment.pairs.is_empty())
        .then_some(alignment)
        .or(likeliest)
}

/// Whether something is wrong, and too little was right before it to be sure of the schedule and
/// the boards.
fn is_in_doubt(
    alignment: &Alignment,
    expected: &Expected,
    grids: &Grids,
    answer_is_right: Option<bool>,
) -> bool {
    let unread = &grids.found[alignment.pairs.last().map_or(0, |pair| pair.grid + 1)..];
    let is_covered = matches!(
        alignment.coverage,
        Coverage::Complete | Coverage::AllButLast
    );
    let boards_are_right = is_covered && !unread.iter().any(LogGrid::may_be_board);
    let mut right = alignment.right_pairs().iter().rev();
    let turn = right.find_map(|pair| pair.moment.turn()).unwrap_or(0);
    let has_other_grids = grids
        .found
        .iter()
        .any(|grid| grid.class != GridClass::Board);
    let is_early = turn <= EARLY_TURNS || has_other_grids && fault_match::is_quick(expected, turn);
    is_early && (!boards_are_right || answer_is_right == Some(false))
}

/// Each test keeps the schedules that do best at it. Of those that are left, the puzzle's first is
/// taken.
fn likeliest(
    expected: &Expected,
    grids: &Grids,
    answer_is_right: Option<bool>,
) -> Option<Alignment> {
    let rules = expected.rules;
    let schedules = rules.schedules().into_iter();
    let mut left = schedules
        .map(|schedule| Alignment::new(expected, grids, schedule, 0))
        .collect_vec();
    left.retain(|alignment| !alignment.pairs.is_empty());

    let is_sure = |at: &usize| grids.found[*at].class == GridClass::Board;
    let sure = (0..grids.found.len()).filter(is_sure).take(2 * LOOKAHEAD);
    let first_boards = [&expected.start[..]]
        .into_iter()
        .chain(sure.map(|at| grids.cells_of(at)));
    let first_changes = first_boards
        .tuple_windows()
        .map(|(a, b)| expected.changes_between(a, b))
        .collect_vec();
    keep_best(&mut left, "what its first boards change", |alignment| {
        let fails_at_once = alignment
            .first_wrong()
            .and_then(|wrong| wrong.moment.turn())
            == Some(1);
        !(fails_at_once && rules.rules_out(alignment.schedule, &first_changes))
    });
    keep_best(&mut left, "the boards that match", |alignment| {
        matched(alignment, grids)
    });
    keep_best(&mut left, "how much it covers", |alignment| {
        // A wrong answer may come from a last board that this schedule has no place for.
        let lacks_end = alignment
            .pairs
            .last()
            .is_some_and(|last| last.due + 1 < alignment.dues.len());
        match alignment.coverage {
            Coverage::Complete if !(lacks_end && answer_is_right == Some(false)) => 3,
            Coverage::AllButLast => 2,
            Coverage::Complete | Coverage::Differs | Coverage::RunsOn => 1,
            Coverage::StopsEarly => 0,
        }
    });

    let later = grids
        .possible_boards()
        .filter(|(_, grid)| grid.hash != expected.start_hash);
    let lone = later
        .clone()
        .dedup_by(|a, b| a.1.hash == b.1.hash)
        .exactly_one()
        .ok();
    // A board that comes again was printed in a loop.
    let is_repeated = later.filter(|(at, _)| is_sure(at)).count() > 1;
    let is_late = |(at, _)| {
        answer_is_right.is_some() || rules.is_late_board(&expected.start, grids.cells_of(at))
    };
    let seems_only_at_end = !is_repeated && expected.turns() > 1 && lone.is_some_and(is_late);
    let is_only_at_end = |alignment: &Alignment| alignment.schedule == Schedule::ONLY_AT_END;
    keep_best(&mut left, "the number of boards", |alignment| {
        !is_only_at_end(alignment) || lone.is_some()
    });
    keep_best(&mut left, "printing in every turn", |alignment| {
        !rules.is_conditional(alignment.schedule)
    });
    keep_best(&mut left, "its only board", |alignment| {
        is_only_at_end(alignment) == seems_only_at_end
    });
    keep_best(&mut left, "its wrong boards", |alignment| {
        let boards = alignment.pairs.iter().map(|pair| grids.cells_of(pair.grid));
        let boards = [&expected.start[..]].into_iter().chain(boards);
        let mut steps = boards.skip(alignment.right).tuple_windows().take(LOOKAHEAD);
        steps.all(|(before, after)| rules.can_follow(alignment.schedule, before, after))
    });
    // With no evidence, a program is taken to print at the end of each turn.
    keep_best(&mut left, "habit", |alignment| {
        alignment.schedule.shows_every_turn() || matched(alignment, grids) > 0
    });
    keep_best(&mut left, "the kinds of change", |alignment| {
        Reverse(alignment.misfit)
    });
    left.into_iter().next()
}

fn keep_best<M: Ord>(left: &mut Vec<Alignment>, reason: &str, merit: impl Fn(&Alignment) -> M) {
    let before = left.len();
    if before > 1 {
        let merits = std::mem::take(left)
            .into_iter()
            .map(|alignment| (merit(&alignment), alignment));
        let best = merits.max_set_by(|one, other| one.0.cmp(&other.0));
        left.extend(best.into_iter().map(|(_, alignment)| alignment));
        if left.len() < before {
            log::debug!("by {reason}, {} of {before} schedules are left", left.len());
        }
    }
}

/// How many of the schedule's boards are in the log, each in its place.
fn matched(alignment: &Alignment, grids: &Grids) -> usize {
    let groups = alignment.pairs.chunk_by(|a, b| a.due == b.due);
    // Any schedule begins with the starting board and ends with the last, so after a wrong board
    // neither is evidence.
    let firsts = groups.map(|pairs| pairs[0]).filter(|pair| pair.due > 0);
    let firsts =
        firsts.filter(|pair| pair.moment != Moment::End || alignment.first_wrong().is_none());
    firsts
        .filter(|&pair| alignment.matches(pair, grids))
        .count()
}
