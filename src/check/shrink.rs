//! Makes a failing case as small as it will go.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::trial::Trial;
use super::trials::Trials;
use crate::puzzles::{CaseRef, READABLE_CELLS};
use crate::runner::Error;

/// Once a case is small enough to read, this many runs are spent on making it neater.
const MAX_RUNS: usize = 60;
/// A case that can be drawn, but not read at a glance, gets this many to become smaller.
const MAX_RUNS_WHILE_DRAWN: usize = 200;
const DRAWN_CELLS: usize = 100;
/// A hang counts as this many runs, since it takes far longer.
const RUNS_FOR_A_HANG: usize = 20;
/// A large case that will not shrink is shown as it is after this long.
const MAX_TIME: Duration = Duration::from_secs(20);

/// Takes each smaller case that `accepts` accepts, until none is left or `accepts` gives no answer.
pub(super) fn shrink<E>(
    mut case: CaseRef,
    mut accepts: impl FnMut(&CaseRef) -> Result<Option<bool>, E>,
) -> Result<CaseRef, E> {
    let mut start = 0;
    'shrinking: loop {
        let (current, complexity) = (case.clone(), case.complexity());
        let reductions = current.smaller();
        for index in (0..reductions.len()).map(|index| (start + index) % reductions.len()) {
            let Some(smaller) =
                reductions[index]().filter(|smaller| smaller.complexity() < complexity)
            else {
                continue;
            };
            match accepts(&smaller)? {
                Some(true) => case = smaller,
                Some(false) => continue,
                None => break,
            }
            // On a small case, the same kind of change is the likeliest to work again.
            // A large one starts again from the boldest.
            let is_small = case.size().area() <= READABLE_CELLS;
            start = if is_small { index } else { 0 };
            continue 'shrinking;
        }
        return Ok(case);
    }
}

/// Shrinks by running the program on each smaller case that is `allowed`. A crash stays a crash,
/// and a hang a hang.
pub(super) fn shrink_failure(
    trials: &mut Trials,
    failure: &Rc<Trial>,
    allowed: impl Fn(&CaseRef) -> bool,
    mut fails: impl FnMut(&Rc<Trial>, &Trials) -> bool,
) -> Result<Rc<Trial>, Error> {
    let (mut best, mut runs, started) = (Rc::clone(failure), 0, Instant::now());
    let mut while_drawn = 0;
    shrink(failure.case.clone(), |case| {
        if runs >= MAX_RUNS || while_drawn >= MAX_RUNS_WHILE_DRAWN || started.elapsed() > MAX_TIME {
            return Ok(None);
        } else if !allowed(case) {
            return Ok(Some(false));
        }
        let (is_new, trial) = (!trials.has_tried(case), trials.run_one(case)?);
        let cells = best.case.size().area();
        while_drawn += usize::from(is_new && cells > READABLE_CELLS && cells <= DRAWN_CELLS);
        runs += match (is_new, trial.hung()) {
            (false, _) => 0,
            (true, true) => RUNS_FOR_A_HANG,
            (true, false) => usize::from(cells <= READABLE_CELLS),
        };
        let is_kept = trial.fails_like(failure) && fails(&trial, trials);
        if is_kept {
            best = trial;
        }
        Ok::<_, Error>(Some(is_kept))
    })?;
    Ok(best)
}
