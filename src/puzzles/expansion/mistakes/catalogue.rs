//! The expansion game's rules, its named mistakes, and the faults that are their forms.

use strum::VariantArray;

use super::fault::{Bound, Cap, Fault, Metric, Pick, Ray};
use crate::puzzles::kit::direction_orders;
use crate::puzzles::mistakes::{FaultRef, ListedFault, MistakeRef, RuleRef, faults, rules};

rules! {
    Order: ScanOrder ReverseOrder;
    Reach: StraightLines DepthFirst SpeedCapped SpeedIgnored OneStepTooFar;
    Together: CastleByCastle OneCastle;
    Blocking: StaticDistances;
    End: WaitsForFullBoard EndsWhenOneIsStuck;
    Limits: LoopsSTimes RescansBoard;
}

pub(super) fn faults() -> Vec<FaultRef> {
    #[allow(clippy::enum_glob_use, reason = "the table names every variant")]
    use Fault::*;
    let caps = [Cap::LongerSide, Cap::BothSides];
    let players = [None, Some(Pick::First), Some(Pick::Last)];
    faults! {
        Mistake::ScanOrder => [ScanOrder],
        Mistake::ReverseOrder => [ReverseOrder],
        Rule::Order => [FastestFirst, WavesInterleaved],
        Mistake::StraightLines => Ray::VARIANTS.iter().copied().map(StraightLines),
        Mistake::DepthFirst => direction_orders().map(Bound::Depth).map(DepthFirst),
        Mistake::DepthFirst => [DepthFirst(Bound::Manhattan)],
        Mistake::SpeedCapped => caps.map(SpeedCapped),
        Mistake::SpeedIgnored => [SpeedIgnored],
        Mistake::OneStepTooFar => [ExtraSteps(1)],
        Rule::Reach => [ExtraSteps(-1), Diagonals, EdgesWrap],
        Mistake::CastleByCastle => [false, true].map(|rescanned| CastleByCastle { rescanned }),
        Mistake::OneCastle => [Pick::Last, Pick::First].map(OneCastle),
        Mistake::StaticDistances => [Metric::RoundCastles, Metric::RoundWalls].map(StaticDistances),
        Rule::Blocking => [ThroughCastles, ThroughWalls],
        Mistake::WaitsForFullBoard => [WaitsForFullBoard],
        Mistake::EndsWhenOneIsStuck => [EndsAtIdleMove],
        Rule::Blocking => [WallsClaimed],
        Rule::End => [OneRound],
        Mistake::EndsWhenOneIsStuck => players.map(EndsWhenStuck),
        Mistake::EndsWhenOneIsStuck => players.map(EndsWhenSpent),
        Rule::End => caps.map(RoundsCapped),
    }
}
