//! The turret puzzle's rules.

use super::{Attack, Candidate, Change, Choice, Search, Turn, TurretCase, laser};
use crate::grid::{Cell, Grid, Size};

const AROUND: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Engine {
    powers: Grid<u32>,
    last_attacks: Grid<u32>,
    played: u32,
    turns: u32,
}

impl Engine {
    /// The game before its first turn.
    #[must_use]
    pub fn new(case: &TurretCase) -> Self {
        let last_attacks = Grid::filled(case.size(), 0);
        Self {
            powers: case.powers().clone(),
            last_attacks,
            played: 0,
            turns: case.turns(),
        }
    }

    /// Plays a turn, unless K turns are played or fewer than two turrets live.
    pub fn step(&mut self) -> Option<Turn> {
        if self.played == self.turns {
            return None;
        }
        let mut candidates = self.candidates();
        let weakest = Choice::first_of(&candidates, Candidate::cmp)?;
        let attacker = weakest.chosen.cell;
        candidates.retain(|candidate| candidate.cell != attacker);
        let strongest = Choice::first_of(&candidates, |a, b| b.cmp(a))?;
        let victim = strongest.chosen.cell;

        let (before, size) = (self.powers.clone(), self.powers.size());
        self.played += 1;
        self.last_attacks[attacker] = self.played;
        let boost = self.change(attacker, (size.rows + size.cols) as i32);

        let search = Search::run(&self.powers, attacker, victim);
        let (attack, splashed): (_, Vec<Cell>) = if search.distance(victim).is_some() {
            let (path, forks) = laser::path(&self.powers, attacker, victim);
            let between = path.iter().skip(1).map(|hop| hop.from).collect();
            (Attack::Laser { path, forks }, between)
        } else {
            let blast = blast(size, victim);
            let caught = blast
                .iter()
                .copied()
                .filter(|&cell| cell != attacker && self.powers[cell] > 0)
                .collect();
            (Attack::Bomb { blast }, caught)
        };
        let damage = boost.sum();
        let strike = self.change(victim, -damage);
        let splashes = splashed
            .into_iter()
            .map(|cell| self.change(cell, -(damage / 2)))
            .collect();

        // Half of the least damage is 1, so a turret with its old power neither attacked nor was
        // hit.
        candidates.retain(|candidate| self.powers[candidate.cell] == candidate.power);
        let repairs = candidates
            .iter()
            .map(|bystander| self.change(bystander.cell, 1))
            .collect();

        Some(Turn {
            number: self.played,
            before,
            weakest,
            boost,
            strongest,
            search,
            attack,
            strike,
            splashes,
            repairs,
        })
    }

    /// Plays to the end and gives the judge's answer: the highest power left.
    #[must_use]
    pub fn solve(mut self) -> u32 {
        while self.step().is_some() {}
        self.highest_power()
    }

    /// The power at a cell, which is 0 for a broken turret, unless the cell is off the board.
    #[must_use]
    pub fn power(&self, cell: Cell) -> Option<u32> {
        self.powers.size().contains(cell).then(|| self.powers[cell])
    }

    pub(crate) fn powers(&self) -> &Grid<u32> {
        &self.powers
    }

    /// 0 for a turret that has never attacked.
    pub(crate) fn last_attack(&self, cell: Cell) -> u32 {
        self.last_attacks[cell]
    }

    pub(crate) fn highest_power(&self) -> u32 {
        self.powers.values().iter().copied().max().unwrap_or(0)
    }

    pub(crate) fn live(&self) -> u32 {
        self.powers
            .values()
            .iter()
            .filter(|&&power| power > 0)
            .count() as u32
    }

    /// A live turret's place in line, from 1, to be the next attacker and, unless it is that, the
    /// next victim.
    pub(crate) fn ranks(&self, cell: Cell) -> Option<(usize, Option<usize>)> {
        let mut candidates = self.candidates();
        candidates.sort_unstable();
        let weaker = candidates
            .iter()
            .position(|candidate| candidate.cell == cell)?;
        Some((
            weaker + 1,
            (weaker > 0).then_some(candidates.len() - weaker),
        ))
    }

    /// The live turrets, in reading order.
    pub(crate) fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = Vec::with_capacity(self.powers.size().area());
        self.powers
            .size()
            .cells()
            .filter(|&cell| self.powers[cell] > 0)
            .for_each(|cell| {
                candidates.push(Candidate {
                    cell,
                    power: self.powers[cell],
                    last_attack: self.last_attacks[cell],
                });
            });
        candidates
    }

    fn change(&mut self, cell: Cell, by: i32) -> Change {
        let change = Change {
            cell,
            before: self.powers[cell],
            by,
        };
        self.powers[cell] = change.after();
        change
    }
}

/// The cells around the victim, each once: on a narrow board, wrapping makes neighbours coincide.
pub(super) fn blast(size: Size, victim: Cell) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(AROUND.len());
    for cell in AROUND.map(|offset| size.wrapped(victim, offset)) {
        if cell != victim && !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}
