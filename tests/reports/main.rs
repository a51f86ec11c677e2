//! Snapshots of what `check`, `compare` and `trace` print: in English, in Korean and as JSON.
//!
//! The wording may change on purpose. The JSON is a promise: a field may be added, but never removed or renamed.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/solution.rs"]
mod solution;

mod check;
mod compare;
mod trace;

use common::Finished;

/// The flags for each form of a report.
const FORMS: [&str; 3] = ["--lang en", "--lang ko", "--lang en --json"];

/// Everything that a command printed in each form, with its exit status.
fn transcript(mut run: impl FnMut(&[&str]) -> Finished) -> String {
    let section = |form: &str| {
        let finished = run(&form.split(' ').collect::<Vec<_>>());
        let mut text = format!("=== {form}: exit {}\n{}", finished.status, finished.stdout);
        if !finished.stderr.is_empty() {
            text += "--- standard error\n";
            text += &finished.stderr;
        }
        text
    };
    FORMS.map(section).join("\n")
}

/// Names the snapshot's file by `name` alone.
#[track_caller]
fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}
