//! Properties: a case written in any style reads back the same, and no bytes cause a panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::input::{decode, read, read_good_cases, scan};
use crate::locale::Locale;
use crate::puzzles::{CaseRef, Parse, expansion, turret};
use crate::text::joined;

fn turrets(least: usize) -> impl Strategy<Value = CaseRef> {
    let power = || prop_oneof![0..6u32, 0..6000u32];
    let rows =
        (least..8, least..8).prop_flat_map(move |(rows, cols)| vec(vec(power(), cols), rows));
    (rows, power())
        .prop_map(|(rows, turns)| CaseRef::new(turret::TurretCase::new(&rows, turns).unwrap()))
}

/// With `drawn`, one cell at least is no castle.
fn expansions(drawn: bool) -> impl Strategy<Value = CaseRef> {
    (1..7usize, 1..7usize, 1..6usize).prop_flat_map(move |(rows, cols, players)| {
        let board = vec(
            vec(select(b"..##123456789"[..4 + players].to_vec()), cols),
            rows,
        );
        (
            board,
            vec(prop_oneof![1..5u64, 1..2_000_000_000u64], players),
        )
            .prop_map(move |(mut board, speeds)| {
                if drawn {
                    board[rows - 1][0] = b'.';
                }
                CaseRef::new(expansion::ExpansionCase::new(&board, &speeds).unwrap())
            })
    })
}

#[derive(Clone, Debug)]
struct Style {
    before: &'static str,
    after: &'static str,
    prefix: &'static str,
    separator: &'static str,
    suffix: &'static str,
    spaced: bool,
    answer: Option<&'static str>,
}

impl Style {
    fn any() -> impl Strategy<Value = Self> {
        let frames = [
            ("", ""),
            ("\n", "\n\n"),
            ("## 예제 입력 2\n```text\n", "```\n"),
            ("dx = [0, 1, 0, -1]\n'''\n", "'''\nanswer = 0\n"),
            ("int a[11][11];\n/*\n", "*/\n"),
            ("2023. 4. 9.\nTry this:\n\n", "\n---\n"),
        ];
        let prefixes = ["", "  ", "\t", "# ", "#", "// ", " * ", "> ", "-- "];
        let separators = [" ", "   ", "\t", ",", ", ", ";", "\u{a0}", "\u{3000}"];
        let suffixes = ["", " ", "\u{200b}", ",", "\n", "\n \n"];
        let answers = [
            None,
            Some(""),
            Some("정답 : "),
            Some("-> "),
            Some("Expected output\n"),
        ];
        let spacing = (
            select(prefixes.to_vec()),
            select(separators.to_vec()),
            select(suffixes.to_vec()),
        );
        (
            select(frames.to_vec()),
            spacing,
            any::<bool>(),
            select(answers.to_vec()),
        )
            .prop_map(
                |((before, after), (prefix, separator, suffix), spaced, answer)| Self {
                    before,
                    after,
                    prefix,
                    separator,
                    suffix,
                    spaced,
                    answer,
                },
            )
    }

    fn write(&self, case: &CaseRef) -> String {
        self.write_text(case, &case.to_string())
    }

    fn write_text(&self, case: &CaseRef, written: &str) -> String {
        let lines = written
            .lines()
            .enumerate()
            .map(|(index, line)| match case.puzzle().id() {
                "expansion" if self.spaced && index >= 2 => joined(line.chars(), self.separator),
                _ => line.replace(' ', self.separator),
            });
        let answer = self
            .answer
            .map(|label| format!("{label}{}", case.clone().solve()));
        let lines = lines
            .chain(answer)
            .map(|line| format!("{}{line}{}\n", self.prefix, self.suffix));
        format!("{}{}{}", self.before, joined(lines, ""), self.after)
    }
}

fn encode(text: &str, encoding: u8) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    let (korean, _, lossy) = encoding_rs::EUC_KR.encode(text);
    match encoding {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 if text.is_ascii() => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        4 if !lossy => korean.into_owned(),
        _ => text.into(),
    }
}

const PIECES: [&str; 40] = [
    "0",
    "1",
    "2",
    "3",
    "4",
    "1 ",
    "2 ",
    "3 ",
    "4 ",
    " ",
    "\n",
    "\n",
    "\n",
    "\r\n",
    "\r",
    ".",
    "#",
    "..",
    "-",
    ",",
    "[",
    "]",
    "\\n",
    "\\",
    "<br>",
    "<a",
    "/*",
    "//",
    ":",
    "=",
    "…",
    "답 ",
    "２",
    "\u{a0}",
    "\x1b[",
    "\"",
    "99999999999999999999",
    "2 2 1\n",
    "3 3 3\n",
    "|",
];

/// A case with a few pieces put in or cut out.
fn damaged(case: impl Strategy<Value = CaseRef>) -> impl Strategy<Value = Vec<u8>> {
    let edits = vec(
        (
            any::<Index>(),
            0..3usize,
            proptest::option::of(select(PIECES.to_vec())),
        ),
        0..3,
    );
    (case, select(vec!["\n", "\r\n"]), any::<bool>(), edits).prop_map(
        |(case, end, last_end, edits)| {
            let text = case.to_string().replace('\n', end);
            let mut bytes: Vec<u8> = if last_end { &text } else { text.trim_end() }.into();
            for (at, cut, piece) in edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(
                    at..(at + cut).min(bytes.len()),
                    piece.unwrap_or_default().bytes(),
                );
            }
            bytes
        },
    )
}

/// A case with one slip of the hand, after which it no longer fits its header.
fn slipped(case: &CaseRef, slip: u8, at: Index) -> String {
    let mut lines: Vec<String> = case.to_string().lines().map(str::to_owned).collect();
    let (size, count) = (case.size(), lines.len());
    let (row, space) = (
        count - 1 - at.index(size.rows),
        if case.puzzle().id() == "turret" {
            " "
        } else {
            ""
        },
    );
    let third = lines[0].rsplit(' ').next().unwrap().to_owned();
    match slip {
        0 => drop(lines.remove(row)),
        1 => lines.insert(row, lines[row].clone()),
        2 => lines[row] = format!("1{space}{}", lines[row]),
        3 => {
            lines[row] = lines[row]
                .split_once(' ')
                .map_or(&lines[row][1..], |(_, rest)| rest)
                .to_owned();
        }
        4 => lines[row].replace_range(..1, "x"),
        5 => lines[0] = format!("{} {} {third}", size.rows + 1, size.cols),
        6 => lines[0] = format!("{} {} {third}", size.rows, size.cols + 1),
        7 => lines[0] = format!("{} {} {third}", size.rows, size.cols - 1),
        _ => lines[0] = format!("{} {}", size.rows, size.cols),
    }
    lines.join("\n")
}

fn roomy() -> impl Strategy<Value = CaseRef> {
    let drawn = |case: &CaseRef| {
        case.to_string()
            .lines()
            .skip(2)
            .all(|row| row.contains(['.', '#']))
    };
    prop_oneof![
        turrets(4),
        expansions(true).prop_filter("small", move |case| case.size().rows.min(case.size().cols)
            >= 3
            && drawn(case))
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn styled_cases_read_back_the_same(
        cases in vec((prop_oneof![turrets(3), expansions(true)], Style::any()), 1..4),
        end in select(vec!["\n", "\r\n", "\r", "\u{2028}"]),
        encoding in 0..6u8,
    ) {
        let text = joined(cases.iter().map(|(case, style)| style.write(case)), "");
        let document = read(encode(&text.replace('\n', end), encoding), None);
        let document = document.map_err(|error| TestCaseError::fail(format!("{}\n{text}", error.summary(Locale::ENGLISH))))?;
        let found = document.cases.into_iter().map(|case| (case.case.to_string(), case.saved_answer));
        let saved = cases.iter().map(|(case, style)| (case.to_string(), style.answer.map(|_| case.clone().solve())));
        prop_assert_eq!((found.collect::<Vec<_>>(), document.notes), (saved.collect(), Vec::new()), "\n{}", text);
    }

    #[test]
    fn a_slip_in_any_case_is_an_error(
        cases in vec((roomy(), Style::any()), 1..4),
        (which, slip, at) in (any::<Index>(), 0..9u8, any::<Index>()),
    ) {
        let texts = cases.iter().enumerate().map(|(index, (case, style))| {
            let written = if index == which.index(cases.len()) { slipped(case, slip, at) } else { case.to_string() };
            // Under a spaced map that lacks a row, an answer such as `1 3 2` is a row to any reader.
            Style { answer: style.answer.filter(|_| !style.spaced), ..style.clone() }.write_text(case, &written)
        });
        let text = joined(texts, "");
        prop_assert!(read(text.clone().into(), None).is_err_and(|error| error.places.is_some()), "\n{}", text);
    }

    #[test]
    fn the_smallest_cases_read_back_when_their_puzzle_is_named(
        case in prop_oneof![turrets(1), expansions(false)],
        style in Style::any(),
    ) {
        let text = Style { answer: None, ..style }.write(&case);
        let found = |only| read(text.clone().into(), only).map(|document| document.cases[0].case.clone());
        prop_assert_eq!(found(Some(case.puzzle())), Ok(case.clone()), "\n{}", text);
        let detected = found(None);
        prop_assert!(detected.clone().map_or_else(|error| error.key() == "input-ambiguous", |found| found == case), "\n{}{:?}", text, detected);
    }

    #[test]
    fn the_fast_path_agrees_with_the_general_reader(bytes in damaged(expansions(false))) {
        let general = decode(&bytes).and_then(|text| scan::read(&text, None));
        prop_assert_eq!(read_good_cases(bytes.clone(), None), general, "{:?}", String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn no_bytes_cause_a_panic(
        bytes in prop_oneof![
            vec(any::<u8>(), 0..200),
            vec(select(PIECES.to_vec()), 0..80).prop_map(|pieces| pieces.concat().into_bytes()),
            vec(damaged(prop_oneof![turrets(1), expansions(false)]), 1..4).prop_map(|files| files.concat()),
        ],
        columns in 0..100usize,
    ) {
        match read(bytes, None) {
            Ok(document) => prop_assert!(!document.cases.is_empty()),
            Err(error) => prop_assert!(!error.report(Locale::KOREAN, "a", columns, false).contains(['\x1b', '\r', '\0'])),
        }
    }
}

#[test]
fn clean_files_take_the_fast_path() {
    for text in [
        "2 2 1\n1\n1.\n..\n",
        "2 2 1\n1\n1.\n..",
        "2 2 1\r\n1 \r\n1.\r\n..\r\n",
        "2 2 1\r\n1\r\n1.\r\n..",
    ] {
        assert_eq!(
            expansion::Expansion.fast_path(text.into()),
            Ok(CaseRef::new(
                expansion::ExpansionCase::new(&["1.", ".."], &[1]).unwrap()
            ))
        );
    }
}
