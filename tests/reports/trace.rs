//! `trace` on games that between them reach every kind of step.

use std::fs;

use tempfile::TempDir;

use crate::common::{gridstep, run};
use crate::{assert_snapshot, transcript};

const GAMES: [(&str, &str); 8] = [
    // A detour, a path over the edge, a bomb, and turrets that break.
    (
        "turret_lasers_and_a_bomb",
        "4 5 3\n0 12 30 25 0\n40 0 0 33 28\n52 18 0 0 0\n0 0 12 0 21\n",
    ),
    (
        "turret_ties",
        "4 4 4\n20 20 0 0\n20 0 0 28\n0 28 20 0\n0 20 0 28\n",
    ),
    (
        "turret_last_one_left",
        "4 4 9\n1 0 0 0\n0 0 0 0\n0 0 8 0\n0 0 0 0\n",
    ),
    ("turret_no_turn", "1 2 0\n3 4\n"),
    ("expansion_pocket", "3 6 2\n2 1\n1...#.\n.#..##\n.....2\n"),
    (
        "expansion_walled_in_and_huge_speed",
        "4 7 3\n1 1000000000 2\n1#.....\n##.###.\n3..#2..\n...#...\n",
    ),
    ("expansion_full_from_the_start", "1 2 2\n1 1\n12\n"),
    (
        "both_in_one_file",
        "4 4 1\n1 0 0 0\n0 20 0 0\n0 0 0 0\n0 0 0 7\n\n1 5 2\n2 1\n1...2\n",
    ),
];

#[test]
fn games() {
    let folder = TempDir::new().unwrap();
    for (name, input) in GAMES {
        fs::write(folder.path().join("input.txt"), input).unwrap();
        let traces =
            transcript(|form| run(gridstep(&folder).args(["trace", "input.txt"]).args(form)));
        assert_snapshot(&format!("trace_{name}"), &traces);
    }
}
