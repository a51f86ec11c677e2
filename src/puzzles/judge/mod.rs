//! What a puzzle makes of the writes that a program made to its own board.
//!
//! Each turn is judged from the program's own previous board, so one fault does not hide or
//! implicate another. Where two explanations fit, a judge says nothing: another case will tell them
//! apart.

mod status;

use std::sync::Arc;

use itertools::Itertools;
pub(crate) use status::{Status, status};

use super::mistakes::RuleRef;
use super::{Answer, CaseRef, Moment};
use crate::grid::{Cell, Grid};
use crate::view::{Message, ToMessage, msg};

pub(crate) trait Judge: Sync {
    /// Small square cases on which a board is easy to recognise, the most telling first. The last has
    /// only the plainest kind of move.
    fn samples(&self) -> Vec<CaseRef>;

    /// The cells that a program might list, in reading order, instead of keeping a grid.
    fn listed(&self, _case: &CaseRef) -> Vec<Cell> {
        Vec::new()
    }

    /// About how many times a right program changes a cell in this case. The log has room for
    /// several times as many.
    fn changes(&self, case: &CaseRef) -> usize {
        case.size().area()
    }

    /// If these are writes to a sample's board: what their values mean, and the first write that is
    /// not loading.
    fn recognise(&self, sample: &CaseRef, writes: &[Write]) -> Option<(Encoding, usize)>;

    /// Gives nothing if the writes cannot be the whole of the program's game.
    fn verdict(&self, case: &CaseRef, play: &Play) -> Option<Verdict>;

    /// A game of one turn on the program's own board, as a turn of its game began.
    fn own_case(&self, _verdict: &Verdict, _turn: u32) -> Option<CaseRef> {
        None
    }
}

/// Where a write happened. The bug may well be somewhere else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) line: usize,
    /// Empty outside any function.
    pub(crate) function: Arc<str>,
    /// The line that called the function.
    pub(crate) caller: Option<usize>,
    /// The line takes its value from another table, and computes nothing.
    pub(crate) only_copies: bool,
}

/// One write to the board, in the program's own numbers: a character is its code, and null is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Write {
    pub(crate) cell: Cell,
    pub(crate) before: i64,
    pub(crate) after: i64,
    /// The program stored a little more than `after`.
    pub(crate) is_fraction: bool,
    /// Which pass of the program's main loop made it, from 1. It is 0 if no loop had begun, or none
    /// is known.
    pub(crate) pass: u32,
    /// On a board that only marks its cells: the index of the counter that the program raised along
    /// with this write.
    pub(crate) tally: Option<i64>,
    pub(crate) origin: Origin,
}

/// How a program numbers what is on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    /// The value of a cell that holds nothing.
    pub(crate) blank: i64,
    /// What it adds to the puzzle's own numbers. With none, a value only marks a cell as taken.
    pub(crate) offset: Option<i64>,
}

/// Why there are no more writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// The program finished. This is its answer, if its output ends in one.
    Finished(Option<Answer>),
    /// It went on looping there, and wrote no more.
    Looping(Origin),
    /// It crashed, or it filled its log and looped on.
    Failed,
    /// The log was cut short, so a missing write means nothing.
    Interrupted,
}

/// A program's game, ready to be judged.
pub(crate) struct Play<'a> {
    pub(crate) writes: &'a [Write],
    pub(crate) encoding: Encoding,
    pub(crate) end: End,
    /// How many passes of its main loop it began, or 0 if that is not known.
    pub(crate) passes: u32,
    /// Where its main loop is, if that is known.
    pub(crate) main_loop: Option<Origin>,
    /// After a crash: a loop that ran in this game, and does not in a right game on the last sample.
    pub(crate) unusual_loop: Option<Origin>,
    /// The lines that wrote for more than one caller.
    shared_lines: Vec<usize>,
}

impl<'a> Play<'a> {
    pub(crate) fn new(writes: &'a [Write], encoding: Encoding, end: End) -> Self {
        let calls = writes
            .iter()
            .map(|write| (write.origin.line, write.origin.caller));
        let shared_lines = calls.unique().map(|(line, _)| line).duplicates().collect();
        Self {
            writes,
            encoding,
            end,
            passes: 0,
            main_loop: None,
            unusual_loop: None,
            shared_lines,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        matches!(self.end, End::Finished(_))
    }

    /// Whether the program itself got no further than its last write.
    pub(super) fn has_failed(&self) -> bool {
        matches!(self.end, End::Looping(_) | End::Failed)
    }

    /// "line 44 in `hurt`", and the calling line too if several lines call the function.
    pub(super) fn place(&self, origin: &Origin) -> Message {
        let (line, function) = (origin.line, &*origin.function);
        match origin.caller.filter(|_| self.shared_lines.contains(&line)) {
            _ if function.is_empty() => msg!("seen-line", line),
            None => msg!("seen-line-in", line, function),
            Some(caller) => msg!("seen-line-called", line, function, caller),
        }
    }
}

/// A fault whose effects can be taken for another rule's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LookAlike(pub(crate) &'static str);

/// How much a finding says of its rule. Its sentence is true in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Firm,
    /// Another fault would look the same here. It counts unless some game shows that fault.
    Unless(LookAlike),
    /// The step reads what this other rule's step leaves, so a fault there could do the same. It
    /// counts if that rule is never seen broken, or if the same is seen after two different rules.
    /// With a look-alike, it also counts unless some game shows that.
    After(RuleRef, Option<LookAlike>),
    /// An earlier fault may have spoiled whatever else the program keeps. It counts for nothing
    /// until a game that starts from the program's own board shows the same.
    Secondhand,
}

/// A rule that the program was seen to break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) rule: RuleRef,
    /// Set on an oblong board, if mixing up its sides would look the same: the rule for that.
    /// The sentence is true either way, but only [`status`] can tell which rule to blame.
    pub(crate) or_rule: Option<RuleRef>,
    /// 0 while the input is read.
    pub(crate) turn: u32,
    pub(crate) moment: Moment,
    pub(crate) cells: Vec<Cell>,
    /// For a write that is missing: where the others of its step were made, if there are any.
    pub(crate) origin: Option<Origin>,
    pub(crate) sentence: Message,
    /// The sentence in a few words.
    pub(crate) headline: Message,
    /// For a wrong choice, the cell that should have been chosen.
    pub(crate) right_choice: Option<Cell>,
    /// The sentence only lists cells, since several explanations fit. Another case may say more.
    pub(crate) is_vague: bool,
    pub(crate) weight: Weight,
}

impl Finding {
    /// Whether this alone is enough to blame its rule.
    pub(crate) fn is_certain(&self) -> bool {
        self.or_rule.is_none() && self.weight == Weight::Firm
    }

    /// Whether it is a precise example of this rule, with no other to share the blame.
    pub(crate) fn is_clear_for(&self, rule: RuleRef) -> bool {
        !self.is_vague && self.or_rule.is_none_or(|other| other == rule)
    }
}

/// A cell that a turn left wrong, with no word on the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongCell {
    pub(crate) moment: Moment,
    pub(crate) cell: Cell,
    /// That of the write which the sentence cites.
    pub(crate) line: Option<usize>,
    pub(crate) sentence: Message,
}

/// A write that changed the board in play, in the puzzle's own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JudgedWrite {
    pub(crate) write: Write,
    pub(crate) moment: Moment,
    /// Whether it follows from the program's own previous board, if that can be told.
    pub(crate) is_right: Option<bool>,
}

/// One program on one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// The input's board. Each judge says what its numbers mean.
    pub(crate) start: Grid<i64>,
    pub(crate) writes: Vec<JudgedWrite>,
    /// In order of play.
    pub(crate) broken: Vec<Finding>,
    /// Each rule that was obeyed in a situation that tests it, with the turn.
    pub(crate) obeyed: Vec<(u32, RuleRef)>,
    /// Rules that may have been broken, though another explanation fits too.
    pub(crate) suspected: Vec<RuleRef>,
    /// The first turn that did not leave the true board, if the judge keeps track of that.
    pub(crate) first_wrong_turn: Option<u32>,
    pub(crate) look_alikes: Vec<LookAlike>,
    /// The step that was under way at a crash or a hang, and a sentence if it needs one.
    pub(crate) unfinished: Option<(Moment, Option<Message>)>,
    /// How the first wrong turn left the board, for when no rule can be blamed.
    pub(crate) difference: Option<WrongCell>,
    /// Says that every board is right and the printed answer is not.
    pub(crate) misprinted: Option<Message>,
    /// The program printed the answer that its own last board gives.
    pub(crate) prints_its_board: bool,
}

impl Verdict {
    pub(super) fn new(start: Grid<i64>) -> Self {
        Self {
            start,
            writes: Vec::new(),
            broken: Vec::new(),
            obeyed: Vec::new(),
            suspected: Vec::new(),
            first_wrong_turn: None,
            look_alikes: Vec::new(),
            unfinished: None,
            difference: None,
            misprinted: None,
            prints_its_board: false,
        }
    }

    /// Whether the program's game had left the true one before this turn.
    pub(crate) fn is_wrong_before(&self, turn: u32) -> bool {
        self.first_wrong_turn.is_some_and(|first| first < turn)
    }

    /// Whether the program played this turn, and every write up to its end is known to be right.
    pub(crate) fn is_right_through(&self, turn: u32) -> bool {
        let mut writes = self.writes.iter().filter(|it| it.write.pass <= turn);
        self.obeyed.iter().any(|&(at, _)| at == turn)
            && !self.is_wrong_before(turn + 1)
            && writes.all(|it| it.is_right == Some(true))
    }

    /// The program's board at a moment of the true game. No write takes a cell below 0.
    pub(crate) fn board_at(&self, moment: Moment) -> Grid<i64> {
        let stored = self.stored_at(moment);
        Grid::from_fn(stored.size(), |cell| {
            stored[cell].max(self.start[cell].min(0))
        })
    }

    /// As `board_at`, with the very numbers that the program stored.
    pub(crate) fn stored_at(&self, moment: Moment) -> Grid<i64> {
        let order = |moment| match moment {
            Moment::Start => (0, 0, 0),
            Moment::Step { turn, part, wave } => (turn, part, wave.unwrap_or(u32::MAX)),
            Moment::End => (u32::MAX, 0, 0),
        };
        let mut board = self.start.clone();
        for judged in &self.writes {
            if order(judged.moment) <= order(moment) {
                board[judged.write.cell] = judged.write.after;
            }
        }
        board
    }

    /// Holds the writes against what was printed. `own` is the answer that the program's last board
    /// gives.
    pub(super) fn conclude(
        mut self,
        end: &End,
        own: &Answer,
        right: &Answer,
        ends_right: bool,
    ) -> Option<Self> {
        // A judge may know why the answer differs, but that counts only if the game was right.
        let cause = self.misprinted.take();
        let End::Finished(printed) = end else {
            return Some(self);
        };
        self.prints_its_board = printed.as_ref() == Some(own);
        if printed.as_ref() == Some(right) && own != right {
            // It keeps a part of its game where the log does not look.
            return None;
        }
        if ends_right && self.writes.iter().any(|write| write.is_right != Some(true)) {
            // A right program may reach the right board by a way of its own.
            self.broken.clear();
            self.suspected.clear();
            self.look_alikes.clear();
            (self.first_wrong_turn, self.difference) = (None, None);
            for write in &mut self.writes {
                write.is_right = write.is_right.filter(|&is_right| is_right);
            }
        } else if ends_right && self.broken.is_empty() {
            let wrong = printed.as_ref().filter(|&printed| printed != right);
            let plain = wrong.map(|printed| msg!("seen-misprinted", printed, right));
            self.misprinted = plain.map(|plain| cause.unwrap_or(plain));
        }
        Some(self)
    }
}

/// Cells for a sentence: at most six, or the words for none.
pub(super) fn cell_list(cells: &[Cell]) -> Message {
    let more = (cells.len() > 6).then(|| "…".to_message());
    let shown = cells.iter().take(6).map(Cell::to_message).chain(more);
    if cells.is_empty() {
        msg!("seen-no-cell")
    } else {
        Message::list(shown, ", ")
    }
}
