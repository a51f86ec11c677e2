//! Cases that are wrong or half written, and the errors that they get.

use super::*;

#[expect(clippy::too_many_lines, reason = "it is a table")]
#[test]
fn a_broken_case_is_an_error_wherever_it_is() {
    let mut wrong = Vec::new();
    for (broken, cause) in [
        (
            "4 5 3/0 12 30 25/40 0 0 33 28/52 18 0 0 0/0 0 12 0 21",
            "this row has 4 numbers, and the header says 5",
        ),
        (
            "4 6 3/0 12 30 25 0/40 0 0 33 28/52 18 0 0 0/0 0 12 0 21",
            "this row has 5 numbers, and the header says 6",
        ),
        ("4 5 3/0 12 30 25 0", "the board ends after 1 row"),
        ("4 3 1/2 0 0/0 6 0/0 0 0", "the board ends after 3 rows"),
        ("3 3 1/2 0 0/0 6 0", "the board ends after 2 rows"),
        ("3 3 1/1 0 0/0 5/0 0 0", "this row has 2 numbers"),
        (
            "3 4 6/7 1 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
            "this is row 4",
        ),
        (
            "4 4 6/7 0 0 90/0 0 x 0/15 44 0 0/0 38 0 73",
            "`x` is not a number",
        ),
        (
            "4 4 6/7 0 0 90/0 0 1.5 0/15 44 0 0/0 38 0 73",
            "`1.5` is not a number",
        ),
        (
            "4 4 6/1,000 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
            "`1,000` is not a number",
        ),
        (
            "4 4 -6/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
            "K cannot be negative",
        ),
        (
            "4 4 100001/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
            "K is 100001, outside the limit of 0-100000",
        ),
        ("4 0 6/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73", "a side is 0"),
        (
            "4 4 6/7 0 0 90/0 0 99999999999999999999 0/15 44 0 0/0 38 0 73",
            "a power is 99999999999999999999",
        ),
        (
            "4 4/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
            "the header has 2 numbers",
        ),
        (
            "4 4 1,000/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
            "the header has 4 numbers",
        ),
        (
            "4 4 1O/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
            "`1O` is not a number",
        ),
        (
            "4 4 6/격자/(0은 부서짐)/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 73",
            "this text stands between",
        ),
        (
            "4 4 6 7 0 0 90 0 0 61 0 15 44 0 0 0 38 0",
            "the board has 15 numbers, and N × M is 16",
        ),
        (
            "5 3 1/[[1, 2, 3, 4, 5], [1, 2, 3, 4, 5], [1, 2, 3, 4, 5]]",
            "the board is 3 by 5",
        ),
        (
            "입력: 4 4 6/7 0 0 90/0 0 61/15 44 0 0/0 38 0 73",
            "this row has 3 numbers",
        ),
        (
            "3 5 2/2 1/1..#./.#../....2",
            "this row has 4 cells, and the header says 5",
        ),
        ("3 5 2/2 1/1..#./.#..../....2", "this row has 6 cells"),
        ("3 5 2/2 1/1..#./.#...", "the board ends after 2 rows"),
        ("3 5 2/2 1/1..#./.#.../9 4", "the board ends after 2 rows"),
        ("5 3 2/2 1/1..#./.#.../....2", "the board is 3 by 5"),
        ("3 5 2/1..#./.#.../....2", "found 0 speeds, and P is 2"),
        (
            "3 5 2/2 1 1/1..#./.#.../....2",
            "found 3 speeds, and P is 2",
        ),
        ("3 5 2/2 0/1..#./.#.../....2", "a speed is 0"),
        ("3 5 2/2 10^9/1..#./.#.../....2", "`10^9` is not a number"),
        (
            "3 5 2/2 1000000000000000001/1..#./.#.../....2",
            "a speed is 1000000000000000001",
        ),
        (
            "3 5 10/2 1/1..#./.#.../....2",
            "P is 10, outside the limit of 1-9",
        ),
        ("3 5 2/2 1/1..#./.#x../....2", "`x` cannot be a cell"),
        ("3 3 1/1/x../.../...", "`x` cannot be a cell"),
        ("3 5 2/2 1/100#0/0#000/00002", "`0` cannot be a cell"),
        ("3 5 2/2 1/1..#./.# .../....2", "this row has a space in it"),
        ("3 5/2 1/1..#./.#.../....2", "the header has 2 numbers"),
        (
            "4001 5 2/2 1/1..#./.#.../....2",
            "a side is 4001, outside the limit of 1-4000",
        ),
        ("3 5 2 2 1 1..#. .#.. ....2", "this row has 4 cells"),
        ("2 2 2/1 1/12/23", "this castle is of player 3"),
    ] {
        for file in [
            "@",
            "@/<U>",
            "@//<F>",
            "<T>/@",
            "<U>/44//@//글",
            "<F>//@",
            "<E>/9 4/@//<E>",
            "<S>//@",
        ] {
            let file = file.replace('@', broken);
            if !read_short(&file).is_err_and(|error| error.summary(Locale::ENGLISH).contains(cause))
            {
                wrong.push(format!(
                    "{file}\n   expected {cause}\n   but got  {}",
                    outcome(&file)
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_half_written_case_is_an_error_and_a_doubtful_one_a_note() {
    check(&[
        ("<T>//4 4 6", "line 7: this header has no board under it"),
        (
            "<T>//3 5 2/2 1",
            "line 7: this header has no board under it",
        ),
        (
            "4000 4000 2/1 1",
            "line 1: this header has no board under it",
        ),
        (
            "<T>//4 4 6//글",
            "<T> (skipped what may be a case (line 7: this header has no board under it))",
        ),
        (
            "<T>//4 4 6/글/5 5 6/글/6 6 6/글",
            "<T> (skipped what may be a case (line 7: this header has no board under it)) (skipped what may be a case (line 9…",
        ),
        (
            "<U>//공격자 4 4 13/7 0 0 90/0 0 61 0/15 44 0 0/0 38 0 13",
            "<U> (skipped what may be a case (line 7…",
        ),
        ("<U>//입력: <U>", "<U> <U>"),
    ]);
}
