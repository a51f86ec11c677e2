//! Why input is refused, and what to do about it.

use super::lines::LONGEST_ROW;
use crate::grid::Size;
use crate::limits::Limit;
use crate::locale::{Locale, t};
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
    Negative(Limit),
    OutOfRange(Limit),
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
    pub(super) fn cause(&self, locale: Locale, word: &str) -> String {
        match self {
            Self::Missing => t!(locale, "input-missing"),
            Self::Folder => t!(locale, "input-folder"),
            Self::Denied => t!(locale, "input-denied"),
            Self::Unreadable(cause) => t!(locale, "input-unreadable", cause = cause),
            Self::TooLarge { mebibytes } => t!(locale, "input-too-large", most = mebibytes),
            Self::Binary => t!(locale, "input-binary"),
            Self::Empty => t!(locale, "input-empty"),
            Self::NoPuzzle => t!(locale, "input-no-puzzle"),
            Self::TooManyHeaders { most } => t!(locale, "input-too-many-headers", most = most),
            Self::TooManyCases { most } => t!(locale, "input-too-many-cases", most = most),
            Self::HeaderLength { found } => t!(locale, "input-header-length", found = found),
            Self::LooseHeader => t!(locale, "input-loose-header"),
            Self::LongRow => t!(locale, "input-long-row", most = LONGEST_ROW >> 10),
            Self::NotANumber => t!(locale, "input-not-a-number", word = word),
            Self::Negative(what) => t!(locale, "input-negative", what = what.noun(), word = word),
            Self::OutOfRange(what) => {
                let (low, high) = what.allowed;
                let what = what.noun();
                t!(
                    locale,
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
                    locale,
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
                t!(
                    locale,
                    "input-row-cells",
                    found = found,
                    expected = expected
                )
            }
            Self::CellCount { found, expected } => {
                t!(
                    locale,
                    "input-cell-count",
                    found = found,
                    expected = expected
                )
            }
            Self::MissingRows { found: 0, .. } => t!(locale, "input-no-board"),
            Self::MissingRows { found, expected } => t!(
                locale,
                "input-missing-rows",
                found = found,
                expected = expected
            ),
            Self::ExtraRow { expected } => t!(
                locale,
                "input-extra-row",
                row = expected + 1,
                expected = expected
            ),
            Self::Swapped(size) => t!(locale, "input-swapped", rows = size.rows, cols = size.cols),
            Self::SpeedCount { found, expected } => t!(
                locale,
                "input-speed-count",
                found = found,
                expected = expected
            ),
            Self::Symbol => t!(locale, "input-symbol", word = word),
            Self::Player { player, players } => {
                t!(locale, "input-player", player = player, players = players)
            }
            Self::SplitRow => t!(locale, "input-split-row"),
            Self::SharedLine => t!(locale, "input-shared-line"),
            Self::Interrupted => t!(locale, "input-interrupted"),
            Self::Unsure => t!(locale, "input-unsure"),
            Self::Ambiguous => t!(locale, "input-ambiguous"),
            Self::OtherPuzzle(only) => t!(locale, "input-other-puzzle", puzzle = only.id()),
        }
    }

    pub(super) fn advice(&self, locale: Locale) -> String {
        match self {
            Self::Missing | Self::Folder | Self::Denied | Self::Unreadable(_) => {
                t!(locale, "input-help-path")
            }
            Self::TooLarge { .. } | Self::TooManyHeaders { .. } | Self::TooManyCases { .. } => {
                t!(locale, "input-help-smaller")
            }
            Self::Binary => t!(locale, "input-help-text"),
            Self::Empty | Self::NoPuzzle => t!(locale, "input-help-formats"),
            Self::HeaderLength { .. } => t!(locale, "input-help-header"),
            Self::LooseHeader => t!(locale, "input-help-loose-header"),
            Self::LongRow => t!(locale, "input-help-long-row"),
            Self::NotANumber => t!(locale, "input-help-digits"),
            Self::Negative(crate::puzzles::turret::POWER) => t!(locale, "input-help-broken"),
            Self::Negative(what) | Self::OutOfRange(what) => {
                let (low, high) = what.judged;
                t!(locale, "input-help-range", low = low, high = high)
            }
            Self::RowLength { expected, .. } => t!(locale, "input-help-row", expected = expected),
            Self::CellCount { .. } | Self::SharedLine => t!(locale, "input-help-lines"),
            Self::MissingRows { found: 0, .. } | Self::Interrupted => {
                t!(locale, "input-help-board")
            }
            Self::MissingRows { found, .. } => t!(locale, "input-help-missing-rows", found = found),
            Self::ExtraRow { .. } => t!(locale, "input-help-extra-row"),
            Self::Swapped(size) => t!(
                locale,
                "input-help-swapped",
                rows = size.rows,
                cols = size.cols
            ),
            Self::SpeedCount { .. } => t!(locale, "input-help-speeds"),
            Self::Symbol | Self::SplitRow => t!(locale, "input-help-symbols"),
            Self::Player { player, .. } => t!(locale, "input-help-player", player = player),
            Self::Unsure => t!(locale, "input-help-unsure"),
            Self::Ambiguous => t!(locale, "input-help-ambiguous"),
            Self::OtherPuzzle(_) => t!(locale, "input-help-other-puzzle"),
        }
    }
}
