//! Faults whose effects could be taken for another rule's.

use crate::desk::{Desk, edited, failed};

fn report(edits: &[(&str, &str)]) -> Option<serde_json::Value> {
    Desk::new("my.py", &edited("../faulty/turret_right.py", edits)).json(&[])
}

#[test]
fn a_laser_that_wraps_too_soon_fails_no_bomb() {
    let edit = ("(r + dr) % N, (c + dc) % M", "(r + dr) % 4, (c + dc) % 4");
    let Some(report) = report(&[edit]) else {
        return;
    };
    let bomb = report["rules"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["rule"] == "bomb");
    let status = bomb.unwrap()["status"].as_str().unwrap();
    assert!(["passed", "unknown"].contains(&status), "{report}");
}

#[test]
fn a_blast_of_full_damage_around_a_wrong_victim_fails_no_laser() {
    let edits = [
        (
            "max(live, key=rank)",
            "max(set(live) - {a}, key=lambda p: (g[p[0]][p[1]], p))",
        ),
        (
            "    if side is None:",
            "    share = 1 + (side is not None)\n    if side is None:",
        ),
        ("power // 2", "power // share"),
    ];
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &edits));
    let case = "4 4 1\n0 0 35 0\n0 9 32 0\n0 0 0 0\n0 35 0 0\n";
    std::fs::write(desk.folder.path().join("case.txt"), case).unwrap();
    let Some(report) = desk.json(&["case.txt"]) else {
        return;
    };
    assert_eq!(failed(&report), ["victim", "bomb"]);
}

#[test]
fn a_stray_hit_for_nothing_fails_no_repair() {
    let edits = [
        (
            "    hurt(v, power)",
            "    side += [p for p in live if p[0] == (v[0] + 2) % N and p != a]\n    hurt(v, power)",
        ),
        (
            "power // 2",
            "power // 2 * (p in (blast(a, v) if way is None else way))",
        ),
        (
            "side = route(a, v)",
            "way = route(a, v)\n    side = way and way[:]",
        ),
    ];
    let Some(report) = report(&edits) else { return };
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(!failed(&report).contains(&"repair"), "{report}");
}

#[test]
fn a_game_that_ends_a_turn_early_is_shown_at_its_main_loop() {
    let Some(report) = report(&[("K + 1", "K")]) else {
        return;
    };
    assert_eq!(failed(&report), ["stop"]);
    assert_eq!(report["failures"][0]["recorded"]["source_line"], 36);
}

#[test]
fn a_second_copy_of_the_powers_that_misses_the_repairs_fails_no_choice() {
    let edits = [
        ("STEPS = ", "owed = {}\nSTEPS = "),
        ("return (g[r][c],", "return (g[r][c] - owed.get(p, 0),"),
        ("[p[1]] += 1", "[p[1]] += 1; owed[p] = owed.get(p, 0) + 1"),
    ];
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &edits));
    let Some(report) = desk.json(&[]) else { return };
    assert_eq!(failed(&report), [""; 0], "{report}");
    let said = report["failures"][0]["recorded"]["message"].to_string();
    assert!(said.contains("without the repairs at line 54"), "{said}");
}

#[test]
fn a_stray_hit_that_breaks_the_attacker_is_no_attack_on_itself() {
    let edit = (
        "    hurt(v, power)",
        "    hurt(*((v, power) if route(a, v) is not None else (a, g[v[0]][v[1]] // 2)))",
    );
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &[edit]));
    let Some(report) = desk.json(&[]) else { return };
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(!failed(&report).contains(&"victim"), "{report}");
}

#[test]
fn an_attacker_that_wrongly_wins_a_tie_and_so_hits_itself_fails_no_victim() {
    let edits = [
        (
            "min(live, key=rank)",
            "min(live, key=lambda p: (rank(p)[:2], sum(p), -p[1]))",
        ),
        ("side = route(a, v)", "side = route(a, v) if a != v else []"),
    ];
    let Some(report) = report(&edits) else { return };
    assert_eq!(failed(&report), ["attacker"]);
}

#[test]
fn a_gain_that_makes_up_for_a_hit_on_the_attacker_fails_no_boost() {
    let made_up = "    g[a[0]][a[1]] += power // 2\n    hurt(a, power if a == v else power // 2)\n    hurt(v, power * (a != v))";
    let edits = [
        (
            "    side = route(a, v)",
            "    v = max(live, key=rank)\n    side = route(a, v) if a != v else []",
        ),
        ("    hurt(v, power)", made_up),
    ];
    let desk = Desk::new("my.py", &edited("../faulty/turret_right.py", &edits));
    let case = "4 4 1\n0 0 0 0\n0 8 0 0\n0 0 0 12\n0 0 0 0\n";
    std::fs::write(desk.folder.path().join("case.txt"), case).unwrap();
    let Some(report) = desk.json(&["case.txt"]) else {
        return;
    };
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(!failed(&report).contains(&"boost"), "{report}");
}

#[test]
fn a_reach_that_is_measured_across_walls_does_not_pass() {
    let source = include_str!("../faulty/expansion_reach_across_walls.py");
    let Some(report) = Desk::new("my.py", source).json(&[]) else {
        return;
    };
    assert_eq!(report["rules"][1]["rule"], "reach");
    assert_ne!(report["rules"][1]["status"], "passed", "{report}");
}
