//! Tells a board of castles from the flags and distances that programs also print.
//!
//! The walls and the starting castles are on every board, whatever else a program gets wrong.

use super::{EMPTY, WALL, value};
use crate::puzzles::expansion::{ExpansionCase, Land};
use crate::puzzles::logs::{DOT, GridClass, GridRules, HASH, PrintedGrid, is_flags};
use crate::view::{Tile, Tone};

impl GridRules for ExpansionCase {
    fn start(&self) -> Vec<i32> {
        let cells = self.size().cells();
        cells.map(|cell| value(self.land(cell))).collect()
    }

    fn tile_of(&self, value: i32, _: i32) -> Tile {
        match value {
            EMPTY => Land::Empty.tile(),
            WALL => Land::Wall.tile(),
            player => Land::Castle(player as u8).tile(),
        }
    }

    fn changed_tile(&self, plain: Tile, _: &[i32], is_new: bool) -> Tile {
        let tone = match plain.tone {
            Tone::Team { team, edge, .. } => Tone::Team {
                team,
                fresh: is_new,
                edge,
            },
            tone => tone,
        };
        Tile::new(tone, plain.label)
    }

    fn written(&self, value: i64) -> String {
        self.tile_of(value as i32, 0).label.to_string()
    }

    /// Programs number the players from 1, from the code of the character `1`, or from 0,
    /// and choose any other numbers for walls and empty cells.
    fn read_cells(&self, printed: &[i32], start: &[i32], cells: &mut Vec<i32>) -> bool {
        let pairs = || start.iter().copied().zip(printed.iter().copied());
        let counts_from = |first| pairs().all(|(was, cell)| was <= 0 || cell == was - 1 + first);
        // With one player, numbering from 0 would take a grid of zeros for a full board.
        let has_rivals = || start.iter().any(|&player| player > 1) && start.contains(&1);
        let fits = |&first: &i32| counts_from(first) && (first > 0 || has_rivals());
        let first = [1, b'1'.into(), 0].into_iter().find(fits).unwrap_or(1);
        let players = first..first + self.speeds().len() as i32;
        let wall = pairs().find(|(was, cell)| *was == WALL && !players.contains(cell));
        let mut empty = None;
        for (was, cell) in pairs() {
            cells.push(match cell {
                HASH => WALL,
                DOT => EMPTY,
                _ if players.contains(&cell) => cell - first + 1,
                // An array of owners shows walls and empty cells alike, so a wall is known by its
                // place.
                _ if wall == Some((was, cell)) => WALL,
                1..=9 => return false,
                _ if was != WALL && *empty.get_or_insert(cell) == cell => EMPTY,
                _ => return false,
            });
        }
        true
    }

    fn classify(&self, grid: &PrintedGrid) -> GridClass {
        let pairs = || grid.start.iter().zip(grid.cells);
        let has_symbols = grid.printed.iter().any(|&cell| cell == DOT || cell == HASH);
        let loses_castles = grid.count(|before, now| before > 0 && now <= 0) > 0;
        let keeps_the_start = || pairs().all(|(&start, &now)| start == EMPTY || start == now);
        if pairs().any(|(&start, &now)| start > 0 && now <= 0) {
            GridClass::Other
        } else if has_symbols || !loses_castles && keeps_the_start() {
            GridClass::Board
        } else if self.speeds().len() > 1 && is_flags(grid.printed) && !grid.only_boards {
            GridClass::Other
        } else {
            GridClass::Doubtful
        }
    }

    fn agreement(&self, grid: &PrintedGrid) -> usize {
        grid.count(|before, now| before == now || before == EMPTY && now != WALL)
    }

    /// A castle is never lost.
    fn impossible_changes(&self, before: &[i32], after: &[i32]) -> usize {
        let pairs = before.iter().zip(after);
        pairs.filter(|&(old, new)| *old > 0 && old != new).count()
    }
}
