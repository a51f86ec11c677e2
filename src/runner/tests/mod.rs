mod shared_jvm;
mod toolchains;
mod unruly;

use std::io::Write;

use super::*;
use crate::locale::Locale;
use crate::view::ToMessage;

const OPTIONS: Options = Options {
    limit: Duration::from_mins(1),
    build: Build::Checked,
    keep: Keep::Tail,
};

/// Gives nothing, and says so, where the language is not installed or too old.
fn prepare(name: &str, text: impl AsRef<[u8]>) -> Option<Result<Program, Error>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    match Program::prepare(&Spec::File(path), Build::Checked) {
        Err(Error::MissingTool(language) | Error::UnfitTool { language, .. }) => {
            skip(language);
            None
        }
        prepared => Some(prepared),
    }
}

fn skip(language: Language) {
    let reason = format!("{language} is not installed, or is too old");
    assert!(std::env::var_os("CI").is_none(), "{reason}");
    writeln!(std::io::stderr(), "skipped: {reason}").unwrap();
}

fn source(language: Language, text: &str) -> SourceFile {
    SourceFile::new(language, Path::new("mine"), text)
}

/// The program doubles its input, and crashes on 0 with that message, on that line.
fn doubles_and_crashes(name: &str, text: impl AsRef<[u8]>, message: &str, line: usize) {
    let Some(program) = prepare(name, text).map(Result::unwrap) else {
        return;
    };
    for build in [Build::Checked, Build::Plain] {
        let run = program.run(b"21\n", Options { build, ..OPTIONS }).unwrap();
        assert_eq!(
            (&run.termination, run.stdout.text().trim()),
            (&Termination::Finished, "42"),
            "{run:?}"
        );
    }
    let Termination::Crashed(error) = program.run(b"0\n", OPTIONS).unwrap().termination else {
        panic!("no crash")
    };
    assert!(error.english().contains(message), "{error:?}");
    let place = error.place.unwrap();
    assert!(
        place.name.ends_with(name) && place.line == line,
        "{place:?}"
    );
    assert_eq!(program.reads_file(), None);

    let folder = program.scratch.path().to_owned();
    drop(program);
    assert!(!folder.exists());
}

#[test]
fn python_runs_under_a_name_that_would_shadow_a_module() {
    let text = "import queue\ndef f(n):\n    return 882 // n\nqueue.Queue()\nprint(f(int(open(0).read())))\n";
    doubles_and_crashes("queue.py", text, "ZeroDivisionError", 3);
}

#[test]
fn c_runs_with_a_deep_stack() {
    let text = "#include <stdio.h>\n#include <assert.h>\n\
        int deep(int n) { volatile char pad[400]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; }\n\
        int main() { int n; scanf(\"%d\", &n);\nassert(n > 0);\nprintf(\"%d\", 2 * n + deep(60000)); }\n";
    doubles_and_crashes("a.c", text, "n > 0", 5);
}

#[test]
fn cpp_runs_as_on_the_judge() {
    let text = "#include <cstdio>\n#include <cassert>\nint main() {\n#ifndef ONLINE_JUDGE\n\
        freopen(\"input.txt\", \"r\", stdin);\n#endif\nint n; scanf(\"%d\", &n);\nassert(n);\nprintf(\"%d\", 2 * n); }";
    doubles_and_crashes("포탑 1.cpp", text, "ssert", 8);
}

#[test]
fn java_runs_under_any_name_in_cp949_with_a_package() {
    let text = "package study; // public class 주석\nclass Cell { }\npublic class Main {\n\
        public static void main(String[] a) {\nSystem.out.println(882 / new java.util.Scanner(System.in).nextInt());\n} }";
    doubles_and_crashes(
        "16920.java",
        encoding_rs::EUC_KR.encode(text).0,
        "ArithmeticException: / by zero",
        5,
    );
}

#[test]
fn a_java_exception_is_given_without_its_thread_and_package() {
    let stderr =
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.f(Main.java:3)\n";
    let error = RuntimeError::of_crash(std::process::ExitStatus::default(), stderr, None);
    assert_eq!(error.english(), "StackOverflowError");
}

#[test]
fn javascript_reads_dev_stdin() {
    let text = "const n = +require('fs').readFileSync('/dev/stdin');\nif (!n) null.x;\nconsole.log(2 * n);\n";
    doubles_and_crashes("a.js", text, "TypeError", 2);
}

#[test]
fn rust_runs() {
    let text = "fn main() {\nlet n: i32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();\n\
        println!(\"{}\", 882 / n);\n}\n";
    doubles_and_crashes("a.rs", text, "divide by zero", 3);
}

#[test]
fn compile_errors_name_the_users_file_and_line() {
    for (name, text) in [
        ("my.py", "x = 1\ny = (]\n"),
        ("my.py", "if 1:\nx = 1\n"),
        ("my.cpp", "int main() {\nreturn x;\n}\n"),
        ("my.java", "public class Main {\nint x = y;\n}\n"),
        ("my.js", "let x;\nlet y = (];\n"),
        ("my.rs", "fn main() {\nlet x = y;\n}\n"),
    ] {
        let Some(prepared) = prepare(name, text) else {
            continue;
        };
        let Err(Error::Compile(error)) = prepared else {
            panic!("{name} compiled")
        };
        assert_eq!(
            error.place.as_ref().map(|place| place.line),
            Some(2),
            "{error:?}"
        );
        let stderr = error.lines.join("\n");
        assert!(
            stderr.contains(name) && !stderr.contains("gridstep"),
            "{stderr}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_checked_build_reports_undefined_behaviour() {
    let text = "#include <vector>\n#include <cstdio>\nint a[4][4];\nint main() { int n; scanf(\"%d\", &n);\n\
        if (n == 4) return a[0][n];\nreturn std::vector<int>(2)[n]; }\n";
    let Some(program) = prepare("a.cpp", text).map(Result::unwrap) else {
        return;
    };
    let run = program.run(b"4", OPTIONS).unwrap();
    assert_eq!(
        (run.termination, run.undefined.unwrap().place.unwrap().line),
        (Termination::Finished, 5)
    );
    let Termination::Crashed(error) = program.run(b"2", OPTIONS).unwrap().termination else {
        panic!("no crash")
    };
    assert!(
        error.english().starts_with("vector::operator[]: Assertion"),
        "{error:?}"
    );
}

#[test]
fn java_names_are_found() {
    let names = |text| java::names(&source(Language::Java, text).code(false));
    let found = names(
        "package a.b; /* class X */ public final class Sol<T> { char c = '{'; static void main(){} }",
    );
    assert_eq!((&*found.file, &*found.main), ("Sol", "a.b.Sol"));
    let found = names(
        "class P { public int x; } class Solution { public static class Q {} static void main(){} }",
    );
    assert_eq!((&*found.file, &*found.main), ("Main", "Solution"));
}

#[test]
fn reading_a_file_is_told_from_reading_standard_input() {
    use Language::{Cpp, Java, JavaScript, Python};
    for (language, text, line) in [
        (
            Python,
            "import sys\nsys.stdin = open('input.txt', 'r')",
            Some(2),
        ),
        (
            Python,
            "# sys.stdin = open('input.txt')\n'''\nopen('x')\n'''\ndata = open( 0 ).read()",
            None,
        ),
        (Python, "sys.stdout = open('out.txt', 'w')", None),
        (
            Cpp,
            "/* a\nb */\nfreopen(\"in.txt\", \"r\", stdin);",
            Some(3),
        ),
        (
            Cpp,
            "#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif\n// freopen(\"in\")",
            None,
        ),
        (
            Cpp,
            "#define LOCAL\n#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif",
            Some(3),
        ),
        (
            Cpp,
            "#ifdef ONLINE_JUDGE\n#else\nfreopen(\"in\", \"r\", stdin);\n#endif",
            None,
        ),
        (
            Java,
            "System.setIn(new FileInputStream(\"res/input.txt\"));",
            Some(1),
        ),
        (JavaScript, "fs.readFileSync('input.txt')", Some(1)),
        (
            JavaScript,
            "const p = linux ? '/dev/stdin' : 'in.txt';\nfs.readFileSync(p)",
            None,
        ),
    ] {
        assert_eq!(
            file_input::find(&source(language, text)).map(|place| place.line),
            line,
            "{text}"
        );
    }
}

#[test]
fn what_cannot_be_run_is_named() {
    let words = |spec| {
        let run = Program::prepare(&spec, Build::Plain).and_then(|p| p.run(b"", OPTIONS));
        Locale::ENGLISH.say(&run.unwrap_err().to_message())
    };
    assert_eq!(
        words(Spec::File("absent.py".into())),
        "there is no file absent.py"
    );
    assert!(
        words(Spec::File("Cargo.toml".into())).starts_with("cannot tell how to run Cargo.toml")
    );
    let absent = Spec::Command {
        program: "gridstep-absent".into(),
        arguments: Vec::new(),
    };
    assert!(words(absent).starts_with("there is no command gridstep-absent"));
}
