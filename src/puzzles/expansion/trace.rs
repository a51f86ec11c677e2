//! A game written out move by move, as text or as JSON.

use std::io::{self, Write};

use super::{Engine, ExpansionCase, Land, explain};
use crate::grid::{Cell, Grid};
use crate::puzzles::{Answer, Trace, kit};
use crate::view::{FnBoard, Message, msg};

/// A larger board is written only at the start and the end: the longest game would print half a terabyte.
const MAX_CELLS_EACH_MOVE: usize = 2500;

pub(super) fn text(case: &ExpansionCase, out: &mut dyn Trace) -> io::Result<()> {
    let mut lands = case.board();
    let is_small = lands.size().area() <= MAX_CELLS_EACH_MOVE;
    board(out, &lands)?;
    let mut engine = Engine::new(case.clone());
    while let Some(made) = engine.step_watching(|wave| {
        wave.cells()
            .for_each(|cell| lands[cell] = Land::Castle(wave.player));
    }) {
        out.heading(&msg!(
            "trace-move",
            round = made.round,
            player = made.player
        ))?;
        let mut lines = explain::why(made, case.speeds()[usize::from(made.player) - 1]);
        lines.push(msg!(
            "trace-castles",
            castles = Message::list(engine.castles(), " ")
        ));
        out.lines(&[], 0, &lines)?;
        if is_small {
            board(out, &lands)?;
        }
    }
    if !is_small {
        out.heading(&Message::Plain(String::new()))?;
        board(out, &lands)?;
    }
    let unreached = lands
        .values()
        .iter()
        .filter(|&&land| land == Land::Empty)
        .count();
    out.end(
        &explain::ending(unreached),
        &Answer(engine.solve().into_iter().map(u64::from).collect()),
    )
}

fn board(out: &mut dyn Trace, lands: &Grid<Land>) -> io::Result<()> {
    out.board(&FnBoard(lands.size(), |cell| lands[cell].tile()))
}

/// A struct and not `json!`, because one move may claim a million cells.
#[derive(serde::Serialize)]
struct Line<'a> {
    round: u32,
    player: u8,
    claimed: &'a [[usize; 2]],
    castles: &'a [u32],
    waves: u32,
    case: usize,
}

pub(super) fn json(case: &ExpansionCase, number: usize, out: &mut dyn Write) -> io::Result<()> {
    let (mut engine, mut claimed) = (Engine::new(case.clone()), Vec::new());
    while let Some(made) =
        engine.step_watching(|wave| claimed.extend(wave.cells().map(Cell::one_based)))
    {
        let (round, player, waves, castles) =
            (made.round, made.player, made.waves, engine.castles());
        kit::write_json_line(
            out,
            &Line {
                round,
                player,
                claimed: &claimed,
                castles,
                waves,
                case: number,
            },
        )?;
        claimed.clear();
    }
    Ok(())
}
