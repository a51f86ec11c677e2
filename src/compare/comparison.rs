//! What a comparison found.

use std::ops::ControlFlow::{Break, Continue};

use super::align::{Alignment, Coverage, Pair};
use super::answer::PrintedAnswer;
use super::expected::Expected;
use super::grids::Grids;
use crate::grid::Cell;
use crate::puzzles::judge::Finding;
use crate::puzzles::logs::Schedule;
use crate::puzzles::mistakes::MistakeRef;
use crate::puzzles::{Answer, CaseRef, Moment};
use crate::runner::{RuntimeError, SourceLine};
use crate::view::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verdict {
    Same,
    Differs,
    StopsEarly,
    RunsOn,
    WrongAnswer,
}

/// Why there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoComparison {
    /// The puzzle has no rules for reading logs.
    Unsupported,
    /// `set_aside` counts the grids that had the board's shape and were something else.
    NoBoard { set_aside: usize },
}

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub(crate) verdict: Verdict,
    /// The boards that equal the one that was due.
    pub(crate) matched: usize,
    /// The grids of the board's shape that were not taken for boards.
    pub(crate) set_aside: usize,
    /// The first wrong board, or the first after the game's end.
    pub(crate) difference: Option<Difference>,
    /// Each of these alone gives every board up to and including the first wrong one.
    pub(crate) mistakes: Vec<MistakeRef>,
    pub(crate) case: CaseRef,
    pub(super) printed_answer: Option<PrintedAnswer>,
    pub(super) true_answer: Answer,
    /// The true game's turns.
    pub(super) turns: u32,
    /// The log has every board but the game's last.
    pub(super) lacks_last: bool,
    /// When the program prints. There is none for a recording.
    pub(super) schedule: Option<Schedule>,
    /// The first rule that a recording shows broken.
    pub(super) finding: Option<SeenFault>,
    /// Why the program crashed, if it was run and did.
    pub(super) crash: Option<RuntimeError>,
    /// Never empty. A recording gives only its first wrong board, or its last right one.
    pub(super) boards: Vec<LoggedBoard>,
    /// The boards' cells, in one allocation, and for each whether it is wrong.
    pub(super) cells: Vec<i32>,
    pub(super) differs: Vec<bool>,
}

#[derive(Clone, Debug)]
pub(super) struct SeenFault {
    pub(super) finding: Finding,
    pub(super) source: Option<SourceLine>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LoggedBoard {
    /// The moment that was due.
    pub(super) moment: Moment,
    pub(super) line: Option<u32>,
    /// Where its cells begin.
    pub(super) start: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Difference {
    /// Its place among `Comparison::boards`.
    pub(crate) board: usize,
    /// For a board at or after the game's end, the last turn.
    pub(crate) turn: u32,
    /// The moment of the right board before it.
    pub(super) since: Moment,
    /// Another moment at which the true game has just this board.
    pub(super) equals: Option<Moment>,
    pub(super) true_cells: Vec<i32>,
}

impl Comparison {
    pub(super) fn new(
        expected: &Expected,
        grids: Grids,
        alignment: &Alignment,
        verdict: Verdict,
    ) -> Self {
        let (pairs, (differs, true_cells)) =
            (&alignment.pairs, wrong_cells(expected, &grids, alignment));
        let difference = alignment.first_wrong().map(|wrong| {
            let hash = grids.found[wrong.grid].hash;
            let step = expected.steps.iter().find(|step| step.hash == hash);
            let start = (hash == expected.start_hash).then_some(Moment::Start);
            let last_right = alignment.right_pairs().last();
            Difference {
                board: alignment.right,
                turn: wrong.moment.turn().unwrap_or(expected.turns()),
                since: last_right.map_or(Moment::Start, |pair| pair.moment),
                equals: start.or(step.map(|step| step.moment)),
                true_cells,
            }
        });
        let matching = pairs
            .iter()
            .filter(|&&pair| alignment.matches(pair, &grids));
        let boards = pairs.iter().map(|pair| LoggedBoard {
            moment: pair.moment,
            line: Some(grids.found[pair.grid].line),
            start: grids.found[pair.grid].start,
        });
        Self {
            verdict,
            matched: matching.count(),
            set_aside: grids.found.len() - pairs.len(),
            difference,
            mistakes: Vec::new(),
            case: expected.case.clone(),
            printed_answer: None,
            true_answer: expected.answer.clone(),
            turns: expected.turns(),
            lacks_last: alignment.coverage == Coverage::AllButLast,
            schedule: Some(alignment.schedule),
            finding: None,
            crash: None,
            boards: boards.collect(),
            cells: grids.cells,
            differs,
        }
    }

    /// Every compared board in the log's order, those after the first wrong one too. Moments never
    /// go back.
    pub(crate) fn boards(&self) -> impl ExactSizeIterator<Item = Board<'_>> + DoubleEndedIterator {
        (0..self.boards.len()).map(|index| self.board(index))
    }

    fn board(&self, index: usize) -> Board<'_> {
        let LoggedBoard {
            moment,
            line,
            start,
        } = self.boards[index];
        let range = start..start + self.case.size().area();
        Board {
            moment,
            line,
            case: &self.case,
            cells: &self.cells[range.clone()],
            differs: &self.differs[range],
        }
    }

    /// The board to look at first: the first wrong one, or else the last.
    pub(crate) fn focus(&self) -> Board<'_> {
        let wrong = self.difference.as_ref().map(|difference| difference.board);
        self.board(wrong.unwrap_or(self.boards.len() - 1))
    }
}

/// Whether each of the grids' cells is wrong, and the true board in place of the first wrong one.
fn wrong_cells(expected: &Expected, grids: &Grids, alignment: &Alignment) -> (Vec<bool>, Vec<i32>) {
    let (mut differs, mut first_true) = (vec![false; grids.cells.len()], None);
    let mut waiting = alignment.pairs[alignment.right..].iter().peekable();
    let steps_until = |pair: &Pair| {
        alignment
            .dues
            .get(pair.due)
            .map_or(expected.steps.len(), |due| due.played)
    };
    expected.replay(|played, board| {
        while let Some(pair) = waiting.next_if(|pair| steps_until(pair) <= played) {
            let marks = &mut differs[grids.found[pair.grid].start..];
            for (mark, printed, right) in itertools::izip!(marks, grids.cells_of(pair.grid), board)
            {
                *mark = printed != right;
            }
            first_true.get_or_insert_with(|| board.to_vec());
        }
        waiting.peek().map_or(Break(()), |_| Continue(()))
    });
    (differs, first_true.unwrap_or_default())
}

/// One of the user's boards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board<'a> {
    /// The moment that was due. It is `Moment::End` for every board after the game's end.
    pub(crate) moment: Moment,
    /// Its first line in the log, from 1. A recorded board has none.
    pub(crate) line: Option<u32>,
    case: &'a CaseRef,
    pub(super) cells: &'a [i32],
    differs: &'a [bool],
}

impl Board<'_> {
    /// The tile of each cell, as the puzzle would show it.
    pub(super) fn tiles(self) -> impl Fn(Cell) -> Tile {
        let largest = self.cells.iter().copied().max().unwrap_or(0);
        move |cell| match self.case.log_rules() {
            Some(rules) => rules.tile_of(self.value(cell), largest),
            None => self.case.tile(cell),
        }
    }

    pub(super) fn value(&self, cell: Cell) -> i32 {
        self.cells[cell.row * self.case.size().cols + cell.col]
    }

    pub(crate) fn differs_at(&self, cell: Cell) -> bool {
        self.differs[cell.row * self.case.size().cols + cell.col]
    }

    /// In reading order.
    pub(crate) fn differing(&self) -> impl Iterator<Item = Cell> {
        let cells = self.case.size().cells().zip(self.differs);
        cells.filter_map(|(cell, differs)| differs.then_some(cell))
    }
}
