//! The English and Korean catalogues agree with each other and with the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each key with its variables.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn texts(folder: &str, extension: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files(folder)
        .into_iter()
        .filter(move |path| path.extension().is_some_and(|found| found == extension));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// Panics on a syntax error, and on a key that is defined twice.
fn catalogue(lang: &str) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for (path, text) in
        texts("assets", "ftl").filter(|(path, _)| path.iter().any(|part| part == lang))
    {
        let parsed = fluent_syntax::parser::parse(text.as_str());
        for entry in parsed
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()))
            .body
        {
            if let Entry::Message(message) = entry {
                let (key, variables) = (message.id.name, variables(&message.value.unwrap()));
                assert!(
                    catalogue.insert(key.to_owned(), variables).is_none(),
                    "{lang} defines {key} twice"
                );
            }
        }
    }
    catalogue
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(value)
        | Expression::Select {
            selector: value, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            found.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            found.extend(
                variants
                    .iter()
                    .flat_map(|variant| variables(&variant.value)),
            );
        }
    }
    found
}

/// The product's code, without its unit tests.
fn source() -> String {
    let code = texts("src", "rs").filter(|(path, _)| {
        !path
            .iter()
            .any(|part| part == "tests" || part == "tests.rs")
    });
    code.map(|(_, text)| {
        text.split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .to_owned()
    })
    .collect()
}

/// What is between the brackets of each `t!(…)` and `msg!(…)`.
fn calls(source: &str) -> impl Iterator<Item = &str> {
    let starts = source
        .match_indices("t!(")
        .chain(source.match_indices("msg!("))
        .filter(|&(at, _)| !source[..at].ends_with(char::is_alphabetic));
    starts.map(|(at, opening)| {
        let (rest, mut depth) = (&source[at + opening.len()..], 1);
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        &rest[..end.unwrap()]
    })
}

/// Whether the template of a `format!` gives the key when each of its holes is filled with one of the words.
fn makes(template: &str, key: &str, words: &BTreeSet<String>) -> bool {
    let Some((before, hole)) = template.split_once('{') else {
        return template == key;
    };
    let (Some(key), Some((_, after))) = (key.strip_prefix(before), hole.split_once('}')) else {
        return false;
    };
    (1..=key.len()).any(|end| words.contains(&key[..end]) && makes(after, &key[end..], words))
}

#[test]
fn both_languages_have_the_same_keys_and_variables() {
    let (english, korean) = (catalogue("en"), catalogue("ko"));
    let keys: BTreeSet<_> = english.keys().chain(korean.keys()).collect();
    let unlike: Vec<_> = keys
        .into_iter()
        .filter(|&key| english.get(key) != korean.get(key))
        .collect();
    assert!(unlike.is_empty(), "{unlike:?}");
}

#[test]
fn every_catalogue_file_is_compiled_in() {
    let source = source();
    let lists = source
        .split("catalogues!(")
        .skip(1)
        .filter_map(|rest| rest.split_once(')'));
    let lists: Vec<&str> = lists.map(|(list, _)| list).collect();
    for (path, _) in texts("assets", "ftl") {
        let folder = path
            .ancestors()
            .nth(2)
            .unwrap()
            .strip_prefix(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"));
        let folder = format!("\"{}\":", folder.unwrap().display()).replace('\\', "/");
        let list = lists
            .iter()
            .find(|list| list.contains(&folder))
            .expect(&folder);
        assert!(
            list.contains(&format!("\"{}\"", path.file_stem().unwrap().display())),
            "{}",
            path.display()
        );
    }
}

#[test]
fn every_key_in_the_source_exists_and_is_given_its_variables() {
    let (english, source) = (catalogue("en"), source());
    let mut checked = 0;
    for call in calls(&source).filter(|call| !call.contains("\"key\"")) {
        // In `t!` the locale comes before the key.
        let from_key = [Some(call), call.split_once(',').map(|(_, rest)| rest)];
        let literal = from_key
            .into_iter()
            .find_map(|text| text?.trim_start().strip_prefix('"')?.split_once('"'));
        let Some((key, values)) = literal else {
            continue;
        };
        for variable in english
            .get(key)
            .unwrap_or_else(|| panic!("no message for {key}"))
        {
            assert!(
                values
                    .split(',')
                    .any(|value| value.split('=').next().unwrap().trim() == variable),
                "{key} is not given {variable}"
            );
        }
        checked += 1;
    }
    assert!(checked > 100, "the scan found only {checked} keys");
}

/// `no_stop` and `NoStop` both give `no-stop`.
fn kebab_case(name: &str) -> String {
    let is_camel_case = name.contains(char::is_lowercase);
    let mut text = String::new();
    for c in name.chars() {
        if is_camel_case && c.is_uppercase() && !text.is_empty() {
            text.push('-');
        }
        text.extend(c.to_lowercase());
    }
    text.replace('_', "-")
}

#[test]
fn every_key_is_used() {
    let source = source();
    let in_key = |c: char| c.is_ascii_alphanumeric() || "-_{}".contains(c);
    let literals: BTreeSet<&str> = source
        .split('"')
        .filter(|text| text.chars().all(in_key))
        .collect();
    // A hole is filled by an id, or by the name of a variant, a command or a flag.
    let names = source
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .map(kebab_case);
    let words: BTreeSet<String> = names
        .chain(literals.iter().map(|&literal| literal.to_owned()))
        .collect();
    let templates: Vec<_> = literals
        .iter()
        .filter(|literal| !literal.starts_with('{'))
        .collect();
    let mut unused = catalogue("en");
    unused.retain(|key, _| {
        !templates
            .iter()
            .any(|template| makes(template, key, &words))
    });
    assert!(unused.is_empty(), "{:?}", unused.keys());
}

#[test]
fn everything_that_a_program_is_seen_to_do_has_a_headline() {
    let files = texts("assets", "ftl").filter(|(_, text)| text.contains("\nheadline-"));
    let files: Vec<_> = files.collect();
    assert_eq!(files.len(), 4);
    for (path, text) in files {
        let deeds = text.split("\n## ").nth(1).unwrap().lines();
        for (key, _) in deeds.filter_map(|line| line.split_once(" = ")) {
            assert!(text.contains(&format!("[{key}]")), "{path:?}: {key}");
        }
    }
}
