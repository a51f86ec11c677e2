//! One move, which is an unbroken series of claims by one player, held against the board before it.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::super::mistakes::Rule;
use super::game::{Fault, Game, Player};
use super::{EMPTY, WALL, around, reach};
use crate::grid::Cell;
use crate::puzzles::judge::{Write, cell_list};
use crate::view::msg;

pub(super) struct Move<'a> {
    game: &'a Game<'a>,
    player: &'a Player,
    claims: &'a [Write],
    taken: HashSet<Cell>,
    /// The cells that the rules give the player, and how many steps away each is.
    pub(super) due: HashMap<Cell, u64>,
    /// With no rival left, a player makes all the remaining moves in one series. Then `due` covers
    /// those begun.
    is_alone: bool,
    is_contested: bool,
}

impl<'a> Move<'a> {
    pub(super) fn new(game: &'a Game, player: &'a Player, claims: &'a [Write]) -> Self {
        let (board, speed) = (&game.board, player.speed);
        let taken: HashSet<_> = claims.iter().map(|claim| claim.cell).collect();
        let mut due = reach(board, &player.frontier, speed);
        let rivals = game
            .players
            .iter()
            .filter(|other| other.number != player.number);
        let theirs = rivals.flat_map(|rival| reach(board, &rival.frontier, 1).into_keys());
        let (shared, apart): (Vec<_>, Vec<_>) = theirs.partition(|cell| due.contains_key(cell));
        if apart.is_empty() {
            due = reach(board, &player.frontier, u64::MAX);
            let farthest = taken.iter().filter_map(|cell| due.get(cell)).max();
            let steps = farthest.map_or(speed, |steps| steps.next_multiple_of(speed));
            due.retain(|_, &mut step| step <= steps);
        }
        Self {
            game,
            player,
            claims,
            taken,
            due,
            is_alone: apart.is_empty(),
            is_contested: !shared.is_empty(),
        }
    }

    pub(super) fn has_extra(&self) -> bool {
        self.taken.iter().any(|cell| !self.due.contains_key(cell))
    }

    pub(super) fn has_missed(&self) -> bool {
        self.due.keys().any(|cell| !self.taken.contains(cell))
    }

    /// Whether it left out a cell that is only one step away, and claimed others.
    pub(super) fn has_gap(&self) -> bool {
        let mut nearest = self.due.iter().filter(|&(_, &step)| step == 1);
        nearest.any(|(cell, _)| !self.taken.contains(cell))
    }

    /// The rules that a wrong program might have broken here.
    pub(super) fn tested_rules(&self) -> Vec<Rule> {
        let (board, frontier) = (&self.game.board, &self.player.frontier);
        let is_deep = !self.is_alone && self.due.values().any(|&step| step > 1);
        let is_obstacle = |cell| ![EMPTY, self.player.number].contains(&board[cell]);
        let is_blocked = |&cell: &Cell| around(board, cell).any(is_obstacle);
        let tests = [
            self.is_contested.then_some(Rule::Order),
            is_deep.then_some(Rule::Reach),
            (is_deep && frontier.len() > 1).then_some(Rule::Together),
            self.due
                .keys()
                .chain(frontier)
                .any(is_blocked)
                .then_some(Rule::Blocking),
        ];
        tests.into_iter().flatten().collect()
    }

    /// Explains a move that claimed only some of its cells.
    pub(super) fn too_short(&self) -> Option<Fault> {
        let (player, speed, frontier) =
            (self.player.number, self.player.speed, &self.player.frontier);
        let is_missed = |cell: &Cell| self.due[cell] <= speed && !self.taken.contains(cell);
        let missed = self
            .due
            .keys()
            .copied()
            .filter(is_missed)
            .sorted()
            .collect_vec();
        let steps = self.taken.iter().map(|cell| self.due[cell]).max()?;
        let is_fewer_steps = missed.iter().all(|cell| self.due[cell] > steps);
        let has_whole_move = |&castle: &Cell| {
            let cells = reach(&self.game.board, &[castle], speed);
            cells.keys().all(|cell| self.taken.contains(cell))
        };
        let cells = cell_list(&missed);
        let (rule, did) = match (frontier.iter().any(has_whole_move), is_fewer_steps) {
            _ if self.player.has_slipped => return None,
            // Playing on alone would have made up for too few steps.
            (false, true) if !self.is_alone => (
                Rule::Reach,
                msg!("seen-too-few-steps", player, steps, speed, cells),
            ),
            (false, false) => (Rule::Reach, msg!("seen-missed", player, speed, cells)),
            (true, false) if self.is_castle_by_castle(&missed) => (
                Rule::Together,
                msg!("seen-castle-by-castle", player, speed, cells),
            ),
            _ => return None,
        };
        Some((rule, missed, did))
    }

    /// Whether the claims are, in order, the whole moves of single castles, each blocked by those
    /// before it. Moves in straight lines, and a wrong test for the edge of the board, must not
    /// explain them as well.
    fn is_castle_by_castle(&self, missed: &[Cell]) -> bool {
        let (mut board, mut claims, speed) =
            (self.game.board.clone(), self.claims, self.player.speed);
        let mut has_turned = speed == 1;
        while let Some(first) = claims.first() {
            let own_move = |&castle: &Cell| {
                let cells = reach(&board, &[castle], speed);
                let series = claims.get(..cells.len().max(1))?;
                let is_own = series.iter().all(|claim| cells.contains_key(&claim.cell));
                (is_own && cells[&first.cell] == 1).then_some((castle, series))
            };
            let Some((castle, series)) = self.player.frontier.iter().find_map(own_move) else {
                return false;
            };
            for claim in series {
                board[claim.cell] = claim.after;
                has_turned |= claim.cell.row != castle.row && claim.cell.col != castle.col;
            }
            claims = &claims[series.len()..];
        }
        has_turned && missed.iter().any(|&cell| self.game.is_in_bounds(cell))
    }

    /// Explains a move that claimed a cell that it should not. Unless `is_followed`, it may be
    /// several moves.
    pub(super) fn too_long(&self, is_followed: bool) -> Option<Fault> {
        let (board, player, speed) = (&self.game.board, self.player.number, self.player.speed);
        if let Some(claim) = self.claims.iter().find(|claim| claim.before != EMPTY) {
            let did = match claim.before {
                WALL => msg!("seen-claimed-wall", player, cell = claim.cell),
                owner => msg!("seen-claimed-castle", player, cell = claim.cell, owner),
            };
            return Some((Rule::Blocking, vec![claim.cell], did));
        }
        let open = reach(board, &self.player.frontier, u64::MAX);
        let cells = || self.claims.iter().map(|claim| claim.cell);
        let (joined, cut_off): (Vec<_>, Vec<_>) = cells().partition(|cell| open.contains_key(cell));
        let own = self.game.cells_of(player);

        let steps = joined.iter().map(|cell| open[cell]).max().unwrap_or(0);
        let within = open.values().filter(|&&step| step <= steps).count();
        let is_more_steps = cut_off.is_empty() && within == joined.len();
        let is_in_step = self.game.players.iter().all(|other| !other.has_slipped);
        // Later on, a search that passes over other castles may set off from one of them.
        let is_sure = is_followed
            && !self.is_alone
            && is_in_step
            && (is_more_steps || !self.player.has_moved);
        let distance = |a: &Cell, b: &Cell| (a.row.abs_diff(b.row) + a.col.abs_diff(b.col)) as u64;
        let is_far = |cell: &Cell| is_sure && own.iter().all(|from| distance(from, cell) > speed);
        if let Some(cell) = cells().find(is_far) {
            return Some((
                Rule::Reach,
                vec![cell],
                msg!("seen-too-far", player, cell, speed),
            ));
        }

        // A step that is diagonal, or that wraps, also gets past an obstacle.
        let held: HashSet<_> = own.into_iter().chain(joined).collect();
        let near = |&cell: &Cell| {
            let offsets = (-1..=1).cartesian_product(-1..=1);
            offsets.map(move |offset| board.size().wrapped(cell, offset))
        };
        let is_near = cut_off
            .iter()
            .flat_map(near)
            .any(|cell| held.contains(&cell));
        let cell = *cut_off.first().filter(|_| !is_near)?;
        Some((
            Rule::Blocking,
            vec![cell],
            msg!("seen-cut-off", player, cell),
        ))
    }
}
