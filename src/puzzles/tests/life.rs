//! A third puzzle, which shows how little one needs: Conway's Game of Life, on a board whose edges do not wrap.
//!
//! The input is `N M K` and N rows of `@` (alive) and `_` (dead). The answer is how many cells live after K turns.
//! With its one line in `ALL`, it gets the viewer, `solve`, `trace`, `export`, `gen` and a plain `check`.

use std::fmt;
use std::io::{self, Write};
use std::sync::Arc;

use crate::grid::{Cell, Grid, Size};
use crate::limits::Limit;
use crate::puzzles::kit::{self, Cut};
use crate::puzzles::testing::Reduction;
use crate::puzzles::{
    Answer, Case, CaseRef, Format, Generator, Info, OnProgress, Parse, Position, Puzzle, PuzzleRef,
    Replay, Request, Trace, TurnWord,
};
use crate::random::Random;
use crate::syntax::{Cells, Mismatch, Reader, Symbols};
use crate::view::{
    Block, BoardKind, Chart, Effect, FnBoard, Geometry, Label, LegendEntry, Message, Section,
    StepView, Tile, Tone, msg,
};

const SIDE: Limit = Limit {
    name: "a side",
    noun: "life-side",
    allowed: (1, 30),
    judged: (1, 30),
};
const TURNS: Limit = Limit {
    name: "K",
    noun: "life-turns",
    allowed: (0, 100),
    judged: (1, 100),
};
const SYMBOLS: Symbols = Symbols::new("@_");

/// The front ends ask for the keys that end in the puzzle's id. The others are the puzzle's own.
const ENGLISH: &str = "
puzzle-life = Life
opening-title-life = The Game of Life
opening-life = Cells are born, live on and die by how many neighbours they have.
manual-rules-life = A cell with three live neighbours lives. With two it stays as it is, and otherwise it dies.
log-hint-life = a number of cells
step-of-life = --step { $step }: a turn of Life has only one step
life-side = a side
life-turns = K
life-alive = alive
life-born = just born
life-count = { $count } alive
life-changes = { $born } born, { $died } died
life-over = All K turns are played.
";
const KOREAN: &str = "
puzzle-life = 라이프 게임
opening-title-life = 라이프 게임
opening-life = 이웃의 수에 따라 세포가 태어나고 죽습니다.
manual-rules-life = 살아 있는 이웃이 셋이면 살고, 둘이면 그대로이며, 그 밖에는 죽습니다.
log-hint-life = 세포 수
step-of-life = --step { $step }: 라이프 게임의 턴은 스텝이 하나입니다
life-side = 변의 길이
life-turns = K
life-alive = 살아 있음
life-born = 방금 태어남
life-count = 세포 { $count }개
life-changes = { $born }개 탄생, { $died }개 소멸
life-over = K턴을 모두 진행했습니다.
";

pub(crate) struct Life;

#[derive(Debug, PartialEq, Eq, Hash)]
struct LifeCase {
    board: Grid<bool>,
    turns: usize,
}

/// The game is small enough to keep every board. A longer one would use `kit::Checkpoints`.
struct History(Vec<Grid<bool>>);

fn next(board: &Grid<bool>) -> Grid<bool> {
    Grid::from_fn(board.size(), |cell| {
        let rows = cell.row.saturating_sub(1)..=cell.row + 1;
        let around = itertools::iproduct!(rows, cell.col.saturating_sub(1)..=cell.col + 1);
        let around = around.map(|(row, col)| Cell::new(row, col));
        let alive = around
            .filter(|&other| other != cell && board.size().contains(other) && board[other])
            .count();
        alive == 3 || alive == 2 && board[cell]
    })
}

fn population(board: &Grid<bool>) -> u32 {
    board.values().iter().map(|&alive| u32::from(alive)).sum()
}

fn tile(was_alive: bool, is_alive: bool) -> Tile {
    let alive = Tone::Team {
        team: 3,
        fresh: !was_alive,
        edge: false,
    };
    if is_alive {
        Tile::new(alive, Label::Glyph('@'))
    } else {
        Tile::new(Tone::Empty, Label::Glyph('_'))
    }
}

impl Parse for Life {
    fn format(&self) -> Format {
        Format {
            side: SIDE,
            third: ('K', TURNS),
            lines_above_board: 0,
            cells: Cells::Symbols(SYMBOLS),
        }
    }

    fn parse<'a>(&self, reader: &mut Reader<'_, 'a>) -> Result<CaseRef, Mismatch<'a>> {
        let (size, turns) = (reader.header.size(), reader.header.third.count());
        let text = reader.map(SYMBOLS, "@_", 1)?;
        let board = Grid::from_fn(size, |cell| {
            text[cell.row * (size.cols + 1) + cell.col] == b'@'
        });
        Ok(CaseRef::new(LifeCase { board, turns }))
    }
}

impl Puzzle for Life {
    fn info(&self) -> &'static Info {
        &Info {
            id: "life",
            turn_word: TurnWord::Turn,
            parts: &[],
            main_part: 1,
            board: BoardKind::Regions,
            hidden_state: None,
            examples: &[],
            generator: Generator {
                shapes: &["plain"],
                side: SIDE,
                third: TURNS,
                third_flag: "turns",
                third_letter: "K",
            },
            messages: [ENGLISH, KOREAN],
        }
    }

    fn legend(&self) -> Vec<LegendEntry> {
        let entries = [
            (tile(true, true), msg!("life-alive")),
            (tile(false, true), msg!("life-born")),
        ];
        entries
            .map(|(sample, meaning)| LegendEntry {
                sample,
                meaning,
                is_main: true,
            })
            .into()
    }

    fn generate(&self, request: &Request, random: &mut Random) -> Result<CaseRef, Message> {
        let mut choose = |given: Option<usize>, limit: Limit| match (given, request.largest) {
            (Some(given), _) => given,
            (None, true) => limit.judged.1 as usize,
            (None, false) => random.count(3..=8),
        };
        let size = Size::new(choose(request.rows, SIDE), choose(request.cols, SIDE));
        let turns = choose(request.third, TURNS);
        let board = Grid::from_fn(size, |_| random.chance(40));
        Ok(CaseRef::new(LifeCase { board, turns }))
    }
}

impl LifeCase {
    fn history(&self) -> History {
        let boards = std::iter::successors(Some(self.board.clone()), |board| Some(next(board)));
        History(boards.take(self.turns + 1).collect())
    }
}

impl fmt::Display for LifeCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} {} {}",
            self.size().rows,
            self.size().cols,
            self.turns
        )?;
        let row = |row: &[bool]| {
            row.iter()
                .map(|&alive| if alive { '@' } else { '_' })
                .collect::<String>()
        };
        self.board
            .rows()
            .try_for_each(|cells| writeln!(f, "{}", row(cells)))
    }
}

impl Case for LifeCase {
    fn puzzle(&self) -> PuzzleRef {
        &Life
    }

    fn size(&self) -> Size {
        self.board.size()
    }

    fn third_number(&self) -> usize {
        self.turns
    }

    fn tile(&self, cell: Cell) -> Tile {
        tile(true, self.board[cell])
    }

    fn unjudged(&self) -> Option<Message> {
        crate::limits::unjudged([(TURNS, self.turns as u64)].into_iter(), None)
    }

    fn solve(self: Arc<Self>) -> Answer {
        self.history().answer()
    }

    fn replay(&self, _: OnProgress) -> Option<Box<dyn Replay>> {
        Some(Box::new(self.history()))
    }

    fn trace(&self, out: &mut dyn Trace) -> io::Result<()> {
        let history = self.history();
        out.board(&FnBoard(self.size(), |cell| self.tile(cell)))?;
        for step in 1..=self.turns {
            out.heading(&history.name(step))?;
            out.lines(&[], 0, &history.log_line(step as u32))?;
            out.board(&history.tiles(step))?;
        }
        out.end(&msg!("life-over"), &history.answer())
    }

    fn trace_json(&self, case: usize, out: &mut dyn Write) -> io::Result<()> {
        let line = |(turn, board)| serde_json::json!({ "case": case, "turn": turn, "alive": population(board) });
        self.history()
            .0
            .iter()
            .enumerate()
            .try_for_each(|step| kit::write_json_line(out, &line(step)))
    }

    fn smaller(&self) -> Vec<Reduction<'_>> {
        let case = |board, turns| kit::judged(Ok(Self { board, turns }));
        let mut all: Vec<Reduction> = vec![Box::new(move || {
            case(self.board.clone(), self.turns.checked_sub(1)?)
        })];
        for cut in Cut::all(self.size()) {
            all.push(Box::new(move || case(cut.apply(&self.board), self.turns)));
        }
        all
    }
}

impl History {
    fn tiles(&self, step: usize) -> Grid<Tile> {
        let (before, after) = (&self.0[step.saturating_sub(1)], &self.0[step]);
        Grid::from_fn(after.size(), |cell| tile(before[cell], after[cell]))
    }

    fn changed(&self, step: usize) -> impl Iterator<Item = Cell> {
        let (before, after) = (&self.0[step - 1], &self.0[step]);
        after
            .size()
            .cells()
            .filter(|&cell| before[cell] != after[cell])
    }
}

impl Replay for History {
    fn geometry(&self) -> Geometry {
        Geometry::of(BoardKind::Regions, &self.tiles(0))
    }

    fn steps(&self) -> usize {
        self.0.len() - 1
    }

    fn turn_and_part(&self, step: usize) -> (u32, u8) {
        (step as u32, 1)
    }

    fn name(&self, step: usize) -> Message {
        msg!("trace-turn", turn = step)
    }

    fn parts(&self) -> u8 {
        1
    }

    fn log_line(&self, turn: u32) -> Vec<Message> {
        let step = turn as usize;
        let born = self
            .changed(step)
            .filter(|&cell| self.0[step][cell])
            .count();
        vec![msg!(
            "life-changes",
            born,
            died = self.changed(step).count() - born
        )]
    }

    fn answer(&self) -> Answer {
        Answer(vec![population(&self.0[self.steps()]).into()])
    }

    fn view(&self, Position { step, .. }: Position) -> StepView<'_> {
        let (shown, is_played) = (step.min(self.steps()), (1..=self.steps()).contains(&step));
        let figures = msg!("life-count", count = population(&self.0[shown]));
        StepView {
            board: Box::new(self.tiles(shown)),
            before: is_played.then(|| self.tiles(step - 1)),
            effects: is_played
                .then(|| Effect::Count(Vec::new()))
                .into_iter()
                .collect(),
            focus: None,
            summary: figures.clone(),
            figures,
            stats: Vec::new(),
            why: is_played.then(|| Section::of_text(self.name(step), self.log_line(step as u32))),
        }
    }

    fn inspect(&self, position: Position, cell: Cell) -> Vec<Block> {
        let is_alive = self.0[position.step.min(self.steps())][cell];
        is_alive
            .then(|| Block::Text(msg!("life-alive")))
            .into_iter()
            .collect()
    }

    fn changes(&self, cell: Cell) -> Vec<Position> {
        let steps =
            (1..=self.steps()).filter(|&step| self.changed(step).any(|changed| changed == cell));
        steps.map(Position::at).collect()
    }

    fn chart(&self) -> Chart {
        Chart {
            title: msg!("life-alive"),
            series: vec![Tone::Gain],
        }
    }

    fn measures(&self, step: usize) -> Vec<u32> {
        vec![population(&self.0[step])]
    }
}
