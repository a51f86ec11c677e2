//! What each step looks like.

use super::*;
use crate::samples::{DETOUR, POCKET};

#[test]
fn each_phase_of_a_turn_has_its_colours_and_reasons() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("Right")
        .shows_as("A 21", Tone::Actor)
        .shows_as("= 12", Tone::Candidate)
        .shows("largest row+col wins")
        .shows("[7]");
    viewer
        .keys("Right")
        .shows_as("V 52", Tone::Target)
        .shows("Why (3,1) is the victim");
    viewer
        .keys("Right")
        .shows_as("▸ 20", Tone::Path)
        .shows("(3,1) 52-21=31")
        .shows("wraps 2 times");
    viewer.keys("Right").shows("nothing breaks");
    viewer
        .keys("Right")
        .shows_as("^ 13", Tone::Gain)
        .shows("(1,2) 12+1=13");
    viewer
        .keys("Down Right Right Right")
        .shows("Why a bomb falls")
        .shows_as("*", Tone::Area { hit: false });
    viewer
        .keys("End")
        .shows("Answer  23")
        .shows_as("✓ 23", Tone::Answer)
        .shows("all K = 3 turns are played");
}

#[test]
fn a_tie_says_how_many_reached_the_deciding_key() {
    let mut viewer = Viewer::of("4 4 1\n50 50 50 50\n0 0 0 10\n0 0 10 0\n10 0 0 0\n");
    viewer
        .keys("Right")
        .shows("3 tie as weakest, 2 also on the next two keys; the largest column");
    viewer
        .keys("Right")
        .shows("4 tie as strongest, 4 also on last attack; the smallest row+col");
}

#[test]
fn a_move_has_its_colours_and_reasons() {
    let castle = |player, fresh, frontier| Tone::Team {
        team: player,
        fresh,
        edge: frontier,
    };
    let mut viewer = Viewer::of(POCKET);
    viewer
        .keys("Right")
        .shows("Player 1 moves")
        .shows("S = 2, is spent");
    viewer
        .shows_as("+ 1", castle(1, true, false))
        .shows_as("* 1", castle(1, true, true));
    viewer
        .shows_as("* 2", castle(2, false, true))
        .shows_as("░", Tone::Unreachable)
        .shows_as("#", Tone::Obstacle);
    viewer.keys("End").shows("Answer  10 3").shows("walled-off");
    Viewer::of("1 3 1\n9\n1..\n")
        .keys("Right")
        .shows("nowhere left to go");
}

#[test]
fn whole_screens_in_both_languages() {
    for (name, text, keys) in [
        ("turret", DETOUR, "Right Right Right"),
        ("expansion", POCKET, "Right"),
    ] {
        for (code, locale) in [("en", Locale::En), ("ko", Locale::Ko)] {
            let mut viewer = Viewer::of(text);
            viewer.app.locale = locale;
            insta::assert_snapshot!(format!("{name}_{code}"), viewer.keys(keys).text());
        }
    }
}

#[test]
fn the_judges_largest_turret_board_fits_beside_its_panel() {
    let rows: String = (0..10)
        .map(|row| text::joined((0..10).map(|col| 4000 + row * 10 + col), " ") + "\n")
        .collect();
    let mut viewer = Viewer::of(&format!("10 10 1000\n{rows}"));
    (4000..4100).for_each(|power| _ = viewer.shows(&power.to_string()));
    viewer
        .shows("Strongest")
        .shows("Live turrets")
        .shows("Lasers 0");
    let pitch = |viewer: &Viewer| viewer.find("4001").0 - viewer.find("4000").0;
    assert_eq!(pitch(&viewer), 5);
    assert!(pitch(viewer.send(Event::Resize(160, 45))) >= 8);
}

#[test]
fn a_long_answer_hides_no_player() {
    let row = text::joined(
        (1..=9).map(|player| format!("{player}{}", ".".repeat(39))),
        "",
    ) + "\n";
    let mut viewer = Viewer::of(&format!(
        "30 360 9\n{}\n{}",
        ["99"; 9].join(" "),
        row.repeat(30)
    ));
    assert_eq!(
        viewer
            .keys("End")
            .shows("Answer")
            .shows("P9")
            .text()
            .matches("1200")
            .count(),
        18
    );
}

#[test]
fn korean_never_pushes_a_border_out_of_line() {
    for (text, size) in [
        (DETOUR, (80, 24)),
        (POCKET, (80, 24)),
        (DETOUR, (161, 45)),
        (POCKET, (160, 45)),
    ] {
        for keys in [
            "",
            "Right",
            "Right Right Right",
            "End",
            "l",
            "?",
            "o",
            "c",
            "p 2 Space 2 Enter Esc p 7 Enter q",
        ] {
            let mut viewer = Viewer::of(text);
            viewer.app.locale = Locale::Ko;
            let screen = viewer.send(Event::Resize(size.0, size.1)).keys(keys).text();
            for line in screen
                .lines()
                .filter(|line| line.starts_with(['│', '╭', '╰']))
            {
                assert!(
                    text::width(line) == usize::from(size.0) && line.ends_with(['│', '╮', '╯']),
                    "{line}\n{screen}"
                );
            }
        }
    }
}

#[test]
fn help_has_the_keys_the_legend_and_the_rules() {
    let mut viewer = Viewer::of(DETOUR);
    viewer.keys("?");
    for binding in keymap::BINDINGS {
        viewer.shows(&Locale::En.say(&binding.help()));
    }
    viewer
        .keys("Space")
        .shows_as("A12", Tone::Actor)
        .shows("laser path")
        .shows("5. Repair");
    viewer
        .keys("Esc")
        .lacks("5. Repair")
        .keys("Tab ? End")
        .shows("frontier")
        .shows("number of castles");
}

#[test]
fn a_long_explanation_opens_in_full() {
    let mut viewer = Viewer::start(
        OpenCases::of_examples(crate::puzzles::ALL[0]),
        TempDir::new().unwrap(),
    );
    viewer
        .keys("Right Right Right")
        .shows("m more")
        .lacks("(4,6) 84-40=44")
        .keys("m")
        .shows("(4,6) 84-40=44");
}

#[test]
fn the_inspector_tells_a_cells_story() {
    let mut viewer = Viewer::of(DETOUR);
    let victim = viewer.keys("Down").find("V 31");
    viewer
        .click(victim)
        .shows("Cell (3,1)")
        .shows("Power 31. It has never attacked")
        .shows("52-21=31");
    viewer
        .shows("#10 of 10 in line to attack, and #1 to")
        .keys("Enter")
        .shows("▸attack ")
        .keys("Esc")
        .lacks("Cell (3,1)");

    let mut viewer = Viewer::of(POCKET);
    viewer
        .keys("l l l l")
        .shows("Cell (1,4)")
        .shows("round 2, wave 1")
        .keys("Enter")
        .shows("Round 2 of")
        .shows("wave 1/2");
}

#[test]
fn printed_boards_stand_beside_the_true_ones() {
    let log = "0 13 20 15 0\n30 0 0 23 18\n31 19 0 0 0\n0 0 77 0 22\n";
    let mut viewer = Viewer::of(DETOUR);
    let comparison = crate::compare::compare(viewer.app.tab().case(), log).unwrap();
    viewer.app.tab_mut().printed = Some(user_boards::UserBoards::new(comparison));
    viewer
        .shows("printed no board")
        .keys("d")
        .shows("True: Turn 1, repair")
        .shows("1 cell differs");
    viewer
        .shows_as("✗77", Tone::Wrong)
        .shows_as("✓21", Tone::Right);
    viewer
        .keys("Right")
        .shows("printed earlier")
        .keys("d")
        .shows("No other board")
        .keys("D")
        .shows("1 cell differs");
}

#[test]
fn a_roomy_why_pane_carries_the_legend() {
    Viewer::of(POCKET)
        .lacks("unreachable")
        .send(Event::Resize(160, 45))
        .shows("unreachable")
        .shows("just claimed");
}
