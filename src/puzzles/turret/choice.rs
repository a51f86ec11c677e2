//! The order of turrets from weakest to strongest, and the record of a choice made by it.

use std::cmp::{Ordering, Reverse};

use crate::grid::Cell;

/// One of the things that turrets are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Key {
    Power,
    #[strum(serialize = "recency")]
    LastAttack,
    Sum,
    Column,
}

impl Key {
    /// Each key breaks the ties that the one before it leaves.
    pub(crate) const ALL: [Self; 4] = [Self::Power, Self::LastAttack, Self::Sum, Self::Column];
}

/// A live turret as the choice sees it. The least is the attacker, and the greatest the victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) power: u32,
    /// 0 for a turret that has never attacked.
    pub(crate) last_attack: u32,
}

impl Candidate {
    /// The key's value, with rows and columns counted from 1.
    pub(crate) fn value(&self, key: Key) -> u32 {
        let [row, col] = self.cell.one_based();
        match key {
            Key::Power => self.power,
            Key::LastAttack => self.last_attack,
            Key::Sum => (row + col) as u32,
            Key::Column => col as u32,
        }
    }

    fn strength(&self) -> impl Ord {
        let [power, ties @ ..] = Key::ALL.map(|key| self.value(key));
        (power, Reverse(ties))
    }
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        self.power
            .cmp(&other.power)
            .then_with(|| self.strength().cmp(&other.strength()))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Who was chosen, from whom, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) chosen: Candidate,
    /// The next few in line, closest first.
    pub(crate) runners_up: Vec<Candidate>,
    /// The other candidates that have the chosen turret's power.
    pub(crate) tied: Vec<Candidate>,
}

impl Choice {
    const RUNNERS_UP: usize = 4;

    /// Chooses the candidate that comes first in the order.
    pub(super) fn first_of(
        candidates: &[Candidate],
        order: impl Fn(&Candidate, &Candidate) -> Ordering,
    ) -> Option<Self> {
        let mut leaders: Vec<Candidate> = Vec::with_capacity(Self::RUNNERS_UP + 2);
        for candidate in candidates {
            if leaders
                .get(Self::RUNNERS_UP)
                .is_none_or(|last| order(candidate, last).is_lt())
            {
                leaders.insert(
                    leaders.partition_point(|leader| order(leader, candidate).is_lt()),
                    *candidate,
                );
                leaders.truncate(Self::RUNNERS_UP + 1);
            }
        }
        let (&chosen, runners_up) = leaders.split_first()?;
        let tied = candidates
            .iter()
            .filter(|other| other.power == chosen.power && other.cell != chosen.cell);
        Some(Self {
            chosen,
            runners_up: runners_up.to_vec(),
            tied: tied.copied().collect(),
        })
    }

    /// The key on which a rival lost.
    pub(crate) fn key_against(&self, rival: &Candidate) -> Option<Key> {
        Key::ALL
            .into_iter()
            .find(|&key| rival.value(key) != self.chosen.value(key))
    }

    /// How many were still level when the deciding key was reached, the chosen one included.
    pub(crate) fn finalists(&self) -> usize {
        1 + self
            .tied
            .iter()
            .filter(|rival| self.key_against(rival) == self.deciding_key())
            .count()
    }

    /// The key that settled the choice, unless there was only one candidate.
    pub(crate) fn deciding_key(&self) -> Option<Key> {
        self.key_against(self.runners_up.first()?)
    }
}
