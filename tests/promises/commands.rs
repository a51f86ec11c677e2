//! Every command, flag and value of a flag is accepted, with its exit status. Other tests check what each does,
//! and `tests/check` runs `--watch`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::common::{gridstep, run};
use crate::in_terminal;
use crate::solution::TURRET;

const EXAMPLES: &str = "all-castles-at-once citadel huge-speed nine-players race-for-the-gap round-the-corner \
    walled-off-pocket attacker-column attacker-recency attacker-spared attacker-sum corner-bomb direction-order \
    last-turret long-siege victim-column victim-recency victim-sum wrapping-laser";

/// The turret solution, two inputs, a file of both, a broken one, and a right and a wrong log of `turret.txt`.
fn folder() -> TempDir {
    let folder = TURRET.folder();
    let logs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/logs");
    let read = |name: &str| fs::read_to_string(logs.join(name)).unwrap();
    let (turret, expansion) = (read("turret-right.in"), read("expansion-right.in"));
    for (name, text) in [
        ("both.txt", format!("{expansion}\n{turret}")),
        ("turret.txt", turret),
        ("expansion.txt", expansion),
        (
            "broken.txt",
            "4 4 1\n1 2 3 4\n1 2 3\n1 2 3 4\n1 2 3 4\n".into(),
        ),
        ("right.log", read("turret-right.log")),
        ("wrong.log", read("turret-right.log").replace("25", "26")),
        ("broken.rs", "fn main() {".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Runs each line, where `< FILE` gives standard input. Results go to standard output, and errors do not.
#[track_caller]
fn exit_with(status: i32, switches: &str, lines: &str) {
    let folder = folder();
    for line in lines.lines().map(str::trim) {
        let mut command = gridstep(&folder);
        let (arguments, stdin) = line.split_once(" < ").unzip();
        command.args(arguments.unwrap_or(line).split(' '));
        if let Some(file) = stdin {
            command.stdin(fs::File::open(folder.path().join(file)).unwrap());
        }
        let finished = run(command.env("SWITCHES", switches));
        assert_eq!(finished.status, status, "{line}\n{}", finished.stderr);
        if status == 2 {
            assert!(
                finished.stdout.is_empty() && !finished.stderr.is_empty(),
                "{line}"
            );
        } else {
            assert_eq!(
                finished.stdout.is_empty(),
                line.starts_with("export"),
                "{line}"
            );
        }
    }
}

#[test]
fn all_is_fine_is_0() {
    let lines = "-h
        --help
        -V
        --version
        solve turret.txt
        solve < both.txt
        solve - < expansion.txt
        --lang ko --puzzle turret solve both.txt
        solve both.txt --lang en --puzzle expansion
        trace both.txt --json --case 2
        trace --puzzle expansion < both.txt
        gen turret --seed 1 --shape ties --rows 4 --cols 5 --turns 6 --largest
        gen --puzzle expansion --players 3
        compare turret.txt right.log
        compare turret.txt --json < right.log
        compare both.txt - --case 2 < right.log
        compare - right.log --puzzle turret < turret.txt
        compare turret.txt --run my.exe --timeout 100
        compare turret.txt --timeout 100 -- ./my.exe an argument
        export turret.txt -o a.png
        export turret.txt --output a.png --force --turn 2 --step attack --width 300
        export both.txt --case 1 -o b.png --turn 1 --step 2
        export -o c.png --turn 0 < turret.txt
        export - -o a.gif --turns 1-1 --speed 0.5 --width 300 < expansion.txt
        export expansion.txt -o b.gif --turns 3- --width 300
        export --example corner-bomb -o c.gif --turns 1 --width 300
        completions bash
        completions elvish
        completions fish
        completions powershell
        completions zsh";
    exit_with(0, "print-turn", lines);
    exit_with(
        0,
        "",
        "check my.exe --budget 0.01 --timeout 100.5 --json --puzzle turret",
    );
}

#[test]
fn a_wrong_program_or_log_is_1() {
    let lines = "check my.exe --budget 0 --timeout 100
        check --budget 0 --timeout 100 -- ./my.exe an argument
        check broken.rs
        compare turret.txt wrong.log
        compare turret.txt --run my.exe --timeout 100";
    exit_with(1, "print-turn answer-too-high", lines);
}

#[test]
fn bad_usage_or_input_is_2() {
    let lines = "--no-such-flag
        turret.txt
        solve absent.txt
        solve broken.txt
        solve turret.txt --puzzle expansion
        solve turret.txt --lang fr
        trace broken.txt
        trace both.txt --case 3
        gen
        gen turret --shape maze
        gen turret --rows 11
        gen expansion --turns 1
        check
        check absent.py
        check my.exe --timeout 0
        check my.exe --view
        check my.exe --view --json
        compare broken.txt right.log
        compare turret.txt absent.log
        compare expansion.txt wrong.log
        compare turret.txt --run broken.rs
        compare turret.txt right.log --view
        export turret.txt
        export turret.txt -o a.jpg
        export broken.txt -o a.png
        export --example absent -o a.png
        completions
        completions cmd";
    exit_with(2, "", lines);
}

/// Waits for the text, and quits.
#[track_caller]
fn status_after(folder: &TempDir, arguments: &str, text: &str) -> u32 {
    let mut viewer = in_terminal(folder, arguments);
    let viewer = viewer.wait_for(text).press("q");
    viewer.child.wait().unwrap().exit_code()
}

#[test]
fn the_viewer_takes_each_flag() {
    let folder = folder();
    let opens = |arguments: &str, text: &str| {
        assert_eq!(status_after(&folder, arguments, text), 0, "{arguments}");
    };
    opens("both.txt --case 2 --turn 3 --ascii", "Turn 3 ");
    opens("both.txt --puzzle turret --play --speed 1000", "Answer");
    opens("expansion.txt --turn 2 --step 1", "Round 2 ");
    for step in ["attacker", "victim", "attack", "broken", "repair"] {
        opens(&format!("turret.txt --turn 2 --step {step}"), "Turn 2 ");
    }
    for depth in ["24bit", "256", "16", "none"] {
        opens(&format!("turret.txt --colors {depth}"), "turret.txt");
    }
    for example in EXAMPLES.split(' ') {
        opens(&format!("--example {example}"), "quit");
    }
}

#[test]
fn view_opens_the_viewer_and_keeps_the_status() {
    let folder = folder();
    let compare =
        |log: &str| status_after(&folder, &format!("compare turret.txt {log} --view"), "help");
    assert_eq!([compare("right.log"), compare("wrong.log")], [0, 1]);

    fs::write(folder.path().join("zero.rs"), "fn main() { print!(\"0\") }").unwrap();
    let check = "check zero.rs --puzzle turret --timeout 100 --view";
    assert_eq!(status_after(&folder, check, "help"), 1);
}
