//! Where a case ends and stray numbers begin.

mod broken;
mod damaged;
mod properties;
mod unsure;

use super::*;
use crate::locale::Locale;
use crate::puzzles::{expansion::Expansion, turret::Turret};
use crate::text::{joined, width};

/// In these tests `/` ends a line, and a capital letter in angle brackets is one of these cases.
const CASES: [(&str, &str); 5] = [
    (
        "<T>",
        "4 5 3/0 12 30 25 0/40 0 0 33 28/52 18 0 0 0/0 0 12 0 21",
    ),
    ("<U>", "4 4 6/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73"),
    ("<S>", "3 3 1/2 0 0/0 6 0/0 0 0"),
    ("<E>", "3 5 2/2 1/1..#./.#.../....2"),
    ("<F>", "4 4 3/1 1 2/#..1/.#../2.../..#3"),
];

fn text(short: &str) -> String {
    CASES
        .iter()
        .fold(short.to_owned(), |text, (name, case)| {
            text.replace(name, case)
        })
        .replace('/', "\n")
        .replace('∕', "/")
}

fn read_short(short: &str) -> Result<Document, Error> {
    read(text(short).into_bytes(), None)
}

/// Each case by its name or in full, with its saved answer, and then the notes; or the error.
fn outcome(short: &str) -> String {
    let describe = |case: &FileCase| {
        let written = case.case.to_string().trim_end().replace('\n', "/");
        let name = CASES
            .iter()
            .find(|(_, case)| *case == written)
            .map_or(written.as_str(), |(name, _)| name);
        format!(
            "{name}{}",
            case.saved_answer
                .as_ref()
                .map(|answer| format!("={answer}"))
                .unwrap_or_default()
        )
    };
    match read_short(short) {
        Ok(document) => {
            let notes = document
                .notes
                .iter()
                .map(|note| format!("({})", note.words(Locale::ENGLISH)));
            joined(document.cases.iter().map(describe).chain(notes), " ")
        }
        Err(error) => error.summary(Locale::ENGLISH),
    }
}

/// A `…` ends an outcome that need only start so.
fn check(table: &[(&str, &str)]) {
    let wrong = table.iter().filter_map(|&(short, expected)| {
        let actual = outcome(short);
        let right = expected
            .strip_suffix('…')
            .map_or(actual == expected, |start| actual.starts_with(start));
        (!right).then(|| format!("{short}\n   expected {expected}\n   but got  {actual}"))
    });
    let wrong = joined(wrong, "\n");
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[test]
fn other_layouts_read_the_same() {
    check(&[
        ("N=4 M=4 K=6/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73", "<U>"),
        ("예제 입력 1: <U>", "<U>"),
        ("입력:<E>", "<E>"),
        (
            "n, m, k = 4, 4, 6/board = [/[7, 0, 0, 90],/[0, 0, 61, 0],/[15, 44, 0, 0],/[0, 38, 0, 73]]",
            "<U>",
        ),
        (
            "n, m, p = 3, 5, 2/speeds = [2, 1]/board = ['1..#.', '.#...', '....2']",
            "<E>",
        ),
        ("3 5 2/2/1/1..#./.#.../....2", "<E>"),
        ("3/3/1/2/0/0/0/6/0/0/0/0", "<S>"),
        ("1,3,1/1,200,300", "1 3 1/1 200 300"),
        ("1 2 2/1e9 2.5E+01/1.", "1 2 2/1000000000 25/1."),
        (
            "4 4 6 ∕∕ N M K/7 0 0 90 # 1행/0 0 61 0/15 44 0 0/0 38 0 73 -> 44",
            "<U>=44",
        ),
        (
            "4 4 6/[[7, 0, 0, 90], [0, 0, 61, 0], [15, 44, 0, 0], [0, 38, 0, 73]]",
            "<U>",
        ),
        ("4 4 6/7 0 0 90 0 0 61 0 15 44 0 0 0 38 0 73", "<U>"),
        (
            "4 4 6//|7|0|0|90|/|---|---|:-:|---|/|0|0|61|0|/|15|44|0|0|/|0|38|0|73|",
            "<U>",
        ),
        (
            "\"4\";\"4\";\"6\"/7.0;0;0;９０/0;0;61;0/15;44;0;0/0;38;0;73/;;;",
            "<U>",
        ),
        (
            "\x1b[32m4 4 6\x1b[0m/7 0 0 **90**/0 0 61 0/15 44 0 0/0 38 0 73\x1a",
            "<U>",
        ),
        ("3 5 2 2 1 1..#. .#... ....2", "<E>"),
        ("3 5 2 2 1/1..#./.#.../....2", "<E>"),
        ("3 5 2/2 1 # 속도/1..#. # 1행/.#…/….2 ∕∕ 끝", "<E>"),
        ("4 4 3/1 1 2/\\#..1/.#../2.../..#3", "<F>"),
        ("#4 4 3/#1 1 2/##..1/#.#../#2.../#..#3", "<F>"),
        ("## <F>", "<F>"),
        (
            "4 4 3/[1, 1, 2]/['#', '.', '.', '1']/[., #, ., .]/[2, ., ., .]/[., ., #, 3]",
            "<F>",
        ),
        (
            "a = \"4 4 6\\n7 0 0 90\\n0 0 61 0\\n15 44 0 0\\n0 38 0 73\"; b = \"3 3 1\\n2 0 0\\n0 6 0\\n0 0 0\"",
            "<U> <S>",
        ),
        ("<S>/<S>/<U>/<F>/<S>/<E>", "<S> <S> <U> <F> <S> <E>"),
    ]);
}

#[test]
fn saved_answers_are_found_and_other_numbers_are_not() {
    check(&[
        ("<T>/23", "<T>=23"),
        ("<T>//답은 23입니다.", "<T>=23"),
        ("<T>/내 답 31 정답 23", "<T>=23"),
        ("<T>/wrong answer: 31/expected: 23", "<T>=23"),
        ("<T>/예제 출력 1/23", "<T>=23"),
        ("<T>/Output 1/23", "<T>=23"),
        ("<T>/output 1: 23", "<T>=23"),
        ("<T>/#1 23", "<T>=23"),
        ("<E>/### Risultato/9 4", "<E>=9 4"),
        ("<T>/<U>//23/44", "<T>=23 <U>=44"),
        (
            "<F>/5 5 3/<F>/5 3 2/<F>/1 3 5/<F>",
            "<F>=5 5 3 <F>=5 3 2 <F>=1 3 5 <F>",
        ),
        ("<F>/5 5 3/<T>/23/<S>/0", "<F>=5 5 3 <T>=23 <S>=0"),
        ("<F>/출력/1 3 5", "<F>=1 3 5"),
        ("<T>/예제 출력 1", "<T>"),
        ("<T>/시간: 120/메모리 1024/정답률 30%", "<T>"),
        ("<T>/answer = 0", "<T>"),
        ("<T>/내 출력/31", "<T>"),
        ("1/<T>//2/<U>//3/<S>", "<T> <U> <S>"),
        ("2/<T>/<U>", "<T> <U>"),
        ("#1/<T>/#2/<U>/#3/<S>", "<T> <U> <S>"),
        (
            "3/<T>/<U>",
            "<T> <U> (the count above the first case is 3, but there are 2 cases, and all are read)",
        ),
    ]);
}

#[test]
fn stray_numbers_are_no_cases() {
    let strays = [
        "2023 4 9",
        "1 2 3/4 5 6/7 8 9",
        "0 5 7/1 3 5/2 4 6",
        "12 0 30/0 5 7/1 1 1",
        "1 1 5 7",
        "n, m, k = 4, 4, 6/dx = [0, 1, 0, -1]/dy = [1, 0, -1, 0]",
        "1 2 3 4 5 6 7 8 9 10 11 12",
        "dx = [1, 1, 1, 0]/dy = [1, 2, 0, 5, 7]",
        "{1, 3, 5},/{2, 4, 6}",
        "int a[4][4][3];/1 2 3 4",
        "1 1 3/2 번째 시도",
        "2 4 0/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
        "d = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]]",
        "1000 1000 9/...",
        "(4, 4) -> (1, 1) 23/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
    ];
    let files = strays.map(|stray| format!("<U>//글/{stray}//글"));
    check(&files.each_ref().map(|file| (file.as_str(), "<U>")));
    check(&[
        (
            "<F>/5 4 4/5 5 3//#111/2#11/2233/22#3",
            "<F> (skipped what may be a case…",
        ),
        ("<F>/5 4 4//-1 1 1 1/2 -1 1 1/2 2 3 3/2 2 -1 3", "<F>=5 4 4"),
        ("<F>/4 4 6//-1 1 1 1/2 -1 1 1/2 2 3 3/2 2 -1 3", "<F>=4 4 6"),
        (
            "3 3 1/1 2 3/0 5 0/0 0 0//4 3 10/0 5 0/0 0 0",
            "3 3 1/1 2 3/0 5 0/0 0 0",
        ),
        ("3 3 1/2 0 0/0 6 0/3 3 7/<S>", "3 3 1/2 0 0/0 6 0/3 3 7 <S>"),
        ("3 3 1/2 0 0/0 6 0/1 3 7/<U>", "3 3 1/2 0 0/0 6 0/1 3 7 <U>"),
        ("1 1 3/1 1 1/./0 0 0/2023. 4. 9.", "1 1 3/1 1 1/.=0 0 0"),
        (
            "4 5 1/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1/> 1 2 3",
            "line 2: this row has 4 numbers…",
        ),
        ("<E>/1..#.,", "line 6: this is row 4, and the header says 3"),
        ("<E>//11111/1#122/11222", "<E>"),
        ("int dx[] = {1, 1, 0, 5};", "no puzzle found"),
    ]);
}

#[test]
fn tiny_cases_follow_the_tie_rule() {
    check(&[
        ("1 1 1/3/1", "1 1 1/3/1"),
        ("1 1 1/3/7", "1 1 1/3=7"),
        ("1 2 2/1 1/12", "1 2 2/1 1/12"),
        ("1 3 1/1/.11/3", "1 3 1/1/.11=3"),
        ("1 2 1 5 7", "1 2 1/5 7"),
        ("1 2 2/1 1/1x", "line 3, column 2: `x` cannot be a cell"),
        ("1 2 2/1 1/11", "line 1: this case is ambiguous…"),
        (
            "4 4 4/1 1 1 1/1 1 1 1/1 2 3 4/1 1 1 1/1 1 1 1",
            "line 1: this case is ambiguous…",
        ),
    ]);
    for &puzzle in &puzzles::ALL[..2] {
        assert_eq!(
            read(text("1 2 2/1 1/11").into(), Some(puzzle))
                .unwrap()
                .cases[0]
                .case
                .puzzle(),
            puzzle
        );
    }
}

#[test]
fn the_puzzle_flag_says_what_it_leaves_out() {
    let document = read(text("<T>/<E>/<U>").into(), Some(&Expansion)).unwrap();
    assert_eq!(
        (document.cases.len(), document.cases[0].line, document.bare),
        (1, 6, false)
    );
    assert_eq!(
        joined(
            document
                .notes
                .iter()
                .map(|note| note.words(Locale::ENGLISH)),
            "|"
        ),
        "--puzzle expansion leaves out 2 cases of the other puzzle"
    );
    for (short, only) in [("<T>", &Expansion as PuzzleRef), ("<E>", &Turret)] {
        assert_eq!(
            read(text(short).into(), Some(only)).unwrap_err().key(),
            "input-other-puzzle"
        );
    }
}

#[test]
fn companion_tests_are_all_cases_and_keep_their_own_answers() {
    let test = |input: &str| {
        format!(
            r#"{{"output": "9 4\n", "input": "{}"}}"#,
            text(input).replace('\n', "\\r\\n")
        )
    };
    let file = |second| {
        format!(
            r#"{{"name": "4 4 6", "tests": [/{},/{}]}}"#,
            test("<E>"),
            test(second)
        )
    };
    check(&[
        (&file("<E>"), "<E>=9 4 <E>=9 4"),
        (
            &file("3 5 2/2 1/1..#./.#."),
            "line 3: this row has 3 cells…",
        ),
        (&file("hello"), "line 3: no puzzle found"),
        (&format!("[{}]", test("<E>")), "<E>=9 4"),
    ]);
}

#[test]
fn only_a_file_with_nothing_to_lose_is_bare() {
    for short in ["<T>", "<E>/", "\u{feff}/ <F>\r//", "1,2,1,,/5,7"] {
        assert!(read_short(short).unwrap().bare, "{short}");
    }
    for short in [
        "<T>/23",
        "글/<T>",
        "<T>/<T>",
        "1/<E>",
        "```/<E>/```",
        "<E> # 끝",
        "# 1 2 1/# 5 7",
        "<E>/;",
        "<b><T>",
    ] {
        assert!(!read_short(short).unwrap().bare, "{short}");
    }
}

#[test]
fn too_many_headers_are_refused() {
    let error = read(
        "0,0,0
"
        .repeat(scan::MAX_STRAYS + 1)
        .into(),
        None,
    )
    .unwrap_err();
    assert_eq!(error.key(), "input-too-many-headers");
}

#[test]
fn binary_data_is_refused_but_a_log_is_never() {
    let bytes: Vec<u8> = (0..=255).cycle().take(4000).collect();
    for bytes in [&bytes[..], &[0; 100]] {
        assert_eq!(decode(bytes).unwrap_err().key(), "input-binary");
    }
    assert_eq!(decode_lossy(b"\x01\x02\x03 1\r\n2\0"), "\x01\x02\x03 1\n2");
}

#[test]
fn each_encoding_gives_the_same_text() {
    let text = "답 3\n";
    let marked = || "\u{feff}답 3\r\n".encode_utf16();
    let utf16: [Vec<u8>; 2] = [
        marked().flat_map(u16::to_le_bytes).collect(),
        marked().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in [text.as_bytes(), b"\xb4\xe4 3\r", &utf16[0], &utf16[1]] {
        assert_eq!(decode_lossy(bytes), text);
    }
    assert_eq!(decode_lossy(b"1\x002\0 \x003\0\r\0\n\0"), "12 3\n");
    assert_eq!(decode_lossy(b"caf\xe9 1\xa02"), "café 1\u{a0}2");
    // A log that was cut inside a character is still UTF-8.
    assert_eq!(decode_lossy(&"포탑 부".as_bytes()[..9]), "포탑 \u{fffd}");
}

#[test]
fn a_report_fits_its_columns_and_marks_the_place_under_wide_text() {
    let long = format!(
        "3 300 2/2 1/{0}/{1}벽\x1b[2J{1}/{0}",
        ".".repeat(300),
        ".".repeat(150)
    );
    let reports = [
        long.as_str(),
        "글",
        "포탑 입력: 5 4 3/0 12 30 25 0/40 0 0 33 28/52 18 0 0 0/0 0 12 0 21",
        "4 5 3/0 12 30 25 0/4",
    ];
    for (short, locale, columns) in reports
        .iter()
        .flat_map(|short| [(short, Locale::ENGLISH, 40), (short, Locale::KOREAN, 56)])
    {
        let report =
            read_short(short)
                .unwrap_err()
                .report(locale, &"폴더\x1b/".repeat(30), columns, false);
        assert!(
            report.lines().all(|line| width(line) <= columns) && !report.contains('\x1b'),
            "{report}"
        );
    }
    let marked = |short, mark: &str| {
        let report = read_short(short)
            .unwrap_err()
            .report(Locale::ENGLISH, "a.txt", 60, false);
        let lines: Vec<&str> = report.lines().collect();
        let carets = lines.iter().position(|line| line.contains('^')).unwrap();
        let column = width(&lines[carets - 1][..lines[carets - 1].find(mark).unwrap()]);
        assert_eq!(
            (lines[carets].find('^'), lines[carets].matches('^').count()),
            (Some(column), width(mark))
        );
        report
    };
    assert!(marked(reports[0], "벽").contains("--> a.txt:4:151"));
    assert!(marked(reports[2], "5 4 3").contains("--> a.txt:1:8"));
}

#[test]
fn a_mark_that_may_be_a_cell_is_a_prefix_only_before_a_number_or_under_the_same_one() {
    let first_row = |text: &'static str| {
        let mut lines = crate::syntax::Lines::new(text);
        let header = lines.next().unwrap().text;
        lines.under(header).next().unwrap().text.trim()
    };
    assert_eq!(first_row("2 4 1\n--o-\n-oo-"), "--o-");
    assert_eq!(first_row("# 2 4 1\n# --o-\n# -oo-"), "--o-");
    assert_eq!(first_row("1 2 1\n-- 5 7"), "5 7");
    assert_eq!(first_row("1 2 1\n#1"), "#1");
}

#[test]
fn broken_cases_are_set_aside_and_counted() {
    let file =
        text("<T>/3 5 2/2 1/1..#./.#../....2/<E>//4 4/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73//<U>");
    let numbers = |only| {
        let document = read_good_cases(file.clone().into(), only).unwrap();
        let good = document.cases.iter().map(|found| found.number);
        let broken = document.broken.iter().map(|broken| broken.number);
        (joined(good, " "), joined(broken, " "))
    };
    assert_eq!(numbers(None), ("1 3 5".into(), "2 4".into()));
    assert_eq!(numbers(Some(&Turret)), ("1 3".into(), "2".into()));
    assert_eq!(numbers(Some(&Expansion)), ("2".into(), "1".into()));
}
