//! Help, usage errors and completions, through the real binary.

use std::process::Command;

use assert_cmd::cargo::cargo_bin_cmd;
use unicode_width::UnicodeWidthStr;

const COMMANDS: [&str; 8] = [
    "",
    "solve",
    "trace",
    "gen",
    "check",
    "compare",
    "export",
    "completions",
];

fn printed(line: &str) -> String {
    let run = cargo_bin_cmd!("gridstep")
        .args(line.split_whitespace())
        .env("COLUMNS", "80")
        .assert();
    String::from_utf8(run.success().stderr("").get_output().stdout.clone()).unwrap()
}

fn refused(line: &str) -> String {
    let run = cargo_bin_cmd!("gridstep")
        .args(line.split(' '))
        .assert()
        .code(2)
        .stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[test]
fn every_command_has_help_with_an_example() {
    for command in COMMANDS {
        let help = printed(&format!("--lang en {command} --help"));
        let (options, examples) = help.split_once("Examples:").unwrap();
        assert!(
            options.contains(&format!("Usage: gridstep {command}")) && options.contains("--lang"),
            "{help}"
        );
        assert!(examples.contains(&format!("gridstep {command}")), "{help}");
        assert_eq!(printed(&format!("{command} -h --lang=en")), help);
    }
}

#[test]
fn korean_help_has_none_of_claps_english_and_wraps_by_columns() {
    for command in COMMANDS {
        let help = printed(&format!("{command} --help --lang ko"));
        assert!(
            ["사용법:", "옵션:", "예시:"]
                .iter()
                .all(|heading| help.contains(heading)),
            "{help}"
        );
        for english in [
            "Usage",
            "Options",
            "Arguments",
            "Commands",
            "Print",
            "default",
            "possible values",
        ] {
            assert!(!help.contains(english), "{english} in {help}");
        }
        assert!(help.lines().all(|line| line.width() <= 120), "{help}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn help_follows_the_locale_unless_told_otherwise() {
    let help = |arguments: &[&str]| {
        let run = cargo_bin_cmd!("gridstep")
            .args(arguments)
            .env_clear()
            .env("LANG", "ko_KR.UTF-8")
            .output()
            .unwrap();
        String::from_utf8(run.stdout).unwrap()
    };
    assert!(help(&["-h"]).contains("사용법:"));
    assert!(help(&["-h", "--lang", "en"]).contains("Usage:"));
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(
        printed("-V"),
        format!("gridstep {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn usage_errors_name_the_cause_in_both_languages() {
    for (line, english, korean) in [
        ("trace --jsno", "did you mean --json?", "혹시 --json"),
        (
            "solve a b",
            "unexpected argument 'b'",
            "알 수 없는 인자입니다: 'b'",
        ),
        ("export a", "missing --output", "빠졌습니다: --output"),
        ("trace --json --json", "more than once", "한 번만"),
        ("trace --json=yes", "unexpected value 'yes'", "필요 없는 값"),
        (
            "trace --case",
            "--case <N> needs a value",
            "값이 필요합니다",
        ),
        ("trace --case 0", "counts from 1", "1부터"),
        ("trace --case x", "whole number", "정수"),
        (
            "gen --seed 99999999999999999999",
            "out of range",
            "범위를 벗어난",
        ),
        ("export -o a.gif --speed x", "give a number", "숫자를"),
        (
            "solve --puzzle tower",
            "choose from turret, expansion",
            "가능한 값: turret, expansion",
        ),
        (
            "export a -o a.gif --example citadel",
            "cannot be used with",
            "함께 쓸 수 없는",
        ),
    ] {
        let command = line.split(' ').next().unwrap();
        for (lang, cause) in [("en", english), ("ko", korean)] {
            let said = refused(&format!("--lang {lang} {line}"));
            assert!(
                said.contains(cause) && said.contains(&format!("gridstep {command} --help")),
                "{line}: {said}"
            );
        }
    }
}

#[test]
fn the_viewers_arguments_are_not_dropped_before_a_command() {
    assert!(refused("--lang en --turn 3 solve").contains("put the command first"));
}

#[test]
fn a_usage_error_shows_escape_codes_as_text() {
    for line in [
        ["solve", "--\x1b[2J"],
        ["--puzzle", "\x1b[2J"],
        ["--turn", "\x1b[2J"],
    ] {
        // Without colour, codes would be stripped on the way out whether or not they were made printable.
        let run = cargo_bin_cmd!("gridstep")
            .args(line)
            .env_remove("NO_COLOR")
            .env("CLICOLOR_FORCE", "1")
            .assert();
        let said = String::from_utf8(run.code(2).get_output().stderr.clone()).unwrap();
        assert!(
            said.contains("\u{fffd}[2J") && !said.contains("\x1b[2J"),
            "{said:?}"
        );
    }
}

#[test]
fn every_shell_completes_commands_flags_and_examples() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = printed(&format!("completions {shell}"));
        for word in ["compare", "force", "wrapping-laser", "citadel"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

/// The generator's scripts are mended by replacing text, which an upgrade could undo in silence.
#[test]
fn completions_take_a_command_or_the_viewers_arguments_first() {
    let zsh = printed("completions zsh");
    let top_level = zsh.split_once("_gridstep_commands").unwrap().0;
    assert!(
        !top_level.contains("::file")
            && zsh.contains("case $line[1] in")
            && zsh.contains("\n    _files\n")
    );
    assert!(printed("completions fish").contains("or return 0\n"));
}

#[test]
fn powershell_completions_read_the_same_in_every_code_page() {
    let script = printed("completions powershell --lang ko");
    let example = r"[regex]::Unescape('\uC608\uC81C')"; // 예제
    assert!(script.is_ascii() && script.contains(example), "{script}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in ["completions zsh", "--help", "--version"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Command::new(env!("CARGO_BIN_EXE_gridstep"))
            .args(line.split(' '))
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (run.status.code(), &run.stderr[..]),
            (Some(0), &b""[..]),
            "{line}"
        );
    }
}
