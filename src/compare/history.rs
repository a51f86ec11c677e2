//! Every value that each cell of the user's board has had, and whether it was then wrong.

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;

use super::comparison::Comparison;
use crate::grid::{Cell, Size};
use crate::puzzles::judge::JudgedWrite;
use crate::puzzles::logs::LogRules;
use crate::puzzles::{CaseRef, Moment};

#[derive(Clone, Debug)]
pub(crate) struct History {
    size: Size,
    start: Vec<i32>,
    /// By cell, and then in order of play. So a board is read without playing up to it.
    entries: Vec<Entry>,
    /// Each step in which some cell goes wrong, in order, with the first such cell.
    pub(crate) differences: Vec<(Moment, Cell)>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    cell: Cell,
    since: Moment,
    value: i32,
    differs: bool,
}

/// A cell that one of the two games sets.
struct Change {
    moment: Moment,
    is_users: bool,
    cell: Cell,
    value: i32,
}

impl History {
    fn new(size: Size, start: Vec<i32>, mut entries: Vec<Entry>) -> Self {
        entries.sort_by_key(|entry| entry.cell);
        let mut differences = Vec::new();
        for of_cell in entries.chunk_by(|one, next| one.cell == next.cell) {
            let steps = of_cell.chunk_by(|one, next| one.since.whole() == next.since.whole());
            let ends = steps.filter_map(<[Entry]>::last);
            let flips = ends.dedup_by(|one, next| one.differs == next.differs);
            let wrong = flips.filter(|entry| entry.differs);
            differences.extend(wrong.map(|entry| (entry.since.whole(), entry.cell)));
        }
        differences.sort_unstable();
        differences.dedup_by_key(|&mut (moment, _)| moment);
        Self {
            size,
            start,
            entries,
            differences,
        }
    }

    /// From the boards of a log. Where several are due at once, it keeps to the first wrong one.
    pub(crate) fn of_log(comparison: &Comparison) -> Option<Self> {
        let (size, start) = (comparison.case.size(), comparison.case.log_rules()?.start());
        let mut now = start.iter().map(|&value| (value, false)).collect_vec();
        let (mut entries, mut wrong_at) = (Vec::new(), None);
        for board in comparison.boards() {
            if wrong_at == Some(board.moment) {
                continue;
            }
            for (cell, state) in size.cells().zip(&mut now) {
                let (value, differs) = (board.value(cell), board.differs_at(cell));
                wrong_at = differs.then_some(board.moment).or(wrong_at);
                if std::mem::replace(state, (value, differs)) != (value, differs) {
                    entries.push(Entry {
                        cell,
                        since: board.moment,
                        value,
                        differs,
                    });
                }
            }
        }
        Some(Self::new(size, start, entries))
    }

    /// From writes in order of their moments, held against the true game's turns up to `until`.
    /// Also says whether the last board is right.
    pub(super) fn of_writes(
        case: &CaseRef,
        rules: &dyn LogRules,
        writes: &[JudgedWrite],
        until: Moment,
    ) -> (Self, bool) {
        let mut games = BothGames {
            cols: case.size().cols,
            boards: [rules.start(), rules.start()],
            writes,
            turn: Vec::new(),
            entries: Vec::new(),
        };
        let mut turn = 0;
        let _ = rules.steps(&mut |moment, _, cells| {
            let next = moment.turn().unwrap_or(turn);
            if next != turn {
                games.finish_turn(Moment::end_of_turn(next - 1), until);
                turn = next;
            }
            games.turn.extend(cells.iter().map(|&(cell, value)| Change {
                moment,
                is_users: false,
                cell,
                value,
            }));
            if moment > until {
                Break(())
            } else {
                Continue(())
            }
        });
        games.finish_turn(Moment::end_of_turn(turn), until);
        games.finish_turn(Moment::End, until);
        let ends_right = games.boards[0] == games.boards[1];
        let history = Self::new(case.size(), rules.start(), games.entries);
        (history, ends_right)
    }

    /// The same values, with none called wrong.
    pub(super) fn excused(mut self) -> Self {
        for entry in &mut self.entries {
            entry.differs = false;
        }
        self.differences.clear();
        self
    }

    /// A cell's entries, up to a moment.
    fn entries(&self, cell: Cell, until: Moment) -> &[Entry] {
        let first = self.entries.partition_point(|entry| entry.cell < cell);
        let rest = &self.entries[first..];
        &rest[..rest.partition_point(|entry| entry.cell == cell && entry.since <= until)]
    }

    pub(crate) fn value(&self, cell: Cell, moment: Moment) -> i32 {
        let start = self.start[cell.row * self.size.cols + cell.col];
        let latest = self.entries(cell, moment).last();
        latest.map_or(start, |entry| entry.value)
    }

    pub(crate) fn differs(&self, cell: Cell, moment: Moment) -> bool {
        let latest = self.entries(cell, moment).last();
        latest.is_some_and(|entry| entry.differs)
    }

    /// A cell's value at one moment, and each new value up to another.
    pub(crate) fn values(&self, cell: Cell, from: Moment, to: Moment) -> Vec<i32> {
        let entries = self.entries(cell, to);
        let later = &entries[entries.partition_point(|entry| entry.since <= from)..];
        let later = later.iter().map(|entry| entry.value);
        let all = [self.value(cell, from)].into_iter().chain(later);
        all.dedup().collect()
    }

    /// The whole board, in reading order.
    pub(super) fn board(&self, moment: Moment) -> Vec<i32> {
        let cells = self.size.cells();
        cells.map(|cell| self.value(cell, moment)).collect()
    }
}

/// The true game and the user's, played side by side a turn at a time.
struct BothGames<'a> {
    cols: usize,
    /// The true board, and the user's.
    boards: [Vec<i32>; 2],
    /// Those still to be played.
    writes: &'a [JudgedWrite],
    turn: Vec<Change>,
    entries: Vec<Entry>,
}

impl BothGames<'_> {
    /// A cell is wrong only if it ends the turn wrong, since right programs order a turn's writes
    /// in many ways. Nothing goes wrong in a turn that ends after `until`.
    fn finish_turn(&mut self, end: Moment, until: Moment) {
        let due = self.writes.partition_point(|judged| judged.moment <= end);
        let due = self.writes.split_off(..due).unwrap_or_default();
        self.turn.extend(due.iter().map(|judged| Change {
            moment: if end == Moment::End {
                end
            } else {
                judged.moment
            },
            is_users: true,
            cell: judged.write.cell,
            value: judged.write.after.clamp(0, i32::MAX.into()) as i32,
        }));
        self.turn.sort_by_key(|change| change.moment);
        let index = |cell: Cell| cell.row * self.cols + cell.col;
        let mut ends: HashMap<Cell, [i32; 2]> = HashMap::new();
        for change in &self.turn {
            let now = || [0, 1].map(|side| self.boards[side][index(change.cell)]);
            ends.entry(change.cell).or_insert_with(now)[usize::from(change.is_users)] =
                change.value;
        }
        for change in self.turn.drain(..) {
            let (cell, at) = (change.cell, index(change.cell));
            let differed = self.boards[0][at] != self.boards[1][at];
            self.boards[usize::from(change.is_users)][at] = change.value;
            let [right, value] = [0, 1].map(|side| self.boards[side][at]);
            let differs = right != value && !ends[&cell].iter().all_equal() && end <= until;
            if change.is_users || differs != differed {
                self.entries.push(Entry {
                    cell,
                    since: change.moment,
                    value,
                    differs,
                });
            }
        }
    }
}
