//! The real viewer in a real pseudo-terminal.

mod terminal;

use portable_pty::CommandBuilder;
use tempfile::TempDir;
use terminal::{GRIDSTEP, Terminal, command, size};

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";
const TURRETS: &str = "4 4 5\n10 0 0 90\n0 0 61 0\n15 44 0 0\n0 38 0 73\n";
const EXPANSION: &str = "2 5 2\n1 2\n1...2\n..#..\n";

/// A folder with a file of each puzzle.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("turrets.txt"), TURRETS).unwrap();
    std::fs::write(folder.path().join("land.txt"), EXPANSION).unwrap();
    folder
}

fn start_in(folder: &TempDir, mut command: CommandBuilder) -> Terminal {
    command.cwd(folder.path());
    Terminal::start(command, size(80, 24))
}

fn viewer(folder: &TempDir, args: &[&str]) -> Terminal {
    start_in(
        folder,
        command(GRIDSTEP, &[&["--lang", "en"], args].concat()),
    )
}

#[test]
fn step_load_autoplay_and_quit() {
    let folder = folder();
    let mut terminal = viewer(&folder, &[]);
    terminal
        .wait_for("A long siege")
        .press(RIGHT)
        .wait_for("turn 1 / 40")
        .press(DOWN)
        .press(DOWN)
        .wait_for("turn 2 / 40");
    terminal
        .press("oland")
        .wait_for("2×5")
        .press("\r")
        .wait_for("land.txt  2×5");
    terminal
        .press("+++ ")
        .wait_for("Answer  4 5")
        .press("\t")
        .wait_for("turn 2 / 40");
    assert_eq!(terminal.press("q").child.wait().unwrap().exit_code(), 0);
}

#[test]
fn resizing_redraws() {
    let folder = folder();
    let mut terminal = viewer(&folder, &["turrets.txt", "--turn", "2", "--step", "attack"]);
    terminal
        .wait_for("turn 2 / 5")
        .master
        .resize(size(50, 10))
        .unwrap();
    terminal
        .wait_for("at least")
        .master
        .resize(size(80, 24))
        .unwrap();
    assert_eq!(
        terminal
            .wait_for("turn 2 / 5")
            .press("\x03")
            .child
            .wait()
            .unwrap()
            .exit_code(),
        0
    );
}

#[test]
fn a_saved_change_shows_without_a_key() {
    let folder = folder();
    let mut terminal = viewer(&folder, &["turrets.txt", "--turn", "2"]);
    terminal.wait_for("turn 2 / 5");
    std::fs::write(
        folder.path().join("turrets.txt"),
        TURRETS.replace("4 4 5", "4 4 12"),
    )
    .unwrap();
    terminal.wait_for("turn 2 / 12");
}

#[test]
fn a_broken_case_is_reported_when_the_viewer_opens_past_the_start() {
    let folder = folder();
    let text = format!("{TURRETS}\n4 4\n1 2 3 4\n5 6 7 8\n1 2 3 4\n5 6 7 8\n");
    std::fs::write(folder.path().join("two.txt"), text).unwrap();
    viewer(&folder, &["two.txt", "--turn", "2"]).wait_for("case 2 is left out");
}

/// Only Rust is sure to be there, and a program in it is not recorded. Its answer is still shown.
#[test]
fn a_program_that_hangs_blocks_no_key_and_runs_again_when_saved() {
    let folder = folder();
    let save = |body: &str| {
        std::fs::write(
            folder.path().join("my.rs"),
            format!("fn main() {{ {body} }}"),
        )
        .unwrap();
    };
    save("loop { std::thread::park() }");
    let mut terminal = viewer(&folder, &["turrets.txt", "--run", "my.rs"]);
    terminal.wait_for("Running my.rs");
    terminal.press(DOWN).press(DOWN).wait_for("turn 2 / 5");
    save("print!(\"1234\")");
    terminal.wait_for("yours 1234").wait_for("turn 2 / 5");
    terminal.press("q");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn with_no_file_the_program_chooses_the_puzzle() {
    let folder = folder();
    let save = |text| std::fs::write(folder.path().join("my.rs"), text).unwrap();
    save(include_str!("programs/expansion.rs"));
    let mut terminal = viewer(&folder, &["--run", "my.rs"]);
    terminal
        .wait_for("Expansion")
        .wait_for("Your answer is right");
    terminal.press("q");
    assert!(terminal.child.wait().unwrap().success());

    save("fn main() {}");
    let mut terminal = viewer(&folder, &["--run", "my.rs"]);
    terminal.wait_for("cannot tell which puzzle");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 2);
}

#[test]
fn check_opens_its_failures_beside_the_program() {
    let folder = folder();
    std::fs::write(
        folder.path().join("my.rs"),
        include_str!("programs/turret.rs"),
    )
    .unwrap();
    let mut command = command(GRIDSTEP, &["--lang", "en", "check", "my.rs", "--view"]);
    command.env("SWITCHES", "splash-hits-attacker sum-reversed");
    let mut terminal = start_in(&folder, command);
    terminal
        .wait_for("failure 1 of")
        .wait_for("Your answer is wrong.");
    terminal.press("]").wait_for("failure 2 of").press("q");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 1);
}

#[test]
fn quitting_works_while_a_long_game_is_recorded() {
    let folder = folder();
    let rows = ("1000000 ".repeat(40) + "\n")
        .repeat(40)
        .replacen("1000000", "1", 1);
    std::fs::write(
        folder.path().join("long.txt"),
        format!("40 40 100000\n{rows}"),
    )
    .unwrap();
    let mut terminal = viewer(&folder, &["long.txt"]);
    assert_eq!(
        terminal
            .wait_for("Playing the game through")
            .press("q")
            .child
            .wait()
            .unwrap()
            .exit_code(),
        0
    );
}

#[test]
fn the_viewer_needs_a_terminal() {
    let output = std::process::Command::new(GRIDSTEP)
        .args(["--lang", "en"])
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("gridstep trace"));
}

/// Windows rewrites escape codes on their way through, and has no signals.
#[cfg(unix)]
mod unix {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

    use super::*;

    fn pid(terminal: &Terminal) -> Pid {
        Pid::from_raw(terminal.child.process_id().unwrap().try_into().unwrap()).unwrap()
    }

    fn wrote(terminal: &Terminal, text: &str) -> bool {
        String::from_utf8_lossy(&terminal.written).contains(text)
    }

    fn wait_until_restored(terminal: &mut Terminal) {
        terminal.wait_until("the terminal restored", |terminal| {
            let screen = terminal.parser.screen();
            let modes = screen.bracketed_paste()
                || screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen() || screen.hide_cursor() || modes)
        });
    }

    /// The terminal's settings are printed by a shell that outlives the viewer.
    #[test]
    fn keys_work_after_a_pipe_and_the_terminal_is_given_back() {
        let (folder, script) = (
            folder(),
            r#"was=$(stty -g); cat land.txt | "$0" --lang en; [ "$was" = "$(stty -g)" ] && echo as-it-was"#,
        );
        let mut terminal = start_in(&folder, command("sh", &["-c", script, GRIDSTEP]));
        terminal
            .wait_for("<stdin>")
            .press(RIGHT)
            .wait_for("Why player 1 stops")
            .press("q")
            .wait_for("as-it-was");
        wait_until_restored(&mut terminal);
    }

    #[test]
    fn paste_click_and_copy() {
        let folder = folder();
        let mut terminal = viewer(&folder, &[]);
        terminal
            .wait_for("A long siege")
            .press("\x1b[200~1 3 1\r1\r1.#\r\x1b[201~")
            .wait_for("pasted text");
        terminal
            .press("\x1b[<0;21;12M\x1b[<0;21;12m")
            .wait_for("Cell (1,2)")
            .press("y");
        terminal.wait_until("OSC 52", |terminal| {
            wrote(terminal, "\x1b]52;c;MSAzIDEKMQoxLiMK")
        });
    }

    #[test]
    fn sigterm_restores_the_terminal() {
        let folder = folder();
        let mut terminal = viewer(&folder, &[]);
        kill_process(pid(terminal.wait_for("A long siege")), Signal::TERM).unwrap();
        wait_until_restored(&mut terminal);
        assert!(terminal.child.wait().unwrap().success());
    }

    #[test]
    fn ctrl_z_restores_the_terminal_and_fg_redraws() {
        let folder = folder();
        let mut terminal = viewer(&folder, &[]);
        wait_until_restored(terminal.wait_for("A long siege").press("\x1a"));
        assert!(
            waitpid(Some(pid(&terminal)), WaitOptions::UNTRACED)
                .unwrap()
                .unwrap()
                .1
                .stopped()
        );
        kill_process(pid(&terminal), Signal::CONT).unwrap();
        terminal
            .wait_for("A long siege")
            .press(RIGHT)
            .wait_for("turn 1 /");
    }

    /// The shell ignores the hang-up and passes none on, which is the hard case.
    #[test]
    #[cfg(target_os = "linux")]
    fn the_viewer_ends_when_its_terminal_closes() {
        use std::io::Read;

        let pair = portable_pty::native_pty_system()
            .openpty(size(80, 24))
            .unwrap();
        let mut shell = pair
            .slave
            .spawn_command(command(
                "sh",
                &["-c", r#"trap '' HUP; "$0" --lang en; true"#, GRIDSTEP],
            ))
            .unwrap();
        let (mut reader, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
        while !String::from_utf8_lossy(&seen).contains("quit") {
            let mut chunk = [0; 4096];
            let length = reader.read(&mut chunk).unwrap();
            seen.extend(&chunk[..length]);
        }
        drop((reader, pair));
        assert!(shell.wait().unwrap().success());
    }

    #[test]
    fn each_colour_depth_writes_only_its_own_codes() {
        let folder = folder();
        for (name, value, present, absent) in [
            ("COLORTERM", "truecolor", "48;2;255;200;64", "38;5;"),
            ("TERM", "xterm", "48;5;221", "38;2;"),
            ("TERM", "linux", ";103m", "38;"),
            ("NO_COLOR", "1", "\x1b[7m", "38;"),
        ] {
            let mut command = command(
                GRIDSTEP,
                &["--lang", "en", "turrets.txt", "--step", "attack"],
            );
            command.env(name, value);
            let mut terminal = start_in(&folder, command);
            terminal.wait_for("quit");
            assert!(
                wrote(&terminal, present) && !wrote(&terminal, absent),
                "{name}={value}"
            );
        }
    }

    #[test]
    fn the_locale_chooses_korean() {
        let (folder, mut command) = (folder(), command(GRIDSTEP, &[]));
        for name in ["LANGUAGE", "LC_ALL", "LANG"] {
            command.env(name, "ko_KR.UTF-8");
        }
        // macOS takes the language from its settings, not from these.
        start_in(&folder, command).wait_for(if cfg!(target_os = "macos") {
            "long-siege"
        } else {
            "포탑 부수기"
        });
    }
}
