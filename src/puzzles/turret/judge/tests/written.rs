//! Feeds the judge with short lists of writes that the plain model never makes.

use super::*;

/// A write's turn, row, column and new power.
pub(super) type Listed = (u32, usize, usize, i64);

/// Judges a finished program's writes. The line of each is its place in the list, from 1.
pub(super) fn judge_writes(case: &str, list: &[Listed]) -> Verdict {
    judge_lines(case, 1.., list)
}

pub(super) fn judge_lines(
    case: &str,
    lines: impl IntoIterator<Item = usize>,
    list: &[Listed],
) -> Verdict {
    let case = crate::samples::case(case);
    let mut board = powers(case.downcast().unwrap());
    let writes = lines
        .into_iter()
        .zip(list)
        .map(|(line, &(pass, row, col, after))| {
            let cell = Cell::new(row - 1, col - 1);
            Write {
                cell,
                before: std::mem::replace(&mut board[cell], after),
                after,
                pass,
                is_fraction: false,
                tally: None,
                origin: Origin {
                    line,
                    ..Origin::default()
                },
            }
        });
    judge(&case, (writes.collect(), End::Finished(None))).unwrap()
}

pub(super) fn sentences(verdict: &Verdict) -> Vec<String> {
    let found = verdict.broken.iter();
    found.map(|it| Locale::ENGLISH.say(&it.sentence)).collect()
}

/// The attacker (2,2) lies in the blast around (3,3).
const DIAGONAL: &str = "4 4 1\n0 0 0 0\n0 2 0 0\n0 0 40 0\n0 0 0 0\n";

#[test]
fn a_cell_that_is_hit_twice_is_shown_at_the_line_that_left_it_so() {
    let verdict = judge_writes(DIAGONAL, &[(1, 2, 2, 10), (1, 3, 3, 30), (1, 3, 3, 25)]);
    let said = sentences(&verdict).join("");
    assert!(
        said.contains("line 3, your program left the victim (3,3) at 25"),
        "{said}"
    );
}

#[test]
fn an_attacker_that_hurts_itself_is_told_of_that_before_its_weaker_hit() {
    let case = "4 4 1\n9 0 0 0\n0 0 0 1\n0 0 0 0\n0 0 0 0\n";
    let verdict = judge_writes(case, &[(1, 2, 4, 9), (1, 2, 4, 5), (1, 1, 1, 4)]);
    assert!(sentences(&verdict)[0].contains("took the attacker (2,4) from 9 to 5"));
}

#[test]
fn a_second_boost_is_not_held_against_an_attack_with_the_right_power() {
    let verdict = judge_writes(DIAGONAL, &[(1, 2, 2, 10), (1, 3, 3, 30), (1, 2, 2, 18)]);
    let rules = verdict.broken.iter().map(|found| found.rule);
    assert_eq!(rules.collect_vec(), [Rule::Boost.to_ref()]);
}

#[test]
fn a_blast_with_the_wrong_sign_is_no_fault_of_the_repair() {
    let case = "4 4 1\n2 0 0 0\n0 0 0 0\n0 0 40 20\n0 0 0 0\n";
    let verdict = judge_writes(case, &[(1, 1, 1, 10), (1, 3, 3, 30), (1, 3, 4, 25)]);
    let rules = verdict.broken.iter().map(|found| found.rule);
    assert_eq!(rules.collect_vec(), [Rule::Bomb.to_ref()]);
    let said = sentences(&verdict).join("");
    assert!(said.contains("line 3") && said.contains("25"), "{said}");
}

#[test]
fn what_two_rules_could_explain_blames_neither() {
    // The blast, or a boost that is taken back.
    let verdict = judge_writes(DIAGONAL, &[(1, 2, 2, 10), (1, 3, 3, 30), (1, 2, 2, 2)]);
    assert_eq!(verdict.broken, []);
    // Another victim, or half damage on the way to the right one.
    let case = "4 4 1\n0 0 8 8\n0 0 0 0\n40 0 0 0\n0 0 0 0\n";
    assert_eq!(
        judge_writes(case, &[(1, 1, 4, 16), (1, 1, 3, 0)]).broken,
        []
    );
    // A repair of a broken turret, or of one that a stray write brought back.
    let stray = [(1, 2, 2, 10), (1, 3, 3, 30), (1, 1, 1, 24), (1, 1, 1, 25)];
    assert_eq!(judge_writes(DIAGONAL, &stray).broken, []);
    // A victim that is no turret, or a bomb that does nothing.
    let verdict = judge_writes(DIAGONAL, &[(1, 2, 2, 10)]);
    let suspected = [Rule::Victim, Rule::Bomb].map(Rule::to_ref).to_vec();
    assert_eq!((verdict.broken, verdict.suspected), (vec![], suspected));
}

#[test]
fn a_revived_turret_that_is_passed_over_is_a_fault_of_the_repair_alone() {
    let case = "4 4 2\n0 0 0 0\n0 2 0 0\n0 0 40 0\n0 0 0 0\n";
    let first = [(1, 2, 2, 10), (1, 3, 3, 30), (1, 1, 1, 1)];
    let verdict = judge_writes(
        case,
        &[&first[..], &[(2, 2, 2, 18), (2, 3, 3, 12)]].concat(),
    );
    let rules = verdict.broken.iter().map(|found| found.rule).unique();
    assert_eq!(rules.collect_vec(), [Rule::Repair.to_ref()]);
}

#[test]
fn numbers_that_follow_a_wrong_turn_blame_no_choice_and_no_boost() {
    // The bomb hurts the attacker on the board, and the next turn goes by its unhurt power.
    let case = "4 4 2\n0 0 0 0\n0 2 0 0\n0 0 40 0\n6 0 0 0\n";
    let first = [(1, 2, 2, 10), (1, 3, 3, 30), (1, 2, 2, 5), (1, 4, 1, 7)];
    for (second, doubted) in [
        ((2, 4, 1, 15), Rule::Attacker),
        ((2, 2, 2, 18), Rule::Boost),
    ] {
        let verdict = judge_writes(case, &[&first[..], &[second]].concat());
        let rules = verdict.broken.iter().map(|found| found.rule);
        assert_eq!(rules.collect_vec(), [Rule::Bomb.to_ref()]);
        assert_eq!(verdict.suspected, [doubted.to_ref()]);
    }
}

#[test]
fn a_wrongly_chosen_attacker_that_hits_itself_is_no_fault_of_the_victim() {
    let writes = [(1, 3, 3, 48), (1, 3, 3, 0), (1, 2, 2, 3)];
    let verdict = judge_writes(DIAGONAL, &writes);
    let rules = verdict.broken.iter().map(|found| found.rule);
    assert_eq!(rules.collect_vec(), [Rule::Attacker.to_ref()]);
}

#[test]
fn a_sentence_gives_the_line_of_the_write_that_it_tells_of() {
    let said = |writes: &[_]| sentences(&judge_writes(DIAGONAL, writes)).remove(0);
    // The wrong turret is boosted, and later gains again.
    let boost = said(&[(1, 3, 3, 48), (1, 2, 2, 0), (1, 3, 3, 24), (1, 3, 3, 48)]);
    assert!(
        boost.contains("line 1, your program boosted (3,3)"),
        "{boost}"
    );
    // The victim loses its last point where repairs are taken back.
    let damage = said(&[(1, 2, 2, 10), (1, 3, 3, 30), (1, 3, 3, 29)]);
    assert!(
        damage.contains("line 3, your program left the victim (3,3) at 29"),
        "{damage}"
    );
}

#[test]
fn a_gain_before_the_hit_is_not_called_a_repair() {
    let verdict = judge_writes(DIAGONAL, &[(1, 2, 2, 10), (1, 3, 3, 41), (1, 3, 3, 31)]);
    assert_eq!(verdict.broken, []);
    assert_eq!(verdict.suspected, [Rule::Repair.to_ref()]);
}

#[test]
fn a_wrong_path_is_listed_from_the_attacker_on() {
    let case = "5 5 1\n0 0 0 0 0\n90 20 0 0 0\n20 20 0 0 0\n20 2 0 0 0\n0 0 0 0 0\n";
    let hits = [(1, 4, 2, 12), (1, 2, 1, 78), (1, 2, 2, 14), (1, 3, 2, 14)];
    let said = sentences(&judge_writes(case, &hits)).join("");
    assert!(
        said.contains("sent the laser through (3,2), (2,2);"),
        "{said}"
    );
}

#[test]
fn a_turn_past_the_end_is_blamed_though_it_hits_a_turret_below_zero() {
    let case = "4 4 2\n3 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n";
    let writes = [(1, 2, 2, 9), (1, 1, 1, -6), (2, 2, 2, 17), (2, 1, 1, -14)];
    let said = sentences(&judge_writes(case, &writes)).join("");
    assert!(said.ends_with("so the game was over."), "{said}");
}

#[test]
fn the_same_boost_again_after_the_last_attack_is_no_part_of_the_game() {
    let case = crate::samples::case(DIAGONAL);
    let (mut writes, end) = play(&case, &[]);
    let boost = writes[0].clone();
    writes.push(Write {
        before: boost.after,
        after: boost.after + 8,
        ..boost
    });
    assert_eq!(
        judge(&case, (writes.clone(), end.clone())).unwrap().broken,
        []
    );
    writes.last_mut().unwrap().origin.line = 99;
    assert_ne!(judge(&case, (writes, end)).unwrap().broken, []);
}

#[test]
fn a_last_turret_above_5000_that_plays_on_is_not_blamed() {
    let case = "4 4 2\n0 0 0 0\n0 5000 0 0\n0 0 0 5000\n0 0 0 0\n";
    let writes = [(1, 3, 4, 5008), (1, 2, 2, 0), (2, 3, 4, 5000)];
    assert_eq!(judge_writes(case, &writes).broken, []);
}

#[test]
fn a_blast_after_a_wrong_turn_is_not_enough_to_fail_the_bomb() {
    let case = "4 4 2\n2 0 0 0\n0 0 0 0\n0 50 90 40\n0 0 0 0\n";
    let blast = [(1, 1, 1, 10), (1, 3, 3, 80), (1, 3, 4, 35), (1, 3, 2, 45)];
    let later = [(1, 1, 1, 11), (2, 1, 1, 19), (2, 3, 3, 61), (2, 3, 2, 36)];
    let verdict = judge_writes(case, &[blast, later].concat());
    assert!(sentences(&verdict)[1].contains("did not hit (3,4)"));
    assert_eq!(status(Rule::Bomb.to_ref(), &[&verdict]), Status::Unknown);
    let own = Turret.own_case(&verdict, 2).unwrap().to_string();
    assert_eq!(own, "4 4 1\n11 0 0 0\n0 0 0 0\n0 45 80 35\n0 0 0 0\n");
}

#[test]
fn a_turret_that_broke_and_is_boosted_leaves_the_stop_in_doubt() {
    let case = "4 4 2\n9 0 0 0\n0 0 0 0\n0 0 0 0\n0 1 0 0\n";
    let verdict = judge_writes(case, &[(1, 4, 2, 9), (1, 1, 1, 0), (2, 1, 1, 8)]);
    let suspected = [Rule::Stop, Rule::Broken].map(Rule::to_ref).to_vec();
    assert_eq!((verdict.broken, verdict.suspected), (vec![], suspected));
}

#[test]
fn a_board_that_is_cleared_and_filled_in_again_ends_in_no_boost() {
    let case = crate::samples::case(DIAGONAL);
    let (mut writes, end) = play(&case, &[]);
    let rebuilt = |write: &Write, power| {
        [(power, 0), (0, power)].map(|(before, after)| {
            let mut write = Write {
                before,
                after,
                ..write.clone()
            };
            write.origin.line = 99;
            write
        })
    };
    let (early, late) = (rebuilt(&writes[0], 10), rebuilt(&writes[1], 30));
    writes.splice(1..1, early);
    writes.extend(late);
    let verdict = judge(&case, (writes, end)).unwrap();
    assert_eq!((verdict.broken, verdict.suspected), (vec![], vec![]));
}

#[test]
fn an_attacker_that_hurts_itself_is_shown_at_the_hit_and_not_at_a_repair_taken_back() {
    let hits = [(1, 2, 2, 10), (1, 3, 3, 30), (1, 2, 2, 5)];
    let writes = [hits, [(1, 3, 3, 30), (1, 2, 2, 6), (1, 2, 2, 5)]].concat();
    let said = sentences(&judge_writes(DIAGONAL, &writes)).remove(0);
    assert!(said.contains("line 3,"), "{said}");
}

#[test]
fn hits_that_fit_a_laser_and_a_bomb_are_called_neither() {
    // The last turret of the path is also all that a bomb would splash.
    let case = "4 7 1\n2 20 20 90 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n";
    let short = judge_writes(case, &[(1, 1, 1, 13), (1, 1, 4, 77), (1, 1, 3, 14)]);
    // Two of the three turrets beside the victim also make a detour.
    let case = "4 4 1\n2 90 20 0\n20 20 0 0\n0 0 0 0\n0 0 0 0\n";
    let hits = [(1, 1, 1, 10), (1, 1, 2, 80), (1, 2, 1, 15), (1, 2, 2, 15)];
    for verdict in [short, judge_writes(case, &hits)] {
        let said = sentences(&verdict).remove(0);
        assert!(said.contains("the laser's path to"), "{said}");
    }
}

#[test]
fn a_power_below_zero_is_given_as_the_program_left_it() {
    let verdict = judge_writes(DIAGONAL, &[(1, 2, 2, 10), (1, 3, 3, 30), (1, 3, 3, -3)]);
    let said = sentences(&verdict).join("");
    assert!(said.contains("left the victim (3,3) at -3"), "{said}");
}

#[test]
fn hits_around_the_victim_from_the_lasers_own_line_are_not_called_a_bomb() {
    let case = "4 4 2\n2 50 90 0\n0 0 0 60\n0 0 0 0\n0 0 0 0\n";
    let first = [(1, 1, 1, 10), (1, 1, 3, 80), (1, 1, 2, 45), (1, 2, 4, 61)];
    let second = [(2, 1, 1, 18), (2, 1, 3, 62), (2, 1, 2, 36), (2, 2, 4, 52)];
    for (line, words) in [(3, "as a bomb would"), (9, "bombed (1,3)")] {
        let verdict = judge_lines(
            case,
            [1, 2, 3, 4, 1, 2, line, line],
            &[first, second].concat(),
        );
        let said = sentences(&verdict).join("");
        assert!(said.contains(words), "{said}");
    }
}
