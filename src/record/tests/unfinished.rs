//! Programs that hang or crash, or whose board cannot be followed.

use super::*;

#[test]
fn a_hang_whose_steps_grow_slow_is_placed_too() {
    let cut_off = "4 4 1\n3 20 0 0\n0 0 0 0\n0 0 40 0\n0 0 0 0\n";
    // It forgets its visits on this board alone, and each step sorts a longer path.
    let forgets = [
        ("near not in seen", "near not in seen or len(alive) == 3"),
        (
            "for path in paths:",
            "while paths and (path := paths.pop(0)):",
        ),
        ("[*path, near]", "[*sorted(path), near]"),
    ];
    if let Some(Recording { ending, .. }) = record("recorded/named_fields.py", &forgets, cut_off) {
        assert!(matches!(ending, Ending::Looping(origin) if origin.line == 18));
    }
}

#[test]
fn a_hang_gives_its_outermost_loop_and_the_writes_before_it() {
    // The first writes nothing, and calls a function with a loop. The second fills the memory.
    let hangs = [
        (
            "recorded/pointers.c",
            "at = from[at])",
            "beside(at, 0))",
            48,
        ),
        ("recorded/rebuilt.py", " and near not in came", "", 18),
        (
            "recorded/Listed.java",
            "t = from.get(t)) t.add(-(a.power / 2))",
            ") beside(t, 0)",
            65,
        ),
    ];
    for (name, find, replace, line) in hangs {
        let Some(recorder) = Source::new(name, &[(find, replace)]).recorder(FORK) else {
            continue;
        };
        assert_eq!(
            recorder.find_loop(&parse(FORK)).map(|origin| origin.line),
            Some(line),
            "{name}"
        );
    }
    let edit = (
        "while any(castles):",
        "while any('.' in row for row in board):",
    );
    says(
        "solutions/expansion/queue_per_player.py",
        edit,
        samples::POCKET,
        "end",
        "In round 3, at line 37, your program went on looping, though nobody could claim a cell any more.",
    );
}

#[test]
fn a_crash_keeps_the_writes_before_it() {
    let crashes = [
        (
            "recorded/pointers.c",
            "if (a == v) break;",
            "if (turn) *(volatile int *)0 = 1;",
        ),
        (
            "solutions/turret/sorted_keys.py",
            "last[ax][ay] = turn",
            "last[ax][ay] = 1 // (2 - turn)",
        ),
    ];
    for (name, find, replace) in crashes {
        let Some(recording) = record(name, &[(find, replace)], FORK) else {
            continue;
        };
        assert!(
            matches!(recording.ending, Ending::Crashed(_)) && !recording.is_cut_short,
            "{recording:?}"
        );
        assert_eq!(recording.verdict.broken, []);
        let board = recording
            .verdict
            .board_at(crate::puzzles::Moment::end_of_turn(1));
        assert_eq!(board.values()[..6], [11, 15, 0, 0, 22, 29]);
    }
}

#[test]
fn endless_writes_cut_the_log_short_and_blame_nothing() {
    let edit = (
        "hurt(v, power);",
        "while (n == 4) hurt(v, 0);\n        hurt(v, power);",
    );
    let Some(recording) = record("recorded/pointers.c", &[edit], BOMB) else {
        return;
    };
    assert!(recording.is_cut_short && recording.writes.len() < 3000);
    assert!(matches!(
        recording.ending,
        Ending::Looping(Origin { line: 46, .. })
    ));
    assert_eq!(recording.verdict.broken, []);
}

#[test]
fn a_write_that_the_log_misses_gives_no_board() {
    let edit = (
        "board[x][y] += 1",
        "board[x].__setitem__(y, board[x][y] + 1)",
    );
    if let Some(recorder) = Source::new("solutions/turret/sorted_keys.py", &[edit]).recorder(BOMB) {
        assert!(!recorder.has_board());
        assert_eq!(
            recorder.record(&parse(BOMB), None).unwrap_err(),
            Unrecorded::NoBoard
        );
    }
}

#[test]
fn a_board_that_is_not_written_in_order_of_play_gives_no_board() {
    let edits = [
        ("def spread(", "plan = grid[:]\n\n    def spread("),
        ("if grid[nxt] ==", "if plan[nxt] =="),
        ("grid[nxt] = name", "plan.__setitem__(nxt, name)"),
        (
            "    print(",
            "    for at in sorted(range(len(plan)), key=lambda at: -at):\n        grid[at] = plan[at]\n    print(",
        ),
    ];
    let source = Source::new("solutions/expansion/flat_frontier.py", &edits);
    assert!(
        source
            .recorder(samples::POCKET)
            .is_none_or(|recorder| !recorder.has_board())
    );
}

#[test]
fn a_copy_must_print_what_the_original_prints() {
    for (extra, is_same) in [
        ("0", true),
        ("'gridstep_log' in __import__('sys').modules", false),
    ] {
        let source = Source::new(
            "recorded/rebuilt.py",
            &[("board = []", &format!("board = []; print({extra})"))],
        );
        let Some(recorder) = source.recorder(BOMB) else {
            return;
        };
        let original = source
            .original()
            .unwrap()
            .run(BOMB.as_bytes(), OPTIONS)
            .unwrap();
        let error = recorder.record(&parse(BOMB), Some(&original)).err();
        assert_eq!(error, (!is_same).then_some(Unrecorded::PrintsOtherwise));
    }
}

#[test]
fn what_cannot_be_recorded_says_why() {
    let unmatched = Source::new("recorded/pointers.c", &[("return 0;", "return 0; }")]);
    let notes = Source::new("recorded/README.md", &[]);
    let errors = [unmatched, notes].map(|source| Recorder::build(&source.path, ALL[0]).err());
    assert_eq!(
        errors,
        [
            Some(Unrecorded::DoesNotBuild),
            Some(Unrecorded::Unsupported)
        ]
    );
}

#[test]
fn a_list_that_is_made_anew_without_the_broken_is_not_taken_for_the_board() {
    let listed = "[(board[i][j], i) for i, j in get_turrets()]";
    let remade = format!("\n    live = []\n    for item in {listed}:\n        live.append(item)");
    let first = format!("live = []\nfor item in {listed}:\n    live.append(item)\nfor turn in");
    let hidden = format!("board[x].__setitem__(y, board[x][y] + 1){remade}");
    let edits = [("for turn in", &*first), ("board[x][y] += 1", &*hidden)];
    if let Some(recorder) = Source::new("solutions/turret/sorted_keys.py", &edits).recorder(BOMB) {
        assert!(!recorder.has_board());
    }
}

#[test]
fn an_endless_recursion_is_placed_at_its_name_though_its_parameters_go_on() {
    let endless = "int split(int depth,\n          int most) { return depth > most || split(depth + 1, most) + split(depth + 1, most); }
int main(";
    let edits = [
        ("int main(", endless),
        ("cin >> n", "n = split(0, 60); cin >> n"),
    ];
    let source = Source::new("solutions/expansion/level_queues.cpp", &edits);
    if let Some(recorder) = source.recorder(samples::POCKET) {
        let origin = recorder.find_loop(&parse(samples::POCKET));
        assert_eq!(origin.map(|origin| origin.line), Some(38));
    }
}
