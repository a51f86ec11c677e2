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

/// What came of a player's move, with one sentence for all whom it meets and one for all whom it cuts off.
pub(super) fn incidents(incidents: &[Incident], mover: u8) -> Vec<Message> {
    let (mut met, mut cut_off, mut own) = (Vec::new(), Vec::new(), Vec::new());
    for &incident in incidents {
        match incident {
            Incident::Meet(_, player) => met.push(player),
            Incident::TakesLead(_) => own.push(msg!("incident-lead")),
            Incident::Out(player) if player == mover => own.push(msg!("incident-out")),
            Incident::Out(player) => cut_off.push(player),
        }
    }
    let about = |key: &str, players: &[u8]| match *players {
        [] => None,
        [player] => {
            let players = msg!("incident-player", player);
            Some(msg!(key, players).key_words(Tone::team(player)))
        }
        _ => {
            let players = msg!("incident-players", players = Message::list(players, ", "));
            Some(msg!(key, players))
        }
    };
    let others = [
        about("incident-meet", &met),
        about("incident-cut-off", &cut_off),
    ];
    others.into_iter().flatten().chain(own).collect()
}

pub(crate) fn ending(unreached: usize) -> Message {
    match unreached {
        0 => msg!("why-end-full"),
        count => msg!("why-end-walled-off", count),
    }
}
