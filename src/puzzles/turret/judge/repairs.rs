//! The repairs of one turn: who gained 1, and who should have.

use super::super::Phase;
use super::super::mistakes::Rule;
use super::attack::Attack;
use super::turn::{Turn, phase};
use crate::grid::Cell;
use crate::puzzles::judge::{LookAlike, Weight, Write, cell_list};
use crate::view::msg;

/// Such a program may leave before the repairs, which looks the same in turn K as forgetting them.
pub(super) const STOPS_EARLY: LookAlike = LookAlike("ends the game too soon");
/// A program that deals its damage by the same marks then hits its old targets again.
pub(super) const KEEPS_MARKS: LookAlike = LookAlike("keeps the marks of earlier turns");

pub(super) fn judge(
    turn: &mut Turn,
    attacker: Cell,
    power: i64,
    attack: Option<&Attack>,
    is_last: bool,
) {
    let blamed = turn.verdict.broken.len();
    let (mut missed, mut repaired) = (Vec::new(), 0);
    for cell in turn.cells() {
        let (before, after, gain) = (turn.before[cell], turn.after[cell], turn.repairs(cell));
        let is_bystander = cell != attacker && before > 0 && after >= before;
        let is_victim = attack.is_some_and(|attack| attack.victim == cell);
        let is_due = attack.is_some_and(|attack| attack.is_due(cell));
        let is_apart = attack.is_some_and(|attack| !is_due && !attack.hit.contains(&cell));
        let is_hit = |write: &Write| write.after < write.before - 1;
        missed.extend((is_bystander && is_apart && after == before).then_some(cell));
        repaired += i64::from(is_bystander && after > before);
        let did = match cell {
            // Where the attack may have passed, a large gain may be damage with the wrong sign.
            _ if is_bystander && is_apart && after > before + 1 => {
                msg!("seen-repair-amount", cell, before, after)
            }
            _ if is_bystander || gain <= 0 || after <= 0 => continue,
            // Some other write brought it back first.
            _ if before <= 0 && after > gain => continue,
            _ if before <= 0 => msg!("seen-repaired-broken", cell),
            _ if cell == attacker && after == power + gain => msg!("seen-repaired-attacker", cell),
            _ if cell == attacker || [power, power / 2].contains(&(before - after)) => continue,
            // A stray write may be a gain before the hit, or a hit where the program meant none.
            _ if !is_due || turn.writes_to(cell).last().is_some_and(is_hit) => {
                turn.suspect(&[Rule::Repair]);
                continue;
            }
            _ if is_victim && turn.lost(cell, power) => msg!("seen-repaired-victim", cell),
            _ if turn.lost(cell, power) || turn.lost(cell, power / 2) => {
                msg!("seen-repaired-hit", cell)
            }
            _ => continue,
        };
        let last_phase = turn.writes_to(cell).last().map_or(Phase::Repair, phase);
        turn.blame(Rule::Repair, last_phase, &[cell], &did);
    }
    if let Some(attack) = attack.filter(|_| {
        missed
            .iter()
            .any(|&it| turn.is_hit_for_nothing(it, attacker))
    }) {
        turn.suspect(&[Rule::Repair, attack.weapon]);
        missed.clear();
    }
    // A program that thinks the game is over skips the repairs.
    let live = turn.cells().filter(|&cell| turn.after[cell] > 0).count();
    let may_be_over = is_last && (live <= 2 || turn.number < turn.case.turns());
    if !missed.is_empty() && (repaired > 0 || !may_be_over) {
        // With none on its board, the program may have made them on a second one.
        let key = if turn.cells().any(|cell| turn.repairs(cell) > 0) {
            "seen-not-repaired"
        } else {
            "seen-none-repaired"
        };
        let did = msg!(key, cells = cell_list(&missed));
        turn.blame(Rule::Repair, Phase::Repair, &missed, &did);
        turn.doubt(missed.iter().all(|&cell| turn.is_outside(cell)));
        if missed.iter().all(|&cell| turn.has_taken_part(cell)) {
            turn.verdict.look_alikes.push(KEEPS_MARKS);
        }
    }
    weigh(turn, blamed, attack, repaired > 0);
    let is_skipped = is_last && repaired == 0 && attack.is_some();
    if let Some(found) = turn.verdict.broken[blamed..].last_mut()
        && is_skipped
        && found.cells == missed
    {
        found.weight = Weight::Unless(STOPS_EARLY);
    }
    if attack.is_some() {
        turn.approve(&[Phase::Repair]);
        let is_clean = turn.verdict.broken.len() == blamed;
        turn.obey(Rule::Repair, repaired > 0 && is_clean);
    }
}

/// The attack leaves the marks that the repair reads, so a fault in the attack can spoil them.
fn weigh(turn: &mut Turn, first: usize, attack: Option<&Attack>, has_repaired: bool) {
    let ends = attack.filter(|it| turn.is_approved(Phase::Attack) && it.hits(&it.splashed));
    let ends = ends.map_or(Vec::new(), |it| marked_ends(it).to_vec());
    for &(cell, marked) in &ends {
        if has_repaired && turn.after[cell] > 0 && turn.repairs(cell) == 0 {
            turn.verdict.look_alikes.push(marked);
        }
    }
    for found in &mut turn.verdict.broken[first..] {
        let end = ends.iter().find(|(cell, _)| found.cells == [*cell]);
        // A Python index of -1 hits the right cell, but a list of the hits then holds another.
        let attack = attack.filter(|it| !found.cells.iter().any(|&cell| it.is_over_edge(cell)));
        found.weight = attack.map_or(Weight::Secondhand, |attack| {
            Weight::After(attack.weapon.to_ref(), end.map(|&(_, marked)| marked))
        });
    }
}

/// An end that no right attack ever marks was forgotten. One that some do mark may have been missed
/// by a stray path or blast.
fn marked_ends(attack: &Attack) -> [(Cell, LookAlike); 2] {
    let [attacker, victim] = match attack.weapon {
        Rule::Laser => ["a laser marks its attacker", "a laser marks its victim"],
        _ => ["a bomb marks its attacker", "a bomb marks its victim"],
    }
    .map(LookAlike);
    [(attack.attacker, attacker), (attack.victim, victim)]
}
