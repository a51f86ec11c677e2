//! Playing a game on a worker thread, so that a long game never holds up the keys.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Weak};
use std::time::Duration;

use super::Game;
use crate::puzzles::CaseRef;

/// Dropping this cancels the work.
pub(crate) struct Loading {
    percent: Arc<AtomicU8>,
    game: Receiver<Game>,
}

impl Loading {
    pub(crate) fn start(case: CaseRef) -> Self {
        let percent = Arc::new(AtomicU8::new(0));
        let (sender, game) = mpsc::channel();
        let listener: Weak<AtomicU8> = Arc::downgrade(&percent);
        std::thread::spawn(move || {
            let mut report = |share: f32| {
                listener
                    .upgrade()
                    .inspect(|percent| percent.store((share * 100.0) as u8, Ordering::Relaxed))
                    .is_some()
            };
            Game::play(&*case, &mut report).map(|game| sender.send(game).is_ok())
        });
        Self { percent, game }
    }

    pub(crate) fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    /// The game, if it is finished within the wait.
    pub(crate) fn finished(&self, wait: Duration) -> Option<Game> {
        self.game.recv_timeout(wait).ok()
    }
}
