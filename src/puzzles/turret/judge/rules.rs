//! The rules around the attack: the two choices, the boost, and when the game stops.

use itertools::Itertools;

use super::super::mistakes::Rule;
use super::super::{Candidate, Key, POWER, Phase};
use super::attack;
use super::stale::{self, READS_STALE_POWERS};
use super::turn::{Turn, phase};
use super::{repairs, unfinished, victim};
use crate::grid::Cell;
use crate::puzzles::Answer;
use crate::puzzles::judge::{End, LookAlike, Write, WrongCell};
use crate::view::msg;

/// A search that overlooks a turret may find one turret for both parts, and take that for the end.
const OVERLOOKS_A_TURRET: LookAlike = LookAlike("chooses a turret with another power");
/// Such a program counts one turret too many, and so plays on though its test for the end is right.
const COUNTS_NEGATIVES: LookAlike = LookAlike("takes a turret below 0 for a live one");
/// Such a program lands on any cell, whether or not it knows which are broken.
const MISPLACES_BOOST: LookAlike = LookAlike("boosts another turret than the weakest");

/// Gives nothing if later turns cannot be judged: their ties depend on who attacked in this one.
pub(super) fn judge_turn(turn: &mut Turn, is_last: bool) -> Option<()> {
    let line = turn.candidates();
    if line.len() < 2 || turn.number > turn.case.turns() {
        return judge_overtime(turn);
    }
    let (weakest, strongest) = (line[0], line[line.len() - 1]);
    let wrong = attack::wrong_cell(turn, weakest.cell, strongest.cell);
    let is_right = wrong.is_none();
    let has_gone_on = turn.play.is_finished() || turn.play.passes > turn.number;
    let is_whole = is_right || !is_last || has_gone_on;
    if let Some((cell, right)) = wrong.filter(|_| !turn.has_gone_wrong()) {
        turn.verdict.first_wrong_turn = Some(turn.number);
        turn.verdict.difference = is_whole.then(|| difference(turn, cell, right));
    }
    if !is_whole {
        unfinished::suspect(turn);
    }
    let seen = is_right.then_some(weakest.cell).or_else(|| boosted(turn));
    if is_past_limit(weakest) && seen != Some(weakest.cell) {
        return None;
    }
    let Some(attacker) = seen else {
        let (power, boost) = (turn.before[weakest.cell], turn.boost());
        let has_attacked = [power, power + boost].map(|damage| turn.lost(strongest.cell, damage));
        let gained = |cell| turn.after[cell] > turn.before[cell].max(0) + 1;
        if is_whole && has_attacked.contains(&true) && !turn.cells().any(gained) {
            turn.blame(
                Rule::Boost,
                Phase::Attacker,
                &[],
                &msg!("seen-no-boost", boost),
            );
        }
        return None;
    };
    judge_attacker(turn, attacker, &line)?;
    turn.attacker = Some(attacker);
    if !is_whole {
        unfinished::judge_attack(turn, attacker, &line);
        unfinished::judge_search(turn, attacker, &line);
        return None;
    }

    let mut others = line.iter().rev().copied().collect_vec();
    others.retain(|other| other.cell != attacker);
    // A program that boosts twice may attack before the second time.
    let (mut power, right) = (
        judge_boost(turn, attacker)?,
        turn.before[attacker] + turn.boost(),
    );
    if power == right + turn.boost() && attack::takes_just(turn, others[0].cell, right) {
        power = right;
    }
    // No hit is as small as 1. The likelier cause is a second board that missed the repair.
    if turn.cells().any(|cell| turn.lost_its_repair(cell)) {
        turn.suspect(&[Rule::Repair, Rule::Laser, Rule::Bomb]);
        return None;
    }
    let victim = is_right.then_some(strongest.cell);
    let victim = victim.or_else(|| victim::find(turn, attacker, power, others[0].cell));
    let attack = victim.and_then(|victim| {
        let chosen = others.iter().find(|other| other.cell == victim)?;
        judge_choice(turn, Rule::Victim, *chosen, &others)?;
        attack::judge(turn, attacker, power, victim)
    });
    repairs::judge(turn, attacker, power, attack.as_ref(), is_last);
    if is_right {
        turn.approve(&Phase::ALL);
        let is_tested = attack::is_blocked_by_broken(turn, attacker, strongest.cell);
        turn.obey(Rule::Broken, is_tested && turn.has_overkilled);
        turn.obey(
            Rule::Shape,
            line.iter().any(|live| turn.is_outside(live.cell)),
        );
    }
    turn.weapons.extend(attack.as_ref().map(|it| it.weapon));
    turn.has_overkilled |= attack.is_some_and(|it| turn.before[it.victim] < power);
    Some(())
}

/// A repair is not cited. It is often right, and only follows a boost or a hit that was never made.
fn difference(turn: &Turn, cell: Cell, right: i64) -> WrongCell {
    let (moment, own) = (turn.moment(Phase::Repair), turn.after[cell]);
    let last = turn.writes_to(cell).last();
    let last = last.filter(|it| phase(it) != Phase::Repair);
    let (place, turn) = (last.map(|it| turn.play.place(&it.origin)), turn.number);
    WrongCell {
        moment,
        cell,
        line: last.map(|it| it.origin.line),
        sentence: match place {
            Some(place) => msg!("seen-difference-at", turn, cell, own, right, place),
            None => msg!("seen-difference", turn, cell, own, right),
        },
    }
}

/// Judges a program that finished before this turn.
pub(super) fn judge_stop(turn: &mut Turn) {
    let (live, turns) = (turn.candidates(), turn.case.turns());
    let is_early = turn.number <= turns && live.len() < 2;
    turn.obey(Rule::Stop, is_early);
    // A program that revives turrets may count the live ones before it does so.
    let could_go_on = live.len() > 1 && !turn.cells().any(|cell| turn.was_revived(cell));
    // After a turn that made no sense, the program's board may be elsewhere.
    let could_go_on = could_go_on && (turn.verdict.suspected.is_empty() || !turn.has_gone_wrong());
    // A program that leaves its loop too soon may print the answer of an earlier turn.
    let own = Answer(vec![live.last().map_or(0, |last| last.power.into())]);
    if is_early && matches!(&turn.play.end, End::Finished(Some(printed)) if *printed != own) {
        turn.suspect(&[Rule::Stop]);
    }
    if turn.number > turns || !could_go_on || is_past_limit(live[0]) {
        return;
    }
    if turn.play.passes > turn.number {
        // Its loop went on, and the turns did nothing.
        turn.suspect(&[Rule::Stop, Rule::Attacker, Rule::Victim]);
    } else {
        let did = msg!("seen-stopped", count = live.len(), turns);
        let main_loop = turn.play.main_loop.clone();
        let did = match &main_loop {
            Some(origin) => msg!("seen-left-loop", did, line = origin.line),
            None => did,
        };
        turn.blame(Rule::Stop, Phase::Attacker, &[], &did);
        main_loop.inspect(|origin| turn.place_at(origin.clone(), &[]));
        turn.doubt(live.iter().any(|live| turn.is_outside(live.cell)));
        turn.unless(OVERLOOKS_A_TURRET);
        turn.verdict.look_alikes.push(repairs::STOPS_EARLY);
    }
}

/// A boost after the game is no fault, unless it is what the program printed.
pub(super) fn judge_last_choice(turn: &mut Turn, writes: &[Write]) {
    let Some(write) = writes.last() else { return };
    let (cell, before, after) = (write.cell, turn.after[write.cell], write.after);
    let printed = End::Finished(Some(Answer(vec![after as u64])));
    if turn.play.end != printed || turn.after.values().iter().max() == Some(&after) {
        return;
    }
    let place = turn.play.place(&write.origin);
    turn.verdict.misprinted = Some(msg!("seen-late-boost", place, cell, before, after));
    turn.suspect(&[Rule::Boost, Rule::Stop]);
}

/// The judge accepts programs that find no attacker above the highest starting power, whatever they
/// then do.
pub(super) fn is_past_limit(weakest: Candidate) -> bool {
    u64::from(weakest.power) >= POWER.judged.1
}

fn judge_overtime(turn: &mut Turn) -> Option<()> {
    let changes = |write: &&Write| turn.before[write.cell].max(0) != turn.after[write.cell].max(0);
    let Some(write) = turn.writes().find(changes) else {
        turn.approve(&Phase::ALL);
        return Some(());
    };
    let (cell, before, after, turns) = (write.cell, write.before, write.after, turn.case.turns());
    let has_fallen = |cell| turn.before[cell] < turn.verdict.start[cell].min(1);
    let did = match turn.number {
        number if number > turns => msg!("seen-past-turns", cell, before, after, turns),
        _ if turn.candidates().into_iter().any(is_past_limit) => return None,
        // A broken turret that is taken for the attacker also keeps a game going.
        _ if boosted(turn).is_some_and(has_fallen) => {
            turn.suspect(&[Rule::Stop, Rule::Broken]);
            return None;
        }
        _ => msg!("seen-past-end", cell, before, after),
    };
    turn.blame_at(Rule::Stop, phase(write), &[cell], &did, Some(write.clone()));
    if turn.number <= turns && turn.cells().any(|cell| turn.before[cell] < 0) {
        turn.unless(COUNTS_NEGATIVES);
    }
    None
}

/// The one cell that gained N + M, or else the cell whose gain opens the turn.
fn boosted(turn: &Turn) -> Option<Cell> {
    let gains = |write: &&Write| {
        let net = turn.after[write.cell] - turn.before[write.cell];
        phase(write) != Phase::Broken && [write.after - write.before, net].contains(&turn.boost())
    };
    let gained = turn.writes().filter(gains).map(|write| write.cell);
    let opening = turn.writes().next();
    let opening = opening.filter(|write| phase(write) == Phase::Attacker && write.before > 0);
    let only = gained.unique().at_most_one().ok()?;
    only.or(opening.map(|write| write.cell))
}

fn judge_attacker(turn: &mut Turn, cell: Cell, line: &[Candidate]) -> Option<()> {
    if let Some(&chosen) = line.iter().find(|live| live.cell == cell) {
        return judge_choice(turn, Rule::Attacker, chosen, line);
    }
    let power = turn.before[cell];
    let has_fallen = turn.verdict.start[cell] != power;
    let rule = if has_fallen {
        Rule::Broken
    } else {
        Rule::Attacker
    };
    let did = msg!("seen-broken-attacker", cell, power);
    turn.blame_at(rule, Phase::Attacker, &[cell], &did, turn.boost_of(cell));
    // A search that misses every live turret may also end on a cell at 0.
    turn.doubt(power == 0);
    if has_fallen {
        turn.unless(MISPLACES_BOOST);
    }
    if has_fallen && power < 0 {
        turn.verdict.look_alikes.push(COUNTS_NEGATIVES);
    }
    None
}

/// `line` has the right choice first. Gives nothing if the choice may rest on other numbers.
fn judge_choice(turn: &mut Turn, rule: Rule, chosen: Candidate, line: &[Candidate]) -> Option<()> {
    let (phase, other_choice) = match rule {
        Rule::Victim => (Phase::Attack, Rule::Attacker),
        _ => (Phase::Attacker, Rule::Victim),
    };
    let differs = |&key: &Key| chosen.value(key) != line[0].value(key);
    let Some(key) = Key::ALL.into_iter().find(differs) else {
        let is_tie = line.get(1).is_some_and(|next| next.power == chosen.power);
        turn.obey(rule, is_tie);
        return Some(());
    };
    // A program that revives a turret by mistake may not choose by the power that it then has.
    if turn.was_revived(line[0].cell) || turn.was_revived(chosen.cell) {
        return Some(());
    }
    if key == Key::Power {
        turn.trusts_numbers(rule).then_some(())?;
        turn.verdict.look_alikes.push(OVERLOOKS_A_TURRET);
        let is_misplaced =
            rule == Rule::Attacker && turn.number == 1 && !turn.is_outside(line[0].cell);
        turn.verdict
            .look_alikes
            .extend(is_misplaced.then_some(MISPLACES_BOOST));
    } else if turn.number > 1 {
        // Both choices read the same record of attacks, which may be what is wrong.
        turn.suspect(&[other_choice]);
    }
    let missed = stale::missed_repairs(turn, rule, chosen.cell, line);
    let (theirs, ours) = (chosen.value(key), line[0].value(key));
    let power = chosen.power;
    let (chosen, right, role) = (chosen.cell, line[0].cell, rule.to_ref().0);
    let did = msg!(
        format!("seen-{role}-{key}"),
        chosen,
        right,
        theirs,
        ours,
        power
    );
    let boost = turn.boost_of(chosen).filter(|_| rule == Rule::Attacker);
    // Turrets that tie have seldom had as many repairs, so a wrong tie often fits by chance.
    let did = match missed.filter(|_| key == Key::Power) {
        Some(line) => {
            turn.verdict.look_alikes.push(READS_STALE_POWERS);
            turn.suspect(&[Rule::Repair]);
            msg!("seen-stale-choice", did, line)
        }
        None => did,
    };
    turn.blame_at(rule, phase, &[chosen], &did, boost);
    if let Some(finding) = turn.verdict.broken.last_mut() {
        finding.right_choice = Some(right);
    }
    if missed.is_some() || turn.has_gone_wrong() {
        turn.unless(READS_STALE_POWERS);
    }
    turn.doubt(turn.is_outside(right) || turn.is_outside(chosen));
    if rule == Rule::Victim && turn.is_only_marked(right) {
        turn.unless(victim::HITS_WRONG_CELL);
    }
    Some(())
}

/// Gives the attacker's power after the boost that it was given.
fn judge_boost(turn: &mut Turn, cell: Cell) -> Option<i64> {
    let (before, boost, size) = (turn.before[cell], turn.boost(), turn.case.size());
    let gains = turn.writes_to(cell).map(|write| write.after - write.before);
    let (gains, is_kept) = (gains.collect_vec(), turn.after[cell] == before + boost);
    let gain = match gains.iter().filter(|&&gain| gain == boost).count() as i64 {
        _ if is_kept => boost,
        // A gain of half the power may only make up for a hit on the attacker.
        2 if (boost..=boost + 1).contains(&before) => return None,
        0 => gains.first().copied().unwrap_or(0),
        times => times * boost,
    };
    if gain != boost {
        turn.trusts_numbers(Rule::Boost).then_some(())?;
        let did = msg!("seen-boost", cell, gain, boost);
        turn.blame(Rule::Boost, Phase::Attacker, &[cell], &did);
        turn.doubt(gain == 2 * size.rows as i64 || gain == 2 * size.cols as i64);
    }
    turn.approve(&[Phase::Attacker]);
    turn.obey(Rule::Boost, is_kept);
    Some(before + gain)
}
