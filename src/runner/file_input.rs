//! Notices a source that reads its input from a file, or writes its answer to one.

use super::{Language, SourceFile, SourceLine};

/// Calls that open a file by the name that follows.
fn openers(language: Language) -> &'static [&'static str] {
    match language {
        Language::Python => &["open("],
        Language::C | Language::Cpp => {
            &["freopen(", "freopen_s(", "fopen(", "fopen_s(", "ifstream"]
        }
        Language::Java => &[
            "FileInputStream(",
            "FileReader(",
            "Scanner(newFile(",
            "Files.read",
            "Files.newBufferedR",
        ],
        Language::JavaScript => &["readFileSync(", "createReadStream(", "readFile("],
        Language::Rust => &["File::open(", "fs::read_to_string(", "fs::read("],
    }
}

/// A line with one of these opens standard input, opens for writing, or chooses by where it runs.
const NOT_AN_INPUT_FILE: [&str; 15] = [
    "/dev/stdin",
    "(0)",
    "(0,",
    "stdin.fileno",
    "stdin.fd",
    "FileDescriptor.in",
    "stdout",
    "stderr",
    "\"w",
    "'w'",
    "'wt'",
    "'wb'",
    "\"a\"",
    "'a'",
    "ONLINE_JUDGE",
];

/// Calls that always open a file to write it.
const WRITERS: [&str; 8] = [
    "ofstream",
    "FileOutputStream(",
    "FileWriter(",
    "PrintWriter(\"",
    "PrintStream(\"",
    "Files.write",
    "writeFileSync(",
    "File::create(",
];
const STANDARD_OUTPUTS: [&str; 6] = [
    "/dev/stdout",
    "(1,",
    "stdout.fileno",
    "FileDescriptor.out",
    "stderr",
    "ONLINE_JUDGE",
];

pub(super) fn find(source: &SourceFile) -> Option<SourceLine> {
    // `const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt'` is read through a
    // variable.
    let names_stdin = source.code(true).contains("/dev/stdin");
    first_line(source, |line| {
        has_any(line, openers(source.language))
            && !has_any(line, &NOT_AN_INPUT_FILE)
            && (!names_stdin || line.contains(".txt"))
    })
}

pub(super) fn find_output(source: &SourceFile) -> Option<SourceLine> {
    first_line(source, |line| {
        let opens = has_any(line, openers(source.language)) && has_any(line, &["\"w", "'w"]);
        (opens || has_any(line, &WRITERS)) && !has_any(line, &STANDARD_OUTPUTS)
    })
}

fn has_any(line: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| line.contains(sign))
}

/// The first line that the judge compiles and that is wanted, when read without its spaces.
fn first_line(source: &SourceFile, is_wanted: impl Fn(&str) -> bool) -> Option<SourceLine> {
    let code = source.code(true);
    // For each open `#if`, whether the judge skips the current branch, where that is known.
    let mut skipped: Vec<Option<bool>> = Vec::new();
    for (number, line) in (1..).zip(code.lines()) {
        let line: String = line.split_whitespace().collect();
        if let Some(condition) = line.strip_prefix("#if") {
            skipped.push(is_skipped(condition, &code));
        } else if line.starts_with("#el") {
            let before = skipped.pop().flatten();
            skipped.push(before.map(|was| !was));
        } else if line.starts_with("#endif") {
            skipped.pop();
        } else if !skipped.contains(&Some(true)) && is_wanted(&line) {
            return source.place(number);
        }
    }
    None
}

/// Reads what follows `#if`, without its spaces. The judge defines `ONLINE_JUDGE` and `BOJ`, and no
/// `LOCAL` or `DEBUG`.
fn is_skipped(condition: &str, code: &str) -> Option<bool> {
    if condition == "0" {
        return Some(true);
    }
    let forms = [
        ("ndef", true),
        ("!defined", true),
        ("defined", false),
        ("def", false),
    ];
    let (name, negated) = forms
        .iter()
        .find_map(|&(lead, negated)| Some((condition.strip_prefix(lead)?, negated)))?;
    let name = name.trim_matches(['(', ')']);
    let defined =
        matches!(name, "ONLINE_JUDGE" | "BOJ") || code.contains(&format!("#define {name}"));
    Some(defined == negated)
}
