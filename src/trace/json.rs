//! A line of JSON for each turn or move. The fields are promised: add to them, and never change them.

use std::io::{self, Write};

use serde::Serialize;

use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::puzzles::turret::{Change, Phase};
use crate::puzzles::{expansion, turret};

#[derive(Serialize)]
struct TurnLine<'a> {
    turn: u32,
    attacker: [usize; 2],
    victim: [usize; 2],
    attack: &'static str,
    hit: Vec<[usize; 2]>,
    board: Vec<&'a [u32]>,
    damage: u32,
    broken: Vec<[usize; 2]>,
    case: usize,
}

#[derive(Serialize)]
struct MoveLine<'a> {
    round: u32,
    player: u8,
    claimed: &'a [[usize; 2]],
    castles: &'a [u32],
    waves: u32,
    case: usize,
}

pub(crate) fn write_json(out: &mut impl Write, puzzle: Puzzle, case: usize) -> io::Result<()> {
    match puzzle {
        Puzzle::Turret(puzzle) => {
            let mut engine = turret::Engine::new(&puzzle);
            let place = |change: Change| change.cell.one_based();
            while let Some(turn) = engine.step() {
                let board = turn.board_after(Phase::Repair);
                let line = TurnLine {
                    turn: turn.number(),
                    attacker: turn.attacker().one_based(),
                    victim: turn.victim().one_based(),
                    attack: turn.attack.id(),
                    hit: turn.splashes.iter().copied().map(place).collect(),
                    board: board.rows().collect(),
                    damage: turn.damage(),
                    broken: turn.breaks().map(place).collect(),
                    case,
                };
                write_line(out, &line)?;
            }
        }
        Puzzle::Expansion(puzzle) => {
            let (mut engine, mut claimed) = (expansion::Engine::new(puzzle), Vec::new());
            while let Some(made) =
                engine.step_watching(|wave| claimed.extend(wave.cells().map(Cell::one_based)))
            {
                let (round, player, waves) = (made.round(), made.player(), made.waves);
                write_line(
                    out,
                    &MoveLine {
                        round,
                        player,
                        claimed: &claimed,
                        castles: engine.castles(),
                        waves,
                        case,
                    },
                )?;
                claimed.clear();
            }
        }
    }
    Ok(())
}

fn write_line(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}
