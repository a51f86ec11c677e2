//! The model's laser and bomb.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use super::Game;
use crate::grid::{Cell, Direction, Grid, Size};
use crate::puzzles::mistakes::{Prediction, setting};
use crate::puzzles::turret::mistakes::fault::{Blast, Fault, Side, Weapon};

impl Game<'_> {
    pub(super) fn attack(&mut self, damage: i64, unboosted: i64) -> ControlFlow<Prediction> {
        self.by_laser = true;
        let broken_early = self.has(Fault::DamageBeforeSearch)
            && !self.lets_through(self.powers[self.victim] - damage);
        let weapon = setting!(self.faults, Fault::AttacksItself { weapon, .. } => weapon);
        let aimed_at_itself = self.attacker == self.victim && weapon == Some(Weapon::Bomb);
        let path = if broken_early || aimed_at_itself || self.has(Fault::AlwaysBombs) {
            None
        } else {
            self.path()?
        };
        let path =
            path.filter(|between| !(between.is_empty() && self.has(Fault::AdjacentVictimBombed)));
        self.by_laser = path.is_some();
        self.splashed = match path {
            Some(mut between) => {
                between.extend(self.has(Fault::LaserHitsAttacker).then_some(self.attacker));
                between.extend(self.has(Fault::LaserHitsVictimTwice).then_some(self.victim));
                between
            }
            None => self.blast()?,
        };
        let half = if self.has_for_weapon(Fault::FullSplash) {
            damage
        } else if self.has_for_weapon(Fault::HalfBeforeBoost) {
            unboosted.div_euclid(2)
        } else if self.has_for_weapon(Fault::HalfRoundedToEven) {
            (damage + i64::from(damage.rem_euclid(4) == 3)).div_euclid(2)
        } else {
            (damage + i64::from(self.has_for_weapon(Fault::HalfRoundedUp))).div_euclid(2)
        };
        // Negative attackers heal each other without bound, far past anything that a program would
        // print.
        if damage.abs() > i64::from(i32::MAX) {
            return Break(Prediction::Undefined);
        }
        self.powers[self.victim] -= damage;
        for &cell in &self.splashed {
            self.powers[cell] -= half;
        }
        Continue(())
    }

    fn lets_through(&self, power: i64) -> bool {
        power > 0 || self.has(Fault::LaserCrossesBroken) || power < 0 && self.keeps_negatives()
    }

    /// The cell that an offset leads to, and whether that crossed an edge.
    fn step(
        &self,
        from: Cell,
        (down, right): (isize, isize),
    ) -> ControlFlow<Prediction, (Cell, bool)> {
        let Size { rows, cols } = self.size;
        let is_wrong =
            |side: fn(Weapon) -> Side| self.has_for_weapon(|weapon| Fault::WrongSide(side(weapon)));
        let height = if is_wrong(Side::WrapRows) { cols } else { rows };
        let width = if is_wrong(Side::WrapColumns) {
            rows
        } else {
            cols
        };
        let (row, col) = (from.row as isize + down, from.col as isize + right);
        let to = Cell::new(
            row.rem_euclid(height as isize) as usize,
            col.rem_euclid(width as isize) as usize,
        );
        let crossed = (to.row as isize, to.col as isize) != (row, col);
        if self.size.contains(to) {
            Continue((to, crossed))
        } else {
            Break(Prediction::Undefined)
        }
    }

    /// The turrets strictly between attacker and victim, by a queue and a table of where each cell
    /// was reached from.
    fn path(&self) -> ControlFlow<Prediction, Option<Vec<Cell>>> {
        let backwards = setting!(self.faults, Fault::PathBackwards(order) => order);
        let stacked = setting!(self.faults, Fault::PathByStack(order) => order);
        let order = stacked
            .or(setting!(self.faults, Fault::DirectionOrder(order) => order))
            .or(backwards);
        let (start, goal) = if backwards.is_some() {
            (self.victim, self.attacker)
        } else {
            (self.attacker, self.victim)
        };
        let wraps = !self.has(Fault::LaserDoesNotWrap);
        let mut came_from = Grid::filled(self.size, None);
        came_from[start] = Some(start);
        let mut queue = VecDeque::from([start]);
        while let Some(from) = if stacked.is_some() {
            queue.pop_back()
        } else {
            queue.pop_front()
        } {
            if from == goal {
                let trail = std::iter::successors(came_from[goal], |&cell| came_from[cell]);
                let mut between: Vec<Cell> = trail.take_while(|&cell| cell != start).collect();
                if backwards.is_none() {
                    between.reverse();
                }
                return Continue(Some(between));
            }
            for direction in order.unwrap_or(Direction::ALL) {
                let (to, crossed) = self.step(from, direction.offset())?;
                let is_new = (wraps || !crossed) && came_from[to].is_none();
                if is_new && self.lets_through(self.powers[to]) {
                    came_from[to] = Some(from);
                    queue.push_back(to);
                }
            }
        }
        Continue(None)
    }

    fn blast(&self) -> ControlFlow<Prediction, Vec<Cell>> {
        let blast = setting!(self.faults, Fault::Splash(blast) => blast).unwrap_or(Blast::TRUE);
        let centre = if self.has(Fault::SplashAroundAttacker) {
            self.attacker
        } else {
            self.victim
        };
        let hits_attacker =
            |only_across_edge| self.has(Fault::SplashHitsAttacker { only_across_edge });
        let mut hit = Vec::new();
        for (index, &times) in blast.0.iter().enumerate().filter(|&(_, &times)| times > 0) {
            let offset = Blast::offset(index);
            let (cell, crossed) = self.step(centre, offset)?;
            let again = hit.contains(&cell) || (cell == centre && offset != (0, 0));
            let spared =
                cell == self.attacker && !(hits_attacker(false) || crossed && hits_attacker(true));
            let lost = crossed && self.has(Fault::SplashDoesNotWrap);
            let is_target = self.lives(cell) || self.has(Fault::BombSinksBroken);
            if is_target && !again && !spared && !lost {
                hit.extend(std::iter::repeat_n(cell, times.into()));
            }
        }
        Continue(hit)
    }
}
