//! The program's game, move by move: whose move it is, and when the game ends.

use itertools::Itertools;

use super::super::mistakes::Rule;
use super::moves::Move;
use super::{EMPTY, around, reach};
use crate::grid::{Cell, Grid};
use crate::puzzles::Moment;
use crate::puzzles::judge::{
    End, Finding, JudgedWrite, LookAlike, Origin, Play, Verdict, Weight, Write,
};
use crate::view::{Message, msg};

/// With a higher speed, a program that seems to hang may only be counting out its steps.
const QUICK_SPEED: u64 = 1000;
/// Such a program may run out of cells that it can see, though its test for the end is right.
const MISSES_CELLS: LookAlike = LookAlike("leaves out cells that a move reaches");

#[derive(Default)]
pub(super) struct Player {
    pub(super) number: i64,
    pub(super) speed: u64,
    /// The castles that touch an empty cell.
    pub(super) frontier: Vec<Cell>,
    pub(super) has_moved: bool,
    /// After a wrong move the program's queue may not match its board, so a later slip proves
    /// nothing new.
    pub(super) has_slipped: bool,
}

pub(super) struct Game<'a> {
    play: &'a Play<'a>,
    pub(super) verdict: Verdict,
    pub(super) board: Grid<i64>,
    pub(super) players: Vec<Player>,
    round: u32,
    /// The index of the player who moved last.
    mover: usize,
}

/// A rule, the cells that show it broken, and what the program did.
pub(super) type Fault = (Rule, Vec<Cell>, Message);

impl<'a> Game<'a> {
    pub(super) fn judge(
        board: Grid<i64>,
        speeds: &[u64],
        play: &'a Play,
        claims: &[Write],
    ) -> Self {
        let mut game = Self {
            play,
            verdict: Verdict::new(board.clone()),
            players: Vec::new(),
            board,
            round: 0,
            mover: speeds.len() - 1,
        };
        for (number, &speed) in (1..).zip(speeds) {
            let frontier = game.cells_of(number);
            game.players.push(Player {
                number,
                speed,
                frontier,
                ..Player::default()
            });
        }
        game.apply(&[]);
        // A main loop in which one pass has moves of two players goes round by round. Its passes
        // tell a player's two moves apart, where the others claimed nothing in between.
        let mut pairs = claims.iter().tuple_windows();
        let has_rounds = pairs.any(|(a, b)| a.pass == b.pass && a.after != b.after);
        let may_share_round = |a: &Write, b: &Write| !has_rounds || a.pass == b.pass;
        let moves = claims.chunk_by(|a, b| a.after == b.after && may_share_round(a, b));
        let moves = moves.collect_vec();
        for (at, claims) in moves.iter().enumerate() {
            let later = &moves[at + 1..];
            let in_round = later.partition_point(|next| may_share_round(&claims[0], &next[0]));
            game.judge_move(claims, &later[..in_round], later.is_empty());
            game.apply(claims);
        }
        game.judge_end();
        game
    }

    /// `later` has the moves after this one that may be of the same round.
    fn judge_move(&mut self, claims: &[Write], later: &[&[Write]], is_last: bool) {
        let (mover, count) = (claims[0].after as usize - 1, self.players.len());
        let waiting = (1..=count).map(|step| (self.mover + step) % count);
        let mut skipped = waiting.take_while(|&other| other != mover).collect_vec();
        skipped.retain(|&other| !self.players[other].frontier.is_empty());
        self.round += u32::from(mover <= self.mover);
        self.mover = mover;

        let (round, speed) = (self.round, self.players[mover].speed);
        let played = Move::new(self, &self.players[mover], claims);
        let is_whole = !is_last || self.play.is_finished();
        let order = self.wrong_order(&skipped, &claims[0], later);
        let is_right = !played.has_extra() && !played.has_missed();
        let (fault, obeyed) = match (played.has_extra(), is_right) {
            (true, _) => (played.too_long(!is_last && skipped.is_empty()), Vec::new()),
            (_, false) if is_whole => (played.too_short(), Vec::new()),
            (_, true) if skipped.is_empty() => (None, played.tested_rules()),
            _ => (None, Vec::new()),
        };
        let is_in_step = self.players.iter().all(|other| !other.has_slipped);
        let is_unexplained =
            played.has_extra() && fault.is_none() && !is_last && skipped.is_empty();
        let misses_cells = is_whole && played.has_gap() && !self.players[mover].has_slipped;
        let due = played.due;
        // It went too far or through an obstacle, and the claims do not tell which.
        if is_unexplained && is_in_step && !self.players[mover].has_moved {
            let rules = [Rule::Reach, Rule::Blocking];
            self.verdict.suspected.extend(rules.map(Rule::to_ref));
        }
        self.verdict
            .look_alikes
            .extend(misses_cells.then_some(MISSES_CELLS));
        self.verdict
            .obeyed
            .extend(obeyed.into_iter().map(|rule| (round, rule.to_ref())));
        for claim in claims {
            let step = due.get(&claim.cell).map(|step| step - 1);
            let turn = round + step.map_or(0, |step| step / speed) as u32;
            let (part, wave) = (
                claim.after as u8,
                step.map(|step| (step % speed) as u32 + 1),
            );
            let is_in_order = skipped.is_empty();
            self.round = self.round.max(turn);
            self.verdict.writes.push(JudgedWrite {
                write: claim.clone(),
                moment: Moment::Step { turn, part, wave },
                is_right: (is_in_order || order.is_some()).then_some(is_in_order && step.is_some()),
            });
        }
        for fault in order.into_iter().chain(fault) {
            let write = claims.iter().find(|claim| fault.1.contains(&claim.cell));
            self.blame(fault, round, Some(&write.unwrap_or(&claims[0]).origin));
        }
        self.players[mover].has_moved = true;
        self.players[mover].has_slipped |= !is_right;
    }

    /// Only a skipped player who then moves in the same round was surely able to move.
    fn wrong_order(&self, skipped: &[usize], claim: &Write, later: &[&[Write]]) -> Option<Fault> {
        let (player, cell) = (claim.after, claim.cell);
        let movers = later.iter().map(|claims| claims[0].after as usize - 1);
        let round = movers.take(self.players.len());
        let was_due = |next: &usize| skipped.contains(next) && !self.players[*next].has_slipped;
        let first = round.take_while(|&next| next != self.mover).find(was_due)? + 1;
        let did = msg!("seen-out-of-order", player, first, cell);
        Some((Rule::Order, vec![cell], did))
    }

    fn judge_end(&mut self) {
        let is_over = self.players.iter().all(|player| player.frontier.is_empty());
        let is_quick = self.players.iter().all(|other| other.speed <= QUICK_SPEED);
        let empty = self.cells_of(EMPTY);
        match &self.play.end {
            End::Looping(origin) if is_over && is_quick => {
                let fault = (Rule::End, empty, msg!("seen-never-ends"));
                self.blame(fault, self.round + 1, Some(origin));
            }
            End::Finished(_) if is_over && !empty.is_empty() => {
                self.verdict.obeyed.push((self.round, Rule::End.to_ref()));
            }
            End::Finished(_) => {
                let mut in_step = self
                    .players
                    .iter()
                    .filter(|player| player.has_moved && !player.has_slipped);
                let unfinished = in_step.find_map(|player| {
                    let left = reach(&self.board, &player.frontier, 1).into_keys();
                    Some((
                        player.number,
                        left.sorted().find(|&cell| self.is_in_bounds(cell))?,
                    ))
                });
                if let Some((player, cell)) = unfinished {
                    let did = msg!("seen-ended-early", player, cell);
                    let last = self.verdict.writes.last().map(|it| it.write.origin.clone());
                    self.blame((Rule::End, vec![cell], did), self.round, last.as_ref());
                    if let Some(finding) = self.verdict.broken.last_mut() {
                        finding.weight = Weight::Unless(MISSES_CELLS);
                    }
                }
            }
            End::Looping(_) | End::Failed | End::Interrupted => {}
        }
    }

    pub(super) fn cells_of(&self, owner: i64) -> Vec<Cell> {
        let cells = self.board.size().cells();
        cells.filter(|&cell| self.board[cell] == owner).collect()
    }

    /// Whether the program's test for the edge of the board surely lets a cell through.
    pub(super) fn is_in_bounds(&self, cell: Cell) -> bool {
        let claimed = || self.verdict.writes.iter().map(|judged| judged.write.cell);
        let (size, is_inner) = (self.board.size(), |at, side| at > 0 && at + 1 < side);
        (is_inner(cell.row, size.rows) || claimed().any(|other| other.row == cell.row))
            && (is_inner(cell.col, size.cols) || claimed().any(|other| other.col == cell.col))
    }

    fn apply(&mut self, claims: &[Write]) {
        for claim in claims {
            self.board[claim.cell] = claim.after;
            self.players[self.mover].frontier.push(claim.cell);
        }
        let board = &self.board;
        for player in &mut self.players {
            let is_open = |cell| around(board, cell).any(|next| board[next] == EMPTY);
            let is_own = |cell| board[cell] == player.number;
            player
                .frontier
                .retain(|&cell| is_own(cell) && is_open(cell));
        }
    }

    fn blame(&mut self, (rule, cells, did): Fault, turn: u32, origin: Option<&Origin>) {
        let sentence = match origin.map(|origin| self.play.place(origin)) {
            Some(place) => msg!("seen-in-round-at", turn, place, did),
            None => msg!("seen-in-round", turn, did),
        };
        let moment = match rule {
            Rule::End => Moment::End,
            _ => Moment::after(turn, self.mover as u8 + 1),
        };
        self.verdict.broken.push(Finding {
            rule: rule.to_ref(),
            or_rule: None,
            turn,
            moment,
            cells,
            origin: origin.cloned(),
            sentence,
            headline: msg!("headline-round", turn, did = did.key()),
            right_choice: None,
            is_vague: false,
            weight: Weight::Firm,
        });
    }
}
