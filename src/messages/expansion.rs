//! What a move of the expansion game did, and why.

use super::{Lang, t};
use crate::expansion::{Incident, Move, Stop};

/// What the move claimed and why it stopped, a sentence each.
pub(crate) fn why(lang: Lang, made: Move, speed: u64) -> Vec<String> {
    let claimed = t!(
        lang,
        "why-move",
        player = made.player,
        gain = made.gain,
        waves = made.waves
    );
    let stopped = match made.stop {
        Stop::SpeedSpent => t!(lang, "why-speed-spent", speed = speed),
        Stop::NowhereLeft => t!(lang, "why-nowhere-left", waves = made.waves, speed = speed),
    };
    vec![claimed, stopped]
}

pub(crate) fn incident(lang: Lang, incident: Incident) -> String {
    match incident {
        Incident::Meet(player, other) => {
            t!(
                lang,
                "incident-meet",
                player = player.min(other),
                other = player.max(other)
            )
        }
        Incident::TakesLead(player) => t!(lang, "incident-lead", player = player),
        Incident::Out(player) => t!(lang, "incident-out", player = player),
    }
}

pub(crate) fn ending(lang: Lang, unreached: usize) -> String {
    match unreached {
        0 => t!(lang, "why-end-full"),
        count => t!(lang, "why-end-walled-off", count = count),
    }
}
