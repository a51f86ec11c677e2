//! Runs `gridstep check` on the corpus in `tests/solutions`.
//!
//! `cargo test` checks a seeded sample. `CORPUS=all` checks every program with the default options, and
//! `CORPUS='turret .py'` those whose name holds every word. Add `-- --nocapture` to see the table.

#[path = "../common/mod.rs"]
mod common;
mod known;
mod programs;
mod score;

use std::collections::BTreeMap;
use std::io::{Write, stderr};
use std::{env, fs};

use programs::{Group, Program};
use score::{Miss, Report, Seconds, Tally};

/// Nothing, after saying so, if the program's language is not installed.
fn check(program: &Program, flags: &[&str]) -> Option<Report> {
    // A fresh folder, so that no saved case helps.
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(program.file_name()), program.source()).unwrap();
    let checked = common::run(
        common::gridstep(&folder)
            .args(["check", program.file_name(), "--json", "--lang", "en"])
            .args(flags),
    );
    if checked.status == 2 && checked.stderr.contains("is not installed") {
        assert!(env::var_os("CI").is_none(), "{}", checked.stderr);
        // Unlike `eprint!`, this is shown when the test passes.
        let notice = format!("skipped: {}", checked.stderr);
        stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    }
    let report = serde_json::from_str(&checked.stdout);
    Some(report.unwrap_or_else(|error| panic!("{}: {error}\n{}", program.name(), checked.stderr)))
}

fn known_misses(program: &Program) -> &'static [Miss<'static>] {
    let name = program.name();
    let known = known::MISSES.iter().find(|(known, _)| *known == name);
    known.map_or(&[], |(_, misses)| misses)
}

/// The sample, or the programs that `CORPUS` asks for.
fn chosen(words: Option<&str>) -> Vec<Program> {
    let Some(words) = words else {
        return programs::sample();
    };
    let mut programs = programs::all();
    if words != "all" {
        programs.retain(|program| words.split(' ').all(|word| program.name().contains(word)));
    }
    programs
}

#[test]
fn check_misses_nothing_but_what_is_known() {
    let words = env::var("CORPUS").ok();
    let (programs, is_sample) = (chosen(words.as_deref()), words.is_none());
    assert!(!programs.is_empty(), "CORPUS matches no program");
    // The sample has no random boards and no run near its limit, so it does not depend on the clock.
    let steady = ["--budget", "0", "--timeout", "100"];
    let flags = if is_sample { &steady[..] } else { &[] };
    // In a full run only the totals of these are held.
    let may_vary = |miss: &Miss| !is_sample && matches!(miss, Miss::Name(_) | Miss::OtherRule(_));

    let mut tallies: BTreeMap<Group, Tally> = BTreeMap::new();
    let mut new_misses = Vec::new();
    println!("build small large (seconds)");
    for program in &programs {
        let Some(report) = check(program, flags) else {
            continue;
        };
        let misses = score::misses(program, &report);
        let (name, verdict) = (program.name(), &report.verdict);
        let Seconds {
            build,
            small,
            large,
        } = report.seconds;
        println!("{build:5.1} {small:5.1} {large:5.1}  {name}: {verdict} {misses:?}");
        (tallies.entry(program.group()).or_default()).add(program, &misses);
        let known = known_misses(program);
        let new = misses
            .iter()
            .filter(|miss| !known.contains(miss) && !may_vary(miss));
        new_misses.extend(new.map(|miss| format!("{name}: {miss:?}")));
    }
    for (group, tally) in tallies {
        let row = format!("| {} {tally}", group.name());
        println!("{row}");
        let (unnamed, other_rules) = known::limits(group);
        if tally.unnamed() > unnamed || tally.other_rules > other_rules {
            new_misses.push(format!("worse than allowed: {row}"));
        }
    }
    assert!(new_misses.is_empty(), "\n{}", new_misses.join("\n"));
}

#[test]
fn every_known_miss_is_of_a_program_in_the_corpus() {
    let programs = programs::all();
    for (name, _) in known::MISSES {
        assert!(programs.iter().any(|it| it.name() == *name), "{name}");
    }
}
