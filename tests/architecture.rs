//! The source keeps the shape that `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// A module may import only those on earlier lines.
const LAYERS: &[&str] = &[
    "grid text random",
    "view",
    "limits save",
    "syntax",
    "puzzles",
    "locale",
    "input timeline report",
    "examples runner export trace",
    "record",
    "compare",
    "check",
    "tui",
    "cli",
    "lib main",
];

const PUZZLE_WORDS: &str = "turret expansion laser bomb blast splash attacker victim boost repair castle player frontier wall";

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Each file's path under `src`, and its code without comments and tests.
fn product_code() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let comment = Regex::new(r"(?m)(^|\s)//.*$").unwrap();
    let read = |path: PathBuf| {
        let name = path
            .strip_prefix(&root)
            .unwrap()
            .to_str()?
            .strip_suffix(".rs")?
            .replace('\\', "/");
        let is_test = name
            .split('/')
            .any(|part| part == "tests" || part == "samples");
        let text = fs::read_to_string(&path).unwrap().replace('\r', "");
        let code = text.split("#[cfg(test)]\nmod tests {").next()?;
        (!is_test).then(|| (name, comment.replace_all(code, "").into_owned()))
    };
    let code: Vec<_> = files(&root).into_iter().filter_map(read).collect();
    assert!(code.len() > 100, "the scan found only {} files", code.len());
    code
}

#[test]
fn only_a_puzzles_own_folder_names_it_or_its_things() {
    let word = Regex::new("[A-Z]?[a-z]+|[A-Z]+").unwrap();
    let mut found = Vec::new();
    for (name, code) in product_code()
        .iter()
        .filter(|(name, _)| !name.starts_with("puzzles/") && name != "lib")
    {
        for word in word
            .find_iter(code)
            .map(|word| word.as_str().to_lowercase())
        {
            if PUZZLE_WORDS
                .split(' ')
                .any(|named| named == word.trim_end_matches('s') || named == word)
            {
                found.push(format!("{name}: {word}"));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn one_puzzle_does_not_import_the_other() {
    for (name, code) in product_code() {
        for (own, other) in [("turret", "expansion"), ("expansion", "turret")] {
            assert!(
                !name.starts_with(&format!("puzzles/{own}")) || !code.contains(other),
                "{name}"
            );
        }
    }
}

#[test]
fn modules_import_only_from_lower_layers() {
    let layer = |module: &str| {
        let place = LAYERS
            .iter()
            .position(|layer| layer.split(' ').any(|name| name == module));
        place.unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    let import = Regex::new(r"\bcrate::(\w+|\{)").unwrap();
    for (name, code) in product_code() {
        let own = name.split('/').next().unwrap();
        for used in import.captures_iter(&code).map(|found| found[1].to_owned()) {
            assert!(
                used == own || layer(&used) < layer(own),
                "{name} imports {used}"
            );
        }
    }
}

#[test]
fn only_the_viewers_loop_calls_draw() {
    for (name, code) in product_code()
        .iter()
        .filter(|(name, _)| name.starts_with("tui/"))
    {
        assert!(
            name == "tui/mod" || name.starts_with("tui/draw/") || !code.contains("draw::"),
            "{name}"
        );
    }
}
