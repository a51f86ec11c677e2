//! The turret cases that `check` runs.

use std::iter::repeat_with;
use std::ops::ControlFlow::Continue;

use itertools::chain;

use super::catalogue::Rule;
use super::game::play;
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::kit::{any_cell, mapped, with};
use crate::puzzles::mistakes::FaultRef;
use crate::puzzles::testing::{BIG_CASE_PERCENT, Cases, Probe, ProbeStage, Rare, Suite};
use crate::puzzles::turret::generate::{Shape, generate};
use crate::puzzles::turret::smaller::{case_of, live_cells};
use crate::puzzles::turret::{Engine, TurretCase};
use crate::puzzles::{CaseRef, Request};
use crate::random::Random;

/// K is never 1. An expansion program takes K for the number of players, and so prints too many
/// numbers.
const EASY: [&str; 3] = [
    "4 4 2/3 90 0 0/0 0 0 0/0 0 40 0/0 0 0 0",
    "4 4 2/2 75 0 0/0 0 0 0/0 0 70 0/0 0 0 0",
    "4 4 2/5 140 0 0/0 0 0 0/0 0 9 0/0 0 0 0",
];
/// A turret falls below 0 on the laser's path, and a broken victim lies in a later laser's way:
/// at 0 exactly, and below it. Programs often break the two in different places.
const AFTER_BREAKING: [&str; 3] = [
    "4 4 2/0 0 0 0/2 3 100 0/0 0 0 0/0 0 0 0",
    "4 4 3/0 0 16 0/19 0 22 24/0 0 0 0/0 0 0 0",
    "4 4 3/0 0 16 0/19 0 22 23/0 0 0 0/0 0 0 0",
];
/// A turret that was left below 0 in each other way lies in a later laser's way: by a laser's half
/// damage, by a bomb's, and as a bomb's victim.
const BELOW_ZERO: [&str; 3] = [
    "4 4 2/0 0 9 0/0 0 0 4/0 0 0 5/0 0 0 14",
    "4 4 2/0 7 4 0/0 0 31 0/0 0 0 3/0 0 0 0",
    "4 4 3/0 0 0 20/0 0 21 0/27 24 0 0/26 0 0 0",
];
/// Ties between turrets that have attacked or been hit before: the attacker's, the victim's, and
/// both. A count of attacks, a flag, or the turn of a first attack or of a hit decides them wrongly.
const LATE_TIES: [&str; 3] = [
    "4 4 5/0 0 0 0/19 0 0 0/10 0 0 16/0 0 0 0",
    "4 4 6/0 0 0 0/0 0 41 0/0 0 18 0/0 0 16 16",
    "4 4 5/0 1 0 0/11 0 0 0/0 0 0 51/0 46 0 0",
];
/// Ties that only the column decides, for the attacker and for the victim, between turrets that
/// began with other powers. A list that is sorted again each turn keeps their earlier order.
const LATE_COLUMN_TIES: [&str; 3] = [
    "4 4 4/0 17 0 14/29 25 0 0/29 12 26 13/27 16 0 0",
    "4 4 3/18 0 3 0/10 10 6 0/4 0 9 0/16 12 0 0",
    "4 4 3/0 10 0 20/25 0 24 0/0 0 23 0/0 18 0 10",
];
/// One turret is left by a laser, and by a bomb, that breaks two at once. A program may keep its
/// count of turrets in four places.
const LAST_HITS: [&str; 2] = [
    "4 4 3/0 0 0 0/2 4 7 0/0 0 0 0/0 0 0 0",
    "4 4 3/2 0 0 0/0 0 0 0/0 0 7 4/0 0 0 0",
];
/// A path over a turret with the least power, and two that wind for about N + M steps and for more.
/// The first of those has too few turrets to be left out for a slow search.
const ODD_PATHS: [&str; 3] = [
    "4 4 1/30 29 0 0/1 1 0 0/0 0 0 0/0 0 0 0",
    "5 5 1/2 40 40 40 0/0 0 0 40 0/40 40 40 40 0/41 0 0 0 0/0 0 0 0 0",
    "6 6 1/2 40 40 40 40 0/0 0 0 0 40 0/40 40 40 40 40 0/40 0 0 0 0 0/40 40 41 0 0 0/0 0 0 0 0 0",
];
/// A laser well past the shorter side. A table that is cleared one column too far hides N for M on
/// the stored probes, whose sides differ by one.
const WIDE_PROBE: &str =
    "shape*: 4 7 1/0 0 0 0 0 0 0/0 0 2 30 31 32 33/0 0 0 0 0 0 0/0 0 0 0 0 0 0";
/// The sides of the boards of many shots, and how many of their turrets in 100 are broken.
const MANY_SHOTS: [(usize, u64); 4] = [(5, 20), (6, 30), (6, 45), (7, 35)];

/// The judge accepts programs that find no path of more steps than this.
const JUDGED_PATH: usize = 20;

/// A path of 16 steps from `A` to `V`.
const LONG_PATH: &str = "Aoooooooo./........o./..Voooooo.";
/// Longer ones, of 21, 25, 30 and 37 steps. A program that takes N + M + 1 or a round number for
/// "no path" fails at that length alone.
const LONGER_PATHS: [&str; 4] = [
    "Aoooooooo./........o./ooooooooo./o........./oV........",
    "Aoooooooo./........o./ooooooooo./o........./oooooV....",
    "Aoooooooo./........o./ooooooooo./o........./ooooooooo./........o./........V.",
    "Aoooooooo./........o./ooooooooo./o........./ooooooooo./........o./.Vooooooo.",
];
/// There are few simple paths along it, but millions of walks as long as the shortest.
const WIDE_CORRIDOR: &str =
    "ooooooooV./ooooooooo./oo......../ooooooooo./ooooooooo./.......oo./ooooooooo./Aoooooooo.";
/// The only way out of the room is up, which is tried last, after millions of simple paths in it.
const ROOM_AND_CORRIDOR: &str = "Voooooooo./........o./ooooooooo./o........./\
    oooooooooo/oooooooooo/oooooooooo/oooooooooo/Aooooooooo";

/// Reads an input with `/` between its lines.
pub(super) fn read(text: &str) -> Option<CaseRef> {
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().ok()).collect();
    let lines: Vec<Vec<u32>> = text.split('/').map(numbers).collect::<Option<_>>()?;
    let (header, rows) = lines.split_first()?;
    TurretCase::new(rows, *header.last()?)
        .ok()
        .map(CaseRef::new)
}

pub(super) fn probes() -> Vec<Probe> {
    let stages = [
        ProbeStage::Opening,
        ProbeStage::FollowUp,
        ProbeStage::FollowUp,
    ];
    let past_5000 = (0..).zip(stages).filter_map(|(less, stage)| {
        Some(Probe::new(
            Rule::Limits.to_ref(),
            stage,
            far_past_5000(less)?,
        ))
    });
    let mut probes: Vec<_> = past_5000.collect();
    let stored = include_str!("../../../../assets/turret/probes.txt");
    for probe in [WIDE_PROBE, stored]
        .map(|text| Probe::read_all(text, read))
        .into_iter()
        .flatten()
    {
        // A program may use N for M or M for N, so those boards are tried both ways round.
        let other_way = (probe.rule == Rule::Shape.to_ref()).then(|| transposed(&probe.case));
        let other_way = other_way.flatten().map(|case| Probe { case, ..probe });
        probes.extend([probe].into_iter().chain(other_way));
    }
    // One shot across a board with few broken turrets, where a wrong search has room to wander.
    let mut random = Random::new(0);
    let mut power = |_| {
        if random.chance(20) {
            0
        } else {
            random.range(20..=99) as u32
        }
    };
    let open = (0..200).filter_map(|_| case_of(Grid::from_fn(Size::new(4, 4), &mut power), 1));
    probes.extend(open.map(|case| Probe::new(Rule::Laser.to_ref(), ProbeStage::Reserve, case)));
    probes
}

/// Lone turrets bomb each other one by one, until the weakest that is left has over 5020.
fn far_past_5000(less: u32) -> Option<CaseRef> {
    let power = |Cell { row, col }| {
        if row % 2 + col % 2 == 0 {
            5000 - less
        } else {
            0
        }
    };
    case_of(Grid::from_fn(Size::new(10, 10), power), 24)
}

fn transposed(case: &CaseRef) -> Option<CaseRef> {
    let case: &TurretCase = case.downcast()?;
    let size = Size::new(case.size().cols, case.size().rows);
    let powers = Grid::from_fn(size, |cell| case.powers()[Cell::new(cell.col, cell.row)]);
    case_of(powers, case.turns())
}

pub(in crate::puzzles::turret) fn suite(suite: Suite) -> Cases<'static> {
    let mut random = suite.random();
    match suite {
        Suite::Easy => Box::new(EASY.into_iter().filter_map(read)),
        Suite::Random => Box::new(repeat_with(move || random_case(&mut random)).flatten()),
        Suite::Edges => {
            let even = |(side, power, k)| case_of(Grid::filled(Size::new(side, side), power), k);
            let mut power = |_| (random.range(0..=2).min(1) * random.range(1..=900)) as u32;
            let uneven = |(n, m, k)| case_of(Grid::from_fn(Size::new(n, m), &mut power), k);
            let uneven = [(4, 10, 12), (10, 4, 12), (10, 10, 30), (4, 4, 100)].map(uneven);
            let even = [(4, 1, 3), (10, 5000, 2), (7, 30, 4)].map(even);
            let long = drawn(LONG_PATH, 50, 1);
            let cases = even.into_iter().chain(uneven).chain([long]);
            let ties = chain!(LATE_TIES, LATE_COLUMN_TIES);
            let written = chain!(AFTER_BREAKING, BELOW_ZERO, ties, LAST_HITS, ODD_PATHS).map(read);
            let shots = MANY_SHOTS.map(|(side, broken)| many_shots(side, broken, &mut random));
            let bombs = [(1000, 16), (14, 3)].map(|(power, turns)| many_bombs(power, turns));
            Box::new(chain!(cases, written, shots, bombs).flatten())
        }
        Suite::Largest => {
            let largest = move |shape: Shape| {
                let request = Request {
                    shape: Some(shape as usize),
                    largest: true,
                    ..Request::default()
                };
                generate(&request, &mut random).ok()
            };
            let generated = [Shape::Plain, Shape::Ties, Shape::Sparse]
                .into_iter()
                .filter_map(largest);
            let (open, corridor) = (open_board(0, 10, 1000), drawn(WIDE_CORRIDOR, 2000, 120));
            Box::new(open.into_iter().chain(generated).chain(corridor))
        }
    }
}

/// A few weak turrets take turns to attack many strong ones that are nearly level, so that each
/// turn has another path. The board is square, so that no fault here is put down to its shape.
fn many_shots(side: usize, broken_percent: u64, random: &mut Random) -> Option<CaseRef> {
    let power = |_| match (random.chance(broken_percent), random.chance(20)) {
        (true, _) => 0,
        (false, true) => random.range(1..=20) as u32,
        (false, false) => random.range(2000..=2010) as u32,
    };
    case_of(Grid::from_fn(Size::new(side, side), power), 30)
}

/// A lone turret in the middle bombs a full board, the four corners first. With a low power, each
/// victim breaks.
fn many_bombs(power: u32, turns: u32) -> Option<CaseRef> {
    let powers = Grid::from_fn(Size::new(5, 5), |Cell { row, col }| {
        match row.abs_diff(2) + col.abs_diff(2) {
            0 => 10,
            1 => 0,
            4 => power + power / 10,
            _ => power,
        }
    });
    case_of(powers, turns)
}

/// The top rows of the largest board. `A` is the weakest turret, `V` the strongest, and `o` has the
/// given power. K is cut to the turns that can be played.
fn drawn(rows: &str, power: u32, turns: u32) -> Option<CaseRef> {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let powers = Grid::from_fn(Size::new(10, 10), |cell| {
        match rows.get(cell.row).map(|row| row[cell.col]) {
            Some(b'A') => 1,
            Some(b'V') => power + 1,
            Some(b'o') => power,
            _ => 0,
        }
    });
    let case = TurretCase::from_grid(powers.clone(), turns).ok()?;
    case_of(powers, turns_played(&case, &[]))
}

pub(super) fn long_lasers() -> Rare {
    let is_in = |case: &CaseRef| {
        case.downcast().map(Engine::new).is_some_and(|mut engine| {
            std::iter::from_fn(|| engine.step()).any(|turn| turn.splashes.len() >= JUDGED_PATH)
        })
    };
    Rare {
        rule: Rule::Laser.to_ref(),
        is_in,
        cases: || {
            let cases = LONGER_PATHS.map(|rows| drawn(rows, 50, 1));
            cases.into_iter().flatten().collect()
        },
        slow: || drawn(ROOM_AND_CORRIDOR, 50, 1),
    }
}

fn random_case(random: &mut Random) -> Option<CaseRef> {
    let is_big = random.chance(BIG_CASE_PERCENT);
    let request = Request {
        rows: Some(random.count(4..=if is_big { 10 } else { 5 })),
        cols: Some(random.count(4..=if is_big { 10 } else { 6 })),
        third: is_big.then(|| random.count(1..=60)),
        ..Request::default()
    };
    generate(&request, random).ok()
}

/// Four of the largest size, and one that is small enough to show.
pub(super) fn open_boards(turns: u32) -> Vec<CaseRef> {
    let boards = (0..).zip([(10, turns), (5, 1), (10, turns), (10, turns), (10, turns)]);
    boards
        .filter_map(|(seed, (side, turns))| open_board(seed, side, turns))
        .collect()
}

/// No turret is broken, the weakest starts far from the strongest, and the game runs all its turns.
fn open_board(seed: u64, side: usize, turns: u32) -> Option<CaseRef> {
    let mut random = Random::new(seed);
    let mut powers = Grid::from_fn(Size::new(side, side), |_| random.range(2000..=4000) as u32);
    powers[Cell::new(0, 0)] = 1;
    powers[Cell::new(side / 2, side / 2)] = 4500;
    let case = TurretCase::from_grid(powers.clone(), turns).ok()?;
    case_of(powers, turns_played(&case, &[]))
}

pub(super) fn turns_played(case: &TurretCase, faults: &[FaultRef]) -> u32 {
    let mut played = 0;
    play(case, faults, |moment, _| {
        played = moment.turn().unwrap_or(played);
        Continue(())
    });
    played
}

/// The board keeps its size.
pub(super) fn varied(case: &TurretCase, random: &mut Random) -> Option<CaseRef> {
    let (powers, size, mut turns) = (case.powers(), case.size(), case.turns());
    let live = live_cells(case);
    let (one, other) = (random.pick(&live), random.pick(&live));
    let anywhere = any_cell(size, random);
    // These differences make ties after a boost or a repair.
    let boost = (size.rows + size.cols) as i32;
    let differences = [0, 1, 2, 3, boost - 1, boost, boost + 1, 2 * boost, 25];
    let nudge = random.pick(&differences) * random.pick(&[1, -1]);
    let nudged = |power: u32| power.saturating_add_signed(nudge);
    let powers = match random.count(0..=8) {
        0 => with(powers, one, 0),
        1 => with(powers, one, nudged(powers[one])),
        2 => with(powers, one, nudged(powers[other])),
        3 => with(powers, anywhere, nudged(powers[other])),
        4 => with(&with(powers, one, powers[anywhere]), anywhere, powers[one]),
        5 => mapped(powers, |power| {
            if power == powers[one] {
                nudged(power)
            } else {
                power
            }
        }),
        6 => mapped(powers, |power| {
            if power >= powers[one] {
                nudged(power)
            } else {
                power
            }
        }),
        7 => {
            let shift = random.pick(&[(0, 1), (1, 0), (0, -1), (-1, 0)]);
            Grid::from_fn(size, |cell| powers[size.wrapped(cell, shift)])
        }
        _ => {
            turns = turns.saturating_add_signed(random.pick(&[1, -1]));
            powers.clone()
        }
    };
    case_of(powers, turns)
}
