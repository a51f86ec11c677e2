//! Keeps the user's program built, and run on the open case, on threads of its own.

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{Listing, Yours};
use crate::compare::UserProgram;
use crate::input::{Stamp, stamp};
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::runner::{Error, Spec};

/// Runs that are no longer wanted may still be going. More of them would only slow the latest.
const MAX_JOBS: usize = 3;

pub(crate) struct Runs {
    pub(in crate::tui) spec: Spec,
    puzzle: PuzzleRef,
    timeout: Option<Duration>,
    version: Arc<Version>,
    /// What the latest result is of.
    done: Option<Task>,
    jobs: Vec<(Task, JoinHandle<Yours>)>,
}

/// One state of the source file. The first job to need it builds it.
struct Version {
    stamp: Stamp,
    source: Option<Arc<Listing>>,
    built: OnceLock<Result<UserProgram, Error>>,
}

#[derive(Clone, PartialEq)]
struct Task {
    stamp: Stamp,
    case: CaseRef,
}

impl Version {
    fn of(spec: &Spec) -> Arc<Self> {
        Arc::new(Self {
            stamp: spec.path().and_then(stamp),
            source: spec.path().and_then(Listing::read).map(Arc::new),
            built: OnceLock::new(),
        })
    }
}

impl Runs {
    pub(crate) fn new(spec: Spec, puzzle: PuzzleRef, timeout: Option<Duration>) -> Self {
        Self {
            version: Version::of(&spec),
            spec,
            puzzle,
            timeout,
            done: None,
            jobs: Vec::new(),
        }
    }

    pub(in crate::tui) fn source(&self) -> Option<&Listing> {
        self.version.source.as_deref()
    }

    /// Says whether the source was saved. An editor may remove it for a moment while saving.
    pub(in crate::tui) fn follow_source(&mut self) -> bool {
        let now = self.spec.path().and_then(stamp);
        let is_saved = now.is_some() && now != self.version.stamp;
        if is_saved {
            self.version = Version::of(&self.spec);
        }
        is_saved
    }

    fn task(&self, case: &CaseRef) -> Task {
        Task {
            stamp: self.version.stamp,
            case: case.clone(),
        }
    }

    pub(in crate::tui) fn is_waiting_for(&self, case: &CaseRef) -> bool {
        case.puzzle() == self.puzzle && self.done != Some(self.task(case))
    }

    /// Starts the program on the case if need be, and gives its result once. It never waits.
    pub(in crate::tui) fn poll(&mut self, case: &CaseRef) -> Option<Yours> {
        let (task, is_wanted) = (self.task(case), self.is_waiting_for(case));
        let finished = self.jobs.extract_if(.., |(_, job)| job.is_finished());
        if let Some((_, job)) = finished.filter(|(of, _)| *of == task).last() {
            self.done = Some(task);
            return job.join().ok();
        }
        let is_started = self.jobs.iter().any(|(of, _)| *of == task);
        if is_wanted && !is_started && self.jobs.len() < MAX_JOBS {
            self.jobs.push((task, self.start(case.clone())));
        }
        None
    }

    fn start(&self, case: CaseRef) -> JoinHandle<Yours> {
        let (spec, timeout) = (self.spec.clone(), self.timeout);
        let version = Arc::clone(&self.version);
        thread::spawn(move || {
            let build = || UserProgram::build(&spec, case.puzzle(), timeout);
            let yours = match version.built.get_or_init(build) {
                Ok(program) => match program.attempt(&case) {
                    Ok(attempt) => Yours::of_attempt(case, program, attempt),
                    Err(error) => Yours::of_error(case, &error),
                },
                Err(error) => Yours::of_error(case, error),
            };
            Yours {
                source: version.source.clone(),
                ..yours
            }
        })
    }
}
