//! Pairs a log's boards with the moments at which a program on some schedule would print.

use std::collections::{BTreeMap, BTreeSet};

use super::grids::Grids;
use super::likeness::Look;
use super::truth::{Motion, Print, Schedule, Truth};
use crate::moment::Moment;
use crate::puzzle::Kind;
use crate::puzzles::turret::Phase;

/// How many boards, from the first wrong one on, help to choose between schedules that match equally well.
pub(super) const LOOKAHEAD: usize = 6;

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
    let mut dues = vec![Due {
        played: 0,
        moment: Moment::Start,
        print,
        motion,
        times: 1,
        slot: u8::MAX,
    }];
    let place = |moment| match moment {
        Moment::Move { round, player } | Moment::Wave { round, player, .. } => {
            round as usize * truth.players + usize::from(player)
        }
        _ => 0,
    };
    for (played, step) in (1..).zip(&truth.steps) {
        motion = motion | step.motion;
        let Some(last) = dues.last_mut().filter(|_| schedule.meets(step.points)) else {
            continue;
        };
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
        dues.push(Due {
            played,
            moment: step.moment,
            print: step.print,
            motion,
            times: 1,
            slot,
        });
    }
    if dues
        .last()
        .is_some_and(|last| last.print != truth.end_print())
    {
        let (played, print) = (truth.steps.len(), truth.end_print());
        dues.push(Due {
            played,
            moment: Moment::End,
            print,
            motion,
            times: 1,
            slot: u8::MAX,
        });
    }
    dues
}

/// A grid, and the board that was due. One past the last is after the game's end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) grid: usize,
    pub(super) due: usize,
    /// The due's moment, or a later one at which the true board is still the same.
    pub(super) moment: Moment,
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
    /// How badly the repeats, and the motions from the first wrong board on, fit the schedule.
    pub(super) misfit: u32,
}

impl Alignment {
    /// `stalls` is how many copies of the starting board are known to have been printed during the game.
    pub(super) fn new(truth: &Truth, grids: &Grids, schedule: Schedule, stalls: usize) -> Self {
        let align = |stops_at| Walk::new(truth, grids, schedule, stops_at).align(stalls);
        let lenient = align(Look::Board);
        let right = &lenient.pairs[..lenient.right];
        // A doubtful grid may be passed over only if the boards after it bear that out.
        let doubt = grids.found.iter().enumerate().position(|(at, grid)| {
            grid.look == Look::Doubtful
                && right.binary_search_by_key(&at, |pair| pair.grid).is_err()
        });
        let after = doubt.map_or(&[][..], |doubt| {
            &right[right.partition_point(|pair| pair.grid < doubt)..]
        });
        let is_lucky = after.chunk_by(|a, b| a.due == b.due).count() == 1
            && lenient.outcome == Outcome::StopsEarly;
        if is_lucky {
            align(Look::Doubtful)
        } else {
            lenient
        }
    }

    pub(super) fn first_wrong(&self) -> Option<Pair> {
        self.pairs.get(self.right).copied()
    }

    pub(super) fn matches(&self, pair: Pair, grids: &Grids) -> bool {
        self.dues
            .get(pair.due)
            .is_some_and(|due| due.print == grids.found[pair.grid].print)
    }

    /// How many of the true steps are played when a pair's board is due, and the moment.
    pub(super) fn due(&self, pair: Pair) -> (usize, Moment) {
        (
            self.dues.get(pair.due).map_or(usize::MAX, |due| due.played),
            pair.moment,
        )
    }
}

struct Walk<'a> {
    truth: &'a Truth,
    grids: &'a Grids,
    schedule: Schedule,
    /// How much like a board a grid that does not match must be to end the matching.
    stops_at: Look,
    dues: Vec<Due>,
    pairs: Vec<Pair>,
    /// The due that the last pair has, and how many pairs have it.
    at: usize,
    run: usize,
    /// For each slot, how many more times than expected its board has been printed.
    repeats: BTreeMap<u8, usize>,
    /// For each slot, the fewest and the most grids that were set aside just before its board.
    gaps: BTreeMap<u8, (usize, usize)>,
    board_headings: BTreeSet<u32>,
    other_headings: BTreeSet<u32>,
    /// An idle move has gone unprinted.
    skips_idle: bool,
    misfit: u32,
}

impl<'a> Walk<'a> {
    fn new(truth: &'a Truth, grids: &'a Grids, schedule: Schedule, stops_at: Look) -> Self {
        Self {
            stops_at,
            truth,
            grids,
            schedule,
            dues: dues(truth, schedule),
            pairs: Vec::new(),
            at: 0,
            run: 0,
            repeats: BTreeMap::new(),
            gaps: BTreeMap::new(),
            board_headings: BTreeSet::new(),
            other_headings: BTreeSet::new(),
            skips_idle: false,
            misfit: 0,
        }
    }

    fn align(mut self, stalls: usize) -> Alignment {
        self.match_right_boards();
        let mut next = self.next_board();
        let excess = if self.at == 0 {
            self.wrong_starts(next, stalls)
        } else {
            self.wrong_repeats(next)
        };
        if let Some(excess) = excess {
            self.pairs.truncate(self.pairs.len() - excess);
            self.run -= excess;
            next = self
                .grids
                .found
                .iter()
                .enumerate()
                .skip(self.unread())
                .find_map(|(index, grid)| {
                    (grid.look >= Look::Doubtful && grid.print == self.dues[self.at].print)
                        .then_some(index)
                });
        }
        let right = self.pairs.len();
        let outcome = if let Some((grid, moment)) =
            next.and_then(|grid| Some((grid, self.idle_moment(grid)?)))
        {
            self.pairs.push(Pair {
                grid,
                due: self.at,
                moment,
            });
            self.run += 1;
            next = self.next_board();
            Outcome::Differs
        } else {
            next.map_or_else(|| self.outcome_at_end(), |grid| self.outcome_at(grid))
        };
        if outcome == Outcome::RunsOn {
            self.at = self.dues.len() - 1;
        }
        while let Some(grid) = next {
            self.pair_unchecked(grid, self.pairs.len() - right);
            next = self.next_board();
        }
        let Self {
            schedule,
            dues,
            pairs,
            misfit,
            ..
        } = self;
        Alignment {
            schedule,
            dues,
            pairs,
            right,
            outcome,
            misfit,
        }
    }

    /// The first grid after the last pair.
    fn unread(&self) -> usize {
        self.pairs.last().map_or(0, |pair| pair.grid + 1)
    }

    fn match_right_boards(&mut self) {
        for (index, grid) in self
            .grids
            .found
            .iter()
            .enumerate()
            .filter(|(_, grid)| grid.look >= Look::Doubtful)
        {
            if self
                .dues
                .get(self.at + 1)
                .is_some_and(|due| due.print == grid.print)
            {
                self.learn(index);
                (self.at, self.run) = (self.at + 1, 0);
            } else if self.dues[self.at].print != grid.print {
                if grid.look >= self.stops_at {
                    return;
                }
                continue;
            }
            self.board_headings.insert(grid.heading);
            self.pairs.push(Pair {
                grid: index,
                due: self.at,
                moment: self.dues[self.at].moment,
            });
            self.run += 1;
        }
    }

    /// Notes the program's habits, as a grid matches the next due.
    fn learn(&mut self, grid: usize) {
        let skipped = &self.grids.found[self.unread()..grid];
        self.other_headings
            .extend(skipped.iter().map(|grid| grid.heading));
        if self.at > 0 {
            let gap = self
                .gaps
                .entry(self.dues[self.at + 1].slot)
                .or_insert((usize::MAX, 0));
            *gap = (skipped.len().min(gap.0), skipped.len().max(gap.1));
            let Due { slot, times, .. } = self.dues[self.at];
            let repeats = self.repeats.entry(slot).or_default();
            *repeats = self.run.saturating_sub(times).max(*repeats);
            self.skips_idle |= self.run < times;
            // Programs differ over printing idle moves, but every phase is played in every turn.
            self.misfit +=
                u32::from(self.run != times && (self.truth.kind == Kind::Turret || self.run > 1));
        }
    }

    /// The next grid to take for a board, now that none matches.
    fn next_board(&self) -> Option<usize> {
        let (from, due) = (self.unread(), self.dues.get(self.at + 1));
        // Nothing is missing once the schedule is through, so a doubt is not enough.
        let is_due = due
            .is_some_and(|due| due.moment != Moment::End || self.schedule == Schedule::ONLY_AT_END);
        let gap = due.and_then(|due| self.gaps.get(&due.slot)).copied();
        let is_other = |heading| {
            self.other_headings.contains(heading) && !self.board_headings.contains(heading)
        };
        (self.grids.found[from..].iter().enumerate()).find_map(|(skipped, grid)| {
            let stands_right = match grid.look {
                Look::Board => return Some(from + skipped),
                Look::Doubtful => {
                    gap.is_none_or(|(fewest, _)| skipped >= fewest) && !is_other(&grid.heading)
                }
                Look::Unlikely => {
                    gap == Some((skipped, skipped)) && self.board_headings.contains(&grid.heading)
                }
                Look::Other => false,
            };
            (is_due && stands_right).then_some(from + skipped)
        })
    }

    /// How often the present board may be printed before the next is due.
    fn allowed_run(&self) -> usize {
        self.dues.get(self.at).map_or(usize::MAX, |due| {
            due.times + self.repeats.get(&due.slot).unwrap_or(&0)
        })
    }

    /// The starting board may be printed any number of times, but not in place of the first boost or move.
    fn wrong_starts(&self, next: Option<usize>, stalls: usize) -> Option<usize> {
        let excess = match self.dues.get(1)?.moment {
            Moment::Phase {
                phase: Phase::Attacker,
                ..
            } => usize::from(!self.motion_to(next?).includes(Motion::BOOST)),
            Moment::Move { player, .. } if self.schedule == Schedule::MOVE => {
                stalls.saturating_sub(usize::from(player) - 1)
            }
            _ => 0,
        };
        (1..=self.run).contains(&excess).then_some(excess)
    }

    /// How many of the last repeats are really later boards, on which nothing happened although something should have.
    fn wrong_repeats(&self, next: Option<usize>) -> Option<usize> {
        let due = self
            .dues
            .get(self.at + 1)
            .filter(|due| due.moment != Moment::End)?;
        let excess = self
            .run
            .checked_sub(self.allowed_run())
            .filter(|&excess| excess > 0)?;
        let was_skipped = match next {
            Some(grid) => self.motion_to(grid) != due.motion,
            // Every turn has a boost, so a program that stops there has only printed its last board again.
            None => !due.motion.includes(Motion::BOOST),
        };
        was_skipped.then_some(excess)
    }

    /// The step that was due next, if it truly changes nothing and the grid shows it changing something.
    fn idle_moment(&self, grid: usize) -> Option<Moment> {
        let (due, motion) = (self.dues[self.at], self.motion_to(grid));
        let prints_again = self
            .repeats
            .get(&due.slot)
            .is_some_and(|&repeats| self.run <= repeats);
        match due.moment {
            Moment::Phase {
                turn,
                phase: Phase::Attack,
            } if prints_again || self.only_revives(grid) => Some(Moment::Phase {
                turn,
                phase: Phase::Broken,
            }),
            Moment::Phase {
                turn,
                phase: Phase::Attack,
            } if due.times > 1 && !motion.includes(Motion::BOOST) => {
                let is_unprinted = self.run < self.allowed_run()
                    || self.run == due.times && motion == Motion::REPAIR;
                (is_unprinted && !self.skips_idle).then_some(Moment::Phase {
                    turn,
                    phase: Phase::Repair,
                })
            }
            Moment::Start if self.schedule == Schedule::MOVE => {
                let Moment::Move { player: first, .. } = self.dues.get(1)?.moment else {
                    return None;
                };
                let player = (1..first).find(|&player| motion == Motion::of_player(player))?;
                Some(Moment::Move { round: 1, player })
            }
            Moment::Move { round, player }
                if self.schedule == Schedule::MOVE && !self.skips_idle =>
            {
                let place = usize::from(player) - 1 + self.run;
                let (round, player) = (
                    round + (place / self.truth.players) as u32,
                    (place % self.truth.players) as u8 + 1,
                );
                let is_idle = if self.at + 1 < self.dues.len() {
                    self.run < due.times
                } else {
                    round == self.truth.turns()
                };
                (is_idle && motion == Motion::of_player(player))
                    .then_some(Moment::Move { round, player })
            }
            _ => None,
        }
    }

    /// Whether the grid changes only broken turrets, where a repair would change live ones.
    fn only_revives(&self, grid: usize) -> bool {
        let next = self.dues.get(self.at + 1).map(|due| due.moment);
        let mut cells = self.last_board().iter().zip(self.grids.cells_of(grid));
        matches!(
            next,
            Some(Moment::Phase {
                phase: Phase::Repair,
                ..
            })
        ) && self.motion_to(grid) != Motion::default()
            && cells.all(|(&before, &now)| before == 0 || before == now)
    }

    fn last_board(&self) -> &[i32] {
        self.pairs
            .last()
            .map_or(&self.truth.start, |pair| self.grids.cells_of(pair.grid))
    }

    fn motion_to(&self, grid: usize) -> Motion {
        Motion::between(
            self.truth.kind,
            self.last_board(),
            self.grids.cells_of(grid),
        )
    }

    fn outcome_at(&self, wrong: usize) -> Outcome {
        let attacks_again = || {
            self.schedule != Schedule::ONLY_AT_END && self.motion_to(wrong).includes(Motion::BOOST)
        };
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
                if leaves_loop || prints_first {
                    Outcome::AllButLast
                } else {
                    Outcome::StopsEarly
                }
            }
            _ => Outcome::StopsEarly,
        }
    }

    /// Pairs the first wrong board, or one that many boards after it, with whatever is due next.
    fn pair_unchecked(&mut self, grid: usize, after_wrong: usize) {
        let print = |index: usize| self.grids.found[index].print;
        let repeats = after_wrong > 0
            && self
                .pairs
                .last()
                .is_some_and(|last| print(last.grid) == print(grid));
        // A repeat is taken for a habit unless the right boards have shown otherwise.
        let is_habit = self
            .dues
            .get(self.at)
            .is_none_or(|due| !self.repeats.contains_key(&due.slot));
        if !(repeats
            && (is_habit || self.run < self.allowed_run() || self.at + 1 == self.dues.len()))
        {
            (self.at, self.run) = ((self.at + 1).min(self.dues.len()), 0);
            if after_wrong < LOOKAHEAD {
                let due = self.dues.get(self.at).map(|due| due.motion);
                // A turret phase leaves a clear mark, and later boards may be out of step for other reasons.
                let weight = if after_wrong == 0 && self.truth.kind == Kind::Turret {
                    4
                } else {
                    1
                };
                self.misfit += weight * due.map_or(2, |due| due.distance(self.motion_to(grid)));
            }
        }
        self.pairs.push(Pair {
            grid,
            due: self.at,
            moment: self.dues.get(self.at).map_or(Moment::End, |due| due.moment),
        });
        self.run += 1;
    }
}
