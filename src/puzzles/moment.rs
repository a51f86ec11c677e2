//! A point in a game, named as a person would name it.

use std::cmp::Ordering;

/// Each names the board just after the thing happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Moment {
    #[default]
    Start,
    /// One part of a turn: a phase, or a player's move. All three numbers count from 1.
    /// A part in which nothing is played leaves the board of the part before it.
    Step {
        turn: u32,
        /// Its place in `Info::parts`.
        part: u8,
        /// The waves of a search that are played, if the part is not yet finished.
        wave: Option<u32>,
    },
    End,
}

/// In order of play.
impl Ord for Moment {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |moment: &Self| match *moment {
            Self::Start => (0, 0, 0, 0),
            Self::Step { turn, part, wave } => (1, turn, part, wave.map_or(u64::MAX, u64::from)),
            Self::End => (2, 0, 0, 0),
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Moment {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Moment {
    pub(crate) const fn after(turn: u32, part: u8) -> Self {
        Self::Step {
            turn,
            part,
            wave: None,
        }
    }

    pub(crate) const fn mid_part(turn: u32, part: u8, wave: u32) -> Self {
        let wave = Some(wave);
        Self::Step { turn, part, wave }
    }

    pub(crate) fn is_mid_part(self) -> bool {
        matches!(self, Self::Step { wave: Some(_), .. })
    }

    /// The end of its part.
    pub(crate) fn whole(self) -> Self {
        match self {
            Self::Step { turn, part, .. } => Self::after(turn, part),
            Self::Start | Self::End => self,
        }
    }

    pub(crate) const fn end_of_turn(turn: u32) -> Self {
        Self::after(turn, u8::MAX)
    }

    pub(crate) fn turn(self) -> Option<u32> {
        match self {
            Self::Step { turn, .. } => Some(turn),
            Self::Start | Self::End => None,
        }
    }
}
