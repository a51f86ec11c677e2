//! Pairs a log's boards with the moments at which a program on some schedule would print.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::grids::Grids;
use super::likeness::Look;
use super::truth::{Motion, Print, Schedule, Truth};
use crate::moment::Moment;
use crate::puzzle::Kind;

/// How many boards, from the first wrong one on, help to choose between schedules that match equally well.
const LOOKAHEAD: usize = 6;

/// A board that a schedule prints. Each differs from the one before.
#[derive(Clone, Copy, Debug)]
pub(super) struct Due {
    /// How many of the true steps are played.
    pub(super) played: usize,
    pub(super) moment: Moment,
    pub(super) print: Print,
    motion: Motion,
    /// How many of the schedule's points show this board, counting idle moves.
    times: usize,
    /// Boards in the same place in their turns share this.
    slot: u8,
}

/// The starting board, the schedule's boards, and the last board if the schedule does not come to it.
fn dues(truth: &Truth, schedule: Schedule) -> Vec<Due> {
    let (print, mut motion) = (truth.start_print, Motion::default());
    let mut dues = vec![Due { played: 0, moment: Moment::Start, print, motion, times: 1, slot: u8::MAX }];
    let place = |moment| match moment {
        Moment::Move { round, player } | Moment::Wave { round, player, .. } => {
            round as usize * truth.players + usize::from(player)
        }
        _ => 0,
    };
    for (played, step) in (1..).zip(&truth.steps) {
        motion = motion | step.motion;
        let Some(last) = dues.last_mut().filter(|_| schedule.meets(step.points)) else { continue };
        if last.print == step.print {
            last.times += 1;
            continue;
        }
        if schedule.meets(Schedule::MOVE | Schedule::WAVE) {
            last.times = (place(step.moment) - place(last.moment)).max(1);
        }
        let slot = match step.moment {
            Moment::Phase { phase, .. } => phase as u8,
            Moment::Move { player, .. } if schedule != Schedule::TURN => player,
            _ => 0,
        };
        let motion = std::mem::take(&mut motion);
        dues.push(Due { played, moment: step.moment, print: step.print, motion, times: 1, slot });
    }
    if dues.last().is_some_and(|last| last.print != truth.end_print()) {
        let (played, print) = (truth.steps.len(), truth.end_print());
        dues.push(Due { played, moment: Moment::End, print, motion, times: 1, slot: u8::MAX });
    }
    dues
}

/// A grid, and the board that was due. One past the last is after the game's end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) grid: usize,
    pub(super) due: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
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
    pub(super) dues: Vec<Due>,
    pub(super) pairs: Vec<Pair>,
    /// How many of the pairs come before the first that is wrong.
    pub(super) right: usize,
    pub(super) outcome: Outcome,
    /// How many of the dues were matched, the starting board aside.
    reached: usize,
    /// How badly the repeats, and the motions from the first wrong board on, fit the schedule.
    misfit: u32,
}

/// Tries each schedule, and keeps the one with most evidence. `answered` says that the program came to its end.
pub(super) fn best(
    truth: &Truth,
    grids: &Grids,
    schedules: impl Iterator<Item = Schedule>,
    answered: bool,
) -> Option<Alignment> {
    let alignments = schedules.map(|schedule| Walk::new(truth, grids, schedule).align());
    alignments.filter(|alignment| !alignment.pairs.is_empty()).min_by_key(|alignment| {
        let Alignment { schedule, outcome, reached, .. } = *alignment;
        let is_wrong = alignment.right < alignment.pairs.len();
        let is_lone = alignment.pairs[alignment.right..].iter().all(|pair| pair.due <= 1);
        let is_guess = if schedule == Schedule::ONLY_AT_END {
            is_wrong && !(is_lone && is_ending(truth, grids, alignment, answered))
        } else {
            is_wrong && (schedule.is_lopsided() || reached == 0 && !schedule.ends_turns())
        };
        let ends_well = (outcome != Outcome::Complete, outcome != Outcome::AllButLast);
        let misfit = if schedule == Schedule::ONLY_AT_END { (false, 0) } else { (is_wrong, alignment.misfit) };
        (Reverse(reached), ends_well, is_guess, misfit.0 && reached == 0, misfit.1)
    })
}

/// Whether a log's only board is the game's last rather than its first.
fn is_ending(truth: &Truth, grids: &Grids, alignment: &Alignment, answered: bool) -> bool {
    let Some(pair) = alignment.pairs.get(alignment.right).filter(|_| truth.turns() > 1) else { return false };
    let moved = |(&start, &now): (&i32, &i32)| match truth.kind {
        Kind::Turret => start.abs_diff(now) > 1,
        Kind::Expansion => start != now,
    };
    let open = truth.start.iter().filter(|&&cell| (cell > 0) == (truth.kind == Kind::Turret) && cell >= 0).count();
    answered || 4 * truth.start.iter().zip(grids.cells_of(pair.grid)).filter(|&pair| moved(pair)).count() > 3 * open
}

struct Walk<'a> {
    truth: &'a Truth,
    grids: &'a Grids,
    schedule: Schedule,
    dues: Vec<Due>,
    pairs: Vec<Pair>,
    /// The due that the last pair has, and how many pairs have it.
    at: usize,
    run: usize,
    /// For each slot, how many more times than expected its board has been printed.
    repeats: HashMap<u8, usize>,
    /// For each slot, the fewest grids that were set aside just before its board.
    gaps: HashMap<u8, usize>,
    board_headings: HashSet<u32>,
    other_headings: HashSet<u32>,
    misfit: u32,
}

impl<'a> Walk<'a> {
    fn new(truth: &'a Truth, grids: &'a Grids, schedule: Schedule) -> Self {
        Self {
            truth,
            grids,
            schedule,
            dues: dues(truth, schedule),
            pairs: Vec::new(),
            at: 0,
            run: 0,
            repeats: HashMap::new(),
            gaps: HashMap::new(),
            board_headings: HashSet::new(),
            other_headings: HashSet::new(),
            misfit: 0,
        }
    }

    fn align(mut self) -> Alignment {
        self.match_right_boards();
        let reached = self.at;
        let mut next = self.next_board();
        if let Some(excess) = self.wrong_repeats(next) {
            self.pairs.truncate(self.pairs.len() - excess);
            self.run -= excess;
            next = self.grids.found.iter().enumerate().skip(self.unread()).find_map(|(index, grid)| {
                (grid.look != Look::Other && grid.print == self.dues[self.at].print).then_some(index)
            });
        }
        let right = self.pairs.len();
        let outcome = next.map_or_else(|| self.outcome_at_end(), |grid| self.outcome_at(grid));
        if outcome == Outcome::RunsOn {
            self.at = self.dues.len() - 1;
        }
        while let Some(grid) = next {
            self.pair_unchecked(grid, self.pairs.len() - right);
            next = self.next_board();
        }
        let Self { schedule, dues, pairs, misfit, .. } = self;
        Alignment { schedule, dues, pairs, right, outcome, reached, misfit }
    }

    /// The first grid after the last pair.
    fn unread(&self) -> usize {
        self.pairs.last().map_or(0, |pair| pair.grid + 1)
    }

    fn match_right_boards(&mut self) {
        for (index, grid) in self.grids.found.iter().enumerate().filter(|(_, grid)| grid.look != Look::Other) {
            if self.dues.get(self.at + 1).is_some_and(|due| due.print == grid.print) {
                self.learn(index);
                (self.at, self.run) = (self.at + 1, 0);
            } else if self.dues[self.at].print != grid.print {
                if grid.look == Look::Board {
                    return;
                }
                continue;
            }
            self.board_headings.insert(grid.heading);
            self.pairs.push(Pair { grid: index, due: self.at });
            self.run += 1;
        }
    }

    /// Notes the program's habits, as a grid matches the next due.
    fn learn(&mut self, grid: usize) {
        let skipped = &self.grids.found[self.unread()..grid];
        self.other_headings.extend(skipped.iter().map(|grid| grid.heading));
        if self.at > 0 {
            let gap = self.gaps.entry(self.dues[self.at + 1].slot).or_insert(usize::MAX);
            *gap = skipped.len().min(*gap);
            let Due { slot, times, .. } = self.dues[self.at];
            let repeats = self.repeats.entry(slot).or_default();
            *repeats = self.run.saturating_sub(times).max(*repeats);
            // Programs differ over printing idle moves, but every phase is played in every turn.
            self.misfit += u32::from(self.run != times && (self.truth.kind == Kind::Turret || self.run > 1));
        }
    }

    /// The next grid to take for a board, now that none matches.
    fn next_board(&self) -> Option<usize> {
        let (from, due) = (self.unread(), self.dues.get(self.at + 1));
        // Nothing is missing once the schedule is through, so a doubt is not enough.
        let is_due = due.is_some_and(|due| due.moment != Moment::End || self.schedule == Schedule::ONLY_AT_END);
        let gap = due.and_then(|due| self.gaps.get(&due.slot)).copied().unwrap_or(0);
        let is_other = |heading| self.other_headings.contains(heading) && !self.board_headings.contains(heading);
        (self.grids.found[from..].iter().enumerate()).find_map(|(skipped, grid)| {
            let may_be = grid.look == Look::Doubtful && is_due && skipped >= gap && !is_other(&grid.heading);
            (grid.look == Look::Board || may_be).then_some(from + skipped)
        })
    }

    /// How often the present board may be printed before the next is due.
    fn allowed_run(&self) -> usize {
        self.dues.get(self.at).map_or(usize::MAX, |due| due.times + self.repeats.get(&due.slot).unwrap_or(&0))
    }

    /// How many of the last repeats are really later boards, on which nothing happened although something should have.
    fn wrong_repeats(&self, next: Option<usize>) -> Option<usize> {
        let due = self.dues.get(self.at + 1).filter(|due| self.at > 0 && due.moment != Moment::End)?;
        let excess = self.run.checked_sub(self.allowed_run()).filter(|&excess| excess > 0)?;
        let was_skipped = match next {
            Some(grid) => self.motion_to(grid) != due.motion,
            // Every turn has a boost, so a program that stops there has only printed its last board again.
            None => !due.motion.includes(Motion::BOOST),
        };
        was_skipped.then_some(excess)
    }

    fn motion_to(&self, grid: usize) -> Motion {
        let before = self.pairs.last().map_or(&self.truth.start[..], |pair| self.grids.cells_of(pair.grid));
        Motion::between(self.truth.kind, before, self.grids.cells_of(grid))
    }

    fn outcome_at(&self, wrong: usize) -> Outcome {
        let attacks_again = || self.schedule != Schedule::ONLY_AT_END && self.motion_to(wrong).includes(Motion::BOOST);
        match self.dues.get(self.at + 1) {
            Some(due) if due.moment != Moment::End || !attacks_again() => Outcome::Differs,
            _ => Outcome::RunsOn,
        }
    }

    fn outcome_at_end(&self) -> Outcome {
        let shows_start = self.pairs.first().is_some_and(|pair| pair.due == 0);
        match &self.dues[self.at + 1..] {
            [] => Outcome::Complete,
            [last] if last.moment == Moment::End => {
                if self.at > 0 {
                    Outcome::Complete
                } else {
                    Outcome::StopsEarly
                }
            }
            [last] if last.print == self.truth.end_print() => {
                let leaves_loop = self.truth.ends_abruptly && self.at > 0;
                let prints_first = shows_start && self.schedule.ends_turns();
                if leaves_loop || prints_first { Outcome::AllButLast } else { Outcome::StopsEarly }
            }
            _ => Outcome::StopsEarly,
        }
    }

    /// Pairs the first wrong board, or one that many boards after it, with whatever is due next.
    fn pair_unchecked(&mut self, grid: usize, after_wrong: usize) {
        let print = |index: usize| self.grids.found[index].print;
        let repeats = after_wrong > 0 && self.pairs.last().is_some_and(|last| print(last.grid) == print(grid));
        if !(repeats && (self.run < self.allowed_run() || self.at + 1 == self.dues.len())) {
            (self.at, self.run) = ((self.at + 1).min(self.dues.len()), 0);
            if after_wrong < LOOKAHEAD {
                let due = self.dues.get(self.at).map(|due| due.motion);
                self.misfit += due.map_or(2, |due| due.distance(self.motion_to(grid)));
            }
        }
        self.pairs.push(Pair { grid, due: self.at });
        self.run += 1;
    }
}
