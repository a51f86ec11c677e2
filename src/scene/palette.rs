//! The colours of each role. Hues follow Okabe and Ito's colour-blind-safe set, moved to the nearest of the
//! 256 terminal colours so that most terminals show them exactly.

use super::{Patch, Role, Walls};
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Rgb {
    const fn grey(level: u8) -> Self {
        Self(level, level, level)
    }

    /// This colour moved towards another, by a share out of 255.
    pub(crate) fn toward(self, other: Self, share: u8) -> Self {
        let mix = |from: u8, to: u8| {
            (i32::from(from) + (i32::from(to) - i32::from(from)) * i32::from(share) / 255) as u8
        };
        Self(
            mix(self.0, other.0),
            mix(self.1, other.1),
            mix(self.2, other.2),
        )
    }

    /// How bright it looks, out of 255.
    pub(crate) fn luma(self) -> u8 {
        ((u32::from(self.0) * 54 + u32::from(self.1) * 183 + u32::from(self.2) * 19) >> 8) as u8
    }
}

pub(crate) const BACKGROUND: Rgb = Rgb::grey(18);
pub(crate) const SURFACE: Rgb = Rgb::grey(38);
pub(crate) const FAINT: Rgb = Rgb::grey(88);
pub(crate) const MUTED: Rgb = Rgb::grey(148);
pub(crate) const TEXT: Rgb = Rgb::grey(218);
pub(crate) const WHITE: Rgb = Rgb::grey(255);
pub(crate) const YELLOW: Rgb = Rgb(255, 215, 0);
pub(crate) const RED: Rgb = Rgb(255, 95, 95);
pub(crate) const SKY: Rgb = Rgb(95, 215, 255);
pub(crate) const VIOLET: Rgb = Rgb(215, 135, 255);
pub(crate) const GREEN: Rgb = Rgb(95, 215, 175);
const WALL: Rgb = Rgb::grey(118);

/// For each player: settled castles, the frontier, cells just claimed, and cells that are both of those.
const PLAYERS: [[Rgb; 4]; 9] = [
    [
        Rgb(0, 95, 135),
        Rgb(0, 135, 215),
        Rgb(95, 215, 255),
        Rgb(175, 255, 255),
    ],
    [
        Rgb(175, 95, 0),
        Rgb(255, 135, 0),
        Rgb(255, 175, 95),
        Rgb(255, 215, 175),
    ],
    [
        Rgb(0, 135, 95),
        Rgb(0, 175, 135),
        Rgb(95, 255, 175),
        Rgb(175, 255, 215),
    ],
    [
        Rgb(135, 95, 135),
        Rgb(215, 135, 175),
        Rgb(255, 175, 215),
        Rgb(255, 215, 255),
    ],
    [
        Rgb(135, 135, 0),
        Rgb(215, 215, 0),
        Rgb(255, 255, 95),
        Rgb(255, 255, 175),
    ],
    [
        Rgb(95, 95, 175),
        Rgb(135, 135, 255),
        Rgb(175, 175, 255),
        Rgb(215, 215, 255),
    ],
    [
        Rgb(135, 0, 0),
        Rgb(215, 95, 95),
        Rgb(255, 135, 135),
        Rgb(255, 215, 215),
    ],
    [
        Rgb(0, 95, 0),
        Rgb(95, 175, 0),
        Rgb(175, 255, 95),
        Rgb(215, 255, 175),
    ],
    [
        Rgb(95, 0, 135),
        Rgb(175, 95, 215),
        Rgb(215, 135, 255),
        Rgb(215, 175, 255),
    ],
];

/// Text and its background, always set together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swatch {
    pub(crate) paper: Rgb,
    pub(crate) ink: Rgb,
    /// What the eye should find first: bold, and reversed where there is no colour.
    pub(crate) loud: bool,
}

/// The colour that stands for a player in text and charts.
pub(crate) fn player(player: u8) -> Rgb {
    PLAYERS[usize::from(player) - 1][1]
}

pub(crate) fn swatch(role: Role) -> Swatch {
    let loud = |paper| Swatch {
        paper,
        ink: BACKGROUND,
        loud: true,
    };
    let quiet = |paper, ink| Swatch {
        paper,
        ink,
        loud: false,
    };
    match role {
        Role::Bystander { heat } => quiet(
            Rgb(42, 46, 54).toward(Rgb(68, 76, 94), heat),
            Rgb::grey(178).toward(WHITE, heat),
        ),
        Role::Rubble => quiet(Rgb::grey(28), FAINT),
        Role::Attacker => loud(YELLOW),
        Role::Victim | Role::Wrong => loud(RED),
        Role::Tied => quiet(Rgb(135, 135, 95), WHITE),
        Role::Searched { newest: false } => quiet(Rgb(0, 95, 135), WHITE),
        Role::Searched { newest: true } | Role::Path => loud(SKY),
        Role::Blast { hit: true } => loud(VIOLET),
        Role::Blast { hit: false } => quiet(Rgb(95, 0, 135), VIOLET),
        Role::Breaking | Role::Right => loud(Rgb::grey(238)),
        Role::Repaired => quiet(Rgb(0, 95, 95), Rgb(175, 255, 215)),
        Role::Strongest => loud(GREEN),
        Role::Empty => quiet(SURFACE, FAINT),
        Role::Wall => quiet(WALL, Rgb::grey(68)),
        Role::Unreachable => quiet(Rgb::grey(8), MUTED),
        Role::Castle {
            player,
            fresh,
            frontier,
        } => {
            let shades = PLAYERS[usize::from(player) - 1];
            match (fresh, frontier) {
                (false, false) => quiet(shades[0], shades[2]),
                (false, true) => quiet(shades[1], BACKGROUND),
                (true, _) => loud(shades[2 + usize::from(frontier)]),
            }
        }
    }
}

/// For cells drawn with no gap between them: every other quiet one is a little lighter, so that they can be counted.
pub(crate) fn chequered(role: Role, cell: Cell) -> Swatch {
    let swatch = swatch(role);
    let lighter =
        (cell.row + cell.col) % 2 == 1 && matches!(role, Role::Empty | Role::Bystander { .. });
    Swatch {
        paper: swatch.paper.toward(WHITE, if lighter { 11 } else { 0 }),
        ..swatch
    }
}

pub(crate) fn pixel(Patch { role, walls }: Patch) -> Rgb {
    match walls {
        Walls::Marked => WALL,
        Walls::Sampled => Rgb::grey(68),
        Walls::None => swatch(role).paper,
    }
}
