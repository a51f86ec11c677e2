//! Playing by the clock, so that a slow terminal shows fewer frames and not a slower game.

use std::time::{Duration, Instant};

use crate::text::short;
use crate::timeline::{Game, Way};
use crate::view::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pace {
    /// Each step gets the time that its content needs, divided by this.
    Natural(f32),
    /// This many steps a second.
    Steps(u32),
}

impl Pace {
    /// What `+` and `-` choose among, slowest first.
    fn all() -> impl DoubleEndedIterator<Item = Self> {
        let steps = [
            15, 30, 60, 125, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000, 250_000,
            1_000_000,
        ];
        [0.25, 0.5, 1.0, 2.0, 4.0, 8.0]
            .map(Self::Natural)
            .into_iter()
            .chain(steps.map(Self::Steps))
    }

    /// About how many steps a second. A natural step takes about one.
    fn rate(self) -> f32 {
        match self {
            Self::Natural(factor) => factor,
            Self::Steps(steps) => steps as f32,
        }
    }

    fn time_for(self, game: &Game, step: usize) -> Duration {
        let needed = match self {
            Self::Steps(_) => 1.0,
            Self::Natural(_) if (1..=game.steps()).contains(&step) => game.seconds(step),
            Self::Natural(_) => 0.0,
        };
        Duration::from_secs_f64(f64::from(needed) / f64::from(self.rate()))
    }

    pub(super) fn name(self) -> Message {
        match self {
            Self::Natural(factor) => format!("{factor}×").to_message(),
            Self::Steps(steps) => msg!("status-speed", speed = short(steps.into())),
        }
    }
}

#[derive(Debug)]
pub(super) struct Autoplay {
    pub(super) pace: Pace,
    state: State,
}

#[derive(Clone, Copy, Debug)]
enum State {
    Paused,
    /// The clock starts at the next tick.
    Starting,
    Playing {
        next_step_at: Instant,
    },
}

/// A step that autoplay has come to.
pub(super) struct Arrival {
    pub(super) step: usize,
    pub(super) since: Instant,
    /// How long it stays on the screen.
    pub(super) time: Duration,
}

impl Autoplay {
    pub(super) fn new(pace: Pace) -> Self {
        Self {
            pace,
            state: State::Paused,
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        !matches!(self.state, State::Paused)
    }

    pub(super) fn set_playing(&mut self, playing: bool) {
        self.state = if playing {
            State::Starting
        } else {
            State::Paused
        };
    }

    pub(super) fn change_pace(&mut self, way: Way) {
        let rate = self.pace.rate();
        let next = match way {
            Way::Forward => Pace::all().find(|pace| pace.rate() > rate),
            Way::Back => Pace::all().rfind(|pace| pace.rate() < rate),
        };
        self.pace = next.unwrap_or(self.pace);
        self.set_playing(self.is_playing());
    }

    /// The step that is due now, if it is not the present one. Reaching the answer pauses.
    pub(super) fn advance(
        &mut self,
        game: &Game,
        mut step: usize,
        now: Instant,
    ) -> Option<Arrival> {
        let mut due = match (self.state, self.pace) {
            (State::Paused, _) => return None,
            // The user has seen the present step already.
            (State::Starting, Pace::Natural(_)) => now,
            (State::Starting, pace) => now + pace.time_for(game, step),
            (State::Playing { next_step_at }, _) => next_step_at,
        };
        let mut arrival = None;
        while due <= now && step < game.last_step() {
            step += 1;
            let time = self.pace.time_for(game, step);
            arrival = Some(Arrival {
                step,
                since: due,
                time,
            });
            due += time;
        }
        self.state = if step < game.last_step() {
            State::Playing { next_step_at: due }
        } else {
            State::Paused
        };
        arrival
    }

    /// How long until the next step is due.
    pub(super) fn wait(&self, now: Instant) -> Option<Duration> {
        match self.state {
            State::Paused => None,
            State::Starting => Some(Duration::ZERO),
            State::Playing { next_step_at } => Some(next_step_at.saturating_duration_since(now)),
        }
    }
}
