//! The record of one turn: what happened, and why.

use super::{Choice, Fork, Search};
use crate::grid::{Cell, Direction, Grid, Hop};
use crate::puzzles::Moment;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Phase {
    Attacker,
    Victim,
    Attack,
    Broken,
    Repair,
}

impl Phase {
    pub(crate) const ALL: [Self; 5] = [
        Self::Attacker,
        Self::Victim,
        Self::Attack,
        Self::Broken,
        Self::Repair,
    ];

    /// The name in JSON and message keys.
    pub(crate) fn id(self) -> &'static str {
        self.into()
    }

    pub(crate) fn of_turn(self, turn: u32) -> Moment {
        Moment::after(turn, self as u8 + 1)
    }

    /// The turn and the phase of a moment, unless it is the start or the end.
    pub(crate) fn at(moment: Moment) -> Option<(u32, Self)> {
        let Moment::Step { turn, part, .. } = moment else {
            return None;
        };
        Some((turn, *Self::ALL.get(usize::from(part).checked_sub(1)?)?))
    }
}

/// A gain or a loss of power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) cell: Cell,
    pub(crate) before: u32,
    pub(crate) by: i32,
}

impl Change {
    /// The plain sum, which a hit can take below 0.
    pub(crate) fn sum(self) -> i32 {
        self.before as i32 + self.by
    }

    /// The power that the turret is left with.
    pub(crate) fn after(self) -> u32 {
        self.before.saturating_add_signed(self.by)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attack {
    Laser {
        path: Vec<Hop>,
        forks: Vec<Fork>,
    },
    /// `blast` is every cell around the victim, broken ones and the attacker included.
    Bomb {
        blast: Vec<Cell>,
    },
}

impl Attack {
    /// The name in JSON and message keys.
    pub(crate) fn id(&self) -> &'static str {
        match self {
            Self::Laser { .. } => "laser",
            Self::Bomb { .. } => "bomb",
        }
    }

    /// How often a laser crosses an edge.
    pub(crate) fn wraps(&self) -> usize {
        match self {
            Self::Laser { path, .. } => path.iter().filter(|hop| hop.wraps).count(),
            Self::Bomb { .. } => 0,
        }
    }
}

/// What happened in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(crate) number: u32,
    /// The board as the turn began.
    pub(crate) before: Grid<u32>,
    pub(crate) weakest: Choice,
    pub(crate) boost: Change,
    pub(crate) strongest: Choice,
    pub(crate) search: Search,
    pub(crate) attack: Attack,
    /// The victim's loss.
    pub(crate) strike: Change,
    /// The half-damage losses, in path order for a laser.
    pub(crate) splashes: Vec<Change>,
    pub(crate) repairs: Vec<Change>,
}

impl Turn {
    /// The turn's number, from 1.
    #[must_use]
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The turret that attacked.
    #[must_use]
    pub fn attacker(&self) -> Cell {
        self.weakest.chosen.cell
    }

    /// The turret that it attacked.
    #[must_use]
    pub fn victim(&self) -> Cell {
        self.strongest.chosen.cell
    }

    /// Whether the attack was a laser. Otherwise it was a bomb.
    #[must_use]
    pub fn is_laser(&self) -> bool {
        matches!(self.attack, Attack::Laser { .. })
    }

    /// The attacker's power after its boost, which is what the victim loses.
    pub(crate) fn damage(&self) -> u32 {
        self.boost.after()
    }

    /// The victim's loss, then the others'.
    pub(crate) fn hits(&self) -> impl Iterator<Item = Change> {
        std::iter::once(self.strike).chain(self.splashes.iter().copied())
    }

    /// The hits that broke a turret.
    pub(crate) fn breaks(&self) -> impl Iterator<Item = Change> {
        self.hits().filter(|hit| hit.after() == 0)
    }

    /// Whether a bomb hit a turret across an edge.
    pub(crate) fn blast_wraps(&self) -> bool {
        let victim = self.victim();
        let is_far = |cell: Cell| {
            cell.row
                .abs_diff(victim.row)
                .max(cell.col.abs_diff(victim.col))
                > 1
        };
        !self.is_laser() && self.splashes.iter().any(|splash| is_far(splash.cell))
    }

    /// The length of the shortest laser that leaves a cell of the path in that direction, if one can.
    pub(crate) fn path_length_by(&self, from: Cell, direction: Direction) -> Option<u16> {
        let next = self.before.size().wrapped(from, direction.offset());
        let rest = Search::run(&self.before, self.victim(), next).distance(next)?;
        Some(self.search.distance(from)? + 1 + rest)
    }

    /// The gains and losses of a phase.
    pub(crate) fn changes(&self, phase: Phase) -> Vec<Change> {
        match phase {
            Phase::Attacker => vec![self.boost],
            Phase::Victim | Phase::Broken => Vec::new(),
            Phase::Attack => self.hits().collect(),
            Phase::Repair => self.repairs.clone(),
        }
    }

    /// The board once a phase is over. No power is below 0.
    pub(crate) fn board_after(&self, phase: Phase) -> Grid<u32> {
        let mut board = self.before.clone();
        for change in Phase::ALL
            .into_iter()
            .filter(|&done| done <= phase)
            .flat_map(|done| self.changes(done))
        {
            board[change.cell] = change.after();
        }
        board
    }
}
