//! The one set of colours, for the viewer, pictures and text reports.
//!
//! Hues follow Okabe and Ito's colour-blind-safe set, moved to the nearest of the 256 terminal colours.

use super::{Obstacles, Patch, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Rgb {
    pub(crate) const fn grey(level: u8) -> Self {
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

/// Text and its background, always set together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swatch {
    pub(crate) fg: Rgb,
    pub(crate) bg: Rgb,
    /// What the eye should find first: bold, and reversed where there is no colour.
    pub(crate) emphasised: bool,
}

/// A colour for each purpose.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) background: Rgb,
    pub(crate) surface: Rgb,
    /// Borders and rules.
    pub(crate) faint: Rgb,
    pub(crate) muted: Rgb,
    pub(crate) text: Rgb,
    pub(crate) strong: Rgb,
    /// Keys, selections and the path.
    pub(crate) accent: Rgb,
    /// Warnings and the actor.
    pub(crate) warning: Rgb,
    /// Errors and the target.
    pub(crate) bad: Rgb,
    pub(crate) good: Rgb,
    pub(crate) area: Rgb,
    pub(crate) obstacle: Rgb,
    /// For each team: settled cells, edge cells, fresh cells, and cells that are both of those.
    teams: [[Rgb; 4]; 9],
}

impl Theme {
    #[rustfmt::skip]
    pub(crate) const DARK: Self = Self {
        background: Rgb::grey(18),
        surface: Rgb::grey(38),
        faint: Rgb::grey(88),
        muted: Rgb::grey(148),
        text: Rgb::grey(218),
        strong: Rgb::grey(255),
        accent: Rgb(95, 215, 255),
        warning: Rgb(255, 215, 0),
        bad: Rgb(255, 95, 95),
        good: Rgb(95, 215, 175),
        area: Rgb(215, 135, 255),
        obstacle: Rgb::grey(118),
        teams: [
            [Rgb(0, 95, 135), Rgb(0, 135, 215), Rgb(95, 215, 255), Rgb(175, 255, 255)],
            [Rgb(175, 95, 0), Rgb(255, 135, 0), Rgb(255, 175, 95), Rgb(255, 215, 175)],
            [Rgb(0, 135, 95), Rgb(0, 175, 135), Rgb(95, 255, 175), Rgb(175, 255, 215)],
            [Rgb(135, 95, 135), Rgb(215, 135, 175), Rgb(255, 175, 215), Rgb(255, 215, 255)],
            [Rgb(135, 135, 0), Rgb(215, 215, 0), Rgb(255, 255, 95), Rgb(255, 255, 175)],
            [Rgb(95, 95, 175), Rgb(135, 135, 255), Rgb(175, 175, 255), Rgb(215, 215, 255)],
            [Rgb(135, 0, 0), Rgb(215, 95, 95), Rgb(255, 135, 135), Rgb(255, 215, 215)],
            [Rgb(0, 95, 0), Rgb(95, 175, 0), Rgb(175, 255, 95), Rgb(215, 255, 175)],
            [Rgb(95, 0, 135), Rgb(175, 95, 215), Rgb(215, 135, 255), Rgb(215, 175, 255)],
        ],
    };

    /// The colours of a tile.
    pub(crate) fn swatch(&self, tone: Tone) -> Swatch {
        let solid = |bg| Swatch {
            fg: self.background,
            bg,
            emphasised: true,
        };
        let quiet = |bg, fg| Swatch {
            fg,
            bg,
            emphasised: false,
        };
        match tone {
            Tone::Heat(heat) => quiet(
                Rgb(42, 46, 54).toward(Rgb(68, 76, 94), heat),
                Rgb::grey(178).toward(self.strong, heat),
            ),
            Tone::Hole => quiet(Rgb::grey(28), self.faint),
            Tone::Actor => solid(self.warning),
            Tone::Target | Tone::Wrong => solid(self.bad),
            Tone::Candidate => quiet(Rgb(135, 135, 95), self.strong),
            Tone::Searched { newest: false } => quiet(Rgb(0, 95, 135), self.strong),
            Tone::Searched { newest: true } | Tone::Path => solid(self.accent),
            Tone::Area { hit: true } => solid(self.area),
            Tone::Area { hit: false } => quiet(Rgb(95, 0, 135), self.area),
            Tone::Removed | Tone::Right => solid(Rgb::grey(238)),
            Tone::Gain => quiet(Rgb(0, 95, 95), Rgb(175, 255, 215)),
            Tone::Answer => solid(self.good),
            Tone::Empty => quiet(self.surface, self.faint),
            Tone::Obstacle => quiet(self.obstacle, Rgb::grey(68)),
            Tone::Unreachable => quiet(Rgb::grey(8), self.muted),
            Tone::Team { team, fresh, edge } => {
                let shades = self.teams[usize::from(team) - 1];
                match (fresh, edge) {
                    (false, false) => quiet(shades[0], shades[2]),
                    (false, true) => quiet(shades[1], self.background),
                    (true, _) => solid(shades[2 + usize::from(edge)]),
                }
            }
        }
    }

    /// The colour of a block of cells.
    pub(crate) fn pixel(&self, patch: Patch) -> Rgb {
        match patch.obstacles {
            Obstacles::Marked => self.obstacle,
            Obstacles::Sampled => Rgb::grey(68),
            Obstacles::None => self.swatch(patch.tone).bg,
        }
    }

    /// The colour that stands for a tone in words and charts.
    pub(crate) fn colour(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Team { team, .. } => self.teams[usize::from(team) - 1][1],
            Tone::Gain => self.good,
            Tone::Heat(_) => self.text,
            Tone::Hole | Tone::Empty => self.muted,
            tone => self.swatch(tone).bg,
        }
    }
}
