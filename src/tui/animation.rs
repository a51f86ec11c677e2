//! How far the present step's motion has got. What it looks like is in `view`.

use std::time::{Duration, Instant};

/// Sixty frames a second.
pub(super) const FRAME: Duration = Duration::from_micros(16_667);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Animation {
    #[default]
    Still,
    /// A key has stepped forward. The clock starts at the next tick.
    Wanted,
    Playing {
        since: Instant,
        length: Duration,
        progress: f32,
    },
}

impl Animation {
    /// Motion too short for three frames would only flicker.
    pub(super) fn start(since: Instant, length: Duration) -> Self {
        if length < FRAME * 3 {
            Self::Still
        } else {
            Self::Playing {
                since,
                length,
                progress: 0.0,
            }
        }
    }

    /// Says whether the screen changed.
    pub(super) fn advance(&mut self, now: Instant) -> bool {
        let Self::Playing {
            since,
            length,
            progress,
        } = self
        else {
            return false;
        };
        *progress = now.duration_since(*since).div_duration_f32(*length);
        if *progress >= 1.0 {
            *self = Self::Still;
        }
        true
    }

    /// From 0 to 1.
    pub(super) fn progress(self) -> f32 {
        match self {
            Self::Playing { progress, .. } => progress,
            Self::Still | Self::Wanted => 1.0,
        }
    }
}
