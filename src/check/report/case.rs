//! One finding as text.
//!
//! ```text
//! ✗ rule  the mistake
//!   What the program was seen to do.
//!   my.py:12  the line at which it did so
//!   N=4 M=4 K=1       right  35  (4,3): 34 + 1 = 35
//!     0 *38 A18   0   yours  39  (1,2): 38 + 1 = 39, which is what you printed
//!     0 V49  34   0   Remarks, and what the marks mean.
//! ```

use itertools::Itertools;

use super::seconds;
use super::text::quote;
use crate::check::findings::{Finding, Proof};
use crate::check::ruleless::Lead;
use crate::check::seen::Seen;
use crate::check::solution::Behaviour;
use crate::check::trial::Trial;
use crate::grid::Grid;
use crate::puzzles::mistakes::{Explanation, Failure, Figure, RuleRef};
use crate::puzzles::testing::TriggerKind;
use crate::puzzles::{CaseRef, Moment, READABLE_CELLS};
use crate::report::style::{BAD, BOLD, DIM, GOOD, PLAIN, WARNING};
use crate::report::{Line, Page, TextBoard, beside, indented, widest};
use crate::runner::RuntimeError;
use crate::text::joined;
use crate::view::{Message, Tile, ToMessage, msg};

const INDENT: usize = 2;
/// With less room than this beside a board, the words go under it.
const MIN_TEXT_COLUMNS: usize = 46;
/// A case that would not shrink is still drawn if no side is longer than this, which fits a screen.
const MAX_DRAWN_SIDE: usize = 10;
/// A sum with more terms is no longer easy to check by eye, and is left out.
const MAX_TERMS: usize = 12;
/// How many wrong cells of a printed board are listed. `compare` shows the rest.
const MAX_LISTED_CELLS: usize = 4;

impl Seen {
    pub(super) fn show(&self, page: &mut Page) {
        page.indent(PLAIN, &self.sentence);
        for line in &self.code {
            quote(page, Some(line));
        }
    }
}

impl Trial {
    /// The program's answer, or why there is none.
    pub(super) fn outcome(&self) -> Message {
        match &self.reply.behaviour {
            Behaviour::Printed(answer) => answer.to_message(),
            Behaviour::NoAnswer(line) if line.is_empty() => msg!("check-printed-nothing"),
            Behaviour::NoAnswer(line) => format!("\"{line}\"").to_message(),
            Behaviour::Crashed(_) => msg!("check-crashed"),
            Behaviour::TimedOut(time) => msg!("check-timed-out", seconds = seconds(*time)),
            Behaviour::Flooded => msg!("check-flooded"),
        }
    }
}

impl Finding {
    /// Among several crashes, each case says which is its own.
    pub(super) fn show(&self, page: &mut Page, is_one_of_several_crashes: bool) {
        self.headings(page);
        self.seen.as_ref().inspect(|seen| seen.show(page));
        // A rule or a sentence is about something else than the error. A large case has its own
        // printed under it.
        let has_rule = self.rule.is_some_and(|rule| rule != RuleRef::LIMITS);
        let is_about_more = has_rule || self.seen.is_some();
        let error = self.trial.reply.error();
        let error = error.filter(|_| is_one_of_several_crashes || is_about_more);
        let is_told = self.seen.as_ref().is_some_and(|seen| seen.tells_of_crash);
        if let Some(place) = error.and_then(|error| error.place.as_ref().filter(|_| !is_told)) {
            let remark = if self.trial.finished() {
                msg!("check-runs-on-past", line = place.line)
            } else {
                msg!("check-crashes-at", line = place.line)
            };
            page.indent(PLAIN, &remark);
            // With no sentence, this is the only line that the rule has to show.
            quote(
                page,
                Some(place).filter(|_| has_rule && self.seen.is_none()),
            );
        }
        let (mut explanation, room) = (self.explanation(), page.columns.saturating_sub(INDENT));
        let size = self.trial.case.size();
        let picture = if size.area() <= READABLE_CELLS || size.rows.max(size.cols) <= MAX_DRAWN_SIDE
        {
            self.figures(page, &mut explanation.figures)
        } else {
            explanation.sums = [None, None];
            explanation.legend.clear();
            let board = page.text(PLAIN, &msg!("check-large-board", size));
            vec![page.text(DIM, &self.header()), board]
        };
        let room_beside = room.saturating_sub(widest(&picture) + INDENT);
        let is_beside = room_beside >= MIN_TEXT_COLUMNS;
        let mut notes = Page::new(page.locale, if is_beside { room_beside } else { room });
        self.answers(&mut notes, &explanation);
        self.remarks(&mut notes, explanation);
        let body = if is_beside {
            beside(picture, INDENT, notes.lines)
        } else {
            [picture, notes.lines].concat()
        };
        page.lines.extend(indented(body, INDENT));
    }

    /// The step that matters. A board that the program printed counts only if nothing firmer is
    /// known.
    pub(super) fn moment(&self) -> Moment {
        let printed = self
            .log
            .as_ref()
            .filter(|_| self.seen.is_none())
            .map(|log| log.focus().moment);
        let printed = printed.filter(|moment| moment.turn().is_some() && !moment.is_mid_part());
        let printed = printed.filter(|_| !matches!(self.proof, Proof::SameAnswer(_)));
        printed.unwrap_or_else(|| self.explanation().moment)
    }

    fn explanation(&self) -> Explanation {
        let (faults, trigger) = match &self.proof {
            Proof::SameAnswer(faults) => (&faults[..], None),
            Proof::Rare | Proof::RightAnswer | Proof::Unproven => (&[][..], None),
            Proof::Twins(trigger, _) => (&[][..], Some(trigger.kind)),
        };
        let (case, expected) = (&self.trial.case, &self.trial.expected.0);
        let printed = self
            .trial
            .printed()
            .into_iter()
            .flat_map(|answer| &answer.0);
        let failure = Failure {
            faults,
            is_certain: matches!(self.proof, Proof::SameAnswer(_)),
            named: &self.forms,
            seen_at: self.step.as_ref().map(|step| step.moment),
            seen_game: (self.seen.as_ref()).and_then(|seen| Some(&seen.game.as_ref()?.verdict)),
            is_at_the_end: matches!(
                trigger,
                Some(TriggerKind::Ending(_) | TriggerKind::Untested(..))
            ),
            wrong_number: printed.zip(expected).position(|(one, other)| one != other),
        };
        let explained = case.model().and_then(|model| model.explain(&failure));
        let mut explanation = explained.unwrap_or_default();
        self.show_own_board(&mut explanation);
        explanation
    }

    /// Once the program's game has left the true one, the true game's marks would contradict the
    /// sentence. Its own board is drawn instead.
    fn show_own_board(&self, explanation: &mut Explanation) -> Option<()> {
        let step = self.step.as_ref()?;
        let ((since, own), turn) = (step.own_board.as_ref()?, step.moment.turn()?);
        let cells = self.seen.iter().flat_map(|it| it.cells.clone()).collect();
        explanation.figures.truncate(1);
        explanation.figures.first_mut()?.1 = tiles(&self.trial.case);
        let own = Figure(msg!("check-own-board", turn), own.clone(), cells);
        explanation.figures.push(own);
        explanation.legend = vec![msg!("check-own-game", since, turn)];
        Some(())
    }

    /// The first line of the input.
    fn header(&self) -> Message {
        let input = self.trial.case.to_string();
        input.lines().next().unwrap_or_default().to_message()
    }

    fn headings(&self, page: &mut Page) {
        let Some(rule) = self.rule else {
            let heading = self.ruleless_heading();
            let heading = match self.follows {
                Some(Lead::Perhaps(rule)) => msg!("check-perhaps-by", heading, rule = rule.name()),
                Some(Lead::After(rule)) => msg!("check-after", heading, rule = rule.name()),
                None => heading,
            };
            let heading = page.text(BOLD, &heading);
            return page.hang(Line::of(BAD, "✗ "), heading);
        };
        let (mark, style) = if self.is_warning() {
            ('!', WARNING)
        } else {
            ('✗', BAD)
        };
        let label = Line::of(style, format!("{mark} {}  ", page.locale.say(&rule.name())));
        let unnamed = self.mistakes.is_empty().then(|| match self.proof {
            Proof::Twins(trigger, _) if trigger.is_warning() => msg!("check-untested"),
            Proof::Rare if self.trial.hung() => msg!("check-rarely-slow"),
            _ => msg!("check-unnamed", rule = rule.summary()),
        });
        for heading in self
            .mistakes
            .iter()
            .map(|mistake| mistake.summary())
            .chain(unnamed)
        {
            page.hang(label.clone(), page.text(BOLD, &heading));
        }
    }

    fn ruleless_heading(&self) -> Message {
        let error = self.trial.reply.error();
        match &self.seen {
            _ if error.is_some_and(RuntimeError::is_memory_limit) => msg!("check-ruleless-memory"),
            _ if self.trial.hung() => msg!("check-ruleless-hang"),
            _ if !self.trial.finished() => msg!("check-ruleless-crash"),
            Some(seen) if seen.turn.is_none() => msg!("check-ruleless-count"),
            _ if self.follows.is_some() => msg!("check-ruleless-another"),
            _ => msg!("check-ruleless-answer"),
        }
    }

    /// As many figures as fit side by side. A puzzle that gives none has its starting board drawn.
    fn figures(&self, page: &Page, figures: &mut Vec<Figure>) -> Vec<Line> {
        let case = &self.trial.case;
        if figures.is_empty() {
            figures.push(Figure(self.header(), tiles(case), Vec::new()));
        }
        let mut row = Vec::new();
        for Figure(caption, tiles, bracketed) in figures {
            let board = TextBoard::new(tiles.size(), &|cell| tiles[cell].clone()).lines(bracketed);
            let lines = [vec![page.text(DIM, caption)], board].concat();
            // Boards of one size need a wider gap, or they would read as one board.
            let gap = INDENT + usize::from(tiles.size() == case.size());
            if row.is_empty() {
                row = lines;
            } else if INDENT + widest(&row) + gap + widest(&lines) <= page.columns {
                row = beside(row, gap, lines);
            }
        }
        row
    }

    /// The right answer above the program's, each with its sum if that is known.
    fn answers(&self, page: &mut Page, explanation: &Explanation) {
        let printed = self.trial.outcome();
        let [right_sum, own_sum] = explanation
            .sums
            .each_ref()
            .map(|terms| sum(terms.as_ref()?));
        let own_sum = own_sum.filter(|_| matches!(self.proof, Proof::SameAnswer(_)));
        let right_sum = right_sum.filter(|_| self.trial.printed().is_some());
        let sums = [right_sum, own_sum.map(|sum| msg!("check-as-printed", sum))];
        let labels =
            [msg!("check-right"), msg!("check-yours")].map(|label| page.text(PLAIN, &label));
        let expected = self.trial.expected.to_message();
        let style = if self.trial.is_right() { GOOD } else { BAD };
        let answers = [page.text(GOOD, &expected), page.text(style, &printed)];
        let (label_width, answer_width) = (widest(&labels) + 2, widest(&answers) + 2);
        for (label, answer, sum) in itertools::izip!(labels, answers, sums) {
            let (label, answer) = (label.padded(label_width), answer.padded(answer_width));
            match sum.map(|sum| page.text(PLAIN, &sum)) {
                // After a long answer, a sum's later lines begin under the answer.
                Some(sum) if label_width + answer_width < page.columns / 2 => {
                    page.hang(label.then(answer), sum);
                }
                sum => page.hang(label, answer.then(sum.unwrap_or_default())),
            }
        }
    }

    fn remarks(&self, page: &mut Page, explanation: Explanation) {
        let remark = match &self.proof {
            Proof::SameAnswer(faults) => {
                let others = (faults.len() > 1).then(|| msg!("check-with-the-others"));
                let divergence = explanation.divergence.filter(|_| self.step.is_none());
                let sentences = divergence.into_iter().chain(others).collect_vec();
                (!sentences.is_empty()).then(|| Message::list(sentences, " "))
            }
            Proof::Twins(trigger, count) => {
                Some(msg!(format!("check-twins-{}", trigger.mistake.id), count))
            }
            Proof::Rare => self.rule.map(|rule| msg!(format!("check-rare-{}", rule.0))),
            Proof::RightAnswer => Some(msg!("check-right-all-the-same")),
            Proof::Unproven => None,
        };
        let tolerated = self.is_tolerated().then(|| msg!("check-tolerated"));
        let printed = self.first_wrong_board().filter(|_| self.seen.is_none());
        let reached = self.step.as_ref().and_then(|step| step.remark.clone());
        for remark in [reached, remark, tolerated, printed].into_iter().flatten() {
            page.say(PLAIN, &remark);
        }
        for line in &explanation.legend {
            page.say(DIM, line);
        }
    }

    fn first_wrong_board(&self) -> Option<Message> {
        let log = self.log.as_ref()?;
        let (turn, board) = (log.difference.as_ref()?.turn, log.focus());
        let mut cells = board.differing().map(|cell| cell.to_message());
        let mut listed = cells.by_ref().take(MAX_LISTED_CELLS).collect_vec();
        listed.extend(cells.next().map(|_| '…'.to_message()));
        let key = format!("check-log-{}", self.trial.case.puzzle().info().turn_word);
        Some(msg!(key, turn, cells = Message::Joined(listed, " ")))
    }
}

fn tiles(case: &CaseRef) -> Grid<Tile> {
    Grid::from_fn(case.size(), |cell| case.tile(cell))
}

/// Such as "(4,3): 34 − 9 + 1 = 26".
fn sum((counted, terms): &(Message, Vec<i64>)) -> Option<Message> {
    let (first, rest) = terms.split_first().filter(|_| terms.len() <= MAX_TERMS)?;
    let signed = |&term: &i64| format!(" {} {}", if term < 0 { '−' } else { '+' }, term.abs());
    let total = (!rest.is_empty()).then(|| format!(" = {}", terms.iter().sum::<i64>()));
    let rest = joined(rest.iter().map(signed).chain(total), "");
    Some(Message::list(
        [counted, &format!("{first}{rest}").to_message()],
        ": ",
    ))
}
