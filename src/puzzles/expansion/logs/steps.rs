//! Waves, moves and rounds as a log shows them.

use std::ops::ControlFlow::{self, Continue};

use super::EMPTY;
use crate::grid::{Cell, Direction};
use crate::puzzles::expansion::{Engine, ExpansionCase};
use crate::puzzles::logs::{ChangeKinds, LogPosition, Schedule, StepRules, StepWatch};
use crate::puzzles::{Answer, Moment};

/// Whether one player grew or several says more about the schedule than which of them did.
const PLAYER_COUNT_WEIGHT: u32 = 3;

/// The change of a player gaining castles. Player 0 stands for a cell that is emptied.
fn growth(player: u8) -> ChangeKinds {
    ChangeKinds(2 << player)
}

fn players_in(changes: ChangeKinds) -> u32 {
    changes.0.count_ones()
}

impl StepRules for ExpansionCase {
    fn schedules(&self) -> Vec<Schedule> {
        let (round, each_move) = (Schedule::TURN, Schedule::PART);
        vec![round, each_move, Schedule::WAVE, Schedule::ONLY_AT_END]
    }

    fn steps(&self, watch: &mut StepWatch) -> ControlFlow<(), Answer> {
        // A move's round is known only once it is over, so its waves are kept until then.
        let (mut engine, mut cells, mut ends) = (Engine::new(self.clone()), Vec::new(), vec![0]);
        while let Some(made) = engine.step_watching(|wave| {
            cells.extend(wave.cells().map(|cell| (cell, wave.player.into())));
            ends.push(cells.len());
        }) {
            for (wave, range) in (1..).zip(ends.windows(2)) {
                let (mut moment, mut points) =
                    (Moment::after(made.round, made.player), Schedule::WAVE);
                if wave < made.waves {
                    moment = Moment::mid_part(made.round, made.player, wave);
                } else {
                    points = points.and(Schedule::PART);
                }
                watch(moment, points, &cells[range[0]..range[1]])?;
            }
            cells.clear();
            ends.truncate(1);
        }
        Continue(Answer(
            engine.castles().iter().map(|&count| count.into()).collect(),
        ))
    }

    fn parts_that_may_idle(&self) -> Option<usize> {
        Some(self.speeds().len())
    }

    fn change_kinds(&self, _: i32, after: i32) -> ChangeKinds {
        growth(after.max(0) as u8)
    }

    fn distance(&self, one: ChangeKinds, other: ChangeKinds) -> u32 {
        let [one_count, other_count] = [one, other].map(|changes| players_in(changes).min(2));
        u32::from(one != other) + PLAYER_COUNT_WEIGHT * one_count.abs_diff(other_count)
    }

    /// Over three quarters of the empty cells are taken.
    fn is_late_board(&self, start: &[i32], board: &[i32]) -> bool {
        let empty = start.iter().filter(|&&cell| cell == EMPTY).count();
        let changed = start.iter().zip(board).filter(|(old, new)| old != new);
        4 * changed.count() > 3 * empty
    }

    /// A player who truly claims nothing has grown.
    fn idle_step(&self, at: &LogPosition) -> Option<Moment> {
        let (round, player) = match (at.moment, at.next) {
            _ if at.schedule != Schedule::PART => return None,
            (Moment::Start, Some(Moment::Step { part: first, .. })) => {
                (1, (1..first).find(|&player| at.changes == growth(player))?)
            }
            (Moment::Step { turn, part, .. }, _) if !at.skips_idle => {
                // Each copy of the last board after the first was printed for one idle move.
                let (moves, players) = (usize::from(part) - 1 + at.copies, self.speeds().len());
                let round = turn + (moves / players) as u32;
                let is_idle = match at.next {
                    Some(_) => at.copies < at.due_copies,
                    None => round == at.last_turn,
                };
                is_idle.then_some((round, (moves % players) as u8 + 1))?
            }
            _ => return None,
        };
        (at.changes == growth(player)).then(|| Moment::after(round, player))
    }

    /// Once two players have grown, the boards show whether they grow one at a time or together.
    fn rules_out(&self, schedule: Schedule, changes: &[ChangeKinds]) -> bool {
        let all = changes
            .iter()
            .fold(ChangeKinds::default(), |all, &next| all.and(next));
        let is_one_at_a_time = changes.iter().all(|&step| players_in(step) <= 1);
        players_in(all) > 1 && is_one_at_a_time != schedule.shows_every_part()
    }

    /// A wave adds only cells that touch a castle of the board before.
    fn can_follow(&self, schedule: Schedule, before: &[i32], after: &[i32]) -> bool {
        let size = self.size();
        let at = |board: &[i32], cell: Cell| board[cell.row * size.cols + cell.col];
        let is_within_a_step = |cell| {
            let beside = Direction::ALL.map(|way| size.neighbour(cell, way));
            let mut near = [cell].into_iter().chain(beside.into_iter().flatten());
            near.any(|near| at(before, near) == at(after, cell))
        };
        schedule != Schedule::WAVE || size.cells().all(is_within_a_step)
    }
}
