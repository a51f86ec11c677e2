//! The turn log, going to a cell, and what the keys reveal.

use super::*;
use crate::samples::{DETOUR, POCKET};

#[test]
fn the_log_has_a_line_a_turn_and_enter_jumps() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("t")
        .shows("1  (4,3) → (3,1)  laser 21  tie  wraps")
        .shows("3 / 3");
    viewer
        .keys("Down Enter")
        .shows("turn 2 / 3")
        .shows("▸ Laser");
    viewer
        .keys("/ bomb")
        .shows("1 / 3")
        .lacks("laser 21")
        .keys("Enter")
        .shows("Why a bomb falls");
    viewer
        .keys("/ nothing")
        .shows("Nothing matches")
        .keys("Enter Esc")
        .shows("Why a bomb falls");
}

#[test]
fn the_filter_finds_the_next_match_in_either_language() {
    for word in ["레이저", "LASER"] {
        let mut viewer = Viewer::of(DETOUR);
        viewer.app.locale = Locale::KOREAN;
        viewer
            .keys(&format!("Down / {word} Enter"))
            .shows("2 / 3턴");
    }
}

#[test]
fn half_a_million_rounds_are_listed_without_reading_them_and_filtered_between_frames() {
    let mut viewer = Viewer::of(&corridor());
    viewer
        .keys("t End")
        .shows("500499  P1 +1  P1 out")
        .keys("Home / 77");
    assert_eq!(viewer.app.next_tick(viewer.clock), Some(Duration::ZERO));
    viewer
        .shows("… / 500499")
        .keys("Down Enter")
        .shows("round 177 / 500499");
}

#[test]
fn go_to_takes_a_turn_or_a_cell() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("g 2 Enter")
        .shows("turn 2 / 3")
        .keys("g 0 Enter")
        .shows("turn 0 / 3");
    viewer.keys("g 99999999999 Enter").shows("Answer");
    viewer
        .keys("g 3,1 Enter")
        .shows("Cell (3,1)")
        .keys("g (4, Space 5) Enter")
        .shows("Cell (4,5)");
    for wrong in ["x", "5,1", "0,0", "1,2,3"] {
        viewer
            .keys(&format!("g {wrong} Enter"))
            .shows("a cell from (1,1) to (4,5)")
            .keys("Esc")
            .lacks("Type");
    }
}

#[test]
fn the_inspector_draws_the_way_from_the_castle_that_took_a_cell() {
    let mut viewer = Viewer::of("3 3 1\n9\n1#.\n.#.\n...\n");
    let arrows = |viewer: &Viewer| {
        viewer
            .text()
            .chars()
            .filter(|c| "▾▸▴◂".contains(*c))
            .collect::<String>()
    };
    assert_eq!(arrows(viewer.keys("g 1,3 Enter")), "");
    assert_eq!(arrows(viewer.keys("End").shows("(1,1)")), "▾▾▴▸▸▴");
}

#[test]
fn one_key_counts_from_zero_everywhere() {
    let mut viewer = Viewer::of(DETOUR);
    let ruler = |viewer: &Viewer, text: &str| {
        viewer
            .text()
            .lines()
            .any(|line| line.split_whitespace().take(5).eq(text.split(' ')))
    };
    assert!(ruler(
        viewer
            .keys("Right")
            .shows("Why (4,3) attacks")
            .shows_as(" 7 ", Tone::Actor),
        "1 2 3 4 5"
    ));
    assert!(ruler(
        viewer
            .keys("i")
            .shows("Why (3,2) attacks")
            .shows_as(" 5 ", Tone::Actor),
        "0 1 2 3 4"
    ));
    viewer
        .keys("t")
        .shows("(3,2) → (2,0)")
        .keys("Esc g 0,0 Enter")
        .shows("Cell (0,0)")
        .keys("i")
        .shows("Cell (1,1)");
}

#[test]
fn a_key_shows_when_each_turret_last_fired() {
    let mut viewer = Viewer::of(DETOUR);
    let (x, y) = viewer.keys("Right").lacks("t1").keys("a").find("t1");
    let (attacker_x, attacker_y) = viewer.find("A ");
    assert!(
        y == attacker_y + 1 && x.abs_diff(attacker_x) < 5,
        "{}",
        viewer.text()
    );
    viewer.keys("Down Right").shows("t2").keys("a").lacks("t2");
    Viewer::of(POCKET).keys("a").shows("hides nothing");
}
