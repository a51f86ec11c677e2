//! A comparison in words, or as JSON.

mod story;

use serde_json::json;

use super::truth::Schedule;
use super::{Comparison, Difference, NoBoard, Value, Verdict};
use crate::grid::Cell;
use crate::locale::{Locale, t};
use crate::moment::Moment;
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::CaseRef;
use crate::report::style::{BAD, BOLD, DIM, GOOD, PLAIN, WARNING};
use crate::report::{Diff, Line, Page, TextBoard};
use crate::text::pad;
use crate::view::msg;

pub(crate) fn json(comparison: &Comparison) -> serde_json::Value {
    let mut object = json!({ "verdict": comparison.verdict.id() });
    if let Some(difference) = comparison
        .difference
        .as_ref()
        .filter(|_| comparison.verdict == Verdict::Differs)
    {
        let board = comparison.focus();
        object["turn"] = difference.turn.into();
        object["cells"] = json!(board.differing().map(Cell::one_based).collect::<Vec<_>>());
        if let Moment::Phase { phase, .. } = board.due {
            object["phase"] = phase.id().into();
        }
        object["line"] = board.line.into();
    }
    if comparison.verdict != Verdict::Same {
        object["mistakes"] = comparison
            .mistakes
            .iter()
            .map(|mistake| mistake.id())
            .collect();
    }
    object["matched"] = comparison.matched.into();
    object["set_aside"] = comparison.set_aside.into();
    object
}

/// The whole report, with colour codes, fitted to that many columns.
pub(crate) fn text(
    case: &CaseRef,
    comparison: &Comparison,
    locale: Locale,
    columns: usize,
) -> String {
    let mut page = Page::new(locale, columns);
    let Some(puzzle) = &Puzzle::of(case) else {
        return String::new();
    };
    let (style, sign) = match comparison.verdict {
        Verdict::Same => (GOOD, "✓ "),
        _ => (BAD, "✗ "),
    };
    page.hang(
        Line::of(style, sign),
        Line::of(style, headline(comparison, locale)),
    );
    if let Some(difference) = &comparison.difference {
        page.gap();
        side_by_side(&mut page, comparison, difference);
        story::tell(&mut page, puzzle, comparison, difference);
    } else {
        say(&mut page, &closing(puzzle, comparison, locale));
    }
    name_mistakes(&mut page, comparison);
    page.gap();
    page.hang(Line::default(), Line::of(DIM, tally(comparison, locale)));
    page.to_string()
}

fn side_by_side(page: &mut Page, comparison: &Comparison, difference: &Difference) {
    let (size, board) = (comparison.size, comparison.focus());
    let printed = board.tiles();
    let expected = |cell: Cell| {
        let code = difference.expected[cell.row * size.cols + cell.col];
        Value::new(comparison.kind, code).tile(1)
    };
    let boards = [
        (
            msg!("compare-yours", line = board.line),
            TextBoard::new(size, &printed),
        ),
        (msg!("compare-true"), TextBoard::new(size, &expected)),
    ];
    let cells = &board.differing().collect::<Vec<_>>();
    Diff { boards, cells }.draw(page);
}

/// Says what was looked for, and how to print it.
pub(crate) fn no_board(case: &CaseRef, missing: NoBoard, name: &str, locale: Locale) -> String {
    let size = case.size();
    let mut lines = vec![t!(locale, "compare-no-board", name = name, size = size)];
    if missing.set_aside > 0 {
        lines.push(t!(
            locale,
            "compare-only-other-grids",
            count = missing.set_aside
        ));
    }
    lines.push(t!(locale, format!("compare-print-{}", case.puzzle().id())));
    let (rows, cols) = ("for (int i = 0; i < N; i++)", "for (int j = 0; j < M; j++)");
    lines.extend([
        "  Python  for row in board: print(*row)".to_owned(),
        format!("  C++     {rows} {{ {cols} cout << board[i][j] << ' '; cout << '\\n'; }}"),
        format!("  Java    {rows} System.out.println(java.util.Arrays.toString(board[i]));"),
    ]);
    lines.join("\n")
}

fn heading(page: &mut Page, text: &str) {
    page.gap();
    page.hang(Line::default(), Line::of(BOLD, text));
}

fn say(page: &mut Page, text: &str) {
    page.hang(Line::of(PLAIN, "  "), Line::of(PLAIN, text));
}

fn headline(comparison: &Comparison, locale: Locale) -> String {
    let board = comparison.focus();
    let when = when(comparison, board.due, locale);
    match comparison.verdict {
        Verdict::Same => t!(locale, "compare-same", count = comparison.matched),
        Verdict::Differs => t!(
            locale,
            "compare-differs",
            when = when,
            count = board.differing().count()
        ),
        Verdict::StopsEarly => t!(locale, "compare-stops-early", when = when),
        Verdict::RunsOn => t!(locale, "compare-runs-on"),
        Verdict::WrongAnswer if comparison.their_answer.is_none() => {
            t!(locale, "compare-no-answer")
        }
        Verdict::WrongAnswer => t!(locale, "compare-wrong-answer"),
    }
}

/// A moment, no more finely than the program prints.
fn when(comparison: &Comparison, moment: Moment, locale: Locale) -> String {
    match moment {
        Moment::Phase { turn, .. } if comparison.schedule == Schedule::TURN => {
            t!(locale, "compare-at-turn", turn = turn)
        }
        Moment::Move { round, .. } if comparison.schedule == Schedule::TURN => {
            t!(locale, "compare-at-round", round = round)
        }
        _ => exactly_when(moment, locale),
    }
}

fn exactly_when(moment: Moment, locale: Locale) -> String {
    match moment {
        Moment::Start => t!(locale, "compare-at-start"),
        Moment::Phase { turn, phase } => {
            t!(locale, "compare-at-phase", turn = turn, phase = phase.id())
        }
        Moment::Move { round, player } => {
            t!(locale, "compare-at-move", round = round, player = player)
        }
        Moment::Wave {
            round,
            player,
            wave,
        } => {
            t!(
                locale,
                "compare-at-wave",
                round = round,
                player = player,
                wave = wave
            )
        }
        Moment::End => t!(locale, "compare-at-end"),
    }
}

/// How the true game goes on or ends, and the two answers.
fn closing(puzzle: &Puzzle, comparison: &Comparison, locale: Locale) -> String {
    let mut sentences = Vec::new();
    if comparison.verdict == Verdict::StopsEarly {
        sentences.push(t!(
            locale,
            format!("compare-length-{}", puzzle.kind().id()),
            count = comparison.turns
        ));
    } else if comparison.lacks_last {
        sentences.push(t!(locale, "compare-lacks-last"));
    }
    let ours = &comparison.true_answer;
    sentences.push(match &comparison.their_answer {
        None => t!(locale, "compare-answer-absent", ours = ours),
        Some(theirs) if theirs.text == ours.to_string() => {
            t!(locale, "compare-answer-right", ours = ours)
        }
        Some(theirs) => t!(
            locale,
            "compare-answer-wrong",
            theirs = theirs.text,
            line = theirs.line,
            ours = ours
        ),
    });
    if comparison.verdict == Verdict::WrongAnswer {
        sentences.push(t!(
            locale,
            format!("compare-answer-is-{}", puzzle.kind().id())
        ));
    }
    sentences.join(" ")
}

fn name_mistakes(page: &mut Page, comparison: &Comparison) {
    let (locale, mistakes) = (page.locale, &comparison.mistakes);
    if mistakes.is_empty() {
        return;
    }
    heading(
        page,
        &t!(locale, "compare-mistakes", count = mistakes.len()),
    );
    let widest = mistakes
        .iter()
        .map(|mistake| mistake.id().len())
        .max()
        .unwrap_or(0);
    for mistake in mistakes {
        let label = format!("  {}  ", pad(mistake.id(), widest));
        page.hang(
            Line::of(WARNING, label),
            Line::of(PLAIN, mistake.words(locale)),
        );
    }
}

fn tally(comparison: &Comparison, locale: Locale) -> String {
    let (schedule, kind) = (comparison.schedule, comparison.kind);
    let points = [
        (Schedule::BOOST, "boost"),
        (Schedule::LASER, "laser"),
        (Schedule::BOMB, "bomb"),
        (Schedule::WAVE, "wave"),
        (Schedule::MOVE, "move"),
        (
            Schedule::TURN,
            if kind == Kind::Turret {
                "turn"
            } else {
                "round"
            },
        ),
    ];
    let mut ids: Vec<&str> = points
        .into_iter()
        .filter(|&(point, _)| schedule.meets(point))
        .map(|(_, id)| id)
        .collect();
    if let Some(at) = ids.windows(2).position(|pair| pair == ["laser", "bomb"]) {
        ids.splice(at..at + 2, ["attack"]);
    }
    let points: Vec<String> = ids
        .iter()
        .map(|id| t!(locale, format!("compare-point-{id}")))
        .collect();
    let points = if points.is_empty() {
        t!(locale, "compare-point-end")
    } else {
        points.join(", ")
    };
    let (matched, boards) = (comparison.matched, comparison.entries.len());
    let counts = t!(
        locale,
        "compare-tally",
        matched = matched,
        boards = boards,
        aside = comparison.set_aside
    );
    format!(
        "{counts} {}",
        t!(locale, "compare-schedule", points = points)
    )
}
