//! Every public item of the library, with its signature and traits.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use gridstep::{Cell, Invalid, expansion, turret};

/// Fails to compile unless the type has these traits, besides the ones that every public type has.
macro_rules! implements {
    ($type:ty $(: $($trait:path),+)?) => {
        const _: () = {
            const fn holds<T>()
            where
                T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static $($(+ $trait)+)?,
            {
            }
            holds::<$type>();
        };
    };
}

implements!(Cell: Copy, Default, Ord, Hash, Display);
implements!(Invalid: Copy, Eq, Error);
implements!(turret::Puzzle: Eq, Hash, Display);
implements!(turret::Engine);
implements!(turret::Turn: Eq);
implements!(expansion::Puzzle: Eq, Hash, Display);
implements!(expansion::Engine);
implements!(expansion::Move: Copy, Eq);

type Checked<T> = Result<T, Invalid>;

const _: fn() -> ExitCode = gridstep::run;

const _: fn(&[Vec<u32>], u32) -> Checked<turret::Puzzle> = turret::Puzzle::new;
const _: fn(&[[u32; 4]], u32) -> Checked<turret::Puzzle> = turret::Puzzle::new;
const _: fn(&turret::Puzzle) -> turret::Engine = turret::Engine::new;
const _: fn(&mut turret::Engine) -> Option<turret::Turn> = turret::Engine::step;
const _: fn(turret::Engine) -> u32 = turret::Engine::solve;
const _: fn(&turret::Engine, Cell) -> Option<u32> = turret::Engine::power;
const _: fn(&turret::Turn) -> u32 = turret::Turn::number;
const _: fn(&turret::Turn) -> Cell = turret::Turn::attacker;
const _: fn(&turret::Turn) -> Cell = turret::Turn::victim;
const _: fn(&turret::Turn) -> bool = turret::Turn::is_laser;

const _: fn(&[String], &[u64]) -> Checked<expansion::Puzzle> = expansion::Puzzle::new;
const _: fn(&[[u8; 4]], &[u64]) -> Checked<expansion::Puzzle> = expansion::Puzzle::new;
const _: fn(expansion::Puzzle) -> expansion::Engine = expansion::Engine::new;
const _: fn(&mut expansion::Engine) -> Option<expansion::Move> = expansion::Engine::step;
const _: fn(expansion::Engine) -> Vec<u32> = expansion::Engine::solve;
const _: fn(&expansion::Engine) -> &[u32] = expansion::Engine::castles;
const _: fn(&expansion::Move) -> u32 = expansion::Move::round;
const _: fn(&expansion::Move) -> u8 = expansion::Move::player;
const _: fn(&expansion::Move) -> u32 = expansion::Move::gain;

fn cell(row: usize, col: usize) -> Cell {
    Cell { row, col }
}

#[test]
fn a_cell_counts_from_0_prints_from_1_and_sorts_by_row() {
    assert_eq!(Cell::default(), cell(0, 0));
    assert_eq!(cell(2, 10).to_string(), "(3,11)");
    assert!(cell(0, 9) < cell(1, 0));
}

#[test]
fn a_turret_game_is_played_turn_by_turn() {
    let rows = [[1, 0, 0, 0], [0, 30, 25, 0], [0, 0, 0, 0]];
    let puzzle = turret::Puzzle::new(&rows, 2).unwrap();
    assert_eq!(puzzle.to_string(), "3 4 2\n1 0 0 0\n0 30 25 0\n0 0 0 0\n");

    let mut engine = turret::Engine::new(&puzzle);
    let turn = engine.step().unwrap();
    assert_eq!((turn.number(), turn.is_laser()), (1, false));
    assert_eq!((turn.attacker(), turn.victim()), (cell(0, 0), cell(1, 1)));
    let powers = [(0, 0), (1, 1), (1, 2), (2, 3), (3, 0), (0, 4)]
        .map(|(row, col)| engine.power(cell(row, col)));
    assert_eq!(powers, [Some(8), Some(22), Some(21), Some(0), None, None]);
    assert_eq!(engine.clone().solve(), 15);
    assert_eq!(engine.step().map(|turn| turn.number()), Some(2));
    assert_eq!(engine.step(), None);

    let neighbours = turret::Puzzle::new(&[[1, 9]], 1).unwrap();
    assert!(turret::Engine::new(&neighbours).step().unwrap().is_laser());
}

#[test]
fn an_expansion_game_is_played_move_by_move() {
    let puzzle = expansion::Puzzle::new(&["1.....2", "#######"], &[2, 1]).unwrap();
    assert_eq!(puzzle.to_string(), "2 7 2\n2 1\n1.....2\n#######\n");

    let mut engine = expansion::Engine::new(puzzle);
    assert_eq!(engine.castles(), [1, 1]);
    assert_eq!(engine.clone().solve(), [5, 2]);
    let moves: Vec<_> = std::iter::from_fn(|| engine.step())
        .map(|it| (it.round(), it.player(), it.gain()))
        .collect();
    assert_eq!(moves, [(1, 1, 2), (1, 2, 1), (2, 1, 2)]);
    assert_eq!(engine.castles(), [5, 2]);
}

#[test]
fn invalid_says_why_and_only_past_the_limits() {
    let turrets = |rows: &[Vec<u32>], turns| turret::Puzzle::new(rows, turns).err();
    let land = |rows: &[&str], speeds: &[u64]| expansion::Puzzle::new(rows, speeds).err();
    let fastest = 10_u64.pow(18);
    assert_eq!(turrets(&vec![vec![1_000_000; 40]; 40], 100_000), None);
    assert_eq!(turrets(&[vec![0]], 0), None);
    assert_eq!(land(&[&".".repeat(4000)], &[fastest; 9]), None);

    let uneven = "the rows differ in length";
    let unknown = "a cell is not `.`, `#` or the digit of a player";
    let speed = "Speed must be within 1..=1000000000000000000";
    for (invalid, words) in [
        (turrets(&[], 1), "TurretSide must be within 1..=40"),
        (
            turrets(&[vec![1; 41]], 1),
            "TurretSide must be within 1..=40",
        ),
        (
            turrets(&[vec![1]], 100_001),
            "Turns must be within 0..=100000",
        ),
        (
            turrets(&[vec![1_000_001]], 1),
            "Power must be within 0..=1000000",
        ),
        (turrets(&[vec![1], vec![1, 2]], 1), uneven),
        (land(&[], &[1]), "ExpansionSide must be within 1..=4000"),
        (
            land(&vec!["."; 4001], &[1]),
            "ExpansionSide must be within 1..=4000",
        ),
        (land(&["."], &[]), "Players must be within 1..=9"),
        (land(&["1"], &[1; 10]), "Players must be within 1..=9"),
        (land(&["1"], &[0]), speed),
        (land(&["1"], &[fastest + 1]), speed),
        (land(&["1.", "."], &[1]), uneven),
        (land(&["1x"], &[1]), unknown),
        (land(&["12"], &[1]), unknown),
    ] {
        assert_eq!(invalid.map(|it| it.to_string()).as_deref(), Some(words));
    }
}
