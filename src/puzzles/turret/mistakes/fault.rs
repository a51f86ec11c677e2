//! Each exact way in which the model can break a rule of the turret puzzle.

use itertools::chain;

use crate::grid::Direction;

/// The order in which a search tries the four directions.
type Order = [Direction; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum Fault {
    WrongSide(Side),
    TieReversed(Role, Tie),
    TieSkipped(Role, Tie),
    /// Ties go by row and then by column, as in a scan of the board.
    RowForSum(Role),
    /// After the last attack, ties go to the first turret in a scan of the board. The scan runs in
    /// the first direction, and moves on to the next line in the second.
    ScanOrder(Role, Direction, Direction),
    /// The first turret of the right power in reading order is chosen.
    NoTieBreak(Role),
    /// A turret that never attacked is taken for the latest to attack.
    NeverIsLatest(Role),
    /// The turret with the fewest attacks is taken for the latest to attack.
    FewestIsLatest(Role),
    FirstAttackForgotten,
    RecencyNotKept,
    RecencyCountsAttacks,
    /// What is stored is the K of `while (K--)`.
    RecencyCountsDown,
    HitCountsAsAttack {
        splashed_too: bool,
    },
    BoostNotKept,
    BoostMissing,
    BoostIsArea,
    BoostOffBy(i8),
    BoostOnlyOnce,
    DamageBeforeBoost,
    AttacksItself {
        weapon: Weapon,
        /// Its attack is stored only after the victim is chosen, so it can win a tie for victim.
        is_stored_late: bool,
    },
    LaserDoesNotWrap,
    DirectionOrder(Order),
    PathBackwards(Order),
    /// The search takes from the wrong end of its queue, so the path need not be a shortest one.
    PathByStack(Order),
    AdjacentVictimBombed,
    DamageBeforeSearch,
    LaserHitsAttacker,
    LaserHitsVictimTwice,
    LaserCrossesBroken,
    AlwaysBombs,
    HalfRoundedUp(Weapon),
    /// As Python's `round` does.
    HalfRoundedToEven(Weapon),
    HalfBeforeBoost(Weapon),
    FullSplash(Weapon),
    SplashHitsAttacker {
        only_across_edge: bool,
    },
    Splash(Blast),
    SplashDoesNotWrap,
    SplashAroundAttacker,
    NegativeNotBroken {
        only_for_laser: bool,
    },
    /// A turret below 0 takes part in a turn, but is not counted among those that are left.
    NegativePlaysUncounted,
    /// With no clamp, a bomb also takes broken turrets below 0, and the laser then crosses them.
    BombSinksBroken,
    ZeroNotBroken,
    FlagsKept(Kept),
    AttackerRepaired,
    VictimRepaired,
    SplashedRepaired(Weapon),
    BrokenRepaired,
    RepairMissing,
    RepairedTwice,
    NoStop(Alone),
    StopsAtTwo,
    ExtraTurns(i8),
    MinimumStartsAt5000,
}

/// Where N and M are mixed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// The choices look at N columns.
    Scan,
    /// The boost is N + N.
    Boost,
    /// Columns wrap at N.
    WrapColumns(Weapon),
    /// Rows wrap at M.
    WrapRows(Weapon),
    /// N columns are repaired.
    Repair,
    /// The hit flags of N columns are cleared.
    Clear,
    /// The answer is the highest of N columns.
    Answer,
}

impl Side {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let weapons = [Weapon::Laser, Weapon::Bomb, Weapon::Both];
        let wraps = chain(weapons.map(Self::WrapColumns), weapons.map(Self::WrapRows));
        let after = [Self::Repair, Self::Clear, Self::Answer];
        chain([Self::Scan, Self::Boost], wraps).chain(after)
    }
}

/// Which choice a fault is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Attacker,
    Victim,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    Recency,
    Sum,
    Column,
}

impl Tie {
    pub(crate) const ALL: [Self; 3] = [Self::Recency, Self::Sum, Self::Column];
}

/// Which attack a fault is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weapon {
    Laser,
    Bomb,
    Both,
}

/// Whose flags are never cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Kept {
    Everyone,
    Hit,
    Victim,
    Attacker,
}

/// What the last turret does with the turns that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Alone {
    KeepsGaining,
    GainsOnce,
    HitsItself,
    KeepsRepairing,
    Crashes,
}

/// How often each cell of the 3×3 around the victim takes half damage, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blast(pub(crate) [u8; 9]);

impl Blast {
    pub(crate) const TRUE: Self = Self([1, 1, 1, 1, 0, 1, 1, 1, 1]);

    /// The change of row and of column from the victim to a cell of the nine.
    pub(crate) fn offset(index: usize) -> (isize, isize) {
        (index as isize / 3 - 1, index as isize % 3 - 1)
    }

    pub(crate) fn with(mut self, index: usize, hits: u8) -> Self {
        self.0[index] = hits;
        self
    }

    /// The blasts that people write: only the sides, only the corners, nothing, or one cell wrong.
    pub(crate) fn mistaken() -> impl Iterator<Item = Self> {
        let (sides, corners) = ([0, 1, 0, 1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 0, 0, 1, 0, 1]);
        let one_wrong = (0..9).map(|index| Self::TRUE.with(index, 1 - Self::TRUE.0[index]));
        chain([sides, corners, [0; 9]].map(Self), one_wrong)
    }
}
