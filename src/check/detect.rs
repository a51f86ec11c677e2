//! The first runs. They find which puzzle a program solves, and notice one that cannot read its
//! input.
//!
//! Each puzzle's easy cases are run, and the puzzle that the program gets furthest with is taken.

use std::cmp::Reverse;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;
use rayon::prelude::*;

use super::solution::{Behaviour, reply_to};
use super::trial::Trial;
use crate::puzzles::testing::Suite;
use crate::puzzles::{self, PuzzleRef};
use crate::runner::{Build, Error, Keep, Options, Program, SourceLine};

/// A program may loop for ever on another puzzle's input. Most programs start well within this.
const SHORT_LIMIT: Duration = Duration::from_millis(700);
/// With a count of cases before the input, one answer may be right by chance.
const MIN_RIGHT_WITH_COUNT: usize = 2;
/// What languages say of text that is not the number they were told to read.
const PARSE_ERRORS: &str =
    "ValueError EOFError NumberFormat InputMismatch NoSuchElement ParseIntError NullPointer";

/// Why no rule can be tested.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Obstacle {
    ReadsFile(SourceLine),
    WritesFile(SourceLine),
    ExpectsCaseCount,
    UnknownPuzzle,
    NeverFinishes,
}

pub(super) enum Detection {
    /// `start_up` is the time that the quickest easy case took.
    Ready {
        puzzle: PuzzleRef,
        start_up: Duration,
        easy_hang: Option<Rc<Trial>>,
    },
    /// The puzzle if it is known, and a case that shows the obstacle.
    Blocked(Option<PuzzleRef>, Obstacle, Rc<Trial>),
}

pub(super) fn detect_puzzle(
    program: &Program,
    only: Option<PuzzleRef>,
    limit: Duration,
) -> Result<Detection, Error> {
    let puzzles = only.map_or(puzzles::ALL.to_vec(), |puzzle| vec![puzzle]);
    let mut attempts = try_each(program, &puzzles, "", SHORT_LIMIT)?;
    if attempts[0].right() == 0 && attempts.iter().any(Attempt::timed_out) {
        log::debug!("no right answer in {SHORT_LIMIT:?}: trying again with the whole time limit");
        attempts = try_each(program, &puzzles, "", limit)?;
    }
    let best = &attempts[0];
    if best.right() == 0 {
        // Each easy case has another answer, so a program that reads them gives different ones.
        let ignores_input = best.trials.iter().map(|trial| trial.printed()).all_equal();
        let is_silent = |trial: &Trial| trial.reply.behaviour == Behaviour::NoAnswer(String::new());
        if let Some(line) = program.writes_file().filter(|_| best.count(is_silent) > 0) {
            return Ok(best.blocked(only.is_some(), Obstacle::WritesFile(line)));
        } else if let Some(line) = program.reads_file().filter(|_| ignores_input) {
            return Ok(best.blocked(only.is_some(), Obstacle::ReadsFile(line)));
        }
        let is_slow = attempts.iter().any(Attempt::timed_out);
        let limit = if is_slow { SHORT_LIMIT * 2 } else { limit };
        let with_count = try_each(program, &puzzles, "1\n", limit)?.remove(0);
        let without_count = attempts
            .iter()
            .find(|attempt| attempt.puzzle == with_count.puzzle);
        if let Some(attempt) = without_count.filter(|_| with_count.right() >= MIN_RIGHT_WITH_COUNT)
        {
            return Ok(attempt.blocked(true, Obstacle::ExpectsCaseCount));
        }
        let is_clear = attempts
            .get(1)
            .is_none_or(|second| second.score() < best.score());
        if best.trials.iter().all(|trial| trial.hung()) {
            return Ok(best.blocked(is_clear, Obstacle::NeverFinishes));
        } else if !is_clear {
            return Ok(best.blocked(false, Obstacle::UnknownPuzzle));
        }
    }
    let sample = best.trials.iter().min_by_key(|trial| !trial.is_right());
    if let Some((case, alone)) = sample.and_then(|it| Some((&it.case, it.reply.run.as_ref()?))) {
        let options = Options::new(limit, Build::Checked, Keep::Tail);
        program.try_sharing(case.to_string().as_bytes(), options, &[], alone)?;
    }
    let times = best.trials.iter().map(|trial| trial.reply.elapsed);
    let (puzzle, start_up) = (best.puzzle, times.min().unwrap_or_default());
    log::debug!("taking the puzzle to be {puzzle:?}; the program starts in {start_up:?}");
    let is_waited_out = |trial: &&Rc<Trial>| trial.reply.behaviour == Behaviour::TimedOut(limit);
    let easy_hang = best.trials.iter().find(is_waited_out).cloned();
    Ok(Detection::Ready {
        puzzle,
        start_up,
        easy_hang,
    })
}

/// One puzzle's easy cases, up to the first that hangs.
struct Attempt {
    puzzle: PuzzleRef,
    trials: Vec<Rc<Trial>>,
    /// The source quotes a symbol of this puzzle's boards, as in `== '.'`.
    is_quoted: bool,
}

/// Gives the best attempt first. `prefix` goes before each input.
fn try_each(
    program: &Program,
    puzzles: &[PuzzleRef],
    prefix: &str,
    limit: Duration,
) -> Result<Vec<Attempt>, Error> {
    let run = |puzzle: &PuzzleRef| {
        let options = Options::new(limit, Build::Checked, Keep::Tail);
        let reply = |case| {
            reply_to(program, prefix, &case, options).map(|reply| Trial::new(case, reply, None))
        };
        let trials = puzzle.suite(Suite::Easy).map(reply);
        trials
            .take_while_inclusive(|trial| trial.as_ref().is_ok_and(|trial| !trial.hung()))
            .collect()
    };
    let results: Vec<Vec<Trial>> = puzzles.par_iter().map(run).collect::<Result<_, _>>()?;
    let attempts = puzzles.iter().zip(results).map(|(&puzzle, trials)| {
        let trials = trials.into_iter().map(Rc::new).collect();
        let inputs = puzzle.suite(Suite::Easy).join("");
        let mut symbols = inputs.chars().filter(char::is_ascii_punctuation).unique();
        let is_quoted = symbols.any(|symbol| program.quotes(symbol));
        let attempt = Attempt {
            puzzle,
            trials,
            is_quoted,
        };
        log::debug!(
            "{puzzle:?} after {prefix:?}: right, printed, read = {:?}",
            attempt.score()
        );
        attempt
    });
    Ok(attempts
        .sorted_by_key(|attempt| Reverse((attempt.score(), attempt.is_quoted)))
        .collect())
}

impl Attempt {
    fn count(&self, test: impl Fn(&Trial) -> bool) -> usize {
        self.trials.iter().filter(|trial| test(trial)).count()
    }

    fn right(&self) -> usize {
        self.count(Trial::is_right)
    }

    fn timed_out(&self) -> bool {
        self.count(|trial| matches!(trial.reply.behaviour, Behaviour::TimedOut(_))) > 0
    }

    /// How far the program got: to right answers, to answers of the right form, or past reading the
    /// input. The last is weak evidence, so a quoted symbol weighs as much.
    fn score(&self) -> [usize; 3] {
        let has_read = |trial: &Trial| match &trial.reply.behaviour {
            Behaviour::Crashed(error) => !PARSE_ERRORS
                .split(' ')
                .any(|sign| error.english().contains(sign)),
            // Too few numbers or too many are another puzzle's answer.
            Behaviour::NoAnswer(line) => !line.starts_with(|c: char| c.is_ascii_digit()),
            _ => true,
        };
        let printed = self.count(|trial| trial.printed().is_some());
        let signs =
            usize::from(self.count(has_read) == self.trials.len()) + usize::from(self.is_quoted);
        [self.right(), printed, signs]
    }

    fn blocked(&self, is_sure_of_puzzle: bool, obstacle: Obstacle) -> Detection {
        log::debug!("no rule can be tested: {obstacle:?}");
        let wrong = self.trials.iter().find(|trial| !trial.is_right());
        let trial = Rc::clone(wrong.unwrap_or(&self.trials[0]));
        Detection::Blocked(is_sure_of_puzzle.then_some(self.puzzle), obstacle, trial)
    }
}
