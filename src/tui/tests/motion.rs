//! Animation and autoplay, on a clock that the tests move.

use super::*;
use crate::samples::{DETOUR, POCKET};
use crate::tui::animation::FRAME;

const SECOND: Duration = Duration::from_secs(1);

fn moving(text: &str) -> Viewer {
    let mut viewer = Viewer::of(text);
    viewer.app.has_motion = true;
    viewer
}

fn step(viewer: &Viewer) -> usize {
    viewer.app.tab().timeline().unwrap().position().step
}

#[test]
fn every_animation_ends_in_time_on_exactly_the_still_screen() {
    for (text, size) in [
        (DETOUR, (80, 24)),
        (DETOUR, (160, 45)),
        (POCKET, (120, 30)),
        (&field(100).replacen("\n1\n", "\n90\n", 1), (80, 24)),
    ] {
        let (mut viewer, mut still, mut moved) = (moving(text), Viewer::of(text), 0);
        viewer.send(Event::Resize(size.0, size.1));
        still.send(Event::Resize(size.0, size.1));
        while !still.app.tab().timeline().unwrap().at_end() {
            let (end, start) = (still.keys("Right").buffer(), viewer.keys("Right").clock);
            moved += usize::from(viewer.buffer() != end);
            while let Some(wait) = viewer.app.next_tick(viewer.clock) {
                assert!(wait <= FRAME && viewer.clock - start <= Duration::from_millis(601));
                viewer.pass(FRAME);
            }
            assert_eq!(viewer.buffer(), end);
        }
        assert!(
            moved * 2 >= step(&still),
            "{moved} of {} steps moved",
            step(&still)
        );
    }
}

#[test]
fn any_key_finishes_the_animation_and_then_acts() {
    for keys in ["Left", "Down", "End", "l", "? Esc", "~"] {
        let keys = format!("Right Right Right {keys}");
        let mut viewer = moving(DETOUR);
        assert_eq!(
            viewer.keys(&keys).buffer(),
            Viewer::of(DETOUR).keys(&keys).buffer(),
            "{keys}"
        );
        assert_eq!(
            viewer.app.next_tick(viewer.clock),
            None,
            "a still screen sleeps until a key comes"
        );
    }
    assert_eq!(step(moving(DETOUR).keys(&"Right ".repeat(9))), 9);
}

#[test]
fn autoplay_passes_over_idle_steps_and_gives_a_tie_more_time() {
    let mut viewer = moving(DETOUR);
    let mut frames = [0; 17];
    viewer.keys("Space");
    while viewer.app.autoplay.is_playing() {
        frames[step(&viewer)] += 1;
        viewer.pass(FRAME);
    }
    let [_, tied_attacker, victim, laser, none_broken, repair, ..] = frames;
    assert!(
        none_broken == 0
            && 0 < repair
            && repair < victim
            && victim < laser
            && victim * 2 < tied_attacker,
        "{frames:?}"
    );
    viewer.shows("Answer");
}

#[test]
fn a_speed_is_steps_a_second_however_few_frames_are_drawn() {
    let mut viewer = moving(DETOUR);
    viewer.app.autoplay.pace = Pace::Steps(4);
    assert_eq!(step(viewer.keys("Space").shows("▸ 4/s").pass(SECOND)), 4);
    assert_eq!(step(viewer.pass(SECOND * 2)), 12);
    assert_eq!(step(viewer.keys("Space").pass(SECOND).lacks("▸ 4/s")), 12);
    viewer
        .keys("Space")
        .pass(SECOND * 60)
        .shows("Answer")
        .lacks("▸ 4/s");
    assert_eq!(
        step(viewer.keys("Space")),
        0,
        "playing from the answer starts again"
    );
    viewer.keys("Right").lacks("▸ 4/s");
}

#[test]
fn the_top_speed_plays_the_longest_corridor_within_ten_seconds() {
    Viewer::of(&corridor())
        .keys(&"+".repeat(30))
        .keys("Space")
        .pass(SECOND / 10)
        .shows("pause")
        .pass(SECOND * 99 / 10)
        .shows("Answer  500500")
        .lacks("pause");
}
