//! What `check` says of a program that does not finish.

use crate::desk::{Desk, edited, failed};

fn right_but(edits: &[(&str, &str)]) -> Desk {
    Desk::new("my.py", &edited("../faulty/turret_right.py", edits))
}

#[test]
fn a_way_back_that_never_reaches_the_attacker_fails_the_laser() {
    let edit = ("p = came[p]", "p = p if came[p] == (0, 0) else came[p]");
    let edits = [edit, ("between.append(p)", "between = between[-99:] + [p]")];
    let Some(report) = right_but(&edits).json(&["--timeout", "2"]) else {
        return;
    };
    assert_eq!(failed(&report), ["laser"]);
    let recorded = &report["failures"][0]["recorded"];
    assert_eq!(recorded["source_line"], 24, "{report}");
}

#[test]
fn a_way_back_that_hits_one_turret_for_ever_fails_the_laser() {
    let stuck = ("p = came[p]", "p = p if came[p] == (0, 0) else came[p]");
    let edits = [
        stuck,
        (
            "between.append(p)",
            "between = between[-99:] + [p]; hurt(p, 99 * (len(between) > 99))",
        ),
    ];
    let Some(report) = right_but(&edits).json(&["--timeout", "2"]) else {
        return;
    };
    assert!(failed(&report).contains(&"laser"), "{report}");
    assert!(report.to_string().contains("again and again"), "{report}");
}

#[test]
fn a_program_that_never_finishes_an_easy_case_is_still_given_the_users() {
    let desk = right_but(&[("STEPS = ", "while K != 77:\n    pass\nSTEPS = ")]);
    let case = format!("4 4 77\n1 5 0 0\n{}", "0 0 0 0\n".repeat(3));
    std::fs::write(desk.folder.path().join("case.txt"), case).unwrap();
    let Some(report) = desk.json(&["case.txt", "--timeout", "2"]) else {
        return;
    };
    assert_eq!(report["obstacle"], "never-finishes");
    assert_eq!(report["cases"][0]["expected"], "9", "{report}");
}

#[test]
fn a_late_turn_that_writes_without_end_is_not_called_slow() {
    let hang = "    while turn == 400:\n        g[0][0] -= 2\n    hurt(v, power)";
    let desk = right_but(&[("    hurt(v, power)", hang)]);
    let Some(output) = desk.run(&["--timeout", "3"]) else {
        return;
    };
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(page.contains("while turn == 400"), "{page}");
    assert!(!page.contains("The judge may"), "{page}");
}

#[test]
fn a_rule_that_both_hangs_and_answers_wrongly_gets_one_case() {
    let edits = [
        ("len(live) < 2", "not live"),
        (
            "    side = route",
            "    while a == v and a[1] != 0:\n        pass\n    side = [] if a == v else route",
        ),
    ];
    let Some(report) = right_but(&edits).json(&["--timeout", "2"]) else {
        return;
    };
    assert_eq!(failed(&report), ["stop"]);
    assert_eq!(report["failures"].as_array().unwrap().len(), 1, "{report}");
}

#[test]
fn a_stuck_players_queue_that_is_never_emptied_fails_the_limits() {
    let edits = [(
        "int got = bfs(who);",
        "auto old = Q[who];\nint got = bfs(who);\nif (!got) Q[who] = old;",
    )];
    let source = edited("expansion/level_queues.cpp", &edits);
    let Some(report) = Desk::new("my.cpp", &source).json(&["--timeout", "1"]) else {
        return;
    };
    assert_eq!(failed(&report), ["limits"]);
}

/// How many runs of a check outlast its limit of 2 s.
fn long_waits(desk: &Desk, flags: &[&str]) -> usize {
    let mut command = desk.command(&[&["--timeout", "2", "--lang", "en"], flags].concat());
    let output = command.env("RUST_LOG", "trace").output().unwrap();
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(page.contains("It hangs: no answer in 2 s"), "{page}");
    let log = String::from_utf8(output.stderr).unwrap();
    log.matches("TimedOut after 2s").count()
}

#[test]
fn the_whole_limit_is_waited_out_once_wherever_the_first_hang_is_met() {
    let desk = right_but(&[]);
    if desk.run(&[]).is_none() {
        return;
    }
    let write = |fault: &str| {
        let fault = format!("{fault}\nSTEPS = ");
        desk.write(&edited(
            "../faulty/turret_right.py",
            &[("STEPS = ", &fault)],
        ));
    };
    write("while N > M:\n    pass");
    let case = format!("5 4 77\n1 5 0 0\n{}", "0 0 0 0\n".repeat(4));
    std::fs::write(desk.folder.path().join("case.txt"), case).unwrap();
    assert_eq!(long_waits(&desk, &["case.txt"]), 1, "the user's case");
    assert_eq!(long_waits(&desk, &[]), 1, "a saved case");
    write("while g[0][0] == 2:\n    pass\n[][0]");
    assert_eq!(long_waits(&desk, &[]), 1, "an easy case");
}
