//! Which positions an animation shows, and for how long.

use std::ops::RangeInclusive;

use crate::locale::{Locale, t};
use crate::puzzles::{Moment, TurnWord};
use crate::timeline::{Game, Seek, Timeline};
use crate::view::BoardKind;

/// Times are in hundredths of a second, as in a GIF.
const FIRST_HOLD: u16 = 120;
const LAST_HOLD: u16 = 300;
const WAVE_DELAY: u16 = 7;
/// Samples differ more than steps do, so each takes more bytes, and longer to read.
const MAX_SAMPLES: u32 = 100;
/// The length that the usual speed aims for.
const USUAL_SECONDS: f64 = 12.0;

/// A game too long to show whole has one picture for every so many turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sampling {
    turn_word: TurnWord,
    every: u32,
}

impl Sampling {
    pub(crate) fn words(self, locale: Locale) -> String {
        t!(
            locale,
            format!("picture-sampled-{}", self.turn_word),
            every = self.every
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub(super) seek: Seek,
    pub(super) delay: u16,
}

pub(super) struct FramePlan {
    pub(super) frames: Vec<Frame>,
    pub(super) sampling: Option<Sampling>,
}

impl FramePlan {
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
            let fastest = if game.geometry().kind == BoardKind::Numbers {
                4.0
            } else {
                10.0
            };
            (100.0 / speed.unwrap_or((pictures as f64 / USUAL_SECONDS).clamp(1.0, fastest))).round()
                as u16
        };

        let (mut frames, mut sampling) = (Vec::new(), None);
        if first == 1 {
            frames.push(Frame {
                seek: Seek::ToStep(0),
                delay: FIRST_HOLD.max(delay(count)),
            });
        }
        if count <= room {
            frames.extend(every_step(game, steps, room - count, delay(count)));
        } else {
            let every = (last - first + 1).div_ceil(MAX_SAMPLES.min(room as u32 - 1));
            let chosen: Vec<u32> = (first..last)
                .step_by(every as usize)
                .chain([last])
                .collect();
            let seek = |turn| Seek::To(Moment::after(turn, game.puzzle.info().main_part));
            frames.extend(chosen.iter().map(|&turn| Frame {
                seek: seek(turn),
                delay: delay(chosen.len()),
            }));
            sampling = Some(Sampling {
                turn_word: game.puzzle.info().turn_word,
                every,
            });
        }
        if last == game.turns() {
            frames.push(Frame {
                seek: Seek::To(Moment::End),
                delay: delay(count),
            });
        }
        if let Some(frame) = frames.last_mut() {
            frame.delay = frame.delay.max(LAST_HOLD);
        }
        Self { frames, sampling }
    }
}

/// The spare pictures show regions spreading wave by wave, shared out by the steps' lengths.
fn every_step(game: &Game, steps: RangeInclusive<usize>, spare: usize, delay: u16) -> Vec<Frame> {
    let spreads = game.geometry().kind == BoardKind::Regions;
    let inner_waves = |step| {
        if spreads {
            game.waves(step) as usize
        } else {
            0
        }
    };
    let all_waves: usize = steps.clone().map(inner_waves).sum();
    let (mut frames, wave_delay) = (Vec::new(), WAVE_DELAY.min(delay));
    for step in steps {
        let ((turn, part), mut rest) = (game.turn_and_part(step), delay);
        let count = inner_waves(step) * spare.min(all_waves) / all_waves.max(1) + 1;
        for wave in (1..count).map(|index| Some(((inner_waves(step) + 1) * index / count) as u32)) {
            frames.push(Frame {
                seek: Seek::To(Moment::Step { turn, part, wave }),
                delay: wave_delay,
            });
            // The waves take up to half of their step's time before they make it longer.
            rest = rest
                .saturating_sub(wave_delay)
                .max(delay / 2)
                .max(wave_delay);
        }
        frames.push(Frame {
            seek: Seek::ToStep(step),
            delay: rest,
        });
    }
    frames
}
