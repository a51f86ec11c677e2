//! What each phase of a turret turn did, and why.

use crate::grid::{Direction, Size};
use crate::locale::{Locale, t};
use crate::puzzles::turret::{Attack, Change, Choice, Key, Phase, Turn};
use crate::text::joined;

pub(crate) fn phase_name(locale: Locale, phase: Phase) -> String {
    t!(locale, format!("phase-{}", phase.id()))
}

pub(crate) fn attack_name(locale: Locale, turn: &Turn) -> String {
    t!(locale, format!("attack-{}", turn.attack.id()))
}

pub(crate) fn key_id(key: Key) -> &'static str {
    match key {
        Key::Power => "power",
        Key::LastAttack => "recency",
        Key::Sum => "sum",
        Key::Column => "column",
    }
}

pub(crate) fn title(locale: Locale, turn: &Turn, phase: Phase) -> String {
    match phase {
        Phase::Attacker => t!(locale, "title-attacker", cell = turn.attacker()),
        Phase::Victim => t!(locale, "title-victim", cell = turn.victim()),
        Phase::Attack if turn.is_laser() => t!(locale, "title-laser"),
        Phase::Attack => t!(locale, "title-bomb"),
        Phase::Broken => t!(locale, "title-broken"),
        Phase::Repair => t!(locale, "title-repair"),
    }
}

/// The reasons for a phase, a sentence each.
pub(crate) fn why(locale: Locale, turn: &Turn, phase: Phase) -> Vec<String> {
    match phase {
        Phase::Attacker => {
            let Size { rows, cols } = turn.before.size();
            let (before, after) = (turn.boost.before, turn.boost.after());
            let boost = t!(
                locale,
                "why-boost",
                rows = rows,
                cols = cols,
                before = before,
                by = turn.boost.by,
                after = after
            );
            vec![choice(locale, &turn.weakest, phase), boost]
        }
        Phase::Victim => vec![choice(locale, &turn.strongest, phase)],
        Phase::Attack => attack(locale, turn),
        Phase::Broken => match turn.breaks().count() {
            0 => vec![t!(locale, "why-none-broken")],
            count => vec![t!(locale, "why-broken", count = count)],
        },
        Phase::Repair => {
            let left_out = t!(
                locale,
                "why-not-repaired",
                attacker = turn.attacker(),
                hit = turn.hits().count()
            );
            match turn.repairs.len() {
                0 => vec![t!(locale, "why-none-repaired")],
                count => vec![t!(locale, "why-repaired", count = count), left_out],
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

fn choice(locale: Locale, choice: &Choice, phase: Phase) -> String {
    let (cell, power) = (choice.chosen.cell, choice.chosen.power);
    let Some(key) = choice.deciding_key() else {
        return t!(locale, "why-only-other", cell = cell);
    };
    let message = format!("why-{}-{}", phase.id(), key_id(key));
    t!(
        locale,
        message,
        cell = cell,
        power = power,
        count = choice.tied.len() + 1,
        finalists = choice.finalists()
    )
}

fn attack(locale: Locale, turn: &Turn) -> Vec<String> {
    let mut sentences = Vec::new();
    match &turn.attack {
        Attack::Laser { path, forks } => {
            let moves = joined(path.iter().map(|hop| hop.direction.arrow()), "");
            let wraps = turn.attack.wraps();
            let mut sentence = t!(locale, "why-laser", steps = path.len(), moves = moves);
            if wraps > 0 {
                sentence = format!("{sentence} {}", t!(locale, "why-wraps", count = wraps));
            }
            sentences.push(sentence);
            sentences.push(forks.first().map_or_else(
                || t!(locale, "why-only-path"),
                |fork| {
                    let others = joined(
                        fork.passed_over.iter().map(|&way| direction(locale, way)),
                        "/",
                    );
                    let taken = direction(locale, fork.taken.direction);
                    t!(
                        locale,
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
                locale,
                "why-bomb",
                attacker = turn.attacker(),
                victim = turn.victim()
            ));
            if blast.contains(&turn.attacker()) {
                sentences.push(t!(locale, "why-attacker-spared"));
            }
        }
    }
    let damage = turn.damage();
    sentences.push(match turn.splashes.first() {
        None => t!(locale, "why-damage-victim-only", damage = damage),
        Some(splash) => t!(
            locale,
            format!("why-damage-{}", turn.attack.id()),
            damage = damage,
            half = -splash.by
        ),
    });
    sentences
}

/// The laser's search, once it has spread that many waves.
pub(crate) fn search(locale: Locale, turn: &Turn, wave: u16) -> Vec<String> {
    let reached = t!(
        locale,
        "why-search",
        wave = wave,
        count = turn.search.wave(wave).count()
    );
    let outcome = match (wave == turn.search.waves(), turn.is_laser()) {
        (false, _) => t!(locale, "why-search-goes-on", victim = turn.victim()),
        (true, true) => t!(locale, "why-search-found", victim = turn.victim()),
        (true, false) => t!(locale, "why-search-failed", victim = turn.victim()),
    };
    vec![reached, outcome]
}

pub(crate) fn ending(locale: Locale, played: u32, turns: u32) -> String {
    if played == turns {
        t!(locale, "why-end-turns", turns = turns)
    } else {
        t!(locale, "why-end-early", played = played, turns = turns)
    }
}

fn direction(locale: Locale, direction: Direction) -> String {
    match direction {
        Direction::Right => t!(locale, "direction-right"),
        Direction::Down => t!(locale, "direction-down"),
        Direction::Left => t!(locale, "direction-left"),
        Direction::Up => t!(locale, "direction-up"),
    }
}
