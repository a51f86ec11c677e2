//! Cuts runs of rows into grids. A label can pass for a row, so the cut goes where the contents fit best.

use std::collections::HashMap;

use super::likeness::{self, Look, Setting};
use super::rows::{self, Reading, Rows};
use super::truth::{self, Print, Truth};
use crate::puzzle::{Kind, Puzzle};

/// The most rows that are passed over in one go to reach a better grid.
const MOST_STRAYS: usize = 9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub(super) line: u32,
    pub(super) last_line: u32,
    pub(super) heading: u32,
    pub(super) look: Look,
    pub(super) print: Print,
    /// Where its cells are kept, unless they cannot be read as a board.
    pub(super) start: usize,
}

#[derive(Debug, Default)]
pub(super) struct Grids {
    pub(super) found: Vec<Found>,
    pub(super) cells: Vec<i32>,
    area: usize,
    true_boards: usize,
}

impl Grids {
    pub(super) fn find(puzzle: &Puzzle, truth: &Truth, log: &str) -> Self {
        let steps = truth
            .steps
            .iter()
            .map(|step| (step.print, truth::turn_of(step.moment).unwrap_or(0)));
        let turns: HashMap<Print, u32> = steps.chain([(truth.start_print, 0)]).collect();
        let read =
            |reading| Cutter::new(puzzle, truth, &turns).cut(&rows::find(puzzle, log, reading));
        let usual = read(Reading::Usual);
        if usual.merit() > (0, 0) {
            return usual;
        }
        let unusual = Reading::UNUSUAL.into_iter().map(read);
        unusual.fold(usual, |best, next| {
            if next.merit() > best.merit() {
                next
            } else {
                best
            }
        })
    }

    fn merit(&self) -> (usize, usize) {
        (
            self.true_boards,
            self.found
                .iter()
                .filter(|grid| grid.look == Look::Board)
                .count(),
        )
    }

    /// Takes these grids for boards, and no other before the last of them unless it repeats one.
    pub(super) fn settle(&mut self, boards: &[usize]) {
        let prints: Vec<Print> = boards
            .iter()
            .map(|&board| self.found[board].print)
            .collect();
        let read = boards.last().map_or(0, |last| last + 1);
        for grid in self.found[..read]
            .iter_mut()
            .filter(|grid| matches!(grid.look, Look::Unlikely | Look::Doubtful))
        {
            grid.look = if prints.contains(&grid.print) {
                Look::Board
            } else {
                Look::Other
            };
        }
        for &board in boards {
            self.found[board].look = Look::Board;
        }
    }

    /// Marks down each doubtful grid that the next board cannot have come from, where it can from the board before.
    fn drop_detours(&mut self, truth: &Truth, is_true: impl Fn(Print) -> bool) {
        let boards: Vec<usize> = (0..self.found.len())
            .filter(|&at| self.found[at].look == Look::Board)
            .collect();
        for (place, &next) in boards.iter().enumerate() {
            let previous = place.checked_sub(1).map(|place| boards[place]);
            for at in previous.map_or(0, |previous| previous + 1)..next {
                if self.found[at].look != Look::Doubtful || is_true(self.found[at].print) {
                    continue;
                }
                let leaps = |from| likeness::leaps(truth.kind, from, self.cells_of(next));
                if leaps(self.cells_of(at))
                    > leaps(previous.map_or(&truth.start, |previous| self.cells_of(previous)))
                {
                    self.found[at].look = Look::Unlikely;
                }
            }
        }
    }

    pub(super) fn cells_of(&self, index: usize) -> &[i32] {
        &self.cells[self.found[index].start..][..self.area]
    }
}

struct Cutter<'a> {
    puzzle: &'a Puzzle,
    truth: &'a Truth,
    /// The turn of each true board.
    turns: &'a HashMap<Print, u32>,
    grids: Grids,
    /// The last sure board, among `grids`.
    previous: Option<usize>,
    /// The turn of the last true board, and how many possible boards have come since.
    turn: u32,
    since: u32,
    only_boards: bool,
    /// A row has been found that belongs to no grid.
    has_strays: bool,
    /// The fewest and the most such rows just before a true board.
    habit: Option<(usize, usize)>,
}

/// The greater of two is the better cut.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_true: bool,
    look: Look,
    agreement: usize,
}

impl<'a> Cutter<'a> {
    fn new(puzzle: &'a Puzzle, truth: &'a Truth, turns: &'a HashMap<Print, u32>) -> Self {
        let grids = Grids {
            area: puzzle.size().area(),
            ..Grids::default()
        };
        Self {
            puzzle,
            truth,
            turns,
            grids,
            previous: None,
            turn: 0,
            since: 0,
            only_boards: true,
            has_strays: false,
            habit: None,
        }
    }

    fn cut(mut self, rows: &Rows) -> Grids {
        let size = self.puzzle.size();
        let printed = |at: usize| &rows.cells[at * size.cols..][..size.area()];
        let (mut cells, mut flags, mut end) = (Vec::new(), Vec::new(), 0);
        for run in rows.rows.chunk_by(|_, next| next.follows) {
            let mut at = end;
            end += run.len();
            while at + size.rows <= end {
                let (mut fit, mut print) = self.fit(printed(at), &mut cells);
                let mut strays = 0;
                if !fit.is_true && end - at > size.rows {
                    strays = self.strays(
                        &rows.cells[at * size.cols..end * size.cols],
                        fit,
                        &mut cells,
                    );
                    self.has_strays |= strays > 0;
                    at += strays;
                    (fit, print) = self.fit(printed(at), &mut cells);
                }
                if fit.is_true {
                    let (fewest, most) = self.habit.unwrap_or((strays, strays));
                    self.habit = Some((fewest.min(strays), most.max(strays)));
                }
                let (first, last_line) = (rows.rows[at], rows.rows[at + size.rows - 1].line);
                let (look, start) = (fit.look, self.grids.cells.len());
                flags.push(likeness::is_flags(printed(at)));
                self.keep(
                    Found {
                        line: first.line,
                        last_line,
                        heading: first.heading,
                        look,
                        print,
                        start,
                    },
                    &cells,
                );
                at += size.rows;
            }
        }
        // One player's castles and the cells that a search has visited look alike, unless real boards look otherwise.
        let shows_more = self
            .grids
            .found
            .iter()
            .zip(&flags)
            .any(|(grid, flags)| grid.look == Look::Board && !flags);
        if self.truth.kind == Kind::Expansion && shows_more {
            for (grid, _) in self
                .grids
                .found
                .iter_mut()
                .zip(flags)
                .filter(|&(_, flags)| flags)
            {
                let is_full = !self.grids.cells[grid.start..]
                    .iter()
                    .take(size.area())
                    .any(|&cell| cell != 1);
                grid.look = grid
                    .look
                    .min(if is_full { Look::Doubtful } else { Look::Other });
            }
        }
        self.grids
            .drop_detours(self.truth, |print| self.turns.contains_key(&print));
        self.grids
    }

    /// How many rows to pass over, at the head of what is left of a run, before the next grid.
    fn strays(&self, run: &[i32], first: Fit, cells: &mut Vec<i32>) -> usize {
        let size = self.puzzle.size();
        let rows = run.len() / size.cols;
        let near = (size.rows - 1).min(MOST_STRAYS);
        // Looking into the next grid too keeps a cut from running through the middle of a better one.
        let offsets = (1..=near)
            .chain(size.rows..=size.rows + near)
            .filter(|offset| offset + size.rows <= rows);
        let fit = |offset| {
            (
                offset,
                self.fit(&run[offset * size.cols..][..size.area()], cells).0,
            )
        };
        let later: Vec<(usize, Fit)> = offsets.map(fit).collect();
        // A mere doubt is no reason to move where the rows come out even: two other grids can add up to one.
        let moves_on_doubt = self.has_strays || !rows.is_multiple_of(size.rows);
        let best_up_to = |limit: usize| {
            let worthy = |&&(offset, fit): &&(usize, Fit)| {
                offset <= limit
                    && (fit.is_true
                        || fit.look == Look::Board
                        || moves_on_doubt
                        || offset == size.rows)
            };
            later
                .iter()
                .filter(worthy)
                .fold(
                    (0, first),
                    |best, &next| if next.1 > best.1 { next } else { best },
                )
                .0
        };
        let best = best_up_to(usize::MAX);
        let best = best.checked_sub(size.rows).map_or(best, best_up_to);
        // A last board far from the one before agrees with it by chance, so there the label rows' habit decides.
        let fit_at = |at| {
            later
                .iter()
                .find(|(offset, _)| *offset == at)
                .map_or(first, |&(_, fit)| fit)
        };
        let last = rows - size.rows;
        let is_habit = last <= near && self.habit == Some((last, last)) && !fit_at(best).is_true;
        if is_habit && fit_at(last).look >= Look::Doubtful {
            last
        } else {
            best
        }
    }

    fn fit(&self, printed: &[i32], cells: &mut Vec<i32>) -> (Fit, Print) {
        let setting = Setting {
            truth: self.truth,
            size: self.puzzle.size(),
            previous: self
                .previous
                .map_or(&self.truth.start, |index| self.grids.cells_of(index)),
            turns: self.turn..=self.turn + self.since,
            only_boards: self.only_boards && self.turn > 1,
        };
        if !setting.normalise(printed, cells) {
            return (
                Fit {
                    is_true: false,
                    look: Look::Other,
                    agreement: 0,
                },
                Print::default(),
            );
        }
        let print = Print::of(cells.iter().copied());
        let is_true = self.turns.contains_key(&print);
        let look = setting.look(printed, cells, is_true);
        let agreement = if is_true || look < Look::Doubtful {
            0
        } else {
            setting.agreement(cells)
        };
        (
            Fit {
                is_true,
                look,
                agreement,
            },
            print,
        )
    }

    fn keep(&mut self, grid: Found, cells: &[i32]) {
        if grid.print != Print::default() {
            self.grids.cells.extend_from_slice(cells);
        }
        if grid.look >= Look::Doubtful {
            self.since += 1;
        } else {
            self.only_boards = false;
        }
        if let Some(&turn) = self.turns.get(&grid.print) {
            (self.turn, self.since) = (turn, 0);
            self.grids.true_boards += 1;
        }
        if grid.look == Look::Board {
            self.previous = Some(self.grids.found.len());
        }
        self.grids.found.push(grid);
    }
}
