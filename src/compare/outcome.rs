//! What a comparison found.

use std::fmt;

use super::answer::Printed;
use super::truth::{EMPTY, Schedule};
use crate::grid::{Cell, Size};
use crate::mistakes::Mistake;
use crate::moment::Moment;
use crate::puzzle::{Answer, Kind};
use crate::puzzles::expansion::Land;
use crate::view::{Label, Tile, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Same,
    Differs,
    StopsEarly,
    RunsOn,
    WrongAnswer,
}

impl Verdict {
    /// The name in JSON.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Differs => "differs",
            Self::StopsEarly => "stops-early",
            Self::RunsOn => "runs-on",
            Self::WrongAnswer => "wrong-answer",
        }
    }
}

/// The log holds no board, so there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NoBoard {
    /// The grids that had the board's shape and were something else.
    pub(crate) set_aside: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub(crate) verdict: Verdict,
    /// The boards that equal the one that was due.
    pub(crate) matched: usize,
    /// The grids of the board's shape that were not taken for boards.
    pub(crate) set_aside: usize,
    /// The first wrong board, or the first after the game's end.
    pub(crate) difference: Option<Difference>,
    /// Each of these alone gives every board up to and including the first wrong one.
    pub(crate) mistakes: Vec<Mistake>,
    pub(super) their_answer: Option<Printed>,
    pub(super) true_answer: Answer,
    /// The true game's turns or rounds.
    pub(super) turns: u32,
    /// The log has every board but the game's last.
    pub(super) lacks_last: bool,
    pub(super) schedule: Schedule,
    pub(super) kind: Kind,
    pub(super) size: Size,
    /// Never empty.
    pub(super) entries: Vec<Entry>,
    /// The boards' cells, in one allocation, and for each whether it is wrong.
    pub(super) cells: Vec<i32>,
    pub(super) differs: Vec<bool>,
}

#[derive(Clone, Debug)]
pub(crate) struct Difference {
    /// Its place among `Comparison::boards`.
    pub(crate) board: usize,
    /// The turn or round. For a board at or after the game's end, the last.
    pub(crate) turn: u32,
    /// The moment of the right board before it.
    pub(super) since: Moment,
    /// Another moment at which the true game has just this board.
    pub(super) equals: Option<Moment>,
    pub(super) expected: Vec<i32>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) moment: Moment,
    pub(super) line: u32,
    pub(super) start: usize,
}

impl Comparison {
    /// Every compared board in the log's order, those after the first wrong one too. Moments never go back.
    pub(crate) fn boards(&self) -> impl ExactSizeIterator<Item = Board<'_>> + DoubleEndedIterator {
        (0..self.entries.len()).map(|index| self.board(index))
    }

    pub(crate) fn board(&self, index: usize) -> Board<'_> {
        let Entry {
            moment,
            line,
            start,
        } = self.entries[index];
        let (kind, size, range) = (self.kind, self.size, start..start + self.size.area());
        Board {
            moment: moment.into(),
            due: moment,
            line: line as usize,
            kind,
            size,
            cells: &self.cells[range.clone()],
            differs: &self.differs[range],
        }
    }

    /// The board to look at first: the first wrong one, or else the last.
    pub(crate) fn focus(&self) -> Board<'_> {
        self.board(
            self.difference
                .as_ref()
                .map_or(self.entries.len() - 1, |difference| difference.board),
        )
    }
}

/// One of the user's boards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board<'a> {
    /// The moment that was due. It is `Moment::End` for every board after the game's end.
    pub(crate) moment: crate::puzzles::Moment,
    pub(crate) due: Moment,
    /// Its first line in the log, from 1.
    pub(crate) line: usize,
    kind: Kind,
    size: Size,
    cells: &'a [i32],
    differs: &'a [bool],
}

impl Board<'_> {
    /// The tile of each cell, as the puzzle would show it.
    pub(crate) fn tiles(self) -> impl Fn(Cell) -> Tile {
        let largest = self.cells.iter().copied().max().unwrap_or(0);
        move |cell| self.value(cell).tile(largest as u32)
    }

    pub(super) fn value(&self, cell: Cell) -> Value {
        Value::new(self.kind, self.cells[cell.row * self.size.cols + cell.col])
    }

    pub(crate) fn differs_at(&self, cell: Cell) -> bool {
        self.differs[cell.row * self.size.cols + cell.col]
    }

    /// In reading order.
    pub(crate) fn differing(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.differs_at(cell))
    }
}

/// What the user printed in a cell. `Display` writes it as the judge's input would.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// 0 for a broken turret, however it was printed.
    Power(u32),
    Land(Land),
}

impl Value {
    pub(super) fn tile(self, strongest: u32) -> Tile {
        match self {
            Self::Power(0) => Tile::new(Tone::Hole, Label::Glyph('∙')),
            Self::Power(power) => {
                let heat = u64::from(power) * 255 / u64::from(strongest.max(power));
                Tile::number(Tone::Heat(heat as u8), power)
            }
            Self::Land(Land::Empty) => Tile::new(Tone::Empty, Label::Glyph('∙')),
            Self::Land(Land::Wall) => Tile::new(Tone::Obstacle, Label::Glyph('#')),
            Self::Land(Land::Castle(player)) => Tile::number(Tone::team(player), player),
        }
    }

    pub(super) fn new(kind: Kind, code: i32) -> Self {
        match (kind, code) {
            (Kind::Turret, power) => Self::Power(power as u32),
            (Kind::Expansion, EMPTY) => Self::Land(Land::Empty),
            (Kind::Expansion, player @ 1..) => Self::Land(Land::Castle(player as u8)),
            (Kind::Expansion, _) => Self::Land(Land::Wall),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Power(power) => power.fmt(f),
            Self::Land(land) => char::from(land.symbol()).fmt(f),
        }
    }
}
