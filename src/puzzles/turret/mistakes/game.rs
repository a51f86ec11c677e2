//! The model: the turret puzzle as a student writes it, with faults that can be switched on.

mod attack;

use std::ops::ControlFlow::{self, Break, Continue};

use super::fault::{Alone, Fault, Kept, Role, Side, Tie, Weapon};
use crate::grid::{Cell, Direction, Grid, Size};
use crate::puzzles::mistakes::{FaultRef, Prediction, setting};
use crate::puzzles::turret::{Phase, TurretCase};
use crate::puzzles::{Answer, Moment};

/// A modelled game in progress. The public fields describe the turn being played, as far as it has
/// come.
pub(crate) struct Game<'a> {
    /// A hit takes a power below 0 until the broken phase.
    pub(crate) powers: Grid<i64>,
    pub(crate) attacker: Cell,
    pub(crate) victim: Cell,
    pub(crate) by_laser: bool,
    /// The turrets that took half damage, in path order for a laser.
    pub(crate) splashed: Vec<Cell>,
    faults: &'a [Fault],
    size: Size,
    turn: u32,
    turns: u32,
    last_attacks: Grid<i64>,
    attack_counts: Grid<i64>,
    /// The turrets that are not to be repaired.
    flagged: Grid<bool>,
}

pub(super) fn own_faults(faults: &[FaultRef]) -> Vec<Fault> {
    faults.iter().filter_map(|fault| fault.downcast()).collect()
}

/// Plays as a program with these faults would. `watch` sees the start, each phase of each turn, and
/// the end.
pub(crate) fn play(
    case: &TurretCase,
    faults: &[FaultRef],
    mut watch: impl FnMut(Moment, &Game) -> ControlFlow<()>,
) -> Prediction {
    let watch = &mut |moment, game: &Game| watch(moment, game).map_break(|()| Prediction::Stopped);
    play_own(case, &own_faults(faults), watch)
}

pub(super) fn play_own(case: &TurretCase, faults: &[Fault], watch: &mut Watch) -> Prediction {
    let size = case.size();
    let mut game = Game {
        powers: Grid::from_fn(size, |cell| case.powers()[cell].into()),
        attacker: Cell::default(),
        victim: Cell::default(),
        by_laser: false,
        splashed: Vec::new(),
        faults,
        size,
        turn: 0,
        turns: case.turns(),
        last_attacks: Grid::filled(size, 0),
        attack_counts: Grid::filled(size, 0),
        flagged: Grid::filled(size, false),
    };
    let extra = setting!(faults, Fault::ExtraTurns(extra) => extra).unwrap_or(0);
    match game.run(case.turns().saturating_add_signed(extra.into()), watch) {
        Continue(highest) => Prediction::Prints(Answer(vec![highest])),
        Break(prediction) => prediction,
    }
}

type Watch<'w> = dyn FnMut(Moment, &Game) -> ControlFlow<Prediction> + 'w;
type PhaseWatch<'w> = dyn FnMut(Phase, &Game) -> ControlFlow<Prediction> + 'w;

impl Game<'_> {
    fn run(&mut self, turns: u32, watch: &mut Watch) -> ControlFlow<Prediction, u64> {
        watch(Moment::Start, self)?;
        let alone = setting!(self.faults, Fault::NoStop(alone) => alone);
        for turn in 1..=turns {
            self.turn = turn;
            let mut watch = |phase, game: &Game| watch(Phase::of_turn(phase, turn), game);
            let live = self
                .size
                .cells()
                .filter(|&cell| self.is_counted(cell))
                .count();
            match (live, alone) {
                (1, Some(alone)) => {
                    self.play_alone(alone, &mut watch)?;
                    if alone == Alone::GainsOnce {
                        break;
                    }
                }
                (0 | 1, _) => break,
                (2, _) if self.has(Fault::StopsAtTwo) => break,
                _ => self.play_turn(&mut watch)?,
            }
        }
        watch(Moment::End, self)?;
        let powers = self.cells(Side::Answer)?.map(|cell| self.powers[cell]);
        Continue(powers.fold(0, i64::max) as u64)
    }

    fn play_turn(&mut self, watch: &mut PhaseWatch) -> ControlFlow<Prediction> {
        self.attacker = self.choose(Role::Attacker, None)?;
        let before = self.powers[self.attacker];
        if before >= 5000 && self.has(Fault::MinimumStartsAt5000) {
            return Break(Prediction::Undefined);
        }
        let boost = self.boost();
        self.powers[self.attacker] += boost;
        watch(Phase::Attacker, self)?;

        let is_stored_late =
            setting!(self.faults, Fault::AttacksItself { is_stored_late, .. } => is_stored_late);
        if is_stored_late != Some(true) {
            self.record_attack(self.attacker);
        }
        let spared = is_stored_late.is_none().then_some(self.attacker);
        self.victim = self.choose(Role::Victim, spared)?;
        if is_stored_late == Some(true) {
            self.record_attack(self.attacker);
        }
        watch(Phase::Victim, self)?;

        let standing = self.powers.clone();
        let damage = if self.has(Fault::DamageBeforeBoost) {
            before
        } else {
            before + boost
        };
        self.attack(damage, before)?;
        let counts =
            setting!(self.faults, Fault::HitCountsAsAttack { splashed_too } => splashed_too);
        if let Some(splashed_too) = counts {
            self.record_attack(self.victim);
            for cell in self.splashed.clone().into_iter().filter(|_| splashed_too) {
                self.record_attack(cell);
            }
        }
        if self.has(Fault::BoostNotKept) {
            self.powers[self.attacker] -= boost;
        }
        watch(Phase::Attack, self)?;

        let clamps = !self.keeps_negatives();
        for cell in self.size.cells() {
            if self.powers[cell] == 0 && standing[cell] > 0 && self.has(Fault::ZeroNotBroken) {
                // The model has no live turret at 0, and a power of 1 behaves most like one.
                self.powers[cell] = 1;
            } else if self.powers[cell] < 0 && clamps {
                self.powers[cell] = 0;
            }
        }
        watch(Phase::Broken, self)?;

        self.repair()?;
        watch(Phase::Repair, self)
    }

    fn play_alone(&mut self, alone: Alone, watch: &mut PhaseWatch) -> ControlFlow<Prediction> {
        let last = self.choose(Role::Attacker, None)?;
        (self.attacker, self.victim) = (last, last);
        self.splashed.clear();
        for phase in Phase::ALL {
            match (phase, alone) {
                (Phase::Attacker, Alone::KeepsRepairing) => {}
                (Phase::Attacker, _) => self.powers[last] += self.boost(),
                (Phase::Victim, Alone::Crashes) => return Break(Prediction::Undefined),
                (Phase::Attack, Alone::HitsItself) => self.powers[last] = 0,
                (Phase::Attack, Alone::KeepsGaining) if self.has(Fault::BoostNotKept) => {
                    self.powers[last] -= self.boost();
                }
                (Phase::Repair, Alone::KeepsRepairing) => self.powers[last] += 1,
                (Phase::Repair, Alone::KeepsGaining) if self.has(Fault::AttackerRepaired) => {
                    self.powers[last] += 1;
                }
                _ => {}
            }
            watch(phase, self)?;
        }
        Continue(())
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn keeps_negatives(&self) -> bool {
        let keeps = |fault: &Fault| {
            matches!(
                fault,
                Fault::NegativeNotBroken { .. }
                    | Fault::NegativePlaysUncounted
                    | Fault::BombSinksBroken
            )
        };
        self.faults.iter().any(keeps)
    }

    fn lives(&self, cell: Cell) -> bool {
        self.is_counted(cell) || self.powers[cell] < 0 && self.has(Fault::NegativePlaysUncounted)
    }

    /// Whether a turret keeps the game going.
    fn is_counted(&self, cell: Cell) -> bool {
        let (power, only_for_laser) = (self.powers[cell], false);
        power > 0 || power < 0 && self.has(Fault::NegativeNotBroken { only_for_laser })
    }

    /// The cells that one of the program's loops visits.
    fn cells(&self, place: Side) -> ControlFlow<Prediction, impl Iterator<Item = Cell> + use<>> {
        let Size { rows, cols } = self.size;
        match self.has(Fault::WrongSide(place)) {
            true if rows > cols => Break(Prediction::Undefined),
            true => Continue(Size::new(rows, rows).cells()),
            false => Continue(self.size.cells()),
        }
    }

    fn choose(&self, role: Role, spared: Option<Cell>) -> ControlFlow<Prediction, Cell> {
        let either =
            |fault: &dyn Fn(Role) -> Fault| self.has(fault(role)) || self.has(fault(Role::Both));
        let by_row = either(&Fault::RowForSum);
        let scan = self.faults.iter().find_map(|fault| match *fault {
            Fault::ScanOrder(of, inner, outer) if of == role => Some((inner, outer)),
            _ => None,
        });
        let [recency, sum, column] = Tie::ALL.map(|tie| {
            if either(&Fault::NoTieBreak) || either(&|role| Fault::TieSkipped(role, tie)) {
                0
            } else if either(&|role| Fault::TieReversed(role, tie)) {
                1
            } else {
                -1
            }
        });
        let sign = if role == Role::Victim { -1 } else { 1 };
        let key = |&cell: &Cell| {
            let (row, col) = (cell.row as i64, cell.col as i64);
            let diagonal = if by_row { row } else { row + col };
            let (power, last_attack) = (self.powers[cell], self.last_attacks[cell]);
            let is_latest = last_attack == 0 && either(&Fault::NeverIsLatest);
            let last_attack = if is_latest {
                i64::from(self.turn)
            } else if either(&Fault::FewestIsLatest) {
                -self.attack_counts[cell]
            } else {
                last_attack
            };
            let keys = [power, recency * last_attack, sum * diagonal, column * col];
            let [power, recency, sum, column] = keys.map(|key| sign * key);
            let along = |direction| match direction {
                Direction::Right => col,
                Direction::Left => -col,
                Direction::Down => row,
                Direction::Up => -row,
            };
            match scan {
                Some((inner, outer)) => [power, recency, along(outer), along(inner)],
                None => [power, recency, sum, column],
            }
        };
        let is_candidate = |&cell: &Cell| self.lives(cell) && Some(cell) != spared;
        let candidates = self.cells(Side::Scan)?.filter(is_candidate);
        let chosen = candidates.min_by_key(key);
        chosen.map_or(Break(Prediction::Undefined), Continue)
    }

    fn boost(&self) -> i64 {
        let Size { rows, cols } = self.size;
        let boosted_before = self.last_attacks[self.attacker] > 0;
        if self.has(Fault::BoostMissing) || (boosted_before && self.has(Fault::BoostOnlyOnce)) {
            0
        } else if self.has(Fault::BoostIsArea) {
            (rows * cols) as i64
        } else if self.has(Fault::WrongSide(Side::Boost)) {
            (rows + rows) as i64
        } else {
            (rows + cols) as i64
                + setting!(self.faults, Fault::BoostOffBy(by) => i64::from(by)).unwrap_or(0)
        }
    }

    fn record_attack(&mut self, cell: Cell) {
        self.attack_counts[cell] += 1;
        self.last_attacks[cell] = if self.has(Fault::RecencyNotKept) {
            0
        } else if self.has(Fault::RecencyCountsAttacks) {
            self.attack_counts[cell]
        } else if self.has(Fault::RecencyCountsDown) {
            i64::from(self.turns) - i64::from(self.turn)
        } else {
            i64::from(self.turn) - i64::from(self.has(Fault::FirstAttackForgotten))
        };
    }

    fn repair(&mut self) -> ControlFlow<Prediction> {
        let kept = setting!(self.faults, Fault::FlagsKept(kept) => kept);
        let splashed = if self.has_for_weapon(Fault::SplashedRepaired) {
            &[][..]
        } else {
            &self.splashed
        };
        let attacker =
            (!self.has(Fault::AttackerRepaired)).then_some((self.attacker, [Kept::Attacker; 2]));
        let victim =
            (!self.has(Fault::VictimRepaired)).then_some((self.victim, [Kept::Victim, Kept::Hit]));
        let splashed = splashed.iter().map(|&cell| (cell, [Kept::Hit; 2]));
        let involved = splashed.chain(attacker).chain(victim);

        let last_cleared = self.cells(Side::Clear)?.last();
        let cleared = last_cleared.map_or(0, |corner| corner.col + 1);
        let mut flagged = self.flagged.clone();
        for (cell, groups) in involved {
            flagged[cell] = true;
            let stays = kept.is_some_and(|kept| kept == Kept::Everyone || groups.contains(&kept));
            self.flagged[cell] |= stays || cell.col >= cleared;
        }
        for cell in self.cells(Side::Repair)? {
            if !flagged[cell] && (self.lives(cell) || self.has(Fault::BrokenRepaired)) {
                self.powers[cell] += i64::from(!self.has(Fault::RepairMissing))
                    + i64::from(self.has(Fault::RepairedTwice));
            }
        }
        Continue(())
    }

    /// Whether a fault is on for the weapon of this turn.
    fn has_for_weapon(&self, fault: impl Fn(Weapon) -> Fault) -> bool {
        let weapon = if self.by_laser {
            Weapon::Laser
        } else {
            Weapon::Bomb
        };
        self.has(fault(Weapon::Both)) || self.has(fault(weapon))
    }
}
