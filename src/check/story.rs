//! Where a mistaken game leaves the true one, and how each comes to its answer.

use std::ops::ControlFlow::{Break, Continue};

use super::boards::{is_large, last_board, turns_played};
use super::contrast::Trigger;
use super::findings::{Finding, Proof};
use crate::grid::{Cell, Grid};
use crate::mistakes::{self, Fault};
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::{self, Land};
use crate::puzzles::turret::{self, Phase};

/// The first difference, with the true game's side first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fork {
    Attacker([Cell; 2]),
    Victim([Cell; 2]),
    Weapon {
        by_laser: bool,
    },
    Splashed([Vec<Cell>; 2]),
    Power(Cell, [i64; 2]),
    /// The true game is over after this turn.
    PlaysOn(u32),
    Owner(Cell, [Land; 2]),
}

/// The true game at one phase.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub(super) turn: u32,
    phase: Phase,
    powers: Grid<i64>,
    pub(super) attacker: Cell,
    pub(super) victim: Cell,
    pub(super) by_laser: bool,
    pub(super) splashed: Vec<Cell>,
}

pub(super) struct Story {
    /// The step that matters.
    pub(super) moment: Moment,
    pub(super) fork: Option<Fork>,
    /// The true attack of that step's turn.
    pub(super) attack: Option<Frame>,
}

impl Story {
    pub(super) fn of(finding: &Finding) -> Self {
        let faults = match &finding.proof {
            Proof::Arithmetic(faults) => faults.clone(),
            Proof::Near(fault) => fault.iter().copied().collect(),
            Proof::Twins(..) => Vec::new(),
        };
        let at_the_end = matches!(
            finding.proof,
            Proof::Twins(
                Trigger::LastTurret | Trigger::Pocket | Trigger::PastTheJudge,
                _
            )
        );
        match &finding.case.puzzle {
            puzzle if is_large(puzzle) => Self {
                moment: Moment::Start,
                fork: None,
                attack: None,
            },
            Puzzle::Turret(puzzle) => Self::of_turrets(puzzle, &faults, at_the_end),
            Puzzle::Expansion(puzzle) => Self::of_lands(puzzle, &faults, at_the_end),
        }
    }

    fn of_turrets(puzzle: &turret::TurretCase, faults: &[Fault], at_the_end: bool) -> Self {
        let (right, wrong) = (frames(puzzle, &[]), frames(puzzle, faults));
        let last = turns_played(puzzle, &[]);
        let found = right
            .iter()
            .zip(&wrong)
            .find_map(|(right, wrong)| Some((right.turn, right.phase, fork(right, wrong)?)));
        let (turn, phase, fork) = match found {
            Some((turn, phase, fork)) => (turn, phase, Some(fork)),
            None if wrong.len() > right.len() => (last, Phase::Repair, Some(Fork::PlaysOn(last))),
            None if at_the_end || wrong.len() < right.len() => (last, Phase::Repair, None),
            None => (1, Phase::Attack, None),
        };
        let attack = right
            .into_iter()
            .find(|frame| (frame.turn, frame.phase) == (turn, Phase::Attack));
        Self {
            moment: Moment::Phase { turn, phase },
            fork,
            attack,
        }
    }

    fn of_lands(puzzle: &expansion::ExpansionCase, faults: &[Fault], at_the_end: bool) -> Self {
        let wrong = last_board(puzzle, faults);
        let (mut moves, mut fork, mut before) = (Vec::new(), None, puzzle.board());
        mistakes::expansion::play(puzzle, &[], |moment, game| {
            if matches!(moment, Moment::Move { .. }) && game.board != before {
                moves.push(moment);
                let lost = puzzle.size().cells().find(|&cell| {
                    game.board[cell] != before[cell] && game.board[cell] != wrong[cell]
                });
                fork = lost.map(|cell| Fork::Owner(cell, [game.board[cell], wrong[cell]]));
                before.clone_from(&game.board);
            }
            if fork.is_some() {
                Break(())
            } else {
                Continue(())
            }
        });
        let taken = || {
            puzzle
                .size()
                .cells()
                .find(|&cell| before[cell] != wrong[cell])
        };
        let fork =
            fork.or_else(|| taken().map(|cell| Fork::Owner(cell, [before[cell], wrong[cell]])));
        let moment = if fork.is_some() || at_the_end {
            moves.last()
        } else {
            moves.first()
        };
        Self {
            moment: moment.copied().unwrap_or(Moment::Start),
            fork,
            attack: None,
        }
    }
}

fn frames(puzzle: &turret::TurretCase, faults: &[Fault]) -> Vec<Frame> {
    let mut frames = Vec::new();
    mistakes::turret::play(puzzle, faults, |moment, game| {
        if let Moment::Phase { turn, phase } = moment {
            let (powers, splashed) = (game.powers.clone(), game.splashed.clone());
            let (attacker, victim, by_laser) = (game.attacker, game.victim, game.by_laser);
            frames.push(Frame {
                turn,
                phase,
                powers,
                attacker,
                victim,
                by_laser,
                splashed,
            });
        }
        Continue(())
    });
    frames
}

fn fork(right: &Frame, wrong: &Frame) -> Option<Fork> {
    let sorted = |frame: &Frame| {
        let mut cells = frame.splashed.clone();
        cells.sort();
        cells
    };
    match right.phase {
        Phase::Attacker if right.attacker != wrong.attacker => {
            Some(Fork::Attacker([right.attacker, wrong.attacker]))
        }
        Phase::Victim if right.victim != wrong.victim => {
            Some(Fork::Victim([right.victim, wrong.victim]))
        }
        Phase::Attack if right.by_laser != wrong.by_laser => Some(Fork::Weapon {
            by_laser: right.by_laser,
        }),
        Phase::Attack if sorted(right) != sorted(wrong) => Some(Fork::Splashed([
            right.splashed.clone(),
            wrong.splashed.clone(),
        ])),
        _ => {
            let cell = right
                .powers
                .size()
                .cells()
                .find(|&cell| right.powers[cell] != wrong.powers[cell])?;
            Some(Fork::Power(cell, [right.powers[cell], wrong.powers[cell]]))
        }
    }
}

/// The turret whose power is the answer, and its starting power followed by each gain and loss.
pub(super) fn strongest(puzzle: &turret::TurretCase, faults: &[Fault]) -> Option<(Cell, Vec<i64>)> {
    let frames = frames(puzzle, faults);
    let last = frames.last()?;
    // When nothing is left alive, the last turret to fall is the one to show.
    let cell = puzzle
        .size()
        .cells()
        .max_by_key(|&cell| (last.powers[cell], cell == last.victim))?;
    let powers: Vec<i64> = [0, puzzle.powers()[cell].into()]
        .into_iter()
        .chain(frames.iter().map(|frame| frame.powers[cell]))
        .collect();
    let changes = powers.windows(2).map(|pair| pair[1] - pair[0]).enumerate();
    Some((
        cell,
        changes
            .filter(|&(index, change)| index == 0 || change != 0)
            .map(|(_, change)| change)
            .collect(),
    ))
}

/// A player's starting castles followed by the gain of each move.
pub(super) fn castles(puzzle: &expansion::ExpansionCase, faults: &[Fault], player: u8) -> Vec<i64> {
    let mut terms: Vec<i64> = Vec::new();
    mistakes::expansion::play(puzzle, faults, |moment, game| {
        let owned = game
            .board
            .values()
            .iter()
            .filter(|&&land| land == Land::Castle(player))
            .count() as i64;
        let gain = owned - terms.iter().sum::<i64>();
        if gain > 0 && !matches!(moment, Moment::Wave { .. }) {
            terms.push(gain);
        }
        Continue(())
    });
    terms
}
