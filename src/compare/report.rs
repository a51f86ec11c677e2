//! A comparison in words, or as JSON.

use itertools::Itertools;
use serde_json::json;

use super::answer::PrintedAnswer;
use super::comparison::{Comparison, Difference, NoComparison, SeenFault, Verdict};
use crate::grid::Cell;
use crate::locale::{Locale, t};
use crate::puzzles::logs::{LogRules, Schedule, WrongBoard};
use crate::puzzles::mistakes::MistakeRef;
use crate::puzzles::{CaseRef, Moment, TurnWord};
use crate::report::style::{BAD, BOLD, DIM, GOOD, PLAIN, WARNING};
use crate::report::{Diff, Line, Page, TextBoard, text_label, widest};
use crate::view::{Message, msg};

/// How many wrong cells are explained, a line each. More seldom say anything new.
const MAX_EXPLAINED_CELLS: usize = 6;

const HOW_TO_PRINT: &str = r"
  Python  for row in board: print(*row)
  C++     for (int i = 0; i < N; i++) { for (int j = 0; j < M; j++) cout << board[i][j] << ' '; cout << '\n'; }
  Java    for (int i = 0; i < N; i++) System.out.println(java.util.Arrays.toString(board[i]));";

pub(crate) fn json(comparison: &Comparison) -> serde_json::Value {
    let mut object = json!({ "verdict": comparison.verdict.to_string() });
    if let (Verdict::Differs, Some(difference)) = (comparison.verdict, &comparison.difference) {
        let (board, rules) = (comparison.focus(), comparison.case.log_rules());
        object["turn"] = difference.turn.into();
        object["cells"] = board.differing().map(Cell::one_based).collect();
        if let Some((key, value)) = rules.and_then(|rules| rules.json_field(board.moment)) {
            object[key] = value.into();
        }
        object["line"] = board.line.unwrap_or(0).into();
    }
    if let Some(SeenFault { finding, .. }) = &comparison.finding {
        object["rule"] = finding.rule.0.into();
        object["source_line"] = finding.origin.as_ref().map(|origin| origin.line).into();
    }
    if let Some(error) = &comparison.crash {
        let line = error.place.as_ref().map(|place| place.line);
        object["error"] = json!({ "message": error.english(), "line": line });
    }
    if comparison.verdict != Verdict::Same {
        object["mistakes"] = comparison
            .mistakes
            .iter()
            .map(|mistake| mistake.id)
            .collect();
    }
    object["matched"] = comparison.matched.into();
    object["set_aside"] = comparison.set_aside.into();
    object
}

/// The whole report, with colour codes.
pub(crate) fn text(comparison: &Comparison, mut page: Page) -> String {
    if let Some(writer) = Writer::of(comparison) {
        writer.write(&mut page);
    }
    page.to_string()
}

/// The verdict in one sentence.
pub(crate) fn headline(comparison: &Comparison) -> Option<Message> {
    Some(Writer::of(comparison)?.headline())
}

/// Says why the log of that name could not be compared, and how to print boards.
pub(crate) fn no_comparison(
    case: &CaseRef,
    why: NoComparison,
    name: &str,
    locale: Locale,
) -> String {
    let info = case.puzzle().info();
    let NoComparison::NoBoard { set_aside: count } = why else {
        let puzzle = msg!(format!("puzzle-{}", info.id));
        return t!(locale, "compare-unsupported", puzzle);
    };
    let mut lines = vec![msg!("compare-no-board", name, size = case.size())];
    lines.extend((count > 0).then(|| msg!("compare-only-other-grids", count)));
    lines.push(msg!(format!("compare-print-{}", info.turn_word)));
    locale.say(&Message::Joined(lines, "\n")) + HOW_TO_PRINT
}

struct Writer<'a> {
    comparison: &'a Comparison,
    rules: &'a dyn LogRules,
    turn_word: TurnWord,
}

impl<'a> Writer<'a> {
    fn of(comparison: &'a Comparison) -> Option<Self> {
        Some(Self {
            comparison,
            rules: comparison.case.log_rules()?,
            turn_word: comparison.case.puzzle().info().turn_word,
        })
    }

    fn write(&self, page: &mut Page) {
        let Comparison {
            verdict,
            difference,
            mistakes,
            ..
        } = self.comparison;
        let (style, sign) = match verdict {
            Verdict::Same => (GOOD, "✓ "),
            _ => (BAD, "✗ "),
        };
        page.hang(Line::of(style, sign), page.text(style, &self.headline()));
        if let Some(SeenFault { finding, source }) = &self.comparison.finding {
            page.gap();
            page.indent(BOLD, &finding.sentence);
            if let Some(source) = source {
                let place = Line::of(DIM, format!("  {source}  "));
                page.hang(place, Line::of(PLAIN, &source.code));
            }
        }
        match difference {
            Some(difference) => self.wrong_board(page, difference),
            None => page.indent(PLAIN, &self.closing()),
        }
        if !mistakes.is_empty() {
            page.gap();
            page.say(BOLD, &msg!("compare-mistakes", count = mistakes.len()));
        }
        let row = |mistake: &MistakeRef| {
            (
                Line::of(WARNING, mistake.id),
                page.text(PLAIN, &mistake.summary()),
            )
        };
        page.table(mistakes.iter().map(row).collect());
        page.gap();
        page.say(DIM, &self.tally());
    }

    fn headline(&self) -> Message {
        let (comparison, board) = (self.comparison, self.comparison.focus());
        // The moment is given no more finely than the program prints.
        let when = match board
            .moment
            .turn()
            .filter(|_| comparison.schedule == Some(Schedule::TURN))
        {
            Some(turn) => msg!(format!("compare-at-{}", self.turn_word), turn),
            None => self.describe(board.moment),
        };
        match comparison.verdict {
            Verdict::Same if comparison.schedule.is_none() => msg!("compare-recorded-same"),
            Verdict::StopsEarly if comparison.schedule.is_none() => {
                msg!("compare-recorded-stops", when)
            }
            Verdict::Same => msg!("compare-same", count = comparison.matched),
            Verdict::Differs => msg!("compare-differs", when, count = board.differing().count()),
            Verdict::StopsEarly => msg!("compare-stops-early", when),
            Verdict::RunsOn => msg!("compare-runs-on"),
            Verdict::WrongAnswer if comparison.printed_answer.is_none() => {
                msg!("compare-no-answer")
            }
            Verdict::WrongAnswer => msg!("compare-wrong-answer"),
        }
    }

    fn describe(&self, moment: Moment) -> Message {
        match moment {
            Moment::Start => msg!("compare-at-start"),
            Moment::Step { turn, part, wave } => self.rules.describe_step(turn, part, wave),
            Moment::End => msg!("compare-at-end"),
        }
    }

    /// The two boards, the first wrong cells, and what the true game did since the last right
    /// board.
    fn wrong_board(&self, page: &mut Page, difference: &Difference) {
        let (comparison, size) = (self.comparison, self.comparison.case.size());
        let (board, mut true_board) = (comparison.focus(), comparison.focus());
        true_board.cells = &difference.true_cells;
        let (printed, expected) = (board.tiles(), true_board.tiles());
        let titles = [
            (board.line).map_or(msg!("compare-recorded-yours"), |line| {
                msg!("compare-yours", line)
            }),
            msg!("compare-true"),
        ];
        let boards = [
            TextBoard::new(size, &printed),
            TextBoard::new(size, &expected),
        ];
        let cells = &board.differing().collect_vec();
        page.gap();
        Diff {
            titles,
            boards,
            cells,
        }
        .draw(page);
        page.gap();

        let Some(explanation) = self.rules.explain_board(&WrongBoard {
            since: difference.since,
            moment: board.moment,
            cells: &cells
                .iter()
                .map(|&cell| (cell, board.value(cell)))
                .collect_vec(),
            turns: comparison.turns,
        }) else {
            return;
        };
        let row = |&cell: &Cell| {
            let [yours, right] =
                [printed(cell), expected(cell)].map(|tile| text_label(&tile).to_string());
            let values = msg!("compare-cell", cell, yours, right);
            let cause = (explanation.cause)(cell).map(|cause| page.text(DIM, &cause));
            (page.text(PLAIN, &values), cause.unwrap_or_default())
        };
        page.table(cells.iter().take(MAX_EXPLAINED_CELLS).map(row).collect());
        if let count @ 1.. = cells.len().saturating_sub(MAX_EXPLAINED_CELLS) {
            page.indent(DIM, &msg!("compare-more-cells", count));
        }
        page.gap();
        if let Some(turn) = board
            .moment
            .turn()
            .filter(|_| !explanation.steps.is_empty())
        {
            page.say(
                BOLD,
                &msg!(format!("compare-steps-{}", self.turn_word), turn),
            );
        }
        steps(page, &explanation.steps);
        if board.moment == Moment::End {
            page.indent(PLAIN, &self.closing());
            if comparison.verdict == Verdict::Differs {
                page.indent(PLAIN, &msg!("compare-print-more"));
            }
        }
        if let Some(when) = difference.equals.map(|moment| self.describe(moment)) {
            page.indent(PLAIN, &msg!("compare-equals", when));
        }
    }

    /// How the true game goes on or ends, and the two answers.
    fn closing(&self) -> Message {
        let (comparison, mut sentences) = (self.comparison, Vec::new());
        let (right, count) = (comparison.true_answer.to_string(), comparison.turns);
        if comparison.verdict == Verdict::StopsEarly {
            sentences.push(msg!(format!("compare-length-{}", self.turn_word), count));
        } else if comparison.lacks_last {
            sentences.push(msg!("compare-lacks-last"));
        }
        sentences.push(match &comparison.printed_answer {
            None if comparison.schedule.is_none() => msg!("compare-recorded-no-answer", right),
            None => msg!("compare-answer-absent", right),
            Some(answer) if answer.text == right => msg!("compare-answer-right", right),
            Some(PrintedAnswer { text, line }) => match line {
                Some(line) => msg!("compare-answer-wrong", yours = text, line, right),
                None => msg!("compare-recorded-answer", yours = text, right),
            },
        });
        if comparison.verdict == Verdict::WrongAnswer {
            let puzzle = comparison.case.puzzle().id();
            sentences.push(msg!(format!("compare-answer-is-{puzzle}")));
        }
        Message::Joined(sentences, " ")
    }

    /// How many boards matched, and when the program was taken to print.
    fn tally(&self) -> Message {
        let (comparison, Some(schedule)) = (self.comparison, self.comparison.schedule) else {
            let key = format!("compare-recorded-{}", self.turn_word);
            return msg!(key, count = self.comparison.matched);
        };
        let mut points = self.rules.describe_points(schedule);
        if schedule.overlaps(Schedule::TURN) {
            points.push(msg!(format!("compare-point-{}", self.turn_word)));
        } else if points.is_empty() {
            points.push(msg!("compare-point-end"));
        }
        let (matched, aside) = (comparison.matched, comparison.set_aside);
        let (boards, points) = (comparison.boards().len(), Message::Joined(points, ", "));
        let counts = msg!("compare-tally", matched, boards, aside);
        Message::list([counts, msg!("compare-schedule", points)], " ")
    }
}

/// A paragraph for each step that has something to say, beside its name.
fn steps(page: &mut Page, steps: &[(Option<Message>, Vec<Message>)]) {
    let name = |name: &Message| Line::of(PLAIN, "  ").then(page.text(BOLD, name));
    let names = steps
        .iter()
        .map(|step| step.0.as_ref().map(name).unwrap_or_default());
    let names = names.collect_vec();
    let width = widest(&names) + 2;
    for (name, (_, sentences)) in names.into_iter().zip(steps) {
        // A sentence that ends in symbols, such as a path's arrows, has no full stop of its own.
        let closed = |sentence| format!("{}.", page.locale.say(sentence).trim_end_matches('.'));
        if !sentences.is_empty() {
            let text = sentences.iter().map(closed).join(" ");
            page.hang(name.padded(width), Line::of(PLAIN, text));
        }
    }
}
