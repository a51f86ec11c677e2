//! Builds a copy of the source in the scratch folder, as a judge would.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use super::error::CompileError;
use super::process::{Exit, Invocation, UNBUFFERED};
use super::{Build, Error, Keep, Language, Scratch, SourceFile, java, os};
use crate::input;
use crate::text::{clip, printable};

const BUILD_LIMIT: Duration = Duration::from_mins(3);
/// The copy's name shadows no module, needs no quoting, and is unlikely to turn up in a message by
/// chance.
const STEM: &str = "gridstep_source";
const SANITIZER: &str = "-fsanitize=undefined";
const ASSERTIONS: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/// What stands in for `<bits/stdc++.h>` where the compiler has none, as on macOS.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib \
    cstring deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random \
    set sstream stack string tuple unordered_map unordered_set utility vector";

#[derive(Debug)]
pub(super) struct Builds {
    plain: Invocation,
    checked: Option<Invocation>,
}

impl Builds {
    pub(super) fn only(plain: Invocation) -> Self {
        Self {
            plain,
            checked: None,
        }
    }

    pub(super) fn of(&self, build: Build) -> &Invocation {
        self.checked
            .as_ref()
            .filter(|_| build == Build::Checked)
            .unwrap_or(&self.plain)
    }
}

pub(super) fn build(
    source: &mut SourceFile,
    scratch: &Scratch,
    build: Build,
) -> Result<Builds, Error> {
    source.staged = scratch.path().join(staged_name(source));
    fs::write(&source.staged, staged_text(source))?;
    for (name, text) in source.rewritten.iter().flat_map(|copy| &copy.files) {
        fs::write(scratch.path().join(name), text)?;
    }
    let builder = Builder {
        tool: find_tool(source.language)?,
        source,
        scratch,
    };
    match source.language {
        Language::C | Language::Cpp => builder.native(build),
        Language::Python => builder.python().map(Builds::only),
        Language::Java => builder.java().map(Builds::only),
        Language::JavaScript => builder.node().map(Builds::only),
        Language::Rust => builder.rust().map(Builds::only),
    }
}

fn staged_name(source: &SourceFile) -> String {
    let is_module = || {
        source
            .path
            .extension()
            .is_some_and(|extension| extension == "mjs")
    };
    let extension = match source.language {
        Language::Java => return format!("{}.java", java::names(&source.code(false)).file),
        Language::Python => "py",
        Language::C => "c",
        Language::Cpp => "cpp",
        Language::JavaScript
            if is_module() || source.text.lines().any(|line| line.starts_with("import ")) =>
        {
            "mjs"
        }
        Language::JavaScript => "cjs",
        Language::Rust => "rs",
    };
    format!("{STEM}.{extension}")
}

/// The source in UTF-8, with every line where it was.
fn staged_text(source: &SourceFile) -> String {
    if let Some(copy) = &source.rewritten {
        return copy.text.clone();
    }
    match source.language {
        // A line that declares the old encoding no longer holds.
        Language::Python => (source.text.split_inclusive('\n').enumerate())
            .map(|(at, line)| {
                if at < 2 && line.starts_with('#') && line.contains("coding") {
                    "\n"
                } else {
                    line
                }
            })
            .collect(),
        // Solutions choose between the judge's standard input and a local file by the system that
        // they run on.
        Language::JavaScript if !cfg!(target_os = "linux") => {
            (source.text.replace("process.platform", "'linux'"))
                .replace("'/dev/stdin'", "0")
                .replace("\"/dev/stdin\"", "0")
        }
        _ => source.text.clone(),
    }
}

/// Being on the path is not enough: Windows and macOS ship stubs that only offer to install the
/// real thing.
fn find_tool(language: Language) -> Result<Invocation, Error> {
    let test_arguments: &[&str] = match language {
        Language::Python => &[
            "-c",
            "import sys; assert sys.version_info[0] > 2; print(sys.executable)",
        ],
        Language::Java => &["-J-XX:TieredStopAtLevel=1", "-version"],
        _ => &["--version"],
    };
    let working = |&name: &&str| {
        let output = Invocation::new(name)
            .args(test_arguments)
            .run(Stdio::null(), BUILD_LIMIT, Keep::Tail)
            .ok()?;
        let answer = output.stdout.text();
        // A version manager's shim would cost more than the run itself, so go straight to the
        // interpreter.
        let direct = language == Language::Python && Path::new(answer.trim()).is_file();
        matches!(output.exit, Exit::Status(status) if status.success())
            .then(|| Invocation::new(if direct { answer.trim() } else { name }))
    };
    language
        .tools()
        .iter()
        .find_map(working)
        .ok_or(Error::MissingTool(language))
}

struct Builder<'a> {
    tool: Invocation,
    source: &'a SourceFile,
    scratch: &'a Scratch,
}

impl Builder<'_> {
    fn python(&self) -> Result<Invocation, Error> {
        self.compile(self.tool.clone().args(["-m", "py_compile"]))?;
        Ok(self
            .tool
            .clone()
            .arg(&self.source.staged)
            .inside(&self.scratch.work()))
    }

    fn node(&self) -> Result<Invocation, Error> {
        self.compile(self.tool.clone().arg("--check"))?;
        let stack =
            os::inherited_stack_bytes().map(|bytes| format!("--stack-size={}", bytes / 2 / 1024));
        Ok(self
            .tool
            .clone()
            .args(stack)
            .arg(&self.source.staged)
            .inside(&self.scratch.work()))
    }

    fn java(&self) -> Result<Invocation, Error> {
        let machine = [
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
        ];
        let javac = self
            .tool
            .clone()
            .args(machine.map(|flag| format!("-J{flag}")))
            .arg("-J-XX:TieredStopAtLevel=1");
        self.compile(javac.args(["-encoding", "UTF-8", "-nowarn", "-d", "."]))?;
        let java = Invocation::new("java").args(machine).args([
            "-Xss64m",
            "-Xmx1g",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
        ]);
        Ok(java
            .args(["-cp", ".."])
            .arg(java::names(&self.source.code(false)).main)
            .inside(&self.scratch.work()))
    }

    fn rust(&self) -> Result<Invocation, Error> {
        let stack = cfg!(all(windows, target_env = "msvc"))
            .then(|| format!("-Clink-arg=/STACK:{}", os::STACK_BYTES));
        self.executable(
            "plain",
            self.tool
                .clone()
                .args(["--edition=2021", "-O", "-Awarnings"])
                .args(stack),
        )
    }

    fn native(&self, build: Build) -> Result<Builds, Error> {
        let compiler = self.native_compiler()?;
        if self.source.language == Language::C {
            return self.both_builds(&compiler.arg("-std=gnu11"), build);
        }
        // Newer standards take names that older solutions use for their own, so the judges' default
        // goes first.
        self.both_builds(&compiler.clone().arg("-std=gnu++17"), build)
            .or_else(|error| {
                self.both_builds(&compiler.arg("-std=gnu++20"), build)
                    .map_err(|_| error)
            })
    }

    fn native_compiler(&self) -> Result<Invocation, Error> {
        let folder = self.scratch.path();
        fs::create_dir(folder.join("bits"))?;
        let includes: Vec<_> = STANDARD_HEADERS
            .split(' ')
            .map(|header| format!("#include <{header}>\n"))
            .collect();
        fs::write(folder.join("bits/stdc++.h"), includes.concat())?;

        let unbuffer = self
            .source
            .staged
            .with_file_name("unbuffer")
            .with_extension(match self.source.language {
                Language::C => "c",
                _ => "cpp",
            });
        let mode = if cfg!(windows) {
            "_IONBF, 0"
        } else {
            "_IOLBF, BUFSIZ"
        };
        let code = format!(
            "#include <stdio.h>\n#include <stdlib.h>\n__attribute__((constructor)) static void unbuffer(void) {{\n\
             if (getenv(\"{UNBUFFERED}\")) setvbuf(stdout, 0, {mode});\n}}\n"
        );
        fs::write(&unbuffer, code)?;

        let source_folder = std::path::absolute(&self.source.path)?.with_file_name("");
        let stack = cfg!(windows).then(|| format!("-Wl,--stack,{}", os::STACK_BYTES));
        let compiler = self
            .tool
            .clone()
            .args(["-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "."])
            .args(stack);
        Ok(compiler
            .arg("-iquote")
            .arg(source_folder)
            .args(unbuffer.file_name()))
    }

    fn both_builds(&self, compiler: &Invocation, build: Build) -> Result<Builds, Error> {
        let checked = |sanitizer: Option<&str>| {
            self.executable(
                "checked",
                compiler.clone().arg("-O1").args(ASSERTIONS).args(sanitizer),
            )
            .ok()
        };
        thread::scope(|scope| {
            let sanitized =
                (build == Build::Checked).then(|| scope.spawn(|| checked(Some(SANITIZER))));
            let optimised = self.source.rewritten.is_none().then_some("-O2");
            let plain = self.executable("plain", compiler.clone().args(optimised))?;
            // MinGW has no sanitizer library, but it has the assertions.
            let checked =
                sanitized.and_then(|thread| thread.join().ok().flatten().or_else(|| checked(None)));
            Ok(Builds { plain, checked })
        })
    }

    fn executable(&self, name: &str, compiler: Invocation) -> Result<Invocation, Error> {
        let name = format!("{name}{EXE_SUFFIX}");
        self.compile(compiler.args(["-o", &name]))?;
        Ok(Invocation::new(self.scratch.path().join(name)).inside(&self.scratch.work()))
    }

    fn compile(&self, compiler: Invocation) -> Result<(), Error> {
        let maths = (self.source.language == Language::C).then_some("-lm");
        let beside = (self.source.rewritten.iter().flat_map(|copy| &copy.files))
            .map(|(name, _)| Path::new(name))
            .filter(|name| name.extension() == self.source.staged.extension());
        let compiler = compiler
            .args(beside)
            .args(self.source.staged.file_name())
            .args(maths)
            .inside(self.scratch.path());
        let output = compiler.run(Stdio::null(), BUILD_LIMIT, Keep::Tail)?;
        if matches!(output.exit, Exit::Status(status) if status.success()) {
            return Ok(());
        }
        let stderr = input::decode(&output.stderr.bytes).unwrap_or_else(|_| output.stderr.text());
        Err(Error::Compile(compile_error(&stderr, self.source)))
    }
}

fn compile_error(stderr: &str, source: &SourceFile) -> CompileError {
    let is_noise = |line: &&str| {
        line.trim().is_empty() || line.starts_with("    at ") || line.starts_with("Node.js v")
    };
    let lines: Vec<&str> = stderr.lines().filter(|line| !is_noise(line)).collect();
    let is_error = |line: &&str| line.contains(" error: ") || line.starts_with("error");
    let first = lines.iter().position(is_error).unwrap_or(0);
    // An error inside a library's template has the user's line before it, and Python's has it in
    // brackets.
    let nearest = lines[first..]
        .iter()
        .take(2)
        .chain(lines[..first].iter().rev())
        .chain(&lines[first..]);
    let bracketed = || {
        source.place(
            stderr
                .rsplit_once(", line ")?
                .1
                .trim()
                .trim_end_matches(')')
                .parse()
                .ok()?,
        )
    };
    CompileError {
        place: nearest
            .into_iter()
            .find_map(|line| source.place_in(line))
            .or_else(bracketed),
        lines: lines[first..]
            .iter()
            .map(|line| clip(&printable(&source.renamed(line)), 200))
            .collect(),
    }
}
