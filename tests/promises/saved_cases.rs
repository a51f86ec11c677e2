//! A `gridstep-cases` folder that release 0.1.0 wrote opens whole.
//!
//! The release checked the solutions in `tests/programs`, under the names and with the switches in [`SOLUTIONS`].
//! `views.txt` holds the commands that it printed. Never write the folder again with a later build.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::common::{gridstep, run};
use crate::in_terminal;
use crate::solution::{EXECUTABLE, EXPANSION, Solution, TURRET};

static SOLUTIONS: [(&LazyLock<Solution>, &str, &str); 2] = [
    (
        &TURRET,
        "포탑",
        "splash-hits-attacker sum-reversed laser-does-not-wrap no-stop",
    ),
    (
        &EXPANSION,
        "my",
        "reverse-order one-castle waits-for-full-board",
    ),
];

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-0.1.0")
}

/// The name and text of each file.
fn files(folder: &Path) -> BTreeMap<String, String> {
    let file = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).unwrap();
        (entry.file_name().into_string().unwrap(), text)
    };
    let entries = fs::read_dir(folder).unwrap();
    entries.map(Result::unwrap).map(file).collect()
}

#[test]
fn each_case_gives_its_saved_answer_and_opens_with_the_printed_command() {
    let views = fs::read_to_string(fixture().join("views.txt")).unwrap();
    assert_eq!(views.lines().count(), 8);
    for view in views.lines() {
        let words: Vec<&str> = view.split(' ').collect();
        let input = fixture().join(words[1]);
        let answer = fs::read_to_string(input.with_extension("out")).unwrap();
        let solved = run(gridstep(fixture()).args(["solve", words[1]]));
        assert_eq!(
            (solved.stdout.as_str(), solved.stderr.as_str()),
            (answer.as_str(), "")
        );

        let mut viewer = in_terminal(fixture(), &words[1..].join(" "));
        viewer.wait_for(input.file_name().unwrap().to_str().unwrap());
        viewer.press("\x1b[F").wait_until(&answer, |viewer| {
            let screen = viewer.parser.screen().contents();
            let words: Vec<&str> = screen.split_whitespace().collect();
            words
                .join(" ")
                .contains(&format!("Answer {}", answer.trim()))
        });
        assert_eq!(viewer.press("q").child.wait().unwrap().exit_code(), 0);
    }
}

#[test]
fn check_runs_every_case_again_and_harms_none() {
    for (solution, name, faults) in SOLUTIONS {
        let (folder, program) = (solution.folder(), format!("{name}.exe"));
        fs::rename(folder.path().join(EXECUTABLE), folder.path().join(&program)).unwrap();
        let released = files(&fixture().join("gridstep-cases").join(name));
        let cases = folder.path().join("gridstep-cases").join(name);
        fs::create_dir_all(&cases).unwrap();
        for (file, text) in &released {
            fs::write(cases.join(file), text).unwrap();
        }

        let count = released.len() / 2;
        for (switches, status, passing) in [("", 0, count), (faults, 1, 0)] {
            let checked = run(gridstep(&folder).env("SWITCHES", switches).args([
                "check",
                &program,
                "--json",
                "--budget",
                "0",
                "--timeout",
                "100",
            ]));
            assert_eq!(checked.status, status, "{}", checked.stderr);
            let tried = &serde_json::from_str::<Value>(&checked.stdout).unwrap()["tried"];
            assert_eq!(
                [&tried["saved"], &tried["saved_passing"]],
                [&json!(count), &json!(passing)]
            );

            let mut now = files(&cases);
            for (file, text) in &released {
                assert_eq!(now.remove(file).as_ref(), Some(text), "{file}");
            }
            let is_a_copy = |text| released.values().any(|old| old == text);
            // Two cases may share an answer, but not an input.
            now.retain(|file, _| Path::new(file).extension() == Some("in".as_ref()));
            assert!(!now.values().any(is_a_copy), "{now:?}");
        }
    }
}
