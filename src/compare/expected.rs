//! The true game, as the boards that a program could print.

use std::ops::ControlFlow::{self, Continue};

use crate::grid::Size;
use crate::puzzles::logs::{BoardHash, Budget, ChangeKinds, LogRules, PrintWatch, Schedule};
use crate::puzzles::mistakes::{FaultRef, Prediction};
use crate::puzzles::{Answer, CaseRef, Moment};
use crate::view::BoardKind;

/// Faults are played only on boards up to this size. Some wrong searches take time that grows with
/// its square.
const MAX_CELLS_FOR_FAULTS: usize = 10_000;

/// A step that can change the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) moment: Moment,
    pub(super) hash: BoardHash,
    pub(super) changes: ChangeKinds,
    /// The schedules that print after it.
    pub(super) points: Schedule,
}

pub(super) struct Expected<'a> {
    pub(super) case: &'a CaseRef,
    pub(super) rules: &'a dyn LogRules,
    pub(super) size: Size,
    pub(super) start: Vec<i32>,
    pub(super) start_hash: BoardHash,
    pub(super) steps: Vec<Step>,
    pub(super) answer: Answer,
    /// A program may leave its loop in the last turn, before it prints.
    pub(super) ends_mid_turn: bool,
}

impl<'a> Expected<'a> {
    /// Gives nothing if the puzzle has no rules for reading logs.
    pub(super) fn of(case: &'a CaseRef) -> Option<Self> {
        let (rules, size) = (case.log_rules()?, case.size());
        let (start, mut steps) = (rules.start(), Vec::<Step>::new());
        let start_hash = BoardHash::of(start.iter().copied());
        let (mut board, mut hash) = (start.clone(), start_hash);
        let played = rules.steps(&mut |moment, points, cells| {
            let mut changes = ChangeKinds::default();
            for &(cell, value) in cells {
                let index = cell.row * size.cols + cell.col;
                hash.update(index, board[index], value);
                changes = changes.and(rules.change_kinds(board[index], value));
                board[index] = value;
            }
            steps.push(Step {
                moment,
                hash,
                changes,
                points,
            });
            Continue(())
        });
        let turns = steps.chunk_by_mut(|one, next| one.moment.turn() == next.moment.turn());
        for last in turns.filter_map(|turn| turn.last_mut()) {
            last.points = last.points.and(Schedule::TURN);
        }
        Some(Self {
            case,
            rules,
            size,
            start,
            start_hash,
            steps,
            answer: played.continue_value()?,
            ends_mid_turn: rules.ends_mid_turn(&board),
        })
    }

    /// Each cell is one symbol, rather than a number of any size.
    pub(super) fn is_map(&self) -> bool {
        self.case.puzzle().info().board == BoardKind::Regions
    }

    pub(super) fn end_hash(&self) -> BoardHash {
        self.steps.last().map_or(self.start_hash, |step| step.hash)
    }

    /// The turns that are played.
    pub(super) fn turns(&self) -> u32 {
        let last = self.steps.last().and_then(|step| step.moment.turn());
        last.unwrap_or(0)
    }

    /// Whether the log's answer is right, if it has one.
    pub(super) fn is_answer(&self, printed: Option<&str>) -> Option<bool> {
        printed.map(|printed| printed == self.answer.to_string())
    }

    pub(super) fn changes_between(&self, before: &[i32], after: &[i32]) -> ChangeKinds {
        let changed = before.iter().zip(after).filter(|(old, new)| old != new);
        let kinds = changed.map(|(&old, &new)| self.rules.change_kinds(old, new));
        kinds.fold(ChangeKinds::default(), ChangeKinds::and)
    }

    /// Shows the starting board and the board after each step, with the number of steps played.
    pub(super) fn replay(&self, mut watch: impl FnMut(usize, &[i32]) -> ControlFlow<()>) {
        let (mut board, mut played) = (self.start.clone(), 0);
        if watch(played, &board).is_continue() {
            let _ = self.rules.steps(&mut |_, _, cells| {
                for &(cell, value) in cells {
                    board[cell.row * self.size.cols + cell.col] = value;
                }
                played += 1;
                watch(played, &board)
            });
        }
    }

    /// Shows what a program with these faults would print, unless that takes too long.
    pub(super) fn print(
        &self,
        faults: &[FaultRef],
        when: Schedule,
        budget: &Budget,
        watch: PrintWatch,
    ) -> Prediction {
        if self.size.area() > MAX_CELLS_FOR_FAULTS || budget.is_spent() {
            return Prediction::Stopped;
        }
        self.rules.print(faults, when, budget, watch)
    }
}
