//! Ends a run from another thread, once its result is no longer wanted.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    /// What the runs on this thread obey. It saves passing a flag through every layer above them.
    static CURRENT: RefCell<Option<Cancel>> = const { RefCell::new(None) };
}

/// Its clones share one flag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub(crate) fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Once a cancel is requested, each run that `work` makes on this thread is killed, and gives
    /// an error.
    pub(crate) fn applied_to<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(Some(self.clone()));
        let result = work();
        CURRENT.set(outer);
        result
    }
}

pub(super) fn ensure_wanted() -> io::Result<()> {
    if CURRENT.with_borrow(|cancel| cancel.as_ref().is_some_and(Cancel::is_requested)) {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}
