//! The program under test, and what its output means.

use std::time::Duration;

use crate::puzzle::{Answer, Puzzle};
use crate::runner::{self, Build, Keep, Options, Program, Run, Termination};
use crate::text::{clip, joined, printable};

const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Printed(Answer),
    /// It finished, and its last line, which may be empty, is not an answer.
    Garbled(String),
    Crashed(runner::RuntimeError),
    /// It was still running after this long.
    Stalled(Duration),
    Flooded,
}

/// What the judge would reject in an output, though the answer can be read from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Extra {
    /// The first line of an output that holds more than the answer.
    Text(String),
    /// An output that holds only the answer's numbers, but not as one line with spaces between them.
    Form(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub(crate) outcome: Outcome,
    pub(crate) extra: Option<Extra>,
    /// Either stream has as many lines as the board has rows, or a long one, so it may show boards.
    pub(crate) chatty: bool,
    pub(crate) undefined: Option<runner::RuntimeError>,
    pub(crate) elapsed: Duration,
}

/// Anything that answers puzzles: the user's program, or in tests the model.
pub(super) trait Subject: Sync {
    fn reply(&self, puzzle: &Puzzle, limit: Duration, build: Build)
    -> Result<Reply, runner::Error>;
}

impl Subject for Program {
    fn reply(
        &self,
        puzzle: &Puzzle,
        limit: Duration,
        build: Build,
    ) -> Result<Reply, runner::Error> {
        reply_after(self, "", puzzle, limit, build)
    }
}

/// Gives the program a puzzle with some text before it.
pub(super) fn reply_after(
    program: &Program,
    lead: &str,
    puzzle: &Puzzle,
    limit: Duration,
    build: Build,
) -> Result<Reply, runner::Error> {
    let options = Options {
        limit,
        build,
        keep: Keep::Tail,
    };
    let Run {
        termination,
        stdout,
        stderr,
        elapsed,
        undefined,
    } = program.run(format!("{lead}{puzzle}").as_bytes(), options)?;
    let numbers = match puzzle {
        Puzzle::Turret(_) => 1,
        Puzzle::Expansion(puzzle) => puzzle.speeds().len(),
    };
    let (outcome, extra) = match termination {
        Termination::Finished => read_output(&stdout.text(), numbers, || puzzle.clone().solve()),
        Termination::Crashed(fault) => (Outcome::Crashed(fault), None),
        Termination::TimedOut => (Outcome::Stalled(limit), None),
        Termination::Flooded => (Outcome::Flooded, None),
    };
    let chatty = stdout.bytes.len().max(stderr.bytes.len()) > puzzle.size().area();
    Ok(Reply {
        outcome,
        extra,
        chatty,
        undefined,
        elapsed,
    })
}

/// The answer is the last words printed, so that debug text or a label before it hides nothing.
/// Only the `right` answer can say where numbers that run together divide.
fn read_output(
    text: &str,
    numbers: usize,
    right: impl FnOnce() -> Answer,
) -> (Outcome, Option<Extra>) {
    let text = text.trim_start_matches('\u{feff}').trim();
    let quote =
        |line: Option<&str>| clip(&printable(line.unwrap_or_default().trim()), LONGEST_QUOTE);
    let last_line = text.lines().next_back();
    let on_last_line: Vec<&str> = last_line.unwrap_or_default().split_whitespace().collect();
    let too_many =
        on_last_line.len() > numbers && on_last_line.iter().all(|word| word.parse::<i64>().is_ok());
    let words = text
        .rsplit(|c: char| c.is_whitespace() || "=:,[]()".contains(c))
        .filter(|word| !word.is_empty());
    let answer: Option<Vec<u64>> = words.take(numbers).map(|word| word.parse().ok()).collect();
    let runs: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || ",;|/[](){}'\"".contains(c))
        .filter(|run| !run.is_empty())
        .collect();
    let is_only_numbers = runs.len() <= numbers
        && runs
            .iter()
            .all(|run| run.bytes().all(|byte| byte.is_ascii_digit()));
    let form = || Extra::Form(quote(Some(&joined(text.lines().map(str::trim), "\\n"))));
    if let Some(mut answer) = answer.filter(|answer| answer.len() == numbers && !too_many) {
        answer.reverse();
        let bare =
            last_line == Some(text) && on_last_line.iter().all(|word| word.parse::<u64>().is_ok());
        let extra = || {
            if is_only_numbers {
                form()
            } else {
                Extra::Text(quote(text.lines().next()))
            }
        };
        return (Outcome::Printed(Answer(answer)), (!bare).then(extra));
    }
    let is_meant =
        |right: &Answer| joined(&runs, " ") == right.to_string() || runs == [joined(&right.0, "")];
    match is_only_numbers.then(right).filter(is_meant) {
        Some(right) => (Outcome::Printed(right), Some(form())),
        None => (Outcome::Garbled(quote(last_line)), None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_output(text: &str, numbers: usize) -> (Outcome, Option<Extra>) {
        super::read_output(text, numbers, || Answer(vec![3, 2]))
    }

    fn printed(numbers: &[u64], extra: Option<&str>) -> (Outcome, Option<Extra>) {
        (
            Outcome::Printed(Answer(numbers.to_vec())),
            extra.map(|line| Extra::Text(line.to_owned())),
        )
    }

    #[test]
    fn white_space_around_an_answer_does_not_matter() {
        for text in ["3 2", "3 2 \r\n\r\n", "\u{feff}3  2\n"] {
            assert_eq!(read_output(text, 2), printed(&[3, 2], None), "{text:?}");
        }
    }

    #[test]
    fn text_before_an_answer_is_extra() {
        assert_eq!(
            read_output("turn 1\r\n0 9 0\r\n17\r\n", 1),
            printed(&[17], Some("turn 1"))
        );
        assert_eq!(read_output("#1 17", 1), printed(&[17], Some("#1 17")));
        assert_eq!(read_output("ans=17", 1), printed(&[17], Some("ans=17")));
        assert_eq!(read_output("5\n17", 1), printed(&[17], Some("5")));
    }

    #[test]
    fn the_right_numbers_in_another_form_are_read() {
        for text in ["[3, 2]", "32", "3,2", "3\n2", "['3', '2']"] {
            let form = Extra::Form(text.replace('\n', "\\n"));
            assert_eq!(
                read_output(text, 2),
                (Outcome::Printed(Answer(vec![3, 2])), Some(form))
            );
        }
    }

    #[test]
    fn anything_else_is_quoted_as_plain_text() {
        for (text, quoted) in [
            ("", ""),
            ("0 3 2", "0 3 2"),
            ("3", "3"),
            ("23", "23"),
            ("-32", "-32"),
            ("3 2.0", "3 2.0"),
            ("\x1b[2J", "\u{fffd}[2J"),
        ] {
            assert_eq!(read_output(text, 2).0, Outcome::Garbled(quoted.to_owned()));
        }
    }
}
