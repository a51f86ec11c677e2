//! What a program was seen to do on one case, ready to be shown.

use std::rc::Rc;

use itertools::Itertools;

use super::recordings::{Recorded, Recordings};
use crate::grid::{Cell, Grid};
use crate::puzzles::Moment;
use crate::puzzles::judge::{self, Origin};
use crate::record::Recording;
use crate::runner::SourceLine;
use crate::view::{Label, Message, Tile, Tone, msg};

#[derive(Clone, Debug)]
pub(super) struct Seen {
    pub(super) sentence: Message,
    /// There is none for a wrong count, or for a hang that breaks no rule.
    pub(super) broken: Option<judge::Finding>,
    /// The line of the write or the loop, and then its caller if the function has several.
    pub(super) lines: Vec<usize>,
    /// The text of those lines.
    pub(super) code: Vec<SourceLine>,
    /// There is none if the game did not end.
    pub(super) game: Option<Rc<Recording>>,
}

impl Seen {
    fn new(sentence: Message, lines: Vec<usize>) -> Self {
        Self {
            sentence,
            broken: None,
            lines,
            code: Vec::new(),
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

    pub(super) fn cells(&self) -> &[Cell] {
        self.broken.as_ref().map_or(&[], |found| &found.cells)
    }
}

/// The step of the program's own game that matters in a case.
#[derive(Clone, Debug)]
pub(super) struct OwnStep {
    pub(super) moment: Moment,
    /// How far the program got, where its board first differs, or why the true game's marks are not
    /// its own.
    pub(super) remark: Option<Message>,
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
        let difference = verdict.difference.clone().filter(|_| seen.is_none());
        let difference = difference.map(|(moment, sentence)| (moment, Some(sentence)));
        let (moment, remark) = broken
            .or_else(|| verdict.unfinished.clone())
            .or(difference)?;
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
            own_board: verdict.first_wrong_turn.zip(board),
        })
    }
}
