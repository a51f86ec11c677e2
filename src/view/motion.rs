//! Motion: a pure function from a view and a progress, from 0 to 1, to what the board shows.
//!
//! A step's effects play one after another, each for its share of the time. An effect decides when each of its
//! cells changes from its tile in `StepView::before` to its tile in `StepView::board`. At progress 1 the frame is
//! exactly the still board. The viewer and GIFs both draw these frames.

use super::{Board, Label, StepView, Tile, Tone};
use crate::grid::{Cell, Grid, Hop, Size};

/// The longest that a step's motion takes, unless autoplay gives it more.
const MAX_SECONDS: f32 = 0.6;
/// In autoplay and GIFs, the part of a step's time that it moves in. For the rest, the result is held.
pub(crate) const MOVING_SHARE: f32 = 0.7;
/// Cells that no effect touches fade in this first part of the step.
const FADE: f32 = 0.3;
/// What lights a cell up as something reaches it.
const FLASH: Tone = Tone::Searched { newest: true };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Candidates light up and drop out. Each list holds those still in, and the last holds the one chosen.
    Choose(Vec<Vec<Cell>>),
    /// Numbers count up or down to their new values.
    Count(Vec<Cell>),
    /// Something travels along a path, and changes each cell that it reaches.
    Beam(Vec<Hop>),
    /// A search spreads wave by wave, and dies out.
    Search(Vec<Vec<Cell>>),
    /// Something flies from one cell to another.
    Throw(Cell, Cell),
    /// A burst changes its centre, and then the cells around it.
    Burst(Cell, Vec<Cell>),
    Crumble(Vec<Cell>),
    /// Regions grow by this many waves. `Board::partway` gives the boards on the way.
    Spread(u32),
}

impl Effect {
    fn seconds(&self) -> f32 {
        match self {
            Self::Choose(rounds) => 0.13 * rounds.len() as f32,
            Self::Count(_) | Self::Throw(..) | Self::Burst(..) => 0.25,
            Self::Beam(path) => 0.25 + 0.05 * path.len() as f32,
            Self::Search(waves) => (0.12 + 0.05 * waves.len() as f32).min(0.35),
            Self::Crumble(_) => 0.45,
            Self::Spread(waves) => 0.1 + 0.1 * *waves as f32,
        }
    }
}

impl StepView<'_> {
    /// How long the step's motion takes. It is 0 for a step with none.
    pub(crate) fn motion_seconds(&self) -> f32 {
        self.effects
            .iter()
            .map(Effect::seconds)
            .sum::<f32>()
            .min(MAX_SECONDS)
    }

    pub(crate) fn frame(&self, progress: f32) -> Frame<'_> {
        let mut frame = Frame {
            board: &*self.board,
            moving: None,
            links: Vec::new(),
            projectile: None,
        };
        let mut changing = (self.before.as_ref())
            .filter(|_| progress < 1.0)
            .map(|before| Changing::new(before, &*self.board, progress));
        let mut elapsed = progress * self.effects.iter().map(Effect::seconds).sum::<f32>();
        for effect in &self.effects {
            // Below 0 the effect is still to come, and above 1 it is over.
            let progress = if progress < 1.0 {
                elapsed / effect.seconds()
            } else {
                1.0
            };
            elapsed -= effect.seconds();
            match effect {
                Effect::Beam(path) => {
                    let reached = (0..)
                        .zip(path)
                        .take_while(|&(index, _)| arrival(index, path.len()) <= progress);
                    frame.links.extend(reached.map(|(_, hop)| hop));
                }
                Effect::Throw(from, to) if (0.0..1.0).contains(&progress) => {
                    frame.projectile = Some(flight(*from, *to, progress));
                }
                Effect::Spread(waves) if progress < 1.0 => {
                    frame.moving = self.board.partway(progress * *waves as f32);
                }
                _ => {}
            }
            if let Some(changing) = &mut changing {
                changing.play(effect, progress);
            }
        }
        frame.moving = changing
            .map(|changing| Box::new(changing.tiles) as _)
            .or(frame.moving);
        frame
    }
}

/// The board at one instant, and what is drawn over it.
pub(crate) struct Frame<'a> {
    board: &'a dyn Board,
    moving: Option<Box<dyn Board + 'a>>,
    /// The part of a path that has been travelled.
    pub(crate) links: Vec<Hop>,
    /// The row and column of something in flight. Whole numbers are the centres of cells.
    pub(crate) projectile: Option<(f32, f32)>,
}

impl<'a> Frame<'a> {
    pub(crate) fn still(board: &'a dyn Board) -> Self {
        Self {
            board,
            moving: None,
            links: Vec::new(),
            projectile: None,
        }
    }

    pub(crate) fn board(&self) -> &dyn Board {
        self.moving.as_deref().unwrap_or(self.board)
    }
}

/// When a beam makes a hop. The end of the effect is left for the last cell to count down in.
fn arrival(hop: usize, hops: usize) -> f32 {
    0.7 * (hop as f32 + 0.5) / hops as f32
}

/// A low arc, which never rises above the board.
fn flight(from: Cell, to: Cell, progress: f32) -> (f32, f32) {
    let along = |from: usize, to: usize| from as f32 + (to as f32 - from as f32) * progress;
    let lift = progress * (1.0 - progress) * from.col.abs_diff(to.col).min(4) as f32;
    (
        (along(from.row, to.row) - lift).max(-0.3),
        along(from.col, to.col),
    )
}

fn share(part: f32) -> u8 {
    (part.clamp(0.0, 1.0) * 255.0) as u8
}

impl Tile {
    /// Part of the way here. Its number counts, and its colour fades from the old one or from a flash.
    pub(crate) fn partway(mut self, before: &Self, progress: f32, flash: Option<Tone>) -> Self {
        if progress <= 0.0 {
            return before.clone();
        }
        if progress < 1.0 {
            self.fade = Some((flash.unwrap_or(before.tone), share(1.0 - progress)));
            if let (Label::Number(from), Label::Number(to)) = (before.label, self.label) {
                self.label = Label::Number(from + ((to - from) as f32 * progress).round() as i64);
            }
        }
        self
    }
}

/// A board on its way from `before` to `after`.
struct Changing<'a> {
    before: &'a Grid<Tile>,
    after: &'a dyn Board,
    tiles: Grid<Tile>,
}

impl<'a> Changing<'a> {
    fn new(before: &'a Grid<Tile>, after: &'a dyn Board, progress: f32) -> Self {
        let mut changing = Self {
            before,
            after,
            tiles: before.clone(),
        };
        let size: Size = before.size();
        size.cells()
            .for_each(|cell| changing.change(cell, progress / FADE, None));
        changing
    }

    fn change(&mut self, cell: Cell, progress: f32, flash: Option<Tone>) {
        let after = self.after.tile(cell);
        self.tiles[cell] = after.partway(&self.before[cell], progress, flash);
    }

    fn play(&mut self, effect: &Effect, progress: f32) {
        match effect {
            Effect::Choose(rounds) => self.choose(rounds, progress),
            Effect::Count(cells) if progress > 0.0 => {
                for &cell in cells {
                    self.change(cell, progress, None);
                    // It may have taken its new colour already, from the effect before.
                    self.tiles[cell].fade = None;
                }
            }
            Effect::Beam(path) => {
                for (index, hop) in path.iter().enumerate() {
                    // The last cell keeps its own colour, so that the path never outshines it.
                    let flash = (index + 1 < path.len()).then_some(FLASH);
                    self.change(hop.to, (progress - arrival(index, path.len())) / 0.3, flash);
                }
            }
            Effect::Search(waves) => {
                for (index, wave) in waves.iter().enumerate() {
                    let since = (progress - 0.6 * index as f32 / waves.len() as f32) / 0.4;
                    for &cell in wave.iter().filter(|_| (0.0..1.0).contains(&since)) {
                        self.tiles[cell].fade = Some((FLASH, share(0.8 * (1.0 - since))));
                    }
                }
            }
            Effect::Burst(centre, around) => {
                self.change(*centre, progress, None);
                for &cell in around {
                    // Cells that the search is passing over keep its light until the burst.
                    let search = self.tiles[cell].fade.filter(|&(tone, _)| tone == FLASH);
                    self.change(cell, (progress - 0.1) / 0.9, Some(Tone::Target));
                    self.tiles[cell].fade = search.or(self.tiles[cell].fade);
                }
            }
            Effect::Crumble(cells) => {
                for &cell in cells {
                    self.tiles[cell] = Tile {
                        crumbled: share(progress),
                        ..self.before[cell].clone()
                    };
                }
            }
            Effect::Count(_) | Effect::Throw(..) | Effect::Spread(_) => {}
        }
    }

    fn choose(&mut self, rounds: &[Vec<Cell>], progress: f32) {
        /// How much of the chosen one's colour its rivals take, out of 255.
        const LIT: f32 = 90.0;
        let elapsed = progress * rounds.len() as f32;
        let chosen = rounds.last().and_then(|round| round.first());
        let tone = chosen.map_or(Tone::Candidate, |&cell| self.after.tile(cell).tone);
        for (index, round) in rounds.iter().enumerate() {
            let is_last = index + 1 == rounds.len();
            for &cell in round.iter().filter(|_| elapsed >= index as f32) {
                let (before, after) = (&self.before[cell], self.after.tile(cell));
                // The chosen one takes its colour, but keeps the number that it was chosen for.
                let chosen = Tile {
                    label: before.label,
                    detail: None,
                    ..after.clone()
                };
                let lit = (1.0 - (elapsed - index as f32 - 1.0) * 2.0).clamp(0.0, 1.0);
                self.tiles[cell] = if is_last {
                    chosen
                } else if rounds[rounds.len() - 1].contains(&cell) {
                    Tile {
                        fade: Some((tone, LIT as u8)),
                        ..before.clone()
                    }
                } else {
                    Tile {
                        fade: Some((tone, (LIT * lit) as u8)),
                        ..after
                    }
                };
            }
        }
    }
}
