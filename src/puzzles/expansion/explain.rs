//! What a move did, and why.

use super::{Incident, Move, Stop};
use crate::view::{Message, Tone, msg};

/// What the move claimed and why it stopped, a sentence each.
pub(crate) fn why(made: Move, speed: u64) -> Vec<Message> {
    let Move {
        player,
        gain,
        waves,
        ..
    } = made;
    vec![msg!("why-move", player, gain, waves), stop(made, speed)]
}

pub(super) fn stop(made: Move, speed: u64) -> Message {
    match made.stop {
        Stop::SpeedSpent => msg!("why-speed-spent", speed),
        Stop::NowhereLeft => msg!("why-nowhere-left", waves = made.waves, speed),
    }
}

/// What came of a player's move.
pub(super) fn incident(incident: Incident, mover: u8) -> Message {
    match incident {
        Incident::Meet(_, player) => msg!("incident-meet", player).key_words(Tone::team(player)),
        Incident::TakesLead(_) => msg!("incident-lead"),
        Incident::Out(player) if player == mover => msg!("incident-out"),
        Incident::Out(player) => msg!("incident-cut-off", player).key_words(Tone::team(player)),
    }
}

pub(crate) fn ending(unreached: usize) -> Message {
    match unreached {
        0 => msg!("why-end-full"),
        count => msg!("why-end-walled-off", count),
    }
}
