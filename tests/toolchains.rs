//! How the real binary finds compilers, and what it leaves behind.

use std::io::{BufRead, BufReader, Write};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

mod common;

/// It prints the final board of the case in [`compare`], and its answer.
const JAVA: &str = r#"public class Main { public static void main(String[] a) { System.out.println("111\n3"); } }"#;

/// Runs `gridstep compare` on a source, with nothing on the path but its own folder.
fn compare(folder: &TempDir, name: &str, source: &str) -> Command {
    fs::write(folder.path().join("a.in"), "1 3 1\n5\n1..\n").unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut command = common::gridstep(folder);
    command.args([
        "compare",
        "a.in",
        "--lang",
        "en",
        "--timeout",
        "600",
        "--run",
        name,
    ]);
    command.env("PATH", folder.path()).env_remove("JAVA_HOME");
    command
}

/// What an installed tool prints on both streams, or nothing if it is not installed.
fn ask(tool: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(tool).args(arguments).output().ok();
    let Some(output) = output.filter(|output| output.status.success()) else {
        assert!(env::var_os("CI").is_none(), "{tool} is not installed");
        let notice = format!("skipped: {tool} is not installed\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    };
    Some(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

fn python() -> Option<String> {
    let name = if cfg!(windows) { "python" } else { "python3" };
    ask(name, &["-c", "import sys; print(sys.executable, end='')"])
}

#[test]
fn a_missing_compiler_is_exit_2_with_what_to_do() {
    let folder = TempDir::new().unwrap();
    let run = common::run(&mut compare(&folder, "Main.java", JAVA));
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("Install a JDK"), "{}", run.stderr);
}

#[test]
fn java_home_serves_for_both_javac_and_java() {
    let Some(settings) = ask("javac", &["-J-XshowSettings:properties", "-version"]) else {
        return;
    };
    let (_, home) = settings.split_once("java.home = ").unwrap();
    // Java 8 names a folder inside the JDK.
    let home = home.lines().next().unwrap().trim_end_matches("jre");
    let folder = TempDir::new().unwrap();
    let run = common::run(compare(&folder, "Main.java", JAVA).env("JAVA_HOME", home));
    assert_eq!(run.status, 0, "{}{}", run.stdout, run.stderr);
}

#[test]
#[cfg(windows)]
fn python_is_found_behind_a_batch_file() {
    let Some(python) = python() else { return };
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("python.bat"),
        format!("@\"{python}\" %*\r\n"),
    )
    .unwrap();
    let run = common::run(&mut compare(&folder, "a.py", "print(111)\nprint(3)"));
    assert_eq!(run.status, 0, "{}{}", run.stdout, run.stderr);
}

/// The program holds a connection to this test open, so its end shows that the program is dead.
#[test]
fn ending_gridstep_ends_the_program() {
    let Some(python) = python() else { return };
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let source = format!(
        "import socket, time\nheld = socket.create_connection(('127.0.0.1', {port}))\ntime.sleep(100)\nheld.send(b'alive')"
    );
    let folder = TempDir::new().unwrap();
    let mut command = compare(&folder, "a.py", &source);
    command.env("PATH", std::path::Path::new(&python).parent().unwrap());
    let mut gridstep = command.spawn().unwrap();
    let accepted = std::thread::spawn(move || listener.accept().unwrap().0);
    while !accepted.is_finished() {
        assert_eq!(gridstep.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    let held = accepted.join().unwrap();
    // Unix gives a process that is killed outright no way to take its children with it.
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(&gridstep), Signal::TERM).unwrap();
    }
    #[cfg(windows)]
    gridstep.kill().unwrap();
    gridstep.wait().unwrap();
    let said = BufReader::new(held).lines().next().and_then(Result::ok);
    assert_eq!(said, None);
}
