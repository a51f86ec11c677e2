//! Keeps the user's program built, and run on the open case, on threads of its own.

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{Listing, Yours};
use crate::compare::UserProgram;
use crate::input::{Stamp, stamp};
use crate::puzzles::{CaseRef, PuzzleRef};
use crate::runner::{Cancel, Error, Spec};

/// Builds of older versions may still be going. More of them would only slow the latest.
const MAX_JOBS: usize = 3;

pub(crate) struct Runs {
    pub(in crate::tui) spec: Spec,
    puzzle: PuzzleRef,
    timeout: Option<Duration>,
    version: Arc<Version>,
    /// What the latest result is of.
    done: Option<Task>,
    jobs: Vec<Job>,
}

struct Job {
    task: Task,
    cancel: Cancel,
    thread: JoinHandle<Yours>,
}

impl Job {
    fn serves(&self, task: &Task) -> bool {
        self.task == *task && !self.cancel.is_requested()
    }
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
        for stale in self.jobs.iter().filter(|job| job.task != task) {
            stale.cancel.request();
        }
        let finished = self.jobs.extract_if(.., |job| job.thread.is_finished());
        if let Some(job) = finished.filter(|job| job.serves(&task)).last() {
            self.done = Some(task);
            return job.thread.join().ok();
        }
        let is_started = self.jobs.iter().any(|job| job.serves(&task));
        if is_wanted && !is_started && self.jobs.len() < MAX_JOBS {
            self.jobs.push(self.start(task));
        }
        None
    }

    fn start(&self, task: Task) -> Job {
        let (spec, timeout, case) = (self.spec.clone(), self.timeout, task.case.clone());
        let (version, cancel) = (Arc::clone(&self.version), Cancel::default());
        let flag = cancel.clone();
        let thread = thread::spawn(move || {
            // The build is not cancelled, since other jobs share it.
            let build = || UserProgram::build(&spec, case.puzzle(), timeout);
            let yours = match version.built.get_or_init(build) {
                Ok(program) => match flag.applied_to(|| program.attempt(&case)) {
                    Ok(attempt) => Yours::of_attempt(case, program, attempt),
                    Err(error) => Yours::of_error(case, &error),
                },
                Err(error) => Yours::of_error(case, error),
            };
            Yours {
                source: version.source.clone(),
                ..yours
            }
        });
        Job {
            task,
            cancel,
            thread,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::samples::{TURRET, case};
    use crate::tui::yours::Standing;

    /// It is right when K is 1, and otherwise never ends.
    const PROGRAM: &str = r#"fn main() {
        let mut header = String::new();
        std::io::stdin().read_line(&mut header).unwrap();
        while header.trim() != "4 4 1" { std::thread::park() }
        println!("21");
    }"#;

    #[test]
    fn runs_that_hang_on_earlier_cases_do_not_hold_up_the_open_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my.rs");
        std::fs::write(&path, PROGRAM).unwrap();
        let mut runs = Runs::new(Spec::File(path), TURRET, Some(Duration::from_hours(1)));
        let game = |turns| case(&format!("4 4 {turns}\n1 30 0 0\n{}", "0 0 0 0\n".repeat(3)));
        // The wanted case comes first too, so that its own first run is cancelled.
        for turns in 1..=MAX_JOBS + 1 {
            assert!(runs.poll(&game(turns)).is_none());
        }
        let (wanted, started) = (game(1), Instant::now());
        let yours = loop {
            if let Some(yours) = runs.poll(&wanted) {
                break yours;
            }
            assert!(started.elapsed() < Duration::from_mins(5), "it never ran");
            thread::yield_now();
        };
        assert!(yours.verdict.standing == Standing::Right);
        while !runs.jobs.is_empty() {
            runs.poll(&wanted);
            assert!(started.elapsed() < Duration::from_mins(5), "one still runs");
            thread::yield_now();
        }
    }
}
