//! The expansion cases that `check` runs, and the twins for mistakes that give no answer to match.

use std::iter::repeat_with;

use super::catalogue::Mistake;
use super::fault::Fault;
use super::game::last_board;
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::expansion::generate::{Shape, generate};
use crate::puzzles::expansion::smaller::{case_of, without_player};
use crate::puzzles::expansion::{ExpansionCase, Land};
use crate::puzzles::kit::{Cut, any_cell, judged, padded, with};
use crate::puzzles::mistakes::{FaultRef, ListedFault};
use crate::puzzles::testing::{BIG_CASE_PERCENT, Cases, Probe, Suite, Trigger, TriggerKind};
use crate::puzzles::{CaseRef, Request};
use crate::random::Random;

/// No path on the judge's largest board is longer, so a right program never takes this many steps.
pub(super) const HUGE_SPEED: u64 = 1_000_000;
/// A varied probe stops growing here, so that it stays small enough to show.
const MAX_CELLS_TO_GROW: usize = 20;

/// There are always two players. A turret program prints one number, which is too few. The first has
/// only castles, so that a program which stumbles on another symbol is still recognised.
const EASY: [&str; 3] = [
    "2 2 2/1 1/11/12",
    "3 3 2/1 1/1.#/###/2..",
    "3 3 2/1 1/1../###/#2.",
];
/// On the last, the way round a wall is longer than the distance across it.
const TINY: [&str; 4] = [
    "1 1 1/1/1",
    "3 3 9/1 1 1 1 1 1 1 1 1/123/456/789",
    "2 2 2/3 3/1#/#2",
    "2 7 2/4 2/1#....2/...####",
];
/// `S` is the judge's largest speed. On most, one slow player keeps the game going for many rounds.
const HUGE_SPEEDS: [&str; 4] = [
    "1 30 9/S S S S S S S S 1/12345678#9....................",
    "1 2 1/S/1.",
    "3 10 9/1 S S S S S S S S/23456789#1/#########./..........",
    "6 5 9/S S S S 1 S S S S/12346/789##/###5./####./...../.####",
];

/// Reads an input with `/` between its lines.
fn read(text: &str) -> Option<CaseRef> {
    let text = text.replace('S', "1000000000");
    let lines: Vec<&str> = text.split('/').collect();
    let speeds = lines.get(1)?.split(' ').map(|word| word.parse().ok());
    judged(ExpansionCase::new(
        &lines[2..],
        &speeds.collect::<Option<Vec<_>>>()?,
    ))
}

pub(super) fn probes() -> Vec<Probe> {
    Probe::read_all(
        include_str!("../../../../assets/expansion/probes.txt"),
        read,
    )
}

pub(in crate::puzzles::expansion) fn suite(suite: Suite) -> Cases<'static> {
    let mut random = suite.random();
    // Pockets are walled up, so that a program that hangs on them can still be tested for the rest.
    let plain =
        |size, random: &mut Random| without_pockets(&generated(Shape::Plain, size, random)?, &[]);
    match suite {
        Suite::Easy => Box::new(EASY.into_iter().filter_map(read)),
        Suite::Random => Box::new(repeat_with(move || random_case(&mut random)).flatten()),
        Suite::Edges => {
            let sizes = [[1, 1000, 2], [1000, 1, 2], [4, 7, 9], [40, 40, 9]];
            let sized = sizes.map(|size| plain(size, &mut random));
            Box::new(TINY.map(read).into_iter().chain(sized).flatten())
        }
        Suite::Largest => Box::new((0..3).filter_map(move |index| match index {
            0 => corridor_and_idle_castles(),
            1 => plain([1000, 1000, 9], &mut random),
            _ => corridor_in_one_move(),
        })),
    }
}

/// Takes the three numbers of the header.
fn generated(shape: Shape, header: [usize; 3], random: &mut Random) -> Option<CaseRef> {
    let [rows, cols, third] = header.map(Some);
    let request = Request {
        shape: Some(shape as usize),
        rows,
        cols,
        third,
        largest: false,
    };
    generate(&request, random).ok()
}

fn random_case(random: &mut Random) -> Option<CaseRef> {
    let is_big = random.chance(BIG_CASE_PERCENT);
    let request = Request {
        rows: Some(random.count(2..=if is_big { 20 } else { 5 })),
        cols: Some(random.count(2..=if is_big { 20 } else { 6 })),
        ..Request::default()
    };
    generate(&request, random).ok()
}

/// One winding passage, which the last player walks a cell a round.
fn corridor(side: usize) -> Option<CaseRef> {
    generated(Shape::Corridor, [side, side, 2], &mut Random::new(0))
}

/// Each player also has a walled-off block of castles, for a program that keeps those that claim
/// nothing in its queue, or the last queue of a player who is stuck.
fn corridor_and_idle_castles() -> Option<CaseRef> {
    let corridor = corridor(1000)?;
    let case: &ExpansionCase = corridor.downcast()?;
    let land = |cell: Cell| match cell.row {
        ..989 => case.land(cell),
        989 => Land::Wall,
        990..995 => Land::Castle(1),
        _ => Land::Castle(2),
    };
    case_of(&Grid::from_fn(case.size(), land), case.speeds())
}

/// The path is far longer than any wrong cap on the speed.
fn corridor_in_one_move() -> Option<CaseRef> {
    let mut board = corridor(1000)?.downcast::<ExpansionCase>()?.board();
    board[Cell::new(0, 1)] = Land::Empty;
    board[Cell::new(998, 0)] = Land::Castle(2);
    case_of(&board, &[HUGE_SPEED, 1])
}

pub(super) fn triggers() -> Vec<Trigger> {
    use Mistake::{LoopsSTimes, RescansBoard, WaitsForFullBoard};
    use TriggerKind::{Ending, Slow, SlowWhenLarge};
    let pocket = Ending(ListedFault::new(
        WaitsForFullBoard,
        Fault::WaitsForFullBoard,
    ));
    let huge_speeds = || HUGE_SPEEDS.into_iter().filter_map(read).collect();
    let huge_speed = Slow(CaseRef::has_huge_count, huge_speeds);
    let many_rounds = SlowWhenLarge(|| [500, 550, 600].into_iter().filter_map(corridor).collect());
    vec![
        Trigger::new(WaitsForFullBoard.to_ref(), pocket, without_pockets),
        Trigger::new(LoopsSTimes.to_ref(), huge_speed, with_small_speeds),
        Trigger::new(RescansBoard.to_ref(), many_rounds, in_a_few_rounds),
    ]
}

/// The game with walls on the cells that nobody claims.
fn without_pockets(case: &CaseRef, faults: &[FaultRef]) -> Option<CaseRef> {
    let case: &ExpansionCase = case.downcast()?;
    let last = last_board(case, faults);
    let land = |cell| match last[cell] {
        Land::Empty => Land::Wall,
        _ => case.land(cell),
    };
    case_of(&Grid::from_fn(case.size(), land), case.speeds())
}

fn with_small_speeds(case: &CaseRef, _: &[FaultRef]) -> Option<CaseRef> {
    let case: &ExpansionCase = case.downcast()?;
    let speeds: Vec<u64> = case.speeds().iter().map(|&speed| speed.min(100)).collect();
    judged(case.with_speeds(&speeds))
}

/// A corridor holds half of the cells, so this takes about four rounds.
fn in_a_few_rounds(case: &CaseRef, _: &[FaultRef]) -> Option<CaseRef> {
    let case: &ExpansionCase = case.downcast()?;
    judged(case.with_speeds(&vec![case.size().area() as u64 / 8; case.speeds().len()]))
}

pub(super) fn varied(case: &ExpansionCase, random: &mut Random) -> Option<CaseRef> {
    let (board, size, mut speeds) = (case.board(), case.size(), case.speeds().to_vec());
    let (one, other) = (any_cell(size, random), any_cell(size, random));
    let player = random.count(1..=speeds.len());
    let board = match random.count(0..=7) {
        0 => with(&board, one, Land::Empty),
        1 => with(&board, one, Land::Wall),
        2 => with(&board, one, Land::Castle(player as u8)),
        3 => with(&with(&board, one, board[other]), other, board[one]),
        4 if size.area() > 1 => random.pick(&Cut::all(size)).apply(&board),
        5 => return without_player(case, player as u8, Land::Wall),
        6 if size.area() <= MAX_CELLS_TO_GROW => {
            let (rows, cols) = random.pick(&[(1, 0), (0, 1)]);
            let grown = Size::new(size.rows + rows, size.cols + cols);
            padded(&board, grown, Land::Empty)
        }
        _ => {
            let change = random.pick(&[1, -1, 2, -2]);
            speeds[player - 1] = speeds[player - 1].saturating_add_signed(change);
            board
        }
    };
    case_of(&board, &speeds)
}
