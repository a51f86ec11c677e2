//! The answer that someone saved under a case.
//!
//! A wrong guess here would call a right file stale, so a number with words beside it needs a word for "answer".

use unicode_normalization::UnicodeNormalization;

use super::lines::{Lines, marks};
use super::words::{Number, words};
use crate::puzzle::Answer;

const ANSWER_WORDS: [&str; 28] = [
    "답",
    "정답",
    "답안",
    "출력",
    "출력값",
    "결과",
    "기댓값",
    "기대값",
    "answer",
    "ans",
    "output",
    "out",
    "expected",
    "expect",
    "result",
    "correct",
    "答案",
    "输出",
    "輸出",
    "出力",
    "答え",
    "正解",
    "ответ",
    "вывод",
    "salida",
    "respuesta",
    "sortie",
    "ausgabe",
];
const WRONG_WORDS: [&str; 13] =
    ["내", "제", "나의", "오답", "틀린", "실제", "my", "mine", "your", "wrong", "got", "actual", "received"];
const SAMPLE_WORDS: [&str; 4] = ["예제", "예시", "sample", "example"];
/// How many lines of headings may stand between a board and its answer.
const MOST_HEADINGS: usize = 3;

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
    let parts: Vec<&str> = lower.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty()).collect();
    let last = parts.iter().rev().find(|&&part| part != "is").map(|last| last.trim_end_matches(['은', '는']));
    let ending = text.trim_end();
    if parts.iter().rev().take(3).any(|part| WRONG_WORDS.contains(part) || ["내답", "내출력"].contains(part)) {
        Label::Wrong
    } else if last.map_or(["->", "=>", "→", "⇒"].iter().any(|arrow| ending.ends_with(arrow)), |last| {
        ANSWER_WORDS.contains(&last) || last == "예제출력"
    }) {
        // `answer = 0` and `output[1]` are code.
        if ending.ends_with(['=', '[', '(', '+', '_', '<']) { Label::Other } else { Label::Answer }
    } else {
        Label::Other
    }
}

/// The numbers of a line that holds nothing else, after a case's number in the style of `#1 23`.
pub(super) fn plain_numbers(line: &str) -> Option<Vec<u64>> {
    let (prefix, body) = marks(line);
    let numbers = words(body).take(11).map(|word| Number::parse(word).filter(|number| !number.negative));
    let mut numbers: Vec<u64> = numbers.map(|number| number.map(|number| number.magnitude)).collect::<Option<_>>()?;
    if numbers.len() > 1 && prefix.ends_with('#') && line[prefix.len()..].starts_with(|c: char| c.is_ascii_digit()) {
        numbers.remove(0);
    }
    (!numbers.is_empty()).then_some(numbers)
}

/// The first numbers on a line that are called the answer and are as many as one has.
fn labelled_numbers(line: &str, length: usize) -> Option<Vec<u64>> {
    let mut rest = line;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, from) = rest.split_at(start);
        let end = from.find(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && c != ',').unwrap_or(from.len());
        let numbers = plain_numbers(&from[..end]).filter(|numbers| numbers.len() == length);
        let heading = SAMPLE_WORDS.iter().any(|word| before.to_lowercase().contains(word)) && !before.contains(':');
        // In `output 2: 23` the first number counts cases, and the label goes on.
        if from[end..].starts_with(':') && label(before) == Label::Answer {
            return labelled_numbers(&format!("->{}", from[end + 1..].replace(':', " ")), length);
        } else if numbers.is_some() && !heading && !before.ends_with(['#', '-']) && label(before) == Label::Answer {
            return numbers;
        }
        rest = &from[end..];
    }
    None
}

pub(super) struct Saved<'a> {
    /// One answer, or several lines of them.
    pub(super) answers: Vec<Answer>,
    pub(super) after: Lines<'a>,
}

/// Looks under a board for an answer of `length` numbers, or a list of up to `cases` answers.
///
/// `begins_case` is asked about a line of numbers, and told whether a heading calls it the answer.
pub(super) fn find<'a>(
    mut lines: Lines<'a>,
    length: usize,
    cases: usize,
    begins_case: impl Fn(Lines<'a>, bool) -> bool,
) -> Option<Saved<'a>> {
    // Longer lines are prose or code.
    const LONGEST: usize = 400;
    let (mut heading, mut inline, mut apart) = (None, None, false);
    for index in 0..=MOST_HEADINGS {
        let here = lines;
        let Some(line) = lines.next().filter(|line| line.text.len() <= LONGEST) else { break };
        let called = heading == Some(Label::Answer);
        let numbers = plain_numbers(line.text);
        let labelled = numbers.is_none().then(|| labelled_numbers(line.text, length)).flatten();
        if begins_case(here, called || labelled.is_some()) {
            break;
        }
        // The board's own line counts as one blank.
        apart = line.gap > usize::from(index == 0) || apart && index > 0;
        let leads_next_case =
            apart && !called && lines.peek().is_some_and(|next| next.gap == 0) && begins_case(lines, false);
        match (numbers, heading) {
            _ if leads_next_case => break,
            (Some(_), Some(Label::Wrong)) => heading = Some(Label::Other),
            (Some(first), _) => {
                let mut saved = Saved { answers: vec![Answer(first)], after: lines };
                while saved.answers.len() <= cases && !begins_case(saved.after, false) {
                    let mut after = saved.after;
                    let Some(next) =
                        after.next().filter(|line| line.gap == 0).and_then(|line| plain_numbers(line.text))
                    else {
                        break;
                    };
                    // A number above a header counts cases.
                    if cases == 1 && next.len() == 1 && after.peek().is_some() && begins_case(after, false) {
                        break;
                    }
                    saved.answers.push(Answer(next));
                    saved.after = after;
                }
                let fits = match &saved.answers[..] {
                    [only] => only.0.len() == length,
                    all => all.len() == cases && all.last().is_some_and(|last| last.0.len() == length),
                };
                return if fits && (inline.is_none() || called) { Some(saved) } else { inline };
            }
            (None, _) if inline.is_some() => break,
            (None, _) if line.text.contains([';', '{']) || line.text.contains(" = ") && labelled.is_none() => break,
            (None, _) => {
                let said = label(line.text);
                // In `Output 1` the number may belong to a heading, with the answer below.
                let may_be_heading = length == 1
                    && !line.text.contains([':', '>', '→'])
                    && labelled.as_ref().is_none_or(|numbers| numbers[0] <= cases as u64);
                inline = labelled.map(|numbers| Saved { answers: vec![Answer(numbers)], after: lines });
                if inline.is_some() && !may_be_heading {
                    break;
                } else if said != Label::Other || heading.is_none() {
                    heading = Some(said);
                }
            }
        }
    }
    inline
}
