//! What a program was seen to do on one case, ready to be shown.

use std::rc::Rc;

use itertools::Itertools;

use super::recordings::{Recorded, Recordings};
use crate::grid::{Cell, Grid};
use crate::puzzles::Moment;
use crate::puzzles::judge::{self, Origin, WrongCell};
use crate::record::Recording;
use crate::runner::{RuntimeError, SourceLine};
use crate::view::{Label, Message, Tile, Tone, msg};

#[derive(Clone, Debug)]
pub(super) struct Seen {
    pub(super) sentence: Message,
    /// There is none for a wrong count, or for a hang that breaks no rule.
    pub(super) broken: Option<judge::Finding>,
    pub(super) turn: Option<u32>,
    pub(super) cells: Vec<Cell>,
    /// The line of the write or the loop, and then its caller if the function has several.
    pub(super) lines: Vec<usize>,
    /// The text of those lines.
    pub(super) code: Vec<SourceLine>,
    pub(super) tells_of_crash: bool,
    /// There is none if the game did not end.
    pub(super) game: Option<Rc<Recording>>,
}

impl Seen {
    fn new(sentence: Message, lines: Vec<usize>) -> Self {
        Self {
            sentence,
            broken: None,
            turn: None,
            cells: Vec::new(),
            lines,
            code: Vec::new(),
            tells_of_crash: false,
            game: None,
        }
    }

    pub(super) fn breaking(recorded: &Recorded, found: &judge::Finding) -> Self {
        let Recorded { trial, recording } = recorded;
        let lines = found.origin.iter().flat_map(|origin| {
            let origins = recording.writes.iter().map(|write| &write.origin);
            let alike = origins.filter(|other| other.line == origin.line);
            let is_shared = !alike.map(|other| other.caller).all_equal();
            [Some(origin.line), origin.caller.filter(|_| is_shared)]
        });
        let is_whole = trial.finished() && !recording.is_cut_short;
        Self {
            broken: Some(found.clone()),
            turn: Some(found.turn),
            cells: found.cells.clone(),
            game: is_whole.then(|| Rc::clone(recording)),
            ..Self::new(found.sentence.clone(), lines.flatten().collect())
        }
    }

    /// The first thing that went wrong, whichever rule it belongs to.
    pub(super) fn first(recorded: &Recorded) -> Option<Self> {
        let misprinted = recorded.recording.verdict.misprinted.clone();
        match recorded.broken().first() {
            Some(found) => Some(Self::breaking(recorded, found)),
            None => misprinted.map(|sentence| Self::new(sentence, Vec::new())),
        }
    }

    pub(super) fn looping(origin: &Origin) -> Self {
        Self::new(msg!("seen-looping", line = origin.line), vec![origin.line])
    }

    pub(super) fn busy(origin: &Origin) -> Self {
        Self::new(msg!("seen-busy", line = origin.line), vec![origin.line])
    }

    /// Adds what it did later, unless that was at the same line.
    pub(super) fn then(mut self, later: Self) -> Self {
        if self.lines == later.lines {
            return self;
        }
        self.sentence = Message::Joined(vec![self.sentence, later.sentence], " ");
        self.lines.extend(later.lines);
        self
    }
}

/// The step of the program's own game that matters in a case.
#[derive(Clone, Debug)]
pub(super) struct OwnStep {
    pub(super) moment: Moment,
    /// How far the program got, where its board first differs, or why the true game's marks are not
    /// its own.
    pub(super) remark: Option<Message>,
    /// The cell that the remark is about.
    wrong_cell: Option<WrongCell>,
    /// If its game had left the true one: the turn in which it did, and its board as this one began.
    pub(super) own_board: Option<(u32, Grid<Tile>)>,
}

impl OwnStep {
    pub(super) fn of(recorded: &Recorded, seen: Option<&Seen>, all: &Recordings) -> Option<Self> {
        let verdict = &recorded.recording.verdict;
        let broken = seen.and_then(|seen| seen.broken.as_ref()).map(|found| {
            let has_marks = !recorded.is_after_a_fault(found);
            let other = recorded.beside(found).filter(|_| has_marks);
            let rule = other.and_then(|other| all.rule_of(other));
            let remark = rule.map(|rule| msg!("check-same-turn", rule = rule.name()));
            (found.moment, remark)
        });
        let told = broken.or_else(|| verdict.unfinished.clone());
        let is_untold = told.is_none() && seen.is_none();
        let wrong_cell = verdict.difference.clone().filter(|_| is_untold);
        let difference = wrong_cell.clone().map(|it| (it.moment, Some(it.sentence)));
        let (moment, remark) = told.or(difference)?;
        let board = moment.turn().and_then(|turn| {
            let case = recorded.own_case(turn)?;
            let stored = verdict.stored_at(Moment::end_of_turn(turn - 1));
            Some(Grid::from_fn(case.size(), |cell| match stored[cell] {
                // The sentence may be about this very number.
                value @ ..0 => Tile::new(Tone::Empty, Label::Number(value)),
                _ => case.tile(cell),
            }))
        });
        Some(Self {
            moment,
            remark,
            wrong_cell,
            own_board: verdict.first_wrong_turn.zip(board),
        })
    }

    /// Makes a sentence of the remark, for a case in which no write was seen to break a rule.
    pub(super) fn take_sentence(&mut self, crash: Option<&RuntimeError>) -> Option<Seen> {
        let turn = self.moment.turn()?;
        let seen = if let Some(wrong) = self.wrong_cell.take() {
            self.remark = None;
            Seen {
                cells: vec![wrong.cell],
                ..Seen::new(wrong.sentence, wrong.line.into_iter().collect())
            }
        } else {
            let (cause, line) = (crash?, crash?.place.as_ref()?.line);
            let crashed = msg!("seen-crashed", line, cause);
            let reached = self.remark.take();
            let reached = reached.unwrap_or(msg!("seen-crashed-in-turn", turn));
            let sentence = Message::Joined(vec![reached, crashed], " ");
            Seen {
                tells_of_crash: true,
                ..Seen::new(sentence, vec![line])
            }
        };
        Some(Seen {
            turn: Some(turn),
            ..seen
        })
    }
}
