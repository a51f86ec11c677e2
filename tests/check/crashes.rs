//! What `check` says of a crash: its line, its turn, and what it does not claim.

use crate::desk::{ATTACKER_REPAIRED, Desk, edited, failed, turrets};

#[test]
fn a_crash_is_drawn_at_its_own_turn() {
    let edits = [("    # 2.", "    1 // (turn - 3)\n    # 2.")];
    let Some(page) = turrets(&edits).page("en") else {
        return;
    };
    for words in [
        "Your program got past the boost of turn 3,",
        "--turn 3 --step attack",
    ] {
        assert!(page.contains(words), "{page}");
    }
}

#[test]
fn a_crash_in_an_attack_says_which_weapon_was_due() {
    let crashes = [
        ("in AROUND:", "in NEAR:", "should be a bomb:"),
        ("in path:", "in way:", "should be a laser"),
    ];
    for (find, replace, words) in crashes {
        let Some(page) = turrets(&[(find, replace)]).page("en") else {
            return;
        };
        // The remark is folded beside the board.
        let is_word = |word: &&str| word.chars().any(char::is_lowercase);
        let said: Vec<_> = page.split_whitespace().filter(is_word).collect();
        assert!(said.join(" ").contains(words), "{page}");
    }
}

#[test]
fn a_crash_after_an_unrelated_fault_is_not_put_down_to_it() {
    let crash = ("    # 2.", "    1 // (turn - 3)\n    # 2.");
    let Some(page) = turrets(&[ATTACKER_REPAIRED, crash]).page("en") else {
        return;
    };
    let heading = "A case on which it crashes, after it breaks the repair rule";
    assert!(page.contains(heading), "{page}");
}

#[test]
fn a_crash_on_large_powers_leaves_the_limits_unknown() {
    let capped = "ax, ay = [it for it in turrets if weak_key(it)[0] <= 1000][0]";
    let edits = [("ax, ay = turrets[0]", capped)];
    let Some(report) = turrets(&edits).json(&[]) else {
        return;
    };
    let limits = report["rules"].as_array().unwrap().last().unwrap();
    assert_ne!(limits["status"], "passed", "{report}");
}

#[test]
fn a_failed_assertion_of_the_library_gets_its_line() {
    let source = edited("turret/distance_map.cpp", &[]);
    let crash = "int main() {\n    if (std::vector<int>()[0]) return 0;";
    let source = format!(
        "#include <vector>\n{}",
        source.replace("int main() {", crash)
    );
    let line = source.lines().position(|line| line.contains("()[0]"));
    let Some(report) = Desk::new("my.cpp", &source).json(&["--puzzle", "turret"]) else {
        return;
    };
    assert_eq!(report["error"]["line"], line.unwrap() + 1);
}

#[test]
fn a_failed_assertion_is_a_warning_if_the_judges_build_answers_rightly() {
    let stray = "#include <vector>\nint main() {\n    int unused = std::vector<int>(3)[3];";
    let source = edited("turret/distance_map.cpp", &[("int main() {", stray)]);
    let line = source.lines().position(|line| line.contains("unused"));
    let Some(report) = Desk::new("my.cpp", &source).json(&[]) else {
        return;
    };
    assert_eq!(report["verdict"], "passed", "{report}");
    assert_eq!(report["undefined"]["line"], line.unwrap() + 1);
}

#[test]
fn a_crash_between_two_hits_fails_its_weapon() {
    let unwrapped = (
        "(tx + dx) % N, (ty + dy) % M",
        "tx + dx if tx + dx >= 0 else N - 1, (ty + dy) % M",
    );
    let cut_short = (
        "for x, y in path:",
        "for x, y in (path[at * 99] for at in range(len(path))):",
    );
    for (rule, edit) in [("bomb", unwrapped), ("laser", cut_short)] {
        let Some(report) = turrets(&[edit]).json(&[]) else {
            return;
        };
        assert_eq!(failed(&report), [rule]);
        let mut failures = report["failures"].as_array().unwrap().iter();
        let case = failures.find(|case| case["rule"] == rule).unwrap();
        let said = case["recorded"]["message"].as_str().unwrap();
        assert!(said.contains("and never got to"), "{said}");
        assert_eq!(case["verdict"], "crash");
    }
}

#[test]
fn a_crash_before_any_half_hit_fails_the_bomb_only_inside_a_loop_of_its_own() {
    let in_the_bomb = ("(tx + dx) % N,", "(tx + unknown) % N,");
    let in_the_search = ("    return None", "    return unknown");
    let in_the_first_row = (
        "    else:\n        for dx",
        "    else:\n        for dx, dy in AROUND:\n            1 // tx\n        for dx",
    );
    for (edit, rules) in [
        (in_the_bomb, &["bomb"][..]),
        (in_the_first_row, &["bomb"]),
        (in_the_search, &[]),
    ] {
        let Some(report) = turrets(&[edit]).json(&[]) else {
            return;
        };
        assert_eq!(
            (&*failed(&report), &report["verdict"]),
            (rules, &"crash".into())
        );
    }
}

#[test]
fn a_rule_that_fails_by_a_crash_gets_a_sentence_with_its_line() {
    let edit = (
        "board[ax][ay] += N + M",
        "board[ax][ay] += N + M + 0 // (N == M)",
    );
    let source = edited("turret/sorted_keys.py", &[edit]);
    let line = source.lines().position(|line| line.contains("0 // (N"));
    let Some(report) = Desk::new("my.py", &source).json(&[]) else {
        return;
    };
    let mut failures = report["failures"].as_array().unwrap().iter();
    let recorded = &failures.find(|case| case["rule"] == "shape").unwrap()["recorded"];
    assert_eq!(recorded["source_line"], line.unwrap() + 1);
    assert_eq!(recorded["turn"], 1);
    let said = recorded["message"].as_str().unwrap();
    assert!(said.contains("a runtime error at line"), "{said}");
}

#[test]
fn a_class_with_no_main_method_is_told_so() {
    let Some(report) = Desk::new("Main.java", "public class Main {}").json(&[]) else {
        return;
    };
    let said = report["error"]["message"].to_string();
    assert!(said.contains("Main method not found"), "{report}");
}
