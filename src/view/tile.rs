//! What one cell of a board shows.

use std::fmt;

use crate::grid::{Cell, Size};

/// The part that a cell or a word plays in a step. A `Theme` turns it into colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    /// A number with no part in the step. The value is its size against the largest, out of 255.
    Heat(u8),
    /// A piece that is out of the game.
    Hole,
    /// The piece that acts.
    Actor,
    /// The piece that it acts on.
    Target,
    /// A piece that was nearly chosen.
    Candidate,
    /// Reached by a search.
    Searched {
        newest: bool,
    },
    /// On the way from the actor to the target.
    Path,
    /// In the area around the target. Only a piece there is `hit`.
    Area {
        hit: bool,
    },
    /// A piece that leaves the game in this step.
    Removed,
    /// A piece that gains a little.
    Gain,
    /// Holds the answer.
    Answer,
    /// A cell that the user's program got wrong.
    Wrong,
    /// The true cell in its place.
    Right,
    Empty,
    Obstacle,
    /// An empty cell that nothing can ever reach.
    Unreachable,
    /// Held by a team, from 1 to 9. A `fresh` cell was taken in this step; an `edge` cell can still spread.
    Team {
        team: u8,
        fresh: bool,
        edge: bool,
    },
}

impl Tone {
    /// A cell that a team has held for a while.
    pub(crate) const fn team(team: u8) -> Self {
        Self::Team {
            team,
            fresh: false,
            edge: false,
        }
    }
}

/// What is written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Number(i64),
    Glyph(char),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Glyph(glyph) => glyph.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) tone: Tone,
    pub(crate) label: Label,
    /// A letter or sign that tells the tone without colour.
    pub(crate) mark: Option<char>,
    /// Written under the label where there is room.
    pub(crate) detail: Option<String>,
    /// The number before this step. Written in front of the detail, it makes a sum.
    pub(crate) was: Option<i64>,
    /// On a board of regions, labels are left out where colour says as much. This one never is.
    pub(crate) always_labelled: bool,
    /// State that the puzzle's board does not show, which a key reveals.
    pub(crate) hidden: Option<u32>,
    /// A share of another tone, out of 255, as a faint mark.
    pub(crate) tint: Option<(Tone, u8)>,
    /// During motion, the share of another tone that has yet to fade.
    pub(crate) fade: Option<(Tone, u8)>,
    /// During motion, how much of the tile has fallen away, out of 255.
    pub(crate) crumbled: u8,
}

impl Tile {
    pub(crate) const fn new(tone: Tone, label: Label) -> Self {
        Self {
            tone,
            label,
            mark: None,
            detail: None,
            was: None,
            always_labelled: false,
            hidden: None,
            tint: None,
            fade: None,
            crumbled: 0,
        }
    }

    pub(crate) fn number(tone: Tone, number: impl Into<i64>) -> Self {
        Self::new(tone, Label::Number(number.into()))
    }

    /// The detail as a whole sum if that is no longer than the room, or else alone if that fits.
    pub(crate) fn detail_within(&self, room: usize) -> Option<String> {
        let detail = self.detail.clone()?;
        let sum = self.was.map(|was| format!("{was}{detail}"));
        sum.into_iter()
            .chain([detail])
            .find(|text| text.len() <= room)
    }

    /// Whether one of the small squares that make up the tile has fallen away. The top goes first.
    pub(crate) fn has_lost(&self, piece: Cell, pieces: Size) -> bool {
        // Any fixed scramble will do, as long as neighbours differ.
        let scatter = (piece.row * 89 + piece.col * 53 + piece.row * piece.col * 31) % 150;
        usize::from(self.crumbled) > scatter + 90 * piece.row / pieces.rows
    }

    /// A tile's text is gone once a quarter of it has crumbled.
    pub(crate) fn is_readable(&self) -> bool {
        self.crumbled < 64
    }

    pub(crate) fn marked(self, mark: char) -> Self {
        Self {
            mark: Some(mark),
            ..self
        }
    }
}
