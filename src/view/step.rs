//! One step of a game, described once for every front end.

use super::{Board, Message, Tile, ToMessage, Tone};
use crate::grid::{Cell, Hop};

pub(crate) struct StepView<'a> {
    /// Where in the game this is, such as "Turn 3 of 40".
    pub(crate) headline: Message,
    /// The board once the step is over.
    pub(crate) board: Box<dyn Board + 'a>,
    /// What happened on the board, in order.
    pub(crate) effects: Vec<Effect>,
    /// The cell that a zoomed view follows.
    pub(crate) focus: Option<Cell>,
    pub(crate) stats: Vec<Block>,
    /// There is no reason to give for the starting board.
    pub(crate) why: Option<Section>,
    pub(crate) caption: Caption,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Something travels along a path.
    Beam(Vec<Hop>),
    /// Fresh cells are being taken wave by wave, so their waves matter more than their labels.
    Spread,
}

impl Effect {
    /// The hops of every beam among some effects.
    pub(crate) fn hops(effects: &[Self]) -> impl Iterator<Item = Hop> {
        effects
            .iter()
            .flat_map(|effect| match effect {
                Self::Beam(path) => path.as_slice(),
                Self::Spread => &[],
            })
            .copied()
    }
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
    /// The first column is aligned left and the rest right.
    Table(Vec<Row>),
    /// A blank line, which is dropped where room is short.
    Gap,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub(crate) cells: Vec<Message>,
    /// A bar after the cells, and how full it is from 0 to 1.
    pub(crate) bar: Option<(Tone, f64)>,
}

impl Row {
    pub(crate) fn of(cells: impl IntoIterator<Item = Message>) -> Self {
        Self {
            cells: cells.into_iter().collect(),
            ..Self::default()
        }
    }
}

/// What a picture writes around the board.
///
/// A game has as many cards at one step as at any other, so its pictures are all one size.
#[derive(Clone, Debug)]
pub(crate) struct Caption {
    /// The parts of a turn. The present one has a tone.
    pub(crate) parts: Vec<(Message, Option<Tone>)>,
    pub(crate) sentences: Vec<Message>,
    pub(crate) cards: Vec<Card>,
}

/// One figure in a picture.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub(crate) label: Message,
    /// There is none until the step that gives it.
    pub(crate) value: Option<Message>,
    pub(crate) tone: Tone,
    /// Written small after the value.
    pub(crate) aside: Option<Message>,
    /// Its part of the bar above the cards, from 0 to 1.
    pub(crate) share: Option<f64>,
}

impl Card {
    pub(crate) fn new(label: Message, value: Option<impl ToMessage>, tone: Tone) -> Self {
        Self {
            label,
            value: value.map(|value| value.to_message()),
            tone,
            aside: None,
            share: None,
        }
    }
}

/// A sample tile and what it means.
#[derive(Clone, Debug)]
pub(crate) struct LegendEntry {
    pub(crate) sample: Tile,
    pub(crate) meaning: Message,
    /// Pictures have room for only the main entries.
    pub(crate) is_main: bool,
}

/// Figures to plot over the whole game.
#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub(crate) title: Message,
    pub(crate) series: Vec<(Message, Tone)>,
    /// The series are parts of one whole.
    pub(crate) stacked: bool,
}
