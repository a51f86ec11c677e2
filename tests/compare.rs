//! `gridstep compare`, through the real binary.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

fn logs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/logs")
}

fn compare(input: &str) -> Command {
    let mut command = cargo_bin_cmd!("gridstep");
    command
        .current_dir(logs())
        .args(["--lang", "en", "compare", input]);
    command
}

/// The exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn every_sample_log_gives_its_expected_result() {
    let table = fs::read_to_string(logs().join("EXPECTED.tsv")).unwrap();
    assert!(table.lines().count() > 8);
    for line in table.lines().skip(1) {
        let [log, input, verdict, turn, cells, cause] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let (status, out, _) = outcome(compare(input).args([log, "--json"]));
        let found: Value = serde_json::from_str(&out).unwrap();
        assert_eq!(
            (status, &found["verdict"]),
            (i32::from(verdict != "same"), &json!(verdict)),
            "{log}"
        );
        if verdict == "differs" {
            let cause = if cause.contains("reverse order") {
                "reverse-order"
            } else {
                cause
            };
            assert_eq!(
                [found["turn"].to_string(), found["cells"].to_string()],
                [turn, cells],
                "{log}"
            );
            assert_eq!(found["mistakes"], json!([cause]), "{log}");
        }
    }
}

#[test]
fn the_report_marks_the_cell_explains_the_turn_and_names_the_mistake() {
    let (status, out, _) = outcome(compare("turret-lists.in").arg("turret-lists.log"));
    assert_eq!(status, 1);
    for part in [
        "end of turn 6",
        "0[ 9] 0",
        "0[18] 0",
        "7 + 11 = 18",
        "The attacker is inside the blast",
        "splash-hits-attacker",
        "5 of 7",
    ] {
        assert!(out.contains(part), "{part} is not in\n{out}");
    }
    let mut korean = cargo_bin_cmd!("gridstep");
    korean.current_dir(logs()).args([
        "compare",
        "turret-lists.in",
        "turret-lists.log",
        "--lang",
        "ko",
    ]);
    let out = outcome(&mut korean).1;
    assert!(
        out.contains("6턴이 끝난 뒤의 보드가 처음으로 틀립니다") && out.contains("이 실수를 하면"),
        "{out}"
    );
}

#[test]
fn a_log_is_read_from_a_pipe_in_any_encoding() {
    let log = fs::read_to_string(logs().join("turret-with-flags.log"))
        .unwrap()
        .replace('\n', "\r\n");
    let utf16 = [0xfeff]
        .into_iter()
        .chain(log.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [utf16, encoding_rs::EUC_KR.encode(&log).0.into_owned()] {
        let (_, out, _) = outcome(
            compare("turret-with-flags.in")
                .arg("--json")
                .write_stdin(bytes),
        );
        assert!(
            out.starts_with(r#"{"verdict":"differs","turn":4,"cells":[[2,2],[2,3],[2,4]]"#),
            "{out}"
        );
        assert!(out.contains(r#""set_aside":8"#), "{out}");
    }
}

#[test]
fn a_log_with_no_board_shows_how_to_print_one() {
    let (status, out, said) = outcome(compare("turret-right.in").arg("-").write_stdin("17\n"));
    assert_eq!((status, &*out), (2, ""));
    assert!(
        ["7×4", "print(*row)", "cout <<", "System.out"]
            .iter()
            .all(|part| said.contains(part)),
        "{said}"
    );
}

#[test]
fn a_log_over_64_mib_is_refused() {
    let log = tempfile::NamedTempFile::new().unwrap();
    log.as_file().set_len((64 << 20) + 1).unwrap();
    let (status, _, said) = outcome(compare("turret-right.in").arg(log.path()));
    assert!(status == 2 && said.contains("64 MiB"), "{said}");
}

#[test]
fn bad_usage_exits_2() {
    for (arguments, cause) in [
        (&["turret-right.log", "--run", "a.py"][..], "not both"),
        (&["a.py"], "put --run before it"),
        (&["--run", "absent.py"], "no file absent.py"),
        (
            &["--run", "a.py", "--timeout", "nan"],
            "--timeout takes seconds",
        ),
        (&["turret-right.log", "--case", "2"], "no case 2"),
    ] {
        let (status, _, said) = outcome(compare("turret-right.in").args(arguments));
        assert!(status == 2 && said.contains(cause), "{said}");
    }
}

/// Runs one of the right solutions with some edits. Gives nothing, and says so, where its language is not installed.
fn run_edited(
    solution: &str,
    edits: &[(&str, &str)],
    input: &str,
    flags: &[&str],
) -> Option<(Value, String)> {
    let original = logs().join("../solutions").join(solution);
    let mut text = fs::read_to_string(&original).unwrap().replace('\r', "");
    for (find, replacement) in edits {
        assert_eq!(text.matches(find).count(), 1, "{find}");
        text = text.replace(find, &replacement.replace('$', find));
    }
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(original.file_name().unwrap());
    fs::write(&source, text).unwrap();
    let (_, out, said) = outcome(
        compare(input)
            .arg("--json")
            .args(flags)
            .arg("--run")
            .arg(source),
    );
    if said.contains("is not installed") {
        assert!(std::env::var_os("CI").is_none(), "{said}");
        std::io::stderr()
            .write_all(format!("skipped: {said}").as_bytes())
            .unwrap();
        return None;
    }
    let report = (!out.is_empty()).then(|| serde_json::from_str(&out).unwrap());
    Some((report.unwrap_or(Value::Null), said))
}

const PATIENT: [&str; 2] = ["--timeout", "60"];

#[test]
fn python_that_prints_to_standard_error_is_read() {
    let prints = [
        (
            "    # 2. 공격\n",
            "    import sys; print(ax, ay, turn, power, board, last, sep='\\n', file=sys.stderr)\n",
        ),
        (
            "    # 3. 정비\n",
            "    print('공격 후', *board, sep='\\n', file=sys.stderr)\n",
        ),
        (
            "\nprint(max(",
            "    print(*(' '.join(map(str, row)) for row in board), sep='\\n', file=sys.stderr)$",
        ),
    ];
    let run = |edits: &[_]| run_edited("turret/sorted_keys.py", edits, "turret-lists.in", &PATIENT);
    let Some((right, _)) = run(&prints) else {
        return;
    };
    assert_eq!(right["verdict"], "same");
    let (wrong, _) =
        run(&[&prints[..], &[("if (x, y) != (ax, ay):", "if True:")]].concat()).unwrap();
    assert_eq!(
        (&wrong["turn"], &wrong["phase"], &wrong["cells"]),
        (&json!(6), &json!("attack"), &json!([[4, 5]]))
    );
    assert_eq!(wrong["mistakes"], json!(["splash-hits-attacker"]));
}

#[test]
fn a_source_needs_no_prints() {
    let run = |edits: &[_]| run_edited("turret/sorted_keys.py", edits, "turret-lists.in", &PATIENT);
    let Some((right, _)) = run(&[]) else {
        return;
    };
    assert_eq!(
        right,
        json!({"verdict": "same", "matched": 7, "set_aside": 0})
    );
    let (wrong, _) = run(&[("if (x, y) != (ax, ay):", "if True:")]).unwrap();
    let expected = json!({
        "verdict": "differs", "turn": 6, "cells": [[4, 5]], "phase": "attack", "line": 0,
        "rule": "bomb", "source_line": 44, "mistakes": ["splash-hits-attacker"],
        "matched": 5, "set_aside": 0,
    });
    assert_eq!(wrong, expected);
    for (edit, verdict) in [
        (("range(1, K + 1)", "range(1, 3)"), "stops-early"),
        (
            ("    if len(turrets) == 1:", "    if turn == 3:"),
            "stops-early",
        ),
        (("print(max(map(max, board)))", "print(1)"), "wrong-answer"),
        // It crashes in the turn after the last.
        (("len(turrets) == 1", "False"), "runs-on"),
    ] {
        assert_eq!(run(&[edit]).unwrap().0["verdict"], verdict, "{edit:?}");
    }
}

#[test]
fn a_hang_gives_its_loop_whether_or_not_a_board_is_followed() {
    let run = |edit| {
        let flags = ["--timeout", "2"];
        run_edited("turret/sorted_keys.py", &[edit], "turret-lists.in", &flags)
    };
    // Only the samples have five rows, so the board is found, and this case fills its log.
    let endless = "    while N != 5 and turn == 2:\n        board[tx][ty] -= 2\n$";
    let Some((report, said)) = run(("    # 3. 정비\n", endless)) else {
        return;
    };
    assert!(report["verdict"].as_str().is_some_and(|it| it != "same"));
    assert!(
        said.contains("line 76") && !said.contains("too long"),
        "{said}"
    );

    let never_starts = "for row in board:\n    print(*row, flush=True)\nwhile True:\n    pass\n$";
    let (_, said) = run(("for turn in range", never_starts)).unwrap();
    assert!(
        said.contains("no board") && said.contains("line 50"),
        "{said}"
    );

    // Prints would not help a program that never gets to them.
    let (_, said) = run(("for turn in range", "while True:\n    pass\n$")).unwrap();
    assert!(
        said.contains("line 48") && !said.contains("Print the board"),
        "{said}"
    );
}

#[test]
fn a_grid_of_turret_numbers_is_not_a_board() {
    let log = "turret-numbered.log";
    let (status, out, _) = outcome(compare("turret-numbered.in").args([log, "--json"]));
    assert!(status == 0 && out.contains(r#""verdict":"same""#), "{out}");
}

#[test]
fn cpp_that_crashes_keeps_the_boards_that_it_printed() {
    let print = r#"for (int i = 0; i < n; i++, puts("")) for (int j = 0; j < m; j++) printf("%4d", board[i][j]);
        if (turn == 4) abort();$"#;
    let edits = [("        init();", print)];
    let Some((found, said)) = run_edited(
        "turret/struct_sort.cpp",
        &edits,
        "turret-with-flags.in",
        &PATIENT,
    ) else {
        return;
    };
    assert_eq!(
        (&found["verdict"], &found["matched"]),
        (&json!("stops-early"), &json!(4))
    );
    assert!(said.contains("crashed"), "{said}");
    assert!(found["error"]["line"].is_u64(), "{found}");
}

#[test]
fn java_that_prints_compound_cells_before_each_repair_is_the_same() {
    let print = r#"for (Tower[] row : map) { for (Tower t : row) System.out.print(t.power + "(" + t.involved + ")\t");
        System.out.println(); } System.out.println("----");$"#;
    let edits = [("        towers.clear();", print)];
    let Some((found, _)) = run_edited(
        "turret/TurretObjects.java",
        &edits,
        "turret-right.in",
        &PATIENT,
    ) else {
        return;
    };
    assert_eq!(
        (&found["verdict"], &found["matched"]),
        (&json!("same"), &json!(8))
    );
}

#[test]
fn idle_waves_and_moves_are_no_difference() {
    let waves = (
        "        if not q:\n",
        "        for row in board: print(''.join(row))\n$",
    );
    let moves = (
        "            expand(player)\n",
        "$        print(player, count, *board, sep='\\n')\n",
    );
    for edit in [waves, moves] {
        let Some((found, _)) = run_edited(
            "expansion/queue_per_player.py",
            &[edit],
            "expansion-quoted.in",
            &PATIENT,
        ) else {
            return;
        };
        assert_eq!(found["verdict"], "same", "{edit:?}");
    }
}

#[cfg(unix)]
#[test]
fn right_boards_and_then_a_hang_run_on() {
    let script = "cat expansion-right.log; sleep 1000";
    let (status, out, said) = outcome(compare("expansion-right.in").args([
        "--json",
        "--timeout",
        "2",
        "--",
        "sh",
        "-c",
        script,
    ]));
    assert!(
        status == 1 && out.contains("runs-on") && said.contains("stopped after 2 s"),
        "{out}{said}"
    );
}

/// The program's child holds a pipe of ours open, so the end of that pipe shows that the whole group is dead.
#[cfg(unix)]
#[test]
fn a_signal_ends_the_program_and_removes_the_temporary_folder() {
    use std::io::{BufRead, BufReader, Read};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    for (name, number) in [("-INT", 2), ("-TERM", 15)] {
        let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let pipe = folder.path().join("pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let mut gridstep = Command::new(env!("CARGO_BIN_EXE_gridstep"));
        gridstep
            .env("TMPDIR", temporary.path())
            .arg("compare")
            .arg(logs().join("turret-right.in"));
        gridstep.args([
            "--timeout",
            "600",
            "--",
            "sh",
            "-c",
            r#"exec > "$0"; sleep 1000 & echo started; wait"#,
        ]);
        let mut gridstep = gridstep.arg(&pipe).spawn().unwrap();

        let mut held = BufReader::new(fs::File::open(&pipe).unwrap());
        held.read_line(&mut String::new()).unwrap();
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 1);
        let kill = Command::new("sh")
            .args(["-c", r#"kill "$0" "$1""#, name, &gridstep.id().to_string()])
            .status();
        assert!(kill.unwrap().success());
        assert_eq!(gridstep.wait().unwrap().signal(), Some(number));
        assert_eq!(held.read_to_end(&mut Vec::new()).unwrap(), 0);
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    }
}

#[test]
fn zero_based_renumbers_the_report_and_leaves_json_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (input, log) = (folder.path().join("a.txt"), folder.path().join("a.log"));
    fs::write(&input, "4 4 1\n2 40 0 0\n0 0 0 0\n0 0 20 0\n0 0 0 25\n").unwrap();
    fs::write(&log, "10 30 0 0\n0 0 0 0\n0 0 77 0\n0 0 0 26\n77\n").unwrap();
    let report = |flags: &[&str]| outcome(compare(input.to_str().unwrap()).arg(&log).args(flags)).1;
    let has_ruler = |text: &str, ruler: &str| {
        text.lines()
            .any(|line| line.split_whitespace().take(4).eq(ruler.split(' ')))
    };
    let (usual, from_zero) = (report(&[]), report(&["--zero-based"]));
    assert!(
        usual.contains("(3,3)") && has_ruler(&usual, "1 2 3 4"),
        "{usual}"
    );
    assert!(
        from_zero.contains("(2,2)") && has_ruler(&from_zero, "0 1 2 3"),
        "{from_zero}"
    );
    assert_eq!(report(&["--json", "--zero-based"]), report(&["--json"]));
}
