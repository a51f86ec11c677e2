//! The puzzles, and the traits through which the rest of gridstep sees them.
//!
//! A puzzle describes and never draws: it turns text into a [`Case`], and a case into plain data.
//! No code outside this folder knows which puzzles there are, except through [`ALL`].

mod edit;
mod example;
pub(crate) mod expansion;
pub(crate) mod judge;
pub(crate) mod kit;
pub(crate) mod logs;
pub(crate) mod mistakes;
mod moment;
mod parse;
mod replay;
mod request;
pub(crate) mod testing;
mod trace;
pub(crate) mod turret;

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

pub(crate) use edit::Editable;
pub(crate) use example::Example;
use example::examples;
use logs::LogRules;
use mistakes::{FaultRef, Model, Prediction};
pub(crate) use moment::Moment;
pub(crate) use parse::{Format, Parse};
pub(crate) use replay::{Events, OnProgress, Position, Replay};
pub(crate) use request::{Generator, Request};
use testing::{Cases, Catalogue, Reduction, Suite};
pub(crate) use trace::Trace;

use crate::grid::{Cell, Size};
use crate::random::Random;
use crate::syntax::Header;
use crate::text::joined;
use crate::view::{BoardKind, LegendEntry, Message, Tile, ToMessage};

/// The one list of puzzles. The viewer opens on the first.
pub(crate) static ALL: &[PuzzleRef] = &[
    &turret::Turret,
    &expansion::Expansion,
    #[cfg(test)]
    &tests::life::Life,
];

/// `check` tries to shrink a failing case to this many cells.
pub(crate) const READABLE_CELLS: usize = 30;

/// Even a slow language plays a board of this many cells at once.
const MAX_QUICK_CELLS: usize = 50 * 50;

pub(crate) type PuzzleRef = &'static dyn Puzzle;

/// A puzzle: its names, and the ways to get a case of it.
pub(crate) trait Puzzle: Parse + Sync {
    fn info(&self) -> &'static Info;

    /// The name in flags, JSON and message keys.
    fn id(&self) -> &'static str {
        self.info().id
    }

    /// What the tiles mean.
    fn legend(&self) -> Vec<LegendEntry>;

    /// A random case within the judge's limits, or why the request cannot be met.
    fn generate(&self, request: &Request, random: &mut Random) -> Result<CaseRef, Message>;

    /// Cases for `check` to run.
    fn suite(&self, suite: Suite) -> Cases<'_> {
        suite.generated(self)
    }

    /// The known mistakes. A puzzle that lists any also gives its cases a `model`.
    fn catalogue(&self) -> &'static Catalogue {
        static EMPTY: LazyLock<Catalogue> = LazyLock::new(Catalogue::default);
        &EMPTY
    }

    /// The judge says how much time and memory it allows.
    fn has_published_limits(&self) -> bool {
        false
    }

    /// What reads a program's writes to its board. Without one, no program is recorded.
    fn judge(&self) -> Option<&'static dyn judge::Judge> {
        None
    }
}

impl PartialEq for dyn Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for dyn Puzzle {}

impl fmt::Debug for dyn Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

pub(crate) struct Info {
    pub(crate) id: &'static str,
    pub(crate) turn_word: TurnWord,
    /// What `--step` calls each part of a turn, in order.
    pub(crate) parts: &'static [&'static str],
    /// The part, from 1, that best stands for its whole turn.
    pub(crate) main_part: u8,
    /// The key of the message that explains `Tile::hidden`, if the puzzle has hidden state.
    pub(crate) hidden_state: Option<&'static str>,
    pub(crate) board: BoardKind,
    /// The viewer opens on the first.
    pub(crate) examples: &'static [Example],
    pub(crate) generator: Generator,
    /// Its Fluent messages, in English and in Korean.
    pub(crate) messages: [&'static str; 2],
}

/// What a puzzle's statement calls a turn. The common messages have a form for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TurnWord {
    Turn,
    Round,
}

/// The text of some catalogues in a folder of `assets`, in English and in Korean.
macro_rules! catalogues {
    ($folder:literal: $($file:literal)*) => {
        [catalogues!($folder, "en": $($file)*), catalogues!($folder, "ko": $($file)*)]
    };
    ($folder:literal, $lang:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $lang, "/", $file, ".ftl")), "\n"),*)
    };
}
pub(crate) use catalogues;

/// One input of a puzzle. `Display` writes the judge's format.
pub(crate) trait Case: DynEq + fmt::Display + fmt::Debug + Send + Sync {
    fn puzzle(&self) -> PuzzleRef;

    fn size(&self) -> Size;

    /// The third number of the header, after N and M.
    fn third_number(&self) -> usize;

    /// A cell of the starting board.
    fn tile(&self, cell: Cell) -> Tile;

    /// Why the judge would not give this case, if it would not.
    fn unjudged(&self) -> Option<Message>;

    /// How many numbers the answer has.
    fn answer_length(&self) -> usize {
        1
    }

    /// Whether a program that plays this case could print this text for the cell. It tells a printout from another case.
    fn could_become(&self, _cell: Cell, _text: &str) -> bool {
        false
    }

    /// Whether a program that plays this case could print these three numbers above its board.
    fn could_print(&self, _numbers: &Header) -> bool {
        false
    }

    /// Takes the case, so that a large board with no other owner is played in place.
    fn solve(self: Arc<Self>) -> Answer;

    /// Plays the whole game for the viewer and for pictures, unless `on_progress` cancels it.
    fn replay(&self, on_progress: OnProgress) -> Option<Box<dyn Replay>>;

    fn trace(&self, out: &mut dyn Trace) -> io::Result<()>;

    /// Writes a line of JSON for each turn or step, with `number` as its `case`.
    /// The fields are promised: add to them, and never change them.
    fn trace_json(&self, number: usize, out: &mut dyn Write) -> io::Result<()>;

    fn editable(&self) -> Option<&dyn Editable> {
        None
    }

    /// Ways to shrink a failing case, the boldest first. A result is used only if it has a lower
    /// [`CaseRef::complexity`].
    fn smaller(&self) -> Vec<Reduction<'_>>;

    /// How many things stand on the board, and the sum of their numbers.
    fn contents(&self) -> [u64; 2] {
        [0, 0]
    }

    /// Whether a right program needs more than an instant for it.
    fn is_large(&self) -> bool {
        self.size().area() > MAX_QUICK_CELLS
    }

    /// Lets `check` name mistakes.
    fn model(&self) -> Option<&dyn Model> {
        None
    }

    /// Lets `compare` read debug output.
    fn log_rules(&self) -> Option<&dyn LogRules> {
        None
    }
}

/// Equality and hashing for trait objects. Any type that derives `Eq` and `Hash` has it.
pub(crate) trait DynEq: Any {
    fn dyn_eq(&self, other: &dyn Any) -> bool;
    fn dyn_hash(&self, state: &mut dyn Hasher);
}

impl<T: Any + Eq + Hash> DynEq for T {
    fn dyn_eq(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn dyn_hash(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

/// A shared case of any puzzle. It is cheap to clone, and equal to a case with the same contents.
#[derive(Clone, Debug)]
pub(crate) struct CaseRef(Arc<dyn Case>);

impl CaseRef {
    pub(crate) fn new(case: impl Case) -> Self {
        Self(Arc::new(case))
    }

    pub(crate) fn solve(self) -> Answer {
        self.0.solve()
    }

    /// Orders cases from the easiest to read.
    pub(crate) fn complexity(&self) -> (usize, usize, [u64; 2]) {
        (self.size().area(), self.third_number(), self.contents())
    }

    /// What a program with these faults does. With no model there are no faults, so it is right.
    pub(crate) fn predict(&self, faults: &[FaultRef]) -> Prediction {
        let right = || Prediction::Prints(self.clone().solve());
        self.model().map_or_else(right, |it| it.predict(faults))
    }

    pub(crate) fn has_huge_count(&self) -> bool {
        self.model().is_some_and(Model::has_huge_count)
    }

    /// The case as its puzzle's own type.
    pub(crate) fn downcast<T: Case>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl Deref for CaseRef {
    type Target = dyn Case;

    fn deref(&self) -> &dyn Case {
        &*self.0
    }
}

impl fmt::Display for CaseRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&*self.0, f)
    }
}

impl PartialEq for CaseRef {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (*self.0).dyn_eq(&*other.0)
    }
}

impl Eq for CaseRef {}

impl Hash for CaseRef {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (*self.0).dyn_hash(state);
    }
}

/// The numbers on the judge's one line of output.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Answer(pub(crate) Vec<u64>);

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}

impl ToMessage for Answer {
    fn to_message(&self) -> Message {
        self.to_string().to_message()
    }
}

#[cfg(test)]
mod tests;
