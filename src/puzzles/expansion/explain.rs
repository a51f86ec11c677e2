//! What a move did, and why.

use super::{Incident, Move, Stop};
use crate::view::{Message, msg};

/// What the move claimed and why it stopped, a sentence each.
pub(crate) fn why(made: Move, speed: u64) -> Vec<Message> {
    let Move {
        player,
        gain,
        waves,
        ..
    } = made;
    let stopped = match made.stop {
        Stop::SpeedSpent => msg!("why-speed-spent", speed),
        Stop::NowhereLeft => msg!("why-nowhere-left", waves, speed),
    };
    vec![msg!("why-move", player, gain, waves), stopped]
}

pub(super) fn incident(incident: Incident) -> Message {
    match incident {
        Incident::Meet(one, other) => msg!(
            "incident-meet",
            player = one.min(other),
            other = one.max(other)
        ),
        Incident::TakesLead(player) => msg!("incident-lead", player),
        Incident::Out(player) => msg!("incident-out", player),
    }
}

pub(crate) fn ending(unreached: usize) -> Message {
    match unreached {
        0 => msg!("why-end-full"),
        count => msg!("why-end-walled-off", count),
    }
}
