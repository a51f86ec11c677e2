//! What the user's program did with the open case, to be shown beside the true game.

mod listing;
mod runs;
mod shown;
mod step;
mod verdict;

use std::sync::Arc;

pub(super) use listing::{CodeLine, Listing, Syntax};
pub(crate) use runs::Runs;
pub(super) use step::YourStep;
pub(super) use verdict::{Standing, Verdict};

use crate::compare::{self, Attempt, Comparison, History, RecordedGame, UserProgram};
use crate::puzzles::{CaseRef, Moment, Position};
use crate::runner::Error;
use crate::timeline::{Game, Way};

pub(crate) struct Yours {
    pub(super) case: CaseRef,
    pub(super) verdict: Verdict,
    pub(super) boards: Option<Boards>,
    pub(super) source: Option<Arc<Listing>>,
}

pub(super) enum Boards {
    /// With the moment at which each board was due, and its line in the log.
    Printed(History, Vec<(Moment, u32)>),
    Recorded(Box<RecordedGame>),
}

impl Yours {
    pub(crate) fn of_log(comparison: &Comparison) -> Self {
        Self {
            case: comparison.case.clone(),
            verdict: Verdict::of_log(comparison),
            boards: Boards::printed(comparison),
            source: None,
        }
    }

    /// With no recording, it falls back on the boards that the program printed.
    fn of_attempt(case: CaseRef, program: &UserProgram, attempt: Attempt) -> Self {
        let printed = (attempt.game.is_err())
            .then(|| compare::compare_run(&case, &attempt.run).ok())
            .flatten();
        let verdict = Verdict::of_attempt(&case, program, &attempt, printed.as_ref());
        let recorded = attempt.game.ok().map(Box::new).map(Boards::Recorded);
        Self {
            case,
            verdict,
            boards: recorded.or_else(|| Boards::printed(&printed?)),
            source: None,
        }
    }

    fn of_error(case: CaseRef, error: &Error) -> Self {
        Self {
            case,
            verdict: Verdict::of_error(error),
            boards: None,
            source: None,
        }
    }

    /// The source, if there is a line of it to point at.
    pub(super) fn shown_source(&self) -> Option<&Listing> {
        let is_recorded = matches!(self.boards, Some(Boards::Recorded(_)));
        let source = self.source.as_deref();
        source.filter(|_| is_recorded || self.verdict.stop_line.is_some())
    }

    /// The steps that are worth a look. Once a game has gone wrong nearly every step differs, so
    /// after the first difference only new faults count, if the faults are known.
    fn stops(&self) -> Vec<Moment> {
        let Some(boards) = &self.boards else {
            return Vec::new();
        };
        let differences = boards.history().differences.iter();
        let mut stops: Vec<Moment> = differences.map(|&(moment, _)| moment).collect();
        if let Boards::Recorded(game) = boards
            && let Some(first) = game.findings.first()
        {
            let first_turn = Moment::after(first.turn, 0);
            stops.retain(|&moment| moment < first_turn);
            stops.extend(game.findings.iter().map(|finding| finding.moment));
        }
        if self.verdict.standing == Standing::Wrong && stops.is_empty() {
            stops.push(match boards {
                Boards::Printed(_, printed) => printed.last().map_or(Moment::End, |last| last.0),
                Boards::Recorded(game) => {
                    let last_write = game.writes.last().map(|it| it.moment);
                    game.stopped_in.or(last_write).unwrap_or(Moment::Start)
                }
            });
            if self.verdict.stop_line.is_none() {
                stops.push(Moment::End);
            }
        }
        stops
    }

    /// The steps that `d` goes to, in no order.
    pub(super) fn wrong_steps(&self, game: &Game) -> impl Iterator<Item = usize> {
        self.stops().into_iter().map(|at| step::step_of(game, at))
    }

    /// From no position, the first.
    pub(super) fn next_difference(
        &self,
        game: &Game,
        now: Option<Position>,
        way: Way,
    ) -> Option<usize> {
        let steps = self.wrong_steps(game);
        match way {
            Way::Forward => steps.filter(|&step| Some(Position::at(step)) > now).min(),
            Way::Back => steps.filter(|&step| Some(Position::at(step)) < now).max(),
        }
    }
}

impl Boards {
    fn printed(comparison: &Comparison) -> Option<Self> {
        let boards = comparison.boards();
        let lines = boards.map(|board| Some((board.moment, board.line?)));
        let history = History::of_log(comparison)?;
        Some(Self::Printed(history, lines.collect::<Option<_>>()?))
    }

    fn history(&self) -> &History {
        match self {
            Self::Printed(history, _) => history,
            Self::Recorded(game) => &game.history,
        }
    }
}
