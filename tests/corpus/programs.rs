//! The programs that `tests/solutions` describes.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::Deserialize;

#[derive(Clone, Deserialize)]
pub(crate) struct Fault {
    base: String,
    pub(crate) id: String,
    pub(crate) rule: String,
    pub(crate) catalogued: bool,
    #[serde(default)]
    pub(crate) also: Vec<String>,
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Group {
    Right,
    Single,
    Unlisted,
    Mixed,
}

impl Group {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Single => "single",
            Self::Unlisted => "unlisted",
            Self::Mixed => "mixed",
        }
    }
}

pub(crate) struct Program {
    base: String,
    pub(crate) faults: Vec<Fault>,
}

impl Program {
    /// Such as `mixed turret/sorted_keys.py n-for-m+victim-sum-reversed`.
    pub(crate) fn name(&self) -> String {
        let ids: Vec<&str> = self.faults.iter().map(|fault| fault.id.as_str()).collect();
        let name = format!("{} {} {}", self.group().name(), self.base, ids.join("+"));
        name.trim_end().to_owned()
    }

    pub(crate) fn group(&self) -> Group {
        match &self.faults[..] {
            [] => Group::Right,
            [fault] if fault.catalogued => Group::Single,
            [_] => Group::Unlisted,
            _ => Group::Mixed,
        }
    }

    fn puzzle(&self) -> &str {
        self.base.split_once('/').unwrap().0
    }

    pub(crate) fn file_name(&self) -> &str {
        self.base.split_once('/').unwrap().1
    }

    pub(crate) fn source(&self) -> String {
        let edits = self.faults.iter().flat_map(|fault| &fault.edits);
        edits.fold(read(&self.base), |source, Edit { find, replace }| {
            assert!(source.contains(find), "{}: no {find:?}", self.name());
            source.replacen(find, replace, 1)
        })
    }
}

fn read(path: &str) -> String {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    fs::read_to_string(corpus.join(path)).unwrap()
}

pub(crate) fn all() -> Vec<Program> {
    let faults: Vec<Fault> = serde_json::from_str(&read("faults.json")).unwrap();
    let mixes: Vec<Mix> = serde_json::from_str(&read("mixes.json")).unwrap();
    let bases: BTreeSet<&String> = faults.iter().map(|fault| &fault.base).collect();
    let right = bases.into_iter().map(|base| Program {
        base: base.clone(),
        faults: Vec::new(),
    });
    let single = faults.iter().map(|fault| Program {
        base: fault.base.clone(),
        faults: vec![fault.clone()],
    });
    let mixed = mixes.into_iter().map(|mix| {
        let is_mixed_in = |fault: &&Fault| fault.base == mix.base && mix.faults.contains(&fault.id);
        let faults: Vec<Fault> = faults.iter().filter(is_mixed_in).cloned().collect();
        assert_eq!(faults.len(), mix.faults.len(), "{:?}", mix.faults);
        Program {
            base: mix.base,
            faults,
        }
    });
    right.chain(single).chain(mixed).collect()
}

/// Faults that can make a program hang or run long. Their reports take long, and depend on the machine's speed.
const SLOW_FAULTS: [&str; 7] = [
    "depth-first",
    "loops-s-times",
    "no-stop",
    "path-search-too-slow",
    "rescans-board",
    "static-distances",
    "waits-for-full-board",
];

/// A seeded draw of one program from each group for each puzzle, none with a slow fault.
pub(crate) fn sample() -> Vec<Program> {
    let is_slow = |fault: &Fault| SLOW_FAULTS.contains(&fault.id.as_str());
    let (mut programs, mut random) = (all(), ChaCha8Rng::seed_from_u64(0));
    programs.retain(|program| !program.faults.iter().any(is_slow));
    programs.sort_by_cached_key(|_| random.next_u64());
    let mut drawn = BTreeSet::new();
    programs.retain(|program| drawn.insert((program.group(), program.puzzle().to_owned())));
    programs
}
