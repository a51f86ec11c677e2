//! The expansion board at a position.

use super::{Detail, Label, Patch, Role, Tile, Walls, Window};
use crate::grid::{Cell, Grid};
use crate::puzzles::expansion::{Fate, History, Land, Time};
use crate::timeline::ExpansionNow;

pub(crate) struct ExpansionScene<'a> {
    history: &'a History,
    /// Cells claimed after this time are fresh.
    since: Time,
    time: Time,
    pub(super) mid_move: bool,
}

/// How many cells of a block are of each sort. Index 0 is the walls, and 1–9 the players.
type Census = [u32; 12];
const EMPTY: usize = 10;
const UNREACHABLE: usize = 11;

impl<'a> ExpansionScene<'a> {
    pub(super) fn new(now: &ExpansionNow<'a>) -> Self {
        Self {
            history: now.history,
            since: now.since,
            time: now.time,
            mid_move: now.partway().is_some(),
        }
    }

    pub(super) fn tile(&self, cell: Cell) -> Tile {
        match self.history.fate(cell) {
            Fate::WALL => Tile::of_land(Land::Wall),
            Fate::UNREACHED => Tile::plain(Role::Unreachable, Label::Glyph('░')),
            fate if fate.is_empty_at(self.time) => Tile::of_land(Land::Empty),
            fate => {
                let (player, fresh) = (fate.owner(), fate.time() > self.since);
                let role = Role::Castle {
                    player,
                    fresh,
                    frontier: self.history.is_frontier(cell, self.time),
                };
                let detail = fresh.then(|| Detail::Wave(fate.time() - self.since));
                Tile {
                    detail,
                    ..Tile::plain(role, Label::Number(player.into()))
                }
            }
        }
    }

    pub(super) fn focus(&self) -> Option<Cell> {
        (self.time > self.since).then(|| self.history.wave(self.time).next())?
    }

    pub(super) fn patches(&self, window: Window) -> Grid<Patch> {
        let size = self.history.size();
        let mut patches = Grid::filled(
            window.blocks,
            Patch {
                role: Role::Empty,
                walls: Walls::None,
            },
        );
        let mut band = vec![(Census::default(), 0); window.blocks.cols];
        for block_row in 0..window.blocks.rows {
            band.fill((Census::default(), 0));
            let top = window.origin.row + block_row * window.block.rows;
            for row in top..size.rows.min(top + window.block.rows) {
                let blocks =
                    self.history.fates_in_row(row)[window.origin.col..].chunks(window.block.cols);
                for (fates, (census, fresh_owner)) in blocks.zip(&mut band) {
                    self.count(fates, census, fresh_owner);
                }
            }
            for (col, (census, fresh_owner)) in band.iter().enumerate() {
                let block = Cell::new(block_row, col);
                patches[block] = self.patch(
                    census,
                    *fresh_owner,
                    self.sample(window, block) == Fate::WALL,
                );
            }
        }
        // One cell of frontier outweighs the rest of its block, or it would vanish on a large board.
        for player in self.history.players() {
            for cell in self.history.frontier(player, self.time) {
                if let Some(block) = window.block_of(cell) {
                    let fresh = self.history.fate(cell).time() > self.since;
                    if fresh || !matches!(patches[block].role, Role::Castle { fresh: true, .. }) {
                        patches[block] = Patch {
                            role: Role::Castle {
                                player,
                                fresh,
                                frontier: true,
                            },
                            walls: Walls::None,
                        };
                    }
                }
            }
        }
        patches
    }

    fn count(&self, fates: &[Fate], census: &mut Census, fresh_owner: &mut u8) {
        for &fate in fates {
            let empty = EMPTY + usize::from(fate == Fate::UNREACHED);
            census[if fate.is_empty_at(self.time) {
                empty
            } else {
                fate.owner().into()
            }] += 1;
            if (self.since + 1..=self.time).contains(&fate.time()) {
                *fresh_owner = fate.owner();
            }
        }
    }

    /// One cell of a block. Odd and even lines take turns, or a maze would come out all wall or all corridor.
    fn sample(&self, Window { origin, block, .. }: Window, at: Cell) -> Fate {
        let along = |origin: usize, span: usize, index: usize, side: usize| {
            let start = origin + index * span;
            (start + ((start + start / span) % 2).min(span - 1)).min(side - 1)
        };
        let size = self.history.size();
        let (row, col) = (
            along(origin.row, block.rows, at.row, size.rows),
            along(origin.col, block.cols, at.col, size.cols),
        );
        self.history.fate(Cell::new(row, col))
    }

    fn patch(&self, census: &Census, fresh_owner: u8, sampled_wall: bool) -> Patch {
        let (walls, cells) = (census[0], census.iter().sum::<u32>());
        let commonest = |sorts: std::ops::Range<usize>| {
            sorts
                .filter(|&sort| census[sort] > 0)
                .max_by_key(|&sort| census[sort])
        };
        let role = match commonest(1..EMPTY).or_else(|| commonest(EMPTY..census.len())) {
            None => {
                return Patch {
                    role: Role::Wall,
                    walls: Walls::None,
                };
            }
            Some(EMPTY) => Role::Empty,
            Some(UNREACHABLE) => Role::Unreachable,
            Some(_) if fresh_owner > 0 => Role::Castle {
                player: fresh_owner,
                fresh: true,
                frontier: false,
            },
            Some(player) => Role::Castle {
                player: player as u8,
                fresh: false,
                frontier: false,
            },
        };
        let usual = 1.0 - self.history.open_cells() as f64 / self.history.size().area() as f64;
        let walls = match walls {
            0 => Walls::None,
            _ if f64::from(walls) / f64::from(cells) > 2.0 * usual => Walls::Marked,
            _ if sampled_wall => Walls::Sampled,
            _ => Walls::None,
        };
        Patch { role, walls }
    }
}
