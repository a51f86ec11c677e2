//! The phases of a turn as a log shows them.

use std::ops::ControlFlow::{self, Continue};

use itertools::{Itertools, iproduct};

use super::{BOMB, BOOST, LASER, points};
use crate::puzzles::logs::{ChangeKinds, LogPosition, Schedule, StepRules, StepWatch};
use crate::puzzles::turret::{Engine, Phase, TurretCase};
use crate::puzzles::{Answer, Moment};

const REPAIR: ChangeKinds = ChangeKinds(2);
const HIT: ChangeKinds = ChangeKinds(4);
/// The least boost, on a board of 1×2.
const MIN_BOOST: i32 = 3;

impl StepRules for TurretCase {
    fn schedules(&self) -> Vec<Schedule> {
        let (turn, none) = (Schedule::TURN, Schedule::ONLY_AT_END);
        let attacks = [LASER.and(BOMB), none, LASER, BOMB];
        let mixes = iproduct!(attacks, [turn, BOOST.and(turn), none, BOOST]);
        let mixes = mixes.map(|(attack, others)| attack.and(others));
        let mixes = mixes.filter(|mix| ![turn, none].contains(mix));
        [turn].into_iter().chain(mixes).chain([none]).collect()
    }

    fn steps(&self, watch: &mut StepWatch) -> ControlFlow<(), Answer> {
        let mut engine = Engine::new(self);
        while let Some(turn) = engine.step() {
            for phase in Phase::ALL {
                if let Some(points) = points(phase, turn.is_laser()) {
                    let changes = turn.changes(phase).into_iter();
                    let cells = changes
                        .map(|change| (change.cell, change.after() as i32))
                        .collect_vec();
                    watch(phase.of_turn(turn.number), points, &cells)?;
                }
            }
        }
        Continue(Answer(vec![engine.highest_power().into()]))
    }

    fn change_kinds(&self, before: i32, after: i32) -> ChangeKinds {
        match after - before {
            MIN_BOOST.. => ChangeKinds::NEW_TURN,
            1.. => REPAIR,
            _ => HIT,
        }
    }

    fn distance(&self, one: ChangeKinds, other: ChangeKinds) -> u32 {
        (one.0 ^ other.0).count_ones()
    }

    /// The last attack left one turret.
    fn ends_mid_turn(&self, last: &[i32]) -> bool {
        last.iter().filter(|&&power| power > 0).count() < 2
    }

    /// Over three quarters of the turrets have changed by more than one repair.
    fn is_late_board(&self, start: &[i32], board: &[i32]) -> bool {
        let live = start.iter().filter(|&&power| power > 0).count();
        let changed = start
            .iter()
            .zip(board)
            .filter(|(old, new)| old.abs_diff(**new) > 1);
        4 * changed.count() > 3 * live
    }

    /// After a right attack, the broken phase never changes a printed power, and a repair may not.
    fn idle_step(&self, at: &LogPosition) -> Option<Moment> {
        let (turn, _) = Phase::at(at.moment).filter(|&(_, phase)| phase == Phase::Attack)?;
        let usually_prints_again = at.usual_extra.is_some_and(|extra| at.copies <= extra);
        let repair_is_next = matches!(at.next.and_then(Phase::at), Some((_, Phase::Repair)));
        let [before, after] = at.boards;
        let keeps_live_turrets = before
            .iter()
            .zip(after)
            .all(|(old, new)| *old == 0 || old == new);
        let only_revives = repair_is_next && before != after && keeps_live_turrets;
        if usually_prints_again || only_revives {
            return Some(Phase::Broken.of_turn(turn));
        }
        let nobody_is_repaired = at.due_copies > 1;
        let lacks_a_copy = at.copies < at.due_copies + at.usual_extra.unwrap_or(0);
        let looks_like_repair = at.copies == at.due_copies && at.changes == REPAIR;
        let is_repair = !at.changes.begins_a_turn() && (lacks_a_copy || looks_like_repair);
        (nobody_is_repaired && is_repair && !at.skips_idle).then(|| Phase::Repair.of_turn(turn))
    }

    /// It prints after only one kind of attack.
    fn is_conditional(&self, schedule: Schedule) -> bool {
        schedule.overlaps(LASER) != schedule.overlaps(BOMB)
    }
}
