use super::search::{BOARDS_A_FAULT, TRAPS, shows};
use super::*;
use crate::check::boards::is_square;
use crate::mistakes::play;

#[test]
fn every_stored_line_is_a_small_board_within_the_judges_limits() {
    let texts = [
        include_str!("../../../assets/turret/probes.txt"),
        include_str!("../../../assets/expansion/probes.txt"),
    ];
    for (kind, text) in Kind::ALL.into_iter().zip(texts) {
        assert_eq!(stored(kind).len(), text.lines().count());
        for Probe { puzzle, .. } in stored(kind) {
            assert!(
                puzzle.unjudged().is_none() && puzzle.size().area() <= MOST_DRAWN,
                "{puzzle}"
            );
        }
    }
}

#[test]
fn every_fault_shows_in_the_opening_and_on_several_boards_of_its_rule() {
    for kind in Kind::ALL {
        for fault in targets(kind) {
            let own = stored(kind)
                .iter()
                .filter(|probe| probe.rule == fault.rule());
            let showing: Vec<&Probe> = own.filter(|probe| shows(&probe.puzzle, fault)).collect();
            assert!(
                showing.len() >= BOARDS_A_FAULT && showing.iter().any(|probe| probe.opening),
                "{fault:?}"
            );
        }
    }
}

#[test]
fn a_board_that_could_crash_or_hang_a_program_is_kept_for_its_own_rule() {
    for kind in Kind::ALL {
        for Probe { rule, puzzle, .. } in stored(kind) {
            assert!(
                TRAPS
                    .iter()
                    .all(|&trap| trap.rule() == *rule || !shows(puzzle, trap)),
                "{puzzle}"
            );
            assert!(
                kind == Kind::Expansion || is_square(puzzle) == (*rule != Rule::Shape),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_stored_board_tells_any_two_mistakes_of_a_rule_apart() {
    let mut alike = Vec::new();
    for kind in Kind::ALL {
        for &rule in Rule::of(kind) {
            let own = || stored(kind).iter().filter(move |probe| probe.rule == rule);
            let answers = |fault| {
                (
                    fault,
                    own()
                        .map(|probe| play(&probe.puzzle, &[fault]))
                        .collect::<Vec<_>>(),
                )
            };
            let faults: Vec<_> = targets(kind)
                .filter(|fault| fault.rule() == rule)
                .map(answers)
                .collect();
            for (index, (one, answers)) in faults.iter().enumerate() {
                let twins = faults[..index]
                    .iter()
                    .filter(|(other, same)| same == answers && other.mistake() != one.mistake());
                alike.extend(twins.map(|(other, _)| (*one, *other)));
            }
        }
    }
    assert_eq!(alike, []);
}
