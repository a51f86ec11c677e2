//! Random expansion games within the judge's limits.

use super::{ExpansionCase, Land, PLAYERS, SIDE, SPEED};
use crate::grid::{Cell, Direction, Grid, Size};
use crate::limits::Invalid;
use crate::puzzles::{self, CaseRef, Generator};
use crate::random::Random;
use crate::view::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Shape {
    /// Scattered walls, and a few castles each.
    Plain,
    /// Many castles each, in one another's way.
    Crowded,
    /// Passages with one way between any two cells, and speeds that go round corners.
    Maze,
    /// One winding passage at speed 1: the longest game.
    Corridor,
    /// Empty cells that nobody can reach.
    Pockets,
    /// Speeds far above the number of cells.
    HugeSpeeds,
}

pub(super) const GENERATOR: Generator = Generator {
    shapes: <Shape as strum::VariantNames>::VARIANTS,
    side: SIDE,
    third: PLAYERS,
    third_flag: "players",
    third_letter: "P",
};

pub(super) fn generate(
    request: &puzzles::Request,
    random: &mut Random,
) -> Result<CaseRef, Message> {
    let puzzles::Request {
        shape,
        rows,
        cols,
        third: players,
        largest,
    } = *request;
    if let (Some(rows), Some(cols), Some(players)) = (rows, cols, players)
        && players > rows * cols
    {
        return Err(msg!("gen-no-room", rows, cols, players));
    }
    let shape = shape.map(|index| <Shape as strum::VariantArray>::VARIANTS[index]);
    Ok(CaseRef::new(
        Request {
            shape,
            rows,
            cols,
            players,
            largest,
        }
        .generate(random)?,
    ))
}

/// What is asked for. Given values are within the judge's limits and leave a cell for each player; the rest are chosen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Request {
    pub(crate) shape: Option<Shape>,
    pub(crate) rows: Option<usize>,
    pub(crate) cols: Option<usize>,
    pub(crate) players: Option<usize>,
    /// Choose the judge's largest values rather than ones small enough to read.
    pub(crate) largest: bool,
}

impl Request {
    /// Fails only if a given value is outside what gridstep plays.
    pub(crate) fn generate(self, random: &mut Random) -> Result<ExpansionCase, Invalid> {
        let shape = self
            .shape
            .unwrap_or_else(|| random.pick(<Shape as strum::VariantArray>::VARIANTS));
        let size = self.size(random);
        let players = self.players.unwrap_or_else(|| {
            let players = if self.largest {
                PLAYERS.judged.1 as usize
            } else {
                random.count(2..=4)
            };
            players.min(size.area())
        });
        let mut board = match shape {
            Shape::Maze => maze(size, random),
            Shape::Corridor => corridor(size),
            Shape::Pockets => pockets(size, random),
            Shape::Plain | Shape::Crowded | Shape::HugeSpeeds => scattered(size, random),
        };
        let castles = match shape {
            Shape::Maze | Shape::Corridor => players,
            Shape::Crowded => (size.area() / 4).max(players),
            Shape::Plain | Shape::Pockets | Shape::HugeSpeeds => {
                random.count(players..=players * 2)
            }
        };
        for (index, cell) in sites(shape, &board, players, random)
            .into_iter()
            .take(castles)
            .enumerate()
        {
            let owner = if index < players {
                index + 1
            } else {
                random.count(1..=players)
            };
            board[cell] = Land::Castle(owner as u8);
        }
        let speeds: Vec<u64> = (0..players).map(|_| speed(shape, size, random)).collect();
        ExpansionCase::from_grid(&board, &speeds)
    }

    fn size(self, random: &mut Random) -> Size {
        let mut side = |given: Option<usize>, other: Option<usize>| {
            let roomy = self
                .players
                .unwrap_or(1)
                .div_ceil(other.unwrap_or(usize::MAX));
            let largest = SIDE.judged.1 as usize;
            given.unwrap_or_else(|| {
                if self.largest {
                    largest
                } else {
                    random.count(4..=9).max(roomy)
                }
            })
        };
        let rows = side(self.rows, self.cols);
        Size::new(rows, side(self.cols, Some(rows)))
    }
}

fn speed(shape: Shape, size: Size, random: &mut Random) -> u64 {
    let fastest = SPEED.judged.1;
    match shape {
        Shape::Corridor => 1,
        Shape::HugeSpeeds if random.chance(50) => fastest,
        Shape::HugeSpeeds => random.range(fastest / 2..=fastest),
        Shape::Maze => random.range(1..=2 * (size.rows + size.cols) as u64),
        Shape::Plain | Shape::Crowded | Shape::Pockets => random.range(1..=3),
    }
}

/// The cells to build castles on, best first, with one at least for each player.
fn sites(shape: Shape, board: &Grid<Land>, players: usize, random: &mut Random) -> Vec<Cell> {
    let size = board.size();
    let (mut sites, mut spare): (Vec<Cell>, Vec<Cell>) =
        size.cells().partition(|&cell| board[cell] == Land::Empty);
    if shape == Shape::Pockets {
        // A castle would open its own pocket.
        let sealed = |&cell: &Cell| beside(size, cell).all(|next| board[next] == Land::Wall);
        spare.extend(sites.extract_if(.., |cell| sealed(cell)));
    }
    // In a corridor everybody starts at the same end, so that one player walks all of it.
    if shape != Shape::Corridor {
        random.shuffle(&mut sites);
    }
    let missing = players.saturating_sub(sites.len());
    sites.extend(spare.into_iter().take(missing));
    sites
}

fn beside(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL
        .into_iter()
        .filter_map(move |direction| size.neighbour(cell, direction))
}

fn scattered(size: Size, random: &mut Random) -> Grid<Land> {
    let walls = random.pick(&[0, 10, 20, 30]);
    Grid::from_fn(size, |_| {
        if random.chance(walls) {
            Land::Wall
        } else {
            Land::Empty
        }
    })
}

fn pockets(size: Size, random: &mut Random) -> Grid<Land> {
    let mut board = Grid::filled(size, Land::Empty);
    let mut cells: Vec<Cell> = size.cells().collect();
    random.shuffle(&mut cells);
    for &cell in &cells[..size.area().div_ceil(20)] {
        // A cell in the wall of one pocket cannot be another.
        if board[cell] == Land::Empty {
            beside(size, cell).for_each(|next| board[next] = Land::Wall);
        }
    }
    board
}

fn corridor(size: Size) -> Grid<Land> {
    Grid::from_fn(size, |Cell { row, col }| {
        let gap = if row % 4 == 1 { size.cols - 1 } else { 0 };
        if row % 2 == 0 || col == gap {
            Land::Empty
        } else {
            Land::Wall
        }
    })
}

/// Digs depth-first between the cells of even row and column, which makes long winding passages.
fn maze(size: Size, random: &mut Random) -> Grid<Land> {
    let mut board = Grid::filled(size, Land::Wall);
    let mut trail = vec![Cell::default()];
    while let Some(&at) = trail.last() {
        board[at] = Land::Empty;
        let dig = |direction| {
            let door = size.neighbour(at, direction)?;
            size.neighbour(door, direction)
                .filter(|&room| board[room] == Land::Wall)
                .map(|room| (door, room))
        };
        let ways: Vec<(Cell, Cell)> = Direction::ALL.into_iter().filter_map(dig).collect();
        if ways.is_empty() {
            trail.pop();
        } else {
            let (door, room) = random.pick(&ways);
            board[door] = Land::Empty;
            trail.push(room);
        }
    }
    board
}
