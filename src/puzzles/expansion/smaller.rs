//! Ways to make a failing expansion case easier to read.

use super::{ExpansionCase, Land};
use crate::grid::Grid;
use crate::puzzles::CaseRef;
use crate::puzzles::kit::{Cut, judged, mapped};
use crate::puzzles::testing::Reduction;

/// A speed is lowered only to below this: a huge one is no easier to read for being halved.
const MAX_READABLE_SPEED: u64 = 1000;
/// A larger board has too many cells to try clearing each.
const MAX_CELLS_TO_CLEAR: usize = 100;

/// Gives nothing for a case that the judge would not give.
pub(super) fn case_of(board: &Grid<Land>, speeds: &[u64]) -> Option<CaseRef> {
    judged(ExpansionCase::from_grid(board, speeds))
}

pub(super) fn reductions(case: &ExpansionCase) -> Vec<Reduction<'_>> {
    let (size, speeds) = (case.size(), case.speeds());
    let mut all: Vec<Reduction> = Vec::new();
    for cut in Cut::all(size) {
        all.push(Box::new(move || {
            renumbered(&cut.apply(&case.board()), speeds)
        }));
    }
    for player in (1..=speeds.len() as u8).rev() {
        for left in [Land::Empty, Land::Wall] {
            all.push(Box::new(move || without_player(case, player, left)));
        }
    }
    for (index, &speed) in speeds.iter().enumerate() {
        let slower = [1, 2, size.area() as u64, speed / 2, speed - 1];
        for slower in slower
            .into_iter()
            .filter(|&slower| slower < MAX_READABLE_SPEED)
        {
            let speeds = [&speeds[..index], &[slower], &speeds[index + 1..]].concat();
            all.push(Box::new(move || judged(case.with_speeds(&speeds))));
        }
    }
    let cells = size
        .cells()
        .take_while(|_| size.area() <= MAX_CELLS_TO_CLEAR);
    for cell in cells.filter(|&cell| case.land(cell) != Land::Empty) {
        all.push(Box::new(move || judged(case.with_land(cell, Land::Empty))));
    }
    all
}

/// The game without one player, whose castles become `left`.
pub(super) fn without_player(case: &ExpansionCase, player: u8, left: Land) -> Option<CaseRef> {
    let replace = |land| {
        if land == Land::Castle(player) {
            left
        } else {
            land
        }
    };
    renumbered(&mapped(&case.board(), replace), case.speeds())
}

/// The game among the players who still have a castle.
fn renumbered(board: &Grid<Land>, speeds: &[u64]) -> Option<CaseRef> {
    let has_castle = |&(player, _): &(u8, &u64)| board.values().contains(&Land::Castle(player));
    let (present, speeds): (Vec<u8>, Vec<u64>) = (1..).zip(speeds).filter(has_castle).unzip();
    let board = mapped(board, |land| match land {
        Land::Castle(player) => {
            Land::Castle(present.partition_point(|&other| other <= player) as u8)
        }
        land => land,
    });
    case_of(&board, &speeds)
}
