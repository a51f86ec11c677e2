//! Notices a source that reads its input from a file.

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

pub(super) fn find(source: &SourceFile) -> Option<SourceLine> {
    let code = source.code(true);
    // `const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt'` is read through a
    // variable.
    let names_stdin = code.contains("/dev/stdin");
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
        } else if !skipped.contains(&Some(true))
            && openers(source.language)
                .iter()
                .any(|opener| line.contains(opener))
            && !NOT_AN_INPUT_FILE.iter().any(|sign| line.contains(sign))
            && (!names_stdin || line.contains(".txt"))
        {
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
