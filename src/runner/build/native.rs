//! Builds C and C++, with GCC, Clang or Visual Studio's compiler.

use std::{fs, thread};

use rayon::prelude::*;

use super::{Builder, Builds};
use crate::runner::process::{Invocation, UNBUFFERED};
use crate::runner::{Build, Error, Language, Standards, os};

/// MinGW has no library for it, and finding that out would cost a build.
const SANITIZER: Option<&str> = if cfg!(windows) {
    None
} else {
    Some("-fsanitize=undefined")
};
const ASSERTIONS: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/// What stands in for `<bits/stdc++.h>` where the compiler has none, as on macOS.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib \
    cstring deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random \
    set sstream stack string tuple unordered_map unordered_set utility vector";

/// The judge's older library includes these from other headers, so a solution may not name them.
const OLDER_LIBRARY: &str =
    "-std=gnu++17 -include cstdint -include functional -include limits -include tuple";

/// Clang from 16 and GCC from 14 make errors of these. The judge's GCC only warns.
const ONLY_WARNINGS_IN_C: [&str; 4] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];

impl Builder<'_> {
    pub(super) fn native(&self, build: Build) -> Result<Builds, Error> {
        let compiler = self.native_compiler()?;
        let with = |standard: &str| compiler.clone().args(standard.split(' '));
        let (usual, others) = self.standards();
        let wanted = self.source.rewritten.as_ref().map(|copy| copy.standards);
        let first = match self.both_builds(&with(usual), build) {
            Err(Error::Compile(error)) if wanted != Some(Standards::Usual) => error,
            built => return built,
        };
        // Most errors are errors in every standard, so the rest are only parsed, and all at once.
        let only_parse = if self.tool.is_msvc() {
            "/Zs"
        } else {
            "-fsyntax-only"
        };
        let parse = |standard: &&str| self.compile(with(standard).arg(only_parse));
        let parsed: Vec<_> = others.par_iter().map(parse).collect();
        let mut errors = vec![first];
        for (standard, parsed) in others.iter().zip(parsed) {
            match parsed.and_then(|()| self.both_builds(&with(standard), build)) {
                Err(Error::Compile(error)) => errors.push(error),
                built => return built,
            }
        }
        // An error with no place may only say that the compiler does not know that standard.
        let placed = errors.iter().position(|error| error.place.is_some());
        Err(Error::Compile(errors.swap_remove(placed.unwrap_or(0))))
    }

    /// The judges' default, and the others to try. Newer standards take names that older solutions
    /// use for their own.
    fn standards(&self) -> (&'static str, &'static [&'static str]) {
        let has_every_header = self.source.text.contains("bits/stdc++.h");
        match (self.source.language, self.tool.is_msvc()) {
            (Language::C, false) => ("-std=gnu11", &[]),
            (Language::C, true) => ("/std:c11", &[]),
            (_, true) => ("/std:c++17", &["/std:c++20", "/std:c++14"]),
            _ if has_every_header => ("-std=gnu++17", &["-std=gnu++20", "-std=gnu++14"]),
            _ => (
                "-std=gnu++17",
                &["-std=gnu++20", "-std=gnu++14", OLDER_LIBRARY],
            ),
        }
    }

    fn native_compiler(&self) -> Result<Invocation, Error> {
        let (folder, is_c) = (self.scratch.path(), self.source.language == Language::C);
        fs::create_dir_all(folder.join("bits"))?;
        let includes = STANDARD_HEADERS.split(' ');
        let includes: Vec<_> = includes
            .map(|name| format!("#include <{name}>\n"))
            .collect();
        fs::write(folder.join("bits/stdc++.h"), includes.concat())?;
        let setup = if is_c && !self.tool.is_msvc() {
            "setup.c"
        } else {
            "setup.cpp"
        };
        fs::write(folder.join(setup), setup_code())?;

        let source_folder = std::path::absolute(&self.source.path)?.with_file_name("");
        let mut compiler = self
            .compiler()
            .args(["-w", "-DONLINE_JUDGE", "-DBOJ", setup]);
        if self.tool.is_msvc() {
            let options = ["/nologo", "/EHsc", "/utf-8", "/I.", "/I"];
            return Ok(compiler.args(options).arg(source_folder));
        }
        if is_c {
            compiler = compiler.args(ONLY_WARNINGS_IN_C);
        } else if self.tool.name.contains("clang") || cfg!(target_os = "macos") {
            // As in `int sizes[] = {list.size()}`, which GCC accepts.
            compiler = compiler.arg("-Wno-c++11-narrowing");
        }
        if cfg!(windows) {
            // Otherwise it takes its DLLs from whichever MinGW comes first on the path.
            compiler = compiler.arg("-static");
            compiler = compiler.arg(format!("-Wl,--stack,{}", os::STACK_BYTES));
            // MinGW 8.1 cannot compile this header, which `<bits/stdc++.h>` includes.
            let is_unused = !self.source.text.contains("filesystem");
            compiler = compiler.args(is_unused.then_some("-D_GLIBCXX_FILESYSTEM"));
        }
        Ok(compiler
            .args(["-idirafter", ".", "-iquote"])
            .arg(source_folder))
    }

    fn both_builds(&self, compiler: &Invocation, build: Build) -> Result<Builds, Error> {
        let checked = |sanitizer: Option<&str>| {
            let compiler = compiler.clone().arg("-O1").args(ASSERTIONS).args(sanitizer);
            self.executable("checked", compiler).ok()
        };
        let has_checks = build == Build::Checked && !self.tool.is_msvc();
        thread::scope(|scope| {
            let sanitized = has_checks.then(|| scope.spawn(|| checked(SANITIZER)));
            let optimised = self.source.rewritten.is_none().then_some("-O2");
            let plain = self.executable("plain", compiler.clone().args(optimised))?;
            // A compiler with no sanitizer library still has the assertions.
            let checked =
                sanitized.and_then(|thread| thread.join().ok().flatten().or_else(|| checked(None)));
            Ok(Builds {
                checked,
                ..Builds::only(plain)
            })
        })
    }
}

/// Built into every program. It turns off buffering when asked, and deepens the stack under
/// Microsoft's linker.
fn setup_code() -> String {
    let mode = if cfg!(windows) {
        "_IONBF, 0"
    } else {
        "_IOLBF, BUFSIZ"
    };
    let stack = os::STACK_BYTES;
    format!(
        r#"#include <stdio.h>
#include <stdlib.h>
static int unbuffer(void) {{ return getenv("{UNBUFFERED}") && setvbuf(stdout, 0, {mode}); }}
#ifdef __cplusplus
static int done = unbuffer();
#else
__attribute__((constructor)) static void start(void) {{ unbuffer(); }}
#endif
#ifdef _MSC_VER
#pragma comment(linker, "/STACK:{stack}")
#endif
"#
    )
}
