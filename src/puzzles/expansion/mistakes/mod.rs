//! How programs get the expansion game wrong, and the cases that show it.

mod cases;
mod catalogue;
mod divergence;
pub(crate) mod fault;
mod game;

use std::ops::ControlFlow::Continue;
use std::sync::LazyLock;

pub(super) use cases::suite;
pub(crate) use catalogue::{Mistake, Rule};
pub(crate) use fault::Fault;
pub(crate) use game::play;
use strum::VariantArray;

use super::{ExpansionCase, judge};
use crate::grid::Grid;
use crate::puzzles::kit::mapped;
use crate::puzzles::mistakes::{self, Explanation, Failure, FaultRef, FoundBy, Model, Prediction};
use crate::puzzles::testing::Catalogue;
use crate::puzzles::{Case as _, CaseRef};
use crate::random::Random;

pub(super) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue {
    rules: Rule::VARIANTS.iter().map(|rule| rule.to_ref()).collect(),
    mistakes: Mistake::VARIANTS
        .iter()
        .map(|mistake| mistake.to_ref())
        .collect(),
    faults: catalogue::faults(),
    triggers: cases::triggers(),
    tolerated: vec![Mistake::SpeedCapped.to_ref()],
    probes: Some(cases::probes),
    ..Catalogue::default()
});

impl mistakes::Fault for Fault {
    fn variant(&self) -> &'static str {
        self.into()
    }

    fn found_by(&self) -> FoundBy {
        match self {
            Self::WaitsForFullBoard => FoundBy::Trigger,
            _ => FoundBy::Answers,
        }
    }
}

impl Model for ExpansionCase {
    fn predict(&self, faults: &[FaultRef]) -> Prediction {
        play(self, faults, |_, _| Continue(()))
    }

    fn last_board(&self, faults: &[FaultRef]) -> Grid<i64> {
        mapped(&game::last_board(self, faults), judge::number)
    }

    fn varied(&self, random: &mut Random) -> Option<CaseRef> {
        cases::varied(self, random)
    }

    fn has_huge_count(&self) -> bool {
        self.speeds()
            .iter()
            .any(|&speed| speed >= cases::HUGE_SPEED)
    }

    fn explain(&self, failure: &Failure) -> Option<Explanation> {
        (!self.is_large()).then(|| divergence::explain(self, failure))?
    }
}
