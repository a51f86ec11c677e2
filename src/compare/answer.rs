//! Finds the final answer, if the log has one: the last line after the grids that holds only its
//! numbers.

use itertools::Itertools;

use super::expected::Expected;
use super::grids::{Grids, LogGrid};
use crate::puzzles::logs::GridClass;
use crate::text::joined;

const LABELS: &str = "answer ans result res output 정답 답 결과 #1";
/// The bytes that a label and a number can take. Most lines are rows, and are passed over for being
/// longer.
const MAX_LABEL_BYTES: usize = 16;
const MAX_NUMBER_BYTES: usize = 12;

/// The numbers that a program ends with. They may be negative, as a true answer never is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PrintedAnswer {
    pub(super) text: String,
    /// In the log, if it was found in one.
    pub(super) line: Option<u32>,
}

impl PrintedAnswer {
    pub(super) fn of_program(text: String) -> Self {
        Self { text, line: None }
    }
}

/// Also drops a last "grid" that is only the answer: on a board of one row the two can have the
/// same shape.
pub(super) fn find(log: &str, expected: &Expected, grids: &mut Grids) -> Option<PrintedAnswer> {
    let count = expected.answer.0.len();
    let lines = (1..).zip(log.lines());
    let mut lines = lines
        .filter(|(_, line)| numbers(line, count).is_some())
        .collect_vec();
    let (last_line, _) = *lines.last()?;
    grids.found.pop_if(|grid| {
        let is_true = [expected.start_hash, expected.end_hash()].contains(&grid.hash);
        [grid.line, grid.last_line] == [last_line; 2] && grid.class != GridClass::Board && !is_true
    });
    let found: &[LogGrid] = &grids.found;
    lines.retain(|&(line, _)| {
        let next = found.get(found.partition_point(|grid| grid.last_line < line));
        next.is_none_or(|grid| line < grid.line)
    });
    let end = found.last()?.last_line;
    let (line, text) = *lines.last().filter(|&&(line, _)| line > end)?;
    let text = joined(numbers(text, count)?, " ");

    // A bare number can be a label, such as the turn. An answer is one more than the labels account
    // for.
    let between = |from, to| {
        lines
            .iter()
            .filter(|&&(line, _)| from < line && line < to)
            .count()
    };
    let starts = grids
        .possible_boards()
        .map(|(_, grid)| grid.line)
        .collect_vec();
    let labels_per_board = match starts[..] {
        [.., before, last] => between(before, last),
        _ => 0,
    };
    let outside = between(0, *starts.first()?) + between(*starts.last()?, u32::MAX);
    let is_answer = outside > labels_per_board || text == expected.answer.to_string();
    log::debug!(
        "line {line} is taken for {}",
        if is_answer { "the answer" } else { "a label" }
    );
    let line = Some(line);
    is_answer.then_some(PrintedAnswer { text, line })
}

/// The line's numbers, if it is that many and nothing else but a label such as `answer:`.
fn numbers(line: &str, count: usize) -> Option<Vec<i64>> {
    if line.len() > MAX_LABEL_BYTES + MAX_NUMBER_BYTES * count {
        return None;
    }
    let words = line.split([' ', '\t', ':', '=']);
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let is_label = |word: &&str| {
        LABELS
            .split(' ')
            .any(|label| word.eq_ignore_ascii_case(label))
    };
    let has_other_label = words.next_if(is_label).is_none() && line.contains([':', '=']);
    if has_other_label || words.clone().take(count + 1).count() != count {
        return None;
    }
    words.map(|word| word.parse().ok()).collect()
}
