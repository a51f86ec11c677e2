//! Moving through a game and over a board.

use super::*;
use crate::samples::{DETOUR, POCKET};

#[test]
fn going_back_restores_the_very_same_screen() {
    for (text, first) in [
        (DETOUR.to_owned(), ""),
        (POCKET.to_owned(), ""),
        (field(60), "z z z"),
    ] {
        for (on, back) in [("Right", "Left"), ("Down", "Up"), (".", ",")] {
            let mut viewer = Viewer::of(&text);
            let mut screens = vec![viewer.keys(first).buffer()];
            while screens.len() < 30 && !viewer.app.tab().timeline().unwrap().at_end() {
                screens.push(viewer.keys(on).buffer());
            }
            screens.pop();
            for screen in screens.iter().rev() {
                assert_eq!(&viewer.keys(back).buffer(), screen);
            }
        }
    }
}

#[test]
fn each_puzzle_keeps_its_place() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("Down Down Tab Down Down Down")
        .shows("Round 3 ")
        .keys("Tab")
        .shows("turn 2 / 3");
    let tab = viewer.find("Expansion");
    viewer.click(tab).shows("Round 3 ");
}

#[test]
fn events_can_be_chosen_and_jumped_to() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("n")
        .shows("Why (4,3) attacks")
        .keys("e e")
        .shows("a bomb falls (1 in this game)");
    viewer
        .keys("n")
        .shows("Why a bomb falls")
        .keys("n")
        .shows("Nothing further on");
    viewer.keys("e e N").shows("turn 2 / 3").shows("wraps");
}

#[test]
fn waves_show_their_distances() {
    let mut viewer = Viewer::of(DETOUR);
    viewer.keys("Right Right . .").shows("Wave 2 reaches");
    assert_eq!(viewer.label_on(Tone::Searched { newest: false }), "1");
    assert_eq!(viewer.label_on(Tone::Searched { newest: true }), "2");
    viewer.keys("Right").shows("Why this path");
    let newest = Tone::Team {
        team: 1,
        fresh: true,
        edge: true,
    };
    let mut viewer = Viewer::of(POCKET);
    assert_eq!(
        viewer
            .keys(".")
            .shows("Wave 1 of player 1")
            .label_on(newest),
        "1"
    );
}

#[test]
fn the_timeline_can_be_clicked_and_dragged() {
    let mut viewer = Viewer::of(DETOUR);
    let (left, row) = viewer.find("◉");
    let drag = MouseEventKind::Drag(MouseButton::Left);
    viewer
        .click((left + 30, row))
        .shows("turn 2 / 3")
        .mouse(drag, (79, 3))
        .shows("Answer")
        .mouse(drag, (0, row))
        .shows("turn 0 / 3");
    viewer
        .click((0, 0))
        .mouse(drag, (79, row))
        .shows("turn 0 / 3");
}

#[test]
fn a_large_board_fits_then_zooms_pans_and_follows() {
    let mut viewer = Viewer::of(&field(200));
    viewer
        .shows("1 dot = 6×6")
        .keys("Right z z z")
        .shows("(1,1)-(19,19)");
    viewer
        .keys("End Left")
        .shows("-(200,200)")
        .keys("H")
        .shows("-(200,196)")
        .keys("Home Right")
        .shows("-(200,196)");
    viewer
        .keys("f f Left f Right")
        .keys("0")
        .shows("1 dot = 6×6");
    viewer
        .mouse(MouseEventKind::ScrollUp, (36, 18))
        .shows("1 dot = 3×3")
        .shows("-(200,200)");
    viewer
        .mouse(MouseEventKind::ScrollDown, (36, 18))
        .shows("1 dot = 6×6");
}

#[test]
fn quitting_works_with_the_hangul_keyboard_on() {
    assert_eq!(
        Viewer::of(DETOUR).keys("ㅂ").effects,
        [TerminalRequest::Quit]
    );
    // `f` and then `h`, `k` and `q`, as the input method joins them.
    assert_eq!(
        Viewer::of(DETOUR).keys("뢉").effects,
        [TerminalRequest::Quit]
    );
    Viewer::of(DETOUR).keys("o 뢉").shows("뢉");
    assert_eq!(
        Viewer::of(DETOUR).keys("o C-c").effects,
        [TerminalRequest::Quit]
    );
}
