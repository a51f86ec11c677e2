//! The true game, as the boards that a program could print.
//!
//! Here a cell of either puzzle is one number: a power, or `EMPTY`, `WALL` or a player.

use std::ops::{BitOr, ControlFlow};

use crate::grid::Cell;
use crate::moment::Moment;
use crate::puzzle::{Answer, Kind, Puzzle};
use crate::puzzles::expansion::{self, Land};
use crate::puzzles::turret::{self, Phase};

pub(super) const EMPTY: i32 = 0;
pub(super) const WALL: i32 = -1;

pub(super) fn code(land: Land) -> i32 {
    match land {
        Land::Empty => EMPTY,
        Land::Wall => WALL,
        Land::Castle(player) => player.into(),
    }
}

/// A board's 64-bit hash. It is a sum over the cells, so a game is hashed in the time that it takes to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Print(u64);

impl Print {
    pub(super) fn of(cells: impl IntoIterator<Item = i32>) -> Self {
        Self(
            cells
                .into_iter()
                .enumerate()
                .fold(0, |sum, (index, value)| {
                    sum.wrapping_add(Self::mix(index, value))
                }),
        )
    }

    /// The finaliser of `SplitMix64`.
    fn mix(index: usize, value: i32) -> u64 {
        let x =
            ((index as u64) << 32 | u64::from(value as u32)).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ x >> 31
    }
}

/// The points in every turn at which a program prints. With none, it prints only when the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Schedule(u8);

impl Schedule {
    pub(super) const ONLY_AT_END: Self = Self(0);
    pub(super) const BOOST: Self = Self(1);
    pub(super) const LASER: Self = Self(2);
    pub(super) const BOMB: Self = Self(4);
    pub(super) const WAVE: Self = Self(8);
    pub(super) const MOVE: Self = Self(16);
    /// The end of a turn or of a round.
    pub(super) const TURN: Self = Self(32);
    pub(super) const EVERY_POINT: Self = Self(u8::MAX);

    /// The likeliest first.
    pub(super) fn all(kind: Kind) -> Vec<Self> {
        let mut all = vec![Self::TURN];
        match kind {
            Kind::Expansion => all.extend([Self::MOVE, Self::WAVE]),
            Kind::Turret => {
                for attack in [
                    Self::LASER | Self::BOMB,
                    Self::ONLY_AT_END,
                    Self::LASER,
                    Self::BOMB,
                ] {
                    let with = [
                        Self::TURN,
                        Self::BOOST | Self::TURN,
                        Self::ONLY_AT_END,
                        Self::BOOST,
                    ];
                    all.extend(with.map(|others| attack | others));
                }
                all.retain(|&schedule| schedule != Self::ONLY_AT_END && schedule != Self::TURN);
                all.insert(0, Self::TURN);
            }
        }
        all.push(Self::ONLY_AT_END);
        all
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn ends_turns(self) -> bool {
        self.meets(Self::TURN | Self::MOVE | Self::WAVE)
    }

    /// It prints after one kind of attack only.
    pub(super) fn is_lopsided(self) -> bool {
        self.meets(Self::LASER) != self.meets(Self::BOMB)
    }
}

impl BitOr for Schedule {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The sorts of change between two boards, a bit each: a boost, a hit and a repair, or each player who grew.
/// A wrong board still shows which steps lie behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Motion(u16);

impl Motion {
    pub(super) const BOOST: Self = Self(1);
    pub(super) const REPAIR: Self = Self(2);

    pub(super) fn of_player(player: u8) -> Self {
        Self(8 << player)
    }

    fn of_cell(kind: Kind, before: i32, after: i32) -> Self {
        Self(match (kind, i64::from(after) - i64::from(before)) {
            (_, 0) => 0,
            // The least boost is on a board of 1×2.
            (Kind::Turret, 3..) => Self::BOOST.0,
            (Kind::Turret, 1..) => Self::REPAIR.0,
            (Kind::Turret, _) => 4,
            (Kind::Expansion, _) => Self::of_player(after.clamp(0, 9) as u8).0,
        })
    }

    pub(super) fn between(kind: Kind, before: &[i32], after: &[i32]) -> Self {
        before
            .iter()
            .zip(after)
            .fold(Self(0), |motion, (&before, &after)| {
                motion | Self::of_cell(kind, before, after)
            })
    }

    pub(super) fn includes(self, other: Self) -> bool {
        self | other == self
    }

    /// How many players grew.
    pub(super) fn players(self) -> u32 {
        (self.0 >> 3).count_ones()
    }

    /// How unlike two motions are. Whether one player grew or several counts for more than which.
    pub(super) fn distance(self, other: Self) -> u32 {
        let players = |motion: Self| motion.players().min(2);
        let unlike = self.0 ^ other.0;
        (unlike & 7).count_ones()
            + u32::from(unlike > 7)
            + 3 * players(self).abs_diff(players(other))
    }
}

impl BitOr for Motion {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A phase that can change the board, or a wave.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) moment: Moment,
    pub(super) print: Print,
    pub(super) motion: Motion,
    /// The schedules that print after it.
    pub(super) points: Schedule,
}

#[derive(Debug)]
pub(super) struct Truth {
    pub(super) kind: Kind,
    pub(super) players: usize,
    pub(super) start: Vec<i32>,
    pub(super) start_print: Print,
    pub(super) steps: Vec<Step>,
    pub(super) answer: Answer,
    /// The last attack left one turret, so a program may leave its loop before it prints.
    pub(super) ends_abruptly: bool,
}

impl Truth {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let (kind, mut board, mut steps) =
            (puzzle.kind(), Tracked::new(puzzle), Vec::<Step>::new());
        let (start, start_print) = (board.cells.clone(), board.print);
        let _ = board.play(puzzle, &mut |moment, points, board| {
            steps.push(Step {
                moment,
                print: board.print,
                motion: std::mem::take(&mut board.motion),
                points,
            });
            ControlFlow::Continue(())
        });
        let (players, answer) = match puzzle {
            Puzzle::Turret(_) => (
                0,
                vec![board.cells.iter().copied().max().unwrap_or(0) as u64],
            ),
            Puzzle::Expansion(puzzle) => {
                mark_moves(&mut steps);
                let castles = |player| {
                    board
                        .cells
                        .iter()
                        .filter(|&&cell| cell == player as i32)
                        .count() as u64
                };
                (
                    puzzle.speeds().len(),
                    (1..=puzzle.speeds().len()).map(castles).collect(),
                )
            }
        };
        let ends_abruptly =
            kind == Kind::Turret && board.cells.iter().filter(|&&power| power > 0).count() < 2;
        Self {
            kind,
            players,
            start,
            start_print,
            steps,
            answer: Answer(answer),
            ends_abruptly,
        }
    }

    pub(super) fn end_print(&self) -> Print {
        self.steps
            .last()
            .map_or(self.start_print, |step| step.print)
    }

    /// The turns or rounds that are played.
    pub(super) fn turns(&self) -> u32 {
        self.steps
            .last()
            .and_then(|step| turn_of(step.moment))
            .unwrap_or(0)
    }
}

/// Which waves end a move, and which a round, shows only in the wave after.
fn mark_moves(steps: &mut [Step]) {
    for index in 0..steps.len() {
        let Moment::Wave { round, player, .. } = steps[index].moment else {
            continue;
        };
        let next = steps.get(index + 1).map(|step| step.moment);
        let step = &mut steps[index];
        if !matches!(next, Some(Moment::Wave { wave: 2.., .. })) {
            (step.moment, step.points) =
                (Moment::Move { round, player }, step.points | Schedule::MOVE);
        }
        if next.and_then(turn_of) != Some(round) {
            step.points = step.points | Schedule::TURN;
        }
    }
}

pub(super) fn turn_of(moment: Moment) -> Option<u32> {
    match moment {
        Moment::Phase { turn, .. } => Some(turn),
        Moment::Move { round, .. } | Moment::Wave { round, .. } => Some(round),
        Moment::Start | Moment::End => None,
    }
}

/// Shows the starting board and the board after each step, until `watch` has seen enough.
pub(super) fn replay(puzzle: &Puzzle, mut watch: impl FnMut(&[i32]) -> ControlFlow<()>) {
    let mut board = Tracked::new(puzzle);
    if watch(&board.cells).is_continue() {
        let _ = board.play(puzzle, &mut |_, _, board| watch(&board.cells));
    }
}

struct Tracked {
    kind: Kind,
    cols: usize,
    cells: Vec<i32>,
    print: Print,
    motion: Motion,
}

type Watch<'a> = dyn FnMut(Moment, Schedule, &mut Tracked) -> ControlFlow<()> + 'a;

impl Tracked {
    fn new(puzzle: &Puzzle) -> Self {
        let cells: Vec<i32> = match puzzle {
            Puzzle::Turret(puzzle) => puzzle
                .powers()
                .values()
                .iter()
                .map(|&power| power as i32)
                .collect(),
            Puzzle::Expansion(puzzle) => puzzle
                .size()
                .cells()
                .map(|cell| code(puzzle.land(cell)))
                .collect(),
        };
        let print = Print::of(cells.iter().copied());
        Self {
            kind: puzzle.kind(),
            cols: puzzle.size().cols,
            cells,
            print,
            motion: Motion::default(),
        }
    }

    fn set(&mut self, cell: Cell, value: i32) {
        let index = cell.row * self.cols + cell.col;
        let before = std::mem::replace(&mut self.cells[index], value);
        self.print.0 = self
            .print
            .0
            .wrapping_sub(Print::mix(index, before))
            .wrapping_add(Print::mix(index, value));
        self.motion = self.motion | Motion::of_cell(self.kind, before, value);
    }

    fn play(&mut self, puzzle: &Puzzle, watch: &mut Watch) -> ControlFlow<()> {
        match puzzle {
            Puzzle::Turret(puzzle) => self.play_turret(turret::Engine::new(puzzle), watch),
            Puzzle::Expansion(puzzle) => {
                self.play_expansion(expansion::Engine::new(puzzle.clone()), watch)
            }
        }
    }

    fn play_turret(&mut self, mut engine: turret::Engine, watch: &mut Watch) -> ControlFlow<()> {
        while let Some(turn) = engine.step() {
            for phase in Phase::ALL {
                let Some(points) = phase_points(phase, turn.is_laser()) else {
                    continue;
                };
                turn.changes(phase)
                    .into_iter()
                    .for_each(|change| self.set(change.cell, change.after() as i32));
                watch(
                    Moment::Phase {
                        turn: turn.number(),
                        phase,
                    },
                    points,
                    self,
                )?;
            }
        }
        ControlFlow::Continue(())
    }

    fn play_expansion(
        &mut self,
        mut engine: expansion::Engine,
        watch: &mut Watch,
    ) -> ControlFlow<()> {
        // A move's round is known only once it is over, so its waves are kept until then.
        let (mut cells, mut ends) = (Vec::new(), Vec::new());
        while let Some(made) = engine.step_watching(|wave| {
            cells.extend(wave.cells());
            ends.push(cells.len());
        }) {
            let mut start = 0;
            for (wave, end) in (1..).zip(ends.drain(..)) {
                cells[start..end]
                    .iter()
                    .for_each(|&cell| self.set(cell, made.player().into()));
                watch(
                    Moment::Wave {
                        round: made.round(),
                        player: made.player(),
                        wave,
                    },
                    Schedule::WAVE,
                    self,
                )?;
                start = end;
            }
            cells.clear();
        }
        ControlFlow::Continue(())
    }
}

/// Nothing for a phase that leaves the board as the phase before it did.
pub(super) fn phase_points(phase: Phase, by_laser: bool) -> Option<Schedule> {
    match phase {
        Phase::Attacker => Some(Schedule::BOOST),
        Phase::Attack => Some(if by_laser {
            Schedule::LASER
        } else {
            Schedule::BOMB
        }),
        Phase::Repair => Some(Schedule::TURN),
        Phase::Victim | Phase::Broken => None,
    }
}
