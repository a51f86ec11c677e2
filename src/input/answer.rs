//! The answer that someone saved under a case.
//!
//! Numbers alone on their line count, and so do numbers after a word for "answer". Numbers among other words do not,
//! because a wrong guess would call a right file stale.

use unicode_normalization::UnicodeNormalization;

use super::document::FileCase;
use crate::puzzles::{self, Answer};
use crate::syntax::{Cells, Header, Line, Lines, Number, ends_in_case_word, split_prefix, words};

const ANSWER_WORDS: &str = "답 정답 답안 출력 예제출력 출력값 결과 기댓값 기대값 answer ans output out expected expect result correct \
    答案 输出 輸出 出力 答え 正解 ответ вывод salida respuesta sortie ausgabe";
const WRONG_WORDS: &str =
    "내 내답 내출력 제 나의 오답 틀린 실제 my mine your wrong got actual received";
const SAMPLE_WORDS: &str = "예제 예시 sample example";
/// How many lines of headings may stand between a board and its answer.
const MAX_HEADINGS: usize = 3;
/// Longer lines are prose or code.
const MAX_LINE_BYTES: usize = 400;
/// A label is its last few words, as in `my wrong answer`.
const MAX_LABEL_WORDS: usize = 3;
/// No answer has this many numbers, so a longer row is not read to its end.
const MAX_NUMBERS: usize = 11;

/// What the words before some numbers say of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    Answer,
    /// What a wrong program printed.
    Wrong,
    Other,
}

fn label(text: &str) -> Label {
    let lower = text.nfc().collect::<String>().to_lowercase();
    let parts = lower
        .rsplit(|c: char| !c.is_alphabetic())
        .filter(|part| !part.is_empty() && *part != "is");
    let parts: Vec<&str> = parts
        .map(|part| part.trim_end_matches(['은', '는']))
        .take(MAX_LABEL_WORDS)
        .collect();
    let among = |list: &str, part: &str| list.split(' ').any(|word| word == part);
    let ending = text.trim_end();
    match parts.first() {
        _ if parts.iter().any(|part| among(WRONG_WORDS, part)) => Label::Wrong,
        // `answer = 0` and `output[1]` are code.
        Some(last)
            if among(ANSWER_WORDS, last) && !ending.ends_with(['=', '[', '(', '+', '_', '<']) =>
        {
            Label::Answer
        }
        None if ["->", "=>", "→", "⇒"]
            .iter()
            .any(|arrow| ending.ends_with(arrow)) =>
        {
            Label::Answer
        }
        _ => Label::Other,
    }
}

/// Whether the words before a line's first number say that an answer follows, right or wrong.
pub(super) fn is_output_label(line: &str) -> bool {
    let before = line.split(|c: char| c.is_ascii_digit()).next();
    line.len() <= MAX_LINE_BYTES && before.is_some_and(|before| label(before) != Label::Other)
}

/// Saves answers that name their case, as under `Output 1` and `Output 2` after both inputs, and gives the place after them.
pub(super) fn numbered_answers<'a>(
    cases: &mut [FileCase],
    mut lines: Lines<'a>,
) -> Option<Lines<'a>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut after, last) = (None, cases.last()?.number);
    let mut save_next = |is_first: bool| {
        let line = lines
            .by_ref()
            .take(MAX_HEADINGS)
            .find(|line| line.text.contains(is_digit))?
            .text;
        let (before, rest) = line.split_at(
            line.find(is_digit)
                .filter(|_| line.len() <= MAX_LINE_BYTES)?,
        );
        let (number, rest) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        // The last case's own answer is found without its number, and `answer: 1` is no heading.
        let number = number
            .parse()
            .ok()
            .filter(|&number| number != last || !is_first)?;
        let index = cases
            .binary_search_by_key(&number, |found| found.number)
            .ok()?;
        let found = Some(&mut cases[index]).filter(|found| found.saved_answer.is_none())?;
        (label(before) == Label::Answer && !before.contains([':', '>'])).then_some(())?;
        let text = match rest.split_once(':') {
            Some((_, inline)) if inline.contains(is_digit) => inline,
            _ if rest.contains(is_digit) => return None,
            _ => lines.next()?.text,
        };
        let length = found.case.answer_length();
        found.saved_answer =
            Some(plain_numbers(text, length).filter(|answer| answer.0.len() == length)?);
        Some(lines)
    };
    while let Some(next) = save_next(after.is_none()) {
        after = Some(next);
    }
    after
}

/// The numbers of a line that holds nothing else. One more than `length` may be a case's number, as in `#1 23`.
pub(super) fn plain_numbers(line: &str, length: usize) -> Option<Answer> {
    let (prefix, body) = split_prefix(line);
    let numbers = words(body)
        .take(MAX_NUMBERS)
        .map(|word| Number::parse(word).filter(|number| !number.negative));
    let numbers: Vec<u64> = numbers
        .map(|number| number.map(|number| number.value))
        .collect::<Option<_>>()?;
    let numbered = numbers.len() == length + 1
        && prefix.ends_with('#')
        && line[prefix.len()..].starts_with(char::is_numeric);
    (!numbers.is_empty()).then(|| Answer(numbers[usize::from(numbered)..].to_vec()))
}

/// The first numbers on a line that are called the answer and are as many as one has.
fn labelled_numbers(line: &str, length: usize) -> Option<Answer> {
    let (mut rest, mut called) = (line, false);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, from) = rest.split_at(start);
        let numbers;
        (numbers, rest) = from.split_at(
            from.find(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && c != ',')
                .unwrap_or(from.len()),
        );
        // In `output 2: 23` the first number counts cases, and the label goes on.
        called = label(before) == Label::Answer || called && before.trim() == ":";
        let heading = SAMPLE_WORDS
            .split(' ')
            .any(|word| before.to_lowercase().contains(word))
            && !before.contains(':');
        if called && !heading && !rest.starts_with(':') && !before.ends_with(['#', '-']) {
            return plain_numbers(numbers, length).filter(|answer| answer.0.len() == length);
        }
    }
    None
}

pub(super) struct Answers<'a> {
    /// The last case's answer, or one for each case so far.
    pub(super) answers: Vec<Answer>,
    pub(super) after: Lines<'a>,
}

pub(super) struct AnswerSearch<'s, 'a> {
    /// The cases so far. The search is under the last of them.
    pub(super) cases: &'s [FileCase],
    /// The last case has its own number above it, so the next may too.
    pub(super) numbered: bool,
    /// Whether the next line is a header, given whether it is called an answer.
    pub(super) begins_case: &'s dyn Fn(Lines<'a>, bool) -> bool,
}

impl<'a> AnswerSearch<'_, 'a> {
    /// Looks from the end of a board's last cell.
    pub(super) fn run(&self, mut lines: Lines<'a>) -> Option<Answers<'a>> {
        let last = self.cases.last()?;
        let length = last.case.answer_length();
        let (mut heading, mut inline, mut apart) = (Label::Other, None, false);
        for index in 0..=MAX_HEADINGS {
            let here = lines;
            let Some(line) = lines
                .next()
                .filter(|line| line.text.len() <= MAX_LINE_BYTES)
            else {
                break;
            };
            let numbers = plain_numbers(line.text, length);
            let labelled = if numbers.is_some() {
                None
            } else {
                labelled_numbers(line.text, length)
            };
            let called = heading == Label::Answer;
            // What is left of the board's own line counts as one blank, and so does an empty comment.
            apart |= line.gap > usize::from(index == 0) || split_prefix(line.text).1.is_empty();
            let is_next_number = self.numbered
                && numbers
                    .as_ref()
                    .is_some_and(|numbers| numbers.0 == [last.number as u64 + 1]);
            let leads_next_case = || {
                lines.peek().is_some_and(|next| next.gap == 0) && (self.begins_case)(lines, false)
            };
            if (self.begins_case)(here, called || labelled.is_some())
                || (apart || is_next_number) && !called && leads_next_case()
            {
                break;
            }
            match numbers {
                Some(_) if heading == Label::Wrong => heading = Label::Other,
                Some(first) if called || inline.is_none() => {
                    return self.list(first, line, lines).or(inline);
                }
                // Three numbers under `Example 2` are a header.
                None if length == Header::LENGTH && is_case_title(line.text) => break,
                _ if inline.is_some() || labelled.is_none() && is_code(line.text) => break,
                _ => {
                    // In `Output 1` the number may belong to a heading, with the answer below.
                    let counts_cases =
                        |answer: &Answer| length == 1 && answer.0[0] <= last.number as u64;
                    let settled = labelled.as_ref().is_some_and(|answer| {
                        !counts_cases(answer) || line.text.contains([':', '>'])
                    });
                    inline = labelled.map(|answer| Answers {
                        answers: vec![answer],
                        after: lines,
                    });
                    heading = Some(label(line.text))
                        .filter(|&said| said != Label::Other)
                        .unwrap_or(heading);
                    if settled {
                        break;
                    }
                }
            }
        }
        inline
    }

    /// One line of numbers, or a line for each case. Any other block of numbers is something else.
    fn list(&self, first: Answer, line: Line, after: Lines<'a>) -> Option<Answers<'a>> {
        let length = self.cases.last()?.case.answer_length();
        let mut saved = Answers {
            answers: vec![first],
            after,
        };
        while saved.answers.len() <= self.cases.len() {
            let mut after = saved.after;
            let Some(next) = after.next().filter(|next| next.gap == 0) else {
                break;
            };
            // The numbers were the first row of a printed map.
            if next.text.len() == line.text.len() && is_map_row(next.text) {
                return None;
            }
            let Some(answer) = plain_numbers(next.text, length)
                .filter(|_| !(self.begins_case)(saved.after, false))
            else {
                break;
            };
            // A lone number above a header counts cases.
            if answer.0.len() == 1 && (self.begins_case)(after, false) {
                break;
            }
            saved.answers.push(answer);
            saved.after = after;
        }
        let mut pairs = saved.answers.iter().rev().zip(self.cases.iter().rev());
        let all_fit = pairs.all(|(answer, found)| answer.0.len() == found.case.answer_length());
        (all_fit && [1, self.cases.len()].contains(&saved.answers.len())).then_some(saved)
    }
}

/// Shorter text, such as `1.`, is more often the number of an item in a list.
const MIN_MAP_ROW_BYTES: usize = 3;

fn is_map_row(text: &str) -> bool {
    let is_row = |cells| matches!(cells, Cells::Symbols(symbols) if symbols.is_drawing(text));
    text.len() >= MIN_MAP_ROW_BYTES
        && puzzles::ALL
            .iter()
            .any(|puzzle| is_row(puzzle.format().cells))
}

fn is_case_title(line: &str) -> bool {
    ends_in_case_word(line.trim_end_matches(|c: char| !c.is_alphabetic())) && !line.contains(':')
}

fn is_code(line: &str) -> bool {
    line.contains([';', '{']) || line.contains(" = ")
}
