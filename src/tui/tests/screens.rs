//! What each step looks like.

use super::*;
use crate::samples::{DETOUR, POCKET};

#[test]
fn each_phase_of_a_turn_has_its_colours_and_reasons() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("Right")
        .shows_as("12+9", Tone::Actor)
        .shows("▸ Attacker  (4,3)")
        .says("This one has the largest row + column.")
        .shows("last fired");
    viewer
        .keys("Right")
        .shows_as("V 52", Tone::Target)
        .shows("Why (3,1) is the victim");
    viewer
        .keys("Right")
        .shows_as("30-10", Tone::Path)
        .shows_as("52-21", Tone::Target)
        .says("It wraps over 2 edges.");
    viewer.keys("Right").says("Nothing breaks.");
    viewer
        .keys("Right")
        .says("3 turrets had no part in the attack, and each gains 1.")
        .shows("+1");
    viewer
        .keys("Down Right Right Right")
        .shows("Why a bomb falls")
        .says("This blast wraps over the edge.");
    assert_eq!(viewer.label_on(Tone::Area { hit: false }), "∙");
    viewer
        .keys("End")
        .shows("Answer  23")
        .shows_as("✓ 23", Tone::Answer)
        .says("all K = 3 turns are played");
}

#[test]
fn a_tie_says_how_many_reached_the_deciding_key() {
    let mut viewer = Viewer::of("4 4 1\n50 50 50 50\n0 0 0 10\n0 0 10 0\n10 0 0 0\n");
    viewer.keys("Right").says(
        "3 turrets tie as weakest, and 2 of them also on when they last fired and on row + column.",
    );
    viewer.keys("Right").says("4 turrets tie as strongest, and all of them also on when they last fired. This one has the smallest row");
}

#[test]
fn a_move_has_its_reasons_and_only_starting_castles_have_a_digit() {
    let castle = |team, fresh, edge| Tone::Team { team, fresh, edge };
    let mut viewer = Viewer::of(POCKET);
    viewer
        .keys("Right")
        .shows("Why player 1 stops here")
        .says("as far as S = 2 allows");
    let tones = [
        castle(1, false, false),
        castle(1, true, false),
        castle(2, false, true),
        Tone::Obstacle,
        Tone::Unreachable,
    ];
    assert_eq!(
        tones.map(|tone| viewer.label_on(tone)),
        ["1", "", "2", "", ""]
    );
    viewer.keys("End").shows("Answer  10 3").says("walled-off");
    Viewer::of("1 3 1\n9\n1..\n")
        .keys("Right")
        .says("nowhere left to go");
    Viewer::of("1 3 2\n1 1\n1.2\n")
        .keys("Right")
        .says("It cuts off player 2");
}

#[test]
fn whole_screens_in_both_languages() {
    for (name, text, keys) in [
        ("turret", DETOUR, "Right Right Right"),
        ("expansion", POCKET, "Right"),
    ] {
        for (code, locale) in [("en", Locale::ENGLISH), ("ko", Locale::KOREAN)] {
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
    let pitch = |viewer: &Viewer| viewer.find("4002").0 - viewer.find("4001").0;
    assert_eq!(
        pitch(viewer.keys("Right").shows("Attacker").shows("100 live")),
        5
    );
    assert!(pitch(viewer.send(Event::Resize(160, 45))) >= 8);
}

#[test]
fn numbers_grow_with_their_tiles() {
    let mut viewer = Viewer::of("1 2 1\n18 3\n");
    let buffer = viewer.send(Event::Resize(160, 45)).lacks("18").buffer();
    let tile = Theme::DARK.swatch(Tone::Heat(255)).bg;
    let ink = style::colour(Theme::DARK.muted.readable_on(tile));
    let rows = buffer
        .content
        .chunks(160)
        .filter(|row| row.iter().any(|cell| cell.bg == ink));
    assert!(rows.count() >= 4, "{}", viewer.text());
}

#[test]
fn the_cursor_is_an_outline_that_keeps_the_cells_colour() {
    let mut viewer = Viewer::of(DETOUR);
    let white = style::colour(Theme::DARK.strong);
    let outlined = |viewer: &Viewer| {
        viewer
            .buffer()
            .content
            .iter()
            .filter(|cell| cell.bg == white || (cell.fg, cell.symbol()) == (white, "▀"))
            .count()
    };
    let before = outlined(viewer.keys("Right"));
    assert!(outlined(viewer.keys("g 4,3 Enter").shows_as("A 21", Tone::Actor)) > before + 8);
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
            .shows(" 9 ")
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
            "?",
            "? Right",
            "Down t",
            "o",
            "Down c",
            "p 2 Space 2 Enter Esc p 7 Enter q",
        ] {
            let mut viewer = Viewer::of(text);
            viewer.app.locale = Locale::KOREAN;
            let screen = viewer.send(Event::Resize(size.0, size.1)).keys(keys).text();
            let ((left, top), (right, bottom)) = (viewer.find("╭"), viewer.find("╯"));
            for line in screen
                .lines()
                .take(bottom.into())
                .skip(usize::from(top) + 1)
            {
                let columns: Vec<_> = line
                    .match_indices(['│', '┃'])
                    .map(|(at, _)| text::width(&line[..at]) as u16)
                    .collect();
                assert!(
                    columns.contains(&left) && columns.contains(&right),
                    "{line}\n{screen}"
                );
            }
        }
    }
}

#[test]
fn help_opens_on_the_rules_and_has_the_keys_and_the_colours() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .send(Event::Resize(120, 45))
        .keys("?")
        .shows("5. Repair")
        .keys("Right")
        .shows("Find")
        .shows("Inspect");
    for binding in keymap::bindings() {
        viewer.shows(&Locale::ENGLISH.say(&binding.help()));
    }
    viewer
        .keys("Right")
        .shows_as("A 12", Tone::Actor)
        .shows("laser path");
    viewer
        .keys("Esc")
        .lacks("laser path")
        .keys("Tab ?")
        .shows("number of castles");
}

#[test]
fn an_explanation_that_does_not_fit_opens_in_full() {
    let mut viewer = Viewer::of(&format!(
        "8 8 1\n{}0\n",
        "10 10 10 10 10 10 10 10\n"
            .repeat(8)
            .trim_end_matches("10\n")
    ));
    viewer
        .send(Event::Resize(64, 20))
        .keys("Right")
        .shows("m more")
        .lacks("row + col ")
        .keys("m End")
        .shows("row + col ");
}

#[test]
fn the_inspector_tells_a_cells_story() {
    let mut viewer = Viewer::of(DETOUR);
    let victim = viewer.keys("Down").find("V 31");
    viewer
        .click(victim)
        .shows("Cell (3,1)")
        .says("Power 31. It has never fired")
        .shows("52-21 = 31");
    viewer
        .says("#10 of 10 in line to attack, and #1 to")
        .keys("Enter")
        .shows("▸ Laser")
        .keys("Esc")
        .lacks("Cell (3,1)");

    let mut viewer = Viewer::of(POCKET);
    viewer
        .keys("l l l l")
        .shows("Cell (1,4)")
        .says("round 2, wave 1")
        .keys("Enter")
        .shows("Round 2 ");
    viewer.keys("Esc").shows("Wave 1 of player 1");
}

#[test]
fn the_first_screen_invites_one_key_and_regions_carry_their_legend() {
    Viewer::of(POCKET)
        .shows("Press  →  to begin")
        .shows("frontier")
        .shows("wall");
}

#[test]
fn a_new_puzzle_gets_the_whole_viewer() {
    let mut viewer = Viewer::of("3 4 2\n_@__\n_@__\n_@_@\n");
    viewer
        .shows("The Game of Life")
        .shows("just born")
        .keys("Right")
        .shows("Turn 1")
        .says("2 born, 3 died");
    viewer
        .keys("t")
        .shows("2 / 2")
        .keys("Esc ?")
        .shows("three live neighbours")
        .keys("Esc End")
        .shows("Answer  2");
    viewer
        .keys("r")
        .shows("cannot be edited")
        .keys("Tab")
        .shows("Destroy the Turret");
}

#[test]
fn a_narrow_panel_keeps_whole_numbers_and_every_direction() {
    let row = ["4000"; 10].join(" ") + "\n";
    let board = row.replacen("4000", "709", 1) + &row.repeat(4);
    let board = board + &row.replacen("4000", "4999", 1) + &row.repeat(4);
    let mut viewer = Viewer::of(&format!("10 10 9\n{board}"));
    viewer.keys("Right").says("It then gains N+M = 20.");
    viewer.keys("Right Right").says("going up is just as short");
    viewer.shows("left  up");
    // The legend costs the tiles no row, so the power stays above the turn.
    viewer
        .keys("a")
        .shows("729")
        .shows("t1")
        .shows("last fired");
    viewer.keys("a g 5 Enter g 3,3 Enter").shows("= 4005");
}
