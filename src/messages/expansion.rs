//! What a move of the expansion game did, and why.

use crate::locale::{Locale, t};
use crate::puzzles::expansion::{Incident, Move, Stop};

/// What the move claimed and why it stopped, a sentence each.
pub(crate) fn why(locale: Locale, made: Move, speed: u64) -> Vec<String> {
    let claimed = t!(
        locale,
        "why-move",
        player = made.player,
        gain = made.gain,
        waves = made.waves
    );
    let stopped = match made.stop {
        Stop::SpeedSpent => t!(locale, "why-speed-spent", speed = speed),
        Stop::NowhereLeft => t!(
            locale,
            "why-nowhere-left",
            waves = made.waves,
            speed = speed
        ),
    };
    vec![claimed, stopped]
}

pub(crate) fn incident(locale: Locale, incident: Incident) -> String {
    match incident {
        Incident::Meet(player, other) => {
            t!(
                locale,
                "incident-meet",
                player = player.min(other),
                other = player.max(other)
            )
        }
        Incident::TakesLead(player) => t!(locale, "incident-lead", player = player),
        Incident::Out(player) => t!(locale, "incident-out", player = player),
    }
}

pub(crate) fn ending(locale: Locale, unreached: usize) -> String {
    match unreached {
        0 => t!(locale, "why-end-full"),
        count => t!(locale, "why-end-walled-off", count = count),
    }
}
