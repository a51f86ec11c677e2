//! `gen` prints the same input for the same seed and options.

use std::fs;
use std::path::Path;

use crate::common::{gridstep, run};

/// FNV-1a, which is the same in every version of Rust.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// Each row holds the arguments, and the first line and hash of what release 0.1.0 printed for them.
#[test]
fn a_seed_gives_the_input_that_it_gave_in_the_release() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let table = fs::read_to_string(fixtures.join("random-inputs.tsv")).unwrap();
    assert!(table.lines().count() > 100);
    for row in table.lines() {
        let (arguments, _) = row.split_once('\t').unwrap();
        let input = run(gridstep(&fixtures).arg("gen").args(arguments.split(' '))).stdout;
        let header = input.lines().next().unwrap_or_default();
        assert_eq!(format!("{arguments}\t{header}\t{:016x}", hash(&input)), row);
    }
}
