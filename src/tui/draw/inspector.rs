//! All about the cell under the cursor.

use ratatui::text::{Line, Span};

use super::style::{self, muted};
use super::why::Note;
use crate::grid::Cell;
use crate::locale::{Locale, t};
use crate::puzzles::expansion::Fate;
use crate::puzzles::turret::{Cause, Entry, Phase};
use crate::scene::palette::{self, MUTED, TEXT};
use crate::text;
use crate::timeline::{ExpansionNow, Now, TurretNow};

/// More than any screen shows. Older entries are reached by jumping to them.
const MOST_ENTRIES: usize = 300;

pub(super) fn note(locale: Locale, now: &Now, cell: Cell, width: u16) -> Note {
    let mut note = Note::new(t!(locale, "inspect-title", cell = cell), width);
    match now {
        Now::Turret(now) => turret(locale, now, cell, &mut note),
        Now::Expansion(now) => expansion(locale, now, cell, &mut note),
    }
    note
}

fn turret(locale: Locale, now: &TurretNow, cell: Cell, note: &mut Note) {
    let (turn, phase) = now.playing.as_ref().map_or(
        (now.turns_through(Phase::Repair), Phase::Repair),
        |(turn, phase)| (turn.number(), *phase),
    );
    let past = now
        .history
        .ledger(cell)
        .iter()
        .rev()
        .filter_map(|entry| entry.up_to(turn, phase));
    let last_attack = past
        .clone()
        .find(|entry| entry.cause == Cause::Boost)
        .map(|entry| entry.last_turn);
    note.say(
        TEXT,
        [match (now.board[cell], last_attack) {
            (0, _) => t!(locale, "inspect-broken"),
            (power, None) => t!(locale, "inspect-never-attacked", power = power),
            (power, Some(turn)) => t!(locale, "inspect-attacked", power = power, turn = turn),
        }],
    );
    let (next, live) = (turn.max(1), now.engine.live());
    note.say(
        TEXT,
        now.engine
            .ranks(cell)
            .filter(|_| !now.over)
            .map(|ranks| match ranks {
                (attacker, Some(victim)) => {
                    t!(
                        locale,
                        "inspect-ranks",
                        turn = next,
                        attacker = attacker,
                        victim = victim,
                        live = live
                    )
                }
                (_, None) => t!(locale, "inspect-rank-attacker", turn = next, live = live),
            }),
    );
    note.gap();
    let entries: Vec<_> = past
        .take(MOST_ENTRIES)
        .map(|entry| entry_line(locale, entry))
        .collect();
    note.lines.extend(style::columns(&entries, note.width));
}

fn entry_line(
    locale: Locale,
    Entry {
        cause,
        first_turn,
        last_turn,
        before,
        by,
    }: Entry,
) -> Line<'static> {
    let turns = if first_turn == last_turn {
        first_turn.to_string()
    } else {
        format!("{first_turn}-{last_turn}")
    };
    let (name, ink) = match cause {
        Cause::Boost => (t!(locale, "entry-boost"), palette::YELLOW),
        Cause::Strike => (t!(locale, "entry-strike"), palette::RED),
        Cause::Splash => (t!(locale, "entry-splash"), palette::SKY),
        Cause::Repair => (t!(locale, "entry-repair"), palette::GREEN),
    };
    Line::from(vec![
        muted(text::pad(&t!(locale, "entry-turns", turns = turns), 10) + " "),
        Span::styled(text::pad(&name, 10), style::ink(ink)),
        Span::raw(format!("{before}{by:+}={}", before as i32 + by)),
    ])
}

fn expansion(locale: Locale, now: &ExpansionNow, cell: Cell, note: &mut Note) {
    let fate = now.history.fate(cell);
    let player = fate.owner();
    note.say(
        TEXT,
        [match (fate, now.history.claim(cell)) {
            (Fate::WALL, _) => t!(locale, "inspect-wall"),
            (Fate::UNREACHED, _) => t!(locale, "inspect-unreachable"),
            (_, None) => t!(locale, "inspect-first-castle", player = player),
            (_, Some(claim)) if fate.is_empty_at(now.time) => {
                t!(
                    locale,
                    "inspect-to-be-claimed",
                    player = player,
                    round = claim.round,
                    wave = claim.wave
                )
            }
            (_, Some(claim)) => t!(
                locale,
                "inspect-claimed",
                player = player,
                round = claim.round,
                wave = claim.wave
            ),
        }],
    );
    note.say(
        MUTED,
        now.history
            .is_frontier(cell, now.time)
            .then(|| t!(locale, "inspect-frontier")),
    );
}
