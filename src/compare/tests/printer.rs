//! A made-up program that prints a game, true or faulty, in a random mix of style, label and
//! moment.

use std::fmt::Write;
use std::ops::ControlFlow::{Break, Continue};

use crate::grid::Size;
use crate::puzzles::expansion::{self, Land};
use crate::puzzles::mistakes::{FaultRef, Prediction};
use crate::puzzles::turret::{self, Phase};
use crate::puzzles::{CaseRef, Moment, PuzzleRef};
use crate::random::Random;
use crate::samples::TURRET;
use crate::text::joined;

const EMPTY: i32 = 0;
pub(super) const WALL: i32 = -1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum When {
    /// For each phase, whether it is printed after.
    Phases([bool; 5]),
    Rounds,
    Moves {
        idle_too: bool,
    },
    Waves,
    OnlyAtEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Spaced,
    Tabs,
    FixedWidth,
    List,
    QuotedList,
    Numpy,
    OneLine,
    Compound,
    Tuples,
    Packed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    Blank,
    Dashes,
    Ruled,
    Korean,
    Cells,
    BareNumber,
    RowOfNumbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extra {
    Flags,
    Words,
    Distances,
    Times,
}

/// A board as the program holds it, and the turn that it is printed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Shown {
    pub(super) moment: Moment,
    pub(super) cells: Vec<i64>,
}

#[derive(Clone, Debug)]
pub(super) struct Printer {
    pub(super) when: When,
    style: Style,
    labels: Vec<Label>,
    extra: Option<(Extra, bool)>,
    /// What stands for a wall, if not `#`, or for a broken turret, if not its power.
    blocked: Option<i64>,
    /// How often the starting board, and the last, are printed besides.
    starts: usize,
    ends: usize,
    echoes: bool,
    pub(super) answers: bool,
}

impl When {
    pub(super) fn after(phases: &[Phase]) -> Self {
        Self::Phases(Phase::ALL.map(|phase| phases.contains(&phase)))
    }
}

/// What people print after.
const PHASES: [&[Phase]; 8] = {
    use Phase::*;
    [
        &[Repair],
        &[Repair],
        &[Attack, Repair],
        &[Attacker, Attack, Repair],
        &[Attacker, Repair],
        &[Attack],
        &[Attack, Broken, Repair],
        &Phase::ALL,
    ]
};

impl Printer {
    pub(super) fn with(&self, when: When) -> Self {
        Self {
            when,
            ..self.clone()
        }
    }

    /// The same program, printing at each other set of moments, with its last board once more and
    /// without.
    pub(super) fn on_every_schedule(&self, puzzle: PuzzleRef) -> impl Iterator<Item = Self> {
        let mut whens = match puzzle.id() {
            "turret" => {
                let any = (1..32)
                    .map(|bits| When::Phases(Phase::ALL.map(|phase| bits >> phase as u8 & 1 == 1)));
                PHASES.map(When::after).into_iter().chain(any).collect()
            }
            _ => {
                vec![
                    When::Rounds,
                    When::Moves { idle_too: true },
                    When::Moves { idle_too: false },
                    When::Waves,
                ]
            }
        };
        whens.push(When::OnlyAtEnd);
        whens.into_iter().flat_map(move |when| {
            [0, 1].map(|ends| Self {
                when,
                ends,
                ..self.clone()
            })
        })
    }

    pub(super) fn new(puzzle: PuzzleRef, random: &mut Random) -> Self {
        use {Extra::*, Label::*, Style::*};
        let moves = When::Moves {
            idle_too: random.chance(50),
        };
        let (when, style, blocked) = match puzzle.id() {
            "turret" => (
                When::after(random.pick(&PHASES)),
                random.pick(&[
                    Spaced, Tabs, FixedWidth, List, Numpy, OneLine, Compound, Tuples,
                ]),
                random.pick(&[None, Some(0), Some(-1)]),
            ),
            _ => (
                random.pick(&[When::Rounds, When::Rounds, moves, moves, When::Waves]),
                random.pick(&[Spaced, Tabs, List, QuotedList, Numpy, OneLine, Packed]),
                random.pick(&[None, None, Some(-1), Some(10)]),
            ),
        };
        let labels = [
            Blank,
            Dashes,
            Ruled,
            Korean,
            Cells,
            BareNumber,
            RowOfNumbers,
        ];
        Self {
            when: if random.chance(8) {
                When::OnlyAtEnd
            } else {
                when
            },
            style,
            labels: (0..random.count(0..=2))
                .map(|_| random.pick(&labels))
                .collect(),
            extra: random.chance(40).then(|| {
                (
                    random.pick(&[Flags, Words, Distances, Times]),
                    random.chance(50),
                )
            }),
            blocked: blocked.filter(|_| style != Packed),
            starts: random.pick(&[0, 0, 1, 2]),
            ends: random.pick(&[0, 0, 1]),
            echoes: random.chance(15),
            answers: random.chance(85),
        }
    }

    /// The boards of a game at this program's moments, and how it ends.
    pub(super) fn boards(&self, case: &CaseRef, faults: &[FaultRef]) -> (Vec<Shown>, Prediction) {
        let (mut shown, mut before) = (Vec::new(), Vec::new());
        let mut see = |moment, cells: Vec<i64>, ends_round: bool| {
            let is_due = match (self.when, moment) {
                (_, Moment::Start | Moment::End) => true,
                (When::Phases(phases), Moment::Step { part, .. }) => phases[usize::from(part) - 1],
                (When::Rounds, Moment::Step { wave: None, .. }) => ends_round,
                (When::Moves { idle_too }, Moment::Step { wave: None, .. }) => {
                    idle_too || cells != before
                }
                // A search that is not breadth first has no waves to print.
                (When::Waves, _) => cells != before,
                _ => false,
            };
            if is_due {
                before.clone_from(&cells);
                shown.push(Shown { moment, cells });
            }
            if shown.len() > 2000 {
                Break(())
            } else {
                Continue(())
            }
        };
        let ending = if let Some(case) = case.downcast() {
            turret::mistakes::play(case, faults, |moment, game| {
                see(moment, game.powers.values().to_vec(), false)
            })
        } else {
            expansion::mistakes::play(case.downcast().unwrap(), faults, |moment, game| {
                let value = |land: &Land| match *land {
                    Land::Empty => i64::from(EMPTY),
                    Land::Wall => i64::from(WALL),
                    Land::Castle(player) => i64::from(player),
                };
                let ends_round =
                    matches!(moment, Moment::Step { part, .. } if game.order.last() == Some(&part));
                see(
                    moment,
                    game.board.values().iter().map(value).collect(),
                    ends_round,
                )
            })
        };
        if self.ends == 0 && self.when != When::OnlyAtEnd {
            shown.retain(|board| board.moment != Moment::End);
        }
        (shown, ending)
    }

    pub(super) fn log(
        &self,
        case: &CaseRef,
        (boards, ending): &(Vec<Shown>, Prediction),
        random: &mut Random,
    ) -> String {
        let mut log = if self.echoes {
            case.to_string()
        } else {
            String::new()
        };
        let mut times = vec![0; case.size().area()];
        for board in boards {
            let turn = board.moment.turn();
            let copies = if board.moment == Moment::Start {
                self.starts
            } else {
                1
            };
            for _ in 0..copies {
                let mut grids =
                    vec![self.grid(&self.words(case.puzzle(), &board.cells), case.size())];
                if let Some(((extra, comes_first), turn)) = self.extra.zip(turn) {
                    let cells =
                        other_grid(extra, &board.cells, case.size(), turn, &mut times, random);
                    grids.insert(usize::from(!comes_first), self.grid(&cells, case.size()));
                }
                for grid in grids {
                    for &sort in &self.labels {
                        writeln!(
                            log,
                            "{}",
                            label(sort, turn.unwrap_or(0), case.size(), random)
                        )
                        .unwrap();
                    }
                    log += &grid;
                }
            }
        }
        if let (true, Prediction::Prints(answer)) = (self.answers, ending) {
            writeln!(log, "{answer}").unwrap();
        }
        log
    }

    fn words(&self, puzzle: PuzzleRef, cells: &[i64]) -> Vec<String> {
        let word = |&cell: &i64| match (puzzle == TURRET, self.blocked) {
            (true, Some(broken)) if cell <= 0 => broken.to_string(),
            (false, Some(wall)) if cell == i64::from(WALL) => wall.to_string(),
            (false, None) if cell == i64::from(WALL) => "#".to_owned(),
            (false, None) if cell == i64::from(EMPTY) => ".".to_owned(),
            _ => cell.to_string(),
        };
        cells.iter().map(word).collect()
    }

    fn grid(&self, cells: &[String], size: Size) -> String {
        let each =
            |row: &[String], form: fn(&String) -> String, gap| joined(row.iter().map(form), gap);
        let rows = cells.chunks(size.cols).map(|row| match self.style {
            Style::Spaced => row.join(" ") + " ",
            Style::Tabs => row.join("\t"),
            Style::FixedWidth => each(row, |cell| format!("{cell:>7}"), ""),
            Style::List | Style::OneLine => format!("[{}]", row.join(", ")),
            Style::QuotedList => format!("[{}]", each(row, |cell| format!("'{cell}'"), ", ")),
            Style::Numpy => format!(
                "[{}]",
                joined(row.chunks(6).map(|part| part.join("  ")), "\n  ")
            ),
            Style::Compound => each(row, |cell| format!("{cell}(1,0)"), " "),
            Style::Tuples => format!("[{}]", each(row, |cell| format!("({cell}, true)"), ", ")),
            Style::Packed => row.concat(),
        });
        match self.style {
            Style::Numpy => format!("[{}]\n", joined(rows, "\n ")),
            Style::OneLine => format!("[{}]\n", joined(rows, ", ")),
            _ => joined(rows, "\n") + "\n",
        }
    }
}

fn label(label: Label, turn: u32, size: Size, random: &mut Random) -> String {
    let mut place = || random.count(0..=size.rows.max(size.cols) - 1);
    match label {
        Label::Blank => String::new(),
        Label::Dashes => "-".repeat(size.cols),
        Label::Ruled => format!("======{turn}======"),
        Label::Korean => format!("{}턴 [공격 후]", turn + 7),
        Label::Cells => format!("attacker :  ({}, {})", place(), place()),
        Label::BareNumber => turn.to_string(),
        Label::RowOfNumbers => joined((0..size.cols).map(|_| place()), " "),
    }
}

fn other_grid(
    extra: Extra,
    board: &[i64],
    size: Size,
    turn: u32,
    times: &mut [u32],
    random: &mut Random,
) -> Vec<String> {
    let source = random.count(0..=size.area() - 1);
    if !times.contains(&turn) {
        times[source] = turn;
    }
    let around = |a: usize, b: usize, side: usize| a.abs_diff(b).min(side - a.abs_diff(b));
    let distance = |at: usize| {
        around(at / size.cols, source / size.cols, size.rows)
            + around(at % size.cols, source % size.cols, size.cols)
    };
    let cell = |at: usize| match extra {
        Extra::Flags => u8::from(board[at] > 0 && random.chance(50)).to_string(),
        Extra::Words => random.pick(&["True", "False"]).to_owned(),
        Extra::Distances => distance(at).to_string(),
        Extra::Times => times[at].to_string(),
    };
    (0..size.area()).map(cell).collect()
}
