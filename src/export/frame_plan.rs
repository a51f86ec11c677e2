//! Which frames an animation shows, and for how long.

use std::ops::RangeInclusive;

use super::Animation;
use crate::puzzles::{Moment, Position, TurnWord};
use crate::timeline::Game;
use crate::view::{BoardKind, MOVING_SHARE, Message, msg};

/// Times are in seconds.
const FIRST_HOLD: f32 = 1.2;
const LAST_HOLD: f32 = 3.0;
/// Twenty frames a second is smooth, and a third of the bytes of sixty.
const MOTION_FRAME: f32 = 0.05;
/// A longer game is played faster, but a step is never shorter than `SHORTEST_STEP`.
const USUAL_LENGTH: f32 = 45.0;
const SHORTEST_STEP: f32 = 0.1;

/// A game too long to show whole has one step for every so many turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sampling {
    turn_word: TurnWord,
    every: u32,
}

impl Sampling {
    pub(crate) fn words(self) -> Message {
        msg!(
            format!("picture-sampled-{}", self.turn_word),
            every = self.every
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PlannedFrame {
    pub(super) step: usize,
    /// How far the step's motion has got, from 0 to 1.
    pub(super) progress: f32,
    pub(super) seconds: f32,
}

pub(super) struct FramePlan {
    pub(super) frames: Vec<PlannedFrame>,
    pub(super) sampling: Option<Sampling>,
}

impl FramePlan {
    /// Starts on the board before the turns, and ends on the answer if they reach it. `most` is at least 4.
    pub(super) fn new(game: &Game, animation: &Animation, most: usize) -> Self {
        let turns = *animation.turns.start()..=game.turns().min(*animation.turns.end());
        let (steps, sampling) = steps(game, animation, &turns, most - 2);
        let needed: f32 = steps.iter().map(|&step| game.seconds(step)).sum();
        let time_for = |step: usize| match animation.speed {
            Some(speed) => 1.0 / speed as f32,
            None => (game.seconds(step) * (USUAL_LENGTH / needed).min(1.0)).max(SHORTEST_STEP),
        };
        let wanted_frames = |step: usize| {
            let moves = animation.has_motion && !game.view(Position::at(step)).effects.is_empty();
            if moves {
                (time_for(step) * MOVING_SHARE / MOTION_FRAME) as usize
            } else {
                0
            }
        };
        let wanted: Vec<usize> = steps.iter().map(|&step| wanted_frames(step)).collect();
        let (all_wanted, spare) = (wanted.iter().sum::<usize>().max(1), most - 2 - steps.len());

        let still = |step, seconds| PlannedFrame {
            step,
            progress: 1.0,
            seconds,
        };
        let mut frames: Vec<_> = (*turns.start() == 1)
            .then(|| still(0, FIRST_HOLD))
            .into_iter()
            .collect();
        for (step, wanted) in steps.iter().copied().zip(wanted) {
            let count = wanted * spare.min(all_wanted) / all_wanted;
            let moving = if count > 0 {
                time_for(step) * MOVING_SHARE
            } else {
                0.0
            };
            let frame = |index| PlannedFrame {
                step,
                progress: (index as f32 + 0.5) / count as f32,
                seconds: moving / count as f32,
            };
            frames.extend(
                (0..count)
                    .map(frame)
                    .chain([still(step, time_for(step) - moving)]),
            );
        }
        frames.extend((*turns.end() == game.turns()).then(|| still(game.last_step(), 0.0)));
        if let Some(frame) = frames.last_mut() {
            frame.seconds = frame.seconds.max(LAST_HOLD);
        }
        Self { frames, sampling }
    }
}

/// The steps of the turns if there is room for them, and otherwise the main step of evenly spaced turns.
fn steps(
    game: &Game,
    animation: &Animation,
    turns: &RangeInclusive<u32>,
    room: usize,
) -> (Vec<usize>, Option<Sampling>) {
    let (first, last, info) = (*turns.start(), *turns.end(), game.puzzle.info());
    let all = game.end_of_turn(first - 1) + 1..=game.end_of_turn(last);
    let shown = all.filter(|&step| animation.speed.is_some() || game.seconds(step) > 0.0);
    // Beyond half of the frames, steps would leave too few for their motion.
    let most = if animation.has_motion {
        room.div_ceil(2)
    } else {
        room
    };
    let shown: Vec<usize> = shown.take(most + 1).collect();
    if shown.len() <= most {
        return (shown, None);
    }
    // Samples differ more than steps do, so each takes more bytes. A board of numbers also takes longer to read.
    let samples = if game.geometry().kind == BoardKind::Numbers {
        40
    } else {
        100
    };
    let every = (last - first + 1).div_ceil(samples.min(room as u32 - 1));
    let chosen = (first..last).step_by(every as usize).chain([last]);
    let steps = chosen.map(|turn| game.position_of(Moment::after(turn, info.main_part)).step);
    (
        steps.collect(),
        Some(Sampling {
            turn_word: info.turn_word,
            every,
        }),
    )
}
