//! Compares a recording of the program with the true game. It needs no prints, and guesses nothing.

use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;

use super::comparison::{Comparison, Difference, LoggedBoard, Verdict};
use super::expected::Expected;
use super::history::History;
use super::naming;
use crate::puzzles::judge::{Finding, JudgedWrite};
use crate::puzzles::logs::{BoardHash, Evidence, Schedule};
use crate::puzzles::mistakes::MistakeRef;
use crate::puzzles::{CaseRef, Moment};
use crate::record::{Ending, Recording};

/// A recording, laid on the steps of the true game.
#[derive(Clone, Debug)]
pub(crate) struct RecordedGame {
    pub(crate) history: History,
    /// These two are in order of their steps, and within a step in the program's order.
    pub(crate) writes: Vec<JudgedWrite>,
    pub(crate) findings: Vec<Finding>,
    /// The first finding, unless an earlier turn went wrong in a way that no rule explains.
    pub(crate) first_fault: Option<Finding>,
    pub(crate) ending: Ending,
    /// The step that was under way at a crash or a hang.
    pub(crate) stopped_in: Option<Moment>,
    /// The end of the last turn that is known to be whole. It is `End` if the program finished.
    pub(crate) until: Moment,
    /// The program went on, but its recording did not.
    pub(crate) is_cut_short: bool,
}

impl RecordedGame {
    pub(super) fn new(case: &CaseRef, recording: Recording) -> Option<Self> {
        let mut verdict = recording.verdict;
        verdict.broken.sort_by_key(|finding| finding.moment);
        let first = verdict.broken.first().cloned();
        let first_fault = first.filter(|finding| !verdict.is_wrong_before(finding.turn));
        let (mut writes, findings) = (verdict.writes, verdict.broken);
        writes.sort_by_key(|judged| judged.moment.whole());
        let mut by_wave = writes.clone();
        by_wave.sort_by_key(|judged| judged.moment);
        let rules = case.log_rules()?;
        let (whole, ends_right) = History::of_writes(case, rules, &by_wave, Moment::End);
        let is_over = ends_right || recording.ending == Ending::Finished && !recording.is_cut_short;
        let last_turn = writes.last().and_then(|judged| judged.moment.turn());
        let blamed = findings.iter().map(|finding| finding.turn).max();
        let whole_turns = last_turn.unwrap_or(0).saturating_sub(1);
        let until = if is_over {
            Moment::End
        } else {
            Moment::end_of_turn(whole_turns.max(blamed.unwrap_or(0)))
        };
        let history = match until {
            // A right program may reach the right board by a way of its own.
            _ if ends_right && findings.is_empty() => whole.excused(),
            Moment::End => whole,
            _ => History::of_writes(case, rules, &by_wave, until).0,
        };
        // A small game fills its log only by writing without end, and that is the program's doing.
        let is_endless = matches!(recording.ending, Ending::Looping(_)) && !case.is_large();
        Some(Self {
            history,
            writes,
            findings,
            first_fault,
            ending: recording.ending,
            stopped_in: verdict.unfinished.map(|(moment, _)| moment),
            until,
            is_cut_short: recording.is_cut_short && !ends_right && !is_endless,
        })
    }

    /// Gives nothing if the recording stops before anything is wrong.
    pub(super) fn compare(&self, case: &CaseRef, answer: Option<String>) -> Option<Comparison> {
        let expected = Expected::of(case)?;
        let last_write = self.writes.last().map(|judged| judged.moment);
        let last_turn = last_write.and_then(Moment::turn).unwrap_or(0);
        let wrong = self.history.differences.first().map(|&(moment, _)| moment);
        let wrong_turn = wrong.map(|moment| moment.turn().unwrap_or(u32::MAX));
        let is_answer = expected.is_answer(answer.as_deref()) == Some(true);
        let verdict = match (wrong, &self.ending) {
            (Some(Moment::End), _) => Verdict::RunsOn,
            (Some(_), _) if wrong_turn > Some(last_turn) => Verdict::StopsEarly,
            (Some(_), _) => Verdict::Differs,
            (None, _) if self.findings.iter().any(|it| it.turn > expected.turns()) => {
                Verdict::RunsOn
            }
            (None, _) if self.is_cut_short => return None,
            (None, _) if self.until != Moment::End => Verdict::StopsEarly,
            (None, Ending::Looping(_)) => Verdict::RunsOn,
            (None, _) if is_answer => Verdict::Same,
            (None, _) => Verdict::WrongAnswer,
        };
        let whole_turns = self.until.turn().unwrap_or(expected.turns());
        let right_turns = wrong_turn.map_or(whole_turns, |turn| whole_turns.min(turn - 1));
        let turn_ends = expected.steps.iter();
        let turn_ends = turn_ends.filter(|step| step.points.overlaps(Schedule::TURN));
        let right = turn_ends.take(right_turns as usize).collect_vec();
        let since = right.last().map_or(Moment::Start, |step| step.moment);

        let wrong = wrong.filter(|_| verdict != Verdict::StopsEarly);
        let moment = wrong.unwrap_or(since);
        let cells = case.size().cells();
        let differs = cells.map(|cell| self.history.differs(cell, moment));
        let hashes = [expected.start_hash].into_iter();
        let hashes = hashes.chain(right.iter().map(|step| step.hash)).dedup();
        let wrong_turn = wrong.and_then(Moment::turn);
        let mistakes = wrong_turn.map(|turn| self.mistakes(&expected, hashes.collect(), turn));
        Some(Comparison {
            verdict,
            matched: right.len(),
            set_aside: 0,
            difference: wrong.map(|moment| Difference {
                board: 0,
                turn: moment.turn().unwrap_or(expected.turns()),
                since,
                equals: None,
                true_cells: true_board(&expected, moment),
            }),
            mistakes: mistakes.unwrap_or_default(),
            case: case.clone(),
            printed_answer: answer.map(super::answer::PrintedAnswer::of_program),
            true_answer: expected.answer.clone(),
            turns: expected.turns(),
            lacks_last: false,
            schedule: None,
            finding: None,
            crash: None,
            boards: vec![LoggedBoard {
                moment,
                line: None,
                start: 0,
            }],
            cells: self.history.board(moment),
            differs: differs.collect(),
        })
    }

    /// Those that give every turn up to the first wrong one, and break a rule that was seen broken.
    fn mistakes(
        &self,
        expected: &Expected,
        mut hashes: Vec<BoardHash>,
        wrong_turn: u32,
    ) -> Vec<MistakeRef> {
        let board = |turn| self.history.board(Moment::end_of_turn(turn));
        let last = self.until.turn().unwrap_or(expected.turns());
        let later = (wrong_turn..=last).map(|turn| BoardHash::of(board(turn)));
        hashes.push(BoardHash::of(board(wrong_turn)));
        hashes.dedup();
        let evidence = Evidence {
            schedule: Schedule::TURN,
            hashes,
            is_whole_log: false,
            answer: None,
            wrong: Some((wrong_turn, &board(wrong_turn))),
            turns: expected.turns(),
            all_right: false,
        };
        let mut named = naming::named(expected, evidence, later);
        let rules = self.findings.iter();
        let rules = rules.flat_map(|finding| finding.or_rule.into_iter().chain([finding.rule]));
        named.retain(|mistake| rules.clone().contains(&mistake.rule));
        named
    }
}

fn true_board(expected: &Expected, moment: Moment) -> Vec<i32> {
    let due = expected.steps.partition_point(|step| step.moment <= moment);
    let mut found = Vec::new();
    expected.replay(|played, board| {
        if played < due {
            return Continue(());
        }
        found = board.to_vec();
        Break(())
    });
    found
}
