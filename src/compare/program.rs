//! Runs the user's program on one case, and records its game where it can.

use std::thread;
use std::time::Duration;

use itertools::Itertools;

use super::comparison::{Comparison, NoComparison, SeenFault};
use super::recorded::RecordedGame;
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::record::{CrashFinder, Ending, Recorder, Unrecorded};
use crate::runner::{Build, Error, Keep, Options, Program, Run, Spec, Termination};

/// The program as it is, and the copy that records it.
pub(crate) struct UserProgram {
    pub(crate) program: Program,
    recorder: Result<Recorder, Unrecorded>,
    crashes: CrashFinder,
    pub(crate) limit: Duration,
}

/// What the program did with a case.
pub(crate) struct Attempt {
    /// Of the unmodified program.
    pub(crate) run: Run,
    /// The numbers that it finished with, if they are as many as the answer has.
    pub(crate) answer: Option<String>,
    pub(crate) game: Result<RecordedGame, Unrecorded>,
    /// The line of the loop that it was still in, if it timed out or printed without end.
    pub(crate) loop_line: Option<usize>,
}

impl UserProgram {
    pub(crate) fn build(
        spec: &Spec,
        puzzle: PuzzleRef,
        timeout: Option<Duration>,
    ) -> Result<Self, Error> {
        let (program, recorder) = thread::scope(|scope| {
            let recorder = scope.spawn(|| match spec {
                Spec::File(path) => Recorder::build(path, puzzle),
                Spec::Command { .. } => Err(Unrecorded::Unsupported),
            });
            (Program::prepare(spec, Build::Plain), recorder.join())
        });
        let program = program?;
        Ok(Self {
            limit: timeout.unwrap_or_else(|| program.default_limit()),
            program,
            recorder: recorder.unwrap_or(Err(Unrecorded::DoesNotBuild)),
            crashes: CrashFinder::new(spec.path()),
        })
    }

    pub(crate) fn attempt(&self, case: &CaseRef) -> Result<Attempt, Error> {
        let options = Options::new(self.limit, Build::Plain, Keep::Log);
        let mut run = self.program.run(case.to_string().as_bytes(), options)?;
        if let Termination::Crashed(error) = &run.termination
            && let Some(placed) = self.crashes.placed(error, case)
        {
            run.termination = Termination::Crashed(placed);
        }
        let recorder = self.recorder.as_ref().map_err(|&why| why);
        let recording = recorder.and_then(|recorder| recorder.record(case, Some(&run)));
        let game = recording
            .and_then(|recording| RecordedGame::new(case, recording).ok_or(Unrecorded::NoBoard));
        let (printed, count) = (run.stdout.text(), case.answer_length());
        let words = printed.split_whitespace().rev().take(count);
        let numbers = words.map_while(|word| word.parse::<i64>().ok());
        let answer = Some(numbers.collect_vec())
            .filter(|numbers| numbers.len() == count && run.termination == Termination::Finished)
            .map(|numbers| numbers.iter().rev().join(" "));
        let endless = match (&run.termination, game.as_ref().map(|game| &game.ending)) {
            (Termination::Finished | Termination::Crashed(_), _) => None,
            (_, Ok(Ending::Looping(origin))) => Some(origin.clone()),
            // A large case spends the copy's steps, however right the program is.
            (_, Err(_)) if !case.is_large() => recorder.ok().and_then(|it| it.find_loop(case)),
            _ => None,
        };
        Ok(Attempt {
            run,
            answer,
            game,
            loop_line: endless.map(|origin| origin.line),
        })
    }

    pub(crate) fn compare(
        &self,
        case: &CaseRef,
        attempt: &Attempt,
    ) -> Result<Comparison, NoComparison> {
        let mut comparison = self.compare_boards(case, attempt)?;
        if let Termination::Crashed(error) = &attempt.run.termination {
            comparison.crash = Some(error.clone());
        }
        Ok(comparison)
    }

    /// The recording decides. The program's own prints are shown if they tell the same story, since
    /// the user knows those boards and can find their lines.
    fn compare_boards(
        &self,
        case: &CaseRef,
        attempt: &Attempt,
    ) -> Result<Comparison, NoComparison> {
        let (printed, game) = (super::compare_run(case, &attempt.run), &attempt.game);
        let recorded = |game: &RecordedGame| game.compare(case, attempt.answer.clone());
        let Some(recorded) = game.as_ref().ok().and_then(recorded) else {
            return printed;
        };
        let story =
            |found: &Comparison| (found.verdict, found.difference.as_ref().map(|it| it.turn));
        let printed = printed.ok();
        let printed = printed.filter(|printed| story(printed) == story(&recorded));
        let mut comparison = printed.unwrap_or(recorded);
        let first = game.iter().flat_map(|game| &game.first_fault).next();
        comparison.finding = first.map(|finding| SeenFault {
            source: (finding.origin.as_ref())
                .and_then(|origin| self.program.source_line(origin.line)),
            finding: finding.clone(),
        });
        Ok(comparison)
    }
}
