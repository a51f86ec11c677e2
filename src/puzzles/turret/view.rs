//! A step as the viewer and pictures show it: the turn as a checklist, and the reason for its present phase.

use std::cmp::Ordering;

use super::state::State;
use super::{Attack, Candidate, Choice, Key, Phase, Turn, explain, tiles};
use crate::grid::{Direction, Hop};
use crate::view::{Block, Message, Row, Section, StepView, ToMessage, Tone, msg};

/// How many rivals stand beside the chosen turret in the ranking.
const RIVALS: usize = 3;

pub(super) fn view(state: &State) -> StepView<'static> {
    let strongest = "   "
        .to_message()
        .then(msg!("figures-strongest", power = state.strongest()));
    let mut view = StepView {
        board: Box::new(tiles::board(state)),
        before: None,
        effects: Vec::new(),
        focus: None,
        summary: msg!("summary-turret-start"),
        figures: msg!("figures-live", count = state.live()).then(strongest.optional()),
        stats: Vec::new(),
        why: None,
    };
    match (&state.playing, state.search_wave) {
        (Some((turn, _)), Some(wave)) => {
            view.focus = turn.search.wave(wave).next();
            view.summary = msg!("title-search");
            view.stats = checklist(turn, Phase::Attack, Some(wave));
            let sentences = Message::list(explain::search(turn, wave), " ").key_words(Tone::Path);
            view.why = Some(Section::of_text(msg!("title-search"), [sentences]));
        }
        (Some((turn, phase)), None) => {
            view.before = Some(tiles::before(state, turn, *phase));
            view.effects = tiles::effects(turn, *phase);
            view.focus = Some(if *phase == Phase::Attacker {
                turn.attacker()
            } else {
                turn.victim()
            });
            view.summary = name(turn, *phase).then("  ").then(result(turn, *phase));
            view.stats = checklist(turn, *phase, None);
            view.why = Some(why(turn, *phase));
        }
        (None, _) if state.over => {
            view.summary = explain::ending(state.history.turns(), state.history.case().turns());
            let answer = msg!("ending-turret", answer = state.strongest()).key_words(Tone::Answer);
            view.why = Some(Section::of_text(
                msg!("ending-title"),
                [view.summary.clone().then(' ').then(answer)],
            ));
        }
        (None, _) => {}
    }
    view
}

fn name(turn: &Turn, phase: Phase) -> Message {
    let name = match phase {
        Phase::Attack => explain::attack_name(turn),
        _ => msg!(format!("step-{}", phase.id())),
    };
    name.toned(explain::tone(turn, phase))
}

/// What a phase did, in a few words.
fn result(turn: &Turn, phase: Phase) -> Message {
    let with_sum = |cell: Message, sum: String, power: u32| {
        cell.then("  ")
            .then(sum.to_message().optional())
            .then(power)
    };
    let (boost, strike) = (turn.boost, turn.strike);
    match phase {
        Phase::Attacker => with_sum(
            boost.cell.to_message(),
            format!("{} + {} = ", boost.before, boost.by),
            boost.after(),
        ),
        Phase::Victim => with_sum(strike.cell.to_message(), String::new(), strike.before),
        Phase::Attack => {
            let half = turn.splashes.first().map(|splash| {
                let lost = msg!(
                    format!("result-splash-{}", turn.attack.id()),
                    count = turn.splashes.len(),
                    half = -splash.by
                );
                ", ".to_message().then(lost).optional()
            });
            Message::list(
                [msg!("result-damage", damage = turn.damage())]
                    .into_iter()
                    .chain(half),
                "",
            )
        }
        Phase::Broken if turn.breaks().next().is_none() => msg!("result-none"),
        Phase::Repair if turn.repairs.is_empty() => msg!("result-none"),
        Phase::Broken => msg!("result-broken", count = turn.breaks().count()),
        Phase::Repair => msg!("result-repaired", count = turn.repairs.len()),
    }
}

/// `searching` is the wave that the laser's search has reached, while the attack is not yet known.
fn checklist(turn: &Turn, present: Phase, searching: Option<u16>) -> Vec<Block> {
    let row = |phase: Phase| {
        let to_come = msg!(format!("step-{}", phase.id()));
        let (mark, name, result, tone) = match (phase.cmp(&present), searching) {
            (Ordering::Greater, _) => return Row::of(["  ".to_message().then(to_come).muted()]),
            (Ordering::Equal, Some(wave)) => {
                ('▸', to_come, msg!("result-search", wave), Tone::Path)
            }
            (order, _) => {
                let mark = if order.is_eq() { '▸' } else { '✓' };
                (
                    mark,
                    name(turn, phase),
                    result(turn, phase),
                    explain::tone(turn, phase),
                )
            }
        };
        let name = mark.to_message().then(' ').then(name).toned(tone);
        Row {
            highlight: (phase == present).then_some(tone),
            ..Row::of([name, result])
        }
    };
    vec![Block::Table {
        rows: Phase::ALL.map(row).into(),
        left: 2,
    }]
}

fn why(turn: &Turn, phase: Phase) -> Section {
    let tone = explain::tone(turn, phase);
    let title = match phase {
        Phase::Attacker => msg!("title-attacker", cell = turn.attacker()),
        Phase::Victim => msg!("title-victim", cell = turn.victim()),
        Phase::Attack => msg!(format!("title-{}", turn.attack.id())),
        Phase::Broken => msg!("title-broken"),
        Phase::Repair => msg!("title-repair"),
    };
    let reasons = Message::list(explain::reasons(turn, phase), " ").key_words(tone);
    let table = match (phase, &turn.attack) {
        (Phase::Attacker, _) => ranking(&turn.weakest, tone),
        (Phase::Victim, _) => ranking(&turn.strongest, tone),
        (Phase::Attack, Attack::Laser { forks, .. }) => {
            forks.first().map(|fork| directions(turn, fork.taken))
        }
        _ => None,
    };
    // The tile already has the boost, so the reason must say where its number comes from.
    let boost = (phase == Phase::Attacker).then(|| msg!("why-gains", by = turn.boost.by));
    let mut section = Section::of_text(title, [reasons]);
    section
        .blocks
        .extend(table.into_iter().flat_map(|table| [Block::Gap, table]));
    section.blocks.extend(boost.map(Block::Text));
    section
}

/// The turrets that tie, side by side, with a row for each key down to the one that decided.
fn ranking(choice: &Choice, tone: Tone) -> Option<Block> {
    let decided = choice.deciding_key().filter(|&key| key != Key::Power)?;
    let rivals = choice.runners_up.iter().take(choice.tied.len().min(RIVALS));
    let value = |candidate: &Candidate, key| match (key, candidate.value(key)) {
        (Key::LastAttack, 0) => msg!("never"),
        (Key::LastAttack, turn) => msg!("entry-turns", turns = turn),
        (Key::Power, power) => power.to_message(),
        (Key::Sum, _) => Message::Indices(candidate.cell.row + candidate.cell.col, 2),
        (Key::Column, _) => Message::Indices(candidate.cell.col, 1),
    };
    let row = |key: Key| {
        let chosen = value(&choice.chosen, key);
        let chosen = if key == decided {
            ' '.to_message().then(chosen).then(' ').badge(tone)
        } else {
            chosen.then(' ')
        };
        // A rival that is already out plays no part in the later keys.
        let others = rivals.clone().map(|rival| {
            if choice.key_against(rival) >= Some(key) {
                value(rival, key)
            } else {
                "".to_message()
            }
        });
        Row::of(
            [msg!(format!("column-{key}")).muted(), chosen]
                .into_iter()
                .chain(others),
        )
    };
    let cells = ["".to_message(), choice.chosen.cell.to_message().toned(tone)];
    let heading = Row::of(
        cells
            .into_iter()
            .chain(rivals.clone().map(|rival| rival.cell.to_message().muted())),
    );
    let rows = Key::ALL.into_iter().filter(|&key| key <= decided).map(row);
    Some(Block::Table {
        rows: [heading].into_iter().chain(rows).collect(),
        left: 1,
    })
}

/// How long the path would be by each way out of the first fork.
fn directions(turn: &Turn, taken: Hop) -> Block {
    let names = Direction::ALL.map(|direction| {
        let name = explain::direction(direction);
        if direction == taken.direction {
            ' '.to_message().then(name).then(' ').badge(Tone::Path)
        } else {
            name.muted()
        }
    });
    let lengths = Direction::ALL.map(|direction| {
        let length = turn.path_length_by(taken.from, direction);
        length
            .map_or('✗'.to_message().muted(), |length| length.to_message())
            .then(if direction == taken.direction {
                " "
            } else {
                ""
            })
    });
    let unit = msg!("column-steps").muted();
    Block::Table {
        rows: vec![Row::of(names), Row::of(lengths.into_iter().chain([unit]))],
        left: 0,
    }
}
