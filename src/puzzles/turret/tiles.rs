//! What each turret's cell shows, and how a phase moves.

use super::state::State;
use super::{Attack, Change, Choice, Key, Phase, Turn, explain};
use crate::grid::{Cell, Grid};
use crate::text::joined;
use crate::view::{Effect, Label, LegendEntry, Tile, Tone, msg};

/// How much of its colour a turret keeps while the others are repaired, or when it only tied. Out of 255.
const FAINT: u8 = 150;
/// The same for the attacker and the victim, whose colours are far brighter.
const FAINT_SOLID: u8 = 75;

/// A turret with no part in the step.
pub(crate) fn of_power(power: u32, strongest: u32) -> Tile {
    if power == 0 {
        return Tile::new(Tone::Hole, Label::Glyph('∙'));
    }
    let heat = u64::from(power) * 255 / u64::from(strongest.max(power));
    Tile::number(Tone::Heat(heat as u8), power)
}

/// A turret in the user's game, of which only its powers in this turn are known.
pub(crate) fn of_changes(mut tile: Tile, powers: &[i32], is_new: bool) -> Tile {
    let changes = || powers.windows(2).map(|pair| pair[1] - pair[0]);
    if changes().any(|change| change > 2) {
        set_tone(&mut tile, Tone::Actor);
    } else if changes().any(|change| change < 0) {
        (tile.tone, tile.tint) = (Tone::Heat(0), Some((Tone::Target, FAINT_SOLID)));
    }
    if let (true, [first, .., last]) = (is_new, powers) {
        tile.label = Label::Number((*last).into());
        tile.detail = Some(joined(changes().map(|change| format!("{change:+}")), ""));
        tile.was =
            (!matches!(tile.tone, Tone::Heat(_)) || tile.tint.is_some()).then_some((*first).into());
    }
    tile
}

/// The sign that tells a tone without colour. A path has its arrows.
fn mark(tone: Tone) -> Option<char> {
    match tone {
        Tone::Actor => Some('A'),
        Tone::Target => Some('V'),
        Tone::Candidate => Some('='),
        Tone::Searched { .. } => Some('~'),
        Tone::Area { hit: true } => Some('*'),
        Tone::Answer => Some('✓'),
        _ => None,
    }
}

fn set_tone(tile: &mut Tile, tone: Tone) {
    (tile.tone, tile.mark) = (tone, mark(tone));
}

/// A board with nothing going on. Heat is measured against `scale`, so that it holds still through a turn.
fn plain(state: &State, powers: &Grid<u32>, scale: &Grid<u32>) -> Grid<Tile> {
    let strongest = scale.values().iter().copied().max().unwrap_or(0);
    Grid::from_fn(powers.size(), |cell| Tile {
        hidden: (powers[cell] > 0).then(|| state.engine.last_attack(cell)),
        ..of_power(powers[cell], strongest)
    })
}

pub(super) fn board(state: &State) -> Grid<Tile> {
    let Some((turn, phase)) = &state.playing else {
        let mut tiles = plain(state, &state.board, &state.board);
        let answer = Some(state.strongest()).filter(|&power| state.over && power > 0);
        for cell in tiles
            .size()
            .cells()
            .filter(|&cell| Some(state.board[cell]) == answer)
        {
            set_tone(&mut tiles[cell], Tone::Answer);
        }
        return tiles;
    };
    let mut tiles = after(state, turn, *phase);
    let Some(wave) = state.search_wave else {
        return tiles;
    };
    for distance in 1..=wave {
        for cell in turn.search.wave(distance) {
            let mut tile = Tile::number(Tone::Path, distance);
            set_tone(
                &mut tile,
                if cell == turn.victim() {
                    Tone::Target
                } else {
                    Tone::Searched {
                        newest: distance == wave,
                    }
                },
            );
            tiles[cell] = Tile {
                detail: Some(state.board[cell].to_string()),
                ..tile
            };
        }
    }
    tiles
}

/// The board that a phase starts from.
pub(super) fn before(state: &State, turn: &Turn, phase: Phase) -> Grid<Tile> {
    match Phase::ALL.into_iter().rfind(|&earlier| earlier < phase) {
        Some(earlier) => after(state, turn, earlier),
        None => plain(state, &turn.before, &turn.before),
    }
}

fn after(state: &State, turn: &Turn, phase: Phase) -> Grid<Tile> {
    let mut tiles = plain(state, &turn.board_after(phase), &turn.before);
    tiles[turn.attacker()].hidden = Some(turn.number());
    let (tied, tint) = match phase {
        Phase::Attacker => (&turn.weakest.tied[..], Some((Tone::Candidate, FAINT))),
        Phase::Victim => (&turn.strongest.tied[..], Some((Tone::Target, FAINT_SOLID))),
        _ => (&[][..], None),
    };
    for rival in tied {
        (tiles[rival.cell].tint, tiles[rival.cell].mark) = (tint, mark(Tone::Candidate));
    }
    if let (Phase::Attack, Attack::Bomb { blast }) = (phase, &turn.attack) {
        for &cell in blast {
            set_tone(&mut tiles[cell], Tone::Area { hit: false });
        }
    }
    let splashed = turn.splashes.iter().filter(|_| phase >= Phase::Attack);
    let splashed = splashed.map(|splash| (splash.cell, explain::tone(turn, Phase::Attack), FAINT));
    let victim = (phase >= Phase::Victim).then_some((turn.victim(), Tone::Target, FAINT_SOLID));
    for (cell, tone, faint) in
        splashed
            .chain(victim)
            .chain([(turn.attacker(), Tone::Actor, FAINT_SOLID)])
    {
        let tile = &mut tiles[cell];
        match (phase, tile.tone) {
            (Phase::Broken, Tone::Hole) => *tile = Tile::new(Tone::Removed, Label::Glyph('✗')),
            (Phase::Repair, Tone::Hole) => {}
            // They keep a faint mark, since that is why they are not repaired.
            (Phase::Repair, _) => {
                (tile.tint, tile.mark) = (Some((tone, faint)), mark(tone).or(Some('*')));
            }
            _ => set_tone(tile, tone),
        }
    }
    for change in turn.changes(phase) {
        let tile = &mut tiles[change.cell];
        (tile.label, tile.detail) = (
            Label::Number(change.after().into()),
            Some(format!("{:+}", change.by)),
        );
        tile.was = (phase != Phase::Repair).then_some(change.before.into());
    }
    tiles
}

pub(super) fn effects(turn: &Turn, phase: Phase) -> Vec<Effect> {
    let cell = |change: Change| change.cell;
    match (phase, &turn.attack) {
        (Phase::Attacker, _) => vec![choose(&turn.weakest), Effect::Count(vec![turn.attacker()])],
        (Phase::Victim, _) => vec![choose(&turn.strongest)],
        (Phase::Attack, Attack::Laser { path, .. }) => vec![Effect::Beam(path.clone())],
        (Phase::Attack, Attack::Bomb { blast }) => {
            let waves = (0..=turn.search.waves()).map(|wave| turn.search.wave(wave).collect());
            let around = blast
                .iter()
                .copied()
                .filter(|&cell| cell != turn.attacker());
            vec![
                Effect::Search(waves.collect()),
                Effect::Throw(turn.attacker(), turn.victim()),
                Effect::Burst(turn.victim(), around.collect()),
            ]
        }
        (Phase::Broken, _) if turn.breaks().next().is_none() => Vec::new(),
        (Phase::Broken, _) => vec![Effect::Crumble(turn.breaks().map(cell).collect())],
        (Phase::Repair, _) => vec![Effect::Count(
            turn.repairs.iter().copied().map(cell).collect(),
        )],
    }
}

/// The closest rivals, and then those that each key leaves in.
fn choose(choice: &Choice) -> Effect {
    let rivals = || choice.runners_up.iter().chain(&choice.tied);
    let still_in = |key: Key| -> Vec<Cell> {
        let level = rivals().filter(|rival| choice.key_against(rival) >= Some(key));
        level
            .map(|rival| rival.cell)
            .chain([choice.chosen.cell])
            .collect()
    };
    let mut rounds: Vec<Vec<Cell>> = Key::ALL
        .map(still_in)
        .into_iter()
        .chain([vec![choice.chosen.cell]])
        .collect();
    rounds.dedup();
    Effect::Choose(rounds)
}

pub(super) fn legend() -> Vec<LegendEntry> {
    let sample = |tone, power: u32| Tile {
        mark: mark(tone),
        ..Tile::number(tone, power)
    };
    let entries = [
        (sample(Tone::Actor, 12), msg!("legend-attacker"), true),
        (sample(Tone::Target, 52), msg!("legend-victim"), true),
        (
            sample(Tone::Path, 30).marked('▸'),
            msg!("legend-path"),
            true,
        ),
        (
            sample(Tone::Area { hit: true }, 30),
            msg!("legend-blast"),
            true,
        ),
        (of_power(0, 0), msg!("legend-rubble"), true),
        (
            Tile::new(Tone::Removed, Label::Glyph('✗')),
            msg!("legend-breaking"),
            false,
        ),
        (sample(Tone::Candidate, 12), msg!("legend-tied"), false),
        (
            sample(Tone::Searched { newest: false }, 2),
            msg!("legend-searched"),
            false,
        ),
        (sample(Tone::Heat(200), 40), msg!("legend-bystander"), false),
        (sample(Tone::Answer, 52), msg!("legend-strongest"), false),
    ];
    entries
        .map(|(sample, meaning, is_main)| LegendEntry {
            sample,
            meaning,
            is_main,
        })
        .into()
}
