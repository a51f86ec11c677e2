//! What `compare` needs from a puzzle to read a program's debug output. This part of a puzzle is
//! optional.
//!
//! Here a board is a slice of numbers in reading order, and the puzzle decides what they stand for.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::mistakes::{FaultRef, Prediction};
use super::{Answer, Moment};
use crate::grid::Cell;
use crate::view::{Message, Tile};

/// The rules for one case, in four groups.
pub(crate) trait LogRules: GridRules + StepRules + FaultRules + Wording + Sync {}

impl<T: GridRules + StepRules + FaultRules + Wording + Sync> LogRules for T {}

/// Tells a board, even a wrong one, from the other grids that programs print.
pub(crate) trait GridRules {
    fn start(&self) -> Vec<i32>;

    /// `largest` is the largest value on the same board.
    fn tile_of(&self, value: i32, largest: i32) -> Tile;

    /// Shows on a plain tile how its cell has changed. `values` are the cell's in this turn, from
    /// the one that it began with, and `is_new` says that the last came in this very step.
    fn changed_tile(&self, plain: Tile, values: &[i32], is_new: bool) -> Tile;

    /// A value that a program wrote, as text.
    fn written(&self, value: i64) -> String {
        value.to_string()
    }

    /// Turns a grid as printed into a board, in the empty `cells`. Says whether it can be one.
    fn read_cells(&self, printed: &[i32], start: &[i32], cells: &mut Vec<i32>) -> bool;

    fn classify(&self, grid: &PrintedGrid) -> GridClass;

    /// How many cells could follow from the previous board. This picks the best of overlapping
    /// grids.
    fn agreement(&self, grid: &PrintedGrid) -> usize;

    /// How many cells change between two boards in a way that no turn can change them.
    fn impossible_changes(&self, before: &[i32], after: &[i32]) -> usize;
}

/// What a cell is printed as, where that is not a number. All are below every number that is read.
pub(crate) const DOT: i32 = i32::MIN;
pub(crate) const HASH: i32 = i32::MIN + 1;
/// `True`, `None`, `inf`: a cell of some grid, but never of a board.
pub(crate) const WORD: i32 = i32::MIN + 2;

/// How likely a grid is to be the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GridClass {
    /// Flags, distances or times.
    #[default]
    Other,
    /// Taken for a board only if it has the same place and label as earlier boards.
    Unlikely,
    /// Taken for a board only where one is due and no better one comes.
    Doubtful,
    /// Always taken for a board.
    Board,
}

/// A grid of the board's shape, and what is known when it is met.
pub(crate) struct PrintedGrid<'a> {
    pub(crate) printed: &'a [i32],
    /// The same, after `read_cells`.
    pub(crate) cells: &'a [i32],
    pub(crate) start: &'a [i32],
    /// The last grid that was surely a board, or the starting board.
    pub(crate) previous: &'a [i32],
    /// The true game has this board at some moment.
    pub(crate) is_true: bool,
    /// The turns that the program may have reached.
    pub(crate) turns: RangeInclusive<u32>,
    /// More than one turn has gone by, and every grid so far was a board.
    pub(crate) only_boards: bool,
}

impl PrintedGrid<'_> {
    /// Counts the cells by their value on the previous board and on this grid.
    pub(super) fn count(&self, test: impl Fn(i32, i32) -> bool) -> usize {
        let pairs = self.previous.iter().zip(self.cells);
        pairs.filter(|&(&before, &now)| test(before, now)).count()
    }
}

pub(crate) fn is_flags(printed: &[i32]) -> bool {
    printed.iter().all(|cell| (0..=1).contains(cell))
}

/// The steps of the true game, and the moments at which programs print.
pub(crate) trait StepRules {
    /// The likeliest first.
    fn schedules(&self) -> Vec<Schedule>;

    /// Plays the true game. `watch` sees each step that can change the board: its moment, the
    /// schedules that print after it (`TURN` may be left out), and the cells that it sets.
    fn steps(&self, watch: &mut StepWatch) -> ControlFlow<(), Answer>;

    /// How many parts a turn has, if a part may have nothing to do. Programs differ on printing
    /// those.
    fn parts_that_may_idle(&self) -> Option<usize> {
        None
    }

    /// For a cell whose value has changed.
    fn change_kinds(&self, before: i32, after: i32) -> ChangeKinds;

    /// How unlike two sets of changes are.
    fn distance(&self, one: ChangeKinds, other: ChangeKinds) -> u32;

    /// Whether a program may leave its loop in the middle of the turn that gave this last board.
    fn ends_mid_turn(&self, _last: &[i32]) -> bool {
        false
    }

    /// Whether a board looks like the end of the game, rather than its first turn.
    fn is_late_board(&self, start: &[i32], board: &[i32]) -> bool;

    /// The step that a wrong board belongs to, if that step should have changed nothing.
    fn idle_step(&self, position: &LogPosition) -> Option<Moment>;

    /// Whether the schedule prints in some turns and not in others.
    fn is_conditional(&self, _schedule: Schedule) -> bool {
        false
    }

    /// Whether the changes between a log's first boards rule out the schedule.
    fn rules_out(&self, _schedule: Schedule, _changes: &[ChangeKinds]) -> bool {
        false
    }

    /// Whether a program on the schedule, right or wrong, could print one board after the other.
    fn can_follow(&self, _schedule: Schedule, _before: &[i32], _after: &[i32]) -> bool {
        true
    }
}

pub(crate) type StepWatch<'a> = dyn FnMut(Moment, Schedule, &[(Cell, i32)]) -> ControlFlow<()> + 'a;

/// The points in each turn at which a program prints, a bit each. A puzzle may add points of its
/// own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Schedule(u8);

impl Schedule {
    pub(crate) const ONLY_AT_END: Self = Self(0);
    pub(crate) const TURN: Self = Self(1);
    /// After every part of a turn, where the parts are all alike.
    pub(crate) const PART: Self = Self(2);
    /// After every wave of a part.
    pub(crate) const WAVE: Self = Self(4);
    pub(crate) const EVERY_POINT: Self = Self(u8::MAX);

    pub(super) const fn own(index: u8) -> Self {
        Self(8 << index)
    }

    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn has_one_point(self) -> bool {
        self.0.is_power_of_two()
    }

    pub(crate) fn shows_every_part(self) -> bool {
        self.overlaps(Self::PART.and(Self::WAVE))
    }

    pub(crate) fn shows_every_turn(self) -> bool {
        self.overlaps(Self::TURN) || self.shows_every_part()
    }
}

/// The kinds of change between two boards, a bit each. They show which steps lie behind even a
/// wrong board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChangeKinds(pub(super) u16);

impl ChangeKinds {
    /// A change that is made at the start of every turn, and only then. The other bits are the
    /// puzzle's own.
    pub(crate) const NEW_TURN: Self = Self(1);

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn begins_a_turn(self) -> bool {
        self.and(Self::NEW_TURN) == self
    }
}

/// The place in a log where the right boards end and a wrong one follows.
pub(crate) struct LogPosition<'a> {
    pub(crate) schedule: Schedule,
    /// The moments of the last right board, and of the next different board of the true game.
    pub(crate) moment: Moment,
    pub(crate) next: Option<Moment>,
    pub(crate) last_turn: u32,
    /// How often the last right board is printed, and how often the schedule would print it.
    pub(crate) copies: usize,
    pub(crate) due_copies: usize,
    /// The extra copies that the program printed at this point of earlier turns, if there were any
    /// such turns.
    pub(crate) usual_extra: Option<usize>,
    /// The program has printed nothing for some step that changed nothing.
    pub(crate) skips_idle: bool,
    /// The last right board and the wrong one.
    pub(crate) boards: [&'a [i32]; 2],
    pub(crate) changes: ChangeKinds,
}

/// A board's 64-bit hash. It is a sum over the cells, so one changed cell costs one update.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BoardHash(u64);

impl BoardHash {
    pub(crate) fn of(cells: impl IntoIterator<Item = i32>) -> Self {
        let terms = (0..).zip(cells).map(|(at, value)| Self::term(at, value));
        Self(terms.fold(0, u64::wrapping_add))
    }

    pub(crate) fn update(&mut self, index: usize, before: i32, after: i32) {
        let change = Self::term(index, after).wrapping_sub(Self::term(index, before));
        self.0 = self.0.wrapping_add(change);
    }

    /// The finaliser of `SplitMix64`.
    fn term(index: usize, value: i32) -> u64 {
        let x = (index as u64) << 32 | u64::from(value as u32);
        let x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ x >> 31
    }
}

/// The boards that a program with a known fault would print.
pub(crate) trait FaultRules {
    /// `watch` sees each board that the schedule prints, with the schedules that print it.
    /// Last it sees the end of the game, with `ONLY_AT_END`.
    fn print(
        &self,
        faults: &[FaultRef],
        when: Schedule,
        budget: &Budget,
        watch: PrintWatch,
    ) -> Prediction;

    /// A quick test that rules faults out before they are played. Gives nothing if there is no time
    /// to play them.
    fn fault_filter<'a>(&'a self, _: &'a Evidence, _: &'a Budget) -> Option<FaultFilter<'a>> {
        Some(Box::new(|_| true))
    }
}

pub(crate) type PrintWatch<'a> = &'a mut dyn FnMut(Schedule, BoardHash) -> ControlFlow<()>;
pub(crate) type FaultFilter<'a> = Box<dyn Fn(FaultRef) -> bool + Sync + 'a>;

/// What a fault has to reproduce to be named.
pub(crate) struct Evidence<'a> {
    pub(crate) schedule: Schedule,
    /// The starting board, and each board that differs from the one before it.
    pub(crate) hashes: Vec<BoardHash>,
    /// The log has no board after those.
    pub(crate) is_whole_log: bool,
    pub(crate) answer: Option<&'a str>,
    /// The turn and the cells of the last of those boards, if it is the first wrong one.
    pub(crate) wrong: Option<(u32, &'a [i32])>,
    /// The turns of the true game.
    pub(crate) turns: u32,
    /// No board within the true game is wrong.
    pub(crate) all_right: bool,
}

/// The work that the faulty games for one question share. Hashing one cell is 1.
/// It is counted and not timed, so every machine gives the same report.
#[derive(Default)]
pub(crate) struct Budget(AtomicUsize);

impl Budget {
    /// Little enough that the report still comes at once.
    pub(super) const TOTAL: usize = 20_000_000;

    /// If so, some games were cut short.
    pub(crate) fn is_spent(&self) -> bool {
        self.0.load(Relaxed) > Self::TOTAL
    }

    pub(super) fn spend(&self, work: usize) -> ControlFlow<()> {
        self.0.fetch_add(work, Relaxed);
        if self.is_spent() {
            Break(())
        } else {
            Continue(())
        }
    }
}

/// The puzzle's own words in `compare`'s report.
pub(crate) trait Wording {
    /// Such as "in turn 2, after the attack".
    fn describe_step(&self, turn: u32, part: u8, wave: Option<u32>) -> Message;

    /// The schedule's points within a turn, such as "each attack".
    fn describe_points(&self, schedule: Schedule) -> Vec<Message>;

    /// A field to add to `compare --json`, for the moment of the first wrong board.
    fn json_field(&self, _moment: Moment) -> Option<(&'static str, &'static str)> {
        None
    }

    fn explain_board(&self, wrong: &WrongBoard) -> Option<BoardExplanation>;
}

pub(crate) struct WrongBoard<'a> {
    /// The moments of the right board before it, and its own.
    pub(crate) since: Moment,
    pub(crate) moment: Moment,
    /// Each wrong cell with its printed value, in reading order.
    pub(crate) cells: &'a [(Cell, i32)],
    /// The turns of the true game.
    pub(crate) turns: u32,
}

pub(crate) struct BoardExplanation {
    /// How the true value of a cell came about.
    pub(crate) cause: Box<dyn Fn(Cell) -> Option<Message>>,
    /// What the true game did between the two boards: each step's name, if it has one, and its
    /// sentences. For a board after the last turn, why the game is over.
    pub(crate) steps: Vec<(Option<Message>, Vec<Message>)>,
}
