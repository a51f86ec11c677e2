//! The program under test, and what its output means.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use crate::puzzles::{Answer, CaseRef};
use crate::runner::{Build, Error, Keep, Options, Program, Run, RuntimeError, Termination};
use crate::text::{clip, joined, printable};

/// A quoted line of output leaves room for the words around it.
const MAX_QUOTE_COLUMNS: usize = 60;
/// Past a failed assertion a program may hang, so it gets little longer than it took to get there.
const UNCHECKED_MARGIN: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Behaviour {
    Printed(Answer),
    /// It finished, and its last line, which may be empty, is not an answer.
    NoAnswer(String),
    Crashed(RuntimeError),
    /// It was still running after this long.
    TimedOut(Duration),
    Flooded,
}

/// What the judge would reject in an output, though the answer can be read from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ExtraOutput {
    /// The first line of an output that holds more than the answer.
    Text(String),
    /// An output that holds only the answer's numbers, but not as one line with spaces between
    /// them.
    Form(String),
}

/// What the program did with one case.
#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub(super) behaviour: Behaviour,
    pub(super) extra: Option<ExtraOutput>,
    /// One of its streams has more bytes than the board has cells.
    pub(super) may_hold_boards: bool,
    pub(super) undefined: Option<RuntimeError>,
    pub(super) elapsed: Duration,
    /// To hold a recording against.
    pub(super) run: Option<Arc<Run>>,
}

impl Reply {
    /// What the program said as it crashed, or else what the sanitizer said.
    pub(super) fn error(&self) -> Option<&RuntimeError> {
        match &self.behaviour {
            Behaviour::Crashed(error) => Some(error),
            _ => self.undefined.as_ref(),
        }
    }
}

/// Anything that answers cases: the user's program, or in tests the model.
pub(super) trait Solution: Sync {
    fn reply(&self, case: &CaseRef, limit: Duration, build: Build) -> Result<Reply, Error>;
}

impl Solution for Program {
    fn reply(&self, case: &CaseRef, limit: Duration, build: Build) -> Result<Reply, Error> {
        reply_to(self, "", case, Options::new(limit, build, Keep::Tail))
    }
}

/// Gives the program a case with some text before it.
pub(super) fn reply_to(
    program: &Program,
    prefix: &str,
    case: &CaseRef,
    options: Options,
) -> Result<Reply, Error> {
    let input = format!("{prefix}{case}");
    let reply = run_once(program, &input, case, options)?;
    let has_checks = options.build == Build::Checked && program.has_checked_build();
    match &reply.behaviour {
        // The judge's build has no assertions. If it answers rightly, the error is only a warning.
        Behaviour::Crashed(error) if has_checks && error.is_message() => {
            let limit = options.limit.min(reply.elapsed * 2 + UNCHECKED_MARGIN);
            let options = Options::new(limit, Build::Plain, options.keep);
            let plain = run_once(program, &input, case, options)?;
            if plain.behaviour != Behaviour::Printed(case.clone().solve()) {
                return Ok(reply);
            }
            let undefined = Some(error.clone());
            Ok(Reply { undefined, ..plain })
        }
        _ => Ok(reply),
    }
}

fn run_once(
    program: &Program,
    input: &str,
    case: &CaseRef,
    options: Options,
) -> Result<Reply, Error> {
    let run = program.run(input.as_bytes(), options)?;
    let (length, right) = (case.answer_length(), || case.clone().solve());
    let (behaviour, extra) = match run.termination.clone() {
        Termination::Finished => read_output(&run.stdout.text(), length, right),
        Termination::Crashed(error) => (Behaviour::Crashed(error), None),
        Termination::TimedOut => (Behaviour::TimedOut(options.limit), None),
        Termination::Flooded => (Behaviour::Flooded, None),
    };
    Ok(Reply {
        behaviour,
        extra,
        may_hold_boards: run.stdout.bytes.len().max(run.stderr.bytes.len()) > case.size().area(),
        undefined: run.undefined.clone(),
        elapsed: run.elapsed,
        run: Some(Arc::new(run)),
    })
}

/// The answer is the last `length` words, so that debug text or a label before it hides nothing.
/// Where numbers run together, as in `32` for `3 2`, only the `right` answer can say where they
/// divide.
fn read_output(
    text: &str,
    length: usize,
    right: impl FnOnce() -> Answer,
) -> (Behaviour, Option<ExtraOutput>) {
    let text = text.trim_start_matches('\u{feff}').trim();
    let quote = |line: &str| clip(&printable(line.trim()), MAX_QUOTE_COLUMNS);
    let words = |separators: &'static str| {
        let words = text.split(move |c: char| c.is_whitespace() || separators.contains(c));
        words.filter(|word| !word.is_empty())
    };
    let last_line = text.lines().next_back().unwrap_or_default();
    let last_words = last_line.split_whitespace().collect_vec();
    let ends_in_numbers = last_words.iter().all(|word| word.parse::<i64>().is_ok());
    let has_too_many = ends_in_numbers && last_words.len() > length;
    let numbers = words("=:,[]()")
        .rev()
        .take(length)
        .map_while(|word| word.parse().ok());
    let numbers: Vec<u64> = numbers.collect();

    let items = words(",;|/[](){}'\"").take(length + 1).collect_vec();
    let is_digits = |item: &&str| item.bytes().all(|byte| byte.is_ascii_digit());
    // An empty list on a line of its own is debug text.
    let has_number =
        |line: &str| line.trim().is_empty() || line.contains(|c: char| c.is_ascii_digit());
    let is_only_numbers =
        items.len() <= length && items.iter().all(is_digits) && text.lines().all(has_number);
    let form = || ExtraOutput::Form(quote(&joined(text.lines().map(str::trim), "\\n")));
    if numbers.len() == length && !has_too_many {
        let is_bare =
            last_line == text && last_words.iter().all(|word| word.parse::<u64>().is_ok());
        let extra = match text.lines().next() {
            _ if is_bare => None,
            _ if is_only_numbers => Some(form()),
            first_line => first_line.map(quote).map(ExtraOutput::Text),
        };
        let answer = Answer(numbers.into_iter().rev().collect());
        return (Behaviour::Printed(answer), extra);
    }
    let is_meant = |right: &Answer| {
        [" ", ""]
            .map(|gap| joined(&right.0, gap))
            .contains(&items.join(" "))
    };
    if let Some(right) = is_only_numbers.then(right).filter(is_meant) {
        return (Behaviour::Printed(right), Some(form()));
    }
    let has_text = !ends_in_numbers && last_line != text;
    let extra = text.lines().next().filter(|_| has_text).map(quote);
    (
        Behaviour::NoAnswer(quote(last_line)),
        extra.map(ExtraOutput::Text),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_output(text: &str, numbers: usize) -> (Behaviour, Option<ExtraOutput>) {
        super::read_output(text, numbers, || Answer(vec![3, 2]))
    }

    fn printed(numbers: &[u64], extra: Option<&str>) -> (Behaviour, Option<ExtraOutput>) {
        (
            Behaviour::Printed(Answer(numbers.to_vec())),
            extra.map(|line| ExtraOutput::Text(line.to_owned())),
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
        assert_eq!(read_output("[]\n17", 1), printed(&[17], Some("[]")));
        let extra = read_output("turn 1\n17\n{}", 1).1;
        assert_eq!(extra, Some(ExtraOutput::Text("turn 1".to_owned())));
    }

    #[test]
    fn the_right_numbers_in_another_form_are_read() {
        for text in ["[3, 2]", "32", "3,2", "3\n2", "['3', '2']"] {
            let form = ExtraOutput::Form(text.replace('\n', "\\n"));
            assert_eq!(
                read_output(text, 2),
                (Behaviour::Printed(Answer(vec![3, 2])), Some(form))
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
            assert_eq!(
                read_output(text, 2).0,
                Behaviour::NoAnswer(quoted.to_owned())
            );
        }
    }
}
