//! What each cell shows, and what each block of cells shows when the board is scaled down.

use super::state::State;
use super::{Land, Ownership, case};
use crate::grid::{Cell, Grid, Size};
use crate::view::{Board, Label, LegendEntry, Patch, Tile, Tone, Window, msg};

/// How many cells of a block are of each sort. Index 0 is the walls, and 1–9 the players.
type Counts = [u32; 13];
const EMPTY: usize = 10;
const UNREACHABLE: usize = 11;
const FRESH: usize = 12;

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
        (
            castle(1, true, true).marked('+'),
            msg!("legend-fresh"),
            true,
        ),
        (Land::Wall.tile(), msg!("legend-wall"), true),
        (UNREACHABLE_TILE, msg!("legend-unreachable"), true),
        (Land::Empty.tile(), msg!("legend-empty"), false),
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
        let ownership = self.history.ownership(cell);
        match ownership {
            Ownership::WALL => return Land::Wall.tile(),
            Ownership::UNREACHED => return UNREACHABLE_TILE,
            _ if ownership.is_empty_at(self.time) => return Land::Empty.tile(),
            _ => {}
        }
        let wave = ownership.time().saturating_sub(self.since);
        let mut tile = castle(
            ownership.owner(),
            wave > 0,
            self.history.is_frontier(cell, self.time),
        );
        tile.always_labelled = ownership.time() == 0;
        if wave > 0 && self.position.wave.is_some() {
            (tile.label, tile.always_labelled) = (Label::Number(wave.into()), true);
        } else if wave > 0 {
            tile.detail = Some(wave.to_string());
            tile.fade = self
                .newest_fade
                .filter(|_| ownership.time() == self.time)
                .map(|share| (Tone::Empty, share));
        }
        tile
    }

    fn partway(&self, waves: f32) -> Option<Box<dyn Board + '_>> {
        let time = self.time.min(self.since + waves as u32 + 1);
        Some(Box::new(Self {
            time,
            newest_fade: Some(((1.0 - waves.fract()) * 255.0) as u8),
            ..*self
        }))
    }

    fn patches(&self, window: Window) -> Grid<Patch> {
        let mut patches = Grid::filled(window.blocks, Patch::plain(Tone::Empty));
        let mut band = vec![Counts::default(); window.blocks.cols];
        for block_row in 0..window.blocks.rows {
            band.fill(Counts::default());
            let top = window.origin.row + block_row * window.block.rows;
            for row in top..self.size().rows.min(top + window.block.rows) {
                let blocks = self.history.ownerships_in_row(row)[window.origin.col..]
                    .chunks(window.block.cols);
                blocks
                    .zip(&mut band)
                    .for_each(|(cells, counts)| self.count(cells, counts));
            }
            for (col, counts) in band.iter().enumerate() {
                patches[Cell::new(block_row, col)] = self.patch(counts, window.block.area());
            }
        }
        // A player who was shut in at the start would otherwise vanish under a flood.
        for team in self.history.players() {
            let first = self.history.newest(team, 0).first();
            let block = first.and_then(|&first| window.block_of(case::cell(self.size(), first)));
            if let Some(patch) = block.map(|block| &mut patches[block])
                && !matches!(patch.tone, Tone::Team { team: shown, .. } if shown == team)
            {
                *patch = Patch::plain(Tone::team(team));
            }
        }
        // One cell of frontier outweighs the rest of its block, or it would vanish on a large board.
        for team in self.history.players() {
            for cell in self.history.frontier(team, self.time) {
                let Some(block) = window.block_of(cell) else {
                    continue;
                };
                let fresh = self.history.ownership(cell).time() > self.since;
                if fresh || !matches!(patches[block].tone, Tone::Team { fresh: true, .. }) {
                    patches[block] = Patch::plain(Tone::Team {
                        team,
                        fresh,
                        edge: true,
                    });
                }
            }
        }
        patches
    }
}

impl State<'_> {
    fn count(&self, cells: &[Ownership], counts: &mut Counts) {
        for &cell in cells {
            counts[match cell.time() {
                time if time > self.time => EMPTY + usize::from(cell == Ownership::UNREACHED),
                time if time > self.since => FRESH,
                _ => cell.owner().into(),
            }] += 1;
        }
    }

    /// A block takes the colour of whoever holds most of it, and is shaded by its share of wall. A block that hangs
    /// over the board's edge counts in full, or a thin wall there would look a block thick.
    fn patch(&self, counts: &Counts, cells: usize) -> Patch {
        let commonest = |sorts: std::ops::Range<usize>| {
            sorts
                .filter(|&sort| counts[sort] > 0)
                .max_by_key(|&sort| counts[sort])
        };
        let tone = match (
            self.playing.filter(|_| counts[FRESH] > 0),
            commonest(1..EMPTY).or_else(|| commonest(EMPTY..FRESH)),
        ) {
            (Some(made), _) => Tone::Team {
                team: made.player,
                fresh: true,
                edge: false,
            },
            (_, None) if counts[0] as usize == cells => Tone::Obstacle,
            (_, None | Some(EMPTY)) => Tone::Empty,
            (_, Some(UNREACHABLE)) => Tone::Unreachable,
            (_, Some(player)) => Tone::team(player as u8),
        };
        Patch {
            tone,
            obstacles: (u64::from(counts[0]) * 255).div_ceil(cells as u64) as u8,
        }
    }
}
