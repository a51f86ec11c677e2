//! The line that stays above the boards: whether the program is right on this case, and if not, how.

use crate::compare::{self, Attempt, Comparison, RecordedGame, UserProgram};
use crate::puzzles::{CaseRef, Moment};
use crate::runner::{Error, SourceLine, Termination};
use crate::view::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Standing {
    Right,
    Wrong,
    /// The program has not run, through no fault of its own.
    Unknown,
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct Verdict {
    pub(in crate::tui) standing: Standing,
    /// The rule that is broken.
    pub(in crate::tui) label: Option<Message>,
    pub(in crate::tui) text: Message,
    /// A second line: how the program ended if the first does not say, or why it has no recording.
    pub(in crate::tui) note: Option<Message>,
    /// The right answer, and the program's.
    pub(in crate::tui) answers: Option<[Message; 2]>,
    /// Where it crashed, hung or did not compile.
    pub(in crate::tui) stop_line: Option<usize>,
}

impl Verdict {
    pub(in crate::tui) fn new(standing: Standing, text: Message) -> Self {
        Self {
            standing,
            label: None,
            text,
            note: None,
            answers: None,
            stop_line: None,
        }
    }

    pub(super) fn of_log(comparison: &Comparison) -> Self {
        let standing = match comparison.verdict {
            compare::Verdict::Same => Standing::Right,
            _ => Standing::Wrong,
        };
        let text = compare::report::headline(comparison);
        Self::new(standing, text.unwrap_or("".to_message()))
    }

    pub(super) fn of_error(error: &Error) -> Self {
        let Error::Compile(error) = error else {
            return Self {
                note: Some(error.to_message()),
                ..Self::new(Standing::Unknown, msg!("yours-not-run"))
            };
        };
        let cause = error.lines.iter().find(|line| {
            let line = line.to_lowercase();
            line.contains("error:") || line.contains("error[")
        });
        Self {
            note: cause.or(error.lines.first()).map(ToMessage::to_message),
            stop_line: error.place.as_ref().map(|place| place.line),
            ..Self::new(Standing::Wrong, error.heading())
        }
    }

    pub(super) fn of_attempt(
        case: &CaseRef,
        program: &UserProgram,
        attempt: &Attempt,
        printed: Option<&Comparison>,
    ) -> Self {
        let (right, game) = (case.clone().solve().to_string(), attempt.game.as_ref().ok());
        let (stop, stop_line) = stop(program, attempt).unzip();
        let printed = printed.filter(|printed| printed.difference.is_some());
        let fault = game.and_then(|game| first_fault(case, game));
        let fault = fault.or_else(|| printed.map(Self::of_log));
        let is_whole = game.is_some_and(|game| game.until == Moment::End);
        let is_right = attempt.answer.as_ref() == Some(&right);
        let verdict = match (fault, stop) {
            (Some(fault), note) => Self { note, ..fault },
            (None, Some(stop)) => match (&attempt.run.termination, stop_line.flatten()) {
                // The cause is long, and the second line is free if there is a recording.
                (Termination::Crashed(cause), Some(line)) if game.is_some() => Self {
                    note: Some(cause.to_message()),
                    ..Self::new(Standing::Wrong, msg!("yours-crash-line", line))
                },
                _ => Self::new(Standing::Wrong, stop),
            },
            (None, None) => match (is_right, is_whole) {
                (true, true) => Self::new(Standing::Right, msg!("yours-right")),
                (true, false) => Self::new(Standing::Right, msg!("yours-right-answer")),
                (false, true) => Self::new(Standing::Wrong, msg!("yours-misprinted")),
                (false, false) => Self::new(Standing::Wrong, msg!("yours-wrong-answer")),
            },
        };
        let unrecorded = match &attempt.game {
            Ok(game) => game.is_cut_short.then(|| msg!("yours-cut-short")),
            Err(why) => Some(match program.program.reads_file() {
                Some(SourceLine { line, .. }) if attempt.answer.is_none() => {
                    msg!("yours-reads-file", line)
                }
                _ => why.to_message(),
            }),
        };
        let excuse = case
            .unjudged()
            .filter(|_| verdict.standing == Standing::Wrong);
        let yours = attempt.answer.as_ref().map(ToMessage::to_message);
        Self {
            note: verdict.note.clone().or(excuse).or(unrecorded),
            answers: Some([right.to_message(), yours.unwrap_or(msg!("yours-none"))]),
            stop_line: stop_line.flatten(),
            ..verdict
        }
    }
}

/// Why a program did not finish, and at which line.
fn stop(program: &UserProgram, attempt: &Attempt) -> Option<(Message, Option<usize>)> {
    let seconds = program.limit.as_secs_f64();
    Some(match (&attempt.run.termination, attempt.loop_line) {
        (Termination::Finished, _) => return None,
        (Termination::Crashed(cause), _) => match cause.place.as_ref().map(|place| place.line) {
            Some(line) => (msg!("yours-crashed-at", line, cause), Some(line)),
            None => (msg!("yours-crashed", cause), None),
        },
        (Termination::TimedOut, Some(line)) => (msg!("yours-looping", seconds, line), Some(line)),
        (Termination::TimedOut, _) => (msg!("yours-timed-out", seconds), None),
        (Termination::Flooded, line) => (msg!("yours-flooded"), line),
    })
}

fn first_fault(case: &CaseRef, game: &RecordedGame) -> Option<Verdict> {
    let word = case.puzzle().info().turn_word;
    let finding = game.first_fault.as_ref();
    let difference = game.history.differences.first();
    let goes_wrong = |when| msg!("yours-goes-wrong", when);
    let text = match (finding, difference.map(|(moment, _)| moment.turn())) {
        (Some(finding), _) => finding.headline.clone(),
        (None, Some(Some(turn))) => goes_wrong(msg!(format!("yours-when-{word}"), turn)),
        (None, Some(None)) => goes_wrong(msg!("yours-when-over")),
        (None, None) => return None,
    };
    // One case cannot tell which of two rules is to blame.
    let rule = finding.filter(|finding| finding.is_certain());
    Some(Verdict {
        label: rule.map(|finding| finding.rule.name()),
        ..Verdict::new(Standing::Wrong, text)
    })
}
