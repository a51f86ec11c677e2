//! Records what an unmodified Python, C, C++ or Java program does to its own board.
//!
//! [`Recorder::build`] rewrites a temporary copy of the source so that it logs its stores, builds
//! it, and runs it on a sample of the puzzle to learn where the board is. [`Recorder::record`] then
//! gives the game on any case, judged by the puzzle. Learning once, on a board made for it, keeps
//! tiny cases unambiguous, and lets later runs log the board alone.
//!
//! The copy is never timed and gives no verdict: both come from the unmodified program.

mod board;
mod copying;
mod crash;
mod layout;
mod log;
mod rewrite;
mod runtime;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use itertools::Itertools;

use self::log::{Log, Room, SETTINGS, Site};
use crate::puzzles::judge::{End, Judge, Origin, Verdict, Write};
use crate::puzzles::{Answer, CaseRef, PuzzleRef};
use crate::runner::{
    Build, Keep, Language, Options, Program, Run, RuntimeError, SourceFile, Standards, Termination,
};
use crate::view::{Message, ToMessage, msg};
use board::Board;
pub(crate) use crash::CrashFinder;

/// The most writes in a recording: enough for the judge's longest game on a small board.
const MAX_WRITES: usize = 250_000;
/// On a sample every site logs, so each has little room.
const SAMPLE_ROOM: Room = Room {
    site: 1500,
    all: 40_000,
};
/// Only the passes of loops are logged, and the copy is stopped after this many.
const COUNTING_ROOM: Room = Room {
    site: 200_000,
    all: 0,
};
/// The step budget stops a hang. The clock is only for one that takes no steps, or very slow ones.
const OPTIONS: Options = Options {
    limit: Duration::from_secs(10),
    build: Build::Checked,
    keep: Keep::Log,
};
/// For a case on which the program is known not to finish.
const SLOW_LIMIT: Duration = Duration::from_secs(4);

/// Why there is no recording. Its message is one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Unrecorded {
    /// The file is not a source in one of the four languages, or the puzzle has no judge.
    Unsupported,
    DoesNotBuild,
    PrintsOtherwise,
    NoBoard,
}

impl ToMessage for Unrecorded {
    fn to_message(&self) -> Message {
        match self {
            Self::Unsupported => msg!("unrecorded-unsupported"),
            Self::DoesNotBuild => msg!("unrecorded-build"),
            Self::PrintsOtherwise => msg!("unrecorded-output"),
            Self::NoBoard => msg!("unrecorded-no-board"),
        }
    }
}

/// How the copy's run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Crashed(RuntimeError),
    /// It spent its step budget in this loop. A program that is only very slow does so too.
    Looping(Origin),
    /// It ran out of time, printed too much, or ran out of steps where the original finished.
    Stopped,
}

/// One program's game on one case.
#[derive(Clone, Debug)]
pub(crate) struct Recording {
    /// Every write to the board in the program's own numbers, those that load it included.
    pub(crate) writes: Vec<Write>,
    pub(crate) ending: Ending,
    /// The program made more writes than these.
    pub(crate) is_cut_short: bool,
    pub(crate) verdict: Verdict,
}

/// A rewritten program that is built. It serves for any puzzle.
pub(crate) struct LoggingCopy {
    program: Arc<Program>,
    sites: Vec<Site>,
    copying_lines: HashSet<usize>,
}

impl LoggingCopy {
    /// Takes about as long as a plain build, and can be called while the other builds are made.
    pub(crate) fn build(path: &Path, standards: Standards) -> Result<Self, Unrecorded> {
        let source = SourceFile::read(path).ok().flatten();
        let source = source.ok_or(Unrecorded::Unsupported)?;
        let (copy, sites) = rewrite::rewrite(&source, standards)?;
        let copying_lines = copying::copying_lines(&source.code(false));
        let program = Arc::new(Program::prepare_rewritten(source, copy).map_err(failed)?);
        Ok(Self {
            program,
            sites,
            copying_lines,
        })
    }
}

/// A copy whose board has been looked for. It can be run from any number of threads.
pub(crate) struct Recorder {
    program: Arc<Program>,
    judge: &'static dyn Judge,
    sites: Vec<Site>,
    /// It is not there if no sample showed a board. A hang can still be placed.
    board: Option<Board>,
    /// The log of a right game on the last sample. It is made at the first crash.
    usual: OnceLock<Option<Log>>,
}

/// One run of the copy.
struct Trial<'a> {
    case: &'a CaseRef,
    log: Log,
    ending: Ending,
    printed: String,
    unusual_loop: Option<Origin>,
}

impl Recorder {
    pub(crate) fn build(path: &Path, puzzle: PuzzleRef) -> Result<Self, Unrecorded> {
        Self::of_copy(&LoggingCopy::build(path, Standards::All)?, puzzle)
    }

    /// Runs the copy on the puzzle's samples, to learn where its board is.
    pub(crate) fn of_copy(copy: &LoggingCopy, puzzle: PuzzleRef) -> Result<Self, Unrecorded> {
        let judge = puzzle.judge().ok_or(Unrecorded::Unsupported)?;
        let mut recorder = Self {
            program: Arc::clone(&copy.program),
            judge,
            sites: copy.sites.clone(),
            board: None,
            usual: OnceLock::new(),
        };
        for sample in judge.samples() {
            let mut trial = recorder.run(&sample, SAMPLE_ROOM, &[], OPTIONS.limit)?;
            if recorder.sites.is_empty() {
                recorder.sites = std::mem::take(&mut trial.log.sites);
            }
            for Site { origin, .. } in &mut recorder.sites {
                origin.only_copies = copy.copying_lines.contains(&origin.line);
            }
            recorder.board = Board::best(recorder.board, judge, &recorder.sites, &trial);
            if recorder.board.as_ref().is_some_and(Board::is_certain) {
                break;
            }
        }
        ::log::debug!("the board is {:?}", recorder.board);
        Ok(recorder)
    }

    /// If not, every case gives `Unrecorded::NoBoard`.
    pub(crate) fn has_board(&self) -> bool {
        self.board.is_some()
    }

    /// Runs the copy on a case. Pass the unmodified program's run on it wherever there is one, for
    /// a copy that behaves otherwise (as undefined behaviour can) shows nothing about the original.
    pub(crate) fn record(
        &self,
        case: &CaseRef,
        original: Option<&Run>,
    ) -> Result<Recording, Unrecorded> {
        let board = self.board.as_ref().ok_or(Unrecorded::NoBoard)?;
        let all = (2000 + 8 * self.judge.changes(case)).min(MAX_WRITES);
        let is_slow = original.is_some_and(|run| run.termination == Termination::TimedOut);
        let limit = if is_slow { SLOW_LIMIT } else { OPTIONS.limit };
        let mut trial = self.run(case, Room { site: all, all }, &board.muted, limit)?;
        if let Some(original) = original {
            trial.compare(original)?;
        }
        if matches!(trial.ending, Ending::Crashed(_)) {
            trial.unusual_loop = self.unusual_loop(&trial.log);
        }
        let judged = board.judge(self.judge, &self.sites, &trial);
        let (writes, verdict) = judged.ok_or(Unrecorded::NoBoard)?;
        Ok(Recording {
            writes,
            ending: trial.ending,
            is_cut_short: !trial.log.is_whole,
            verdict,
        })
    }

    /// The loop in which the program spends its step budget on a case, if it does. It needs no
    /// board.
    pub(crate) fn find_loop(&self, case: &CaseRef) -> Option<Origin> {
        match self
            .run(case, Room { site: 0, all: 0 }, &[], SLOW_LIMIT)
            .ok()?
            .ending
        {
            Ending::Looping(origin) => Some(origin),
            _ => None,
        }
    }

    /// The loop that makes the most passes as a slow game begins.
    pub(crate) fn busiest_loop(&self, case: &CaseRef) -> Option<Origin> {
        let log = self.run(case, COUNTING_ROOM, &[], SLOW_LIMIT).ok()?.log;
        let (&site, _) = log.passes.iter().max_by_key(|(_, passes)| passes.len())?;
        Some(self.sites.get(site)?.origin.clone())
    }

    /// A loop that ran in this game, and does not in a right game on the last sample.
    fn unusual_loop(&self, log: &Log) -> Option<Origin> {
        let usual = self.usual.get_or_init(|| {
            let sample = self.judge.samples().pop()?;
            let trial = self.run(&sample, SAMPLE_ROOM, &[], OPTIONS.limit).ok()?;
            trial.is_right().then_some(trial.log)
        });
        let usual = &usual.as_ref()?.depths;
        let site = log.depths.keys().rfind(|site| !usual.contains_key(site))?;
        Some(self.sites.get(*site)?.origin.clone())
    }

    fn run<'a>(
        &self,
        case: &'a CaseRef,
        room: Room,
        muted: &[bool],
        limit: Duration,
    ) -> Result<Trial<'a>, Unrecorded> {
        // About a second at most, and far more than a right program takes between two writes on a
        // small board.
        let steps = match self.program.language() {
            _ if room == COUNTING_ROOM => room.site,
            Some(Language::Python) => 400_000,
            _ => 3_000_000,
        };
        let settings = [(SETTINGS, log::settings(steps, case.size(), room, muted))];
        let input = case.to_string().into_bytes();
        let run = self
            .program
            .run_with(&input, Options { limit, ..OPTIONS }, &settings);
        let run = run.map_err(failed)?;
        if room == SAMPLE_ROOM {
            let tried = self.program.try_sharing(&input, OPTIONS, &settings, &run);
            tried.map_err(failed)?;
        }
        let mut log = Log::parse(&run.stderr.text());
        let sites = Some(&self.sites)
            .filter(|sites| !sites.is_empty())
            .unwrap_or(&log.sites);
        log.stores.retain(|store| store.site < sites.len());
        let ending = match (log.endless_loop(sites), run.termination) {
            (Some(origin), _) => Ending::Looping(origin.clone()),
            (None, Termination::Finished) => Ending::Finished,
            (None, Termination::Crashed(error)) => Ending::Crashed(error),
            (None, Termination::TimedOut | Termination::Flooded) => Ending::Stopped,
        };
        let printed = run.stdout.text().into_owned();
        Ok(Trial {
            case,
            log,
            ending,
            printed,
            unusual_loop: None,
        })
    }
}

impl Trial<'_> {
    fn compare(&mut self, original: &Run) -> Result<(), Unrecorded> {
        // The original's output may have lost its start, and with it half of a character.
        let tail = original.stdout.text();
        let is_same = self.printed.ends_with(tail.trim_start_matches('\u{fffd}'));
        match (&original.termination, &self.ending) {
            (Termination::Finished, Ending::Finished) if is_same => {}
            // It was only slow.
            (Termination::Finished, Ending::Looping(_) | Ending::Stopped) => {
                (self.ending, self.log.is_whole) = (Ending::Stopped, false);
            }
            (Termination::Finished, _) | (_, Ending::Finished) => {
                return Err(Unrecorded::PrintsOtherwise);
            }
            _ => {}
        }
        Ok(())
    }

    fn is_right(&self) -> bool {
        self.end() == End::Finished(Some(self.case.clone().solve()))
    }

    fn end(&self) -> End {
        let count = self.case.answer_length();
        let words = self.printed.split_whitespace().tail(count);
        let numbers: Vec<u64> = words.flat_map(str::parse).collect();
        // The end of a longer row of numbers is no answer.
        let last_line = self.printed.trim_end().lines().next_back();
        let row = last_line.unwrap_or_default().split_whitespace();
        let row: Option<Vec<i64>> = row.map(|word| word.parse().ok()).collect();
        let is_answer = numbers.len() == count && row.is_none_or(|row| row.len() <= count);
        match &self.ending {
            Ending::Looping(_) if !self.log.is_whole => End::Failed,
            _ if !self.log.is_whole => End::Interrupted,
            Ending::Finished => End::Finished(is_answer.then_some(Answer(numbers))),
            Ending::Looping(origin) => End::Looping(origin.clone()),
            Ending::Crashed(_) => End::Failed,
            Ending::Stopped => End::Interrupted,
        }
    }
}

fn failed(error: impl std::fmt::Debug) -> Unrecorded {
    ::log::debug!("the copy cannot be built or started: {error:?}");
    Unrecorded::DoesNotBuild
}
