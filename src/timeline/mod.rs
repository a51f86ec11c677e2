//! A game that has been played, a position in it, and seeking.
//!
//! A seek is only arithmetic. The board is worked out when a front end asks for the view.

mod game;
mod loading;

use std::sync::Arc;

pub(crate) use game::Game;
pub(crate) use loading::Loading;

use crate::grid::Cell;
use crate::puzzles::{Case, Moment, Position};
use crate::view::StepView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Forward,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seek {
    Step(Way),
    Wave(Way),
    /// To the end of the next or previous turn or round.
    Turn(Way),
    /// By a tenth of the game.
    Leap(Way),
    ToStep(usize),
    To(Moment),
    /// To an event of one of `Game::events`, or of any.
    Event(Way, Option<usize>),
    /// To a step that changes the cell.
    Change(Way, Cell),
}

#[derive(Clone)]
pub(crate) struct Timeline {
    game: Arc<Game>,
    position: Position,
}

impl Timeline {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            game: Arc::new(game),
            position: Position::at(0),
        }
    }

    /// Plays the game on this thread.
    pub(crate) fn of(case: &dyn Case) -> Self {
        Self::new(Game::play(case, &mut |_| true).expect("nothing cancels it"))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn at_end(&self) -> bool {
        self.position.step == self.game.last_step()
    }

    pub(crate) fn view(&self) -> StepView<'_> {
        self.game.view(self.position)
    }

    pub(crate) fn moment(&self) -> Moment {
        self.game.moment_at(self.position)
    }

    /// Says whether there was anywhere to go.
    pub(crate) fn seek(&mut self, seek: Seek) -> bool {
        let before = self.position;
        if let Some(target) = self.target(seek) {
            self.position = Position {
                step: target.step.min(self.game.last_step()),
                ..target
            };
        }
        self.position != before
    }

    fn target(&self, seek: Seek) -> Option<Position> {
        let (game, Position { step, wave }) = (&*self.game, self.position);
        // Partway into a step, that step is still to come.
        let next = step + usize::from(wave.is_none());
        let leap = (game.last_step() / 10).max(1);
        let step = match seek {
            Seek::To(moment) => return Some(game.position_of(moment)),
            Seek::Wave(Way::Forward) => return Some(game.partway(next, wave.unwrap_or(0) + 1)),
            Seek::Wave(Way::Back) => match wave.map_or(game.inner_waves(step), |wave| wave - 1) {
                0 => step.checked_sub(1)?,
                wave => return Some(game.partway(step, wave)),
            },
            Seek::Step(Way::Forward) => next,
            Seek::Step(Way::Back) => step.checked_sub(1)?,
            Seek::Turn(Way::Forward) if next >= game.last_step() => next,
            Seek::Turn(Way::Forward) => game.end_of_turn(game.turn_of(next)),
            Seek::Turn(Way::Back) if self.at_end() => step - 1,
            Seek::Turn(Way::Back) => game.end_of_turn(game.turn_of(step).saturating_sub(1)),
            Seek::Leap(Way::Forward) => step + leap,
            Seek::Leap(Way::Back) => step.saturating_sub(leap),
            Seek::ToStep(step) => step,
            Seek::Event(Way::Forward, kind) => game
                .events_in(kind, next..usize::MAX)
                .map(|(_, steps)| steps[0])
                .min()? as usize,
            Seek::Event(Way::Back, kind) => *game
                .events_in(kind, 0..step)
                .filter_map(|(_, steps)| steps.last())
                .max()? as usize,
            Seek::Change(Way::Forward, cell) => {
                return game
                    .changes(cell)
                    .into_iter()
                    .find(|&change| change > self.position);
            }
            Seek::Change(Way::Back, cell) => {
                return game
                    .changes(cell)
                    .into_iter()
                    .take_while(|&change| change < self.position)
                    .last();
            }
        };
        Some(Position::at(step))
    }
}

#[cfg(test)]
mod tests;
