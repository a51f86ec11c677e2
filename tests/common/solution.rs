//! The solutions in `tests/programs`. They are in Rust so that they start at once and need no other compiler.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

/// One name on every system, since reports show it.
pub(crate) const EXECUTABLE: &str = "my.exe";
const BUILDS: &str = env!("CARGO_TARGET_TMPDIR");

pub(crate) static TURRET: LazyLock<Solution> = LazyLock::new(|| Solution::build("turret"));
pub(crate) static EXPANSION: LazyLock<Solution> = LazyLock::new(|| Solution::build("expansion"));

pub(crate) struct Solution {
    source: PathBuf,
    executable: PathBuf,
}

impl Solution {
    fn build(puzzle: &str) -> Self {
        let source =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/{puzzle}.rs"));
        let builds = Path::new(BUILDS).join(env!("CARGO_CRATE_NAME"));
        fs::create_dir_all(&builds).unwrap();
        let executable = builds.join(format!("{puzzle}.exe"));
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2021", "-O", "-o"]);
        let status = rustc.arg(&executable).arg(&source).status().unwrap();
        assert!(status.success());
        Self { source, executable }
    }

    /// A fresh folder with the solution in it, as `my.rs` and as [`EXECUTABLE`].
    pub(crate) fn folder(&self) -> TempDir {
        let folder = TempDir::new_in(BUILDS).unwrap();
        fs::copy(&self.source, folder.path().join("my.rs")).unwrap();
        // Linux may refuse to run a fresh copy while another thread is starting a process.
        fs::hard_link(&self.executable, folder.path().join(EXECUTABLE)).unwrap();
        folder
    }
}
