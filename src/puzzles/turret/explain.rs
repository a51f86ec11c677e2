//! What each phase of a turn did, and why.

use super::{Attack, Change, Choice, Phase, Turn};
use crate::grid::{Direction, Size};
use crate::view::{Message, msg};

pub(crate) fn phase_name(phase: Phase) -> Message {
    msg!(format!("phase-{}", phase.id()))
}

pub(crate) fn attack_name(turn: &Turn) -> Message {
    msg!(format!("attack-{}", turn.attack.id()))
}

/// The reasons for a phase, a sentence each.
pub(crate) fn why(turn: &Turn, phase: Phase) -> Vec<Message> {
    match phase {
        Phase::Attacker => {
            let Size { rows, cols } = turn.before.size();
            let (Change { before, by, .. }, after) = (turn.boost, turn.boost.after());
            vec![
                choice(&turn.weakest, phase),
                msg!("why-boost", rows, cols, before, by, after),
            ]
        }
        Phase::Victim => vec![choice(&turn.strongest, phase)],
        Phase::Attack => attack(turn),
        Phase::Broken => match turn.breaks().count() {
            0 => vec![msg!("why-none-broken")],
            count => vec![msg!("why-broken", count)],
        },
        Phase::Repair => {
            let (attacker, hit) = (turn.attacker(), turn.hits().count());
            match turn.repairs.len() {
                0 => vec![msg!("why-none-repaired")],
                count => vec![
                    msg!("why-repaired", count),
                    msg!("why-not-repaired", attacker, hit),
                ],
            }
        }
    }
}

/// The arithmetic of each hit, break or repair in a phase.
pub(super) fn sums(turn: &Turn, phase: Phase) -> Vec<Message> {
    let changes = match phase {
        Phase::Attacker | Phase::Victim => Vec::new(),
        Phase::Broken => turn.breaks().collect(),
        Phase::Attack | Phase::Repair => turn.changes(phase),
    };
    let sum = |change: Change| {
        let sum = format!("{}{:+}={}", change.before, change.by, change.sum());
        Message::Joined(vec![Message::Cell(change.cell), Message::Plain(sum)], " ")
    };
    changes.into_iter().map(sum).collect()
}

fn choice(choice: &Choice, phase: Phase) -> Message {
    let (cell, power) = (choice.chosen.cell, choice.chosen.power);
    let Some(key) = choice.deciding_key() else {
        return msg!("why-only-other", cell);
    };
    let (count, finalists) = (choice.tied.len() + 1, choice.finalists());
    msg!(
        format!("why-{}-{key}", phase.id()),
        cell,
        power,
        count,
        finalists
    )
}

fn attack(turn: &Turn) -> Vec<Message> {
    let (attacker, victim, damage) = (turn.attacker(), turn.victim(), turn.damage());
    let mut sentences = Vec::new();
    match &turn.attack {
        Attack::Laser { path, forks } => {
            let moves = Message::list(path.iter().map(|hop| hop.direction.arrow()), "");
            let mut laser = vec![msg!("why-laser", steps = path.len(), moves)];
            let count = turn.attack.wraps();
            laser.extend((count > 0).then(|| msg!("why-wraps", count)));
            sentences.push(Message::Joined(laser, " "));
            sentences.push(forks.first().map_or(msg!("why-only-path"), |fork| {
                let others = Message::list(fork.passed_over.iter().copied().map(direction), "/");
                let taken = direction(fork.taken.direction);
                msg!("why-fork", cell = fork.taken.from, taken, others)
            }));
        }
        Attack::Bomb { blast } => {
            sentences.push(msg!("why-bomb", attacker, victim));
            sentences.extend(
                blast
                    .contains(&attacker)
                    .then(|| msg!("why-attacker-spared")),
            );
        }
    }
    sentences.push(match turn.splashes.first() {
        None => msg!("why-damage-victim-only", damage),
        Some(splash) => msg!(
            format!("why-damage-{}", turn.attack.id()),
            damage,
            half = -splash.by
        ),
    });
    sentences
}

/// The laser's search, once it has spread that many waves.
pub(super) fn search(turn: &Turn, wave: u16) -> Vec<Message> {
    let victim = turn.victim();
    let outcome = match (wave == turn.search.waves(), turn.is_laser()) {
        (false, _) => msg!("why-search-goes-on", victim),
        (true, true) => msg!("why-search-found", victim),
        (true, false) => msg!("why-search-failed", victim),
    };
    vec![
        msg!("why-search", wave, count = turn.search.wave(wave).count()),
        outcome,
    ]
}

pub(crate) fn ending(played: u32, turns: u32) -> Message {
    if played == turns {
        msg!("why-end-turns", turns)
    } else {
        msg!("why-end-early", played, turns)
    }
}

pub(super) fn direction(direction: Direction) -> Message {
    msg!(format!("direction-{direction}"))
}
