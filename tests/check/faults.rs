//! What `check` says of each kind of fault that it once got wrong.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::desk::{Desk, GRIDSTEP, SPARES_ATTACKER, edited, failed, faulty, not_passed, turrets};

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
    turret_bomb_victim_half.py: "bomb", "losing the attacker's power", 36;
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

#[test]
fn a_laser_over_a_turret_that_one_kind_of_hit_left_below_zero_is_found() {
    for unclamped in [
        "not bombs and p != v",
        "bombs and p != v",
        "bombs and p == v",
    ] {
        let hurt = format!(
            "g[p[0]][p[1]] -= amount\n    if not ({unclamped}):\n        g[p[0]][p[1]] = max(0, g[p[0]][p[1]])"
        );
        let edits = [
            ("g[p[0]][p[1]] = max(0, g[p[0]][p[1]] - amount)", &*hurt),
            ("came and g[p[0]][p[1]] > 0", "came and g[p[0]][p[1]] != 0"),
            (
                "    if side is None:",
                "    bombs = side is None\n    if bombs:",
            ),
        ];
        let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &edits));
        let Some(report) = desk.json(&[]) else {
            return;
        };
        assert_eq!(failed(&report), ["broken"], "{unclamped}");
    }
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
fn a_search_that_stops_one_column_past_the_rows_fails_the_shape_and_passes_no_laser() {
    let edit = (
        "visited = [[False] * M for",
        "visited = [[y > N for y in range(M)] for",
    );
    let Some(report) = turrets(&[edit]).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["shape"]);
    assert_eq!(report["rules"][4]["status"], "unknown");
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
fn a_hang_on_the_way_back_gives_its_loop_and_fails_the_laser_alone() {
    let Some(report) = faulty("turret_hang_on_corner.py").json(&["--timeout", "1"]) else {
        return;
    };
    assert_eq!(
        (&report["verdict"], failed(&report)),
        (&json!("timeout"), vec!["laser"])
    );
    assert_eq!(report["failures"][0]["recorded"]["source_line"], 26);
    assert_eq!(report["failures"].as_array().unwrap().len(), 1, "{report}");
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
fn a_search_of_every_simple_path_is_a_warning_on_each_run() {
    let search = "    def walk(path, left):
        r, c = path[-1]
        if left == 0:
            return (r, c) == v
        steps = [((r + dr) % N, (c + dc) % M) for dr, dc in STEPS]
        return any(walk(path + [p], left - 1) for p in steps if p in came and p not in path)
    if len(between) > 22 and len(came) > 60:
        walk([a], len(between) + 1)
    return between";
    let source = edited(
        "../faulty/turret_right.py",
        &[("    return between", search)],
    );
    let desk = Desk::new("my.py", &source);
    for _ in 0..2 {
        let Some(report) = desk.json(&["--timeout", "3"]) else {
            return;
        };
        assert_eq!(report["verdict"], "passed");
        let [warning] = &report["warnings"].as_array().unwrap()[..] else {
            panic!("{report}");
        };
        assert_eq!(
            (&warning["rule"], &warning["verdict"]),
            (&json!("limits"), &json!("timeout"))
        );
    }
}

#[test]
fn a_late_fault_that_fits_two_rules_takes_back_both_ticks() {
    let edit = (
        "def rank",
        "if K > 500 and M > N:\n    STEPS.reverse()\ndef rank",
    );
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &[edit]));
    let saved = desk.folder.path().join("gridstep-cases/my");
    let case = "4 6 600\n0 0 0 0 1 5\n0 0 0 0 8 9\n0 0 0 0 0 0\n0 0 0 0 0 0\n";
    fs::create_dir_all(&saved).unwrap();
    fs::write(saved.join("long.in"), case).unwrap();
    let Some(page) = desk.page("en") else { return };
    assert!(page.contains("(shape, laser):"), "{page}");
    let rules = &desk.json(&[]).unwrap()["rules"];
    assert_eq!([&rules[0]["status"], &rules[4]["status"]], ["unknown"; 2]);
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
fn a_minimum_that_starts_a_little_past_5000_is_a_warning() {
    let edits = [(
        "ax, ay = turrets[0]",
        "ax, ay = [it for it in turrets if weak_key(it)[0] < 5010][0]",
    )];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(report["verdict"], "passed");
    let mistakes = ["minimum-starts-at-5000"];
    let warning = json!([{ "rule": "limits", "status": "warning", "mistakes": mistakes }]);
    assert_eq!(not_passed(&report), warning);
}

#[test]
fn a_length_that_stands_for_no_path_is_a_warning_beside_other_faults_too() {
    let sentinel = ("return route", "return route if len(route) != 20 else None");
    for edits in [&[sentinel][..], &[sentinel, (SPARES_ATTACKER, "if True:")]] {
        let Some(report) = turrets(edits).json(&[]) else {
            return;
        };
        assert_eq!(report["rules"][4]["status"], "warning", "{report}");
    }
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

#[test]
fn a_turret_below_zero_that_plays_but_does_not_delay_the_end_is_named() {
    let edits = [
        ("if board[i][j] > 0]", "if board[i][j] != 0]"),
        (
            "len(turrets) == 1",
            "sum(board[x][y] > 0 for x, y in turrets) <= 1",
        ),
        ("max(0, board[x][y] - amount)", "board[x][y] - amount"),
        (
            "if (x, y) != (ax, ay):",
            "if (x, y) != (ax, ay) and board[x][y] != 0:",
        ),
        (
            "if (x, y) not in involved:",
            "if (x, y) not in involved and board[x][y] > 0:",
        ),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["broken"]);
    assert_eq!(
        report["failures"][0]["mistakes"],
        json!(["negative-not-broken"])
    );
}

#[test]
fn a_program_that_needs_another_standard_is_recorded_too() {
    let edit = (
        "int N, M, K;",
        "static_assert(__cplusplus < 201700, \"\");\nint N, M, K;",
    );
    let source = edited("turret/distance_map.cpp", &[edit]);
    let Some(report) = Desk::new("my.cpp", &source).json(&[]) else {
        return;
    };
    assert_eq!(
        (&report["verdict"], &report["recorded"]),
        (&json!("passed"), &json!(true))
    );
}

#[test]
fn a_program_that_is_slow_on_any_board_is_not_told_that_its_search_is() {
    // It sleeps, so that no machine is too quick or too slow for it.
    let edit = (
        "last = ",
        "import time\ntime.sleep(0 if K < 500 else 60 if all(map(all, board)) else 1.5)\nlast = ",
    );
    let Some(report) = turrets(&[edit]).json(&["--timeout", "4"]) else {
        return;
    };
    let unnamed = json!([{ "rule": "limits", "status": "failed", "mistakes": [] }]);
    assert_eq!(not_passed(&report), unnamed);
}

#[test]
fn castles_that_stay_in_the_queue_for_good_fail_the_limits() {
    let edits = [
        ("int sz = ", "int earlier = got;\n        int sz = "),
        (
            "Q[who].pop();",
            "Q[who].pop();\n            if (idle[cur.X][cur.Y]) Q[who].push(cur);",
        ),
        (
            "    }\n    return got;",
            "        if (got == earlier) break;\n    }\n    return got;",
        ),
        ("int dx[]", "bool idle[1002][1002];\nint dx[]"),
        (
            "area[who]++;",
            "area[who]++;\n            idle[i][j] = true;",
        ),
    ];
    let source = edited("expansion/level_queues.cpp", &edits);
    let Some(report) = Desk::new("my.cpp", &source).json(&["--timeout", "1"]) else {
        return;
    };
    assert_eq!(
        (&report["verdict"], failed(&report)),
        (&json!("timeout"), vec!["limits"])
    );
}

#[test]
fn a_slow_program_that_keeps_writing_is_shown_its_busiest_loop() {
    let slow = "    for step in range(9000 * (K > 500)):\n        pass\n    while turn == 900:\n        __import__('time').sleep(9)\n    # 3.";
    let Some(report) = turrets(&[("    # 3.", slow)]).json(&["--timeout", "2"]) else {
        return;
    };
    let case = &report["failures"][0];
    assert_eq!(
        (&case["rule"], &case["recorded"]["source_line"]),
        (&json!("limits"), &json!(76))
    );
}
