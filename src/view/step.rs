//! One step of a game, described once for every front end.

use super::{Board, Effect, Message, Tile, Tone};
use crate::grid::{Cell, Grid};

pub(crate) struct StepView<'a> {
    /// The board once the step is over.
    pub(crate) board: Box<dyn Board + 'a>,
    /// The board as the step begins, for the effects that change single cells.
    pub(crate) before: Option<Grid<Tile>>,
    /// What happens on the board, in order.
    pub(crate) effects: Vec<Effect>,
    /// The cell that a zoomed view follows.
    pub(crate) focus: Option<Cell>,
    /// What the step did, in a few words.
    pub(crate) summary: Message,
    /// The state of the game, in a few words.
    pub(crate) figures: Message,
    pub(crate) stats: Vec<Block>,
    /// There is no reason to give for the starting board.
    pub(crate) why: Option<Section>,
}

/// Blocks under a title.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub(crate) title: Message,
    pub(crate) blocks: Vec<Block>,
}

impl Section {
    pub(crate) fn of_text(title: Message, paragraphs: impl IntoIterator<Item = Message>) -> Self {
        Self {
            title,
            blocks: paragraphs.into_iter().map(Block::Text).collect(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Block {
    /// A paragraph.
    Text(Message),
    /// One line, with text at its left and at its right.
    Pair(Message, Message),
    /// Short items, in as many columns as fit.
    Items(Vec<Message>),
    /// The first `left` columns are aligned left, and the rest right. The last columns go if they do not fit.
    Table { rows: Vec<Row>, left: usize },
    /// A blank line, which is dropped where room is short.
    Gap,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub(crate) cells: Vec<Message>,
    /// A bar after the cells, and how full it is from 0 to 1.
    pub(crate) bar: Option<(Tone, f64)>,
    /// Set on the row that the step is about.
    pub(crate) highlight: Option<Tone>,
}

impl Row {
    pub(crate) fn of(cells: impl IntoIterator<Item = Message>) -> Self {
        Self {
            cells: cells.into_iter().collect(),
            ..Self::default()
        }
    }
}

/// A sample tile and what it means.
#[derive(Clone, Debug)]
pub(crate) struct LegendEntry {
    pub(crate) sample: Tile,
    pub(crate) meaning: Message,
    /// The help has every entry. Only the main ones stand under the board.
    pub(crate) is_main: bool,
}

/// Figures to plot over the whole game. Several series are parts of one whole, and each is a team's.
#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub(crate) title: Message,
    pub(crate) series: Vec<Tone>,
}

impl Chart {
    pub(crate) fn has_teams(&self) -> bool {
        matches!(self.series[..], [Tone::Team { .. }, ..])
    }
}
