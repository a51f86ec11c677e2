//! Each verdict of `compare`, and each moment at which a program may print.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::common::{gridstep, run};
use crate::solution::{EXECUTABLE, EXPANSION, Solution, TURRET};
use crate::{assert_snapshot, transcript};

fn logs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/logs")
}

fn read(name: &str) -> String {
    fs::read_to_string(logs().join(name)).unwrap()
}

fn of_log(input: &str, log: &str) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("input.txt"), input).unwrap();
    fs::write(folder.path().join("debug.log"), log).unwrap();
    transcript(|form| {
        run(gridstep(&folder)
            .args(["compare", "input.txt", "debug.log"])
            .args(form))
    })
}

fn of_run(solution: &Solution, file: &str, input: &str, switches: &str) -> String {
    let folder = solution.folder();
    fs::write(folder.path().join("input.txt"), input).unwrap();
    transcript(|form| {
        run(gridstep(&folder)
            .env("SWITCHES", switches)
            .args(["compare", "input.txt", "--timeout", "100", "--run", file])
            .args(form))
    })
}

#[test]
fn sample_logs() {
    let table = read("EXPECTED.tsv");
    assert!(table.lines().count() > 8);
    for row in table.lines().skip(1) {
        let name = row.split_once(".log").unwrap().0;
        let (input, log) = (read(&format!("{name}.in")), read(&format!("{name}.log")));
        let name = format!("compare_log_{}", name.replace('-', "_"));
        assert_snapshot(&name, &of_log(&input, &log));
    }
}

#[test]
fn right_boards_with_each_wrong_ending() {
    for (puzzle, rows, wrong_answer) in [("turret", 7, "18\n"), ("expansion", 6, "12 26\n")] {
        let input = read(&format!("{puzzle}-right.in"));
        let log = read(&format!("{puzzle}-right.log"));
        let lines: Vec<&str> = log.split_inclusive('\n').collect();
        let boards = &lines[..lines.len() - 1];
        // The last board again, with another cell in its corner.
        let one_more = format!("\n2{}", &boards[boards.len() - rows..].concat()[1..]);
        for (name, log) in [
            ("no_answer", boards.concat()),
            ("stops_early", lines[..=rows].concat()),
            ("runs_on", boards.concat() + &one_more),
            ("wrong_answer", boards.concat() + wrong_answer),
            ("no_board", wrong_answer.to_owned()),
        ] {
            assert_snapshot(&format!("compare_{puzzle}_{name}"), &of_log(&input, &log));
        }
    }
}

#[test]
fn turret_programs() {
    let input = read("turret-lists.in");
    for (name, switches) in [
        (
            "every_phase",
            "print-boost print-attack print-turn sum-reversed laser-does-not-wrap",
        ),
        ("after_the_attack", "print-attack splash-hits-attacker"),
        ("at_the_end", "print-end splash-hits-attacker"),
        ("unnamed", "print-turn repair-adds-seven"),
    ] {
        let reports = of_run(&TURRET, EXECUTABLE, &input, switches);
        assert_snapshot(&format!("compare_turret_{name}"), &reports);
    }
}

#[test]
fn expansion_programs() {
    let small = "4 6 2\n2 1\n1....2\n..#...\n...#..\n1.....\n".to_owned();
    let empty = ".".repeat(70) + "\n";
    let contested = format!("{}1.....2{}", &empty[..40], &empty[47..]);
    let large = format!(
        "40 70 2\n9 9\n{}{contested}{}",
        empty.repeat(25),
        empty.repeat(14)
    );
    for (name, file, input, switches) in [
        ("each_wave", EXECUTABLE, &small, "print-wave one-castle"),
        ("each_move", EXECUTABLE, &small, "print-move reverse-order"),
        ("window", EXECUTABLE, &large, "print-round reverse-order"),
        ("crash", "my.rs", &small, "print-round crashes-at-end"),
    ] {
        let reports = of_run(&EXPANSION, file, input, switches);
        assert_snapshot(&format!("compare_expansion_{name}"), &reports);
    }
}
