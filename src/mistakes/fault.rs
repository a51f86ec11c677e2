//! The switches of the model: each exact way of breaking a rule.

use std::sync::LazyLock;

use super::expansion::{Bound, Cap, Line, Metric, Pick};
use super::turret::{Alone, Blast, Kept, Role, Side, Tie, Weapon};
use super::{Mistake, Rule};
use crate::grid::Direction;
use crate::puzzle::Kind;

/// The order in which a search tries the four directions.
pub(crate) type Order = [Direction; 4];

/// One form of a mistake, or a look-alike with no name, which keeps a near miss from being given a wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fault {
    WrongSide(Side),
    TieReversed(Role, Tie),
    TieSkipped(Role, Tie),
    /// Ties go by row and then by column, as in a scan of the board.
    RowForSum(Role),
    /// The first turret of the right power in reading order is chosen.
    NoTieBreak(Role),
    /// A turret further down the line is chosen, in one turn or in all. It stands for any wrong choice, and is not listed.
    RunnerUp {
        role: Role,
        place: u8,
        turn: Option<u32>,
    },
    FirstAttackForgotten,
    RecencyNotKept,
    RecencyCountsAttacks,
    HitCountsAsAttack {
        splashed_too: bool,
    },
    BoostNotKept,
    BoostMissing,
    BoostIsArea,
    BoostOffBy(i8),
    BoostOnlyOnce,
    DamageBeforeBoost,
    AttacksItself(Weapon),
    LaserDoesNotWrap,
    DirectionOrder(Order),
    PathBackwards(Order),
    /// The search takes from the wrong end of its queue, so the path need not be a shortest one. It is not listed.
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

    ScanOrder,
    ReverseOrder,
    FastestFirst,
    /// The players take turns wave by wave within a round.
    WavesInterleaved,
    StraightLines(Line),
    DepthFirst(Bound),
    SpeedCapped(Cap),
    SpeedIgnored,
    ExtraSteps(i8),
    Diagonals,
    EdgesWrap,
    CastleByCastle {
        rescanned: bool,
    },
    OneCastle(Pick),
    StaticDistances(Metric),
    ThroughCastles,
    ThroughWalls,
    WallsClaimed,
    WaitsForFullBoard,
    /// The game ends after a round in which this player, or with none any player, claimed nothing.
    EndsWhenStuck(Option<Pick>),
    /// The same, but as soon as the player's queue is empty, which can be a round sooner.
    EndsWhenSpent(Option<Pick>),
    /// The game ends in the middle of a round, at the first move that claims nothing.
    EndsAtIdleMove,
    RoundsCapped(Cap),
    OneRound,
}

impl Fault {
    /// Every fault of a puzzle. Of the many blasts, only those that people write are listed.
    pub(crate) fn all(kind: Kind) -> &'static [Self] {
        static TURRET: LazyLock<Vec<Fault>> = LazyLock::new(turret_faults);
        static EXPANSION: LazyLock<Vec<Fault>> = LazyLock::new(expansion_faults);
        match kind {
            Kind::Turret => &TURRET,
            Kind::Expansion => &EXPANSION,
        }
    }

    /// The laser's searches with a stack. On a sparse board each passes for a direction order.
    pub(crate) fn detours() -> impl Iterator<Item = Self> {
        orders().map(Self::PathByStack)
    }

    pub(crate) fn picks_another_path(self) -> bool {
        matches!(
            self,
            Self::DirectionOrder(_) | Self::PathBackwards(_) | Self::PathByStack(_)
        )
    }

    pub(crate) fn mistake(self) -> Option<Mistake> {
        self.identity().ok()
    }

    pub(crate) fn rule(self) -> Rule {
        match self {
            Self::TieSkipped(Role::Victim, _) | Self::RowForSum(Role::Victim) => Rule::Victim,
            _ => self.identity().map_or_else(|rule| rule, Mistake::rule),
        }
    }

    /// The mistake that this is a form of, or else the rule that it breaks.
    fn identity(self) -> Result<Mistake, Rule> {
        Ok(match self {
            Self::WrongSide(_) => Mistake::NForM,
            Self::TieReversed(Role::Victim, Tie::Recency) => Mistake::VictimRecencyReversed,
            Self::TieReversed(Role::Victim, Tie::Sum) => Mistake::VictimSumReversed,
            Self::TieReversed(Role::Victim, Tie::Column) => Mistake::VictimColumnReversed,
            Self::TieReversed(_, Tie::Recency) => Mistake::AttackerRecencyReversed,
            Self::TieReversed(_, Tie::Sum) => Mistake::AttackerSumReversed,
            Self::TieReversed(_, Tie::Column) => Mistake::AttackerColumnReversed,
            Self::TieSkipped(_, Tie::Sum) | Self::RowForSum(_) => Mistake::SumSkipped,
            Self::TieSkipped(Role::Victim, _)
            | Self::NoTieBreak(Role::Victim)
            | Self::RunnerUp {
                role: Role::Victim, ..
            } => return Err(Rule::Victim),
            Self::TieSkipped(..) | Self::NoTieBreak(_) | Self::RunnerUp { .. } => {
                return Err(Rule::Attacker);
            }

            Self::FirstAttackForgotten => Mistake::FirstAttackForgotten,
            Self::RecencyNotKept => Mistake::RecencyNotKept,
            Self::RecencyCountsAttacks => Mistake::RecencyCountsAttacks,
            Self::HitCountsAsAttack { .. } => Mistake::VictimCountsAsAttacker,
            Self::BoostNotKept => Mistake::BoostNotKept,
            Self::BoostMissing => Mistake::BoostMissing,
            Self::BoostIsArea | Self::BoostOffBy(_) | Self::BoostOnlyOnce => {
                return Err(Rule::Boost);
            }
            Self::DamageBeforeBoost => Mistake::DamageBeforeBoost,
            Self::AttacksItself(_) => Mistake::AttacksItself,
            Self::LaserDoesNotWrap => Mistake::LaserDoesNotWrap,
            Self::DirectionOrder(_) => Mistake::DirectionOrder,
            Self::PathBackwards(_) => Mistake::PathChosenBackwards,
            Self::AdjacentVictimBombed => Mistake::AdjacentVictimBombed,
            Self::DamageBeforeSearch => Mistake::DamageBeforeSearch,
            Self::LaserHitsAttacker => Mistake::LaserHitsAttacker,
            Self::LaserHitsVictimTwice => Mistake::LaserHitsVictimTwice,
            Self::HalfRoundedUp(weapon)
            | Self::HalfRoundedToEven(weapon)
            | Self::HalfBeforeBoost(weapon)
            | Self::FullSplash(weapon) => {
                return Err(if weapon == Weapon::Bomb {
                    Rule::Bomb
                } else {
                    Rule::Laser
                });
            }
            Self::LaserCrossesBroken | Self::AlwaysBombs | Self::PathByStack(_) => {
                return Err(Rule::Laser);
            }
            Self::SplashHitsAttacker { .. } => Mistake::SplashHitsAttacker,
            Self::Splash(_) | Self::SplashDoesNotWrap | Self::SplashAroundAttacker => {
                Mistake::SplashShape
            }
            Self::NegativeNotBroken { .. } | Self::BombSinksBroken => Mistake::NegativeNotBroken,
            Self::ZeroNotBroken => return Err(Rule::Broken),
            Self::FlagsKept(_) => Mistake::HitFlagsKept,
            Self::AttackerRepaired => Mistake::AttackerRepaired,
            Self::VictimRepaired => Mistake::VictimRepaired,
            Self::SplashedRepaired(_) => Mistake::SplashedRepaired,
            Self::BrokenRepaired => Mistake::BrokenRepaired,
            Self::RepairMissing => Mistake::RepairMissing,
            Self::RepairedTwice => return Err(Rule::Repair),
            Self::NoStop(_) => Mistake::NoStop,
            Self::StopsAtTwo | Self::ExtraTurns(_) => return Err(Rule::Stop),
            Self::MinimumStartsAt5000 => Mistake::MinimumStartsAt5000,
            Self::ScanOrder => Mistake::ScanOrder,
            Self::ReverseOrder => Mistake::ReverseOrder,
            Self::FastestFirst | Self::WavesInterleaved => return Err(Rule::Order),
            Self::StraightLines(_) => Mistake::StraightLines,
            Self::DepthFirst(_) => Mistake::DepthFirst,
            Self::SpeedCapped(_) => Mistake::SpeedCapped,
            Self::SpeedIgnored => Mistake::SpeedIgnored,
            Self::ExtraSteps(1) => Mistake::OneStepTooFar,
            Self::ExtraSteps(_) | Self::Diagonals | Self::EdgesWrap => return Err(Rule::Reach),
            Self::CastleByCastle { .. } => Mistake::CastleByCastle,
            Self::OneCastle(_) => Mistake::OneCastle,
            Self::StaticDistances(_) => Mistake::StaticDistances,
            Self::ThroughCastles | Self::ThroughWalls | Self::WallsClaimed => {
                return Err(Rule::Blocking);
            }
            Self::WaitsForFullBoard => Mistake::WaitsForFullBoard,
            Self::EndsWhenStuck(_) | Self::EndsWhenSpent(_) | Self::EndsAtIdleMove => {
                Mistake::EndsWhenOneIsStuck
            }
            Self::RoundsCapped(_) | Self::OneRound => return Err(Rule::End),
        })
    }
}

/// All 24, the laser's own first.
fn orders() -> impl Iterator<Item = Order> {
    let orders =
        (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Direction::ALL[code >> shift & 3]));
    orders.filter(|order| {
        Direction::ALL
            .iter()
            .all(|direction| order.contains(direction))
    })
}

fn turret_faults() -> Vec<Fault> {
    use Direction::{Down, Left, Right, Up};
    let mut faults = Side::ALL.map(Fault::WrongSide).to_vec();
    for role in [Role::Attacker, Role::Victim] {
        faults.extend(Tie::ALL.map(|tie| Fault::TieReversed(role, tie)));
        // With no column step, the order of the scan makes the choice either right or reversed.
        faults.extend([Tie::Recency, Tie::Sum].map(|tie| Fault::TieSkipped(role, tie)));
        faults.extend([Fault::RowForSum(role), Fault::NoTieBreak(role)]);
    }
    faults.extend([
        Fault::TieSkipped(Role::Both, Tie::Sum),
        Fault::RowForSum(Role::Both),
    ]);
    faults.extend([
        Fault::FirstAttackForgotten,
        Fault::RecencyNotKept,
        Fault::RecencyCountsAttacks,
    ]);
    faults.extend([false, true].map(|splashed_too| Fault::HitCountsAsAttack { splashed_too }));
    faults.extend([
        Fault::BoostNotKept,
        Fault::BoostMissing,
        Fault::BoostIsArea,
        Fault::BoostOnlyOnce,
    ]);
    faults.extend([
        Fault::DamageBeforeBoost,
        Fault::AttacksItself(Weapon::Laser),
        Fault::AttacksItself(Weapon::Bomb),
    ]);
    faults.extend(orders().skip(1).map(Fault::DirectionOrder));
    faults.extend([Direction::ALL, [Left, Up, Right, Down]].map(Fault::PathBackwards));
    faults.extend([
        Fault::LaserDoesNotWrap,
        Fault::AdjacentVictimBombed,
        Fault::DamageBeforeSearch,
    ]);
    faults.extend([Fault::LaserHitsAttacker, Fault::LaserHitsVictimTwice]);
    faults.extend([Fault::LaserCrossesBroken, Fault::AlwaysBombs]);
    for weapon in [Weapon::Laser, Weapon::Bomb, Weapon::Both] {
        faults.extend([
            Fault::HalfRoundedUp(weapon),
            Fault::FullSplash(weapon),
            Fault::SplashedRepaired(weapon),
        ]);
    }
    for weapon in [Weapon::Laser, Weapon::Bomb] {
        faults.extend([
            Fault::HalfRoundedToEven(weapon),
            Fault::HalfBeforeBoost(weapon),
        ]);
    }
    faults.extend(
        [false, true].map(|only_across_edge| Fault::SplashHitsAttacker { only_across_edge }),
    );
    faults.extend(Blast::mistaken().map(Fault::Splash));
    faults.extend([Fault::SplashDoesNotWrap, Fault::SplashAroundAttacker]);
    faults.extend([true, false].map(|only_for_laser| Fault::NegativeNotBroken { only_for_laser }));
    faults.extend([Fault::BombSinksBroken, Fault::ZeroNotBroken]);
    faults.extend([Kept::Everyone, Kept::Hit, Kept::Victim, Kept::Attacker].map(Fault::FlagsKept));
    faults.extend([
        Fault::AttackerRepaired,
        Fault::VictimRepaired,
        Fault::BrokenRepaired,
        Fault::RepairMissing,
    ]);
    faults.extend(
        [-1, 1, -2, 2]
            .map(Fault::BoostOffBy)
            .into_iter()
            .chain([Fault::RepairedTwice]),
    );
    faults.extend(Alone::ALL.map(Fault::NoStop));
    faults.extend([
        Fault::StopsAtTwo,
        Fault::ExtraTurns(1),
        Fault::ExtraTurns(-1),
        Fault::MinimumStartsAt5000,
    ]);
    faults
}

fn expansion_faults() -> Vec<Fault> {
    let mut faults = vec![
        Fault::ScanOrder,
        Fault::ReverseOrder,
        Fault::FastestFirst,
        Fault::WavesInterleaved,
    ];
    faults.extend(
        [
            Line::Stops,
            Line::CrossesOwn,
            Line::CrossesCastles,
            Line::CrossesAll,
        ]
        .map(Fault::StraightLines),
    );
    faults.extend(
        orders()
            .map(Bound::Depth)
            .chain([Bound::Manhattan])
            .map(Fault::DepthFirst),
    );
    faults.extend([Cap::LongerSide, Cap::BothSides].map(Fault::SpeedCapped));
    faults.extend([
        Fault::SpeedIgnored,
        Fault::ExtraSteps(1),
        Fault::ExtraSteps(-1),
    ]);
    faults.extend([Fault::Diagonals, Fault::EdgesWrap]);
    faults.extend([false, true].map(|rescanned| Fault::CastleByCastle { rescanned }));
    faults.extend([Pick::Last, Pick::First].map(Fault::OneCastle));
    faults.extend([Metric::RoundCastles, Metric::RoundWalls].map(Fault::StaticDistances));
    faults.extend([
        Fault::ThroughCastles,
        Fault::ThroughWalls,
        Fault::WaitsForFullBoard,
        Fault::EndsAtIdleMove,
    ]);
    faults.extend([Fault::WallsClaimed, Fault::OneRound]);
    faults.extend([None, Some(Pick::First), Some(Pick::Last)].map(Fault::EndsWhenStuck));
    faults.extend([None, Some(Pick::First), Some(Pick::Last)].map(Fault::EndsWhenSpent));
    faults.extend([Cap::LongerSide, Cap::BothSides].map(Fault::RoundsCapped));
    faults
}
