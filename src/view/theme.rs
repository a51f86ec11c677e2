//! The colours of the viewer, pictures and text reports.
//!
//! There are three levels of emphasis. The actor and the target are solid, what they hit is tinted, and the rest
//! is a quiet heat map. The hues start from Okabe and Ito's colour-blind-safe set.

use super::{Emphasis, Patch, Rgb, Tile, Tone};

/// The colours of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swatch {
    pub(crate) fg: Rgb,
    pub(crate) bg: Rgb,
    /// For the mark, and for the detail under the label.
    pub(crate) detail: Rgb,
    /// What the eye should find first: bold, and reversed where there is no colour.
    pub(crate) emphasised: bool,
}

/// A colour for each purpose.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) background: Rgb,
    /// Panels and empty cells.
    pub(crate) surface: Rgb,
    /// Borders and axes. It is too faint for words.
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
    area: Rgb,
    obstacle: Rgb,
    unreachable: Rgb,
    /// The two ends of the heat map.
    heat: [Rgb; 2],
    teams: [Rgb; 9],
}

/// Text on a solid colour, in either theme.
const ON_SOLID: Rgb = Rgb(16, 17, 22);
/// How much of a hue is in its tint, out of 255.
const TINT: u8 = 80;

impl Theme {
    #[rustfmt::skip]
    pub(crate) const DARK: Self = Self {
        background: Rgb(16, 17, 22),
        surface: Rgb(27, 29, 37),
        faint: Rgb(66, 71, 88),
        muted: Rgb(140, 147, 168),
        text: Rgb(208, 213, 226),
        strong: Rgb::WHITE,
        accent: Rgb(86, 216, 255),
        warning: Rgb(255, 200, 64),
        bad: Rgb(255, 100, 110),
        good: Rgb(92, 220, 160),
        area: Rgb(192, 118, 255),
        obstacle: Rgb(84, 91, 110),
        unreachable: Rgb(4, 4, 6),
        heat: [Rgb(38, 42, 58), Rgb(68, 77, 110)],
        teams: [
            Rgb(70, 160, 255), Rgb(255, 140, 45), Rgb(45, 205, 155), Rgb(240, 115, 190), Rgb(228, 216, 80),
            Rgb(90, 225, 235), Rgb(240, 80, 80), Rgb(140, 210, 60), Rgb(150, 130, 255),
        ],
    };

    #[rustfmt::skip]
    pub(crate) const LIGHT: Self = Self {
        background: Rgb(252, 252, 254),
        surface: Rgb(240, 242, 247),
        faint: Rgb(192, 197, 210),
        muted: Rgb(96, 103, 122),
        text: Rgb(44, 48, 62),
        strong: Rgb(8, 10, 16),
        accent: Rgb(0, 165, 220),
        warning: Rgb(255, 186, 20),
        bad: Rgb(255, 96, 104),
        good: Rgb(36, 190, 124),
        area: Rgb(168, 104, 245),
        obstacle: Rgb(122, 130, 150),
        unreachable: Rgb(206, 210, 221),
        heat: [Rgb(233, 236, 246), Rgb(184, 193, 222)],
        teams: [
            Rgb(40, 135, 245), Rgb(245, 125, 20), Rgb(10, 175, 125), Rgb(230, 85, 170), Rgb(210, 190, 10),
            Rgb(20, 190, 210), Rgb(235, 65, 65), Rgb(110, 185, 25), Rgb(135, 110, 250),
        ],
    };

    /// The full colour that a tone stands for.
    pub(crate) fn hue(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Actor | Tone::Candidate => self.warning,
            Tone::Target | Tone::Wrong | Tone::Removed => self.bad,
            Tone::Path | Tone::Searched { .. } => self.accent,
            Tone::Area { .. } => self.area,
            Tone::Gain | Tone::Answer | Tone::Right => self.good,
            Tone::Team { team, .. } => self.teams[usize::from(team) - 1],
            Tone::Heat(_) => self.heat[1].toward(self.strong, 40),
            Tone::Hole | Tone::Empty | Tone::Obstacle | Tone::Unreachable => self.muted,
        }
    }

    /// A background with a little of a tone's colour.
    pub(crate) fn tint(&self, tone: Tone) -> Rgb {
        self.background.toward(self.hue(tone), TINT)
    }

    fn ground(&self, tone: Tone) -> Rgb {
        let hue = self.hue(tone);
        match tone {
            Tone::Actor
            | Tone::Target
            | Tone::Answer
            | Tone::Wrong
            | Tone::Right
            | Tone::Searched { newest: true } => hue,
            Tone::Path
            | Tone::Candidate
            | Tone::Gain
            | Tone::Area { hit: true }
            | Tone::Searched { .. } => self.tint(tone),
            Tone::Area { hit: false } | Tone::Removed => self.background.toward(hue, TINT / 3),
            Tone::Heat(heat) => self.heat[0].toward(self.heat[1], heat),
            Tone::Hole => self.background,
            Tone::Empty => self.surface,
            Tone::Obstacle => self.obstacle,
            Tone::Unreachable => self.unreachable,
            Tone::Team { fresh, edge, .. } => match (fresh, edge) {
                (false, false) => self.background.toward(hue, 125),
                (false, true) => hue,
                (true, false) => hue.toward(self.strong, 45),
                (true, true) => hue.toward(self.strong, 125),
            },
        }
    }

    pub(crate) fn swatch(&self, tone: Tone) -> Swatch {
        self.swatch_on(tone, self.ground(tone))
    }

    /// A tile's colours, with its tint and as far as it has faded.
    pub(crate) fn tile(&self, tile: &Tile) -> Swatch {
        let mut bg = self.ground(tile.tone);
        for (tone, share) in [tile.tint, tile.fade].into_iter().flatten() {
            bg = bg.toward(self.ground(tone), share);
        }
        let mut swatch = self.swatch_on(tile.tone, bg);
        // A plain tile's detail is in the colour of a gain, but one with this tint was hit.
        if matches!(
            (tile.tone, tile.tint),
            (Tone::Heat(_), Some((Tone::Target, _)))
        ) {
            swatch.detail = swatch.fg;
        }
        swatch
    }

    fn swatch_on(&self, tone: Tone, bg: Rgb) -> Swatch {
        let hue = self.hue(tone);
        let emphasised = self.ground(tone) == hue && !matches!(tone, Tone::Team { .. });
        let (fg, detail) = match tone {
            // These hold no words, only a dot or a sign that should not catch the eye.
            Tone::Hole | Tone::Empty | Tone::Area { hit: false } => {
                let fg = bg.toward(self.strong, 60);
                return Swatch {
                    fg,
                    bg,
                    detail: fg,
                    emphasised,
                };
            }
            _ if emphasised => (ON_SOLID, ON_SOLID),
            Tone::Heat(_) => (self.text, bg.toward(self.good, 170)),
            Tone::Removed => (hue, hue),
            Tone::Obstacle | Tone::Unreachable => (self.muted, self.muted),
            Tone::Team { .. } => (self.strong, self.strong),
            _ => (self.strong, hue),
        };
        let emphasised = emphasised || matches!(tone, Tone::Team { fresh: true, .. });
        Swatch {
            fg: fg.readable_on(bg),
            bg,
            detail: detail.readable_on(bg),
            emphasised,
        }
    }

    /// The colour of a block of cells, shaded by its share of obstacles.
    pub(crate) fn pixel(&self, patch: Patch) -> Rgb {
        // The curve keeps a thin wall visible. Few levels keep an even maze from showing stripes.
        const LEVELS: f32 = 7.0;
        let share = ((f32::from(patch.obstacles) / 255.0).powf(0.75) * LEVELS).round() / LEVELS;
        let strength = if matches!(patch.tone, Tone::Team { .. }) {
            110.0
        } else {
            255.0
        };
        self.ground(patch.tone)
            .toward(self.obstacle, (share * strength) as u8)
    }

    /// The colour of some words, and their own background if they have one.
    pub(crate) fn words(&self, emphasis: Option<Emphasis>) -> (Rgb, Option<Rgb>) {
        // The darkest place for words in the light theme, and the lightest in the dark, is a highlighted row.
        let readable = |colour: Rgb| {
            colour
                .readable_on(self.highlight(Tone::Actor))
                .readable_on(self.highlight(Tone::Wrong))
        };
        match emphasis {
            None | Some(Emphasis::KeyWords(_)) => (self.text, None),
            Some(Emphasis::Strong | Emphasis::KeyWord(None)) => (self.strong, None),
            Some(Emphasis::Muted | Emphasis::Optional) => (readable(self.muted), None),
            Some(Emphasis::Toned(tone) | Emphasis::KeyWord(Some(tone))) => {
                (readable(self.hue(tone)), None)
            }
            Some(Emphasis::Badge(tone)) => {
                (ON_SOLID.readable_on(self.hue(tone)), Some(self.hue(tone)))
            }
            Some(Emphasis::Tile(tone)) => (self.swatch(tone).fg, Some(self.ground(tone))),
        }
    }

    /// The background of the row that a panel is about.
    pub(crate) fn highlight(&self, tone: Tone) -> Rgb {
        match tone {
            // Any fainter, and it would be grey on a terminal with 256 colours.
            Tone::Wrong => self.tint(tone),
            _ => self.surface.toward(self.hue(tone), 34),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ThemeName {
    #[default]
    Dark,
    Light,
}

impl ThemeName {
    pub(crate) fn theme(self) -> &'static Theme {
        match self {
            Self::Dark => &Theme::DARK,
            Self::Light => &Theme::LIGHT,
        }
    }
}
