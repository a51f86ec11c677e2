//! The ways in which programs search one player's move.

use std::collections::HashSet;
use std::mem::take;
use std::ops::ControlFlow::{self, Continue};

use itertools::iproduct;

use super::Game;
use crate::grid::{Cell, Direction};
use crate::puzzles::expansion::Land;
use crate::puzzles::expansion::mistakes::fault::{Bound, Fault, Ray};
use crate::puzzles::mistakes::{Prediction, setting};

const SIDES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const CORNERS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

impl Game<'_> {
    /// Says whether the move reached any cell.
    pub(super) fn play_move(
        &mut self,
        player: u8,
        watch: &mut dyn FnMut(u32, &Game) -> ControlFlow<Prediction>,
    ) -> ControlFlow<Prediction, bool> {
        let speed = self.player(player).speed;
        let mut castles = take(&mut self.player(player).queue);
        let line = setting!(self.faults, Fault::StraightLines(line) => line);
        let bound = setting!(self.faults, Fault::DepthFirst(bound) => bound);
        let rescanned = setting!(self.faults, Fault::CastleByCastle { rescanned } => rescanned);
        let crosses = self.has(Fault::ThroughCastles) || self.has(Fault::ThroughWalls);
        if line.is_none() && bound.is_none() && rescanned.is_none() && !crosses {
            let mut moved = false;
            for wave in 1..=speed {
                let claimed;
                (castles, claimed) = self.wave(player, &castles);
                if castles.is_empty() {
                    break;
                }
                moved = true;
                if claimed {
                    watch(wave as u32, self)?;
                }
            }
            self.player(player).queue = castles;
            return Continue(moved);
        }
        if rescanned == Some(true) {
            castles.sort();
        }
        let mut reached = Vec::new();
        if crosses {
            self.search_across(player, take(&mut castles), &mut reached);
        }
        for castle in castles {
            match (line, bound) {
                (Some(line), _) => self.straight_lines(player, castle, line, &mut reached),
                (_, Some(bound)) => self.depth_first(player, castle, bound, &mut reached),
                _ => self.breadth_first(player, castle, &mut reached),
            }
        }
        let moved = !reached.is_empty();
        self.player(player).queue = reached;
        Continue(moved)
    }

    /// Plays a whole round a wave at a time, and says for each player whether they reached any
    /// cell.
    pub(super) fn interleave(&mut self) -> Vec<bool> {
        let mut moved = vec![false; self.order.len()];
        for wave in 1.. {
            let mut any = false;
            for (moved, player) in moved.iter_mut().zip(self.order.clone()) {
                if wave <= self.player(player).speed {
                    let castles = take(&mut self.player(player).queue);
                    let (reached, _) = self.wave(player, &castles);
                    any |= !reached.is_empty();
                    *moved |= !reached.is_empty();
                    self.player(player).queue = reached;
                }
            }
            if !any {
                break;
            }
        }
        moved
    }

    fn beside(&self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let size = self.board.size();
        if self.has(Fault::EdgesWrap) {
            return Some(size.wrapped(cell, (down, right)));
        }
        let next = Cell::new(
            cell.row.checked_add_signed(down)?,
            cell.col.checked_add_signed(right)?,
        );
        size.contains(next).then_some(next)
    }

    /// Steps onto a cell if the search may, and claims it if it is empty.
    fn enter(&mut self, player: u8, cell: Cell) -> bool {
        let land = match self.board[cell] {
            Land::Wall if self.has(Fault::WallsClaimed) => Land::Empty,
            land => land,
        };

        let enters = match &mut self.player(player).seen {
            Some(seen) => !std::mem::replace(&mut seen[cell], true),
            None => land == Land::Empty,
        };
        if enters && land == Land::Empty {
            self.board[cell] = Land::Castle(player);
        }
        enters
    }

    /// The cells one step on, and whether any was claimed.
    fn wave(&mut self, player: u8, from: &[Cell]) -> (Vec<Cell>, bool) {
        let corners = if self.has(Fault::Diagonals) {
            &CORNERS[..]
        } else {
            &[]
        };
        let (mut reached, mut claimed) = (Vec::new(), false);
        for &cell in from {
            for &step in SIDES.iter().chain(corners) {
                let Some(next) = self.beside(cell, step) else {
                    continue;
                };
                let empty = self.board[next] == Land::Empty;
                if self.enter(player, next) {
                    reached.push(next);
                    claimed |= empty;
                }
            }
        }
        (reached, claimed)
    }

    /// A search that walks over cells that it cannot claim.
    fn search_across(&mut self, player: u8, mut edge: Vec<Cell>, reached: &mut Vec<Cell>) {
        let mut seen: HashSet<Cell> = edge.iter().copied().collect();
        for _ in 0..self.player(player).speed {
            let is_open = |&cell: &Cell| match self.board[cell] {
                Land::Empty => true,
                Land::Wall => self.has(Fault::ThroughWalls),
                Land::Castle(owner) => owner != player && self.has(Fault::ThroughCastles),
            };
            let next = iproduct!(edge, SIDES).filter_map(|(cell, step)| self.beside(cell, step));
            edge = next
                .filter(is_open)
                .filter(|&cell| seen.insert(cell))
                .collect();
            if edge.is_empty() {
                break;
            }
            reached.extend(edge.iter().filter(|&&cell| self.enter(player, cell)));
        }
    }

    fn breadth_first(&mut self, player: u8, castle: Cell, reached: &mut Vec<Cell>) {
        let mut edge = vec![castle];
        for _ in 0..self.player(player).speed {
            edge = self.wave(player, &edge).0;
            if edge.is_empty() {
                break;
            }
            reached.extend(&edge);
        }
    }

    fn straight_lines(&mut self, player: u8, castle: Cell, line: Ray, reached: &mut Vec<Cell>) {
        let area = self.board.size().area() as u64;
        let length = self.player(player).speed.min(area);
        for step in SIDES {
            let mut at = castle;
            for _ in 0..length {
                let Some(next) = self.beside(at, step) else {
                    break;
                };
                at = next;
                if self.enter(player, at) {
                    reached.push(at);
                    continue;
                }
                match (line, self.board[at]) {
                    (Ray::CrossesAll, _) | (Ray::CrossesCastles, Land::Castle(_)) => {}
                    (Ray::CrossesOwn, Land::Castle(owner)) if owner == player => {}
                    _ => break,
                }
            }
        }
    }

    fn depth_first(&mut self, player: u8, castle: Cell, bound: Bound, reached: &mut Vec<Cell>) {
        let speed = self.player(player).speed;
        let order = match bound {
            Bound::Depth(order) => order,
            Bound::Manhattan => Direction::ALL,
        };
        // A stack of cells and the directions left to try, since a recursion could be a million
        // calls deep.
        let mut stack = vec![(castle, order.into_iter())];
        while let Some((cell, directions)) = stack.last_mut() {
            let (cell, Some(direction)) = (*cell, directions.next()) else {
                stack.pop();
                continue;
            };
            let Some(next) = self.beside(cell, direction.offset()) else {
                continue;
            };
            let distance = match bound {
                Bound::Depth(_) => stack.len(),
                Bound::Manhattan => next.row.abs_diff(castle.row) + next.col.abs_diff(castle.col),
            };
            if distance as u64 <= speed && self.enter(player, next) {
                reached.push(next);
                stack.push((next, order.into_iter()));
            }
        }
    }
}
