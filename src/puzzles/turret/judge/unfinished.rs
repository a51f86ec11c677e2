//! The turn in which a program crashed or hung.

use super::super::mistakes::Rule;
use super::super::{Candidate, Phase};
use super::attack::{self, Attack};
use super::rules::is_past_limit;
use super::targets::CROSSES_ALL;
use super::turn::{Turn, phase};
use crate::grid::Cell;
use crate::puzzles::judge::{End, Write, cell_list};
use crate::view::{Message, msg};

/// Among no more turrets than this, even a search of every path is quick.
const FEW_TURRETS: usize = 12;
/// One line that hits one cell more often than this in a turn is in an endless loop.
const ENDLESS_HITS: usize = 100;

/// Keeps this turn as the one that crashed or hung, if the program began no other.
pub(super) fn note(turn: &mut Turn) {
    let number = turn.number;
    // A loop may begin one more pass only to leave it.
    let is_played = number <= turn.case.turns() || turn.writes().next().is_some();
    if !turn.play.has_failed() || number != turn.play.passes || !is_played {
        return;
    }
    let sentence = match turn.candidates()[..] {
        [weakest, .., strongest] => attack_due(turn, weakest.cell, strongest.cell)
            .or_else(|| (number > 1).then(|| msg!("seen-got-to", turn = number))),
        _ => Some(msg!("seen-got-past-end", turn = number)),
    };
    let step = match turn.writes().last().map(phase) {
        None => Phase::Attacker,
        Some(Phase::Repair) => Phase::Repair,
        Some(_) => Phase::Attack,
    };
    turn.verdict.unfinished = Some((turn.moment(step), sentence));
}

/// Says which attack a program stopped in, if it chose the right attacker and began no repair.
fn attack_due(turn: &Turn, attacker: Cell, victim: Cell) -> Option<Message> {
    turn.boost_of(attacker)?;
    let is_in_attack = turn.writes().all(|write| phase(write) != Phase::Repair);
    // A program that dealt all its half damage may have got further.
    let attack = Attack::new(turn, attacker, victim);
    let is_done = !attack.hit.is_empty() && attack.hits(&attack.splashed);
    // With nobody to splash, the writes do not tell whether the attack was over.
    let may_be_done = attack.splashed.is_empty() && turn.hit_on(victim).is_some();
    let step = if may_be_done { "hit" } else { "to" };
    let key = format!("seen-got-{step}-{}", attack.weapon.to_ref().0);
    (is_in_attack && !is_done).then(|| msg!(key, turn = turn.number, victim))
}

/// A crash or a hang in this turn casts doubt on the steps that may have been under way. On an
/// oblong board the likelier cause is its shape.
pub(super) fn suspect(turn: &mut Turn) {
    let (line, size) = (turn.candidates(), turn.case.size());
    if !turn.play.has_failed() || turn.number > turn.case.turns() {
        return;
    }
    let [weakest, .., strongest] = line[..] else {
        return turn.suspect(&[Rule::Stop]);
    };
    if !is_past_limit(weakest) && size.rows == size.cols {
        let weapon = attack::weapon(turn, weakest.cell, strongest.cell);
        match turn.writes().last().map(phase) {
            None => turn.suspect(&[Rule::Attacker, Rule::Victim, Rule::Laser]),
            Some(Phase::Attacker) => turn.suspect(&[Rule::Victim, Rule::Laser, weapon]),
            Some(Phase::Repair) => turn.suspect(&[Rule::Repair]),
            Some(_) => turn.suspect(&[Rule::Laser, weapon]),
        }
    }
}

/// Blames the weapon if the program is seen to fail within it. Until the first half hit, it may still
/// be choosing or searching, unless it has begun a loop that no laser runs. `line` has the weakest
/// turret first.
pub(super) fn judge_attack(turn: &mut Turn, attacker: Cell, line: &[Candidate]) {
    let ([weakest, next, ..], [.., runner_up, strongest]) = (line, line) else {
        return;
    };
    let (victim, power) = (strongest.cell, turn.before[attacker] + turn.boost());
    let attack = Attack::new(turn, attacker, victim);
    let missed = attack::select(&attack.splashed, |cell| !attack.hit.contains(&cell));
    let is_aimed = weakest.cell == attacker && strongest.power > runner_up.power;
    let is_due = |&cell: &Cell| attack.is_due(cell) && turn.lost(cell, power / 2);
    let is_under_way = !missed.is_empty()
        && attack.hit.iter().all(is_due)
        && turn.writes().all(|write| phase(write) != Phase::Repair);
    // Breaking a turret runs other code, which may be what failed.
    let breaks = turn.writes().any(|write| write.after <= 0);
    if !turn.play.has_failed() || !is_aimed || !is_under_way || breaks {
        return;
    }
    // A tie, or an earlier turn, may run unusual loops too.
    let is_first_bomb =
        attack.weapon == Rule::Bomb && turn.number == 1 && weakest.power < next.power;
    let in_loop = turn.play.unusual_loop.clone().filter(|_| is_first_bomb);
    let hits = turn.writes().filter(|it| attack.hit.contains(&it.cell));
    let cells = cell_list(&missed);
    match (hits.last().cloned(), in_loop) {
        (Some(last), _) => {
            let key = format!("seen-failed-in-{}", attack.weapon.to_ref().0);
            let did = msg!(key, cell = last.cell, cells, victim);
            turn.blame_at(attack.weapon, Phase::Attack, &missed, &did, Some(last));
        }
        (None, Some(origin)) => {
            let did = msg!("seen-failed-in-loop", line = origin.line, cells, victim);
            turn.blame(Rule::Bomb, Phase::Attack, &[], &did);
            turn.place_at(origin, &missed);
        }
        (None, None) => return,
    }
    turn.doubt(true);
    // A sentence about a wrong hit says more.
    turn.set_vague(true);
    if attack.weapon == Rule::Bomb {
        turn.unless(CROSSES_ALL);
    }
}

/// Blames the laser for an endless loop after the boost. The choices and the bomb only scan some cells,
/// so the loop is the path's. A wrong victim, such as the attacker itself, can have no path.
pub(super) fn judge_search(turn: &mut Turn, attacker: Cell, line: &[Candidate]) -> Option<()> {
    let ([weakest, ..], [.., runner_up, strongest]) = (line, line) else {
        return None;
    };
    let victim = strongest.cell;
    let is_aimed = weakest.cell == attacker
        && turn.boost_of(attacker)?.after < strongest.power.into()
        && runner_up.power < strongest.power;
    let is_small = line.len() <= FEW_TURRETS;
    (is_aimed && is_small && turn.play.passes == turn.number).then_some(())?;
    let weapon = attack::weapon(turn, attacker, victim);
    let play = turn.play;
    let in_turn = || play.writes.iter().filter(|it| it.pass == turn.number);
    if let End::Looping(origin) = &play.end {
        let is_searching = in_turn().all(|it| it.cell == attacker || it.cell == victim);
        // Once the victim is hit, the loop may be the bomb's.
        let may_be_bombing = weapon == Rule::Bomb && turn.hit_on(victim).is_some();
        (is_searching && !may_be_bombing && play.main_loop.as_ref()? != origin).then_some(())?;
        let key = format!("seen-stuck-before-{}", weapon.to_ref().0);
        let did = msg!(key, line = origin.line, victim);
        turn.blame(Rule::Laser, Phase::Attack, &[], &did);
        turn.place_at(origin.clone(), &[victim]);
    } else {
        let last = in_turn().next_back()?;
        let is_again = |it: &&Write| it.cell == last.cell && it.origin == last.origin;
        let is_endless = in_turn().filter(is_again).count() > ENDLESS_HITS;
        (is_endless && play.has_failed() && last.after <= 0).then_some(())?;
        let did = msg!("seen-hit-without-end", cell = last.cell, victim);
        let (cells, told) = ([last.cell], Some(last.clone()));
        turn.blame_at(Rule::Laser, Phase::Attack, &cells, &did, told);
    }
    turn.doubt(true);
    turn.unless_broken(Rule::Victim);
    Some(())
}
