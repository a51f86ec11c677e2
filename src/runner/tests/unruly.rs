//! Programs that print, wait or allocate without end.

use super::*;

const SLEEPS: &str = "import time\ntime.sleep(1000)\n";

fn python(script: &str, input: &[u8], options: Options) -> Option<Run> {
    let program = prepare("a.py", script)?.unwrap();
    Some(program.run(input, options).unwrap())
}

fn crash(run: Run) -> String {
    match run.termination {
        Termination::Crashed(error) => error.english(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn megabytes_on_both_streams_and_unread_input_keep_the_answer() {
    let script =
        "import sys\nsys.stderr.write('y' * 5000000)\nsys.stdout.write('y' * 5000000 + ' 42')";
    let Some(run) = python(script, &vec![b'x'; 1 << 20], OPTIONS) else {
        return;
    };
    assert_eq!(run.termination, Termination::Finished);
    assert!(run.stdout.text().ends_with("y 42") && run.stdout.dropped > 0);
    assert_eq!(run.stdout.dropped + run.stdout.bytes.len(), 5_000_003);
}

#[test]
fn endless_output_is_stopped_and_only_its_start_is_kept() {
    let options = Options {
        keep: Keep::Log,
        ..OPTIONS
    };
    let script = "print('first')\nwhile True: print('y' * 9999)";
    let Some(run) = python(script, b"", options) else {
        return;
    };
    assert_eq!(
        (run.termination, run.stdout.bytes.len()),
        (Termination::Flooded, 2 << 20)
    );
    assert!(run.stdout.bytes.starts_with(b"first"));
}

#[test]
fn a_child_that_holds_the_pipes_does_not_hold_up_the_run() {
    let script = format!(
        "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', {SLEEPS:?}])\nprint(42)"
    );
    let Some(run) = python(&script, b"", OPTIONS) else {
        return;
    };
    assert_eq!(
        (&run.termination, run.stdout.text().trim()),
        (&Termination::Finished, "42")
    );
}

#[test]
fn a_hang_times_out_with_its_pipes_open_or_closed() {
    let options = Options {
        limit: Duration::from_millis(300),
        ..OPTIONS
    };
    for first in ["", "import os\nos.close(1)\nos.close(2)\n"] {
        let Some(run) = python(&format!("{first}{SLEEPS}"), b"", options) else {
            return;
        };
        assert_eq!(run.termination, Termination::TimedOut);
    }
}

#[test]
fn a_silent_crash_gives_its_signal_or_status() {
    let signal = if cfg!(windows) {
        ("os._exit(-0x3FFFFFFB)", "ACCESS_VIOLATION")
    } else {
        ("os.kill(os.getpid(), 11)", "SIGSEGV")
    };
    for (script, words) in [signal, ("os._exit(3)", "exited with status 3")] {
        let Some(run) = python(&format!("import os\n{script}"), b"", OPTIONS) else {
            return;
        };
        let said = crash(run);
        assert!(said.starts_with(words), "{said}");
    }
}

#[test]
fn parallel_runs_keep_their_own_input() {
    let Some(program) = &prepare("a.py", "print(input(), end='')").map(Result::unwrap) else {
        return;
    };
    std::thread::scope(|scope| {
        for input in (0..16).map(|number| number.to_string()) {
            scope.spawn(move || {
                let run = program.run(input.as_bytes(), OPTIONS).unwrap();
                assert_eq!(run.stdout.text(), input);
            });
        }
    });
}

#[test]
#[cfg(any(target_os = "linux", windows))]
fn memory_counts_once_it_is_used_however_the_program_is_given() {
    // It reserves 1500 MB, and uses as many as its input says.
    let text = "#include <stdio.h>\n#include <stdlib.h>\n\
        int main() { int n; scanf(\"%d\", &n); volatile char *bytes = malloc(1500 << 20);\n\
        for (int at = 0; at < n << 20; at += 4096) bytes[at] = 1;\n\
        while (n > 512) bytes[0] = 1; }";
    let Some(built) = prepare("a.c", text).map(Result::unwrap) else {
        return;
    };
    let executable =
        (built.scratch.path().join("plain")).with_extension(std::env::consts::EXE_EXTENSION);
    let command = |program: &Path, arguments| Spec::Command {
        program: program.into(),
        arguments,
    };
    let in_a_shell = cfg!(unix).then(|| {
        command(
            "sh".as_ref(),
            vec![
                "-c".into(),
                "\"$0\"; true".into(),
                executable.clone().into(),
            ],
        )
    });
    let specs = [
        Spec::File(executable.clone()),
        command(&executable, Vec::new()),
    ];
    let others = specs.into_iter().chain(in_a_shell);
    let others: Vec<_> = others
        .map(|spec| Program::prepare(&spec, Build::Plain).unwrap())
        .collect();
    for program in others.iter().chain([&built]) {
        let run = |input: &[u8]| program.run(input, OPTIONS).unwrap();
        assert_eq!(run(b"100").termination, Termination::Finished);
        assert!(crash(run(b"600")).contains("more than 512 MB"));
    }
}

/// The guard closes the runner for a whole process, so the test runs itself again.
#[test]
fn the_exit_guard_ends_a_run_on_another_thread() {
    if std::env::var_os("ALONE").is_none() {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again
            .arg("the_exit_guard_ends_a_run_on_another_thread")
            .env("ALONE", "1");
        let output = again
            .stderr(std::process::Stdio::inherit())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        return assert!(said.contains(" 1 passed"), "{said}");
    }
    let script = format!("open('started', 'w').close()\n{SLEEPS}");
    let Some(program) = prepare("a.py", script).map(Result::unwrap) else {
        return;
    };
    std::thread::scope(|scope| {
        let run = scope.spawn(|| program.run(b"", OPTIONS));
        while !program.scratch.work().join("started").exists() && !run.is_finished() {
            std::thread::yield_now();
        }
        drop(ExitGuard);
        assert!(!program.scratch.path().exists());
        assert!(matches!(run.join().unwrap(), Err(Error::Io(_))));
    });
    assert!(matches!(prepare("a.py", ""), Some(Err(Error::Io(_)))));
}
