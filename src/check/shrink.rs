//! Makes a failing board as small as it will go.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::boards::{Cut, MOST_DRAWN, bulk, lands, mapped, turrets, with, without_player};
use super::lab::{Lab, Trial};
use crate::grid::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::{self, Land};
use crate::puzzles::turret;
use crate::runner::Error;

/// Once a board is small enough to draw, the runs that are spent on making it neater.
const MOST_RUNS: usize = 60;
/// A hang costs far more than a run.
const RUNS_A_HANG: usize = 12;
const LONGEST: Duration = Duration::from_secs(20);

type Edit<'a> = Box<dyn Fn() -> Option<Puzzle> + 'a>;

/// Takes each smaller board that `keeps` accepts, until none is left or `keeps` gives no answer.
pub(super) fn shrink<E>(
    mut puzzle: Puzzle,
    mut keeps: impl FnMut(&Puzzle) -> Result<Option<bool>, E>,
) -> Result<Puzzle, E> {
    // After a success the same kind of edit is the likeliest to work again, so the search goes on from there.
    let mut start = 0;
    loop {
        let mut found = None;
        let edits = match &puzzle {
            Puzzle::Turret(puzzle) => turret_edits(puzzle),
            Puzzle::Expansion(puzzle) => expansion_edits(puzzle),
        };
        let size = bulk(&puzzle);
        for index in (0..edits.len()).map(|index| (start + index) % edits.len()) {
            let Some(smaller) = edits[index]().filter(|smaller| bulk(smaller) < size) else {
                continue;
            };
            match keeps(&smaller)? {
                Some(false) => continue,
                Some(true) => found = Some((index, smaller)),
                None => {}
            }
            break;
        }
        drop(edits);
        let Some((index, smaller)) = found else {
            return Ok(puzzle);
        };
        (start, puzzle) = (
            if smaller.size().area() > MOST_DRAWN {
                0
            } else {
                index
            },
            smaller,
        );
    }
}

/// Shrinks by running the program on each board that is `worth` it. The failure keeps its kind: a crash stays a crash.
pub(super) fn shrink_failure(
    lab: &mut Lab,
    failure: &Rc<Trial>,
    worth: impl Fn(&Puzzle) -> bool,
    fails: impl Fn(&Trial) -> bool,
) -> Result<Rc<Trial>, Error> {
    let (mut best, mut runs, started) = (Rc::clone(failure), 0, Instant::now());
    shrink(failure.puzzle.clone(), |puzzle| {
        if runs >= MOST_RUNS || started.elapsed() > LONGEST {
            return Ok(None);
        }
        if !worth(puzzle) {
            return Ok(Some(false));
        }
        let counts = best.puzzle.size().area() <= MOST_DRAWN && !lab.has_tried(puzzle);
        let trial = lab.run_one(puzzle)?;
        runs += usize::from(counts) * if trial.hung() { RUNS_A_HANG } else { 1 };
        let kept = fails(&trial)
            && (trial.finished(), trial.hung()) == (failure.finished(), failure.hung());
        if kept {
            best = trial;
        }
        Ok::<_, Error>(Some(kept))
    })?;
    Ok(best)
}

fn turret_edits(puzzle: &turret::TurretCase) -> Vec<Edit<'_>> {
    let (powers, turns) = (puzzle.powers(), puzzle.turns());
    let mut edits: Vec<Edit> = Vec::new();
    // A wrong answer can come right again at a larger K, so the least K is looked for from below.
    for fewer in [1, 2, 3, turns / 2, turns - 1] {
        edits.push(Box::new(move || turrets(powers.clone(), fewer)));
    }
    for skipped in [turns - 1, turns / 2, 1] {
        edits.push(Box::new(move || {
            let mut engine = turret::Engine::new(puzzle);
            (0..skipped).try_for_each(|_| engine.step().map(drop))?;
            turrets(engine.powers().clone(), turns - skipped)
        }));
    }
    for cut in Cut::all(puzzle.size()) {
        edits.push(Box::new(move || turrets(cut.of(powers), turns)));
    }
    // A program that mixes up N and M has its other faults shown on square boards, which no single cut leaves.
    let size = puzzle.size();
    for [row, col] in
        Cut::crosses(size).filter(|_| size.rows == size.cols && size.area() > MOST_DRAWN)
    {
        edits.push(Box::new(move || turrets(col.of(&row.of(powers)), turns)));
    }
    let live: Vec<Cell> = puzzle
        .size()
        .cells()
        .filter(|&cell| powers[cell] > 0)
        .collect();
    let thirds = live
        .chunks(live.len().div_ceil(3))
        .filter(|_| live.len() > 6);
    for group in thirds.chain(live.chunks(1)).map(<[Cell]>::to_vec) {
        edits.push(Box::new(move || {
            turrets(
                group
                    .iter()
                    .fold(powers.clone(), |rest, &cell| with(&rest, cell, 0)),
                turns,
            )
        }));
    }
    // Lowering powers must make no new tie, which would look like the point of the case.
    let distinct = |powers: &Grid<u32>| powers.values().iter().collect::<BTreeSet<_>>().len();
    let lowered = move |lower: &dyn Fn(u32) -> u32| {
        let lowered = mapped(powers, lower);
        turrets(lowered.clone(), turns).filter(|_| distinct(&lowered) == distinct(powers))
    };
    let levels: Vec<u32> = powers
        .values()
        .iter()
        .copied()
        .chain([0])
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    if levels.last().is_some_and(|&highest| highest > 99) {
        for divisor in [10, 2] {
            edits.push(Box::new(move || lowered(&|power| power.div_ceil(divisor))));
        }
        for (low, high) in levels
            .iter()
            .copied()
            .zip(levels.iter().copied().skip(1))
            .filter(|(low, high)| high - low > 40)
        {
            for by in [high - low - 20, (high - low) / 2] {
                edits.push(Box::new(move || {
                    lowered(&|power| if power >= high { power - by } else { power })
                }));
            }
        }
    }
    edits
}

fn expansion_edits(puzzle: &expansion::ExpansionCase) -> Vec<Edit<'_>> {
    let (size, speeds) = (puzzle.size(), puzzle.speeds());
    let mut edits: Vec<Edit> = Vec::new();
    for cut in Cut::all(size) {
        edits.push(Box::new(move || {
            with_those_present(&cut.of(&puzzle.board()), speeds)
        }));
    }
    for player in (1..=speeds.len() as u8).rev() {
        for left in [Land::Empty, Land::Wall] {
            edits.push(Box::new(move || without_player(puzzle, player, left)));
        }
    }
    for (index, &speed) in speeds.iter().enumerate() {
        for slower in [1, 2, size.area() as u64, speed / 2, speed - 1]
            .into_iter()
            .filter(|&slower| slower < 1000)
        {
            let speeds = [&speeds[..index], &[slower], &speeds[index + 1..]].concat();
            edits.push(Box::new(move || lands(&puzzle.board(), &speeds)));
        }
    }
    for cell in size
        .cells()
        .filter(|&cell| size.area() <= 100 && puzzle.land(cell) != Land::Empty)
    {
        edits.push(Box::new(move || {
            lands(&with(&puzzle.board(), cell, Land::Empty), speeds)
        }));
    }
    edits
}

/// The game among the players who still have a castle.
fn with_those_present(board: &Grid<Land>, speeds: &[u64]) -> Option<Puzzle> {
    let present: Vec<u8> = (1..=speeds.len() as u8)
        .filter(|&player| board.values().contains(&Land::Castle(player)))
        .collect();
    let renumbered = mapped(board, |land| match land {
        Land::Castle(player) => {
            Land::Castle(present.partition_point(|&other| other <= player) as u8)
        }
        land => land,
    });
    lands(
        &renumbered,
        &present
            .iter()
            .map(|&player| speeds[usize::from(player - 1)])
            .collect::<Vec<_>>(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_that_needs_a_square_board_still_gets_small_enough_to_draw() {
        let puzzle = Puzzle::Turret(turret::TurretCase::new(&[[7; 8]; 8], 1).unwrap());
        let is_square =
            |puzzle: &Puzzle| Ok::<_, ()>(Some(puzzle.size().rows == puzzle.size().cols));
        assert!(shrink(puzzle, is_square).unwrap().size().area() <= MOST_DRAWN);
    }
}
