//! Measures the shape of a program's blast, with nine cases. Each makes one cell of the 3×3 the
//! answer.

use std::ops::ControlFlow::Continue;

use super::catalogue::{FAULTS, Mistake};
use super::fault::{Blast, Fault};
use super::game::{own_faults, play_own};
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::mistakes::{FaultRef, ListedFault};
use crate::puzzles::testing::Measurement;
use crate::puzzles::turret::TurretCase;
use crate::puzzles::{Answer, CaseRef};

pub(super) fn measurement() -> Measurement {
    Measurement {
        mistake: Mistake::SplashShape.to_ref(),
        cases: || (0..9).filter_map(case).map(CaseRef::new).collect(),
        read,
    }
}

/// Each answer must be that of a cell that takes half damage never, once or twice.
fn read(answers: &[&Answer], faults: &[FaultRef]) -> Option<Vec<FaultRef>> {
    let mut blast = Blast::TRUE;
    for (index, &answer) in answers.iter().enumerate() {
        let case = case(index)?;
        let fits = |&hits: &u8| {
            // The model uses the first blast in the list.
            let tried = vec![Fault::Splash(Blast::TRUE.with(index, hits))];
            let faults = [tried, own_faults(faults)].concat();
            play_own(&case, &faults, &mut |_, _| Continue(())).answer() == Some(answer)
        };
        blast = blast.with(index, (0..=2).find(fits)?);
    }
    if blast == Blast::TRUE {
        return Some(Vec::new());
    }
    let fault = Fault::Splash(blast);
    let listed = FAULTS
        .iter()
        .find(|listed| listed.downcast() == Some(fault));
    let found = listed.map_or_else(
        || ListedFault::new(Mistake::SplashShape, fault),
        |&listed| listed,
    );
    Some(vec![found])
}

/// The victim is in the middle, where nothing wraps, and the attacker on the far side from the
/// measured cell.
fn case(index: usize) -> Option<TurretCase> {
    let (down, right) = Blast::offset(index);
    let at = |steps: isize| Cell::new((2 + steps * down) as usize, (2 + steps * right) as usize);
    let attacker = if at(1) == at(0) {
        Cell::new(0, 0)
    } else {
        at(-2)
    };
    // Each case has its own powers, so that a program that prints a constant fits none.
    let strongest = 50 + 3 * index as u32;
    let mut powers = Grid::filled(Size::new(5, 5), 0);
    (powers[at(1)], powers[at(0)], powers[attacker]) = (strongest - 2, strongest, 2);
    TurretCase::from_grid(powers, 1).ok()
}
