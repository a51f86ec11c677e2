//! The turret mistakes that give no answer to match, and the twin cases that show them.

use super::cases::{open_boards, read, turns_played};
use super::catalogue::Mistake;
use super::fault::{Alone, Fault};
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::CaseRef;
use crate::puzzles::kit::{mapped, padded};
use crate::puzzles::mistakes::{FaultRef, ListedFault};
use crate::puzzles::testing::{Trigger, TriggerKind};
use crate::puzzles::turret::TurretCase;
use crate::puzzles::turret::smaller::case_of;

/// With this many live turrets, a search that tries every path has thousands to try.
const MIN_OPEN_TURRETS: u64 = 12;

/// Some turrets pass 5000, by repair or by the boost, while another stays below it. The judge tests
/// this.
const PARTLY_PAST_5000: [&str; 3] = [
    "4 4 3/5000 0 4999 0/0 0 0 0/4998 0 1 0/0 0 0 0",
    "4 4 2/5000 0 5000 0/0 0 0 0/5000 0 1 0/0 0 0 0",
    "4 4 1/5000 0 0 0/0 0 0 0/4996 0 4995 0/0 0 0 0",
];

pub(super) fn all() -> Vec<Trigger> {
    use Mistake::{MinimumStartsAt5000, NForM, NoStop, PathSearchTooSlow};
    use TriggerKind::{Ending, Slow, SlowWhenLarge, UnequalSides, Untested};
    let one_left = Ending(ListedFault::new(NoStop, Fault::NoStop(Alone::Crashes)));
    let fault = ListedFault::new(MinimumStartsAt5000, Fault::MinimumStartsAt5000);
    let all_past_5000 = Untested(fault, || {
        PARTLY_PAST_5000
            .iter()
            .filter_map(|text| read(text))
            .collect()
    });
    let is_open = |case: &CaseRef| case.contents()[0] >= MIN_OPEN_TURRETS;
    let slow = PathSearchTooSlow.to_ref();
    vec![
        Trigger::new(NForM.to_ref(), UnequalSides, padded_to_a_square),
        Trigger::new(NoStop.to_ref(), one_left, ended_in_time),
        Trigger::new(MinimumStartsAt5000.to_ref(), all_past_5000, weakened),
        Trigger::new(slow, Slow(is_open, || open_boards(40)), with_few_paths),
        Trigger::new(slow, SlowWhenLarge(|| open_boards(1000)), with_few_paths),
    ]
}

fn padded_to_a_square(case: &CaseRef, _: &[FaultRef]) -> Option<CaseRef> {
    let case: &TurretCase = case.downcast()?;
    let side = case.size().rows.max(case.size().cols);
    let powers = padded(case.powers(), Size::new(side, side), 0);
    case_of(powers, case.turns())
}

/// K is the turn that leaves one turret.
fn ended_in_time(case: &CaseRef, faults: &[FaultRef]) -> Option<CaseRef> {
    let case: &TurretCase = case.downcast()?;
    case_of(case.powers().clone(), turns_played(case, faults))
}

fn weakened(case: &CaseRef, _: &[FaultRef]) -> Option<CaseRef> {
    let case: &TurretCase = case.downcast()?;
    let powers = mapped(case.powers(), |power| power.saturating_sub(1000));
    case_of(powers, case.turns())
}

/// Every other row is kept, joined by the first column. Paths are as long, but there are few of
/// them.
fn with_few_paths(case: &CaseRef, _: &[FaultRef]) -> Option<CaseRef> {
    let case: &TurretCase = case.downcast()?;
    let size = case.size();
    let power = |cell @ Cell { row, col }| {
        let stops_wrapping = row + 1 == size.rows || col + 1 == size.cols;
        let is_gap = row % 2 == 1 && col > 0;
        if stops_wrapping || is_gap {
            0
        } else {
            case.powers()[cell]
        }
    };
    case_of(Grid::from_fn(size, power), case.turns())
}
