//! Runs `check` on a program in a folder of its own.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const GRIDSTEP: &str = env!("CARGO_BIN_EXE_gridstep");
pub(crate) const SPARES_ATTACKER: &str = "if (x, y) != (ax, ay):";
/// Every turn goes wrong, so whatever else happens after the first is on the program's own board.
pub(crate) const ATTACKER_REPAIRED: (&str, &str) = ("involved = {(ax, ay)}", "involved = set()");

/// A folder to work in, and a program in it.
pub(crate) struct Desk {
    pub(crate) folder: TempDir,
    pub(crate) file: &'static str,
}

impl Desk {
    pub(crate) fn new(file: &'static str, source: &str) -> Self {
        let desk = Self {
            folder: tempfile::tempdir().unwrap(),
            file,
        };
        desk.write(source);
        desk
    }

    pub(crate) fn write(&self, source: &str) {
        fs::write(self.folder.path().join(self.file), source).unwrap();
    }

    pub(crate) fn command(&self, flags: &[&str]) -> Command {
        let mut command = Command::new(GRIDSTEP);
        command
            .current_dir(&self.folder)
            .args(["check", self.file, "--budget", "0"])
            .args(flags);
        command
    }

    /// Gives nothing if the language is not installed.
    pub(crate) fn run(&self, flags: &[&str]) -> Option<Output> {
        let output = self.command(flags).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.code() == Some(2) && said.contains("PATH") {
            assert!(env::var_os("CI").is_none(), "{said}");
            std::io::stderr()
                .write_all(format!("skipped: {said}").as_bytes())
                .unwrap();
            return None;
        }
        assert_eq!(said, "");
        Some(output)
    }

    pub(crate) fn json(&self, flags: &[&str]) -> Option<Value> {
        let output = self.run(&[&["--json"], flags].concat())?;
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(
            output.status.code(),
            Some(i32::from(report["verdict"] != "passed"))
        );
        Some(report)
    }

    pub(crate) fn page(&self, lang: &str) -> Option<String> {
        Some(String::from_utf8(self.run(&["--lang", lang])?.stdout).unwrap())
    }
}

pub(crate) fn edited(base: &str, edits: &[(&str, &str)]) -> String {
    let source = fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/solutions")
            .join(base),
    )
    .unwrap();
    edits.iter().fold(source, |source, (find, replace)| {
        assert!(source.contains(find), "{find}");
        source.replacen(find, replace, 1)
    })
}

pub(crate) fn turrets(edits: &[(&str, &str)]) -> Desk {
    Desk::new("my.py", &edited("turret/sorted_keys.py", edits))
}

pub(crate) fn not_passed(report: &Value) -> Value {
    report["rules"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|rule| rule["status"] != "passed")
        .cloned()
        .collect()
}

pub(crate) fn faulty(file: &'static str) -> Desk {
    Desk::new(file, &edited(&format!("../faulty/{file}"), &[]))
}

pub(crate) fn failed(report: &Value) -> Vec<&str> {
    let rules = report["rules"].as_array().unwrap().iter();
    let failed = rules.filter(|rule| rule["status"] == "failed");
    failed.map(|rule| rule["rule"].as_str().unwrap()).collect()
}
