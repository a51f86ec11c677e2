//! The fields of the JSON, and their types. A field may be added.
//!
//! This reads the snapshots in `tests/reports`, which hold the binary's output. So accepting a new snapshot cannot
//! drop a field unnoticed.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

/// Lists each value within as `PATH TYPE`, such as `check.rules[].status string`.
fn list_fields(path: &str, value: &Value, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(object) => {
            for (key, value) in object {
                list_fields(&format!("{path}.{key}"), value, fields);
            }
            return;
        }
        Value::Array(items) => {
            for item in items {
                list_fields(&format!("{path}[]"), item, fields);
            }
            return;
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    fields.insert(format!("{path} {kind}"));
}

#[test]
fn every_released_field_is_still_printed() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let mut printed = BTreeSet::new();
    for entry in fs::read_dir(tests.join("reports/snapshots")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension() != Some("snap".as_ref()) {
            continue;
        }
        let name = path.file_name().unwrap().to_str().unwrap();
        let (command, _) = name.split_once('_').unwrap();
        let snapshot = fs::read_to_string(&path).unwrap().replace("[time]", "0");
        for line in snapshot.lines().filter(|line| line.starts_with("{\"")) {
            list_fields(command, &serde_json::from_str(line).unwrap(), &mut printed);
        }
    }
    let released = fs::read_to_string(tests.join("fixtures/json-fields.txt")).unwrap();
    assert!(released.lines().count() > 50);
    let lost: Vec<&str> = released
        .lines()
        .filter(|field| !printed.contains(*field))
        .collect();
    assert!(lost.is_empty(), "{lost:#?}");
}
