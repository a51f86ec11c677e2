//! The user's game at one step of the true game: its tiles, its writes, and what it broke.

use std::collections::HashMap;

use super::{Boards, Yours};
use crate::compare::History;
use crate::grid::Cell;
use crate::puzzles::judge::{Finding, JudgedWrite};
use crate::puzzles::logs::LogRules;
use crate::puzzles::{Moment, Position};
use crate::timeline::{Game, Timeline};
use crate::view::{Board, BoardKind, Frame, Label, Message, StepView, Tile, Tone, msg};

pub(in crate::tui) struct YourStep<'a> {
    boards: &'a Boards,
    history: &'a History,
    rules: &'a dyn LogRules,
    kind: BoardKind,
    /// The step holds what happens after `since`, up to `now`. At the start there is no `since`.
    since: Option<Moment>,
    now: Moment,
    /// The board is known at this step, and is not one left over from an earlier step.
    pub(in crate::tui) is_current: bool,
}

/// The first step by which a moment has passed.
pub(super) fn step_of(game: &Game, moment: Moment) -> usize {
    let step = game.position_of(moment.whole()).step;
    step + usize::from(game.moment_at(Position::at(step)) < moment)
}

impl<'a> YourStep<'a> {
    pub(in crate::tui) fn new(yours: &'a Yours, timeline: &Timeline) -> Option<Self> {
        let (boards, game) = (yours.boards.as_ref()?, timeline.game());
        let (step, now) = (timeline.position().step, timeline.moment());
        let before = step.checked_sub(1).map(Position::at);
        let since = before.map(|before| game.moment_at(before));
        let is_current = match boards {
            Boards::Printed(_, printed) => {
                let latest = printed[..printed.partition_point(|due| due.0 <= now)].last();
                step == 0 || latest.is_some_and(|due| Some(due.0) > since)
            }
            Boards::Recorded(recorded) => {
                let last_write = recorded.writes.last().map(|judged| judged.moment);
                now <= recorded.until || since < last_write
            }
        };
        Some(Self {
            boards,
            history: boards.history(),
            rules: yours.case.log_rules()?,
            kind: game.geometry().kind,
            since,
            now,
            is_current,
        })
    }

    /// Every write so far, and how many of them came before this step.
    fn played(&self) -> (&'a [JudgedWrite], usize) {
        let Boards::Recorded(game) = self.boards else {
            return (&[], 0);
        };
        let until = |end: Option<Moment>| {
            let is_before = |judged: &JudgedWrite| Some(judged.moment.whole()) <= end;
            game.writes.partition_point(is_before)
        };
        let played = &game.writes[..until(Some(self.now.whole()))];
        (played, until(self.since))
    }

    /// In the program's order.
    pub(in crate::tui) fn writes(&self) -> &'a [JudgedWrite] {
        let (played, earlier) = self.played();
        &played[earlier..]
    }

    /// The write to show in the source: the one that is moving, or else the latest to the cell
    /// under the cursor, or else the step's first wrong one, or else the latest.
    pub(in crate::tui) fn chosen_write(
        &self,
        progress: f32,
        cursor: Option<Cell>,
    ) -> Option<&'a JudgedWrite> {
        let (played, writes) = (self.played().0, self.writes());
        let mut so_far = played.iter().filter(|judged| judged.moment <= self.now);
        let moving = writes.get((progress * writes.len() as f32) as usize);
        let pointed = || so_far.clone().rfind(|it| Some(it.write.cell) == cursor);
        let is_wrong = |it: &&JudgedWrite| it.is_right == Some(false) && it.moment <= self.now;
        let chosen = moving.or_else(pointed);
        chosen
            .or_else(|| writes.iter().find(is_wrong))
            .or_else(|| so_far.next_back())
    }

    /// The line of the program's first write, which is where to look before it has made any.
    pub(in crate::tui) fn first_line(&self) -> Option<usize> {
        let Boards::Recorded(game) = self.boards else {
            return None;
        };
        game.writes.first().map(|judged| judged.write.origin.line)
    }

    /// Whether the program writes nothing after this step.
    pub(in crate::tui) fn is_last(&self) -> bool {
        match self.boards {
            Boards::Recorded(game) => self.played().0.len() == game.writes.len(),
            Boards::Printed(..) => true,
        }
    }

    pub(in crate::tui) fn findings(&self) -> impl Iterator<Item = &'a Finding> + use<'a> {
        let all = match self.boards {
            Boards::Recorded(game) => &game.findings[..],
            Boards::Printed(..) => &[],
        };
        let until = |end| all.partition_point(|finding| Some(finding.moment) <= end);
        all[until(self.since)..until(Some(self.now))].iter()
    }

    pub(in crate::tui) fn differs(&self, cell: Cell) -> bool {
        self.is_current && self.history.differs(cell, self.now)
    }

    /// Whether a cell that differs went wrong in this step.
    pub(in crate::tui) fn is_new(&self, cell: Cell) -> bool {
        !self.since.is_some_and(|at| self.history.differs(cell, at))
    }

    /// Whether a cell that differs deserves an outline. Where a fault is named, the other cells
    /// only follow from it. `side` is the board's: after a wrong choice, each outlines its own.
    pub(in crate::tui) fn is_outlined(&self, cell: Cell, side: Tone) -> bool {
        let blamed = self.findings().flat_map(|found| match &found.right_choice {
            Some(right) if side == Tone::Right => std::slice::from_ref(right),
            _ => &found.cells,
        });
        let mut blamed = blamed.peekable();
        match blamed.peek() {
            Some(_) => blamed.any(|&blamed| blamed == cell),
            None => self.is_new(cell),
        }
    }

    /// The cell for a zoomed view to follow.
    pub(in crate::tui) fn focus(&self) -> Option<Cell> {
        let blamed = self.findings().flat_map(|finding| &finding.cells).next();
        let differences = &self.history.differences;
        let latest =
            differences[..differences.partition_point(|it| it.0 <= self.now.whole())].last();
        let wrong = latest.filter(|(moment, _)| Some(*moment) > self.since);
        blamed.copied().or(wrong.map(|&(_, cell)| cell))
    }

    /// Where the board comes from, or why it is not this step's.
    pub(in crate::tui) fn status(&self) -> Option<Message> {
        let Boards::Printed(_, printed) = self.boards else {
            return (!self.is_current).then(|| msg!("yours-stopped"));
        };
        let shown = printed.partition_point(|due| due.0 <= self.now);
        Some(match (printed[..shown].last(), self.is_current) {
            (None, _) => msg!("yours-nothing-yet"),
            (Some(&(_, line)), true) => msg!("yours-printed", line),
            (Some(&(_, line)), false) if shown < printed.len() => msg!("yours-earlier", line),
            (Some(&(_, line)), false) => msg!("yours-last-printed", line),
        })
    }

    pub(in crate::tui) fn label(&self, cell: Cell) -> Label {
        let value = self.history.value(cell, self.now);
        self.rules.tile_of(value, value).label
    }

    fn turn_ends(&self) -> [Moment; 2] {
        let ends = |turn: u32| [turn - 1, turn].map(Moment::end_of_turn);
        let whole = [self.since.unwrap_or(self.now), self.now];
        self.now.turn().map_or(whole, ends)
    }

    /// Whether the whole board is right, through to the end of this turn.
    pub(in crate::tui) fn is_right_turn(&self) -> bool {
        let first = self.history.differences.first();
        self.is_current && first.is_none_or(|&(moment, _)| moment > self.turn_ends()[1])
    }

    /// The board, part of the way through the step. Its writes land one by one, in their order.
    pub(in crate::tui) fn tiles(
        &'a self,
        (view, frame): (&'a StepView, &'a Frame),
        progress: f32,
    ) -> impl Fn(Cell) -> Tile {
        let writes = if progress < 1.0 { self.writes() } else { &[] };
        let numbered = writes.iter().enumerate();
        let order: HashMap<Cell, usize> = numbered.map(|(at, it)| (it.write.cell, at)).collect();
        let numbers = view.board.size().cells();
        let numbers = numbers.take_while(|_| self.kind == BoardKind::Numbers);
        let values = numbers.map(|cell| self.history.value(cell, self.now));
        let largest = values.max().unwrap_or(0);
        move |cell| {
            let since = self.since.unwrap_or(self.now);
            let own = self.own_tile(cell, [since, self.now], largest);
            let true_tile = self.shared_tile(cell, &own, &*view.board);
            let Some(&at) = order.get(&cell) else {
                return true_tile.map_or(own, |_| frame.board().tile(cell));
            };
            let before = self.own_tile(cell, [since, since], largest);
            let progress = progress * writes.len() as f32 - at as f32;
            true_tile.unwrap_or(own).partway(&before, progress, None)
        }
    }

    /// From the program's values alone.
    fn own_tile(&self, cell: Cell, [since, now]: [Moment; 2], largest: i32) -> Tile {
        let plain = self.rules.tile_of(self.history.value(cell, now), largest);
        if !self.is_current {
            let fade = Some((Tone::Hole, 150));
            return Tile { fade, ..plain };
        }
        let in_turn = self.history.values(cell, self.turn_ends()[0], now);
        let is_in_step = self.history.values(cell, since, now).len() > 1;
        let mut tile = self.rules.changed_tile(plain, &in_turn, is_in_step);
        // A log gives only the net change, and a sum would pass it off as one that was made.
        tile.was = (tile.was).filter(|_| matches!(self.boards, Boards::Recorded(_)));
        tile
    }

    /// The true tile, if the part that it shows is the cell's part in the user's game too.
    fn shared_tile(&self, cell: Cell, own: &Tile, right: &dyn Board) -> Option<Tile> {
        let ([start, end], tile) = (self.turn_ends(), right.tile(cell));
        let number = |tile: &Tile| match tile.label {
            Label::Number(number) => number,
            Label::Glyph(_) => 0,
        };
        let differs = [start, self.now, end].map(|moment| self.history.differs(cell, moment));
        let has_part = self.is_right_turn()
            || self.kind == BoardKind::Regions
            || self.history.values(cell, start, self.now).len() > 1;
        let is_same = self.is_current && !differs.contains(&true) && number(own) == number(&tile);
        (is_same && has_part).then_some(tile)
    }
}
