//! Every colour depth, and any size.

use std::collections::HashSet;

use ratatui::style::Modifier;

use super::*;
use crate::samples::{DETOUR, POCKET};

fn looking(text: &str, colours: Colours, ascii: bool) -> Viewer {
    let mut viewer = Viewer::of(text);
    viewer.app.capabilities = Capabilities { colours, ascii };
    viewer
}

#[test]
fn each_depth_uses_only_its_own_colours_and_stays_readable() {
    for colours in [
        Colours::True,
        Colours::Indexed,
        Colours::Basic,
        Colours::None,
    ] {
        for (text, keys) in [
            (DETOUR, "Right Right Right"),
            (DETOUR, "? End"),
            (POCKET, "Right"),
        ] {
            for cell in looking(text, colours, false)
                .keys(keys)
                .buffer()
                .content
                .iter()
                .filter(|cell| cell.symbol() != " ")
            {
                let allowed = |colour| match (colours, colour) {
                    (Colours::Basic, Color::Indexed(index)) => index < 16,
                    (Colours::True, Color::Rgb(..))
                    | (Colours::Indexed, Color::Indexed(_))
                    | (Colours::None, Color::Reset) => true,
                    _ => false,
                };
                assert!(
                    allowed(cell.fg) && allowed(cell.bg),
                    "{colours:?}: {cell:?}"
                );
                assert!(
                    cell.fg != cell.bg || colours == Colours::None || cell.symbol() == "▀",
                    "{colours:?}: {cell:?}"
                );
            }
        }
    }
}

#[test]
fn attacker_victim_and_path_differ_at_every_depth() {
    for colours in [Colours::Indexed, Colours::Basic, Colours::None] {
        let mut viewer = looking(DETOUR, colours, false);
        let buffer = viewer.keys("Right Right Right").buffer();
        let cells = ["A 21", "V 31", "30-10", "12 "].map(|text| &buffer[viewer.find(text)]);
        if colours == Colours::None {
            assert_eq!(
                cells.map(|cell| cell.modifier.contains(Modifier::REVERSED)),
                [true, true, false, false]
            );
            viewer.shows("▸").shows("▾");
        } else {
            assert_eq!(
                cells
                    .iter()
                    .map(|cell| (cell.fg, cell.bg))
                    .collect::<HashSet<_>>()
                    .len(),
                4
            );
        }
    }
}

#[test]
fn symbols_come_back_where_colour_is_weak() {
    for colours in [Colours::Basic, Colours::None] {
        looking(POCKET, colours, false)
            .keys("Right")
            .shows("+1")
            .shows("*1")
            .shows("*2")
            .shows("##")
            .shows("░░");
    }
    looking(POCKET, Colours::Indexed, false)
        .keys("Right")
        .lacks("*1")
        .lacks("#");
}

#[test]
fn every_word_and_number_has_enough_contrast_in_both_themes() {
    let screens = [
        "",
        "Right",
        "Right Right Right",
        "Down",
        "Down a",
        "End",
        "Down l",
        "?",
        "? Right",
        "? Left",
        "Down t",
        "o",
        "Down c",
        "g x Enter",
        "i",
        "Space",
    ];
    for (text, keys, theme) in itertools::iproduct!([DETOUR, POCKET], screens, ["", "T"]) {
        let mut viewer = Viewer::of(text);
        let buffer = viewer
            .send(Event::Resize(120, 30))
            .keys(theme)
            .keys(keys)
            .buffer();
        for cell in buffer
            .content
            .iter()
            .filter(|cell| cell.symbol().chars().all(char::is_alphanumeric))
        {
            let [fg, bg] = [cell.fg, cell.bg].map(|colour| match colour {
                Color::Rgb(r, g, b) => Rgb(r, g, b),
                other => panic!("{other:?} is left to the terminal"),
            });
            assert!(fg.contrast(bg) >= 4.5, "{theme} {keys}: {cell:?}");
        }
    }
}

#[test]
fn nine_players_are_told_apart_without_colour_on_a_large_board() {
    let row = text::joined(
        (1..=9).map(|player| format!("{0}{player}{0}", ".".repeat(10))),
        "",
    );
    let text = format!(
        "189 189 9\n{}\n{}",
        ["99"; 9].join(" "),
        (row + "\n").repeat(189)
    );
    let screen = looking(&text, Colours::None, false).keys("End").text();
    let board: String = screen.lines().nth(10).unwrap().chars().take(42).collect();
    assert!(
        ('1'..='9').all(|player| board.contains(&player.to_string().repeat(2))),
        "{screen}"
    );
}

#[test]
fn ascii_is_all_ascii() {
    for text in [DETOUR, POCKET, &field(200)] {
        for keys in [
            "",
            "Right",
            "Right Right Right",
            "Down Down",
            "End",
            "l",
            "z z z",
            "?",
            "? End",
            "o",
            "Down c",
            "Down t",
            "? Right",
            "? Left",
            "Down a",
            "End l",
            "g x Enter",
        ] {
            let screen = looking(text, Colours::Indexed, true).keys(keys).text();
            // The picker's title is a temporary folder, which may be named in any language.
            assert!(
                screen
                    .lines()
                    .filter(|line| !line.contains("Open:"))
                    .all(str::is_ascii),
                "{screen}"
            );
        }
    }
}

#[test]
fn a_small_terminal_is_asked_for_more_room() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .send(Event::Resize(63, 20))
        .keys("Right")
        .shows("at least 64×20")
        .send(Event::Resize(64, 20))
        .shows("Attacker");
    viewer
        .send(Event::Resize(110, 16))
        .shows("Attacker")
        .shows("Why (4,3) attacks")
        .shows("52");
    assert_eq!(
        viewer.send(Event::Resize(1, 1)).keys("Right z l q").effects,
        [TerminalRequest::Quit]
    );
    assert_eq!(viewer.text().lines().count(), 1);
}
