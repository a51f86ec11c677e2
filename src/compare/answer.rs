//! Finds the final answer, if the log has one.

use super::grids::{Found, Grids};
use super::likeness::Look;
use super::truth::Truth;
use crate::text::joined;

const LABELS: [&str; 9] = [
    "answer", "ans", "result", "res", "output", "정답", "답", "결과", "#1",
];

/// The numbers that a program ends with. They may be negative, as a true answer never is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub(crate) text: String,
    pub(crate) line: usize,
}

/// Also drops a last "grid" that is only the answer: on a board of one row the two can have the same shape.
pub(super) fn find(log: &str, truth: &Truth, grids: &mut Grids) -> Option<Printed> {
    let count = truth.answer.0.len();
    let mut lines: Vec<(u32, &str)> = (1..)
        .zip(log.lines())
        .filter(|(_, line)| numbers(line, count).is_some())
        .collect();
    let (last_line, _) = *lines.last()?;
    let is_answer = |grid: &mut Found| {
        let is_true = grid.print == truth.end_print() || grid.print == truth.start_print;
        grid.line == last_line
            && grid.last_line == last_line
            && grid.look != Look::Board
            && !is_true
    };
    grids.found.pop_if(is_answer);

    let in_grid = |line: u32| {
        let grid = grids
            .found
            .get(grids.found.partition_point(|grid| grid.last_line < line));
        grid.is_some_and(|grid| grid.line <= line)
    };
    lines.retain(|&(line, _)| !in_grid(line));
    let mut boards = grids
        .found
        .iter()
        .filter(|grid| grid.look >= Look::Doubtful);
    let last = boards.next_back()?;
    let end = grids.found.last()?.last_line;
    let (line, text) = *lines.last().filter(|&&(line, _)| line > end)?;
    let printed = Printed {
        text: joined(numbers(text, count)?, " "),
        line: line as usize,
    };

    // A bare number can be a label. Then one more than the turns account for is needed.
    let between = |from, to| {
        lines
            .iter()
            .filter(|&&(line, _)| from < line && line < to)
            .count()
    };
    let starts: Vec<u32> = boards.chain([last]).map(|grid| grid.line).collect();
    let each_turn = if let [.., before, last] = starts[..] {
        between(before, last)
    } else {
        0
    };
    let is_label = between(0, starts[0]) + between(last.line, u32::MAX) <= each_turn;
    (!is_label || printed.text == truth.answer.to_string()).then_some(printed)
}

/// The line's numbers, if it is that many and nothing else but a label such as `answer:`.
fn numbers(line: &str, count: usize) -> Option<Vec<i64>> {
    // Most lines are rows, and far too long.
    if line.len() > 16 + 12 * count {
        return None;
    }
    let mut words = line
        .split([' ', '\t', ':', '='])
        .filter(|word| !word.is_empty())
        .peekable();
    let labelled = words
        .next_if(|word| LABELS.iter().any(|label| word.eq_ignore_ascii_case(label)))
        .is_some();
    if !labelled && line.contains([':', '=']) || words.clone().take(count + 1).count() != count {
        return None;
    }
    words.map(|word| word.parse().ok()).collect()
}
