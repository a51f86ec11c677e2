//! What each phase of a turn did, and why.

use super::{Attack, Change, Choice, Fork, Phase, Turn};
use crate::grid::{Direction, Size};
use crate::view::{Message, ToMessage, Tone, msg};

pub(crate) fn phase_name(phase: Phase) -> Message {
    msg!(format!("phase-{}", phase.id()))
}

pub(crate) fn attack_name(turn: &Turn) -> Message {
    msg!(format!("attack-{}", turn.attack.id()))
}

pub(super) fn tone(turn: &Turn, phase: Phase) -> Tone {
    match phase {
        Phase::Attacker => Tone::Actor,
        Phase::Victim => Tone::Target,
        Phase::Attack if turn.is_laser() => Tone::Path,
        Phase::Attack => Tone::Area { hit: true },
        Phase::Broken => Tone::Removed,
        Phase::Repair => Tone::Gain,
    }
}

/// The reasons for a phase, and then what a board would show of it: the path and the sums.
pub(crate) fn why(turn: &Turn, phase: Phase) -> Vec<Message> {
    let mut sentences = reasons(turn, phase);
    if phase == Phase::Attacker {
        let Size { rows, cols } = turn.before.size();
        let (Change { before, by, .. }, after) = (turn.boost, turn.boost.after());
        sentences.push(msg!("why-boost", rows, cols, before, by, after));
    } else if phase == Phase::Attack {
        if let Attack::Laser { path, .. } = &turn.attack {
            let moves = Message::list(path.iter().map(|hop| hop.direction.arrow()), "");
            sentences.insert(0, msg!("why-laser-moves", moves));
        }
        let damage = turn.damage();
        sentences.push(match turn.splashes.first() {
            None => msg!("why-damage-victim-only", damage),
            Some(splash) => msg!(
                format!("why-damage-{}", turn.attack.id()),
                damage,
                half = -splash.by
            ),
        });
    }
    sentences
}

/// Why the phase went as it did in this very turn, a sentence each.
pub(super) fn reasons(turn: &Turn, phase: Phase) -> Vec<Message> {
    match (phase, &turn.attack) {
        (Phase::Attacker, _) => vec![choice(&turn.weakest, phase)],
        (Phase::Victim, _) => {
            let is_stronger = turn.damage() > turn.strongest.chosen.power;
            let left_out = is_stronger.then(|| msg!("why-not-itself", power = turn.damage()));
            [choice(&turn.strongest, phase)]
                .into_iter()
                .chain(left_out)
                .collect()
        }
        (Phase::Attack, Attack::Laser { path, forks }) => {
            let count = turn.attack.wraps();
            let wraps = (count > 0).then(|| msg!("why-wraps", count));
            [laser(path.len(), forks.first())]
                .into_iter()
                .chain(wraps)
                .collect()
        }
        (Phase::Attack, Attack::Bomb { blast }) => {
            let size = turn.before.size();
            let reached = size
                .cells()
                .filter(|&cell| turn.search.distance(cell) > Some(0));
            let no_path = match reached.count() {
                0 => msg!("why-bomb-alone"),
                count => msg!("why-bomb", count),
            };
            let wraps = turn.blast_wraps().then(|| msg!("why-blast-wraps"));
            let spared = blast
                .contains(&turn.attacker())
                .then(|| msg!("why-attacker-spared"));
            [no_path].into_iter().chain(wraps).chain(spared).collect()
        }
        (Phase::Broken, _) => {
            let nearest = turn
                .hits()
                .min_by_key(|hit| hit.sum())
                .unwrap_or(turn.strike);
            vec![match turn.breaks().count() {
                0 => msg!(
                    "why-none-broken",
                    cell = nearest.cell,
                    power = nearest.after()
                ),
                count => msg!(
                    "why-broken",
                    count,
                    cell = nearest.cell,
                    power = nearest.sum()
                ),
            }]
        }
        (Phase::Repair, _) => vec![match turn.repairs.len() {
            0 => msg!("why-none-repaired"),
            count => msg!(
                "why-repaired",
                count,
                others = 1 + turn.hits().filter(|hit| hit.after() > 0).count()
            ),
        }],
    }
}

fn choice(choice: &Choice, phase: Phase) -> Message {
    let (cell, power) = (choice.chosen.cell, choice.chosen.power);
    let (Some(key), Some(next)) = (choice.deciding_key(), choice.runners_up.first()) else {
        return msg!("why-only-other", cell);
    };
    let (count, turn) = (choice.tied.len() + 1, choice.chosen.last_attack);
    let finalists = match choice.finalists() {
        all if all == count => msg!("finalists-all"),
        count => msg!("finalists-some", count),
    };
    msg!(
        format!("why-{}-{key}", phase.id()),
        cell,
        power,
        count,
        finalists,
        turn,
        next = next.power
    )
}

fn laser(steps: usize, fork: Option<&Fork>) -> Message {
    match fork {
        _ if steps == 1 => msg!("why-laser-adjacent"),
        None => msg!("why-only-path", steps),
        Some(fork) => {
            let way = |direction: Direction| msg!(format!("way-{direction}"));
            let others = Message::list(fork.passed_over.iter().copied().map(way), "/");
            msg!(
                "why-fork",
                steps,
                cell = fork.taken.from,
                taken = way(fork.taken.direction),
                others
            )
        }
    }
}

/// The arithmetic of each hit or break in a phase.
pub(super) fn sums(turn: &Turn, phase: Phase) -> Vec<Message> {
    let changes: Vec<Change> = match phase {
        Phase::Attack => turn.hits().collect(),
        Phase::Broken => turn.breaks().collect(),
        _ => Vec::new(),
    };
    let sum = |hit: Change| {
        hit.cell
            .to_message()
            .then(format!(" {}{:+}={}", hit.before, hit.by, hit.sum()))
    };
    changes.into_iter().map(sum).collect()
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
