//! The user's game beside the true one.

use std::io::Write;

use super::*;
use crate::puzzles::Moment;
use crate::runner::Spec;
use crate::samples::{self, DETOUR, POCKET};
use crate::tui::animation::FRAME;

pub(super) const TURRETS: &str = include_str!("../../../tests/solutions/turret/sorted_keys.py");
const LAND: &str = include_str!("../../../tests/solutions/expansion/queue_per_player.py");
/// The attacker at (2,4) is in the blast around (1,1), and ends as the strongest.
pub(super) const BOMB: &str = "4 4 1\n14 0 0 0\n0 0 0 3\n0 0 0 0\n0 9 0 7\n";
const FIRST_BOARD: &str = "0 13 20 15 0\n30 0 0 23 18\n31 19 0 0 0\n0 0 21 0 22\n";

pub(super) fn hits_attacker() -> String {
    TURRETS.replace("if (x, y) != (ax, ay):", "if True:")
}

/// Gives nothing, and says so, where Python is not installed.
pub(super) fn running(case: &str, source: &str) -> Option<Viewer> {
    let mut viewer = Viewer::of(case);
    let (path, puzzle) = (viewer.path("my.py"), viewer.app.tab().case().puzzle());
    std::fs::write(&path, source).unwrap();
    let patience = Some(Duration::from_secs(100));
    viewer.app.runs = Some(Runs::new(Spec::File(path), puzzle, patience));
    viewer.shows("Running").finish_run();
    if viewer.text().contains("could not be run") {
        assert!(std::env::var_os("CI").is_none(), "{}", viewer.text());
        writeln!(std::io::stderr(), "skipped: Python is not installed").unwrap();
        return None;
    }
    Some(viewer)
}

fn logged(log: &str) -> Viewer {
    let mut viewer = Viewer::of(DETOUR);
    let comparison = crate::compare::compare(viewer.app.tab().case(), log).unwrap();
    viewer.app.latest = Some(Yours::of_log(&comparison));
    viewer.pass(Duration::ZERO);
    viewer
}

impl Viewer {
    pub(super) fn finish_run(&mut self) -> &mut Self {
        self.pass(Duration::from_secs(1));
        while self.app.is_running() {
            std::thread::yield_now();
            self.pass(Duration::ZERO);
        }
        self
    }

    fn count_in(&self, area: ratatui::layout::Rect, glyph: &str) -> usize {
        let buffer = self.buffer();
        let glyphs = area.positions().map(|at| buffer[at].symbol());
        glyphs.filter(|&found| found == glyph).count()
    }

    /// The source line that is highlighted.
    fn highlighted(&self) -> Option<String> {
        let (buffer, source) = (self.buffer(), self.app.panes().source);
        let surface = style::colour(Theme::DARK.surface);
        let row = source.rows().find(|row| buffer[*row].bg != surface)?;
        Some(row.positions().map(|at| buffer[at].symbol()).collect())
    }
}

#[test]
fn a_program_opens_at_its_first_fault_and_saving_mends_it_in_place() {
    let Some(mut viewer) = running(BOMB, &hits_attacker()) else {
        return;
    };
    for (columns, rows) in [(80, 24), (120, 30), (160, 45)] {
        viewer
            .send(Event::Resize(columns, rows))
            .shows("✗ bomb  Turn 1: the blast hit the attacker.")
            .shows("right 11, yours 6")
            .shows("3+8-5")
            .says("took the attacker (2,4) from 11 to 6");
        let (line, panes) = (viewer.highlighted().unwrap(), viewer.app.panes());
        assert!(line.contains("✗ 44") && line.contains("max(0,"), "{line}");
        assert_eq!(viewer.count_in(panes.user_board, "✗"), 1);
        assert_eq!(viewer.count_in(panes.board, "✓"), 1);
    }
    viewer.shows("called from line 74").shows("(2,4)  11 → 6");

    std::fs::write(viewer.path("my.py"), TURRETS).unwrap();
    viewer
        .finish_run()
        .shows("plays this case right")
        .shows("Turn 1, attack")
        .lacks("✗");
}

#[test]
fn a_wrong_cells_sign_does_not_touch_the_next_tiles_letter() {
    let case = "4 4 1\n0 0 0 0\n3 39 40 0\n0 0 0 7\n0 12 0 0\n";
    let spares_path = TURRETS.replace("for x, y in path:", "for x, y in []:");
    if let Some(mut viewer) = running(case, &spares_path) {
        viewer.send(Event::Resize(80, 24)).shows("39✗ V");
    }
}

#[test]
fn the_source_follows_each_write_and_motion_ends_on_the_still_screen() {
    let Some(mut viewer) = running(BOMB, &hits_attacker()) else {
        return;
    };
    let still = viewer.send(Event::Resize(120, 30)).buffer();
    viewer.app.has_motion = true;
    viewer.keys("Left Right");
    let mut listed = Vec::new();
    while viewer.app.animation.progress() < 1.0 {
        listed.push(viewer.text().matches(" line 44  (").count());
        viewer.pass(FRAME);
    }
    listed.dedup();
    assert_eq!(listed, [1, 2, 3, 4]);
    assert_eq!(viewer.buffer(), still);
    viewer.keys("g 2,4 Enter Left Left");
    assert!(viewer.highlighted().unwrap().contains("+= N + M"));
}

fn boards_look_alike(app: &App) -> bool {
    let timeline = app.tab().timeline().unwrap();
    let (step, view) = (app.your_step(timeline).unwrap(), timeline.view());
    let frame = view.frame(1.0);
    let tiles = step.tiles((&view, &frame), 1.0);
    let mut cells = view.board.size().cells();
    cells.all(|cell| !step.differs(cell) && tiles(cell) == view.board.tile(cell))
}

#[test]
fn a_right_program_is_never_marked_at_any_step() {
    for (source, puzzle) in [(TURRETS, samples::TURRET), (LAND, samples::EXPANSION)] {
        let mut cases = samples::cases(16).filter(|case| case.puzzle() == puzzle);
        let Some(mut viewer) = running(&cases.next().unwrap().to_string(), source) else {
            return;
        };
        for case in cases {
            viewer.send(Event::Paste(case.to_string()));
            viewer.finish_run().shows("plays this case right");
            for _ in 0..40 {
                assert!(boards_look_alike(&viewer.app), "{case}{}", viewer.text());
                viewer.keys("Right");
            }
        }
    }
}

#[test]
fn a_wrong_claim_is_shown_with_its_line() {
    let source = LAND.replace("board[nx][ny] == \".\"", "board[nx][ny] in \".#\"");
    if let Some(mut viewer) = running(POCKET, &source) {
        viewer.shows("✗ blocking").says("gave the wall (2,2)");
        assert!(viewer.highlighted().unwrap().contains("= mark"));
    }
}

#[test]
fn a_crash_or_a_syntax_error_is_shown_at_its_line() {
    let source = TURRETS.replace("    # 3. 정비", "    [][turn - 2] if turn == 2 else 0");
    let Some(mut viewer) = running(DETOUR, &source) else {
        return;
    };
    viewer
        .shows("Crashes at line 76.")
        .shows("IndexError: list index out of range");
    assert!(viewer.highlighted().unwrap().contains("[][turn - 2]"));
    viewer.keys("End").shows("no more writes");

    std::fs::write(viewer.path("my.py"), "# \x1b[2J\nprint(1))\n").unwrap();
    viewer.finish_run().shows("SyntaxError").lacks("\x1b");
    assert!(viewer.highlighted().unwrap().contains("print(1))"));
}

#[test]
fn a_crash_that_fails_a_weapon_is_shown_at_its_own_line() {
    let source = TURRETS.replace("(tx + dx) % N,", "(tx + unknown) % N,");
    if let Some(mut viewer) = running("4 4 1\n0 0 0 0\n0 40 0 0\n0 0 39 0\n3 0 0 0\n", &source) {
        viewer.shows("Crashes at line 72").shows("began the loop");
        assert!(viewer.highlighted().unwrap().contains("tx + unknown"));
    }
}

#[test]
fn a_program_with_no_board_keeps_the_usual_screen_and_says_why() {
    if let Some(mut viewer) = running(BOMB, "print(7)") {
        viewer.shows("right 11, yours 7").shows("was not recorded");
        viewer.lacks("Yours").keys("Right").shows("▸ Attacker");
        let source = "import sys\nsys.stdin = open('in.txt')\nprint(input())\n";
        std::fs::write(viewer.path("my.py"), source).unwrap();
        viewer.finish_run().shows("Line 2 seems to read a file");
    }
}

#[test]
fn the_editor_shows_both_answers_after_each_edit() {
    let Some(mut viewer) = running(BOMB, &hits_attacker()) else {
        return;
    };
    viewer.keys("r").shows("right 11, yours 6");
    viewer.keys("g 1,1 Enter 90").shows("Answer  79");
    viewer.shows("Yours  …").finish_run().shows("Yours  79");
    viewer.keys("Enter").says("from 11 to 6");
}

#[test]
fn brackets_go_between_failures() {
    let Some(mut viewer) = running(BOMB, &hits_attacker()) else {
        return;
    };
    let failure = |name: &str, text| (name.into(), samples::case(text), Moment::Start);
    let failures = OpenCases::of_failures(vec![failure("a.in", DETOUR), failure("b.in", BOMB)]);
    viewer.app.show(&failures.into(), 0, None);
    viewer.send(Event::Resize(120, 30));
    viewer.finish_run().shows("failure 1 of 2").shows("a.in");
    viewer.keys("]").finish_run().shows("failure 2 of 2");
    viewer.shows("[] failure").says("from 11 to 6");
    viewer.send(Event::Resize(80, 24));
    viewer
        .shows("the blast hit the attacker.")
        .shows("yours 6   2/2");
}

#[test]
fn a_log_opens_at_its_first_wrong_board() {
    let mut viewer = logged(&FIRST_BOARD.replace("21", "77"));
    viewer
        .shows("✗ The first wrong board is at the end of turn 1")
        .shows("Right  Turn 1, repair")
        .shows("log line 1")
        .says("(4,3) is 77 in your game, and should be 21.");
    // A wrong cell keeps a colour of the game, and only its outline is red.
    let (buffer, red) = (viewer.buffer(), style::colour(Theme::DARK.bad));
    let (x, y) = viewer.find("77");
    assert_ne!(buffer[(x, y)].bg, red);
    assert!((x..x + 6).any(|x| buffer[(x, y)].bg == red));
    viewer.keys("Home").shows("none printed yet");
    viewer.keys("d").shows("77").keys("d").shows("Nothing else");
}

#[test]
fn a_log_that_stops_early_is_not_called_right() {
    let mut viewer = logged(FIRST_BOARD);
    viewer.shows("✗ The boards are right, but the log stops early");
    viewer.keys("Right").shows("the log ends at line 1");
}

#[test]
fn an_edit_says_why_the_log_is_gone() {
    let mut viewer = logged(FIRST_BOARD);
    viewer.keys("p 2 Enter").shows("before your edit");
    viewer.lacks("Yours").keys("u").shows("Yours");
}

#[test]
fn no_key_or_size_panics_beside_a_program() {
    let land = LAND.replace("range(speed[player])", "range(speed[player] + 1)");
    let keys: Vec<_> = keymap::all_keys().map(|&(key, _)| key).collect();
    for (seed, (case, source)) in (0..).zip([(DETOUR, hits_attacker()), (POCKET, land)]) {
        let Some(mut viewer) = running(case, &source) else {
            return;
        };
        let random = &mut crate::random::Random::new(seed);
        viewer.app.has_motion = true;
        for columns in (64..170).step_by(12) {
            for rows in [16, 20, 21, 24, 28, 45] {
                viewer
                    .send(Event::Resize(columns, rows))
                    .keys("Right")
                    .buffer();
            }
            assert!(viewer.keys("Home d").app.shows_both());
        }
        for _ in 0..150 {
            let event = super::monkey::event(random, &keys, viewer.app.area);
            viewer.send(event).pass(FRAME).buffer();
        }
    }
}

#[test]
fn each_board_outlines_its_own_choice() {
    let source = TURRETS.replace("turrets[0]", "turrets[1]");
    let Some(mut viewer) = running(BOMB, &source) else {
        return;
    };
    viewer.shows("Turn 1: the wrong turret attacked.");
    let timeline = viewer.app.tab().timeline().unwrap();
    let step = viewer.app.your_step(timeline).unwrap();
    let outlined = |side| {
        let cells = viewer.app.tab().case().size().cells();
        cells
            .filter(|&cell| step.is_outlined(cell, side))
            .map(crate::grid::Cell::one_based)
            .collect::<Vec<_>>()
    };
    assert_eq!(outlined(crate::view::Tone::Wrong), [[4, 4]]);
    assert_eq!(outlined(crate::view::Tone::Right), [[2, 4]]);
}

#[test]
fn a_long_list_of_writes_keeps_the_wrong_ones_and_counts_the_rest() {
    let case = "4 4 1\n50 40 0 41\n42 43 0 44\n0 0 1 0\n45 46 0 47\n";
    let source = TURRETS.replace(
        "damage(x, y, power // 2)",
        "damage(x, y, power // 2 + (x == 3 == y + 3) + (x == 1 == y))",
    );
    if let Some(mut viewer) = running(case, &source) {
        viewer.send(Event::Resize(120, 30)).shows("and 5 more");
        viewer.shows("(4,1)  45 → 40").shows("(2,2)  43 → 38");
    }
}

#[test]
fn a_game_that_stops_early_is_shown_at_its_main_loop() {
    if let Some(mut viewer) = running(BOMB, &TURRETS.replace("K + 1", "K")) {
        viewer.shows("Turn 1: it stopped too soon.");
        assert!(viewer.highlighted().unwrap().contains("for turn in"));
    }
}

#[test]
fn a_turret_that_was_wrongly_hit_shows_its_sum_on_a_small_screen() {
    let case = "4 4 1\n0 61 0 0\n0 27 0 0\n0 45 0 0\n0 57 58 62\n";
    let source = TURRETS.replace("(1, 0), (0, -1), (-1, 0)]", "(-1, 0), (0, -1), (1, 0)]");
    if let Some(mut viewer) = running(case, &source) {
        viewer
            .send(Event::Resize(80, 24))
            .shows("61-17")
            .shows("A 35");
    }
}

#[test]
fn the_calling_line_in_the_sources_title_is_whole_or_left_out() {
    let Some(mut viewer) = running(BOMB, &hits_attacker().replace("damage", "deal_the_damage"))
    else {
        return;
    };
    let titles = (100..130).map(|columns| {
        let screen = viewer.send(Event::Resize(columns, 30)).text();
        let (_, title) = screen.split_once("my.py  deal_the_damage").unwrap();
        title.lines().next().unwrap().trim().to_owned()
    });
    let titles: std::collections::BTreeSet<_> = titles.collect();
    assert!(
        titles.iter().eq(["", ", called from line 74"]),
        "{titles:?}"
    );
}
