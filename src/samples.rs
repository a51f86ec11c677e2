//! Seeded puzzles for tests.

use crate::puzzles::mistakes::{Fault, FaultRef, ListedFault, RuleRef};
use crate::puzzles::{CaseRef, PuzzleRef, Request, expansion, turret};
use crate::random::Random;

pub(crate) const TURRET: PuzzleRef = &turret::Turret;
pub(crate) const EXPANSION: PuzzleRef = &expansion::Expansion;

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
    let mut document = crate::input::read(text.into(), None).unwrap();
    document.cases.remove(0).case
}

/// Small cases of both puzzles and of every shape.
pub(crate) fn cases(count: u64) -> impl Iterator<Item = CaseRef> {
    (0..count).map(|seed| {
        let puzzle = [TURRET, EXPANSION][seed as usize % 2];
        let case = puzzle.generate(&Request::default(), &mut Random::new(seed));
        case.unwrap()
    })
}

/// A puzzle's own fault as its catalogue lists it, or else as one that breaks no known rule.
pub(crate) fn fault<F: Fault + Copy + PartialEq>(fault: F) -> FaultRef {
    let mut listed = TURRET
        .catalogue()
        .faults
        .iter()
        .chain(&EXPANSION.catalogue().faults);
    let found = listed.find(|listed| listed.downcast() == Some(fault));
    found.map_or_else(
        || ListedFault::new((RuleRef("unlisted"), None), fault),
        |&it| it,
    )
}
