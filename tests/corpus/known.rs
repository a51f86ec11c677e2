//! Where `check` is known to fall short on the corpus.

use crate::programs::Group;
use crate::score::Miss::{self, Name, OtherRule, Rule};

/// The misses of each program that has any. None is a wrong verdict or a false name.
#[rustfmt::skip]
pub(crate) const MISSES: &[(&str, &[Miss])] = &[
    ("single turret/TurretObjects.java splash-shape", &[Name("splash-shape")]),
    ("unlisted turret/TurretObjects.java turret-survives-at-one", &[OtherRule("stop")]),
    ("single expansion/queue_per_player.py depth-first", &[Name("depth-first"), OtherRule("limits")]),
    ("single expansion/flat_frontier.py static-distances", &[OtherRule("limits")]),
    ("single expansion/moves_left.cpp depth-first", &[Rule("reach"), Name("depth-first"), OtherRule("together")]),
    ("unlisted expansion/PlayerObjects.java first-row-and-column-unreachable", &[OtherRule("order"), OtherRule("together"), OtherRule("blocking"), OtherRule("end")]),
    ("mixed turret/distance_map.cpp splashed-repaired+laser-moves-diagonally", &[Name("splashed-repaired")]),
    ("mixed expansion/flat_frontier.py castle-by-castle+ends-when-one-player-is-out", &[Name("castle-by-castle"), OtherRule("blocking")]),
    ("mixed turret/diagonal_scan.py attacker-sum-reversed+splashed-repaired+attacker-row-and-column-skipped", &[Name("splashed-repaired"), Rule("victim")]),
    ("mixed turret/TurretObjects.java attacker-recency-reversed+adjacent-victim-bombed+turret-survives-at-one", &[OtherRule("stop")]),
    ("mixed turret/TurretObjects.java splash-shape+attacker-repaired+no-stop", &[Name("no-stop")]),
    ("mixed turret/diagonal_scan.py victim-recency-reversed+splash-hits-attacker+attacker-row-and-column-skipped", &[Name("victim-recency-reversed")]),
    ("mixed turret/distance_map.cpp sum-skipped+attacks-itself+splash-shape", &[Name("sum-skipped"), Name("attacks-itself")]),
    ("mixed expansion/flat_frontier.py scan-order+castle-by-castle+ends-when-one-player-is-out", &[Name("castle-by-castle")]),
    ("mixed expansion/moves_left.cpp depth-first+one-round-only+speed-overflows-short", &[Rule("reach"), Name("depth-first"), Rule("limits"), OtherRule("together")]),
    ("mixed expansion/queue_per_player.py depth-first+one-castle+diagonal-steps", &[Name("depth-first"), Rule("together"), Name("one-castle"), OtherRule("limits")]),
    ("mixed expansion/PlayerObjects.java scan-order+one-wave-too-few+first-row-and-column-unreachable", &[Name("scan-order"), OtherRule("together"), OtherRule("blocking"), OtherRule("end")]),
];

/// The most faults left unnamed, and the most other rules failed.
pub(crate) fn limits(group: Group) -> (usize, usize) {
    match group {
        Group::Right => (0, 0),
        Group::Single => (5, 4),
        Group::Unlisted => (0, 5),
        Group::Mixed => (14, 7),
    }
}
