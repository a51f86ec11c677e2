//! The boards that a right program prints on a schedule.

use super::expected::Expected;
use crate::puzzles::Moment;
use crate::puzzles::logs::{BoardHash, ChangeKinds, Schedule};

/// Each differs from the one before.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DueBoard {
    /// How many of the true steps are played.
    pub(super) played: usize,
    pub(super) moment: Moment,
    pub(super) hash: BoardHash,
    /// Since the board before.
    pub(super) changes: ChangeKinds,
    /// How often it is printed in a row, counting the steps after it that change nothing.
    pub(super) copies: usize,
    /// Boards from the same point in their turns share this. A program's habits are learnt for
    /// each.
    pub(super) slot: Option<u8>,
}

/// The starting board, the schedule's boards, and the last board if the schedule does not come to
/// it.
pub(super) fn due_boards(expected: &Expected, schedule: Schedule) -> Vec<DueBoard> {
    // Parts that do nothing are not among the steps, so they are counted from the gaps between
    // moments.
    let parts = expected
        .rules
        .parts_that_may_idle()
        .filter(|_| schedule.shows_every_part());
    let parts_until = |moment, parts: usize| match moment {
        Moment::Step { turn, part, .. } => turn as usize * parts + usize::from(part),
        Moment::Start | Moment::End => 0,
    };
    let mut boards = Vec::new();
    let mut last = DueBoard {
        hash: expected.start_hash,
        copies: 1,
        ..DueBoard::default()
    };
    // `next` follows the game step by step. It is due when the schedule prints and it has changed.
    let mut next = last;
    for step in &expected.steps {
        next.changes = next.changes.and(step.changes);
        (next.played, next.moment, next.hash) = (next.played + 1, step.moment, step.hash);
        if !schedule.overlaps(step.points) {
            continue;
        }
        if last.hash == step.hash {
            last.copies += 1;
            continue;
        }
        if let Some(parts) = parts {
            last.copies =
                (parts_until(step.moment, parts) - parts_until(last.moment, parts)).max(1);
        }
        next.slot = Some(match step.moment {
            Moment::Step { part, wave, .. } if wave.is_none() && schedule != Schedule::TURN => part,
            _ => 0,
        });
        boards.push(std::mem::replace(&mut last, next));
        next.changes = ChangeKinds::default();
    }
    (next.moment, next.slot) = (Moment::End, None);
    boards.push(last);
    boards.extend((last.hash != next.hash).then_some(next));
    boards
}
