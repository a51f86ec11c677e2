//! Scaling down a board that is known cell by cell.

use super::{Patch, Role, Walls, Window};
use crate::grid::{Cell, Grid, Size};

/// Each block shows the role in it that matters most.
pub(super) fn by_weight(size: Size, window: Window, role_at: impl Fn(Cell) -> Role) -> Grid<Patch> {
    Grid::from_fn(window.blocks, |block| {
        let corner = |start: usize, index: usize, span: usize| start + index * span;
        let top = corner(window.origin.row, block.row, window.block.rows);
        let left = corner(window.origin.col, block.col, window.block.cols);
        let cells = window
            .block
            .cells()
            .map(|cell| Cell::new(top + cell.row, left + cell.col));
        let role = cells
            .filter(|&cell| size.contains(cell))
            .map(&role_at)
            .max_by_key(|&role| weight(role));
        Patch {
            role: role.unwrap_or(Role::Rubble),
            walls: Walls::None,
        }
    })
}

fn weight(role: Role) -> u16 {
    match role {
        Role::Rubble | Role::Wall => 0,
        Role::Empty | Role::Unreachable => 1,
        Role::Bystander { heat } => 1 + u16::from(heat),
        Role::Repaired
        | Role::Tied
        | Role::Searched { newest: false }
        | Role::Blast { hit: false } => 300,
        Role::Attacker | Role::Victim => 500,
        Role::Wrong | Role::Right => 600,
        _ => 400,
    }
}
