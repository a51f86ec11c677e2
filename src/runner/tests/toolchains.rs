//! A right program is not blamed for its toolchain.

use super::*;
use crate::runner::tools::Tool;

fn prints(name: &str, text: &str, expected: &str) {
    let Some(program) = prepare(name, text).map(Result::unwrap) else {
        return;
    };
    let run = program.run(b"21\n", OPTIONS).unwrap();
    assert_eq!(run.stdout.text().trim(), expected, "{text}\n{run:?}");
}

#[test]
fn what_only_an_older_standard_or_compiler_accepts_is_built() {
    let text = "#include <bits/stdc++.h>\nusing namespace std;\nint data = 4, size = 2;\n\
        int main() { cout << data << size; }";
    prints("a.cpp", text, "42");
    let text = "#include <algorithm>\n#include <cstdio>\n\
        int main() { int a, b; std::tie(a, b) = std::make_pair(4, 2); printf(\"%d%d\", a, b); }";
    prints("a.cpp", text, "42");
    let text = "#include <stdlib.h>\nint less(int *a, int *b) { return *a - *b; }\n\
        main() { int a[] = {42, 7}; qsort(a, 2, sizeof *a, less); printf(\"%d\", a[1]); }";
    prints("a.c", text, "42");
}

#[test]
fn node_reads_standard_input_by_every_name_that_the_judge_knows() {
    for text in [
        "console.log(+require('fs').readFileSync('./dev/stdin'))",
        "console.log(+require('fs').readFileSync(`/dev/stdin`, 'utf8'))",
        "import { readFileSync } from 'fs';\nconsole.log(+readFileSync('dev/stdin'))",
        "const input = require('fs').createReadStream(process.platform == 'linux' ? '/dev/stdin' : 'in.txt');\n\
         require('readline').createInterface({ input }).on('line', line => console.log(line))",
    ] {
        prints("a.js", text, "21");
    }
}

#[test]
fn virtual_machines_have_a_deep_stack() {
    let text = "const deep = n => n ? deep(n - 1) + 1 : 0;\nconsole.log(deep(40000))";
    prints("a.js", text, "40000");
    let text = "public class Main { static int deep(int n) { return n > 0 ? deep(n - 1) + 1 : 0; }\n\
        public static void main(String[] a) { System.out.println(deep(5000000)); } }";
    prints("Main.java", text, "5000000");
}

#[test]
fn a_broken_compiler_is_passed_over_or_else_blamed() {
    let Some(good) = tools::find(Language::C).next() else {
        return skip(Language::C);
    };
    let broken = Tool {
        name: "broken".to_owned(),
        compiler: good.compiler.clone().arg("absent.c"),
        ..good.clone()
    };
    let build = |text, tools: &[&Tool]| {
        let (tools, scratch) = (tools.iter().copied().cloned(), Scratch::new().unwrap());
        build::build(
            &mut source(Language::C, text),
            tools,
            &scratch,
            Build::Plain,
        )
        .map(drop)
    };
    let said = Locale::ENGLISH.say(&build("int main() {}", &[&broken]).unwrap_err().to_message());
    assert!(
        said.starts_with("broken cannot build") && said.contains("Install GCC"),
        "{said}"
    );
    assert!(said.contains("absent.c"), "{said}");
    build("int main() {}", &[&broken, &good]).unwrap();
    assert!(matches!(
        build("int main() {", &[&broken, &good]),
        Err(Error::Compile(_))
    ));
}

#[test]
fn a_program_that_cannot_be_loaded_has_no_verdict() {
    let library = if cfg!(windows) {
        "os._exit(-0x3FFFFECB)"
    } else {
        "sys.exit('./a: error while loading shared libraries: libubsan.so.1')"
    };
    let java = "sys.exit('Error: LinkageError\\n\\tjava.lang.UnsupportedClassVersionError: Main')";
    for script in [library, java] {
        let Some(program) = prepare("a.py", format!("import os, sys\n{script}")) else {
            return;
        };
        let run = program.unwrap().run(b"", OPTIONS);
        assert!(matches!(run, Err(Error::CannotLoad(_))), "{run:?}");
    }
}

#[test]
fn each_librarys_assertion_gives_its_expression_and_line() {
    for stderr in [
        "Assertion failed!\r\n\r\nProgram: plain.exe\r\nFile: mine, Line 2\r\n\r\nExpression: n > 0\r\n",
        "Assertion failed: n > 0, file mine, line 2\r\n",
        "plain: mine:2: main: Assertion `n > 0' failed.\n",
    ] {
        let source = source(Language::C, "\nassert(n > 0);");
        let error =
            RuntimeError::of_crash(std::process::ExitStatus::default(), stderr, Some(&source));
        assert!(error.english().contains("n > 0"), "{error:?}");
        assert_eq!(error.place.map(|place| place.line), Some(2), "{stderr}");
    }
}

#[test]
fn an_earlier_overflow_is_not_taken_for_the_crash() {
    let overflow = "mine:1:9: runtime error: signed integer overflow: 1 + 2147483647\n";
    for (later, words, line) in [
        ("mine:2:3: runtime error: index -1 out of bounds", "-1", 2),
        ("plain: mine:3: main: Assertion `n > 0' failed.", "n > 0", 3),
    ] {
        let source = source(Language::C, "n += big;\na[n] = 1;\nassert(n > 0);");
        let (status, stderr) = (std::process::ExitStatus::default(), [overflow, later]);
        let error = RuntimeError::of_crash(status, &stderr.concat(), Some(&source));
        assert!(error.english().contains(words), "{error:?}");
        assert_eq!(error.place.map(|place| place.line), Some(line));
    }
}
