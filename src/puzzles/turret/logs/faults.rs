//! The boards that a faulty turret program prints, and a quick way to rule most faults out.

use std::ops::ControlFlow::{Break, Continue};

use super::points;
use crate::grid::Cell;
use crate::puzzles::Moment;
use crate::puzzles::logs::{
    BoardHash, Budget, Evidence, FaultFilter, FaultRules, PrintWatch, Schedule,
};
use crate::puzzles::mistakes::{FaultRef, Prediction};
use crate::puzzles::turret::mistakes::fault::Side;
use crate::puzzles::turret::mistakes::{CATALOGUE, Fault, Rule, play};
use crate::puzzles::turret::{Engine, Phase, Turn, TurretCase};

/// The work of playing a turn, for each cell. The budget then covers five of the judge's longest
/// games.
const TURN_WORK: usize = 40;

impl FaultRules for TurretCase {
    fn print(
        &self,
        faults: &[FaultRef],
        when: Schedule,
        budget: &Budget,
        watch: PrintWatch,
    ) -> Prediction {
        play(self, faults, |moment, game| {
            let phase = Phase::at(moment).map(|(_, phase)| phase);
            if phase == Some(Phase::Attacker) {
                budget.spend(self.size().area() * TURN_WORK)?;
            }
            let points = match phase.and_then(|phase| points(phase, game.by_laser)) {
                Some(points) if when.overlaps(points) => points,
                None if moment == Moment::End => Schedule::ONLY_AT_END,
                _ => return Continue(()),
            };
            let printed = |&power: &i64| power.clamp(0, i32::MAX.into()) as i32;
            watch(
                points,
                BoardHash::of(game.powers.values().iter().map(printed)),
            )
        })
    }

    fn fault_filter<'a>(
        &'a self,
        log: &'a Evidence,
        budget: &'a Budget,
    ) -> Option<FaultFilter<'a>> {
        let size = self.size();
        // With no board on the way, every fault has to be played to the end.
        let whole_games = CATALOGUE.faults.len() * log.turns as usize * size.area() * TURN_WORK;
        if log.schedule == Schedule::ONLY_AT_END && whole_games > Budget::TOTAL {
            return None;
        }
        let wrong_turn = WrongTurn::find(self, log);
        Some(Box::new(move |fault| {
            if size.rows == size.cols && fault.rule == Rule::Shape.to_ref() {
                false
            } else if log.all_right && log.schedule.shows_every_turn() {
                // Only the ending is left to get wrong.
                let plays_on = fault.rule == Rule::Stop.to_ref() && log.turns < self.turns();
                plays_on || fault.downcast() == Some(Fault::WrongSide(Side::Answer))
            } else {
                wrong_turn
                    .as_ref()
                    .is_none_or(|turn| turn.allows(fault, log, budget))
            }
        }))
    }
}

/// A turn that began on the right board and ended on a wrong one. Most faults can be ruled out on
/// this turn alone, which saves playing each of them through the hundreds of turns before.
struct WrongTurn {
    /// The turn as a case of its own, unless forgetting who attacked when changes its attacker or
    /// victim.
    alone: Option<TurretCase>,
    /// There was a tie, and the wrong board does not show the true attacker hitting the true
    /// victim.
    may_choose_wrongly: bool,
    has_broken: bool,
}

impl WrongTurn {
    fn find(case: &TurretCase, log: &Evidence) -> Option<Self> {
        // If the end of each turn is not printed, a repair may have gone wrong unseen.
        let (number, cells) = log.wrong.filter(|_| log.schedule.shows_every_turn())?;
        let mut engine = Engine::new(case);
        let turn = std::iter::from_fn(|| engine.step()).find(|turn| turn.number == number)?;
        // There may be right boards within the turn, so its start need only be among the last few.
        let start = BoardHash::of(turn.before.values().iter().map(|&power| power as i32));
        let mut recent = log.hashes.iter().rev().skip(1).take(Phase::ALL.len());
        recent.find(|&&hash| hash == start)?;

        let pair = |turn: &Turn| (turn.attacker(), turn.victim());
        let alone = TurretCase::from_grid(turn.before.clone(), 1).ok()?;
        let chooses_alike = Engine::new(&alone).step().as_ref().map(pair) == Some(pair(&turn));
        let has_tie = !(turn.weakest.tied.is_empty() && turn.strongest.tied.is_empty());
        let printed = |cell: Cell| cells[cell.row * case.size().cols + cell.col];
        let is_shown = [turn.boost, turn.strike]
            .map(|change| change.sum() > 0 && printed(change.cell) == change.sum());
        let had_broken = turn.before.values().contains(&0);
        Some(Self {
            alone: chooses_alike.then_some(alone),
            may_choose_wrongly: has_tie && is_shown.contains(&false),
            has_broken: had_broken || cells.contains(&0) || turn.strike.after() == 0,
        })
    }

    fn allows(&self, fault: FaultRef, log: &Evidence, budget: &Budget) -> bool {
        let is_in = |rules: [Rule; 2]| rules.map(Rule::to_ref).contains(&fault.rule);
        let gives_the_wrong_board = |alone: &TurretCase| {
            let is_wrong = |hash| log.hashes.last() == Some(&hash);
            let stop = &mut |_, hash| {
                if is_wrong(hash) {
                    Break(())
                } else {
                    Continue(())
                }
            };
            alone.print(&[fault], log.schedule, budget, stop) == Prediction::Stopped
        };
        match fault.downcast() {
            Some(Fault::AttacksItself { .. }) => true,
            _ if is_in([Rule::Attacker, Rule::Victim]) => self.may_choose_wrongly,
            _ if is_in([Rule::Stop, Rule::Limits]) => false,
            // These depend on earlier turns.
            Some(Fault::NegativeNotBroken { .. } | Fault::NegativePlaysUncounted) => {
                self.has_broken
            }
            Some(
                Fault::BombSinksBroken
                | Fault::FlagsKept(_)
                | Fault::WrongSide(Side::Scan | Side::Clear),
            ) => true,
            _ => self.alone.as_ref().is_none_or(gives_the_wrong_board),
        }
    }
}
