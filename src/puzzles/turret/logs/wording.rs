//! What `compare` says of a turret game.

use super::{BOMB, BOOST, LASER};
use crate::grid::Cell;
use crate::puzzles::Moment;
use crate::puzzles::logs::{BoardExplanation, Schedule, Wording, WrongBoard};
use crate::puzzles::turret::{Engine, Phase, Turn, TurretCase, explain};
use crate::view::{Message, ToMessage, msg};

impl Wording for TurretCase {
    fn describe_step(&self, turn: u32, part: u8, _: Option<u32>) -> Message {
        let phase = Phase::ALL[usize::from(part) - 1].id();
        msg!("compare-at-phase", turn, phase)
    }

    fn describe_points(&self, schedule: Schedule) -> Vec<Message> {
        let boost = schedule
            .overlaps(BOOST)
            .then(|| msg!("compare-point-boost"));
        let attack = match (schedule.overlaps(LASER), schedule.overlaps(BOMB)) {
            (true, true) => Some(msg!("compare-point-attack")),
            (true, false) => Some(msg!("compare-point-laser")),
            (false, true) => Some(msg!("compare-point-bomb")),
            (false, false) => None,
        };
        boost.into_iter().chain(attack).collect()
    }

    fn json_field(&self, moment: Moment) -> Option<(&'static str, &'static str)> {
        Phase::at(moment).map(|(_, phase)| ("phase", phase.id()))
    }

    fn explain_board(&self, wrong: &WrongBoard) -> Option<BoardExplanation> {
        let Some((number, last)) = Phase::at(wrong.moment) else {
            let steps = vec![(None, vec![explain::ending(wrong.turns, self.turns())])];
            let cause = Box::new(|_| None);
            return Some(BoardExplanation { cause, steps });
        };
        let mut engine = Engine::new(self);
        let turn = std::iter::from_fn(|| engine.step()).find(|turn| turn.number == number)?;
        let is_between =
            |&phase: &Phase| Some((number, phase)) > Phase::at(wrong.since) && phase <= last;
        let step = |phase| {
            let is_dull = phase == Phase::Broken && turn.breaks().next().is_none();
            let chosen = [turn.attacker(), turn.victim()]
                .get(phase as usize)
                .map(|cell| cell.to_message().then('.'));
            let sentences = (!is_dull).then(|| {
                chosen
                    .into_iter()
                    .chain(explain::why(&turn, phase))
                    .collect()
            });
            (
                Some(explain::phase_name(phase)),
                sentences.unwrap_or_default(),
            )
        };
        Some(BoardExplanation {
            steps: Phase::ALL
                .into_iter()
                .filter(is_between)
                .map(step)
                .collect(),
            cause: Box::new(move |cell| Some(cause(&turn, last, cell))),
        })
    }
}

/// A cell's one change in a turn, up to the `last` phase.
fn cause(turn: &Turn, last: Phase, cell: Cell) -> Message {
    for phase in Phase::ALL.into_iter().filter(|&phase| phase <= last) {
        if let Some(change) = turn
            .changes(phase)
            .iter()
            .find(|change| change.cell == cell)
        {
            let role = match phase {
                Phase::Attack if cell == turn.victim() => Phase::Victim.id(),
                Phase::Attack => turn.attack.id(),
                _ => phase.id(),
            };
            let (sign, by) = (if change.by < 0 { '-' } else { '+' }, change.by.abs());
            let sum = format!("{} {sign} {by} = {}", change.before, change.sum());
            return msg!(format!("compare-cause-{role}"), sum);
        }
    }
    match turn.before[cell] {
        0 => msg!("compare-cause-broken"),
        _ => msg!("compare-cause-none"),
    }
}
