//! A sentence claims no more than the writes show.

use super::written::{Listed, judge_lines, judge_writes, sentences};
use super::*;

#[test]
fn a_part_of_a_blast_from_another_line_than_the_lasers_is_told_as_a_bomb() {
    let case = "4 4 2\n2 50 90 0\n0 0 0 60\n0 0 0 0\n0 0 0 0\n";
    let first = [(1, 1, 1, 10), (1, 1, 3, 80), (1, 1, 2, 45), (1, 2, 4, 61)];
    let second = [(2, 1, 1, 18), (2, 1, 3, 62), (2, 2, 4, 52)];
    for (line, words) in [(3, "did not follow the laser's"), (9, "as a bomb would")] {
        let writes = [&first[..], &second].concat();
        let said = sentences(&judge_lines(case, [1, 2, 3, 4, 1, 2, line], &writes));
        assert!(said[0].contains(words), "{said:?}");
    }
}

#[test]
fn a_step_over_the_edge_is_said_to_be_one() {
    let case = "4 4 1\n2 30 31 90\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
    let writes = [(1, 1, 1, 10), (1, 1, 2, 25), (1, 1, 3, 26), (1, 1, 4, 80)];
    let said = sentences(&judge_writes(case, &writes));
    assert!(said[0].contains("the attacker, over the edge"), "{said:?}");
}

#[test]
fn with_no_repair_at_all_the_sentence_speaks_only_of_the_board() {
    let case = "4 4 1\n2 90 0 0\n0 0 0 0\n0 0 40 41\n0 0 0 0\n";
    let attack = [(1, 1, 1, 10), (1, 1, 2, 80)];
    let said = |more: &[Listed]| sentences(&judge_writes(case, &[&attack, more].concat()));
    assert!(said(&[])[0].contains("added 1 to no turret on its board"));
    assert!(said(&[(1, 3, 3, 41)])[0].contains("did not repair (3,4)"));
}

#[test]
fn hits_that_a_laser_over_broken_turrets_would_make_do_not_show_a_bomb() {
    let obeys = |ring: &str, hits: &[Listed]| {
        let case = format!("5 5 1\n2 0 0 0 0\n0 0 0 0 0\n0 0 90 40 0\n0 0 {ring} 0\n0 0 0 0 0\n");
        let attack = [(1, 1, 1, 12), (1, 3, 3, 78), (1, 3, 4, 34)];
        let verdict = judge_writes(&case, &[&attack, hits].concat());
        assert_eq!(verdict.broken, []);
        verdict.obeyed.contains(&(1, Rule::Bomb.to_ref()))
    };
    assert!(!obeys("0 0", &[]));
    assert!(obeys("40 40", &[(1, 4, 3, 34), (1, 4, 4, 34)]));
}

#[test]
fn a_line_that_stores_every_step_is_said_to_copy() {
    let case = "4 4 1\n2 0 0 0\n0 0 0 0\n0 0 40 0\n9 0 0 0\n";
    let copies = |lines: &[usize], list: &[Listed]| {
        let said = sentences(&judge_lines(case, lines.to_vec(), list));
        said[0].contains("copies in what other lines worked out")
    };
    let hits_too_hard = [(1, 1, 1, 10), (1, 3, 3, 20), (1, 4, 1, 10)];
    assert!(copies(&[5, 5, 5], &hits_too_hard));
    assert!(!copies(&[4, 5, 6], &hits_too_hard));
    // The board is cleared, and (4,1) is left out as it is filled in again.
    let cleared = [(1, 1, 1, 0), (1, 3, 3, 0), (1, 4, 1, 0)];
    let rebuilt = [&cleared[..], &[(1, 1, 1, 10), (1, 3, 3, 30)]].concat();
    assert!(copies(&[3, 3, 3, 5, 5], &rebuilt));
}

#[test]
fn a_full_hit_beside_the_victim_is_not_told_as_a_bomb() {
    let case = "4 4 2\n2 50 90 0\n0 0 0 60\n0 0 0 0\n0 0 0 0\n";
    let first = [(1, 1, 1, 10), (1, 1, 3, 80), (1, 1, 2, 45), (1, 2, 4, 61)];
    let writes = [&first[..], &[(2, 1, 1, 18), (2, 1, 3, 62), (2, 2, 4, 45)]].concat();
    let said = sentences(&judge_lines(case, [1, 2, 3, 4, 1, 2, 9], &writes));
    assert!(said[0].contains("did not follow the laser's"), "{said:?}");
}

#[test]
fn a_turret_that_two_lines_hit_is_told_with_both() {
    let case = "4 4 1\n0 0 0 0\n0 2 0 0\n0 0 40 0\n0 0 0 0\n";
    let said = sentences(&judge_writes(
        case,
        &[(1, 2, 2, 10), (1, 3, 3, 30), (1, 3, 3, 25)],
    ));
    assert!(
        said[0].ends_with("already been hit in that turn, at line 2."),
        "{said:?}"
    );
}
