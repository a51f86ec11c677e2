//! The details in which programs with the same turret mistake differ.

/// Where N and M are mixed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub(crate) const ALL: [Self; 11] = [
        Self::Scan,
        Self::Boost,
        Self::WrapColumns(Weapon::Laser),
        Self::WrapColumns(Weapon::Bomb),
        Self::WrapColumns(Weapon::Both),
        Self::WrapRows(Weapon::Laser),
        Self::WrapRows(Weapon::Bomb),
        Self::WrapRows(Weapon::Both),
        Self::Repair,
        Self::Clear,
        Self::Answer,
    ];
}

/// Which choice a fault is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Attacker,
    Victim,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tie {
    Recency,
    Sum,
    Column,
}

impl Tie {
    pub(crate) const ALL: [Self; 3] = [Self::Recency, Self::Sum, Self::Column];
}

/// Which attack a fault is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weapon {
    Laser,
    Bomb,
    Both,
}

/// Whose flags are never cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kept {
    Everyone,
    Hit,
    Victim,
    Attacker,
}

/// What the last turret does with the turns that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Alone {
    KeepsGaining,
    GainsOnce,
    HitsItself,
    KeepsRepairing,
    Crashes,
}

impl Alone {
    pub(crate) const ALL: [Self; 5] = [
        Self::KeepsGaining,
        Self::GainsOnce,
        Self::HitsItself,
        Self::KeepsRepairing,
        Self::Crashes,
    ];
}

/// How often each cell of the 3×3 around the victim takes half damage, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// Four neighbours either way, none, the victim as well, and each seven.
    pub(crate) fn mistaken() -> impl Iterator<Item = Self> {
        let whole = [
            [0, 1, 0, 1, 0, 1, 0, 1, 0],
            [1, 0, 1, 0, 0, 0, 1, 0, 1],
            [0; 9],
        ]
        .map(Self);
        whole
            .into_iter()
            .chain((0..9).map(|index| Self::TRUE.with(index, 1 - Self::TRUE.0[index])))
    }
}
