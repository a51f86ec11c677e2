//! Every command works on a puzzle that it has never heard of: the tests' own Game of Life.

use std::fs;
use std::process::{Command, ExitCode};

use tempfile::TempDir;

const LIFE: &str = "3 4 2\n_@__\n_@__\n_@_@\n";

/// It forgets that a cell with two neighbours lives on.
const FAULTY: &str = r#"
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut board: Vec<Vec<bool>> = words[3..].iter().map(|row| row.chars().map(|c| c == '@').collect()).collect();
    for _ in 0..words[2].parse().unwrap() {
        let old = board.clone();
        for (r, row) in board.iter_mut().enumerate() {
            for (c, cell) in row.iter_mut().enumerate() {
                let near = old.iter().take(r + 2).skip(r.max(1) - 1).flat_map(|row| row.iter().take(c + 2).skip(c.max(1) - 1));
                let others = near.filter(|&&alive| alive).count() - usize::from(*cell);
                *cell = others == 3 /* missing */;
            }
        }
    }
    println!("{}", board.concat().iter().filter(|&&alive| alive).count());
}"#;

/// Only the tests' build has the puzzle, so `gridstep` below starts that build again to run this.
#[test]
#[ignore = "other tests run it, as the command"]
fn as_the_command() {
    let Ok(line) = std::env::var("GRIDSTEP_ARGUMENTS") else {
        return;
    };
    let status = super::run_on(
        format!("gridstep {line} --lang en")
            .split(' ')
            .map(Into::into),
    );
    std::process::exit(
        (0..=2)
            .find(|&code| ExitCode::from(code) == status)
            .unwrap()
            .into(),
    );
}

/// The exit status, and what was printed after the test harness's own words.
fn gridstep(folder: &TempDir, line: &str) -> (i32, String) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([
        "--exact",
        "cli::tests::as_the_command",
        "--ignored",
        "--nocapture",
        "--quiet",
    ]);
    let output = command
        .current_dir(folder)
        .env("GRIDSTEP_ARGUMENTS", line)
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    (
        output.status.code().unwrap(),
        printed.split_once("running 1 test\n").unwrap().1.to_owned(),
    )
}

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.txt"), format!("My notes:\n{LIFE}")).unwrap();
    folder
}

#[test]
fn a_new_puzzle_is_solved_and_traced() {
    let folder = folder();
    assert_eq!(gridstep(&folder, "solve a.txt"), (0, "2\n".to_owned()));
    let (_, trace) = gridstep(&folder, "trace a.txt");
    assert!(
        ["Turn 2", "2 born, 3 died", "All K turns"]
            .iter()
            .all(|text| trace.contains(text)),
        "{trace}"
    );
    assert_eq!(gridstep(&folder, "trace a.txt --json").1.lines().count(), 3);
}

#[test]
fn a_new_puzzle_is_generated_and_exported() {
    let folder = folder();
    let (_, case) = gridstep(&folder, "gen life --seed 1 --rows 5 --cols 9 --turns 7");
    assert!(
        case.starts_with("5 9 7\n") && case.lines().count() == 6,
        "{case}"
    );
    fs::write(folder.path().join("b.txt"), case).unwrap();
    for (name, start) in [("b.gif", &b"GIF8"[..]), ("b.png", b"\x89PNG")] {
        assert_eq!(
            gridstep(&folder, &format!("export b.txt -o {name} --width 300")).0,
            0
        );
        assert!(
            fs::read(folder.path().join(name))
                .unwrap()
                .starts_with(start)
        );
    }
}

#[test]
fn a_new_puzzles_failing_case_is_found_and_shrunk() {
    let folder = folder();
    fs::write(folder.path().join("faulty.rs"), FAULTY).unwrap();
    fs::write(
        folder.path().join("right.rs"),
        FAULTY.replace("/* missing */", "|| others == 2 && *cell"),
    )
    .unwrap();
    assert_eq!(
        gridstep(&folder, "check right.rs --puzzle life --budget 0").0,
        0
    );
    let (status, report) = gridstep(&folder, "check faulty.rs --puzzle life --budget 0 --json");
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let input = report["failures"][0]["input"].as_str().unwrap();
    assert!(
        status == 1
            && input.lines().next().unwrap().ends_with(" 1")
            && input.matches(['@', '_']).count() <= 6,
        "{input}"
    );
}
