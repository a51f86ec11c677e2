//! Each kind of report that `check` gives.

use std::fs;

use regex_lite::Regex;
use tempfile::TempDir;

use crate::common::{gridstep, run};
use crate::solution::{EXECUTABLE, EXPANSION, Solution, TURRET};
use crate::{assert_snapshot, transcript};

/// With no random boards and no run near its limit, a report depends on neither the clock nor the number of cores.
const STEADY: &str = "--budget 0 --timeout 100";

const READS_FILE: &str = r#"fn main() {
    let input = std::fs::read_to_string("input.txt").ok();
    println!("{}", input.expect("no such file"));
}"#;

/// Hides the measured times, and Windows' separator in the names of saved cases.
fn redacted(text: &str) -> String {
    let rules = [
        (r"(the slowest in )[\d.]+", "${1}[time]"),
        (r"(최대 )[\d.]+초", "${1}[time]초"),
        (
            r#"("(?:build|small|large)":)\d[\d.]*[.e][\de-]+"#,
            "${1}[time]",
        ),
        (r"gridstep-cases\\+my\\+", "gridstep-cases/my/"),
        (r"gridstep-cases\\+my", "gridstep-cases/my"),
    ];
    rules.iter().fold(text.to_owned(), |text, (pattern, with)| {
        let pattern = Regex::new(pattern).unwrap();
        pattern.replace_all(&text, *with).into_owned()
    })
}

/// Each form gets a folder of its own, so that it meets no saved case.
fn reports(folder: impl Fn() -> TempDir, arguments: &str, switches: &str) -> String {
    redacted(&transcript(|form| {
        let folder = folder();
        run(gridstep(&folder)
            .env("SWITCHES", switches)
            .arg("check")
            .args(form)
            .args(arguments.split(' ')))
    }))
}

fn of_executable(solution: &Solution, switches: &str) -> String {
    reports(
        || solution.folder(),
        &format!("{EXECUTABLE} {STEADY}"),
        switches,
    )
}

/// Slower, as `check` compiles it, but a crash then has its line.
fn of_source(solution: &Solution, switches: &str) -> String {
    reports(|| solution.folder(), &format!("my.rs {STEADY}"), switches)
}

fn of_text(source: &str, flags: &str) -> String {
    let folder = || {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("my.rs"), source).unwrap();
        folder
    };
    reports(folder, &format!("my.rs {flags}"), "")
}

/// A test for each line, so that they run side by side.
macro_rules! snapshots {
    ($($name:ident: $reports:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_snapshot(concat!("check_", stringify!($name)), &$reports);
        }
    )*};
}

snapshots! {
    turret_passed: of_executable(&TURRET, "");
    turret_named_mistakes_and_measured_blast: of_executable(&TURRET, "splash-shape sum-reversed laser-does-not-wrap");
    turret_unnamed_rule_with_printed_boards: of_executable(&TURRET, "repair-adds-seven print-end");
    turret_crashes_by_contrast: of_source(&TURRET, "no-stop n-for-m");
    turret_extra_output_and_warning: of_executable(&TURRET, "print-end minimum-starts-at-5000");
    turret_nearly_all_wrong: of_executable(&TURRET, "answer-too-high");

    expansion_passed: of_executable(&EXPANSION, "");
    expansion_named_mistakes_with_printed_boards: of_executable(&EXPANSION, "reverse-order one-castle print-end");
    expansion_unnamed_rule: of_executable(&EXPANSION, "player-three-never-moves");
    expansion_hang_by_contrast: of_executable(&EXPANSION, "waits-for-full-board");
    expansion_wrong_form_and_warning: of_executable(&EXPANSION, "answer-as-list undefined-behaviour");
    expansion_crash_on_a_large_board: of_source(&EXPANSION, "crashes-when-large");

    obstacle_case_count: of_source(&TURRET, "case-count");
    obstacle_reads_file: of_text(READS_FILE, STEADY);
    obstacle_unknown_puzzle: of_text(r#"fn main() { println!("hello") }"#, STEADY);
    obstacle_never_finishes: of_text("fn main() { loop { std::thread::park() } }", "--timeout 0.1");
    compile_error: of_text(r#"compile_error!("unfinished"); fn main() {}"#, STEADY);
}
