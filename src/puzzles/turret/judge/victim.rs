//! Whom the program aimed at in one turn, read from who lost how much.

use super::super::Phase;
use super::super::mistakes::Rule;
use super::attack::{Attack, broken_hits, select};
use super::turn::Turn;
use crate::grid::Cell;
use crate::puzzles::judge::LookAlike;
use crate::view::msg;

/// An attack that does nothing, even when the attacker is not the strongest.
const HITS_NOBODY: LookAlike = LookAlike("hits nobody");
pub(super) const HITS_WRONG_CELL: LookAlike = LookAlike("hits another cell than its victim");

/// The other turret that was attacked, if only one can have been. An attack on the attacker is
/// blamed here.
pub(super) fn find(turn: &mut Turn, attacker: Cell, power: i64, strongest: Cell) -> Option<Cell> {
    if turn.after[attacker] <= 1 {
        let is_one_hit = turn
            .writes_to(attacker)
            .any(|write| write.before == power && write.after <= 0);
        // A right search for the victim may end on an attacker that was wrongly chosen.
        // A stray hit may break the attacker too, so the search must have had a reason to end there.
        if turn.candidates()[0].cell != attacker || power < turn.before[strongest] {
            turn.suspect(&[Rule::Victim]);
        } else if is_one_hit && !turn.lost(strongest, power) {
            let did = msg!("seen-attacked-itself", attacker);
            turn.blame(Rule::Victim, Phase::Attack, &[attacker], &did);
            turn.doubt(turn.is_outside(strongest));
            if turn.after[strongest] == turn.before[strongest] {
                turn.unless(HITS_WRONG_CELL);
            }
        }
        return None;
    }
    // A turret that broke may have been too weak to show whether it took the whole damage or half.
    let loss = |cell| {
        let least = turn.writes_to(cell).map(|write| write.after).min();
        let unclamped = least.filter(|&least| least < -1);
        turn.before[cell] - unclamped.unwrap_or(turn.after[cell].max(0))
    };
    let attack = Attack::new(turn, attacker, strongest);
    let is_on_target = attack.hits(&attack.splashed);
    let is_centred = is_on_target || attack.hits(&attack.around);
    let mut hit = attack.hit;
    hit.extend((loss(strongest) > 0).then_some(strongest));
    let may_be = select(&hit, |cell| turn.lost(cell, power));
    let sure = select(&may_be, |cell| loss(cell) > power / 2 + 1);
    let spares_broken = broken_hits(turn).is_empty();
    // With only one turret hit, and by half, it may have aimed at any other cell.
    let may_aim_elsewhere = hit.len() == 1 && turn.lost(hit[0], power / 2);
    if hit.is_empty() {
        judge_no_hit(turn, attacker, power, strongest, attack.weapon);
        return None;
    }
    // The damage went to another cell than the one that the program marked as its victim.
    if turn.is_only_marked(strongest) && may_be.iter().any(|&cell| turn.repairs(cell) > 0) {
        turn.suspect(&[Rule::Victim, attack.weapon]);
        turn.verdict.look_alikes.push(HITS_WRONG_CELL);
        return None;
    }
    let ties = |&cell: &Cell| cell != strongest && turn.before[cell] == turn.before[strongest];
    let is_strongest = match (&sure[..], &may_be[..]) {
        // A splash of full damage may have come from a turret that ties with it.
        _ if sure.contains(&strongest) => is_centred || !sure.iter().any(ties),
        (&[only], _) => return (loss(strongest) < power).then_some(only),
        ([], &[only]) if hit == [only] && spares_broken => {
            return (only == strongest || !may_aim_elsewhere).then_some(only);
        }
        ([], _) if may_be.contains(&strongest) => is_on_target,
        ([], []) if is_on_target && spares_broken && !may_aim_elsewhere => true,
        ([], _) => loss(strongest) > power / 2 + 1,
        _ => false,
    };
    is_strongest.then_some(strongest)
}

/// Explains, if it can, a turn in which no other turret was hit.
fn judge_no_hit(turn: &mut Turn, attacker: Cell, power: i64, victim: Cell, weapon: Rule) {
    let size = turn.case.size();
    let is_strongest = power >= turn.before[victim];
    let is_repaired = turn.after[victim] == turn.before[victim] + 1;
    if turn.candidates()[0].cell != attacker || turn.has_gone_wrong() {
        turn.suspect(&[Rule::Victim, weapon]);
    } else if is_strongest && is_repaired {
        // The boost is not the only likely cause if N for M would miss the victim too.
        let did = if turn.is_outside(victim) {
            msg!("seen-victim-unhurt", cell = victim, damage = power)
        } else {
            msg!("seen-spared-victim", victim, attacker, power)
        };
        let boost = turn.boost_of(attacker);
        turn.blame_at(Rule::Victim, Phase::Attack, &[victim], &did, boost);
        turn.doubt(turn.is_outside(victim));
        turn.unless(HITS_NOBODY);
    } else if !is_strongest && turn.number == 1 && turn.is_only_marked(victim) {
        let did = msg!("seen-victim-unhurt", cell = victim, damage = power);
        turn.blame(weapon, Phase::Attack, &[victim], &did);
        turn.doubt(true);
    } else {
        turn.suspect(&[Rule::Victim, weapon]);
        let is_idle = is_repaired && size.rows == size.cols;
        turn.verdict
            .look_alikes
            .extend(is_idle.then_some(HITS_NOBODY));
    }
}
