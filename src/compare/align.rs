//! Pairs a log's grids with the boards that are due on one schedule.
//!
//! First the right boards are paired by their hashes, and the program's habits are learnt from
//! them: how often it repeats a board, and which other grids and labels come between boards. Those
//! habits then say which later grids are the wrong boards.

use std::collections::{BTreeMap, BTreeSet};

use super::due::{DueBoard, due_boards};
use super::expected::Expected;
use super::grids::{Grids, LogGrid};
use crate::puzzles::Moment;
use crate::puzzles::logs::{ChangeKinds, GridClass, LogPosition, Schedule};

/// How many boards, from the first wrong one on, help to choose between schedules that match
/// equally well. That is two turns for a program that prints three times a turn.
pub(super) const LOOKAHEAD: usize = 6;
/// Where no part of a turn is ever skipped, the first wrong board shows clearly which part it
/// follows. It counts this many times as much as later boards, which may be out of step for other
/// reasons.
const FIRST_WRONG_WEIGHT: u32 = 4;
/// A board after the end of the game counts as two unexpected kinds of change.
const PAST_THE_END_MISFIT: u32 = 2;

/// A grid, and the board that was due. One past the last is after the game's end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) grid: usize,
    pub(super) due: usize,
    /// The due board's moment, or a later one at which the true board is still the same.
    pub(super) moment: Moment,
}

/// How much of the true game the log's boards cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coverage {
    Complete,
    /// Only the game's last board is missing, as when a program prints at the top of its loop.
    AllButLast,
    StopsEarly,
    RunsOn,
    Differs,
}

#[derive(Debug)]
pub(super) struct Alignment {
    pub(super) schedule: Schedule,
    pub(super) dues: Vec<DueBoard>,
    pub(super) pairs: Vec<Pair>,
    /// How many of the pairs come before the first that is wrong.
    pub(super) right: usize,
    pub(super) coverage: Coverage,
    /// How badly the repeats, and the changes from the first wrong board on, fit the schedule.
    pub(super) misfit: u32,
}

impl Alignment {
    /// `idle_starts` is how many copies of the starting board are known to have been printed during
    /// the game.
    pub(super) fn new(
        expected: &Expected,
        grids: &Grids,
        schedule: Schedule,
        idle_starts: usize,
    ) -> Self {
        let align = |stops_at| {
            let aligner = Aligner {
                expected,
                grids,
                schedule,
                dues: due_boards(expected, schedule),
                pairs: Vec::new(),
                at: 0,
                copies: 0,
                habits: Habits::default(),
            };
            aligner.align(stops_at, idle_starts)
        };
        // A doubtful grid is passed over at first. If only one right board follows it, and then the
        // log stops early, that board matched by chance and the doubtful grid was the first wrong
        // one.
        let lenient = align(GridClass::Board);
        let right = lenient.right_pairs();
        let is_paired = |at| right.binary_search_by_key(&at, |pair| pair.grid).is_ok();
        let is_passed_over =
            |&at: &usize| grids.found[at].class == GridClass::Doubtful && !is_paired(at);
        let first = (0..grids.found.len()).find(is_passed_over);
        let after =
            &right[right.partition_point(|pair| first.is_none_or(|first| pair.grid < first))..];
        let has_one_after = after.chunk_by(|a, b| a.due == b.due).count() == 1;
        if has_one_after && lenient.coverage == Coverage::StopsEarly {
            return align(GridClass::Doubtful);
        }
        lenient
    }

    pub(super) fn right_pairs(&self) -> &[Pair] {
        &self.pairs[..self.right]
    }

    pub(super) fn first_wrong(&self) -> Option<Pair> {
        self.pairs.get(self.right).copied()
    }

    pub(super) fn matches(&self, pair: Pair, grids: &Grids) -> bool {
        self.dues.get(pair.due).map(|due| due.hash) == Some(grids.found[pair.grid].hash)
    }
}

/// What the right boards have shown of how the program prints.
#[derive(Default)]
struct Habits {
    /// For each slot, the most copies of its board beyond those that were due.
    extra_copies: BTreeMap<Option<u8>, usize>,
    /// For each slot, the fewest and the most grids that were set aside just before its board.
    gaps: BTreeMap<Option<u8>, (usize, usize)>,
    board_headings: BTreeSet<u32>,
    other_headings: BTreeSet<u32>,
    /// A step that changed nothing has gone unprinted.
    skips_idle: bool,
    misfit: u32,
}

struct Aligner<'a> {
    expected: &'a Expected<'a>,
    grids: &'a Grids,
    schedule: Schedule,
    dues: Vec<DueBoard>,
    pairs: Vec<Pair>,
    /// The due board of the last pair, and how many pairs have it.
    at: usize,
    copies: usize,
    habits: Habits,
}

impl Aligner<'_> {
    /// The right boards end at the first grid that does not match and is of the class `stops_at`,
    /// or a surer one.
    fn align(mut self, stops_at: GridClass, idle_starts: usize) -> Alignment {
        self.pair_right_boards(stops_at);
        let mut next = self.next_board();
        let false_copies = match self.at {
            0 => self.false_starts(next, idle_starts),
            _ => self.false_repeats(next),
        };
        if let Some(count) = false_copies {
            self.pairs.truncate(self.pairs.len() - count);
            self.copies -= count;
            let is_copy =
                |grid: &LogGrid| grid.may_be_board() && grid.hash == self.dues[self.at].hash;
            next =
                (self.unread()..self.grids.found.len()).find(|&at| is_copy(&self.grids.found[at]));
        }
        let right = self.pairs.len();
        let coverage = match next.map(|grid| (grid, self.idle_step(grid))) {
            Some((grid, Some(moment))) => {
                self.pair(grid, moment);
                next = self.next_board();
                Coverage::Differs
            }
            Some((grid, None)) if self.is_after_the_end(grid) => {
                self.at = self.dues.len() - 1;
                Coverage::RunsOn
            }
            Some(_) => Coverage::Differs,
            None => self.coverage_of_right_boards(),
        };
        while let Some(grid) = next {
            self.pair_wrong_board(grid, self.pairs.len() - right);
            next = self.next_board();
        }
        Alignment {
            schedule: self.schedule,
            dues: self.dues,
            pairs: self.pairs,
            right,
            coverage,
            misfit: self.habits.misfit,
        }
    }

    /// The first grid after the last pair.
    fn unread(&self) -> usize {
        self.pairs.last().map_or(0, |pair| pair.grid + 1)
    }

    fn next_due(&self) -> Option<DueBoard> {
        self.dues.get(self.at + 1).copied()
    }

    fn pair(&mut self, grid: usize, moment: Moment) {
        let due = self.at;
        self.pairs.push(Pair { grid, due, moment });
        self.copies += 1;
    }

    fn pair_right_boards(&mut self, stops_at: GridClass) {
        for (index, grid) in self.grids.possible_boards() {
            if self.next_due().is_some_and(|due| due.hash == grid.hash) {
                self.learn(index);
                (self.at, self.copies) = (self.at + 1, 0);
            }
            if self.dues[self.at].hash == grid.hash {
                self.habits.board_headings.insert(grid.heading);
                self.pair(index, self.dues[self.at].moment);
            } else if grid.class >= stops_at {
                return;
            }
        }
    }

    /// Notes the program's habits, when a grid matches the next due board.
    fn learn(&mut self, grid: usize) {
        let skipped = &self.grids.found[self.unread()..grid];
        let (habits, due, next) = (&mut self.habits, self.dues[self.at], self.dues[self.at + 1]);
        habits
            .other_headings
            .extend(skipped.iter().map(|grid| grid.heading));
        if self.at > 0 {
            let gap = habits.gaps.entry(next.slot).or_insert((usize::MAX, 0));
            *gap = (skipped.len().min(gap.0), skipped.len().max(gap.1));
            let extra = habits.extra_copies.entry(due.slot).or_default();
            *extra = self.copies.saturating_sub(due.copies).max(*extra);
            habits.skips_idle |= self.copies < due.copies;
            // Many programs print nothing for a part that is idle, so one copy then fits any
            // number.
            let may_skip = self.copies == 1 && self.expected.rules.parts_that_may_idle().is_some();
            habits.misfit += u32::from(self.copies != due.copies && !may_skip);
        }
    }

    /// The next grid to take for a board, now that none matches.
    fn next_board(&self) -> Option<usize> {
        let (from, due, habits) = (self.unread(), self.next_due(), &self.habits);
        // Once the schedule has no more boards, only a grid that is surely a board is taken.
        let prints_the_end = self.schedule == Schedule::ONLY_AT_END;
        let is_due = due.is_some_and(|due| due.moment != Moment::End || prints_the_end);
        let gap = due.and_then(|due| habits.gaps.get(&due.slot)).copied();
        let is_board = |(skipped, grid): (usize, &LogGrid)| {
            let has_board_heading = habits.board_headings.contains(&grid.heading);
            let has_other_heading =
                !has_board_heading && habits.other_headings.contains(&grid.heading);
            let comes_too_soon = gap.is_some_and(|(fewest, _)| skipped < fewest);
            match grid.class {
                GridClass::Board => true,
                GridClass::Doubtful => is_due && !comes_too_soon && !has_other_heading,
                GridClass::Unlikely => {
                    is_due && gap == Some((skipped, skipped)) && has_board_heading
                }
                GridClass::Other => false,
            }
        };
        let mut unread = self.grids.found[from..].iter().enumerate();
        unread.position(is_board).map(|skipped| from + skipped)
    }

    /// The most extra copies that the program has printed at this point of earlier turns, if there
    /// were any.
    fn usual_extra(&self) -> Option<usize> {
        let slot = self.dues.get(self.at)?.slot;
        self.habits.extra_copies.get(&slot).copied()
    }

    /// How often the present board may be printed before the next is due.
    fn allowed_copies(&self) -> usize {
        let due = self.dues.get(self.at).map_or(usize::MAX, |due| due.copies);
        due + self.usual_extra().unwrap_or(0)
    }

    /// The starting board may be printed any number of times, but not in place of the game's first
    /// step. Gives how many of its copies are really wrong boards.
    fn false_starts(&self, next: Option<usize>, idle_starts: usize) -> Option<usize> {
        let first = self.next_due()?;
        let count = match first.moment {
            Moment::Step { part, .. } if self.schedule == Schedule::PART => {
                idle_starts.saturating_sub(usize::from(part) - 1)
            }
            _ if first.changes == ChangeKinds::NEW_TURN => {
                usize::from(!self.changes_to(next?).begins_a_turn())
            }
            _ => 0,
        };
        (1..=self.copies).contains(&count).then_some(count)
    }

    /// How many of the last repeats are really later boards, on which nothing happened although
    /// something should have.
    fn false_repeats(&self, next: Option<usize>) -> Option<usize> {
        let due = self.next_due().filter(|due| due.moment != Moment::End)?;
        let count = self.copies.saturating_sub(self.allowed_copies());
        let was_skipped = || match next {
            Some(grid) => self.changes_to(grid) != due.changes,
            // A program that stops between turns has only printed its last board again.
            None => !due.changes.begins_a_turn(),
        };
        (count > 0 && was_skipped()).then_some(count)
    }

    /// The step that a wrong board belongs to, if that step should have changed nothing.
    fn idle_step(&self, grid: usize) -> Option<Moment> {
        self.expected.rules.idle_step(&LogPosition {
            schedule: self.schedule,
            moment: self.dues[self.at].moment,
            next: self.next_due().map(|due| due.moment),
            last_turn: self.expected.turns(),
            copies: self.copies,
            due_copies: self.dues[self.at].copies,
            usual_extra: self.usual_extra(),
            skips_idle: self.habits.skips_idle,
            boards: [self.last_board(), self.grids.cells_of(grid)],
            changes: self.changes_to(grid),
        })
    }

    fn last_board(&self) -> &[i32] {
        let last = self.pairs.last().map(|pair| self.grids.cells_of(pair.grid));
        last.unwrap_or(&self.expected.start)
    }

    fn changes_to(&self, grid: usize) -> ChangeKinds {
        self.expected
            .changes_between(self.last_board(), self.grids.cells_of(grid))
    }

    /// Whether a wrong board comes from a turn that should not have been played.
    fn is_after_the_end(&self, grid: usize) -> bool {
        let plays_on =
            || self.schedule != Schedule::ONLY_AT_END && self.changes_to(grid).begins_a_turn();
        self.next_due()
            .is_none_or(|due| due.moment == Moment::End && plays_on())
    }

    fn coverage_of_right_boards(&self) -> Coverage {
        let leaves_its_loop = self.expected.ends_mid_turn && self.at > 0;
        let shows_start = self.pairs.first().is_some_and(|pair| pair.due == 0);
        let prints_at_top_of_loop = shows_start && self.schedule.shows_every_turn();
        let may_lack_last = leaves_its_loop || prints_at_top_of_loop;
        match &self.dues[self.at + 1..] {
            [] => Coverage::Complete,
            [last] if last.moment == Moment::End && self.at > 0 => Coverage::Complete,
            [last] if last.moment != Moment::End && may_lack_last => Coverage::AllButLast,
            _ => Coverage::StopsEarly,
        }
    }

    /// Pairs the first wrong board, or one that many boards after it, with whatever is due next.
    fn pair_wrong_board(&mut self, grid: usize, after_wrong: usize) {
        let hash = |index: usize| self.grids.found[index].hash;
        let is_repeat = after_wrong > 0
            && self
                .pairs
                .last()
                .is_some_and(|last| hash(last.grid) == hash(grid));
        // A repeat is taken for a habit unless the right boards have shown otherwise.
        let has_room = self.copies < self.allowed_copies() || self.at + 1 == self.dues.len();
        let is_habit = self.usual_extra().is_none() || has_room;
        if !(is_repeat && is_habit) {
            (self.at, self.copies) = ((self.at + 1).min(self.dues.len()), 0);
            if after_wrong < LOOKAHEAD {
                let rules = self.expected.rules;
                let distance = |due: &DueBoard| rules.distance(due.changes, self.changes_to(grid));
                let misfit = self.dues.get(self.at).map_or(PAST_THE_END_MISFIT, distance);
                let is_clear = after_wrong == 0 && rules.parts_that_may_idle().is_none();
                self.habits.misfit += misfit * if is_clear { FIRST_WRONG_WEIGHT } else { 1 };
            }
        }
        let due = self.dues.get(self.at);
        self.pair(grid, due.map_or(Moment::End, |due| due.moment));
    }
}
