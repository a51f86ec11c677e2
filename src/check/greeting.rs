//! The first runs: they warm the program up, find which puzzle it solves, and notice one that cannot read the input.

use std::rc::Rc;
use std::thread;
use std::time::Duration;

use super::lab::Trial;
use super::subject::{Outcome, Reply, reply_after};
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::{expansion, turret};
use crate::runner::{Build, Error, Program, SourceLine};

/// A program may loop on the other puzzle's input, so it is not waited for long unless its own is slow too.
const BRIEF: Duration = Duration::from_millis(700);
/// What languages say of text that is not the number they were told to read.
const PARSE_ERRORS: [&str; 7] = [
    "ValueError",
    "EOFError",
    "NumberFormat",
    "InputMismatch",
    "NoSuchElement",
    "ParseIntError",
    "NullPointer",
];

/// Why no rule can be tested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    ReadsFile(SourceLine),
    ExpectsCount,
    UnknownPuzzle,
    NeverFinishes,
}

pub(super) enum Greeting {
    Ready {
        kind: Kind,
        start_up: Duration,
    },
    Blocked {
        kind: Option<Kind>,
        obstacle: Obstacle,
        case: Rc<Trial>,
    },
}

/// Easy boards. No turret board has K = 1 and no game one player, so the count of numbers printed tells them apart.
fn boards(kind: Kind) -> Vec<Puzzle> {
    match kind {
        Kind::Turret => [(3, 90, 40), (2, 75, 70), (5, 140, 9)]
            .into_iter()
            .filter_map(|(a, b, c)| {
                turret::TurretCase::new(&[[a, b, 0, 0], [0; 4], [0, 0, c, 0], [0; 4]], 2).ok()
            })
            .map(Puzzle::Turret)
            .collect(),
        Kind::Expansion => [
            &["1.", "#2"][..],
            &["1.#", "###", "2.."],
            &["1..", "###", "#2."],
        ]
        .into_iter()
        .filter_map(|rows| expansion::ExpansionCase::new(rows, &[1, 1]).ok())
        .map(Puzzle::Expansion)
        .collect(),
    }
}

struct Round {
    kind: Kind,
    trials: Vec<Rc<Trial>>,
}

impl Round {
    fn right(&self) -> usize {
        self.trials.iter().filter(|trial| trial.is_right()).count()
    }

    /// How far the program got: to right answers, to answers of the right form, or at least past reading the input.
    fn score(&self) -> [usize; 3] {
        let count = |holds: &dyn Fn(&Trial) -> bool| {
            self.trials.iter().filter(|trial| holds(trial)).count()
        };
        let has_read = |trial: &Trial| match &trial.reply.outcome {
            Outcome::Crashed(fault) => !PARSE_ERRORS
                .iter()
                .any(|error| fault.english().contains(error)),
            _ => true,
        };
        [
            self.right(),
            count(&|trial| trial.printed().is_some()),
            count(&has_read),
        ]
    }
}

/// Plays every kind at once, and gives the best round first. A kind is dropped at its first hang.
fn rounds(
    program: &Program,
    kinds: &[Kind],
    lead: &str,
    limit: Duration,
) -> Result<Vec<Round>, Error> {
    let play = |kind| {
        let mut replies: Vec<(Puzzle, Reply)> = Vec::new();
        for puzzle in boards(kind) {
            let reply = reply_after(program, lead, &puzzle, limit, Build::Checked)?;
            let hung = matches!(reply.outcome, Outcome::Stalled(_) | Outcome::Flooded);
            replies.push((puzzle, reply));
            if hung {
                break;
            }
        }
        Ok::<_, Error>(replies)
    };
    let played: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = kinds
            .iter()
            .map(|&kind| scope.spawn(move || play(kind)))
            .collect();
        threads
            .into_iter()
            .map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });
    let mut rounds = Vec::new();
    for (&kind, replies) in kinds.iter().zip(played) {
        let trials = replies?
            .into_iter()
            .map(|(puzzle, reply)| Trial::new(puzzle, reply, None))
            .collect();
        rounds.push(Round { kind, trials });
    }
    rounds.sort_by_key(|round| std::cmp::Reverse(round.score()));
    Ok(rounds)
}

pub(super) fn greet(
    program: &Program,
    only: Option<Kind>,
    limit: Duration,
) -> Result<Greeting, Error> {
    let kinds = only.map_or(Kind::ALL.to_vec(), |kind| vec![kind]);
    let mut plain = rounds(program, &kinds, "", BRIEF)?;
    let stalled = |round: &Round| {
        round
            .trials
            .iter()
            .any(|trial| matches!(trial.reply.outcome, Outcome::Stalled(_)))
    };
    if plain[0].right() == 0 && plain.iter().any(stalled) {
        // The first round was the warm-up, so this one is held to the limit.
        plain = rounds(program, &kinds, "", limit)?;
    }
    let best = &plain[0];
    let is_clear = plain
        .get(1)
        .is_none_or(|other| other.score() < best.score());
    let blocked = |round: &Round, is_clear: bool, obstacle| {
        let case = round
            .trials
            .iter()
            .find(|trial| !trial.is_right())
            .unwrap_or(&round.trials[0]);
        Ok(Greeting::Blocked {
            kind: is_clear.then_some(round.kind),
            obstacle,
            case: Rc::clone(case),
        })
    };
    if best.right() == 0 {
        if let Some(place) = program.reads_file().filter(|_| ignores_input(best)) {
            return blocked(best, only.is_some(), Obstacle::ReadsFile(place));
        }
        let hangs = best.trials.iter().all(|trial| trial.hung());
        let counted = rounds(
            program,
            &kinds,
            "1\n",
            if plain.iter().any(stalled) {
                BRIEF * 2
            } else {
                limit
            },
        )?;
        if let Some(round) = plain
            .iter()
            .find(|round| round.kind == counted[0].kind && counted[0].right() >= 2)
        {
            return blocked(round, true, Obstacle::ExpectsCount);
        }
        if hangs {
            return blocked(best, is_clear, Obstacle::NeverFinishes);
        }
        if !is_clear {
            return blocked(best, false, Obstacle::UnknownPuzzle);
        }
    }
    let start_up = best
        .trials
        .iter()
        .map(|trial| trial.reply.elapsed)
        .min()
        .unwrap_or_default();
    Ok(Greeting::Ready {
        kind: best.kind,
        start_up,
    })
}

/// Each board has another answer, so a program that reads them gives different ones.
fn ignores_input(round: &Round) -> bool {
    round
        .trials
        .windows(2)
        .all(|pair| pair[0].printed() == pair[1].printed())
}
