//! Builds a copy of the source in the scratch folder, as a judge would.
//!
//! A compile error is blamed on the program only if the same tool can build a program that is known
//! to be right. If it cannot, the next tool is tried.

mod native;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use super::error::CompileError;
use super::process::Invocation;
use super::shared_jvm::{HOST_CLASS, HOST_FILE, HOST_FLAGS, HOST_SOURCE, SharedJvms};
use super::tools::Tool;
use super::{Build, Error, Language, Scratch, SourceFile, java, os};
use crate::input;
use crate::text::{clip, printable};

/// The copy's name shadows no module, needs no quoting, and is unlikely to turn up in a message by
/// chance.
const STEM: &str = "gridstep_source";
/// Loaded before a JavaScript program. On the judge `/dev/stdin` and `./dev/stdin` both name standard
/// input, and on Windows neither does.
const NODE_PRELOAD: &str = r"const fs = require('fs');
const isStdin = path => /^[./]*dev\/stdin$/.test(path);
const redirect = (name, instead) => {
  const real = fs[name];
  fs[name] = (path, ...rest) => isStdin(path) ? instead(real, rest) : real(path, ...rest);
};
redirect('readFileSync', (real, rest) => real(0, ...rest));
redirect('readFile', (real, rest) => real(0, ...rest));
redirect('createReadStream', (real, [how]) => real(null, { ...(typeof how == 'string' ? { encoding: how } : how), fd: 0 }));
redirect('openSync', () => 0);
redirect('existsSync', () => true);
";

#[derive(Debug)]
pub(super) struct Builds {
    plain: Invocation,
    pub(super) checked: Option<Invocation>,
    pub(super) shared: Option<SharedJvms>,
}

impl Builds {
    pub(super) fn only(plain: Invocation) -> Self {
        Self {
            plain,
            checked: None,
            shared: None,
        }
    }

    pub(super) fn of(&self, build: Build) -> &Invocation {
        self.checked
            .as_ref()
            .filter(|_| build == Build::Checked)
            .unwrap_or(&self.plain)
    }
}

/// Uses the first of `tools` that is fit for the job.
pub(super) fn build(
    source: &mut SourceFile,
    tools: impl IntoIterator<Item = Tool>,
    scratch: &Scratch,
    build: Build,
) -> Result<Builds, Error> {
    let (language, mut unfit) = (source.language, None);
    for tool in tools {
        match build_with(&tool, source, scratch, build) {
            // A rewritten copy gives no verdict, so its errors need no second opinion.
            Err(Error::Compile(error))
                if source.rewritten.is_none() && !is_fit(&tool, language, &error)? =>
            {
                let tool = tool.name;
                unfit.get_or_insert(Error::UnfitTool {
                    tool,
                    language,
                    error,
                });
            }
            built => return built,
        }
    }
    Err(unfit.unwrap_or(Error::MissingTool(language)))
}

fn is_fit(tool: &Tool, language: Language, error: &CompileError) -> Result<bool, Error> {
    // The whole library takes a second to read, and an error in the source comes after it.
    let text = match error.place {
        Some(_) => &language.sample().replace("bits/stdc++.h", "optional"),
        None => language.sample(),
    };
    let mut sample = SourceFile::new(language, Path::new("sample"), text);
    Ok(build_with(tool, &mut sample, &Scratch::new()?, Build::Plain).is_ok())
}

fn build_with(
    tool: &Tool,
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
        tool,
        source,
        scratch,
    };
    match source.language {
        Language::C | Language::Cpp => builder.native(build),
        Language::Python => builder.python().map(Builds::only),
        Language::Java => builder.java(),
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
            source.text.replace("process.platform", "'linux'")
        }
        _ => source.text.clone(),
    }
}

struct Builder<'a> {
    tool: &'a Tool,
    source: &'a SourceFile,
    scratch: &'a Scratch,
}

impl Builder<'_> {
    fn compiler(&self) -> Invocation {
        self.tool.compiler.clone()
    }

    fn runtime(&self) -> Invocation {
        self.tool.runtime.clone().inside(&self.scratch.work())
    }

    fn python(&self) -> Result<Invocation, Error> {
        self.compile(self.compiler().args(["-m", "py_compile"]))?;
        Ok(self.runtime().arg(&self.source.staged))
    }

    fn node(&self) -> Result<Invocation, Error> {
        self.compile(self.compiler().arg("--check"))?;
        let preload = self.scratch.path().join("preload.cjs");
        fs::write(&preload, NODE_PRELOAD)?;
        let stack = format!("--stack-size={}", os::node_stack_bytes() >> 10);
        let node = self.runtime().arg(stack).arg("--require").arg(preload);
        Ok(node.arg(&self.source.staged))
    }

    fn java(&self) -> Result<Builds, Error> {
        let machine = [
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
        ];
        let javac = (self.compiler())
            .args(machine.map(|flag| format!("-J{flag}")))
            .arg("-J-XX:TieredStopAtLevel=1");
        fs::write(self.scratch.path().join(HOST_FILE), HOST_SOURCE)?;
        self.compile(javac.args(["-encoding", "UTF-8", "-nowarn", "-g", "-d", ".", HOST_FILE]))?;
        let as_on_the_judge = ["-Xss512m", "-Xmx1920m", "-DONLINE_JUDGE=1", "-DBOJ=1"];
        let java = self.runtime().args(machine).args(as_on_the_judge);
        let java = java.args(["-cp", ".."]);
        let code = self.source.code(false);
        let main = java::names(&code).main;
        let host = java
            .clone()
            .args(HOST_FLAGS)
            .args([HOST_CLASS, "..", &main]);
        Ok(Builds {
            shared: (!java::hashes_objects(&code)).then(|| SharedJvms::new(host)),
            ..Builds::only(java.arg(main))
        })
    }

    fn rust(&self) -> Result<Invocation, Error> {
        let option = if cfg!(target_env = "msvc") {
            "/STACK:"
        } else {
            "-Wl,--stack,"
        };
        let stack = cfg!(windows).then(|| format!("-Clink-arg={option}{}", os::STACK_BYTES));
        let rustc = self.compiler().args(["--edition=2021", "-O", "-Awarnings"]);
        self.executable("plain", rustc.args(stack))
    }

    fn executable(&self, name: &str, compiler: Invocation) -> Result<Invocation, Error> {
        let name = format!("{name}{EXE_SUFFIX}");
        self.compile(if self.tool.is_msvc() {
            compiler.arg(format!("/Fe{name}"))
        } else {
            compiler.args(["-o", &name])
        })?;
        Ok(Invocation::new(self.scratch.path().join(name)).inside(&self.scratch.work()))
    }

    fn compile(&self, compiler: Invocation) -> Result<(), Error> {
        let maths = (cfg!(unix) && self.source.language == Language::C).then_some("-lm");
        let beside = (self.source.rewritten.iter().flat_map(|copy| &copy.files))
            .map(|(name, _)| Path::new(name))
            .filter(|name| name.extension() == self.source.staged.extension());
        let compiler = compiler
            .args(beside)
            .args(self.source.staged.file_name())
            .args(maths)
            .inside(self.scratch.path());
        let output = compiler.run_tool()?;
        if output.succeeded() {
            return Ok(());
        }
        // Visual Studio's compiler writes its errors on standard output.
        let said = [output.stderr.bytes, output.stdout.bytes].concat();
        Err(Error::Compile(compile_error(
            &input::decode_lossy(&said),
            self.source,
        )))
    }
}

fn compile_error(stderr: &str, source: &SourceFile) -> CompileError {
    let is_noise = |line: &&str| {
        line.trim().is_empty() || line.starts_with("    at ") || line.starts_with("Node.js v")
    };
    let lines: Vec<&str> = stderr.lines().filter(|line| !is_noise(line)).collect();
    let is_error = |line: &&str| {
        line.contains(" error: ") || line.contains(": error ") || line.starts_with("error")
    };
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
