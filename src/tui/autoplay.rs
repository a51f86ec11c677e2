//! Playing by the clock, so that a slow terminal shows fewer frames and not a slower game.

use std::time::{Duration, Instant};

use crate::timeline::Way;

/// Steps a second.
const SPEEDS: [u32; 18] = [
    1, 2, 4, 8, 15, 30, 60, 125, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000, 250_000,
    1_000_000,
];
const FRAME: Duration = Duration::from_millis(25);

#[derive(Debug)]
pub(super) struct Autoplay {
    speed: u32,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Paused,
    /// The clock starts at the next tick.
    Starting,
    Playing {
        since: Instant,
        steps: u64,
    },
}

impl Autoplay {
    pub(super) fn new(speed: u32, playing: bool) -> Self {
        Self {
            speed: speed.max(1),
            state: if playing {
                State::Starting
            } else {
                State::Paused
            },
        }
    }

    pub(super) fn speed(&self) -> u32 {
        self.speed
    }

    pub(super) fn is_playing(&self) -> bool {
        self.state != State::Paused
    }

    pub(super) fn set_playing(&mut self, playing: bool) {
        self.state = if playing {
            State::Starting
        } else {
            State::Paused
        };
    }

    pub(super) fn change_speed(&mut self, way: Way) {
        let next = match way {
            Way::Forward => SPEEDS.into_iter().find(|&speed| speed > self.speed),
            Way::Back => SPEEDS.into_iter().rfind(|&speed| speed < self.speed),
        };
        self.speed = next.unwrap_or(self.speed);
        self.set_playing(self.is_playing());
    }

    /// The steps that have come due since the last call.
    pub(super) fn take_due(&mut self, now: Instant) -> usize {
        let (since, taken) = match self.state {
            State::Paused => return 0,
            State::Starting => (now, 0),
            State::Playing { since, steps } => (since, steps),
        };
        let steps = (now.duration_since(since).as_secs_f64() * f64::from(self.speed)) as u64;
        self.state = State::Playing { since, steps };
        steps.saturating_sub(taken) as usize
    }

    pub(super) fn next_frame(&self, now: Instant) -> Option<Duration> {
        match self.state {
            State::Paused => None,
            State::Starting => Some(FRAME),
            State::Playing { since, steps } => {
                let due =
                    since + Duration::from_secs_f64((steps + 1) as f64 / f64::from(self.speed));
                Some(due.saturating_duration_since(now).max(FRAME))
            }
        }
    }
}
