//! Ways to make a failing turret case easier to read.

use itertools::Itertools;

use super::{Engine, TurretCase};
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::kit::{Cut, judged, mapped, with};
use crate::puzzles::testing::Reduction;
use crate::puzzles::{CaseRef, READABLE_CELLS};

/// With more live turrets than this, a third of them are broken at once before each is tried alone.
const FEW_TURRETS: usize = 6;
/// Powers of two digits are easy enough to add up.
const READABLE_POWER: u32 = 99;
/// Powers stay this far apart, which is the largest boost, so that lowering them seldom changes a
/// choice.
const POWER_GAP: u32 = 20;

/// Gives nothing for a case that the judge would not give.
pub(super) fn case_of(powers: Grid<u32>, turns: u32) -> Option<CaseRef> {
    judged(TurretCase::from_grid(powers, turns))
}

pub(super) fn live_cells(case: &TurretCase) -> Vec<Cell> {
    let cells = case.size().cells();
    cells.filter(|&cell| case.powers()[cell] > 0).collect()
}

pub(super) fn reductions(case: &TurretCase) -> Vec<Reduction<'_>> {
    let (powers, size, turns) = (case.powers(), case.size(), case.turns());
    let mut all: Vec<Reduction> = Vec::new();
    // A wrong answer can come right again at a larger K, so the least K is looked for from below.
    for fewer in [1, 2, 3, turns / 2, turns - 1] {
        all.push(Box::new(move || case_of(powers.clone(), fewer)));
    }
    for skipped in [turns - 1, turns / 2, 1] {
        all.push(Box::new(move || {
            let mut engine = Engine::new(case);
            (0..skipped).try_for_each(|_| engine.step().map(drop))?;
            case_of(engine.powers().clone(), turns - skipped)
        }));
    }
    for cut in Cut::all(size) {
        all.push(Box::new(move || case_of(cut.apply(powers), turns)));
    }
    // If a program mixes up N and M, its other faults are shown on square boards. No single cut
    // leaves one.
    let Size { rows, cols } = size;
    for cell in size
        .cells()
        .filter(|_| rows == cols && size.area() > READABLE_CELLS)
    {
        let cut = move || Cut::Cols(cell.col, 1).apply(&Cut::Rows(cell.row, 1).apply(powers));
        all.push(Box::new(move || case_of(cut(), turns)));
    }
    let live = live_cells(case);
    let thirds = live.chunks(live.len().div_ceil(3));
    let thirds = thirds.filter(|_| live.len() > FEW_TURRETS);
    for group in thirds.chain(live.chunks(1)).map(<[Cell]>::to_vec) {
        let broken = move || {
            group
                .iter()
                .fold(powers.clone(), |rest, &at| with(&rest, at, 0))
        };
        all.push(Box::new(move || case_of(broken(), turns)));
    }
    if powers.values().iter().any(|&power| power > READABLE_POWER) {
        for divisor in [10, 2] {
            all.push(lowered(case, move |power| power.div_ceil(divisor)));
        }
        let levels = powers.values().iter().copied().chain([0]).sorted();
        for (low, high) in levels
            .tuple_windows()
            .filter(|(a, b)| b - a > 2 * POWER_GAP)
        {
            for by in [high - low - POWER_GAP, (high - low) / 2] {
                all.push(lowered(case, move |power| {
                    if power >= high { power - by } else { power }
                }));
            }
        }
    }
    all
}

/// Lowering powers must make no new tie, which would look like the point of the case.
fn lowered(case: &TurretCase, lower: impl Fn(u32) -> u32 + 'static) -> Reduction<'_> {
    let levels = |powers: &Grid<u32>| powers.values().iter().unique().count();
    Box::new(move || {
        let powers = mapped(case.powers(), &lower);
        (levels(&powers) == levels(case.powers())).then(|| case_of(powers, case.turns()))?
    })
}
