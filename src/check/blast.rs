//! Measures the bomb's blast: nine boards, each of which makes one cell of the 3×3 the answer.

use super::boards::turrets;
use super::fit::plus;
use super::lab::Lab;
use crate::grid::{Cell, Grid, Size};
use crate::mistakes::turret::Blast;
use crate::mistakes::{Fault, Mistake, Rule};
use crate::puzzle::Puzzle;
use crate::runner::Error;

pub(super) fn is_in_doubt(lab: &Lab, faults: &[Fault]) -> bool {
    faults
        .iter()
        .any(|fault| fault.mistake() == Some(Mistake::SplashShape))
        || lab
            .probes()
            .any(|trial| trial.probe == Some(Rule::Bomb) && trial.is_unexplained(faults))
}

/// Gives nothing unless each board's answer is that of a cell hit by half damage never, once or twice.
pub(super) fn measure(lab: &mut Lab, faults: &[Fault]) -> Result<Option<Blast>, Error> {
    let trials = lab.run(
        (0..9)
            .filter_map(board)
            .map(|puzzle| (Some(Rule::Bomb), puzzle)),
    )?;
    let mut blast = Blast::TRUE;
    for (index, trial) in trials.iter().enumerate() {
        // Every board has the victim on it, so the centre counts only on the board that has nothing stronger left.
        let fits =
            |&hits: &u8| trial.follows(&plus(faults, Fault::Splash(Blast::TRUE.with(index, hits))));
        let Some(hits) = (0..=2).find(fits) else {
            return Ok(None);
        };
        blast = blast.with(index, hits);
    }
    Ok(Some(blast))
}

/// The victim is in the middle, where nothing wraps, and the attacker on the far side from the measured cell.
fn board(index: usize) -> Option<Puzzle> {
    let (down, right) = Blast::offset(index);
    let at = |steps: isize| Cell::new((2 + steps * down) as usize, (2 + steps * right) as usize);
    // Each board has its own powers, so that a program that prints a constant fits none.
    let strongest = 50 + 3 * index as u32;
    let mut powers = Grid::filled(Size::new(5, 5), 0);
    powers[at(1)] = strongest - 2;
    powers[at(0)] = strongest;
    powers[if (down, right) == (0, 0) {
        Cell::default()
    } else {
        at(-2)
    }] = 2;
    turrets(powers, 1)
}
