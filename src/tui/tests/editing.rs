//! Building a case by hand.

use super::*;
use crate::samples::{DETOUR, POCKET};

fn input(viewer: &Viewer) -> String {
    viewer.app.tab().case().to_string()
}

fn place(viewer: &Viewer, row: usize, col: usize) -> (u16, u16) {
    let area = viewer
        .app
        .viewport()
        .unwrap()
        .place(crate::Cell::new(row, col))
        .unwrap();
    (area.x, area.y)
}

#[test]
fn powers_are_typed_into_a_blank_board_and_the_answer_follows_each_key() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("b")
        .shows("new board")
        .shows("Answer  0")
        .says("fewer than two turrets");
    viewer
        .keys("2")
        .shows("Answer  2")
        .keys("0")
        .shows("Answer  20");
    // The 3 gains 8, and takes 11 from the 20.
    viewer
        .keys("Space 3")
        .shows("Answer  11")
        .keys("Space Space Space 1 9 Backspace 7");
    assert_eq!(
        input(&viewer),
        "4 4 1\n20 3 0 0\n17 0 0 0\n0 0 0 0\n0 0 0 0\n"
    );
    viewer
        .keys("Up 5 Right Delete Enter")
        .lacks("Editing")
        .keys("Right")
        .shows("Why (1,1) attacks");
    assert!(input(&viewer).starts_with("4 4 1\n5 0 0 0\n17 "));
}

#[test]
fn a_whole_number_is_undone_at_once_and_one_too_large_is_refused() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("End r 900 Enter")
        .shows("*edited")
        .shows("Game over")
        .lacks("Answer  23");
    viewer
        .keys("u")
        .shows("Answer  23")
        .lacks("*edited")
        .keys("C-r")
        .shows("*edited");
    viewer.keys("r 1000001").shows("from 0 to 1000000");
    assert!(input(&viewer).contains("\n100000 12 "));
}

#[test]
fn resizing_keeps_the_top_left_corner_and_the_cursor_on_the_board() {
    let mut viewer = Viewer::of(DETOUR);
    viewer.keys("g 4,5 Enter r - < < 9");
    assert_eq!(input(&viewer), "3 3 3\n0 12 30\n40 0 0\n52 18 9\n");
    viewer.keys("+ >").shows("4×4").keys("s 1x2 Enter");
    assert_eq!(input(&viewer), "1 2 3\n0 12\n");
    viewer
        .keys("-")
        .shows("from 1 to 40")
        .keys("s 41 Space 2 Enter")
        .shows("from 1 to 40");
    viewer
        .keys("C-u 7 Enter")
        .shows("two numbers")
        .keys(&format!("Esc {}", "u".repeat(7)));
    assert_eq!(input(&viewer), DETOUR);
}

#[test]
fn walls_and_castles_are_painted_with_keys_and_the_mouse() {
    use MouseEventKind::{Down, Drag};
    let mut viewer = Viewer::of(POCKET);
    viewer.keys("b 1 Right # J J Right 3").shows("S = 1 1 1");
    assert_eq!(
        input(&viewer),
        "5 5 3\n1 1 1\n1#...\n.#...\n.#3..\n.....\n.....\n"
    );
    let before = input(viewer.keys("Right #"));
    for (kind, col) in [
        (Down(MouseButton::Left), 0),
        // The hand is too quick for the terminal to report the cell between.
        (Drag(MouseButton::Left), 2),
    ] {
        viewer.mouse(kind, place(&viewer, 4, col));
    }
    assert!(input(&viewer).ends_with("\n###..\n"));
    assert!(
        input(viewer.mouse(Down(MouseButton::Right), place(&viewer, 4, 1))).ends_with("\n#.#..\n")
    );
    assert_eq!(input(viewer.keys("u u")), before, "a stroke is one edit");
}

#[test]
fn the_number_of_speeds_is_the_number_of_players() {
    let mut viewer = Viewer::of(POCKET);
    viewer
        .keys("End p C-u 1 Enter")
        .shows("from 2 to 9 of them")
        .keys("Space 9 Enter")
        .shows("Answer  3 10");
    assert_eq!(
        viewer.keys("y").effects,
        [TerminalRequest::Copy(POCKET.replace("2 1\n", "1 9\n"))]
    );
    viewer.keys("p Space 4 Enter").shows("Answer  3 10 0");
}
