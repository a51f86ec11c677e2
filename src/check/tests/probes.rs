//! What the stored probes must cover.

use super::BOTH;
use super::probe_search::{CASES_PER_FAULT, close_rivals, is_square, shows, traps};
use crate::check::probes::Probes;
use crate::puzzles::testing::{Probe, ProbeStage};
use crate::puzzles::turret::mistakes::Rule;
use crate::puzzles::{PuzzleRef, READABLE_CELLS};
use crate::samples::EXPANSION;

/// The probes in the puzzle's file. Those for the shape are also there the other way round, which
/// is left out.
fn stored(puzzle: PuzzleRef) -> Vec<Probe> {
    let mut probes = Probes::of(puzzle.catalogue()).stored;
    let mut is_transposed = true;
    probes.retain(|probe| {
        let is_shape = probe.rule == Rule::Shape.to_ref();
        is_transposed ^= is_shape;
        probe.stage != ProbeStage::Reserve && !(is_shape && is_transposed)
    });
    probes
}

#[test]
fn every_stored_line_is_a_small_case_of_a_known_rule_within_the_judges_limits() {
    let texts = [
        include_str!("../../../assets/turret/probes.txt"),
        include_str!("../../../assets/expansion/probes.txt"),
    ];
    for (puzzle, text) in BOTH.into_iter().zip(texts) {
        // The turrets' first probes are not found by the search, so they are not in the file.
        let written = if puzzle == EXPANSION { 0 } else { 4 };
        let lines = text.lines().count();
        assert_eq!(stored(puzzle).len(), written + lines);
        for Probe { rule, case, .. } in stored(puzzle).into_iter().skip(written).take(lines) {
            assert!(puzzle.catalogue().rules.contains(&rule), "{rule:?}");
            assert!(
                case.unjudged().is_none() && case.size().area() <= READABLE_CELLS,
                "{case}"
            );
        }
    }
}

#[test]
fn every_fault_shows_in_the_opening_and_on_several_probes_of_its_rule() {
    for puzzle in BOTH {
        let probes = stored(puzzle);
        for fault in puzzle.catalogue().probed() {
            let own = probes.iter().filter(|probe| probe.rule == fault.rule);
            let showing: Vec<&Probe> = own.filter(|probe| shows(&probe.case, fault)).collect();
            let opens = showing.iter().any(|it| it.stage == ProbeStage::Opening);
            assert!(showing.len() >= CASES_PER_FAULT && opens, "{fault:?}");
        }
    }
}

#[test]
fn a_case_that_could_crash_or_hang_a_program_is_kept_for_its_own_rule() {
    for puzzle in BOTH {
        for Probe { rule, case, .. } in stored(puzzle) {
            assert!(
                traps()
                    .iter()
                    .all(|&trap| trap.rule == rule || !shows(&case, trap)),
                "{case}"
            );
            let is_for_shape = rule == Rule::Shape.to_ref();
            assert!(
                puzzle == EXPANSION || is_square(&case) != is_for_shape,
                "{case}"
            );
        }
    }
}

#[test]
fn a_stored_probe_tells_any_two_mistakes_of_a_rule_apart() {
    let mut alike = Vec::new();
    for puzzle in BOTH {
        let probes = stored(puzzle);
        for &rule in &puzzle.catalogue().rules {
            let own = || probes.iter().filter(move |probe| probe.rule == rule);
            let answers = |fault| {
                (
                    fault,
                    own()
                        .map(|probe| probe.case.predict(&[fault]))
                        .collect::<Vec<_>>(),
                )
            };
            let faults = puzzle.catalogue().probed().filter(|it| it.rule == rule);
            let faults: Vec<_> = faults.map(answers).collect();
            for (index, (one, answers)) in faults.iter().enumerate() {
                let twins = faults[..index]
                    .iter()
                    .filter(|(other, same)| same == answers && other.mistake != one.mistake);
                alike.extend(twins.map(|(other, _)| (*one, *other)));
            }
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn a_stored_probe_tells_each_fault_from_its_look_alikes() {
    for puzzle in BOTH {
        let probes = stored(puzzle);
        for fault in puzzle.catalogue().probed() {
            for rival in close_rivals(fault) {
                let mut own = probes.iter().filter(|probe| probe.rule == fault.rule);
                let differs = |it: &Probe| it.case.predict(&[fault]) != it.case.predict(&[rival]);
                assert!(own.any(differs), "{fault:?} and {rival:?}");
            }
        }
    }
}
