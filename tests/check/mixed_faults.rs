//! Faults whose effects look like another rule's, or show only after another fault.

use serde_json::{Value, json};

use crate::desk::{ATTACKER_REPAIRED, Desk, SPARES_ATTACKER, edited, failed, turrets};

/// The program chooses an attacker once more after its main loop.
const LATE_BOOST: [(&str, &str); 3] = [
    ("    board[ax][ay] += N + M", "    boost(ax, ay)"),
    (
        "def damage",
        "def boost(x, y):\n    board[x][y] += N + M\n\n\ndef damage",
    ),
    ("print(", "boost(*min(get_turrets(), key=weak_key))\nprint("),
];

fn status<'a>(report: &'a Value, rule: &str) -> &'a Value {
    let mut rules = report["rules"].as_array().unwrap().iter();
    &rules.find(|it| it["rule"] == rule).unwrap()["status"]
}

fn one_line(page: &str) -> String {
    page.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn an_attacker_that_aims_at_itself_and_hits_nobody_fails_the_victim() {
    let aim =
        "if (tx, ty) == (ax, ay):\n        path = []\n    else:\n        damage(tx, ty, power)";
    let edits = [
        ("turrets[1:]", "turrets[:]"),
        ("damage(tx, ty, power)", aim),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["victim"]);
    let seen = &report["failures"][0]["recorded"];
    assert!(
        seen["message"]
            .as_str()
            .unwrap()
            .contains("and then did not hit")
    );
    assert_eq!(seen["source_line"], 56);
}

#[test]
fn an_attacker_that_hits_itself_is_named_though_its_attack_is_stored_late() {
    let edits = [
        ("turrets[1:]", "turrets[:]"),
        ("    last[ax][ay] = turn\n", ""),
        ("    # 3.", "    last[ax][ay] = turn\n    # 3."),
        (
            "route = q.popleft()\n",
            "route = q.popleft()\n        if start == end:\n            return []\n",
        ),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(report["rules"][3]["mistakes"], json!(["attacks-itself"]));
}

#[test]
fn a_laser_that_spares_a_neighbour_is_no_fault_of_the_victim() {
    let edits = [(
        "damage(tx, ty, power)",
        "if path != []:\n        damage(tx, ty, power)",
    )];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(status(&report, "victim"), "unknown");
}

#[test]
fn a_bomb_that_writes_to_the_wrong_cell_is_no_fault_of_the_victim_or_the_repair() {
    let stray = "involved.add((tx, ty))\n    y = ty if path is not None else tx % M\n    \
                 board[tx][y] = max(0, board[tx][ty] - power)";
    let Some(report) = turrets(&[("damage(tx, ty, power)", stray)]).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["bomb"]);
}

#[test]
fn a_blast_around_the_attacker_is_not_taken_for_a_laser_over_broken_turrets() {
    let edits = [
        (
            "(tx + dx) % N, (ty + dy) % M",
            "(ax + dx) % N, (ay + dy) % M",
        ),
        ("max(0, board[x][y] - amount)", "board[x][y] - amount"),
        ("board[nx][ny] == 0", "board[nx][ny] <= 0"),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["bomb"]);
}

#[test]
fn a_laser_that_crosses_broken_turrets_and_no_edge_is_not_taken_for_a_bomb() {
    let edits = [
        ("board[nx][ny] == 0", "abs(nx - x) + abs(ny - y) > 1"),
        ("max(0, board[x][y] - amount)", "board[x][y] - amount"),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["laser"]);
}

#[test]
fn ties_in_reading_order_are_not_named_as_reversed_ones() {
    let Some(report) = turrets(&[(", -(x + y), -y)", ")")]).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["attacker"]);
    assert!(
        !report["rules"].to_string().contains("reversed"),
        "{report}"
    );
}

#[test]
fn ties_by_a_scan_up_the_columns_are_not_named_as_a_reversed_sum() {
    // The other faults spoil the probes that would tell the two apart.
    let edits = [
        (", x + y, y)", ", -y, -x)"),
        (", -(x + y), -y)", ", -y, -x)"),
        ("last[ax][ay] = turn", "pass"),
        ("if visited[", "if (nx, ny) != (x + dx, y + dy) or visited["),
        ("for dx, dy in AROUND", "for dx, dy in path"),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(status(&report, "victim"), "failed");
    assert_eq!(report["rules"][3]["mistakes"], json!([]));
}

#[test]
fn a_repair_that_a_second_board_takes_back_is_no_hit() {
    let undo = "    for x, y in repaired:
        board[x][y] -= (x, y) not in involved and board[x][y] > 1
    involved |= set(repaired)
    repaired = [it for it in get_turrets() if it not in involved]
    # 3.";
    let edits = [
        ("for turn in", "repaired = []\nfor turn in"),
        ("    # 3.", undo),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(failed(&report).iter().all(|&rule| rule == "repair"));
    assert_ne!(status(&report, "repair"), "passed");
}

#[test]
fn a_turn_that_is_stored_as_a_countdown_is_not_named_as_a_count() {
    let edits = [("last[ax][ay] = turn", "last[ax][ay] = K - turn")];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert!(failed(&report).contains(&"attacker"));
    assert_eq!(report["rules"][1]["mistakes"], json!([]));
}

#[test]
fn a_second_board_on_which_no_victim_breaks_does_not_pass_broken() {
    let edits = [
        ("last = ", "walls = [row[:] for row in board]\nlast = "),
        ("board[nx][ny] == 0", "walls[nx][ny] == 0"),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_ne!(status(&report, "broken"), "passed");
}

#[test]
fn a_tie_after_another_fault_is_drawn_on_the_programs_own_board() {
    let edits = [ATTACKER_REPAIRED, ("-last[x][y]", "last[x][y]")];
    let Some(page) = turrets(&edits).page("en") else {
        return;
    };
    for words in [
        "(failed: attacker, repair",
        "yours before turn",
        "Your game left the true one in turn 1",
    ] {
        assert!(one_line(&page).contains(words), "{page}");
    }
}

#[test]
fn a_blast_that_goes_wrong_after_another_fault_is_shown_from_the_first_turn() {
    let rare = "if (x, y) != (ax, ay) and (tx + dx, ty + dy) != (N, M):";
    let edits = [ATTACKER_REPAIRED, (SPARES_ATTACKER, rare)];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["bomb", "repair"]);
    for failure in report["failures"].as_array().unwrap() {
        assert_eq!(failure["recorded"]["turn"], 1, "{failure}");
    }
}

#[test]
fn an_answer_from_before_the_last_turn_is_shown_once_and_leaves_the_stop_unknown() {
    let edits = [
        ("    # 1.", "    best = max(map(max, board))\n    # 1."),
        ("        break", "        print(best)\n        exit()"),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    let failures = report["failures"].as_array().unwrap();
    let said = failures[0]["recorded"]["message"].as_str().unwrap();
    assert!(said.starts_with("Every board of your program is right"));
    assert_eq!(
        (failures.len(), status(&report, "stop")),
        (1, &json!("unknown"))
    );
}

#[test]
fn a_sample_that_was_left_in_the_source_is_told_of() {
    let edits = [
        ("map(int, input().split())", "4, 4, 1"),
        ("list(map(int, input().split()))", "[3, 0, 5, 30]"),
    ];
    let Some(output) = turrets(&edits).run(&["--puzzle", "turret", "--lang", "en"]) else {
        return;
    };
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(page.contains("It prints 31 whatever the board"), "{page}");
}

#[test]
fn a_kept_list_with_no_key_for_the_column_fails_on_a_late_tie() {
    // Each list starts in an order that settles the first turn's ties rightly.
    let lists = "weak, strong = get_turrets(), get_turrets()[::-1]\nfor turn in";
    let weak = "weak = [it for it in weak if it in turrets]\n    \
                weak.sort(key=lambda it: weak_key(it)[:3])\n    \
                turrets = weak";
    let strong = "strong = [it for it in strong if it in turrets]\n    \
                  strong.sort(key=lambda it: strong_key(it)[:3])\n    \
                  others = [it for it in strong if it != (ax, ay)]";
    for (rule, edit) in [
        ("attacker", ("turrets.sort(key=weak_key)", weak)),
        ("victim", ("others.sort(key=strong_key)", strong)),
    ] {
        let Some(report) = turrets(&[("for turn in", lists), edit]).json(&[]) else {
            return;
        };
        assert_eq!(failed(&report), [rule]);
    }
}

#[test]
fn a_bomb_that_spoils_a_second_board_is_no_fault_of_the_laser() {
    let edits = [
        ("last = ", "bombed = set()\nlast = "),
        (
            "board[nx][ny] == 0",
            "board[nx][ny] == 0 or (nx, ny) in bombed",
        ),
        (
            SPARES_ATTACKER,
            "if (x, y) != (ax, ay):\n                bombed.add((x, y))",
        ),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(status(&report, "laser"), "unknown");
}

#[test]
fn a_search_that_overlooks_a_corner_and_ends_the_game_is_no_fault_of_the_stop() {
    for leaves in ["break", "continue"] {
        let seen = format!(
            "turrets = [it for it in turrets if it != (N - 1, M - 1)] or turrets\n    \
             if len(turrets) == 1:\n        {leaves}"
        );
        let edits = [("if len(turrets) == 1:\n        break", &*seen)];
        let Some(report) = turrets(&edits).json(&[]) else {
            return;
        };
        assert_eq!(failed(&report), ["attacker", "victim"]);
    }
}

#[test]
fn a_laser_that_loses_its_marks_at_an_edge_is_no_fault_of_the_repair() {
    let edits = [(
        "    if path is not None:\n",
        "    if path is not None and abs(ax - tx) == N - 1:\n        involved.remove((ax, ay))\n    \
         elif path is not None:\n",
    )];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["laser"]);
}

#[test]
fn a_victim_that_a_faulty_bomb_never_marks_fails_the_repair_too() {
    let edits = [
        (SPARES_ATTACKER, "if True:"),
        (
            "        for dx, dy in AROUND",
            "        involved.remove((tx, ty))\n        for dx, dy in AROUND",
        ),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["bomb", "repair"]);
}

#[test]
fn a_case_whose_marks_are_not_the_programs_own_says_so() {
    let edits = [
        ("(-board[x][y], last", "(board[x][y], last"),
        (
            "for x, y in path:",
            "for x, y in path if (tx, ty) == max(others, key=lambda it: board[it[0]][it[1]] + power * (it == (tx, ty))) else path[1:]:",
        ),
    ];
    let Some(page) = turrets(&edits).page("en") else {
        return;
    };
    assert!(
        one_line(&page).contains("That turn also breaks the victim rule"),
        "{page}"
    );
}

#[test]
fn a_hang_that_keeps_writing_is_drawn_at_its_own_turn() {
    let edits = [(
        "    # 3.",
        "    while turn == 5:\n        damage(tx, ty, 0)\n    # 3.",
    )];
    let Some(output) = turrets(&edits).run(&["--timeout", "1", "--lang", "en"]) else {
        return;
    };
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(
        page.contains("Your program got as far as turn 5."),
        "{page}"
    );
}

#[test]
fn a_program_that_hangs_before_the_edge_cases_passes_no_rule() {
    let edits = [(
        "    # 3.",
        "    while path is None:\n        power += 0\n    # 3.",
    )];
    let Some(report) = turrets(&edits).json(&["--timeout", "1"]) else {
        return;
    };
    assert!(!report["rules"].to_string().contains("passed"), "{report}");
}

#[test]
fn a_boost_after_the_game_that_is_printed_is_told_of() {
    let Some(report) = turrets(&LATE_BOOST).json(&[]) else {
        return;
    };
    let said = report["failures"][0]["recorded"]["message"].to_string();
    assert!(said.contains("After the last, at line 44"), "{said}");
    assert_eq!(status(&report, "boost"), "unknown");
}

#[test]
fn a_boost_after_a_game_that_stopped_in_time_is_no_fault_of_the_stop() {
    let Some(report) = turrets(&LATE_BOOST).json(&[]) else {
        return;
    };
    assert_ne!(status(&report, "stop"), "failed", "{report}");
}

#[test]
fn a_game_that_ends_too_soon_before_its_repairs_is_no_fault_of_the_repair() {
    let edits = [("    # 3.", "    if path is None:\n        break\n    # 3.")];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["stop"]);
}

#[test]
fn a_fault_that_shows_only_on_oblong_boards_does_not_pass_the_shape() {
    let edits = [(
        "involved = {(ax, ay)}",
        "involved = {divmod(ax * N + ay, M)}",
    )];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_ne!(status(&report, "shape"), "passed");
}

#[test]
fn only_a_recency_that_is_reversed_among_past_attackers_is_named_so() {
    for (key, names) in [
        ("-last[x][y]", json!(["victim-recency-reversed"])),
        ("last[x][y] or K + 1", json!([])),
        ("-attackers.count((x, y))", json!([])),
    ] {
        let edit = format!("(-board[x][y], {key},");
        let edits = [
            ("(-board[x][y], last[x][y],", edit.as_str()),
            ("\nfor turn in", "\nattackers = []\nfor turn in"),
            (
                "    power = board",
                "    attackers += [(ax, ay)]\n    power = board",
            ),
        ];
        let Some(report) = turrets(&edits).json(&[]) else {
            return;
        };
        assert_eq!(failed(&report), ["victim"]);
        assert_eq!(report["rules"][3]["mistakes"], names);
    }
}

#[test]
fn a_hit_that_is_never_made_is_not_placed_at_the_line_of_another() {
    let Some(page) = turrets(&[("for x, y in path:", "for x, y in []:")]).page("en") else {
        return;
    };
    let page = one_line(&page);
    assert!(
        page.contains("In turn 1 your program did not hit"),
        "{page}"
    );
    assert!(page.contains("last write was at line 44"), "{page}");
}

#[test]
fn debug_text_after_the_answer_is_told_of_though_no_answer_is_right() {
    let print = "print(max(map(max, board)))";
    let edit = format!("{print}\nprint('debug', 99999)");
    let Some(page) = turrets(&[(print, &edit)]).page("en") else {
        return;
    };
    assert!(page.contains("It prints more than the answer"), "{page}");
}

#[test]
fn playing_on_with_a_turret_below_zero_is_not_a_fault_of_the_stop() {
    let edits = [
        ("board[i][j] > 0", "board[i][j] != 0"),
        (
            "max(0, board[x][y] - amount)",
            "board[x][y] and board[x][y] - amount",
        ),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["broken"]);
}

#[test]
fn a_fault_that_hides_the_start_of_the_minimum_leaves_the_limits_unticked() {
    let capped = "ax, ay = next((it for it in turrets if weak_key(it)[0] < 5001), (0, 0))";
    let edits = [
        ("turrets[1:]", "turrets[:]"),
        ("ax, ay = turrets[0]", capped),
    ];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_ne!(status(&report, "limits"), "passed");
}

#[test]
fn marks_that_are_kept_and_deal_the_damage_fail_no_weapon() {
    let edits = [
        ("for turn in", "marks = {}\nfor turn in"),
        (
            "    hurt(v, power)\n",
            "    marks.update({p: 2 for p in side})\n    marks.update({v: 1, a: 0})\n",
        ),
        (
            "for p in side:\n        hurt(p, power // 2)",
            "for p, share in marks.items():\n        hurt(p, share and power // share)",
        ),
        ("p != a and p != v and p not in side", "p not in marks"),
    ];
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &edits));
    let Some(report) = desk.json(&[]) else { return };
    assert_eq!(failed(&report), ["repair"]);
}

#[test]
fn a_stale_sum_is_not_named_as_a_reversed_column() {
    let scan = "a, most = live[0], -1
    for p in live:
        if rank(p)[:2] < rank(a)[:2]:
            a = p
        elif p != a and rank(p)[:2] == rank(a)[:2] and sum(p) >= most:
            a, most = (p if sum(p) > most or p[1] > a[1] else a), sum(p)
    v = min((p for p in live if p != a), key=lambda p: (-g[p[0]][p[1]], last[p[0]][p[1]], -p[0]))";
    let edit = ("a = min(live, key=rank)\n    v = max(live, key=rank)", scan);
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &[edit]));
    let Some(report) = desk.json(&[]) else { return };
    let unnamed = json!({"rule": "attacker", "status": "failed", "mistakes": []});
    assert_eq!(report["rules"][1], unnamed);
}

#[test]
fn a_second_fault_in_the_bomb_leaves_the_first_its_name() {
    let edits = [(SPARES_ATTACKER, "if (tx + dx, ty + dy) != (N, M):")];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    assert_eq!(
        report["rules"][5]["mistakes"],
        json!(["splash-hits-attacker"])
    );
}

#[test]
fn a_line_that_only_copies_a_power_is_said_to() {
    let edits = [(
        "    g[p[0]][p[1]] = max(0, g[p[0]][p[1]] - amount)",
        "    left = [max(0, g[p[0]][p[1]] - amount - 2)]\n    g[p[0]][p[1]] = left[0]",
    )];
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &edits));
    let Some(page) = desk.page("en") else { return };
    assert!(
        one_line(&page).contains("in `hurt`, which copies in"),
        "{page}"
    );
}

#[test]
fn hits_that_are_listed_at_index_minus_one_fail_no_repair() {
    let edit = (
        "x, y = (tx + dx) % N,",
        "x, y = tx + dx if tx + dx < N else 0,",
    );
    let Some(report) = turrets(&[edit]).json(&[]) else {
        return;
    };
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(!failed(&report).contains(&"repair"), "{report}");
}

#[test]
fn a_boost_that_lands_on_any_cell_fails_the_attacker_alone() {
    let edit = ("ax, ay = turrets[0]", "ax, ay = turrets[0][0], 0");
    let Some(report) = turrets(&[edit]).json(&[]) else {
        return;
    };
    assert!(failed(&report).contains(&"attacker"), "{report}");
    assert!(!failed(&report).contains(&"broken"), "{report}");
}

#[test]
fn a_wrong_turn_that_fits_no_rule_still_gives_its_first_wrong_cell() {
    let edit = (
        "    hurt(v, power)",
        "    side, v = ([], a) if len(side) == 1 and g[v[0]][v[1]] > power else (side, v)\n    hurt(v, power * (v != a))",
    );
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &[edit]));
    let Some(page) = desk.page("en") else { return };
    assert!(
        one_line(&page).contains("Your board first goes wrong in turn 1: ("),
        "{page}"
    );
}

#[test]
fn a_broken_turret_that_is_taken_for_the_weakest_is_recorded() {
    let every_cell = "a = min(((r, c) for r in range(N) for c in range(M)), key=rank)";
    let source = edited(
        "../faulty/turret_right.py",
        &[("a = min(live, key=rank)", every_cell)],
    );
    let Some(page) = Desk::new("my.py", &source).page("en") else {
        return;
    };
    assert!(
        one_line(&page).contains("as the attacker, though it was broken (power 0)"),
        "{page}"
    );
}

#[test]
fn a_missing_direction_or_a_move_that_never_stops_fails_the_reach_alone() {
    for edit in [
        ("{0, 1, 0, -1}", "{0, 1, 0, 1}"),
        ("level < s[who] && ", ""),
    ] {
        let source = edited("expansion/level_queues.cpp", &[edit]);
        let Some(report) = Desk::new("my.cpp", &source).json(&[]) else {
            return;
        };
        assert_eq!(
            (failed(&report), &report["recorded"]),
            (vec!["reach"], &json!(true))
        );
    }
}

#[test]
fn a_wrong_damage_that_is_once_the_old_power_fails_no_boost() {
    let damage = "damage(tx, ty, power if path is not None else max(0, board[tx][ty] - power))";
    let Some(report) = turrets(&[("damage(tx, ty, power)", damage)]).json(&[]) else {
        return;
    };
    assert_eq!(failed(&report), ["bomb"]);
}

#[test]
fn a_hang_in_a_long_game_beside_another_fault_fails_no_limit() {
    let hang = (
        "    # 3.",
        "    while turn == 900:\n        __import__('time').sleep(9)\n    # 3.",
    );
    let Some(report) = turrets(&[hang, (SPARES_ATTACKER, "if True:")]).json(&["--timeout", "2"])
    else {
        return;
    };
    assert_eq!(
        (&report["verdict"], failed(&report)),
        (&json!("timeout"), vec!["bomb"])
    );
}

#[test]
fn a_rule_is_shown_by_its_own_fault_and_not_by_a_look_alike() {
    // The boost is wrong only in a long game. Every bomb is wrong, and some look like a lost boost.
    let damage = "damage(tx, ty, power if path is not None else max(0, board[tx][ty] - power))";
    let edits = [
        ("damage(tx, ty, power)", damage),
        ("+= N + M", "+= N + M + (K == 30)"),
    ];
    let Some(page) = turrets(&edits).page("en") else {
        return;
    };
    assert!(one_line(&page).contains("raised the attacker"), "{page}");
}
