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
fn a_board_under_its_size_in_another_form_gets_a_note() {
    let note = "<T> (skipped what may be a case (line 7: these numbers fit the board below…";
    for header in [
        "(4 4 6)",
        "4x4, K=6",
        "N 4 M 4 K 6",
        "4 4/6",
        "4/4/6",
        "N=4/M=4/K=6",
        "입력4 4 6",
        "문제 2 4 4 6",
    ] {
        check(&[(&format!("<T>//{header}/{BOARD}"), note)]);
    }
    check(&[
        ("<T>//8 3 4 1/9 1 0 0 2/10 0 5 0 2/11 0 0 0 2", note),
        (&format!("<T>//3x5 2/{MAP}"), note),
        (&format!("<T>//N=3/M=5/P=2/{MAP}"), note),
        (
            "<T>//n, m, k = 3, 4, 1/# 격자/board = [[1, 0, 0, 2], [0, 5, 0, 2], [0, 0, 0, 2]]",
            note,
        ),
        (
            &format!("4x4, K=6/{BOARD}"),
            "line 1: these numbers fit the board below…",
        ),
        (&format!("<T>//4x4 격자/{BOARD}"), "<T>"),
        (&format!("<U>//4x4 격자, 3턴 뒤/{BOARD}"), "<U>"),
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
            &format!("<T> (skipped what may be a case (line 9: {cause}))"),
        ),
    ]);
}
