//! The turret puzzle's rules, its named mistakes, and the faults that are their forms.

use std::sync::LazyLock;

use itertools::iproduct;
use strum::VariantArray;

use super::fault::{Alone, Blast, Fault, Kept, Role, Side, Tie, Weapon};
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::puzzles::kit::direction_orders;
use crate::puzzles::mistakes::{FaultRef, ListedFault, MistakeRef, RuleRef, faults, rules};

rules! {
    Shape: NForM;
    Attacker: AttackerRecencyReversed AttackerSumReversed AttackerColumnReversed SumSkipped
        FirstAttackForgotten RecencyNotKept RecencyCountsAttacks VictimCountsAsAttacker;
    Boost: BoostNotKept BoostMissing DamageBeforeBoost;
    Victim: VictimRecencyReversed VictimSumReversed VictimColumnReversed AttacksItself;
    Laser: LaserDoesNotWrap DirectionOrder PathChosenBackwards AdjacentVictimBombed
        DamageBeforeSearch LaserHitsAttacker LaserHitsVictimTwice;
    Bomb: SplashHitsAttacker SplashShape;
    Broken: NegativeNotBroken;
    Repair: HitFlagsKept AttackerRepaired VictimRepaired SplashedRepaired BrokenRepaired
        RepairMissing;
    Stop: NoStop;
    Limits: #[strum(serialize = "minimum-starts-at-5000")] MinimumStartsAt5000 PathSearchTooSlow;
}

/// Of the many wrong blasts, only those that people write are listed. Any other is measured.
pub(super) static FAULTS: LazyLock<Vec<FaultRef>> = LazyLock::new(|| {
    #[allow(clippy::enum_glob_use, reason = "the table names every variant")]
    use {Fault::*, Role::*, Tie::*, Weapon::Bomb, Weapon::Laser};
    let victim_sum_skipped = (Rule::Victim.to_ref(), Some(Mistake::SumSkipped.to_ref()));
    faults! {
        Mistake::NForM => Side::all().map(WrongSide),
        Mistake::AttackerRecencyReversed => [TieReversed(Attacker, Recency)],
        Mistake::AttackerSumReversed => [TieReversed(Attacker, Sum)],
        Mistake::AttackerColumnReversed => [TieReversed(Attacker, Column)],
        // With no column step, the order of the scan makes the choice either right or reversed.
        Rule::Attacker => [TieSkipped(Attacker, Recency)],
        Mistake::SumSkipped => [TieSkipped(Attacker, Sum), RowForSum(Attacker)],
        Rule::Attacker => [NoTieBreak(Attacker)],
        Mistake::VictimRecencyReversed => [TieReversed(Victim, Recency)],
        Mistake::VictimSumReversed => [TieReversed(Victim, Sum)],
        Mistake::VictimColumnReversed => [TieReversed(Victim, Column)],
        Rule::Victim => [TieSkipped(Victim, Recency)],
        victim_sum_skipped => [TieSkipped(Victim, Sum), RowForSum(Victim)],
        Rule::Victim => [NoTieBreak(Victim)],
        Mistake::SumSkipped => [TieSkipped(Both, Sum), RowForSum(Both)],
        Mistake::FirstAttackForgotten => [FirstAttackForgotten],
        Mistake::RecencyNotKept => [RecencyNotKept],
        Mistake::RecencyCountsAttacks => [RecencyCountsAttacks],
        Mistake::VictimCountsAsAttacker =>
            [false, true].map(|splashed_too| HitCountsAsAttack { splashed_too }),
        Mistake::BoostNotKept => [BoostNotKept],
        Mistake::BoostMissing => [BoostMissing],
        Rule::Boost => [BoostIsArea, BoostOnlyOnce],
        Mistake::DamageBeforeBoost => [DamageBeforeBoost],
        Mistake::AttacksItself => iproduct!([false, true], [Laser, Bomb])
            .map(|(is_stored_late, weapon)| AttacksItself { weapon, is_stored_late }),
        Mistake::DirectionOrder => direction_orders().skip(1).map(DirectionOrder),
        Mistake::PathChosenBackwards =>
            [Direction::ALL, [Left, Up, Right, Down]].map(PathBackwards),
        Mistake::LaserDoesNotWrap => [LaserDoesNotWrap],
        Mistake::AdjacentVictimBombed => [AdjacentVictimBombed],
        Mistake::DamageBeforeSearch => [DamageBeforeSearch],
        Mistake::LaserHitsAttacker => [LaserHitsAttacker],
        Mistake::LaserHitsVictimTwice => [LaserHitsVictimTwice],
        Rule::Laser => [LaserCrossesBroken, AlwaysBombs, HalfRoundedUp(Laser), FullSplash(Laser)],
        Mistake::SplashedRepaired => [SplashedRepaired(Laser)],
        Rule::Bomb => [HalfRoundedUp(Bomb), FullSplash(Bomb)],
        Mistake::SplashedRepaired => [Bomb, Weapon::Both].map(SplashedRepaired),
        Rule::Laser => [HalfRoundedUp(Weapon::Both), FullSplash(Weapon::Both)],
        Rule::Laser => [HalfRoundedToEven(Laser), HalfBeforeBoost(Laser)],
        Rule::Bomb => [HalfRoundedToEven(Bomb), HalfBeforeBoost(Bomb)],
        Mistake::SplashHitsAttacker =>
            [false, true].map(|only_across_edge| SplashHitsAttacker { only_across_edge }),
        Mistake::SplashShape => Blast::mistaken().map(Splash),
        Mistake::SplashShape => [SplashDoesNotWrap, SplashAroundAttacker],
        Mistake::NegativeNotBroken =>
            [true, false].map(|only_for_laser| NegativeNotBroken { only_for_laser }),
        Mistake::NegativeNotBroken => [BombSinksBroken, NegativePlaysUncounted],
        Rule::Broken => [ZeroNotBroken],
        Mistake::HitFlagsKept => Kept::VARIANTS.iter().copied().map(FlagsKept),
        Mistake::AttackerRepaired => [AttackerRepaired],
        Mistake::VictimRepaired => [VictimRepaired],
        Mistake::BrokenRepaired => [BrokenRepaired],
        Mistake::RepairMissing => [RepairMissing],
        Rule::Boost => [-1, 1, -2, 2].map(BoostOffBy),
        Rule::Repair => [RepairedTwice],
        Mistake::NoStop => Alone::VARIANTS.iter().copied().map(NoStop),
        Rule::Stop => [StopsAtTwo, ExtraTurns(1), ExtraTurns(-1)],
        Mistake::MinimumStartsAt5000 => [MinimumStartsAt5000],
    }
});

/// The laser's searches with a stack. On a sparse board each gives the same path as some direction
/// order.
pub(super) static DETOURS: LazyLock<Vec<FaultRef>> =
    LazyLock::new(|| faults! { Rule::Laser => direction_orders().map(Fault::PathByStack), });

/// In a short game, this breaks ties as a count of attacks does.
pub(super) static COUNTDOWN: LazyLock<Vec<FaultRef>> =
    LazyLock::new(|| faults! { Rule::Attacker => [Fault::RecencyCountsDown], });

/// These break a tie as a reversed recency does, unless both turrets have attacked.
pub(super) static LIKE_REVERSED_RECENCY: LazyLock<[Vec<FaultRef>; 2]> = LazyLock::new(|| {
    [
        faults! { Rule::Attacker => [Fault::NeverIsLatest(Role::Attacker), Fault::FewestIsLatest(Role::Attacker)], },
        faults! { Rule::Victim => [Fault::NeverIsLatest(Role::Victim), Fault::FewestIsLatest(Role::Victim)], },
    ]
});

/// On many ties, one of these chooses as a reversed sum or column does.
pub(super) static SCAN_ORDERS: LazyLock<[Vec<FaultRef>; 2]> = LazyLock::new(|| {
    let orders = |role| {
        let pairs = iproduct!([Right, Left], [Down, Up]);
        let pairs = pairs.flat_map(|(one, other)| [(one, other), (other, one)]);
        pairs.map(move |(inner, outer)| Fault::ScanOrder(role, inner, outer))
    };
    [
        faults! { Rule::Attacker => orders(Role::Attacker), },
        faults! { Rule::Victim => orders(Role::Victim), },
    ]
});
