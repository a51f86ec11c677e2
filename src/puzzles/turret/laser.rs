//! The laser's breadth-first search over live turrets.

use crate::grid::{Cell, Direction, Grid, Hop};

/// A place on the path from which another shortest path sets off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    pub(crate) taken: Hop,
    pub(crate) passed_over: Vec<Direction>,
}

/// How far each turret is from the start, out to the wave that reaches the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Search {
    distances: Grid<Option<u16>>,
    waves: u16,
}

impl Search {
    pub(super) fn run(powers: &Grid<u32>, start: Cell, goal: Cell) -> Self {
        let size = powers.size();
        let mut distances = Grid::filled(size, None);
        distances[start] = Some(0);
        let (mut wave, mut next, mut waves) = (vec![start], Vec::new(), 0);
        while distances[goal].is_none() {
            for from in wave.drain(..) {
                for direction in Direction::ALL {
                    let to = size.wrapped(from, direction.offset());
                    if powers[to] > 0 && distances[to].is_none() {
                        distances[to] = Some(waves + 1);
                        next.push(to);
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            std::mem::swap(&mut wave, &mut next);
            waves += 1;
        }
        Self { distances, waves }
    }

    pub(crate) fn distance(&self, cell: Cell) -> Option<u16> {
        self.distances[cell]
    }

    /// The waves that reached any turret.
    pub(crate) fn waves(&self) -> u16 {
        self.waves
    }

    /// The turrets at a distance, in reading order.
    pub(crate) fn wave(&self, distance: u16) -> impl Iterator<Item = Cell> {
        self.distances
            .size()
            .cells()
            .filter(move |&cell| self.distances[cell] == Some(distance))
    }

    /// The moves that bring a cell nearer to the start of this search, best first.
    fn hops_home(&self, from: Cell) -> impl Iterator<Item = Hop> {
        let size = self.distances.size();
        let nearer = self.distances[from].and_then(|distance| distance.checked_sub(1));
        Direction::ALL.into_iter().filter_map(move |direction| {
            let to = size.wrapped(from, direction.offset());
            let wraps = size.neighbour(from, direction).is_none();
            (nearer.is_some() && self.distances[to] == nearer).then_some(Hop {
                from,
                direction,
                to,
                wraps,
            })
        })
    }
}

/// The shortest path whose moves come first in the order right, down, left, up, and the forks on it.
pub(super) fn path(powers: &Grid<u32>, attacker: Cell, victim: Cell) -> (Vec<Hop>, Vec<Fork>) {
    // Distances to the victim tell which moves stay on a shortest path, so each choice is the first of those.
    let to_victim = Search::run(powers, victim, attacker);
    let (mut path, mut forks, mut at) = (Vec::new(), Vec::new(), attacker);
    loop {
        let mut hops = to_victim.hops_home(at);
        let Some(taken) = hops.next() else {
            return (path, forks);
        };
        let passed_over: Vec<_> = hops.map(|hop| hop.direction).collect();
        if !passed_over.is_empty() {
            forks.push(Fork { taken, passed_over });
        }
        path.push(taken);
        at = taken.to;
    }
}
