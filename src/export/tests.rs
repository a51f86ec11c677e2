use super::caption::Caption;
use super::colours::Census;
use super::layout::Layout;
use super::reel::Reel;
use super::*;
use crate::examples::{self, Example};
use crate::grid::Size;
use crate::moment::Moment;
use crate::puzzle::Puzzle;
use crate::puzzles::{expansion, turret};
use crate::scene::Scene;
use crate::scene::palette::{self, Rgb};
use crate::timeline::{Position, Seek, Way};

fn example(name: &str) -> Timeline {
    Timeline::of(Example::named(name).unwrap().puzzle())
}

fn positions(timeline: &Timeline, reel: &Reel) -> Vec<Position> {
    let mut timeline = timeline.clone();
    let visit = |shot: &reel::Shot| {
        timeline.seek(shot.seek);
        timeline.position()
    };
    reel.shots.iter().map(visit).collect()
}

#[test]
fn the_font_has_every_character_of_every_caption() {
    let catalogues = [
        include_str!("../../assets/messages/en/game.ftl"),
        include_str!("../../assets/messages/ko/game.ftl"),
        include_str!("../../assets/messages/en/export.ftl"),
        include_str!("../../assets/messages/ko/export.ftl"),
    ];
    let mut text = catalogues.concat().replace('\n', "");
    for example in examples::ALL {
        let mut timeline = Timeline::of(example.puzzle());
        while timeline.seek(Seek::Step(Way::On)) && timeline.position().step < 20 {
            for locale in [Locale::En, Locale::Ko] {
                let caption = Caption::new(locale, &timeline.now(), &timeline.game().answer());
                text.extend(
                    [caption.title, caption.subtitle]
                        .into_iter()
                        .chain(caption.sentences),
                );
                text.extend(caption.steps.into_iter().map(|(name, _)| name));
                text.extend(
                    caption
                        .cards
                        .into_iter()
                        .flat_map(|card| [card.label, card.value, card.aside]),
                );
            }
            let scene = Scene::new(&timeline.now());
            text.extend(
                timeline
                    .game()
                    .size()
                    .cells()
                    .filter_map(|cell| scene.tile(cell).symbol()),
            );
        }
    }
    assert_eq!(
        text.chars()
            .filter(|&c| font::glyph_id(c).0 == 0)
            .collect::<String>(),
        ""
    );
}

#[test]
fn every_tile_has_the_colour_of_the_scene() {
    for (name, digits) in [("long-siege", 3), ("citadel", 1)] {
        let mut timeline = example(name);
        let mut painter = Painter::new(
            &timeline,
            Look {
                locale: Locale::En,
                width: Some(640),
            },
            None,
        );
        let layout = Layout::new(timeline.game().size(), digits, Some(640));
        for _ in 0..15 {
            timeline.seek(Seek::Step(Way::On));
            let (canvas, scene) = (painter.paint(&timeline), Scene::new(&timeline.now()));
            for cell in layout.size.cells() {
                let (rect, paper) = (
                    layout.cell(cell),
                    palette::swatch(scene.tile(cell).role).paper,
                );
                let rows = canvas
                    .pixels()
                    .chunks(640)
                    .skip(rect.y as usize)
                    .take(rect.height as usize);
                let pixels = rows.flat_map(|row| &row[rect.x as usize..rect.right() as usize]);
                let share = pixels.filter(|&&pixel| pixel == paper).count() as f64
                    / f64::from(rect.width * rect.height);
                assert!(share > 0.45, "{name} {cell}: {share}");
            }
        }
    }
}

#[test]
fn the_judges_largest_turret_board_keeps_its_numbers_at_the_least_width() {
    let mut timeline = Timeline::of(Puzzle::Turret(
        turret::TurretCase::new(&[[5000; 10]; 10], 0).unwrap(),
    ));
    timeline.seek(Seek::To(Moment::Start));
    let width = Some(*WIDTHS.start());
    let canvas = Painter::new(
        &timeline,
        Look {
            locale: Locale::En,
            width,
        },
        None,
    )
    .paint(&timeline);
    let cell = Layout::new(Size::new(10, 10), 4, width).cell(crate::Cell::default());
    let row = &canvas.pixels()[(cell.centre().1 as i32 * canvas.width() + cell.x) as usize..]
        [..cell.width as usize];
    assert!(row.iter().any(|pixel| pixel.luma() > 160), "{row:?}");
}

#[test]
fn any_board_fits_inside_any_width() {
    let sides = [1, 2, 7, 10, 40, 49, 333, 1000, 1201, 4000];
    for size in sides
        .into_iter()
        .flat_map(|rows| sides.map(|cols| Size::new(rows, cols)))
    {
        for digits in if size.rows.max(size.cols) <= 40 {
            &[1, 3, 7][..]
        } else {
            &[1]
        } {
            for width in [None, Some(*WIDTHS.start()), Some(777), Some(*WIDTHS.end())] {
                let Layout { board, width, .. } = Layout::new(size, *digits, width);
                assert!(
                    width >= 300 && board.x > 0 && board.right() < width,
                    "{size} {board:?}"
                );
                assert!(
                    board.width >= 20 && (20..width).contains(&board.height),
                    "{size} {board:?}"
                );
            }
        }
    }
}

#[test]
fn odd_games_are_drawn_at_every_step() {
    let turrets =
        |rows: &[&[u32]], turns| Puzzle::Turret(turret::TurretCase::new(rows, turns).unwrap());
    let castles = |rows: &[&str], speeds: &[u64]| {
        Puzzle::Expansion(expansion::ExpansionCase::new(rows, speeds).unwrap())
    };
    for puzzle in [
        turrets(&[&[0]], 0),
        turrets(&[&[1, 0, 1_000_000]], 1),
        turrets(&[&[7, 9][..]; 40], 1),
        castles(&["#"], &[1]),
        castles(&[&format!("1{}9", ".".repeat(3998))], &[10_u64.pow(18); 9]),
    ] {
        let mut timeline = Timeline::of(puzzle);
        let mut painter = Painter::new(
            &timeline,
            Look {
                locale: Locale::Ko,
                width: Some(300),
            },
            None,
        );
        for step in 0..=timeline.game().last_step() {
            timeline.seek(Seek::ToStep(step));
            assert!(painter.paint(&timeline).pixels().contains(&palette::TEXT));
        }
        let reel = Reel::new(&timeline, &(1..=u32::MAX), 4, None);
        assert_eq!(
            positions(&timeline, &reel).last(),
            Some(&timeline.position())
        );
    }
}

#[test]
fn a_reel_keeps_its_limit_and_its_order_and_admits_any_step_left_out() {
    for timeline in ["long-siege", "citadel", "huge-speed"].map(example) {
        let game = timeline.game();
        for most in [4, 5, 9, 30, 60, 300] {
            let reel = Reel::new(&timeline, &(1..=u32::MAX), most, Some(50.0));
            let shown = positions(&timeline, &reel);
            assert!(
                shown.len() <= most && shown.is_sorted_by(|a, b| a < b),
                "{most}: {shown:?}"
            );
            assert_eq!(
                [shown[0], shown[shown.len() - 1]].map(|at| game.moment_at(at)),
                [Moment::Start, Moment::End]
            );
            assert_eq!(
                reel.sampling.is_none(),
                (0..game.last_step()).all(|step| shown.contains(&Position::at(step)))
            );
            assert!(reel.shots.iter().all(|shot| shot.delay >= 2));
        }
    }
}

#[test]
fn a_long_move_is_shown_spreading() {
    let timeline = example("huge-speed");
    let shown = positions(&timeline, &Reel::new(&timeline, &(1..=1), 12, None));
    assert!(
        shown
            .iter()
            .filter(|at| at.step == 2 && at.wave.is_some())
            .count()
            >= 6,
        "{shown:?}"
    );
}

#[test]
fn flat_colours_stay_exact_among_thousands_of_shades() {
    let mut census = Census::default();
    for shade in 0..4096_u32 {
        census.add(
            Rgb(
                (shade >> 8) as u8 * 17,
                (shade >> 4 & 15) as u8 * 17,
                (shade & 15) as u8 * 17,
            ),
            1,
        );
    }
    let flat: Vec<_> = (0..40)
        .map(|level| Rgb(42 + level, 46 + level, 54 + level))
        .collect();
    let numbers: Vec<_> = flat
        .iter()
        .map(|&colour| census.add(colour, 1000))
        .collect();
    let (palette, places) = census.palette();
    assert_eq!(palette.len(), 255);
    assert_eq!(
        numbers
            .iter()
            .map(|&number| palette[usize::from(places[number as usize])])
            .collect::<Vec<_>>(),
        flat
    );
}

#[test]
fn wrapped_lines_fit_their_room() {
    let lines = font::wrap(
        &format!("a short start {} end", "9".repeat(80)),
        14.0,
        100.0,
    );
    assert!(
        lines.iter().all(|line| font::measure(line, 14.0) <= 100.0),
        "{lines:?}"
    );
    assert!(
        lines[0] == "a short start" && lines[1].ends_with('…'),
        "{lines:?}"
    );
}
