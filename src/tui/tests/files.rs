//! Opening, pasting, reloading, editing and saving.

use std::fs;

use super::*;
use crate::samples::{DETOUR, POCKET};

const SHORT_ROW: &str = "2 3 1\n10 20 30\n40 50\n";

impl Viewer {
    fn write(&mut self, name: &str, text: &str) -> &mut Self {
        fs::write(self.path(name), text).unwrap();
        self.pass(Duration::from_secs(1))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }
}

#[test]
fn the_picker_filters_previews_and_opens() {
    let mut viewer = Viewer::of(DETOUR);
    fs::create_dir(viewer.path("my cases")).unwrap();
    viewer.write("my cases/반례.txt", POCKET);
    viewer
        .keys("o corner-b")
        .shows("corner-bomb")
        .lacks("long-siege")
        .shows("K=")
        .keys("Enter")
        .shows("A bomb in the corner  5×5");
    viewer.keys("o winds").shows("long-siege").keys("Esc");
    viewer
        .keys("o my Enter 반")
        .shows("Expansion  3×6  P=2")
        .keys("Enter")
        .shows("반례.txt  3×6");

    let quoted = format!("'{}'", viewer.path("my cases/반례.txt").display());
    viewer
        .keys("o huge Enter")
        .lacks("반례")
        .keys("o")
        .paste(&quoted)
        .keys("Enter")
        .shows("반례.txt  3×6");
    viewer
        .keys("o huge Enter")
        .lacks("반례")
        .paste(&quoted)
        .shows("반례.txt  3×6");
}

#[test]
fn a_bad_file_is_explained_and_the_game_is_kept() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .write("bad.txt", SHORT_ROW)
        .keys("Down Down o bad Enter")
        .shows("bad.txt:3")
        .shows("40 50");
    viewer
        .keys("Esc")
        .shows("turn 2 / 3")
        .keys("o missing.txt Enter")
        .shows("Cannot open this");
}

#[test]
fn pasted_text_opens() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .paste(&POCKET.replace('\n', "\r"))
        .shows("pasted text  3×6")
        .paste("\x1b[2Jhello")
        .shows("Cannot open this");
    assert!(!viewer.text().contains('\x1b'));
}

#[test]
fn cases_of_both_puzzles_are_visited_with_their_saved_answers() {
    let mut viewer = Viewer::of(&format!("{DETOUR}answer: 23\n\n{POCKET}answer: 7 7\n"));
    viewer
        .shows("1/2")
        .shows("the saved answer, 23, agrees")
        .keys("Tab")
        .shows("2/2")
        .shows("saved answer is 7 7");
    viewer
        .keys("]")
        .shows("1/2  4×5")
        .keys("[")
        .shows("2/2  3×6");
}

#[test]
fn a_changed_file_reloads_at_the_same_turn_and_a_broken_one_does_not() {
    let mut viewer = Viewer::of_file("a.txt", DETOUR);
    viewer
        .keys("Down Down")
        .write("a.txt", &DETOUR.replace("4 5 3", "4 5 30"))
        .shows("K=30")
        .shows("Turn 2 ");
    viewer
        .write("a.txt", SHORT_ROW)
        .shows("Not reloaded")
        .shows("K=30")
        .shows("Turn 2 ")
        .keys("Right")
        .shows("Not reloaded");
    viewer
        .write("a.txt", DETOUR)
        .lacks("Not reloaded")
        .shows("turn 3 / 3");
    fs::remove_file(viewer.path("a.txt")).unwrap();
    viewer
        .pass(Duration::from_secs(1))
        .shows("The file is gone")
        .write("a.txt", POCKET)
        .shows("a.txt  3×6");
}

#[test]
fn a_reload_waits_for_edits_to_be_undone() {
    let mut viewer = Viewer::of_file("a.txt", DETOUR);
    viewer
        .keys("p 9 Enter")
        .write("a.txt", &DETOUR.replace("4 5 3", "4 5 30"))
        .shows("changed on disk")
        .shows("K=9");
    viewer
        .keys("w Enter")
        .shows("a.txt has changed on disk")
        .keys("n");
    viewer
        .keys("u")
        .pass(Duration::from_secs(1))
        .shows("K=30")
        .lacks("changed on disk");
}

#[test]
fn unsaved_edits_are_asked_about() {
    let mut viewer = Viewer::of(DETOUR);
    viewer
        .keys("p 9 Enter o corner-b Enter")
        .shows("unsaved edits")
        .keys("n")
        .shows("K=9");
    viewer
        .keys("Tab q")
        .shows("unsaved edits")
        .keys("Esc C-c")
        .shows("unsaved edits");
    assert_eq!(viewer.effects, []);
    assert_eq!(viewer.keys("y").effects, [TerminalRequest::Quit]);
}

#[test]
fn saving_asks_before_replacing() {
    let mut viewer = Viewer::of_file("a.txt", DETOUR);
    viewer
        .keys("p 9 Enter w Enter")
        .shows("a.txt already exists")
        .keys("n");
    assert_eq!(viewer.read("a.txt"), DETOUR);
    viewer
        .keys("w Enter y")
        .shows("Saved a.txt")
        .lacks("*edited");
    assert_eq!(viewer.read("a.txt"), DETOUR.replace("4 5 3", "4 5 9"));
    viewer
        .keys("w C-u nowhere/b.txt Enter")
        .shows("Cannot save");
}

#[test]
fn saving_never_replaces_a_source_file() {
    let source = format!("print(1)\n'''\n{DETOUR}'''\n");
    let mut viewer = Viewer::of_file("my.py", &source);
    viewer
        .keys("p 9 Enter w C-u ./my.py Enter")
        .shows("other than one plain case")
        .keys("Esc w Enter")
        .shows("Saved my-case.txt");
    viewer
        .keys("w C-u my.py Enter")
        .shows("other than one plain case");
    assert_eq!(
        (viewer.read("my.py"), viewer.read("my-case.txt")),
        (source, DETOUR.replace("4 5 3", "4 5 9"))
    );
}

#[test]
fn pictures_take_a_new_name_each_time() {
    let mut viewer = Viewer::of_file("a.txt", DETOUR);
    viewer
        .keys("Down s")
        .shows("Saved a-turn1.png")
        .keys("s")
        .shows("Saved a-turn1-2.png");
    assert!(
        fs::read(viewer.path("a-turn1.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn a_file_with_a_bad_case_opens_on_the_good_ones() {
    let mut viewer = Viewer::of(DETOUR);
    let file = |last: &str| format!("{DETOUR}\n{}\n{last}", DETOUR.replace(" 28", ""));
    viewer.write("a.txt", &file(DETOUR));
    viewer
        .keys("o a.txt Enter")
        .shows("a.txt  1/3")
        .keys("]")
        .shows("a.txt  3/3");
    viewer
        .write("a.txt", &file(&DETOUR.replace("4 5 3", "4 5 9")))
        .shows("K=9");
    viewer
        .write("a.txt", &file(&DETOUR.replace(" 25", "")))
        .shows("a.txt  3/3")
        .shows("line 14");
}

#[test]
fn only_a_file_that_is_one_plain_case_is_ever_offered_for_replacing() {
    let typo = DETOUR.replace(" 28", " 2B");
    let source = include_str!("../../../tests/fixtures/faults/source-with-a-broken-case.py");
    let (with_answer, two) = (format!("{DETOUR}23\n"), DETOUR.repeat(2));
    for text in [
        source,
        &typo,
        "notes",
        "",
        "\u{0}\u{1}",
        &with_answer,
        &two,
        &DETOUR.replace("4 5 3", "4 5 3 # mine"),
    ] {
        let mut viewer = Viewer::of(DETOUR);
        viewer
            .write("kept", text)
            .keys("w C-u kept Enter")
            .shows("other than one plain case")
            .keys("Esc y");
        assert_eq!(viewer.read("kept"), text);
    }
    Viewer::of(DETOUR)
        .write("old", &POCKET.replace('\n', " \r\n"))
        .keys("w C-u old Enter y")
        .shows("Saved old");
}

#[test]
fn a_change_made_while_the_question_shows_is_not_overwritten() {
    let mut viewer = Viewer::of_file("a.txt", DETOUR);
    viewer
        .keys("p 9 Enter w Enter")
        .write("a.txt", POCKET)
        .keys("y")
        .shows("has changed on disk");
    assert_eq!(viewer.read("a.txt"), POCKET);
    viewer
        .write("a.txt", "print(1)")
        .keys("y")
        .shows("other than one plain case");
    assert_eq!(viewer.read("a.txt"), "print(1)");
    assert_eq!(fs::read_dir(viewer.folder.path()).unwrap().count(), 1);
}

/// Other systems refuse such a name.
#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_text_is_saved_to_that_same_name() {
    use std::os::unix::ffi::OsStrExt;
    for name in [&b"\xc6\xf7\xc5\xbe.txt"[..], b"a\x1b.txt", b"'a'"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(std::ffi::OsStr::from_bytes(name));
        fs::write(&path, DETOUR).unwrap();
        let mut viewer = Viewer::start(
            OpenCases::read(&Source::File(path.clone()), None).unwrap(),
            folder,
        );
        viewer.keys("p 9 Enter w Enter y").shows("Saved");
        assert!(fs::read_to_string(path).unwrap().starts_with("4 5 9"));
        assert_eq!(fs::read_dir(viewer.folder.path()).unwrap().count(), 1);
    }
}
