//! Runs `gridstep check` on the corpus in `tests/solutions`, and prints how well it did.
//!
//! `cargo bench --bench diagnosis -- WORD…` keeps the programs whose name holds every word, as in `turret .py`.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::io::{Write, stdout};
use std::path::Path;
use std::process::{Command, Stdio};

use serde::Deserialize;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Deserialize)]
struct Fault {
    base: String,
    id: String,
    rule: String,
    catalogued: bool,
    #[serde(default)]
    also: Vec<String>,
    edits: Vec<Edit>,
}

#[derive(Clone, Deserialize)]
struct Edit {
    find: String,
    replace: String,
}

#[derive(Deserialize)]
struct Mix {
    base: String,
    faults: Vec<String>,
}

#[derive(Deserialize)]
struct Report {
    verdict: String,
    rules: Vec<Rule>,
    seconds: Seconds,
}

#[derive(Deserialize)]
struct Seconds {
    build: f64,
    small: f64,
    large: f64,
}

#[derive(Deserialize)]
struct Rule {
    #[serde(rename = "rule")]
    id: String,
    status: String,
    mistakes: Vec<String>,
}

struct Program {
    base: String,
    faults: Vec<Fault>,
}

impl Program {
    fn name(&self) -> String {
        let faults: Vec<&str> = self.faults.iter().map(|fault| fault.id.as_str()).collect();
        format!(
            "{} {} {}",
            GROUPS[self.group()],
            self.base,
            faults.join("+")
        )
    }

    fn group(&self) -> usize {
        match &self.faults[..] {
            [] => 0,
            [fault] if fault.catalogued => 1,
            [_] => 2,
            _ => 3,
        }
    }

    /// Writes the source into a fresh folder, so that no saved case helps.
    fn command(&self, corpus: &Path, folder: &Path) -> Result<Command> {
        let mut source = fs::read_to_string(corpus.join(&self.base))?;
        for edit in self.faults.iter().flat_map(|fault| &fault.edits) {
            if !source.contains(&edit.find) {
                return Err(format!("{}: no {:?}", self.name(), edit.find).into());
            }
            source = source.replacen(&edit.find, &edit.replace, 1);
        }
        let file = Path::new(&self.base)
            .file_name()
            .ok_or("a base with no name")?;
        fs::write(folder.join(file), source)?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
        command
            .current_dir(folder)
            .arg("check")
            .arg(file)
            .stderr(Stdio::inherit());
        Ok(command)
    }
}

const GROUPS: [&str; 4] = ["right", "single", "unlisted", "mixed"];

#[derive(Clone, Copy, Default)]
struct Tally {
    programs: usize,
    caught: usize,
    faults: usize,
    rules_found: usize,
    all_rules_found: usize,
    catalogued: usize,
    named: usize,
    false_names: usize,
    false_rules: usize,
}

impl Tally {
    /// Counts one report, and says what in it is amiss.
    fn count(&mut self, program: &Program, report: &Report) -> Vec<String> {
        let flagged = || {
            report
                .rules
                .iter()
                .filter(|rule| matches!(rule.status.as_str(), "failed" | "warning"))
        };
        let names: BTreeSet<&String> = flagged().flat_map(|rule| &rule.mistakes).collect();
        let made: BTreeSet<&String> = program
            .faults
            .iter()
            .flat_map(|fault| fault.also.iter().chain([&fault.id]))
            .collect();
        let is_caught = report.verdict != "passed" || flagged().next().is_some();
        let missed: Vec<_> = program
            .faults
            .iter()
            .filter(|fault| flagged().all(|rule| rule.id != fault.rule))
            .collect();
        let catalogued = || program.faults.iter().filter(|fault| fault.catalogued);
        let unnamed: Vec<_> = catalogued()
            .filter(|fault| !names.contains(&fault.id))
            .collect();
        let false_names: Vec<_> = names.difference(&made).collect();
        let is_broken = |rule: &Rule| {
            program.faults.iter().any(|fault| fault.rule == rule.id)
                || rule.mistakes.iter().any(|name| made.contains(name))
        };
        let false_rules: Vec<_> = flagged().filter(|rule| !is_broken(rule)).collect();

        self.programs += 1;
        self.caught += usize::from(is_caught);
        self.faults += program.faults.len();
        self.rules_found += program.faults.len() - missed.len();
        self.all_rules_found += usize::from(missed.is_empty());
        self.catalogued += catalogued().count();
        self.named += catalogued().count() - unnamed.len();
        self.false_names += false_names.len();
        self.false_rules += false_rules.len();

        let mut amiss: Vec<String> = missed
            .iter()
            .map(|fault| format!("missed rule {}", fault.rule))
            .collect();
        amiss.extend(unnamed.iter().map(|fault| format!("unnamed {}", fault.id)));
        amiss.extend(false_names.iter().map(|name| format!("FALSE NAME {name}")));
        amiss.extend(
            false_rules
                .iter()
                .map(|rule| format!("other rule {}", rule.id)),
        );
        amiss.extend(
            (is_caught == program.faults.is_empty())
                .then(|| format!("WRONG VERDICT {}", report.verdict)),
        );
        amiss
    }
}

fn programs(corpus: &Path) -> Result<Vec<Program>> {
    let faults: Vec<Fault> =
        serde_json::from_str(&fs::read_to_string(corpus.join("faults.json"))?)?;
    let mixes: Vec<Mix> = serde_json::from_str(&fs::read_to_string(corpus.join("mixes.json"))?)?;
    let bases: BTreeSet<&String> = faults.iter().map(|fault| &fault.base).collect();
    let right = bases.into_iter().map(|base| Program {
        base: base.clone(),
        faults: Vec::new(),
    });
    let single = faults.iter().map(|fault| Program {
        base: fault.base.clone(),
        faults: vec![fault.clone()],
    });
    let several = mixes.into_iter().map(|mix| {
        let faults = faults
            .iter()
            .filter(|fault| fault.base == mix.base && mix.faults.contains(&fault.id));
        Program {
            faults: faults.cloned().collect(),
            base: mix.base,
        }
    });
    Ok(right.chain(single).chain(several).collect())
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    let (mut out, mut tallies) = (stdout(), [Tally::default(); GROUPS.len()]);
    writeln!(out, "build small large  (seconds)")?;
    for program in programs(&corpus)?
        .iter()
        .filter(|program| words.iter().all(|word| program.name().contains(word)))
    {
        let folder = tempfile::tempdir()?;
        let report: Report = serde_json::from_slice(
            &program
                .command(&corpus, folder.path())?
                .arg("--json")
                .output()?
                .stdout,
        )?;
        let amiss = tallies[program.group()].count(program, &report);
        let Seconds {
            build,
            small,
            large,
        } = report.seconds;
        writeln!(
            out,
            "{build:5.1} {small:5.1} {large:5.1}  {}  {}",
            program.name(),
            amiss.join("; ")
        )?;
    }
    let share = |part: usize, whole: usize| format!("{part}/{whole}");
    writeln!(
        out,
        "\n| programs | failed or warned | faults whose rule is found | programs with every rule found | catalogued faults named | false names | other rules failed |"
    )?;
    writeln!(out, "|---|---|---|---|---|---|---|")?;
    for (group, tally) in GROUPS
        .iter()
        .zip(tallies)
        .filter(|(_, tally)| tally.programs > 0)
    {
        let shares = [
            share(tally.caught, tally.programs),
            share(tally.rules_found, tally.faults),
            share(tally.all_rules_found, tally.programs),
            share(tally.named, tally.catalogued),
        ];
        writeln!(
            out,
            "| {group} | {} | {} | {} |",
            shares.join(" | "),
            tally.false_names,
            tally.false_rules
        )?;
    }
    Ok(())
}
