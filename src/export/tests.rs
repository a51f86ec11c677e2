use super::colours::ColourCounts;
use super::frame_plan::FramePlan;
use super::layout::Layout;
use super::*;
use crate::grid::Size;
use crate::puzzles::Moment;
use crate::puzzles::{CaseRef, Position, catalogues};
use crate::puzzles::{expansion, turret};
use crate::timeline::{Seek, Way};
use crate::view::Rgb;

fn example(name: &str) -> Timeline {
    Timeline::of(&*crate::samples::example(name))
}

fn positions(timeline: &Timeline, frame_plan: &FramePlan) -> Vec<Position> {
    let mut timeline = timeline.clone();
    let visit = |frame: &frame_plan::Frame| {
        timeline.seek(frame.seek);
        timeline.position()
    };
    frame_plan.frames.iter().map(visit).collect()
}

#[test]
fn the_font_has_every_character_of_every_caption() {
    let mut text = String::new();
    for locale in [Locale::En, Locale::Ko] {
        for example in crate::examples::all() {
            let mut timeline = Timeline::of(&*example.case());
            let mut messages: Vec<_> = example
                .puzzle
                .legend()
                .into_iter()
                .filter(|entry| entry.is_main)
                .map(|entry| entry.meaning)
                .collect();
            for step in (0..20).chain([usize::MAX]) {
                timeline.seek(Seek::ToStep(step));
                let view = timeline.view();
                messages.extend(view.caption.sentences);
                messages.extend(view.caption.parts.into_iter().map(|(name, _)| name));
                messages.extend(
                    view.caption
                        .cards
                        .into_iter()
                        .flat_map(|card| [Some(card.label), card.value, card.aside])
                        .flatten(),
                );
                text.extend(
                    view.board
                        .size()
                        .cells()
                        .filter_map(|cell| view.board.tile(cell).mark),
                );
            }
            text.extend(messages.iter().map(|message| locale.say(message)));
        }
    }
    text.extend(catalogues!("messages": "export").concat().split('\n'));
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
            Options {
                theme: &Theme::DARK,
                locale: Locale::En,
                width: Some(640),
            },
            None,
        );
        let layout = Layout::new(timeline.game().geometry().size, digits, Some(640));
        for _ in 0..15 {
            timeline.seek(Seek::Step(Way::Forward));
            let (canvas, scene) = (painter.paint(&timeline), timeline.view().board);
            for cell in layout.size.cells() {
                let (rect, paper) = (
                    layout.cell(cell),
                    Theme::DARK.swatch(scene.tile(cell).tone).bg,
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
    let mut timeline = Timeline::of(&*CaseRef::new(
        turret::TurretCase::new(&[[5000; 10]; 10], 0).unwrap(),
    ));
    timeline.seek(Seek::To(Moment::Start));
    let width = Some(*WIDTHS.start());
    let canvas = Painter::new(
        &timeline,
        Options {
            theme: &Theme::DARK,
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
        |rows: &[&[u32]], turns| CaseRef::new(turret::TurretCase::new(rows, turns).unwrap());
    let castles = |rows: &[&str], speeds: &[u64]| {
        CaseRef::new(expansion::ExpansionCase::new(rows, speeds).unwrap())
    };
    for puzzle in [
        turrets(&[&[0]], 0),
        turrets(&[&[1, 0, 1_000_000]], 1),
        turrets(&[&[7, 9][..]; 40], 1),
        castles(&["#"], &[1]),
        castles(&[&format!("1{}9", ".".repeat(3998))], &[10_u64.pow(18); 9]),
    ] {
        let mut timeline = Timeline::of(&*puzzle);
        let mut painter = Painter::new(
            &timeline,
            Options {
                theme: &Theme::DARK,
                locale: Locale::Ko,
                width: Some(300),
            },
            None,
        );
        for step in 0..=timeline.game().last_step() {
            timeline.seek(Seek::ToStep(step));
            assert!(
                painter
                    .paint(&timeline)
                    .pixels()
                    .contains(&Theme::DARK.text)
            );
        }
        let frame_plan = FramePlan::new(&timeline, &(1..=u32::MAX), 4, None);
        assert_eq!(
            positions(&timeline, &frame_plan).last(),
            Some(&timeline.position())
        );
    }
}

#[test]
fn a_frame_plan_keeps_its_limit_and_its_order_and_admits_any_step_left_out() {
    for timeline in ["long-siege", "citadel", "huge-speed"].map(example) {
        let game = timeline.game();
        for most in [4, 5, 9, 30, 60, 300] {
            let frame_plan = FramePlan::new(&timeline, &(1..=u32::MAX), most, Some(50.0));
            let shown = positions(&timeline, &frame_plan);
            assert!(
                shown.len() <= most && shown.is_sorted_by(|a, b| a < b),
                "{most}: {shown:?}"
            );
            assert_eq!(
                [shown[0], shown[shown.len() - 1]].map(|at| game.moment_at(at)),
                [Moment::Start, Moment::End]
            );
            assert_eq!(
                frame_plan.sampling.is_none(),
                (0..game.last_step()).all(|step| shown.contains(&Position::at(step)))
            );
            assert!(frame_plan.frames.iter().all(|frame| frame.delay >= 2));
        }
    }
}

#[test]
fn a_long_move_is_shown_spreading() {
    let timeline = example("huge-speed");
    let shown = positions(&timeline, &FramePlan::new(&timeline, &(1..=1), 12, None));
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
    let mut counts = ColourCounts::default();
    for shade in 0..4096_u32 {
        counts.add(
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
        .map(|&colour| counts.add(colour, 1000))
        .collect();
    let (palette, places) = counts.palette();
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
    let text = format!("a short start {} end", "9".repeat(80));
    let lines: Vec<&str> = font::wrap(&text, 14.0, 100.0).collect();
    assert!(
        lines.iter().all(|line| font::measure(line, 14.0) <= 100.0),
        "{lines:?}"
    );
    assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
}
