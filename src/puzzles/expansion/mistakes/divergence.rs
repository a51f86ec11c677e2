//! Shows where a faulty expansion game leaves the true one, and how each comes to its answer.

use std::ops::ControlFlow::Continue;

use super::game::{last_board, play};
use crate::grid::Grid;
use crate::puzzles::Moment;
use crate::puzzles::expansion::{ExpansionCase, History, Land, SPEED, judge};
use crate::puzzles::kit::mapped;
use crate::puzzles::mistakes::{Explanation, Failure, FaultRef, Figure};
use crate::view::{Message, ToMessage, msg};

pub(super) fn explain(case: &ExpansionCase, failure: &Failure) -> Option<Explanation> {
    let (history, start) = (History::record(case.clone(), |_| true)?, case.board());
    let right = Grid::from_fn(case.size(), |cell| match history.ownership(cell).owner() {
        0 => start[cell],
        player => Land::Castle(player),
    });
    let wrong = match failure.seen_game {
        Some(seen) => mapped(&seen.board_at(Moment::End), judge::land),
        None => last_board(case, failure.faults),
    };
    let mut differing: Vec<_> = case.size().cells().collect();
    differing.retain(|&cell| right[cell] != wrong[cell]);

    // The earliest claim that the faulty game misses, or else a cell that only the faulty game
    // claims.
    let move_of = |cell| history.claim(cell).map(|claim| claim.number);
    let first = differing
        .iter()
        .copied()
        .min_by_key(|&cell| move_of(cell).unwrap_or(usize::MAX));
    let number = match first {
        None if !failure.is_at_the_end => 1,
        _ => first.and_then(move_of).unwrap_or(history.moves()),
    };
    let round = history.get(number).map_or(0, |made| made.round);
    let divergence = first.map(|cell| match (right[cell], wrong[cell]) {
        (Land::Castle(right), Land::Castle(yours)) => {
            msg!("check-diverges-owner", round, cell, right, yours)
        }
        (Land::Castle(right), _) => msg!("check-diverges-missed", round, cell, right),
        _ => msg!("check-diverges-unreachable", cell),
    });

    let figure = |caption, board, cells| Figure(caption, mapped(board, Land::tile), cells);
    let mut figures = vec![figure(speeds(case), &start, Vec::new())];
    if failure.is_certain || failure.seen_game.is_some() && !differing.is_empty() {
        figures.push(figure(msg!("check-right"), &right, differing.clone()));
        figures.push(figure(msg!("check-yours"), &wrong, differing));
    } else if right != start {
        figures.push(figure(msg!("check-right"), &right, Vec::new()));
    }
    let player = failure.wrong_number.map(|index| index as u8 + 1);
    let sum = |terms: &dyn Fn(u8) -> _| {
        player.map(|player| (msg!("check-player", player = player), terms(player)))
    };
    let true_sum = sum(&|player| true_gains(&history, player));
    let made = history.get(number);
    let first_moment = made.map_or(Moment::Start, |made| Moment::after(round, made.player));
    // A wrong move can be made good later, so the last boards may differ only from a later one.
    let seen_at = failure.seen_at.filter(|at| at.turn().is_some());
    Some(Explanation {
        moment: seen_at.map_or(first_moment, |at| at.min(first_moment)),
        figures,
        sums: [
            true_sum,
            sum(&|player| faulty_gains(case, failure.faults, player)),
        ],
        divergence,
        ..Explanation::default()
    })
}

fn speeds(case: &ExpansionCase) -> Message {
    let speeds = case.speeds().iter().map(|&speed| match speed {
        _ if speed == SPEED.judged.1 => "10^9".to_owned(),
        _ => speed.to_string(),
    });
    format!("S={}", crate::text::joined(speeds, ",")).to_message()
}

/// A player's starting castles, followed by the gain of each move.
fn true_gains(history: &History, player: u8) -> Vec<i64> {
    let moves = (1..=history.moves()).filter_map(|number| history.get(number));
    let gains = moves
        .filter(|made| made.player == player)
        .map(|made| made.gain);
    let terms = [history.castles(player, 0)].into_iter().chain(gains);
    terms.map(i64::from).collect()
}

fn faulty_gains(case: &ExpansionCase, faults: &[FaultRef], player: u8) -> Vec<i64> {
    let mut terms: Vec<i64> = Vec::new();
    play(case, faults, |moment, game| {
        let gain = game.castles(player) as i64 - terms.iter().sum::<i64>();
        terms.extend((gain > 0 && !moment.is_mid_part()).then_some(gain));
        Continue(())
    });
    terms
}
