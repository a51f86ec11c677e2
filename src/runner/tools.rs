//! Finds the compilers and interpreters that are installed.
//!
//! Being on the path is not enough: Windows and macOS ship stubs that only offer to install the
//! real thing. So each is run once.

use std::env;
use std::path::{Path, PathBuf};

use super::Language;
use super::process::Invocation;
use crate::input::decode_lossy;

/// Visual Studio's compiler, whose options are its own.
const MSVC: &str = "cl";
/// Version managers put batch files on the path, and Windows only looks for `.exe` by itself.
const SUFFIXES: &[&str] = if cfg!(windows) {
    &["", ".bat", ".cmd"]
} else {
    &[""]
};

#[derive(Clone, Debug)]
pub(super) struct Tool {
    pub(super) name: String,
    pub(super) compiler: Invocation,
    /// What runs the result, in a language that is not built into an executable.
    pub(super) runtime: Invocation,
}

impl Tool {
    pub(super) fn is_msvc(&self) -> bool {
        self.name == MSVC
    }

    /// Gives nothing if the program is not there or does not work.
    fn test(language: Language, program: &Path) -> Option<Self> {
        let question: &[&str] = match language {
            // This is a syntax error in Python 2.
            Language::Python => &["-c", "import sys; print(sys.executable, end='')"],
            Language::Java => &[
                "-J-XX:TieredStopAtLevel=1",
                "-J-XshowSettings:properties",
                "-version",
            ],
            _ => &["--version"],
        };
        let found = Invocation::new(program);
        let answer = found.clone().args(question).run_tool().ok()?;
        let direct = |path: PathBuf| path.is_file().then(|| Invocation::new(path));
        let (compiler, runtime) = match language {
            _ if !answer.succeeded() => return None,
            // A version manager's shim would cost more than the run itself.
            Language::Python => {
                let python = direct(answer.stdout.text().trim().into()).unwrap_or(found);
                (python.clone(), python)
            }
            // The first `java` on the path may be too old for what this `javac` writes.
            Language::Java => {
                let settings = decode_lossy(&answer.stderr.bytes);
                let home = settings
                    .lines()
                    .find_map(|line| line.trim().strip_prefix("java.home = "));
                let java = home.and_then(|home| direct(in_jdk(home, "java")));
                (found, java.unwrap_or_else(|| Invocation::new("java")))
            }
            _ => (found.clone(), found),
        };
        let name = program.to_string_lossy().into_owned();
        Some(Self {
            name,
            compiler,
            runtime,
        })
    }
}

/// The commands to look for on the path, in order.
pub(super) fn names(language: Language) -> &'static [&'static str] {
    match language {
        Language::Python => &["python3", "python", "py", "pypy3"],
        Language::C => &["gcc", "clang", "cc"],
        Language::Cpp => &["g++", "clang++", "c++"],
        Language::Java => &["javac"],
        Language::JavaScript => &["node", "nodejs"],
        Language::Rust => &["rustc"],
    }
}

/// Those most like the judge's come first. Each is looked for only when it is asked for.
pub(super) fn find(language: Language) -> impl Iterator<Item = Tool> {
    let on_path = names(language).iter().flat_map(|name| {
        SUFFIXES
            .iter()
            .map(move |suffix| format!("{name}{suffix}").into())
    });
    let java_home = env::var_os("JAVA_HOME").filter(|_| language == Language::Java);
    let is_native = matches!(language, Language::C | Language::Cpp);
    on_path
        .chain(java_home.map(|home| in_jdk(home, "javac")))
        .filter_map(move |program| Tool::test(language, &program))
        .chain(is_native.then_some(()).into_iter().filter_map(|()| msvc()))
}

fn in_jdk(home: impl AsRef<Path>, program: &str) -> PathBuf {
    let program = format!("{program}{}", env::consts::EXE_SUFFIX);
    home.as_ref().join("bin").join(program)
}

/// It is not on the path, and needs variables that say where its headers are.
fn msvc() -> Option<Tool> {
    #[cfg(windows)]
    return find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe").map(|found| {
        let variables: Vec<_> = found.env().into_iter().cloned().collect();
        let compiler = Invocation::new(found.path()).envs(&variables);
        Tool {
            name: MSVC.to_owned(),
            runtime: compiler.clone(),
            compiler,
        }
    });
    #[cfg(not(windows))]
    None
}
