//! Text that must be read as a case or remarked on, and never passed over in silence.

use super::check;

const BOARD: &str = "7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73";
const MAP: &str = "2 1/1..#./.#.../....2";

#[test]
fn a_tag_before_a_header_is_not_part_of_it() {
    for tag in [
        "Case 1 ",
        "#1 ",
        "test 4 ",
        "예제 2 ",
        "[1] ",
        "[철수] [오후 3:12] ",
        "ex)",
        "입력)",
    ] {
        for case in ["<U>", "<S>", "<E>", "<F>"] {
            check(&[
                (&format!("{tag}{case}"), case),
                (&format!("<T>//{tag}{case}/<T>"), &format!("<T> {case} <T>")),
                (&format!("<F>/{tag}{case}"), &format!("<F> {case}")),
            ]);
        }
        check(&[(
            &format!("<T>//{tag}4 4 6/7 0 0 90/0 0 61/15 44 0 0/0 38 0 73"),
            "line 9: this row has 3 numbers…",
        )]);
    }
    check(&[
        (
            "<T>/Case 2 4 4 6 7 0 0 90 0 0 61 0 15 44 0 0 0 38 0 73",
            "<T> <U>",
        ),
        ("<F>/#1 5 5 3/#2 <U>", "<F>=5 5 3 <U>"),
        (
            "#4 4 4 6/#7 0 0 90/#0 0 61 0/#15 44 0 0/#0 38 0 73",
            "line 1: the header has 4 numbers…",
        ),
        (&format!("<U>//턴 1 4 4 13/{BOARD}"), "<U>"),
    ]);
}

#[test]
fn numbers_in_a_remark_are_not_the_header() {
    check(&[
        (&format!("4 4 6 # 원래 4 4 3/{BOARD}"), "<U>"),
        (&format!("<T>/3 5 2 ∕∕ 1 2 3/{MAP}"), "<T> <E>"),
    ]);
}

#[test]
fn a_board_without_a_proper_header_gets_a_note() {
    let unused = |cases, first, last| {
        format!("{cases} (the numbers or cells on lines {first}-{last} are not used…")
    };
    for (header, first, last) in [
        ("(4 4 6)", 8, 11),
        ("4x4, K=6", 8, 11),
        ("4x4 격자", 8, 11),
        ("N 4 M 4 K 6", 8, 11),
        ("4 4/6", 7, 12),
        ("4/4/6", 7, 13),
        ("N=4/M=4/K=6", 10, 13),
        ("입력4 4 6", 8, 11),
        ("문제 2 4 4 6", 8, 11),
    ] {
        check(&[(
            &format!("<T>//글/{header}/{BOARD}"),
            &unused("<T>", first + 1, last + 1),
        )]);
    }
    for (text, first, last) in [
        ("8 3 4 1/9 1 0 0 2/10 0 5 0 2/11 0 0 0 2", 8, 11),
        (&format!("3x5 2/{MAP}"), 8, 12),
        (&format!("N=3/M=5/P=2/{MAP}"), 11, 14),
        (
            "n, m, k = 3, 4, 1/# 격자/board = [[1, 0, 0, 2],/[0, 5, 0, 2],/[0, 0, 0, 2]]",
            11,
            12,
        ),
        (&format!("2 4 13/{BOARD}"), 8, 12),
        ("4 4 0 90/0 0 61 0/15 44 0 0/0 38 0 73", 8, 11),
        ("4 5 0 0 7/0 0 61 0 1/15 44 0 0 1/0 38 0 73 1", 8, 11),
        ("#111/2#11/2233/22#3", 8, 11),
    ] {
        check(&[(&format!("<U>//글/{text}//글"), &unused("<U>", first, last))]);
    }
    check(&[
        (
            &format!("4x4, K=6/{BOARD}"),
            "line 2: this board has no header",
        ),
        (&format!("<U>//4x4 격자, 3턴 뒤/{BOARD}"), "<U>"),
    ]);
}

#[test]
fn numbers_beside_a_case_or_after_its_values_get_a_note() {
    check(&[
        (
            "2023 4 9/<U>",
            "<U> (the numbers or cells on line 1 are not used…",
        ),
        (
            "<U>/44//7 7",
            "<U>=44 (the numbers or cells on line 8 are not used…",
        ),
        (
            &format!("4 4 6 * 10/{BOARD}"),
            "<U> (line 1: `* 10` is not used…",
        ),
        (
            &format!("4 4 6 ∕ 2/{BOARD}"),
            "<U> (line 1: `/ 2` is not used…",
        ),
        ("<U> (2턴)", "<U>"),
        ("2/#1/<U>/내 출력/46/#2/<F>/내 출력/5 4 4", "<U> <F>"),
    ]);
    let many = super::outcome(&format!("<U>{}", "/글/1 2/3 4 5 6".repeat(7)));
    assert_eq!(many.matches("are not used").count(), 5, "{many}");
    assert!(many.ends_with("(and 2 more like these)"), "{many}");
}

#[test]
fn answers_after_all_the_cases_go_by_their_numbers() {
    check(&[
        (
            "<T>/<E>/<U>/## 출력/예제 출력 1/23/예제 출력 2/9 4/예제 출력 3/44",
            "<T>=23 <E>=9 4 <U>=44",
        ),
        ("<T>/<U>/output 1: 23/output 2: 44", "<T>=23 <U>=44"),
        ("<T>/<U>/answer: 1", "<T> <U>=1"),
    ]);
}

#[test]
fn turrets_that_look_like_a_printed_map_are_read_or_remarked_on() {
    let board = "0 1 4 1/8 0 10 3/2 0 1 6/1 1 0 3";
    check(&[
        (&format!("<F>/4 4 9/{board}"), &format!("<F> 4 4 9/{board}")),
        (
            &format!("<F>/4 4 2/{board}"),
            "<F> (skipped what may be a case (line 7…",
        ),
        (
            &format!("<F>/5 5 3/4 4 2/{board}"),
            "<F>=5 5 3 (skipped what may be a case (line 8…",
        ),
        (&format!("<F>/정답: 4 4 2/{board}"), "<F>=4 4 2"),
    ]);
}

#[test]
fn a_last_row_that_may_be_the_answer_gets_a_note() {
    check(&[
        (
            "3 2 2/1 1/1 ./. 2//2 1",
            "3 2 2/1 1/1./.2/21 (line 6 is read as the last row…",
        ),
        (
            "3 2 2/1 1/1 ./. 2/2 2",
            "3 2 2/1 1/1./.2/22 (line 5 is read as the last row…",
        ),
        (
            "3 1 1/5/7//9",
            "3 1 1/5/7/9 (line 5 is read as the last row…",
        ),
        ("3 2 2/1 1/1 ./. 2/2 1", "3 2 2/1 1/1./.2/21"),
        ("3 2 2/1 1/1 ./. 2/2 2/3 3", "3 2 2/1 1/1./.2/22=3 3"),
        ("3 2 2//1 1//1 .//. 2//2 1", "3 2 2/1 1/1./.2/21"),
    ]);
}

#[test]
fn a_row_past_the_limit_is_too_long_and_not_missing() {
    let (dots, spaces) = (".".repeat(140_000), " ".repeat(140_000));
    let cause = "this row, with the blank lines before it, is over the limit of 128 KiB";
    check(&[
        (
            &format!("3 5 2/2 1/1..#./{dots}/....2"),
            &format!("line 4: {cause}"),
        ),
        (
            &format!("3 5 2/2{spaces}1/1..#./.#.../....2"),
            &format!("line 2: {cause}"),
        ),
        (&format!("<U>{spaces}끝"), &format!("line 5: {cause}")),
        (
            &format!("<T>//2 20 1/1/{dots}"),
            &format!("<T> (skipped what may be a case from line 7 on (line 9: {cause}))"),
        ),
    ]);
}
