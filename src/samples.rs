//! Seeded puzzles for tests.

use crate::puzzle::Puzzle;
use crate::puzzles::{CaseRef, expansion, turret};
use crate::random::Random;

/// Small puzzles of both kinds and of every shape.
pub(crate) fn puzzles(count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(|seed| {
        let random = &mut Random::new(seed);
        if seed % 2 == 0 {
            Puzzle::Turret(
                turret::generate::Request::default()
                    .generate(random)
                    .unwrap(),
            )
        } else {
            Puzzle::Expansion(
                expansion::generate::Request::default()
                    .generate(random)
                    .unwrap(),
            )
        }
    })
}

pub(crate) fn parse(text: &str) -> Puzzle {
    crate::input::read(text.into(), None)
        .unwrap()
        .cases
        .remove(0)
        .puzzle()
}

/// In turn 1, row+col picks the attacker, and the laser wraps twice. Turn 3 is a bomb.
pub(crate) const DETOUR: &str = "4 5 3\n0 12 30 25 0\n40 0 0 33 28\n52 18 0 0 0\n0 0 12 0 21\n";
/// Player 1 has two waves a move, and one cell is walled off.
pub(crate) const POCKET: &str = "3 6 2\n2 1\n1...#.\n.#..##\n.....2\n";

pub(crate) fn example(name: &str) -> CaseRef {
    crate::examples::all()
        .find(|example| example.get().name == name)
        .unwrap()
        .case()
}

pub(crate) fn case(text: &str) -> CaseRef {
    parse(text).into_ref()
}

pub(crate) fn cases(count: u64) -> impl Iterator<Item = CaseRef> {
    puzzles(count).map(Puzzle::into_ref)
}
