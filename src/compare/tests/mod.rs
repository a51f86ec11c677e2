mod games;
mod printer;

use std::ops::ControlFlow;

use super::*;
use crate::grid::Cell;
use crate::locale::Locale;
use crate::puzzles::Moment;
use crate::puzzles::expansion::mistakes::Mistake;
use crate::puzzles::turret::Phase;
use crate::report::Page;
use crate::samples::case;
use crate::text::{joined, width};

/// Three turns, each with a turret left to repair.
const TURRETS: &str = "2 4 3\n10 500 900 0\n0 300 0 40\n";

/// The starting board and the board after each step.
fn boards(text: &str) -> Vec<Vec<i32>> {
    let mut boards = Vec::new();
    Expected::of(&case(text)).unwrap().replay(|_, board| {
        boards.push(board.to_vec());
        ControlFlow::Continue(())
    });
    boards
}

/// The boards of `TURRETS` at the end of those turns, with each row written by `row`.
fn turns_as(turns: impl IntoIterator<Item = usize>, row: impl Fn(&[i32]) -> String) -> String {
    let boards = boards(TURRETS);
    turns
        .into_iter()
        .map(|turn| joined(boards[3 * turn].chunks(4).map(&row), "\n") + "\n")
        .collect()
}

fn turns(turns: impl IntoIterator<Item = usize>) -> String {
    turns_as(turns, |row| joined(row, " "))
}

fn answer() -> String {
    format!("{}\n", case(TURRETS).solve())
}

fn verdict_of(input: &str, log: &str) -> Verdict {
    compare(&case(input), log)
        .unwrap_or_else(|_| panic!("no board in\n{log}"))
        .verdict
}

fn first_wrong(input: &str, log: &str) -> (Moment, Vec<[usize; 2]>) {
    let found = compare(&case(input), log).unwrap();
    assert_eq!(found.verdict, Verdict::Differs);
    (
        found.focus().moment,
        found.focus().differing().map(Cell::one_based).collect(),
    )
}

#[test]
fn rarer_row_styles_are_read() {
    type Style<'a> = &'a dyn Fn(&[i32]) -> String;
    let each = |row: &[i32], form: fn(&i32) -> String, gap| joined(row.iter().map(form), gap);
    let styles: [Style; 12] = [
        &|row| each(row, |power| format!("{power:3}"), ""),
        &|row| format!("| {} |", joined(row, " | ")),
        &|row| format!("row 7: {}", joined(row, ",")),
        &|row| each(row, |power| format!("{power}:1"), " "),
        &|row| each(row, |power| format!("{power}/1"), " "),
        &|row| each(row, |power| format!("\x1b[31m{power}\x1b[0m"), " "),
        &|row| format!("[{}]", each(row, |power| format!("{power}."), " ")),
        &|row| format!("[{}]", each(row, |power| format!("[{power}, 0]"), ", ")),
        &|row| {
            format!(
                "[{}]",
                each(row, |power| format!("np.int64({power})"), ", ")
            )
        },
        &|row| {
            format!(
                "[{}]",
                each(row, |power| format!("Tower [power={power}, last=0]"), ", ")
            )
        },
        &|row| joined(row, " ") + "\n",
        &|row| format!("0 {} 0", joined(row, " ")),
    ];
    for style in styles {
        let log = turns_as(1..=3, style);
        let found = compare(&case(TURRETS), &log).map(|found| (found.verdict, found.matched));
        assert_eq!(found, Ok((Verdict::Same, 3)), "{log}");
    }
}

#[test]
fn other_numberings_of_land_are_read() {
    for log in [
        "1 1 0 2\n0 -1 0 2",
        "49 49 46 50\n46 35 46 50",
        "0 0 -1 1\n-1 -2 -1 1",
        "1 1 0 2\n0 0 0 2",
        "['11.2', '.#.2']",
    ] {
        assert_eq!(
            first_wrong("2 4 2\n1 1\n1...\n.#.2\n", log).1,
            [[2, 1], [2, 3]],
            "{log}"
        );
    }
}

#[test]
fn the_end_of_a_log_decides_among_right_boards() {
    let after_end = turns([3]).replacen(' ', "1 ", 1);
    for (log, verdict) in [
        (turns([0, 0, 1, 2, 3, 3]) + &answer(), Verdict::Same),
        (turns([3]), Verdict::Same),
        (turns(0..=2) + &answer(), Verdict::Same),
        (turns(0..=2), Verdict::StopsEarly),
        (turns(1..=2) + &answer(), Verdict::StopsEarly),
        (turns([1, 2, 2]), Verdict::StopsEarly),
        (turns([0]) + &answer(), Verdict::StopsEarly),
        (turns(1..=3) + &after_end + &answer(), Verdict::RunsOn),
        (turns(1..=3) + "7\n", Verdict::WrongAnswer),
        (turns(1..=3) + "answer: 7\n", Verdict::WrongAnswer),
        (turns(1..=3) + "time: 7\n", Verdict::Same),
        (
            joined((1..=3).map(|turn| format!("{}{turn}\n", turns([turn]))), ""),
            Verdict::Same,
        ),
        (
            joined((1..=3).map(|turn| format!("{turn}\n{}", turns([turn]))), "") + "7\n",
            Verdict::WrongAnswer,
        ),
    ] {
        assert_eq!(verdict_of(TURRETS, &log), verdict, "{log}");
    }
}

#[test]
fn a_wrong_board_is_compared_with_the_one_due_even_if_it_equals_another() {
    let (boards, repair) = (boards(TURRETS), |turn| Phase::Repair.of_turn(turn));
    let log = |steps: [usize; 3]| steps.map(|step| joined(&boards[step], " ") + "\n").concat();
    assert_eq!(first_wrong(TURRETS, &log([3, 5, 9])).0, repair(2));
    assert_eq!(first_wrong(TURRETS, &log([2, 6, 9])).0, repair(1));
    assert_eq!(first_wrong(TURRETS, &log([3, 9, 9])).0, repair(2));
}

#[test]
fn boards_after_the_first_wrong_one_keep_their_moments_and_cells() {
    let log = turns([1]) + &turns([2, 3]).replace(" 0\n", " 5\n");
    let found = compare(&case(TURRETS), &log).unwrap();
    let boards: Vec<_> = found
        .boards()
        .map(|b| (b.moment.turn(), b.line.unwrap(), b.differing().collect()))
        .collect();
    let corner = vec![Cell::new(0, 3)];
    assert_eq!(
        boards,
        [
            (Some(1), 1, vec![]),
            (Some(2), 3, corner.clone()),
            (Some(3), 5, corner)
        ]
    );
    assert_eq!(found.focus().value(Cell::new(0, 3)), 5);
}

#[test]
fn boards_of_one_row_or_column_are_told_from_headers_labels_and_answers() {
    let row = "1 3 2\n1 2\n1.2\n";
    assert_eq!(
        verdict_of(row, &format!("{row}round 1\n1 1 2\n2 1\n")),
        Verdict::Same
    );
    assert_eq!(
        verdict_of("1 2 2\n1 1\n12\n", "1 2 2\n1 1\n1 2\n1 1\n"),
        Verdict::Same
    );
    assert_eq!(verdict_of(row, "112\n1 2\n"), Verdict::WrongAnswer);
    assert_eq!(first_wrong(row, "1 2 2\n1 2\n").1, [[1, 2]]);

    let column = "3 1 2\n10\n200\n300\n";
    let log = |boards: &[Vec<i32>]| {
        format!(
            "1\n{}\n2\n{}\n272\n",
            joined(&boards[3], "\n"),
            joined(&boards[6], "\n")
        )
    };
    let mut boards = boards(column);
    assert_eq!(
        verdict_of(
            column,
            &log(&boards).replace("272", &case(column).solve().to_string())
        ),
        Verdict::Same
    );
    boards[6][1] += 1;
    assert_eq!(first_wrong(column, &log(&boards)).1, [[2, 1]]);
}

#[test]
fn a_move_that_should_claim_and_does_not_is_the_wrong_board() {
    let input = "1 7 2\n1 1\n1.....2\n";
    let moment = Moment::after(2, 2);
    assert_eq!(
        first_wrong(input, "11....2\n11...22\n111..22\n111..22\n1111.22\n"),
        (moment, vec![[1, 5]])
    );
}

#[test]
fn a_name_is_dropped_when_later_boards_show_a_look_alike() {
    // A diagonal step and one step too many both fill the corner, and part ways in the corridor.
    let input = case("2 7 1\n1\n1.#####\n#......\n");
    let names = |second| {
        compare(&input, &format!("11#####\n#1.....\n11#####\n{second}\n"))
            .unwrap()
            .mistakes
    };
    assert_eq!(names("#111..."), [Mistake::OneStepTooFar.to_ref()]);
    assert_eq!(names("#11...."), []);
}

#[test]
fn a_move_that_falls_short_is_not_taken_for_a_wave() {
    // Each board is a true wave, but between them the other player has had a move.
    let log = "11....#2\n11....#2\n111...#2\n111...#2\n1111..#2\n1111..#2\n11111.#2\n11111.#2\n111111#2\n6 1\n";
    let moment = Moment::after(1, 1);
    assert_eq!(
        first_wrong("1 8 2\n3 1\n1.....#2\n", log),
        (moment, vec![[1, 3], [1, 4]])
    );
}

#[test]
fn a_fault_with_no_name_is_found_among_flags_in_the_first_turn() {
    let (boards, row) = (boards(TURRETS), |cells: &[i32]| joined(cells, " ") + "\n");
    let mut repaired_twice = boards[3].clone();
    repaired_twice
        .iter_mut()
        .zip(&boards[2])
        .for_each(|(now, before)| *now += *now - before);
    let flags = "1 1 1 0\n0 0 0 0\n\n".to_owned();
    let log = [
        row(&boards[1]),
        row(&boards[2]),
        flags,
        row(&repaired_twice),
    ]
    .concat();
    let moment = Phase::Repair.of_turn(1);
    assert_eq!(first_wrong(TURRETS, &log), (moment, vec![[2, 2], [2, 4]]));
}

#[test]
fn other_grids_alone_are_no_board() {
    assert_eq!(
        compare(&case(TURRETS), "0 1 1 0\n0 1 0 0\n\n0 1 2 1\n1 2 3 2\n").unwrap_err(),
        NoComparison::NoBoard { set_aside: 2 }
    );
}

#[test]
fn a_wrong_answer_with_no_board_is_no_board_even_if_a_known_fault_prints_nothing() {
    let corridor = case("3 4 3\n1 1 1\n123.\n###.\n....\n");
    let found = compare(&corridor, "1 1 1\n").unwrap_err();
    assert_eq!(found, NoComparison::NoBoard { set_aside: 0 });
}

#[test]
fn the_example_in_the_module_comment_holds() {
    let comment = include_str!("../mod.rs").split("```").nth(1).unwrap();
    let found = compare(&case(TURRETS), &comment.replace("//! ", "")).unwrap();
    let (turn, matched) = (found.focus().moment.turn(), found.matched);
    assert_eq!(
        (found.verdict, turn, matched, found.set_aside),
        (Verdict::Differs, Some(2), 1, 1)
    );
}

#[test]
fn a_large_board_is_shown_around_its_differences() {
    let mut rows = vec![".".repeat(300); 200];
    rows[150].replace_range(250..251, "1");
    let input = format!("200 300 1\n1\n{}\n", rows.join("\n"));
    rows[150].replace_range(249..252, "111");
    let (case, log) = (case(&input), rows.join("\n"));
    let found = compare(&case, &log).unwrap();
    for locale in [Locale::ENGLISH, Locale::KOREAN] {
        let text =
            anstream::adapter::strip_str(&report::text(&found, Page::new(locale, 80))).to_string();
        assert!(
            text.lines().count() < 32 && text.lines().all(|line| width(line) <= 80),
            "{text}"
        );
        assert_eq!(
            (text.matches("[.]").count(), text.matches("[1]").count()),
            (2, 2),
            "{text}"
        );
    }
}

#[test]
fn a_weak_attacker_whose_boost_is_one_short_is_on_a_board() {
    let turrets = case("4 6 14\n0 1 0 0 0 0\n0 0 0 0 0 14\n7 0 0 0 0 0\n0 0 0 0 0 0\n");
    let board = |(a, b, c)| format!("0 {a} 0 0 0 0\n0 0 0 0 0 {b}\n{c} 0 0 0 0 0\n0 0 0 0 0 0\n\n");
    let powers = [
        (10, 4, 2),
        (10, 4, 2),
        (-1, 4, 11),
        (0, 5, 11),
        (0, 14, -3),
        (0, 14, 0),
    ];
    let log = joined(powers.map(board), "") + "14\n";
    assert_eq!(compare(&turrets, &log).unwrap().verdict, Verdict::Differs);
}
