//! Colours, and the arithmetic of mixing them and reading one on another.

use std::sync::LazyLock;

/// The least contrast between text and its background that WCAG accepts.
pub(crate) const MIN_CONTRAST: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Rgb {
    pub(crate) const BLACK: Self = Self(0, 0, 0);
    pub(crate) const WHITE: Self = Self(255, 255, 255);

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

    /// WCAG's ratio, from 1 for equal colours to 21 for black and white.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|level| match level as f32 / 255.0 {
                dark @ ..0.04045 => dark / 12.92,
                level => ((level + 0.055) / 1.055).powf(2.4),
            })
        });
        let [one, other] = [self, other].map(|Self(r, g, b)| {
            let [r, g, b] = [r, g, b].map(|level| LINEAR[usize::from(level)]);
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        });
        one.max(other) / one.min(other)
    }

    /// This colour, made just enough lighter or darker to be read on a background.
    pub(crate) fn readable_on(self, bg: Self) -> Self {
        let is_dark = Self::WHITE.contrast(bg) > Self::BLACK.contrast(bg);
        let limit = if is_dark { Self::WHITE } else { Self::BLACK };
        // On the wrong side of the background, the nearest readable shade would be a dull one.
        if is_dark != (self.luma() > bg.luma()) {
            return limit;
        }
        let mut shades = (0..=255).step_by(17).map(|share| self.toward(limit, share));
        shades
            .find(|shade| shade.contrast(bg) >= MIN_CONTRAST)
            .unwrap_or(limit)
    }

    /// Whether its channels are too close together to give it a hue.
    pub(crate) fn is_grey(self) -> bool {
        const MIN_CHROMA: u8 = 45;
        self.0.max(self.1).max(self.2) - self.0.min(self.1).min(self.2) < MIN_CHROMA
    }

    /// The colour among a terminal's 256. It keeps the hue, where the nearest would turn every dark tint grey.
    pub(crate) fn to_256(self) -> u8 {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        if self.is_grey() {
            let luma = self.luma();
            return anstyle_lossy::rgb_to_xterm((luma, luma, luma).into()).0;
        }
        // The direction of a colour away from grey is its hue.
        let hue = |channels: [f32; 3]| {
            let off_grey = channels.map(|level| level - channels.iter().sum::<f32>() / 3.0);
            off_grey.map(|off| {
                off / off_grey
                    .iter()
                    .map(|off| off * off)
                    .sum::<f32>()
                    .sqrt()
                    .max(1.0)
            })
        };
        let apart = |one: [f32; 3], other: [f32; 3]| {
            (0..3).map(|at| (one[at] - other[at]).powi(2)).sum::<f32>()
        };
        let wanted = [self.0, self.1, self.2].map(f32::from);
        let cost = |index: &usize| {
            let candidate =
                [index / 36, index / 6 % 6, index % 6].map(|level| f32::from(LEVELS[level]));
            (apart(wanted, candidate) + 20_000.0 * apart(hue(wanted), hue(candidate))) as u32
        };
        16 + (0..216).min_by_key(cost).unwrap_or(0) as u8
    }
}
