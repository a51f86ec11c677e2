//! Where `check` is known to fall short on the corpus.

use crate::programs::Group;
use crate::score::Miss::{self, Name, OtherRule, Rule};

/// The misses of each program that has any. None is a wrong verdict or a false name.
#[rustfmt::skip]
pub(crate) const MISSES: &[(&str, &[Miss])] = &[
    ("single turret/TurretObjects.java splash-shape", &[Name("splash-shape")]),
    ("single expansion/queue_per_player.py depth-first", &[Rule("reach"), Name("depth-first"), OtherRule("limits")]),
    ("single expansion/flat_frontier.py static-distances", &[OtherRule("limits")]),
    ("single expansion/moves_left.cpp depth-first", &[Rule("reach"), Name("depth-first")]),
    ("single expansion/PlayerObjects.java straight-lines", &[Rule("reach"), Name("straight-lines")]),
    ("unlisted expansion/PlayerObjects.java one-wave-too-few", &[Rule("reach")]),
    ("unlisted expansion/PlayerObjects.java first-row-and-column-unreachable", &[Rule("reach")]),
    ("mixed turret/TurretObjects.java recency-counts-attacks+splash-shape", &[Name("splash-shape")]),
    ("mixed turret/distance_map.cpp splashed-repaired+laser-moves-diagonally", &[Name("splashed-repaired")]),
    ("mixed turret/struct_sort.cpp boost-not-kept+negative-not-broken", &[Rule("broken"), Name("negative-not-broken")]),
    ("mixed turret/struct_sort.cpp boost-not-kept+laser-crosses-broken", &[Rule("laser")]),
    ("mixed expansion/PlayerObjects.java scan-order+rescans-board", &[Rule("order"), Name("scan-order")]),
    ("mixed expansion/PlayerObjects.java one-wave-too-few+last-player-stops-early", &[Rule("reach")]),
    ("mixed expansion/flat_frontier.py castle-by-castle+ends-when-one-player-is-out", &[Name("castle-by-castle")]),
    ("mixed expansion/level_queues.cpp waits-for-full-board+rescans-board", &[Rule("limits"), Name("rescans-board")]),
    ("mixed turret/diagonal_scan.py attacker-sum-reversed+splashed-repaired+attacker-row-and-column-skipped", &[Name("attacker-sum-reversed"), Name("splashed-repaired")]),
    ("mixed turret/TurretObjects.java attacker-recency-reversed+adjacent-victim-bombed+turret-survives-at-one", &[Name("adjacent-victim-bombed")]),
    ("mixed turret/TurretObjects.java splash-shape+attacker-repaired+no-stop", &[Name("splash-shape"), Name("no-stop")]),
    ("mixed turret/diagonal_scan.py victim-recency-reversed+splash-hits-attacker+attacker-row-and-column-skipped", &[Name("victim-recency-reversed"), Name("splash-hits-attacker")]),
    ("mixed expansion/PlayerObjects.java loops-s-times+rescans-board+one-wave-too-few", &[Name("rescans-board"), Rule("reach")]),
    ("mixed expansion/flat_frontier.py scan-order+castle-by-castle+ends-when-one-player-is-out", &[Name("castle-by-castle")]),
    ("mixed expansion/moves_left.cpp depth-first+one-round-only+speed-overflows-short", &[Rule("reach"), Name("depth-first"), Rule("limits")]),
    ("mixed expansion/queue_per_player.py depth-first+one-castle+diagonal-steps", &[Name("depth-first"), Name("one-castle"), OtherRule("limits")]),
    ("mixed expansion/PlayerObjects.java scan-order+one-wave-too-few+first-row-and-column-unreachable", &[Rule("order"), Name("scan-order"), Rule("reach"), Rule("reach")]),
];

/// The most faults left unnamed, and the most other rules failed.
pub(crate) fn limits(group: Group) -> (usize, usize) {
    match group {
        Group::Right | Group::Unlisted => (0, 0),
        // One slow search takes about as long as the limit allows, so it fails `limits` on some runs.
        Group::Single => (5, 2),
        Group::Mixed => (18, 1),
    }
}
