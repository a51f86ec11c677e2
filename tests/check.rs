//! `gridstep check`, through the real binary and on real programs.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

const GRIDSTEP: &str = env!("CARGO_BIN_EXE_gridstep");
const SPARES_ATTACKER: &str = "if (x, y) != (ax, ay):";

/// A folder to work in, and a program in it.
struct Desk {
    folder: TempDir,
    file: &'static str,
}

impl Desk {
    fn new(file: &'static str, source: &str) -> Self {
        let desk = Self {
            folder: tempfile::tempdir().unwrap(),
            file,
        };
        desk.write(source);
        desk
    }

    fn write(&self, source: &str) {
        fs::write(self.folder.path().join(self.file), source).unwrap();
    }

    fn command(&self, flags: &[&str]) -> Command {
        let mut command = Command::new(GRIDSTEP);
        command
            .current_dir(&self.folder)
            .args(["check", self.file, "--budget", "0"])
            .args(flags);
        command
    }

    /// Gives nothing if the language is not installed.
    fn run(&self, flags: &[&str]) -> Option<Output> {
        let output = self.command(flags).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.code() == Some(2) && said.contains("PATH") {
            assert!(env::var_os("CI").is_none(), "{said}");
            std::io::stderr()
                .write_all(format!("skipped: {said}").as_bytes())
                .unwrap();
            return None;
        }
        assert_eq!(said, "");
        Some(output)
    }

    fn json(&self, flags: &[&str]) -> Option<Value> {
        let output = self.run(&[&["--json"], flags].concat())?;
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            output.status.code(),
            Some(i32::from(report["verdict"] != "passed"))
        );
        Some(report)
    }

    fn page(&self, lang: &str) -> Option<String> {
        Some(String::from_utf8(self.run(&["--lang", lang])?.stdout).unwrap())
    }
}

fn edited(base: &str, edits: &[(&str, &str)]) -> String {
    let source = fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/solutions")
            .join(base),
    )
    .unwrap();
    edits.iter().fold(source, |source, (find, replace)| {
        assert!(source.contains(find), "{find}");
        source.replacen(find, replace, 1)
    })
}

fn turrets(edits: &[(&str, &str)]) -> Desk {
    Desk::new("my.py", &edited("turret/sorted_keys.py", edits))
}

fn not_passed(report: &Value) -> Value {
    report["rules"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|rule| rule["status"] != "passed")
        .cloned()
        .collect()
}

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

fn faulty(file: &'static str) -> Desk {
    Desk::new(file, &edited(&format!("../faulty/{file}"), &[]))
}

fn failed(report: &Value) -> Vec<&str> {
    let rules = report["rules"].as_array().unwrap().iter();
    let failed = rules.filter(|rule| rule["status"] == "failed");
    failed.map(|rule| rule["rule"].as_str().unwrap()).collect()
}

/// A test for each program: the one rule that fails, words of its sentence, and the source line.
macro_rules! seen_breaking {
    ($($name:ident . $extension:ident: $rule:literal, $words:literal, $line:literal;)*) => {$(
        #[test]
        fn $name() {
            let file = concat!(stringify!($name), ".", stringify!($extension));
            let Some(report) = faulty(file).json(&[]) else { return };
            assert_eq!((failed(&report), &report["recorded"]), (vec![$rule], &json!(true)));
            let mut failures = report["failures"].as_array().unwrap().iter();
            let seen = &failures.find(|case| case["rule"] == $rule).unwrap()["recorded"];
            assert!(seen["message"].as_str().unwrap().contains($words), "{seen}");
            assert_eq!((&seen["rule"], &seen["source_line"]), (&json!($rule), &json!($line)));
        }
    )*};
}

seen_breaking! {
    turret_bomb_victim_half.py: "bomb", "it should lose the attacker's power", 36;
    turret_wrap_at_four.py: "bomb", "eight cells around the victim", 36;
    turret_search_marks_kept.py: "laser", "a laser path existed", 38;
    turret_laser_victim_repaired.py: "repair", "repaired the victim", 56;
    expansion_walks_through_walls.cpp: "blocking", "gave the wall", 28;
}

#[test]
fn a_turret_that_is_left_below_zero_by_half_damage_alone_is_found() {
    let edits = [
        (
            "        hurt(p, power // 2)",
            "        g[p[0]][p[1]] -= power // 2",
        ),
        ("if g[r][c] > 0]", "if g[r][c] != 0]"),
    ];
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &edits));
    let Some(report) = desk.json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["broken"]);
}

/// A test for each edit of a right program, with the rules that then fail. All others must pass.
macro_rules! rare_faults {
    ($($name:ident: $rules:expr, $edits:expr;)*) => {$(
        #[test]
        fn $name() {
            let Some(report) = turrets(&$edits).json(&[]) else { return };
            assert_eq!(failed(&report), $rules);
            let others = not_passed(&report).as_array().unwrap().clone().into_iter();
            assert_eq!(others.filter(|it| it["rule"] != "limits").count(), $rules.len());
        }
    )*};
}

rare_faults! {
    a_count_of_attacks_spoils_both_choices: ["attacker", "victim"],
        [("last[ax][ay] = turn", "last[ax][ay] += 1")];
    a_laser_that_avoids_one_corner_is_found: ["laser"],
        [("or board[nx][ny] == 0:", "or board[nx][ny] == 0 or (nx, ny) == (0, 0) != end:")];
    a_laser_that_avoids_the_least_power_is_found: ["laser"],
        [("board[nx][ny] == 0:", "board[nx][ny] <= 1:")];
    a_laser_that_goes_no_further_than_the_sides_is_found: ["laser"],
        [("q.popleft()\n", "q.popleft()\n        if len(route) > N + M:\n            break\n")];
    a_blast_that_does_not_wrap_at_one_corner_is_found: ["bomb"],
        [(SPARES_ATTACKER, "if (x, y) != (ax, ay) and (tx + dx, ty + dy) != (N, M):")];
    a_count_of_turrets_that_misses_half_damage_is_found: ["stop"], [
        ("for turn in", "alive = len(get_turrets())\nfor turn in"),
        ("if len(turrets) == 1:", "if alive == 1:"),
        ("    # 3.", "    alive -= board[tx][ty] == 0\n    # 3."),
    ];
}

#[test]
fn half_damage_that_is_not_rounded_spoils_no_choice() {
    let Some(page) = turrets(&[("power // 2", "power / 2"); 2]).page("en") else {
        return;
    };
    for words in ["(failed: laser, bomb", "with a fraction", "✓ attacker"] {
        assert!(page.contains(words), "{page}");
    }
}

#[test]
fn a_crash_is_shown_beside_another_fault() {
    let Some(page) = faulty("turret_revive_and_crash.py").page("en") else {
        return;
    };
    for words in [
        "crash.py:32  len(5)",
        "broken turrets are repaired",
        "(failed: repair;",
    ] {
        assert!(page.contains(words), "{page}");
    }
}

#[test]
fn a_hang_gives_its_loop_and_fails_no_rule() {
    let Some(report) = faulty("turret_hang_on_corner.py").json(&["--timeout", "1"]) else {
        return;
    };
    assert_eq!(
        (&report["verdict"], failed(&report)),
        (&json!("timeout"), vec![])
    );
    assert_eq!(report["failures"][0]["recorded"]["source_line"], 26);
    let laser = json!({"rule": "laser", "status": "passed", "mistakes": []});
    assert!(!report["rules"].as_array().unwrap().contains(&laser));
}

#[test]
fn a_hang_is_shown_beside_three_crashes() {
    let faults = "if N > M:\n    [][0]\nif N < M:\n    {}[0]\nif K == 3:\n    1 // 0\nwhile K == 30:\n    K += 0\nlast =";
    let desk = turrets(&[("last =", faults)]);
    let Some(output) = desk.run(&["--timeout", "1", "--lang", "en"]) else {
        return;
    };
    let page = String::from_utf8(output.stdout).unwrap();
    assert_eq!(page.matches("✗ Runtime error").count(), 3, "{page}");
    assert!(page.contains("while K == 30"), "{page}");
}

#[test]
fn a_saved_hang_is_reported_with_the_whole_limit_again() {
    let desk = faulty("turret_hang_on_corner.py");
    for output in [(); 2]
        .iter()
        .filter_map(|()| desk.run(&["--timeout", "3", "--lang", "en"]))
    {
        let page = String::from_utf8(output.stdout).unwrap();
        assert!(page.contains("It hangs: no answer in 3 s"), "{page}");
    }
}

#[test]
fn a_search_that_is_only_slow_fails_the_limits() {
    let Some(report) = faulty("turret_walks_enumerated.py").json(&["--timeout", "1"]) else {
        return;
    };
    assert_eq!(
        (&report["verdict"], failed(&report)),
        (&json!("timeout"), vec!["limits"])
    );
}

#[test]
fn a_cap_that_the_judge_accepts_is_a_warning_on_the_users_case_too() {
    let case = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/faulty/turret_path_capped_20.in"
    );
    let Some(report) = faulty("turret_path_capped_20.py").json(&[case]) else {
        return;
    };
    let warning = json!([{ "rule": "laser", "status": "warning", "mistakes": [] }]);
    assert_eq!(
        (&report["verdict"], not_passed(&report)),
        (&json!("passed"), warning)
    );
    let own = &report["cases"][0];
    assert_eq!(
        (&own["verdict"], &own["recorded"]["rule"]),
        (&json!("wrong-answer"), &json!("laser"))
    );
}

#[test]
fn a_case_that_only_the_user_has_fails_the_check() {
    let desk = turrets(&[
        ("N, M, K =", "import os\nN, M, K ="),
        ("last = ", "if K == 77:\n    os._exit(3)\nlast = "),
    ]);
    let cases = ["4 4 1", "4 4 77"].map(|header| format!("{header}\n{}", "5 6 7 8\n".repeat(4)));
    fs::write(desk.folder.path().join("mine.txt"), cases.concat()).unwrap();
    let Some(output) = desk.run(&["mine.txt", "--lang", "en"]) else {
        return;
    };
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(
        page.contains("Your cases: 1 of 2 pass.\n  mine.txt:6  right "),
        "{page}"
    );
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn more_budget_changes_no_row() {
    let desk = faulty("expansion_castles_one_at_a_time.cpp");
    let Some(report) = desk.json(&[]) else { return };
    let together =
        json!([{ "rule": "together", "status": "failed", "mistakes": ["castle-by-castle"] }]);
    assert_eq!(report["rules"][2], together[0]);
    let mut longer = Command::new(GRIDSTEP);
    longer
        .current_dir(&desk.folder)
        .args(["check", desk.file, "--json", "--budget", "3"]);
    let longer: Value = serde_json::from_slice(&longer.output().unwrap().stdout).unwrap();
    assert_eq!(
        (failed(&report), &longer["rules"]),
        (vec!["together"], &report["rules"])
    );
}

#[test]
fn a_right_map_with_a_wrong_count_fails_no_rule() {
    let Some(report) = faulty("expansion_counts_a_cell_twice.cpp").json(&[]) else {
        return;
    };
    assert_eq!(
        (&report["verdict"], failed(&report)),
        (&json!("wrong-answer"), vec![])
    );
    let said = report["failures"][0]["recorded"]["message"]
        .as_str()
        .unwrap();
    assert!(
        said.starts_with("Every board of your program is right"),
        "{said}"
    );
}

#[test]
fn what_the_judge_may_accept_is_said() {
    for (file, words) in [
        (
            "expansion_speed_capped.cpp",
            "the judge is reported to accept it",
        ),
        (
            "expansion_clears_a_table_each_move.cpp",
            "each move costs as much as the whole board",
        ),
    ] {
        let Some(page) = faulty(file).page("en") else {
            return;
        };
        assert!(page.contains(words) && !page.contains("Passed"), "{page}");
    }
}

#[test]
fn a_program_that_stumbles_on_its_input_is_shown_no_board_of_the_other_puzzle() {
    for (file, words) in [
        (
            "expansion_crashes_on_a_wall.py",
            "Expansion, Python ✗ Runtime error: ValueError",
        ),
        (
            "expansion_reads_a_file.py",
            "here instead: expansion_reads_a_file.py:3",
        ),
        (
            "turret_file_fallback.py",
            "standard output here instead: turret_file_fallback.py:8",
        ),
        (
            "ReaderLine.java",
            "new BufferedReader(new FileReader(\"maps/first.txt\"));",
        ),
    ] {
        let Some(page) = faulty(file).page("en") else {
            continue;
        };
        let page = page.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(page.contains(words) && !page.contains(" K="), "{page}");
    }
}

#[test]
fn a_program_that_always_crashes_after_reading_is_known_by_the_input_that_it_reads() {
    let Some(report) = turrets(&[("last = ", "len(5)\nlast = ")]).json(&[]) else {
        return;
    };
    assert_eq!(
        (&report["puzzle"], &report["error"]["line"]),
        (&json!("turret"), &json!(5))
    );
}

#[test]
fn a_program_that_fills_the_memory_is_reported_with_no_probe() {
    let fills = "hoard = []\nwhile True:\n    hoard.append(bytearray(b'x') * 10**7)\nlast = ";
    let Some(report) = turrets(&[("last = ", fills)]).json(&[]) else {
        return;
    };
    assert_eq!(
        (&report["obstacle"], &report["tried"]["probes"]),
        (&json!("never-finishes"), &json!(0))
    );
}
