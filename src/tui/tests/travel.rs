//! Moving through a game and over a board.

use super::*;
use crate::samples::{DETOUR, POCKET};

const SECOND: Duration = Duration::from_secs(1);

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
        .shows("Round 3 of")
        .keys("Tab")
        .shows("Turn 2 of 3");
    let tab = viewer.find("Expansion");
    viewer.click(tab).shows("Round 3 of");
}

#[test]
fn go_to_takes_any_number() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("g 2 Enter")
        .shows("Turn 2 of 3")
        .keys("g 0 Enter")
        .shows("Start");
    viewer
        .keys("g 99999999999 Enter")
        .shows("Answer")
        .keys("g x Enter")
        .shows("Type a number")
        .keys("Esc")
        .lacks("Type");
}

#[test]
fn autoplay_follows_the_clock_and_stops_at_the_end() {
    let mut viewer = Viewer::of(DETOUR);
    assert_eq!(
        viewer.app.next_tick(viewer.clock),
        None,
        "a paused viewer sleeps until a key comes"
    );
    viewer
        .keys("Space")
        .shows("playing 4/s")
        .pass(SECOND)
        .shows("Turn 1 of 3")
        .shows("▸broken");
    viewer
        .keys("- -")
        .shows("playing 1/s")
        .pass(SECOND)
        .shows("▸repair");
    viewer
        .keys("Space")
        .pass(SECOND)
        .shows("▸repair")
        .shows("paused");
    viewer
        .keys("+ + Space")
        .pass(SECOND * 60)
        .shows("Answer")
        .shows("paused");
    viewer
        .keys("Space")
        .shows("Start")
        .keys("Right")
        .shows("paused");
}

#[test]
fn the_top_speed_plays_the_longest_corridor_within_ten_seconds() {
    // The judge's largest board: open rows, each joined to the next at alternate ends.
    let (open, wall) = (".".repeat(1000), "#".repeat(999));
    let board = format!("{open}\n{wall}.\n{open}\n.{wall}\n").repeat(250);
    Viewer::of(&format!("1000 1000 1\n1\n1{}", &board[1..]))
        .keys(&"+".repeat(30))
        .keys("Space")
        .pass(SECOND / 10)
        .shows("playing")
        .pass(SECOND * 99 / 10)
        .shows("Answer  500500")
        .shows("paused");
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
    viewer.keys("e e N").shows("Turn 2 of 3").shows("wraps");
}

#[test]
fn waves_show_their_distances() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("Right Right . .")
        .shows_as("~  1", Tone::Searched { newest: false });
    viewer
        .shows_as("~  2", Tone::Searched { newest: true })
        .keys("Right")
        .shows("Why the laser takes this path");
    Viewer::of(POCKET)
        .keys(".")
        .shows("wave 1/2")
        .shows("~1")
        .lacks("~2")
        .keys(".")
        .shows("~2");
}

#[test]
fn the_timeline_can_be_clicked_and_dragged() {
    let mut viewer = Viewer::of(DETOUR);
    let (left, row) = viewer.find("◉");
    let drag = MouseEventKind::Drag(MouseButton::Left);
    viewer
        .click((left + 30, row))
        .shows("Turn 2 of 3")
        .mouse(drag, (79, 3))
        .shows("Answer")
        .mouse(drag, (0, row))
        .shows("Start");
    viewer.click((0, 0)).mouse(drag, (79, row)).shows("Start");
}

#[test]
fn a_large_board_fits_then_zooms_pans_and_follows() {
    let mut viewer = Viewer::of(&field(200));
    viewer
        .shows("1 dot = 6×6")
        .keys("Right z z z")
        .shows("(1,1)-(18,18)");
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
    assert_eq!(
        Viewer::of(DETOUR).keys("o C-c").effects,
        [TerminalRequest::Quit]
    );
}
