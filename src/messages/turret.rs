//! What each phase of a turret turn did, and why.

use super::{Lang, t};
use crate::grid::{Direction, Size};
use crate::text::joined;
use crate::turret::{Attack, Change, Choice, Key, Phase, Turn};

pub(crate) fn phase_name(lang: Lang, phase: Phase) -> String {
    t!(lang, format!("phase-{}", phase.id()))
}

pub(crate) fn attack_name(lang: Lang, turn: &Turn) -> String {
    t!(lang, format!("attack-{}", turn.attack.id()))
}

pub(crate) fn key_id(key: Key) -> &'static str {
    match key {
        Key::Power => "power",
        Key::LastAttack => "recency",
        Key::Sum => "sum",
        Key::Column => "column",
    }
}

pub(crate) fn title(lang: Lang, turn: &Turn, phase: Phase) -> String {
    match phase {
        Phase::Attacker => t!(lang, "title-attacker", cell = turn.attacker()),
        Phase::Victim => t!(lang, "title-victim", cell = turn.victim()),
        Phase::Attack if turn.is_laser() => t!(lang, "title-laser"),
        Phase::Attack => t!(lang, "title-bomb"),
        Phase::Broken => t!(lang, "title-broken"),
        Phase::Repair => t!(lang, "title-repair"),
    }
}

/// The reasons for a phase, a sentence each.
pub(crate) fn why(lang: Lang, turn: &Turn, phase: Phase) -> Vec<String> {
    match phase {
        Phase::Attacker => {
            let Size { rows, cols } = turn.before.size();
            let (before, after) = (turn.boost.before, turn.boost.after());
            let boost = t!(
                lang,
                "why-boost",
                rows = rows,
                cols = cols,
                before = before,
                by = turn.boost.by,
                after = after
            );
            vec![choice(lang, &turn.weakest, phase), boost]
        }
        Phase::Victim => vec![choice(lang, &turn.strongest, phase)],
        Phase::Attack => attack(lang, turn),
        Phase::Broken => match turn.breaks().count() {
            0 => vec![t!(lang, "why-none-broken")],
            count => vec![t!(lang, "why-broken", count = count)],
        },
        Phase::Repair => {
            let left_out = t!(
                lang,
                "why-not-repaired",
                attacker = turn.attacker(),
                hit = turn.hits().count()
            );
            match turn.repairs.len() {
                0 => vec![t!(lang, "why-none-repaired")],
                count => vec![t!(lang, "why-repaired", count = count), left_out],
            }
        }
    }
}

/// The arithmetic of each hit, break or repair in a phase.
pub(crate) fn sums(turn: &Turn, phase: Phase) -> Vec<String> {
    let changes = match phase {
        Phase::Attacker | Phase::Victim => Vec::new(),
        Phase::Broken => turn.breaks().collect(),
        Phase::Attack | Phase::Repair => turn.changes(phase),
    };
    let sum = |change: Change| {
        format!(
            "{} {}{:+}={}",
            change.cell,
            change.before,
            change.by,
            change.sum()
        )
    };
    changes.into_iter().map(sum).collect()
}

fn choice(lang: Lang, choice: &Choice, phase: Phase) -> String {
    let (cell, power) = (choice.chosen.cell, choice.chosen.power);
    let Some(key) = choice.deciding_key() else {
        return t!(lang, "why-only-other", cell = cell);
    };
    let message = format!("why-{}-{}", phase.id(), key_id(key));
    t!(
        lang,
        message,
        cell = cell,
        power = power,
        count = choice.tied.len() + 1,
        finalists = choice.finalists()
    )
}

fn attack(lang: Lang, turn: &Turn) -> Vec<String> {
    let mut sentences = Vec::new();
    match &turn.attack {
        Attack::Laser { path, forks } => {
            let moves = joined(path.iter().map(|hop| hop.direction.arrow()), "");
            let wraps = turn.attack.wraps();
            let mut sentence = t!(lang, "why-laser", steps = path.len(), moves = moves);
            if wraps > 0 {
                sentence = format!("{sentence} {}", t!(lang, "why-wraps", count = wraps));
            }
            sentences.push(sentence);
            sentences.push(forks.first().map_or_else(
                || t!(lang, "why-only-path"),
                |fork| {
                    let others = joined(
                        fork.passed_over.iter().map(|&way| direction(lang, way)),
                        "/",
                    );
                    let taken = direction(lang, fork.taken.direction);
                    t!(
                        lang,
                        "why-fork",
                        cell = fork.taken.from,
                        taken = taken,
                        others = others
                    )
                },
            ));
        }
        Attack::Bomb { blast } => {
            sentences.push(t!(
                lang,
                "why-bomb",
                attacker = turn.attacker(),
                victim = turn.victim()
            ));
            if blast.contains(&turn.attacker()) {
                sentences.push(t!(lang, "why-attacker-spared"));
            }
        }
    }
    let damage = turn.damage();
    sentences.push(match turn.splashes.first() {
        None => t!(lang, "why-damage-victim-only", damage = damage),
        Some(splash) => t!(
            lang,
            format!("why-damage-{}", turn.attack.id()),
            damage = damage,
            half = -splash.by
        ),
    });
    sentences
}

/// The laser's search, once it has spread that many waves.
pub(crate) fn search(lang: Lang, turn: &Turn, wave: u16) -> Vec<String> {
    let reached = t!(
        lang,
        "why-search",
        wave = wave,
        count = turn.search.wave(wave).count()
    );
    let outcome = match (wave == turn.search.waves(), turn.is_laser()) {
        (false, _) => t!(lang, "why-search-goes-on", victim = turn.victim()),
        (true, true) => t!(lang, "why-search-found", victim = turn.victim()),
        (true, false) => t!(lang, "why-search-failed", victim = turn.victim()),
    };
    vec![reached, outcome]
}

pub(crate) fn ending(lang: Lang, played: u32, turns: u32) -> String {
    if played == turns {
        t!(lang, "why-end-turns", turns = turns)
    } else {
        t!(lang, "why-end-early", played = played, turns = turns)
    }
}

fn direction(lang: Lang, direction: Direction) -> String {
    match direction {
        Direction::Right => t!(lang, "direction-right"),
        Direction::Down => t!(lang, "direction-down"),
        Direction::Left => t!(lang, "direction-left"),
        Direction::Up => t!(lang, "direction-up"),
    }
}
