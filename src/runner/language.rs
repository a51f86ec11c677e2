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

    /// A right program that any compiler as good as the judge's can build.
    pub(super) fn sample(self) -> &'static str {
        match self {
            Self::Python => "(needs_python_3_8 := 0)\n",
            Self::C => {
                "#include <stdio.h>\nint main(int n, char **words) { int sized_by_variable[n]; }\n"
            }
            Self::Cpp => {
                "#include <bits/stdc++.h>\n\
                 int main(int n, char **) { int sized_by_variable[n]; std::optional<int> needs_17; }\n"
            }
            Self::Java => "public class Main { public static void main(String[] words) {} }\n",
            Self::JavaScript => "const needsNode14 = null?.x;\n",
            Self::Rust => "fn main() {}\n",
        }
    }
}
