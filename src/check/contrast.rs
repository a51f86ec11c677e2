//! Names the mistakes that give no number to match: boards with a trigger fail, and their twins without it pass.

use std::rc::Rc;

use super::blame::Blame;
use super::boards::{
    bulk, has_huge_speed, is_past_the_judge, is_square, lands, mapped, transposed, turns_played,
    turrets, without_pockets,
};
use super::fit::{ENOUGH, plus};
use super::lab::{Lab, Trial};
use super::{extremes, probes};
use crate::grid::{Grid, Size};
use crate::mistakes::turret::Alone;
use crate::mistakes::{Ending, Fault, Mistake, Rule, play};
use crate::puzzle::{Kind, Puzzle};
use crate::runner::Error;

/// The most boards with a trigger that are tried once one has failed.
const MOST_TRIGGERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    UnequalSides,
    LastTurret,
    PastTheJudge,
    OpenBoard,
    Pocket,
    HugeSpeed,
    ManyRounds,
}

/// Boards that fail, each with a twin that passes: never empty.
#[derive(Clone, Debug)]
pub(super) struct Contrast {
    pub(super) trigger: Trigger,
    pub(super) failures: Vec<Rc<Trial>>,
}

impl Contrast {
    pub(super) fn name(&self) -> Option<Mistake> {
        (self.failures.len() >= ENOUGH).then_some(self.trigger.mistake())
    }
}

impl Trigger {
    /// Those that small boards can show.
    pub(super) fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Turret => &[
                Self::UnequalSides,
                Self::LastTurret,
                Self::PastTheJudge,
                Self::OpenBoard,
            ],
            Kind::Expansion => &[Self::Pocket, Self::HugeSpeed],
        }
    }

    pub(crate) fn mistake(self) -> Mistake {
        match self {
            Self::UnequalSides => Mistake::NForM,
            Self::LastTurret => Mistake::NoStop,
            Self::PastTheJudge => Mistake::MinimumStartsAt5000,
            Self::OpenBoard => Mistake::PathSearchTooSlow,
            Self::Pocket => Mistake::WaitsForFullBoard,
            Self::HugeSpeed => Mistake::LoopsSTimes,
            Self::ManyRounds => Mistake::RescansBoard,
        }
    }

    pub(super) fn is_in(self, puzzle: &Puzzle, faults: &[Fault]) -> bool {
        let springs = |trap| !matches!(play(puzzle, &plus(faults, trap)), Ending::Prints(_));
        match self {
            Self::UnequalSides => !is_square(puzzle),
            Self::LastTurret => springs(Fault::NoStop(Alone::Crashes)),
            Self::PastTheJudge => is_past_the_judge(puzzle, faults),
            Self::OpenBoard => bulk(puzzle)[2] >= 12,
            Self::Pocket => springs(Fault::WaitsForFullBoard),
            Self::HugeSpeed => has_huge_speed(puzzle),
            Self::ManyRounds => puzzle.size().area() > 10_000,
        }
    }

    /// Whether a board has the trigger, and failed as the trigger would make it.
    pub(super) fn accounts_for(self, trial: &Trial, faults: &[Fault]) -> bool {
        let fails = match self {
            Self::UnequalSides | Self::PastTheJudge => {
                trial.puzzle.kind() == Kind::Turret && trial.is_unexplained(faults)
            }
            Self::LastTurret => !trial.finished(),
            Self::OpenBoard | Self::Pocket | Self::HugeSpeed | Self::ManyRounds => trial.hung(),
        };
        fails && self.is_in(&trial.puzzle, faults)
    }

    /// The same board without the trigger.
    pub(super) fn twin(self, puzzle: &Puzzle, faults: &[Fault]) -> Option<Puzzle> {
        match puzzle {
            Puzzle::Turret(puzzle) => {
                let (powers, size, turns) = (puzzle.powers(), puzzle.size(), puzzle.turns());
                match self {
                    Self::UnequalSides => {
                        let longer = size.rows.max(size.cols);
                        let padded = |cell| if size.contains(cell) { powers[cell] } else { 0 };
                        turrets(Grid::from_fn(Size::new(longer, longer), padded), turns)
                    }
                    Self::LastTurret => turrets(powers.clone(), turns_played(puzzle, faults)),
                    Self::PastTheJudge => {
                        turrets(mapped(powers, |power| power.saturating_sub(1000)), turns)
                    }
                    _ => {
                        // Rows joined at one end: paths are as long, but there are few of them.
                        let is_kept = |row: usize, col: usize| {
                            row + 1 < size.rows
                                && col + 1 < size.cols
                                && (row.is_multiple_of(2) || col == 0)
                        };
                        let comb = Grid::from_fn(size, |cell| {
                            if is_kept(cell.row, cell.col) {
                                powers[cell]
                            } else {
                                0
                            }
                        });
                        turrets(comb, turns)
                    }
                }
            }
            Puzzle::Expansion(puzzle) => {
                let (board, speeds) = (puzzle.board(), puzzle.speeds());
                let all = |speed: usize| vec![speed as u64; speeds.len()];
                match self {
                    Self::Pocket => without_pockets(puzzle, faults),
                    Self::HugeSpeed => lands(
                        &board,
                        &speeds
                            .iter()
                            .map(|&speed| speed.min(100))
                            .collect::<Vec<_>>(),
                    ),
                    _ => lands(&board, &all(board.size().area() / 8)),
                }
            }
        }
    }

    /// Boards with the trigger, the likeliest to fail first.
    fn boards(self, lab: &Lab, faults: &[Fault]) -> Vec<Puzzle> {
        let rule = self.mistake().rule();
        match self {
            Self::OpenBoard => extremes::open_boards(40),
            Self::HugeSpeed => extremes::huge_speeds(),
            Self::UnequalSides => {
                let failed: Vec<_> = lab
                    .probes()
                    .filter(|trial| self.accounts_for(trial, faults))
                    .collect();
                let shows = |puzzle: &Puzzle, form| play(puzzle, &[form]) != play(puzzle, &[]);
                let shared = |puzzle: &Puzzle| {
                    let alike = failed
                        .iter()
                        .filter(|trial| trial.puzzle.size() == puzzle.size());
                    let count = |trial: &&Rc<Trial>| {
                        Mistake::NForM
                            .forms()
                            .filter(|&form| shows(&trial.puzzle, form) == shows(puzzle, form))
                            .count()
                    };
                    alike.map(count).max()
                };
                let stored = probes::stored(lab.kind)
                    .iter()
                    .filter(|probe| probe.rule == rule);
                let mut boards: Vec<Puzzle> =
                    stored.flat_map(|probe| both_ways(&probe.puzzle)).collect();
                boards.sort_by_cached_key(|puzzle| std::cmp::Reverse(shared(puzzle)));
                boards
            }
            _ => probes::find(lab.kind, rule, |puzzle| self.is_in(puzzle, faults))
                .take(MOST_TRIGGERS / 2)
                .collect(),
        }
    }

    /// Tries boards until enough have failed. `blames` are unknown faults, whose failures prove nothing here.
    pub(super) fn test(
        self,
        lab: &mut Lab,
        faults: &[Fault],
        blames: &[Blame],
    ) -> Result<Option<Contrast>, Error> {
        let rule = self.mistake().rule();
        if !lab
            .trials
            .iter()
            .any(|trial| self.accounts_for(trial, faults))
        {
            return Ok(None);
        }
        if self == Self::PastTheJudge {
            // The judge does test boards on which only some turrets are above 5000.
            let controls = lab.run(
                extremes::partly_past_5000()
                    .into_iter()
                    .map(|puzzle| (None, puzzle)),
            )?;
            if controls
                .iter()
                .any(|control| control.is_unexplained(faults))
            {
                return Ok(None);
            }
        }
        // Only probes count: the boards met while shrinking one failure are not separate evidence.
        let failed = lab
            .probes()
            .filter(|trial| self.accounts_for(trial, faults));
        let mut boards: Vec<Puzzle> = failed.map(|trial| trial.puzzle.clone()).collect();
        boards.sort_by_key(bulk);
        boards.truncate(MOST_TRIGGERS);
        boards.extend(
            self.boards(lab, faults)
                .into_iter()
                .filter(|puzzle| !lab.has_tried(puzzle))
                .take(MOST_TRIGGERS),
        );

        let (mut failures, mut both_failed) = (Vec::new(), 0);
        for batch in boards.chunks(ENOUGH) {
            let mut failed = lab.run(batch.iter().map(|puzzle| (Some(rule), puzzle.clone())))?;
            failed.retain(|trial| {
                self.accounts_for(trial, faults)
                    && !blames.iter().any(|blame| blame.excuses(trial, faults))
            });
            let pairs = failed
                .into_iter()
                .filter_map(|trial| Some((self.twin(&trial.puzzle, faults)?, trial)));
            let (twins, failed): (Vec<Puzzle>, Vec<Rc<Trial>>) = pairs.unzip();
            for (twin, trial) in lab
                .run(twins.into_iter().map(|twin| (None, twin)))?
                .iter()
                .zip(failed)
            {
                // Beside a crash or a hang, any number is a pass: another fault may have made it wrong.
                if twin.follows(faults) || (twin.finished() && !trial.finished()) {
                    failures.push(trial);
                } else if twin.finished() == trial.finished() {
                    both_failed += 1;
                }
            }
            if failures.len() >= ENOUGH.max(2 * both_failed) {
                break;
            }
        }
        let least = if self == Self::PastTheJudge { 1 } else { 2 };
        Ok(
            (failures.len() >= least.max(2 * both_failed)).then_some(Contrast {
                trigger: self,
                failures,
            }),
        )
    }
}

/// A turret board and its mirror image, since a program may use N for M or M for N.
fn both_ways(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + use<> {
    let mirrored = match puzzle {
        Puzzle::Turret(puzzle) => turrets(transposed(puzzle.powers()), puzzle.turns()),
        Puzzle::Expansion(_) => None,
    };
    [puzzle.clone()].into_iter().chain(mirrored)
}

/// The boards that every program is given.
pub(super) fn opening(kind: Kind) -> Vec<(Option<Rule>, Puzzle)> {
    let stored = probes::stored(kind).iter().filter(|probe| probe.opening);
    let ways = |probe: &'static probes::Probe| {
        both_ways(&probe.puzzle).take(if probe.rule == Rule::Shape { 2 } else { 1 })
    };
    let slow = match kind {
        Kind::Turret => extremes::open_boards(40),
        Kind::Expansion => extremes::huge_speeds(),
    };
    let slow = slow
        .into_iter()
        .take(2)
        .map(|puzzle| (Some(Rule::Limits), puzzle));
    stored
        .flat_map(|probe| ways(probe).map(|puzzle| (Some(probe.rule), puzzle)))
        .chain(slow)
        .collect()
}
