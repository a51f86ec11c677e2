//! Files as people save them, through the real binary.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const SMALL: &str = "3 5 2\n2 1\n1..#.\n.#...\n....2\n";

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(path)
}

fn solve(lang: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
    command
        .args(["solve", "--lang", lang])
        .env("NO_COLOR", "1")
        .env_remove("CLICOLOR_FORCE");
    command
}

/// Standard output and standard error of a run that succeeded.
fn answers(output: Output) -> (String, String) {
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{error}");
    (out, error)
}

/// Standard error of a run that was refused and gave no answer.
fn refusal(output: Output) -> String {
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), output.stdout.len()),
        (Some(2), 0),
        "{error}"
    );
    error
}

#[test]
fn every_saved_form_gives_its_answers() {
    let files = fs::read_dir(fixture("as-saved"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let expected: Vec<PathBuf> = files
        .filter(|path| path.extension().is_some_and(|end| end == "expected"))
        .collect();
    assert_eq!(expected.len(), 20);
    for path in expected {
        let file = path.with_extension("");
        let (out, notes) = answers(solve("en").arg(&file).output().unwrap());
        assert_eq!(
            out,
            fs::read_to_string(&path).unwrap(),
            "{}",
            file.display()
        );
        match file.file_name().unwrap().to_str().unwrap() {
            "case-count-too-low.txt" => {
                assert!(notes.contains("is 1, but there are 3 cases"), "{notes}");
            }
            "stale-answer.txt" => assert!(
                notes.contains("the saved answer is 7 6, but the rules give 9 4"),
                "{notes}"
            ),
            _ => assert_eq!(notes, ""),
        }
    }
}

#[test]
fn posts_and_source_files_give_their_cases_and_no_false_alarm() {
    for (name, expected) in [
        ("Main.java", "9 4\n5 5 3\n"),
        ("console.txt", "44\n"),
        ("expansion.py", "5 5 3\n9 4\n"),
        ("notebook.ipynb", "5 5 3\n"),
        ("page.html", "44\n9 4\n"),
        ("tistory.md", "23\n44\n"),
        ("turret.cpp", "23\n44\n"),
        ("velog.md", "5 5 3\n9 4\n"),
    ] {
        let output = solve("en")
            .arg(fixture("wild").join(name))
            .output()
            .unwrap();
        assert_eq!(
            answers(output),
            (expected.to_owned(), String::new()),
            "{name}"
        );
    }
}

#[test]
fn every_bad_file_is_refused_with_its_cause() {
    let messages = [
        ("empty.txt", "the file is empty"),
        ("prose.txt", "no puzzle found"),
        (
            "short-row.txt",
            "line 4: this row has 4 numbers, and the header says 5",
        ),
        (
            "missing-row.txt",
            "line 4: the board ends after 3 rows, and the header says 4",
        ),
        (
            "extra-row.txt",
            "line 6: this is row 4, and the header says 3",
        ),
        (
            "sides-swapped.txt",
            "line 1: the board is 4 by 5; N and M look swapped",
        ),
        ("letter-for-digit.txt", "line 3: `4O` is not a number"),
        (
            "negative-power.txt",
            "line 3: a power cannot be negative, and this is -33",
        ),
        (
            "unknown-player.txt",
            "line 4, column 4: this castle is of player 3, but P is 2",
        ),
        ("missing-speed.txt", "line 2: found 2 speeds, and P is 3"),
        (
            "second-case-broken.txt",
            "line 10: this row has 3 numbers, and the header says 4",
        ),
        (
            "huge-header.txt",
            "line 1: a side is 2000000000, outside the limit of 1-4000",
        ),
    ];
    let numbers = |text: &str| -> Vec<u64> {
        text.split(|c: char| !c.is_ascii_digit())
            .flat_map(str::parse)
            .collect()
    };
    let causes = fs::read_to_string(fixture("as-saved/bad/CAUSES.tsv")).unwrap();
    assert_eq!(causes.lines().count(), messages.len());
    for (line, (name, message)) in causes.lines().zip(messages) {
        let cause = line.strip_prefix(name).unwrap();
        let said = |lang| {
            refusal(
                solve(lang)
                    .arg(name)
                    .current_dir(fixture("as-saved/bad"))
                    .output()
                    .unwrap(),
            )
        };
        let (english, korean) = (said("en"), said("ko"));
        assert_eq!(
            english.lines().next(),
            Some(format!("error: {message}").as_str())
        );
        assert!(
            english.contains(&format!("--> {name}")) && english.contains("= help: "),
            "{english}"
        );
        assert!(
            korean.starts_with("오류: ") && korean.contains("= 도움말: "),
            "{korean}"
        );
        for title in [message, korean.lines().next().unwrap()] {
            assert!(
                numbers(cause)
                    .iter()
                    .all(|number| numbers(title).contains(number)),
                "{cause}: {title}"
            );
        }
        assert_eq!(
            english.contains("N M K") && english.contains("N M P"),
            numbers(message).is_empty(),
            "{english}"
        );
    }
}

#[test]
fn an_error_shows_the_place_and_the_header() {
    let said = refusal(
        solve("en")
            .arg("unknown-player.txt")
            .current_dir(fixture("as-saved/bad"))
            .output()
            .unwrap(),
    );
    let expected = "\
error: line 4, column 4: this castle is of player 3, but P is 2
 --> unknown-player.txt:4:4
  |
1 | 3 5 2
  |     - P
2 | 2 1
3 | 1..#.
4 | .#.3.
  |    ^
  |
  = help: change this cell, or raise P to 3 and add the speeds
";
    assert_eq!(said, expected);
}

#[test]
fn a_missing_file_a_folder_and_a_huge_file_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.txt");
    fs::File::create(&huge)
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    let said = |lang, path: &Path| refusal(solve(lang).arg(path).output().unwrap());
    assert!(said("en", &folder.path().join("none.txt")).contains("there is no such file"));
    assert!(said("ko", folder.path()).contains("파일이 아니라 폴더입니다"));
    assert!(said("en", &huge).contains("over the limit of 64 MiB"));
}

#[test]
fn standard_input_may_be_a_file_or_a_pipe_but_not_endless() {
    let piped = |block: &[u8], times| {
        let mut child = solve("en")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut pipe = child.stdin.take().unwrap();
        let written = (0..times)
            .take_while(|_| pipe.write_all(block).is_ok())
            .count();
        drop(pipe);
        (child.wait_with_output().unwrap(), written)
    };
    assert_eq!(answers(piped(SMALL.as_bytes(), 2).0).0, "9 4\n9 4\n");
    let (output, mebibytes) = piped(&vec![b'1'; 1 << 20], 1000);
    assert!(refusal(output).contains("over the limit of 64 MiB") && mebibytes <= 65);

    let file = fs::File::open(fixture("as-saved/powershell-utf16.txt")).unwrap();
    assert_eq!(
        answers(solve("en").stdin(file).output().unwrap()).0,
        "9 4\n"
    );
}

fn on_fault(command: &str, name: &str, flags: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_gridstep"))
        .args([command, name, "--lang", "en"])
        .args(flags)
        .current_dir(fixture("faults"))
        .env("NO_COLOR", "1")
        .env_remove("CLICOLOR_FORCE")
        .output()
        .unwrap()
}

#[test]
fn numbers_that_are_not_used_get_a_note_with_their_line() {
    for (name, out, note) in [
        ("speed-product.txt", "9 6\n", "line 2: `* 10^9` is not used"),
        ("second-lacks-m.txt", "20\n", "on lines 7-12 are not used"),
        (
            "second-header-joined.txt",
            "20\n",
            "on lines 7-10 are not used",
        ),
        ("another-puzzle.txt", "15\n", "on lines 6-10 are not used"),
    ] {
        let (answer, notes) = answers(on_fault("solve", name, &[]));
        assert_eq!(
            (answer.as_str(), notes.lines().count()),
            (out, 1),
            "{name}: {notes}"
        );
        assert!(notes.contains(note), "{name}: {notes}");
    }
}

#[test]
fn answers_of_any_form_raise_no_alarm() {
    for (name, out) in [
        ("answer-like-a-header.txt", "9 3 1 2\n6 5 2 1 1 1\n"),
        ("answers-in-named-fences.md", "4 3\n3 2\n"),
    ] {
        assert_eq!(
            answers(on_fault("solve", name, &[])),
            (out.to_owned(), String::new())
        );
    }
}

#[test]
fn a_file_that_could_be_misread_is_refused_at_its_place() {
    for (name, error) in [
        (
            "commented-header.txt",
            "line 2: this case has two headers: `4 4 5`, and `4 4 1` in a comment",
        ),
        (
            "dot-thousands.txt",
            "line 3: in `3.000`, the dot may mark thousands or decimals",
        ),
        ("no-header.py", "line 4: this board has no header"),
        ("no-header.py", "add `3 4 2` as the first line of the case"),
        (
            "one-bad-example.md",
            "line 15, column 3: this castle is of player 2, but P is 1",
        ),
        (
            "source-with-a-broken-case.py",
            "line 5: this row has 3 numbers",
        ),
    ] {
        let said = refusal(on_fault("solve", name, &[]));
        assert!(said.contains(error), "{name}: {said}");
    }
}

#[test]
fn the_good_cases_around_a_bad_one_keep_their_numbers() {
    let trace = |flags: &[&str]| on_fault("trace", "one-bad-example.md", flags);
    for (number, castles) in [("1", "[4,3]"), ("3", "[3,2]")] {
        let (out, note) = answers(trace(&["--json", "--case", number]));
        let last = out.lines().last().unwrap();
        assert!(
            last.contains(castles) && last.contains(&format!("\"case\":{number}")),
            "{out}"
        );
        assert!(note.contains("case 2 is left out (line 15"), "{note}");
    }
    assert!(refusal(trace(&["--case", "2"])).starts_with("error: line 15"));
    assert!(refusal(trace(&[])).starts_with("error: line 15"));
    assert!(refusal(trace(&["--case", "4"])).contains("the input holds 3"));
}
