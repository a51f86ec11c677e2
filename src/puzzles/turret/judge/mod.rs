//! Judges a program's writes to its board of powers. One pass of its main loop is one turn.
//!
//! A turn is judged by what it leaves, not by the order of its writes, since right programs boost
//! late, clamp late, or hit for one more and then repair everyone. The numbers of a board are
//! powers.

mod attack;
mod repairs;
mod rules;
mod stale;
mod targets;
#[cfg(test)]
mod tests;
mod turn;
mod unfinished;
mod victim;

use itertools::Itertools;

use super::mistakes::Rule;
use super::{Engine, Phase, Turret, TurretCase};
use crate::grid::{Cell, Grid};
use crate::puzzles::judge::{Encoding, Finding, Judge, Play, Verdict, Weight, Write};
use crate::puzzles::kit::mapped;
use crate::puzzles::{Answer, CaseRef, Moment};
use crate::view::msg;
use turn::{Turn, phase};

/// The first has every kind of write. The second is for a program that fails on it: it has only
/// short lasers. Each has a broken turret, to tell a list of the live ones from a list of all.
const SAMPLES: [(&[[u32; 5]; 5], u32); 2] = [
    (
        &[
            [0, 58, 0, 0, 0],
            [71, 96, 23, 0, 83],
            [0, 0, 38, 0, 0],
            [14, 0, 0, 88, 0],
            [0, 0, 30, 0, 45],
        ],
        6,
    ),
    (
        &[
            [61, 62, 0, 64, 65],
            [66, 67, 68, 69, 70],
            [71, 11, 72, 99, 73],
            [74, 75, 76, 77, 78],
            [79, 80, 81, 82, 83],
        ],
        2,
    ),
];

impl Judge for Turret {
    fn samples(&self) -> Vec<CaseRef> {
        let cases = SAMPLES
            .iter()
            .flat_map(|&(rows, turns)| TurretCase::new(rows, turns));
        cases.map(CaseRef::new).collect()
    }

    fn listed(&self, case: &CaseRef) -> Vec<Cell> {
        let candidates = case.downcast().map(|case| Engine::new(case).candidates());
        candidates.iter().flatten().map(|live| live.cell).collect()
    }

    fn changes(&self, case: &CaseRef) -> usize {
        case.size().area() * case.downcast().map_or(1, TurretCase::turns) as usize
    }

    fn recognise(&self, sample: &CaseRef, writes: &[Write]) -> Option<(Encoding, usize)> {
        let start = powers(sample.downcast()?);
        let first = loading(&start, writes);
        let touched = writes.iter().filter(|write| start[write.cell] > 0);
        let is_board = misread(&start, &writes[..first]).is_none()
            && writes
                .get(first)
                .is_some_and(|write| write.before == start[write.cell])
            && touched.unique_by(|write| write.cell).count() > 2;
        is_board.then_some((
            Encoding {
                blank: 0,
                offset: Some(0),
            },
            first,
        ))
    }

    fn verdict(&self, case: &CaseRef, play: &Play) -> Option<Verdict> {
        let case: &TurretCase = case.downcast()?;
        let mut verdict = Verdict::new(powers(case));
        let (loaded, played) = play.writes.split_at(loading(&verdict.start, play.writes));
        if misread(&verdict.start, loaded).is_some() {
            // A first move on a cell that was misread looks like loading too.
            let read = &loaded[..loaded.partition_point(|write| write.pass == 0)];
            let write = misread(&verdict.start, read)?;
            let (cell, value, power) = (write.cell, write.after, verdict.start[write.cell]);
            let place = play.place(&write.origin);
            verdict.broken.push(Finding {
                rule: Rule::Shape.to_ref(),
                or_rule: None,
                turn: 0,
                moment: Moment::Start,
                cells: vec![cell],
                origin: Some(write.origin.clone()),
                sentence: msg!("seen-misread", place, cell, value, power),
                headline: msg!("headline-misread"),
                right_choice: None,
                is_vague: false,
                weight: Weight::Firm,
            });
            return (case.size().rows != case.size().cols).then_some(verdict);
        }

        let (played, last_choice) = played.split_at(without_last_choice(played).len());
        let changes = played.iter().filter(|write| write.before != write.after);
        let mut passes = changes.into_group_map_by(|write| write.pass);
        // A cell that starts with another power than the input's is not the cell that it was taken
        // for.
        let mut firsts = played.iter().unique_by(|write| write.cell);
        let is_misplaced = firsts.any(|write| write.before.max(0) != verdict.start[write.cell]);
        if is_misplaced || passes.contains_key(&0) {
            return None;
        }
        let last = passes.keys().copied().max().unwrap_or(0);
        let (mut turn, mut is_following) = (Turn::new(case, play, verdict), true);
        let mut until_fraction = None;
        for pass in 1..=last {
            turn.advance(without_detours(passes.remove(&pass).unwrap_or_default()));
            is_following = is_following && rules::judge_turn(&mut turn, pass == last).is_some();
            unfinished::note(&mut turn);
            if turn.cells().any(|cell| turn.has_fraction(cell)) {
                until_fraction.get_or_insert((pass, turn.verdict.suspected.len()));
            }
        }
        turn.advance(Vec::new());
        unfinished::note(&mut turn);
        if is_following && play.is_finished() {
            rules::judge_stop(&mut turn);
        } else if is_following {
            unfinished::suspect(&mut turn);
        }
        rules::judge_last_choice(&mut turn, last_choice);
        let (mut verdict, board) = (turn.verdict, turn.after);
        // Our numbers are whole, so from then on they are not quite the program's.
        if let Some((pass, suspected)) = until_fraction {
            verdict.broken.retain(|found| found.turn <= pass);
            verdict.suspected.truncate(suspected);
        }

        let mut engine = Engine::new(case);
        while engine.step().is_some() {}
        let ends_right = case
            .size()
            .cells()
            .all(|cell| board[cell].max(0) == i64::from(engine.powers()[cell]));
        let own = board
            .values()
            .iter()
            .fold(0, |most, &power| power.max(most));
        let right = Answer(vec![engine.highest_power().into()]);
        verdict.conclude(&play.end, &Answer(vec![own as u64]), &right, ends_right)
    }

    fn own_case(&self, verdict: &Verdict, turn: u32) -> Option<CaseRef> {
        let board = verdict.board_at(Moment::end_of_turn(turn.checked_sub(1)?));
        let powers = mapped(&board, |power| power as u32);
        TurretCase::from_grid(powers, 1).ok().map(CaseRef::new)
    }
}

fn powers(case: &TurretCase) -> Grid<i64> {
    Grid::from_fn(case.size(), |cell| case.powers()[cell].into())
}

/// How many writes come before the first that changes a loaded turret. The rest may overwrite
/// anything.
fn loading(start: &Grid<i64>, writes: &[Write]) -> usize {
    let mut written = Grid::filled(start.size(), false);
    let boost = (start.size().rows + start.size().cols) as i64;
    let plays = |write: &Write| {
        let power = start[write.cell];
        let is_loaded = std::mem::replace(&mut written[write.cell], true) || write.before == power;
        // A search for the weakest that forgets to skip broken turrets boosts one of those.
        let is_boost = power == 0 && write.before == 0 && write.after == boost;
        is_loaded
            && (write.before > 0 || is_boost)
            && write.after != write.before
            && write.after != power
    };
    writes.iter().position(plays).unwrap_or(writes.len())
}

/// Drops a boost that comes after the main loop, from a program that finds its answer by choosing
/// once more. It shows as the last pass's own boost made again, by the same line, after the attack.
/// If the last pass made no attack, the sign is that the boost is called from a new place.
fn without_last_choice(played: &[Write]) -> &[Write] {
    let Some(last) = played.last() else {
        return played;
    };
    // A gain from 0 fills in a board that was cleared.
    let is_boost = |write: &Write| phase(write) == Phase::Attacker && write.before > 0;
    let in_pass = &played[played.partition_point(|write| write.pass < last.pass)..];
    let tail = in_pass.iter().rev().take_while(|it| it.cell == last.cell);
    let from_end = tail.map(is_boost).position(|is_boost| is_boost);
    let Some((before, after)) = from_end.map(|at| in_pass.split_at(in_pass.len() - at - 1)) else {
        return played;
    };
    let is_same = |write: &Write| is_boost(write) && write.origin.line == after[0].origin.line;
    let mut since = before.iter().skip_while(|write| !is_same(write));
    let game = &played[..played.len() - after.len()];
    let is_again = |write: &Write| {
        let gain = |write: &Write| write.after - write.before;
        write.origin.line == after[0].origin.line && gain(write) == gain(&after[0])
    };
    let mut boosts = game.iter().filter(|write| is_again(write)).peekable();
    let has_new_caller = boosts.peek().is_some() && boosts.all(|it| it.origin != after[0].origin);
    let is_extra = before.iter().any(is_again) || before.iter().all(|it| it.before == it.after);
    if since.any(|write| phase(write) == Phase::Attack) || has_new_caller && is_extra {
        return game;
    }
    played
}

/// The first write that leaves a cell with another power than the input's.
fn misread<'a>(start: &Grid<i64>, loaded: &'a [Write]) -> Option<&'a Write> {
    let kept = loaded.iter().rev().unique_by(|write| write.cell);
    let wrong = kept.filter(|write| write.after.max(0) != start[write.cell]);
    wrong.min_by_key(|write| write.cell)
}

/// Joins a write that clears a live turret to the next that fills it in again, as when a board is
/// rebuilt.
fn without_detours(writes: Vec<&Write>) -> Vec<Write> {
    let mut kept: Vec<Write> = Vec::new();
    for write in writes {
        let is_refill = write.before <= 0 && write.after > 1;
        let latest = || kept.iter().rposition(|last| last.cell == write.cell);
        let latest = is_refill.then(latest).flatten();
        let before = latest.map_or(write.before, |at| kept.remove(at).before);
        kept.extend((before != write.after).then(|| Write {
            before,
            ..write.clone()
        }));
    }
    kept
}
