//! The laser or the bomb of one turn, read from who lost how much.

use itertools::{Itertools, chain};

use super::super::engine::blast;
use super::super::mistakes::Rule;
use super::super::{Phase, Search, laser};
use super::stale::READS_STALE_POWERS;
use super::targets;
use super::turn::{Turn, phase};
use crate::grid::{Cell, Grid};
use crate::puzzles::judge::{LookAlike, Write};
use crate::view::msg;

/// A laser that crosses broken turrets can pass two of the victim's neighbours, so it takes this
/// many hits to show that a bomb was thrown.
pub(super) const MIN_BLAST: usize = 3;

/// Now and then such a program deals just the attacker's old power, by chance.
const MISCOUNTS_DAMAGE: LookAlike = LookAlike("deals its victim some other damage");

/// An attack by the rules, and whom the program hit.
pub(super) struct Attack {
    pub(super) attacker: Cell,
    pub(super) victim: Cell,
    /// The laser or the bomb.
    pub(super) weapon: Rule,
    /// The turrets that should take half damage.
    pub(super) splashed: Vec<Cell>,
    /// Those that a bomb would splash.
    pub(super) around: Vec<Cell>,
    /// Those that did lose power, apart from the attacker and the victim.
    pub(super) hit: Vec<Cell>,
}

impl Attack {
    pub(super) fn new(turn: &Turn, attacker: Cell, victim: Cell) -> Self {
        let is_other = |cell| cell != attacker && cell != victim && turn.before[cell] > 0;
        let is_hit = |&cell: &Cell| is_other(cell) && turn.after[cell] < turn.before[cell];
        let around = select(&blast(turn.case.size(), victim), is_other);
        let path = path(turn, attacker, victim, |cell| turn.before[cell] > 0);
        Self {
            attacker,
            victim,
            weapon: if path.is_some() {
                Rule::Laser
            } else {
                Rule::Bomb
            },
            splashed: path.unwrap_or_else(|| around.clone()),
            around,
            hit: turn.cells().filter(is_hit).collect(),
        }
    }

    /// Whether the rules have the cell hit.
    pub(super) fn is_due(&self, cell: Cell) -> bool {
        cell == self.victim || self.splashed.contains(&cell)
    }

    /// Whether the program hit just these.
    pub(super) fn hits(&self, cells: &[Cell]) -> bool {
        same(&self.hit, cells)
    }
}

/// A cell that the turn leaves with another power than the rules give, and that power. The attacker
/// comes first, and then the victim.
pub(super) fn wrong_cell(turn: &Turn, attacker: Cell, victim: Cell) -> Option<(Cell, i64)> {
    let splashed = Attack::new(turn, attacker, victim).splashed;
    let power = turn.before[attacker] + turn.boost();
    let cells = chain!([attacker, victim], splashed.clone(), turn.cells());
    let mut powers = cells.map(|cell| {
        let change = match cell {
            _ if cell == attacker => turn.boost(),
            _ if cell == victim => -power,
            _ if splashed.contains(&cell) => -(power / 2),
            _ => i64::from(turn.before[cell] > 0),
        };
        (cell, (turn.before[cell] + change).max(0))
    });
    powers.find(|&(cell, right)| turn.after[cell].max(0) != right)
}

pub(super) fn weapon(turn: &Turn, attacker: Cell, victim: Cell) -> Rule {
    Attack::new(turn, attacker, victim).weapon
}

/// Whether a turret survives the turn with just that much damage.
pub(super) fn takes_just(turn: &Turn, cell: Cell, damage: i64) -> bool {
    turn.after[cell] > 0 && turn.lost(cell, damage)
}

/// Whether the laser would take another path if no turret had broken during the game.
pub(super) fn is_blocked_by_broken(turn: &Turn, attacker: Cell, victim: Cell) -> bool {
    let over = |board: &Grid<i64>| path(turn, attacker, victim, |cell| board[cell] > 0);
    over(&turn.before) != over(&turn.verdict.start)
}

/// Gives nothing if the damage cannot be told.
pub(super) fn judge(turn: &mut Turn, attacker: Cell, power: i64, victim: Cell) -> Option<Attack> {
    let mut attack = Attack::new(turn, attacker, victim);
    // Damage with the wrong sign is still a hit.
    let gains_half = |cell| turn.after[cell] - turn.before[cell] == (power / 2).max(2);
    attack.hit.extend(select(&attack.splashed, gains_half));
    let unboosted = turn.before[attacker];
    let is_on_target = attack.hits(&attack.splashed);
    let halves = |power: i64| attack.hit.iter().all(|&cell| turn.lost(cell, power / 2));
    let is_boosted = turn.lost(victim, power) && (halves(power) || !halves(unboosted));
    let is_right = turn.lost(victim, power) && halves(power) && turn.after[attacker] >= power;
    let is_unboosted = !is_boosted && turn.lost(victim, unboosted);
    // Half of the power may be the same number, and a victim that broke shows neither.
    if is_unboosted && ((unboosted - power / 2).abs() <= 1 || turn.after[victim] <= 1) {
        return None;
    }
    // This comes first, since an attacker that hurt itself may go on with less power.
    if turn.after[attacker] < power {
        judge_self_harm(turn, &attack, power);
    }
    let (blamed, suspected) = (turn.verdict.broken.len(), turn.verdict.suspected.len());
    if is_unboosted {
        let did = msg!("seen-unboosted", victim, unboosted, power);
        turn.blame(Rule::Boost, Phase::Attack, &[victim], &did);
        turn.unless(MISCOUNTS_DAMAGE);
    } else if is_on_target {
        let least = if attack.weapon == Rule::Bomb {
            MIN_BLAST
        } else {
            1
        };
        turn.obey(attack.weapon, is_right && attack.hit.len() >= least);
        note_laser_lines(turn, &attack);
        judge_damage(turn, &attack, victim, power);
        for &cell in &attack.splashed {
            judge_damage(turn, &attack, cell, power / 2);
        }
    }
    if !is_on_target {
        targets::judge(turn, &attack);
    }
    let is_right = is_on_target && turn.verdict.suspected.len() == suspected;
    if is_right || turn.verdict.broken.len() > blamed {
        turn.approve(&[Phase::Attack, Phase::Broken]);
    } else {
        turn.suspect(&[attack.weapon]);
    }
    Some(attack)
}

/// A laser that is right, and could not be a bomb, shows which lines are the laser's.
fn note_laser_lines(turn: &mut Turn, attack: &Attack) {
    let hits = attack.splashed.iter().filter_map(|&cell| turn.hit_on(cell));
    let origins = hits.map(|write| write.origin.clone()).collect_vec();
    for origin in origins {
        if !attack.hits(&attack.around) && !turn.laser_lines.contains(&origin) {
            turn.laser_lines.push(origin);
        }
    }
}

fn judge_damage(turn: &mut Turn, attack: &Attack, cell: Cell, damage: i64) {
    let (before, after, weapon) = (turn.before[cell], turn.left(cell), attack.weapon);
    // A sentence gives the program's own number, which may be below 0.
    let after = if after == 0 {
        turn.after[cell].min(0)
    } else {
        after
    };
    let left = (before - damage).max(0);
    let survives = after == 1 && before <= damage;
    // The usual kinds of too little damage can leave a turret at 1 as well.
    let usual = [damage, damage / 2, damage - turn.boost() / 2];
    let is_usual = usual.iter().any(|usual| usual.abs_diff(before - 1) <= 1);
    let (rule, did) = match cell {
        _ if turn.has_fraction(cell) => (weapon, msg!("seen-fraction", cell, damage)),
        _ if turn.lost(cell, damage) || survives && is_usual => return,
        _ if survives => (Rule::Broken, msg!("seen-not-broken", cell, before, damage)),
        _ if cell == attack.victim && after == before => {
            (weapon, msg!("seen-victim-unhurt", cell, damage))
        }
        _ if cell == attack.victim => (
            weapon,
            msg!("seen-victim-damage", cell, before, after, damage, left),
        ),
        _ => (
            weapon,
            msg!("seen-half-damage", cell, before, after, damage, left),
        ),
    };
    if rule == weapon && !turn.trusts_numbers(rule) {
        return;
    }
    if rule == weapon && cell == attack.victim && after != before {
        turn.verdict.look_alikes.push(MISCOUNTS_DAMAGE);
    }
    let is_hit = |write: &&Write| write.after < write.before - 1;
    let did = match turn.writes_to(cell).filter(is_hit).collect_vec()[..] {
        [first, .., last] if first.origin != last.origin && last.after == after => {
            msg!(
                "seen-hit-twice",
                did,
                place = turn.play.place(&first.origin)
            )
        }
        _ => did,
    };
    // A gain does not look like part of the attack.
    let gain = turn.writes_to(cell).last().filter(|_| after > before);
    let told = turn
        .writes_to(cell)
        .find(|write| write.after == after)
        .cloned();
    turn.blame_at(rule, gain.map_or(Phase::Attack, phase), &[cell], &did, told);
    if rule == weapon && turn.number > 1 {
        turn.unless(READS_STALE_POWERS);
    }
    // A wrong wrap can land a second hit on a turret.
    turn.doubt(rule == weapon && !turn.has_fraction(cell));
}

fn judge_self_harm(turn: &mut Turn, attack: &Attack, power: i64) {
    let (attacker, after) = (attack.attacker, turn.left(attack.attacker));
    let is_in_blast = blast(turn.case.size(), attack.victim).contains(&attacker);
    let is_bomb = is_in_blast && (attack.weapon == Rule::Bomb || attack.hits(&attack.around));
    let takes_boost = |write: &Write| write.before - write.after == turn.boost();
    let is_laser = attack.weapon == Rule::Laser && attack.hits(&attack.splashed);
    let (rule, did) = match (after == turn.before[attacker], after == power - power / 2) {
        (true, false) if !is_bomb && turn.writes_to(attacker).any(takes_boost) => (
            Rule::Boost,
            msg!("seen-boost-undone", attacker, power, after),
        ),
        (false, _) if is_laser => (
            Rule::Laser,
            msg!("seen-hit-attacker", attacker, power, after),
        ),
        (false, is_half) if is_bomb && (is_half || attack.hits(&attack.around)) => (
            Rule::Bomb,
            msg!("seen-bombed-attacker", attacker, power, after),
        ),
        _ => return,
    };
    let losses = turn.writes_to(attacker).filter(|it| it.after < it.before);
    // A loss of 1 may only take back a repair.
    let told = losses.max_by_key(|it| phase(it) == Phase::Attack).cloned();
    turn.blame_at(rule, Phase::Attack, &[attacker], &did, told);
    turn.set_vague(is_laser && is_bomb);
    // A wrong wrap can turn a laser into a bomb.
    turn.doubt(rule == Rule::Laser);
}

/// The cells between the ends of the laser's path, over the cells that let it through.
pub(super) fn path(
    turn: &Turn,
    from: Cell,
    to: Cell,
    is_open: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let open = Grid::from_fn(turn.case.size(), |cell| is_open(cell).into());
    Search::run(&open, from, to).distance(to)?;
    let (hops, _) = laser::path(&open, from, to);
    Some(hops.iter().skip(1).map(|hop| hop.from).collect())
}

/// The turrets that were hit though they were already broken.
pub(super) fn broken_hits(turn: &Turn) -> Vec<Cell> {
    let hits = turn.writes().filter(|write| phase(write) == Phase::Attack);
    let cells = hits.map(|write| write.cell).unique();
    cells.filter(|&cell| turn.before[cell] <= 0).collect()
}

pub(super) fn select(cells: &[Cell], keep: impl Fn(Cell) -> bool) -> Vec<Cell> {
    cells.iter().copied().filter(|&cell| keep(cell)).collect()
}

pub(super) fn same(these: &[Cell], those: &[Cell]) -> bool {
    these.len() == those.len() && these.iter().all(|cell| those.contains(cell))
}
