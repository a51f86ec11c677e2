//! Each step's reasons, and the board after it.

use std::io::{self, Write};

use crate::grid::{Cell, Grid};
use crate::locale::{Locale, t};
use crate::messages;
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::Land;
use crate::puzzles::turret::Phase;
use crate::puzzles::{expansion, turret};
use crate::text::{joined, pad, width};

/// Larger expansion boards are drawn only at the start and the end: the longest game would print half a terabyte.
const MOST_CELLS_DRAWN_EACH_MOVE: usize = 2500;

pub(crate) fn write_text(out: &mut impl Write, puzzle: Puzzle, locale: Locale) -> io::Result<()> {
    writeln!(out, "{}", t!(locale, "trace-start"))?;
    let (ending, answer) = match puzzle {
        Puzzle::Turret(puzzle) => write_turns(out, &puzzle, locale)?,
        Puzzle::Expansion(puzzle) => write_moves(out, puzzle, locale)?,
    };
    writeln!(out, "\n{ending}\n{}: {answer}", t!(locale, "answer"))
}

fn write_turns(
    out: &mut impl Write,
    puzzle: &turret::TurretCase,
    locale: Locale,
) -> io::Result<(String, String)> {
    let names = Phase::ALL.map(|phase| messages::turret::phase_name(locale, phase));
    let columns = names.iter().map(|name| width(name)).max().unwrap_or(0);
    let (mut engine, mut played) = (turret::Engine::new(puzzle), 0);
    write_powers(out, engine.powers())?;
    while let Some(turn) = engine.step() {
        played = turn.number();
        writeln!(out, "\n{}", t!(locale, "trace-turn", turn = played))?;
        for (phase, name) in Phase::ALL.into_iter().zip(&names) {
            let headline = match phase {
                Phase::Attacker => Some(turn.attacker().to_string()),
                Phase::Victim => Some(turn.victim().to_string()),
                Phase::Attack => Some(messages::turret::attack_name(locale, &turn)),
                Phase::Broken | Phase::Repair => None,
            };
            // The board below shows every repair.
            let sums = if phase == Phase::Repair {
                Vec::new()
            } else {
                messages::turret::sums(&turn, phase)
            };
            let lines = headline
                .into_iter()
                .chain(messages::turret::why(locale, &turn, phase));
            for (index, line) in lines
                .chain(sums.chunks(4).map(|sums| sums.join("  ")))
                .enumerate()
            {
                writeln!(
                    out,
                    "  {}  {line}",
                    pad(if index == 0 { name } else { "" }, columns)
                )?;
            }
        }
        write_powers(out, engine.powers())?;
    }
    Ok((
        messages::turret::ending(locale, played, puzzle.turns()),
        engine.highest_power().to_string(),
    ))
}

fn write_powers(out: &mut impl Write, powers: &Grid<u32>) -> io::Result<()> {
    let digits = powers
        .values()
        .iter()
        .max()
        .map_or(1, |most| most.to_string().len());
    powers.rows().try_for_each(|row| {
        writeln!(
            out,
            "  {}",
            joined(row.iter().map(|n| format!("{n:digits$}")), " ")
        )
    })
}

fn write_moves(
    out: &mut impl Write,
    puzzle: expansion::ExpansionCase,
    locale: Locale,
) -> io::Result<(String, String)> {
    let (mut board, speeds) = (puzzle.board(), puzzle.speeds().to_vec());
    let small = board.size().area() <= MOST_CELLS_DRAWN_EACH_MOVE;
    write_land(out, &board)?;
    let (mut engine, mut claimed) = (expansion::Engine::new(puzzle), Vec::<Cell>::new());
    while let Some(made) = engine.step_watching(|wave| claimed.extend(wave.cells())) {
        writeln!(
            out,
            "\n{}",
            t!(
                locale,
                "trace-move",
                round = made.round(),
                player = made.player()
            )
        )?;
        for sentence in
            messages::expansion::why(locale, made, speeds[usize::from(made.player()) - 1])
        {
            writeln!(out, "  {sentence}")?;
        }
        writeln!(
            out,
            "  {}",
            t!(
                locale,
                "trace-castles",
                castles = joined(engine.castles(), " ")
            )
        )?;
        for cell in claimed.drain(..) {
            board[cell] = Land::Castle(made.player());
        }
        if small {
            write_land(out, &board)?;
        }
    }
    if !small {
        writeln!(out)?;
        write_land(out, &board)?;
    }
    let unreached = board
        .values()
        .iter()
        .filter(|&&land| land == Land::Empty)
        .count();
    Ok((
        messages::expansion::ending(locale, unreached),
        joined(engine.castles(), " "),
    ))
}

fn write_land(out: &mut impl Write, board: &Grid<Land>) -> io::Result<()> {
    board.rows().try_for_each(|row| {
        writeln!(
            out,
            "  {}",
            row.iter()
                .map(|land| land.symbol() as char)
                .collect::<String>()
        )
    })
}
