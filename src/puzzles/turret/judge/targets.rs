//! An attack that hit other turrets than the right ones: a wrong path, or a wrong blast.

use super::super::Phase;
use super::super::engine::blast;
use super::super::mistakes::Rule;
use super::attack::{Attack, MIN_BLAST, broken_hits, path, same, select};
use super::repairs::KEEPS_MARKS;
use super::turn::Turn;
use crate::grid::{Cell, Size};
use crate::puzzles::judge::{LookAlike, cell_list};
use crate::view::msg;

/// Such a laser always has a path, and passes turrets below 0 whether or not they count as broken.
pub(super) const CROSSES_ALL: LookAlike = LookAlike("the laser crosses every broken turret");

impl Attack {
    /// Whether the right path crosses an edge.
    fn wraps(&self) -> bool {
        let path = [&[self.attacker], &self.splashed[..], &[self.victim]].concat();
        let is_far = |step: &[Cell]| {
            step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col) > 1
        };
        path.windows(2).any(is_far)
    }

    /// Whether half damage reaches the cell in an attack that crosses an edge to get there.
    pub(super) fn is_over_edge(&self, cell: Cell) -> bool {
        let gap = cell
            .row
            .abs_diff(self.victim.row)
            .max(cell.col.abs_diff(self.victim.col));
        let wraps = match self.weapon {
            Rule::Bomb => gap > 1,
            _ => self.wraps(),
        };
        wraps && self.splashed.contains(&cell)
    }

    /// The cells in order, if they make a way from the attacker to the victim.
    fn chain(&self, turn: &Turn, cells: &[Cell], with_diagonals: bool) -> Option<Vec<Cell>> {
        let size = turn.case.size();
        let touches = |a, b| touches(size, a, b) || with_diagonals && blast(size, a).contains(&b);
        let (mut at, mut left, mut chain) = (self.attacker, cells.to_vec(), Vec::new());
        while let Some(next) = left.iter().position(|&cell| touches(at, cell)) {
            at = left.remove(next);
            chain.push(at);
        }
        (left.is_empty() && touches(at, self.victim)).then_some(chain)
    }
}

/// Whether a laser can go from one cell to the other in a step.
fn touches(size: Size, a: Cell, b: Cell) -> bool {
    (a.row == b.row || a.col == b.col) && blast(size, a).contains(&b)
}

/// Explains, if it can, why the turrets that were hit beside the victim are not the right ones.
pub(super) fn judge(turn: &mut Turn, attack: &Attack) {
    let (victim, weapon, hit) = (attack.victim, attack.weapon, &attack.hit[..]);
    if judge_crossing(turn, attack) {
        return;
    }
    let extra = select(hit, |cell| !attack.splashed.contains(&cell));
    let missed = select(&attack.splashed, |cell| !hit.contains(&cell));
    let chain = attack.chain(turn, hit, false);
    // Hits that all lie on the right path may be a laser that stopped short.
    let is_bomb = attack.hits(&attack.around) && !extra.is_empty();
    let mut writes = hit.iter().filter_map(|&cell| turn.hit_on(cell));
    let by_laser_line = writes.any(|it| turn.laser_lines.contains(&it.origin));
    let is_other_line = !by_laser_line && !turn.laser_lines.is_empty();
    // A detour that never leaves the victim's side may be a part of a blast.
    let is_beside = hit.iter().all(|cell| attack.around.contains(cell));
    let is_path = chain.is_some() && (!is_beside || is_bomb || extra.len() == missed.len());
    let cells = cell_list(chain.as_deref().unwrap_or(hit));
    let right = cell_list(&attack.splashed);
    let half = turn.after[attack.attacker] / 2;
    let is_hard_hit = |&cell: &Cell| turn.before[cell] - turn.after[cell].max(0) > half + 1;
    let did = match (weapon, is_bomb, is_path) {
        // A program that never goes below 1 may have hit it.
        _ if missed.iter().any(|&cell| turn.after[cell] == 1) => return,
        // With more than half damage beside the victim, it may have been aimed elsewhere.
        (Rule::Laser, false, false) if turn.after[victim] <= 0 && extra.iter().any(is_hard_hit) => {
            return;
        }
        (Rule::Laser, true, false) if by_laser_line => msg!("seen-like-a-bomb", victim, cells),
        (Rule::Laser, true, false) => msg!("seen-bombed", victim, cells),
        // A blast that misses some of its cells.
        (Rule::Laser, false, false)
            if is_beside
                && is_other_line
                && !extra.is_empty()
                && !extra.iter().any(is_hard_hit) =>
        {
            msg!("seen-like-a-bomb", victim, cells)
        }
        (Rule::Laser, false, true) if extra.len() == missed.len() => {
            msg!("seen-path-order", cells, right)
        }
        (Rule::Laser, false, true) if attack.splashed.is_empty() && attack.wraps() => {
            msg!("seen-path-over-edge", cells, victim)
        }
        (Rule::Laser, false, true) if attack.splashed.is_empty() => {
            msg!("seen-path-adjacent", cells, victim)
        }
        (Rule::Laser, false, true) if attack.wraps() => msg!("seen-path-wraps", cells, right),
        (Rule::Laser, false, true) => msg!("seen-path-longer", cells, right),
        (Rule::Laser, ..) if extra.is_empty() => {
            msg!("seen-path-missed", victim, cells = cell_list(&missed))
        }
        (Rule::Laser, ..) if missed.is_empty() => {
            msg!("seen-path-extra", victim, cells = cell_list(&extra))
        }
        (Rule::Laser, ..) => {
            let (extra, missed) = (cell_list(&extra), cell_list(&missed));
            msg!("seen-path", victim, extra, missed)
        }
        // A laser that moves diagonally would do the same, but would not go round its victim.
        _ if attack.chain(turn, hit, true).is_some() && hit.len() - extra.len() < MIN_BLAST => {
            return;
        }
        // So would one that takes a wrong path over turrets below 0.
        _ if path(turn, attack.attacker, victim, |cell| turn.before[cell] != 0).is_some() => return,
        _ if extra.is_empty() => msg!("seen-blast-missed", victim, cells = cell_list(&missed)),
        _ => msg!("seen-blast-extra", victim, cells = cell_list(&extra)),
    };
    let shown = if extra.is_empty() { &missed } else { &extra };
    // A missing hit is best shown at a line that made another, and not at the victim's.
    let cell = shown.iter().chain(hit).find(|cell| hit.contains(cell));
    let told = cell.and_then(|&cell| turn.hit_on(cell));
    turn.blame_at(weapon, Phase::Attack, shown, &did, told.cloned());
    turn.set_vague(hit.is_empty() || weapon == Rule::Laser && is_bomb == is_path);
    turn.doubt(true);
    // A laser that wraps at 4, the side of the statement's samples, finds paths that are not there.
    let may_be_path = hit.len() - extra.len() < MIN_BLAST
        && (!extra.is_empty() || turn.case.size() != Size::new(4, 4));
    if missed.is_empty() && extra.iter().all(|&cell| turn.has_taken_part(cell)) {
        turn.unless(KEEPS_MARKS);
    } else if weapon == Rule::Bomb && may_be_path {
        turn.unless_broken(Rule::Laser);
    } else if weapon == Rule::Bomb {
        turn.unless(CROSSES_ALL);
    }
}

/// Whether a laser that passes broken turrets explains the hits, or may do so.
fn judge_crossing(turn: &mut Turn, attack: &Attack) -> bool {
    let Attack {
        attacker, victim, ..
    } = *attack;
    // The search may read a second board, on which no turret ever breaks.
    let unbroken = path(turn, attacker, victim, |cell| turn.verdict.start[cell] > 0);
    if unbroken.is_some_and(|path| attack.hits(&select(&path, |cell| turn.before[cell] > 0))) {
        turn.suspect(&[Rule::Broken]);
    }
    let (crossed, ring) = (broken_hits(turn), blast(turn.case.size(), victim));
    let all = [&attack.hit[..], &crossed].concat();
    let is_no_blast = all.iter().any(|cell| !ring.contains(cell));
    let is_path = attack.chain(turn, &all, false).is_some();
    // Hits that all lie beside the attacker may be a blast around the wrong turret.
    let around_attacker = blast(turn.case.size(), attacker);
    let goes_far = all.iter().any(|cell| !around_attacker.contains(cell));
    // A laser may take turrets below 0 for live ones, or every broken turret.
    for (lowest, rule) in [(1, Rule::Broken), (0, Rule::Laser)] {
        let is_open = |cell| turn.before[cell].abs() >= lowest;
        let Some(path) = path(turn, attacker, victim, is_open) else {
            continue;
        };
        let (live, broken): (Vec<_>, _) = path.iter().partition(|&&cell| turn.before[cell] > 0);
        // It need not hit the turrets that it passes.
        let leaves_a_gap =
            rule == Rule::Broken && crossed.is_empty() && is_no_blast && goes_far && !is_path;
        if attack.hits(&live) && (same(&crossed, &broken) || leaves_a_gap) {
            blame_crossing(turn, rule, &broken);
            return true;
        } else if attack.hits(&live) && attack.weapon != rule {
            return true;
        }
    }
    // It may do so on a wrong path too. A blast around another cell is longer.
    let size = turn.case.size();
    if crossed.is_empty() || !is_no_blast || !is_path || all.len() + 2 >= size.rows + size.cols {
        return false;
    }
    if goes_far {
        let is_negative = crossed.iter().all(|&cell| turn.before[cell] < 0);
        blame_crossing(
            turn,
            if is_negative {
                Rule::Broken
            } else {
                Rule::Laser
            },
            &crossed,
        );
    }
    true
}

fn blame_crossing(turn: &mut Turn, rule: Rule, broken: &[Cell]) {
    let did = msg!("seen-through-broken", cells = cell_list(broken));
    turn.blame(rule, Phase::Attack, broken, &did);
    turn.doubt(true);
    if rule == Rule::Laser {
        turn.verdict.look_alikes.push(CROSSES_ALL);
    } else {
        turn.unless(CROSSES_ALL);
    }
}
