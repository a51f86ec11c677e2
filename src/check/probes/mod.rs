//! Tiny boards, each of which tests one rule and leans on as few others as a search of the model could manage.

#[cfg(test)]
mod search;
#[cfg(test)]
mod tests;
mod vary;

use std::sync::LazyLock;

use super::boards::{MOST_DRAWN, is_past_the_judge, turrets};
use crate::grid::{Grid, Size};
use crate::input;
use crate::mistakes::turret::{Role, Weapon};
use crate::mistakes::{Fault, Rule};
use crate::puzzle::{Kind, Puzzle};
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct Probe {
    pub(super) rule: Rule,
    /// Every program is given this one. The rest confirm a suspicion.
    pub(super) opening: bool,
    pub(super) puzzle: Puzzle,
}

/// A puzzle's probes by rule, and within a rule those that the fewest faults disturb first.
pub(super) fn stored(kind: Kind) -> &'static [Probe] {
    static TURRET: LazyLock<Vec<Probe>> = LazyLock::new(|| {
        read(
            Kind::Turret,
            include_str!("../../../assets/turret/probes.txt"),
        )
    });
    static EXPANSION: LazyLock<Vec<Probe>> = LazyLock::new(|| {
        read(
            Kind::Expansion,
            include_str!("../../../assets/expansion/probes.txt"),
        )
    });
    match kind {
        Kind::Turret => &TURRET,
        Kind::Expansion => &EXPANSION,
    }
}

/// A line is a rule's id, `*` for an opening probe, a colon, and the input with `/` between its lines.
fn read(kind: Kind, text: &str) -> Vec<Probe> {
    let probe = |line: &str| {
        let (head, board) = line.split_once(": ")?;
        let rule = *Rule::of(kind)
            .iter()
            .find(|rule| rule.id() == head.trim_end_matches('*'))?;
        let case = input::read(board.replace('/', "\n").into_bytes(), Some(kind.to_ref()))
            .ok()?
            .cases
            .pop()?;
        Some(Probe {
            rule,
            opening: head.ends_with('*'),
            puzzle: case.puzzle(),
        })
    };
    text.lines().filter_map(probe).collect()
}

/// The faults to probe for. One that spans two rules is left out, and found as its two halves.
pub(super) fn targets(kind: Kind) -> impl Iterator<Item = Fault> {
    Fault::all(kind).iter().copied().filter(|fault| {
        !matches!(
            fault,
            Fault::TieSkipped(Role::Both, _)
                | Fault::RowForSum(Role::Both)
                | Fault::HalfRoundedUp(Weapon::Both)
                | Fault::FullSplash(Weapon::Both)
        )
    })
}

/// One laser shot across a board with few broken turrets, where a path has room to wander.
pub(super) fn roomy() -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(0);
    (0..200).filter_map(move |_| {
        let power = |_| {
            if random.chance(20) {
                0
            } else {
                random.range(20..=99) as u32
            }
        };
        turrets(Grid::from_fn(Size::new(4, 4), power), 1)
    })
}

/// Boards for a rule that are `wanted`: the stored ones, and then ones made from those for what they do not cover.
pub(super) fn find<'a>(
    kind: Kind,
    rule: Rule,
    wanted: impl Fn(&Puzzle) -> bool + 'a,
) -> impl Iterator<Item = Puzzle> + 'a {
    const ATTEMPTS: usize = 1200;
    let own: Vec<&Puzzle> = stored(kind)
        .iter()
        .filter(|probe| probe.rule == rule)
        .map(|probe| &probe.puzzle)
        .collect();
    let mut random = Random::new(0);
    let made = own
        .clone()
        .into_iter()
        .cycle()
        .take(ATTEMPTS)
        .filter_map(move |puzzle| vary::varied(puzzle, &mut random));
    let made = made.filter(|puzzle| puzzle.size().area() <= MOST_DRAWN);
    own.into_iter()
        .cloned()
        .chain(made)
        .chain((rule == Rule::Laser).then(roomy).into_iter().flatten())
        .filter(move |puzzle| {
            wanted(puzzle) && (rule == Rule::Limits || !is_past_the_judge(puzzle, &[]))
        })
}
