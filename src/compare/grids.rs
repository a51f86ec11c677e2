//! Cuts runs of rows into grids. A label can look like a row, so each cut goes where the contents
//! fit best.

use std::collections::HashMap;

use itertools::Itertools;

use super::expected::Expected;
use super::rows::{self, RowLayout, Rows};
use crate::puzzles::logs::{BoardHash, GridClass, PrintedGrid, WORD, is_flags};

/// The most stray rows that are passed over to reach a better grid. Labels are a few lines at most.
const MAX_STRAYS: usize = 9;

/// A grid of the board's shape.
#[derive(Clone, Copy, Debug)]
pub(super) struct LogGrid {
    pub(super) line: u32,
    pub(super) last_line: u32,
    /// Stands for the label above it and the style of its rows.
    pub(super) heading: u32,
    pub(super) class: GridClass,
    /// The default, if its cells cannot be read as a board.
    pub(super) hash: BoardHash,
    /// Where its cells are kept, if they can.
    pub(super) start: usize,
}

impl LogGrid {
    pub(super) fn may_be_board(&self) -> bool {
        self.class >= GridClass::Doubtful
    }
}

#[derive(Debug, Default)]
pub(super) struct Grids {
    pub(super) found: Vec<LogGrid>,
    pub(super) cells: Vec<i32>,
    area: usize,
    true_boards: usize,
}

impl Grids {
    pub(super) fn find(expected: &Expected, log: &str) -> Self {
        let steps = expected
            .steps
            .iter()
            .map(|step| (step.hash, step.moment.turn().unwrap_or(0)));
        let turns = &steps.chain([(expected.start_hash, 0)]).collect();
        let read = |layout| {
            let (mut grids, progress) = (Self::default(), Progress::default());
            grids.area = expected.size.area();
            let cutter = Cutter {
                expected,
                turns,
                grids,
                progress,
            };
            let grids = cutter.cut(&rows::find(expected, log, layout));
            log::debug!(
                "{layout:?} rows give (true, sure) boards: {:?}",
                grids.merit()
            );
            grids
        };
        let usual = read(RowLayout::Usual);
        if usual.merit() > (0, 0) {
            return usual;
        }
        let better = |best: Self, next: Self| std::cmp::max_by_key(next, best, Self::merit);
        RowLayout::UNUSUAL.into_iter().map(read).fold(usual, better)
    }

    fn merit(&self) -> (usize, usize) {
        let sure = self
            .found
            .iter()
            .filter(|grid| grid.class == GridClass::Board);
        (self.true_boards, sure.count())
    }

    /// Each with its place in `found`.
    pub(super) fn possible_boards(&self) -> impl Iterator<Item = (usize, &LogGrid)> + Clone {
        self.found
            .iter()
            .enumerate()
            .filter(|(_, grid)| grid.may_be_board())
    }

    pub(super) fn cells_of(&self, index: usize) -> &[i32] {
        &self.cells[self.found[index].start..][..self.area]
    }

    /// Takes these grids for boards, and no other before the last of them unless it repeats one.
    pub(super) fn settle(&mut self, boards: &[usize]) {
        let hashes = boards.iter().map(|&at| self.found[at].hash).collect_vec();
        for (at, grid) in self.found.iter_mut().enumerate() {
            let is_open = matches!(grid.class, GridClass::Unlikely | GridClass::Doubtful);
            let is_decided = is_open && boards.last().is_some_and(|&last| at < last);
            if boards.contains(&at) || is_decided && hashes.contains(&grid.hash) {
                grid.class = GridClass::Board;
            } else if is_decided {
                grid.class = GridClass::Other;
            }
        }
    }
}

struct Cutter<'a> {
    expected: &'a Expected<'a>,
    /// The turn of each true board.
    turns: &'a HashMap<BoardHash, u32>,
    grids: Grids,
    progress: Progress,
}

/// What the grids so far have shown.
#[derive(Default)]
struct Progress {
    /// The last sure board.
    previous: Option<usize>,
    /// The turn of the last true board, and how many possible boards have come since.
    turn: u32,
    since: u32,
    has_other_grids: bool,
    /// A row has been found that belongs to no grid.
    has_strays: bool,
    /// The fewest and the most such rows just before a true board.
    usual_strays: Option<(usize, usize)>,
}

/// The greater of two is the better cut.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct CutScore {
    is_true: bool,
    class: GridClass,
    agreement: usize,
}

impl Cutter<'_> {
    fn cut(mut self, rows: &Rows) -> Grids {
        let size = self.expected.size;
        let printed = |at: usize| &rows.cells[at * size.cols..][..size.area()];
        let (mut cells, mut flags, mut end) = (Vec::new(), Vec::new(), 0);
        for run in rows.rows.chunk_by(|_, next| next.follows) {
            let mut at = end;
            end += run.len();
            while at + size.rows <= end {
                let ((mut score, mut hash), mut strays) = (self.score(printed(at), &mut cells), 0);
                if !score.is_true && end - at > size.rows {
                    let rest = &rows.cells[at * size.cols..end * size.cols];
                    strays = self.strays(rest, score, &mut cells);
                    self.progress.has_strays |= strays > 0;
                    at += strays;
                    (score, hash) = self.score(printed(at), &mut cells);
                }
                if score.is_true {
                    let (fewest, most) = self.progress.usual_strays.unwrap_or((strays, strays));
                    self.progress.usual_strays = Some((fewest.min(strays), most.max(strays)));
                }
                let grid = LogGrid {
                    line: rows.rows[at].line,
                    last_line: rows.rows[at + size.rows - 1].line,
                    heading: rows.rows[at].heading,
                    class: score.class,
                    hash,
                    start: self.grids.cells.len(),
                };
                self.keep(grid, &cells);
                flags.push(is_flags(printed(at)));
                at += size.rows;
            }
        }
        self.demote_flags(&flags);
        self.demote_interruptions();
        self.grids
    }

    /// How many rows to pass over, at the head of what is left of a run, before the next grid.
    fn strays(&self, run: &[i32], first: CutScore, cells: &mut Vec<i32>) -> usize {
        let (size, progress) = (self.expected.size, &self.progress);
        let (rows, near) = (run.len() / size.cols, (size.rows - 1).min(MAX_STRAYS));
        let last = rows - size.rows;
        // Looking into the next grid too keeps a cut from running through the middle of a better
        // one.
        let offsets = (1..=near).chain(size.rows..=size.rows + near);
        let mut score = |offset| {
            self.score(&run[offset * size.cols..][..size.area()], cells)
                .0
        };
        let later = offsets
            .filter(|&offset| offset <= last)
            .map(|offset| (offset, score(offset)));
        let cuts = [(0, first)].into_iter().chain(later).collect_vec();
        // Where the rows come out even, a doubtful grid is no reason to move: two other grids can
        // add up to one.
        let moves_on_doubt = progress.has_strays || !rows.is_multiple_of(size.rows);
        let best_up_to = |limit: usize| {
            let is_allowed = |&(offset, score): &(usize, CutScore)| {
                let is_sure = score.is_true || score.class == GridClass::Board;
                offset <= limit && (is_sure || moves_on_doubt || offset.is_multiple_of(size.rows))
            };
            let allowed = cuts.iter().copied().filter(is_allowed);
            allowed.rev().max_by_key(|cut| cut.1).unwrap_or_default()
        };
        let mut best = best_up_to(last);
        if let Some(limit) = best.0.checked_sub(size.rows) {
            best = best_up_to(limit);
        }
        // A last board that is far from the one before can agree with it only by chance.
        // So there the cut goes after as many label rows as came before each true board.
        let is_usual = last <= near && progress.usual_strays == Some((last, last));
        if is_usual && !best.1.is_true && cuts[last].1.class >= GridClass::Doubtful {
            return last;
        }
        best.0
    }

    /// Leaves the grid, read as a board, in `cells`.
    fn score(&self, printed: &[i32], cells: &mut Vec<i32>) -> (CutScore, BoardHash) {
        let (rules, start, progress) = (self.expected.rules, &self.expected.start, &self.progress);
        cells.clear();
        if printed.contains(&WORD) || !rules.read_cells(printed, start, cells) {
            return Default::default();
        }
        let (hash, mut score) = (BoardHash::of(cells.iter().copied()), CutScore::default());
        score.is_true = self.turns.contains_key(&hash);
        let grid = PrintedGrid {
            printed,
            cells,
            start,
            previous: self.board(progress.previous),
            is_true: score.is_true,
            turns: progress.turn..=progress.turn + progress.since,
            only_boards: !progress.has_other_grids && progress.turn > 1,
        };
        score.class = rules.classify(&grid);
        if !score.is_true && score.class >= GridClass::Doubtful {
            score.agreement = rules.agreement(&grid);
        }
        (score, hash)
    }

    /// A grid's cells, or the starting board's.
    fn board(&self, index: Option<usize>) -> &[i32] {
        index.map_or(&self.expected.start, |index| self.grids.cells_of(index))
    }

    fn keep(&mut self, grid: LogGrid, cells: &[i32]) {
        let (grids, progress) = (&mut self.grids, &mut self.progress);
        if grid.hash != BoardHash::default() {
            grids.cells.extend_from_slice(cells);
        }
        progress.since += u32::from(grid.may_be_board());
        progress.has_other_grids |= !grid.may_be_board();
        if let Some(&turn) = self.turns.get(&grid.hash) {
            (progress.turn, progress.since) = (turn, 0);
            grids.true_boards += 1;
        }
        if grid.class == GridClass::Board {
            progress.previous = Some(grids.found.len());
        }
        grids.found.push(grid);
    }

    /// On a map, a grid of 0s and 1s may be one team's cells, or the cells that a search has
    /// visited. If the program's sure boards show more than 0s and 1s, it is the search's, unless
    /// it is all 1s.
    fn demote_flags(&mut self, flags: &[bool]) {
        let is_richer = |(grid, flags): (&LogGrid, &bool)| grid.class == GridClass::Board && !flags;
        if self.expected.is_map() && self.grids.found.iter().zip(flags).any(is_richer) {
            for at in flags.iter().positions(|&is_flags| is_flags) {
                let mut cells = self.grids.cells[self.grids.found[at].start..].iter();
                let is_full = cells.by_ref().take(self.grids.area).all(|&cell| cell == 1);
                let class = &mut self.grids.found[at].class;
                *class = (*class).min(if is_full {
                    GridClass::Doubtful
                } else {
                    GridClass::Other
                });
            }
        }
    }

    /// A doubtful grid between two boards is unlikely if the second follows better from the first
    /// than from it.
    fn demote_interruptions(&mut self) {
        let sure = self
            .grids
            .found
            .iter()
            .positions(|grid| grid.class == GridClass::Board);
        let mut previous = None;
        for next in sure.collect_vec() {
            for at in previous.map_or(0, |previous| previous + 1)..next {
                let (grid, rules) = (self.grids.found[at], self.expected.rules);
                let is_open =
                    grid.class == GridClass::Doubtful && !self.turns.contains_key(&grid.hash);
                let oddities =
                    |from| rules.impossible_changes(self.board(from), self.board(Some(next)));
                if is_open && oddities(Some(at)) > oddities(previous) {
                    log::debug!(
                        "the grid on line {} does not lead to the next board",
                        grid.line
                    );
                    self.grids.found[at].class = GridClass::Unlikely;
                }
            }
            previous = Some(next);
        }
    }
}
