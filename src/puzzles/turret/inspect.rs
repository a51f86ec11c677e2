//! All about one turret.

use super::state::State;
use super::{Cause, Entry, Phase};
use crate::grid::Cell;
use crate::view::{Block, Row, ToMessage, Tone, msg};

/// More than any screen shows. Older entries are reached by jumping to them.
const MAX_ENTRIES: usize = 300;

pub(super) fn inspect(state: &State, cell: Cell) -> Vec<Block> {
    let (turn, phase) = match &state.playing {
        Some((turn, phase)) => (turn.number(), *phase),
        None => (state.turns_through(Phase::Repair), Phase::Repair),
    };
    let past = state
        .history
        .entries(cell)
        .iter()
        .rev()
        .filter_map(|entry| entry.up_to(turn, phase));
    let last_attack = past.clone().find(|entry| entry.cause == Cause::Boost);
    let now = match (state.board[cell], last_attack) {
        (0, _) => msg!("inspect-broken"),
        (power, None) => msg!("inspect-never-attacked", power),
        (power, Some(entry)) => msg!("inspect-attacked", power, turn = entry.last_turn),
    };
    let (turn, live) = (turn.max(1), state.engine.live());
    let ranks = state
        .engine
        .ranks(cell)
        .filter(|_| !state.over)
        .map(|ranks| match ranks {
            (attacker, Some(victim)) => msg!("inspect-ranks", turn, attacker, victim, live),
            (_, None) => msg!("inspect-rank-attacker", turn, live),
        });
    let entries = Block::Table {
        rows: past.take(MAX_ENTRIES).map(row).collect(),
        left: 3,
    };
    [now]
        .into_iter()
        .chain(ranks)
        .map(Block::Text)
        .chain([Block::Gap, entries])
        .collect()
}

fn row(entry: Entry) -> Row {
    let (first, last) = (entry.first_turn, entry.last_turn);
    let turns = if first == last {
        first.to_string()
    } else {
        format!("{first}-{last}")
    };
    let cause = match entry.cause {
        Cause::Boost => msg!("entry-boost").toned(Tone::Actor),
        Cause::Strike => msg!("entry-strike").toned(Tone::Target),
        Cause::Splash => msg!("entry-splash").toned(Tone::Path),
        Cause::Repair => msg!("entry-repair").toned(Tone::Gain),
    };
    let sum = format!("{}{:+} ", entry.before, entry.by).to_message();
    let result = format!("= {}", entry.before as i32 + entry.by);
    Row::of([
        msg!("entry-turns", turns).muted(),
        cause,
        sum.optional().then(result),
    ])
}
