//! The rules by which `compare` reads an expansion program's debug output.
//!
//! A cell's value is `EMPTY`, `WALL` or a player's number.

mod grids;
mod steps;
mod wording;

use std::ops::ControlFlow::Continue;

use super::mistakes::play;
use super::{ExpansionCase, Land};
use crate::puzzles::Moment;
use crate::puzzles::logs::{BoardHash, Budget, FaultRules, PrintWatch, Schedule};
use crate::puzzles::mistakes::{FaultRef, Prediction};

const EMPTY: i32 = 0;
const WALL: i32 = -1;

fn value(land: Land) -> i32 {
    match land {
        Land::Empty => EMPTY,
        Land::Wall => WALL,
        Land::Castle(player) => player.into(),
    }
}

impl FaultRules for ExpansionCase {
    fn print(
        &self,
        faults: &[FaultRef],
        when: Schedule,
        budget: &Budget,
        watch: PrintWatch,
    ) -> Prediction {
        play(self, faults, |moment, game| {
            let points = match moment {
                Moment::Start => return Continue(()),
                Moment::Step { wave: Some(_), .. } => Schedule::WAVE,
                Moment::Step { part, .. } if game.order.last() != Some(&part) => Schedule::PART,
                Moment::Step { .. } => Schedule::PART.and(Schedule::TURN),
                Moment::End => Schedule::ONLY_AT_END,
            };
            if moment != Moment::End && !when.overlaps(points) {
                return Continue(());
            }
            budget.spend(self.size().area())?;
            let cells = game.board.values().iter().copied().map(value);
            watch(points, BoardHash::of(cells))
        })
    }
}
