//! Which positions an animation shows, and for how long.

use std::ops::RangeInclusive;

use crate::locale::{Locale, t};
use crate::moment::Moment;
use crate::puzzle::Kind;
use crate::puzzles::turret::Phase;
use crate::timeline::{Now, Seek, Timeline};

/// Times are in hundredths of a second, as in a GIF.
const FIRST_HOLD: u16 = 120;
const LAST_HOLD: u16 = 300;
const WAVE_DELAY: u16 = 7;
/// Samples differ more than steps do, so each takes more bytes, and longer to read.
const MOST_SAMPLES: u32 = 100;
/// The length that the usual speed aims for.
const USUAL_SECONDS: f64 = 12.0;

/// A game too long to show whole has one picture for every so many turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sampling {
    kind: Kind,
    every: u32,
}

impl Sampling {
    pub(crate) fn words(self, locale: Locale) -> String {
        t!(
            locale,
            format!("picture-sampled-{}", self.kind.id()),
            every = self.every
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shot {
    pub(super) seek: Seek,
    pub(super) delay: u16,
}

pub(super) struct Reel {
    pub(super) shots: Vec<Shot>,
    pub(super) sampling: Option<Sampling>,
}

impl Reel {
    /// Starts on the board before the turns, and ends on the answer if they reach it. `most` is at least 4.
    pub(super) fn new(
        timeline: &Timeline,
        turns: &RangeInclusive<u32>,
        most: usize,
        speed: Option<f64>,
    ) -> Self {
        let game = timeline.game();
        let (first, last) = (*turns.start(), game.turns().min(*turns.end()));
        let steps = game.end_of_turn(first - 1) + 1..=game.end_of_turn(last);
        let (count, room) = ((steps.end() + 1).saturating_sub(*steps.start()), most - 2);
        let delay = |pictures: usize| {
            let fastest = if game.kind() == Kind::Turret {
                4.0
            } else {
                10.0
            };
            (100.0 / speed.unwrap_or((pictures as f64 / USUAL_SECONDS).clamp(1.0, fastest))).round()
                as u16
        };

        let (mut shots, mut sampling) = (Vec::new(), None);
        if first == 1 {
            shots.push(Shot {
                seek: Seek::ToStep(0),
                delay: FIRST_HOLD.max(delay(count)),
            });
        }
        if count <= room {
            shots.extend(every_step(timeline, steps, room - count, delay(count)));
        } else {
            let every = (last - first + 1).div_ceil(MOST_SAMPLES.min(room as u32 - 1));
            let chosen: Vec<u32> = (first..last)
                .step_by(every as usize)
                .chain([last])
                .collect();
            // The attack says most about a turret turn. In the other puzzle, this is the end of the round.
            let seek = |turn| {
                Seek::To(Moment::Phase {
                    turn,
                    phase: Phase::Attack,
                })
            };
            shots.extend(chosen.iter().map(|&turn| Shot {
                seek: seek(turn),
                delay: delay(chosen.len()),
            }));
            sampling = Some(Sampling {
                kind: game.kind(),
                every,
            });
        }
        if last == game.turns() {
            shots.push(Shot {
                seek: Seek::To(Moment::End),
                delay: delay(count),
            });
        }
        if let Some(shot) = shots.last_mut() {
            shot.delay = shot.delay.max(LAST_HOLD);
        }
        Self { shots, sampling }
    }
}

/// The spare pictures show moves spreading wave by wave, shared out by the moves' lengths.
fn every_step(
    timeline: &Timeline,
    steps: RangeInclusive<usize>,
    spare: usize,
    delay: u16,
) -> Vec<Shot> {
    let now = timeline.now();
    let made = |step| {
        if let Now::Expansion(now) = &now {
            now.history.get(step)
        } else {
            None
        }
    };
    let inner_waves = steps
        .clone()
        .filter_map(made)
        .map(|made| made.waves as usize - 1)
        .sum::<usize>();
    let mut shots = Vec::new();
    for step in steps {
        let mut rest = delay;
        if let Some(made) = made(step) {
            let waves = made.waves as usize;
            let parts = (waves - 1) * spare.min(inner_waves) / inner_waves.max(1) + 1;
            let wave_delay = WAVE_DELAY.min(delay);
            for wave in (1..parts).map(|part| (waves * part / parts) as u32) {
                let seek = Seek::To(Moment::Wave {
                    round: made.round,
                    player: made.player,
                    wave,
                });
                shots.push(Shot {
                    seek,
                    delay: wave_delay,
                });
                // The waves take up to half of their step's time before they make it longer.
                rest = rest
                    .saturating_sub(wave_delay)
                    .max(delay / 2)
                    .max(wave_delay);
            }
        }
        shots.push(Shot {
            seek: Seek::ToStep(step),
            delay: rest,
        });
    }
    shots
}
