//! How programs get the turret puzzle wrong, and the cases that show it.

mod blast;
mod cases;
mod catalogue;
mod divergence;
pub(crate) mod fault;
mod game;
mod triggers;

use std::ops::ControlFlow::Continue;
use std::sync::LazyLock;

pub(super) use cases::suite;
pub(crate) use catalogue::{Mistake, Rule};
pub(crate) use fault::Fault;
pub(crate) use game::play;
use strum::VariantArray;

use super::TurretCase;
use crate::grid::Grid;
use crate::puzzles::CaseRef;
use crate::puzzles::kit::mapped;
use crate::puzzles::mistakes::{
    self, Explanation, Failure, FaultRef, FoundBy, Model, Prediction, RuleRef,
};
use crate::puzzles::testing::Catalogue;
use crate::random::Random;

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue {
    rules: Rule::VARIANTS.iter().map(|rule| rule.to_ref()).collect(),
    mistakes: Mistake::VARIANTS
        .iter()
        .map(|mistake| mistake.to_ref())
        .collect(),
    faults: catalogue::FAULTS.clone(),
    tolerated: Vec::new(),
    rare: Some(cases::long_lasers()),
    triggers: triggers::all(),
    measurement: Some(blast::measurement()),
    probes: Some(cases::probes),
});

impl mistakes::Fault for Fault {
    fn variant(&self) -> &'static str {
        self.into()
    }

    fn found_by(&self) -> FoundBy {
        use fault::{Alone, Role, Weapon};
        match self {
            Self::WrongSide(_) | Self::NoStop(Alone::Crashes) | Self::MinimumStartsAt5000 => {
                FoundBy::Trigger
            }
            Self::TieSkipped(Role::Both, _)
            | Self::RowForSum(Role::Both)
            | Self::HalfRoundedUp(Weapon::Both)
            | Self::FullSplash(Weapon::Both) => FoundBy::Halves,
            _ => FoundBy::Answers,
        }
    }

    fn look_alikes(&self) -> &'static [FaultRef] {
        match self {
            Self::DirectionOrder(_) | Self::PathBackwards(_) | Self::PathByStack(_) => {
                &catalogue::DETOURS
            }
            Self::RecencyCountsAttacks => &catalogue::COUNTDOWN,
            Self::TieReversed(role, fault::Tie::Recency) => {
                &catalogue::LIKE_REVERSED_RECENCY[usize::from(*role == fault::Role::Victim)]
            }
            Self::TieReversed(role, _) => {
                &catalogue::SCAN_ORDERS[usize::from(*role == fault::Role::Victim)]
            }
            _ => &[],
        }
    }

    fn also_breaks(&self) -> Option<RuleRef> {
        match self {
            // Both choices read the same record of attacks.
            Self::FirstAttackForgotten
            | Self::RecencyNotKept
            | Self::RecencyCountsAttacks
            | Self::RecencyCountsDown
            | Self::HitCountsAsAttack { .. } => Some(Rule::Victim.to_ref()),
            _ => None,
        }
    }

    fn is_reshaped_by(&self, other: FaultRef) -> bool {
        use fault::{Role, Tie};
        match (*self, other.downcast()) {
            // Together they are only some order of scanning the board.
            (
                Self::TieReversed(role, Tie::Sum | Tie::Column),
                Some(Self::RowForSum(other) | Self::TieSkipped(other, Tie::Sum)),
            ) => other == role || other == Role::Both,
            (Self::DirectionOrder(_), Some(Self::PathBackwards(_))) => true,
            _ => false,
        }
    }

    fn is_seen_directly(&self) -> bool {
        matches!(
            self,
            Self::AttacksItself { .. }
                | Self::SplashHitsAttacker { .. }
                | Self::AttackerRepaired
                | Self::VictimRepaired
                | Self::BrokenRepaired
        )
    }

    fn json_field(&self) -> Option<(&'static str, serde_json::Value)> {
        let Self::Splash(blast) = self else {
            return None;
        };
        Some(("blast", blast.0.chunks(3).collect()))
    }
}

impl Model for TurretCase {
    fn predict(&self, faults: &[FaultRef]) -> Prediction {
        play(self, faults, |_, _| Continue(()))
    }

    fn last_board(&self, faults: &[FaultRef]) -> Grid<i64> {
        let mut last = mapped(self.powers(), i64::from);
        play(self, faults, |_, game| {
            last = mapped(&game.powers, |power| power.max(0));
            Continue(())
        });
        last
    }

    fn first_wrong_turn(&self, faults: &[FaultRef]) -> Option<u32> {
        divergence::first_wrong_turn(self, faults)
    }

    fn varied(&self, random: &mut Random) -> Option<CaseRef> {
        cases::varied(self, random)
    }

    fn explain(&self, failure: &Failure) -> Option<Explanation> {
        divergence::explain(self, failure)
    }
}
