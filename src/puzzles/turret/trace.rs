//! A game written out turn by turn, as text or as JSON.

use std::io::{self, Write};

use serde_json::json;

use super::{Change, Engine, Phase, TurretCase, explain};
use crate::grid::Grid;
use crate::puzzles::{Answer, Trace, kit};
use crate::view::{FnBoard, Message, Tile, ToMessage, Tone, msg};

const SUMS_PER_LINE: usize = 4;

pub(super) fn text(case: &TurretCase, out: &mut dyn Trace) -> io::Result<()> {
    let (mut engine, mut played) = (Engine::new(case), 0);
    board(out, engine.powers())?;
    while let Some(turn) = engine.step() {
        played = turn.number();
        out.heading(&msg!("trace-turn", turn = played))?;
        for phase in Phase::ALL {
            let mut lines = match phase {
                Phase::Attacker => vec![turn.attacker().to_message()],
                Phase::Victim => vec![turn.victim().to_message()],
                Phase::Attack => vec![explain::attack_name(&turn)],
                Phase::Broken | Phase::Repair => Vec::new(),
            };
            lines.extend(explain::why(&turn, phase));
            let sums = explain::sums(&turn, phase);
            lines.extend(
                sums.chunks(SUMS_PER_LINE)
                    .map(|sums| Message::list(sums, "  ")),
            );
            out.lines(&Phase::ALL.map(explain::phase_name), phase as usize, &lines)?;
        }
        board(out, engine.powers())?;
    }
    out.end(
        &explain::ending(played, case.turns()),
        &Answer(vec![engine.highest_power().into()]),
    )
}

fn board(out: &mut dyn Trace, powers: &Grid<u32>) -> io::Result<()> {
    out.board(&FnBoard(powers.size(), |cell| {
        Tile::number(Tone::Heat(0), powers[cell])
    }))
}

pub(super) fn json(case: &TurretCase, number: usize, out: &mut dyn Write) -> io::Result<()> {
    let mut engine = Engine::new(case);
    let place = |change: Change| change.cell.one_based();
    while let Some(turn) = engine.step() {
        let line = json!({
            "turn": turn.number(),
            "attacker": turn.attacker().one_based(),
            "victim": turn.victim().one_based(),
            "attack": turn.attack.id(),
            "hit": turn.splashes.iter().copied().map(place).collect::<Vec<_>>(),
            "board": engine.powers().rows().collect::<Vec<_>>(),
            "damage": turn.damage(),
            "broken": turn.breaks().map(place).collect::<Vec<_>>(),
            "case": number,
        });
        kit::write_json_line(out, &line)?;
    }
    Ok(())
}
