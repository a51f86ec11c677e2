//! What each turret's cell shows.

use super::state::State;
use super::{Attack, Phase, Turn};
use crate::grid::{Cell, Grid};
use crate::view::{Label, LegendEntry, Tile, Tone, msg};

/// A turret with no part in the step.
pub(crate) fn of_power(power: u32, strongest: u32) -> Tile {
    if power == 0 {
        return Tile::new(Tone::Hole, Label::Glyph('∙'));
    }
    let heat = u64::from(power) * 255 / u64::from(strongest.max(power));
    Tile::number(Tone::Heat(heat as u8), power)
}

/// The tile in another tone, with the mark that tells that tone without colour.
fn toned(tile: &Tile, tone: Tone) -> Tile {
    let mark = match tone {
        Tone::Actor => Some('A'),
        Tone::Target => Some('V'),
        Tone::Candidate => Some('='),
        Tone::Searched { .. } => Some('~'),
        Tone::Area { .. } => Some('*'),
        Tone::Removed => Some('✗'),
        Tone::Gain => Some('^'),
        Tone::Answer => Some('✓'),
        _ => None,
    };
    Tile {
        tone,
        mark,
        ..tile.clone()
    }
}

pub(super) fn board(state: &State) -> Grid<Tile> {
    let strongest = state.strongest();
    let mut tiles = Grid::from_fn(state.board.size(), |cell| {
        let tile = of_power(state.board[cell], strongest);
        let is_answer = state.over && strongest > 0 && state.board[cell] == strongest;
        if is_answer {
            toned(&tile, Tone::Answer)
        } else {
            tile
        }
    });
    let Some((turn, phase)) = state.playing.as_ref().map(|(turn, phase)| (turn, *phase)) else {
        return tiles;
    };
    let (size, wave) = (tiles.size(), state.search_wave);
    for cell in size.cells().filter(|_| wave.is_some()) {
        if let Some(distance) = turn
            .search
            .distance(cell)
            .filter(|&distance| Some(distance) <= wave)
        {
            let tone = Tone::Searched {
                newest: Some(distance) == wave,
            };
            let detail = Some(state.board[cell].to_string());
            tiles[cell] = Tile {
                detail,
                ..toned(&Tile::number(tone, distance), tone)
            };
        }
    }
    let involved = if wave.is_none() {
        involved(turn, phase)
    } else {
        Vec::new()
    };
    let victim_shows = phase >= Phase::Victim && (phase < Phase::Repair || turn.strike.after() > 0);
    let victim = victim_shows.then_some((turn.victim(), Tone::Target));
    for (cell, tone) in involved
        .into_iter()
        .chain([(turn.attacker(), Tone::Actor)])
        .chain(victim)
    {
        tiles[cell] = toned(&tiles[cell], tone);
    }
    for broken in turn.breaks().filter(|_| phase == Phase::Broken) {
        tiles[broken.cell] = toned(&Tile::number(Tone::Removed, 0), Tone::Removed);
    }
    for change in turn.changes(phase) {
        tiles[change.cell].label = Label::Number(change.sum().into());
        tiles[change.cell].detail = Some(format!("{:+}", change.by));
    }
    tiles
}

/// The cells with a part in a phase, besides the attacker and the victim.
fn involved(turn: &Turn, phase: Phase) -> Vec<(Cell, Tone)> {
    let is_hit = |cell| turn.splashes.iter().any(|splash| splash.cell == cell);
    let tied = |choice: &super::Choice| {
        choice
            .tied
            .iter()
            .map(|rival| (rival.cell, Tone::Candidate))
            .collect()
    };
    match (phase, &turn.attack) {
        (Phase::Attacker, _) => tied(&turn.weakest),
        (Phase::Victim, _) => tied(&turn.strongest),
        (Phase::Attack, Attack::Laser { path, .. }) => {
            path.iter().map(|hop| (hop.from, Tone::Path)).collect()
        }
        (Phase::Attack, Attack::Bomb { blast }) => blast
            .iter()
            .map(|&cell| (cell, Tone::Area { hit: is_hit(cell) }))
            .collect(),
        (Phase::Broken, _) => Vec::new(),
        (Phase::Repair, _) => turn
            .repairs
            .iter()
            .map(|repair| (repair.cell, Tone::Gain))
            .collect(),
    }
}

pub(super) fn legend() -> Vec<LegendEntry> {
    let entry = |tone, power: u32, meaning, is_main| LegendEntry {
        sample: toned(&Tile::number(tone, power), tone),
        meaning,
        is_main,
    };
    let mut path = entry(Tone::Path, 30, msg!("legend-path"), true);
    path.sample.mark = Some('▸');
    vec![
        entry(Tone::Actor, 12, msg!("legend-attacker"), true),
        entry(Tone::Target, 52, msg!("legend-victim"), true),
        entry(Tone::Candidate, 12, msg!("legend-tied"), true),
        path,
        entry(Tone::Area { hit: true }, 30, msg!("legend-blast"), true),
        entry(
            Tone::Searched { newest: false },
            2,
            msg!("legend-searched"),
            false,
        ),
        entry(Tone::Removed, 0, msg!("legend-breaking"), true),
        entry(Tone::Gain, 31, msg!("legend-repaired"), true),
        entry(Tone::Answer, 52, msg!("legend-strongest"), false),
        entry(Tone::Heat(200), 40, msg!("legend-bystander"), false),
        LegendEntry {
            sample: of_power(0, 0),
            meaning: msg!("legend-rubble"),
            is_main: false,
        },
    ]
}
