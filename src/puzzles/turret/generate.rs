//! Random turret puzzles within the judge's limits.

use super::{POWER, SIDE, TURNS, TurretCase};
use crate::grid::{Cell, Direction, Grid, Size};
use crate::limits::Invalid;
use crate::puzzles::{self, CaseRef, Generator};
use crate::random::Random;
use crate::view::{Message, msg};

const STRONGEST: u64 = POWER.judged.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Shape {
    /// Any powers, and some broken turrets.
    Plain,
    /// So few different powers that the tie-breaks choose.
    Ties,
    /// No two turrets side by side, so every attack is a bomb.
    Sparse,
    /// N and M differ.
    NonSquare,
    /// Every power is close to 5000, and play takes some past it.
    #[strum(serialize = "near-5000")]
    Near5000,
    /// Two or three weak turrets, so one is left before turn K.
    EarlyEnd,
}

pub(super) const GENERATOR: Generator = Generator {
    shapes: <Shape as strum::VariantNames>::VARIANTS,
    side: SIDE,
    third: TURNS,
    third_flag: "turns",
    third_letter: "K",
};

pub(super) fn generate(
    request: &puzzles::Request,
    random: &mut Random,
) -> Result<CaseRef, Message> {
    let puzzles::Request {
        shape,
        rows,
        cols,
        third,
        largest,
    } = *request;
    let shape = shape.map(|index| <Shape as strum::VariantArray>::VARIANTS[index]);
    if shape == Some(Shape::NonSquare) && rows.is_some() && rows == cols {
        return Err(msg!("gen-square"));
    }
    let turns = third.map(|turns| turns as u32);
    Ok(CaseRef::new(
        Request {
            shape,
            rows,
            cols,
            turns,
            largest,
        }
        .generate(random)?,
    ))
}

/// What is asked for. Given values are within the judge's limits, and the rest are chosen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Request {
    pub(crate) shape: Option<Shape>,
    pub(crate) rows: Option<usize>,
    pub(crate) cols: Option<usize>,
    pub(crate) turns: Option<u32>,
    /// Choose the judge's largest values rather than ones small enough to read.
    pub(crate) largest: bool,
}

impl Request {
    /// Fails only if a given value is outside what gridstep plays.
    pub(crate) fn generate(self, random: &mut Random) -> Result<TurretCase, Invalid> {
        let shape = self
            .shape
            .unwrap_or_else(|| random.pick(<Shape as strum::VariantArray>::VARIANTS));
        let size = self.size(shape, random);
        let turns = self.turns.unwrap_or_else(|| match shape {
            _ if self.largest => TURNS.judged.1 as u32,
            Shape::EarlyEnd => random.range(8..=12) as u32,
            _ => random.range(1..=10) as u32,
        });
        let (places, palette) = (places(shape, size, random), palette(shape, size, random));
        let mut powers = Grid::filled(size, 0);
        for cell in places {
            powers[cell] = random.pick(&palette) as u32;
        }
        TurretCase::from_grid(powers, turns)
    }

    fn size(self, shape: Shape, random: &mut Random) -> Size {
        let (least, most) = SIDE.judged;
        let mut side = |given: Option<usize>, other: Option<usize>| {
            let sides = if self.largest {
                most - 1..=most
            } else {
                least..=least + 2
            };
            let sides = sides.map(|side| side as usize);
            let sides: Vec<usize> = sides
                .filter(|&side| shape != Shape::NonSquare || Some(side) != other)
                .collect();
            let only_the_largest = self.largest && shape != Shape::NonSquare;
            given.unwrap_or_else(|| {
                if only_the_largest {
                    most as usize
                } else {
                    random.pick(&sides)
                }
            })
        };
        let rows = side(self.rows, self.cols);
        Size::new(rows, side(self.cols, Some(rows)))
    }
}

/// Where the live turrets stand: two places at least.
fn places(shape: Shape, size: Size, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = size.cells().collect();
    random.shuffle(&mut cells);
    let count = match shape {
        Shape::Sparse => return apart(size, &cells),
        Shape::EarlyEnd => random.count(2..=3),
        _ => random.count(size.area() * 2 / 5..=size.area()),
    };
    cells.truncate(count);
    cells
}

/// Each cell that is not beside an earlier choice. Diagonal neighbours stay, for the bombs to splash.
fn apart(size: Size, cells: &[Cell]) -> Vec<Cell> {
    let mut chosen: Vec<Cell> = Vec::new();
    for &cell in cells {
        if Direction::ALL
            .iter()
            .all(|way| !chosen.contains(&size.wrapped(cell, way.offset())))
        {
            chosen.push(cell);
        }
    }
    chosen
}

/// The powers to choose among.
fn palette(shape: Shape, size: Size, random: &mut Random) -> Vec<u64> {
    let boost = (size.rows + size.cols) as u64;
    match shape {
        // A boost or a repair makes new ties between these, which the time of the last attack then breaks.
        Shape::Ties => {
            let low = random.range(1..=20);
            let high = low + random.pick(&[0, 1, boost, boost + 1, 100, 500]);
            vec![low, high]
        }
        Shape::Near5000 => (STRONGEST - 3..=STRONGEST).collect(),
        Shape::EarlyEnd => (1..=boost * 2).collect(),
        Shape::Plain | Shape::Sparse | Shape::NonSquare => {
            (1..=random.pick(&[30, 100, 1000, STRONGEST])).collect()
        }
    }
}
