//! A recorded game, the positions in it, and seeking. A seek is arithmetic; the board is worked out only for `now`.

mod events;
mod game;
mod now;
mod recording;

use std::sync::Arc;

pub(crate) use events::Event;
pub(crate) use game::{Game, Position};
pub(crate) use now::{ExpansionNow, Now, TurretNow};
pub(crate) use recording::Recording;

use crate::grid::Cell;
use crate::moment::Moment;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    On,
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
    /// To an event of that kind, or of any.
    Event(Way, Option<Event>),
    /// To a step that changes the cell.
    Change(Way, Cell),
}

#[derive(Clone, Debug)]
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

    /// Records the game on this thread.
    pub(crate) fn of(puzzle: Puzzle) -> Self {
        Self::new(Game::record(puzzle, |_| true).expect("nothing calls this recording off"))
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

    pub(crate) fn now(&self) -> Now<'_> {
        Now::new(&self.game, self.position)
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
            Seek::Wave(Way::On) => return Some(game.partway(next, wave.unwrap_or(0) + 1)),
            Seek::Wave(Way::Back) => match wave.map_or(game.inner_waves(step), |wave| wave - 1) {
                0 => step.checked_sub(1)?,
                wave => return Some(game.partway(step, wave)),
            },
            Seek::Step(Way::On) => next,
            Seek::Step(Way::Back) => step.checked_sub(1)?,
            Seek::Turn(Way::On) if next >= game.last_step() => next,
            Seek::Turn(Way::On) => game.end_of_turn(game.turn_of(next)),
            Seek::Turn(Way::Back) if self.at_end() => step - 1,
            Seek::Turn(Way::Back) => game.end_of_turn(game.turn_of(step).saturating_sub(1)),
            Seek::Leap(Way::On) => step + leap,
            Seek::Leap(Way::Back) => step.saturating_sub(leap),
            Seek::ToStep(step) => step,
            Seek::Event(Way::On, kind) => game.events().first_in(kind, next..usize::MAX)?.0,
            Seek::Event(Way::Back, kind) => game.events().last_before(kind, step)?,
            Seek::Change(Way::On, cell) => {
                return game.changes_of(cell).find(|&change| change > self.position);
            }
            Seek::Change(Way::Back, cell) => {
                return game
                    .changes_of(cell)
                    .take_while(|&change| change < self.position)
                    .last();
            }
        };
        Some(Position::at(step))
    }
}

#[cfg(test)]
mod tests;
