//! Shows where a faulty turret game leaves the true one, and how each comes to its answer.

use std::ops::ControlFlow::{Break, Continue};

use itertools::{EitherOrBoth, Itertools, iproduct};

use super::fault::{Blast, Fault};
use super::game::{Game, own_faults, play};
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::Case as _;
use crate::puzzles::judge::{JudgedWrite, Verdict};
use crate::puzzles::kit::mapped;
use crate::puzzles::mistakes::{Explanation, Failure, FaultRef, Figure, setting};
use crate::puzzles::turret::{Engine, Phase, Turn, TurretCase, explain};
use crate::view::{Label, Message, Tile, ToMessage, Tone, msg};

pub(super) fn explain(case: &TurretCase, failure: &Failure) -> Option<Explanation> {
    let mut engine = Engine::new(case);
    let turns: Vec<Turn> = std::iter::from_fn(|| engine.step()).collect();
    let boards = iproduct!(&turns, Phase::ALL).map(|(turn, phase)| powers_after(turn, phase));
    let true_sum = sum(case, &boards.collect_vec(), turns.last()?.victim());
    let own_sum = match failure.seen_game {
        Some(game) => recorded_sum(case, game),
        None => faulty_sum(case, failure.faults),
    };
    let Size { rows, cols } = case.size();
    let header = format!("N={rows} M={cols} K={}", case.turns()).to_message();
    let tiles = Grid::from_fn(case.size(), |cell| case.tile(cell));
    let mut shown = Explanation {
        figures: vec![Figure(header, tiles, Vec::new())],
        sums: [true_sum, own_sum],
        ..Explanation::default()
    };
    if case.is_large() {
        return Some(shown);
    }

    let (turn, phase, divergence) = divergence(case, &turns, failure)?;
    let number = turn.number;
    (shown.moment, shown.divergence) = (phase.of_turn(number), divergence);
    mark(&mut shown.figures[0].1, turn);
    let blast = setting!(own_faults(failure.named), Fault::Splash(blast) => blast);
    shown.figures.extend(blast.map(blast_figure));
    let mut marks = vec![msg!("check-legend", turn = number)];
    if !turn.splashes.is_empty() || blast.is_some() {
        marks.push(msg!("check-legend-splashed"));
    }
    if number > 1 {
        shown.legend.push(msg!("check-legend-later"));
    }
    shown.legend.push(Message::Joined(marks, "  * "));
    Some(shown)
}

/// A turn is wrong if it leaves another board, or if only one of the two games plays it.
pub(super) fn first_wrong_turn(case: &TurretCase, faults: &[FaultRef]) -> Option<u32> {
    let boards = |faults| {
        let mut boards = Vec::new();
        play(case, faults, |moment, game| {
            if matches!(Phase::at(moment), Some((_, Phase::Repair))) {
                boards.push(mapped(&game.powers, |power| power.max(0)));
            }
            Continue(())
        });
        boards
    };
    let pairs = boards(&[]).into_iter().zip_longest(boards(faults));
    let mut turns = (1..).zip(pairs.map(EitherOrBoth::left_and_right));
    turns
        .find(|(_, (right, own))| right != own)
        .map(|(turn, _)| turn)
}

/// The step that matters, and how the faulty game first differs there, if it does.
fn divergence<'a>(
    case: &TurretCase,
    turns: &'a [Turn],
    failure: &Failure,
) -> Option<(&'a Turn, Phase, Option<Message>)> {
    let last = turns.last()?;
    let modelled = || modelled_divergence(case, turns, failure);
    let Some(moment) = failure.seen_at else {
        return modelled();
    };
    let (number, phase) = Phase::at(moment).unwrap_or((1, Phase::Attacker));
    let turn = turns.get(number as usize - 1);
    let seen = turn.map_or((last, Phase::Repair, None), |turn| (turn, phase, None));
    // The model knows the step better, but the picture must be of the sentence's turn.
    let modelled = failure.is_certain.then(modelled).flatten();
    let modelled = modelled.filter(|(turn, ..)| turn.number == seen.0.number);
    modelled.or(Some(seen))
}

fn modelled_divergence<'a>(
    case: &TurretCase,
    turns: &'a [Turn],
    failure: &Failure,
) -> Option<(&'a Turn, Phase, Option<Message>)> {
    let (first, last) = (turns.first()?, turns.last()?);
    let (mut found, mut reaches_the_end) = (None, false);
    play(case, failure.faults, |moment, game| {
        let Some((number, phase)) = Phase::at(moment) else {
            return Continue(());
        };
        reaches_the_end = (number, phase) == (last.number, Phase::Repair);
        found = match turns.get(number as usize - 1) {
            Some(turn) => Some((turn, phase, difference(turn, phase, game))),
            None => Some((
                last,
                Phase::Repair,
                Some(msg!("check-diverges-plays-on", turn = last.number)),
            )),
        };
        found.take_if(|(_, _, difference)| difference.is_none());
        if found.is_some() {
            Break(())
        } else {
            Continue(())
        }
    });
    if failure.is_at_the_end || !reaches_the_end {
        found.or(Some((last, Phase::Repair, None)))
    } else {
        found.or(Some((first, Phase::Attack, None)))
    }
}

fn difference(true_turn: &Turn, phase: Phase, game: &Game) -> Option<Message> {
    let (turn, attacker, victim) = (true_turn.number, true_turn.attacker(), true_turn.victim());
    let splashed = true_turn.splashes.iter().map(|hit| hit.cell).collect_vec();
    let list = |cells: &[Cell]| match cells {
        [] => msg!("check-nobody"),
        _ => Message::list(cells, " "),
    };
    Some(match phase {
        Phase::Attacker if attacker != game.attacker => {
            msg!(
                "check-diverges-attacker",
                turn,
                right = attacker,
                yours = game.attacker
            )
        }
        Phase::Victim if victim != game.victim => {
            msg!(
                "check-diverges-victim",
                turn,
                right = victim,
                yours = game.victim
            )
        }
        Phase::Attack if true_turn.is_laser() != game.by_laser => {
            msg!(format!("check-diverges-{}", true_turn.attack.id()), turn)
        }
        Phase::Attack if splashed.iter().sorted().ne(game.splashed.iter().sorted()) => {
            let (right, yours) = (list(&splashed), list(&game.splashed));
            msg!("check-diverges-splashed", turn, right, yours)
        }
        _ => {
            let powers = powers_after(true_turn, phase);
            let cell = powers
                .size()
                .cells()
                .find(|&cell| powers[cell] != game.powers[cell])?;
            let (right, yours) = (powers[cell], game.powers[cell]);
            let phase = explain::phase_name(phase);
            msg!("check-diverges-power", turn, phase, cell, right, yours)
        }
    })
}

/// As in the model, a hit takes a power below 0 until the broken phase.
fn powers_after(turn: &Turn, phase: Phase) -> Grid<i64> {
    let mut powers = mapped(&turn.board_after(phase), i64::from);
    for change in turn.changes(phase) {
        powers[change.cell] = change.sum().into();
    }
    powers
}

fn faulty_sum(case: &TurretCase, faults: &[FaultRef]) -> Option<(Message, Vec<i64>)> {
    let (mut boards, mut victim) = (Vec::new(), Cell::default());
    play(case, faults, |moment, game| {
        boards.extend(moment.turn().map(|_| game.powers.clone()));
        victim = game.victim;
        Continue(())
    });
    sum(case, &boards, victim)
}

/// The model may come to the same answer by another way, so a recording goes before it.
fn recorded_sum(case: &TurretCase, game: &Verdict) -> Option<(Message, Vec<i64>)> {
    let (mut board, mut victim) = (game.start.clone(), Cell::default());
    let mut boards = Vec::new();
    for JudgedWrite { write, .. } in &game.writes {
        board[write.cell] = write.after;
        boards.push(board.clone());
        if write.before > 0 && write.after <= 0 {
            victim = write.cell;
        }
    }
    sum(case, &boards, victim).filter(|_| game.prints_its_board)
}

/// The turret whose power is the answer, and its starting power followed by each gain and loss.
/// If nothing is left alive, that turret is the last victim.
fn sum(case: &TurretCase, boards: &[Grid<i64>], victim: Cell) -> Option<(Message, Vec<i64>)> {
    let last = boards.last()?;
    let cell = case
        .size()
        .cells()
        .max_by_key(|&cell| (last[cell], cell == victim))?;
    let start = [i64::from(case.powers()[cell])].into_iter();
    let powers = start.clone().chain(boards.iter().map(|board| board[cell]));
    let changes = powers.dedup().tuple_windows().map(|(old, new)| new - old);
    Some((cell.to_message(), start.chain(changes).collect()))
}

/// Marks the parts that turrets play in one turn.
fn mark(tiles: &mut Grid<Tile>, turn: &Turn) {
    let splash = if turn.is_laser() {
        Tone::Path
    } else {
        Tone::Area { hit: true }
    };
    let splashed = turn.splashes.iter().map(|hit| (hit.cell, splash, '*'));
    let attacker = (turn.attacker(), Tone::Actor, 'A');
    for (cell, tone, mark) in splashed.chain([attacker, (turn.victim(), Tone::Target, 'V')]) {
        (tiles[cell].tone, tiles[cell].mark) = (tone, Some(mark));
    }
}

/// The 3×3 around the victim, with a star for each time that a cell takes half damage.
fn blast_figure(blast: Blast) -> Figure {
    let tiles = Grid::from_fn(Size::new(3, 3), |cell| {
        let (tone, glyph, more_stars) = match blast.0[3 * cell.row + cell.col] {
            hits if cell == Cell::new(1, 1) => (Tone::Target, 'V', hits),
            0 => (Tone::Empty, '.', 0),
            hits => (Tone::Area { hit: true }, '*', hits - 1),
        };
        let mut tile = Tile::new(tone, Label::Glyph(glyph));
        tile.detail = Some("*".repeat(more_stars.into()));
        tile
    });
    Figure(msg!("check-your-blast"), tiles, Vec::new())
}
