//! `gridstep check`, through the real binary and on real programs.

mod crashes;
mod desk;
mod faults;
mod hangs;
mod look_alikes;
mod mixed_faults;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use desk::{Desk, GRIDSTEP, SPARES_ATTACKER, edited, not_passed, turrets};
use serde_json::{Value, json};

#[test]
fn a_right_command_passes_and_leaves_no_files() {
    for puzzle in ["turret", "expansion"] {
        let folder = tempfile::tempdir().unwrap();
        let flags = [
            "--json",
            "--timeout",
            "100",
            "--budget",
            "0",
            "--",
            GRIDSTEP,
            "solve",
            "--puzzle",
            puzzle,
        ];
        let output = Command::new(GRIDSTEP)
            .current_dir(&folder)
            .arg("check")
            .args(flags)
            .output()
            .unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            (&report["puzzle"], &report["verdict"]),
            (&json!(puzzle), &json!("passed"))
        );
        assert_eq!(
            (not_passed(&report), &report["failures"]),
            (json!([]), &json!([]))
        );
        assert!(output.status.success() && report["tried"]["large"].as_u64() >= Some(3));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn a_mistake_is_named_with_its_arithmetic_and_its_case_is_run_first_next_time() {
    let desk = turrets(&[(SPARES_ATTACKER, "if True:")]);
    let Some(page) = desk.page("en") else { return };
    assert!(
        page.contains("✗ bomb  the bomb also hits the attacker"),
        "{page}"
    );
    assert!(
        page.contains("1 + 8 − 4 = 5, which is what you printed") && page.lines().count() < 24,
        "{page}"
    );

    let mut ending = page.lines().rev();
    assert!(ending.next().unwrap().starts_with("Add --view"), "{page}");
    let command: Vec<&str> = ending.next().unwrap().split_whitespace().collect();
    assert_eq!(command[2..], ["--turn", "1", "--step", "attack"]);
    let input = desk.folder.path().join(command[1]);
    let solved = Command::new(GRIDSTEP)
        .arg("solve")
        .arg(&input)
        .output()
        .unwrap();
    assert_eq!(
        solved.stdout,
        fs::read(input.with_extension("out")).unwrap()
    );

    desk.write(&edited("turret/sorted_keys.py", &[]));
    let page = desk.page("ko").unwrap();
    assert!(
        page.contains("통과했습니다.") && page.contains("1개 중 1개 통과"),
        "{page}"
    );
}

#[test]
fn printed_boards_hide_no_rule_and_are_compared() {
    let prints = (
        "board[x][y] += 1\n",
        "board[x][y] += 1\n    for row in board:\n        print(*row)\n",
    );
    let Some(report) = turrets(&[prints]).json(&[]) else {
        return;
    };
    assert_eq!(
        (&report["verdict"], not_passed(&report)),
        (&json!("extra-output"), json!([]))
    );

    let report = turrets(&[prints, (SPARES_ATTACKER, "if True:")])
        .json(&[])
        .unwrap();
    let bomb =
        json!([{ "rule": "bomb", "status": "failed", "mistakes": ["splash-hits-attacker"] }]);
    assert_eq!(
        (&report["verdict"], not_passed(&report)),
        (&json!("wrong-answer"), bomb)
    );
    let compared = &report["failures"][0]["compare"];
    assert_eq!(
        (
            &compared["turn"],
            compared["cells"].as_array().unwrap().len()
        ),
        (&json!(1), 1)
    );
}

#[test]
fn the_source_may_come_after_the_cases() {
    let mut desk = turrets(&[]);
    let case = format!("4 4 1\n{}", "5 6 7 8\n".repeat(4));
    fs::write(desk.folder.path().join("mine.txt"), case).unwrap();
    let source = std::mem::replace(&mut desk.file, "mine.txt");
    let Some(report) = desk.json(&[source]) else {
        return;
    };
    assert_eq!(report["cases"][0]["verdict"], "passed");
}

#[test]
fn a_crash_gives_the_programs_own_message_and_line() {
    let Some(report) = turrets(&[("if len(turrets) == 1:", "if False:")]).json(&[]) else {
        return;
    };
    assert_eq!(report["verdict"], "crash");
    assert_eq!(
        report["error"],
        json!({ "message": "IndexError: list index out of range", "line": 63 })
    );
    assert_eq!(
        not_passed(&report),
        json!([{ "rule": "stop", "status": "failed", "mistakes": ["no-stop"] }])
    );
}

#[test]
fn a_program_that_cannot_read_the_input_is_told_why() {
    let Some(page) = turrets(&[(
        "N, M, K =",
        "import sys\nsys.stdin = open('input.txt')\nN, M, K =",
    )])
    .page("en") else {
        return;
    };
    assert!(
        page.contains("It reads a file") && page.contains("my.py:4  sys.stdin = open('input.txt')"),
        "{page}"
    );
    let report = turrets(&[("N, M, K =", "T = int(input())\nN, M, K =")])
        .json(&[])
        .unwrap();
    assert_eq!(
        (&report["puzzle"], &report["obstacle"]),
        (&json!("turret"), &json!("expects-case-count"))
    );
}

#[test]
fn a_program_that_never_ends_is_a_timeout() {
    let Some(report) = Desk::new("my.py", "while True:\n    pass\n").json(&["--timeout", "0.3"])
    else {
        return;
    };
    assert_eq!(
        (&report["verdict"], &report["obstacle"]),
        (&json!("timeout"), &json!("never-finishes"))
    );
}

#[test]
#[cfg(any(target_os = "linux", windows))]
fn right_answers_in_too_much_memory_fail() {
    let hoards = (
        "N, M, K =",
        "hoard = b'x' * (1300 << 20)\nimport time; time.sleep(1)\nN, M, K =",
    );
    let Some(output) =
        turrets(&[hoards]).run(&["--lang", "en", "--puzzle", "turret", "--timeout", "100"])
    else {
        return;
    };
    let page = String::from_utf8(output.stdout).unwrap();
    for words in [
        "more than 1152 MB",
        "limits are not known",
        "Memory limit exceeded.",
    ] {
        assert!(page.contains(words), "{page}");
    }
}

#[test]
fn a_limit_stricter_than_the_judges_is_said_to_be() {
    let desk = Desk::new("my.py", "while True:\n    pass\n");
    let flags = ["--lang", "en", "--puzzle", "expansion", "--timeout", "0.3"];
    let Some(output) = desk.run(&flags) else {
        return;
    };
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(page.contains("the judge, which allows 8 s"), "{page}");
}

#[test]
fn a_compile_error_has_its_line() {
    let Some(report) = Desk::new("my.c", "int main(void) {\n    return nothing;\n}\n").json(&[])
    else {
        return;
    };
    assert_eq!(
        (&report["verdict"], &report["error"]["line"]),
        (&json!("compile-error"), &json!(2))
    );
}

#[test]
fn a_folder_that_cannot_be_made_costs_only_the_saving() {
    let desk = turrets(&[(SPARES_ATTACKER, "if True:")]);
    let in_the_way = desk.folder.path().join("gridstep-cases");
    fs::write(&in_the_way, "mine").unwrap();
    let Some(page) = desk.page("en") else { return };
    assert!(
        page.contains("also hits the attacker") && page.contains("could not be saved"),
        "{page}"
    );
    assert_eq!(fs::read_to_string(in_the_way).unwrap(), "mine");
}

#[test]
fn watch_checks_again_when_the_source_is_saved() {
    let desk = Desk::new("my.py", "raise KeyError('first')\n");
    if desk.json(&[]).is_none() {
        return;
    }
    let mut child = desk
        .command(&["--watch", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let first = reports.next();
    desk.write("raise KeyError('the second')\n");
    let second = reports.next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.unwrap().contains("first") && second.unwrap().contains("the second"));
}

#[test]
fn a_closed_pipe_keeps_the_failing_status() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), "1 2 1\n1\n1.\n").unwrap();
    fs::write(folder.path().join("a.log"), "11\n7\n").unwrap();
    fs::write(folder.path().join("a.py"), "").unwrap();
    // This solution fails on any input, because the file holds no case.
    let crashes = ["--", GRIDSTEP, "solve", "a.py"];
    for (line, program) in [
        ("check", &crashes[..]),
        ("check --json", &crashes),
        ("check --watch", &crashes),
        ("compare a.in a.log", &[]),
        ("compare a.in a.log --json", &[]),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(GRIDSTEP);
        command.args(line.split(' ')).args(program);
        let output = command
            .current_dir(&folder)
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}: {output:?}");
    }
}

#[test]
fn a_report_is_readable_without_its_check_marks() {
    let desk = turrets(&[(SPARES_ATTACKER, "if True:")]);
    let Some(output) = desk.run(&["--lang", "en", "--ascii"]) else {
        return;
    };
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(page.is_ascii() && page.contains("(failed: bomb)"), "{page}");
}

#[test]
fn bad_usage_exits_2_with_the_cause() {
    for (flags, cause) in [
        (&[][..], "give the solution to check"),
        (&["absent.py"], "there is no file absent.py"),
        (&["my.py", "--budget", "soon"], "--budget takes seconds"),
        (&["--watch", "--", GRIDSTEP], "--watch needs a source file"),
    ] {
        let output = Command::new(GRIDSTEP)
            .args(["check", "--lang", "en"])
            .args(flags)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{flags:?}"
        );
    }
}
