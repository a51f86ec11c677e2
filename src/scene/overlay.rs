//! A board given cell by cell, such as one that the user's program printed.

use super::{Label, Role, Scene, Tile};
use crate::grid::{Cell, Size};
use crate::puzzles::expansion::Land;

pub(crate) struct Overlay<'a> {
    pub(super) size: Size,
    pub(super) label_width: u16,
    pub(super) tile: Box<dyn Fn(Cell) -> Tile + 'a>,
}

impl<'a> Scene<'a> {
    pub(crate) fn of_tiles(size: Size, label_width: u16, tile: impl Fn(Cell) -> Tile + 'a) -> Self {
        Self::Overlay(Overlay {
            size,
            label_width,
            tile: Box::new(tile),
        })
    }
}

impl Tile {
    /// A turret with no part in the step.
    pub(crate) fn of_power(power: u32, strongest: u32) -> Self {
        if power == 0 {
            return Self::plain(Role::Rubble, Label::Glyph('∙'));
        }
        let heat = (u64::from(power) * 255 / u64::from(strongest.max(power))) as u8;
        Self::plain(Role::Bystander { heat }, Label::Number(power.into()))
    }

    pub(crate) fn of_land(land: Land) -> Self {
        match land {
            Land::Empty => Self::plain(Role::Empty, Label::Glyph('∙')),
            Land::Wall => Self::plain(Role::Wall, Label::Glyph('#')),
            Land::Castle(player) => Self::plain(
                Role::Castle {
                    player,
                    fresh: false,
                    frontier: false,
                },
                Label::Number(player.into()),
            ),
        }
    }
}
