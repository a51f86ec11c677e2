//! The languages that are built from source.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Language {
    Python,
    C,
    #[strum(to_string = "C++")]
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "py" | "py3" | "pypy" => Self::Python,
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The compilers or interpreters to look for, in order.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["python3", "python", "py", "pypy3"],
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Rust => &["rustc"],
        }
    }
}
