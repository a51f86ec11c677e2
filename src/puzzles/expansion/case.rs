//! The expansion game's input.

use std::fmt;
use std::sync::Arc;

use super::{Engine, Expansion, History, trace};
use std::io::{self, Write};

use crate::grid::{Cell, Grid, Size};
use crate::limits::{self, Invalid, Limit};
use crate::puzzles::{Answer, Case, Editable, OnProgress, PuzzleRef, Replay, Trace};
use crate::puzzles::{LogRules, Model, Reduction};
use crate::syntax::{Header, Number};
use crate::text::joined;
use crate::view::{Label, Message, Tile, Tone, msg};

pub(crate) const SIDE: Limit = Limit {
    name: "ExpansionSide",
    noun: "quantity-side",
    allowed: (1, 4000),
    judged: (1, 1000),
};
pub(crate) const PLAYERS: Limit = Limit {
    name: "Players",
    noun: "quantity-players",
    allowed: (1, 9),
    judged: (1, 9),
};
pub(crate) const SPEED: Limit = Limit {
    name: "Speed",
    noun: "quantity-speed",
    allowed: (1, 10_u64.pow(18)),
    judged: (1, 10_u64.pow(9)),
};

const UNKNOWN_SYMBOL: Invalid = Invalid::because("a cell is not `.`, `#` or the digit of a player");

pub(super) const EMPTY: u8 = b'.';
pub(super) const WALL: u8 = b'#';

/// What a cell holds. Players count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Land {
    Empty,
    Wall,
    Castle(u8),
}

impl Land {
    pub(crate) fn from_symbol(symbol: u8) -> Option<Self> {
        match symbol {
            EMPTY => Some(Self::Empty),
            WALL => Some(Self::Wall),
            b'1'..=b'9' => Some(Self::Castle(symbol - b'0')),
            _ => None,
        }
    }

    pub(crate) fn tile(self) -> Tile {
        match self {
            Self::Empty => Tile::new(Tone::Empty, Label::Glyph('∙')),
            Self::Wall => Tile::new(Tone::Obstacle, Label::Glyph('#')),
            Self::Castle(player) => Tile {
                always_labelled: true,
                ..Tile::number(Tone::team(player), player)
            },
        }
    }

    pub(crate) fn symbol(self) -> u8 {
        match self {
            Self::Empty => EMPTY,
            Self::Wall => WALL,
            Self::Castle(player) => b'0' + player,
        }
    }
}

/// A cell's offset in a board's text.
pub(crate) type Offset = u32;

/// A starting board and the players' speeds. `Display` writes the judge's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ExpansionCase {
    size: Size,
    pub(super) speeds: Vec<u64>,
    /// The rows as the judge writes them. Each row's line feed pads the grid, so a clean file is played with no copy.
    pub(super) text: Vec<u8>,
    /// Each player's starting castles.
    pub(super) castles: Vec<Vec<Offset>>,
}

impl ExpansionCase {
    /// Makes a puzzle from rows of `.`, `#` and players' digits, and a speed for each player.
    ///
    /// # Errors
    /// The rows differ in length or hold another symbol, a side is outside 1–4000, there are not 1–9 speeds,
    /// or a speed is outside 1–10¹⁸.
    pub fn new(rows: &[impl AsRef<[u8]>], speeds: &[u64]) -> Result<Self, Invalid> {
        let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.as_ref().len()));
        let mut text = Vec::with_capacity(rows.iter().map(|row| row.as_ref().len() + 1).sum());
        for row in rows {
            text.extend_from_slice(row.as_ref());
            text.push(b'\n');
        }
        Self::from_text(size, text, speeds).map_err(|(invalid, _)| invalid)
    }

    pub(crate) fn from_grid(board: &Grid<Land>, speeds: &[u64]) -> Result<Self, Invalid> {
        let rows: Vec<Vec<u8>> = board
            .rows()
            .map(|row| row.iter().map(|land| land.symbol()).collect())
            .collect();
        Self::new(&rows, speeds)
    }

    /// Takes rows that each end in a line feed, and gives them back if they are refused.
    pub(crate) fn from_text(
        size: Size,
        text: Vec<u8>,
        speeds: &[u64],
    ) -> Result<Self, (Invalid, Vec<u8>)> {
        let checked = numbers(size, speeds).try_for_each(|(limit, value)| limit.check(value));
        match checked.and_then(|()| find_castles(size, &text, speeds.len())) {
            Ok(castles) => Ok(Self {
                size,
                speeds: speeds.to_vec(),
                text,
                castles,
            }),
            Err(invalid) => Err((invalid, text)),
        }
    }

    pub(crate) fn with_land(&self, cell: Cell, land: Land) -> Result<Self, Invalid> {
        let mut text = self.text.clone();
        text[offset(self.size, cell) as usize] = land.symbol();
        Self::from_text(self.size, text, &self.speeds).map_err(|(invalid, _)| invalid)
    }

    pub(crate) fn with_speeds(&self, speeds: &[u64]) -> Result<Self, Invalid> {
        Self::from_text(self.size, self.text.clone(), speeds).map_err(|(invalid, _)| invalid)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Player 1's speed comes first.
    pub(crate) fn speeds(&self) -> &[u64] {
        &self.speeds
    }

    pub(crate) fn land(&self, cell: Cell) -> Land {
        Land::from_symbol(self.text[offset(self.size, cell) as usize]).unwrap_or(Land::Wall)
    }

    pub(crate) fn board(&self) -> Grid<Land> {
        Grid::from_fn(self.size, |cell| self.land(cell))
    }
}

impl Case for ExpansionCase {
    fn puzzle(&self) -> PuzzleRef {
        &Expansion
    }

    fn size(&self) -> Size {
        self.size
    }

    fn third_number(&self) -> usize {
        self.speeds.len()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.land(cell).tile()
    }

    fn unjudged(&self) -> Option<Message> {
        let without_castle = self.castles.iter().position(Vec::is_empty);
        let reason = without_castle.map(|index| msg!("unjudged-no-castle", player = index + 1));
        limits::unjudged(numbers(self.size, &self.speeds), reason)
    }

    fn answer_length(&self) -> usize {
        self.speeds.len()
    }

    /// A castle keeps its owner. Other cells stay as they are, or get a player's number or a small code.
    fn could_become(&self, cell: Cell, text: &str) -> bool {
        match (self.land(cell), Number::parse(text)) {
            (Land::Castle(player), Some(number)) => number.value == u64::from(player),
            (_, Some(number)) => number.value <= PLAYERS.allowed.1 + 1,
            (land, None) => text.as_bytes() == [land.symbol()],
        }
    }

    /// An answer for three players. One that counts more castles than cells and starts with the size is a header.
    fn could_print(&self, numbers: &Header) -> bool {
        let (first_two, third) = (numbers.size(), numbers.third.count());
        let adds_up = first_two.rows + first_two.cols + third <= self.size.area();
        self.speeds.len() == Header::LENGTH && (adds_up || first_two != self.size)
    }

    fn solve(self: Arc<Self>) -> Answer {
        let castles = Engine::new(Arc::unwrap_or_clone(self)).solve();
        Answer(castles.into_iter().map(u64::from).collect())
    }

    fn replay(&self, on_progress: OnProgress) -> Option<Box<dyn Replay>> {
        Some(Box::new(History::record(self.clone(), on_progress)?))
    }

    fn trace(&self, out: &mut dyn Trace) -> io::Result<()> {
        trace::text(self, out)
    }

    fn trace_json(&self, number: usize, out: &mut dyn Write) -> io::Result<()> {
        trace::json(self, number, out)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        Some(self)
    }

    fn smaller(&self) -> Vec<Reduction<'_>> {
        super::smaller::reductions(self)
    }

    fn contents(&self) -> [u64; 2] {
        let is_taken = |symbol: &&u8| ![EMPTY, b'\n'].contains(symbol);
        let taken = self.text.iter().filter(is_taken).count();
        [taken as u64, self.speeds.iter().sum()]
    }

    fn model(&self) -> Option<&dyn Model> {
        Some(self)
    }

    fn log_rules(&self) -> Option<&dyn LogRules> {
        Some(self)
    }
}

pub(super) fn offset(size: Size, cell: Cell) -> Offset {
    (cell.row * (size.cols + 1) + cell.col) as Offset
}

pub(super) fn cell(size: Size, offset: Offset) -> Cell {
    Cell::new(
        offset as usize / (size.cols + 1),
        offset as usize % (size.cols + 1),
    )
}

/// The four offsets beside one. Those off the board are a line feed, or outside the text.
#[inline]
pub(super) fn beside(size: Size, offset: Offset) -> [Offset; 4] {
    let stride = size.cols as Offset + 1;
    [
        offset + 1,
        offset + stride,
        offset.wrapping_sub(1),
        offset.wrapping_sub(stride),
    ]
}

fn numbers(size: Size, speeds: &[u64]) -> impl Iterator<Item = (Limit, u64)> {
    let sides = [size.rows, size.cols].map(|side| (SIDE, side as u64));
    let players = (PLAYERS, speeds.len() as u64);
    sides
        .into_iter()
        .chain([players])
        .chain(speeds.iter().map(|&speed| (SPEED, speed)))
}

fn find_castles(size: Size, text: &[u8], players: usize) -> Result<Vec<Vec<Offset>>, Invalid> {
    let stride = size.cols + 1;
    if text.len() != size.rows * stride || text.chunks(stride).any(|line| line[size.cols] != b'\n')
    {
        return Err(Invalid::UNEVEN_ROWS);
    }
    let mut castles = vec![Vec::new(); players];
    for (row, line) in text.chunks(stride).enumerate() {
        let line = &line[..size.cols];
        // Most rows hold no castle, and a test with no early exit compiles to vector instructions.
        if line.iter().fold(true, |plain, &symbol| {
            plain & ((symbol == EMPTY) | (symbol == WALL))
        }) {
            continue;
        }
        for (col, &symbol) in line
            .iter()
            .enumerate()
            .filter(|&(_, &symbol)| (symbol != EMPTY) & (symbol != WALL))
        {
            let owned = castles
                .get_mut(usize::from(symbol.wrapping_sub(b'1')))
                .ok_or(UNKNOWN_SYMBOL)?;
            owned.push(offset(size, Cell { row, col }));
        }
    }
    Ok(castles)
}

impl fmt::Display for ExpansionCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} {} {}",
            self.size.rows,
            self.size.cols,
            self.speeds.len()
        )?;
        writeln!(f, "{}", joined(&self.speeds, " "))?;
        f.write_str(&String::from_utf8_lossy(&self.text))
    }
}
