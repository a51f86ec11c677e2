//! Processes and folders that do not outlive gridstep.
//!
//! If it is killed outright, nothing here can run. Windows then ends the processes for us.

use std::ffi::c_int;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::os;

type Child = Arc<Mutex<Box<dyn ChildWrapper>>>;

struct Live {
    children: Vec<Child>,
    folders: Vec<PathBuf>,
    watching_signals: bool,
}

static LIVE: Mutex<Live> = Mutex::new(Live {
    children: Vec::new(),
    folders: Vec::new(),
    watching_signals: false,
});
/// gridstep is ending, so nothing more may run.
static CLOSED: AtomicBool = AtomicBool::new(false);

fn ensure_open() -> io::Result<()> {
    if CLOSED.load(Ordering::SeqCst) {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}

impl Live {
    fn close(&mut self) {
        CLOSED.store(true, Ordering::SeqCst);
        self.children.drain(..).for_each(|child| kill(&child));
        self.folders.drain(..).for_each(|folder| remove(&folder));
    }
}

/// Dropping it ends every run and build, on any thread, and removes their folders. They and all later
/// ones give an error.
pub(crate) struct ExitGuard;

impl Drop for ExitGuard {
    fn drop(&mut self) {
        lock(&LIVE).close();
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A temporary folder.
#[derive(Debug)]
pub(super) struct Scratch(PathBuf);

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        let mut live = lock(&LIVE);
        ensure_open()?;
        if !live.watching_signals {
            watch_signals()?;
            live.watching_signals = true;
        }
        let folder = tempfile::Builder::new().prefix("gridstep-").tempdir()?;
        fs::create_dir(folder.path().join("work"))?;
        // Interpreters name a script by its real path, and macOS keeps its temporary folder behind
        // a link.
        let path = if cfg!(unix) {
            folder.path().canonicalize()?
        } else {
            folder.path().to_owned()
        };
        let _ = folder.keep();
        live.folders.push(path.clone());
        Ok(Self(path))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    /// Where the program runs, apart from what was built.
    pub(super) fn work(&self) -> PathBuf {
        self.0.join("work")
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut live = lock(&LIVE);
        remove(&self.0);
        live.folders.retain(|folder| *folder != self.0);
    }
}

/// A process and all that it starts. Dropping it kills them.
#[derive(Debug)]
pub(super) struct Group(Child);

impl Group {
    pub(super) fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(KillOnExit).wrap(process_wrap::std::JobObject);
        // Under the lock, so that a signal cannot come between starting a process and listing it.
        let mut live = lock(&LIVE);
        ensure_open()?;
        let child = Arc::new(Mutex::new(command.spawn()?));
        live.children.push(Arc::clone(&child));
        Ok(Self(child))
    }

    pub(super) fn id(&self) -> u32 {
        lock(&self.0).id()
    }

    pub(super) fn peak_memory(&self) -> u64 {
        os::peak_memory(lock(&self.0).inner_child())
    }

    pub(super) fn try_wait(&self) -> io::Result<Option<ExitStatus>> {
        let status = lock(&self.0).try_wait();
        // A process that `close` has killed did not crash.
        ensure_open().and(status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill(&self.0);
        lock(&LIVE)
            .children
            .retain(|child| !Arc::ptr_eq(child, &self.0));
    }
}

/// Puts each child in a job that only gridstep holds open. However gridstep ends, Windows closes the
/// job and kills what is in it.
#[cfg(windows)]
#[derive(Debug)]
struct KillOnExit;

#[cfg(windows)]
impl process_wrap::std::CommandWrapper for KillOnExit {
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut std::process::Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        use std::os::windows::io::AsRawHandle;
        use std::sync::LazyLock;
        use win32job::{ExtendedLimitInfo, Job};

        static JOB: LazyLock<Option<Job>> = LazyLock::new(|| {
            Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()
        });
        // The program can run without it.
        if let Some(job) = &*JOB {
            let _ = job.assign_process(child.as_raw_handle() as isize);
        }
        Ok(())
    }
}

fn kill(child: &Child) {
    let mut child = lock(child);
    // This fails when the group is already empty.
    let _ = child.start_kill();
    // The wrapper's own `wait` can block for ever on Windows once `try_wait` has taken the job's
    // last message.
    let leader = child.inner_mut();
    let _ = leader.start_kill();
    let _ = leader.wait();
}

fn remove(folder: &Path) {
    // A process that was just killed may hold a file for a moment longer.
    for _ in 0..10 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
}

/// A handler cannot be taken back, so this one stays, and ends the process as the signal would
/// have.
fn on_signal(signal: c_int) {
    // The viewer has a terminal to restore first, and ends by itself.
    if crossterm::terminal::is_raw_mode_enabled().unwrap_or(false) {
        return;
    }
    // Held to the end, so that no other thread reports the interruption.
    let mut live = lock(&LIVE);
    live.close();
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal);
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    thread::Builder::new()
        .spawn(move || signals.forever().for_each(on_signal))
        .map(drop)
}

#[cfg(not(unix))]
fn watch_signals() -> io::Result<()> {
    use std::sync::atomic::AtomicUsize;

    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    let watch = move || {
        loop {
            match caught.swap(0, Ordering::SeqCst) {
                0 => thread::sleep(Duration::from_millis(10)),
                signal => on_signal(signal as c_int),
            }
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}
