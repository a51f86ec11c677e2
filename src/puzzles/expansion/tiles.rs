//! What each cell shows, and what each block of cells shows when the board is scaled down.

use super::state::State;
use super::{Land, Ownership};
use crate::grid::{Cell, Grid, Size};
use crate::view::{Board, Label, LegendEntry, Obstacles, Patch, Tile, Tone, Window, msg};

/// How many cells of a block are of each sort. Index 0 is the walls, and 1–9 the players.
type Counts = [u32; 12];
const EMPTY: usize = 10;
const UNREACHABLE: usize = 11;

const UNREACHABLE_TILE: Tile = Tile::new(Tone::Unreachable, Label::Glyph('░'));

fn castle(player: u8, fresh: bool, edge: bool) -> Tile {
    let mark = if edge {
        Some('*')
    } else {
        fresh.then_some('+')
    };
    Tile {
        mark,
        ..Tile::number(
            Tone::Team {
                team: player,
                fresh,
                edge,
            },
            player,
        )
    }
}

pub(super) fn legend() -> Vec<LegendEntry> {
    let entries = [
        (castle(1, false, false), msg!("legend-castle"), true),
        (castle(1, false, true), msg!("legend-frontier"), true),
        (castle(1, true, false), msg!("legend-fresh"), true),
        (castle(1, true, true), msg!("legend-fresh-frontier"), false),
        (
            Tile {
                label: Label::Number(2),
                ..castle(1, true, false).marked('~')
            },
            msg!("legend-wave"),
            false,
        ),
        (Land::Empty.tile(), msg!("legend-empty"), false),
        (Land::Wall.tile().marked('#'), msg!("legend-wall"), true),
        (UNREACHABLE_TILE, msg!("legend-unreachable"), true),
    ];
    entries
        .map(|(sample, meaning, is_main)| LegendEntry {
            sample,
            meaning,
            is_main,
        })
        .into()
}

impl Board for State<'_> {
    fn size(&self) -> Size {
        self.history.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        match self.history.ownership(cell) {
            Ownership::WALL => Land::Wall.tile(),
            Ownership::UNREACHED => UNREACHABLE_TILE,
            ownership if ownership.is_empty_at(self.time) => Land::Empty.tile(),
            ownership => {
                let wave = ownership.time().saturating_sub(self.since);
                let tile = castle(
                    ownership.owner(),
                    wave > 0,
                    self.history.is_frontier(cell, self.time),
                );
                Tile {
                    detail: (wave > 0).then(|| format!("~{wave}")),
                    ..tile
                }
            }
        }
    }

    fn patches(&self, window: Window) -> Grid<Patch> {
        let size = self.history.size();
        let mut patches = Grid::filled(window.blocks, Patch::plain(Tone::Empty));
        let mut band = vec![(Counts::default(), 0); window.blocks.cols];
        for block_row in 0..window.blocks.rows {
            band.fill((Counts::default(), 0));
            let top = window.origin.row + block_row * window.block.rows;
            for row in top..size.rows.min(top + window.block.rows) {
                let blocks = self.history.ownerships_in_row(row)[window.origin.col..]
                    .chunks(window.block.cols);
                for (ownerships, (counts, fresh_owner)) in blocks.zip(&mut band) {
                    self.count(ownerships, counts, fresh_owner);
                }
            }
            for (col, (counts, fresh_owner)) in band.iter().enumerate() {
                let block = Cell::new(block_row, col);
                patches[block] = self.patch(
                    counts,
                    *fresh_owner,
                    self.sample(window, block) == Ownership::WALL,
                );
            }
        }
        // One cell of frontier outweighs the rest of its block, or it would vanish on a large board.
        for player in self.history.players() {
            for cell in self.history.frontier(player, self.time) {
                if let Some(block) = window.block_of(cell) {
                    let fresh = self.history.ownership(cell).time() > self.since;
                    if fresh || !matches!(patches[block].tone, Tone::Team { fresh: true, .. }) {
                        patches[block] = Patch::plain(Tone::Team {
                            team: player,
                            fresh,
                            edge: true,
                        });
                    }
                }
            }
        }
        patches
    }
}

impl State<'_> {
    fn count(&self, ownerships: &[Ownership], counts: &mut Counts, fresh_owner: &mut u8) {
        for &ownership in ownerships {
            let empty = EMPTY + usize::from(ownership == Ownership::UNREACHED);
            counts[if ownership.is_empty_at(self.time) {
                empty
            } else {
                ownership.owner().into()
            }] += 1;
            if (self.since + 1..=self.time).contains(&ownership.time()) {
                *fresh_owner = ownership.owner();
            }
        }
    }

    /// One cell of a block. Odd and even lines take turns, or a maze would come out all wall or all corridor.
    fn sample(&self, Window { origin, block, .. }: Window, at: Cell) -> Ownership {
        let along = |origin: usize, span: usize, index: usize, side: usize| {
            let start = origin + index * span;
            (start + ((start + start / span) % 2).min(span - 1)).min(side - 1)
        };
        let size = self.history.size();
        let (row, col) = (
            along(origin.row, block.rows, at.row, size.rows),
            along(origin.col, block.cols, at.col, size.cols),
        );
        self.history.ownership(Cell::new(row, col))
    }

    fn patch(&self, counts: &Counts, fresh_owner: u8, sampled_wall: bool) -> Patch {
        let (walls, cells) = (counts[0], counts.iter().sum::<u32>());
        let commonest = |sorts: std::ops::Range<usize>| {
            sorts
                .filter(|&sort| counts[sort] > 0)
                .max_by_key(|&sort| counts[sort])
        };
        let tone = match commonest(1..EMPTY).or_else(|| commonest(EMPTY..counts.len())) {
            None => {
                return Patch::plain(Tone::Obstacle);
            }
            Some(EMPTY) => Tone::Empty,
            Some(UNREACHABLE) => Tone::Unreachable,
            Some(_) if fresh_owner > 0 => Tone::Team {
                team: fresh_owner,
                fresh: true,
                edge: false,
            },
            Some(player) => Tone::Team {
                team: player as u8,
                fresh: false,
                edge: false,
            },
        };
        let usual = 1.0 - self.history.open_cells() as f64 / self.history.size().area() as f64;
        let walls = match walls {
            0 => Obstacles::None,
            _ if f64::from(walls) / f64::from(cells) > 2.0 * usual => Obstacles::Marked,
            _ if sampled_wall => Obstacles::Sampled,
            _ => Obstacles::None,
        };
        Patch {
            tone,
            obstacles: walls,
        }
    }
}
