//! Why input is refused, and what to do about it.

use super::lines::LONGEST_ROW;
use crate::grid::Size;
use crate::limits::Quantity;
use crate::messages::{self, Lang, t};
use crate::puzzle::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Missing,
    Folder,
    Denied,
    Unreadable(String),
    TooLarge {
        mebibytes: u64,
    },
    Binary,
    Empty,
    NoPuzzle,
    TooManyHeaders {
        most: usize,
    },
    TooManyCases {
        most: usize,
    },
    HeaderLength {
        found: usize,
    },
    /// The numbers of a header, written in no form that is read.
    LooseHeader,
    LongRow,
    NotANumber,
    Negative(Quantity),
    OutOfRange(Quantity),
    RowLength {
        kind: Kind,
        found: usize,
        expected: usize,
    },
    /// A turret board on one line.
    CellCount {
        found: usize,
        expected: usize,
    },
    MissingRows {
        found: usize,
        expected: usize,
    },
    ExtraRow {
        expected: usize,
    },
    /// The size that the board has.
    Swapped(Size),
    SpeedCount {
        found: usize,
        expected: usize,
    },
    Symbol,
    Player {
        player: u8,
        players: u8,
    },
    /// Spaces between some cells of a row only.
    SplitRow,
    SharedLine,
    /// Text between a header and its board.
    Interrupted,
    /// It fits, but so could stray numbers.
    Unsure,
    Ambiguous,
    /// No case is of the puzzle that `--puzzle` names.
    OtherPuzzle(Kind),
}

impl Fault {
    /// `word` is the marked text.
    pub(super) fn cause(&self, lang: Lang, word: &str) -> String {
        match self {
            Self::Missing => t!(lang, "input-missing"),
            Self::Folder => t!(lang, "input-folder"),
            Self::Denied => t!(lang, "input-denied"),
            Self::Unreadable(cause) => t!(lang, "input-unreadable", cause = cause),
            Self::TooLarge { mebibytes } => t!(lang, "input-too-large", most = mebibytes),
            Self::Binary => t!(lang, "input-binary"),
            Self::Empty => t!(lang, "input-empty"),
            Self::NoPuzzle => t!(lang, "input-no-puzzle"),
            Self::TooManyHeaders { most } => t!(lang, "input-too-many-headers", most = most),
            Self::TooManyCases { most } => t!(lang, "input-too-many-cases", most = most),
            Self::HeaderLength { found } => t!(lang, "input-header-length", found = found),
            Self::LooseHeader => t!(lang, "input-loose-header"),
            Self::LongRow => t!(lang, "input-long-row", most = LONGEST_ROW >> 10),
            Self::NotANumber => t!(lang, "input-not-a-number", word = word),
            Self::Negative(what) => t!(
                lang,
                "input-negative",
                what = messages::quantity(lang, *what),
                word = word
            ),
            Self::OutOfRange(what) => {
                let (low, high) = what.allowed().into_inner();
                let what = messages::quantity(lang, *what);
                t!(
                    lang,
                    "input-out-of-range",
                    what = what,
                    word = word,
                    low = low,
                    high = high
                )
            }
            Self::RowLength {
                kind: Kind::Turret,
                found,
                expected,
            } => {
                t!(
                    lang,
                    "input-row-numbers",
                    found = found,
                    expected = expected
                )
            }
            Self::RowLength {
                kind: Kind::Expansion,
                found,
                expected,
            } => {
                t!(lang, "input-row-cells", found = found, expected = expected)
            }
            Self::CellCount { found, expected } => {
                t!(lang, "input-cell-count", found = found, expected = expected)
            }
            Self::MissingRows { found: 0, .. } => t!(lang, "input-no-board"),
            Self::MissingRows { found, expected } => t!(
                lang,
                "input-missing-rows",
                found = found,
                expected = expected
            ),
            Self::ExtraRow { expected } => t!(
                lang,
                "input-extra-row",
                row = expected + 1,
                expected = expected
            ),
            Self::Swapped(size) => t!(lang, "input-swapped", rows = size.rows, cols = size.cols),
            Self::SpeedCount { found, expected } => t!(
                lang,
                "input-speed-count",
                found = found,
                expected = expected
            ),
            Self::Symbol => t!(lang, "input-symbol", word = word),
            Self::Player { player, players } => {
                t!(lang, "input-player", player = player, players = players)
            }
            Self::SplitRow => t!(lang, "input-split-row"),
            Self::SharedLine => t!(lang, "input-shared-line"),
            Self::Interrupted => t!(lang, "input-interrupted"),
            Self::Unsure => t!(lang, "input-unsure"),
            Self::Ambiguous => t!(lang, "input-ambiguous"),
            Self::OtherPuzzle(only) => t!(lang, "input-other-puzzle", puzzle = only.id()),
        }
    }

    pub(super) fn advice(&self, lang: Lang) -> String {
        match self {
            Self::Missing | Self::Folder | Self::Denied | Self::Unreadable(_) => {
                t!(lang, "input-help-path")
            }
            Self::TooLarge { .. } | Self::TooManyHeaders { .. } | Self::TooManyCases { .. } => {
                t!(lang, "input-help-smaller")
            }
            Self::Binary => t!(lang, "input-help-text"),
            Self::Empty | Self::NoPuzzle => t!(lang, "input-help-formats"),
            Self::HeaderLength { .. } => t!(lang, "input-help-header"),
            Self::LooseHeader => t!(lang, "input-help-loose-header"),
            Self::LongRow => t!(lang, "input-help-long-row"),
            Self::NotANumber => t!(lang, "input-help-digits"),
            Self::Negative(Quantity::Power) => t!(lang, "input-help-broken"),
            Self::Negative(what) | Self::OutOfRange(what) => {
                let (low, high) = what.judged().into_inner();
                t!(lang, "input-help-range", low = low, high = high)
            }
            Self::RowLength { expected, .. } => t!(lang, "input-help-row", expected = expected),
            Self::CellCount { .. } | Self::SharedLine => t!(lang, "input-help-lines"),
            Self::MissingRows { found: 0, .. } | Self::Interrupted => t!(lang, "input-help-board"),
            Self::MissingRows { found, .. } => t!(lang, "input-help-missing-rows", found = found),
            Self::ExtraRow { .. } => t!(lang, "input-help-extra-row"),
            Self::Swapped(size) => t!(
                lang,
                "input-help-swapped",
                rows = size.rows,
                cols = size.cols
            ),
            Self::SpeedCount { .. } => t!(lang, "input-help-speeds"),
            Self::Symbol | Self::SplitRow => t!(lang, "input-help-symbols"),
            Self::Player { player, .. } => t!(lang, "input-help-player", player = player),
            Self::Unsure => t!(lang, "input-help-unsure"),
            Self::Ambiguous => t!(lang, "input-help-ambiguous"),
            Self::OtherPuzzle(_) => t!(lang, "input-help-other-puzzle"),
        }
    }
}
