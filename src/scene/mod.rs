//! What the board shows at a position, read on demand for the visible part. Terminals and pictures both draw this.

mod expansion;
mod overlay;
pub(crate) mod palette;
mod patches;
mod turret;

use crate::grid::{Cell, Direction, Grid, Size};
use crate::timeline::Now;
use expansion::ExpansionScene;
use overlay::Overlay;
use turret::TurretScene;

/// What a cell is in this step, which decides its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A turret with no part in the step. `heat` is its power against the strongest, out of 255.
    Bystander {
        heat: u8,
    },
    Rubble,
    Attacker,
    Victim,
    /// Level on power with the turret being chosen.
    Tied,
    /// Reached by the laser's search.
    Searched {
        newest: bool,
    },
    Path,
    /// Around a bomb's victim. Only a turret there is `hit`.
    Blast {
        hit: bool,
    },
    Breaking,
    Repaired,
    /// Holds the power that is the answer.
    Strongest,
    /// A cell that the user's program printed wrongly, and the true cell in its place.
    Wrong,
    Right,
    Empty,
    Wall,
    Unreachable,
    Castle {
        player: u8,
        fresh: bool,
        frontier: bool,
    },
}

impl Role {
    /// The mark that tells the role without colour. A path's mark is its arrow.
    pub(crate) fn symbol(self) -> Option<char> {
        match self {
            Self::Attacker => Some('A'),
            Self::Victim => Some('V'),
            Self::Tied => Some('='),
            Self::Searched { .. } => Some('~'),
            Self::Blast { .. } | Self::Castle { frontier: true, .. } => Some('*'),
            Self::Breaking | Self::Wrong => Some('✗'),
            Self::Repaired => Some('^'),
            Self::Castle { fresh: true, .. } => Some('+'),
            Self::Strongest | Self::Right => Some('✓'),
            _ => None,
        }
    }
}

/// The laser leaving a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub(crate) direction: Direction,
    /// Where it comes back in, if it leaves by an edge.
    pub(crate) wraps_to: Option<Cell>,
}

/// What is written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    /// A power, or a player.
    Number(i64),
    Glyph(char),
}

/// What to write under the label where there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Change(i32),
    /// The wave of this move that claimed the cell.
    Wave(u32),
    /// The power of a turret whose label is its distance in the search.
    Power(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) role: Role,
    pub(crate) label: Label,
    pub(crate) detail: Option<Detail>,
    pub(crate) arrow: Option<Arrow>,
}

impl Tile {
    fn plain(role: Role, label: Label) -> Self {
        Self {
            role,
            label,
            detail: None,
            arrow: None,
        }
    }

    pub(crate) fn symbol(&self) -> Option<char> {
        self.role
            .symbol()
            .or(self.arrow.map(|arrow| arrow.direction.arrow()))
    }
}

impl std::fmt::Display for Label {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Glyph(glyph) => glyph.fmt(f),
        }
    }
}

impl std::fmt::Display for Detail {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Change(by) => write!(f, "{by:+}"),
            Self::Wave(wave) => write!(f, "~{wave}"),
            Self::Power(power) => power.fmt(f),
        }
    }
}

/// A block of cells shown as one pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    /// The role in the block that matters most.
    pub(crate) role: Role,
    pub(crate) walls: Walls,
}

/// Whether a block shows a wall that shares it with its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walls {
    None,
    /// No more than is usual on this board, as in rubble or a maze, but the cell sampled from the block is one.
    Sampled,
    /// Markedly more: a wall that must stay visible, however thin.
    Marked,
}

/// A rectangle of equal blocks of cells. Every block holds at least one cell of the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) origin: Cell,
    /// The cells in one block.
    pub(crate) block: Size,
    /// The number of blocks.
    pub(crate) blocks: Size,
}

impl Window {
    pub(crate) fn block_of(&self, cell: Cell) -> Option<Cell> {
        let (down, right) = (
            cell.row.checked_sub(self.origin.row)?,
            cell.col.checked_sub(self.origin.col)?,
        );
        Some(Cell::new(down / self.block.rows, right / self.block.cols))
            .filter(|&block| self.blocks.contains(block))
    }
}

pub(crate) enum Scene<'a> {
    Turret(TurretScene),
    Expansion(ExpansionScene<'a>),
    Overlay(Overlay<'a>),
}

impl<'a> Scene<'a> {
    pub(crate) fn new(now: &Now<'a>) -> Self {
        match now {
            Now::Turret(now) => Self::Turret(TurretScene::new(now)),
            Now::Expansion(now) => Self::Expansion(ExpansionScene::new(now)),
        }
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        match self {
            Self::Turret(scene) => scene.tile(cell),
            Self::Expansion(scene) => scene.tile(cell),
            Self::Overlay(scene) => (scene.tile)(cell),
        }
    }

    /// The board scaled down, a patch for each block of the window.
    pub(crate) fn patches(&self, window: Window) -> Grid<Patch> {
        match self {
            Self::Turret(scene) => scene.patches(window),
            Self::Expansion(scene) => scene.patches(window),
            Self::Overlay(scene) => {
                patches::by_weight(scene.size, window, |cell| (scene.tile)(cell).role)
            }
        }
    }

    /// The columns that any label of the game fits in.
    pub(crate) fn label_width(&self) -> u16 {
        match self {
            Self::Turret(scene) => scene.digits,
            Self::Expansion(_) => 1,
            Self::Overlay(scene) => scene.label_width,
        }
    }

    /// Whether a move is being followed wave by wave, when a cell's wave matters more than its owner.
    pub(crate) fn is_mid_move(&self) -> bool {
        matches!(self, Self::Expansion(scene) if scene.mid_move)
    }

    /// Where the action is.
    pub(crate) fn focus(&self) -> Option<Cell> {
        match self {
            Self::Turret(scene) => scene.focus,
            Self::Expansion(scene) => scene.focus(),
            Self::Overlay(_) => None,
        }
    }
}

#[cfg(test)]
mod tests;
