//! The boards that the user's program printed, placed on the true game's timeline.

use crate::compare::{Board, Comparison};
use crate::puzzles::Position;
use crate::timeline::{Game, Way};

#[derive(Debug)]
pub(super) struct UserBoards {
    comparison: Comparison,
    /// The boards that differ, by their place in the log.
    differing: Vec<usize>,
}

impl UserBoards {
    pub(super) fn new(comparison: Comparison) -> Self {
        let boards = comparison.boards().enumerate();
        let differing = boards
            .filter(|(_, board)| board.differing().next().is_some())
            .map(|(index, _)| index)
            .collect();
        Self {
            comparison,
            differing,
        }
    }

    fn position(&self, game: &Game, index: usize) -> Position {
        game.position_of(self.comparison.board(index).moment)
    }

    /// The latest board printed by a position, and whether it was due just there. Of several, a wrong one.
    pub(super) fn latest(&self, game: &Game, now: Position) -> Option<(Board<'_>, bool)> {
        let latest = self
            .comparison
            .boards()
            .rposition(|board| game.position_of(board.moment) <= now)?;
        let due = self.position(game, latest);
        let wrong = self.differing.get(
            self.differing
                .partition_point(|&index| self.position(game, index) < due),
        );
        Some((
            self.comparison
                .board(wrong.map_or(latest, |&wrong| wrong.min(latest))),
            due == now,
        ))
    }

    pub(super) fn next_difference(
        &self,
        game: &Game,
        now: Position,
        way: Way,
    ) -> Option<Board<'_>> {
        let index = match way {
            Way::Forward => self
                .differing
                .iter()
                .find(|&&index| self.position(game, index) > now),
            Way::Back => self
                .differing
                .iter()
                .rfind(|&&index| self.position(game, index) < now),
        };
        index.map(|&index| self.comparison.board(index))
    }
}
